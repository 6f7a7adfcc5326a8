// Literal strings. A byte that is not part of valid UTF-8 stands in a JavaScript string as the lone surrogate
// U+DC00 + byte, which no valid text holds, so that any string can be read and written back unchanged.

import type { WordWriter } from "./writer.js";

const decoder = /* @__PURE__ */ new TextDecoder("utf-8", { ignoreBOM: true });
const encoder = /* @__PURE__ */ new TextEncoder();

/** The length of the UTF-8 sequence at `bytes[at]`, or 0 if none that is valid starts there and ends by `end`. */
export function utf8Length(bytes: Uint8Array, at: number, end: number): number {
  const lead = bytes[at];
  if (lead < 0x80) return 1;
  const length = lead < 0xc2 ? 0 : lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : lead < 0xf5 ? 4 : 0;
  if (length === 0 || at + length > end) return 0;
  // The second byte's range rules out overlong forms, surrogates and what lies past U+10FFFF.
  const low = lead === 0xe0 ? 0xa0 : lead === 0xf0 ? 0x90 : 0x80;
  const high = lead === 0xed ? 0x9f : lead === 0xf4 ? 0x8f : 0xbf;
  if (bytes[at + 1] < low || bytes[at + 1] > high) return 0;
  for (let i = 2; i < length; i++) if ((bytes[at + i] & 0xc0) !== 0x80) return 0;
  return length;
}

export function decodeString(bytes: Uint8Array): string {
  const whole = decoder.decode(bytes);
  if (!whole.includes("\ufffd")) return whole;
  let text = "";
  let start = 0;
  for (let at = 0; at < bytes.length;) {
    const length = utf8Length(bytes, at, bytes.length);
    if (length === 0) {
      text += decoder.decode(bytes.subarray(start, at)) + String.fromCharCode(0xdc00 + bytes[at]);
      start = at + 1;
    }
    at += length || 1;
  }
  return text + decoder.decode(bytes.subarray(start));
}

export function encodeString(text: string): Uint8Array {
  const parts = text.split(/([\udc80-\udcff])/u);
  if (parts.length === 1) return encoder.encode(text);
  return Uint8Array.from(parts.flatMap((part, i) => (i % 2 ? part.charCodeAt(0) & 0xff : [...encoder.encode(part)])));
}

/** Whether any byte of the word is zero. The padding after that byte is not checked. */
export const endsString = (word: number): boolean => ((word - 0x01010101) & ~word & 0x80808080) !== 0;

/** The offset after the word that ends the string at `words[at]`, or -1 if it does not end before `end`. */
export function stringEnd(words: Uint32Array, at: number, end: number): number {
  for (; at < end; at++) if (endsString(words[at])) return at + 1;
  return -1;
}

/** A view of the bytes of the string at `words[at]`, without the zero that ends it. */
export function stringBytes(words: Uint32Array, at: number): Uint8Array {
  const last = stringEnd(words, at, words.length) - 1;
  const word = words[last];
  const rest = (word & 0xff) === 0 ? 0 : (word & 0xff00) === 0 ? 1 : (word & 0xff0000) === 0 ? 2 : 3;
  return new Uint8Array(words.buffer, words.byteOffset + 4 * at, 4 * (last - at) + rest);
}

/** The string at `words[at]`, which the walker has found to end. */
export function readString(words: Uint32Array, at: number): string {
  // Short ASCII names are the common case, and cost less to spell out than a view and a call into the decoder.
  let text = "";
  for (let w = at; w < at + 8 && (words[w] & 0x80808080) === 0; w++) {
    const word = words[w];
    const a = word & 0xff;
    const b = (word >>> 8) & 0xff;
    const c = (word >>> 16) & 0xff;
    const d = word >>> 24;
    if (a === 0) return text;
    if (b === 0) return text + String.fromCharCode(a);
    if (c === 0) return text + String.fromCharCode(a, b);
    if (d === 0) return text + String.fromCharCode(a, b, c);
    text += String.fromCharCode(a, b, c, d);
  }
  return decodeString(stringBytes(words, at));
}

/** The words of a string with these bytes, zero padded. */
export function stringWords(bytes: Uint8Array): Uint32Array {
  const words = new Uint32Array((bytes.length >>> 2) + 1);
  new Uint8Array(words.buffer).set(bytes);
  return words;
}

export function writeString(writer: WordWriter, text: string): void {
  const words = writer.reserve((text.length >>> 2) + 1);
  let at = writer.length;
  let word = 0;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code >= 0x80) return writer.append(stringWords(encodeString(text)));
    word |= code << (8 * (i & 3));
    if ((i & 3) === 3) {
      words[at++] = word;
      word = 0;
    }
  }
  words[at] = word;
  writer.length = at + 1;
}
