// Lets a caller decode operands by hand.
import { readString, stringEnd } from "../binary/strings.js";
import { SpirvError } from "../error.js";
import { OperandKind, type EnumOfKind } from "../spec/generated/kinds.js";
import { enumName } from "../spec/names.js";
import { isEnumKind } from "../spec/table.js";

/**
 * Reads values from words one after another, for operands that the grammar does not describe. A read that fails is a
 * `SpirvError`, and does not move the reader.
 * @example
 * const reader = new WordReader(assemble('OpSource GLSL 450 OpName %1 "main"'), 6);
 * assert.equal(reader.enumerant("SourceLanguage"), SourceLanguage.GLSL);
 * reader.words(2);
 * assert.deepEqual([reader.id(), reader.string(), reader.remaining], [1, "main", 0]);
 */
export class WordReader {
  /** The index of the next word. */
  offset: number;
  /** The index at which reading stops. Set it to keep within one instruction. */
  limit: number;
  private readonly source: Uint32Array;

  constructor(words: Uint32Array, offset = 0, limit?: number) {
    if (!(words instanceof Uint32Array)) throw new SpirvError("binary/input", "expected a Uint32Array");
    this.source = words;
    this.offset = offset;
    this.limit = limit ?? words.length;
  }

  get remaining(): number {
    return Math.max(0, Math.min(this.limit, this.source.length) - this.offset);
  }

  word(): number {
    return this.source[this.take(1)];
  }

  /** A copy of the next `count` words. */
  words(count: number): Uint32Array {
    return this.source.slice(this.take(count), this.offset);
  }

  /** A word that is not 0. */
  id(): number {
    if (this.source[this.peek(1)] === 0) throw this.error("binary/value", "0 is not an id");
    return this.word();
  }

  /** Two words, the low one first. */
  uint64(): bigint {
    const at = this.take(2);
    return (BigInt(this.source[at + 1]) << 32n) | BigInt(this.source[at]);
  }

  string(): string {
    const at = this.peek(1);
    const end = stringEnd(this.source, at, at + this.remaining);
    if (end < 0) throw this.error("binary/string", "a string has no zero byte to end it");
    this.offset = end;
    return readString(this.source, at);
  }

  /** A value of an enum, or any bits of a mask. Its parameters are left to read. */
  enumerant<K extends keyof EnumOfKind>(kind: K): EnumOfKind[K] {
    const word = this.source[this.peek(1)];
    if (!isEnumKind(OperandKind[kind]) || enumName(OperandKind[kind], word) === undefined)
      throw this.error("binary/value", `${word} is not a value of ${kind}`);
    return this.word() as EnumOfKind[K];
  }

  private peek(count: number): number {
    const { offset, remaining } = this;
    if (offset >>> 0 !== offset || count >>> 0 !== count)
      throw new SpirvError(
        "binary/input",
        `an offset and a count are whole numbers from 0, not ${offset} and ${count}`,
      );
    if (count > remaining) throw this.error("binary/truncated", `${count} words are wanted, but ${remaining} remain`);
    return offset;
  }

  private take(count: number): number {
    const at = this.peek(count);
    this.offset += count;
    return at;
  }

  private error(code: string, message: string): SpirvError {
    return new SpirvError(code, message, { wordOffset: this.offset });
  }
}
