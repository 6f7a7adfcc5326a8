// The values of operands, and the words that they become.
import type { Reusable } from "../binary/scratch.js";
import { encodeString, stringWords } from "../binary/strings.js";
import type { Code } from "../binary/walker.js";
import { SpirvError } from "../error.js";
import { MAX_INSTRUCTION_WORDS } from "../limits.js";
import type { Op } from "../spec/generated/enums.js";
import { OperandKind, type EnumOfKind } from "../spec/generated/kinds.js";
import { isEnumKind, isUseKind } from "../spec/table.js";
import { float16Bits } from "../text/float-formats.js";

/** The type of `value` in each variant of `Operand`. */
export interface OperandValues extends EnumOfKind {
  IdRef: number;
  IdScope: number;
  IdMemorySemantics: number;
  /** Negative only under a signed type. Also holds narrower integers. */
  LiteralInt32: number;
  LiteralInt64: bigint;
  LiteralFloat16: number;
  LiteralFloat32: number;
  LiteralFloat64: number;
  /** The words, lowest first, of any other number: bfloat16, 8-bit floats, integers over 64 bits. */
  LiteralBits: readonly number[];
  /** A byte that is not valid UTF-8 stands as the lone surrogate U+DC00 + byte. */
  LiteralString: string;
  LiteralExtInstInteger: number;
  LiteralSpecConstantOpInteger: Op;
  /** One word whose meaning the grammar does not give. */
  Unknown: number;
}

/** The fields of an operand. `bits` is there for a NaN, whose sign and payload a JavaScript number does not keep. */
export type OperandData = {
  [K in keyof OperandValues]: { readonly kind: K; readonly value: OperandValues[K]; readonly bits?: bigint };
}[keyof OperandValues];

/** For moving bits between floats and words. */
export const floatView = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8));

function badValue(what: string, value: unknown): SpirvError {
  const shown = typeof value === "string" ? JSON.stringify(value.slice(0, 40)) : String(value);
  return new SpirvError("operand/value", `${shown} is not ${what}`);
}

export function checkWord(kind: OperandKind, word: number): number {
  if (typeof word === "number" && word >>> 0 === word) return word;
  throw badValue(`a 32-bit word, which ${OperandKind[kind]} needs`, word);
}

/** Collects the words of operands, each with its kind. */
export class CodeList implements Code, Reusable {
  /** Both have spare room after `length`. They start small enough for V8 to keep them on its heap, which is cheaper. */
  words = new Uint32Array(16);
  kinds = new Uint8Array(16);
  length = 0;

  word(kind: OperandKind, word: number): void {
    if (this.length === this.words.length) this.grow();
    this.kinds[this.length] = kind;
    this.words[this.length++] = checkWord(kind, word);
  }

  copy({ words, kinds }: Code, start: number, end: number): this {
    for (let at = start; at < end; at++) this.word(kinds[at], words[at]);
    return this;
  }

  operands(operands: readonly OperandData[]): this {
    for (const operand of operands) this.operand(operand);
    return this;
  }

  /** Most are ids. The others are left to a method of their own, so that V8 can inline this one. */
  operand(operand: OperandData): void {
    if (typeof operand !== "object" || (operand as unknown) === null) throw badValue("an Operand", operand);
    if (operand.kind === "IdRef") this.word(OperandKind.IdRef, operand.value);
    else this.otherOperand(operand);
  }

  private otherOperand(operand: OperandData): void {
    switch (operand.kind) {
      case "LiteralInt32": {
        const { value } = operand;
        if (typeof value === "number" && value < 0 && (value | 0) === value)
          this.word(OperandKind.NumberSigned, value >>> 0);
        else this.word(OperandKind.LiteralInteger, value);
        return;
      }
      case "LiteralInt64": {
        const { value } = operand;
        if (typeof value !== "bigint" || value < -(2n ** 63n) || value >= 2n ** 64n)
          throw badValue("a 64-bit bigint", value);
        this.wide(value < 0n ? OperandKind.NumberSigned : OperandKind.NumberUnsigned, value);
        return;
      }
      case "LiteralFloat16":
      case "LiteralFloat32":
      case "LiteralFloat64":
        this.float(operand.kind, operand.value, operand.bits);
        return;
      case "LiteralBits":
        if (!Array.isArray(operand.value) || operand.value.length === 0)
          throw badValue("a list of words", operand.value);
        this.run(OperandKind.NumberBits, operand.value as number[]);
        return;
      case "LiteralString": {
        const { value } = operand;
        if (typeof value !== "string" || value.includes("\0")) throw badValue("a string without zero bytes", value);
        this.run(OperandKind.LiteralString, stringWords(encodeString(value)));
        return;
      }
      default: {
        const kind = OperandKind[operand.kind];
        const isNumber =
          kind === OperandKind.LiteralExtInstInteger || kind === OperandKind.LiteralSpecConstantOpInteger;
        if (!isUseKind(kind) && !isEnumKind(kind) && !isNumber && kind !== OperandKind.Unknown) {
          throw badValue("a kind of Operand", operand.kind);
        }
        this.word(kind, operand.value);
      }
    }
  }

  finish(): Code {
    return { words: this.words.slice(0, this.length), kinds: this.kinds.slice(0, this.length) };
  }

  release(): boolean {
    const isSmall = this.length <= MAX_INSTRUCTION_WORDS;
    this.length = 0;
    return isSmall;
  }

  private grow(): void {
    const { words, kinds, length } = this;
    (this.words = new Uint32Array(4 * length)).set(words);
    (this.kinds = new Uint8Array(4 * length)).set(kinds);
  }

  private float(kind: string, value: number, bits: bigint | undefined): void {
    if (typeof value !== "number") throw badValue("a number", value);
    const isNaN = Number.isNaN(value);
    if (kind === "LiteralFloat64") {
      floatView.setFloat64(0, value);
      this.wide(OperandKind.NumberFloat64, isNaN ? (bits ?? 0x7ff8n << 48n) : floatView.getBigUint64(0));
    } else if (kind === "LiteralFloat32") {
      floatView.setFloat32(0, value);
      this.word(OperandKind.LiteralFloat, isNaN ? Number(bits ?? 0x7fc00000) : floatView.getUint32(0));
    } else {
      this.word(OperandKind.NumberFloat16, isNaN ? Number(bits ?? 0x7e00) : float16Bits(value));
    }
  }

  private wide(kind: OperandKind, bits: bigint): void {
    this.run(kind, [Number(bits & 0xffffffffn), Number((bits >> 32n) & 0xffffffffn)]);
  }

  private run(kind: OperandKind, words: ArrayLike<number>): void {
    for (let i = 0; i < words.length; i++) this.word(i === 0 ? kind : OperandKind.Continued, words[i]);
  }
}
