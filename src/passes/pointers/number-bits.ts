// Numbers to and from 32-bit words, with no capability beyond those that the module has.
import type { Node } from "../../ir/nodes.js";
import { viewAs, viewOf, widthOf } from "../../ir/types.js";
import { typeOf } from "../../ir/values.js";
import { Capability, Op } from "../../spec/generated/enums.js";
import type { CodeEmitter } from "./code-emitter.js";

/** Whether `toBits` and `fromBits` work for a type. A 16-bit float goes through a vector, which needs `Float16`. */
export function hasBits({ program }: CodeEmitter, type: Node): boolean {
  const view = viewOf(type);
  if ((view.kind !== "int" && view.kind !== "float") || ![8, 16, 32, 64].includes(view.width)) return false;
  if (view.kind === "int" || view.width >= 32) return true;
  return view.encoding === undefined && program.dialect.capabilities.has(Capability.Float16);
}

/** The bits of a number: one word, padded with zeros, or for 64 bits a vector of two. */
export function toBits(code: CodeEmitter, value: Node): Node {
  const { program } = code;
  const type = typeOf(value);
  const word = program.intType();
  if (widthOf(type) >= 32) return code.cast(widthOf(type) === 32 ? word : program.vectorType(word, 2), value);
  if (type.op === Op.TypeInt) return code.word(Op.UConvert, value);
  const pair = code.emit(Op.CompositeConstruct, program.vectorType(type, 2), [value, value]);
  return code.word(Op.ShiftRightLogical, code.cast(word, pair), 16);
}

/** The number in the low bits. */
export function fromBits(code: CodeEmitter, type: Node, bits: Node): Node {
  if (widthOf(type) >= 32) return code.cast(type, bits);
  if (type.op === Op.TypeInt) return code.emit(viewAs(type, "int").isSigned ? Op.SConvert : Op.UConvert, type, [bits]);
  return code.emit(Op.CompositeExtract, type, [code.cast(code.program.vectorType(type, 2), bits)], [0]);
}
