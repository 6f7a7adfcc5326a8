// Elementary functions from + - * / and square roots alone, since those of `Math` differ between engines.
// They are good to about 12 digits, which is ample for floats of 32 bits. Outside their domains they give NaN.

/** Exact, for a whole exponent that a double can hold. */
export function powerOfTwo(exponent: number): number {
  let result = 1;
  for (let left = Math.abs(exponent), factor = exponent < 0 ? 0.5 : 2; left > 0; left >>= 1, factor *= factor)
    if (left & 1) result *= factor;
  return result;
}

/** The sum of `first`, `first * ratio(1)`, `first * ratio(1) * ratio(2)` and so on, until it settles. */
function series(first: number, ratio: (index: number) => number): number {
  let sum = first;
  for (let index = 1, term = first; Math.abs(term) > Math.abs(sum) * 1e-17; index++) sum += term *= ratio(index);
  return sum;
}

/** `x + x * square / 3 + x * square^2 / 5 ...`: atanh for a square of `x * x`, and atan for its negation. */
const oddSeries = (x: number, square: number): number => series(x, (n) => (square * (2 * n - 1)) / (2 * n + 1));

/** sinh for a square of `x * x`, and sin for its negation. */
const sineSeries = (x: number, square: number): number => series(x, (n) => square / (2 * n * (2 * n + 1)));

export function exp2(x: number): number {
  if (!(Math.abs(x) < 1000)) return NaN;
  const whole = Math.round(x);
  return powerOfTwo(whole) * series(1, (n) => ((x - whole) * Math.LN2) / n);
}

export function log2(x: number): number {
  if (!(x > 0 && x < Infinity)) return NaN;
  let whole = 0;
  for (; x > Math.SQRT2; x /= 2) whole++;
  for (; x < Math.SQRT1_2; x *= 2) whole--;
  const ratio = (x - 1) / (x + 1);
  return whole + 2 * Math.LOG2E * oddSeries(ratio, ratio * ratio);
}

export const exp = (x: number): number => exp2(x * Math.LOG2E);

export const sinh = (x: number): number => (Math.abs(x) < 1 ? sineSeries(x, x * x) : (exp(x) - exp(-x)) / 2);

export const cosh = (x: number): number => (exp(x) + exp(-x)) / 2;

// A quarter turn as a sum. The first part has 33 bits, so that its small multiples are exact.
const QUARTER_HIGH = 1.5707963267341256;
const QUARTER_LOW = 6.077100506506192e-11;
/** Larger angles are not folded: devices disagree there, and a shader may depend on its own device's answer. */
const LARGEST_ANGLE = 1024;

/** The sine of `x` plus some quarter turns. */
export function sin(x: number, quarters = 0): number {
  if (!(Math.abs(x) <= LARGEST_ANGLE)) return NaN;
  const turns = Math.round(x / QUARTER_HIGH);
  const rest = turns === 0 ? x : x - turns * QUARTER_HIGH - turns * QUARTER_LOW;
  const sine = sineSeries(rest, -rest * rest);
  const size = (turns + quarters) & 1 ? Math.sqrt(1 - sine * sine) : sine;
  return (turns + quarters) & 2 ? -size : size;
}

export const cos = (x: number): number => sin(x, 1);

export function atan(x: number): number {
  if (Math.abs(x) > 1) return (Math.sign(x) * Math.PI) / 2 - atan(1 / x);
  const ofHalf = x / (1 + Math.sqrt(1 + x * x));
  return 2 * oddSeries(ofHalf, -ofHalf * ofHalf);
}

/** On the negative x axis the sign is the device's choice. */
export function atan2(y: number, x: number): number {
  if (x === 0) return y === 0 ? NaN : (Math.sign(y) * Math.PI) / 2;
  return x > 0 ? atan(y / x) : y === 0 ? NaN : atan(y / x) + Math.sign(y) * Math.PI;
}
