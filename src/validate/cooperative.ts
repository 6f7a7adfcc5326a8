// The shapes of cooperative matrices. A part that a specialization constant gives matches anything.
import { Capability, CooperativeMatrixUse, Op } from "../spec/generated/enums.js";
import { opName } from "../spec/names.js";
import type { Context } from "./context.js";
import { fail } from "./fail.js";
import type { Inst } from "./model.js";
import type { Type } from "./types.js";

/** The operands of a cooperative matrix type. */
export enum Part {
  Scope = 1,
  Rows,
  Columns,
  Use,
}

const PART_NAMES = ["", "scope", "row count", "column count", "use"];

/** `undefined` if it is not fixed. */
export const partOf = (matrix: Type, part: Part): number | undefined => matrix.inst.def(part).intValue;

/** Reports unless a part of `a` may equal a part of `b`. Says whether it may. */
export function checkSamePart(inst: Inst, a: Type, partOfA: Part, b: Type, partOfB = partOfA): boolean {
  const x = partOf(a, partOfA);
  const y = partOf(b, partOfB);
  if (x === undefined || y === undefined || x === y) return true;
  const sides = `the ${PART_NAMES[partOfA]} of ${a} to equal the ${PART_NAMES[partOfB]} of ${b}`;
  return fail(inst, `${opName(inst.op)} needs ${sides}, but they are ${x} and ${y}`);
}

/**
 * Reports unless two types are cooperative matrices of one kind, scope, size and use, and says whether they are.
 * A conversion may also turn an accumulator into an A or B matrix, given the capability.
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
  const mayChangeUse =
    isConversion &&
    cx.has(Capability.CooperativeMatrixConversionsNV) &&
    partOf(input, Part.Use) === CooperativeMatrixUse.MatrixAccumulatorKHR &&
    (partOf(result, Part.Use) ?? 0) <= CooperativeMatrixUse.MatrixBKHR;
  return (
    checkSamePart(inst, result, Part.Scope, input) &&
    checkSamePart(inst, result, Part.Rows, input, isTransposed ? Part.Columns : Part.Rows) &&
    checkSamePart(inst, result, Part.Columns, input, isTransposed ? Part.Rows : Part.Columns) &&
    (result.op === Op.TypeCooperativeMatrixNV || mayChangeUse || checkSamePart(inst, result, Part.Use, input))
  );
}
