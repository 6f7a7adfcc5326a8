// Reads as much of a file as can be read.
import { HeaderWord, isBinary, toWords } from "../../src/binary/input.js";
import { Walker } from "../../src/binary/walker.js";
import { SpirvError } from "../../src/error.js";
import type { EnvName } from "../../src/spec/env.js";
import { assemble } from "../../src/text/assemble.js";

export interface Loaded {
  /** Whole instructions. Missing if not even one could be read from a bad file. */
  readonly words?: Uint32Array;
  /** Why reading stopped early. */
  readonly problem?: string;
}

function attempt<T>(work: () => T): T | SpirvError {
  try {
    return work();
  } catch (error) {
    if (error instanceof SpirvError) return error;
    throw error;
  }
}

function partial(problem: string, words?: Uint32Array | SpirvError): Loaded {
  return words instanceof Uint32Array && words.length > HeaderWord.Length ? { words, problem } : { problem };
}

function loadBinary(bytes: Uint8Array): Loaded {
  const whole = attempt(() => toWords(bytes));
  const isCut = whole instanceof SpirvError && whole.code === "binary/truncated";
  const words = isCut ? attempt(() => toWords(bytes.subarray(0, bytes.length & ~3))) : whole;
  if (words instanceof SpirvError) return { problem: (whole as SpirvError).message };
  const stop = attempt(() => new Walker().start(words).walkAll());
  if (stop instanceof SpirvError)
    return partial(`at word ${stop.wordOffset}, ${stop.message}`, words.slice(0, stop.wordOffset));
  return isCut ? partial(whole.message, words) : { words };
}

function loadText(bytes: Uint8Array, env?: EnvName): Loaded {
  const read = (text: Uint8Array) => attempt(() => assemble(text, { env, preserveNumericIds: true }));
  const whole = read(bytes);
  if (whole instanceof Uint32Array)
    return whole.length > HeaderWord.Length ? { words: whole } : { problem: "it holds no instructions" };
  const { line = 1, column = 1, message } = whole;
  let end = 0;
  for (let i = 1; i < line; i++) end = bytes.indexOf(10, end) + 1;
  const problem = `at line ${line}, column ${column}, ${message}`;
  const { words } = partial(problem, read(bytes.subarray(0, end)));
  return words ? { words, problem } : { problem: `it is neither a SPIR-V binary nor SPIR-V assembly: ${problem}` };
}

/** `env` sets the version of a text. */
export const load = (bytes: Uint8Array, env?: EnvName): Loaded =>
  isBinary(bytes) ? loadBinary(bytes) : loadText(bytes, env);
