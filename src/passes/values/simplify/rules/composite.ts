// Identities of composites and access chains. They only move data, so they hold under every float mode.
import { sameAttributes, sameLiterals } from "../../../../ir/attributes.js";
import { constantValue } from "../../../../ir/constants.js";
import { partCount } from "../../../../ir/facts/composite-indices.js";
import { isPointerChain } from "../../../../ir/facts/memory.js";
import { resolve, type Node } from "../../../../ir/nodes.js";
import { componentOf, laneCount } from "../../../../ir/types.js";
import { MAX_INDEXES } from "../../../../limits.js";
import { isAggregateType } from "../../../../spec/classes.js";
import { Capability, Op } from "../../../../spec/generated/enums.js";
import { gatherLanes, MAX_STEPS, movesLanes, Origin } from "./lanes.js";
import { argOf, Is, left, right, type Outcome, type Rewriter, type Rule } from "./rule.js";

/** A larger composite is not rebuilt to save an insert. */
const MAX_PARTS = 32;

/** Whether a value that is no vector has its parts as its args. */
const listsParts = ({ op, type, args }: Node): boolean =>
  (op === Op.CompositeConstruct || op === Op.ConstantComposite) && args.length === partCount(type!);

/** How many indices two paths share at their start. */
function sharedLength(a: readonly number[], b: readonly number[]): number {
  let length = 0;
  while (length < a.length && length < b.length && a[length] === b[length]) length++;
  return length;
}

/** Otherwise a vector may be made of others whose lengths are specialization constants. */
const hasFixedVectors = (cx: Rewriter): boolean => !cx.program.dialect.capabilities.has(Capability.LongVectorEXT);

function extractLane(cx: Rewriter, from: Node): Outcome {
  const { vector, lane, scalar } = new Origin(from, cx.node.literals[0]);
  if (scalar !== null) return scalar;
  if (vector === null) return cx.program.undef(cx.type);
  return vector !== from && cx.become(Op.CompositeExtract, [vector], [lane]);
}

/** Looks past the inserts that do not touch the part, and into the one that holds it. */
function extractInserted(cx: Rewriter, from: Node): Outcome {
  const path = cx.node.literals;
  let value = from;
  for (let steps = 0; value.op === Op.CompositeInsert; steps++, value = right(value)) {
    const shared = sharedLength(path, value.literals);
    if (shared === value.literals.length) return extractFrom(cx, left(value), path.slice(shared));
    if (shared === path.length) break;
    if (steps === MAX_STEPS) return null;
  }
  return value !== from && extractFrom(cx, value, path);
}

const extractFrom = (cx: Rewriter, value: Node, path: readonly number[]): Node =>
  path.length === 0 ? value : cx.become(Op.CompositeExtract, [value], path);

function extract(cx: Rewriter, from: Node): Outcome {
  const path = cx.node.literals;
  if (from.op === Op.Undef) return cx.program.undef(cx.type);
  if (from.type!.op === Op.TypeVector) return movesLanes(from.op) && hasFixedVectors(cx) && extractLane(cx, from);
  switch (from.op) {
    case Op.CompositeInsert:
      return extractInserted(cx, from);
    case Op.CompositeExtract:
      return (
        from.literals.length + path.length <= MAX_INDEXES && extractFrom(cx, left(from), from.literals.concat(path))
      );
    case Op.CopyLogical:
      return !isAggregateType(cx.type.op) && extractFrom(cx, left(from), path);
    default:
      return listsParts(from) && path[0] < from.argCount && extractFrom(cx, argOf(from, path[0]), path.slice(1));
  }
}

/** A construct of all the parts of a value, in order, is that value. */
function reassemble(cx: Rewriter, first: Node): Outcome {
  const { args } = cx.node;
  const source = left(first);
  const last = first.literals.length - 1;
  const isPart = (arg: Node, i: number): boolean =>
    arg.op === Op.CompositeExtract && left(arg) === source && sameLiterals(arg.literals, first.literals.with(last, i));
  if (args.length !== partCount(cx.type) || !args.every(isPart)) return null;
  const path = first.literals.slice(0, last);
  const type = path.reduce((it, index) => componentOf(it, index)!, source.type!);
  return type === cx.type && extractFrom(cx, source, path);
}

/** A matrix whose rows are whole vectors is the transpose of the matrix that has them as columns. */
function transposeRows(cx: Rewriter, first: Node): Outcome {
  const columns = cx.node.args;
  if (cx.type.op !== Op.TypeMatrix || !movesLanes(first.op) || !hasFixedVectors(cx)) return null;
  const rows: Node[] = [];
  for (let row = 0; row < laneCount(first.type!); row++) {
    const { vector } = new Origin(first, row);
    if (vector === null || laneCount(vector.type!) !== columns.length) return null;
    const origins = columns.map((column) => new Origin(column, row));
    if (!origins.every((it, i) => it.vector === vector && it.lane === i)) return null;
    rows.push(vector);
  }
  const type = cx.program.global(Op.TypeMatrix, null, [rows[0].type!], [rows.length]);
  return cx.become(Op.Transpose, [cx.make(Op.CompositeConstruct, type, rows)]);
}

/** A chain of inserts is a construct once every part is known. */
function completeInserts(cx: Rewriter, _: Node, base: Node): Outcome {
  const count = partCount(cx.type);
  if (count === 0 || count > MAX_PARTS) return null;
  const parts = new Array<Node>(count);
  let missing = count;
  let value = cx.node;
  for (let steps = 0; missing > 0; steps++, value = right(value)) {
    if (value.op !== Op.CompositeInsert || value.literals.length > 1 || steps === MAX_STEPS) break;
    if (!(value.literals[0] in parts)) missing--;
    parts[value.literals[0]] ??= left(value);
  }
  if (missing > 0 && (!listsParts(value) || base.op === Op.ConstantComposite)) return null;
  for (let i = 0; i < count; i++) parts[i] ??= argOf(value, i);
  return cx.become(Op.CompositeConstruct, parts);
}

/** An insert deep into a construct goes into the one part, where it may fold further. */
function insertIntoPart(cx: Rewriter, object: Node, base: Node): Outcome {
  const [index, ...rest] = cx.node.literals;
  if (rest.length === 0 || base.args.length > MAX_PARTS || !listsParts(base)) return null;
  const parts = base.args.map(resolve);
  parts[index] = cx.make(Op.CompositeInsert, parts[index].type!, [object, parts[index]], rest);
  return cx.become(Op.CompositeConstruct, parts);
}

/** The constant index of a dynamic access to `vector`, if it is in range. */
function laneAt(vector: Node, index: Node): number[] | null {
  const lane = Number(constantValue(index));
  return vector.type!.op === Op.TypeVector && lane >= 0 && lane < laneCount(vector.type!) ? [lane] : null;
}

function fixLane(cx: Rewriter, op: Op, args: Node[], path: number[] | null): Outcome {
  return path && cx.become(op, args, path);
}

function joinChains(cx: Rewriter, base: Node): Outcome {
  const { op, args, decorations } = cx.node;
  if (base.args.length + args.length > MAX_INDEXES) return null;
  if (base.decorations.length > 0 && !sameAttributes(base.decorations, decorations)) return null;
  const joined = op === Op.InBoundsAccessChain ? base.op : isPointerChain(base.op) ? Op.PtrAccessChain : Op.AccessChain;
  return cx.become(joined, base.args.map(resolve).concat(args.slice(1)));
}

const isVector = (cx: Rewriter): boolean => cx.type.op === Op.TypeVector && hasFixedVectors(cx);

const isUndecorated = (cx: Rewriter): boolean => cx.node.decorations.length === 0;

const isGathered = ({ op }: Node): boolean => movesLanes(op) || op === Op.Undef || op === Op.ConstantComposite;

// prettier-ignore
export function compositeRules(): Rule[] {
  const { Any, Constant, Zero } = Is;
  const chains = [Op.AccessChain, Op.InBoundsAccessChain];
  return [
    [Op.CopyObject, [], (cx, x) => x.type === cx.type && x],
    [Op.CopyLogical, [Op.CopyLogical], (cx, x) => (left(x).type === cx.type ? left(x) : cx.become(Op.CopyLogical, [left(x)]))],
    [Op.Transpose, [Op.Transpose], (_, x) => left(x)],
    [Op.CompositeExtract, [], extract],
    [Op.VectorExtractDynamic, [Any, Constant], (cx, x, i) => fixLane(cx, Op.CompositeExtract, [x], laneAt(x, i))],
    [Op.VectorInsertDynamic, [Any, Any, Constant], (cx, x, y, i) => fixLane(cx, Op.CompositeInsert, [y, x], laneAt(x, i))],
    [Op.CompositeInsert, [Op.Undef], (_, __, y) => y],
    [Op.CompositeInsert, [Op.CompositeExtract], (cx, x, y) => left(x) === y && sameLiterals(x.literals, cx.node.literals) && y],
    [Op.CompositeInsert, [Any, Op.CompositeInsert], (cx, x, y) => sameLiterals(y.literals, cx.node.literals) && cx.become(y.op, [x, right(y)], y.literals)],
    [Op.CompositeInsert, [], (cx, x, y) => cx.type.op !== Op.TypeVector && completeInserts(cx, x, y)],
    [Op.CompositeInsert, [Any, Op.CompositeConstruct], insertIntoPart],
    [Op.CompositeConstruct, [Op.CompositeExtract], reassemble],
    [Op.CompositeConstruct, [], transposeRows],
    [[Op.CompositeConstruct, Op.CompositeInsert], [], (cx) => isVector(cx) && cx.node.args.some(isGathered) && gatherLanes(cx)],
    [Op.VectorShuffle, [], (cx) => isVector(cx) && gatherLanes(cx)],

    [chains, [], (cx, x) => cx.node.args.length === 1 && x.type === cx.type && isUndecorated(cx) && x],
    ...[...chains, Op.PtrAccessChain, Op.InBoundsPtrAccessChain].map((op): Rule => [chains, [op], joinChains]),
    [Op.PtrAccessChain, [Any, Zero], (cx) => cx.become(Op.AccessChain, cx.node.args.toSpliced(1, 1))],
    [Op.InBoundsPtrAccessChain, [Any, Zero], (cx) => cx.become(Op.InBoundsAccessChain, cx.node.args.toSpliced(1, 1))],
  ];
}
