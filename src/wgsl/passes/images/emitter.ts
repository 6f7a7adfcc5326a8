// Makes the nodes that take the place of one image instruction.
import { partOf } from "../../../ir/composite-constants.js";
import { constant } from "../../../ir/constants.js";
import { EMPTY, resolve, type Node } from "../../../ir/nodes.js";
import type { Program } from "../../../ir/program.js";
import { componentOf, laneCount, scalarTypeOf, viewAs, widthOf } from "../../../ir/types.js";
import { typeOf } from "../../../ir/values.js";
import { Op } from "../../../spec/generated/enums.js";
import type { Intrinsic } from "../../intrinsics.js";
import type { Translation } from "../../translation.js";

/** Refuses a node, and takes it out so that nothing reports it again. */
export function abandon(translation: Translation, node: Node, problem: string, advice: string): readonly Node[] {
  translation.refuse(node, problem, advice);
  if (node.type !== null) node.replacement = translation.program.undef(typeOf(node));
  return node.control === null && node.target === null && node.op !== Op.ReturnValue ? EMPTY : [node];
}

export class Emitter {
  readonly nodes: Node[] = [];
  readonly program: Program;

  constructor(
    readonly translation: Translation,
    readonly original: Node,
  ) {
    this.program = translation.program;
  }

  emit(op: number, type: Node | null, ...args: Node[]): Node {
    return this.add(this.program.node(op, type, args));
  }

  call(intrinsic: Intrinsic, type: Node | null, args: readonly Node[]): Node {
    return this.add(this.translation.call(intrinsic, type, args));
  }

  /** Refuses the instruction. The result is a stand-in for its value. */
  refuse(problem: string, advice: string): Node {
    const { original, program } = this;
    this.translation.refuse(original, problem, advice);
    return program.undef(original.type ?? program.intType());
  }

  /** The nodes, with the original turned into the last of them: so it keeps its name, and its uses need no change. */
  finish(result: Node): readonly Node[] {
    const { nodes, original } = this;
    if (result !== nodes.at(-1)) {
      if (original.type === null) return nodes;
      result = this.emit(Op.CopyObject, original.type, result);
    }
    original.op = result.op;
    original.args = result.args;
    original.literals = result.literals;
    nodes[nodes.length - 1] = original;
    return nodes;
  }

  typeWith(scalar: Node, count: number): Node {
    return count === 1 ? scalar : this.program.vectorType(scalar, count);
  }

  float(value: number): Node {
    return constant(this.program, this.program.floatType(), value);
  }

  /** A constant vector, or a scalar for one value. */
  constants(scalar: Node, values: readonly number[]): Node {
    const parts = values.map((value) => constant(this.program, scalar, value));
    if (parts.length === 1) return parts[0];
    return this.program.global(Op.ConstantComposite, this.typeWith(scalar, parts.length), parts);
  }

  /** A vector of scalars and smaller vectors. */
  join(...parts: Node[]): Node {
    if (parts.length === 1) return parts[0];
    const count = parts.reduce((sum, part) => sum + laneCount(typeOf(part)), 0);
    return this.emit(Op.CompositeConstruct, this.typeWith(scalarTypeOf(typeOf(parts[0])), count), ...parts);
  }

  /** A lane of a vector or an element of an array; a scalar itself. */
  lane(value: Node, index: number): Node {
    const type = componentOf(typeOf(value));
    if (type === undefined) return value;
    const known = scalarsOf(value)?.[index] ?? partOf(this.program, value, index);
    return known ?? this.add(this.program.node(Op.CompositeExtract, type, [value], [index]));
  }

  /** The first lanes of a vector. */
  first(value: Node, count: number): Node {
    const type = typeOf(value);
    if (laneCount(type) <= count) return value;
    if (count === 1) return this.lane(value, 0);
    const scalars = scalarsOf(value);
    if (scalars) return this.join(...scalars.slice(0, count));
    const lanes = [0, 1, 2].slice(0, count);
    const part = this.typeWith(scalarTypeOf(type), count);
    if (value.op === Op.ConstantComposite) return this.program.global(value.op, part, value.args.slice(0, count));
    return this.add(this.program.node(Op.VectorShuffle, part, [value, value], lanes));
  }

  /** The same numbers in 32 bits, which is all that WGSL's texture functions take. */
  widened(value: Node): Node {
    const type = typeOf(value);
    if (widthOf(type) === 32) return value;
    if (scalarTypeOf(type).op === Op.TypeFloat) return this.convert(Op.FConvert, this.program.floatType(), value);
    return this.convert(Op.SConvert, this.program.intType(32, true), value);
  }

  convert(op: Op, scalar: Node, value: Node): Node {
    return this.emit(op, this.typeWith(scalar, laneCount(typeOf(value))), value);
  }

  /** The same numbers with another signedness or width. */
  cast(value: Node, scalar: Node): Node {
    const from = scalarTypeOf(typeOf(value));
    if (from === scalar) return value;
    if (widthOf(from) === widthOf(scalar)) return this.convert(Op.Bitcast, scalar, value);
    if (from.op === Op.TypeFloat) return this.convert(Op.FConvert, scalar, value);
    return this.convert(viewAs(from, "int").isSigned ? Op.SConvert : Op.UConvert, scalar, value);
  }

  /** As the type of the original, which may have fewer lanes. */
  asResult(value: Node): Node {
    const type = typeOf(this.original);
    return value.type === type ? value : this.cast(this.first(value, laneCount(type)), scalarTypeOf(type));
  }

  private add(node: Node): Node {
    node.loc = this.original.loc;
    node.wordOffset = this.original.wordOffset;
    this.nodes.push(node);
    return node;
  }
}

/** The lanes of a vector that is built from scalars. */
const scalarsOf = (value: Node): Node[] | undefined =>
  value.op === Op.CompositeConstruct && value.argCount === laneCount(typeOf(value))
    ? value.args.map(resolve)
    : undefined;
