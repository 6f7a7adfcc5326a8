// The bit layouts of the float types that literals can have.
import { OperandKind } from "../spec/generated/kinds.js";

/** From the top: a sign bit, `exponentBits` of exponent plus `bias`, and `mantissaBits` of fraction. */
export interface FloatFormat {
  readonly width: number;
  readonly exponentBits: number;
  readonly mantissaBits: number;
  readonly bias: number;
  /** False for E4M3, whose top exponent holds ordinary numbers, and NaN only where every mantissa bit is set. */
  readonly hasInfinity: boolean;
}

const FLOAT64: FloatFormat = { width: 64, exponentBits: 11, mantissaBits: 52, bias: 1023, hasInfinity: true };
const FLOAT32: FloatFormat = { width: 32, exponentBits: 8, mantissaBits: 23, bias: 127, hasInfinity: true };
const FLOAT16: FloatFormat = { width: 16, exponentBits: 5, mantissaBits: 10, bias: 15, hasInfinity: true };
const BFLOAT16: FloatFormat = { width: 16, exponentBits: 8, mantissaBits: 7, bias: 127, hasInfinity: true };
const E4M3: FloatFormat = { width: 8, exponentBits: 4, mantissaBits: 3, bias: 7, hasInfinity: false };
const E5M2: FloatFormat = { width: 8, exponentBits: 5, mantissaBits: 2, bias: 15, hasInfinity: true };

/** The layout of a float kind; nothing for any other kind. */
export function floatFormat(kind: OperandKind): FloatFormat | undefined {
  switch (kind) {
    case OperandKind.LiteralFloat:
      return FLOAT32;
    case OperandKind.NumberFloat64:
      return FLOAT64;
    case OperandKind.NumberFloat16:
      return FLOAT16;
    case OperandKind.NumberBFloat16:
      return BFLOAT16;
    case OperandKind.NumberFloat8E4M3:
      return E4M3;
    case OperandKind.NumberFloat8E5M2:
      return E5M2;
    default:
      return undefined;
  }
}

/** The bits nearest to `value` in a format of at most 32 bits; a tie goes to the even one. */
export function floatBits(
  value: number,
  { width, exponentBits, mantissaBits, bias, hasInfinity }: FloatFormat,
): number {
  const unit = 2 ** mantissaBits;
  const overflow = hasInfinity ? (2 ** exponentBits - 1) * unit : 2 ** (width - 1) - 1;
  if (Number.isNaN(value)) return hasInfinity ? overflow + unit / 2 : overflow;
  const sign = value < 0 || Object.is(value, -0) ? 2 ** (width - 1) : 0;
  const size = Math.min(Math.abs(value), 2 ** (bias + 2));
  // Subnormals have the same step as the lowest normal exponent. Where log2 rounds to a power of two, so does `size`.
  const exponent = Math.max(Math.floor(Math.log2(size)), 1 - bias);
  const steps = (size * unit) / 2 ** exponent;
  const nearest = Math.round(steps);
  return sign + Math.min((exponent + bias - 1) * unit + (nearest - steps === 0.5 ? nearest & ~1 : nearest), overflow);
}

/** The number that bits stand for in a format of at most 32 bits. */
export function floatValue(
  bits: number,
  { width, exponentBits, mantissaBits, bias, hasInfinity }: FloatFormat,
): number {
  const unit = 2 ** mantissaBits;
  const top = 2 ** exponentBits - 1;
  const exponent = (bits >>> mantissaBits) & top;
  const mantissa = bits & (unit - 1);
  const sign = (bits >>> (width - 1)) & 1 ? -1 : 1;
  if (exponent === top && (hasInfinity || mantissa === unit - 1)) return mantissa === 0 ? sign * Infinity : NaN;
  return (sign * (exponent === 0 ? 2 * mantissa : unit + mantissa) * 2 ** (exponent - bias)) / unit;
}

export const float16Bits = (value: number): number => floatBits(value, FLOAT16);

export const float16Value = (bits: number): number => floatValue(bits, FLOAT16);
