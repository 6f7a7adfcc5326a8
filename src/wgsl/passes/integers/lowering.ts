// How integers of 8, 16 and 64 bits are held in WGSL, and the ways to read and make them.
//
// A narrow integer is a 32-bit one of the same signedness. **Its upper bits extend it as its type says**: with zeros if
// that is unsigned, and with its sign if not. This holds wherever a value is stored, passed, selected or put into a
// composite. Between two instructions, the second takes the form that it needs of those that the first left, so
// `(a + b) * c` is wrapped once. The writer drops the forms that nothing takes.
//
// A wide integer of either signedness is a `vec2u` with its low word first, and a vector of them is an array of those.
//
// Until all code is rewritten, the module's own nodes keep their types and are not replaced. So an operand always tells
// how wide it was, and it may stand among the args of a new node for the value that will take its place.
import { isFixed, valueOf } from "../../../ir/composite-constants.js";
import { constantValue } from "../../../ir/constants.js";
import { asBitFieldUExtract, asShiftRightLogical } from "../../../ir/generated/operands.js";
import { resolve, type Node } from "../../../ir/nodes.js";
import type { Program } from "../../../ir/program.js";
import { laneCount, widthOf } from "../../../ir/types.js";
import { typeOf } from "../../../ir/values.js";
import { Op } from "../../../spec/generated/enums.js";
import type { Intrinsic } from "../../intrinsics.js";
import type { Translation } from "../../translation.js";
import { isSignedType } from "../numbers.js";
import { Code, intWidthOf } from "./code.js";

export const isNarrow = (type: Node): boolean => intWidthOf(type) > 0 && widthOf(type) < 32;
export const isWide = (type: Node): boolean => intWidthOf(type) === 64;

/** A narrow value in 32 bits of either signedness. */
export interface Forms {
  /** With any upper bits. */
  readonly low: Node;
  /** Extended with zeros, if that is at hand. */
  readonly zero?: Node;
  /** Extended with its sign, likewise. */
  readonly sign?: Node;
}

export const pairType = (program: Program): Node => program.vectorType(program.intType(), 2);

/** The constant that holds a wide integer. */
export function pairConstant(program: Program, value: bigint): Node {
  const words = [value, value >> 32n].map((it) => program.uint(Number(BigInt.asUintN(32, it))));
  return program.global(Op.ConstantComposite, pairType(program), words);
}

/** What the rewriting of one program keeps from one instruction to the next. */
export class Lowered {
  /** What takes the place of each instruction. */
  readonly values = new Map<Node, Node>();
  readonly forms = new Map<Node, Forms>();
  readonly helpers = new Map<string, Intrinsic>();
}

/** How far `bitsOf` looks. */
const MAX_DEPTH = 3;

/** The value that a constant has in every lane, as an unsigned number. */
export function uniformConstant(value: Node): number | undefined {
  const lanes = isFixed(value) ? valueOf(value)?.lanes : undefined;
  return lanes?.every((it) => it === lanes[0]) ? Number(lanes[0]) : undefined;
}

export class Lowering extends Code {
  constructor(
    translation: Translation,
    source: Node,
    readonly lowered: Lowered,
  ) {
    super(translation, source);
  }

  /** What holds an operand. */
  held(operand: Node): Node {
    const value = isWide(typeOf(operand)) ? constantValue(operand) : undefined;
    return typeof value === "bigint"
      ? pairConstant(this.program, value)
      : (this.lowered.values.get(operand) ?? operand);
  }

  /** The forms of a narrow operand. */
  formsOf(operand: Node): Forms {
    return this.lowered.forms.get(operand) ?? extendedForms(this.held(operand), isSignedType(typeOf(operand)));
  }

  /** An operand of any width in 32 bits, of which only as many count as it had. */
  low(operand: Node): Node {
    const type = typeOf(operand);
    if (isWide(type)) return this.join(this.pairs(operand).map((pair) => this.wordOf(pair, 0)));
    return isNarrow(type) ? this.formsOf(operand).low : this.held(operand);
  }

  /** An operand of any width in 32 bits: extended as `isSigned` says, or cut short. */
  word(operand: Node, isSigned = false): Node {
    const type = typeOf(operand);
    return isNarrow(type) ? this.extend(this.formsOf(operand), widthOf(type), isSigned) : this.low(operand);
  }

  /** The lanes of a wide operand. */
  pairs(operand: Node): Node[] {
    const [whole, length] = [this.held(operand), laneCount(typeOf(operand))];
    if (length === 1) return [whole];
    return Array.from({ length }, (_, i) => this.held(this.part(pairType(this.program), whole, i, length)));
  }

  /** The low (0) or high (1) word of a pair. */
  wordOf(pair: Node, index: number): Node {
    return this.part(this.program.intType(), pair, index, 2);
  }

  pair(low: Node, high: Node): Node {
    return this.join([this.signed(low, false), this.signed(high, false)], pairType(this.program));
  }

  /** The same bits with this signedness. */
  signed(value: Node, isSigned: boolean): Node {
    const type = typeOf(value);
    return isSignedType(type) === isSigned ? value : this.emit(Op.Bitcast, this.intsLike(type, isSigned), [value]);
  }

  /** What holds a narrow value of `type`. */
  narrow(type: Node, forms: Forms): Node {
    const isSigned = isSignedType(type);
    const value = this.signed(this.extend(forms, widthOf(type), isSigned), isSigned);
    if (type === this.source.type)
      this.lowered.forms.set(this.source, { ...forms, [isSigned ? "sign" : "zero"]: value });
    return value;
  }

  /** What holds a wide value with these lanes. */
  wide(pairs: readonly Node[]): Node {
    return pairs.length === 1
      ? pairs[0]
      : this.join(pairs, this.program.arrayType(pairType(this.program), pairs.length));
  }

  /** What holds 32-bit integers as a `type` of any width: cut short, or extended as `isSigned` says. */
  fromWords(type: Node, value: Node, isSigned: boolean): Node {
    if (isNarrow(type)) return this.narrow(type, { low: value });
    if (!isWide(type)) return this.signed(value, isSignedType(type));
    const zero = this.program.uint(0);
    const highOf = (low: Node): Node =>
      isSigned ? this.op(Op.ShiftRightArithmetic, low, this.program.uint(31)) : zero;
    return this.wide(this.split(value).map((low) => this.pair(low, highOf(low))));
  }

  private extend({ low, zero, sign }: Forms, width: number, isSigned: boolean): Node {
    const known = isSigned ? sign : zero;
    if (known) return known;
    if (this.bitsOf(low) <= width - Number(isSigned)) return low;
    const type = this.intsLike(typeOf(low), isSigned);
    if (!isSigned) return this.emit(Op.BitwiseAnd, type, [low, this.splat(type, 2 ** width - 1)]);
    return this.emit(Op.BitFieldSExtract, type, [
      this.signed(low, true),
      this.program.uint(0),
      this.program.uint(width),
    ]);
  }

  /** How many low bits of a 32-bit value may be set, as far as a glance tells. */
  private bitsOf(value: Node, depth = 0): number {
    value = this.held(resolve(value));
    const type = typeOf(value);
    const known = uniformConstant(value);
    const isNegative = known !== undefined && isSignedType(type) && known >= 2 ** (widthOf(type) - 1);
    if (known !== undefined && !isNegative) return 32 - Math.clz32(known);
    if (isNarrow(type)) return isSignedType(type) ? 32 : widthOf(type);
    if (depth === MAX_DEPTH) return 32;
    const bits = (operand: Node): number => this.bitsOf(operand, depth + 1);
    switch (value.op) {
      case Op.BitwiseAnd:
        return Math.min(...value.args.map(bits));
      case Op.BitwiseOr:
      case Op.BitwiseXor:
        return Math.max(...value.args.map(bits));
      case Op.ShiftRightLogical: {
        const { base, shift } = asShiftRightLogical(value);
        return Math.max(0, bits(base) - ((uniformConstant(shift) ?? 0) % 32));
      }
      case Op.BitFieldUExtract:
        return uniformConstant(asBitFieldUExtract(value).count) ?? 32;
      default:
        return 32;
    }
  }
}

/** The forms of a value that is extended as `isSigned` says. */
export const extendedForms = (low: Node, isSigned: boolean): Forms =>
  isSigned ? { low, sign: low } : { low, zero: low };
