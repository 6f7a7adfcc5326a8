// The operations that the assembler takes after `OpSpecConstantOp`.
import type { Op } from "../spec/generated/enums.js";
import { nameOf } from "../spec/names.js";
import { opcodeTable } from "../spec/table.js";

const OPERATIONS =
  " SConvert UConvert FConvert ConvertFToS ConvertSToF ConvertFToU ConvertUToF ConvertPtrToU ConvertUToPtr" +
  " GenericCastToPtr PtrCastToGeneric Bitcast QuantizeToF16 SNegate Not IAdd ISub IMul UDiv SDiv UMod SRem SMod" +
  " ShiftRightLogical ShiftRightArithmetic ShiftLeftLogical BitwiseOr BitwiseXor BitwiseAnd" +
  " FNegate FAdd FSub FMul FDiv FRem FMod VectorShuffle CompositeExtract CompositeInsert" +
  " LogicalOr LogicalAnd LogicalNot LogicalEqual LogicalNotEqual Select IEqual INotEqual" +
  " ULessThan SLessThan UGreaterThan SGreaterThan ULessThanEqual SLessThanEqual UGreaterThanEqual SGreaterThanEqual" +
  " AccessChain InBoundsAccessChain PtrAccessChain InBoundsPtrAccessChain UntypedAccessChainKHR" +
  " UntypedInBoundsAccessChainKHR UntypedPtrAccessChainKHR UntypedInBoundsPtrAccessChainKHR" +
  " CooperativeMatrixLengthNV CooperativeMatrixLengthKHR ";

/** Whether OpSpecConstantOp can name this opcode. */
export const isSpecConstantOperation = (opcode: Op): boolean =>
  OPERATIONS.includes(` ${nameOf(opcodeTable(), opcode)} `);
