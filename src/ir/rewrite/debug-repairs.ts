// Edits that keep debug information true after a pass has moved or removed what it describes.
import { isVariable } from "../../spec/classes.js";
import { Op, ShaderDebugInfo } from "../../spec/generated/enums.js";
import { debugOpOf, isDebugNode, isOldestDebugNode, isShaderDebugNode, SUBJECT } from "../facts/debug-info.js";
import { subjectOf } from "../facts/debug-info.js";
import { asDebugGlobalVariable, asExtInst } from "../generated/operands.js";
import { EMPTY, resolve, type Node, type Region } from "../nodes.js";
import type { Program } from "../program.js";
import { canBeUndefined } from "../types.js";
import { typeOf } from "../values.js";
import { rewriteNodes } from "../walk.js";

/** The args for a description of `subject` as the same source variable, or as the part of it at `path`. */
export function argsDescribing(program: Program, description: Node, subject: Node, path: readonly number[]): Node[] {
  return description.args.with(SUBJECT, subject).concat(path.map((index) => program.uint(index)));
}

/** Puts `DebugInfoNone` wherever the debug information among the globals names something that was optimized away. */
export function forgetInGlobals(program: Program, isGone: (arg: Node) => boolean): void {
  const isStale = (node: Node): boolean => isDebugNode(node) && node.args.some(isGone);
  const { globals } = program;
  if (!globals.some(isStale)) return;

  // Listed anew, so that each DebugInfoNone stands before its first use.
  program.globals = [];
  const nones = new Map<Node, Node>();
  for (const node of globals) {
    if (isStale(node)) {
      const { set } = asExtInst(node);
      if (!nones.has(set))
        nones.set(set, program.global(Op.ExtInst, typeOf(node), [set], [ShaderDebugInfo.DebugInfoNone]));
      node.args = node.args.map((arg) => (isGone(arg) ? nones.get(set)! : arg));
    }
    program.globals.push(node);
  }
}

/** A `DebugDeclare` that says of a local what a `DebugGlobalVariable` said of the global that it was. */
export function declareAsLocal(program: Program, description: Node, variable: Node): Node {
  const { set, operands, literals } = asExtInst(description);
  const global = (own: readonly Node[], words: number[]): Node =>
    program.global(Op.ExtInst, description.type, [set, ...own], words);
  const { DebugLocalVariable, DebugExpression, DebugDeclare } = ShaderDebugInfo;
  // A local has the operands of a global up to the parent, and then its flags. In the two older sets the line, column
  // and flags are literals, which leaves four ids, and in the oldest a local has no flags.
  let local: Node;
  if (isShaderDebugNode(description)) {
    const { name, type, source, line, column, parent, flags } = asDebugGlobalVariable(description);
    local = global([name, type, source, line, column, parent, flags], [DebugLocalVariable]);
  } else {
    local = global(operands.slice(0, 4), [
      DebugLocalVariable,
      ...literals.slice(0, isOldestDebugNode(description) ? 2 : 3),
    ]);
  }
  return program.node(
    Op.ExtInst,
    description.type,
    [set, local, variable, global([], [DebugExpression])],
    [DebugDeclare],
  );
}

/** Removes each `DebugDeclare` whose pointer has become something other than a variable or a param, such as an access chain. */
export function dropIndirectDeclares(region: Region): void {
  rewriteNodes(region, (node) => {
    if (debugOpOf(node) !== ShaderDebugInfo.DebugDeclare) return undefined;
    const { op } = resolve(subjectOf(node));
    return isVariable(op) || op === Op.FunctionParameter ? undefined : EMPTY;
  });
}

/**
 * Makes a `DebugValue` say that its value is gone, so that a debugger does not show the one before. Returns false for a node
 * that cannot say so, and must be removed instead.
 */
export function forgetValue(program: Program, node: Node): boolean {
  if (debugOpOf(node) !== ShaderDebugInfo.DebugValue) return false;
  const type = typeOf(subjectOf(node));
  if (!canBeUndefined(type)) return false;
  node.args[SUBJECT] = program.undef(type);
  return true;
}
