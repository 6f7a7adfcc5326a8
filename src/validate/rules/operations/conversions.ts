// Conversions between numbers, and between pointers and integers, and casts.
import { AddressingModel, Capability, Op, StorageClass } from "../../../spec/generated/enums.js";
import { opName } from "../../../spec/names.js";
import { checkCooperativeShapes, isTransposing } from "../../checks/cooperative-shapes.js";
import { checkNotStorageOnly } from "../../checks/requirements.js";
import type { Context } from "../../model/context.js";
import type { Inst } from "../../model/instructions.js";
import { Has, type Type } from "../../model/types.js";
import { reportOperand, signature, withSpecConstantOps, type Rule, type Topic } from "../../notation/rule.js";
import { className, fail } from "../../reporting/messages.js";

function checkSameShape(inst: Inst, cx: Context, isConversion: boolean): boolean {
  const { type } = inst;
  const input = inst.typeOf(0);
  if (type.isCooperativeMatrix || input.isCooperativeMatrix)
    return checkCooperativeShapes(inst, cx, type, input, isConversion, isConversion && isTransposing(inst));
  const isOpen = type.count === 0 || input.count === 0;
  if (type.op === Op.TypeVectorIdEXT || input.op === Op.TypeVectorIdEXT) {
    if (type.op !== input.op) return reportOperand(inst, 0, `the same kind of vector as ${type}`);
  }
  return isOpen || type.count === input.count || reportOperand(inst, 0, `of as many components as ${type}`);
}

/** Vulkan only widens microscaling floats, to other floats. */
function checkMicroscaling(inst: Inst, to: Type, from: Type): boolean {
  if (((to.has | from.has) & Has.Microscaling) === 0) return true;
  const isFloats = to.scalar.op === from.scalar.op;
  if (isFloats && (to.has & Has.Microscaling) === 0) return true;
  return fail(inst, `Vulkan converts a microscaling float only to another kind of float, not ${from} to ${to}`, {
    vuid: isFloats ? "OpFConvert-12466" : "OpConvertFToU-12465",
  });
}

const numeric = (op: Op[], result: string, input: string): Rule =>
  signature("conversion/numeric", op, result, [input], (inst, cx) => {
    const { op, type } = inst;
    const from = inst.typeOf(0);
    if (!checkSameShape(inst, cx, true) || (cx.isVulkan && !checkMicroscaling(inst, type, from))) return;
    if (type.scalar.op !== from.scalar.op)
      return void (checkNotStorageOnly(inst, type) && checkNotStorageOnly(inst, from));
    if (op === Op.FConvert ? type.scalar === from.scalar : type.width === from.width)
      cx.report(
        inst,
        `${opName(op)} must change the ${op === Op.FConvert ? "type" : "width"} of its components, but converts ${from} to ${type}`,
      );
  });

function checkAddress(inst: Inst, cx: Context): void {
  const [pointerAt, integerAt] = inst.op === Op.ConvertUToPtr ? [-1, 0] : [0, -1];
  const input = inst.typeOf(0);
  const [pointers, integer] = pointerAt < 0 ? [inst.type, input] : [input, inst.type];
  const takesVectors = cx.has(Capability.MaskedGatherScatterINTEL);
  const pointer = takesVectors && pointers.isVector ? pointers.element : pointers;
  if (!pointer.isPointer) reportOperand(inst, pointerAt, "a pointer");
  else if (integer.isVector && !takesVectors) reportOperand(inst, integerAt, "a scalar");
  else if (inst.type.isVector && !(input.isVector && input.count === inst.type.count))
    reportOperand(inst, 0, `a vector with as many components as ${inst.type}`);
  else if (cx.addressingModel === AddressingModel.Logical)
    cx.report(inst, `${opName(inst.op)} needs addresses, which the Logical addressing model lacks`);
  else if (cx.addressingModel !== AddressingModel.PhysicalStorageBuffer64) return;
  else if (pointer.storageClass !== StorageClass.PhysicalStorageBuffer)
    reportOperand(inst, pointerAt, "a pointer into PhysicalStorageBuffer");
  else if (cx.isVulkan && integer.width !== 64)
    cx.report(inst, `in Vulkan an address is a 64-bit integer, but ${opName(inst.op)} has ${integer}`, {
      vuid: "PhysicalStorageBuffer64-04710",
    });
}

function checkGenericCast(inst: Inst): void {
  const { type } = inst;
  if (type.element !== inst.typeOf(0).element) reportOperand(inst, 0, `a pointer to ${type.element}`);
  else if (inst.count > 1 && type.storageClass !== inst.word(1))
    reportOperand(inst, -1, `a pointer into ${className(inst.word(1))}`);
}

function holdsAddress(type: Type, cx: Context): boolean {
  if (type.isPointer || type.op === Op.TypeInt) return true;
  const takesVectors = cx.minor >= 5 || cx.extensions.has("SPV_KHR_physical_storage_buffer");
  return takesVectors && type.isVector && type.scalar.op === Op.TypeInt && type.width === 32;
}

function checkBitcast(inst: Inst, cx: Context): void {
  const { type } = inst;
  const input = inst.typeOf(0);
  const isCooperative =
    type.isCooperativeMatrix ||
    input.isCooperativeMatrix ||
    ((type.op === Op.TypeVectorIdEXT || input.op === Op.TypeVectorIdEXT) && !cx.has(Capability.LongVectorEXT));
  if (isCooperative && !checkSameShape(inst, cx, false)) return;
  if (type.isPointer || input.isPointer) {
    if (!holdsAddress(type.isPointer ? input : type, cx)) {
      const allowed = "a pointer, an integer or, from SPIR-V 1.5, a vector of 32-bit integers";
      return cx.report(inst, `cannot cast ${input} to ${type}: a pointer goes only with ${allowed}`);
    }
  } else if (type.width * type.count !== input.width * input.count) {
    const sizes = `${input.width * input.count} bits are not ${type.width * type.count}`;
    return cx.report(inst, `cannot cast ${input} to ${type}: ${sizes}`);
  }
  if (checkNotStorageOnly(inst, type)) checkNotStorageOnly(inst, input);
}

function checkBitcastExtract(inst: Inst, cx: Context): void {
  const { type } = inst;
  const base = inst.typeOf(0);
  if (cx.isVulkan && (type.has & Has.SubByte) === 0)
    reportOperand(inst, -1, "made of 4- or 6-bit floats in Vulkan", undefined, "Result-12468");
  else if (cx.isVulkan && base.scalar.op !== Op.TypeInt)
    reportOperand(inst, 0, "made of integers in Vulkan", undefined, "Base-12469");
  else if (base.width <= type.width) reportOperand(inst, 0, `made of components wider than those of ${type}`);
}

export const conversionRules: Topic = () => {
  const specific = "ptr:Workgroup/CrossWorkgroup/Function/CodeSectionINTEL";
  const castable = "num+ | ptr";
  return withSpecConstantOps([
    numeric([Op.ConvertFToU], "uint+", "float+"),
    numeric([Op.ConvertFToS], "int+", "float+"),
    numeric([Op.ConvertSToF, Op.ConvertUToF], "float+", "int+"),
    numeric([Op.UConvert], "uint+", "int+"),
    numeric([Op.SConvert], "int+", "int+"),
    numeric([Op.FConvert], "float+", "float+"),
    signature("conversion/numeric", [Op.QuantizeToF16], "float32*", ["R"]),
    signature("conversion/numeric", [Op.SatConvertSToU, Op.SatConvertUToS], "int*", ["int* count=R"]),
    signature("conversion/address", [Op.ConvertPtrToU], "uint*", [], checkAddress),
    signature("conversion/address", [Op.ConvertUToPtr], "_", ["int*"], checkAddress),
    signature("conversion/address", [Op.ConvertUToAccelerationStructureKHR], "TypeAccelerationStructureKHR", [
      "uint64 | uint32x2",
    ]),
    signature("conversion/generic", [Op.PtrCastToGeneric], "ptr:Generic", [specific], checkGenericCast),
    signature(
      "conversion/generic",
      [Op.GenericCastToPtr, Op.GenericCastToPtrExplicit],
      specific,
      ["ptr:Generic"],
      checkGenericCast,
    ),
    signature("conversion/bitcast", [Op.Bitcast], castable, [castable], checkBitcast),
    signature("conversion/bitcast", [Op.BitcastExtractEXT], "num*", ["num* count=R", "int"], checkBitcastExtract),
  ]);
};
