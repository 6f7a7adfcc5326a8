// Identities of floating-point arithmetic.
import { IrOp, type Node } from "../../../../ir/nodes.js";
import { widthOf } from "../../../../ir/types.js";
import { typeOf } from "../../../../ir/values.js";
import { GLSLstd450, Op } from "../../../../spec/generated/enums.js";
import { Is, isKnown, left, numberIn, repeatedPart, right, type Outcome, type Rewriter, type Rule } from "./rule.js";

/** Whether a constant is far enough from overflow and underflow to be regrouped, even at relaxed precision. */
function isModerate(constant: Node): boolean {
  const size = Math.abs(numberIn(constant));
  return size >= 1 / 16384 && size <= 16384;
}

/** Becomes `x op (a inner b)`, if `a` and `b` are constants. */
function regroup(cx: Rewriter, x: Node, op: Op, a: Node, inner: Op, b: Node): Outcome {
  const both = isKnown(a.op) && isModerate(a) && isModerate(b) && cx.evaluate(inner, typeOf(a), [a, b]);
  return both && isModerate(both) && cx.become(op, [x, both]);
}

/** Becomes `x op -constant`. */
function negateConstant(cx: Rewriter, x: Node, op: Op, constant: Node): Outcome {
  const negated = cx.evaluate(Op.FNegate, typeOf(constant), [constant]);
  return negated && cx.become(op, [x, negated]);
}

/** A product with a vector that repeats one scalar is a product with that scalar. */
function scaleBySplat(cx: Rewriter, x: Node, y: Node): Outcome {
  const factor = repeatedPart(y);
  return typeOf(factor).op === Op.TypeFloat && cx.become(Op.VectorTimesScalar, [x, factor]);
}

/** The dot product with a constant that has a single one among zeros is a lane. */
function pickLane(cx: Rewriter, x: Node, y: Node): Outcome {
  const weights = y.args.map(numberIn);
  const lane = weights.indexOf(1);
  return lane >= 0 && weights.every((it, i) => it === 0 || i === lane) && cx.become(Op.CompositeExtract, [x], [lane]);
}

/** Rules that keep every value: NaN, the infinities and the sign of zero. */
// prettier-ignore
export function exactFloatRules(): Rule[] {
  const { Any, Constant, One, MinusOne, Same } = Is;
  const products = [Op.FMul, Op.FDiv, Op.VectorTimesScalar];
  const abs = IrOp.Glsl + GLSLstd450.FAbs;
  return [
    [products, [Any, One], (_, x) => x],
    [products, [Any, MinusOne], (cx, x) => cx.become(Op.FNegate, [x])],
    [products, [Op.FNegate, Op.FNegate], (cx, x, y) => cx.become(cx.node.op, [left(x), left(y)])],
    [products, [Op.FNegate, Constant], (cx, x, y) => negateConstant(cx, left(x), cx.node.op, y)],
    ...products.map((op): Rule => [Op.FNegate, [op], (cx, x) => negateConstant(cx, left(x), op, right(x))]),
    [Op.FNegate, [Op.FNegate], (_, x) => left(x)],
    [Op.FAdd, [Any, Op.FNegate], (cx, x, y) => cx.become(Op.FSub, [x, left(y)])],
    [Op.FSub, [Any, Op.FNegate], (cx, x, y) => cx.become(Op.FAdd, [x, left(y)])],
    [abs, [abs], (_, x) => x],
    [abs, [Op.FNegate], (cx, x) => cx.become(abs, [left(x)])],
    [[IrOp.Glsl + GLSLstd450.FMin, IrOp.Glsl + GLSLstd450.FMax], [Any, Same], (_, x) => x],
    [Op.FConvert, [Op.FConvert], (cx, x) => left(x).type === cx.type && widthOf(typeOf(x)) >= 32 && widthOf(typeOf(x)) > widthOf(cx.type) && left(x)],
    [Op.FMul, [Any, Op.CompositeConstruct], scaleBySplat],
    [Op.MatrixTimesVector, [Op.Transpose], (cx, x, y) => cx.become(Op.VectorTimesMatrix, [y, left(x)])],
    [Op.VectorTimesMatrix, [Any, Op.Transpose], (cx, x, y) => cx.become(Op.MatrixTimesVector, [left(y), x])],
  ];
}

/**
 * Rules that may round differently, or change NaN, an infinity or the sign of zero. Constants that could cancel are never
 * regrouped, and `x - x` stays: programs use those on purpose, to round and to find NaN.
 */
// prettier-ignore
export function looseFloatRules(): Rule[] {
  const { Any, Constant, Zero, One } = Is;
  const scalings = [Op.FMul, Op.VectorTimesScalar];
  const [mix, fma] = [IrOp.Glsl + GLSLstd450.FMix, IrOp.Glsl + GLSLstd450.Fma];
  return [
    [[Op.FAdd, Op.FSub], [Any, Zero], (_, x) => x],
    [Op.FSub, [Zero], (cx, _, y) => cx.become(Op.FNegate, [y])],
    [[...scalings, Op.Dot], [Any, Zero], (cx) => cx.splat(0)],
    [Op.VectorTimesScalar, [Zero], (_, x) => x],
    [Op.FNegate, [Op.FSub], (cx, x) => cx.become(Op.FSub, [right(x), left(x)])],
    [Op.FAdd, [Op.FAdd, Constant], (cx, x, y) => numberIn(right(x)) * numberIn(y) > 0 && regroup(cx, left(x), Op.FAdd, right(x), Op.FAdd, y)],
    ...scalings.map((op): Rule => [op, [op, Constant], (cx, x, y) => regroup(cx, left(x), op, right(x), Op.FMul, y)]),
    [Op.FDiv, [Op.FDiv, Constant], (cx, x, y) => regroup(cx, left(x), Op.FDiv, right(x), Op.FMul, y)],
    [Op.FDiv, [Op.FMul, Constant], (cx, x, y) => regroup(cx, left(x), Op.FMul, right(x), Op.FDiv, y)],
    [Op.FMul, [Op.FDiv, Constant], (cx, x, y) => isKnown(right(x).op) && regroup(cx, left(x), Op.FMul, y, Op.FDiv, right(x))],
    [Op.Dot, [Any, Constant], pickLane],
    [mix, [Any, Any, Zero], (_, x) => x],
    [mix, [Any, Any, One], (_, __, y) => y],
    [fma, [Any, Zero], (_, __, ___, z) => z],
    [fma, [Any, Any, Zero], (cx, x, y) => cx.become(Op.FMul, [x, y])],
  ];
}
