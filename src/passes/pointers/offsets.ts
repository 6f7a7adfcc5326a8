// Byte offsets, as a constant plus indices times strides.
import { IrOp, resolve, type Node } from "../../ir/nodes.js";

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

export const modulo = (a: number, b: number): number => ((a % b) + b) % b;

export const stepOf = (terms: readonly Term[]): number => terms.reduce((step, { stride }) => gcd(step, stride), 0);

export const moved = ({ bytes, terms }: Offset, by: number): Offset => ({ bytes: bytes + by, terms });

/** The least and greatest value of an offset. */
export function boundsOf({ bytes, terms }: Offset): [number, number] {
  let high = bytes;
  for (const { stride, count } of terms) {
    if (count === SIGNED) return [-Infinity, Infinity];
    high += count === UNBOUNDED ? Infinity : (count - 1) * stride;
  }
  return [bytes, high];
}

/** The first and last value that an offset may have from `start` and below `end`; nothing if it has none there. */
export function valuesIn(offset: Offset, start: number, end: number): [number, number] | null {
  const [low, high] = boundsOf(offset);
  const step = stepOf(offset.terms) || 1;
  let first = Math.max(low, start);
  let last = Math.min(high, end - 1);
  first += modulo(offset.bytes - first, step);
  if (last !== Infinity) last -= modulo(last - offset.bytes, step);
  return first <= last && first !== Infinity ? [first, last] : null;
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
  private readonly known = new Map<Node, Address>();

  of(pointer: Node): Address {
    const steps: Node[] = [];
    let node = resolve(pointer);
    for (; node.op === IrOp.PointerOffset && !this.known.has(node); node = resolve(node.args[0])) steps.push(node);
    let address = this.known.get(node) ?? { start: node, bytes: 0, terms: [], decorations: node.decorations };
    for (const step of steps.reverse()) {
      const { args, literals, decorations } = step;
      const own = args.slice(1).map((it, i) => ({
        index: resolve(it),
        stride: literals[2 * i + 1],
        count: literals[2 * i + 2],
      }));
      const added = decorations.filter((it) => !address.decorations.some((other) => other.kind === it.kind));
      address = {
        start: address.start,
        bytes: address.bytes + (literals[0] | 0),
        terms: own.length === 0 ? address.terms : address.terms.concat(own),
        decorations: added.length === 0 ? address.decorations : address.decorations.concat(added),
      };
      this.known.set(step, address);
    }
    return address;
  }
}
