// The rules that need a whole function: the order in its blocks, its graph, and where its ids are used.
import { vertexTable } from "../../../analysis/graph.js";
import { isBranch, isExtInst, isLine, isVariable } from "../../../spec/classes.js";
import { endOf } from "../../../spec/first-word.js";
import { Capability, Op, StorageClass } from "../../../spec/generated/enums.js";
import { opName } from "../../../spec/names.js";
import { isUseKind } from "../../../spec/table.js";
import { reconverges } from "../../checks/requirements.js";
import type { Context } from "../../model/context.js";
import type { Fn, Inst } from "../../model/instructions.js";
import { Uses } from "../../model/rows.js";
import { moduleRule, rule, type Topic } from "../../notation/rule.js";
import { failAs } from "../../reporting/messages.js";
import { checkStructure } from "./constructs.js";
import { FlowGraph } from "./flow-graph.js";

export const flowRules: Topic = () => [
  moduleRule("cfg/function", (cx) => {
    for (const fn of cx.functions) if (fn.blockCount > 0) checkBody(fn, cx);
  }),
  // Any other instruction outside functions takes a function, or has a rule that refuses one.
  rule("function/use", [Op.SpecConstantOp], checkGlobalUses),
];

function checkBody(fn: Fn, cx: Context): void {
  const { blockCount, firstBlock } = fn;
  const { op, blockEnd } = cx.rows;
  let isPlaced = true;
  for (let v = 0; v < blockCount; v++) if (!checkPlacement(firstBlock + v, v === 0, cx)) isPlaced = false;
  if (!isPlaced) return;
  if (blockCount === 1 && !isBranch(op[blockEnd[firstBlock] - 1])) return checkUses(firstBlock, null, cx);

  const flow = new FlowGraph(fn);
  if (!flow.isSound) return;
  if (!flow.isOrdered) checkBlockOrder(flow);
  if (cx.has(Capability.Shader) && checkStructure(flow)) checkNesting(flow, cx);
  for (let v = 0; v < blockCount; v++) checkUses(firstBlock + v, flow, cx);
  if (cx.entryReaching(fn.def, reconverges)) checkReconvergence(flow, cx);
}

/** Variables and phis open a block, and a merge closes it. Says whether the merge is in place. */
function checkPlacement(block: number, isEntry: boolean, cx: Context): boolean {
  const { op: ops, blockStart, blockEnd } = cx.rows;
  const end = blockEnd[block];
  let isOpening = true;
  for (let row = blockStart[block] + 1; row < end; row++) {
    const op: Op = ops[row];
    if (op === Op.Phi) {
      if (isEntry) failAs("cfg/phi-place", cx.inst(row), "the entry block cannot have an OpPhi");
      else if (!isOpening) failAs("cfg/phi-place", cx.inst(row), "an OpPhi must come before the rest of its block");
    } else if (isVariable(op)) {
      if ((!isEntry || !isOpening) && cx.inst(row).word(0) === StorageClass.Function)
        failAs("cfg/variable-place", cx.inst(row), "a function's variables must come first in its entry block");
    } else if (op === Op.LoopMerge || op === Op.SelectionMerge) {
      const other = op === Op.LoopMerge ? Op.Branch : Op.Switch;
      if (row === end - 2 && (ops[row + 1] === Op.BranchConditional || ops[row + 1] === other)) continue;
      const message = `${opName(op)} must come just before an OpBranchConditional or an ${opName(other)}`;
      return failAs("cfg/merge-place", cx.inst(row), message);
    } else if (isOpening && !isLine(op)) {
      const set = isExtInst(op) ? cx.setOf(cx.inst(row)) : undefined;
      isOpening = set !== undefined && set.isDebug && !set.isNonSemantic;
    }
  }
  return true;
}

function checkBlockOrder(flow: FlowGraph): void {
  const { idom } = flow.dominators;
  const early = idom.findIndex((dominator, v) => dominator > v);
  if (early < 0) return;
  const label = flow.label(early);
  failAs("cfg/block-order", label, `${label} must come after ${flow.label(idom[early])}, which dominates it`);
}

function checkNesting(flow: FlowGraph, cx: Context): void {
  const limit = cx.limit("maxControlFlowNestingDepth");
  // A header adds at most two levels.
  if (2 * flow.headerCount <= limit) return;
  const { count, mergeOf, mergeBlock, continueTarget } = flow;
  const { order, idom } = flow.dominators;
  const loopOf = vertexTable(count, -1);
  for (let v = 0; v < count; v++) if (continueTarget[v] >= 0) loopOf[continueTarget[v]] = v;
  const depth = vertexTable(count, 0);
  for (let i = 1; i < order.length; i++) {
    const v = order[i];
    if (loopOf[v] >= 0) depth[v] = depth[loopOf[v] === v ? idom[v] : loopOf[v]] + 1;
    else if (mergeOf[v] >= 0) depth[v] = depth[mergeOf[v]];
    else depth[v] = depth[idom[v]] + (mergeBlock[idom[v]] >= 0 ? 1 : 0);
    if (depth[v] <= limit) continue;
    const hint = "raise the limit with --max-control-flow-nesting-depth";
    return void failAs("limit/nesting", flow.label(v), `control flow nests more than ${limit} deep`, { hint });
  }
}

function checkReconvergence(flow: FlowGraph, cx: Context): void {
  const { count, mergeBlock, continueTarget, sourceCount } = flow;
  const mayJoin = vertexTable(count, 0);
  for (let v = 0; v < count; v++) {
    if (mergeBlock[v] >= 0) mayJoin[mergeBlock[v]] = 1;
    if (continueTarget[v] >= 0) mayJoin[v] = mayJoin[continueTarget[v]] = 1;
    if (flow.endOp(v) === Op.Switch) for (const w of flow.successors(v)) mayJoin[w] = 1;
    if (flow.endOp(v) === Op.BranchConditional && flow.successors(v).length === 1 && cx.minor < 6)
      failAs("cfg/reconvergence", flow.terminator(v), "with MaximallyReconvergesKHR, the two targets must differ");
  }
  for (let v = 0; v < count; v++) {
    if (sourceCount[v] < 2 || mayJoin[v]) continue;
    const message = `with MaximallyReconvergesKHR, paths may join only at a loop header, merge block, continue target or case`;
    failAs("cfg/reconvergence", flow.label(v), `${message}, and ${flow.label(v)} is none of those`);
  }
}

// Where an id may be used: under its definition, inside its function, and for a function only where one is expected.

/** `flow` is null for a function of one block. */
function checkUses(block: number, flow: FlowGraph | null, cx: Context): void {
  const { rows, words, kinds } = cx;
  for (let row = rows.blockStart[block] + 1; row < rows.blockEnd[block]; row++) {
    const isPhi = rows.op[row] === Op.Phi;
    if (isPhi && flow !== null) checkPhiSources(cx.inst(row), flow);
    // The graph has checked the labels of these two.
    if ((rows.uses[row] & Uses.Elsewhere) === 0 || rows.op[row] === Op.Branch || rows.op[row] === Op.SelectionMerge)
      continue;
    for (let w = rows.at[row] + 1 + rows.resultWords[row], end = endOf(words, rows.at[row]); w < end; w++) {
      if (!isUseKind(kinds[w])) continue;
      const def = rows.ofId.get(words[w]);
      const op: Op = rows.op[def];
      // A phi uses its values at the ends of other blocks.
      if (rows.block[def] === block && !isPhi) continue;
      if (op === Op.Function) checkFunctionUse(cx.inst(row), cx.inst(def), cx);
      else if (op === Op.Label || op === Op.FunctionParameter) checkSameFunction(row, def, cx);
      else if (rows.block[def] === 0) continue;
      else if (flow !== null)
        checkDominance(row, def, isPhi ? rows.ofId.get(w + 1 < end ? words[w + 1] : 0) : row, flow, cx);
      else if (!isPhi) checkSameFunction(row, def, cx);
    }
  }
}

const checkSameFunction = (row: number, def: number, cx: Context): boolean =>
  cx.rows.fn[def] === cx.rows.fn[row] ||
  failAs("id/other-function", cx.inst(row), `${cx.inst(def)} belongs to another function`);

/** All three are rows. `place` is in the block where the value is needed: for a phi, the source that it names. */
function checkDominance(row: number, def: number, place: number, flow: FlowGraph, cx: Context): void {
  const user = flow.blockOf(place);
  if (user < 0 || !flow.isReachable(user) || (place !== row && !flow.isReachable(flow.blockOf(row)))) return;
  const home = flow.blockOf(def);
  if (!checkSameFunction(row, def, cx) || flow.dominates(home, user)) return;
  const message = `${cx.inst(def)} is defined in ${flow.label(home)}, which does not dominate ${flow.label(user)}`;
  failAs("id/dominance", cx.inst(row), message);
}

function checkPhiSources(phi: Inst, flow: FlowGraph): void {
  const v = flow.blockOf(phi.row);
  const expected = flow.sourceCount[v];
  let fault = "";
  if (phi.count !== 2 * expected)
    fault = `OpPhi needs a pair for each of the ${expected} blocks that branch to ${flow.label(v)}, but has ${phi.count / 2}`;
  for (let i = 1; i < phi.count && fault === ""; i += 2) {
    if (phi.rowOf(i) === 0) return;
    const source = flow.targetOf(phi, i);
    if (source < 0 || !flow.claimEdge(source, v, phi))
      fault = `OpPhi must name each block that branches to ${flow.label(v)} once, but ${phi.def(i)} is not one or is repeated`;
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
