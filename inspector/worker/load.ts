// Reads as much of a file as can be read.
import { HeaderWord, isBinary, toWords } from "../../src/binary/input.js";
import { Walker } from "../../src/binary/walker.js";
import { SpirvError } from "../../src/error.js";
import { minorOf, targetEnv, type EnvName } from "../../src/spec/env.js";
import { assemble, type Original } from "../../src/text/assemble.js";

/** Assembly text as the user wrote it. */
export interface Written {
  /** With LF line ends and no byte order mark. */
  readonly text: string;
  /** What to put back when it is saved. */
  readonly byteOrderMark: string;
  readonly lineEnd: string;
}

export interface Readable {
  /** Whole instructions. */
  readonly words: Uint32Array;
  readonly written?: Written;
  /** Why a binary has more than these words. */
  readonly damage?: string;
  /** Why a text has more than these words. */
  readonly textError?: string;
}

export type Loaded = Readable | { readonly refusal: string };

function attempt<T>(work: () => T): T | SpirvError {
  try {
    return work();
  } catch (error) {
    if (error instanceof SpirvError) return error;
    throw error;
  }
}

const partial = (damage: string, words: Uint32Array): Loaded =>
  words.length > HeaderWord.Length ? { words, damage } : { refusal: damage };

function loadBinary(bytes: Uint8Array): Loaded {
  const whole = attempt(() => toWords(bytes));
  const isCut = whole instanceof SpirvError && whole.code === "binary/truncated";
  const words = isCut ? attempt(() => toWords(bytes.subarray(0, bytes.length & ~3))) : whole;
  if (words instanceof SpirvError) return { refusal: (whole as SpirvError).message };
  const stop = attempt(() => new Walker().start(words).walkAll());
  if (stop instanceof SpirvError)
    return partial(`at word ${stop.wordOffset}, ${stop.message}`, words.slice(0, stop.wordOffset));
  return isCut ? partial(whole.message, words) : { words };
}

export const textErrorOf = ({ line = 1, message }: SpirvError): string =>
  `at line ${line}, ${message}${message.endsWith("?") ? "" : "."}`;

/** Nothing, if the editor could not keep its bytes. */
function writtenOf(bytes: Uint8Array): Written | undefined {
  const all = new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
  if (!new TextEncoder().encode(all).every((byte, at) => byte === bytes[at])) return undefined;
  const [, byteOrderMark, text] = /^(\uFEFF?)([^]*)/.exec(all)!;
  // The assembler too reads every CR LF as LF in such a text, even in a string.
  const isCrlf = text.includes("\r\n") && !/(?<!\r)\n/.test(text);
  return { text: isCrlf ? text.replaceAll("\r\n", "\n") : text, byteOrderMark, lineEnd: isCrlf ? "\r\n" : "\n" };
}

function loadText(bytes: Uint8Array, env: EnvName = "spv1.6"): Loaded {
  const original: Original = { ids: new Map(), bound: 1, minor: minorOf(targetEnv(env).version) };
  const read = (text: Uint8Array | string) => attempt(() => assemble(text, { preserveNumericIds: true, original }));
  const written = writtenOf(bytes);
  const whole = read(bytes);
  if (whole instanceof Uint32Array)
    return whole.length > HeaderWord.Length ? { words: whole, written } : { refusal: "it holds no instructions" };
  const { line = 1, column = 1, message } = whole;
  if (!written || !/(?:^|\s)Op[A-Z]/.test(written.text) || written.text.includes("\0"))
    return {
      refusal: `it is neither a SPIR-V binary nor SPIR-V assembly: at line ${line}, column ${column}, ${message}`,
    };
  const before = read(written.text.split("\n", line - 1).join("\n"));
  const words = before instanceof Uint32Array ? before : assemble("", { original });
  return { words, written, textError: textErrorOf(whole) };
}

/** `env` sets the version of a text that does not give one. */
export const load = (bytes: Uint8Array, env?: EnvName): Loaded =>
  isBinary(bytes) ? loadBinary(bytes) : loadText(bytes, env);
