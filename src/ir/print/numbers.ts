// Scalar types and their literals: `u32`, `1.5f32`.
import { Op } from "../../spec/generated/enums.js";
import { OperandKind } from "../../spec/generated/kinds.js";
import { float16Value } from "../../text/float-formats.js";
import { writeNumber } from "../../text/print-number.js";
import { TextBuffer } from "../../text/text-buffer.js";
import { literalKind } from "../constants.js";
import type { Node } from "../nodes.js";

let scratch: TextBuffer | undefined;

export function scalarName(type: Node): string | undefined {
  if (type.op === Op.TypeBool) return "bool";
  switch (literalKind(type)) {
    case OperandKind.NumberUnsigned:
      return `u${type.literals[0]}`;
    case OperandKind.NumberSigned:
      return `i${type.literals[0]}`;
    case OperandKind.NumberBFloat16:
      return "bf16";
    case OperandKind.NumberFloat8E4M3:
      return "f8e4m3";
    case OperandKind.NumberFloat8E5M2:
      return "f8e5m2";
    case OperandKind.NumberFloat6E2M3:
      return "f6e2m3";
    case OperandKind.NumberFloat6E3M2:
      return "f6e3m2";
    case OperandKind.NumberFloat4E2M1:
      return "f4e2m1";
    case OperandKind.NumberFloat8E8M0:
      return "f8e8m0";
    case OperandKind.NumberMXInt8:
      return "mxint8";
    case OperandKind.Unknown:
    case OperandKind.NumberBits:
      return undefined;
    default:
      return `f${type.literals[0]}`;
  }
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
  const out = (scratch ??= new TextBuffer());
  out.reset();
  if (words.length === 0 || !writeNumber(out, kind, Uint32Array.from(words), 0, words.length)) return undefined;
  const text = String.fromCharCode(...out.bytes.subarray(0, out.length));
  const value = kind === OperandKind.NumberFloat16 ? float16Value(words[0]) : Number(text);
  if (Object.is(value, -0)) return "-0";
  if (!Number.isFinite(value)) return text;
  if (kind === OperandKind.LiteralFloat) return shortFloat(value);
  return kind === OperandKind.NumberFloat16 || kind === OperandKind.NumberFloat64 ? String(value) : text;
}

/** How many words a literal of this type has. */
export const wordsPerLiteral = (type: Node): number => (type.literals[0] > 32 ? 2 : 1);

/** A literal with its type as a suffix, or as a call where the suffix would read as more hexadecimal digits. */
export function typedNumber(type: Node, words: readonly number[]): string | undefined {
  const name = scalarName(type);
  const text = name && words.length === wordsPerLiteral(type) && numberText(literalKind(type), words);
  return !text ? undefined : text.includes("x") ? `${name}(${text})` : text + name;
}
