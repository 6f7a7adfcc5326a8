// Conversions and bitcasts that give or take integers of 8, 16 or 64 bits. Those to floats are among the arithmetic.
import { asBitcast } from "../../../ir/generated/operands.js";
import type { Node } from "../../../ir/nodes.js";
import { laneCount, scalarTypeOf, widthOf } from "../../../ir/types.js";
import { typeOf } from "../../../ir/values.js";
import { Op } from "../../../spec/generated/enums.js";
import { builtIn } from "../../intrinsics.js";
import { isSignedType } from "../numbers.js";
import { intWidthOf } from "./code.js";
import { extendedForms, isNarrow, isWide, pairType, type Lowering } from "./lowering.js";
import { callWide } from "./wide-helpers.js";

const PACK_BYTES = /* @__PURE__ */ builtIn("pack4xU8");
const UNPACK_UNSIGNED = /* @__PURE__ */ builtIn("unpack4xU8");
const UNPACK_SIGNED = /* @__PURE__ */ builtIn("unpack4xI8");

/** `OpUConvert` and `OpSConvert`. */
export function convertInteger(code: Lowering, operand: Node, isSigned: boolean): Node {
  const type = typeOf(code.source);
  if (widthOf(type) <= widthOf(typeOf(operand))) return code.fromWords(type, code.low(operand), isSigned);
  const value = code.word(operand, isSigned);
  if (!isNarrow(type)) return code.fromWords(type, value, isSigned);
  return code.narrow(type, { low: value, sign: value, zero: isSigned ? undefined : value });
}

/** `OpConvertFToU` and `OpConvertFToS`. */
export function convertFloat(code: Lowering, operand: Node, isSigned: boolean): Node {
  const { source, program } = code;
  const type = typeOf(source);
  // Every finite half fits 32 bits.
  if (isNarrow(type) || widthOf(typeOf(operand)) === 16)
    return code.fromWords(type, code.emit(source.op, code.intsLike(type, isSigned), [operand]), isSigned);
  const floats = code.shaped(program.floatType(), laneCount(type));
  const lanes = code.split(typeOf(operand) === floats ? operand : code.emit(Op.FConvert, floats, [operand]));
  return code.wide(lanes.map((lane) => callWide(code, isSigned ? "i64_from_f32" : "u64_from_f32", lane)));
}

export function bitcast(code: Lowering, operand: Node): Node {
  const type = typeOf(code.source);
  // Bytes that were taken out of a word need not be put together again.
  if (operand.op === Op.Bitcast && isNarrow(typeOf(operand))) {
    const origin = asBitcast(operand).operand;
    if (intWidthOf(typeOf(origin)) === 32) operand = origin;
  }
  const from = typeOf(operand);
  if (intWidthOf(from) === intWidthOf(type)) {
    if (isNarrow(type)) return code.narrow(type, code.formsOf(operand));
    return isWide(type) ? code.held(operand) : code.bitcast(type, operand);
  }
  const pair = pairType(code.program);
  if (laneCount(type) === 1 && isWide(type) && widthOf(from) === 32) return code.bitcast(pair, operand);
  if (laneCount(from) === 1 && isWide(from) && widthOf(type) === 32)
    return type === pair ? code.held(operand) : code.emit(Op.Bitcast, type, [operand]);
  return unpack(code, type, pack(code, operand));
}

function chunks(list: readonly Node[], size: number): Node[][] {
  return Array.from({ length: Math.ceil(list.length / size) }, (_, i) => list.slice(i * size, (i + 1) * size));
}

/** The bits of a value as `u32`s. What the last has beyond them may be anything. */
function pack(code: Lowering, operand: Node): Node[] {
  const { program } = code;
  const [type, uint] = [typeOf(operand), program.intType()];
  const [width, count] = [widthOf(type), laneCount(type)];
  if (isWide(type)) return code.pairs(operand).flatMap((pair) => [code.wordOf(pair, 0), code.wordOf(pair, 1)]);
  if (!isNarrow(type)) {
    if (width !== 16) return code.split(code.bitcast(code.intsLike(type), operand));
    if (count === 2) return [code.bitcast(uint, operand)];
    const zero = code.splat(scalarTypeOf(type), 0);
    return chunks(code.split(operand), 2).map(([low, high = zero]) => code.bitcast(uint, code.join([low, high])));
  }
  if (count === 1) return [code.signed(code.low(operand), false)];
  if (width === 8 && count === 4) return [code.call(PACK_BYTES, uint, code.signed(code.low(operand), false))];
  return chunks(code.split(code.signed(code.word(operand), false)), 32 / width).map((lanes) =>
    lanes.reduce((word, lane, i) => {
      const shifted = code.emit(Op.ShiftLeftLogical, uint, [lane, program.uint(i * width)]);
      return code.emit(Op.BitwiseOr, uint, [word, shifted]);
    }),
  );
}

/** What holds a value of `type` that has the bits of `words`. */
function unpack(code: Lowering, type: Node, words: readonly Node[]): Node {
  const { program } = code;
  const [width, length] = [widthOf(type), laneCount(type)];
  if (isWide(type)) return code.wide(chunks(words, 2).map(([low, high = low]) => code.pair(low, high)));
  if (!isNarrow(type)) {
    if (width !== 16) return code.bitcast(type, code.join(words));
    const halves = words.map((word) => code.emit(Op.Bitcast, code.shaped(scalarTypeOf(type), 2), [word]));
    return length % 2 === 0
      ? code.join(halves, type)
      : code.join(halves.flatMap((it) => code.split(it)).slice(0, length));
  }
  if (width === 8 && length === 4) {
    const isSigned = isSignedType(type);
    const bytes = code.call(isSigned ? UNPACK_SIGNED : UNPACK_UNSIGNED, code.intsLike(type, isSigned), words[0]);
    return code.narrow(type, extendedForms(bytes, isSigned));
  }
  const lanes = Array.from({ length }, (_, i) => {
    const [word, shift] = [words[((i * width) >> 5) % words.length], (i * width) % 32];
    return shift === 0 ? word : code.emit(Op.ShiftRightLogical, program.intType(), [word, program.uint(shift)]);
  });
  return code.narrow(type, { low: code.join(lanes, code.intsLike(type)) });
}
