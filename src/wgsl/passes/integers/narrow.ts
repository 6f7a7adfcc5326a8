// Instructions on 8- and 16-bit integers. Each takes its operands in the form that it needs; see `lowering.ts`.
import { IrOp, type Node } from "../../../ir/nodes.js";
import { widthOf } from "../../../ir/types.js";
import { typeOf } from "../../../ir/values.js";
import { GLSLstd450, Op } from "../../../spec/generated/enums.js";
import { isSignedType } from "../numbers.js";
import { extendedForms, type Lowering } from "./lowering.js";

/** What holds the result of an instruction whose first operand is narrow; nothing if it is not arithmetic. */
export function lowerNarrow(code: Lowering): Node | undefined {
  const { op, args } = code.source;
  const type = typeOf(code.source);
  const [first, ...others] = args;
  const width = widthOf(typeOf(first));
  const words = (isSigned: boolean): Node[] => args.map((arg) => code.signed(code.word(arg, isSigned), isSigned));
  const amounts = (): Node[] => others.map((arg) => code.word(arg));
  const compute = (operands: Node[], isSigned = isSignedType(type)): Node =>
    code.emit(op, code.intsLike(type, isSigned), operands);
  const wrapping = (operands: Node[]): Node => code.narrow(type, { low: compute(operands) });
  const exact = (operands: Node[], isSigned: boolean): Node =>
    code.narrow(type, extendedForms(compute(operands, isSigned), isSigned));

  switch (op) {
    case Op.IAdd:
    case Op.ISub:
    case Op.IMul:
    case Op.SNegate:
    case Op.Not:
      return wrapping(args.map((arg) => code.low(arg)));
    case Op.BitwiseAnd:
    case Op.BitwiseOr:
    case Op.BitwiseXor: {
      const forms = args.map((arg) => code.formsOf(arg));
      const lows = forms.map(({ low }) => low);
      if (forms.every(({ low, zero }) => low === zero)) return exact(lows, false);
      return forms.every(({ low, sign }) => low === sign) ? exact(lows, true) : wrapping(lows);
    }
    case Op.ShiftLeftLogical:
      return wrapping([code.low(first), ...amounts()]);
    case Op.ShiftRightLogical:
    case Op.BitFieldUExtract:
      return exact([code.signed(code.word(first), false), ...amounts()], false);
    case Op.ShiftRightArithmetic:
    case Op.BitFieldSExtract:
      return exact([code.signed(code.word(first, true), true), ...amounts()], true);
    case Op.BitFieldInsert:
      return wrapping(args.map((arg, i) => (i < 2 ? code.signed(code.low(arg), isSignedType(type)) : code.word(arg))));
    case Op.BitReverse: {
      const reversed = compute([code.signed(code.low(first), false)], false);
      return code.narrow(type, extendedForms(code.op(Op.ShiftRightLogical, reversed, 32 - width), false));
    }
    case Op.UDiv:
    case Op.UMod:
    case IrOp.Glsl + GLSLstd450.UMin:
    case IrOp.Glsl + GLSLstd450.UMax:
    case IrOp.Glsl + GLSLstd450.UClamp:
      return exact(words(false), false);
    case Op.SDiv:
    case Op.SRem:
    case Op.SMod:
    case IrOp.Glsl + GLSLstd450.SMin:
    case IrOp.Glsl + GLSLstd450.SMax:
    case IrOp.Glsl + GLSLstd450.SClamp:
    case IrOp.Glsl + GLSLstd450.SSign:
      return exact(words(true), true);
    case IrOp.Glsl + GLSLstd450.SAbs:
      // The least value has no opposite, and stays as it is: its bits are those of its magnitude.
      return code.narrow(type, extendedForms(compute(words(true), true), false));
    case Op.BitCount:
    case IrOp.Glsl + GLSLstd450.FindILsb:
    case IrOp.Glsl + GLSLstd450.FindUMsb:
      return code.fromWords(type, compute(words(false)), true);
    case IrOp.Glsl + GLSLstd450.FindSMsb:
      return code.fromWords(type, compute(words(true)), true);
    case Op.IEqual:
    case Op.INotEqual:
      return code.emit(op, type, words(isSignedType(typeOf(first))));
    case Op.ULessThan:
    case Op.ULessThanEqual:
    case Op.UGreaterThan:
    case Op.UGreaterThanEqual:
    case Op.ConvertUToF:
      return code.emit(op, type, words(false));
    case Op.SLessThan:
    case Op.SLessThanEqual:
    case Op.SGreaterThan:
    case Op.SGreaterThanEqual:
    case Op.ConvertSToF:
      return code.emit(op, type, words(true));
    case Op.IAddCarry:
    case Op.ISubBorrow:
    case Op.UMulExtended:
    case Op.SMulExtended: {
      // The whole result fits 32 bits. A borrow sets all the upper ones.
      const [a, b] = words(op === Op.SMulExtended);
      const plainOp = op === Op.IAddCarry ? Op.IAdd : op === Op.ISubBorrow ? Op.ISub : Op.IMul;
      const whole = code.emit(plainOp, code.intsLike(typeOf(a)), [a, b]);
      const high = code.op(Op.ShiftRightLogical, whole, op === Op.ISubBorrow ? 31 : width);
      return code.join(
        [whole, high].map((low) => code.narrow(typeOf(first), { low })),
        type,
      );
    }
    default:
      return undefined;
  }
}
