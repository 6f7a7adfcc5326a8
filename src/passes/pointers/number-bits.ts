// Numbers to and from 32-bit words, with no capability beyond those that the module has.
import type { Node } from "../../ir/nodes.js";
import { typeOf } from "../../ir/values.js";
import { isNumericalType } from "../../spec/classes.js";
import { Capability, Op } from "../../spec/generated/enums.js";
import type { Writer } from "./code-emitter.js";

export function hasBits({ program }: Writer, { op, literals }: Node): boolean {
  if (!isNumericalType(op) || ![8, 16, 32, 64].includes(literals[0])) return false;
  if (op === Op.TypeInt || literals[0] >= 32) return true;
  return literals.length === 1 && program.dialect.capabilities.has(Capability.Float16);
}

/** The bits of a number: a word, filled with zeros, or a vector of two. */
export function toBits(writer: Writer, value: Node): Node {
  const { program } = writer;
  const type = typeOf(value);
  const word = program.intType();
  if (type.literals[0] >= 32) return writer.cast(type.literals[0] === 32 ? word : program.vectorType(word, 2), value);
  if (type.op === Op.TypeInt) return writer.word(Op.UConvert, value);
  const pair = writer.emit(Op.CompositeConstruct, program.vectorType(type, 2), [value, value]);
  return writer.word(Op.ShiftRightLogical, writer.cast(word, pair), 16);
}

/** The number in the low bits. */
export function fromBits(writer: Writer, type: Node, bits: Node): Node {
  const [width, isSigned] = type.literals;
  if (width >= 32) return writer.cast(type, bits);
  if (type.op === Op.TypeInt) return writer.emit(isSigned ? Op.SConvert : Op.UConvert, type, [bits]);
  return writer.emit(Op.CompositeExtract, type, [writer.cast(writer.program.vectorType(type, 2), bits)], [0]);
}
