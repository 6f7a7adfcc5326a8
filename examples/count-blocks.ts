// A custom pass: counts how often each block runs, in a new storage buffer that has a word for each.
import { MemoryModel, Op, Scope } from "spirts";
import { addBuffer, transform, type Pass } from "spirts/ir";

export const countBlocks: Pass = {
  name: "count-blocks",
  run(program) {
    const uint = program.intType();
    const buffer = addBuffer(program, { counts: program.arrayType(uint) }, { name: "profile" });
    // Under the Vulkan memory model, the scope of a whole device would take one more capability.
    const scope = program.uint(program.dialect.memoryModel === MemoryModel.Vulkan ? Scope.QueueFamily : Scope.Device);
    const [relaxed, one] = [program.uint(0), program.uint(1)];
    let blocks = 0;
    transform(program, {
      block(_, { before: b }) {
        b.emit(Op.AtomicIAdd, uint, [b.accessChain(buffer, 0, blocks++), scope, relaxed, one]);
      },
    });
    return true;
  },
};
