// Atomics and barriers.
import { Capability, ExecutionModel, Op, StorageClass } from "../../../spec/generated/enums.js";
import { checkCapability, onlyInStages } from "../../checks/requirements.js";
import { checkExecutionScope, checkMemoryScope, checkMemorySemantics } from "../../checks/scopes.js";
import type { Context } from "../../model/context.js";
import type { Inst } from "../../model/instructions.js";
import { Pattern, rule, signature, type Rule, type Topic } from "../../notation/rule.js";
import { className, fail } from "../../reporting/messages.js";

/** The name of the specification that forbids atomics in a storage class, if any does. */
function whoForbidsAtomics(storageClass: StorageClass, cx: Context): string | undefined {
  const inVulkan = cx.isVulkan && cx.has(Capability.Shader) ? "Vulkan" : undefined;
  switch (storageClass) {
    case StorageClass.Workgroup:
      return undefined;
    case StorageClass.Uniform:
    case StorageClass.StorageBuffer:
    case StorageClass.Image:
    case StorageClass.PhysicalStorageBuffer:
    case StorageClass.TaskPayloadWorkgroupEXT:
      return cx.isOpenCL ? "OpenCL" : undefined;
    case StorageClass.AtomicCounter:
      return cx.isOpenCL ? "OpenCL" : inVulkan;
    case StorageClass.CrossWorkgroup:
      return inVulkan;
    case StorageClass.Generic:
      return cx.env.name === "opencl1.2" ? "OpenCL 1.2" : inVulkan;
    case StorageClass.Function:
      return cx.has(Capability.Shader) ? (inVulkan ?? "a shader") : undefined;
    default:
      return "SPIR-V";
  }
}

function checkStorageClass(inst: Inst, cx: Context): boolean {
  const { storageClass } = inst.typeOf(0);
  const who = whoForbidsAtomics(storageClass, cx);
  if (who === undefined) return true;
  const message = `${who} has no atomics in ${className(storageClass)} storage`;
  return fail(inst, `${message}, where ${inst.def(0)} points`, { vuid: who === "Vulkan" ? "None-04686" : undefined });
}

function floatCapability({ op, type: { width } }: Inst): Capability {
  if (op === Op.AtomicFAddEXT) {
    if (width === 16) return Capability.AtomicFloat16AddEXT;
    return width === 32 ? Capability.AtomicFloat32AddEXT : Capability.AtomicFloat64AddEXT;
  }
  if (width === 16) return Capability.AtomicFloat16MinMaxEXT;
  return width === 32 ? Capability.AtomicFloat32MinMaxEXT : Capability.AtomicFloat64MinMaxEXT;
}

function checkCapabilities(inst: Inst, cx: Context): boolean {
  const { op } = inst;
  const type = op === Op.AtomicStore ? inst.typeOf(3) : inst.type;
  if (type.isVector) return checkCapability(inst, Capability.AtomicFloat16VectorNV, "a vector");
  if (type.op === Op.TypeInt && type.width === 64)
    return checkCapability(inst, Capability.Int64Atomics, "a 64-bit integer");
  const isFloatMath = op === Op.AtomicFAddEXT || op === Op.AtomicFMinEXT || op === Op.AtomicFMaxEXT;
  if (!isFloatMath || type.width < 16 || !cx.has(Capability.Shader)) return true;
  return checkCapability(inst, floatCapability(inst), "a float of this width");
}

/** The memory scope in operand `index`, and the semantics after it. */
const checkOrdering = (inst: Inst, cx: Context, index: number): boolean =>
  checkMemoryScope(inst, cx, index) && checkMemorySemantics(inst, cx, index + 1);

function atomics(): Rule[] {
  const compares = [Op.AtomicCompareExchange, Op.AtomicCompareExchangeWeak];
  const toResult = "ptr element=R | TypeUntypedPointerKHR";
  const number = new Pattern("num");
  const atomic = (on: Op[], result: string, pointer: string, values: string[] = []): Rule =>
    signature("atomic/operands", on, result, [pointer, "_", "_", ...values], (inst, cx) => {
      if (inst.op === Op.AtomicStore && !number.check(inst, 3)) return;
      if (checkCapabilities(inst, cx) && checkStorageClass(inst, cx) && checkOrdering(inst, cx, 1))
        if (compares.includes(inst.op)) checkMemorySemantics(inst, cx, 3, 1);
    });
  // prettier-ignore
  const integers = [
    Op.AtomicIIncrement, Op.AtomicIDecrement, Op.AtomicIAdd, Op.AtomicISub, Op.AtomicSMin, Op.AtomicUMin, Op.AtomicSMax,
    Op.AtomicUMax, Op.AtomicAnd, Op.AtomicOr, Op.AtomicXor,
  ];
  return [
    atomic([Op.AtomicLoad], "num", toResult),
    atomic([Op.AtomicStore], "_", "ptr element=$3 | TypeUntypedPointerKHR"),
    atomic([Op.AtomicExchange], "num | float16x2/4", toResult, ["R"]),
    atomic([Op.AtomicFAddEXT, Op.AtomicFMinEXT, Op.AtomicFMaxEXT], "float | float16x2/4", toResult, ["R"]),
    atomic(integers, "int", toResult, ["R"]),
    atomic(compares, "int", toResult, ["_", "R", "R"]),
    atomic([Op.AtomicFlagTestAndSet], "bool", "ptr ->int32"),
    atomic([Op.AtomicFlagClear], "_", "ptr ->int32"),
  ];
}

function barriers(): Rule[] {
  const compute = [ExecutionModel.GLCompute, ExecutionModel.Kernel];
  const inSplitStages = onlyInStages(compute, "SplitBarrierEXT-13552");
  const inOldStages = onlyInStages(
    [...compute, ExecutionModel.TessellationControl, ExecutionModel.TaskNV, ExecutionModel.MeshNV],
    undefined,
    "before SPIR-V 1.3, OpControlBarrier",
  );
  const controls = [Op.ControlBarrier, Op.ControlBarrierArriveINTEL, Op.ControlBarrierWaitINTEL];
  return [
    rule("barrier/stage", controls, (inst, cx) => {
      if (inst.op !== Op.ControlBarrier) inSplitStages(inst);
      else if (cx.minor < 3) inOldStages(inst);
    }),
    rule("barrier/operands", controls, (inst, cx) => checkExecutionScope(inst, cx, 0) && checkOrdering(inst, cx, 1)),
    rule("barrier/operands", [Op.MemoryBarrier], (inst, cx) => checkOrdering(inst, cx, 0)),
    signature("barrier/named", [Op.NamedBarrierInitialize], "TypeNamedBarrier", ["int32"]),
    signature("barrier/named", [Op.MemoryNamedBarrier], "_", ["TypeNamedBarrier"], (inst, cx) =>
      checkOrdering(inst, cx, 1),
    ),
  ];
}

export const atomicRules: Topic = () => [...atomics(), ...barriers()];
