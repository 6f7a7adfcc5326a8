// What an instruction needs because of its types or operands, which the grammar does not say.
import {
  Capability as C,
  Decoration,
  Dim,
  GroupOperation,
  ImageFormat,
  Op,
  StorageClass,
} from "../spec/generated/enums.js";
import { opName } from "../spec/names.js";
import { ImageField, needVariablePointer, STORAGE_IMAGE } from "./requirements-types.js";
import type { Requirements } from "./requirements.js";
import type { Type } from "./types.js";

/** Gives the capability that this use needs, if any. */
type Rule = (result: Type | undefined, operands: readonly unknown[], needs: Requirements) => C | undefined | void;

const typeOf = (operand: unknown): Type | undefined => (operand as { type?: Type } | undefined)?.type;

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

const groupArithmetic: Rule = (_, operands) => {
  const operation = operands[1] as GroupOperation;
  if (operation === GroupOperation.ClusteredReduce) return C.GroupNonUniformClustered;
  return operation < GroupOperation.ClusteredReduce ? C.GroupNonUniformArithmetic : C.GroupNonUniformPartitionedEXT;
};

const integerDot: Rule = (_, [vector]) => {
  const type = typeOf(vector);
  if (type?.kind !== "vector") return C.DotProductInput4x8BitPacked;
  return type.count === 4 && type.element?.width === 8 ? C.DotProductInput4x8Bit : C.DotProductInputAll;
};

/** The capability for picking a descriptor of this type with an index that differs between invocations. */
function nonUniformIndexing(type: Type | undefined): C | undefined {
  if (type?.kind === "pointer" && type.storage === StorageClass.StorageBuffer)
    return C.StorageBufferArrayNonUniformIndexing;
  if (type?.kind === "pointer" && type.storage === StorageClass.Uniform) return C.UniformBufferArrayNonUniformIndexing;
  if (type?.storage === StorageClass.UniformConstant || type?.kind === "sampledImage")
    return nonUniformIndexing(type.element);
  if (type?.kind === "sampler") return C.SampledImageArrayNonUniformIndexing;
  if (type?.kind !== "image") return undefined;
  const dim: Dim = type.operands[ImageField.Dim];
  const isStorage = type.operands[ImageField.Sampled] === STORAGE_IMAGE;
  if (dim === Dim.SubpassData) return C.InputAttachmentArrayNonUniformIndexing;
  if (dim !== Dim.Buffer)
    return isStorage ? C.StorageImageArrayNonUniformIndexing : C.SampledImageArrayNonUniformIndexing;
  return isStorage ? C.StorageTexelBufferArrayNonUniformIndexing : C.UniformTexelBufferArrayNonUniformIndexing;
}

function makeRules(): Map<Op, Rule> {
  const rules = new Map<Op, Rule>();
  const add = (ops: Op[], rule: Rule): void => ops.forEach((op) => rules.set(op, rule));
  const range = (first: Op, last: Op): Op[] => Array.from({ length: last - first + 1 }, (_, i) => first + i);
  add(range(Op.AtomicLoad, Op.AtomicXor), integerAtomic);
  add([Op.AtomicFAddEXT], floatAtomic(C.AtomicFloat16AddEXT, C.AtomicFloat32AddEXT, C.AtomicFloat64AddEXT));
  add(
    [Op.AtomicFMinEXT, Op.AtomicFMaxEXT],
    floatAtomic(C.AtomicFloat16MinMaxEXT, C.AtomicFloat32MinMaxEXT, C.AtomicFloat64MinMaxEXT),
  );
  add([Op.ImageRead, Op.ImageSparseRead], withoutFormat(C.StorageImageReadWithoutFormat));
  add([Op.ImageWrite], withoutFormat(C.StorageImageWriteWithoutFormat));
  add(range(Op.GroupNonUniformIAdd, Op.GroupNonUniformLogicalXor), groupArithmetic);
  add(range(Op.SDot, Op.SUDotAccSat), integerDot);
  // The narrower capability allows a choice only within one buffer, and where a pointer came from is not tracked.
  add([Op.Select, Op.Phi], (result, _, needs) =>
    !needs.isKernel && (result?.storage === StorageClass.StorageBuffer || result?.storage === StorageClass.Workgroup)
      ? C.VariablePointers
      : undefined,
  );
  add([Op.PtrAccessChain, Op.ConstantNull], (result, _, needs) => needVariablePointer(needs, result));
  add(range(Op.PtrEqual, Op.PtrDiff), (_, [pointer], needs) => needVariablePointer(needs, typeOf(pointer)));
  add([Op.Variable], (result) => (result?.element?.kind === "runtimeArray" ? C.RuntimeDescriptorArray : undefined));
  add([Op.Decorate], (_, [target, decoration]) =>
    decoration === Decoration.NonUniform ? nonUniformIndexing(typeOf(target)) : undefined,
  );
  return rules;
}

let rules: Map<Op, Rule> | undefined;

export const isWatched = (op: Op): boolean => (rules ??= makeRules()).has(op);

export function instructionNeeds(
  needs: Requirements,
  op: Op,
  result: Type | undefined,
  operands: readonly unknown[],
): void {
  const capability = (rules ??= makeRules()).get(op)?.(result, operands, needs);
  if (capability !== undefined) needs.capability(capability, () => `this ${opName(op)}`);
}
