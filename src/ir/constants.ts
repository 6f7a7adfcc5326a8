// Scalar constants, to and from JavaScript values.
import { numberKind } from "../binary/numbers.js";
import { isNumericalType } from "../spec/classes.js";
import { firstWord } from "../spec/first-word.js";
import { Op } from "../spec/generated/enums.js";
import { OperandKind } from "../spec/generated/kinds.js";
import { floatBits, floatFormat, floatValue, isRoundable, type FloatFormat } from "../text/float-formats.js";
import { EMPTY, resolve, type Node } from "./nodes.js";
import type { Program } from "./program.js";
import { viewAs, widthOf } from "./types.js";
import { badArgument, typeOf } from "./values.js";

/** The value of a scalar. Integers wider than 32 bits are read as `bigint`. */
export type Scalar = boolean | number | bigint;

/** The kind of the literals of a type; `Unknown` unless it is an int or a float. */
export const literalKind = ({ op, literals }: Node): OperandKind =>
  isNumericalType(op)
    ? numberKind(Uint32Array.of(firstWord(op, literals.length + 2), 0, ...literals), 0)
    : OperandKind.Unknown;

/** How many words a literal of this type has; 1 unless it is a wide int or float. */
export const wordsPerLiteral = (type: Node): number => (isNumericalType(type.op) && Math.ceil(widthOf(type) / 32)) || 1;

const formatOf = (type: Node): FloatFormat | undefined => floatFormat(literalKind(type));

/** The words of `value` as a literal of an int or float type. An integer must fit the width, as signed or as unsigned. */
export function numberLiterals(type: Node, value: number | bigint): number[] {
  if (type.op === Op.TypeInt) {
    const { width, isSigned } = viewAs(type, "int");
    if (typeof value === "number" && !Number.isInteger(value)) throw badArgument(type, `cannot hold ${value}`);
    const whole = BigInt(value);
    const [signed, unsigned] = [BigInt.asIntN(width, whole), BigInt.asUintN(width, whole)];
    if (signed !== whole && unsigned !== whole) throw badArgument(type, `cannot hold ${value} in ${width} bits`);
    const bits = isSigned ? signed : unsigned;
    return Array.from({ length: wordsPerLiteral(type) }, (_, i) => Number(BigInt.asUintN(32, bits >> BigInt(32 * i))));
  }
  const format = formatOf(type);
  if (!format) throw badArgument(type, "is not a number type with a known encoding");
  if (!isRoundable(Number(value), format)) throw badArgument(type, `cannot hold ${value}`);
  if (format.width <= 32) return [floatBits(Number(value), format)];
  const view = new DataView(new ArrayBuffer(8));
  view.setFloat64(0, Number(value));
  return [view.getUint32(4), view.getUint32(0)];
}

/**
 * The interned constant of a bool, int or float type. A float is rounded to the nearest, ties to even.
 * @example
 * const program = new Program();
 * assert.equal(constantValue(constant(program, program.intType(64, true), -2)), -2n);
 * assert.equal(constantValue(constant(program, program.floatType(16), 0.1)), 0.0999755859375);
 */
export function constant(program: Program, type: Node, value: Scalar): Node {
  type = resolve(type);
  if ((type.op === Op.TypeBool) !== (typeof value === "boolean")) throw badArgument(type, `cannot hold ${value}`);
  if (typeof value === "boolean") return program.global(value ? Op.ConstantTrue : Op.ConstantFalse, type);
  return program.global(Op.Constant, type, EMPTY, numberLiterals(type, value));
}

/** The value of a scalar constant, null ones included; nothing for any other node, such as a specialization constant. */
export function constantValue(node: Node): Scalar | undefined {
  const { op, literals } = resolve(node);
  if (op === Op.ConstantTrue || op === Op.ConstantFalse) return op === Op.ConstantTrue;
  if (op !== Op.Constant && op !== Op.ConstantNull) return undefined;
  const type = typeOf(node);
  if (type.op === Op.TypeBool) return false;
  const [low = 0, high = 0] = literals;
  if (type.op === Op.TypeInt) {
    const { width, isSigned } = viewAs(type, "int");
    if (width <= 32) return isSigned ? (low << (32 - width)) >> (32 - width) : (low << (32 - width)) >>> (32 - width);
    const bits = literals.reduceRight((sum, word) => (sum << 32n) | BigInt(word), 0n);
    return isSigned ? BigInt.asIntN(width, bits) : BigInt.asUintN(width, bits);
  }
  const format = formatOf(type);
  if (!format || format.width <= 32) return format && floatValue(low, format);
  const view = new DataView(new ArrayBuffer(8));
  view.setUint32(0, high);
  view.setUint32(4, low);
  return view.getFloat64(0);
}
