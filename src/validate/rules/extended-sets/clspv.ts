// NonSemantic.ClspvReflection, which describes OpenCL kernels that were compiled for Vulkan.
import { ClspvReflection as Clspv, ExecutionModel, Op } from "../../../spec/generated/enums.js";
import type { Context } from "../../model/context.js";
import type { Inst } from "../../model/instructions.js";
import { commonRoles, opRole, roleRule, siblingRole } from "../../notation/operand-definitions.js";
import { extOps, FIRST_ARG, rule, versionText, type Check, type Topic } from "../../notation/rule.js";
import { instructionName, quote } from "../../reporting/messages.js";

const LATEST_VERSION = 7;

/** The first version of the set that has the instruction in this form. */
function neededVersion(inst: Inst): number {
  const number: Clspv = inst.word(1);
  if (number === Clspv.Kernel) return inst.count > FIRST_ARG + 2 ? 5 : 1;
  if (number < Clspv.SpecConstantSubgroupMaxSize || number > Clspv.PrintfBufferPointerPushConstant) return 1;
  if (number < Clspv.ArgumentPointerPushConstant) return 2;
  if (number < Clspv.ArgumentStorageTexelBuffer) return 3;
  return number < Clspv.ConstantDataPointerPushConstant ? 4 : 5;
}

const checkVersion: Check = (inst, cx) => {
  if (cx.setOf(inst)?.alias !== "ClspvReflection") return;
  const text = versionText(inst);
  const version = /^\d+$/.test(text) ? Number(text) : 0;
  if (version < 1 || version > LATEST_VERSION)
    cx.report(inst, `the version of its set must be from 1 to ${LATEST_VERSION}, but it is ${quote(text)}`);
  else if (version < neededVersion(inst))
    cx.report(
      inst,
      `this ${instructionName(inst)} needs version ${neededVersion(inst)} of its set, but ${version} is imported`,
    );
};

/** By the id of a function, its names as an entry point; `null` if it is one of another model than `GLCompute`. */
function kernelNames(cx: Context): Map<number, Set<string> | null> {
  const names = new Map<number, Set<string> | null>();
  for (const { fn, model, name } of cx.entryPoints) {
    if (fn === null) continue;
    const known = names.get(fn.def.id);
    names.set(fn.def.id, known === null || model !== ExecutionModel.GLCompute ? null : (known ?? new Set()).add(name));
  }
  return names;
}

const checkKernel: Check = (inst, cx) => {
  const names = cx.memo(kernelNames).get(inst.word(FIRST_ARG));
  const name = inst.def(FIRST_ARG + 1).string(0);
  const kernel = inst.def(FIRST_ARG);
  if (!names) cx.report(inst, `the kernel ${kernel} must be an entry point, and only of the GLCompute model`);
  else if (!names.has(name)) cx.report(inst, `no entry point of ${kernel} is called ${quote(name)}`);
};

export const clspvRules: Topic = () => {
  const roles = {
    ...commonRoles(),
    function: opRole("an OpFunction", Op.Function),
    kernel: siblingRole("a Kernel", Clspv.Kernel),
    info: siblingRole("an ArgumentInfo", Clspv.ArgumentInfo),
  };
  const rows: [names: string, roles: string, then?: Check][] = [
    ["Kernel", "function string uint uint string", checkKernel],
    ["ArgumentInfo", "string string uint uint uint"],
    [
      `ArgumentStorageBuffer ArgumentUniform ArgumentSampledImage ArgumentStorageImage ArgumentSampler ArgumentWorkgroup
       ArgumentStorageTexelBuffer ArgumentUniformTexelBuffer ArgumentPodPushConstant ArgumentPointerPushConstant`,
      "kernel uint uint uint info?",
    ],
    ["ArgumentPodStorageBuffer ArgumentPodUniform ArgumentPointerUniform", "kernel uint uint uint uint uint info?"],
    ["SpecConstantWorkDim SpecConstantSubgroupMaxSize", "uint"],
    [
      `PushConstantGlobalOffset PushConstantEnqueuedLocalSize PushConstantGlobalSize PushConstantRegionOffset
       PushConstantNumWorkgroups PushConstantRegionGroupOffset`,
      "uint uint",
    ],
    [
      `SpecConstantWorkgroupSize SpecConstantGlobalOffset LiteralSampler ProgramScopeVariablePointerRelocation
       PrintfBufferStorageBuffer PrintfBufferPointerPushConstant`,
      "uint uint uint",
    ],
    [
      `ConstantDataStorageBuffer ConstantDataUniform ProgramScopeVariablesStorageBuffer ConstantDataPointerPushConstant
       ProgramScopeVariablePointerPushConstant`,
      "uint uint string",
    ],
    [
      "PropertyRequiredWorkgroupSize ImageArgumentInfoChannelOrderPushConstant ImageArgumentInfoChannelDataTypePushConstant",
      "kernel uint uint uint",
    ],
    ["ImageArgumentInfoChannelOrderUniform ImageArgumentInfoChannelDataTypeUniform", "kernel uint uint uint uint uint"],
    ["PrintfInfo", "uint string uint*"],
  ];
  return [
    rule("clspv/version", [Op.ExtInst, Op.ExtInstWithForwardRefsKHR], checkVersion),
    ...rows.map(([names, text, then]) =>
      roleRule("clspv/operand", extOps("NonSemantic.ClspvReflection.", names), roles, text, then),
    ),
  ];
};
