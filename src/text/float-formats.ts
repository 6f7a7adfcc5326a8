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

/** The bits of the half float nearest to `value`; a tie goes to the even one. */
export function float16Bits(value: number): number {
  if (Number.isNaN(value)) return 0x7e00;
  const sign = value < 0 || Object.is(value, -0) ? 0x8000 : 0;
  const size = Math.abs(value);
  if (size >= 65520) return sign | 0x7c00;
  // Subnormals have the same step as the lowest normal exponent.
  const exponent = Math.max(31 - Math.clz32(size * 2 ** 14), 0);
  const steps = size * 2 ** (24 - exponent);
  const nearest = Math.round(steps);
  return sign | ((exponent << 10) + (nearest - steps === 0.5 ? nearest & ~1 : nearest));
}

/** The number that the bits of a half float stand for. */
export function float16Value(bits: number): number {
  const exponent = (bits >>> 10) & 0x1f;
  const mantissa = bits & 0x3ff;
  const sign = bits & 0x8000 ? -1 : 1;
  if (exponent === 0x1f) return mantissa === 0 ? sign * Infinity : NaN;
  return sign * (exponent === 0 ? mantissa * 2 ** -24 : (0x400 + mantissa) * 2 ** (exponent - 25));
}
