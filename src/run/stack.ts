// Keeps an overflow of the stack from reaching a caller as anything but a limit.
import { SpirvError } from "../error.js";

/** The engine's stack limits how deeply code can nest, and how many values one function can hold. */
export function withinStack<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Error) || !/call stack|too much recursion/i.test(error.message)) throw error;
    throw new SpirvError("run/limit", "the shader is too large or too deeply nested for this engine's stack");
  }
}
