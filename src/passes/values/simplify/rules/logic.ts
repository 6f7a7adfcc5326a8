// Identities of booleans, comparisons and selects.
import { constantValue } from "../../../../ir/constants.js";
import { asSelect } from "../../../../ir/generated/operands.js";
import type { Node } from "../../../../ir/nodes.js";
import { laneCount } from "../../../../ir/types.js";
import { typeOf } from "../../../../ir/values.js";
import { Op } from "../../../../spec/generated/enums.js";
import { Is, left, repeatedPart, right, type Outcome, type Rewriter, type Rule } from "./rule.js";

/** Pairs of comparisons of which exactly one holds, for NaN too. */
const OPPOSITES: readonly (readonly [Op, Op])[] = [
  [Op.LogicalEqual, Op.LogicalNotEqual],
  [Op.IEqual, Op.INotEqual],
  [Op.ULessThan, Op.UGreaterThanEqual],
  [Op.UGreaterThan, Op.ULessThanEqual],
  [Op.SLessThan, Op.SGreaterThanEqual],
  [Op.SGreaterThan, Op.SLessThanEqual],
  [Op.FOrdEqual, Op.FUnordNotEqual],
  [Op.FOrdNotEqual, Op.FUnordEqual],
  [Op.FOrdLessThan, Op.FUnordGreaterThanEqual],
  [Op.FOrdGreaterThan, Op.FUnordLessThanEqual],
  [Op.FOrdLessThanEqual, Op.FUnordGreaterThan],
  [Op.FOrdGreaterThanEqual, Op.FUnordLessThan],
];

/** The comparison that gives the same with its operands swapped. "Less" and "greater" stand a fixed step apart. */
export function mirrorOf(op: Op): Op | undefined {
  if (op >= Op.UGreaterThan && op <= Op.SLessThanEqual) return op < Op.ULessThan ? op + 4 : op - 4;
  if (op < Op.FOrdLessThan || op > Op.FUnordGreaterThanEqual) return undefined;
  return (op - Op.FOrdLessThan) % 4 < 2 ? op + 2 : op - 2;
}

const negation = (op: Op, opposite: Op): Rule => [
  Op.LogicalNot,
  [op],
  (cx, x) => cx.become(opposite, [left(x), right(x)]),
];

/** An instruction on a choice between two constants is a choice between its two results. */
function distribute(cx: Rewriter, choice: Node): Outcome {
  const { op, args } = cx.node;
  const { condition, object1, object2 } = asSelect(choice);
  const ifTrue = cx.evaluate(op, cx.type, args.with(0, object1));
  const ifFalse = ifTrue && cx.evaluate(op, cx.type, args.with(0, object2));
  return ifFalse && cx.become(Op.Select, [condition, ifTrue, ifFalse]);
}

/** A select by a constant vector of conditions is a shuffle. */
function blend(cx: Rewriter, condition: Node, x: Node, y: Node): Outcome {
  const lanes = condition.args.map((it, i) => (constantValue(it) ? i : i + laneCount(cx.type)));
  return condition.args.every((it) => constantValue(it) !== undefined) && cx.become(Op.VectorShuffle, [x, y], lanes);
}

/** From SPIR-V 1.4, one boolean can choose between vectors. */
function chooseWhole(cx: Rewriter, condition: Node, x: Node, y: Node): Outcome {
  const each = repeatedPart(condition);
  return cx.program.dialect.versionMinor >= 4 && typeOf(each).op === Op.TypeBool && cx.become(Op.Select, [each, x, y]);
}

// prettier-ignore
export function logicRules(): Rule[] {
  const { Any, Constant, Zero: False, MinusOne: True, Zero, Same } = Is;
  const reflexive = [Op.LogicalEqual, Op.IEqual, Op.ULessThanEqual, Op.UGreaterThanEqual, Op.SLessThanEqual, Op.SGreaterThanEqual];
  const irreflexive = [Op.LogicalNotEqual, Op.INotEqual, Op.ULessThan, Op.UGreaterThan, Op.SLessThan, Op.SGreaterThan];
  return [
    [[Op.LogicalAnd, Op.LogicalEqual], [Any, True], (_, x) => x],
    [[Op.LogicalOr, Op.LogicalNotEqual], [Any, False], (_, x) => x],
    [Op.LogicalAnd, [Any, False], (_, __, y) => y],
    [Op.LogicalOr, [Any, True], (_, __, y) => y],
    [Op.LogicalEqual, [Any, False], (cx, x) => cx.become(Op.LogicalNot, [x])],
    [Op.LogicalNotEqual, [Any, True], (cx, x) => cx.become(Op.LogicalNot, [x])],
    [[Op.LogicalAnd, Op.LogicalOr], [Any, Same], (_, x) => x],
    [[Op.LogicalAnd, Op.LogicalOr], [Any, Op.LogicalNot], (cx, x, y) => left(y) === x && cx.splat(cx.node.op === Op.LogicalOr)],
    [Op.LogicalNot, [Op.LogicalNot], (_, x) => left(x)],
    ...OPPOSITES.flatMap(([a, b]) => [negation(a, b), negation(b, a)]),
    [reflexive, [Any, Same], (cx) => cx.splat(true)],
    [irreflexive, [Any, Same], (cx) => cx.splat(false)],
    [Op.UGreaterThanEqual, [Any, Zero], (cx) => cx.splat(true)],
    [Op.ULessThan, [Any, Zero], (cx) => cx.splat(false)],
    [[Op.Any, Op.All], [Op.CompositeConstruct], (cx, x) => repeatedPart(x).type === cx.type && left(x)],
    [OPPOSITES.flat(), [Op.Select, Constant], distribute],
    [[Op.ConvertSToF, Op.ConvertUToF], [Op.Select], distribute],

    [Op.Select, [True], (_, __, x) => x],
    [Op.Select, [False], (_, __, ___, y) => y],
    [Op.Select, [Constant], blend],
    [Op.Select, [Any, Any, Same], (_, __, x) => x],
    [Op.Select, [Any, Any, Op.Undef], (_, __, x) => x],
    [Op.Select, [Any, Op.Undef], (_, __, ___, y) => y],
    [Op.Select, [Op.LogicalNot], (cx, c, x, y) => cx.become(Op.Select, [left(c), y, x])],
    [Op.Select, [Op.CompositeConstruct], chooseWhole],
    [Op.Select, [Any, Op.Select], (cx, c, x, y) => asSelect(x).condition === c && cx.become(Op.Select, [c, asSelect(x).object1, y])],
    [Op.Select, [Any, Any, Op.Select], (cx, c, x, y) => asSelect(y).condition === c && cx.become(Op.Select, [c, x, asSelect(y).object2])],
    [Op.Select, [Any, False, True], (cx, c) => c.type === cx.type && cx.become(Op.LogicalNot, [c])],
    [Op.Select, [Any, Any, False], (cx, c, x) => c.type === cx.type && cx.become(Op.LogicalAnd, [c, x])],
    [Op.Select, [Any, True], (cx, c, _, y) => c.type === cx.type && cx.become(Op.LogicalOr, [c, y])],
    [Op.Select, [Any, Same], (cx, c, _, y) => cx.become(Op.LogicalOr, [c, y])],
    [Op.Select, [], (cx, c, x, y) => y === c && cx.become(Op.LogicalAnd, [c, x])],
  ];
}
