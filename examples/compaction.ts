// Copies the numbers above a limit to a dense list, in no fixed order, with one atomic for each subgroup.
import { BuiltIn, GroupOperation, MemorySemantics, Scope } from "spirts";
import { Builder } from "spirts/build";

export function compaction(limit: number): Uint32Array {
  const b = new Builder({ env: "vulkan1.1" });
  const input = b.storageBuffer(b.struct({ data: b.runtimeArray(b.u32) }), { set: 0, binding: 0 });
  const output = b.storageBuffer(b.struct({ count: b.u32, data: b.runtimeArray(b.u32) }), { set: 0, binding: 1 });

  b.computeKernel("main", [64, 1, 1], () => {
    const i = b.load(b.builtIn(BuiltIn.GlobalInvocationId).at(0));
    const value = b.local(b.u32, 0);
    b.if(b.uLessThan(i, b.arrayLength(input, 0)), () => b.store(value, b.load(input.member("data").at(i))));

    const keep = b.uGreaterThan(b.load(value), limit);
    const votes = b.groupNonUniformBallot(Scope.Subgroup, keep);
    const total = b.groupNonUniformBallotBitCount(Scope.Subgroup, GroupOperation.Reduce, votes);
    const before = b.groupNonUniformBallotBitCount(Scope.Subgroup, GroupOperation.ExclusiveScan, votes);

    // The first invocation claims room for the whole subgroup, and tells the others where it starts.
    const claimed = b.local(b.u32, 0);
    b.if(b.groupNonUniformElect(Scope.Subgroup), () =>
      b.store(claimed, b.atomicIAdd(output.member("count"), Scope.Device, MemorySemantics.Relaxed, total)),
    );
    const start = b.groupNonUniformBroadcastFirst(Scope.Subgroup, b.load(claimed));
    b.if(keep, () => b.store(output.member("data").at(b.iAdd(start, before)), b.load(value)));
  });
  return b.assemble();
}
