// Turns off WGSL's errors for derivatives and subgroup operations under a branch that it cannot prove uniform. SPIR-V
// allows both there. A module in which neither would fire gets no directive.
import { Effect } from "../../../ir/facts/effects.js";
import { bodyOf, type Node, type Region } from "../../../ir/nodes.js";
import { isTerminator } from "../../../spec/classes.js";
import { Op } from "../../../spec/generated/enums.js";
import { WgslOp } from "../../intrinsics.js";
import type { Translation, WgslPass } from "../../translation.js";
import { analyze, calleeOf, collectiveEffectOf } from "./analysis.js";

export const filterDiagnostics: WgslPass = (translation) => {
  const { survey, directives } = translation;
  const hasSubgroups = directives.has("enable subgroups;");
  if (!hasSubgroups && !(survey.hasConstructs && translation.entries.some(({ stage }) => stage === "fragment"))) return;
  const suspects = findSuspects(translation);
  if (suspects.length === 0) return;
  const uniformity = analyze(translation);
  for (const node of suspects) {
    if (!uniformity.isDivergent(node) && !uniformOperandsOf(translation, node).some((it) => uniformity.varies(it)))
      continue;
    const isDerivative = collectiveEffectOf(translation, node) & Effect.Derivative;
    directives.add(`diagnostic(off, ${isDerivative ? "derivative" : "subgroup"}_uniformity);`);
  }
};

/** The operands that must be uniform too: the distance of a shuffle, and all that a helper may branch on. */
function uniformOperandsOf(translation: Translation, node: Node): readonly Node[] {
  if (node.op !== WgslOp.Call) return [];
  const intrinsic = translation.intrinsicOf(node);
  if (intrinsic.body !== undefined) return intrinsic.effects & Effect.Convergent ? node.args : [];
  return /^subgroupShuffle(Up|Down|Xor)$/.test(intrinsic.name) ? node.args.slice(1) : [];
}

/**
 * The operations that could fire, which are all but the derivatives that surely run. Most shaders have none, and so
 * need no analysis. It drives its own walk, to know what stands under a branch or after an early return.
 */
function findSuspects(translation: Translation): Node[] {
  const suspects: Node[] = [];
  /** By function: whether it has been walked as one that may be skipped. */
  const walked = new Map<Node, boolean>();
  const pending = translation.entries.map(({ fn }) => ({ fn, isGuarded: false }));

  /** Says whether the region can leave its function. */
  function walk({ nodes }: Region, isGuarded: boolean): boolean {
    let leaves = false;
    for (let i = 0; i < nodes.length; i++) {
      const node = nodes[i];
      if (node.control !== null) for (const region of node.control.regions) leaves = walk(region, true) || leaves;
      else if (node.op === Op.FunctionCall) pending.push({ fn: calleeOf(node), isGuarded: isGuarded || leaves });
      else {
        const effect = collectiveEffectOf(translation, node);
        if (effect & Effect.Convergent || (effect !== Effect.None && (isGuarded || leaves))) suspects.push(node);
      }
    }
    return leaves || (nodes.length > 0 && isTerminator(nodes[nodes.length - 1].op));
  }

  for (const { fn, isGuarded } of pending) {
    const before = walked.get(fn);
    if (before === true || before === isGuarded) continue;
    walked.set(fn, isGuarded);
    walk(bodyOf(fn), isGuarded);
  }
  return suspects;
}
