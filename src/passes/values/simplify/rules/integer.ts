// Identities of integer arithmetic, which wraps.
import { IrOp, type Node } from "../../../../ir/nodes.js";
import { scalarTypeOf, widthOf } from "../../../../ir/types.js";
import { typeOf } from "../../../../ir/values.js";
import { GLSLstd450, Op } from "../../../../spec/generated/enums.js";
import { Is, left, numberIn, right, type Outcome, type Rewriter, type Rule } from "./rule.js";

/** Becomes `x op (a inner b)`, if `a` and `b` are constants. */
function regroup(cx: Rewriter, x: Node, op: Op, a: Node, inner: Op, b: Node): Outcome {
  const both = cx.evaluate(inner, cx.type, [a, b]);
  return both && cx.become(op, [x, both]);
}

/** Becomes `(a inner b) - x`, if `a` and `b` are constants. */
function subtractFrom(cx: Rewriter, a: Node, inner: Op, b: Node, x: Node): Outcome {
  const both = cx.evaluate(inner, cx.type, [a, b]);
  return both && cx.become(Op.ISub, [both, x]);
}

/** `(x / a) / b` is `x / (a * b)`, if the product fits. */
function divideOnce(cx: Rewriter, x: Node, y: Node): Outcome {
  const product = numberIn(right(x)) * numberIn(y);
  return product > 0 && product < 2 ** (cx.precision - 1) && regroup(cx, left(x), Op.UDiv, right(x), Op.IMul, y);
}

/** `(x % a) % b` and `(x % a) / b`, where `a` is at most `b`, or for a remainder a multiple of it. */
function reduceOnce(cx: Rewriter, x: Node, y: Node): Outcome {
  const [a, b] = [numberIn(right(x)), numberIn(y)];
  if (!(a > 0 && b > 0 && Number.isSafeInteger(a + b))) return null;
  if (cx.node.op === Op.UDiv) return a <= b && cx.splat(0);
  return a <= b ? x : a % b === 0 && cx.become(Op.UMod, [left(x), y]);
}

/** `(x << a) << b` is `x << (a + b)`, if the sum is less than the width. Likewise to the right. */
function shiftOnce(cx: Rewriter, x: Node, y: Node): Outcome {
  const [a, b] = [numberIn(right(x)), numberIn(y)];
  const both = a >= 0 && b >= 0 && a + b < cx.precision && cx.evaluate(Op.IAdd, typeOf(y), [y, right(x)]);
  return both && cx.become(x.op, [left(x), both]);
}

const changesOnlySign = (cast: Node): boolean =>
  cast.op === Op.Bitcast &&
  cast.decorations.length === 0 &&
  scalarTypeOf(typeOf(left(cast))).op === Op.TypeInt &&
  widthOf(typeOf(left(cast))) === widthOf(typeOf(cast));

/** Reads through casts that only change the signedness, which the instruction ignores. */
function ignoreSignedness(cx: Rewriter): Outcome {
  const { op, args, decorations } = cx.node;
  if (decorations.length > 0) return null;
  const uncast = args.map((arg) => (changesOnlySign(arg) ? left(arg) : arg));
  return uncast.some((arg, i) => arg !== args[i]) && cx.become(op, uncast);
}

/** Casts of pointers have rules of their own about which types may meet. */
const isNumeric = (type: Node): boolean => widthOf(type) > 0;

// prettier-ignore
export function integerRules(): Rule[] {
  const { Any, Constant, Zero, One, MinusOne, Same } = Is;
  const shifts = [Op.ShiftLeftLogical, Op.ShiftRightLogical, Op.ShiftRightArithmetic];
  const associative = [Op.IAdd, Op.IMul, Op.BitwiseAnd, Op.BitwiseOr, Op.BitwiseXor];
  const extremes = [GLSLstd450.UMin, GLSLstd450.UMax, GLSLstd450.SMin, GLSLstd450.SMax].map((it) => IrOp.Glsl + it);
  const resizes = [Op.UConvert, Op.SConvert];
  const signless = [
    ...shifts, ...associative, Op.ISub, Op.SNegate, Op.Not, Op.IEqual, Op.INotEqual,
    Op.ULessThan, Op.ULessThanEqual, Op.UGreaterThan, Op.UGreaterThanEqual,
    Op.SLessThan, Op.SLessThanEqual, Op.SGreaterThan, Op.SGreaterThanEqual,
  ];
  return [
    [[Op.IAdd, Op.ISub, Op.BitwiseOr, Op.BitwiseXor, ...shifts], [Any, Zero], (_, x) => x],
    [[Op.IMul, Op.UDiv, Op.SDiv], [Any, One], (_, x) => x],
    [[Op.IMul, Op.BitwiseAnd], [Any, Zero], (cx) => cx.splat(0)],
    [[Op.UMod, Op.SMod, Op.SRem], [Any, One], (cx) => cx.splat(0)],
    [shifts, [Zero], (cx) => cx.splat(0)],
    [Op.BitwiseAnd, [Any, MinusOne], (_, x) => x],
    [Op.BitwiseOr, [Any, MinusOne], (cx) => cx.splat(-1)],
    [Op.BitwiseXor, [Any, MinusOne], (cx, x) => cx.become(Op.Not, [x])],
    [Op.IMul, [Any, MinusOne], (cx, x) => cx.become(Op.SNegate, [x])],
    [Op.ISub, [Zero], (cx, _, y) => cx.become(Op.SNegate, [y])],
    [[Op.ISub, Op.BitwiseXor], [Any, Same], (cx) => cx.splat(0)],
    [[Op.BitwiseAnd, Op.BitwiseOr, ...extremes], [Any, Same], (_, x) => x],
    [Op.SNegate, [Op.SNegate], (_, x) => left(x)],
    [Op.Not, [Op.Not], (_, x) => left(x)],
    [Op.SNegate, [Op.ISub], (cx, x) => cx.become(Op.ISub, [right(x), left(x)])],
    [Op.IAdd, [Any, Op.SNegate], (cx, x, y) => cx.become(Op.ISub, [x, left(y)])],
    [Op.ISub, [Any, Op.SNegate], (cx, x, y) => cx.become(Op.IAdd, [x, left(y)])],
    [Op.IAdd, [Op.ISub], (_, x, y) => right(x) === y && left(x)],
    [Op.ISub, [Op.IAdd], (_, x, y) => (right(x) === y ? left(x) : left(x) === y && right(x))],
    [Op.ISub, [Any, Op.ISub], (_, x, y) => left(y) === x && right(y)],
    ...associative.map((op): Rule => [op, [op, Constant], (cx, x, y) => regroup(cx, left(x), op, right(x), op, y)]),
    [Op.IAdd, [Op.ISub, Constant], (cx, x, y) => regroup(cx, left(x), Op.IAdd, y, Op.ISub, right(x))],
    [Op.ISub, [Op.IAdd, Constant], (cx, x, y) => regroup(cx, left(x), Op.IAdd, right(x), Op.ISub, y)],
    [Op.ISub, [Op.ISub, Constant], (cx, x, y) => regroup(cx, left(x), Op.ISub, right(x), Op.IAdd, y)],
    [[Op.IAdd, Op.ISub], [Op.ISub, Constant], (cx, x, y) => subtractFrom(cx, left(x), cx.node.op, y, right(x))],
    [Op.ISub, [Constant, Op.IAdd], (cx, x, y) => subtractFrom(cx, x, Op.ISub, right(y), left(y))],
    [Op.ISub, [Constant, Op.ISub], (cx, x, y) => regroup(cx, right(y), Op.IAdd, x, Op.ISub, left(y))],
    ...shifts.map((op): Rule => [op, [op, Constant], shiftOnce]),
    [Op.UDiv, [Op.UDiv, Constant], divideOnce],
    [[Op.UMod, Op.UDiv], [Op.UMod, Constant], reduceOnce],
    ...resizes.map((op): Rule => [resizes, [op], (cx, x) => left(x).type === cx.type && widthOf(typeOf(x)) > widthOf(cx.type) && left(x)]),
    [Op.Bitcast, [], (cx, x) => x.type === cx.type && x],
    [Op.Bitcast, [Op.Bitcast], (cx, x) => [cx.type, typeOf(x), typeOf(left(x))].every(isNumeric) && cx.become(Op.Bitcast, [left(x)])],
    [signless, [Op.Bitcast], ignoreSignedness],
    [signless, [Any, Op.Bitcast], ignoreSignedness],
  ];
}
