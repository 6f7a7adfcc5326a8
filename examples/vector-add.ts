// sum[i] = x[i] + y[i], with one invocation for each element.
import { BuiltIn } from "spirts";
import { Builder } from "spirts/build";

export function vectorAdd(): Uint32Array {
  const b = new Builder({ env: "vulkan1.1" });
  const floats = b.struct({ data: b.runtimeArray(b.f32) });
  const [x, y, sum] = [0, 1, 2].map((binding) => b.storageBuffer(floats, { set: 0, binding }));

  b.computeKernel("main", [64, 1, 1], () => {
    const i = b.load(b.builtIn(BuiltIn.GlobalInvocationId).at(0));
    b.if(b.uLessThan(i, b.arrayLength(sum, 0)), () => {
      const total = b.fAdd(b.load(x.member("data").at(i)), b.load(y.member("data").at(i)));
      b.store(sum.member("data").at(i), total);
    });
  });
  return b.assemble();
}
