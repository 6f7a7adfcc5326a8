// The rules that need a whole function: the order in its blocks, its graph, and where its ids are used.
import { filled } from "../../../analysis/graph.js";
import { isBranch, isLine, isVariable } from "../../../spec/classes.js";
import { Capability, Op, StorageClass } from "../../../spec/generated/enums.js";
import { opName } from "../../../spec/names.js";
import { isUseKind } from "../../../spec/table.js";
import { reconverges } from "../../checks/requirements.js";
import type { Context } from "../../model/context.js";
import { Uses, type BlockRange, type Fn, type Inst } from "../../model/instructions.js";
import { moduleRule, rule, type Topic } from "../../notation/rule.js";
import { failAs } from "../../reporting/messages.js";
import { checkStructure } from "./constructs.js";
import { FlowGraph, targetOf } from "./flow-graph.js";

export const flowRules: Topic = () => [
  moduleRule("cfg/function", (cx) => {
    for (const fn of cx.functions) if (fn.blocks.length > 0) checkBody(fn, cx);
  }),
  // Any other instruction outside functions takes a function, or has a rule that refuses one.
  rule("function/use", [Op.SpecConstantOp], checkGlobalUses),
];

function checkBody(fn: Fn, cx: Context): void {
  const { blocks } = fn;
  let isPlaced = true;
  for (let v = 0; v < blocks.length; v++) if (!checkPlacement(blocks[v], cx)) isPlaced = false;
  if (!isPlaced) return;
  if (blocks.length === 1 && !blocks[0].merge.exists && !isBranch(blocks[0].terminator.op))
    return checkUses(blocks[0], null, cx);

  const flow = new FlowGraph(fn);
  if (!flow.isSound) return;
  if (!flow.isOrdered) checkBlockOrder(flow);
  if (cx.has(Capability.Shader) && checkStructure(flow)) checkNesting(flow, cx);
  for (let v = 0; v < blocks.length; v++) checkUses(blocks[v], flow, cx);
  if (cx.entryReaching(fn.def, reconverges)) checkReconvergence(flow, cx);
}

/** Variables and phis open a block, and a merge closes it. Says whether the merge is in place. */
function checkPlacement({ start, end, index, terminator }: BlockRange, cx: Context): boolean {
  const { insts } = cx;
  let isOpening = true;
  for (let i = start + 1; i < end; i++) {
    const inst = insts[i];
    const { op } = inst;
    if (op === Op.Phi) {
      if (index === 0) failAs("cfg/phi-place", inst, "the entry block cannot have an OpPhi");
      else if (!isOpening) failAs("cfg/phi-place", inst, "an OpPhi must come before the rest of its block");
    } else if (isVariable(op)) {
      if ((index > 0 || !isOpening) && inst.word(0) === StorageClass.Function)
        failAs("cfg/variable-place", inst, "a function's variables must come first in its entry block");
    } else if (op === Op.LoopMerge || op === Op.SelectionMerge) {
      const other = op === Op.LoopMerge ? Op.Branch : Op.Switch;
      if (i === end - 2 && (terminator.op === Op.BranchConditional || terminator.op === other)) continue;
      failAs("cfg/merge-place", inst, `${inst} must come just before an OpBranchConditional or an ${opName(other)}`);
      return false;
    } else if (isOpening && !isLine(op)) {
      const set = cx.setOf(inst);
      isOpening = set !== undefined && set.isDebug && !set.isNonSemantic;
    }
  }
  return true;
}

function checkBlockOrder({ blocks, dominators }: FlowGraph): void {
  const early = blocks.find(({ index }) => dominators.idom[index] > index);
  if (!early) return;
  const dominator = blocks[dominators.idom[early.index]].label;
  failAs("cfg/block-order", early.label, `${early.label} must come after ${dominator}, which dominates it`);
}

function checkNesting(flow: FlowGraph, cx: Context): void {
  const limit = cx.limit("maxControlFlowNestingDepth");
  // A header adds at most two levels.
  if (2 * flow.headerCount <= limit) return;
  const { blocks, mergeOf } = flow;
  const { order, idom } = flow.dominators;
  const loopOf = filled(blocks.length, -1);
  for (const { merge, index } of blocks) if (merge.op === Op.LoopMerge) loopOf[targetOf(merge, 1)] = index;
  const depth = filled(blocks.length, 0);
  for (const v of order.slice(1)) {
    if (loopOf[v] >= 0) depth[v] = depth[loopOf[v] === v ? idom[v] : loopOf[v]] + 1;
    else if (mergeOf[v] >= 0) depth[v] = depth[mergeOf[v]];
    else depth[v] = depth[idom[v]] + (blocks[idom[v]].merge.exists ? 1 : 0);
    if (depth[v] <= limit) continue;
    const hint = "raise the limit with --max-control-flow-nesting-depth";
    return void failAs("limit/nesting", blocks[v].label, `control flow nests more than ${limit} deep`, { hint });
  }
}

function checkReconvergence({ blocks, successors, sourceCount }: FlowGraph, cx: Context): void {
  const mayJoin = filled(blocks.length, 0);
  for (const { merge, terminator, index } of blocks) {
    if (merge.exists) mayJoin[targetOf(merge, 0)] = 1;
    if (merge.op === Op.LoopMerge) mayJoin[index] = mayJoin[targetOf(merge, 1)] = 1;
    if (terminator.op === Op.Switch) for (const w of successors[index]) mayJoin[w] = 1;
    if (terminator.op === Op.BranchConditional && successors[index].length === 1 && cx.minor < 6)
      failAs("cfg/reconvergence", terminator, "with MaximallyReconvergesKHR, the two targets must differ");
  }
  for (const { label, index } of blocks) {
    if (sourceCount[index] < 2 || mayJoin[index]) continue;
    const message = `with MaximallyReconvergesKHR, paths may join only at a loop header, merge block, continue target or case`;
    failAs("cfg/reconvergence", label, `${message}, and ${label} is none of those`);
  }
}

// Where an id may be used: under its definition, inside its function, and for a function only where one is expected.

/** `flow` is null for a function of one block. */
function checkUses(block: BlockRange, flow: FlowGraph | null, cx: Context): void {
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
function checkGlobalUses(inst: Inst, cx: Context): void {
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
