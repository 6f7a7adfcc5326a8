// From the spelling of a number to its bits.
import { Coding, FLOAT64, floatBits, hasFields, isRoundable, largestFloat, spelledValue } from "../float-formats.js";
import type { FloatFormat } from "../float-formats.js";

/** A literal's bits, or why it has none. */
export type Parsed = bigint | "malformed" | "out-of-range";

const INTEGER = /^([-+]?)(?:(0[xX])([\da-fA-F]+)|(0[0-7]*)|([1-9]\d*))$/;
const DECIMAL = /^[-+]?(?=\.?\d)(\d*)(?:\.(\d*))?(?:[eE]([-+]?\d+))?$/;
const HEX_FLOAT = /^[-+]?0[xX]([\da-fA-F]*)(?:\.([\da-fA-F]*))?p([-+]?\d+)$/;

/** A match, in which groups that took no part are missing. */
type Groups = (string | undefined)[] | null;

const scratch = /* @__PURE__ */ (() => new DataView(new ArrayBuffer(8)))();

/**
 * A decimal, hex or octal integer in two's complement, with the sign extended to 64 bits.
 * Hex with no sign in front spells the bits themselves, so it may set the sign bit.
 */
export function parseInteger(text: string, width: number, isSigned: boolean): Parsed {
  const match: Groups = INTEGER.exec(text);
  if (!match) return "malformed";
  const [, sign, hex, hexDigits = "", octal, decimal = ""] = match;
  const size = BigInt(hex ? `0x${hexDigits}` : octal ? `0o${octal}` : decimal);
  const value = sign === "-" ? -size : size;
  const wrapped = isSigned ? BigInt.asIntN(width, value) : BigInt.asUintN(width, value);
  const fits = hex && !sign ? value >> BigInt(width) === 0n : wrapped === value && (isSigned || sign !== "-");
  return fits ? BigInt.asUintN(64, wrapped) : "out-of-range";
}

/** A double that is not negative, as `significand` times 2 to the `scale`. */
function split(value: number): [significand: bigint, scale: number] {
  scratch.setFloat64(0, value);
  const exponent = scratch.getUint16(0) >>> 4;
  const fraction = BigInt.asUintN(52, scratch.getBigUint64(0));
  return exponent === 0 ? [fraction, -1074] : [fraction | (1n << 52n), exponent - 1075];
}

const exponentOf = (significand: bigint, scale: number, { bias }: FloatFormat): number =>
  significand.toString(2).length - 1 + scale + bias;

/**
 * The bits of `significand` times 2 to the `scale`, rounded toward zero. The top exponent counts as an ordinary one,
 * which is how infinities and NaNs are spelled; anything larger is infinite.
 */
function truncate(significand: bigint, scale: number, format: FloatFormat): bigint {
  const { exponentBits, mantissaBits, bias } = format;
  const exponent = exponentOf(significand, scale, format);
  const top = 2 ** exponentBits - 1;
  if (significand === 0n || exponent < -mantissaBits) return 0n;
  if (exponent > top) return BigInt(top) << BigInt(mantissaBits);
  // The leading bit of a normal number carries into the exponent.
  const normal = Math.max(exponent, 1);
  return (BigInt(normal - 1) << BigInt(mantissaBits)) + (significand << BigInt(scale + bias + mantissaBits - normal));
}

/** The 32-bit float nearest to `digits` times 10 to the `power`, given the nearest double. */
function nearestSingle(double: number, digits: string, power: number): number {
  const single = Math.min(Math.fround(double), 2 ** 128);
  const other = 2 * double - single;
  if (single === double || double > 2 ** 128 || Math.fround(other) !== other) return Math.fround(double);
  // The double lies midway between two floats, and only the digits that it dropped can say which is nearer.
  const [significand, scale] = split(double);
  const written = (BigInt(digits) * 10n ** BigInt(Math.max(power, 0))) << BigInt(Math.max(-scale, 0));
  const midpoint = (significand * 10n ** BigInt(Math.max(-power, 0))) << BigInt(Math.max(scale, 0));
  if (written === midpoint) return Math.fround(double);
  return Math.fround(written > midpoint ? Math.max(single, other) : Math.min(single, other));
}

/** Types narrower than 32 bits take the nearest 32-bit float and round that toward zero, as `spirv-as` does. */
function decimalBits(text: string, format: FloatFormat): Parsed {
  const match: Groups = DECIMAL.exec(text);
  if (!match) return "malformed";
  const [, whole = "", fraction = "", power = "0"] = match;
  const double = Math.abs(Number(text));
  const value = format.width === 64 ? double : nearestSingle(double, whole + fraction, Number(power) - fraction.length);
  if (value === Infinity) return "out-of-range";
  if (format.width === 64) {
    scratch.setFloat64(0, value);
    return scratch.getBigUint64(0);
  }
  if (format.width === 32) {
    scratch.setFloat32(0, value);
    return BigInt(scratch.getUint32(0));
  }
  const isTooLarge = format.coding === Coding.Ieee ? value >= 2 * 2 ** format.bias : value > largestFloat(format);
  return isTooLarge ? "out-of-range" : truncate(...split(value), format);
}

function hexBits(text: string, format: FloatFormat): Parsed | undefined {
  const match: Groups = HEX_FLOAT.exec(text);
  if (!match) return undefined;
  const [, whole = "", fraction = "", power] = match;
  const significand = BigInt(`0x0${whole}${fraction}`);
  const scale = Number(power) - 4 * fraction.length;
  const isTooLarge = significand > 0n && exponentOf(significand, scale, format) >= 2 ** format.exponentBits;
  return isTooLarge && format.coding === Coding.Finite ? "out-of-range" : truncate(significand, scale, format);
}

/** A format without fields takes only the numbers that it holds exactly. */
function exactBits(text: string, format: FloatFormat): Parsed {
  const double = parseFloatBits(text, FLOAT64);
  if (typeof double !== "bigint") return double;
  scratch.setBigUint64(0, double);
  const value = scratch.getFloat64(0);
  const bits = isRoundable(value, format) ? floatBits(value, format) : 2 ** format.width - 1;
  return spelledValue(bits, format) === value ? BigInt(bits) : "out-of-range";
}

/** A decimal or hex float. */
export function parseFloatBits(text: string, format: FloatFormat): Parsed {
  if (!hasFields(format)) return exactBits(text, format);
  const bits = hexBits(text, format) ?? decimalBits(text, format);
  return typeof bits === "bigint" && text.startsWith("-") ? bits | (1n << BigInt(format.width - 1)) : bits;
}
