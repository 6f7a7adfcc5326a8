// Answers `OpIsHelperInvocationEXT` with a flag that each demotion sets.
//
// WGSL cannot tell an invocation that was a helper from its start, so that one gets a wrong answer. It writes nothing,
// so this shows only if the answer reaches a derivative or a subgroup operation, or keeps it from waiting on an atomic.
// Those are refused.
import { Memory } from "../../../ir/facts/memory.js";
import { Varies } from "../../../ir/facts/uniformity.js";
import { addVariable } from "../../../ir/node-builder.js";
import { bodyOf, type Node } from "../../../ir/nodes.js";
import { rewriteNodes, someNode } from "../../../ir/walk.js";
import { Op, StorageClass } from "../../../spec/generated/enums.js";
import type { Translation, WgslPass } from "../../translation.js";
import { privateWrites } from "./agreement.js";
import { analyze, collectiveEffectOf, isAtomicCall } from "./analysis.js";

export const answerHelperQueries: WgslPass = (translation) => {
  const { program, survey } = translation;
  if (!survey.has(Op.IsHelperInvocationEXT)) return;
  const shows = canShow(translation);
  const flag = addVariable(program, StorageClass.Private, program.boolType(), { name: "demoted" });
  for (const fn of program.functions) {
    rewriteNodes(bodyOf(fn), (node) => {
      if (node.op === Op.DemoteToHelperInvocation)
        return [program.node(Op.Store, null, [flag, program.bool(true)]), node];
      if (node.op !== Op.IsHelperInvocationEXT) return undefined;
      if (shows) {
        const problem = "WGSL cannot tell a helper invocation, and here the answer can affect other invocations";
        translation.refuse(node, problem, "keep derivatives, subgroup operations and atomics independent of it");
      }
      node.op = Op.Load;
      node.args = [flag];
      return undefined;
    });
  }
  translation.forgetSurvey();
};

function canShow(translation: Translation): boolean {
  const { program, survey } = translation;
  const resultVaries = ({ op }: Node): Varies =>
    op === Op.IsHelperInvocationEXT ? Varies.Always : Varies.WithOperands;
  let found = analyze(translation, { inputVaries: () => false, resultVaries });
  const depends = (node: Node): boolean => found.isDivergent(node) || node.args.some((it) => found.varies(it));
  // Once the answer reaches a Private variable, it is taken to reach all that are written.
  const writes = privateWrites(translation, new Memory(program));
  if ([...writes.values()].some((nodes) => nodes.some(depends)))
    found = analyze(translation, { inputVaries: (input) => writes.has(input), resultVaries });
  const isObserver = (node: Node): boolean =>
    collectiveEffectOf(translation, node) !== 0 || (survey.hasLoops && isAtomicCall(translation, node));
  return program.functions.some((fn) => someNode(bodyOf(fn).nodes, (node) => isObserver(node) && depends(node)));
}
