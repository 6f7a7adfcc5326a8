// Fills in what each entry point uses.
import { alignUp } from "../analysis/layout.js";
import { Use } from "../analysis/pointer-uses.js";
import { SmallMap } from "../analysis/small-map.js";
import type { Scratch } from "../binary/scratch.js";
import { stringEnd } from "../binary/strings.js";
import { Decoration } from "../spec/generated/enums.js";
import type { Types } from "./describe.js";
import { named } from "./descriptors.js";
import type { Scan } from "./scan.js";
import type { Access, Binding, EntryPoint, Reflection, UsedBinding } from "./types.js";
import { followVariables } from "./usage.js";

/** By the low bits of a `Use`. */
export const ACCESS: readonly Access[] = ["none", "read", "write", "read-write"];

function usedBinding(index: number, { set, binding, kind, name, access: allowed }: Binding, use: Use): UsedBinding {
  // A handle that could not be followed counts as read and written, but never gets more access than it declares.
  const access = (use & Use.Both) === Use.Both ? allowed : ACCESS[use & Use.Both];
  const used = named<UsedBinding>({ index, set, binding, kind, access }, name);
  if (use & Use.Atomic) used.atomic = true;
  if (use & Use.Sample) used.sampled = true;
  if (use & Use.Compare) used.compared = true;
  return used;
}

function addSamplers({ bindings }: EntryPoint, pairs: readonly [image: number, sampler: number][]): void {
  const byIndex = new SmallMap<number, UsedBinding>();
  for (const used of bindings) byIndex.add(used.index, used);
  for (const [first, second] of pairs) {
    const image = byIndex.get(first);
    // A struct of handles is followed as a whole, so either side may be anything in it.
    if (image && image.kind !== "sampler" && byIndex.get(second)?.kind === "sampler")
      (image.samplers ??= []).push(second);
  }
}

function addWorkgroupMemory(scan: Scan, types: Types, entry: EntryPoint, variable: number): void {
  const type = scan.dataType(scan.find(variable));
  // Blocks in workgroup memory all start at 0.
  const isBlock = scan.has(scan.notesOf(type), Decoration.Block);
  const start = isBlock ? 0 : alignUp(entry.workgroupMemorySize, types.alignmentOf(type));
  entry.workgroupMemorySize = Math.max(entry.workgroupMemorySize, start + types.of(type).size);
}

export function addUses(scan: Scan, types: Types, reflection: Reflection, scratch: Scratch): void {
  const { words } = scan;
  const { bindings, pushConstants, workgroupVariables, heaps = [] } = reflection;
  const ids: number[] = [];
  for (const { id } of bindings) ids.push(id);
  for (const { id } of pushConstants) ids.push(id);
  const firstHeap = ids.length;
  for (const { id } of heaps) ids.push(id);
  const firstShared = ids.length;
  for (const { id } of workgroupVariables) ids.push(id);
  const usage = followVariables(scan, ids, scratch);
  if (ids.length === 0) return;
  const indices = new SmallMap<number, number>();
  for (let index = 0; index < firstShared; index++) indices.add(ids[index], index);
  /** By index: the last entry point that has it. */
  const owners = new Array<EntryPoint | undefined>(ids.length);

  function addHeap(entry: EntryPoint, index: number): void {
    const { kind } = heaps[index - firstHeap];
    if (!(entry.heaps ??= []).includes(kind)) entry.heaps.push(kind);
  }
  reflection.entryPoints.forEach((entry, n) => {
    const at = scan.entryPoints[n];
    for (const { index, use } of usage.usesOf(words[at + 2])) {
      owners[index] = entry;
      if (index < bindings.length) entry.bindings.push(usedBinding(index, bindings[index], use));
      else if (index < firstHeap) entry.pushConstants.push(index - bindings.length);
      else if (index < firstShared) addHeap(entry, index);
      else addWorkgroupMemory(scan, types, entry, ids[index]);
    }
    const pairs = usage.pairsOf(words[at + 2]);
    if (pairs.length > 0) addSamplers(entry, pairs);
    for (let w = stringEnd(words, at + 3, scan.endOf(at)); w < scan.endOf(at); w++) {
      const index = indices.get(words[w]);
      if (index === undefined || owners[index] === entry) continue;
      owners[index] = entry;
      if (index >= firstHeap) {
        addHeap(entry, index);
        continue;
      }
      const untouched = (entry.untouched ??= { bindings: [], pushConstants: [] });
      if (index < bindings.length) untouched.bindings.push(index);
      else untouched.pushConstants.push(index - bindings.length);
    }
  });
}
