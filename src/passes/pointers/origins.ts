// Which object each typed pointer of a function points into, and at what offsets.
import { findDecoration, sameNodes } from "../../ir/attributes.js";
import { constantValue } from "../../ir/constants.js";
import { bodyOf, resolve, type Node } from "../../ir/nodes.js";
import { pointeeOf, typeOf } from "../../ir/values.js";
import { isConstant } from "../../spec/classes.js";
import { Decoration, Op } from "../../spec/generated/enums.js";
import { isDebugNode } from "../debug.js";
import { isAccessChain } from "../memory.js";
import { gcd, modulo, SIGNED, stepOf, UNBOUNDED, type Offset, type Term } from "./offsets.js";
import { isLogicalPointer, isPointerChain, paramsFedBy } from "./rules.js";
import { isBlock, partOf, type View, type Views } from "./views.js";
import { eachNode } from "./writer.js";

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
  readonly added?: Offset;
}

/** The second literal of an access through an untyped pointer: how that pointer was made. */
export enum Made {
  ByCast = 1,
  InBounds = 2,
}

const MAX_BYTES = 2 ** 31;

/** `null` stands for a pointer that stays typed, and `undefined` for one that has no value so far. */
export class Origins {
  /** The params, selects and loads that choose a pointer, and the locals that hold one, each with its choices. */
  readonly choices = new Map<Node, Node[]>();
  private readonly known = new Map<Node, Origin | null | undefined>();

  constructor(
    private readonly views: Views,
    fn: Node,
  ) {
    const pointers = this.collect(fn);
    const users = new Map<Node, Node[]>();
    for (const node of pointers) {
      this.known.set(node, undefined);
      for (const input of this.choices.get(node) ?? [node.args[0]])
        (users.get(input) ?? users.set(input, []).get(input)!).push(node);
    }
    const waiting = new Set(pointers);
    for (const node of waiting) {
      waiting.delete(node);
      const old = this.known.get(node);
      if (old === null) continue;
      const now = this.choices.has(node) ? this.choose(node) : this.derive(node);
      this.known.set(node, now);
      if (old && now ? old.step !== now.step || old.isCast !== now.isCast : old !== now)
        for (const user of users.get(node) ?? []) waiting.add(user);
    }
  }

  of(pointer: Node): Origin | null | undefined {
    if (this.known.has(pointer)) return this.known.get(pointer);
    if (pointer.op !== Op.Variable) return pointer.op === Op.Undef ? undefined : null;
    const origin = this.startOf(pointer, []);
    this.known.set(pointer, origin);
    return origin;
  }

  /** Whether a node is a local whose content `of` describes. */
  isHolder(node: Node): boolean {
    return node.op === Op.Variable && this.choices.has(node);
  }

  private collect(fn: Node): Node[] {
    const { choices } = this;
    const pointers = new Set<Node>();
    const escaped = new Set<Node>();
    const offer = (node: Node, ...values: Node[]): void => {
      pointers.add(node);
      (choices.get(node) ?? choices.set(node, []).get(node)!).push(...values);
    };
    eachNode(bodyOf(fn), (node) => {
      const { op, type, args } = node;
      for (let i = 0; i < args.length; i++) {
        args[i] = resolve(args[i]);
        const isAccess = i === 0 && (op === Op.Load || op === Op.Store);
        if (!isAccess && this.isHolder(args[i]) && !isDebugNode(node)) escaped.add(args[i]);
      }
      paramsFedBy(node).forEach((param, i, params) => {
        if (isLogicalPointer(param.type)) offer(param, args[args.length - params.length + i]);
      });
      if (op === Op.Store && this.isHolder(args[0])) offer(args[0], args[1]);
      if (!isLogicalPointer(type)) return;
      if (op === Op.Variable && args.length === 0 && isLogicalPointer(pointeeOf(type)!)) offer(node);
      else if (op === Op.Select) offer(node, args[1], args[2]);
      else if (op === Op.Load && this.isHolder(args[0])) offer(node, args[0]);
      else if (isAccessChain(op) || isPointerChain(op) || op === Op.CopyObject || op === Op.Bitcast) pointers.add(node);
    });
    for (const holder of escaped) {
      choices.delete(holder);
      pointers.delete(holder);
    }
    return [...pointers];
  }

  private startOf(variable: Node, indices: readonly Node[]): Origin | null {
    const found = this.views.object(variable);
    if (!found || found.handles > indices.length) return null;
    const object = [variable, ...indices.slice(0, found.handles)];
    return {
      object,
      type: typeOf(variable),
      view: found.view,
      step: 0,
      rest: 0,
      isCast: false,
      isPlain: true,
      isInBounds: true,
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
        ...all,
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
    const terms: Term[] = [];
    const add = (index: Node, stride: number, count: number): void => {
      const value = signedValue(index);
      // An index that is out of range by the declared type is the program's own affair, and is kept.
      const isKept = count !== SIGNED && !base.isCast && (value < 0 || (count !== UNBOUNDED && value >= count));
      if (!isKept && Math.abs(bytes + value * stride) < MAX_BYTES) bytes += value * stride;
      else terms.push({ index, stride, count });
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
  return value === undefined ? NaN : Number(BigInt.asIntN(typeOf(index).literals[0], BigInt(value)));
}
