// SPV_ARM_tensors, and the layouts and views of SPV_NV_tensor_addressing.
import { isScalarType } from "../../../spec/classes.js";
import { Op, TensorOperands } from "../../../spec/generated/enums.js";
import { OperandKind } from "../../../spec/generated/kinds.js";
import { enumName, opName } from "../../../spec/names.js";
import type { Context } from "../../model/context.js";
import type { Inst } from "../../model/instructions.js";
import type { Type } from "../../model/types.js";
import type { Rule, Topic } from "../../notation/rule.js";
import { signature } from "../../notation/type-signatures.js";

export const tensorRules: Topic = () => [
  signature("tensor/access", [Op.TensorReadARM, Op.TensorWriteARM], "_", ["TypeTensorARM"], checkAccess),
  signature("tensor/size", [Op.TensorQuerySizeARM], "int", ["TypeTensorARM", "int const"], (inst, cx) => {
    const rank = rankOf(inst, cx);
    const dimension = inst.def(1).intValue;
    if (rank && dimension !== undefined && (dimension < 0 || dimension >= rank))
      cx.report(inst, `a tensor of rank ${rank} has no dimension ${dimension}`);
  }),
  signature("tensor/layout", [Op.CreateTensorLayoutNV], "TypeTensorLayoutNV"),
  signature("tensor/layout", [Op.CreateTensorViewNV], "TypeTensorViewNV"),
  setter(
    "Layout",
    [Op.TensorLayoutSetBlockSizeNV, Op.TensorLayoutSetDimensionNV, Op.TensorLayoutSetStrideNV],
    (n) => n,
  ),
  setter("Layout", [Op.TensorLayoutSliceNV], (n) => 2 * n),
  setter("Layout", [Op.TensorLayoutSetClampValueNV], () => 1),
  setter("View", [Op.TensorViewSetDimensionNV, Op.TensorViewSetStrideNV], (n) => n),
  setter("View", [Op.TensorViewSetClipNV], () => 4),
];

function setter(kind: string, ops: Op[], valuesFor: (dimensions: number) => number): Rule {
  return signature("tensor/layout", ops, `TypeTensor${kind}NV`, ["R", "...int32"], (inst, cx) => {
    const dimensions = inst.type.inst.def(0).intValue;
    if (dimensions !== undefined && inst.count - 1 !== valuesFor(dimensions))
      cx.report(inst, `${opName(inst.op)} needs ${valuesFor(dimensions)} values here, but has ${inst.count - 1}`);
  });
}

/** The rank of the tensor in operand 0: 0 if it is yet to be specialized, and nothing, once reported, if there is none. */
function rankOf(inst: Inst, cx: Context): number | undefined {
  const type = inst.typeOf(0).inst;
  if (type.count > 1) return type.def(1).intValue ?? 0;
  cx.report(inst, `the type of the tensor ${inst.def(0)} must give its rank`);
  return undefined;
}

const componentOf = (type: Type): Type => (type.isArray || type.op === Op.TypeTensorARM ? type.element : type.scalar);

function checkAccess(inst: Inst, cx: Context): void {
  const rank = rankOf(inst, cx);
  if (rank === undefined) return;
  const isRead = inst.op === Op.TensorReadARM;
  const { element } = inst.typeOf(0);
  const data = isRead ? inst.type : inst.typeOf(2);
  if ((data.op === Op.TypeArray ? data.element : data) !== element || !isScalarType(element.op))
    cx.report(inst, `the data must be ${element} or an array of it, but it is ${data}`);
  const place = inst.typeOf(1);
  if (
    place.op !== Op.TypeArray ||
    place.element.op !== Op.TypeInt ||
    (rank > 0 && place.count > 0 && place.count !== rank)
  )
    cx.report(inst, `the coordinates must be an array with an integer for each dimension, but they are ${place}`);

  // As in spirv-val, a write's mask counts only if a parameter follows it.
  const mask = isRead ? inst.word(2) : inst.count > 4 ? inst.word(3) : 0;
  const banned =
    mask &
    (isRead
      ? TensorOperands.MakeElementAvailableARM
      : TensorOperands.OutOfBoundsValueARM | TensorOperands.MakeElementVisibleARM);
  const ordered = mask & (TensorOperands.MakeElementAvailableARM | TensorOperands.MakeElementVisibleARM);
  const name = (bits: number): string | undefined => enumName(OperandKind.TensorOperands, bits & -bits);
  if (banned) cx.report(inst, `${opName(inst.op)} cannot have ${name(banned)}`);
  else if (ordered && !(mask & TensorOperands.NonPrivateElementARM))
    cx.report(inst, `${name(ordered)} needs NonPrivateElementARM too`);
  else if (mask & TensorOperands.OutOfBoundsValueARM && componentOf(inst.typeOf(3)) !== element)
    cx.report(inst, `the out-of-bounds value must be ${element}, but it is ${inst.typeOf(3)}`);
}
