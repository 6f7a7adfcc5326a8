// Operations on bits and on booleans, comparisons and selection.
import { Capability, Op } from "../../../spec/generated/enums.js";
import { hasOnlyFixedPointers } from "../../checks/logical-addressing.js";
import type { Context } from "../../model/context.js";
import type { Inst } from "../../model/instructions.js";
import type { Type } from "../../model/types.js";
import { rule, span, type Topic } from "../../notation/rule.js";
import { withSpecConstantOps } from "../../notation/spec-constant-ops.js";
import { checkTypeOf, reportOperand, signature } from "../../notation/type-signatures.js";
import { operandName } from "../../reporting/wording.js";

function checkBaseWidth(inst: Inst, cx: Context): void {
  if (!cx.isVulkan || inst.typeOf(0).width === 32 || cx.options.allowVulkan32BitBitwise) return;
  cx.report(inst, `in Vulkan ${operandName(inst, 0)} must be 32 bits wide, but it is ${inst.typeOf(0)}`, {
    vuid: "VUID-RuntimeSpirv-None-10824",
    hint: "valid with --allow-vulkan-32-bit-bitwise",
  });
}

/** What the module lacks to select values of this type: "" for nothing, and `null` if no module can. */
function neededToSelect(type: Type, cx: Context): string | null {
  if (type.scalar === type || type.isVector) return "";
  switch (type.op) {
    case Op.TypePointer:
    case Op.TypeUntypedPointerKHR:
      return hasOnlyFixedPointers(cx) ? "the VariablePointers or VariablePointersStorageBuffer capability" : "";
    case Op.TypeImage:
    case Op.TypeSampler:
    case Op.TypeSampledImage:
      return cx.has(Capability.BindlessTextureNV) ? "" : "the BindlessTextureNV capability";
    case Op.TypeArray:
    case Op.TypeMatrix:
    case Op.TypeStruct:
      return cx.minor >= 4 ? "" : "SPIR-V 1.4";
    default:
      return null;
  }
}

function checkSelect(inst: Inst, cx: Context): void {
  const { type } = inst;
  const needed = neededToSelect(type, cx);
  if (needed !== "") return cx.report(inst, `OpSelect cannot choose a ${type}${needed ? ` without ${needed}` : ""}`);
  const condition = inst.typeOf(0);
  const fits =
    condition.scalar.op === Op.TypeBool &&
    (condition.count === (type.isVector ? type.count : 1) || (cx.minor >= 4 && !condition.isVector));
  if (!fits) reportOperand(inst, 0, type.isVector ? `a bool vector with as many components as ${type}` : "bool");
  else if (checkTypeOf(inst, 1, type)) checkTypeOf(inst, 2, type);
}

export const logicRules: Topic = () =>
  withSpecConstantOps([
    signature("bits/shift", [Op.ShiftRightLogical, Op.ShiftRightArithmetic, Op.ShiftLeftLogical], "int*", [
      "int* count=R width=R",
      "int* count=R",
    ]),
    signature("bits/operands", [Op.BitwiseOr, Op.BitwiseXor, Op.BitwiseAnd, Op.Not], "int*", [
      "...int* count=R width=R",
    ]),
    signature("bits/field", [Op.BitFieldInsert], "int*", ["R", "R", "int", "int"], checkBaseWidth),
    signature("bits/field", [Op.BitFieldSExtract, Op.BitFieldUExtract], "int*", ["R", "int", "int"], checkBaseWidth),
    signature("bits/operands", [Op.BitReverse], "int*", ["R"], checkBaseWidth),
    signature("bits/operands", [Op.BitCount], "int*", ["int* count=R"], checkBaseWidth),

    signature("logic/operands", [Op.Any, Op.All], "bool", ["boolx"]),
    signature("logic/operands", span(Op.LogicalEqual, Op.LogicalNot), "bool*", ["...R"]),
    signature("logic/classify", span(Op.IsNan, Op.SignBitSet), "bool*", ["float* count=R"]),
    signature(
      "logic/compare",
      [Op.LessOrGreater, Op.Ordered, Op.Unordered, ...span(Op.FOrdEqual, Op.FUnordGreaterThanEqual)],
      "bool*",
      ["float* count=R", "$0"],
    ),
    signature("logic/compare", span(Op.IEqual, Op.SLessThanEqual), "bool*", ["int* count=R", "int* count=R width=$0"]),
    rule("logic/select", [Op.Select], checkSelect),
  ]);
