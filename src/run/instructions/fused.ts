// `x * y + z` with a single rounding, which JavaScript does not have.
import { exponentOf, powerOfTwo } from "../../binary/powers.js";

/** `x` times a power of two. It goes in steps, since that power may lie outside the doubles while the result does not. */
export function scaled(x: number, exponent: number): number {
  const whole = Math.max(-2200, Math.min(exponent, 2200));
  const third = Math.trunc(whole / 3);
  return x * powerOfTwo(third) * powerOfTwo(third) * powerOfTwo(whole - 2 * third);
}

const LOWEST_BIT = -1074;

/** A finite double as a whole number, and the exponent of its last bit. */
function split(x: number): [bigint, number] {
  const exponent = Math.max(exponentOf(x) - 52, LOWEST_BIT);
  return [BigInt(scaled(x, -exponent)), exponent];
}

/** For a double, the result. For a narrower float, a double that rounds to the result, as what it loses is a sticky bit. */
export function fused(x: number, y: number, z: number, isDouble: boolean): number {
  if (!Number.isFinite(x) || !Number.isFinite(y) || x === 0 || y === 0) return x * y + z;
  if (!Number.isFinite(z)) return z;
  const [[a, i], [b, j], [c, k]] = [x, y, z].map(split);
  const low = Math.min(i + j, k);
  const sum = ((a * b) << BigInt(i + j - low)) + (c << BigInt(k - low));
  const size = sum < 0n ? -sum : sum;
  const dropped = BigInt(Math.max(size.toString(2).length - 53, LOWEST_BIT - low, 0));
  const kept = size >> dropped;
  const [twiceRest, unit] = [2n * (size - (kept << dropped)), 1n << dropped];
  const isEven = kept % 2n === 0n;
  const goesUp = isDouble ? twiceRest > unit || (twiceRest === unit && !isEven) : twiceRest > 0n && isEven;
  return (sum < 0n ? -1 : 1) * scaled(Number(kept) + Number(goesUp), low + Number(dropped));
}
