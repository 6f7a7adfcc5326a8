// What an instruction needs because of its types or operands, which the grammar does not say.
import { once } from "../../once.js";
import { Capability as C, CooperativeMatrixUse, Decoration, Dim, FPEncoding } from "../../spec/generated/enums.js";
import { GatherModes, GroupOperation, ImageFormat, Op, RayFlags, StorageClass } from "../../spec/generated/enums.js";
import { isArray, type Type } from "../types.js";
import { Value } from "../values.js";
import type { Requirements } from "./requirements.js";
import { encodingOf, ImageField, needVariablePointer, STORAGE_IMAGE } from "./types.js";

/** Gives the capability that this use needs, if any. */
type Rule = (result: Type | undefined, operands: readonly unknown[], needs: Requirements) => C | undefined | void;

const typeOf = (operand: unknown): Type | undefined => (operand as { type?: Type } | undefined)?.type;

const integerOf = (operand: unknown): number | undefined =>
  operand instanceof Value ? operand.owner.integers.get(operand.id) : undefined;

const integerAtomic: Rule = (_, [pointer]) => {
  const type = typeOf(pointer)?.element;
  return type?.kind === "int" && type.width === 64 ? C.Int64Atomics : undefined;
};

const floatAtomic =
  (half: C, single: C, double: C): Rule =>
  (result, _, needs) => {
    if (result?.kind === "vector") return C.AtomicFloat16VectorNV;
    // The 16-bit extension only widens the instruction that this one brings.
    if (half === C.AtomicFloat16AddEXT) needs.extension("SPV_EXT_shader_atomic_float_add", "OpAtomicFAddEXT");
    return result?.width === 16 ? half : result?.width === 64 ? double : single;
  };

const withoutFormat =
  (capability: C): Rule =>
  (_, [image], needs) => {
    const fields = typeOf(image)?.operands;
    if (!fields || needs.isKernel || fields[ImageField.Dim] === (Dim.SubpassData as number)) return undefined;
    return fields[ImageField.Format] === (ImageFormat.Unknown as number) ? capability : undefined;
  };

const groupArithmetic: Rule = (_, [, given]) => {
  const operation = given as GroupOperation;
  if (operation === GroupOperation.ClusteredReduce) return C.GroupNonUniformClustered;
  return operation < GroupOperation.ClusteredReduce ? C.GroupNonUniformArithmetic : C.GroupNonUniformPartitionedEXT;
};

const integerDot: Rule = (_, [vector]) => {
  const type = typeOf(vector);
  if (type?.kind !== "vector") return C.DotProductInput4x8BitPacked;
  return type.count === 4 && type.element?.width === 8 ? C.DotProductInput4x8Bit : C.DotProductInputAll;
};

const gatherMode: Rule = (_, [, , , given]) => {
  const mode = integerOf(given);
  if (mode === undefined) return undefined;
  return mode === (GatherModes.Gather4x1QCOM as number) ? C.ImageGatherLinearQCOM : C.ImageGatherExtendedModesQCOM;
};

const rayFlagsAt =
  (index: number): Rule =>
  (_, operands) =>
    (integerOf(operands[index]) ?? 0) & RayFlags.ForceOpacityMicromap2StateKHR
      ? C.RayTracingOpacityMicromapKHR
      : undefined;

const useOf = (type: Type | undefined): CooperativeMatrixUse | undefined =>
  type?.opcode === Op.TypeCooperativeMatrixKHR ? type.owner.integers.get(type.operands[4]) : undefined;

/** Either of two capabilities converts from an accumulator, and only one of them converts to it. */
const changeOfUse: Rule = (result, [matrix], needs) => {
  const [to, from] = [useOf(result), useOf(typeOf(matrix))];
  if (to === undefined || from === undefined || to === from) return undefined;
  if (to === CooperativeMatrixUse.MatrixAccumulatorKHR) return C.CooperativeMatrixConversionsEXT;
  return needs.anyCapability(FROM_ACCUMULATOR);
};

const FROM_ACCUMULATOR = [C.CooperativeMatrixConversionsEXT, C.CooperativeMatrixConversionsNV];

/** The capabilities for picking a descriptor with an index that is computed, and one that differs between invocations. */
type Indexing = readonly [dynamic: C, nonUniform: C];

const INDEXING = {
  uniformBuffer: [C.UniformBufferArrayDynamicIndexing, C.UniformBufferArrayNonUniformIndexing],
  storageBuffer: [C.StorageBufferArrayDynamicIndexing, C.StorageBufferArrayNonUniformIndexing],
  sampledImage: [C.SampledImageArrayDynamicIndexing, C.SampledImageArrayNonUniformIndexing],
  storageImage: [C.StorageImageArrayDynamicIndexing, C.StorageImageArrayNonUniformIndexing],
  uniformTexels: [C.UniformTexelBufferArrayDynamicIndexing, C.UniformTexelBufferArrayNonUniformIndexing],
  storageTexels: [C.StorageTexelBufferArrayDynamicIndexing, C.StorageTexelBufferArrayNonUniformIndexing],
  inputAttachment: [C.InputAttachmentArrayDynamicIndexing, C.InputAttachmentArrayNonUniformIndexing],
} satisfies Record<string, Indexing>;

/** For a descriptor, or a pointer to one or to an array of them. */
function indexingOf(type: Type, needs: Requirements): Indexing | undefined {
  let inner = type.kind === "pointer" ? type.element : type;
  while (isArray(inner) && inner.element !== inner) inner = inner.element;
  if (type.storage === StorageClass.StorageBuffer) return INDEXING.storageBuffer;
  if (type.storage === StorageClass.Uniform)
    return needs.bufferBlocks.has(inner.id) ? INDEXING.storageBuffer : INDEXING.uniformBuffer;
  if (type.kind === "pointer" && type.storage !== StorageClass.UniformConstant) return undefined;
  if (inner.kind === "sampler") return INDEXING.sampledImage;
  if (inner.kind === "sampledImage") inner = inner.element;
  if (inner.kind !== "image") return undefined;
  const dim: Dim = inner.operands[ImageField.Dim];
  const isStorage = inner.operands[ImageField.Sampled] === STORAGE_IMAGE;
  if (dim === Dim.SubpassData) return INDEXING.inputAttachment;
  if (dim === Dim.Buffer) return isStorage ? INDEXING.storageTexels : INDEXING.uniformTexels;
  return isStorage ? INDEXING.storageImage : INDEXING.sampledImage;
}

const dynamicIndexing: Rule = (_, operands, needs) => {
  const [base, index] = operands as readonly (Value | undefined)[];
  // Only a value of a function is computed. Below a buffer's variable, an array is one of data.
  if (!base || !index?.scope.fn || !isArray(base.type.element)) return undefined;
  if (base.scope.fn && base.type.storage !== StorageClass.UniformConstant) return undefined;
  return indexingOf(base.type, needs)?.[0];
};

const decoration: Rule = (_, [target, which], needs) => {
  if (which === Decoration.BufferBlock) needs.bufferBlocks.add((target as Type).id);
  if (which === Decoration.Volatile) needs.volatiles.add((target as Value).id);
  return which === Decoration.NonUniform && target instanceof Value
    ? indexingOf((target as Value).type, needs)?.[1]
    : undefined;
};

/** The narrower capability allows a choice only within one buffer, and where a pointer came from is not tracked. */
const chosenPointer: Rule = (result, _, needs) => {
  const isShared = result?.storage === StorageClass.StorageBuffer || result?.storage === StorageClass.Workgroup;
  return isShared && !needs.isKernel ? C.VariablePointers : undefined;
};

const allRules = /* @__PURE__ */ once(() => {
  const rules = new Map<Op, Rule>();
  const add = (ops: Op[], rule: Rule): void => ops.forEach((op) => rules.set(op, rule));
  const range = (first: Op, last: Op): Op[] => Array.from({ length: last - first + 1 }, (_, i) => first + i);
  add(range(Op.AtomicLoad, Op.AtomicXor), integerAtomic);
  add([Op.AtomicFAddEXT], floatAtomic(C.AtomicFloat16AddEXT, C.AtomicFloat32AddEXT, C.AtomicFloat64AddEXT));
  const minMax = floatAtomic(C.AtomicFloat16MinMaxEXT, C.AtomicFloat32MinMaxEXT, C.AtomicFloat64MinMaxEXT);
  add([Op.AtomicFMinEXT, Op.AtomicFMaxEXT], minMax);
  add([Op.ImageRead, Op.ImageSparseRead], withoutFormat(C.StorageImageReadWithoutFormat));
  add([Op.ImageWrite], withoutFormat(C.StorageImageWriteWithoutFormat));
  add(range(Op.GroupNonUniformIAdd, Op.GroupNonUniformLogicalXor), groupArithmetic);
  add(range(Op.SDot, Op.SUDotAccSat), integerDot);
  add([Op.Select, Op.Phi], chosenPointer);
  add([Op.PtrAccessChain, Op.ConstantNull], (result, _, needs) => needVariablePointer(needs, result));
  add(range(Op.PtrEqual, Op.PtrDiff), (_, [pointer], needs) => needVariablePointer(needs, typeOf(pointer)));
  add([Op.Variable], (result) => (result?.element?.kind === "runtimeArray" ? C.RuntimeDescriptorArray : undefined));
  add([Op.AccessChain, Op.InBoundsAccessChain], dynamicIndexing);
  add([Op.Decorate], decoration);
  add([Op.Dot], (result) => (encodingOf(result) === FPEncoding.BFloat16KHR ? C.BFloat16DotProductKHR : undefined));
  add([Op.ImageGatherQCOM], gatherMode);
  add([Op.TraceRayKHR], rayFlagsAt(1));
  add([Op.RayQueryInitializeKHR], rayFlagsAt(2));
  add([...range(Op.ConvertFToU, Op.FConvert), Op.CooperativeMatrixConvertUseEXT], changeOfUse);
  return rules;
});

/** The rule of an opcode whose needs depend on its types or operands. No use of such an opcode may go unseen. */
export const ruleOf = (op: Op): Rule | undefined => allRules().get(op);
