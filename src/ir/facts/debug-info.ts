// Instructions that only describe the source. Their uses are weak: they never keep a value alive or block a rewrite.
import { isExtInst } from "../../spec/classes.js";
import { findExtSet, type ExtSet } from "../../spec/ext-sets.js";
import { Op, type ShaderDebugInfo } from "../../spec/generated/enums.js";
import { literalString } from "../attributes.js";
import type { Node } from "../nodes.js";
import type { Program } from "../program.js";

const sets = /* @__PURE__ */ new WeakMap<Node, ExtSet>();

/** What is known of the set that an `OpExtInstImport` names. */
export function extSetOf(importNode: Node): ExtSet {
  let set = sets.get(importNode);
  if (set === undefined) sets.set(importNode, (set = findExtSet(literalString(importNode.literals))));
  return set;
}

/** Whether a node is an instruction of a debug information set. `DebugPrintf` is not: it has an effect. */
export const isDebugNode = (node: Node): boolean => isExtInst(node.op) && extSetOf(node.arg(0)).isDebug;

/**
 * Which instruction of the three DebugInfo sets a node is, if any; they share their numbers. `args[0]` is the set, so a
 * `DebugDeclare` or `DebugValue` has the source's variable at 1, the pointer or value at 2, and the expression at 3.
 */
export function debugOpOf(node: Node): ShaderDebugInfo | undefined {
  if (!isDebugNode(node)) return undefined;
  const { alias } = extSetOf(node.args[0]);
  const isShared = alias === "ShaderDebugInfo" || alias === "OpenCLDebugInfo" || alias === "DebugInfo";
  return isShared ? node.literals[0] : undefined;
}

/** Whether a program has any debug information set. If not, no node is a debug node. */
export const hasDebugInfo = ({ globals }: Program): boolean =>
  globals.some((node) => node.op === Op.ExtInstImport && extSetOf(node).isDebug);
