// Numbers as text that assembles to the same bits.
import { OperandKind } from "../spec/generated/kinds.js";
import { FLOAT64, floatFormat, hasFields, spelledValue, type FloatFormat } from "./float-formats.js";
import { digitCount } from "./put.js";
import type { TextBuffer } from "./text-buffer.js";

const MINUS = 0x2d;
const POWERS_OF_TEN = [1, 10, 100, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12];

const bits = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8));

/** Whether the bits above a number's width, in its last word, are what the specification asks for. */
export function fitsWidth(kind: OperandKind, lastWord: number, width: number): boolean {
  const spare = -width & 31;
  if (kind === OperandKind.NumberSigned) return (lastWord << spare) >> spare === (lastWord | 0);
  return (lastWord << spare) >>> spare === lastWord;
}

/** Writes the number in the `count` words at `w`; returns false if it has no spelling. */
export function writeNumber(out: TextBuffer, kind: OperandKind, words: Uint32Array, w: number, count: number): boolean {
  const isSigned = kind === OperandKind.NumberSigned;
  if (isSigned || kind === OperandKind.NumberUnsigned) {
    if (count === 1) writeInt32(out, words[w], isSigned);
    else if (count === 2) writeInt64(out, words[w], words[w + 1], isSigned);
    return count <= 2;
  }
  const format = floatFormat(kind);
  if (!format || !fitsWidth(kind, words[w], format.width)) return false;
  if (hasFields(format)) writeFloat(out, format, words[w], words[w + count - 1]);
  else out.ascii(hexValue(spelledValue(words[w], format)));
  return true;
}

function writeInt32(out: TextBuffer, word: number, isSigned: boolean): void {
  const isNegative = isSigned && (word | 0) < 0;
  if (isNegative) out.byte(MINUS);
  out.decimal(isNegative ? -word >>> 0 : word);
}

function writeInt64(out: TextBuffer, low: number, high: number, isSigned: boolean): void {
  if (high === 0) return out.decimal(low);
  bits.setUint32(0, high);
  bits.setUint32(4, low);
  out.ascii(String(isSigned ? bits.getBigInt64(0) : bits.getBigUint64(0)));
}

/** Floats and doubles are decimal where they are zero or normal; all else is hexadecimal. */
function writeFloat(out: TextBuffer, format: FloatFormat, low: number, high: number): void {
  const { width, exponentBits } = format;
  const highMantissaBits = format.mantissaBits & 31;
  const topExponent = (1 << exponentBits) - 1;
  const exponent = (high >>> highMantissaBits) & topExponent;
  const highMantissa = high & ((1 << highMantissaBits) - 1);
  const mantissa = width === 64 ? highMantissa * 2 ** 32 + low : highMantissa;
  if (high >>> (highMantissaBits + exponentBits) !== 0) out.byte(MINUS);

  if (exponent === 0 && mantissa === 0) return out.ascii(width < 32 ? "0x0p+0" : "0");
  if (width < 32 || exponent === 0 || exponent === topExponent) return out.ascii(hexFloat(format, exponent, mantissa));
  bits.setUint32(0, high & 0x7fffffff);
  bits.setUint32(4, low);
  const value = width === 32 ? bits.getFloat32(0) : bits.getFloat64(0);
  if (value < 1e9 && Number.isInteger(value)) out.decimal(value | 0);
  else if (width === 32 && value >= 1e-4 && value < 1e9) writeFraction(out, value);
  else out.ascii(generalFloat(value, width === 32 ? 9 : 17));
}

/** Infinities and NaNs are written as if their exponent were an ordinary one. */
function hexFloat({ mantissaBits, bias }: FloatFormat, exponent: number, mantissa: number): string {
  const one = 2 ** mantissaBits;
  let significand = exponent === 0 ? 2 * mantissa : one + mantissa;
  let power = exponent - bias;
  for (; significand < one; significand *= 2) power--;
  const digits = (significand * 2 ** (-mantissaBits & 3)).toString(16);
  return `0x${withPoint(digits, 1)}p${power < 0 ? "" : "+"}${power}`;
}

function hexValue(value: number): string {
  if (value === 0) return "0x0p+0";
  bits.setFloat64(0, Math.abs(value));
  const mantissa = Number(BigInt.asUintN(FLOAT64.mantissaBits, bits.getBigUint64(0)));
  return (value < 0 ? "-" : "") + hexFloat(FLOAT64, bits.getUint16(0) >>> 4, mantissa);
}

/** Puts a point after `whole` digits, and drops the zeros that end the fraction. */
function withPoint(digits: string, whole: number): string {
  let end = digits.length;
  while (end > whole && digits.charCodeAt(end - 1) === 0x30) end--;
  return end === whole ? digits.slice(0, whole) : `${digits.slice(0, whole)}.${digits.slice(whole, end)}`;
}

/** A 32-bit float from 0.0001 up, to nine digits. Scaling one by at most 10^12 is exact, so no strings are needed. */
function writeFraction(out: TextBuffer, value: number): void {
  let places = 0;
  while (value * POWERS_OF_TEN[places] < 1e8) places++;
  const scaled = value * POWERS_OF_TEN[places];
  let digits = Math.round(scaled);
  if (digits - scaled === 0.5) digits &= ~1;
  for (; places > 0 && digits % 10 === 0; digits /= 10) places--;
  const whole = (digits / POWERS_OF_TEN[places]) | 0;
  out.decimal(whole);
  if (places === 0) return;
  const fraction = (digits - whole * POWERS_OF_TEN[places]) | 0;
  out.byte(0x2e);
  for (let count = digitCount(fraction); count < places; count++) out.byte(0x30);
  out.decimal(fraction);
}

/** What C's `%.*g` gives for a positive number. */
function generalFloat(value: number, precision: number): string {
  let text = value.toExponential(precision - 1);
  const power = Number(text.slice(precision + 2));
  // JavaScript rounds a tie up, and C to the even digit. Only a number whose lowest set bit lies here can be a tie.
  if ((value * 2 ** (precision - power)) % 2 === 1) {
    const exact = value.toExponential(100);
    if (/^[02468]50*e/.test(exact.slice(precision))) text = exact;
  }
  const digits = text[0] + text.slice(2, precision + 1);
  if (power >= -4 && power < precision)
    return withPoint("0".repeat(Math.max(0, -power)) + digits, Math.max(0, power) + 1);
  return `${withPoint(digits, 1)}e${power < 0 ? "-" : "+"}${String(Math.abs(power)).padStart(2, "0")}`;
}
