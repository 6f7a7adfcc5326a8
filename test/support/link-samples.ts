import { Builder } from "../../src/builder/index.js";

/** A shader that squares a word of its buffer, and a library that has more than it needs. */
export function shaderAndLibrary(): Uint32Array[] {
  const library = new Builder({ env: "spv1.5" });
  const { u32 } = library;
  const missing = library.importFunction("missing", u32, [u32]);
  library.export(library.function("square", u32, [u32], (x) => library.iMul(x, x)));
  library.export(library.function("broken", u32, [u32], (x) => library.functionCall(missing, x)));

  const b = new Builder({ env: "spv1.5" });
  const square = b.importFunction("square", b.u32, [b.u32]);
  const buffer = b.storageBuffer(b.struct({ value: b.u32 }), { set: 0, binding: 0 });
  b.computeKernel("main", [1, 1, 1], () => {
    const value = b.accessChain(buffer, 0);
    b.store(value, b.functionCall(square, b.load(value)));
  });
  return [b.assemble(), library.assemble()];
}
