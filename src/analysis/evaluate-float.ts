// Instructions on floats. A double has over twice the digits of a narrower float, so for + - * / and square roots,
// computing in doubles and rounding again gives the correctly rounded result. NaN stands for "leave it to the device".
import { Op } from "../spec/generated/enums.js";
import { encodeFloat, roundFloat, signed, wrap, type Bits } from "./evaluate-bits.js";
import { remainder } from "./float-functions.js";

export const SMALLEST_NORMAL_HALF = 1 / 16384;

/** NaN if what devices compute is not the true remainder. */
function exactRemainder(op: Op, width: number, x: number, y: number): number {
  const round = (value: number): number => roundFloat(value, width);
  const stepwise = round(remainder(x, y, op === Op.FMod, round));
  const rest = x % y;
  const exact = op === Op.FMod && rest !== 0 && rest < 0 !== y < 0 ? rest + y : rest;
  return Object.is(stepwise, exact) ? exact : NaN;
}

function compute(op: Op, width: number, x: number, y: number): number | boolean {
  switch (op) {
    case Op.FConvert:
      return x;
    case Op.QuantizeToF16:
      return x !== 0 && Math.abs(x) < SMALLEST_NORMAL_HALF ? NaN : roundFloat(x, 16);
    case Op.FNegate:
      return -x;
    case Op.FAdd:
      return x + y;
    case Op.FSub:
      return x - y;
    case Op.FMul:
    case Op.VectorTimesScalar:
    case Op.MatrixTimesScalar:
      return x * y;
    case Op.FDiv:
      return y === 0 ? NaN : x / y;
    case Op.FRem:
    case Op.FMod:
      return exactRemainder(op, width, x, y);
    case Op.IsNan:
      return Number.isNaN(x);
    case Op.IsInf:
      return Math.abs(x) === Infinity;
    case Op.IsFinite:
      return Number.isFinite(x);
    case Op.Ordered:
      return x <= y || x > y;
    case Op.Unordered:
      return !(x <= y || x > y);
    case Op.FOrdEqual:
      return x === y;
    case Op.FUnordNotEqual:
      return x !== y;
    case Op.FOrdNotEqual:
    case Op.LessOrGreater:
      return x < y || x > y;
    case Op.FUnordEqual:
      return !(x < y || x > y);
    case Op.FOrdLessThan:
      return x < y;
    case Op.FUnordGreaterThanEqual:
      return !(x < y);
    case Op.FOrdGreaterThan:
      return x > y;
    case Op.FUnordLessThanEqual:
      return !(x > y);
    case Op.FOrdLessThanEqual:
      return x <= y;
    case Op.FUnordGreaterThan:
      return !(x <= y);
    case Op.FOrdGreaterThanEqual:
      return x >= y;
    case Op.FUnordLessThan:
      return !(x >= y);
    default:
      return NaN;
  }
}

function floatToInt(x: number, width: number, isSigned: boolean): Bits | undefined {
  const half = width > 32 ? 0x8000000000000000 : (1 << (width - 1)) >>> 0;
  const whole = Math.trunc(x);
  const fits = isSigned ? whole >= -half && whole < half : whole >= 0 && whole < 2 * half;
  return fits ? wrap(whole, width) : undefined;
}

/** One lane of an instruction on one or two floats of `width` bits. */
export function floatLane(op: Op, resultWidth: number, width: number, x: number, y: number): Bits | undefined {
  if (op === Op.ConvertFToS || op === Op.ConvertFToU) return floatToInt(x, resultWidth, op === Op.ConvertFToS);
  const result = compute(op, width, x, y);
  return typeof result === "boolean" ? Number(result) : encodeFloat(result, resultWidth);
}

/** A double to round to a narrower float. Rounding twice could land on a false tie, so what it loses is one sticky bit. */
export const stickyNumber = (whole: bigint): number =>
  Number(!Number.isSafeInteger(Number(whole)) && whole & 0x7ffn ? (whole & ~0x7ffn) | 0x800n : whole);

export function intToFloat(bits: Bits, width: number, isSigned: boolean, resultWidth: number): Bits | undefined {
  const whole = isSigned ? signed(bits, width) : bits;
  return encodeFloat(typeof whole === "bigint" && resultWidth < 64 ? stickyNumber(whole) : Number(whole), resultWidth);
}

/** `x * y`, or NaN unless it needs no rounding. */
export function exactProduct(x: number, y: number, width: number): number {
  const isShort = Math.fround(x) === x && Math.fround(y) === y;
  return isShort && roundFloat(x * y, width) === x * y ? x * y : NaN;
}

/** The sum of `count` terms, or NaN unless no step needs rounding: devices choose their own order, and may fuse. */
export function exactSum(count: number, width: number, term: (index: number) => number): number {
  let sum = term(0);
  for (let index = 1; index < count; index++) {
    const added = term(index);
    const next = roundFloat(sum + added, width);
    if (next - sum !== added || next - added !== sum) return NaN;
    sum = next;
  }
  return sum;
}
