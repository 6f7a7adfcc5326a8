// Moves descriptors, on words.
import { HeaderWord, toWords, type Input } from "../binary/input.js";
import { WordWriter } from "../binary/writer.js";
import { listDescriptors } from "../reflect/descriptors.js";
import type { BindingKind, Descriptor } from "../reflect/types.js";
import { endOf, firstWord, opcodeOf, wordCountOf } from "../spec/first-word.js";
import { Decoration, Op } from "../spec/generated/enums.js";
import { Section, sectionOf } from "../spec/sections.js";
import { unknownName } from "./names.js";
import { checkMoves, slotKey, type BindingSlot, type Move } from "./slots.js";

/** The offsets of the two `OpDecorate`s that place a variable; 0 for one that it lacks. */
interface Placement {
  set: number;
  binding: number;
}

interface Placements {
  byId: Map<number, Placement>;
  /** The decorations that are on groups, in order. */
  shared: number[];
  /** Where a new decoration can go. */
  start: number;
}

function placementsIn(words: Uint32Array): Placements {
  const byId = new Map<number, Placement>();
  const applications: number[] = [];
  const placementOf = (id: number): Placement => byId.get(id) ?? byId.set(id, { set: 0, binding: 0 }).get(id)!;
  const groups: number[] = [];
  let start = 0;
  for (let at: number = HeaderWord.Length; at < words.length; at = endOf(words, at)) {
    const opcode = opcodeOf(words[at]);
    if (opcode === Op.Function) break;
    if (opcode === Op.Decorate && wordCountOf(words[at]) === 4) {
      const decoration: Decoration = words[at + 2];
      if (decoration === Decoration.DescriptorSet) placementOf(words[at + 1]).set = at;
      else if (decoration === Decoration.Binding) placementOf(words[at + 1]).binding = at;
    } else if (opcode === Op.DecorationGroup) groups.push(words[at + 1]);
    else if (opcode === Op.GroupDecorate) applications.push(at);
    if (start === 0 && sectionOf(opcode) >= Section.Annotations && sectionOf(opcode) !== Section.Any) start = at;
  }
  for (const at of applications) {
    const { set, binding } = placementOf(words[at + 1]);
    for (const id of words.subarray(at + 2, endOf(words, at))) {
      placementOf(id).set ||= set;
      placementOf(id).binding ||= binding;
    }
  }
  const shared = [...new Set(groups)].map(placementOf).flatMap(({ set, binding }) => [set, binding]);
  return { byId, shared: shared.filter(Boolean).sort((a, b) => a - b), start };
}

/** A descriptor is not bound if the module gives it no `Binding`. */
type Plan = (descriptors: Descriptor[], isBound: (it: Descriptor) => boolean) => (BindingSlot | undefined)[];

function applyPlan(input: Input, plan: Plan): Uint32Array {
  const source = toWords(input);
  const descriptors = listDescriptors(source);
  const words = source.slice();
  const { byId, shared, start } = placementsIn(words);
  const isBound = ({ id }: Descriptor): boolean => Boolean(byId.get(id)?.binding);
  const slots = plan(descriptors, isBound);

  const moves: Move[] = [];
  const added: number[] = [];
  // The members of a group may part ways, so each gets a decoration of its own.
  function place(id: number, at: number, decoration: Decoration, value: number): void {
    if (at > 0 && words[at + 1] === id) words[at + 3] = value;
    else added.push(firstWord(Op.Decorate, 4), id, decoration, value);
  }
  descriptors.forEach((descriptor, i) => {
    const { id, name } = descriptor;
    const old = byId.get(id) ?? { set: 0, binding: 0 };
    const { set, binding } = slots[i] ?? descriptor;
    const binds = old.binding > 0 || slots[i] !== undefined;
    // OpenGL's modules have bindings and no sets.
    if (old.set > 0 || set !== 0 || (binds && old.binding === 0)) place(id, old.set, Decoration.DescriptorSet, set);
    if (!binds) return;
    place(id, old.binding, Decoration.Binding, binding);
    moves.push({ set, binding, label: name ?? `%${id}`, origin: old.binding > 0 ? slotKey(descriptor) : `%${id}` });
  });
  checkMoves(moves);
  if (added.length === 0) return words;

  const writer = new WordWriter(words.length + added.length);
  writer.append(words, 0, start);
  writer.append(Uint32Array.from(added));
  let from = start;
  for (const at of shared) {
    writer.append(words, from, at);
    from = at + 4;
  }
  writer.append(words, from);
  return writer.finish();
}

/**
 * Gives each descriptor the set and binding that `place` returns; with nothing, it stays. Descriptors that shared a
 * binding may go on doing so, but a new clash is a `SpirvError` that names both.
 * @example
 * const words = assemble(`OpCapability Shader OpCapability Linkage OpMemoryModel Logical GLSL450
 *   OpDecorate %v DescriptorSet 0 OpDecorate %v Binding 2
 *   %sampler = OpTypeSampler %pointer = OpTypePointer UniformConstant %sampler %v = OpVariable %pointer UniformConstant`);
 * assert.match(disassemble(rebind(words, ({ binding }) => ({ set: 1, binding }))), /DescriptorSet 1/);
 */
export function rebind(input: Input, place: (descriptor: Descriptor) => BindingSlot | undefined): Uint32Array {
  return applyPlan(input, (descriptors) => descriptors.map((it) => place({ ...it })));
}

/** Adds a number to the bindings of each kind given, as is usual for the separate registers of HLSL. */
export function shiftBindings(input: Input, shifts: Partial<Record<BindingKind, number>>): Uint32Array {
  for (const kind of Object.keys(shifts)) {
    if (!Object.hasOwn(KINDS, kind)) throw unknownName("kind of descriptor", kind, Object.keys(KINDS));
  }
  return applyPlan(input, (descriptors, isBound) =>
    descriptors.map((it) => (isBound(it) ? { set: it.set, binding: it.binding + (shifts[it.kind] ?? 0) } : undefined)),
  );
}

const KINDS: Record<BindingKind, true> = {
  "uniform-buffer": true,
  "storage-buffer": true,
  "combined-image-sampler": true,
  "sampled-image": true,
  "weight-image": true,
  "block-match-image": true,
  "storage-image": true,
  sampler: true,
  "uniform-texel-buffer": true,
  "storage-texel-buffer": true,
  "input-attachment": true,
  "acceleration-structure": true,
  tensor: true,
  "atomic-counter": true,
  other: true,
};

/**
 * Numbers the bindings of each set from 0, without gaps and in their present order. Descriptors that share a binding
 * still do, and those that have none come last.
 */
export function renumberBindings(input: Input): Uint32Array {
  return applyPlan(input, (descriptors, isBound) => {
    const keyOf = (it: Descriptor): number | string => (isBound(it) ? slotKey(it) : `%${it.id}`);
    const counts = new Map<number, number>();
    const slots = new Map<number | string, BindingSlot>();
    for (const it of descriptors.toSorted((a, b) => Number(isBound(b)) - Number(isBound(a)) || a.binding - b.binding)) {
      if (slots.has(keyOf(it))) continue;
      const binding = counts.get(it.set) ?? 0;
      counts.set(it.set, binding + 1);
      slots.set(keyOf(it), { set: it.set, binding });
    }
    return descriptors.map((it) => slots.get(keyOf(it)));
  });
}
