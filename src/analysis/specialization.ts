// The values that a user gives to specialization constants. Reflection and the edits read them here, and so agree.
import { listFor } from "../binary/get-or-insert.js";
import { numberKind } from "../binary/numbers.js";
import { SpirvError } from "../error.js";
import { firstWord } from "../spec/first-word.js";
import { Op } from "../spec/generated/enums.js";
import { parseFloatBits, parseInteger, type Parsed } from "../text/assembler/numbers.js";
import { floatBits, floatFormat, floatValue, type FloatFormat } from "../text/float-formats.js";
import { printable } from "../text/printable.js";
import { didYouMean } from "../text/suggest.js";
import { encodeFloat, literalWords, wrap } from "./evaluate-bits.js";

/**
 * Values of specialization constants, by `SpecId` (a key may be hexadecimal) or by name. A string is `true`, `false`, `NaN`, `Infinity`,
 * `-Infinity`, or a literal as the assembler reads it: `"0x10"` is 16 and `"010"` is 8.
 */
export type Specialization = Readonly<Record<number | string, boolean | number | bigint | string>>;

type Given = Specialization[string];

/** A scalar specialization constant that has a `SpecId`. */
export interface OpenConstant {
  readonly id: number;
  readonly name: string | undefined;
  readonly typeOp: Op;
  /** The operands of its type, after the result id. */
  readonly typeLiterals: readonly number[];
}

/** The `SpecId` that a key spells, in decimal or hexadecimal; nothing if it is a name. */
export const specIdIn = (key: string): number | undefined =>
  /^(\d+|0x[\da-f]+)$/i.test(key) ? Number(key) : undefined;

const QUIET_NAN = 0x7ff8000000000000n;

function floatOf(value: Given, format: FloatFormat): Parsed {
  // Reflection gives these as strings, since JSON lacks them.
  if (typeof value !== "number" && typeof value !== "bigint" && !/^(-?Infinity|NaN)$/.test(String(value)))
    return parseFloatBits(String(value), format);
  const number = Number(value);
  if (format.width > 32) return BigInt(encodeFloat(number, 64) ?? QUIET_NAN);
  const bits = floatBits(number, format);
  const rounded = floatValue(bits, format);
  return Number.isFinite(rounded) || Object.is(rounded, number) ? BigInt(bits) : "out-of-range";
}

/** The words of a value in a constant's type; nothing if it has none. */
function wordsOf(value: Given, { typeOp, typeLiterals }: OpenConstant): number[] | undefined {
  const text = String(Number.isInteger(value) ? BigInt(value) : value);
  if (typeOp === Op.TypeBool) return /^(true|1)$/.test(text) ? [1] : /^(false|0)$/.test(text) ? [0] : undefined;
  const [width, signedness] = typeLiterals;
  if (!(width > 0 && width <= 64)) return undefined;
  const isSigned = typeOp === Op.TypeInt && signedness !== 0;
  const declaration = Uint32Array.of(firstWord(typeOp, typeLiterals.length + 2), 0, ...typeLiterals.slice(0, 2));
  const format = typeOp === Op.TypeFloat && floatFormat(numberKind(declaration, 0));
  const bits = format ? floatOf(value, format) : typeOp === Op.TypeInt && parseInteger(text, width, isSigned);
  return typeof bits === "bigint" ? literalWords(wrap(bits, width), width, isSigned) : undefined;
}

function badValue({ id, name }: OpenConstant, fault: string): SpirvError {
  const message = `specialization constant ${id}${name ? ` ("${name}")` : ""} ${fault}`;
  return new SpirvError("optimize/spec-constant-value", printable(message));
}

function describeType({ typeOp, typeLiterals: [width, isSigned] }: OpenConstant): string {
  if (typeOp === Op.TypeBool) return "a bool";
  return `${typeOp === Op.TypeFloat ? "a float" : isSigned ? "a signed integer" : "an unsigned integer"} of ${width} bits`;
}

/** Constants that share an id take one value, whichever of them was named. */
function valuesById(constants: readonly OpenConstant[], values: Specialization): Map<number, Given[]> {
  const named = new Map<string, Set<number>>();
  for (const { id, name } of constants) if (name) named.set(name, (named.get(name) ?? new Set<number>()).add(id));
  const byId = new Map<number, Given[]>();
  for (const [key, value] of Object.entries(values)) {
    const spelled = specIdIn(key);
    const ids = spelled === undefined ? named.get(key) : [spelled];
    if (!ids) {
      const message = `no specialization constant is named "${key}"${didYouMean(key, named.keys())}`;
      throw new SpirvError("reflect/unknown-constant", printable(message));
    }
    for (const id of ids) listFor(byId, id).push(value);
  }
  return byId;
}

/**
 * The literal words of each constant that is given a value; for a bool, one word that is 0 or 1. An id that no constant
 * has is ignored, as Vulkan ignores it. An unknown name, or a value that does not fit, is a `SpirvError`.
 */
export function readSpecialization<T extends OpenConstant>(
  constants: readonly T[],
  values: Specialization,
): Map<T, number[]> {
  const byId = valuesById(constants, values);
  const bools = new Set(constants.filter(({ typeOp }) => typeOp === Op.TypeBool).map(({ id }) => id));
  const found = new Map<T, number[]>();
  for (const constant of constants) {
    for (const value of byId.get(constant.id) ?? []) {
      // A bool may share its id with an integer, which then reads it as 0 or 1.
      const truth = bools.has(constant.id) ? ["false", "true"].indexOf(String(value)) : -1;
      const words = wordsOf(truth < 0 ? value : truth, constant);
      if (!words) throw badValue(constant, `is ${describeType(constant)}, which cannot hold "${String(value)}"`);
      if (found.get(constant)?.some((word, i) => word !== words[i])) throw badValue(constant, "is given two values");
      found.set(constant, words);
    }
  }
  return found;
}
