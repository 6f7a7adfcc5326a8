// WGSL evaluates constant operands when the shader is created, and refuses what SPIR-V merely leaves undefined: a zero
// divisor, a long shift, an overflow. This finds the operand to hide from that evaluation.
import { constantValue } from "../../ir/constants.js";
import { IrOp, resolve, type Node } from "../../ir/nodes.js";
import { widthOf } from "../../ir/types.js";
import { GLSLstd450, Op } from "../../spec/generated/enums.js";
import { Sign, signOf, Trait, type Expr } from "./expression.js";
import type { OperandSource } from "./instructions.js";

/** The number in each lane of a constant; NaN for one that is not known here, such as an override. */
function numbersIn(node: Node): number[] {
  node = resolve(node);
  if (node.op === Op.ConstantNull || node.op === Op.Undef) return [0];
  return node.op === Op.ConstantComposite ? node.args.flatMap(numbersIn) : [Number(constantValue(node) ?? NaN)];
}

/** Whether `test` holds for each pair of lanes. It must fail for NaN. */
function eachPair(first: Node, second: Node, test: (a: number, b: number) => boolean): boolean {
  const [a, b] = [numbersIn(first), numbersIn(second)];
  return (a.length > b.length ? a : b).every((_, i) => test(a[i % a.length], b[i % b.length]));
}

/** Whether it has a result for any constant operands. These move or compare bits, or make a float that holds any integer. */
const isTotal = ({ op, type }: Node): boolean =>
  (op >= Op.VectorExtractDynamic && op <= Op.Transpose) ||
  (op >= Op.LogicalEqual && op <= Op.LogicalNot) ||
  ((op === Op.ConvertSToF || op === Op.ConvertUToF) && widthOf(type!) === 32);

/** The same, given that an operand is an override. That has a concrete type, whose integers wrap. */
function isTotalOnOverrides({ op, type }: Node): boolean {
  if (op === Op.Bitcast) return signOf(type!) !== Sign.None;
  if (op >= Op.Select && op <= Op.ShiftRightArithmetic) return true;
  return (op >= Op.BitwiseOr && op <= Op.Not) || [Op.IAdd, Op.ISub, Op.IMul, Op.UDiv, Op.UMod].includes(op);
}

/** The place of an operand that WGSL checks by itself, or against a second constant, and may refuse; else -1. */
function badOperand(node: Node, args: readonly Expr[]): number {
  const last = args.length - 1;
  const lanesPass = (test: (value: number) => boolean): number => (numbersIn(node.arg(last)).every(test) ? -1 : last);
  const pairPasses = (at: number, test: (a: number, b: number) => boolean): number =>
    args[at].is(Trait.Constant) && args[at + 1].is(Trait.Constant) && !eachPair(node.arg(at), node.arg(at + 1), test)
      ? at
      : -1;
  const isLastConstant = args[last].is(Trait.Constant);
  switch (node.op) {
    case Op.UDiv:
    case Op.SDiv:
    case Op.UMod:
    case Op.SRem:
      return isLastConstant ? lanesPass((it) => Math.abs(it) > 0) : -1;
    case Op.ShiftLeftLogical:
    case Op.ShiftRightLogical:
    case Op.ShiftRightArithmetic:
      return isLastConstant ? lanesPass((it) => it >= 0 && it < 32) : -1;
    case IrOp.Glsl + GLSLstd450.Ldexp:
      return isLastConstant ? lanesPass((it) => it <= 15) : -1;
    case Op.BitFieldInsert:
    case Op.BitFieldSExtract:
    case Op.BitFieldUExtract:
      return pairPasses(last - 1, (offset, count) => offset >= 0 && count >= 0 && offset + count <= 32);
    case IrOp.Glsl + GLSLstd450.FClamp:
    case IrOp.Glsl + GLSLstd450.NClamp:
      return pairPasses(1, (low, high) => low <= high);
    case IrOp.Glsl + GLSLstd450.UClamp:
      return pairPasses(1, (low, high) => low >= 0 && low <= high);
    case IrOp.Glsl + GLSLstd450.SClamp:
      return pairPasses(1, (low, high) => low <= high && high < 2 ** 31);
    case IrOp.Glsl + GLSLstd450.SmoothStep:
      return pairPasses(0, (low, high) => low < high);
    default:
      return -1;
  }
}

/** Replaces among `args` each operand of `node` that WGSL must not see as a constant. */
export function hideHazards(node: Node, args: Expr[], source: OperandSource): void {
  let [all, any] = [-1, 0];
  for (let i = 0; i < args.length; i++) {
    all &= args[i].traits;
    any |= args[i].traits;
  }
  if (!(any & Trait.Constant) || isTotal(node)) return;
  const bad = badOperand(node, args);
  if (bad >= 0) args[bad] = source.hidden(args[bad]);
  else if (all & Trait.Constant && !(any & Trait.Override && isTotalOnOverrides(node)))
    args[0] = source.hidden(args[0]);
}
