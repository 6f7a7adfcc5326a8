// Finds the members of each struct type that a module needs. A member is live if an instruction selects it, or if
// something sees the whole struct: another stage, the host, the linker, a debugger or an instruction not listed here.
import { getOrInsert, listFor } from "../../binary/get-or-insert.js";
import type { Attribute } from "../../ir/attributes.js";
import { partIndex } from "../../ir/facts/composite-indices.js";
import { findMemberDecoration, isKnownOutside } from "../../ir/facts/decorations.js";
import { frozenFunctions } from "../../ir/facts/functions.js";
import { isBufferClass, Memory, storageClassOf } from "../../ir/facts/memory.js";
import { Forbids, forbids } from "../../ir/facts/restrictions.js";
import { IrOp, isDeclaration, resolve, type Node } from "../../ir/nodes.js";
import type { Program } from "../../ir/program.js";
import { componentOf, isArrayType, isBlock, pointeeOf } from "../../ir/types.js";
import { typeOf } from "../../ir/values.js";
import { visit } from "../../ir/visit.js";
import { isAccessChain, isType } from "../../spec/classes.js";
import { Decoration, Op, StorageClass } from "../../spec/generated/enums.js";

/** One index of an instruction that selects a member. It is `args[at]` of an access chain, or else `literals[at]`. */
export interface Selection {
  readonly node: Node;
  readonly at: number;
  readonly struct: Node;
  readonly member: number;
}

/** These hand on or declare a struct, and care for no member of it. */
// prettier-ignore
const NEUTRAL: ReadonlySet<number> = /* @__PURE__ */ new Set([
  Op.TypeStruct, Op.TypeArray, Op.TypeRuntimeArray, Op.TypePointer, Op.TypeFunction, Op.Undef, Op.ConstantNull,
  Op.ConstantComposite, Op.SpecConstantComposite, Op.CompositeConstruct, Op.CopyObject, Op.Select, Op.FunctionCall,
  Op.ReturnValue, IrOp.Loop, IrOp.Jump, IrOp.JumpIf, IrOp.JumpUnless,
]);

const isOwnMemory = (storageClass: StorageClass): boolean =>
  storageClass === StorageClass.Function || storageClass === StorageClass.Private;

/** Whether the members of a variable are found by their offsets, or by this module alone. */
const mayLoseMembers = (storageClass: StorageClass): boolean =>
  isOwnMemory(storageClass) ||
  isBufferClass(storageClass) ||
  storageClass === StorageClass.PushConstant ||
  storageClass === StorageClass.Workgroup;

export class LiveMembers {
  readonly selections: Selection[] = [];
  private readonly structs: Node[] = [];
  private readonly live = new Map<Node, Set<number>>();
  private readonly wholes = new Set<Node>();
  /** The types that `OpCopyLogical` copies between, which must keep the same members. */
  private readonly twins = new Map<Node, Node[]>();
  private readonly pairs = new Set<string>();
  private readonly memory: Memory;

  constructor(program: Program) {
    this.memory = new Memory(program);
    const frozen = frozenFunctions(program);
    visit(program, {
      global: (node) => {
        if (node.op === Op.TypeStruct) this.structs.push(node);
        this.scan(node);
      },
      function: (fn) => {
        if (isDeclaration(fn) || isKnownOutside(fn) || frozen.has(fn)) this.keepAllOf(fn);
      },
      node: (node, { fn }) => (frozen.has(fn) ? this.keepAllOf(node) : this.scan(node)),
    });
    for (const struct of this.structs) this.keepLayout(struct);
  }

  /** For each struct that has dead members, the indices of the others, in order. There is always one. */
  survivors(): Map<Node, number[]> {
    const survivors = new Map<Node, number[]>();
    const seen = new Set<Node>();
    for (const first of this.structs) {
      if (seen.has(first)) continue;
      const group = new Set([first]);
      for (const struct of group) for (const twin of this.twins.get(struct) ?? []) group.add(twin);
      const live = new Set([...group].flatMap((struct) => [...this.liveIn(struct)]));
      const kept = live.size === 0 ? [0] : [...live].sort((a, b) => a - b);
      for (const struct of group) {
        seen.add(struct);
        if (kept.length < struct.argCount) survivors.set(struct, kept);
      }
    }
    return survivors;
  }

  private liveIn(struct: Node): Set<number> {
    return getOrInsert(this.live, struct, () => new Set());
  }

  private scan(node: Node): void {
    if (forbids(node, Forbids.Anything) || !this.follow(node)) this.keepAllOf(node);
  }

  /** Records the members that a node needs, and returns whether those are all. */
  private follow(node: Node): boolean {
    const { op, args, literals } = node;
    if (NEUTRAL.has(op)) return true;
    if (op === Op.Variable) return mayLoseMembers(storageClassOf(node)) && !isKnownOutside(node);
    if (args.length === 0 || resolve(args[0]).type === null) return false;
    const first = typeOf(args[0]);
    if (isAccessChain(op)) return this.select(node, pointeeOf(first), 1, args.length);
    switch (op) {
      case Op.CompositeExtract:
        return this.select(node, first, 0, literals.length);
      case Op.CompositeInsert:
        return this.select(node, typeOf(node), 0, literals.length);
      case Op.ArrayLength:
        return this.select(node, pointeeOf(first), 0, 1);
      case Op.CopyLogical:
        return this.pair(first, typeOf(node));
      case Op.Load:
        return first.op === Op.TypePointer && !this.memory.isVolatile(node);
      case Op.Store:
      case Op.CopyMemory: {
        const isTyped = args.every((it) => typeOf(it).op !== Op.TypeUntypedPointerKHR);
        return isTyped && isOwnMemory(storageClassOf(args[0])) && !this.memory.isVolatile(node);
      }
      default:
        return false;
    }
  }

  /** Follows the indices of a node from `type`, and returns whether it could. */
  private select(node: Node, type: Node | undefined, from: number, to: number): boolean {
    for (let at = from; at < to && type; at++) {
      if (type.op !== Op.TypeStruct) {
        type = componentOf(type);
        continue;
      }
      const member = isAccessChain(node.op) ? partIndex(type, node.arg(at)) : node.literals[at];
      if (!(member >= 0 && member < type.argCount)) return false;
      this.liveIn(type).add(member);
      this.selections.push({ node, at, struct: type, member });
      type = componentOf(type, member);
    }
    return type !== undefined;
  }

  /** Makes twins of two types and of their parts, and returns whether they have the same shape. */
  private pair(from: Node, to: Node): boolean {
    for (let stack = [[from, to]], next; (next = stack.pop());) {
      const [a, b] = next;
      const key = `${a.index} ${b.index}`;
      if (a === b || this.pairs.has(key)) continue;
      this.pairs.add(key);
      if (a.op !== b.op || a.argCount !== b.argCount) return false;
      if (isArrayType(a)) stack.push([componentOf(a)!, componentOf(b)!]);
      else if (a.op !== Op.TypeStruct) return false;
      else {
        listFor(this.twins, a).push(b);
        listFor(this.twins, b).push(a);
        for (let i = 0; i < a.argCount; i++) stack.push([componentOf(a, i)!, componentOf(b, i)!]);
      }
    }
    return true;
  }

  /** Keeps whole every type that a node gives, takes or names. */
  private keepAllOf(node: Node): void {
    for (const value of [node, ...node.args.map(resolve)]) {
      if (isType(value.op)) this.keepWhole(value);
      else if (value.type !== null) this.keepWhole(typeOf(value));
      // A function that is taken as a value shows its params too.
      if (value.op === Op.Function) this.keepWhole(resolve(value.arg(0)));
    }
  }

  private keepWhole(root: Node): void {
    for (let stack = [root], type; (type = stack.pop());) {
      if (!isType(type.op) || this.wholes.has(type)) continue;
      this.wholes.add(type);
      for (let i = 0; i < type.argCount; i++) {
        if (type.op === Op.TypeStruct) this.liveIn(type).add(i);
        stack.push(resolve(type.arg(i)));
      }
    }
  }

  /** Keeps what the host can tell of a struct in a buffer, other than the offsets of its members. */
  private keepLayout(struct: Node): void {
    const each = (kind: Decoration): (Attribute | undefined)[] =>
      struct.args.map((_, member) => findMemberDecoration(struct, kind, member));
    const offsets = each(Decoration.Offset);
    if (offsets.includes(undefined)) {
      // Without offsets, the place of a member follows from those before it.
      if (isBlock(struct) || struct.decorations.some(isPlacement)) this.keepWhole(struct);
      return;
    }
    if (offsets.length === 0) return;
    const live = this.liveIn(struct);
    // The member that lies last gives the size.
    const offsetOf = (member: number): number => offsets[member]!.literals[0];
    live.add(offsets.reduce((last, _, member) => (offsetOf(member) >= offsetOf(last) ? member : last), 0));
    // A buffer is bound as read-only or write-only if all its members are, so one that is not must stay.
    for (const kind of [Decoration.NonWritable, Decoration.NonReadable]) {
      const marks = each(kind);
      if (marks.includes(undefined) && [...live].every((member) => marks[member])) live.add(marks.indexOf(undefined));
    }
  }
}

const isPlacement = ({ kind }: Attribute): boolean => kind === Decoration.Offset || kind === Decoration.OffsetIdEXT;
