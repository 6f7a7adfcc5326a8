// Instructions on ints and bools, one lane at a time.
import { Op } from "../spec/generated/enums.js";
import { bitAt, gather, signed, wrap, type Bits } from "./evaluate-bits.js";

/** JavaScript's operators mean the same for two numbers as for two bigints, but TypeScript cannot say so. */
type Whole = number;

/** The result before it is wrapped to its width. Both operands are numbers, or both are bigints. */
function arithmetic(op: Op, width: number, x: Whole, y: Whole): Whole | boolean | undefined {
  const [sx, sy] = [signed(x, width), signed(y, width)];
  switch (op) {
    case Op.UConvert:
      return x;
    case Op.SConvert:
      return sx;
    case Op.SNegate:
      return -x;
    case Op.Not:
      return ~x;
    case Op.LogicalNot:
      return !x;
    case Op.IAdd:
      return x + y;
    case Op.ISub:
      return x - y;
    case Op.IMul:
      return width > 32 ? x * y : Math.imul(x, y);
    case Op.UDiv:
      return y ? x / y : undefined;
    case Op.UMod:
      return y ? x % y : undefined;
    case Op.SDiv:
    case Op.SRem:
    case Op.SMod: {
      const overflows = sx < 0 && sx === -x && Number(sy) === -1;
      if (!y || overflows) return undefined;
      if (op === Op.SDiv) return sx / sy;
      const rest = sx % sy;
      return op === Op.SMod && rest && rest < 0 !== sy < 0 ? rest + sy : rest;
    }
    case Op.ShiftLeftLogical:
      return x << y;
    case Op.ShiftRightLogical:
      return width > 32 ? x >> y : x >>> y;
    case Op.ShiftRightArithmetic:
      return sx >> y;
    case Op.BitwiseAnd:
    case Op.LogicalAnd:
      return x & y;
    case Op.BitwiseOr:
    case Op.LogicalOr:
      return x | y;
    case Op.BitwiseXor:
      return x ^ y;
    case Op.IEqual:
    case Op.LogicalEqual:
      return x === y;
    case Op.INotEqual:
    case Op.LogicalNotEqual:
      return x !== y;
    case Op.ULessThan:
      return x < y;
    case Op.ULessThanEqual:
      return x <= y;
    case Op.UGreaterThan:
      return x > y;
    case Op.UGreaterThanEqual:
      return x >= y;
    case Op.SLessThan:
      return sx < sy;
    case Op.SLessThanEqual:
      return sx <= sy;
    case Op.SGreaterThan:
      return sx > sy;
    case Op.SGreaterThanEqual:
      return sx >= sy;
    default:
      return undefined;
  }
}

function countInWord(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

function reverseWord(word: number): number {
  const swap = (bits: number, mask: number, by: number): number => ((bits >>> by) & mask) | ((bits & mask) << by);
  return (
    swap(swap(swap(swap(swap(word, 0x55555555, 1), 0x33333333, 2), 0x0f0f0f0f, 4), 0x00ff00ff, 8), 0xffff, 16) >>> 0
  );
}

export const countBits = (x: Bits): number =>
  typeof x === "number" ? countInWord(x) : countInWord(Number(x >> 32n)) + countInWord(Number(x & 0xffffffffn));

export const reverseBits = (x: Bits, width: number): Bits =>
  typeof x === "number"
    ? reverseWord(x) >>> (32 - width)
    : (BigInt(reverseWord(Number(x & 0xffffffffn))) << 32n) | BigInt(reverseWord(Number(x >> 32n)));

/** One lane of an instruction whose first operand is an int or a bool of `width` bits. */
export function integerLane(op: Op, resultWidth: number, width: number, operands: readonly Bits[]): Bits | undefined {
  const x = operands[0];
  let y = operands[operands.length - 1];
  switch (op) {
    case Op.BitReverse:
      return reverseBits(x, width);
    case Op.BitCount:
      return wrap(countBits(x), resultWidth);
    case Op.BitFieldInsert:
    case Op.BitFieldSExtract:
    case Op.BitFieldUExtract: {
      const [offset, count] = operands.slice(-2).map(Number);
      const end = offset + count;
      if (end > width) return undefined;
      if (op === Op.BitFieldInsert)
        return gather(width, (at) => (at >= offset && at < end ? bitAt(operands[1], at - offset) : bitAt(x, at)));
      const fill = op === Op.BitFieldSExtract && count > 0 ? bitAt(x, end - 1) : 0;
      return gather(width, (at) => (at < count ? bitAt(x, offset + at) : fill));
    }
    case Op.ShiftLeftLogical:
    case Op.ShiftRightLogical:
    case Op.ShiftRightArithmetic:
      if (y >= width) return undefined;
      y = wrap(y, width);
  }
  if (typeof x !== typeof y) return undefined;
  const result = arithmetic(op, width, x as Whole, y as Whole);
  return result === undefined ? undefined : typeof result === "boolean" ? Number(result) : wrap(result, resultWidth);
}
