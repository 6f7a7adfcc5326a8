// Each workgroup adds up its stretch of the input in shared memory, and writes one sum.
import { BuiltIn } from "spirts";
import { Builder } from "spirts/build";

/** `size` is that of the workgroup, and a power of two. */
export function reduction(size: number): Uint32Array {
  const b = new Builder({ env: "vulkan1.2" });
  const words = b.struct({ data: b.runtimeArray(b.u32) });
  const [input, sums] = [0, 1].map((binding) => b.storageBuffer(words, { set: 0, binding }));
  const partial = b.shared(b.array(b.u32, size));

  b.computeKernel("main", [size, 1, 1], () => {
    const i = b.load(b.builtIn(BuiltIn.GlobalInvocationId).at(0));
    const lane = b.load(b.builtIn(BuiltIn.LocalInvocationIndex));
    const mine = partial.at(lane);
    b.if(
      b.uLessThan(i, b.arrayLength(input, 0)),
      () => b.store(mine, b.load(input.member("data").at(i))),
      () => b.store(mine, 0),
    );

    // A JavaScript loop runs while the kernel is built, so the kernel has it unrolled.
    for (let half = size / 2; half >= 1; half /= 2) {
      b.workgroupBarrier();
      b.if(b.uLessThan(lane, half), () => {
        b.store(mine, b.iAdd(b.load(mine), b.load(partial.at(b.iAdd(lane, half)))));
      });
    }

    b.if(b.iEqual(lane, 0), () => {
      const group = b.load(b.builtIn(BuiltIn.WorkgroupId).at(0));
      b.store(sums.member("data").at(group), b.load(mine));
    });
  });
  return b.assemble();
}
