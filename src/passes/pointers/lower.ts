// Turns typed logical pointers into a variable plus a byte offset, so that casts and arithmetic need no special care.
//
//   p = AccessChain data, 1, i; q = Bitcast p; x = Load q
//   =>
//   p = PointerOffset (PointerStart data), 16 + 4 * i; x = PointerLoad p
//
// A param, select or local that chooses between pointers into one object then holds a number. It must not touch a pointer
// that has no origin in `pointer-origins.ts`: `liftPointers` reports those that are illegal.
import { sameNodes } from "../../ir/attributes.js";
import { constantValue } from "../../ir/constants.js";
import { isDebugNode } from "../../ir/facts/debug-info.js";
import { paramsFedBy } from "../../ir/facts/jumps.js";
import { arrayStrideOf } from "../../ir/facts/layout.js";
import { storageClassOf } from "../../ir/facts/memory.js";
import { asArrayLength, asCopyMemory, asCopyMemorySized, asPtrEqual, asSelect } from "../../ir/generated/operands.js";
import { asStore, type CopyMemoryOperands, type MemoryAccessView } from "../../ir/generated/operands.js";
import { EMPTY, IrOp, type Node } from "../../ir/nodes.js";
import type { Pass } from "../../ir/pass-manager.js";
import type { Program } from "../../ir/program.js";
import { isPointerType, pointeeOf, widthOf } from "../../ir/types.js";
import { typeOf } from "../../ir/values.js";
import { become } from "../../ir/walk.js";
import { MemoryAccess, Op, type StorageClass } from "../../spec/generated/enums.js";
import { bytesAt, moved, SIGNED, type Offset } from "./byte-offsets.js";
import { CodeEmitter } from "./code-emitter.js";
import { hasLogicalAddressing } from "./logical-addressing.js";
import { MemoryTypes } from "./memory-types.js";
import { Origins, type Origin } from "./pointer-origins.js";
import { accessLiterals, Addresses, offsetArgs, offsetLiterals, pointerOf, Provenance } from "./untyped-pointers.js";
import { withoutAlignment, type MemoryOperands, type PointerFacts } from "./untyped-pointers.js";

/**
 * Turns logical pointers into untyped ones with byte offsets. Casts vanish, and a choice between pointers into one object
 * becomes one between offsets. Pointers to what has no layout, such as handles, and pointers that come from a function's
 * params stay as they are. `lift` refuses the result until `liftPointers` has run.
 */
export const lowerPointers: Pass = {
  name: "lower-pointers",
  run(program) {
    if (!hasLogicalAddressing(program)) return 0;
    const lowering = new Lowering(program);
    for (const fn of program.functions) lowering.run(fn);
    return lowering.changes;
  },
};

/** The most bytes of an `OpCopyMemorySized`, which becomes a load and a store for each word. */
const MAX_COPY = 4096;
const RAW_BYTES: PointerFacts = { matrices: 0, provenance: Provenance.Cast };

class Lowering {
  changes = 0;
  private readonly code: CodeEmitter;
  private readonly origins = new Origins(new MemoryTypes());
  private readonly addresses = new Addresses();
  /** The untyped pointer types, by storage class. They stay out of the globals, so that each is gone with its last use. */
  private readonly types: Partial<Record<StorageClass, Node>> = {};

  constructor(private readonly program: Program) {
    this.code = new CodeEmitter(program);
  }

  run(fn: Node): void {
    const { origins, program } = this;
    origins.trace(fn);
    for (const node of origins.choices.keys()) {
      if (!origins.of(node)) continue;
      const word = program.intType();
      node.type = origins.isHolder(node) ? program.pointerType(storageClassOf(node), word) : word;
      this.changes++;
    }
    this.code.rewrite(fn, (node) => this.node(node));
  }

  /** Returns whether the node stays. */
  private node(node: Node): boolean {
    const { origins } = this;
    const { op } = node;
    if (op === Op.Variable || node.argCount === 0) return true;
    if (!handlesPointer(node) && origins.choices.size === 0) return true;
    const pointer = pointerOf(node);
    const own = origins.of(node);
    const first = origins.of(pointer);
    if (own?.added) {
      const base = first ? this.untyped(pointer) : this.start(own);
      this.become(node, IrOp.PointerOffset, offsetArgs(base, own.added), offsetLiterals(own.added));
      node.type = base.type;
    } else if (own) {
      if (op !== Op.Select) return true;
      const { condition, object1, object2 } = asSelect(node);
      node.args = [condition, this.steps(object1, own), this.steps(object2, own)];
    } else if (first && op === Op.Store && origins.isHolder(pointer)) {
      node.args = node.args.with(1, this.steps(asStore(node).object, first));
    } else if (first && (op === Op.Load || op === Op.Store)) {
      // Most nodes that change come this way, so the pointer is replaced in place.
      node.setArg(0, this.untyped(pointer));
      node.op = op === Op.Load ? IrOp.PointerLoad : IrOp.PointerStore;
      node.literals = accessLiterals(factsOf(first), node.literals);
      this.changes++;
    } else if (first && op === Op.ArrayLength) {
      const { offset, layout } = first.layout.members[asArrayLength(node).arrayMember];
      const array = this.offset(this.untyped(pointer), bytesAt(offset));
      this.become(node, IrOp.PointerLength, [array], [layout.stride]);
    } else if ((op === Op.CopyMemory || op === Op.CopyMemorySized) && this.copy(node)) {
      return false;
    } else if (!(first && op >= Op.PtrEqual && op <= Op.PtrDiff && this.compare(node, first))) {
      this.operands(node);
    }
    return true;
  }

  private become(node: Node, op: number, args: Node[], literals: readonly number[]): void {
    become(node, op, args, literals);
    this.changes++;
  }

  /** Any other user gets a number for a param that chooses, and otherwise a typed pointer again. */
  private operands(node: Node): void {
    const { origins } = this;
    const { argCount } = node;
    const params = paramsFedBy(node);
    const skipped = argCount - params.length;
    for (let i = 0; i < argCount; i++) {
      const arg = node.arg(i);
      const chosen = i >= skipped && origins.of(params[i - skipped]);
      const origin = arg.op !== Op.Variable && origins.of(arg);
      if (chosen) node.args[i] = this.steps(arg, chosen);
      else if (origin && (origin.added || !isDebugNode(node)))
        node.args[i] = this.code.emit(
          IrOp.PointerAs,
          origin.type,
          [this.untyped(arg)],
          accessLiterals(factsOf(origin)),
        );
    }
  }

  private start({ object }: Origin): Node {
    const { context } = this.program;
    const variable = object[0];
    const storageClass = storageClassOf(variable);
    const type = (this.types[storageClass] ??= context.intern(
      context.node(Op.TypeUntypedPointerKHR, null, [], [storageClass]),
    ));
    return this.code.add(this.program.node(IrOp.PointerStart, type, object));
  }

  private offset(base: Node, offset: Offset): Node {
    if (offset.bytes === 0 && offset.terms.length === 0) return base;
    return this.code.emit(IrOp.PointerOffset, base.type, offsetArgs(base, offset), offsetLiterals(offset));
  }

  /** The untyped form of a pointer. A chain or cast has become one already; a variable or a choice gets one at each use. */
  private untyped(pointer: Node): Node {
    const origin = this.origins.of(pointer)!;
    if (origin.added) return pointer;
    if (origin.step === 0 && origin.rest === 0) return this.start(origin);
    const terms = origin.step === 0 ? EMPTY : [{ index: pointer, stride: origin.step, count: SIGNED }];
    return this.offset(this.start(origin), { bytes: origin.rest, terms });
  }

  /** The number that stands for a pointer in a choice: its offset, counted in steps of that choice. */
  private steps(pointer: Node, { step, rest }: Origin): Node {
    if (step === 0 || !this.origins.of(pointer)) return this.program.uint(0);
    return this.code.sum(moved(this.addresses.of(this.untyped(pointer)), -rest), step);
  }

  /** Makes a comparison or difference of pointers into one object that of their offsets, and says whether it could. */
  private compare(node: Node, first: Origin): boolean {
    const { code, program } = this;
    const second = this.origins.of(asPtrEqual(node).operand2);
    if (!second || !sameNodes(first.object, second.object)) return false;
    const [a, b] = node.args.map((it) => code.sum(this.addresses.of(this.untyped(it))));
    if (node.op !== Op.PtrDiff) {
      this.become(node, node.op === Op.PtrEqual ? Op.IEqual : Op.INotEqual, [a, b], EMPTY);
      return true;
    }
    const stride = arrayStrideOf(first.type) ?? first.layout.size;
    const operands = [code.word(Op.ISub, a, b), program.uint(stride)];
    if (widthOf(typeOf(node)) === 32) this.become(node, Op.SDiv, operands, EMPTY);
    else this.become(node, Op.SConvert, [code.word(Op.SDiv, ...operands)], EMPTY);
    return true;
  }

  /** Writes a copy as loads and stores, and returns true; or false if it is legal as it is, or cannot be made so. */
  private copy(node: Node): boolean {
    const { code, program } = this;
    const { target, source } = asCopy(node);
    const [to, from] = [this.origins.of(target), this.origins.of(source)];
    const [writing, reading] = memoryOperandsOf(node);
    if (node.op === Op.CopyMemory) {
      const type = from?.layout.type ?? pointeeOf(typeOf(source));
      if (!type || (to?.isPlain !== false && from?.isPlain !== false)) return false;
      const value = from
        ? this.access(type, [this.untyped(source)], factsOf(from), reading)
        : code.emit(Op.Load, type, [source, ...reading.scopes], reading.literals);
      if (to) this.access(null, [this.untyped(target), value], factsOf(to), writing);
      else code.emit(Op.Store, null, [target, value, ...writing.scopes], writing.literals);
    } else {
      const size = Number(constantValue(asCopyMemorySized(node).size));
      if (!to || !from || size % 4 !== 0 || size < 0 || size > MAX_COPY) return false;
      for (let bytes = 0; bytes < size; bytes += 4) {
        const [read, written] = [source, target].map((it) => this.offset(this.untyped(it), bytesAt(bytes)));
        this.access(null, [written, this.access(program.intType(), [read], RAW_BYTES, reading)], RAW_BYTES, writing);
      }
    }
    this.changes++;
    return true;
  }

  /** Emits a `PointerLoad` of `type`, or without one a `PointerStore`, as a part of a copy. */
  private access(type: Node | null, args: Node[], facts: PointerFacts, memory: MemoryOperands): Node {
    const literals = accessLiterals(facts, withoutAlignment(memory).literals);
    return this.code.emit(type ? IrOp.PointerLoad : IrOp.PointerStore, type, [...args, ...memory.scopes], literals);
  }
}

/** Whether a node gives or takes a pointer. Most only compute. */
function handlesPointer(node: Node): boolean {
  if (isPointer(node)) return true;
  for (let i = 0, { argCount } = node; i < argCount; i++) if (isPointer(node.arg(i))) return true;
  return false;
}

const isPointer = ({ type }: Node): boolean => type !== null && isPointerType(type);

const factsOf = ({ layout: { matrices }, provenance }: Origin): PointerFacts => ({ matrices, provenance });

const asCopy = (node: Node): CopyMemoryOperands => (node.op === Op.CopyMemory ? asCopyMemory : asCopyMemorySized)(node);

/** The memory operands for a copy's store and for its load. A copy with one set of them means it for both. */
function memoryOperandsOf(copy: Node): MemoryOperands[] {
  const { Aligned, MakePointerAvailable, MakePointerVisible, Volatile, Nontemporal, NonPrivatePointer } = MemoryAccess;
  const { memoryAccess: writing, memoryAccess1: reading = writing } = asCopy(copy);
  const side = (given: MemoryAccessView | undefined, scoped: MemoryAccess, scope: Node | undefined): MemoryOperands => {
    const mask = (given?.mask ?? 0) & (Volatile | Aligned | Nontemporal | NonPrivatePointer | scoped);
    return { literals: given?.aligned === undefined ? [mask] : [mask, given.aligned], scopes: scope ? [scope] : EMPTY };
  };
  return [
    side(writing, MakePointerAvailable, writing?.makePointerAvailable),
    side(reading, MakePointerVisible, reading?.makePointerVisible),
  ];
}
