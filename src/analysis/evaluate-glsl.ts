// The constant evaluator's part for GLSL.std.450. As in evaluate-float.ts, NaN stands for "leave it to the device".
import { GLSLstd450 as Glsl } from "../spec/generated/enums.js";
import { atan, atan2, cos, cosh, exp, exp2, log2, powerOfTwo, sin, sinh } from "./elementary.js";
import { decodeFloat, eachLane, encodeFloat, floatAt, floatsOf, laneOf, regroup, roundFloat } from "./evaluate-bits.js";
import { ScalarKind, signed, wrap, type Bits, type ScalarType, type Value } from "./evaluate-bits.js";
import { exactProduct } from "./evaluate-float.js";

function integer(inst: Glsl, width: number, operands: readonly Bits[]): Bits | undefined {
  const isSigned = inst !== Glsl.UMin && inst !== Glsl.UMax && inst !== Glsl.UClamp && inst !== Glsl.FindUMsb;
  const [x, y, z] = isSigned ? operands.map((bits) => signed(bits, width)) : operands;
  switch (inst) {
    case Glsl.SAbs:
      return x < 0 ? -x : x;
    case Glsl.SSign:
      return Math.sign(Number(x));
    case Glsl.UMin:
    case Glsl.SMin:
      return y < x ? y : x;
    case Glsl.UMax:
    case Glsl.SMax:
      return y > x ? y : x;
    case Glsl.UClamp:
    case Glsl.SClamp:
      return y > z ? undefined : x < y ? y : x > z ? z : x;
    case Glsl.FindILsb:
      return typeof x === "number" ? 31 - Math.clz32(x & -x) : undefined;
    case Glsl.FindUMsb:
    case Glsl.FindSMsb:
      return typeof x === "number" ? 31 - Math.clz32(x < 0 ? ~x : x) : undefined;
    default:
      return undefined;
  }
}

const isTie = (x: number): boolean => Math.abs(x % 1) === 0.5;

/** The direction of a tie is the device's choice. */
const nearest = (x: number): number => (isTie(x) ? NaN : Math.round(x));

// Which of two unlike zeros is the smaller is the device's choice too.
const min = (x: number, y: number): number => (x === y && !Object.is(x, y) ? NaN : Math.min(x, y));
const max = (x: number, y: number): number => -min(-x, -y);
const clamp = (x: number, low: number, high: number): number => (low > high ? NaN : min(max(x, low), high));

function float(inst: Glsl, width: number, [x, y, z]: readonly number[]): number {
  const round = (value: number): number => roundFloat(value, width);
  switch (inst) {
    case Glsl.Round:
      return nearest(x);
    case Glsl.RoundEven:
      return isTie(x) ? 2 * Math.round(x / 2) : Math.round(x);
    case Glsl.Trunc:
      return Math.trunc(x);
    case Glsl.Floor:
      return Math.floor(x);
    case Glsl.Ceil:
      return Math.ceil(x);
    case Glsl.Fract:
      return round(x - Math.floor(x)) < 1 ? x - Math.floor(x) : NaN;
    case Glsl.FAbs:
      return Math.abs(x);
    case Glsl.FSign:
      return Object.is(x, -0) ? NaN : Math.sign(x);
    case Glsl.FMin:
    case Glsl.NMin:
      return min(x, y);
    case Glsl.FMax:
    case Glsl.NMax:
      return max(x, y);
    case Glsl.FClamp:
    case Glsl.NClamp:
      return clamp(x, y, z);
    case Glsl.Step:
      return y < x ? 0 : y >= x ? 1 : NaN;
    case Glsl.FMix:
      return round(x * round(1 - z)) + round(y * z);
    case Glsl.SmoothStep: {
      const t = x < y ? Math.min(Math.max(round(round(z - x) / round(y - x)), 0), 1) : NaN;
      return round(t * t) * round(3 - 2 * t);
    }
    case Glsl.Fma:
      return exactProduct(x, y, width) + z;
    case Glsl.Sqrt:
      return Math.sqrt(x);
    default:
      return width > 32 ? NaN : approximate(inst, x, y);
  }
}

/** Functions for which the specification allows an error, and a double's answer is well inside it. */
function approximate(inst: Glsl, x: number, y: number): number {
  switch (inst) {
    case Glsl.Radians:
      return x * (Math.PI / 180);
    case Glsl.Degrees:
      return x * (180 / Math.PI);
    case Glsl.InverseSqrt:
      return x > 0 ? 1 / Math.sqrt(x) : NaN;
    case Glsl.Sin:
      return sin(x);
    case Glsl.Cos:
      return cos(x);
    case Glsl.Tan:
      return sin(x) / cos(x);
    case Glsl.Asin:
      return atan2(x, Math.sqrt((1 - x) * (1 + x)));
    case Glsl.Acos:
      return 2 * atan2(Math.sqrt(1 - x), Math.sqrt(1 + x));
    case Glsl.Atan:
      return atan(x);
    case Glsl.Atan2:
      return atan2(x, y);
    case Glsl.Sinh:
      return sinh(x);
    case Glsl.Cosh:
      return cosh(x);
    case Glsl.Tanh:
      return sinh(x) / cosh(x);
    case Glsl.Exp:
      return exp(x);
    case Glsl.Exp2:
      return exp2(x);
    case Glsl.Log:
      return log2(x) * Math.LN2;
    case Glsl.Log2:
      return log2(x);
    case Glsl.Pow:
      return Object.is(x, 0) && y > 0 ? 0 : exp2(y * log2(x));
    default:
      return NaN;
  }
}

/** NaN where the squares would overflow or vanish on a device. */
function lengthOf(vector: readonly number[], width: number): number {
  const squares = vector.reduce((sum, x) => sum + x * x, 0);
  const isHeld = squares === 0 || Math.abs(roundFloat(squares, width) / squares - 1) < 1e-3;
  return width <= 32 && isHeld ? Math.sqrt(squares) : NaN;
}

function geometric(inst: Glsl, width: number, [x, y]: readonly number[][]): number[] {
  if (inst === Glsl.Cross) {
    const term = (i: number, j: number): number => exactProduct(x[i % 3], y[j % 3], width);
    return x.map((_, i) => term(i + 1, i + 2) - term(i + 2, i + 1));
  }
  const length = lengthOf(inst === Glsl.Distance ? x.map((value, i) => value - y[i]) : x, width);
  return inst === Glsl.Normalize ? x.map((value) => value / length) : [length];
}

/** The packed int that stands for 1. */
const unitOf = (width: number, isSigned: boolean): number => (1 << (isSigned ? width - 1 : width)) - 1;

function pack(inst: Glsl, vector: Value): Bits[] | undefined {
  const width = 32 / vector.lanes.length;
  const isSigned = inst === Glsl.PackSnorm4x8 || inst === Glsl.PackSnorm2x16;
  const lanes = eachLane(vector.lanes.length, (lane) => {
    const x = floatAt(vector, lane);
    if (inst === Glsl.PackHalf2x16) return encodeFloat(x, 16);
    const whole = nearest(Math.fround(Math.min(Math.max(x, isSigned ? -1 : 0), 1) * unitOf(width, isSigned)));
    return Number.isNaN(whole) ? undefined : wrap(whole, width);
  });
  return lanes && regroup({ type: { kind: ScalarKind.Int, width }, lanes }, 32, 1);
}

function unpack(inst: Glsl, packed: Value, count: number): number[] | undefined {
  const width = 32 / count;
  const isSigned = inst === Glsl.UnpackSnorm4x8 || inst === Glsl.UnpackSnorm2x16;
  return regroup(packed, width, count)?.map((bits) => {
    if (inst === Glsl.UnpackHalf2x16) return decodeFloat(bits, 16);
    return Math.max(Number(isSigned ? signed(bits, width) : bits) / unitOf(width, isSigned), -1);
  });
}

/** As `evaluate`, for an instruction of GLSL.std.450. */
export function evaluateGlsl(
  inst: Glsl,
  { width, kind }: ScalarType,
  count: number,
  operands: readonly Value[],
): Bits[] | undefined {
  const [first, second] = operands;
  const encode = (floats: readonly number[] | undefined): Bits[] | undefined =>
    floats && eachLane(count, (lane) => encodeFloat(floats[lane], width));
  if (inst === Glsl.PackDouble2x32 || inst === Glsl.UnpackDouble2x32) return regroup(first, width, count);
  if (inst >= Glsl.PackSnorm4x8 && inst <= Glsl.PackHalf2x16) return pack(inst, first);
  if (inst >= Glsl.UnpackSnorm2x16 && inst <= Glsl.UnpackUnorm4x8) return encode(unpack(inst, first, count));
  if (inst >= Glsl.Length && inst <= Glsl.Normalize) return encode(geometric(inst, width, operands.map(floatsOf)));
  return eachLane(count, (lane) => {
    if (kind === ScalarKind.Int) {
      const bits = operands.map((operand) => laneOf(operand, lane));
      const result = integer(inst, first.type.width, bits);
      return result === undefined ? undefined : wrap(result, width);
    }
    if (inst === Glsl.Ldexp) {
      const exponent = Number(signed(laneOf(second, lane), second.type.width));
      const scaled = Math.abs(exponent) < 127 ? floatAt(first, lane) * powerOfTwo(exponent) : NaN;
      return Number.isFinite(roundFloat(scaled, width)) ? encodeFloat(scaled, width) : undefined;
    }
    const floats = operands.map((operand) => floatAt(operand, lane));
    return encodeFloat(float(inst, width, floats), width);
  });
}
