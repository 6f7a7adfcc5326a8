// How the literals of a numeric type are stored.
import { opcodeOf, wordCountOf } from "../spec/first-word.js";
import { FPEncoding, Op } from "../spec/generated/enums.js";
import { OperandKind } from "../spec/generated/kinds.js";

/** The kind that literals have under the type declared at `words[at]`; `Unknown` unless that is an int or float type. */
export function numberKind(words: Uint32Array, at: number): OperandKind {
  const opcode = opcodeOf(words[at]);
  const count = wordCountOf(words[at]);
  if (count < 3 || words[at + 2] === 0) return OperandKind.Unknown;
  if (opcode === Op.TypeInt && count > 3) return words[at + 3] ? OperandKind.NumberSigned : OperandKind.NumberUnsigned;
  if (opcode !== Op.TypeFloat) return OperandKind.Unknown;

  const width = words[at + 2];
  if (count === 3) {
    if (width === 32) return OperandKind.LiteralFloat;
    return width === 16 ? OperandKind.NumberFloat16 : width === 64 ? OperandKind.NumberFloat64 : OperandKind.NumberBits;
  }
  const encoding: FPEncoding = words[at + 3];
  if (encoding === FPEncoding.BFloat16KHR && width === 16) return OperandKind.NumberBFloat16;
  if (encoding === FPEncoding.Float8E4M3EXT && width === 8) return OperandKind.NumberFloat8E4M3;
  if (encoding === FPEncoding.Float8E5M2EXT && width === 8) return OperandKind.NumberFloat8E5M2;
  if (encoding === FPEncoding.Float6E2M3EXT && width === 6) return OperandKind.NumberFloat6E2M3;
  if (encoding === FPEncoding.Float6E3M2EXT && width === 6) return OperandKind.NumberFloat6E3M2;
  if (encoding === FPEncoding.Float4E2M1EXT && width === 4) return OperandKind.NumberFloat4E2M1;
  if (encoding === FPEncoding.Float8UnsignedE8M0EXT && width === 8) return OperandKind.NumberFloat8E8M0;
  if (encoding === FPEncoding.MXInt8EXT && width === 8) return OperandKind.NumberMXInt8;
  return OperandKind.NumberBits;
}

/** The bit width of the int or float type declared at `words[at]`. */
export const numberWidth = (words: Uint32Array, at: number): number => words[at + 2];
