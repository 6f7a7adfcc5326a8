// Byte offsets, as a constant plus indices times strides.
import { NodeMap } from "../../ir/node-map.js";
import { appended, EMPTY, IrOp, resolve, type Node } from "../../ir/nodes.js";

/** The `count` of an index that is not negative, and of one that may be anything. */
export const UNBOUNDED = 0;
export const SIGNED = 0xffffffff;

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

export const modulo = (a: number, b: number): number => (a >= 0 ? a % b : ((a % b) + b) % b);

export function stepOf(terms: readonly Term[]): number {
  let step = 0;
  for (let i = 0; i < terms.length; i++) step = gcd(step, terms[i].stride);
  return step;
}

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
  let first = Math.max(lowestOf(offset), start);
  let last = Math.min(highestOf(offset), end - 1);
  const step = stepOf(terms);
  if (step > 1) {
    first += modulo(bytes - first, step);
    if (last !== Infinity) last -= modulo(last - bytes, step);
  }
  return first <= last && first !== Infinity ? { first, last } : null;
}

/** Where an untyped pointer points. */
export interface Address extends Offset {
  /** Its `PointerStart`. */
  readonly start: Node;
  /** The decorations met on the way, such as `NonUniform`. */
  readonly decorations: Node["decorations"];
}

/** Sums the offsets of untyped pointers, each once. */
export class Addresses {
  private readonly known = new NodeMap<Address>();

  of(pointer: Node): Address {
    const { known } = this;
    let node = resolve(pointer);
    let later: Node[] | undefined;
    for (; node.op === IrOp.PointerOffset && !known.has(node); node = resolve(node.arg(0)))
      later = later ? appended(later, node) : [node];
    let address = known.get(node) ?? { start: node, bytes: 0, terms: EMPTY, decorations: node.decorations };
    for (let step; (step = later?.pop());) address = known.set(step, advanced(address, step));
    return address;
  }
}

function advanced({ start, bytes, terms, decorations }: Address, step: Node): Address {
  const { argCount, literals } = step;
  if (argCount > 1) {
    const all = terms.slice();
    for (let i = 1; i < argCount; i++)
      all.push({ index: resolve(step.arg(i)), stride: literals[2 * i - 1], count: literals[2 * i] });
    terms = all;
  }
  if (step.decorations.length > 0) decorations = merged(decorations, step.decorations);
  return { start, bytes: bytes + (literals[0] | 0), terms, decorations };
}

const merged = (known: Node["decorations"], more: Node["decorations"]): Node["decorations"] =>
  known.concat(more.filter((it) => !known.some((other) => other.kind === it.kind)));
