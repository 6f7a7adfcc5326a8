// Turns what a caller hands in into words in this machine's byte order.
import { SpirvError } from "../error.js";
import { MAX_MODULE_BYTES } from "../limits.js";
import { endOf } from "../spec/first-word.js";
import { MAGIC } from "../spec/generated/tables.js";

/** A module: its words, its bytes in either order and at any alignment, or a `Module`. */
export type Input = Uint32Array | Uint8Array | ArrayBuffer | { assemble(): Uint32Array };

/** The words of a module's header. Instructions start at `Length`. */
export enum HeaderWord {
  Magic,
  Version,
  Generator,
  Bound,
  Schema,
  Length,
}

const SWAPPED_MAGIC = 0x03022307;

export function checkModuleSize(byteLength: number): void {
  if (byteLength <= MAX_MODULE_BYTES) return;
  const message = `the module has ${byteLength} bytes, and the limit is ${MAX_MODULE_BYTES} (${MAX_MODULE_BYTES / 2 ** 20} MiB)`;
  throw new SpirvError("binary/too-large", message, { wordOffset: MAX_MODULE_BYTES / 4 });
}

/** Refuses modules that together have more instructions than `limit`, before anything is made for each. */
export function checkInstructionCount(modules: readonly Uint32Array[], limit: number, purpose: string): void {
  if (modules.reduce((sum, { length }) => sum + length, 0) <= limit) return;
  let count = 0;
  for (const words of modules) {
    // A length of 0 is left for the walker to report.
    for (let at: number = HeaderWord.Length; at < words.length && words[at] > 0xffff; at = endOf(words, at)) {
      if (++count <= limit) continue;
      const message = `there are more than ${limit} instructions, the limit for ${purpose}`;
      throw new SpirvError("binary/too-large", message, { wordOffset: at });
    }
  }
}

/** Whether the bytes start with SPIR-V's magic number, in either order. */
export function hasMagic(bytes: Uint8Array): boolean {
  const first = (bytes[0] | (bytes[1] << 8) | (bytes[2] << 16) | (bytes[3] << 24)) >>> 0;
  return first === MAGIC || first === SWAPPED_MAGIC;
}

/** No text has a zero byte, so input with one counts as a binary even if its magic number is damaged. */
export const isBinary = (input: Uint8Array): boolean => input.length === 0 || hasMagic(input) || input.includes(0);

function notABinary(bytes: Uint8Array): SpirvError {
  const place = { wordOffset: 0 };
  if (bytes.length === 0) return new SpirvError("binary/empty", "the input is empty", place);
  if (bytes.subarray(0, 256).every((byte) => byte >= 32 || (byte >= 9 && byte <= 13))) {
    return new SpirvError("binary/is-text", "this is text, not a SPIR-V binary; assemble or compile it first", place);
  }
  const start = Array.from(bytes.subarray(0, 4), (byte) => byte.toString(16).padStart(2, "0")).join(" ");
  return new SpirvError("binary/magic", `this is not SPIR-V: it starts with ${start}, not 03 02 23 07`, place);
}

function bytesOf(input: Input): Uint8Array {
  if (ArrayBuffer.isView(input)) return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
  if (typeof input === "string") throw notABinary(Uint8Array.of(32));
  if (typeof input === "object" && (input as unknown) !== null) {
    if ("assemble" in input) return bytesOf(input.assemble());
    if ("byteLength" in input) return new Uint8Array(input);
  }
  throw new SpirvError("binary/input", "expected a Uint32Array, a Uint8Array, an ArrayBuffer or a Module");
}

/** The words of a module with a whole header. They may share memory with `input`, and must not be changed. */
export function toWords(input: Input): Uint32Array {
  if (input instanceof Uint32Array && input[0] === MAGIC && input.length >= HeaderWord.Length) {
    checkModuleSize(input.byteLength);
    return input;
  }
  const bytes = bytesOf(input);
  checkModuleSize(bytes.length);
  if (!hasMagic(bytes)) throw notABinary(bytes);
  const length = bytes.length >>> 2;
  if (length < HeaderWord.Length || bytes.length % 4 !== 0) {
    const where = length < HeaderWord.Length ? "its header" : "a word";
    const message = `the module ends in the middle of ${where}, after ${bytes.length} bytes`;
    throw new SpirvError("binary/truncated", message, { wordOffset: length });
  }
  const aligned = bytes.byteOffset % 4 === 0 ? bytes : bytes.slice();
  const words = new Uint32Array(aligned.buffer, aligned.byteOffset, length);
  return words[0] === MAGIC
    ? words
    : words.map((w) => (w << 24) | ((w & 0xff00) << 8) | ((w >>> 8) & 0xff00) | (w >>> 24));
}
