// Questions about single nodes that need no view of a type. The generated operand readers stand on this file.
import type { SpirvError } from "../error.js";
import { isConstant, isExtInst, isType, isVariable } from "../spec/classes.js";
import { findExtSet } from "../spec/ext-sets.js";
import { Op, StorageClass } from "../spec/generated/enums.js";
import { literalString } from "./attributes.js";
import { describeNode, errorAt } from "./describe.js";
import { resolve, type Node } from "./nodes.js";

/** The error for a node that a helper cannot take. */
export const badArgument = (node: Node, problem: string): SpirvError =>
  errorAt(node, "ir/argument", `${describeNode(node)} ${problem}`);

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

/** The storage class of a variable, typed or untyped. `lift` asks for each use, so it makes no view. */
export const variableStorageClass = (variable: Node): StorageClass => variable.literals[0];

/** Whether it is a variable, typed or untyped, of any storage class but `Function`. */
export const isGlobalVariable = (node: Node): boolean =>
  isVariable(node.op) && variableStorageClass(node) !== StorageClass.Function;

/** The `OpExtInstImport` of an `OpExtInst`. */
export const importOf = (extInst: Node): Node => resolve(extInst.arg(0));

/** Whether such a node is a global when it stands in no region, even if `Program.globals` does not list it. */
export function canBeGlobal(node: Node): boolean {
  const { op } = node;
  if (isExtInst(op)) return node.argCount > 0 && findExtSet(literalString(importOf(node).literals)).isDebug;
  return (
    op === Op.Undef ||
    op === Op.String ||
    op === Op.ExtInstImport ||
    isType(op) ||
    isConstant(op) ||
    isGlobalVariable(node)
  );
}
