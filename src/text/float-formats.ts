// The bit layouts of the float types that literals can have.
import { exponentOf, powerOfTwo } from "../binary/powers.js";
import { OperandKind } from "../spec/generated/kinds.js";

/** How the bits of a format stand for a number. */
export enum Coding {
  /** As in IEEE 754: the top exponent holds the infinities and NaNs. */
  Ieee,
  /** The top exponent holds ordinary numbers, and NaN only where every mantissa bit is set. */
  NoInfinity,
  /** The top exponent holds only ordinary numbers. */
  Finite,
  /** An exponent alone, with no sign and no zero. Its top value is NaN. */
  PowerOfTwo,
  /** A two's complement integer that counts steps of 2 to the minus `mantissaBits`. */
  FixedPoint,
}

/** From the top: a sign bit, `exponentBits` of exponent plus `bias`, and `mantissaBits` of fraction. */
export interface FloatFormat {
  readonly width: number;
  readonly exponentBits: number;
  readonly mantissaBits: number;
  readonly bias: number;
  readonly coding: Coding;
}

export const FLOAT64: FloatFormat = { width: 64, exponentBits: 11, mantissaBits: 52, bias: 1023, coding: Coding.Ieee };
const FLOAT32: FloatFormat = { width: 32, exponentBits: 8, mantissaBits: 23, bias: 127, coding: Coding.Ieee };
const FLOAT16: FloatFormat = { width: 16, exponentBits: 5, mantissaBits: 10, bias: 15, coding: Coding.Ieee };
const BFLOAT16: FloatFormat = { width: 16, exponentBits: 8, mantissaBits: 7, bias: 127, coding: Coding.Ieee };
const E4M3: FloatFormat = { width: 8, exponentBits: 4, mantissaBits: 3, bias: 7, coding: Coding.NoInfinity };
const E5M2: FloatFormat = { width: 8, exponentBits: 5, mantissaBits: 2, bias: 15, coding: Coding.Ieee };
const E2M3: FloatFormat = { width: 6, exponentBits: 2, mantissaBits: 3, bias: 1, coding: Coding.Finite };
const E3M2: FloatFormat = { width: 6, exponentBits: 3, mantissaBits: 2, bias: 3, coding: Coding.Finite };
const E2M1: FloatFormat = { width: 4, exponentBits: 2, mantissaBits: 1, bias: 1, coding: Coding.Finite };
const E8M0: FloatFormat = { width: 8, exponentBits: 8, mantissaBits: 0, bias: 127, coding: Coding.PowerOfTwo };
const MXINT8: FloatFormat = { width: 8, exponentBits: 0, mantissaBits: 6, bias: 0, coding: Coding.FixedPoint };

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
    case OperandKind.NumberFloat6E2M3:
      return E2M3;
    case OperandKind.NumberFloat6E3M2:
      return E3M2;
    case OperandKind.NumberFloat4E2M1:
      return E2M1;
    case OperandKind.NumberFloat8E8M0:
      return E8M0;
    case OperandKind.NumberMXInt8:
      return MXINT8;
    default:
      return undefined;
  }
}

/** Whether the format is a sign, an exponent and a mantissa. The others are spelled by their exact values. */
export const hasFields = ({ coding }: FloatFormat): boolean => coding <= Coding.Finite;

/** The largest finite number of a format of at most 32 bits. */
export function largestFloat(format: FloatFormat): number {
  const { width, mantissaBits, coding } = format;
  const ones = 2 ** (coding === Coding.PowerOfTwo ? width : width - 1) - 1;
  const specials =
    coding === Coding.Ieee ? 2 ** mantissaBits : coding === Coding.Finite || coding === Coding.FixedPoint ? 0 : 1;
  return floatValue(ones - specials, format);
}

/** Whether `floatBits` can take the value. The microscaling formats have no bits that say a number was out of range. */
export function isRoundable(value: number, format: FloatFormat): boolean {
  const { coding, width, bias } = format;
  if (coding === Coding.Ieee || coding === Coding.NoInfinity) return true;
  if (Number.isNaN(value)) return coding === Coding.PowerOfTwo;
  const largest = largestFloat(format);
  if (coding === Coding.Finite) return Math.abs(value) <= largest;
  return (
    value <= largest && value >= (coding === Coding.PowerOfTwo ? 2 ** -bias : floatValue(2 ** (width - 1), format))
  );
}

/** For a number that fits an `int32`. */
export function roundToEven(steps: number): number {
  const nearest = Math.round(steps);
  return nearest - steps === 0.5 ? nearest & ~1 : nearest;
}

/** The bits nearest to a value that `isRoundable` to a format of at most 32 bits; a tie goes to the even one. */
export function floatBits(value: number, { width, exponentBits, mantissaBits, bias, coding }: FloatFormat): number {
  const unit = 1 << mantissaBits;
  if (coding === Coding.FixedPoint) return roundToEven(value * unit) & (2 ** width - 1);
  if (coding === Coding.PowerOfTwo) {
    if (Number.isNaN(value)) return 2 ** width - 1;
    const power = Math.floor(Math.log2(value));
    return roundToEven(power + bias + (value / 2 ** power - 1));
  }
  const hasInfinity = coding === Coding.Ieee;
  const overflow = hasInfinity ? ((1 << exponentBits) - 1) * unit : powerOfTwo(width - 1) - 1;
  if (Number.isNaN(value)) return hasInfinity ? overflow + unit / 2 : overflow;
  const sign = value < 0 || Object.is(value, -0) ? powerOfTwo(width - 1) : 0;
  const size = Math.min(Math.abs(value), powerOfTwo(bias + 3));
  // Subnormals have the same step as the lowest normal exponent.
  const exponent = Math.max(exponentOf(size), 1 - bias);
  return (
    sign + Math.min((exponent + bias - 1) * unit + roundToEven(size * powerOfTwo(mantissaBits - exponent)), overflow)
  );
}

/** The number that bits stand for in a format of at most 32 bits. */
export function floatValue(bits: number, { width, exponentBits, mantissaBits, bias, coding }: FloatFormat): number {
  const unit = 1 << mantissaBits;
  if (coding === Coding.FixedPoint) return ((bits << (32 - width)) >> (32 - width)) / unit;
  const top = (1 << exponentBits) - 1;
  const exponent = (bits >>> mantissaBits) & top;
  if (coding === Coding.PowerOfTwo) return exponent === top ? NaN : 2 ** (exponent - bias);
  const mantissa = bits & (unit - 1);
  const sign = (bits >>> (width - 1)) & 1 ? -1 : 1;
  if (exponent === top && (coding === Coding.Ieee || (coding === Coding.NoInfinity && mantissa === unit - 1)))
    return mantissa === 0 ? sign * Infinity : NaN;
  return sign * (exponent === 0 ? 2 * mantissa : unit + mantissa) * powerOfTwo(exponent - bias - mantissaBits);
}

/** The number that text gives for the bits of a format without fields. NaN is spelled as the next power of two past the range. */
export const spelledValue = (bits: number, format: FloatFormat): number =>
  format.coding === Coding.PowerOfTwo ? 2 ** (bits - format.bias) : floatValue(bits, format);

export const float16Bits = (value: number): number => floatBits(value, FLOAT16);

export const float16Value = (bits: number): number => floatValue(bits, FLOAT16);
