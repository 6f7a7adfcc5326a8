// The constant evaluator. It gives the same bits on every engine, and nothing where a result is undefined.
import { Op } from "../spec/generated/enums.js";
import { eachLane, encodeFloat, floatAt, floatsOf, laneOf, regroup, ScalarKind, type Bits } from "./evaluate-bits.js";
import type { ScalarType, Value } from "./evaluate-bits.js";
import { exactProduct, exactSum, floatLane, intToFloat } from "./evaluate-float.js";
import { integerLane } from "./evaluate-int.js";

/** A product of matrices, of which a vector is one row on the left or one column on the right. */
function product(width: number, count: number, left: Value, right: Value): Bits[] | undefined {
  const [x, y] = [floatsOf(left), floatsOf(right)];
  // The sizes are rows * inner, inner * columns and rows * columns.
  const inner = Math.sqrt((x.length * y.length) / count);
  const rows = x.length / inner;
  return eachLane(count, (lane) => {
    const [row, column] = [lane % rows, Math.floor(lane / rows)];
    const term = (k: number): number => exactProduct(x[k * rows + row], y[column * inner + k], width);
    return encodeFloat(exactSum(inner, width, term), width);
  });
}

/**
 * The `count` lanes of `type` that a core instruction gives for operands of the types that it requires.
 * Floats round to the nearest and keep denormals. There is no result for a division by zero, an oversized shift, a
 * conversion out of range, a NaN, a dot or matrix product that would round, or an instruction that computes no number.
 */
export function evaluate(op: Op, type: ScalarType, count: number, operands: readonly Value[]): Bits[] | undefined {
  const first = operands[0];
  const last = operands[operands.length - 1];
  const { width, kind } = first.type;
  switch (op) {
    case Op.Bitcast:
      return regroup(first, type.width, count);
    case Op.Select:
      return eachLane(count, (lane) => laneOf(operands[laneOf(first, lane) ? 1 : 2], lane));
    case Op.Any:
      return [Number(first.lanes.includes(1))];
    case Op.All:
      return [Number(!first.lanes.includes(0))];
    case Op.ConvertSToF:
    case Op.ConvertUToF:
      return eachLane(count, (lane) => intToFloat(first.lanes[lane], width, op === Op.ConvertSToF, type.width));
  }
  if (op >= Op.VectorTimesMatrix && op <= Op.Dot) return product(width, count, first, last);
  if (kind === ScalarKind.Float)
    return eachLane(count, (lane) => floatLane(op, type.width, width, floatAt(first, lane), floatAt(last, lane)));
  return eachLane(count, (lane) => {
    const bits = operands.map((operand) => laneOf(operand, lane));
    return integerLane(op, type.width, width, bits);
  });
}
