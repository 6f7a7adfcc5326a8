// Facts about the instructions that only describe the source. Their uses are weak: they never keep a value alive or
// block a rewrite. `rewrite/debug-values.ts` keeps them true as code changes.
import { isExtInst } from "../../spec/classes.js";
import { findExtSet, type ExtSet } from "../../spec/ext-sets.js";
import { Op, type ShaderDebugInfo } from "../../spec/generated/enums.js";
import { literalString } from "../attributes.js";
import { asDebugValue } from "../generated/operands.js";
import type { Node } from "../nodes.js";
import type { Program } from "../program.js";
import { importOf } from "../values.js";

/** The name of an import never changes, and is slow to decode at each question. */
const sets = /* @__PURE__ */ new WeakMap<Node, ExtSet>();

/** What is known of the set that an `OpExtInstImport` names. */
export function extSetOf(importNode: Node): ExtSet {
  let set = sets.get(importNode);
  if (set === undefined) sets.set(importNode, (set = findExtSet(literalString(importNode.literals))));
  return set;
}

export const setOf = (extInst: Node): ExtSet => extSetOf(importOf(extInst));

/** Whether a node is an instruction of a debug information set. `DebugPrintf` is not: it has an effect. */
export const isDebugNode = (node: Node): boolean => isExtInst(node.op) && setOf(node).isDebug;

/** Whether a node is debug information or any other non-semantic instruction, which does nothing to its operands. */
export const onlyDescribes = (node: Node): boolean =>
  isExtInst(node.op) && (setOf(node).isDebug || setOf(node).isNonSemantic);

/** Which instruction of the three DebugInfo sets a node is, if any. They share their numbers. */
export function debugOpOf(node: Node): ShaderDebugInfo | undefined {
  if (!isDebugNode(node)) return undefined;
  const { alias } = setOf(node);
  const isShared = alias === "ShaderDebugInfo" || alias === "OpenCLDebugInfo" || alias === "DebugInfo";
  return isShared ? node.literals[0] : undefined;
}

/** Whether a debug node is of NonSemantic.Shader.DebugInfo, where every operand is an id and a declaration has indices. */
export const isShaderDebugNode = (node: Node): boolean => setOf(node).alias === "ShaderDebugInfo";

/** Whether a debug node is of the first DebugInfo set, which lacks some flags and indices of the later two. */
export const isOldestDebugNode = (node: Node): boolean => setOf(node).alias === "DebugInfo";

/** Among the args of a `DebugDeclare` or a `DebugValue`: the pointer or value that it describes. */
export const SUBJECT = 2;

/** That pointer or value, as it stands: a caller may need to know that it has been replaced. */
export const subjectOf = (description: Node): Node => description.arg(SUBJECT);

/** Whether a `DebugDeclare` or `DebugValue` can be given indices: its set has them, and its expression does nothing. */
export const canDescribeParts = (description: Node): boolean =>
  !isOldestDebugNode(description) &&
  description.argCount > SUBJECT + 1 &&
  asDebugValue(description).expression.argCount === 1;

/** Whether a program has any debug information set. If not, no node is a debug node. */
export const hasDebugInfo = ({ globals }: Program): boolean =>
  globals.some((node) => node.op === Op.ExtInstImport && extSetOf(node).isDebug);
