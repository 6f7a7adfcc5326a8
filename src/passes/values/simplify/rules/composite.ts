// Identities of composites and access chains. They only move data, so they hold under every float mode.
import { sameAttributes, sameLiterals } from "../../../../ir/attributes.js";
import { constantValue } from "../../../../ir/constants.js";
import { partCount, typeAtPath } from "../../../../ir/facts/composite-indices.js";
import { isPointerChain } from "../../../../ir/facts/memory.js";
import { asCompositeInsert } from "../../../../ir/generated/operands.js";
import { resolve, type Node } from "../../../../ir/nodes.js";
import { laneCount } from "../../../../ir/types.js";
import { typeOf } from "../../../../ir/values.js";
import { MAX_INDEXES } from "../../../../limits.js";
import { isAggregateType } from "../../../../spec/classes.js";
import { Capability, Op } from "../../../../spec/generated/enums.js";
import { gatherLanes, LaneOrigin, MAX_STEPS, movesLanes } from "./lanes.js";
import { argOf, Is, left, type Outcome, type Rewriter, type Rule } from "./rule.js";

/** A larger composite is not rebuilt to save an insert. */
const MAX_PARTS = 32;

/** Whether a value that is no vector has its parts as its args. */
const listsParts = (value: Node): boolean =>
  (value.op === Op.CompositeConstruct || value.op === Op.ConstantComposite) &&
  value.argCount === partCount(typeOf(value));

/** How many indices two paths share at their start. */
function sharedLength(a: readonly number[], b: readonly number[]): number {
  let length = 0;
  while (length < a.length && length < b.length && a[length] === b[length]) length++;
  return length;
}

/** Whether every vector has a known length. With long vectors, a length may be a specialization constant. */
const hasFixedVectors = (cx: Rewriter): boolean => !cx.program.dialect.capabilities.has(Capability.LongVectorEXT);

function extractLane(cx: Rewriter, from: Node, [index]: readonly number[]): Outcome {
  const { vector, lane, scalar } = new LaneOrigin(from, index);
  if (scalar !== null) return scalar;
  if (vector === null) return cx.program.undef(cx.type);
  return vector !== from && cx.become(Op.CompositeExtract, [vector], [lane]);
}

/** Looks past the inserts that do not touch the part, and into the one that holds it. */
function extractInserted(cx: Rewriter, from: Node, path: readonly number[]): Outcome {
  let value = from;
  for (let steps = 0; value.op === Op.CompositeInsert; steps++) {
    const { object, composite, indexes } = asCompositeInsert(value);
    const shared = sharedLength(path, indexes);
    if (shared === indexes.length) return extractFrom(cx, object, path.slice(shared));
    if (shared === path.length) break;
    if (steps === MAX_STEPS) return null;
    value = composite;
  }
  return value !== from && extractFrom(cx, value, path);
}

const extractFrom = (cx: Rewriter, value: Node, path: readonly number[]): Node =>
  path.length === 0 ? value : cx.become(Op.CompositeExtract, [value], path);

function extract(cx: Rewriter, from: Node): Outcome {
  const path = cx.node.literals;
  if (from.op === Op.Undef) return cx.program.undef(cx.type);
  if (typeOf(from).op === Op.TypeVector)
    return movesLanes(from.op) && hasFixedVectors(cx) && extractLane(cx, from, path);
  switch (from.op) {
    case Op.CompositeInsert:
      return extractInserted(cx, from, path);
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
  return typeAtPath(typeOf(source), path) === cx.type && extractFrom(cx, source, path);
}

/** A matrix whose rows are whole vectors is the transpose of the matrix that has them as columns. */
function transposeRows(cx: Rewriter, first: Node): Outcome {
  const columns = cx.node.args;
  if (cx.type.op !== Op.TypeMatrix || !movesLanes(first.op) || !hasFixedVectors(cx)) return null;
  const rows: Node[] = [];
  for (let row = 0; row < laneCount(typeOf(first)); row++) {
    const { vector } = new LaneOrigin(first, row);
    if (vector === null || laneCount(typeOf(vector)) !== columns.length) return null;
    const origins = columns.map((column) => new LaneOrigin(column, row));
    if (!origins.every((it, i) => it.vector === vector && it.lane === i)) return null;
    rows.push(vector);
  }
  const type = cx.program.global(Op.TypeMatrix, null, [typeOf(rows[0])], [rows.length]);
  return cx.become(Op.Transpose, [cx.make(Op.CompositeConstruct, type, rows)]);
}

/** A chain of inserts is a construct once every part is known. */
function completeInserts(cx: Rewriter, _: Node, base: Node): Outcome {
  const count = partCount(cx.type);
  if (count === 0 || count > MAX_PARTS) return null;
  const parts = new Array<Node>(count);
  let missing = count;
  let value = cx.node;
  for (let steps = 0; missing > 0 && value.op === Op.CompositeInsert && steps < MAX_STEPS; steps++) {
    const { object, composite, indexes } = asCompositeInsert(value);
    if (indexes.length > 1) break;
    if (!(indexes[0] in parts)) missing--;
    parts[indexes[0]] ??= object;
    value = composite;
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
  parts[index] = cx.make(Op.CompositeInsert, typeOf(parts[index]), [object, parts[index]], rest);
  return cx.become(Op.CompositeConstruct, parts);
}

/** A dynamic access to `vector` becomes `op` with a literal index, if its constant `index` is in range. */
function fixLane(cx: Rewriter, op: Op, args: Node[], vector: Node, index: Node): Outcome {
  const [type, lane] = [typeOf(vector), Number(constantValue(index))];
  return type.op === Op.TypeVector && lane >= 0 && lane < laneCount(type) && cx.become(op, args, [lane]);
}

/** A chain from a chain is one chain, which is in bounds only if both are. */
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
    [Op.VectorExtractDynamic, [Any, Constant], (cx, x, i) => fixLane(cx, Op.CompositeExtract, [x], x, i)],
    [Op.VectorInsertDynamic, [Any, Any, Constant], (cx, x, y, i) => fixLane(cx, Op.CompositeInsert, [y, x], x, i)],
    [Op.CompositeInsert, [Op.Undef], (_, __, y) => y],
    [Op.CompositeInsert, [Op.CompositeExtract], (cx, x, y) => left(x) === y && sameLiterals(x.literals, cx.node.literals) && y],
    [Op.CompositeInsert, [Any, Op.CompositeInsert], (cx, x, y) => sameLiterals(y.literals, cx.node.literals) && cx.become(y.op, [x, asCompositeInsert(y).composite], y.literals)],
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
