// Turns untyped pointers back into access chains, by the types that their variables are declared with.
//
//   x = PointerLoad f32 (data + 16 + 4 * i)   =>   p = AccessChain data, 1, i; w = Load u32 p; x = Bitcast f32 w
//
// It must not change the type of a variable, or write bytes that the access did not. What it cannot express stays, with an
// error diagnostic.
import { addDiagnostic } from "../../ir/diagnostics.js";
import { isDebugNode } from "../../ir/facts/debug-info.js";
import { isAccessChain, storageClassOf } from "../../ir/facts/memory.js";
import { bodyOf, EMPTY, IrOp, isPointerOp, type Node } from "../../ir/nodes.js";
import type { Pass } from "../../ir/pass-manager.js";
import type { Program } from "../../ir/program.js";
import { pointeeOf, viewOf, type TypeView } from "../../ir/types.js";
import { typeOf } from "../../ir/values.js";
import { eachRegion } from "../../ir/walk.js";
import { opClass } from "../../spec/classes.js";
import { Op } from "../../spec/generated/enums.js";
import { OpClass } from "../../spec/generated/kinds.js";
import { bytesAt } from "./byte-offsets.js";
import { CodeEmitter } from "./code-emitter.js";
import { forgetUses } from "./infer-uses.js";
import { findIllegal, hasLogicalAddressing, isFixedPointer } from "./logical-addressing.js";
import { MemoryTypes, type MemoryType } from "./memory-types.js";
import { TypedAccess } from "./typed-access.js";
import { Addresses, asPointerAccess, elementSizeOf, NO_OPERANDS, pointerOf, Provenance } from "./untyped-pointers.js";
import { accessedType, retype, variableOf, type Address } from "./untyped-pointers.js";

/**
 * Turns untyped pointers back into access chains. Each variable keeps its type. An access that lines up with a part of
 * that type goes to that part; any other is split over the scalars that it overlaps, with branches where only the running
 * program knows which member of a struct that is. What logical addressing cannot express gets an error diagnostic.
 */
export const liftPointers: Pass = {
  name: "lift-pointers",
  run(program) {
    if (!hasLogicalAddressing(program)) return 0;
    const lifting = new Lifting(program);
    for (const fn of program.functions) lifting.run(fn);
    return lifting.changes;
  },
};

const NO_PLACE =
  " here: the bytes may be padding, outside the variable, part of a value whose bits cannot be had, " +
  "or part of a shared scalar that no atomic can update";

class Lifting {
  changes = 0;
  private readonly layouts = new MemoryTypes();
  private readonly addresses = new Addresses();
  private readonly code: CodeEmitter;
  /** Whether a `PointerAs` was met yet. Until then, no other node's args need a look. */
  private hasRetyped = false;

  constructor(private readonly program: Program) {
    this.code = new CodeEmitter(program);
  }

  run(fn: Node): void {
    // What was refused keeps its untyped pointers, so that the program still prints.
    let needed: Set<Node> | undefined;
    this.code.rewrite(fn, (node) => {
      const stays = this.node(node);
      if (stays && node.diagnostics.length > 0 && node.op !== Op.Variable)
        for (const arg of node.args) (needed ??= new Set()).add(arg);
      return stays;
    });
    for (const node of needed ?? EMPTY) if (isAddressing(node.op)) needed!.add(pointerOf(node));
    eachRegion(bodyOf(fn), ({ nodes }) => {
      let kept = 0;
      for (let i = 0; i < nodes.length; i++)
        if (!isAddressing(nodes[i].op) || needed?.has(nodes[i])) nodes[kept++] = nodes[i];
      while (kept < nodes.length) nodes.pop();
    });
    findIllegal(this.program, fn, (node, problem) => this.refuse(node, problem));
  }

  private refuse(node: Node, ...message: (string | Node)[]): true {
    if (!isRefused(node)) addDiagnostic(node, "error", ...message);
    return true;
  }

  /** Returns whether the node stays for now. Those that only compute addresses are dropped at the end. */
  private node(node: Node): boolean {
    const { op } = node;
    if (!isPointerOp(op)) return !this.hasRetyped || !takesRetyped(node) || this.user(node);
    this.changes++;
    this.hasRetyped ||= op === IrOp.PointerAs;
    if (op === IrOp.PointerStart) forgetUses(variableOf(node));
    if (isAddressing(op)) return true;
    if (op === IrOp.PointerLength) return this.length(node);
    // Most accesses are to a whole variable, and need no layout.
    const start = pointerOf(node);
    const isAtStart = start.op === IrOp.PointerStart && start.argCount === 1;
    if (!isAtStart || pointeeOf(typeOf(variableOf(start))) !== accessedType(node)) return this.transfer(node);
    retype(node, variableOf(start));
    return true;
  }

  /** A load or store stays if one chain leads to a part of its type. Any other is written anew. */
  private transfer(node: Node): boolean {
    const { pointer, value, type, matrices, provenance, memory } = asPointerAccess(node);
    const layout = this.layouts.of(type, matrices)!;
    const access = this.access(pointer, provenance, memory);
    const chain = access.exact({ wanted: layout, type: null, canBranch: false }, (it) => it);
    if (chain) {
      retype(node, chain);
      return true;
    }
    const result = access.transfer(layout, value, provenance === Provenance.Cast);
    if (!result) return this.refuse(node, value ? "cannot write " : "cannot read ", type, NO_PLACE);
    if (!value) replace(node, result);
    return false;
  }

  private access(pointer: Node, provenance: Provenance, memory = NO_OPERANDS): TypedAccess {
    const address = this.addresses.of(pointer);
    const chainOp = provenance === Provenance.InBounds ? Op.InBoundsAccessChain : Op.AccessChain;
    return new TypedAccess(this.code, this.objectAt(address), address, chainOp, memory);
  }

  private objectAt({ start }: Address): MemoryType {
    return this.layouts.object(variableOf(start))!.layout;
  }

  /** Gives an instruction the typed pointers that it needs. An atomic is emitted anew, once for each branch. */
  private user(node: Node): boolean {
    const { op, type, args, literals } = node;
    const isAtomic = op < IrOp.If && opClass(op) === OpClass.Atomic;
    for (const [i, arg] of args.entries()) {
      if (arg.op !== IrOp.PointerAs) continue;
      const { pointer: untyped, type: seen, matrices, provenance } = asPointerAccess(arg);
      const layout = this.layouts.of(seen, matrices)!;
      const use = (pointer: Node): Node => {
        if (isAtomic) return this.code.emit(op, type, args.with(i, pointer), literals);
        // The chain takes the old pointer type, which may have an `ArrayStride`.
        if (isAccessChain(pointer.op) && storageClassOf(pointer) === storageClassOf(arg)) pointer.type = arg.type;
        return pointer;
      };
      const canBranch = isAtomic || (!isFixedPointer(this.program, arg.type) && !isDebugNode(node));
      const find = (isTrusted: boolean): Node | null =>
        this.access(untyped, provenance).exact(
          { wanted: layout, isTrusted, mayBePast: isTrusted && !isAtomic, canBranch, type: isAtomic ? type : arg.type },
          use,
        );
      const result =
        find(false) ??
        (provenance !== Provenance.Cast ? find(true) : isAtomic ? this.recastAtomic(node, viewOf(seen)) : null);
      if (!result) {
        if (isDebugNode(node)) return false;
        return this.refuse(node, "this needs a pointer to a part of the variable that is declared as ", layout.type);
      }
      if (isAtomic) {
        if (type) replace(node, result);
        return false;
      }
      args[i] = result;
    }
    return true;
  }

  /** An atomic on an integer that is declared with the other signedness, which no atomic looks at. */
  private recastAtomic(atomic: Node, seen: TypeView): Node | null {
    const { code } = this;
    const { op, type, args, literals } = atomic;
    if (seen.kind !== "int") return null;
    const declared = this.program.intType(seen.width, !seen.isSigned);
    // The values come after the pointer, the scope and the memory semantics.
    const firstValue = op === Op.AtomicCompareExchange ? 4 : 3;
    const access = this.access(asPointerAccess(pointerOf(atomic)).pointer, Provenance.Cast);
    return access.exact({ wanted: this.layouts.of(declared), type, canBranch: true }, (pointer) => {
      const operands = args.map((it, i) => (i === 0 ? pointer : i < firstValue ? it : code.cast(declared, it)));
      const result = code.emit(op, type && declared, operands, literals);
      return type ? code.cast(type, result) : result;
    });
  }

  /** A `PointerLength` is the length of the runtime array that ends its buffer, converted to its own start and stride. */
  private length(node: Node): boolean {
    const { code, program } = this;
    const address = this.addresses.of(pointerOf(node));
    const layout = this.objectAt(address);
    const array = layout.members.at(-1);
    const access = this.access(pointerOf(node), Provenance.Typed);
    const block = access.exact({ wanted: layout, type: null, canBranch: false }, (it) => it, bytesAt(0));
    if (!block || array?.layout.type.op !== Op.TypeRuntimeArray)
      return this.refuse(node, "the variable does not end in a runtime array, so its length is not known");
    const stride = elementSizeOf(node);
    if (address.bytes === array.offset && address.terms.length === 0 && stride === array.layout.stride) {
      replace(node, code.emit(Op.ArrayLength, node.type, [block], [array.index]));
      return false;
    }
    const length = code.emit(Op.ArrayLength, program.intType(), [block], [array.index]);
    const end = code.word(Op.IAdd, code.word(Op.IMul, length, array.layout.stride), array.offset);
    const start = code.sum(address);
    const isInside = code.emit(Op.ULessThan, program.boolType(), [start, end]);
    const count = code.word(Op.UDiv, code.word(Op.Select, isInside, code.word(Op.ISub, end, start), 0), stride);
    replace(node, node.type === count.type ? count : code.emit(Op.UConvert, node.type, [count]));
    return false;
  }
}

function takesRetyped(node: Node): boolean {
  for (let i = 0, { argCount } = node; i < argCount; i++) if (node.arg(i).op === IrOp.PointerAs) return true;
  return false;
}

const isAddressing = (op: number): boolean =>
  op === IrOp.PointerStart || op === IrOp.PointerOffset || op === IrOp.PointerAs;

/** Whether a node has an error diagnostic. */
export const isRefused = ({ diagnostics }: Node): boolean => diagnostics.some(({ severity }) => severity === "error");

function replace(node: Node, result: Node): void {
  node.replacement = result;
  result.name = node.name;
  result.decorations = node.decorations;
}
