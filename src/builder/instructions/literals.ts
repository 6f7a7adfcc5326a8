// Numbers as the words of a constant.
import { numberKind } from "../../binary/numbers.js";
import { firstWord } from "../../spec/first-word.js";
import { floatBits, floatFormat, floatValue, isRoundable } from "../../text/float-formats.js";
import { fault, mismatch } from "../fault.js";
import type { Type } from "../types.js";

const outOfRange = (value: number | bigint, type: Type): Error =>
  fault("constant-range", `${value} does not fit in ${type.toString()}`);

/** Appends the words of `value` as a literal of an integer or float type. A float is rounded to the nearest. */
export function pushLiteral(words: number[], type: Type | undefined, value: unknown): void {
  if (type?.kind !== "int" && type?.kind !== "float") throw mismatch("a number's type", "an integer or float", type);
  if (typeof value !== "number" && (typeof value !== "bigint" || type.kind === "float"))
    throw mismatch(`a constant of type ${type.toString()}`, "a number", value);
  if (type.kind === "float") pushFloat(words, type, value as number);
  else pushInteger(words, type, value);
}

function pushInteger(words: number[], type: Type, value: number | bigint): void {
  const { width, signed } = type;
  const limit = 2 ** (signed ? width - 1 : width);
  // OpenCL has one type for both signs.
  const lowest = signed || type.owner.env.api === "opencl" ? -(2 ** (width - 1)) : 0;
  if (value >= limit || value < lowest) throw outOfRange(value, type);
  if (typeof value === "number" && !Number.isSafeInteger(value)) {
    const problem = Number.isInteger(value) ? "may have lost digits; give it as a bigint" : "is not a whole number";
    throw fault("constant-range", `${value} ${problem} for ${type.toString()}`);
  }
  if (width <= 32) words.push((signed ? Number(value) : Number(value) & (limit - 1)) >>> 0);
  else for (let bit = 0; bit < width; bit += 32) words.push(Number(BigInt.asUintN(32, BigInt(value) >> BigInt(bit))));
}

function pushFloat(words: number[], type: Type, value: number): void {
  const { opcode, id, operands } = type;
  const format = floatFormat(numberKind(Uint32Array.of(firstWord(opcode, operands.length + 2), id, ...operands), 0));
  if (!format) throw fault("constant-range", `the encoding of ${type.toString()} is not known`);
  if (format.width === 64) return void words.push(...new Uint32Array(Float64Array.of(value).buffer));
  if (!isRoundable(value, format)) throw outOfRange(value, type);
  const bits = floatBits(value, format);
  const stored = floatValue(bits, format);
  if (!Number.isFinite(stored) && !Object.is(stored, value)) throw outOfRange(value, type);
  words.push(bits);
}
