// Questions about values and their types.
import { SpirvError } from "../error.js";
import type { Dialect } from "../module/dialect.js";
import { isCompositeType, isConstant, isExtInst, isNumericalType, isType, isVariable } from "../spec/classes.js";
import { findExtSet } from "../spec/ext-sets.js";
import { Capability, Op, StorageClass } from "../spec/generated/enums.js";
import { literalString } from "./attributes.js";
import { describeNode } from "./describe.js";
import { resolve, type Node } from "./nodes.js";

/** The error for a node that a helper cannot take. */
export const badArgument = (node: Node, problem: string): SpirvError =>
  new SpirvError("ir/argument", `${describeNode(node)} ${problem}`);

/** Whether such a node is a global when it stands in no region, even if `Program.globals` does not list it. */
export function canBeGlobal({ op, args, literals }: Node): boolean {
  if (isVariable(op)) return literals[0] !== StorageClass.Function;
  if (isExtInst(op)) return args.length > 0 && findExtSet(literalString(args[0].literals)).isDebug;
  return op === Op.Undef || op === Op.String || op === Op.ExtInstImport || isType(op) || isConstant(op);
}

/**
 * The type of a value, after replacements. Throws for a node that has none, such as a store or a construct.
 * @example
 * const program = new Program();
 * assert.equal(typeOf(program.uint(7)), program.intType());
 */
export function typeOf(value: Node): Node {
  const { type } = resolve(value);
  if (type === null) throw badArgument(value, "has no type");
  return resolve(type);
}

/** What a pointer type points to; nothing for an untyped pointer or any other type. */
export const pointeeOf = (type: Node): Node | undefined =>
  type.op === Op.TypePointer ? resolve(type.args[0]) : undefined;

/** The type of a struct's member `index`, or of any element, column or component; nothing if there is no such part. */
export function componentOf(type: Node, index = 0): Node | undefined {
  const part: Node | undefined = isCompositeType(type.op)
    ? type.args[type.op === Op.TypeStruct ? index : 0]
    : undefined;
  return part && resolve(part);
}

/**
 * Whether a type is made of 8- or 16-bit numbers that a shader may only load, convert and store, for lack of the
 * capability to compute with them. Such a value has no constant, no undef, no select and no phi.
 */
export function isStorageOnly(type: Node, { capabilities }: Dialect): boolean {
  while (type.op === Op.TypeVector || type.op === Op.TypeMatrix) type = type.args[0];
  const [width, encoding] = type.literals;
  if (!isNumericalType(type.op) || width > 16 || capabilities.has(Capability.Kernel)) return false;
  if (type.op === Op.TypeFloat) return width === 16 && encoding === undefined && !capabilities.has(Capability.Float16);
  return !capabilities.has(width === 8 ? Capability.Int8 : Capability.Int16);
}

/** Where a node comes from in the source. */
export interface SourceLocation {
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

/** The place that a node's `OpLine` gives, or else the start of its `DebugLine`. */
export function locationOf({ loc }: Node): SourceLocation | undefined {
  if (loc?.line) {
    const { args, literals } = loc.line;
    return { file: literalString(resolve(args[0]).literals), line: literals[0], column: literals[1] };
  }
  if (!loc?.debugLine) return undefined;
  const [, source, line, , column] = loc.debugLine.args.map(resolve);
  const file: Node | undefined = source.args[1];
  return {
    file: file ? literalString(resolve(file).literals) : "",
    line: line.literals[0],
    column: column.literals[0],
  };
}
