// Puts every barrier into control flow that WGSL can prove uniform. That error cannot be turned off.
//
// A condition that all invocations agree on passes through `workgroupUniformLoad`:
//
//   while i < count { barrier }   =>   while workgroup_uniform(i < count) { barrier }
//
// If some barrier is still divergent then, `mask.ts` takes all invocations through it. The control flow must be legal
// already, since the flags that legalizing adds count in the analysis.
import { conditionOf } from "../../../ir/facts/jumps.js";
import type { Uniformity } from "../../../ir/facts/uniformity.js";
import { legalizeFunction } from "../../../ir/legalize/control-flow.js";
import { WGSL_CONTROL_FLOW } from "../../../ir/legalize/rules.js";
import { bodyOf, EMPTY, type Node } from "../../../ir/nodes.js";
import { eachNode, rewriteNodes, someNode } from "../../../ir/walk.js";
import { Op } from "../../../spec/generated/enums.js";
import { WgslOp } from "../../intrinsics.js";
import type { Translation, WgslPass } from "../../translation.js";
import { findAgreement } from "./agreement.js";
import { analyze, calleeOf, calleesFirst, wgslRules } from "./analysis.js";
import { translateBarriers } from "./barriers.js";
import { maskFunction } from "./mask.js";
import { Votes } from "./votes.js";

export const placeBarriers: WgslPass = (translation) => {
  const { survey, program } = translation;
  if (!survey.has(Op.ControlBarrier) && !survey.has(Op.MemoryBarrier)) return;
  const barriers = translateBarriers(translation);
  if (barriers.length === 0 || !survey.hasConstructs || translation.obstacles.length > 0) return;
  const proven = analyze(translation);
  if (!barriers.some((it) => proven.isDivergent(it))) return;

  const agreement = findAgreement(translation);
  const votes = new Votes(translation);
  const functions = calleesFirst(translation);
  const masked = barriers.some((it) => agreement.isDivergent(it))
    ? planMasks(translation, functions, barriers, agreement)
    : undefined;
  const causes = new Set(proven.causesOf(barriers.filter((it) => !masked?.nodes.has(it)).concat(masked?.starts ?? [])));
  // Many conditions vary only because they are computed under another of these.
  const mended = analyze(translation, { ...wgslRules(translation), assumed: causes });
  for (const fn of functions) {
    rewriteNodes(bodyOf(fn), (node) => {
      if (!causes.has(node) || !mended.varies(conditionOf(node))) return undefined;
      const call = Object.assign(votes.agreed(conditionOf(node)), { loc: node.loc, wordOffset: node.wordOffset });
      node.args[0] = call;
      return [call, node];
    });
  }
  for (const [fn, start] of masked?.startOf ?? []) {
    maskFunction(translation, fn, start, masked!.waiting, votes);
    legalizeFunction(program, fn, WGSL_CONTROL_FLOW);
  }
  translation.forgetSurvey();
};

interface MaskPlan {
  /** The barriers, and the constructs, functions and calls that hold any. */
  readonly waiting: ReadonlySet<Node>;
  /** By function: the node of its body from which on it is masked, or `null` if it is masked whole and gets a flag. */
  readonly startOf: ReadonlyMap<Node, Node | null>;
  /** Those nodes, which all invocations must be proven to reach. */
  readonly starts: readonly Node[];
  /** All that is masked. */
  readonly nodes: ReadonlySet<Node>;
}

/** Masks each callee that holds a barrier, and each entry point from the last place at which all invocations are together. */
function planMasks(
  { entries }: Translation,
  functions: readonly Node[],
  barriers: readonly Node[],
  agreement: Uniformity,
): MaskPlan {
  const waiting = new Set(barriers);
  const mark = (node: Node): boolean => {
    let holdsOne = node.op === Op.FunctionCall && waiting.has(calleeOf(node));
    for (const { nodes } of node.control?.regions ?? EMPTY)
      for (const inner of nodes) holdsOne = mark(inner) || holdsOne;
    if (holdsOne) waiting.add(node);
    return holdsOne || (node.op === WgslOp.Call && waiting.has(node));
  };
  const needsMask = (node: Node): boolean =>
    waiting.has(node) && (node.op === Op.FunctionCall || agreement.isDivergent(node));
  const entryFunctions = new Set(entries.map(({ fn }) => fn));
  const startOf = new Map<Node, Node | null>();
  const masked = new Set<Node>();
  for (const fn of functions.filter(mark)) {
    const { nodes } = bodyOf(fn);
    let start = 0;
    if (entryFunctions.has(fn)) {
      start = nodes.findIndex((node) => someNode([node], needsMask));
      if (start < 0) continue;
      while (agreement.isDivergent(nodes[start])) start--;
    }
    startOf.set(fn, entryFunctions.has(fn) ? nodes[start] : null);
    eachNode(nodes.slice(start), (node) => masked.add(node));
  }
  return { waiting, startOf, starts: [...startOf.values()].filter((it) => it !== null), nodes: masked };
}
