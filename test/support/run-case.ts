import type { Case } from "./cases.js";
import { run, type RunOptions } from "./vulkan.js";

const BUFFER_WORDS = 256;

/** Runs a case, or what a transformation made of it, and gives the words to compare with its `output`. */
export function runCase(which: Case, words = which.words, options: RunOptions = {}): number[] {
  const data = new Uint32Array(BUFFER_WORDS);
  data.set(which.input);
  const pushConstants = which.pushed.length > 0 ? Uint32Array.from(which.pushed) : undefined;
  const [after] = run(words, { buffers: [data], pushConstants, fragment: which.fragment, ...options });
  return [...(after as Uint32Array).subarray(0, which.output.length)];
}
