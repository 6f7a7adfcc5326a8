// Elementary functions from + - * / and square roots alone, since those of `Math` differ between engines.
// They are good to about 12 digits, which is ample for floats of 32 bits. Outside their domains they give NaN.
// Each reduces its argument to a short range, and there sums the start of its Taylor series.
import { exponentOf, powerOfTwo } from "../binary/powers.js";

/** `x + x * s / 3 + x * s^2 / 5 ...`: atanh for a square `s` of `x * x`, and atan for its negation. Up to 0.2. */
// prettier-ignore
const oddSeries = (x: number, s: number): number =>
  x * (1 + s * (1 / 3 + s * (1 / 5 + s * (1 / 7 + s * (1 / 9 + s * (1 / 11 + s * (1 / 13 + s * (1 / 15 + s * (1 / 17)))))))));

/** sinh for a square `s` of `x * x`, and sin for its negation. Up to 1. */
// prettier-ignore
const sineSeries = (x: number, s: number): number =>
  x * (1 + s * (1 / 6 + s * (1 / 120 + s * (1 / 5040 + s * (1 / 362880 + s * (1 / 39916800 + s * (1 / 6227020800)))))));

/** The same for cosh and cos. */
// prettier-ignore
const cosineSeries = (s: number): number =>
  1 + s * (1 / 2 + s * (1 / 24 + s * (1 / 720 + s * (1 / 40320 + s * (1 / 3628800 + s * (1 / 479001600))))));

export function exp2(x: number): number {
  if (!(Math.abs(x) < 1000)) return x < 0 ? 0 : x * Infinity;
  const whole = Math.floor(x + 0.5);
  const rest = (x - whole) * Math.LN2;
  return powerOfTwo(whole) * (cosineSeries(rest * rest) + sineSeries(rest, rest * rest));
}

export function log2(x: number): number {
  if (!(x > 0 && x < Infinity)) return x === 0 ? -Infinity : x > 0 ? x : NaN;
  const whole = exponentOf(x * Math.SQRT2);
  const near = x * powerOfTwo(-whole);
  const ratio = (near - 1) / (near + 1);
  return whole + 2 * Math.LOG2E * oddSeries(ratio, ratio * ratio);
}

export const exp = (x: number): number => exp2(x * Math.LOG2E);

export const log = (x: number): number => log2(x) * Math.LN2;

export const pow = (x: number, y: number): number => exp2(y * log2(x));

export const sinh = (x: number): number => (Math.abs(x) < 1 ? sineSeries(x, x * x) : (exp(x) - exp(-x)) / 2);

export const cosh = (x: number): number => (exp(x) + exp(-x)) / 2;

export function tanh(x: number): number {
  if (Math.abs(x) < 0.5) return sineSeries(x, x * x) / cosineSeries(x * x);
  return 1 - 2 / (exp(2 * x) + 1);
}

export const atanh = (x: number): number => (Math.abs(x) < 0.2 ? oddSeries(x, x * x) : log((1 + x) / (1 - x)) / 2);

export const asinh = (x: number): number =>
  Math.abs(x) < 1 ? atanh(x / Math.sqrt(1 + x * x)) : Math.sign(x) * log(Math.abs(x) + Math.sqrt(x * x + 1));

export const acosh = (x: number): number => (x < 1 ? NaN : log(x + Math.sqrt((x - 1) * (x + 1))));

// A quarter turn as a sum. The first part has 33 bits, so that its multiples up to a million are exact.
const QUARTER_HIGH = 1.5707963267341256;
const QUARTER_LOW = 6.077100506506192e-11;

/** Quarter turns in a radian, with 224 bits after the point: enough for the largest float of 32 bits. */
const TURNS_PER_RADIAN = 0xa2f9836e4e441529fc2757d1f534ddc0db6295993c439041fe5163abn;

/** The sine of `x` plus some quarter turns. */
function turnedSine(x: number, quarters: number): number {
  let turns = Math.floor(x * (2 / Math.PI) + 0.5);
  let rest = turns === 0 ? x : x - turns * QUARTER_HIGH - turns * QUARTER_LOW;
  if (Math.abs(x) > 1e6 && Math.abs(x) < 1e39) {
    // Such a double has at most 33 bits after its point, so the product has 257.
    const product = BigInt(x * powerOfTwo(33)) * TURNS_PER_RADIAN;
    const fraction = BigInt.asIntN(257, product);
    turns = Number(((product - fraction) >> 257n) & 3n);
    rest = Number(fraction) * powerOfTwo(-258) * Math.PI;
  }
  const quadrant = (turns + quarters) | 0;
  const size = quadrant & 1 ? cosineSeries(-rest * rest) : sineSeries(rest, -rest * rest);
  return quadrant & 2 ? -size : size;
}

export const sin = (x: number): number => turnedSine(x, 0);

export const cos = (x: number): number => turnedSine(x, 1);

export const tan = (x: number): number => sin(x) / cos(x);

/** The tangent of half the angle. */
const halved = (tangent: number): number => tangent / (1 + Math.sqrt(1 + tangent * tangent));

export function atan(x: number): number {
  const isSteep = Math.abs(x) > 1;
  const small = halved(halved(isSteep ? 1 / x : x));
  const angle = 4 * oddSeries(small, -small * small);
  return isSteep ? (Math.sign(x) * Math.PI) / 2 - angle : angle;
}

export function atan2(y: number, x: number): number {
  if (Math.abs(x) === Infinity && Math.abs(y) === Infinity) return atan2(Math.sign(y), Math.sign(x));
  if (x === 0) return (Math.sign(y) * Math.PI) / 2;
  return x > 0 ? atan(y / x) : atan(y / x) + (1 / y < 0 || y < 0 ? -Math.PI : Math.PI);
}

export const asin = (x: number): number => atan2(x, Math.sqrt((1 - x) * (1 + x)));

export const acos = (x: number): number => 2 * atan2(Math.sqrt(1 - x), Math.sqrt(1 + x));
