// What the comments before the first instruction say.
import { Char, type Scanner } from "./scanner.js";

export const NEWEST_MINOR = 6;

export interface HeaderComments {
  /** The x of `; Version: 1.x`. */
  minor: number | undefined;
  bound: number;
  preserveNumericIds: boolean;
}

/** The number that follows `prefix` in the text at `at`, or -1. */
function numberAfter(prefix: string, bytes: Uint8Array, at: number): number {
  for (let i = 0; i < prefix.length; i++) if (bytes[at++] !== prefix.charCodeAt(i)) return -1;
  let number = -1;
  for (; (bytes[at] - Char.Zero) >>> 0 < 10; at++) number = 10 * Math.max(number, 0) + bytes[at] - Char.Zero;
  return number;
}

const PRESERVE = "; spirts: preserve-numeric-ids";

/** The scanner must stand on the first word. */
export function readHeaderComments(scanner: Scanner): HeaderComments {
  const { bytes } = scanner;
  const header: HeaderComments = { minor: undefined, bound: 0, preserveNumericIds: false };
  for (let at = scanner.first; at < scanner.at; at++) {
    if (bytes[at] !== Char.Semicolon) continue;
    const end = scanner.lineEnd(at);
    const minor = numberAfter("; Version: 1.", bytes, at);
    const bound = numberAfter("; Bound: ", bytes, at);
    if (minor >= 0 && minor <= NEWEST_MINOR) header.minor ??= minor;
    if (bound > header.bound && bound < 2 ** 32) header.bound = bound;
    if (bytes[at + 2] === PRESERVE.charCodeAt(2))
      header.preserveNumericIds ||= scanner.text(at, end).trimEnd() === PRESERVE;
    at = end;
  }
  return header;
}
