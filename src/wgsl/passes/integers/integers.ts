// Leaves only 32-bit integers. `lowering.ts` says how the others are held.
//
//   %c = OpIAdd %uchar %a %b   →   (a + b) & 255u
//   %c = OpIAdd %ulong %a %b   →   u64_add(a, b)
//
// First the instructions that compute are rewritten, and then the types and constants. Variables, parameters, structs and
// overrides change in place, so what `Translation` notes of them still holds. No buffer may have such an integer in its
// type, since its bytes would move.
import { constant, constantValue } from "../../../ir/constants.js";
import { onlyDescribes } from "../../../ir/facts/debug-info.js";
import { asTypeArray } from "../../../ir/generated/operands.js";
import { bodyOf, IrOp, resolve, type Node } from "../../../ir/nodes.js";
import type { Program } from "../../../ir/program.js";
import { componentOf, laneCount, scalarTypeOf, widthOf } from "../../../ir/types.js";
import { typeOf } from "../../../ir/values.js";
import { transform } from "../../../ir/visit.js";
import { eachNode, resolveArgs, rewriteNodes } from "../../../ir/walk.js";
import { GLSLstd450, Op } from "../../../spec/generated/enums.js";
import type { Translation } from "../../translation.js";
import { isSignedType } from "../numbers.js";
import { bitcast, convertFloat, convertInteger } from "./conversions.js";
import { isNarrow, isWide, Lowered, Lowering, pairConstant, pairType } from "./lowering.js";
import { lowerNarrow } from "./narrow.js";
import { numberCases, pickWideLanes } from "./wide-vectors.js";
import { lowerWide } from "./wide.js";

const isOtherInt = (type: Node): boolean => type.op === Op.TypeInt && widthOf(type) !== 32;
const hasOtherInts = ({ type }: Node): boolean => type !== null && isOtherInt(scalarTypeOf(resolve(type)));

export function lowerIntegers(translation: Translation): void {
  const { program } = translation;
  if (!program.globals.some(isOtherInt) || !usesOtherInts(translation)) return;
  const lowered = new Lowered();
  for (const fn of program.functions)
    rewriteNodes(bodyOf(fn), (node) => {
      resolveArgs(node);
      if ((!hasOtherInts(node) && !node.args.some(hasOtherInts) && node.op !== FREXP) || onlyDescribes(node))
        return undefined;
      const code = new Lowering(translation, node, lowered);
      const value = lowerInstruction(code);
      if (value === node) return [...code.nodes, node];
      lowered.values.set(node, code.named(value));
      return code.nodes;
    });
  for (const [node, value] of lowered.values) node.replacement = value;
  transform(program, { global: (node, original) => lowerGlobal(program, node, original) });
}

/** Whether the code that is reached has such an integer anywhere in a type. Many modules only declare one. */
function usesOtherInts({ program, scratch }: Translation): boolean {
  const isSeen = scratch.table(program.context.size);
  const types: Node[] = [];
  const note = (type: Node | null): void => {
    if (type === null || isSeen[type.index]) return;
    isSeen[type.index] = 1;
    types.push(resolve(type));
  };
  for (const fn of program.functions) {
    note(fn.arg(0));
    eachNode(bodyOf(fn).nodes, (node) => {
      note(node.type);
      for (let i = 0; i < node.argCount; i++) note(resolve(node.arg(i)).type);
    });
  }
  for (const type of types) {
    if (isOtherInt(type)) return true;
    note(type.type);
    type.args.forEach(note);
  }
  return false;
}

/** What takes the place of a type or a constant. `node` is `original` with the operands that took the place of its own. */
function lowerGlobal(program: Program, node: Node, original: Node): Node | undefined {
  if (isOtherInt(original)) return isWide(original) ? pairType(program) : program.intType(32, isSignedType(original));
  if (original.op === Op.TypeVector && isWide(original))
    return program.arrayType(pairType(program), laneCount(original));
  if (original.op === Op.TypeArray) {
    const { elementType, length } = asTypeArray(original);
    const count = constantValue(length);
    if (typeof count === "bigint") return program.arrayType(componentOf(node) ?? elementType, Number(count));
  }
  if (original.op !== Op.Constant || !hasOtherInts(original)) return undefined;
  const value = constantValue(original)!;
  if (typeof value === "bigint") return pairConstant(program, value);
  return constant(program, program.intType(32, isSignedType(typeOf(original))), value);
}

const FREXP = IrOp.Glsl + GLSLstd450.FrexpStruct;

/** What holds the result of an instruction, or the instruction itself if it stays. */
function lowerInstruction(code: Lowering): Node {
  const { source, translation } = code;
  const { op, args, control } = source;
  const [first] = args;
  /** The instruction stays, and its operands from `start` on become words. */
  const withWords = (start: number, isSigned = false): Node => {
    source.args = args.map((arg, i) => (i < start || !hasOtherInts(arg) ? arg : code.word(arg, isSigned)));
    return source;
  };
  const picked = source.type !== null && isWide(typeOf(source)) && pickWideLanes(code);
  if (picked) return picked;
  if (onlyMoves(op)) return source;
  switch (op) {
    case IrOp.Switch:
      // The literals of a narrow case are extended as its selector is.
      if (isWide(typeOf(first))) source.args = [numberCases(code, first, control!)];
      return source;
    case Op.AccessChain:
    case Op.InBoundsAccessChain:
    case Op.VectorExtractDynamic:
    case Op.VectorInsertDynamic: {
      // A negative index is out of bounds however it is extended.
      const start = op === Op.VectorInsertDynamic ? 2 : 1;
      source.args = args.map((arg, i) => (i >= start && isWide(typeOf(arg)) ? code.word(arg) : arg));
      return source;
    }
    case Op.UConvert:
    case Op.SConvert:
      return convertInteger(code, first, op === Op.SConvert);
    case Op.ConvertFToU:
    case Op.ConvertFToS:
      return convertFloat(code, first, op === Op.ConvertFToS);
    case Op.Bitcast:
      if (widthOf(typeOf(first)) > 0 && widthOf(typeOf(source)) > 0) return bitcast(code, first);
      break;
    case IrOp.Glsl + GLSLstd450.Ldexp:
      if (args.every((arg) => !isWide(typeOf(arg)))) return withWords(1, true);
      break;
    case FREXP: {
      const exponent = componentOf(typeOf(source), 1)!;
      if (!isWide(exponent) && (!isNarrow(exponent) || isSignedType(exponent))) return source;
      break;
    }
    default: {
      if (source.type === null || first === undefined || first.type === null) break;
      if (hasOtherInts(first)) {
        const value = isWide(typeOf(first)) ? lowerWide(code) : lowerNarrow(code);
        if (value) return value;
      } else if (op === Op.BitCount || (op >= FIND_FIRST && op <= FIND_LAST)) {
        return code.fromWords(typeOf(source), code.emit(op, code.intsLike(typeOf(first)), args), true);
      } else if (op >= Op.ShiftRightLogical && op <= Op.BitFieldUExtract) return withWords(1);
    }
  }
  // An earlier obstacle is the likely cause.
  if (translation.obstacles.length === 0)
    translation.refuse(source, "WGSL has this operation only for 32-bit integers", "convert its operands to 32 bits");
  return source;
}

const FIND_FIRST = IrOp.Glsl + GLSLstd450.FindILsb;
const FIND_LAST = IrOp.Glsl + GLSLstd450.FindUMsb;

/** Whether an instruction passes values on as they are, however they are held. */
function onlyMoves(op: number): boolean {
  switch (op) {
    case Op.Undef:
    case Op.Variable:
    case Op.Load:
    case Op.Store:
    case Op.CopyObject:
    case Op.CompositeConstruct:
    case Op.CompositeExtract:
    case Op.CompositeInsert:
    case Op.VectorShuffle:
    case Op.Select:
    case Op.FunctionCall:
    case Op.ReturnValue:
    case Op.ExpectKHR:
    case IrOp.Loop:
    case IrOp.Jump:
    case IrOp.JumpIf:
    case IrOp.JumpUnless:
      return true;
    default:
      return false;
  }
}
