// The IR's operations on untyped pointers, which exist only between `lowerPointers` and `liftPointers`. This is the one
// place that knows how their args and literals are laid out.
import { NodeMap } from "../../ir/node-map.js";
import { appended, EMPTY, IrOp, resolve, type Node } from "../../ir/nodes.js";
import { OperandReader } from "../../ir/operand-reader.js";
import { pointeeOf } from "../../ir/types.js";
import { typeOf } from "../../ir/values.js";
import { MemoryAccess, Op } from "../../spec/generated/enums.js";
import type { Offset } from "./byte-offsets.js";

/** How a typed pointer was made, which decides how much may be assumed of where it points. */
export enum Provenance {
  /** By chains, arithmetic and choices alone, so it is at a part of its own type. */
  Typed,
  /** With a cast on the way, so it may be at any byte. */
  Cast,
  /** By nothing but `OpInBoundsAccessChain`. */
  InBounds,
}

/** What a `PointerLoad`, `PointerStore` or `PointerAs` remembers of the typed pointer that it replaced. */
export interface PointerFacts {
  /** How matrices lie there, as `packMatrices` gives it. */
  readonly matrices: number;
  readonly provenance: Provenance;
}

/** The memory operands of a load or store: the mask with its literals, and the scopes that it asks for. */
export interface MemoryOperands {
  readonly literals: readonly number[];
  readonly scopes: readonly Node[];
}

export const NO_OPERANDS: MemoryOperands = { literals: EMPTY, scopes: EMPTY };

/** The alignment of an access says nothing of the pieces that it is split into. Its literal comes first after the mask. */
export function withoutAlignment(memory: MemoryOperands): MemoryOperands {
  const [mask = 0, , ...others] = memory.literals;
  return mask & MemoryAccess.Aligned
    ? { literals: [mask & ~MemoryAccess.Aligned, ...others], scopes: memory.scopes }
    : memory;
}

export interface PointerAccess extends PointerFacts {
  readonly pointer: Node;
  /** What a store writes. */
  readonly value: Node | null;
  /** The type that is read, written or pointed to. */
  readonly type: Node;
  readonly memory: MemoryOperands;
}

/** Reads a `PointerLoad`, `PointerStore` or `PointerAs`. */
export function asPointerAccess(node: Node): PointerAccess {
  const r = new OperandReader(node);
  const pointer = r.id();
  const value = node.op === IrOp.PointerStore ? r.id() : null;
  const matrices = r.literal();
  const provenance = r.literal();
  const memory = r.hasLiteral ? { literals: r.literals(), scopes: r.ids() } : NO_OPERANDS;
  return { pointer, value, type: accessedType(node), matrices, provenance, memory };
}

/** The type that an access reads, writes or points to, or the type of a `PointerLength`. */
export const accessedType = (node: Node): Node =>
  node.op === IrOp.PointerAs ? pointeeOf(typeOf(node))! : typeOf(node.op === IrOp.PointerStore ? node.arg(1) : node);

/** By provenance, the literals that nearly all accesses share. */
const PLAIN_LITERALS: readonly (readonly number[])[] = [
  [0, Provenance.Typed],
  [0, Provenance.Cast],
  [0, Provenance.InBounds],
];

/** The literals of such an access, given those of its memory operands. */
export function accessLiterals(facts: PointerFacts, memory: readonly number[] = EMPTY): readonly number[] {
  const { matrices, provenance } = facts;
  return matrices === 0 && memory.length === 0 ? PLAIN_LITERALS[provenance] : [matrices, provenance, ...memory];
}

/** Makes a `PointerLoad` or `PointerStore` the plain access through a typed pointer. */
export function retype(access: Node, pointer: Node): void {
  access.op = access.op === IrOp.PointerLoad ? Op.Load : Op.Store;
  access.setArg(0, pointer);
  access.literals = access.literals.length > 2 ? access.literals.slice(2) : EMPTY;
}

/** The pointer that an operation other than `PointerStart` works on. Loads, stores and chains have theirs there too. */
export const pointerOf = (node: Node): Node => resolve(node.arg(0));

/** The variable of a `PointerStart`. Any other args choose one of its descriptors. */
export const variableOf = (start: Node): Node => resolve(start.arg(0));

/** The size of the elements that a `PointerLength` counts. */
export const elementSizeOf = ({ literals: [size] }: Node): number => size;

/** The args of a `PointerOffset`. */
export function offsetArgs(base: Node, { terms }: Offset): Node[] {
  let args = [base];
  for (let i = 0; i < terms.length; i++) args = appended(args, terms[i].index);
  return args;
}

/** Its literals. */
export function offsetLiterals({ bytes, terms }: Offset): number[] {
  const literals = [bytes >>> 0];
  for (let i = 0; i < terms.length; i++) literals.push(terms[i].stride, terms[i].count);
  return literals;
}

/** Where an untyped pointer points. */
export interface Address extends Offset {
  /** Its `PointerStart`. */
  readonly start: Node;
  /** The decorations met on the way, such as `NonUniform`. */
  readonly decorations: Node["decorations"];
}

/** Finds addresses by adding up rows of `PointerOffset`s, and adds each of those only once. */
export class Addresses {
  private readonly known = new NodeMap<Address>();

  of(pointer: Node): Address {
    const { known } = this;
    let node = resolve(pointer);
    // A row can be too long to recurse.
    let later: Node[] | undefined;
    for (; node.op === IrOp.PointerOffset && !known.has(node); node = pointerOf(node))
      later = later ? appended(later, node) : [node];
    let address = known.get(node) ?? { start: node, bytes: 0, terms: EMPTY, decorations: node.decorations };
    for (let step; (step = later?.pop());) address = known.set(step, advanced(address, step));
    return address;
  }
}

/** An address plus the `PointerOffset` that starts from it. */
function advanced({ start, bytes, terms, decorations }: Address, step: Node): Address {
  // The inverse of `offsetArgs` and `offsetLiterals`. Every access comes here, so it reads by position.
  const { argCount, literals } = step;
  bytes += literals[0] | 0;
  if (argCount > 1) {
    const all = terms.slice();
    for (let i = 1; i < argCount; i++)
      all.push({ index: resolve(step.arg(i)), stride: literals[2 * i - 1], count: literals[2 * i] });
    terms = all;
  }
  if (step.decorations.length > 0) decorations = merged(decorations, step.decorations);
  return { start, bytes, terms, decorations };
}

const merged = (known: Node["decorations"], more: Node["decorations"]): Node["decorations"] =>
  known.concat(more.filter((it) => !known.some((other) => other.kind === it.kind)));
