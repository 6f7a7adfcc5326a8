// Shuffles, inserts and constructs of vectors: finds where each lane comes from, and writes that as one instruction.
//
//   insert(extract(b, 0), insert(extract(b, 1), a, 2), 3)        shuffle(a, b, [0, 1, 5, 4])
import { sameLiterals, sameNodes } from "../../../../ir/attributes.js";
import { isTooLong, UNDEFINED_LANE } from "../../../../ir/composite-constants.js";
import { asCompositeInsert, asVectorShuffle } from "../../../../ir/generated/operands.js";
import { EMPTY, type Node } from "../../../../ir/nodes.js";
import { laneCount, scalarTypeOf } from "../../../../ir/types.js";
import { typeOf } from "../../../../ir/values.js";
import { Op } from "../../../../spec/generated/enums.js";
import { argOf, isKnown, left, right, type Outcome, type Rewriter } from "./rule.js";

/** How far back a value is followed. It keeps the time linear on long chains. */
export const MAX_STEPS = 48;

/** Where a lane comes from. With neither a vector nor a scalar, it is undefined. */
export class LaneOrigin {
  /** The earliest vector that has it, at `lane`. */
  vector: Node | null = null;
  lane = 0;
  /** A scalar that equals it, if the program has one. */
  scalar: Node | null = null;

  /** It runs for each lane of each such instruction, which is hot, so it reads their operands by position. */
  constructor(start: Node, lane: number) {
    let value = start;
    for (let steps = 0; steps < MAX_STEPS; steps++) {
      const { op, literals } = value;
      if (op === Op.Undef || (op === Op.VectorShuffle && literals[lane] === UNDEFINED_LANE)) {
        this.scalar = null;
        return;
      }
      if (typeOf(value).op !== Op.TypeVector) {
        this.scalar = value;
        if (!isLane(value)) return;
        lane = literals[0];
        value = left(value);
      } else if (op === Op.VectorShuffle) {
        lane = literals[lane];
        const count = laneCount(typeOf(left(value)));
        value = argOf(value, lane < count ? 0 : 1);
        if (lane >= count) lane -= count;
      } else if (op === Op.CompositeInsert) {
        value = argOf(value, literals[0] === lane ? 0 : 1);
      } else if ((op === Op.CompositeConstruct || op === Op.ConstantComposite) && value.argCount > 0) {
        const last = value.argCount - 1;
        let part = 0;
        for (let count; part < last && lane >= (count = laneCount(typeOf(argOf(value, part)))); part++) lane -= count;
        value = argOf(value, part);
      } else break;
    }
    if (typeOf(value).op !== Op.TypeVector) this.scalar = value;
    else {
      this.vector = value;
      this.lane = lane;
    }
  }

  get isUndefined(): boolean {
    return this.vector === null && this.scalar === null;
  }
}

/** Whether it is one lane, extracted from a vector. */
const isLane = (value: Node): boolean =>
  value.op === Op.CompositeExtract && value.literals.length === 1 && typeOf(left(value)).op === Op.TypeVector;

/** Whether it is a shuffle, a construct, an extraction or an insertion. */
export const movesLanes = (op: number): boolean => op >= Op.VectorShuffle && op <= Op.CompositeInsert;

/** Rewrites the node, unless it is just that already. */
function becomeIfNew(cx: Rewriter, op: Op, args: Node[], literals: readonly number[] = EMPTY): Outcome {
  const { node } = cx;
  const isSame = node.op === op && sameNodes(node.args, args) && sameLiterals(node.literals, literals);
  return !isSame && cx.become(op, args, literals);
}

/** How many of the lanes from `at` on are not those of `vector`, in order. */
function countMisplaced(origins: LaneOrigin[], at: number, vector: Node): number {
  const count = laneCount(typeOf(vector));
  if (at + count > origins.length) return count;
  let found = 0;
  for (let i = 0; i < count; i++) {
    const origin = origins[at + i];
    if (!origin.isUndefined && (origin.vector !== vector || origin.lane !== i)) found++;
  }
  return found;
}

/** The operands of a construct, if whole vectors and scalars at hand will do. */
function constructOperands(cx: Rewriter, origins: LaneOrigin[], mayExtract: boolean): Node[] | null {
  const parts: Node[] = [];
  for (let at = 0; at < origins.length; at += laneCount(typeOf(parts[parts.length - 1]))) {
    const { vector, scalar } = origins[at];
    if (vector === null) parts.push(scalar ?? cx.program.undef(scalarTypeOf(cx.type)));
    else if (countMisplaced(origins, at, vector) === 0) parts.push(vector);
    else if (mayExtract && scalar !== null) parts.push(scalar);
    else return null;
  }
  return parts;
}

/** A shuffle, if two vectors have all the lanes. Constants count as one vector. `null` if there is none. */
function tryShuffle(cx: Rewriter, origins: LaneOrigin[], first: Node): Outcome {
  let second: Node | null = null;
  let filler: Node | null = null;
  for (const { vector, scalar } of origins) {
    if (vector === null) {
      if (scalar !== null && !isKnown(scalar.op)) return null;
      filler ??= scalar;
    } else if (vector !== first && vector !== (second ??= vector)) return null;
  }
  if (filler !== null) {
    if (second !== null) return null;
    const constants = origins.map(({ vector, scalar }) => (vector === null && scalar) || filler);
    second = cx.program.global(Op.ConstantComposite, cx.type, constants);
  }
  const offset = laneCount(typeOf(first));
  // An undefined lane repeats one that is needed anyway: not every consumer takes the literal for "undefined".
  const spare = origins.find((it) => it.vector === first)!.lane;
  const { op, literals } = cx.node;
  const unused = (i: number): number => (literals[i] === UNDEFINED_LANE ? UNDEFINED_LANE : spare);
  second ??= op === Op.VectorShuffle && right(cx.node).op === Op.Undef ? right(cx.node) : first;
  const lanes = origins.map(({ vector, lane, scalar }, i) =>
    vector === first ? lane : vector !== null ? offset + lane : scalar !== null ? offset + i : unused(i),
  );
  return becomeIfNew(cx, Op.VectorShuffle, [first, second], lanes);
}

/** An insert, if a vector has all lanes but one in place. `null` if there is none. */
function tryInsert(cx: Rewriter, origins: LaneOrigin[]): Outcome {
  for (const { vector } of origins) {
    if (vector?.type !== cx.type || countMisplaced(origins, 0, vector) !== 1) continue;
    const at = origins.findIndex((it, i) => it.scalar !== null && (it.vector !== vector || it.lane !== i));
    if (at >= 0) return becomeIfNew(cx, Op.CompositeInsert, [origins[at].scalar!, vector], [at]);
  }
  return null;
}

/** Skips an operand of a shuffle that gives no lane. */
function dropUnusedOperand(cx: Rewriter): Outcome {
  const { vector1, vector2, components } = asVectorShuffle(cx.node);
  if (vector1 === vector2 || vector2.op === Op.Undef) return null;
  const count = laneCount(typeOf(vector1));
  if (components.every((lane) => lane < count)) return cx.become(Op.VectorShuffle, [vector1, vector1], components);
  if (components.some((lane) => lane < count || lane === UNDEFINED_LANE)) return null;
  const lanes = components.map((lane) => lane - count);
  return cx.become(Op.VectorShuffle, [vector2, vector2], lanes);
}

/** Three inserts into a vector are one extract and a construct. */
function replaceInserts(cx: Rewriter, origins: LaneOrigin[]): Outcome {
  const base = asCompositeInsert(cx.node).composite;
  if (base.op !== Op.CompositeInsert || asCompositeInsert(base).composite.op !== Op.CompositeInsert) return null;
  const missing = origins.filter((it) => it.vector !== null && it.scalar === null);
  if (missing.length !== 1) return null;
  missing[0].scalar = cx.make(Op.CompositeExtract, scalarTypeOf(cx.type), [missing[0].vector!], [missing[0].lane]);
  return cx.become(Op.CompositeConstruct, constructOperands(cx, origins, true)!);
}

/** Folds a shuffle, insert or construct whose result is a vector. The form depends only on the origins, so it is stable. */
export function gatherLanes(cx: Rewriter): Outcome {
  const { node, type } = cx;
  if (isTooLong(type)) return null;
  const origins: LaneOrigin[] = [];
  let first: Node | null = null;
  for (let lane = 0; lane < laneCount(type); lane++) {
    origins.push(new LaneOrigin(node, lane));
    first ??= origins[lane].vector;
  }
  if (first === node) return null;
  if (first === null && origins.every((it) => it.isUndefined)) return cx.program.undef(type);
  if (first?.type === type && countMisplaced(origins, 0, first) === 0) return first;
  const whole = constructOperands(cx, origins, false);
  if (whole !== null) return becomeIfNew(cx, Op.CompositeConstruct, whole);
  const single = tryShuffle(cx, origins, first!) ?? tryInsert(cx, origins);
  if (single !== null) return single;
  const parts = constructOperands(cx, origins, true);
  if (parts !== null) return becomeIfNew(cx, Op.CompositeConstruct, parts);
  return node.op === Op.VectorShuffle
    ? dropUnusedOperand(cx)
    : node.op === Op.CompositeInsert && replaceInserts(cx, origins);
}
