// Instructions on 64-bit integers, lane by lane. Most become a call of one of `wide-helpers.ts`.
import { IrOp, type Node } from "../../../ir/nodes.js";
import { widthOf } from "../../../ir/types.js";
import { typeOf } from "../../../ir/values.js";
import { GLSLstd450, Op } from "../../../spec/generated/enums.js";
import { isWide, pairConstant, pairType, uniformConstant, type Lowering } from "./lowering.js";
import { callWide, type WideHelper } from "./wide-helpers.js";

/** The helper that does all that an instruction does to one lane. */
function helperFor(op: number): WideHelper | undefined {
  // prettier-ignore
  switch (op) {
    case Op.IAdd: return "u64_add";
    case Op.ISub: return "u64_sub";
    case Op.IMul: return "u64_mul";
    case Op.UDiv: return "u64_div";
    case Op.UMod: return "u64_mod";
    case Op.SDiv: return "i64_div";
    case Op.SRem: return "i64_rem";
    case Op.SMod: return "i64_mod";
    case Op.SNegate: return "i64_negate";
    case Op.ShiftLeftLogical: return "u64_shift_left";
    case Op.ShiftRightLogical: return "u64_shift_right";
    case Op.ShiftRightArithmetic: return "i64_shift_right";
    case Op.BitFieldInsert: return "u64_insert_bits";
    case Op.BitFieldUExtract: return "u64_extract_bits";
    case Op.BitFieldSExtract: return "i64_extract_bits";
    case Op.BitReverse: return "u64_reverse_bits";
    case Op.BitCount: return "u64_count_bits";
    case Op.ConvertUToF: return "u64_to_f32";
    case Op.ConvertSToF: return "i64_to_f32";
    case IrOp.Glsl + GLSLstd450.SAbs: return "i64_abs";
    case IrOp.Glsl + GLSLstd450.SSign: return "i64_sign";
    case IrOp.Glsl + GLSLstd450.FindILsb: return "u64_first_bit";
    case IrOp.Glsl + GLSLstd450.FindUMsb: return "u64_last_bit";
    case IrOp.Glsl + GLSLstd450.FindSMsb: return "i64_last_bit";
    default: return undefined;
  }
}

/** How many of an instruction's operands are numbers to compute with. The others count bits. */
function numberCount({ op, argCount }: Node): number {
  if (op === Op.BitFieldInsert) return 2;
  const isShift = op >= Op.ShiftRightLogical && op <= Op.ShiftLeftLogical;
  return isShift || op === Op.BitFieldSExtract || op === Op.BitFieldUExtract ? 1 : argCount;
}

/** What holds the result of an instruction whose first operand is wide; nothing if it is not arithmetic. */
export function lowerWide(code: Lowering): Node | undefined {
  const { source, program } = code;
  const type = typeOf(source);
  const count = numberCount(source);
  if (!source.args.slice(0, count).every((arg) => isWide(typeOf(arg)))) return undefined;
  const operands = source.args.map((arg, i) =>
    i < count ? code.pairs(arg) : code.split(code.signed(code.word(arg), false)),
  );
  // The offset and the count of a bit field are scalars.
  const lanes = operands[0].map((_, i) => operands.map((it) => it[i % it.length]));
  if (source.op >= Op.IAddCarry && source.op <= Op.SMulExtended) {
    const halves = lanes.map(([a, b]) => extended(code, a, b));
    return code.join(
      [0, 1].map((half) => code.wide(halves.map((it) => it[half]))),
      type,
    );
  }
  const results = lanes.flatMap((lane) => lowerLane(code, lane) ?? []);
  if (results.length === 0) return undefined;
  const given = typeOf(results[0]);
  if (given === program.intType()) return code.fromWords(type, code.join(results), true);
  if (given === program.floatType() && widthOf(type) !== 32) return code.emit(Op.FConvert, type, [code.join(results)]);
  return isWide(type) ? code.wide(results) : code.join(results);
}

/** The low and the high half of a sum, a difference or a product. */
function extended(code: Lowering, a: Node, b: Node): Node[] {
  const { source, program } = code;
  if (source.op === Op.UMulExtended || source.op === Op.SMulExtended) {
    const high = source.op === Op.UMulExtended ? "u64_mul_high" : "i64_mul_high";
    return [callWide(code, "u64_mul", a, b), callWide(code, high, a, b)];
  }
  const low = callWide(code, source.op === Op.IAddCarry ? "u64_add" : "u64_sub", a, b);
  const carries = callWide(code, "u64_less", source.op === Op.IAddCarry ? low : a, b);
  return [low, selectPair(code, carries, pairConstant(program, 1n), pairConstant(program, 0n))];
}

export const selectPair = (code: Lowering, condition: Node, ifTrue: Node, ifFalse: Node): Node =>
  code.emit(Op.Select, pairType(code.program), [condition, ifTrue, ifFalse]);

/** `op` is `IEqual` or `INotEqual`. */
export function comparePairs(code: Lowering, op: Op, a: Node, b: Node): Node {
  const bool = code.program.boolType();
  return code.emit(op === Op.IEqual ? Op.All : Op.Any, bool, [code.emit(op, code.shaped(bool, 2), [a, b])]);
}

function lowerLane(code: Lowering, operands: readonly Node[]): Node | undefined {
  const { source, program } = code;
  const { op } = source;
  const [a, b, c] = operands;
  // Shifts by a whole word are how shaders take these numbers apart and put them together.
  if ((op === Op.ShiftLeftLogical || op === Op.ShiftRightLogical) && uniformConstant(b) === 32) {
    const zero = program.uint(0);
    return op === Op.ShiftLeftLogical ? code.pair(zero, code.wordOf(a, 0)) : code.pair(code.wordOf(a, 1), zero);
  }
  const name = helperFor(op);
  if (name) return callWide(code, name, ...operands);

  const less = (x: Node, y: Node): Node => callWide(code, ordersAsSigned(op) ? "i64_less" : "u64_less", x, y);
  const min = (x: Node, y: Node): Node => selectPair(code, less(y, x), y, x);
  const max = (x: Node, y: Node): Node => selectPair(code, less(x, y), y, x);
  switch (op) {
    case Op.Not:
    case Op.BitwiseAnd:
    case Op.BitwiseOr:
    case Op.BitwiseXor:
      return code.emit(op, pairType(program), operands);
    case Op.IEqual:
    case Op.INotEqual:
      return comparePairs(code, op, a, b);
    case Op.ULessThan:
    case Op.SLessThan:
      return less(a, b);
    case Op.UGreaterThan:
    case Op.SGreaterThan:
      return less(b, a);
    case Op.ULessThanEqual:
    case Op.SLessThanEqual:
      return code.op(Op.LogicalNot, less(b, a));
    case Op.UGreaterThanEqual:
    case Op.SGreaterThanEqual:
      return code.op(Op.LogicalNot, less(a, b));
    case IrOp.Glsl + GLSLstd450.UMin:
    case IrOp.Glsl + GLSLstd450.SMin:
      return min(a, b);
    case IrOp.Glsl + GLSLstd450.UMax:
    case IrOp.Glsl + GLSLstd450.SMax:
      return max(a, b);
    case IrOp.Glsl + GLSLstd450.UClamp:
    case IrOp.Glsl + GLSLstd450.SClamp:
      return min(max(a, b), c);
    default:
      return undefined;
  }
}

const ordersAsSigned = (op: number): boolean =>
  op === Op.SLessThan ||
  op === Op.SLessThanEqual ||
  op === Op.SGreaterThan ||
  op === Op.SGreaterThanEqual ||
  op === IrOp.Glsl + GLSLstd450.SMin ||
  op === IrOp.Glsl + GLSLstd450.SMax ||
  op === IrOp.Glsl + GLSLstd450.SClamp;
