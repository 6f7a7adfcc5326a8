// Declarations of numbers, vectors, matrices and tensors.
import { isConstant } from "../../../spec/classes.js";
import { Capability, ExecutionMode, FPEncoding, Op, Scope, TensorClampMode } from "../../../spec/generated/enums.js";
import { OperandKind } from "../../../spec/generated/kinds.js";
import { enumName, opName } from "../../../spec/names.js";
import { takesStorageOnly } from "../../../spec/storage-only.js";
import { isUseKind } from "../../../spec/table.js";
import { arithmeticCapability, checkCapability, STORAGE_16, storageOnly } from "../../checks/requirements.js";
import type { Details } from "../../diagnostic.js";
import type { Context } from "../../model/context.js";
import type { Inst } from "../../model/instructions.js";
import { Uses } from "../../model/rows.js";
import { Has, type Type } from "../../model/types.js";
import { moduleRule, rule, signature, span, type Rule, type Topic } from "../../notation/rule.js";
import { addCapability, fail, operandName } from "../../reporting/messages.js";

const MAX_TENSOR_DIMENSIONS = 5;

const needs = (inst: Inst, needed: Capability | readonly Capability[], vuid?: string): boolean =>
  checkCapability(inst, needed, inst.cx.type(inst.id), vuid);

/** Says whether operand `i` is in this range, or not yet known. */
function checkRange(inst: Inst, i: number, least: number, most = Infinity): boolean {
  const value = inst.def(i).intValue;
  if (value === undefined || (value >= least && value <= most)) return true;
  const range = most === Infinity ? `at least ${least}` : `from ${least} to ${most}`;
  return fail(inst, `${operandName(inst, i)} must be ${range}, but it is ${value}`);
}

function badPart(inst: Inst, expected: string): void {
  const found = inst.typeAt(0).exists ? `it is ${inst.typeAt(0)}` : `${inst.def(0)} is not a type`;
  inst.cx.report(inst, `${operandName(inst, 0)} must be ${expected}, but ${found}`);
}

const isScalarAt = (inst: Inst): boolean => inst.typeAt(0).exists && inst.typeAt(0).scalar === inst.typeAt(0);

/** The word offset of the last constant that gives a workgroup size; infinite if an entry point has no size. */
function workgroupSizesKnownAt(cx: Context): number {
  let at = 0;
  for (const entry of cx.entryPoints) {
    const ids = entry.mode(ExecutionMode.LocalSizeId);
    if (ids) at = Math.max(at, ids.def(2).at, ids.def(3).at, ids.def(4).at);
    else if (!entry.mode(ExecutionMode.LocalSize)) return Infinity;
  }
  return at;
}

function checkCooperativeMatrix(inst: Inst, cx: Context): void {
  const component = inst.typeAt(0);
  if (!isScalarAt(inst) || component.op === Op.TypeBool) return badPart(inst, "an integer or float type");
  if (component.has & Has.BFloat16) needs(inst, Capability.BFloat16CooperativeMatrixKHR);
  if (component.has & Has.Float8) needs(inst, Capability.Float8CooperativeMatrixEXT);
  const scope: Scope = inst.def(1).intValue ?? Scope.Subgroup;
  if (scope === Scope.Subgroup) return;
  if (scope !== Scope.Workgroup) {
    const found = enumName(OperandKind.Scope, scope) ?? scope;
    cx.report(inst, `a cooperative matrix spans a Workgroup or a Subgroup, not ${found}`, { vuid: "Scope-12243" });
  } else if (cx.memo(workgroupSizesKnownAt) > inst.at) {
    cx.report(inst, "a Workgroup matrix needs every entry point's LocalSize or LocalSizeId to be defined before it");
  }
}

function checkTensorView(inst: Inst, cx: Context): void {
  const count = inst.count - 2;
  if (!checkRange(inst, 0, 1, MAX_TENSOR_DIMENSIONS)) return;
  if ((inst.def(0).intValue ?? count) !== count)
    return cx.report(inst, `the view has ${inst.def(0).intValue} dimensions, but permutes ${count}`);
  const order: (number | undefined)[] = [];
  for (let i = 2; i < inst.count; i++) {
    if (!checkRange(inst, i, 0, count - 1)) return;
    order.push(inst.def(i).intValue);
  }
  if (!order.includes(undefined) && new Set(order).size < count)
    cx.report(inst, `the permutation ${order.join(", ")} repeats a dimension`);
}

function checkTensor(inst: Inst, cx: Context): void {
  if (!isScalarAt(inst)) return badPart(inst, "a scalar type");
  if (inst.count < 2 || !checkRange(inst, 1, 1) || inst.count < 3) return;
  const shape = inst.def(2);
  const { element, count } = shape.type;
  if (element.op !== Op.TypeInt || (count > 0 && count !== (inst.def(1).intValue ?? count)))
    return cx.report(inst, `the shape of a tensor must have one integer for each dimension, but it is ${shape.type}`);
  for (let i = 0; i < shape.count; i++) {
    if (shape.def(i).intValue === 0) return cx.report(inst, `dimension ${i} of the tensor has size 0`);
  }
}

export const scalarTypeRules: Topic = () => {
  const anyWidth = [Capability.ArbitraryPrecisionIntegersINTEL];
  const forInt: Record<number, Capability[] | undefined> = {
    4: [Capability.Int4TypeINTEL, ...anyWidth],
    8: [
      Capability.Int8,
      Capability.StorageBuffer8BitAccess,
      Capability.StoragePushConstant8,
      Capability.WorkgroupMemoryExplicitLayout8BitAccessKHR,
    ],
    16: [Capability.Int16, ...STORAGE_16],
    64: [Capability.Int64],
  };
  const forFloat: Record<number, Capability[] | undefined> = {
    16: [Capability.Float16, Capability.Float16Buffer, ...STORAGE_16],
    64: [Capability.Float64],
  };
  const encodedWidths: Record<number, number | undefined> = {
    [FPEncoding.BFloat16KHR]: 16,
    [FPEncoding.Float8E4M3EXT]: 8,
    [FPEncoding.Float8E5M2EXT]: 8,
    [FPEncoding.Float6E2M3EXT]: 6,
    [FPEncoding.Float6E3M2EXT]: 6,
    [FPEncoding.Float4E2M1EXT]: 4,
    [FPEncoding.Float8UnsignedE8M0EXT]: 8,
    [FPEncoding.MXInt8EXT]: 8,
  };

  return [
    rule("type/int", [Op.TypeInt], (inst, cx) => {
      const width = inst.word(0);
      if (width === 0) cx.report(inst, "an integer needs at least one bit");
      else if (width !== 32) needs(inst, forInt[width] ?? anyWidth);
      else if (inst.word(1) > 1) cx.report(inst, `signedness must be 0 or 1, but it is ${inst.word(1)}`);
      else if (inst.word(1) === 1 && cx.has(Capability.Kernel))
        cx.report(inst, "integers have signedness 0 in a module with the Kernel capability");
    }),
    rule("type/float", [Op.TypeFloat], (inst, cx) => {
      const width = inst.word(0);
      if (inst.count > 1) {
        const expected = encodedWidths[inst.word(1)] ?? width;
        if (width !== expected) cx.report(inst, `${cx.type(inst.id)} has ${expected} bits, not ${width}`);
      } else if (width === 16 || width === 64) {
        const { extensions } = cx;
        const byExtension =
          extensions.has("SPV_AMD_gpu_shader_half_float") || extensions.has("SPV_AMD_gpu_shader_half_float_fetch");
        if (width === 64 || !byExtension) needs(inst, forFloat[width]!);
      } else if (width !== 32) {
        cx.report(inst, `a float with no encoding has 16, 32 or 64 bits, not ${width}`);
      }
    }),
    rule("type/vector", [Op.TypeVector], (inst, cx) => {
      const count = inst.word(1);
      if (!isScalarAt(inst) && !(inst.typeAt(0).op === Op.TypePointer && cx.has(Capability.MaskedGatherScatterINTEL)))
        badPart(inst, "a scalar type");
      else if (count === 0) cx.report(inst, "a vector needs at least one component", { vuid: "None-12295" });
      else if (count === 8 || count === 16) needs(inst, [Capability.Vector16, Capability.LongVectorEXT], "None-12295");
      else if (count < 2 || count > 4) needs(inst, Capability.LongVectorEXT, "None-12295");
    }),
    signature("type/vector", [Op.TypeVectorIdEXT], "_", ["_", "int32 const"], (inst) => {
      if (!isScalarAt(inst)) badPart(inst, "a scalar type");
      else if (inst.def(1).intValue === 0) checkRange(inst, 1, 1);
      else if (inst.typeAt(0).op === Op.TypeBool) needs(inst, Capability.LongVectorEXT);
    }),
    rule("type/matrix", [Op.TypeMatrix], (inst, cx) => {
      const column = inst.typeAt(0);
      if (column.op !== Op.TypeVector || column.element.op !== Op.TypeFloat) badPart(inst, "a float vector type");
      else if (inst.word(1) < 2 || inst.word(1) > 4)
        cx.report(inst, `a matrix has 2, 3 or 4 columns, not ${inst.word(1)}`);
    }),
    signature(
      "type/cooperative-matrix",
      [Op.TypeCooperativeMatrixKHR, Op.TypeCooperativeMatrixNV],
      "_",
      ["_", "...int const"],
      checkCooperativeMatrix,
    ),
    signature("type/tensor-layout", [Op.TypeTensorLayoutNV], "_", ["int32", "int32"], (inst) => {
      checkRange(inst, 0, 1, MAX_TENSOR_DIMENSIONS);
      checkRange(inst, 1, 0, TensorClampMode.RepeatMirrored);
    }),
    signature("type/tensor-view", [Op.TypeTensorViewNV], "_", ["int32", "bool", "...int32"], checkTensorView),
    signature("type/tensor", [Op.TypeTensorARM], "_", ["_", "int const", "TypeArray const"], checkTensor),
  ];
};

// Types that can be stored and converted, but not computed with: 8- and 16-bit numbers without their arithmetic
// capability, and floats that are not IEEE 754.

function checkStorageOnly(cx: Context): void {
  const isLimitedScalar = (type: Type): boolean => type.scalar === type && !!storageOnly(type, cx);
  if (!cx.types.some(isLimitedScalar)) return;
  const isLimited = ({ type }: Inst): boolean => !type.isPointer && !!storageOnly(type, cx);
  const toCompute = ({ type }: Inst): Details => addCapability(arithmeticCapability(storageOnly(type, cx)));
  cx.eachThatUses(Uses.Narrow, (inst) => {
    if (isConstant(inst.op)) {
      if (isLimited(inst))
        cx.report(inst, `${inst.type} is only for storage here, so it has no constants`, toCompute(inst));
      return;
    }
    if (takesStorageOnly(inst.op)) return;
    for (let i = 0; i < inst.count; i++) {
      const def = isUseKind(inst.kind(i)) ? inst.def(i) : cx.noInst;
      if (!isLimited(def) || isConstant(def.op)) continue;
      const message = `${def} is ${def.type}, which can only be stored, copied or converted here, not used by ${opName(inst.op)}`;
      return cx.report(inst, message, toCompute(def));
    }
  });
}

/** A rule that the type which `pick` gives is no float with an encoding, nor a vector or matrix of them. */
const notEncoded = (on: readonly Op[], pick: (inst: Inst) => Type | undefined): Rule =>
  rule("type/encoded-float", on, (inst, cx) => {
    const type = pick(inst);
    if (type?.isEncoded)
      cx.report(inst, `${opName(inst.op)} cannot work on ${type}`, { hint: "convert it with OpFConvert first" });
  });

export const narrowTypeRules: Topic = () => [
  moduleRule("type/storage-only", checkStorageOnly),
  notEncoded(
    [
      ...[Op.FAdd, Op.FSub, Op.FMul, Op.FDiv, Op.FRem, Op.FMod, Op.FNegate, Op.FmaKHR],
      ...span(Op.VectorTimesScalar, Op.OuterProduct),
      ...span(Op.DPdx, Op.FwidthCoarse),
      ...[Op.AtomicFAddEXT, Op.AtomicFMinEXT, Op.AtomicFMaxEXT, Op.AtomicLoad, Op.AtomicExchange],
      ...span(Op.GroupNonUniformShuffle, Op.GroupNonUniformShuffleDown),
      ...[Op.GroupNonUniformRotateKHR, Op.GroupNonUniformBroadcast, Op.GroupNonUniformBroadcastFirst],
      ...[Op.GroupNonUniformQuadBroadcast, Op.GroupNonUniformQuadSwap],
      ...[Op.GroupNonUniformFAdd, Op.GroupNonUniformFMul, Op.GroupNonUniformFMin],
    ],
    (inst) => inst.type,
  ),
  notEncoded([...span(Op.IsNan, Op.Unordered), ...span(Op.FOrdEqual, Op.FUnordGreaterThanEqual)], (inst) =>
    inst.typeOf(0),
  ),
  notEncoded([Op.GroupNonUniformAllEqual], (inst) => inst.typeOf(1)),
  notEncoded([Op.Dot], ({ type }) => (type.has & (Has.Float8 | Has.Microscaling) ? type : undefined)),
  notEncoded([Op.AtomicStore], (inst) => {
    const type = inst.typeOf(3);
    return type.isVector || type.has & Has.Microscaling ? type : undefined;
  }),
  notEncoded([Op.CooperativeMatrixMulAddNV], (inst) =>
    [inst.type, inst.typeOf(0), inst.typeOf(1), inst.typeOf(2)].find((it) => it.isEncoded),
  ),
];
