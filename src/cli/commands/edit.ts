import { toWords } from "../../binary/input.js";
import { keepEntryPoint, renameEntryPoint } from "../../edit/entry-points.js";
import { unknownName } from "../../edit/names.js";
import { rebind, renumberBindings, shiftBindings } from "../../edit/rebind.js";
import { specialize } from "../../edit/specialize.js";
import { splitSamplers, type SamplerSplit } from "../../edit/split-samplers.js";
import { strip } from "../../edit/strip.js";
import { printable } from "../../text/printable.js";
import { command } from "../command.js";
import { converter } from "../convert.js";
import { tell, UsageError } from "../failure.js";
import { itemsOf, KEY_VALUES, type Flag, type ListFlag, type Sequence } from "../flags.js";
import { BINARY } from "../input.js";

type Edit = (words: Uint32Array) => Uint32Array;

interface EditFlag extends Flag, Partial<Pick<ListFlag, "item">> {
  edit(items: Map<string, string>, value: string, stage: string | undefined): Edit;
}

const moveEach =
  (targets: Map<string, string>): Edit =>
  (words) => {
    const known = new Set<string>();
    const unmatched = new Set(targets.keys());
    const output = rebind(words, ({ set, binding, name }) => {
      const keys = [...(name ? [name] : []), `${set}:${binding}`];
      if (name) known.add(name);
      for (const key of keys) unmatched.delete(key);
      const target = keys
        .map((key) => targets.get(key))
        .find(Boolean)
        ?.split(":");
      return target && { set: Number(target[0]), binding: Number(target[1]) };
    });
    for (const key of unmatched) throw unknownName("descriptor", key, [...known]);
    return output;
  };

function reportSplit({ image, sampler }: SamplerSplit): void {
  const name = printable(image.name ?? "image");
  tell(`${name} at ${image.set}:${image.binding} has its sampler at ${sampler.set}:${sampler.binding}\n`);
}

const edits: Record<string, EditFlag> = {
  rebind: {
    value: "FROM=SET:BINDING,...",
    item: /^([^=]+)=(\d+:\d+)$/,
    help: "Move descriptors, all at once. FROM is a name or SET:BINDING.",
    edit: moveEach,
  },
  shift: {
    value: "KIND=N,...",
    item: /^([^=]+)=(-?\d+)$/,
    help: "Add N to the bindings of a kind, such as sampler or uniform-buffer.",
    edit: (items) => (words) =>
      shiftBindings(words, Object.fromEntries([...items].map(([kind, n]) => [kind, Number(n)]))),
  },
  renumber: { help: "Number each set's bindings from 0, without gaps.", edit: () => renumberBindings },
  specialize: {
    ...KEY_VALUES,
    help: "Freeze specialization constants, by id or name.",
    edit: (items) => (words) => specialize(words, Object.fromEntries(items)),
  },
  "set-default": {
    ...KEY_VALUES,
    help: "Give specialization constants new defaults, and leave them open.",
    edit: (items) => (words) => specialize(words, Object.fromEntries(items), { freeze: "none" }),
  },
  freeze: {
    help: "Freeze every specialization constant at its default.",
    edit: () => (words) => specialize(words, {}, { freeze: "all" }),
  },
  strip: { help: "Remove names, sources, lines and debug instructions.", edit: () => strip },
  "split-samplers": {
    help: "Make each combined image sampler an image and a sampler. Prints the new bindings on standard error.",
    edit: () => (words) => splitSamplers(words, { onSplit: reportSplit }),
  },
  "rename-entry-point": {
    ...KEY_VALUES,
    value: "OLD=NEW,...",
    help: "Rename entry points, one after another.",
    edit: (items, _, stage) => (words) =>
      [...items].reduce((module, [from, to]) => renameEntryPoint(module, from, to, { stage }), words),
  },
  "keep-entry-point": {
    value: "NAME",
    help: "Remove the other entry points, and what this one does not need.",
    edit: (_, name, stage) => (words) => keepEntryPoint(words, name, { stage }),
  },
};

function editsIn(sequence: Sequence, stage: string | undefined): Edit[] {
  return sequence
    .filter(([name]) => Object.hasOwn(edits, name))
    .map(([name, value]) => {
      const flag = edits[name];
      const items = flag.item ? itemsOf(name, flag as ListFlag, String(value)) : new Map<string, string>();
      return flag.edit(items, String(value), stage);
    });
}

const flags = {
  ...edits,
  stage: { value: "STAGE", help: "Choose among entry points of one name, such as Fragment." },
} as const;

const files = converter({ reads: BINARY, writes: ".spv", bytesPerThread: 8 << 20, worksInPlace: true }, flags);

export default command({
  summary: "Rebind, specialize or strip SPIR-V binaries. Edits run in the order given.",
  ...files,
  run(call) {
    const steps = editsIn(call.sequence, call.values.stage);
    if (steps.length === 0) throw new UsageError("name an edit, such as --strip");
    return files.convert(call, {
      transform: () => (input) => steps.reduce((words, step) => step(words), toWords(input)),
    });
  },
});
