// A builder for the arithmetic that takes the place of one instruction. Result types follow from the operands.
import { isFixed, partOf } from "../../../ir/composite-constants.js";
import { constant, type Scalar } from "../../../ir/constants.js";
import { NodeBuilder } from "../../../ir/node-builder.js";
import { bodyOf, IrOp, resolve, type Node } from "../../../ir/nodes.js";
import { laneCount, scalarTypeOf, widthOf } from "../../../ir/types.js";
import { typeOf } from "../../../ir/values.js";
import { rewriteNodes } from "../../../ir/walk.js";
import { Op } from "../../../spec/generated/enums.js";
import { AT_RUN_TIME, type Intrinsic } from "../../intrinsics.js";
import type { Translation } from "../../translation.js";
import { shaped } from "../numbers.js";

/** The bits of each integer in a scalar or a vector; 0 for any other type. */
export const intWidthOf = (type: Node): number => (scalarTypeOf(type).op === Op.TypeInt ? widthOf(type) : 0);

export class Code extends NodeBuilder {
  constructor(
    readonly translation: Translation,
    /** The instruction that is being replaced. */
    readonly source: Node,
    nodes: Node[] = [],
  ) {
    super(translation.program, nodes, source.loc);
  }

  override add(node: Node): Node {
    node.wordOffset = this.source.wordOffset;
    return super.add(node);
  }

  call(intrinsic: Intrinsic, type: Node, ...args: Node[]): Node {
    return this.add(this.translation.call(intrinsic, type, args));
  }

  /** `scalar`, or a vector of it. */
  shaped(scalar: Node, count: number): Node {
    return shaped(this.program, scalar, count);
  }

  /** The integer type with as many lanes as `type`. */
  intsLike(type: Node, isSigned = false, width = 32): Node {
    return this.shaped(this.program.intType(width, isSigned), laneCount(type));
  }

  /** A constant with the same value in every lane. */
  splat(type: Node, value: Scalar): Node {
    const scalar = constant(this.program, scalarTypeOf(type), value);
    if (type.op !== Op.TypeVector) return scalar;
    return this.program.global(Op.ConstantComposite, type, new Array<Node>(laneCount(type)).fill(scalar));
  }

  /** An operation whose result has the type of its first operand. Numbers become constants of that type. */
  op(op: number, first: Node, ...others: (Node | number | bigint)[]): Node {
    return this.withConstants(op, typeOf(first), first, others);
  }

  /** The same for an operation that gives bools. */
  test(op: Op, first: Node, ...others: (Node | number | bigint)[]): Node {
    return this.withConstants(op, this.shaped(this.program.boolType(), laneCount(typeOf(first))), first, others);
  }

  select(condition: Node, ifTrue: Node, ifFalse: Node): Node {
    return this.emit(Op.Select, typeOf(ifTrue), [condition, ifTrue, ifFalse]);
  }

  bitcast(type: Node, value: Node): Node {
    return typeOf(value) === type ? value : this.emit(Op.Bitcast, type, [value]);
  }

  /** Integers as those of another type: cut short, or extended as `isSigned` says. */
  resize(type: Node, value: Node, isSigned = false): Node {
    const width = widthOf(type);
    if (widthOf(typeOf(value)) === width) return this.bitcast(type, value);
    if (isSigned) return this.emit(Op.SConvert, type, [value]);
    return this.bitcast(type, this.emit(Op.UConvert, this.intsLike(type, false, width), [value]));
  }

  /** Part `index`, of type `type`, of a composite that has `count` parts. */
  part(type: Node, whole: Node, index: number, count: number): Node {
    if (whole.op === Op.CompositeConstruct && whole.argCount === count) return resolve(whole.arg(index));
    const known = isFixed(whole) ? partOf(this.program, whole, index) : null;
    return known ?? this.emit(Op.CompositeExtract, type, [whole], [index]);
  }

  /** The components of a vector, or a scalar alone. */
  split(value: Node): Node[] {
    const type = typeOf(value);
    const length = laneCount(type);
    if (length === 1) return [value];
    return Array.from({ length }, (_, i) => this.part(scalarTypeOf(type), value, i, length));
  }

  /** The reverse of `split`. */
  join(lanes: readonly Node[], type = this.shaped(typeOf(lanes[0]), lanes.length)): Node {
    return lanes.length === 1 ? lanes[0] : this.emit(Op.CompositeConstruct, type, lanes);
  }

  /** Gives `result` the name of the instruction, if it is new. */
  named(result: Node): Node {
    if (this.nodes.includes(result)) result.name ??= this.source.name;
    return result;
  }

  private withConstants(op: number, type: Node, first: Node, others: readonly (Node | number | bigint)[]): Node {
    const args = others.map((it) => (typeof it === "object" ? it : this.splat(typeOf(first), it)));
    return this.emit(op, type, [first, ...args]);
  }
}

/** Puts the code that `build` makes in place of each instruction that `isWanted`, in the functions that are reached. */
export function replaceInstructions(
  translation: Translation,
  isWanted: (node: Node) => boolean,
  build: (code: Code, fn: Node) => Node,
): void {
  for (const fn of translation.program.functions)
    rewriteNodes(bodyOf(fn), (node) => {
      if (!isWanted(node)) return undefined;
      const code = new Code(translation, node);
      node.replacement = code.named(build(code, fn));
      return code.nodes;
    });
}

/** How far `mayBeConstant` looks. */
const MAX_DEPTH = 4;

function mayBeConstant(value: Node, depth = 0): boolean {
  const { op, args } = resolve(value);
  if (op === Op.Load || op === Op.FunctionCall || op === Op.FunctionParameter || op === IrOp.Param) return false;
  return depth === MAX_DEPTH || args.slice(0, 4).every((arg) => mayBeConstant(arg, depth + 1));
}

/** `value`, hidden from WGSL's checks of constants and overrides unless it plainly is neither. */
export const atRunTime = (code: Code, value: Node): Node =>
  mayBeConstant(value) ? code.call(AT_RUN_TIME, typeOf(value), value) : value;
