// A kernel over one buffer of words, for tests of the runner.
import { Builder } from "../../src/builder/index.js";
import { BuiltIn } from "../../src/index.js";
import { compile } from "../../src/run/index.js";

/** `body` gets the builder, a pointer to each word, and the local and global index. */
export function smallKernel(size: number, body): Uint32Array {
  const b = new Builder({ env: "vulkan1.1" });
  const data = b.storageBuffer(b.struct({ words: b.runtimeArray(b.u32) }, { name: "Data" }), {
    set: 0,
    binding: 0,
    name: "data",
  });
  b.computeKernel("main", [size, 1, 1], () => {
    const local = b.load(b.builtIn(BuiltIn.LocalInvocationIndex));
    body(b, (index) => data.member("words").at(index), local, b.load(b.builtIn(BuiltIn.GlobalInvocationId).at(0)));
  });
  return b.assemble();
}

/** The words after a run over 0, 1, 2 and so on. */
export function wordsAfter(words: Uint32Array, { groups = 1, length = 16, ...options } = {}): number[] {
  const data = Uint32Array.from({ length }, (_, i) => i);
  compile(words, options).dispatch([groups], { bindings: { data } });
  return [...data];
}

/** What `work` throws, or else nothing. */
export function thrownBy(work: () => unknown) {
  try {
    work();
    return undefined;
  } catch (error) {
    return error;
  }
}
