// Questions about values and their types.
import { SpirvError } from "../error.js";
import { isConstant, isExtInst, isType, isVariable } from "../spec/classes.js";
import { findExtSet } from "../spec/ext-sets.js";
import { Op, StorageClass } from "../spec/generated/enums.js";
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
