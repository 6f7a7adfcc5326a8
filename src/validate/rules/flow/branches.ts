// The operands of control flow instructions. Their targets are checked in flow-graph.ts.
import { Capability, ExecutionModel, LoopControl, Op } from "../../../spec/generated/enums.js";
import { OperandKind } from "../../../spec/generated/kinds.js";
import { enumName } from "../../../spec/names.js";
import { hasOnlyFixedPointers } from "../../checks/logical-addressing.js";
import { onlyInStages } from "../../checks/stages.js";
import type { Context } from "../../model/context.js";
import type { Inst } from "../../model/instructions.js";
import { rule, type Topic } from "../../notation/rule.js";
import { signature } from "../../notation/type-signatures.js";
import { addCapability } from "../../reporting/failed-checks.js";

export const branchRules: Topic = () => [
  rule("cfg/phi-type", [Op.Phi], checkPhi),
  signature("cfg/condition", [Op.BranchConditional], "_", ["bool"], (inst, cx) => {
    if (inst.count !== 3 && inst.count !== 5)
      cx.report(inst, `a branch has two weights or none, but this has ${inst.count - 3}`);
    if (cx.minor >= 6 && inst.word(1) === inst.word(2))
      cx.report(inst, `since SPIR-V 1.6 the two targets must differ, but both are ${inst.def(1)}`);
  }),
  signature("cfg/selector", [Op.Switch], "_", ["int"]),
  rule("cfg/loop-merge", [Op.LoopMerge], checkLoopMerge),
  rule("cfg/return", [Op.Return, Op.ReturnValue], checkReturn),
  signature("cfg/lifetime", [Op.LifetimeStart, Op.LifetimeStop], "_", ["ptr:Function TypePointer"], (inst, cx) => {
    if (inst.word(1) !== 0 && !cx.has(Capability.Addresses))
      cx.report(inst, `the size must be 0, but it is ${inst.word(1)}`, addCapability(Capability.Addresses));
  }),
  rule("cfg/stage", [Op.Kill, Op.TerminateInvocation], onlyInStages([ExecutionModel.Fragment])),
  rule("cfg/stage", [Op.IgnoreIntersectionKHR, Op.TerminateRayKHR], onlyInStages([ExecutionModel.AnyHitKHR])),
];

const VARIABLE_POINTERS = { hint: "add OpCapability VariablePointers or VariablePointersStorageBuffer" };

function checkPhi(inst: Inst, cx: Context): void {
  const { type } = inst;
  if (type.op === Op.TypeVoid) return cx.report(inst, "an OpPhi cannot be void");
  if (type.isPointer && hasOnlyFixedPointers(cx))
    return cx.report(inst, `with logical addressing, an OpPhi cannot choose a ${type}`, VARIABLE_POINTERS);
  const isTexture = type.op === Op.TypeSampledImage || (type.isTexture && cx.has(Capability.Shader));
  if (isTexture && !cx.options.beforeHlslLegalization && !cx.has(Capability.BindlessTextureNV))
    return cx.report(inst, `an OpPhi cannot choose an image or a sampler, but its type is ${type}`);
  for (let i = 0; i < inst.count; i += 2) {
    if (inst.typeOf(i) !== type)
      return cx.report(inst, `each value must be ${type}, but ${inst.def(i)} is ${inst.typeOf(i)}`);
  }
}

function checkLoopMerge(inst: Inst, cx: Context): void {
  if (inst.def(0) === inst.block?.label)
    cx.report(inst, `the loop header ${inst.def(0)} cannot be its own merge block`);
  else if (inst.word(0) === inst.word(1))
    cx.report(inst, `${inst.def(0)} cannot be both the merge block and the continue target`);
  const control = inst.word(2);
  const unrolling = control & (LoopControl.Unroll | LoopControl.PeelCount | LoopControl.PartialCount);
  if (control & LoopControl.DontUnroll && unrolling)
    cx.report(inst, `DontUnroll contradicts ${enumName(OperandKind.LoopControl, unrolling & -unrolling)}`);
  if (control & LoopControl.IterationMultiple) {
    const before = [LoopControl.DependencyLength, LoopControl.MinIterations, LoopControl.MaxIterations];
    if (inst.word(3 + before.filter((bit) => control & bit).length) === 0)
      cx.report(inst, "IterationMultiple must be at least 1, but it is 0");
  }
}

function checkReturn(inst: Inst, cx: Context): void {
  const expected = inst.fn?.def.type;
  if (!expected || expected.isBroken) return;
  const isVoid = expected.op === Op.TypeVoid;
  if (inst.op === Op.Return) {
    if (!isVoid) cx.report(inst, `the function returns ${expected}, so it needs OpReturnValue`);
  } else if (isVoid) cx.report(inst, "the function returns void, so it needs OpReturn");
  else if (inst.typeOf(0) !== expected)
    cx.report(inst, `the function returns ${expected}, but ${inst.def(0)} is ${inst.typeOf(0)}`);
  else if (expected.isPointer && hasOnlyFixedPointers(cx) && !cx.options.relaxLogicalPointer)
    cx.report(inst, `with logical addressing, a function cannot return a ${expected}`, VARIABLE_POINTERS);
}
