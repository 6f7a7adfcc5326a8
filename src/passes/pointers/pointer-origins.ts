// Which object each typed pointer of a function points into, and at what offsets.
import { findDecoration, sameNodes } from "../../ir/attributes.js";
import { constantValue } from "../../ir/constants.js";
import { isDebugNode } from "../../ir/facts/debug-info.js";
import { paramsFedBy } from "../../ir/facts/jumps.js";
import { isAccessChain, isPointerChain } from "../../ir/facts/memory.js";
import { NodeMap } from "../../ir/node-map.js";
import { appended, bodyOf, EMPTY, type Node } from "../../ir/nodes.js";
import { isBlock, pointeeOf } from "../../ir/types.js";
import { typeOf } from "../../ir/values.js";
import { eachNode } from "../../ir/walk.js";
import { isConstant } from "../../spec/classes.js";
import { Decoration, Op } from "../../spec/generated/enums.js";
import { resolveArgs } from "../values/simplify/instructions.js";
import { gcd, modulo, SIGNED, stepOf, UNBOUNDED, type Offset, type Term } from "./byte-offsets.js";
import { isLogicalPointer } from "./logical-addressing.js";
import { partOf, type View, type Views } from "./memory-types.js";

export interface Origin {
  /** The variable, and the indices of its descriptor. */
  readonly object: readonly Node[];
  /** The pointer's type, and what it points at. */
  readonly type: Node;
  readonly view: View;
  /** Its offset is `rest` plus some multiple of `step`. */
  readonly step: number;
  readonly rest: number;
  readonly isCast: boolean;
  /** Whether nothing but access chains made it. */
  readonly isPlain: boolean;
  /** Whether those were all in bounds. */
  readonly isInBounds: boolean;
  /** For a chain, copy or cast: what it adds to its base. */
  readonly added: Offset | undefined;
}

/** The second literal of an access through an untyped pointer: how that pointer was made. */
export enum Made {
  ByCast = 1,
  InBounds = 2,
}

const MAX_BYTES = 2 ** 31;

const PENDING = 0;
const orPending = (origin: Origin | null | undefined): Origin | null | typeof PENDING =>
  origin === undefined ? PENDING : origin;

/** `null` stands for a pointer that stays typed, and `undefined` for one that has no value so far. */
export class Origins {
  /** The params, selects and loads that choose a pointer, and the locals that hold one, each with its choices. */
  readonly choices = new Map<Node, Node[]>();
  private readonly known = new NodeMap<Origin | null | typeof PENDING>();

  constructor(private readonly views: Views) {}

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

  private settle(pointers: readonly Node[]): void {
    const users = new Map<Node, Node[]>();
    for (const node of pointers) {
      this.known.set(node, PENDING);
      for (const input of this.choices.get(node) ?? [node.arg(0)])
        (users.get(input) ?? users.set(input, []).get(input)!).push(node);
    }
    const waiting = new Set(pointers);
    for (const node of waiting) {
      waiting.delete(node);
      const old = this.of(node);
      if (old === null) continue;
      const now = this.choices.has(node) ? this.choose(node) : this.derive(node);
      this.known.set(node, orPending(now));
      if (old && now ? old.step !== now.step || old.isCast !== now.isCast : old !== now)
        for (const user of users.get(node) ?? []) waiting.add(user);
    }
  }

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
      for (let i = op === Op.Load || op === Op.Store ? 1 : 0; i < argCount; i++)
        if (this.isHolder(node.arg(i)) && !isDebugNode(node)) (escaped ??= new Set()).add(node.arg(i));
      const params = paramsFedBy(node);
      for (let i = 0; i < params.length; i++)
        if (isLogicalPointer(params[i].type)) offer(params[i], node.arg(argCount - params.length + i));
      if (op === Op.Store && this.isHolder(node.arg(0))) offer(node.arg(0), node.arg(1));
      if (!isLogicalPointer(type)) return;
      if (op === Op.Variable && argCount === 0 && isLogicalPointer(pointeeOf(type)!)) offer(node);
      else if (op === Op.Select) offer(node, node.arg(1), node.arg(2));
      else if (op === Op.Load && this.isHolder(node.arg(0))) offer(node, node.arg(0));
      else if (isAccessChain(op) || isPointerChain(op) || op === Op.CopyObject || op === Op.Bitcast)
        pointers.push(node);
    });
    if (!escaped) return pointers;
    for (const holder of escaped) choices.delete(holder);
    return pointers.filter((node) => !escaped!.has(node));
  }

  private startOf(variable: Node, indices: readonly Node[]): Origin | null {
    const found = this.views.object(variable);
    if (!found || found.handles > indices.length) return null;
    const object = found.handles === 0 ? [variable] : [variable, ...indices.slice(0, found.handles)];
    return {
      object,
      type: typeOf(variable),
      view: found.view,
      step: 0,
      rest: 0,
      isCast: false,
      isPlain: true,
      isInBounds: true,
      added: undefined,
    };
  }

  private choose(node: Node): Origin | null | undefined {
    let all: Origin | undefined;
    for (const choice of this.choices.get(node)!) {
      const one = this.of(choice);
      if (one === undefined) continue;
      // A descriptor's index may not be visible where the choice is used.
      if (one === null || one.object.some((it, i) => i > 0 && !isConstant(it.op))) return null;
      all ??= one;
      if (all.view !== one.view || !sameNodes(all.object, one.object)) return null;
      const step = gcd(gcd(all.step, one.step), all.rest - one.rest);
      const rest = step === 0 ? all.rest : modulo(all.rest, step);
      all = {
        object: all.object,
        type: all.type,
        view: all.view,
        step,
        rest,
        isCast: all.isCast || one.isCast,
        isPlain: false,
        isInBounds: false,
        added: undefined,
      };
    }
    return all;
  }

  private derive(node: Node): Origin | null | undefined {
    const { op, args } = node;
    const type = typeOf(node);
    const isDescriptor = isAccessChain(op) && args[0].op === Op.Variable && this.of(args[0]) === null;
    const base = isDescriptor ? this.startOf(args[0], args.slice(1)) : this.of(args[0]);
    if (!base) return base;
    let view: View | null = base.view;
    let bytes = 0;
    let terms: Term[] = EMPTY.slice();
    const add = (index: Node, stride: number, count: number): void => {
      const value = signedValue(index);
      // An index that is out of range by the declared type is the program's own affair, and is kept.
      const isKept = count !== SIGNED && !base.isCast && (value < 0 || (count !== UNBOUNDED && value >= count));
      if (!isKept && Math.abs(bytes + value * stride) < MAX_BYTES) bytes += value * stride;
      else terms = appended(terms, { index, stride, count });
    };
    let at = isDescriptor ? base.object.length : 1;
    if (isPointerChain(op)) {
      const stride = findDecoration(base.type, Decoration.ArrayStride)?.literals[0] ?? view.size;
      const index = args[at++];
      // A step from a whole block may mean the next descriptor.
      if (signedValue(index) !== 0 && (stride === 0 || (isBlock(view.type) && base.object.length > 1))) return null;
      add(index, stride, SIGNED);
    }
    for (; at < args.length; at++) {
      const part = partOf(view, view.element ? 0 : signedValue(args[at]));
      if (!part) return null;
      if (view.element) add(args[at], view.stride, view.count < SIGNED ? view.count : UNBOUNDED);
      bytes += part.offset;
      view = part.view;
    }
    const isCast = pointeeOf(type) !== view.type;
    if (isCast) view = op === Op.Bitcast ? this.views.of(pointeeOf(type)!) : null;
    if (!view || Math.abs(bytes) >= MAX_BYTES) return null;
    return {
      object: base.object,
      type,
      view,
      step: gcd(base.step, stepOf(terms)),
      rest: base.rest + bytes,
      isCast: base.isCast || isCast,
      isPlain: base.isPlain && !isCast && !isPointerChain(op),
      isInBounds: base.isInBounds && !isCast && (op === Op.InBoundsAccessChain || op === Op.CopyObject),
      added: { bytes, terms },
    };
  }
}

/** Indices count as signed whatever their type. Not a number unless it is a constant. */
function signedValue(index: Node): number {
  const value = constantValue(index);
  if (value === undefined) return NaN;
  const width = typeOf(index).literals[0];
  return typeof value === "bigint"
    ? Number(BigInt.asIntN(width, value))
    : (Number(value) << (32 - width)) >> (32 - width);
}
