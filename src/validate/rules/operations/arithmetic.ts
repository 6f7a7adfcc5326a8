// Arithmetic on scalars, vectors and matrices, dot products, and operations on bits and booleans.
import { Capability, Op } from "../../../spec/generated/enums.js";
import { opName } from "../../../spec/names.js";
import { checkCooperativeShapes } from "../../checks/cooperative-shapes.js";
import { hasOnlyFixedPointers } from "../../checks/logical-addressing.js";
import { checkCapability } from "../../checks/requirements.js";
import type { Context } from "../../model/context.js";
import type { Inst } from "../../model/instructions.js";
import { Has, type Type } from "../../model/types.js";
import { checkTypeOf, Pattern, reportOperand, rule, signature, span } from "../../notation/rule.js";
import { withSpecConstantOps, type Rule, type Topic } from "../../notation/rule.js";
import { operandName } from "../../reporting/messages.js";

/** An operation on each component. Cooperative operands need only be of the result's kind and shape. */
function componentwise(code: string, on: Op[], family: "float" | "int" | "uint"): Rule {
  const isInt = family === "int";
  const result = new Pattern(`${family}+`);
  const plain = new Pattern(isInt ? "int+ count=R width=R" : "R");
  const vector = new Pattern(`TypeVectorIdEXT count=R${isInt ? " width=R" : ""}`);
  const matrix = new Pattern(`${family}C${isInt ? " width=R" : ""}`);
  return rule(code, on, (inst, cx) => {
    const { op, type, count } = inst;
    if (!result.check(inst, -1)) return;
    if (type.op === Op.TypeCooperativeMatrixNV && (op === Op.FMul || op === Op.IMul))
      return void reportOperand(inst, -1, "a scalar, a vector or an OpTypeCooperativeMatrixKHR");
    const isMatrix = type.op === Op.TypeCooperativeMatrixKHR;
    const pattern = isMatrix ? matrix : type.op === Op.TypeVectorIdEXT ? vector : plain;
    for (let i = 0; i < count; i++) {
      if (inst.typeOf(i) === type) continue;
      if (!pattern.check(inst, i) || (isMatrix && !checkCooperativeShapes(inst, cx, type, inst.typeOf(i)))) return;
    }
  });
}

function checkIntegerDot(inst: Inst, cx: Context): void {
  const { op, type } = inst;
  const left = inst.typeOf(0);
  const accumulates = op === Op.SDotAccSat || op === Op.UDotAccSat || op === Op.SUDotAccSat;
  const isUnsigned = op === Op.UDot || op === Op.UDotAccSat;
  if (accumulates && !checkTypeOf(inst, 2, type)) return;
  if (isUnsigned && type.isSigned) return void reportOperand(inst, -1, "unsigned");
  const width = left.isVector ? left.width : 8;
  if (type.width < width) return void reportOperand(inst, -1, `at least ${width} bits wide`);
  if (!left.isVector) {
    if (inst.count < (accumulates ? 4 : 3)) cx.report(inst, `${opName(op)} of scalars needs a packed vector format`);
    return void checkCapability(inst, Capability.DotProductInput4x8BitPacked, left);
  }
  if (isUnsigned && left.isSigned) reportOperand(inst, 0, "unsigned");
  else if (op !== Op.SDot && op !== Op.SDotAccSat && inst.typeOf(1).isSigned) reportOperand(inst, 1, "unsigned");
  if (left.count !== 4 || width !== 8) checkCapability(inst, Capability.DotProductInputAll, left);
  else if (!cx.has(Capability.DotProductInputAll)) checkCapability(inst, Capability.DotProductInput4x8Bit, left);
}

function checkMixedDot(inst: Inst): void {
  const size = inst.op === Op.FDot4MixAcc32VALVE ? 4 : 2;
  const left = inst.typeOf(0);
  if ((left.count || size) !== size && (inst.typeOf(1).count || size) !== size)
    return void reportOperand(inst, 0, `a vector of ${size} components`);
  if (size === 4) return;
  const own =
    inst.type.width === 32 ? Capability.DotProductFloat16AccFloat32VALVE : Capability.DotProductFloat16AccFloat16VALVE;
  checkCapability(inst, left.has & Has.BFloat16 ? Capability.DotProductBFloat16AccVALVE : own, left);
}

/** The sizes that a product sums over must agree. */
function checkInnerSize(inst: Inst, cx: Context): void {
  const left = inst.typeOf(0);
  const right = inst.typeOf(1);
  const rows = right.isVector ? right.count : right.element.count;
  if (left.count !== rows)
    cx.report(inst, `cannot multiply ${left} by ${right}: ${left.count} columns meet ${rows} rows`);
}

function checkExtended(inst: Inst): void {
  const { members } = inst.type;
  const [low, high] = members;
  const mayBeSigned = inst.op === Op.SMulExtended;
  const isInteger = members.length === 2 && low.scalar.op === Op.TypeInt && !low.isCooperativeMatrix;
  if (!isInteger || low !== high || (low.isSigned && !mayBeSigned))
    reportOperand(inst, -1, `a struct of two members of one ${mayBeSigned ? "" : "unsigned "}integer type`);
  else if (checkTypeOf(inst, 0, low)) checkTypeOf(inst, 1, low);
}

export const arithmeticRules: Topic = () => [
  ...withSpecConstantOps([
    componentwise("arithmetic/float", [Op.FAdd, Op.FSub, Op.FMul, Op.FDiv, Op.FNegate, Op.FmaKHR], "float"),
    componentwise("arithmetic/integer", [Op.IAdd, Op.ISub, Op.IMul, Op.SDiv, Op.SNegate], "int"),
    componentwise("arithmetic/unsigned", [Op.UDiv], "uint"),
    signature("arithmetic/float", [Op.FRem, Op.FMod], "float*", ["R", "R"]),
    signature("arithmetic/integer", [Op.SRem, Op.SMod], "int*", ["...int* count=R width=R"]),
    signature("arithmetic/unsigned", [Op.UMod], "uint*", ["R", "R"]),
  ]),
  signature(
    "arithmetic/extended",
    [Op.IAddCarry, Op.ISubBorrow, Op.UMulExtended, Op.SMulExtended],
    "TypeStruct",
    [],
    checkExtended,
  ),

  signature("arithmetic/product", [Op.VectorTimesScalar], "floatx", ["R", "R.scalar"]),
  signature("arithmetic/product", [Op.MatrixTimesScalar], "floatM | numC", ["R", "R.scalar"]),
  signature(
    "arithmetic/product",
    [Op.VectorTimesMatrix],
    "floatx",
    ["floatx scalar=R", "floatM scalar=R count=R"],
    checkInnerSize,
  ),
  signature(
    "arithmetic/product",
    [Op.MatrixTimesVector],
    "floatx",
    ["floatM element=R", "floatx scalar=R"],
    checkInnerSize,
  ),
  signature(
    "arithmetic/product",
    [Op.MatrixTimesMatrix],
    "floatM",
    ["floatM element=R.element", "floatM scalar=R count=R"],
    checkInnerSize,
  ),
  signature("arithmetic/product", [Op.OuterProduct], "floatM", ["R.element", "floatx scalar=R count=R"]),

  signature("arithmetic/dot", [Op.Dot], "float", ["floatx scalar=R", "floatx scalar=R count=$0"], (inst) => {
    if (inst.type.has & Has.BFloat16) checkCapability(inst, Capability.BFloat16DotProductKHR, inst.typeOf(0));
  }),
  signature(
    "arithmetic/dot",
    [Op.SDot, Op.UDot, Op.SUDot, Op.SDotAccSat, Op.UDotAccSat, Op.SUDotAccSat],
    "int",
    ["int32 | intx", "int* count=$0 width=$0"],
    checkIntegerDot,
  ),
  signature("arithmetic/dot", [Op.FDot2MixAcc32VALVE], "float32", ["float16x", "floatx scalar=$0", "R"], checkMixedDot),
  signature(
    "arithmetic/dot",
    [Op.FDot2MixAcc16VALVE],
    "float16",
    ["floatx scalar=R", "floatx scalar=R", "R"],
    checkMixedDot,
  ),
  signature("arithmetic/dot", [Op.FDot4MixAcc32VALVE], "float32", ["float8x", "float8x", "R"], checkMixedDot),
];

// Operations on bits and on booleans, comparisons and selection.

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
