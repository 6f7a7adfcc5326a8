// Edits that keep debug information true after a pass has moved or removed what it describes.
import { isVariable } from "../../spec/classes.js";
import { Op, ShaderDebugInfo } from "../../spec/generated/enums.js";
import { debugOpOf, extSetOf, isDebugNode } from "../facts/debug-info.js";
import { resolve, type Node, type Region } from "../nodes.js";
import type { Program } from "../program.js";
import { canBeUndefined } from "../types.js";
import { typeOf } from "../values.js";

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
      const set = resolve(node.args[0]);
      if (!nones.has(set))
        nones.set(set, program.global(Op.ExtInst, resolve(node.type!), [set], [ShaderDebugInfo.DebugInfoNone]));
      node.args = node.args.map((arg) => (isGone(arg) ? nones.get(set)! : arg));
    }
    program.globals.push(node);
  }
}

/** A `DebugDeclare` that says of a local what a `DebugGlobalVariable` said of the global that it was. */
export function declareAsLocal(program: Program, { type, args, literals }: Node, variable: Node): Node {
  const [set] = args;
  const { alias } = extSetOf(set);
  const global = (own: Node[], words: number[]): Node => program.global(Op.ExtInst, type, [set, ...own], words);
  const { DebugLocalVariable, DebugExpression, DebugDeclare } = ShaderDebugInfo;
  // The two are the same up to the parent. A local then has no linkage name or variable, and in the oldest set no flags.
  const local =
    alias === "ShaderDebugInfo"
      ? global([...args.slice(1, 7), args[9]], [DebugLocalVariable])
      : global(args.slice(1, 5), [DebugLocalVariable, ...literals.slice(1, alias === "DebugInfo" ? 3 : 4)]);
  return program.node(Op.ExtInst, type, [set, local, variable, global([], [DebugExpression])], [DebugDeclare]);
}

/** Removes each `DebugDeclare` whose pointer has become something other than a variable or a param, such as an access chain. */
export function dropIndirectDeclares(region: Region): void {
  region.nodes = region.nodes.filter((node) => {
    node.control?.regions.forEach(dropIndirectDeclares);
    if (debugOpOf(node) !== ShaderDebugInfo.DebugDeclare) return true;
    const { op } = resolve(node.args[2]);
    return isVariable(op) || op === Op.FunctionParameter;
  });
}

/**
 * Makes a `DebugValue` say that its value is gone, so that a debugger does not show the one before. Returns false for a node
 * that cannot say so, and must be removed instead.
 */
export function forgetValue(program: Program, node: Node): boolean {
  if (debugOpOf(node) !== ShaderDebugInfo.DebugValue) return false;
  const type = typeOf(node.args[2]);
  if (!canBeUndefined(type)) return false;
  node.args[2] = program.undef(type);
  return true;
}
