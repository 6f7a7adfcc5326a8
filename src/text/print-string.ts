// Literal strings, between quotes.
import { stringBytes, utf8Length } from "../binary/strings.js";
import type { TextBuffer } from "./text-buffer.js";

/** What a string must be, for the place it goes to. The rules combine as bits. */
export enum StringRule {
  AnyBytes = 0,
  Utf8 = 1,
  /** No control characters but tabs and line ends. */
  NoControls = 2,
  OneLine = 4,
}

const QUOTE = 0x22;
const BACKSLASH = 0x5c;
const HIGH_BITS = 0x80808080 | 0;

const hasZeroByte = (word: number): boolean => ((word - 0x01010101) & ~word & HIGH_BITS) !== 0;

function isControl(bytes: Uint8Array, at: number): boolean {
  const byte = bytes[at];
  if (byte === 0x0d) return bytes[at + 1] !== 0x0a;
  if (byte === 0xc2) return bytes[at + 1] < 0xa0;
  return byte < 0x20 ? byte !== 0x09 && byte !== 0x0a : byte === 0x7f;
}

function obeys(bytes: Uint8Array, rules: StringRule): boolean {
  if (rules & StringRule.OneLine && bytes.includes(0x0a)) return false;
  for (let at = 0; at < bytes.length;) {
    if (rules & StringRule.NoControls && isControl(bytes, at)) return false;
    const length = utf8Length(bytes, at, bytes.length);
    if (length === 0 && rules & StringRule.Utf8) return false;
    at += length || 1;
  }
  return true;
}

/**
 * Writes what goes between the quotes for the string in `words[start]` to `words[end - 1]`.
 * @returns false, with the text half written, if the string breaks a rule or its padding is not zero
 */
export function writeString(
  out: TextBuffer,
  words: Uint32Array,
  start: number,
  end: number,
  rules: StringRule,
): boolean {
  out.reserve(8 * (end - start));
  const { bytes, view } = out;
  let { length } = out;
  let allBits = 0;
  let rest = 0;
  for (let w = start; w < end; w++) {
    rest = words[w] | 0;
    allBits |= rest;
    if (w + 1 < end && !hasZeroByte(rest ^ (QUOTE * 0x01010101)) && !hasZeroByte(rest ^ (BACKSLASH * 0x01010101))) {
      view.setInt32(length, rest, true);
      length += 4;
      continue;
    }
    for (let byte = rest & 0xff; byte !== 0; byte = (rest >>>= 8) & 0xff) {
      if (byte === QUOTE || byte === BACKSLASH) bytes[length++] = BACKSLASH;
      bytes[length++] = byte;
    }
  }
  out.length = length;
  if (rest !== 0) return false;
  if (rules === StringRule.AnyBytes || (rules === StringRule.Utf8 && (allBits & HIGH_BITS) === 0)) return true;
  return obeys(stringBytes(words, start), rules);
}
