// Constants and specialization constants.
import { firstIndexOf, isCompositeType, isConstant, isSpecConstant } from "../../../spec/classes.js";
import { Capability, Decoration, Op, StorageClass } from "../../../spec/generated/enums.js";
import { opName } from "../../../spec/names.js";
import { opcodeTable } from "../../../spec/table.js";
import type { Context } from "../../model/context.js";
import type { Inst } from "../../model/instructions.js";
import { Has, isDescriptor, typeSearch, type Type } from "../../model/types.js";
import { rule, signature, type Topic } from "../../notation/rule.js";

/** Whether a type has a null value, provided that its parts have one. */
function isNullable(type: Type): boolean {
  if (type.isPointer) return type.storageClass !== StorageClass.PhysicalStorageBuffer;
  if (isCompositeType(type.op)) return type.op !== Op.TypeRuntimeArray;
  return type.scalar === type || (type.op >= Op.TypeEvent && type.op <= Op.TypeQueue) || type.isShapedTensor;
}

const lacksNull = /* @__PURE__ */ typeSearch(
  (type) => !isNullable(type),
  (type) => !type.isPointer,
);

/** How many constituents a constant of this type lists, if that is fixed. */
function constituentCount(type: Type): number | undefined {
  const { op, inst } = type;
  if (op === Op.TypeVector || op === Op.TypeMatrix) return type.count;
  if (op === Op.TypeStruct) return type.members.length;
  if (op === Op.TypeTensorARM) return inst.def(2).def(0).intValue;
  if (type.isCooperativeMatrix) return 1;
  return inst.typeOf(1).width === 32 ? inst.def(1).intValue : undefined;
}

/** Whether `slice` can be what is left of `tensor` without its outermost dimension. */
function isSliceOf(slice: Type, tensor: Type): boolean {
  const rank = tensor.inst.def(1).intValue;
  if (rank === undefined) return true;
  if (rank === 1) return slice === tensor.element;
  if (!slice.isShapedTensor || slice.element !== tensor.element) return false;
  if ((slice.inst.def(1).intValue ?? rank - 1) !== rank - 1) return false;
  const inner = slice.inst.def(2);
  for (let i = 0; i < inner.count; i++) {
    const size = inner.def(i).intValue;
    if (size !== undefined && size !== (tensor.inst.def(2).def(i + 1).intValue ?? size)) return false;
  }
  return true;
}

function checkComposite(inst: Inst, cx: Context): void {
  const { type, op } = inst;
  if (!isCompositeType(type.op) && !type.isShapedTensor)
    return cx.report(inst, `the result type of ${opName(op)} must be a composite, but it is ${type}`);
  const isListed = op === Op.ConstantComposite || op === Op.SpecConstantComposite;
  const isStruct = type.op === Op.TypeStruct;
  const count = isListed ? (constituentCount(type) ?? inst.count) : isStruct ? type.members.length || 1 : 1;
  if (isListed && count !== inst.count)
    return cx.report(inst, `${type} has ${count} constituents, but ${inst.count} are given`);
  for (let i = 0; i < count; i++) {
    const part = inst.def(isListed ? i : 0);
    const expected = isStruct ? (type.members[i] ?? part.type) : type.element;
    if (!isConstant(part.op) && part.op !== Op.Undef && part.op !== Op.PoisonKHR && part.op !== Op.GraphConstantARM)
      return cx.report(inst, `constituent ${i} must be a constant or undefined, but ${part} is an ${opName(part.op)}`);
    if (isSpecConstant(part.op) && !isSpecConstant(op))
      return cx.report(inst, `constituent ${i}, ${part}, is a specialization constant, so the whole must be one too`);
    if (isListed && type.op === Op.TypeTensorARM) {
      if (!isSliceOf(part.type, type))
        return cx.report(inst, `constituent ${i} is ${part.type}, which is not ${type} less its outermost dimension`);
    } else if (part.type !== expected && type.op !== Op.TypeRuntimeArray) {
      return cx.report(inst, `constituent ${i} of ${type} must be ${expected}, but ${part} is ${part.type}`);
    }
  }
}

function checkData(inst: Inst, cx: Context): void {
  const { element, count, op } = inst.type;
  if (op !== Op.TypeArray || element.op !== Op.TypeInt)
    return cx.report(inst, `constant data must be an array of integers, but it is ${inst.type}`);
  if (inst.type.inst.decoration(Decoration.ArrayStride))
    return cx.report(inst, `constant data is packed, so ${inst.type} cannot have an ArrayStride`);
  const words = Math.ceil(((element.width >>> 3) * count) / 4);
  if (inst.count === 0) cx.report(inst, "constant data needs at least one word");
  else if (count > 0 && inst.count !== words)
    cx.report(inst, `${inst.type} takes ${words} words, but ${inst.count} are given`);
}

export const constantRules: Topic = () => {
  const forKernels = new Set([
    ...[Op.ConvertFToS, Op.ConvertSToF, Op.ConvertFToU, Op.ConvertUToF, Op.ConvertPtrToU, Op.ConvertUToPtr],
    ...[Op.GenericCastToPtr, Op.PtrCastToGeneric, Op.Bitcast, Op.FNegate, Op.FAdd, Op.FSub, Op.FMul, Op.FDiv, Op.FRem],
    ...[Op.FMod, ...opcodeTable().values.filter(firstIndexOf)],
  ]);
  return [
    signature("constant/type", [Op.ConstantTrue, Op.ConstantFalse, Op.SpecConstantTrue, Op.SpecConstantFalse], "bool"),
    signature("constant/type", [Op.ConstantSampler], "TypeSampler"),
    rule(
      "constant/composite",
      [
        Op.ConstantComposite,
        Op.SpecConstantComposite,
        Op.ConstantCompositeReplicateEXT,
        Op.SpecConstantCompositeReplicateEXT,
      ],
      checkComposite,
    ),
    rule("constant/null", [Op.ConstantNull], (inst, cx) => {
      const { type } = inst;
      if (!isNullable(type) || (type.has & (Has.Pointer | Has.Opaque | Has.RuntimeArray) && lacksNull(type)))
        cx.report(inst, `${type} has no null value`);
    }),
    rule("constant/operation", [Op.SpecConstantOp], (inst, cx) => {
      const op: Op = inst.word(0);
      const isKernelOnly =
        op === Op.UConvert ? cx.minor < 4 && !cx.extensions.has("SPV_AMD_gpu_shader_int16") : forKernels.has(op);
      if (op === Op.QuantizeToF16 ? cx.has(Capability.Shader) : !isKernelOnly || cx.has(Capability.Kernel)) return;
      const needed = `the capability ${isKernelOnly ? "Kernel" : "Shader"}${op === Op.UConvert ? " or SPIR-V 1.4" : ""}`;
      cx.report(inst, `${opName(op)} in a specialization constant needs ${needed}`);
    }),
    signature("constant/size-of", [Op.ConstantSizeOfEXT], "int32/64", [], (inst, cx) => {
      if (!isDescriptor(inst.typeAt(0)))
        cx.report(inst, `only a descriptor type has a size to ask for, but ${inst.def(0)} is ${inst.typeAt(0)}`);
    }),
    signature("constant/function-pointer", [Op.ConstantFunctionPointerINTEL], "ptr", [], (inst, cx) => {
      const fn = inst.def(0);
      if (fn.op !== Op.Function) cx.report(inst, `${fn} must be a function, but it is an ${opName(fn.op)}`);
      else if (inst.type.op === Op.TypePointer && inst.type.element !== fn.typeAt(1))
        cx.report(inst, `the result must point at ${fn.typeAt(1)}, the type of ${fn}, but it is ${inst.type}`);
    }),
    rule("constant/data", [Op.ConstantDataKHR, Op.SpecConstantDataKHR], checkData),
  ];
};
