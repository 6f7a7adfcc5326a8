// Reductions and scans. WGSL reduces whole subgroups of 32-bit numbers and halves, and scans only sums and products.
// For all else, a loop asks each invocation for its value, and leaves out those that are not active.
import type { Scalar } from "../../../ir/constants.js";
import { asGroupNonUniformIAdd } from "../../../ir/generated/operands.js";
import { IrOp, type Node } from "../../../ir/nodes.js";
import { scalarTypeOf, widthOf } from "../../../ir/types.js";
import { typeOf } from "../../../ir/values.js";
import { GLSLstd450, GroupOperation, Op } from "../../../spec/generated/enums.js";
import { intWidthOf } from "../integers/code.js";
import { isWide } from "../integers/lowering.js";
import { isSignedType } from "../numbers.js";
import { hasBit } from "./ballots.js";
import { Lanes } from "./lanes.js";

interface Reduction {
  /** What follows `subgroup` in the name of WGSL's function. */
  readonly name: "Add" | "Mul" | "Min" | "Max" | "And" | "Or" | "Xor";
  /** What combines two values. */
  readonly op: number;
  /** Whether it reads integers as signed, if that matters. */
  readonly isSigned?: boolean;
}

export function reductionOf(op: number): Reduction {
  // prettier-ignore
  switch (op) {
    case Op.GroupNonUniformIAdd: return { name: "Add", op: Op.IAdd };
    case Op.GroupNonUniformFAdd: return { name: "Add", op: Op.FAdd };
    case Op.GroupNonUniformIMul: return { name: "Mul", op: Op.IMul };
    case Op.GroupNonUniformFMul: return { name: "Mul", op: Op.FMul };
    case Op.GroupNonUniformSMin: return { name: "Min", op: IrOp.Glsl + GLSLstd450.SMin, isSigned: true };
    case Op.GroupNonUniformUMin: return { name: "Min", op: IrOp.Glsl + GLSLstd450.UMin, isSigned: false };
    case Op.GroupNonUniformFMin: return { name: "Min", op: IrOp.Glsl + GLSLstd450.NMin };
    case Op.GroupNonUniformSMax: return { name: "Max", op: IrOp.Glsl + GLSLstd450.SMax, isSigned: true };
    case Op.GroupNonUniformUMax: return { name: "Max", op: IrOp.Glsl + GLSLstd450.UMax, isSigned: false };
    case Op.GroupNonUniformFMax: return { name: "Max", op: IrOp.Glsl + GLSLstd450.NMax };
    case Op.GroupNonUniformBitwiseAnd: return { name: "And", op: Op.BitwiseAnd };
    case Op.GroupNonUniformBitwiseOr: return { name: "Or", op: Op.BitwiseOr };
    case Op.GroupNonUniformBitwiseXor: return { name: "Xor", op: Op.BitwiseXor };
    case Op.GroupNonUniformLogicalAnd: return { name: "And", op: Op.LogicalAnd };
    case Op.GroupNonUniformLogicalOr: return { name: "Or", op: Op.LogicalOr };
    default: return { name: "Xor", op: Op.LogicalNotEqual };
  }
}

/** The value that changes no other when it is combined with it. */
function identityOf({ name, isSigned }: Reduction, type: Node): Scalar {
  const { op } = scalarTypeOf(type);
  if (op === Op.TypeBool) return name === "And";
  if (name !== "Min" && name !== "Max") return name === "And" ? -1 : Number(name === "Mul");
  if (op === Op.TypeFloat) return name === "Min" ? Infinity : -Infinity;
  const least = isSigned ? -(1n << BigInt(widthOf(type) - 1)) : 0n;
  return name === "Max" ? least : ~least;
}

export function reduceOrScan(code: Lanes): Node {
  const { source, translation } = code;
  const { operation, value, clusterSize } = asGroupNonUniformIAdd(source);
  const reduction = reductionOf(source.op);
  const { name, isSigned } = reduction;
  if (operation > GroupOperation.ClusteredReduce) {
    translation.refuse(source, "WGSL has no partitioned subgroup operations", "reduce each partition in a loop");
    return value;
  }
  const type = typeOf(source);
  const isWhole = operation === GroupOperation.Reduce;
  if (isWhole && (name === "And" || name === "Or" || name === "Xor")) return code.bitwise(`subgroup${name}`, value);
  if (clusterSize || isWide(type) || !(isWhole || name === "Add" || name === "Mul"))
    return combineInLoop(code, reduction, value, operation, clusterSize);
  const fn = `subgroup${isWhole ? "" : operation === GroupOperation.InclusiveScan ? "Inclusive" : "Exclusive"}${name}`;
  if (intWidthOf(type) === 0) return code.across(fn, value);
  const words = code.intsLike(type, isSigned ?? isSignedType(type));
  return code.resize(type, code.across(fn, code.resize(words, value, isSignedType(words))));
}

export function combineInLoop(
  code: Lanes,
  reduction: Reduction,
  value: Node,
  operation: GroupOperation,
  clusterSize: Node | undefined,
): Node {
  const { program } = code;
  const type = typeOf(value);
  const active = code.ballot(program.bool(true));
  active.name = "active_lanes";
  const count = clusterSize ? code.uint(clusterSize) : code.size();
  const first = clusterSize && code.op(Op.BitwiseAnd, code.id(), code.op(Op.Not, code.op(Op.ISub, count, 1)));
  const initial = [program.uint(0), code.splat(type, identityOf(reduction, type))];
  // Every invocation goes round equally often, since one that had left could not be asked.
  const [total] = code.loop(initial, [type], ({ nodes }, [i, sum], { merge }) => {
    const body = new Lanes(code, nodes, code.inputs);
    body.jumpUnless(body.test(Op.ULessThan, i, count), merge, [sum]);
    const lane = first ? body.op(Op.IAdd, first, i) : i;
    const combined = body.op(reduction.op, sum, body.shuffle(value, lane));
    let counts = hasBit(body, active, lane);
    if (operation === GroupOperation.InclusiveScan || operation === GroupOperation.ExclusiveScan) {
      const order = operation === GroupOperation.InclusiveScan ? Op.ULessThanEqual : Op.ULessThan;
      counts = body.op(Op.LogicalAnd, counts, body.test(order, lane, body.id()));
    }
    return [body.op(Op.IAdd, i, 1), body.select(counts, combined, sum)];
  });
  return total;
}
