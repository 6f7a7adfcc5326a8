// Shuffles, inserts and constructs of vectors: finds where each lane comes from, and writes that as one instruction.
import { sameLiterals, sameNodes } from "../../../../ir/attributes.js";
import { isTooLong, UNDEFINED_LANE } from "../../../../ir/composite-constants.js";
import { EMPTY, type Node } from "../../../../ir/nodes.js";
import { laneCount } from "../../../../ir/types.js";
import { Op } from "../../../../spec/generated/enums.js";
import { argOf, isKnown, left, right, type Outcome, type Rewriter } from "./rule.js";

/** How far back a value is followed. It keeps the time linear on long chains. */
export const MAX_STEPS = 48;

/** Where a lane comes from. With neither a vector nor a scalar, it is undefined. */
export class Origin {
  /** The earliest vector that has it, at `lane`. */
  vector: Node | null = null;
  lane = 0;
  /** A scalar that equals it, if the program has one. */
  scalar: Node | null = null;

  constructor(start: Node, lane: number) {
    let value = start;
    for (let steps = 0; steps < MAX_STEPS; steps++) {
      const { op, literals } = value;
      if (op === Op.Undef || (op === Op.VectorShuffle && literals[lane] === UNDEFINED_LANE)) {
        this.scalar = null;
        return;
      }
      if (value.type!.op !== Op.TypeVector) {
        this.scalar = value;
        if (!isLane(value)) return;
        lane = literals[0];
        value = left(value);
      } else if (op === Op.VectorShuffle) {
        lane = literals[lane];
        const count = laneCount(left(value).type!);
        value = argOf(value, lane < count ? 0 : 1);
        if (lane >= count) lane -= count;
      } else if (op === Op.CompositeInsert) {
        value = argOf(value, literals[0] === lane ? 0 : 1);
      } else if ((op === Op.CompositeConstruct || op === Op.ConstantComposite) && value.argCount > 0) {
        const last = value.argCount - 1;
        let part = 0;
        for (let count; part < last && lane >= (count = laneCount(argOf(value, part).type!)); part++) lane -= count;
        value = argOf(value, part);
      } else break;
    }
    if (value.type!.op !== Op.TypeVector) this.scalar = value;
    else {
      this.vector = value;
      this.lane = lane;
    }
  }

  get isUndefined(): boolean {
    return this.vector === null && this.scalar === null;
  }
}

const isLane = (value: Node): boolean =>
  value.op === Op.CompositeExtract && value.literals.length === 1 && left(value).type!.op === Op.TypeVector;

export const movesLanes = (op: number): boolean => op >= Op.VectorShuffle && op <= Op.CompositeInsert;

/** Rewrites the node, unless it is just that already. */
function settle(cx: Rewriter, op: Op, args: Node[], literals: readonly number[] = EMPTY): Outcome {
  const { node } = cx;
  const isSame = node.op === op && sameNodes(node.args, args) && sameLiterals(node.literals, literals);
  return !isSame && cx.become(op, args, literals);
}

/** How many of the lanes from `at` on are not those of `vector`, in order. */
function misfits(origins: Origin[], at: number, vector: Node): number {
  const count = laneCount(vector.type!);
  if (at + count > origins.length) return count;
  let found = 0;
  for (let i = 0; i < count; i++) {
    const origin = origins[at + i];
    if (!origin.isUndefined && (origin.vector !== vector || origin.lane !== i)) found++;
  }
  return found;
}

/** The operands of a construct, if whole vectors and scalars at hand will do. */
function asParts(cx: Rewriter, origins: Origin[], mayExtract: boolean): Node[] | null {
  const parts: Node[] = [];
  for (let at = 0; at < origins.length; at += laneCount(parts[parts.length - 1].type!)) {
    const { vector, scalar } = origins[at];
    if (vector === null) parts.push(scalar ?? cx.program.undef(cx.type.args[0]));
    else if (misfits(origins, at, vector) === 0) parts.push(vector);
    else if (mayExtract && scalar !== null) parts.push(scalar);
    else return null;
  }
  return parts;
}

/** A shuffle, if two vectors have all the lanes. Constants count as one vector. `null` if there is none. */
function asShuffle(cx: Rewriter, origins: Origin[], first: Node): Outcome {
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
  const offset = laneCount(first.type!);
  // An undefined lane repeats one that is needed anyway: not every consumer takes the literal for "undefined".
  const spare = origins.find((it) => it.vector === first)!.lane;
  const { op, args, literals } = cx.node;
  const unused = (i: number): number => (literals[i] === UNDEFINED_LANE ? UNDEFINED_LANE : spare);
  second ??= op === Op.VectorShuffle && args[1].op === Op.Undef ? args[1] : first;
  const lanes = origins.map(({ vector, lane, scalar }, i) =>
    vector === first ? lane : vector !== null ? offset + lane : scalar !== null ? offset + i : unused(i),
  );
  return settle(cx, Op.VectorShuffle, [first, second], lanes);
}

/** An insert, if a vector has all lanes but one in place. `null` if there is none. */
function asInsert(cx: Rewriter, origins: Origin[]): Outcome {
  for (const { vector } of origins) {
    if (vector?.type !== cx.type || misfits(origins, 0, vector) !== 1) continue;
    const at = origins.findIndex((it, i) => it.scalar !== null && (it.vector !== vector || it.lane !== i));
    if (at >= 0) return settle(cx, Op.CompositeInsert, [origins[at].scalar!, vector], [at]);
  }
  return null;
}

/** Skips an operand of a shuffle that gives no lane. */
function dropUnusedOperand(cx: Rewriter): Outcome {
  const { args, literals } = cx.node;
  if (args[0] === args[1] || args[1].op === Op.Undef) return null;
  const count = laneCount(args[0].type!);
  if (literals.every((lane) => lane < count)) return cx.become(Op.VectorShuffle, [args[0], args[0]], literals);
  if (literals.some((lane) => lane < count || lane === UNDEFINED_LANE)) return null;
  const lanes = literals.map((lane) => lane - count);
  return cx.become(Op.VectorShuffle, [args[1], args[1]], lanes);
}

/** Three inserts into a vector are one extract and a construct. */
function replaceInserts(cx: Rewriter, origins: Origin[]): Outcome {
  const base = right(cx.node);
  if (base.op !== Op.CompositeInsert || right(base).op !== Op.CompositeInsert) return null;
  const missing = origins.filter((it) => it.vector !== null && it.scalar === null);
  if (missing.length !== 1) return null;
  missing[0].scalar = cx.make(Op.CompositeExtract, cx.type.args[0], [missing[0].vector!], [missing[0].lane]);
  return cx.become(Op.CompositeConstruct, asParts(cx, origins, true)!);
}

/** Folds a shuffle, insert or construct whose result is a vector. The form depends only on the origins, so it is stable. */
export function gatherLanes(cx: Rewriter): Outcome {
  const { node, type } = cx;
  if (isTooLong(type)) return null;
  const origins: Origin[] = [];
  let first: Node | null = null;
  for (let lane = 0; lane < laneCount(type); lane++) {
    origins.push(new Origin(node, lane));
    first ??= origins[lane].vector;
  }
  if (first === node) return null;
  if (first === null && origins.every((it) => it.isUndefined)) return cx.program.undef(type);
  if (first?.type === type && misfits(origins, 0, first) === 0) return first;
  const whole = asParts(cx, origins, false);
  if (whole !== null) return settle(cx, Op.CompositeConstruct, whole);
  const single = asShuffle(cx, origins, first!) ?? asInsert(cx, origins);
  if (single !== null) return single;
  const parts = asParts(cx, origins, true);
  if (parts !== null) return settle(cx, Op.CompositeConstruct, parts);
  return node.op === Op.VectorShuffle
    ? dropUnusedOperand(cx)
    : node.op === Op.CompositeInsert && replaceInserts(cx, origins);
}
