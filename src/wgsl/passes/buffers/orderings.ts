// WGSL's atomics are relaxed: each orders nothing but the accesses to its own address. One that acquires or releases is
// the same as a relaxed one unless there is something to order: other memory, of a class that it names, that the shader
// both writes and reads.
import { unsignedValue } from "../../../ir/facts/composite-indices.js";
import { asAtomicLoad } from "../../../ir/generated/operands.js";
import type { Node } from "../../../ir/nodes.js";
import { variableStorageClass } from "../../../ir/values.js";
import { MemorySemantics, Op, Scope, StorageClass } from "../../../spec/generated/enums.js";
import type { Translation } from "../../translation.js";
import { reads, writes, type Access } from "./accesses.js";
import { isAtomic } from "./atomics.js";

const ORDERS =
  MemorySemantics.Acquire |
  MemorySemantics.Release |
  MemorySemantics.AcquireRelease |
  MemorySemantics.SequentiallyConsistent;

interface Tally {
  reads: number;
  writes: number;
}

const classOf = (variable: Node): number =>
  variableStorageClass(variable) === StorageClass.Workgroup
    ? MemorySemantics.WorkgroupMemory
    : MemorySemantics.UniformMemory;

/** The classes of memory that an instruction orders for other invocations. */
function orderedBy(node: Node): number {
  if (!isAtomic(node.op)) return 0;
  const { memory, semantics } = asAtomicLoad(node);
  const bits = unsignedValue(semantics);
  return bits & ORDERS && unsignedValue(memory) !== Scope.Invocation ? bits : 0;
}

/** `buffers` has the accesses to each buffer or workgroup variable, those of aliases together. */
export function refuseOrderings(translation: Translation, buffers: readonly (readonly Access[])[]): void {
  if (!buffers.some((accesses) => accesses.some(({ node }) => orderedBy(node) !== 0))) return;
  const { survey } = translation;
  const hasImageTraffic = survey.has(Op.ImageWrite) && survey.has(Op.ImageRead);
  const twoWay = buffers.filter((accesses) => accesses.some(reads) && accesses.some(writes));
  // Two of a class are enough to know that there is one besides an atomic's own.
  const samples = [MemorySemantics.WorkgroupMemory, MemorySemantics.UniformMemory].flatMap((bit) =>
    twoWay.filter(([{ variable }]) => classOf(variable) === bit).slice(0, 2),
  );
  for (const accesses of buffers) {
    const all = { reads: 0, writes: 0 };
    const byAddress = new Map<string | Node, Tally>();
    for (const access of accesses) {
      const key = access.address ?? access.node;
      if (!byAddress.has(key)) byAddress.set(key, { reads: 0, writes: 0 });
      for (const tally of [all, byAddress.get(key)!]) {
        tally.reads += Number(reads(access));
        tally.writes += Number(writes(access));
      }
    }
    for (const { node, variable, address } of accesses) {
      const own = byAddress.get(address ?? node)!;
      let shared = hasImageTraffic ? MemorySemantics.ImageMemory : 0;
      if (all.reads > own.reads && all.writes > own.writes) shared |= classOf(variable);
      for (const other of samples) if (other !== accesses) shared |= classOf(other[0].variable);
      if (orderedBy(node) & shared)
        translation.refuse(
          node,
          "this atomic orders accesses to other memory, and WGSL's atomics are relaxed",
          "make it relaxed, and order the accesses with a barrier or with separate dispatches",
        );
    }
  }
}
