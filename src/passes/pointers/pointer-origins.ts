// Which variable each typed pointer of a function points into, and at which offsets. A pointer that is chosen, by a
// param, a select or a local that holds it, has an origin only if all its choices are in one object.
import { sameNodes } from "../../ir/attributes.js";
import { constantValue } from "../../ir/constants.js";
import { isDebugNode } from "../../ir/facts/debug-info.js";
import { paramsFedBy, passedAt } from "../../ir/facts/jumps.js";
import { arrayStrideOf } from "../../ir/facts/layout.js";
import { hasInitializer, isAccessChain, isPointerChain } from "../../ir/facts/memory.js";
import { asSelect, asStore } from "../../ir/generated/operands.js";
import { NodeMap } from "../../ir/node-map.js";
import { appended, bodyOf, EMPTY, type Node } from "../../ir/nodes.js";
import { isBlock, pointeeOf, widthOf } from "../../ir/types.js";
import { typeOf } from "../../ir/values.js";
import { eachNode, resolveArgs } from "../../ir/walk.js";
import { isConstant } from "../../spec/classes.js";
import { Op } from "../../spec/generated/enums.js";
import { gcd, modulo, SIGNED, stepOf, UNBOUNDED, type Offset, type Term } from "./byte-offsets.js";
import { isLogicalPointer } from "./logical-addressing.js";
import { partOf, type MemoryType, type MemoryTypes } from "./memory-types.js";
import { pointerOf, Provenance } from "./untyped-pointers.js";

export interface Origin {
  /** The variable, and the indices of its descriptor. */
  readonly object: readonly Node[];
  /** The pointer's own type. */
  readonly type: Node;
  /** What it points at. */
  readonly layout: MemoryType;
  /** Its offset is `rest` plus some multiple of `step`. */
  readonly step: number;
  readonly rest: number;
  readonly provenance: Provenance;
  /** Whether nothing but access chains made it. */
  readonly isPlain: boolean;
  /** For a chain, copy or cast: what it adds to its base. */
  readonly added?: Offset;
}

const isCast = ({ provenance }: Origin): boolean => provenance === Provenance.Cast;

const MAX_BYTES = 2 ** 31;

/** How the table keeps an origin of `undefined`, which to the table would mean no entry. */
const PENDING = 0;
const orPending = (origin: Origin | null | undefined): Origin | null | typeof PENDING =>
  origin === undefined ? PENDING : origin;

/** An origin of `null` means that the pointer stays typed. `undefined` means that nothing flows into it, or nothing yet. */
export class Origins {
  /** The params, selects and loads that choose a pointer, and the locals that hold one, each with its choices. */
  readonly choices = new Map<Node, Node[]>();
  private readonly known = new NodeMap<Origin | null | typeof PENDING>();

  constructor(private readonly layouts: MemoryTypes) {}

  /** Works out the pointers of a function. `choices` then has only its own. */
  trace(fn: Node): void {
    const { choices, known } = this;
    if (choices.size > 0) choices.clear();
    const pointers = this.collect(fn);
    // Only choices can use what comes after them.
    if (choices.size > 0) this.settle(pointers);
    else for (const node of pointers) known.set(node, orPending(this.derive(node)));
  }

  of(pointer: Node): Origin | null | undefined {
    const origin = this.known.get(pointer);
    if (origin !== undefined) return origin === PENDING ? undefined : origin;
    if (pointer.op !== Op.Variable) return pointer.op === Op.Undef ? undefined : null;
    return this.known.set(pointer, this.startOf(pointer, EMPTY)) as Origin | null;
  }

  /** Whether a node is a local whose content `of` describes. */
  isHolder(node: Node): boolean {
    return node.op === Op.Variable && this.choices.size > 0 && this.choices.has(node);
  }

  /** Works out each pointer, and again whenever one of its inputs changes. A step only shrinks, so this ends. */
  private settle(pointers: readonly Node[]): void {
    const users = new Map<Node, Node[]>();
    for (const node of pointers) {
      this.known.set(node, PENDING);
      for (const input of this.choices.get(node) ?? [pointerOf(node)])
        users.set(input, appended(users.get(input) ?? [], node));
    }
    const waiting = new Set(pointers);
    for (const node of waiting) {
      waiting.delete(node);
      const old = this.of(node);
      if (old === null) continue;
      const now = this.choices.has(node) ? this.choose(node) : this.derive(node);
      this.known.set(node, orPending(now));
      if (old && now ? old.step !== now.step || isCast(old) !== isCast(now) : old !== now)
        for (const user of users.get(node) ?? []) waiting.add(user);
    }
  }

  /** Lists the pointers that are made from others, and fills `choices`. A local whose address escapes is no holder. */
  private collect(fn: Node): Node[] {
    const { choices } = this;
    const pointers: Node[] = [];
    let escaped: Set<Node> | undefined;
    const offer = (node: Node, ...values: Node[]): void => {
      if (!choices.has(node)) pointers.push(node);
      (choices.get(node) ?? choices.set(node, []).get(node)!).push(...values);
    };
    eachNode(bodyOf(fn).nodes, (node) => {
      const { op, type, argCount } = node;
      resolveArgs(node);
      for (let i = op === Op.Load || op === Op.Store ? 1 : 0; i < argCount && choices.size > 0; i++)
        if (this.isHolder(node.arg(i)) && !isDebugNode(node)) (escaped ??= new Set()).add(node.arg(i));
      const params = paramsFedBy(node);
      for (let i = 0; i < params.length; i++) if (isLogicalPointer(params[i].type)) offer(params[i], passedAt(node, i));
      if (op === Op.Store && this.isHolder(pointerOf(node))) offer(pointerOf(node), asStore(node).object);
      if (!isLogicalPointer(type)) return;
      if (op === Op.Variable && !hasInitializer(node) && isLogicalPointer(pointeeOf(type)!)) offer(node);
      else if (op === Op.Select) offer(node, asSelect(node).object1, asSelect(node).object2);
      else if (op === Op.Load && this.isHolder(pointerOf(node))) offer(node, pointerOf(node));
      else if (isAccessChain(op) || isPointerChain(op) || op === Op.CopyObject || op === Op.Bitcast)
        pointers.push(node);
    });
    if (!escaped) return pointers;
    for (const holder of escaped) choices.delete(holder);
    return pointers.filter((node) => !escaped!.has(node));
  }

  /** The origin of a variable, or of the descriptor of it that the first of `indices` choose. */
  private startOf(variable: Node, indices: readonly Node[]): Origin | null {
    const found = this.layouts.object(variable);
    if (!found || found.descriptorDepth > indices.length) return null;
    const object = found.descriptorDepth === 0 ? [variable] : [variable, ...indices.slice(0, found.descriptorDepth)];
    const { layout } = found;
    return { object, type: typeOf(variable), layout, step: 0, rest: 0, provenance: Provenance.InBounds, isPlain: true };
  }

  /** The origin that covers all the choices of a node. */
  private choose(node: Node): Origin | null | undefined {
    let all: Origin | undefined;
    for (const choice of this.choices.get(node)!) {
      const one = this.of(choice);
      if (one === undefined) continue;
      // A descriptor's index may not be visible where the choice is used.
      if (one === null || one.object.some((it, i) => i > 0 && !isConstant(it.op))) return null;
      all ??= one;
      if (all.layout !== one.layout || !sameNodes(all.object, one.object)) return null;
      const step = gcd(gcd(all.step, one.step), all.rest - one.rest);
      const rest = step === 0 ? all.rest : modulo(all.rest, step);
      const provenance: Provenance = isCast(all) || isCast(one) ? Provenance.Cast : Provenance.Typed;
      all = { ...all, step, rest, provenance, isPlain: false, added: undefined };
    }
    return all;
  }

  /** The origin of an access chain, a copy or a cast, from that of its base. */
  private derive(node: Node): Origin | null | undefined {
    const { op, args } = node;
    const type = typeOf(node);
    const pointer = pointerOf(node);
    // An array of descriptors has no origin itself, but a chain into it has.
    const isDescriptor = isAccessChain(op) && pointer.op === Op.Variable && this.of(pointer) === null;
    const base = isDescriptor ? this.startOf(pointer, args.slice(1)) : this.of(pointer);
    if (!base) return base;
    let layout: MemoryType | null = base.layout;
    let bytes = 0;
    let terms: Term[] = EMPTY.slice();
    const add = (index: Node, stride: number, count: number): void => {
      const value = signedValue(index);
      // A constant index that is out of range stays an index: as bytes, it would point into a neighbor.
      const isKept = count !== SIGNED && !isCast(base) && (value < 0 || (count !== UNBOUNDED && value >= count));
      if (!isKept && Math.abs(bytes + value * stride) < MAX_BYTES) bytes += value * stride;
      else terms = appended(terms, { index, stride, count });
    };
    let at = isDescriptor ? base.object.length : 1;
    if (isPointerChain(op)) {
      const stride = arrayStrideOf(base.type) ?? layout.size;
      const index = args[at++];
      // A step from a whole block may mean the next descriptor.
      if (signedValue(index) !== 0 && (stride === 0 || (isBlock(layout.type) && base.object.length > 1))) return null;
      add(index, stride, SIGNED);
    }
    for (; at < args.length; at++) {
      const part = partOf(layout, layout.element ? 0 : signedValue(args[at]));
      if (!part) return null;
      if (layout.element) add(args[at], layout.stride, layout.count < SIGNED ? layout.count : UNBOUNDED);
      bytes += part.offset;
      layout = part.layout;
    }
    const casts = pointeeOf(type) !== layout.type;
    if (casts) layout = op === Op.Bitcast ? this.layouts.of(pointeeOf(type)!) : null;
    if (!layout || Math.abs(bytes) >= MAX_BYTES) return null;
    const keepsBounds = op === Op.InBoundsAccessChain || op === Op.CopyObject;
    const provenance = casts ? Provenance.Cast : keepsBounds || isCast(base) ? base.provenance : Provenance.Typed;
    const isPlain = base.isPlain && !casts && !isPointerChain(op);
    const step = gcd(base.step, stepOf(terms));
    const rest = base.rest + bytes;
    return { object: base.object, type, layout, step, rest, provenance, isPlain, added: { bytes, terms } };
  }
}

/** The value of an index, which counts as signed whatever its type; `NaN` unless it is a constant. */
function signedValue(index: Node): number {
  const value = constantValue(index);
  if (value === undefined) return NaN;
  const width = widthOf(typeOf(index));
  return typeof value === "bigint"
    ? Number(BigInt.asIntN(width, value))
    : (Number(value) << (32 - width)) >> (32 - width);
}
