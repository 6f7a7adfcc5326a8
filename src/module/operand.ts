// Operands as values, made from words when a caller asks for them.
import { withScratch } from "../binary/scratch.js";
import { readString } from "../binary/strings.js";
import type { Code } from "../binary/walker.js";
import type { WordWriter } from "../binary/writer.js";
import { SpirvError } from "../error.js";
import type { Capability } from "../spec/generated/enums.js";
import { KindRange, OperandKind } from "../spec/generated/kinds.js";
import { enumerants, enumKinds, type OperandInfo } from "../spec/grammar.js";
import { enumerantsIn, enumTable, isEnumKind, needsOf, opcodeTable, type Needs } from "../spec/table.js";
import { disassembleCode } from "../text/disassemble.js";
import { float16Bits, float16Value } from "../text/float-formats.js";
import { CodeList, floatView, type OperandData, type OperandValues } from "./operand-words.js";

type Variant = keyof OperandValues;
type FloatVariant = "LiteralFloat16" | "LiteralFloat32" | "LiteralFloat64";

/** One variant of `Operand`. It never changes, so it can be shared and needs no cloning. */
export class OperandOf<K extends Variant> {
  readonly kind: K;
  readonly value: OperandValues[K];
  /** The exact bits of a NaN. */
  declare readonly bits?: bigint;

  /** @internal */
  constructor(kind: K, value: OperandValues[K], bits?: bigint) {
    this.kind = kind;
    this.value = value;
    if (bits !== undefined) this.bits = bits;
  }

  /** The id that it refers to, if it is of an id kind. */
  get id(): number | undefined {
    return this.kind.startsWith("Id") ? (this.value as number) : undefined;
  }

  /** The same kind of id operand, referring to `id`. */
  withId(id: number): Operand {
    if (this.id === undefined) throw new SpirvError("operand/kind", `a ${this.kind} operand holds no id`);
    return checked(this.kind as "IdRef", id);
  }

  /** Its value, or a `SpirvError` if it is of another kind. */
  unwrap<Expected extends Variant>(kind: Expected): OperandValues[Expected] {
    const { kind: own, value }: { kind: Variant; value: unknown } = this;
    if (own === kind) return value as OperandValues[Expected];
    throw new SpirvError("operand/kind", `expected a ${kind} operand, but this is a ${this.kind}`);
  }

  /** Same kind and same bits: a NaN equals itself, and 0 does not equal -0. */
  equals(other: Operand): boolean {
    return this.kind === other.kind && String(this.assemble()) === String(codeOf(other).words);
  }

  /** The capabilities that enable it; for a mask, those of all its bits. */
  requiredCapabilities(): Capability[] {
    return [...new Set(needsIn(this).flatMap((needs) => needs.capabilities))];
  }

  /** The extensions that bring it in; for a mask, those of all its bits. */
  requiredExtensions(): string[] {
    return [...new Set(needsIn(this).flatMap((needs) => needs.extensions))];
  }

  /** The operands that must follow this enumerant or mask. */
  parameters(): OperandInfo[] {
    const kind = kindOf(this);
    if (!isEnumKind(kind)) return [];
    const catalog = enumerants(this.kind as "Decoration");
    return enumerantsIn(kind, this.value as number).flatMap((value) => catalog.get(value)?.operands ?? []);
  }

  assemble(): Uint32Array {
    return codeOf(this).words;
  }

  assembleInto(writer: WordWriter): void {
    writer.append(this.assemble());
  }

  disassemble(): string {
    return disassembleCode(codeOf(this));
  }

  toString(): string {
    return this.disassemble();
  }

  /** 64-bit integers, and floats that JSON has no number for, become strings. */
  toJSON(): { kind: K; value: unknown } {
    const { kind, value } = this;
    const isExact =
      typeof value !== "bigint" && (typeof value !== "number" || (isFinite(value) && !Object.is(value, -0)));
    return { kind, value: isExact ? value : this.disassemble() };
  }
}

/** An operand of an instruction: a union that narrows on `kind`. */
export type Operand = { [K in Variant]: OperandOf<K> }[Variant];

const kindOf = ({ kind }: { kind: string }): OperandKind => OperandKind[kind as keyof typeof OperandKind];

function codeOf(operand: { kind: Variant }): Code {
  return withScratch((scratch) => {
    const list = scratch.object(CodeList);
    list.operand(operand as OperandData);
    return list.finish();
  });
}

/** Throws unless it can be encoded. */
function check<T extends { kind: Variant }>(operand: T): T {
  withScratch((scratch) => scratch.object(CodeList).operand(operand as unknown as OperandData));
  return operand;
}

function needsIn(operand: { kind: Variant; value: unknown }): Needs[] {
  const kind = kindOf(operand);
  if (!isEnumKind(kind) && kind !== OperandKind.LiteralSpecConstantOpInteger) return [];
  const table = isEnumKind(kind) ? enumTable(kind) : opcodeTable();
  const indices = enumerantsIn(kind, operand.value as number).map((value) => table.indexOf(value));
  return indices.filter((index) => index >= 0).map((index) => needsOf(table)[index]);
}

function checked<K extends Variant>(kind: K, value: OperandValues[K]): OperandOf<K> {
  return check(new OperandOf(kind, value));
}

function floatFromBits<K extends FloatVariant>(kind: K, bits: number | bigint): OperandOf<K> {
  const width = Number(kind.slice(-2));
  const isWhole = typeof bits === "bigint" || Number.isSafeInteger(bits);
  if (!isWhole || bits < 0 || bits >= 2 ** width) throw new SpirvError("operand/value", `${bits} is not ${width} bits`);
  if (width === 32) return float32Of(Number(bits)) as OperandOf<K>;
  floatView.setBigUint64(0, BigInt(bits));
  const value = width === 64 ? floatView.getFloat64(0) : float16Value(Number(bits));
  return new OperandOf(kind, value, Number.isNaN(value) ? BigInt(bits) : undefined);
}

function float32Of(word: number): OperandOf<"LiteralFloat32"> {
  floatView.setUint32(0, word);
  const value = floatView.getFloat32(0);
  return new OperandOf("LiteralFloat32", value, Number.isNaN(value) ? BigInt(word) : undefined);
}

function from(value: number | bigint | string | Operand): Operand {
  if (typeof value === "string") return checked("LiteralString", value);
  if (typeof value === "bigint") return checked("LiteralInt64", value);
  if (typeof value === "number")
    return Number.isInteger(value) ? checked("LiteralInt32", value) : Operand.LiteralFloat32(value);
  return check(value);
}

type Makers = { readonly [K in Variant]: (value: OperandValues[K]) => OperandOf<K> };

interface Conversions {
  /** A string, a 32-bit integer, a 64-bit one from a bigint, or a 32-bit float from a number that is not whole. */
  readonly from: typeof from;
  /** A float with exactly these bits. */
  readonly floatFromBits: typeof floatFromBits;
}

function makers(): Makers & Conversions {
  const plain: Variant[] = ["IdRef", "IdScope", "IdMemorySemantics", "Unknown", "LiteralInt32", "LiteralInt64"];
  plain.push(
    "LiteralFloat64",
    "LiteralString",
    "LiteralExtInstInteger",
    "LiteralSpecConstantOpInteger",
    ...enumKinds(),
  );
  return {
    ...(Object.fromEntries(plain.map((kind) => [kind, (value: never) => checked(kind, value)])) as unknown as Makers),
    LiteralFloat16: (value) =>
      new OperandOf("LiteralFloat16", float16Value(float16Bits(checked("LiteralFloat16", value).value))),
    LiteralFloat32: (value) => new OperandOf("LiteralFloat32", Math.fround(checked("LiteralFloat32", value).value)),
    LiteralBits: (words) => new OperandOf("LiteralBits", [...checked("LiteralBits", words).value]),
    from,
    floatFromBits,
  };
}

/**
 * A maker for each variant. A value that does not fit is a `SpirvError`.
 * @example
 * assert.equal(Operand.StorageClass(StorageClass.Uniform).toString(), "Uniform");
 * assert.ok(Operand.from("main").equals(Operand.LiteralString("main")));
 * assert.deepEqual(Operand.from(2n ** 40n).assemble(), Uint32Array.of(0, 256));
 */
export const Operand: Makers & Conversions = /* @__PURE__ */ makers();

const NO_OPERANDS: readonly Operand[] = /* @__PURE__ */ Object.freeze([]);

function operandAt({ words }: Code, kind: OperandKind, at: number, end: number): Operand {
  const word = words[at];
  switch (kind) {
    case OperandKind.LiteralString:
      return new OperandOf("LiteralString", readString(words, at));
    case OperandKind.LiteralInteger:
    case OperandKind.NumberUnsigned:
    case OperandKind.NumberSigned: {
      const low = kind === OperandKind.NumberSigned ? word | 0 : word;
      if (end === at + 1) return new OperandOf("LiteralInt32", low);
      if (end > at + 2) break;
      const high = kind === OperandKind.NumberSigned ? words[at + 1] | 0 : words[at + 1];
      return new OperandOf("LiteralInt64", (BigInt(high) << 32n) | BigInt(word));
    }
    case OperandKind.NumberFloat16:
      if (word > 0xffff) break;
      return floatFromBits("LiteralFloat16", word);
    case OperandKind.LiteralFloat:
      return float32Of(word);
    case OperandKind.NumberFloat64:
      return floatFromBits("LiteralFloat64", (BigInt(words[at + 1]) << 32n) | BigInt(word));
    default:
      if (kind <= OperandKind.Unknown || kind >= KindRange.FirstEnum)
        return new OperandOf(OperandKind[kind] as "Unknown", word);
  }
  return new OperandOf("LiteralBits", Array.from(words.subarray(at, end)));
}

/** The operands in the words from `start` to `end`, as a frozen list. */
export function readOperands(code: Code, start: number, end: number): readonly Operand[] {
  if (start === end) return NO_OPERANDS;
  const { words, kinds } = code;
  let count = 0;
  // Nearly every operand is one word, so the list seldom has to shrink.
  const operands = new Array<Operand>(end - start);
  for (let at = start, next; at < end; at = next) {
    for (next = at + 1; next < end && kinds[next] === OperandKind.Continued;) next++;
    operands[count++] =
      kinds[at] === OperandKind.IdRef ? new OperandOf("IdRef", words[at]) : operandAt(code, kinds[at], at, next);
  }
  return Object.freeze(count === operands.length ? operands : operands.slice(0, count));
}
