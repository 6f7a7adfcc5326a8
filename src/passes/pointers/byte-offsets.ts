// Byte offsets, as a constant plus indices times strides, and which values such an offset can have.
import { EMPTY, type Node } from "../../ir/nodes.js";

/** The `count` of an index that is only known not to be negative, as one into a runtime array. */
export const UNBOUNDED = 0;
/** The `count` of an index that may be anything, as the element of an `OpPtrAccessChain`. */
export const SIGNED = 0xffffffff;

/** A part of an offset that is known only when the program runs: `index * stride`. */
export interface Term {
  readonly index: Node;
  readonly stride: number;
  /** The index is below this, and not negative. */
  readonly count: number;
}

export interface Offset {
  readonly bytes: number;
  readonly terms: readonly Term[];
}

export const gcd = (a: number, b: number): number => (b === 0 ? Math.abs(a) : gcd(b, a % b));

/** Unlike `%`, it is never negative. */
export const modulo = (a: number, b: number): number => (a >= 0 ? a % b : ((a % b) + b) % b);

/** The largest number that divides every stride; 0 if there are none. */
export function stepOf(terms: readonly Term[]): number {
  let step = 0;
  for (let i = 0; i < terms.length; i++) step = gcd(step, terms[i].stride);
  return step;
}

/** An offset that is a constant. */
export const bytesAt = (bytes: number): Offset => ({ bytes, terms: EMPTY });

export const moved = ({ bytes, terms }: Offset, by: number): Offset => ({ bytes: bytes + by, terms });

export function lowestOf({ bytes, terms }: Offset): number {
  for (let i = 0; i < terms.length; i++) if (terms[i].count === SIGNED) return -Infinity;
  return bytes;
}

export function highestOf({ bytes, terms }: Offset): number {
  for (let i = 0; i < terms.length; i++) {
    const { stride, count } = terms[i];
    if (count === SIGNED || count === UNBOUNDED) return Infinity;
    bytes += (count - 1) * stride;
  }
  return bytes;
}

/** The first and last value that an offset may have from `start` and below `end`; nothing if it has none there. */
export function valuesIn(offset: Offset, start: number, end: number): { first: number; last: number } | null {
  const { bytes, terms } = offset;
  if (terms.length === 0) return bytes >= start && bytes < end ? { first: bytes, last: bytes } : null;
  let first = Math.max(lowestOf(offset), start);
  let last = Math.min(highestOf(offset), end - 1);
  const step = stepOf(terms);
  if (step > 1) {
    first += modulo(bytes - first, step);
    if (last !== Infinity) last -= modulo(last - bytes, step);
  }
  return first <= last && first !== Infinity ? { first, last } : null;
}
