// What the functions of GLSL.std.450 compute in each lane, for the constant evaluator and for the runner. Each has a
// result for all operands, which its caller rounds. The evaluator declines those on which devices may differ.
import { GLSLstd450 as Glsl } from "../spec/generated/enums.js";
import { acos, acosh, asin, asinh, atan, atan2, atanh, cos, cosh, exp, exp2, log, log2, pow } from "./elementary.js";
import { sin, sinh, tan, tanh } from "./elementary.js";

/** Rounds to the width that is computed in. */
export type Round = (value: number) => number;

/** It takes the operands, and after them a `Round`. */
export type FloatFunction = (x: number, ...rest: never[]) => number;

export const isTie = (x: number): boolean => Math.abs(x % 1) === 0.5;

export const roundEven = (x: number): number => (isTie(x) ? 2 * Math.round(x / 2) : Math.round(x));

// Beside a NaN, these give the number.
export const min = (x: number, y: number): number => (y < x || x !== x ? y : x);
export const max = (x: number, y: number): number => (y > x || x !== x ? y : x);
export const clamp = (x: number, low: number, high: number): number => min(max(x, low), high);

const mix = (x: number, y: number, share: number, round: Round): number =>
  round(x * round(1 - share)) + round(y * share);

function smoothStep(low: number, high: number, x: number, round: Round): number {
  const t = clamp(round(round(x - low) / round(high - low)), 0, 1);
  return round(t * t) * round(3 - 2 * t);
}

/** `x - y * floor(x / y)`, or the same with `trunc`, as devices compute it. That can be a whole `y` from the true remainder. */
export const remainder = (x: number, y: number, isFloored: boolean, round: Round): number =>
  x - round(y * (isFloored ? Math.floor(round(x / y)) : Math.trunc(round(x / y))));

/** The packed int that stands for 1. */
export const unitOf = (width: number, isSigned: boolean): number => (1 << (isSigned ? width - 1 : width)) - 1;

/** A normalized float as a multiple of that, before it is rounded. */
export const scaledToUnit = (x: number, unit: number, isSigned: boolean): number =>
  Math.fround(clamp(x, isSigned ? -1 : 0, 1) * unit);

export const fromUnit = (whole: number, unit: number): number => Math.max(whole / unit, -1);

// prettier-ignore
export const FLOAT_FUNCTIONS: Partial<Record<Glsl, FloatFunction>> = {
  [Glsl.Round]: roundEven, [Glsl.RoundEven]: roundEven, [Glsl.Trunc]: Math.trunc, [Glsl.Floor]: Math.floor,
  [Glsl.Ceil]: Math.ceil, [Glsl.Fract]: (x) => x - Math.floor(x), [Glsl.FAbs]: Math.abs, [Glsl.FSign]: Math.sign,
  [Glsl.FMin]: min, [Glsl.NMin]: min, [Glsl.FMax]: max, [Glsl.NMax]: max, [Glsl.FClamp]: clamp, [Glsl.NClamp]: clamp,
  [Glsl.Step]: (edge, x: number) => (x < edge ? 0 : 1), [Glsl.FMix]: mix, [Glsl.SmoothStep]: smoothStep,
  [Glsl.Fma]: (x, y: number, z: number) => x * y + z, [Glsl.Sqrt]: Math.sqrt, [Glsl.InverseSqrt]: (x) => 1 / Math.sqrt(x),
  [Glsl.Radians]: (x) => x * (Math.PI / 180), [Glsl.Degrees]: (x) => x * (180 / Math.PI),
  [Glsl.Sin]: sin, [Glsl.Cos]: cos, [Glsl.Tan]: tan, [Glsl.Asin]: asin, [Glsl.Acos]: acos, [Glsl.Atan]: atan,
  [Glsl.Sinh]: sinh, [Glsl.Cosh]: cosh, [Glsl.Tanh]: tanh, [Glsl.Asinh]: asinh, [Glsl.Acosh]: acosh, [Glsl.Atanh]: atanh,
  [Glsl.Atan2]: atan2, [Glsl.Pow]: pow, [Glsl.Exp]: exp, [Glsl.Exp2]: exp2, [Glsl.Log]: log, [Glsl.Log2]: log2,
};
