// Scalar types and their literals: `u32`, `1.5f32`.
import { withScratch } from "../../binary/scratch.js";
import { Op } from "../../spec/generated/enums.js";
import { OperandKind } from "../../spec/generated/kinds.js";
import { float16Value } from "../../text/float-formats.js";
import { writeNumber } from "../../text/print-number.js";
import { TextBuffer } from "../../text/text-buffer.js";
import { literalKind, wordsPerLiteral } from "../constants.js";
import type { Node } from "../nodes.js";
import { widthOf } from "../types.js";

/** The float formats whose width alone does not name them. */
const FORMAT_NAMES: Partial<Record<OperandKind, string>> = {
  [OperandKind.NumberBFloat16]: "bf16",
  [OperandKind.NumberFloat8E4M3]: "f8e4m3",
  [OperandKind.NumberFloat8E5M2]: "f8e5m2",
  [OperandKind.NumberFloat6E2M3]: "f6e2m3",
  [OperandKind.NumberFloat6E3M2]: "f6e3m2",
  [OperandKind.NumberFloat4E2M1]: "f4e2m1",
  [OperandKind.NumberFloat8E8M0]: "f8e8m0",
  [OperandKind.NumberMXInt8]: "mxint8",
};

export function scalarName(type: Node): string | undefined {
  if (type.op === Op.TypeBool) return "bool";
  const kind = literalKind(type);
  if (kind === OperandKind.Unknown || kind === OperandKind.NumberBits) return undefined;
  const letter = kind === OperandKind.NumberUnsigned ? "u" : kind === OperandKind.NumberSigned ? "i" : "f";
  return FORMAT_NAMES[kind] ?? letter + String(widthOf(type));
}

/** The fewest digits that give the same 32-bit float. */
function shortFloat(value: number): string {
  for (let digits = 1; ; digits++) {
    const short = Number(value.toPrecision(digits));
    if (Math.fround(short) === Math.fround(value)) return String(short);
  }
}

/** Decimal where that is exact and short, and otherwise as the disassembler writes it. */
export function numberText(kind: OperandKind, words: readonly number[]): string | undefined {
  const text = withScratch((scratch) => {
    const out = scratch.object(TextBuffer);
    const isWritten = words.length > 0 && writeNumber(out, kind, Uint32Array.from(words), 0, words.length);
    return isWritten ? String.fromCharCode(...out.bytes.subarray(0, out.length)) : undefined;
  });
  if (text === undefined) return undefined;
  const value = kind === OperandKind.NumberFloat16 ? float16Value(words[0]) : Number(text);
  if (Object.is(value, -0)) return "-0";
  if (!Number.isFinite(value)) return text;
  if (kind === OperandKind.LiteralFloat) return shortFloat(value);
  return kind === OperandKind.NumberFloat16 || kind === OperandKind.NumberFloat64 ? String(value) : text;
}

/** A literal with its type as a suffix, or as a call where the suffix would read as more hexadecimal digits. */
export function typedNumber(type: Node, words: readonly number[]): string | undefined {
  const name = scalarName(type);
  const text = name && words.length === wordsPerLiteral(type) && numberText(literalKind(type), words);
  return !text ? undefined : text.includes("x") ? `${name}(${text})` : text + name;
}
