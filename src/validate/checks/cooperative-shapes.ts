// The shapes of cooperative matrices. A part that a specialization constant gives matches anything.
import { Capability, CooperativeMatrixUse, Decoration, Op } from "../../spec/generated/enums.js";
import { opName } from "../../spec/names.js";
import type { Context } from "../model/context.js";
import type { Inst } from "../model/instructions.js";
import type { Type } from "../model/types.js";
import { fail } from "../reporting/messages.js";

/** The operands of a cooperative matrix type. */
export enum Part {
  Scope = 1,
  Rows,
  Columns,
  Use,
}

const PART_NAMES = ["", "scope", "row count", "column count", "use"];

/** The value of that operand; `undefined` if a specialization constant gives it. */
export const partOf = (matrix: Type, part: Part): number | undefined => matrix.inst.def(part).intValue;

/** Reports unless a part of `a` may equal a part of `b`. Says whether it may. */
export function checkSamePart(inst: Inst, a: Type, partOfA: Part, b: Type, partOfB = partOfA): boolean {
  const x = partOf(a, partOfA);
  const y = partOf(b, partOfB);
  if (x === undefined || y === undefined || x === y) return true;
  const sides = `the ${PART_NAMES[partOfA]} of ${a} to equal the ${PART_NAMES[partOfB]} of ${b}`;
  return fail(inst, `${opName(inst.op)} needs ${sides}, but they are ${x} and ${y}`);
}

/** Whether a conversion also swaps rows and columns. */
export const isTransposing = (inst: Inst): boolean =>
  inst.op === Op.CooperativeMatrixTransposeNV || inst.isDecorated(Decoration.CooperativeMatrixTransposeEXT);

/** Whether the matrix is one that is multiplied, an A or a B, or may turn out to be. */
const mayBeFactor = (matrix: Type): boolean => (partOf(matrix, Part.Use) ?? 0) <= CooperativeMatrixUse.MatrixBKHR;

const mayBeAccumulator = (matrix: Type): boolean =>
  (partOf(matrix, Part.Use) ?? CooperativeMatrixUse.MatrixAccumulatorKHR) === CooperativeMatrixUse.MatrixAccumulatorKHR;

/** Whether the capabilities let a conversion go from the use of `input` to that of `result`, which is another. */
export function mayChangeUse(cx: Context, result: Type, input: Type): boolean {
  const goesBothWays = cx.has(Capability.CooperativeMatrixConversionsEXT);
  if (!goesBothWays && !cx.has(Capability.CooperativeMatrixConversionsNV)) return false;
  return (
    (mayBeAccumulator(input) && mayBeFactor(result)) || (goesBothWays && mayBeFactor(input) && mayBeAccumulator(result))
  );
}

/**
 * Reports unless two types are cooperative matrices of one kind, scope, size and use, and says whether they are.
 * A conversion may also change the use, given a capability, and one that transposes has to.
 */
export function checkCooperativeShapes(
  inst: Inst,
  cx: Context,
  result: Type,
  input: Type,
  isConversion = false,
  isTransposed = false,
): boolean {
  if (result.op !== input.op)
    return fail(inst, `${opName(inst.op)} needs cooperative matrices of one kind, but has ${result} and ${input}`);
  const isSameSize =
    checkSamePart(inst, result, Part.Scope, input) &&
    checkSamePart(inst, result, Part.Rows, input, isTransposed ? Part.Columns : Part.Rows) &&
    checkSamePart(inst, result, Part.Columns, input, isTransposed ? Part.Rows : Part.Columns);
  if (!isSameSize || result.op === Op.TypeCooperativeMatrixNV) return isSameSize;
  if (!isTransposed)
    return (isConversion && mayChangeUse(cx, result, input)) || checkSamePart(inst, result, Part.Use, input);
  if (mayBeAccumulator(input) && mayBeFactor(result) && result.inst.word(Part.Use) !== input.inst.word(Part.Use))
    return true;
  return fail(inst, `transposing turns an accumulator into an A or B matrix, not ${input} into ${result}`);
}
