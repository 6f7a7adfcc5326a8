// Which loops surely end. One that may not must stay even if it computes nothing, since hanging is an effect.
import { Op } from "../../spec/generated/enums.js";
import { constantValue } from "../constants.js";
import { asIAdd, asIEqual } from "../generated/operands.js";
import { IrOp, isConditionalJump, resolve, type Construct, type Node } from "../nodes.js";
import { widthOf } from "../types.js";
import { typeOf } from "../values.js";
import { conditionOf, lastOf, passedAt } from "./jumps.js";

/** The outcomes of comparing two integers, as bits. `Signed` says how they are compared. */
enum Order {
  Less = 1,
  Equal = 2,
  Greater = 4,
  Any = 7,
  Signed = 8,
}

/** The outcomes for which each comparison holds. */
const OUTCOMES: Partial<Record<number, number>> = {
  [Op.IEqual]: Order.Equal,
  [Op.INotEqual]: Order.Less | Order.Greater,
  [Op.ULessThan]: Order.Less,
  [Op.ULessThanEqual]: Order.Less | Order.Equal,
  [Op.UGreaterThan]: Order.Greater,
  [Op.UGreaterThanEqual]: Order.Greater | Order.Equal,
  [Op.SLessThan]: Order.Signed | Order.Less,
  [Op.SLessThanEqual]: Order.Signed | Order.Less | Order.Equal,
  [Op.SGreaterThan]: Order.Signed | Order.Greater,
  [Op.SGreaterThanEqual]: Order.Signed | Order.Greater | Order.Equal,
};

function integerOf(node: Node): bigint | undefined {
  const value = constantValue(node);
  return value === undefined ? undefined : BigInt(value);
}

/** Reads `value` as `base + offset` or `base - offset`, with a constant offset that may be 0. The sign does not matter here. */
function splitSum(value: Node): [base: Node, offset: bigint] {
  if (value.op !== Op.IAdd && value.op !== Op.ISub) return [value, 0n];
  const { operand1: x, operand2: y } = asIAdd(value);
  const right = integerOf(y);
  if (right !== undefined) return [x, right];
  const left = value.op === Op.IAdd ? integerOf(x) : undefined;
  return left === undefined ? [value, 0n] : [y, left];
}

/** Looks through a param of the continuing region that always gets the same value. */
function sourceOf(value: Node, { regions }: Construct): Node {
  const { params, incoming } = regions[1].entry;
  const place = params.indexOf((value = resolve(value)));
  if (place < 0) return value;
  const given = incoming.map((jump) => passedAt(jump, place));
  return given.every((it) => it === given[0]) ? given[0] : value;
}

/**
 * A counter that wraps takes every value that is a multiple of its step's lowest set bit away from its start, and so hits
 * any range that long. Returns that length, or 0 if `value` is no counter of the loop.
 */
function strideOf(value: Node, loop: Construct): bigint {
  const [body, continuing] = loop.regions;
  const counter = sourceOf(splitSum(sourceOf(value, loop))[0], loop);
  const place = body.entry.params.indexOf(counter);
  if (place < 0) return 0n;
  const [base, step] = splitSum(sourceOf(passedAt(lastOf(continuing), place), loop));
  return sourceOf(base, loop) === counter ? step & -step : 0n;
}

/** How many values in a row, at least, compare with `bound` in one of the ways in `exits`. */
function exitRange(bound: Node, exits: number): bigint {
  const atBound = exits & Order.Equal ? 1n : 0n;
  const value = integerOf(bound);
  if (value === undefined) return atBound;
  const width = widthOf(typeOf(bound));
  const count = 1n << BigInt(width);
  const below = BigInt.asUintN(width, exits & Order.Signed ? value + count / 2n : value);
  return atBound + (exits & Order.Less ? below : 0n) + (exits & Order.Greater ? count - 1n - below : 0n);
}

/** Whether a conditional jump is taken sooner or later, if every trip reaches it. */
function isSurelyTaken(exit: Node, loop: Construct, isInvariant: (value: Node) => boolean): boolean {
  const test = conditionOf(exit);
  const holds = OUTCOMES[test.op];
  if (holds === undefined) return false;
  const exits = exit.op === IrOp.JumpIf ? holds : holds ^ Order.Any;
  // The outcomes that leave, as seen with the operands swapped.
  const isLopsided = !(exits & Order.Less) !== !(exits & Order.Greater);
  const mirrored = isLopsided ? exits ^ (Order.Less | Order.Greater) : exits;
  const reaches = (counter: Node, bound: Node, outcomes: number): boolean => {
    const stride = isInvariant(bound) ? strideOf(counter, loop) : 0n;
    return stride > 0n && stride <= exitRange(bound, outcomes);
  };
  const { operand1: x, operand2: y } = asIEqual(test);
  return reaches(x, y, exits) || reaches(y, x, mirrored);
}

/**
 * Whether a loop surely ends if the loops in it do: it never repeats, or every trip tests a counter that must meet its bound.
 * `Label.incoming` must be fresh.
 */
export function isKnownToEnd(loop: Construct, isInvariant: (value: Node) => boolean): boolean {
  const [body, continuing] = loop.regions;
  if (continuing.entry.incoming.length === 0) return true;
  const ends = (node: Node): boolean =>
    isConditionalJump(node.op) && node.target === loop.merge && isSurelyTaken(node, loop, isInvariant);
  for (const node of body.nodes) {
    if (ends(node)) return true;
    // A trip may skip what follows.
    if (node.control !== null || node.target === continuing.entry) break;
  }
  return continuing.nodes.some(ends);
}
