// Products, reductions and conversions of cooperative matrices, and the arrays that they convert to.
import { CooperativeMatrixReduce, CooperativeMatrixUse, Op, Scope } from "../../../spec/generated/enums.js";
import { OperandKind } from "../../../spec/generated/kinds.js";
import { enumName, opName } from "../../../spec/names.js";
import { checkCooperativeShapes, checkSamePart, isTransposing, mayChangeUse } from "../../checks/cooperative-shapes.js";
import { Part, partOf } from "../../checks/cooperative-shapes.js";
import type { Context } from "../../model/context.js";
import type { Inst } from "../../model/instructions.js";
import type { Type } from "../../model/types.js";
import { reportOperand, signature, type Topic } from "../../notation/rule.js";
import { listed } from "../../reporting/messages.js";

/** The type of operand `index`, or with -1 the result type. */
const typeOf = (inst: Inst, index: number): Type => (index < 0 ? inst.type : inst.typeOf(index));

const reportUse = (inst: Inst, index: number, uses: CooperativeMatrixUse[]): false =>
  reportOperand(inst, index, `a ${listed(uses.map((it) => enumName(OperandKind.CooperativeMatrixUse, it)!))} matrix`);

/** Checks that a matrix has one of these uses. A use that specialization decides passes. */
function checkUse(inst: Inst, index: number, ...uses: CooperativeMatrixUse[]): boolean {
  const use = partOf(typeOf(inst, index), Part.Use);
  return use === undefined || uses.includes(use) || reportUse(inst, index, uses);
}

const checkAllSame = (inst: Inst, part: Part, types: Type[]): boolean =>
  types.every((a, i) => types.slice(i + 1).every((b) => checkSamePart(inst, a, part, b)));

function checkMulAdd(inst: Inst): void {
  const [a, b, c] = [0, 1, 2].map((i) => inst.typeOf(i));
  if (inst.op === Op.CooperativeMatrixMulAddKHR) {
    // The uses A, B and accumulator are numbered as these operands are.
    const misused = [a, b, c].findIndex((type, use) => partOf(type, Part.Use) !== use);
    if (misused >= 0) return void reportUse(inst, misused, [misused]);
  }
  if (
    checkAllSame(inst, Part.Scope, [a, b, c, inst.type]) &&
    checkAllSame(inst, Part.Rows, [a, c, inst.type]) &&
    checkAllSame(inst, Part.Columns, [b, c, inst.type])
  )
    checkSamePart(inst, a, Part.Columns, b, Part.Rows);
}

function checkReduce(inst: Inst, cx: Context): void {
  const { type } = inst;
  const input = inst.typeOf(0);
  const mask: CooperativeMatrixReduce = inst.word(1);
  if (!checkSamePart(inst, type, Part.Scope, input)) return;
  if (![-1, 0].every((i) => checkUse(inst, i, CooperativeMatrixUse.MatrixAccumulatorKHR))) return;
  if (mask === CooperativeMatrixReduce.Row) checkSamePart(inst, type, Part.Rows, input);
  else if (mask === CooperativeMatrixReduce.Column) checkSamePart(inst, type, Part.Columns, input);
  else if (mask === CooperativeMatrixReduce.CooperativeMatrixReduce2x2) {
    const ratios = [Part.Rows, Part.Columns].map((it) => (partOf(input, it) ?? NaN) / (partOf(type, it) ?? NaN));
    if (!ratios.includes(NaN) && ratios.some((it) => it !== 2))
      reportOperand(inst, -1, `half as high and half as wide as ${input}`);
  } else if (mask !== (CooperativeMatrixReduce.Row | CooperativeMatrixReduce.Column)) {
    cx.report(inst, `a reduction is by rows, by columns, by both or by 2x2 blocks, but its mask is ${inst.word(1)}`);
  }
  const combine = inst.def(2);
  const { element, members } = combine.op === Op.Function ? combine.typeAt(1) : cx.noType;
  if (members.length !== 2 || [element, ...members].some((it) => it !== type.scalar))
    cx.report(inst, `${combine} must be a function that takes two ${type.scalar} and returns one`);
}

function checkChangeOfUse(inst: Inst, cx: Context): void {
  const { type } = inst;
  const input = inst.typeOf(0);
  if (!checkCooperativeShapes(inst, cx, type, input, true, isTransposing(inst))) return;
  if (inst.op === Op.CooperativeMatrixTransposeNV) return void checkUse(inst, -1, CooperativeMatrixUse.MatrixBKHR);
  const differsInSignAlone =
    type.scalar.op === Op.TypeInt && input.scalar.op === Op.TypeInt && type.width === input.width;
  if (type.inst.word(Part.Use) === input.inst.word(Part.Use) || !mayChangeUse(cx, type, input))
    cx.report(
      inst,
      `${opName(inst.op)} must change the use to or from an accumulator, but converts ${input} to ${type}`,
    );
  else if (type.scalar !== input.scalar && !differsInSignAlone) reportOperand(inst, 0, `a matrix of ${type.scalar}`);
}

/** The elements of an array or matrix must be integers of this width, or IEEE floats of 16 or 32 bits. */
function checkElements(inst: Inst, index: number, intWidth: number): boolean {
  const { scalar, width } = typeOf(inst, index).element;
  const fits =
    scalar.op === Op.TypeInt ? width === intWidth : scalar.inst.count === 1 && (width === 16 || width === 32);
  return fits || reportOperand(inst, index, `made of ${intWidth}-bit integers, f16 or f32`);
}

/** Each invocation's array holds one row of the matrix, or one column of a B matrix, maybe packed into words. */
function checkArrayConversion(inst: Inst): void {
  const [matrixAt, arrayAt] = inst.op === Op.CompositeConstructCoopMatQCOM ? [-1, 0] : [0, -1];
  const matrix = typeOf(inst, matrixAt);
  const { element, count } = typeOf(inst, arrayAt);
  const use = partOf(matrix, Part.Use);
  const isAccumulator = use === CooperativeMatrixUse.MatrixAccumulatorKHR;
  if ((partOf(matrix, Part.Scope) ?? Scope.Subgroup) !== Scope.Subgroup)
    return void reportOperand(inst, matrixAt, "a matrix of Subgroup scope");
  if (use === undefined || use > CooperativeMatrixUse.MatrixAccumulatorKHR)
    return void reportOperand(inst, matrixAt, "a matrix whose use is fixed");
  if (!checkElements(inst, matrixAt, isAccumulator ? 32 : 8)) return;

  const length = partOf(matrix, use === CooperativeMatrixUse.MatrixBKHR ? Part.Rows : Part.Columns);
  if (!isAccumulator && length !== undefined && length * matrix.width !== 256)
    return void reportOperand(inst, matrixAt, `a matrix whose inner size is ${256 / matrix.width}`);
  const isPacked = element.isUint32;
  if (!isPacked && element !== matrix.element)
    return void reportOperand(inst, arrayAt, `an array of ${matrix.element} or u32`);
  if (count === 0 || (isAccumulator && length === undefined)) return;
  const words = isAccumulator ? Math.floor((length! * matrix.width) / 32) : 8;
  const isUnpacked = count === length && (matrixAt < 0 || element === matrix.element);
  if (!isUnpacked && !(isPacked && count === words))
    reportOperand(inst, arrayAt, `an array of ${length ?? "N"} ${matrix.element} or of ${words} u32`);
}

function checkArrayCast(inst: Inst): void {
  if (!checkElements(inst, 0, 32) || !checkElements(inst, -1, 32)) return;
  const [to, from] = [inst.type, inst.typeOf(0)].map((it) => it.count * it.element.width);
  if (to !== 0 && from !== 0 && to !== from) reportOperand(inst, 0, `an array of ${to} bits`);
}

export const cooperativeOperationRules: Topic = () => {
  const [khr, nv] = ["TypeCooperativeMatrixKHR", "TypeCooperativeMatrixNV"];
  return [
    signature("cooperative/multiply", [Op.CooperativeMatrixMulAddNV], nv, [nv, nv, nv], checkMulAdd),
    signature("cooperative/multiply", [Op.CooperativeMatrixMulAddKHR], khr, [khr, khr, khr], checkMulAdd),
    signature("cooperative/reduce", [Op.CooperativeMatrixReduceNV], khr, [`${khr} scalar=R`], checkReduce),
    signature(
      "cooperative/convert",
      [Op.CooperativeMatrixConvertNV, Op.CooperativeMatrixTransposeNV],
      khr,
      [khr],
      checkChangeOfUse,
    ),
    signature("cooperative/coordinate", [Op.CooperativeMatrixGetCoordinateEXT], "int32x2", [khr, "int32"]),
    signature("cooperative/array", [Op.CompositeConstructCoopMatQCOM], khr, ["TypeArray"], checkArrayConversion),
    signature("cooperative/array", [Op.CompositeExtractCoopMatQCOM], "TypeArray", [khr], checkArrayConversion),
    signature("cooperative/array", [Op.BitCastArrayQCOM], "TypeArray", ["TypeArray"], checkArrayCast),
    signature(
      "cooperative/array",
      [Op.ExtractSubArrayQCOM],
      "TypeArray",
      ["TypeArray element=R.element", "int32*"],
      (inst) => checkElements(inst, 0, 32),
    ),
  ];
};
