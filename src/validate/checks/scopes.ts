// Scope and memory semantics operands. Each check reports under the running rule's code, and says whether the operand is sound.
import { hasLocalSize, isConstant } from "../../spec/classes.js";
import { Capability, ExecutionModel, MemoryModel, MemorySemantics, Op, Scope } from "../../spec/generated/enums.js";
import { OperandKind } from "../../spec/generated/kinds.js";
import { enumName, opName } from "../../spec/names.js";
import type { Context } from "../model/context.js";
import type { Inst } from "../model/instructions.js";
import { fail, type Fault } from "../reporting/messages.js";
import { checkCapability, checkUnreached, type Barred } from "./requirements.js";

const INVALID = -2;
const UNKNOWN = -1;

enum Bits {
  Acquiring = MemorySemantics.Acquire | MemorySemantics.AcquireRelease,
  Releasing = MemorySemantics.Release | MemorySemantics.AcquireRelease,
  Order = Acquiring | Releasing | MemorySemantics.SequentiallyConsistent,
  Storage = MemorySemantics.UniformMemory |
    MemorySemantics.WorkgroupMemory |
    MemorySemantics.ImageMemory |
    MemorySemantics.OutputMemory,
  VulkanModel = MemorySemantics.OutputMemory |
    MemorySemantics.MakeAvailable |
    MemorySemantics.MakeVisible |
    MemorySemantics.Volatile,
}

/**
 * The value of a scope or semantics operand: `UNKNOWN` if it need not be constant and is not, or `INVALID` after
 * reporting it.
 */
function valueOf(inst: Inst, cx: Context, index: number, what: string): number {
  const def = inst.def(index);
  let expected = "a 32-bit integer";
  if (def.type.op === Op.TypeInt && def.type.width === 32) {
    if (def.op === Op.Constant || def.op === Op.ConstantNull) return def.word(0);
    if (!cx.has(Capability.Shader) || (cx.has(Capability.CooperativeMatrixNV) && isConstant(def.op))) return UNKNOWN;
    expected = "an OpConstant in a shader";
  }
  const found = `${def} is an ${opName(def.op)} of ${def.type}`;
  fail(inst, `the ${what} of ${opName(inst.op)} must be ${expected}, but ${found}`);
  return INVALID;
}

function scopeOf(inst: Inst, cx: Context, index: number, what: string): Scope | typeof UNKNOWN | typeof INVALID {
  const scope: Scope = valueOf(inst, cx, index, what);
  if (scope <= Scope.ShaderCallKHR) return scope;
  fail(inst, `the ${what} of ${opName(inst.op)} is ${scope}, which names no scope`);
  return INVALID;
}

const badScope = (inst: Inst, what: string, scope: Scope, why: string, vuid?: string): false =>
  fail(inst, `the ${what} scope of ${opName(inst.op)} is ${enumName(OperandKind.Scope, scope)}, ${why}`, { vuid });

const lacksWorkgroups: Barred = ({ model }) => model !== ExecutionModel.TessellationControl && !hasLocalSize(model);

const tracesNoRays: Barred = ({ model }) =>
  model < ExecutionModel.RayGenerationKHR || model > ExecutionModel.CallableKHR;

const waitsOnlyForSubgroups: Barred = ({ model }) =>
  model === ExecutionModel.Vertex ||
  model === ExecutionModel.TessellationEvaluation ||
  model === ExecutionModel.Geometry ||
  model === ExecutionModel.Fragment ||
  (model >= ExecutionModel.RayGenerationKHR && model <= ExecutionModel.MissKHR);

const isTessellationControl: Barred = ({ model }) => model === ExecutionModel.TessellationControl;

const isSplitBarrier = (op: Op): boolean => op === Op.ControlBarrierArriveINTEL || op === Op.ControlBarrierWaitINTEL;

export const checkScope = (inst: Inst, cx: Context, index: number): boolean =>
  scopeOf(inst, cx, index, "scope") !== INVALID;

/** `user` is the instruction that the scope applies to, where a decoration gives it. */
export function checkExecutionScope(inst: Inst, cx: Context, index: number, user = inst): boolean {
  const scope = scopeOf(inst, cx, index, "execution scope");
  if (scope === UNKNOWN || scope === Scope.Subgroup) return true;
  if (scope === INVALID) return false;
  const { op } = user;
  const isRotate = op === Op.GroupNonUniformRotateKHR;
  const vuid = cx.isVulkan && cx.env.apiVersion > 10 ? "None-04642" : undefined;
  if ((op >= Op.GroupNonUniformElect && op <= Op.GroupNonUniformQuadSwap) || (isRotate && vuid))
    return badScope(user, "execution", scope, "but must be Subgroup", vuid ?? "None-04636");
  if (scope !== Scope.Workgroup && (cx.isVulkan || isRotate)) {
    const vuid = isSplitBarrier(op) ? "OpControlBarrierArriveEXT-13553" : "None-04636";
    return badScope(user, "execution", scope, "but must be Workgroup or Subgroup", vuid);
  }
  const why = "with Workgroup execution scope is only for stages that have workgroups";
  return (
    !cx.isVulkan ||
    ((op !== Op.ControlBarrier || checkUnreached(user, waitsOnlyForSubgroups, why, "OpControlBarrier-04682")) &&
      checkUnreached(user, lacksWorkgroups, why, "None-04637"))
  );
}

export function checkMemoryScope(inst: Inst, cx: Context, index: number): boolean {
  const scope = scopeOf(inst, cx, index, "memory scope");
  if (scope === Scope.QueueFamily) return checkCapability(inst, Capability.VulkanMemoryModel, "QueueFamily scope");
  if (scope === Scope.Device && cx.has(Capability.VulkanMemoryModel))
    return checkCapability(inst, Capability.VulkanMemoryModelDeviceScope, "Device scope in the Vulkan memory model");
  if (!cx.isVulkan) return scope !== INVALID;
  switch (scope) {
    case Scope.CrossDevice:
      return badScope(inst, "memory", scope, "which Vulkan does not have", "None-04638");
    case Scope.Subgroup:
      return (
        cx.env.apiVersion > 10 ||
        cx.has(Capability.SubgroupBallotKHR) ||
        checkCapability(inst, Capability.SubgroupVoteKHR, "Subgroup scope in Vulkan 1.0", "SubgroupVoteKHR-07951")
      );
    case Scope.ShaderCallKHR:
      return checkUnreached(inst, tracesNoRays, "with ShaderCallKHR scope is only for ray tracing", "None-04640");
    case Scope.Workgroup: {
      const inStage = "with Workgroup memory scope is only for stages that have workgroups";
      const inModel = "with Workgroup memory scope needs the Vulkan memory model in tessellation control";
      return (
        checkUnreached(inst, lacksWorkgroups, inStage, "None-07321") &&
        (cx.memoryModel !== MemoryModel.GLSL450 ||
          checkUnreached(inst, isTessellationControl, inModel, "ExecutionModel-07320"))
      );
    }
    default:
      return scope !== INVALID;
  }
}

const isBarrier = (op: Op): boolean =>
  op === Op.ControlBarrier || op === Op.MemoryBarrier || op === Op.MemoryNamedBarrier || isSplitBarrier(op);

function orderFault(bits: number, op: Op, isVulkan: boolean): Fault | undefined {
  const order = bits & Bits.Order;
  if (order & (order - 1)) return ["name more than one memory order", "MemorySemantics-10865"];
  if (isVulkan && order & MemorySemantics.SequentiallyConsistent)
    return ["are SequentiallyConsistent, which Vulkan does not have", "MemorySemantics-10866"];
  if (order & Bits.Acquiring && (op === Op.AtomicStore || op === Op.AtomicFlagClear))
    return ["acquire, which a store cannot", "MemorySemantics-10867"];
  if (order & Bits.Releasing && op === Op.AtomicLoad) return ["release, which a load cannot", "MemorySemantics-10868"];
  if (!isVulkan) return undefined;
  if (!order && op === Op.MemoryBarrier) return ["must acquire or release", "MemorySemantics-10869"];
  if (order && !(bits & Bits.Storage))
    return ["have an order but no Uniform, Workgroup, Image or Output memory to order", "MemorySemantics-10870"];
  if (!order && bits & Bits.Storage) return ["name a kind of memory but no memory order", "MemorySemantics-10871"];
  return undefined;
}

function flagFault(bits: number, op: Op): Fault | undefined {
  if (bits & MemorySemantics.MakeAvailable && !(bits & Bits.Releasing))
    return ["have MakeAvailable without Release or AcquireRelease", "MemorySemantics-10872"];
  if (bits & MemorySemantics.MakeVisible && !(bits & Bits.Acquiring))
    return ["have MakeVisible without Acquire or AcquireRelease", "MemorySemantics-10873"];
  if (bits & MemorySemantics.Volatile && isBarrier(op))
    return ["have Volatile, which is only for atomics", "MemorySemantics-13551"];
  return undefined;
}

function vulkanFault(bits: number, op: Op, scope: Scope | undefined): Fault | undefined {
  if (bits & Bits.Order && scope === Scope.Invocation) return ["must be relaxed at Invocation scope", "None-04641"];
  if (op === Op.ControlBarrierArriveINTEL && bits & Bits.Acquiring)
    return ["acquire, which arriving cannot", "MemorySemantics-13556"];
  if (op === Op.ControlBarrierWaitINTEL && bits & Bits.Releasing)
    return ["release, which waiting cannot", "MemorySemantics-13557"];
  return undefined;
}

/** A failed compare-exchange only loads, and may ask for no more than one that succeeds. */
function unequalFault(bits: number, equal: number, isVulkan: boolean): Fault | undefined {
  const extra = bits & ~equal;
  if (bits & Bits.Releasing) return ["release, which a failed comparison cannot", "UnequalMemorySemantics-10875"];
  if (extra & MemorySemantics.SequentiallyConsistent || (bits & MemorySemantics.Acquire && !(equal & Bits.Order)))
    return ["order more strongly on failure than on success", "UnequalMemorySemantics-10876"];
  if (!isVulkan) return undefined;
  if (extra & Bits.Storage)
    return ["name more kinds of memory on failure than on success", "UnequalMemorySemantics-10877"];
  if (extra & MemorySemantics.MakeVisible) return ["have MakeVisible on failure only", "UnequalMemorySemantics-10878"];
  if ((bits ^ equal) & MemorySemantics.Volatile)
    return ["must be Volatile on both success and failure, or on neither", "UnequalMemorySemantics-10879"];
  return undefined;
}

/**
 * `scopeIndex` is the operand with their memory scope. In a compare-exchange, the semantics for success lie between the
 * two.
 */
export function checkMemorySemantics(inst: Inst, cx: Context, index: number, scopeIndex = index - 1): boolean {
  const bits = valueOf(inst, cx, index, "memory semantics");
  if (bits < 0) return bits === UNKNOWN;
  if (bits & MemorySemantics.UniformMemory && !checkCapability(inst, Capability.Shader, "UniformMemory")) return false;
  const modelBits = "OutputMemory, MakeAvailable, MakeVisible or Volatile semantics";
  const isVulkan = cx.isVulkan || cx.memoryModel === MemoryModel.Vulkan;
  if (bits & Bits.VulkanModel && !checkCapability(inst, Capability.VulkanMemoryModel, modelBits)) return false;
  const fault =
    orderFault(bits, inst.op, isVulkan) ??
    flagFault(bits, inst.op) ??
    (index > scopeIndex + 1 ? unequalFault(bits, inst.def(index - 1).intValue ?? 0, isVulkan) : undefined) ??
    (isVulkan ? vulkanFault(bits, inst.op, inst.def(scopeIndex).intValue) : undefined);
  return (
    !fault ||
    fail(inst, `the memory semantics 0x${bits.toString(16)} of ${opName(inst.op)} ${fault[0]}`, { vuid: fault[1] })
  );
}
