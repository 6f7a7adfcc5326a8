// y[i] = a * x[i] + y[i], as an OpenCL kernel. Its buffers are pointers among its parameters.
import { BuiltIn, StorageClass } from "spirts";
import { Builder } from "spirts/build";

export function saxpy(): Uint32Array {
  const b = new Builder({ env: "opencl2.0" });
  const floats = b.pointer(StorageClass.CrossWorkgroup, b.f32);

  b.kernel("saxpy", [b.f32, floats, floats], (a, x, y) => {
    const i = b.load(b.builtIn(BuiltIn.GlobalInvocationId)).at(0);
    const [from, to] = [x, y].map((start) => b.inBoundsPtrAccessChain(start, i));
    b.store(to, b.opencl.fma(a, b.load(from), b.load(to)));
  });
  return b.assemble();
}
