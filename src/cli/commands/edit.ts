// `spirts edit` applies edits in the order of their flags.
import { toWords } from "../../binary/input.js";
import { keepEntryPoint, renameEntryPoint } from "../../edit/entry-points.js";
import { unknownName } from "../../edit/names.js";
import { rebind, renumberBindings, shiftBindings } from "../../edit/rebind.js";
import { DEFAULT_SAMPLER_OFFSET } from "../../edit/slots.js";
import { specialize } from "../../edit/specialize.js";
import { splitSamplers, type SamplerSplit } from "../../edit/split-samplers.js";
import { strip } from "../../edit/strip.js";
import { printable } from "../../text/printable.js";
import { command } from "../command.js";
import { converter } from "../convert.js";
import { tell, UsageError } from "../failure.js";
import { itemsOf, KEY_VALUES, type Flag, type ListFlag, type Sequence } from "../flags.js";
import { BINARY, load } from "../input.js";
import { NamedEdit, requireNames, type Edit, type Items } from "../named-edits.js";

interface Settings {
  readonly stage: string | undefined;
  readonly samplerOffset: number | undefined;
  readonly onSplit?: (split: SamplerSplit) => void;
}

interface EditFlag extends Flag, Partial<Pick<ListFlag, "item">> {
  /** Whether its keys, or its one value, name things in a module. */
  readonly names?: true;
  edit(items: Items, settings: Settings): Edit;
}

const moveEach =
  (targets: Items): Edit =>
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
    names: true,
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
    names: true,
    help: "Freeze specialization constants, by id or name.",
    edit: (items) => (words) => specialize(words, Object.fromEntries(items)),
  },
  "set-default": {
    ...KEY_VALUES,
    names: true,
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
    edit: (_, settings) => (words) => splitSamplers(words, settings),
  },
  "rename-entry-point": {
    ...KEY_VALUES,
    value: "OLD=NEW,...",
    names: true,
    help: "Rename entry points, one after another.",
    edit:
      (items, { stage }) =>
      (words) =>
        [...items].reduce((module, [from, to]) => renameEntryPoint(module, from, to, { stage }), words),
  },
  "keep-entry-point": {
    value: "NAME",
    names: true,
    help: "Remove the other entry points, and what this one does not need.",
    edit:
      ([[name]], { stage }) =>
      (words) =>
        keepEntryPoint(words, name, { stage }),
  },
};

type Step = Edit | NamedEdit;

function stepsIn(sequence: Sequence, settings: Settings, isBatch: boolean): Step[] {
  return sequence
    .filter(([name]) => Object.hasOwn(edits, name))
    .map(([name, value]) => {
      const flag = edits[name];
      const items = flag.item ? itemsOf(name, flag as ListFlag, String(value)) : new Map([[String(value), ""]]);
      const editOf = (chosen: Items): Edit => flag.edit(chosen, settings);
      return isBatch && flag.names ? new NamedEdit(items, editOf) : editOf(items);
    });
}

const applyAll = (steps: readonly Step[], input: Uint8Array): Uint32Array =>
  steps.reduce((words, step) => (step instanceof NamedEdit ? step.apply(words) : step(words)), toWords(input));

const flags = {
  ...edits,
  stage: { value: "STAGE", help: "Choose among entry points of one name, such as Fragment." },
  "sampler-offset": {
    value: "N",
    form: [/^\d+$/, "a whole number"],
    help: `Put each split sampler N bindings after its image. Default: ${DEFAULT_SAMPLER_OFFSET}.`,
  },
} as const;

const files = converter({ reads: BINARY, writes: ".spv", bytesPerThread: 8 << 20, worksInPlace: true }, flags);

export default command({
  summary: "Rebind, specialize or strip SPIR-V binaries. Edits run in the order given.",
  ...files,
  run(call) {
    const { values, sequence } = call;
    const offset = values["sampler-offset"];
    if (offset !== undefined && !sequence.some(([name]) => name === "split-samplers"))
      throw new UsageError("--sampler-offset needs --split-samplers");
    const settings = { stage: values.stage, samplerOffset: offset === undefined ? undefined : Number(offset) };
    const steps = stepsIn(sequence, { ...settings, onSplit: reportSplit }, values["out-dir"] !== undefined);
    if (steps.length === 0) throw new UsageError("name an edit, such as --strip");
    return files.convert(call, {
      transform: () => (input) => applyAll(steps, input),
      beforeBatch(paths, rehearse) {
        const trial = stepsIn(sequence, settings, true);
        const named = trial.filter((step) => step instanceof NamedEdit);
        requireNames(named, paths, (path) =>
          applyAll(
            trial,
            load(path, BINARY, (input) => {
              rehearse(input, path);
              return input;
            }),
          ),
        );
      },
    });
  },
});
