import { addDiagnostic } from "../../ir/diagnostics.js";
import { isDebugNode } from "../../ir/facts/debug-info.js";
import { isAccessChain, storageClassOf } from "../../ir/facts/memory.js";
import { bodyOf, EMPTY, IrOp, isPointerOp, resolve, type Node, type Region } from "../../ir/nodes.js";
import type { Pass } from "../../ir/pass-manager.js";
import type { Program } from "../../ir/program.js";
import { opClass } from "../../spec/classes.js";
import { Op } from "../../spec/generated/enums.js";
import { OpClass } from "../../spec/generated/kinds.js";
import { Access } from "./typed-access.js";
import { searchFor } from "./part-locator.js";
import { Addresses } from "./byte-offsets.js";
import { Made } from "./pointer-origins.js";
import { findIllegal, isFixed, isLogical } from "./logical-addressing.js";
import { accessedType, forgetUses } from "./infer-uses.js";
import { Views } from "./memory-types.js";
import { Writer } from "./code-emitter.js";

/**
 * Turns untyped pointers back into access chains. Each variable keeps its type. An access that lines up with a part of
 * that type goes to that part; any other is split over the scalars that it overlaps, with branches where only the running
 * program knows which member of a struct that is. What logical addressing cannot express gets an error diagnostic.
 */
export const liftPointers: Pass = {
  name: "lift-pointers",
  run: liftAll,
};

function liftAll(program: Program): number {
  if (!isLogical(program)) return 0;
  const lifting = new Lifting(program);
  for (const fn of program.functions) lifting.run(fn);
  return lifting.changes;
}

const NO_PLACE =
  " here: the bytes may be padding, outside the variable, part of a value whose bits cannot be had, " +
  "or part of a shared scalar that no atomic can update";

class Lifting {
  changes = 0;
  private readonly views = new Views();
  private readonly addresses = new Addresses();
  private readonly writer: Writer;

  constructor(private readonly program: Program) {
    this.writer = new Writer(program);
  }

  run(fn: Node): void {
    // What was refused keeps its untyped pointers, so that the program still prints.
    let needed: Set<Node> | undefined;
    this.writer.rewrite(fn, (node) => {
      const stays = this.node(node);
      if (stays && node.diagnostics.length > 0 && node.op !== Op.Variable)
        for (const arg of node.args) (needed ??= new Set()).add(arg);
      return stays;
    });
    for (const node of needed ?? EMPTY) if (isAddressing(node.op)) needed!.add(resolve(node.arg(0)));
    dropAddressing(bodyOf(fn), needed);
    findIllegal(this.program, fn, (node, problem) => this.refuse(node, problem));
  }

  private refuse(node: Node, ...message: (string | Node)[]): true {
    if (node.diagnostics.every(({ severity }) => severity !== "error")) addDiagnostic(node, "error", ...message);
    return true;
  }

  private node(node: Node): boolean {
    const { op, argCount, literals } = node;
    if (!isPointerOp(op)) {
      for (let i = 0; i < argCount; i++) if (node.arg(i).op === IrOp.PointerAs) return this.user(node);
      return true;
    }
    this.changes++;
    if (op === IrOp.PointerStart) forgetUses(node.arg(0));
    if (isAddressing(op)) return true;
    if (op === IrOp.PointerLength) return this.length(node);
    const value = op === IrOp.PointerStore ? node.arg(1) : null;
    const type = accessedType(node);
    const access =
      literals.length > 2 ? this.access(node, literals.slice(2), node.args.slice(value ? 2 : 1)) : this.access(node);
    const result = access.transfer(this.views.of(type, literals[0])!, value, literals[1] === Made.ByCast);
    if (!result) return this.refuse(node, value ? "cannot write " : "cannot read ", type, NO_PLACE);
    if (!value) replace(node, result);
    return false;
  }

  private access(node: Node, literals?: readonly number[], scopes?: readonly Node[]): Access {
    const address = this.addresses.of(node.arg(0));
    const chainOp = node.literals[1] === Made.InBounds ? Op.InBoundsAccessChain : Op.AccessChain;
    return new Access(this.writer, this.views.object(address.start.arg(0))!.view, address, chainOp, literals, scopes);
  }

  /** An instruction that needs typed pointers. An atomic can be repeated in branches. */
  private user(node: Node): boolean {
    const { op, type, args, literals } = node;
    const isAtomic = op < IrOp.If && opClass(op) === OpClass.Atomic;
    for (const [i, arg] of args.entries()) {
      if (arg.op !== IrOp.PointerAs) continue;
      const view = this.views.of(accessedType(arg), arg.literals[0])!;
      const use = (pointer: Node): Node => {
        if (isAtomic) return this.writer.emit(op, type, args.with(i, pointer), literals);
        // The type may carry a stride.
        if (isAccessChain(pointer.op) && storageClassOf(pointer) === storageClassOf(arg)) pointer.type = arg.type;
        return pointer;
      };
      const canBranch = isAtomic || (!isFixed(this.program, arg.type) && !isDebugNode(node));
      const find = (isTrusted: boolean): Node | null =>
        this.access(arg).exact(
          { wanted: view, isTrusted, mayBePast: isTrusted && !isAtomic, canBranch, type: isAtomic ? type : arg.type },
          use,
        );
      const result =
        find(false) ??
        (arg.literals[1] !== Made.ByCast ? find(true) : isAtomic ? this.recastAtomic(node, view.type) : null);
      if (!result) {
        if (isDebugNode(node)) return false;
        return this.refuse(node, "this needs a pointer to a part of the variable that is declared as ", view.type);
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
  private recastAtomic({ op, type, args, literals }: Node, seen: Node): Node | null {
    const { writer } = this;
    if (seen.op !== Op.TypeInt) return null;
    const declared = this.program.intType(seen.literals[0], seen.literals[1] === 0);
    const firstValue = op === Op.AtomicCompareExchange ? 4 : 3;
    return this.access(args[0]).exact(searchFor(this.views.of(declared), type), (pointer) => {
      const operands = args.map((it, i) => (i === 0 ? pointer : i < firstValue ? it : writer.cast(declared, it)));
      const result = writer.emit(op, type && declared, operands, literals);
      return type ? writer.cast(type, result) : result;
    });
  }

  private length(node: Node): boolean {
    const { writer, program } = this;
    const address = this.addresses.of(node.arg(0));
    const { view } = this.views.object(address.start.arg(0))!;
    const array = view.members.at(-1);
    const block = this.access(node).exact(searchFor(view, null, false), (it) => it, { bytes: 0, terms: [] });
    if (!block || array?.view.type.op !== Op.TypeRuntimeArray)
      return this.refuse(node, "the variable does not end in a runtime array, so its length is not known");
    const [stride] = node.literals;
    if (address.bytes === array.offset && address.terms.length === 0 && stride === array.view.stride) {
      replace(node, writer.emit(Op.ArrayLength, node.type, [block], [array.index]));
      return false;
    }
    const length = writer.emit(Op.ArrayLength, program.intType(), [block], [array.index]);
    const end = writer.word(Op.IAdd, writer.word(Op.IMul, length, array.view.stride), array.offset);
    const start = writer.sum(address);
    const isInside = writer.emit(Op.ULessThan, program.boolType(), [start, end]);
    const count = writer.word(Op.UDiv, writer.word(Op.Select, isInside, writer.word(Op.ISub, end, start), 0), stride);
    replace(node, node.type === count.type ? count : writer.emit(Op.UConvert, node.type, [count]));
    return false;
  }
}

const isAddressing = (op: number): boolean =>
  op === IrOp.PointerStart || op === IrOp.PointerOffset || op === IrOp.PointerAs;

function dropAddressing({ nodes }: Region, needed: ReadonlySet<Node> | undefined): void {
  let count = 0;
  for (let i = 0; i < nodes.length; i++) {
    const node = nodes[i];
    if (!isAddressing(node.op) || needed?.has(node)) nodes[count++] = node;
    if (node.control !== null) for (const region of node.control.regions) dropAddressing(region, needed);
  }
  // Setting `length` is a call into the engine.
  while (nodes.length > count) nodes.pop();
}

function replace(node: Node, result: Node): void {
  node.replacement = result;
  result.name = node.name;
  result.decorations = node.decorations;
}
