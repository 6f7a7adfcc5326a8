// The constant evaluator's part for GLSL.std.450. As in evaluate-float.ts, NaN stands for "leave it to the device".
import { powerOfTwo } from "../binary/powers.js";
import { GLSLstd450 as Glsl } from "../spec/generated/enums.js";
import { log2 } from "./elementary.js";
import { decodeFloat, eachLane, encodeFloat, floatAt, floatsOf, laneOf, regroup, roundFloat } from "./evaluate-bits.js";
import { ScalarKind, signed, wrap, type Bits, type ScalarType, type Value } from "./evaluate-bits.js";
import { exactProduct } from "./evaluate-float.js";
import { FLOAT_FUNCTIONS, fromUnit, isTie, scaledToUnit, unitOf } from "./float-functions.js";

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

/** Larger angles are not folded: devices disagree there, and a shader may depend on its own device's answer. */
const LARGEST_ANGLE = 1024;
const LARGEST_EXPONENT = 600;

/** Which of two unlike zeros is the smaller is the device's choice. */
const areUnlikeZeros = (x: number, y: number): boolean => x === y && !Object.is(x, y);

/** Whether devices agree on the result, as far as the specification's precision goes. */
function isSettled(inst: Glsl, width: number, [x, y, z]: readonly number[]): boolean {
  // A double's answer to these is well inside the error that the specification allows, but only for narrower floats.
  if (inst >= Glsl.Radians && inst <= Glsl.InverseSqrt && inst !== Glsl.Sqrt && width > 32) return false;
  switch (inst) {
    case Glsl.Round:
      return !isTie(x);
    case Glsl.Fract:
      return roundFloat(x - Math.floor(x), width) < 1;
    case Glsl.FSign:
      return !Object.is(x, -0);
    case Glsl.FMin:
    case Glsl.NMin:
    case Glsl.FMax:
    case Glsl.NMax:
      return !areUnlikeZeros(x, y);
    case Glsl.FClamp:
    case Glsl.NClamp:
      return y <= z && !areUnlikeZeros(x, y) && !areUnlikeZeros(Math.max(x, y), z);
    case Glsl.SmoothStep:
      return x < y && !Number.isNaN(roundFloat(z - x, width) / roundFloat(y - x, width));
    case Glsl.Fma:
      return !Number.isNaN(exactProduct(x, y, width));
    case Glsl.Sin:
    case Glsl.Cos:
    case Glsl.Tan:
      return Math.abs(x) <= LARGEST_ANGLE;
    case Glsl.Atan2:
      return x > 0 || y !== 0;
    case Glsl.Sinh:
    case Glsl.Cosh:
    case Glsl.Tanh:
    case Glsl.Exp:
    case Glsl.Exp2:
      return Math.abs(x) < LARGEST_EXPONENT;
    case Glsl.InverseSqrt:
      return x > 0;
    case Glsl.Log:
    case Glsl.Log2:
      return x > 0 && x < Infinity;
    case Glsl.Pow:
      return Object.is(x, 0) ? y > 0 : Math.abs(y * log2(x)) < LARGEST_EXPONENT;
    default:
      return inst < Glsl.Asinh || inst > Glsl.Atanh;
  }
}

function float(inst: Glsl, width: number, operands: readonly number[]): number {
  const compute = FLOAT_FUNCTIONS[inst] as ((...args: unknown[]) => number) | undefined;
  if (!compute || operands.some(Number.isNaN) || !isSettled(inst, width, operands)) return NaN;
  return compute(...operands, (value: number) => roundFloat(value, width));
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

function pack(inst: Glsl, vector: Value): Bits[] | undefined {
  const width = 32 / vector.lanes.length;
  const isSigned = inst === Glsl.PackSnorm4x8 || inst === Glsl.PackSnorm2x16;
  const lanes = eachLane(vector.lanes.length, (lane) => {
    const x = floatAt(vector, lane);
    if (inst === Glsl.PackHalf2x16) return encodeFloat(x, 16);
    const scaled = scaledToUnit(x, unitOf(width, isSigned), isSigned);
    return Number.isNaN(x) || isTie(scaled) ? undefined : wrap(Math.round(scaled), width);
  });
  return lanes && regroup({ type: { kind: ScalarKind.Int, width }, lanes }, 32, 1);
}

function unpack(inst: Glsl, packed: Value, count: number): number[] | undefined {
  const width = 32 / count;
  const isSigned = inst === Glsl.UnpackSnorm4x8 || inst === Glsl.UnpackSnorm2x16;
  return regroup(packed, width, count)?.map((bits) => {
    if (inst === Glsl.UnpackHalf2x16) return decodeFloat(bits, 16);
    return fromUnit(Number(isSigned ? signed(bits, width) : bits), unitOf(width, isSigned));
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
