// Where an id may be used: under its definition, inside its function, and for a function only where one is expected.
import { Op } from "../../../spec/generated/enums.js";
import { opName } from "../../../spec/names.js";
import { isUseKind } from "../../../spec/table.js";
import type { Context } from "../../model/context.js";
import { Uses, type BlockRange, type Inst } from "../../model/instructions.js";
import { failAs } from "../../reporting/failed-checks.js";
import type { FlowGraph } from "./flow-graph.js";

/** `flow` is null for a function of one block. */
export function checkUses(block: BlockRange, flow: FlowGraph | null, cx: Context): void {
  const { insts, words, kinds } = cx;
  for (let i = block.start + 1; i < block.end; i++) {
    const inst = insts[i];
    if (inst.op === Op.Phi && flow !== null) checkPhiSources(inst, block, flow);
    if ((inst.uses & Uses.Elsewhere) === 0) continue;
    for (let w = inst.first, end = w + inst.count; w < end; w++) {
      if (!isUseKind(kinds[w])) continue;
      const def = cx.def(words[w]);
      // A phi uses its values at the ends of other blocks.
      if (def.block === block && inst.op !== Op.Phi) continue;
      if (def.op === Op.Function) checkFunctionUse(inst, def, cx);
      else if (def.op === Op.Label || def.op === Op.FunctionParameter) {
        if (def.fn !== block.fn) failAs("id/other-function", inst, `${def} belongs to another function`);
      } else if (def.block !== null) checkDominance(inst, w - inst.first, def, flow);
    }
  }
}

function checkDominance(inst: Inst, operand: number, def: Inst, flow: FlowGraph | null): void {
  const home = def.block!;
  let user = inst.block!;
  if (flow !== null && !flow.isReachable(user.index)) return;
  if (inst.op === Op.Phi) {
    const source = inst.def(operand + 1).block;
    if (flow === null || source?.fn !== user.fn || !flow.isReachable(source.index)) return;
    user = source;
  }
  if (home.fn !== user.fn) failAs("id/other-function", inst, `${def} belongs to another function`);
  else if (flow !== null && !flow.dominates(home.index, user.index))
    failAs("id/dominance", inst, `${def} is defined in ${home.label}, which does not dominate ${user.label}`);
}

function checkPhiSources(phi: Inst, block: BlockRange, flow: FlowGraph): void {
  const expected = flow.sourceCount[block.index];
  let fault = "";
  if (phi.count !== 2 * expected)
    fault = `OpPhi needs a pair for each of the ${expected} blocks that branch to ${block.label}, but has ${phi.count / 2}`;
  for (let i = 1; i < phi.count && fault === ""; i += 2) {
    const label = phi.def(i);
    if (!label.exists) return;
    if (label.op !== Op.Label || label.block?.fn !== block.fn || !flow.claimEdge(label.block.index, block.index, phi))
      fault = `OpPhi must name each block that branches to ${block.label} once, but ${label} is not one or is repeated`;
  }
  if (fault !== "") failAs("cfg/phi-sources", phi, fault);
}

function checkFunctionUse(inst: Inst, def: Inst, cx: Context): void {
  if (!takesFunction(inst, cx))
    failAs("function/use", inst, `the function ${def} cannot be an operand of ${opName(inst.op)}`);
}

/** For an instruction outside functions. */
export function checkGlobalUses(inst: Inst, cx: Context): void {
  for (let i = 0; i < inst.count; i++) {
    if (isUseKind(inst.kind(i)) && inst.def(i).op === Op.Function) checkFunctionUse(inst, inst.def(i), cx);
  }
}

const TAKE_CALLBACKS = [
  Op.CooperativeMatrixPerElementOpNV,
  Op.CooperativeMatrixReduceNV,
  Op.CooperativeMatrixLoadTensorNV,
];

function takesFunction(inst: Inst, cx: Context): boolean {
  const { op } = inst;
  if (op === Op.FunctionCall || (op >= Op.EnqueueKernel && op <= Op.GetKernelPreferredWorkGroupSizeMultiple))
    return true;
  if (op === Op.GetKernelLocalSizeForSubgroupCount || op === Op.GetKernelMaxNumSubgroups) return true;
  const set = cx.setOf(inst);
  return set === undefined ? TAKE_CALLBACKS.includes(op) : set.isDebug || set.isNonSemantic;
}
