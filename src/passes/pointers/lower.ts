import { findDecoration, sameNodes } from "../../ir/attributes.js";
import { constantValue } from "../../ir/constants.js";
import { isDebugNode } from "../../ir/facts/debug-info.js";
import { paramsFedBy } from "../../ir/facts/jumps.js";
import { appended, EMPTY, IrOp, type Node } from "../../ir/nodes.js";
import type { Pass } from "../../ir/pass-manager.js";
import type { Program } from "../../ir/program.js";
import { pointeeOf } from "../../ir/types.js";
import { typeOf } from "../../ir/values.js";
import { Decoration, MemoryAccess, Op } from "../../spec/generated/enums.js";
import { Addresses, moved, SIGNED, type Offset } from "./byte-offsets.js";
import { Writer } from "./code-emitter.js";
import { isLogical } from "./logical-addressing.js";
import { Views } from "./memory-types.js";
import { Made, Origins, type Origin } from "./pointer-origins.js";

/**
 * Turns logical pointers into untyped ones with byte offsets. Casts vanish, and a choice between pointers into one object
 * becomes one between offsets. Pointers to what has no layout, such as handles, and pointers that come from a function's
 * params stay as they are. `lift` refuses the result until `liftPointers` has run.
 */
export const lowerPointers: Pass = {
  name: "lower-pointers",
  run: lowerAll,
};

function lowerAll(program: Program): number {
  if (!isLogical(program)) return 0;
  const lowering = new Lowering(program);
  for (const fn of program.functions) lowering.run(fn);
  return lowering.changes;
}

const MAX_COPY = 4096;

class Lowering {
  changes = 0;
  private readonly writer: Writer;
  private readonly origins = new Origins(new Views());
  private readonly addresses = new Addresses();
  /** By storage class. They stay out of the globals, so that each is gone with its last use. */
  private readonly types = new Map<number, Node>();

  constructor(private readonly program: Program) {
    this.writer = new Writer(program);
  }

  run(fn: Node): void {
    const { origins, program } = this;
    origins.trace(fn);
    for (const node of origins.choices.keys()) {
      if (!origins.of(node)) continue;
      const word = program.intType();
      node.type = origins.isHolder(node) ? program.pointerType(node.literals[0], word) : word;
      this.changes++;
    }
    this.writer.rewrite(fn, (node) => this.node(node));
  }

  private node(node: Node): boolean {
    const { origins } = this;
    const { op } = node;
    if (op === Op.Variable || node.argCount === 0) return true;
    const pointer = node.arg(0);
    const own = origins.of(node);
    const first = origins.of(pointer);
    if (own?.added) {
      const base = first ? this.untyped(pointer) : this.start(own);
      this.become(node, IrOp.PointerOffset, argsOf(base, own.added), literalsOf(own.added));
      node.type = base.type;
    } else if (own) {
      if (op === Op.Select) for (const i of [1, 2]) node.args[i] = this.steps(node.arg(i), own);
    } else if (first && op === Op.Store && origins.isHolder(pointer)) {
      node.args[1] = this.steps(node.arg(1), first);
    } else if (first && (op === Op.Load || op === Op.Store)) {
      const { args } = node;
      args[0] = this.untyped(pointer);
      const literals = node.literals.length === 0 ? accessOf(first) : [...accessOf(first), ...node.literals];
      this.become(node, op === Op.Load ? IrOp.PointerLoad : IrOp.PointerStore, args, literals);
    } else if (first && op === Op.ArrayLength) {
      const { offset, view } = first.view.members[node.literals[0]];
      const array = this.offset(this.untyped(pointer), { bytes: offset, terms: EMPTY });
      this.become(node, IrOp.PointerLength, [array], [view.stride]);
    } else if ((op === Op.CopyMemory || op === Op.CopyMemorySized) && this.copy(node)) {
      return false;
    } else if (!(first && op >= Op.PtrEqual && op <= Op.PtrDiff && this.compare(node, first))) {
      this.operands(node);
    }
    return true;
  }

  private become(node: Node, op: number, args: Node[], literals: readonly number[]): void {
    node.op = op;
    node.args = args;
    node.literals = literals;
    this.changes++;
  }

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
        node.args[i] = this.writer.emit(IrOp.PointerAs, origin.type, [this.untyped(arg)], accessOf(origin));
    }
  }

  private start({ object }: Origin): Node {
    const { context } = this.program;
    const storageClass = object[0].literals[0];
    let type = this.types.get(storageClass);
    if (!type)
      this.types.set(
        storageClass,
        (type = context.intern(context.node(Op.TypeUntypedPointerKHR, null, [], [storageClass]))),
      );
    return this.writer.emit(IrOp.PointerStart, type, object.slice());
  }

  private offset(base: Node, offset: Offset): Node {
    if (offset.bytes === 0 && offset.terms.length === 0) return base;
    return this.writer.emit(IrOp.PointerOffset, base.type, argsOf(base, offset), literalsOf(offset));
  }

  private untyped(pointer: Node): Node {
    const origin = this.origins.of(pointer)!;
    if (origin.added) return pointer;
    const terms = origin.step === 0 ? EMPTY : [{ index: pointer, stride: origin.step, count: SIGNED }];
    return this.offset(this.start(origin), { bytes: origin.rest, terms });
  }

  /** The number that stands for a pointer in a choice. */
  private steps(pointer: Node, { step, rest }: Origin): Node {
    if (step === 0 || !this.origins.of(pointer)) return this.program.uint(0);
    return this.writer.sum(moved(this.addresses.of(this.untyped(pointer)), -rest), step);
  }

  private compare(node: Node, first: Origin): boolean {
    const { writer, program } = this;
    const second = this.origins.of(node.args[1]);
    if (!second || !sameNodes(first.object, second.object)) return false;
    const [a, b] = node.args.map((it) => writer.sum(this.addresses.of(this.untyped(it))));
    if (node.op !== Op.PtrDiff) {
      this.become(node, node.op === Op.PtrEqual ? Op.IEqual : Op.INotEqual, [a, b], EMPTY);
      return true;
    }
    const stride = findDecoration(first.type, Decoration.ArrayStride)?.literals[0] ?? first.view.size;
    const operands = [writer.word(Op.ISub, a, b), program.uint(stride)];
    if (typeOf(node).literals[0] === 32) this.become(node, Op.SDiv, operands, EMPTY);
    else this.become(node, Op.SConvert, [writer.word(Op.SDiv, ...operands)], EMPTY);
    return true;
  }

  /** Writes a copy as loads and stores, unless it is legal as it is. */
  private copy(node: Node): boolean {
    const { writer, program } = this;
    const [target, source] = node.args;
    const [to, from] = [this.origins.of(target), this.origins.of(source)];
    const [writing, reading] = memoryOperandsOf(node);
    if (node.op === Op.CopyMemory) {
      const type = from?.view.type ?? pointeeOf(typeOf(source));
      if (!type || (to?.isPlain !== false && from?.isPlain !== false)) return false;
      const value = from
        ? writer.emit(
            IrOp.PointerLoad,
            type,
            [this.untyped(source), ...reading.scopes],
            [...accessOf(from), reading.mask],
          )
        : writer.emit(Op.Load, type, [source, ...reading.scopes], reading.literals);
      const operands = [to ? this.untyped(target) : target, value, ...writing.scopes];
      if (to) writer.emit(IrOp.PointerStore, null, operands, [...accessOf(to), writing.mask]);
      else writer.emit(Op.Store, null, operands, writing.literals);
    } else {
      const size = Number(constantValue(node.args[2]));
      if (!to || !from || size % 4 !== 0 || size < 0 || size > MAX_COPY) return false;
      for (let bytes = 0; bytes < size; bytes += 4) {
        const [read, written] = [source, target].map((it) => this.offset(this.untyped(it), { bytes, terms: EMPTY }));
        const value = writer.emit(
          IrOp.PointerLoad,
          program.intType(),
          [read, ...reading.scopes],
          [0, Made.ByCast, reading.mask],
        );
        writer.emit(IrOp.PointerStore, null, [written, value, ...writing.scopes], [0, Made.ByCast, writing.mask]);
      }
    }
    this.changes++;
    return true;
  }
}

const accessOf = ({ view, isCast, isInBounds }: Origin): number[] => [
  view.storage,
  isCast ? Made.ByCast : isInBounds ? Made.InBounds : 0,
];

function argsOf(base: Node, { terms }: Offset): Node[] {
  let args = [base];
  for (let i = 0; i < terms.length; i++) args = appended(args, terms[i].index);
  return args;
}

function literalsOf({ bytes, terms }: Offset): number[] {
  const literals = [bytes >>> 0];
  for (let i = 0; i < terms.length; i++) literals.push(terms[i].stride, terms[i].count);
  return literals;
}

/** The memory operands of a copy's store and of its load. `mask` leaves out the alignment, which `literals` keep. */
function memoryOperandsOf({ op, args, literals }: Node): { mask: number; literals: number[]; scopes: Node[] }[] {
  const { Aligned, MakePointerAvailable, MakePointerVisible, Volatile, Nontemporal, NonPrivatePointer } = MemoryAccess;
  const scopes = args.slice(op === Op.CopyMemory ? 2 : 3);
  const length = (literals.at(0) ?? 0) & Aligned ? 2 : 1;
  const sides = [literals, literals.length > length ? literals.slice(length) : literals];
  return sides.map(([given = 0, alignment], side) => {
    const scoped = side === 0 ? MakePointerAvailable : MakePointerVisible;
    const mask = given & (Volatile | Nontemporal | NonPrivatePointer | scoped);
    return {
      mask,
      literals: given & Aligned ? [mask | Aligned, alignment] : [mask],
      scopes: given & scoped ? scopes.splice(0, 1) : [],
    };
  });
}
