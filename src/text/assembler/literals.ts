// Writes the words of the number or string that the scanner stands on.
import type { WordWriter } from "../../binary/writer.js";
import { MAX_INSTRUCTION_WORDS } from "../../limits.js";
import { OperandKind } from "../../spec/generated/kinds.js";
import { floatFormat } from "../float-formats.js";
import { parseFloatBits, parseInteger } from "./numbers.js";
import { Char, type Scanner } from "./scanner.js";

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
  if (isInteger && width === 32 && scanner.number >= 0 && scanner.lead !== Char.Percent) {
    out.push(scanner.number);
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
  const { bytes, at: open } = scanner;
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
