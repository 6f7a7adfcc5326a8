// Writes the words of the number or string that the scanner stands on.
import type { WordWriter } from "../../binary/writer.js";
import { MAX_INSTRUCTION_WORDS } from "../../limits.js";
import { OperandKind } from "../../spec/generated/kinds.js";
import { floatFormat } from "../float-formats.js";
import { parseFloatBits, parseInteger } from "./numbers.js";
import { Char, isPlainText, type Scanner } from "./scanner.js";

/** `kind` is `NumberUnsigned`, `NumberSigned` or a float kind. The number starts `skip` bytes into the word. */
export function readNumber(scanner: Scanner, kind: OperandKind, width: number, skip = 0): bigint {
  const format = floatFormat(kind);
  const isSigned = kind === OperandKind.NumberSigned;
  if (width > 64 || kind === OperandKind.NumberBits) {
    throw scanner.error("text/number-type", `this ${width}-bit type has no literals; write its words as !WORD`);
  }
  const text = scanner.text(scanner.at + skip);
  const bits = format ? parseFloatBits(text, format) : parseInteger(text, width, isSigned);
  if (typeof bits === "bigint") return bits;
  const type = `${width}-bit ${format ? "float" : isSigned ? "signed integer" : "unsigned integer"}`;
  const article = /^(8|11-|18-)/.test(type) ? "an" : "a";
  throw bits === "malformed"
    ? scanner.error("text/number", `expected ${article} ${type}, but found ${scanner.found()}`)
    : scanner.error("text/number-range", `${scanner.found()} does not fit in ${article} ${type}`);
}

export function writeNumber(scanner: Scanner, out: WordWriter, kind: OperandKind, width: number): void {
  const isInteger = kind === OperandKind.NumberUnsigned || kind === OperandKind.NumberSigned;
  // The scanner has read a short number already, and it has fewer bits than a 32-bit type.
  const { number } = scanner;
  const fits = width >= 32 ? width <= 64 : number >>> (width - 1) === 0;
  if (isInteger && number >= 0 && fits && scanner.lead !== Char.Percent) {
    out.push(number);
    if (width > 32) out.push(0);
    return;
  }
  const bits = readNumber(scanner, kind, width);
  out.push(Number(BigInt.asUintN(32, bits)));
  if (width > 32) out.push(Number(bits >> 32n));
}

/** Where no type is given, the spelling decides it. */
export function writeUntypedNumber(scanner: Scanner, out: WordWriter): void {
  const text = scanner.text();
  const integer = text.startsWith("-") ? OperandKind.NumberSigned : OperandKind.NumberUnsigned;
  writeNumber(scanner, out, text.includes(".") ? OperandKind.LiteralFloat : integer, 32);
}

export function writeString(scanner: Scanner, out: WordWriter): void {
  const { bytes, view, at: open } = scanner;
  const close = scanner.end - 1;
  if (scanner.lead !== Char.Quote) {
    throw scanner.error("text/string", `expected a string in double quotes, but found ${scanner.found()}`);
  }
  if (close === open || bytes[close] !== Char.Quote) {
    throw scanner.error("text/string", `the string ${scanner.found()} does not end with a double quote`);
  }
  const words = out.reserve(Math.min(((close - open) >>> 2) + 1, MAX_INSTRUCTION_WORDS + 1));
  const limit = out.length + MAX_INSTRUCTION_WORDS;
  let length = out.length;
  let word = 0;
  let shift = 0;
  for (let at = open + 1; at < close; at++) {
    // Four plain bytes at a time, for source text.
    for (let four; at + 4 < close && length + 1 < limit && isPlainText((four = view.getInt32(at, true))); at += 4) {
      words[length++] = word | (four << shift);
      word = (four >>> 1) >>> (31 - shift);
    }
    if (bytes[at] === Char.Backslash && ++at === close) break;
    const byte: Char = bytes[at];
    if (byte === Char.Return && bytes[at + 1] === Char.LineFeed && scanner.usesCrlf()) continue;
    word |= byte << shift;
    shift += 8;
    if (shift < 32) continue;
    words[length++] = word;
    word = shift = 0;
    if (length === limit)
      throw scanner.error("text/instruction-too-long", "this string is too long for one instruction");
  }
  words[length] = word;
  out.length = length + 1;
}
