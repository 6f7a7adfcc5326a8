// A module as a numbered list of instructions.
import { mix } from "../binary/hash.js";
import { IdTable } from "../binary/id-table.js";
import { checkInstructionCount, HeaderWord, toWords, type Input } from "../binary/input.js";
import { Walker } from "../binary/walker.js";
import { MAX_LOWERED_INSTRUCTIONS } from "../limits.js";
import { opcodeOf } from "../spec/first-word.js";
import { Op } from "../spec/generated/enums.js";
import { OperandKind } from "../spec/generated/kinds.js";
import { isIdKind } from "../spec/table.js";
import { resultOffset } from "../text/result-offset.js";

export class Listing {
  readonly words: Uint32Array;
  readonly kinds: Uint8Array;
  readonly hasUnknownWords: boolean;
  /** Per instruction: its word offset. */
  readonly starts: number[] = [];
  /** Per instruction: the id that it defines, or 0. */
  readonly results: number[] = [];
  /** The instructions outside functions. */
  readonly globals: number[] = [];
  /** The instructions of each function. */
  readonly functions: number[][] = [];

  constructor(input: Input) {
    const words = (this.words = toWords(input));
    checkInstructionCount([words], MAX_LOWERED_INSTRUCTIONS, "a diff");
    const walker = new Walker().start(words, (this.kinds = new Uint8Array(words.length)));
    let group = this.globals;
    for (let at: number = HeaderWord.Length, end; at < words.length; at = end) {
      end = walker.step(at);
      const opcode = opcodeOf(words[at]);
      const result = resultOffset(this.kinds, at, end);
      if (opcode === Op.Function) this.functions.push((group = []));
      group.push(this.starts.length);
      if (opcode === Op.FunctionEnd) group = this.globals;
      this.starts.push(at);
      this.results.push(result && words[result]);
    }
    this.hasUnknownWords = walker.hasUnknownWords;
  }

  opcode(index: number): Op {
    return opcodeOf(this.words[this.starts[index]]);
  }

  end(index: number): number {
    return index + 1 < this.starts.length ? this.starts[index + 1] : this.words.length;
  }

  isTyped(index: number): boolean {
    return this.kinds[this.starts[index] + 1] === OperandKind.IdResultType;
  }

  /** A new table for its ids. */
  idTable(): IdTable {
    return new IdTable().reset(this.words[HeaderWord.Bound], this.words.length);
  }

  /** A hash of an instruction without its result, in which each id has its key, or else its spare one. Never 0. */
  hash(index: number, keys: IdTable, spareKeys = keys): number {
    const { words, kinds } = this;
    let hash = 0;
    for (let w = this.starts[index], end = this.end(index); w < end; w++) {
      if (kinds[w] === OperandKind.IdResult) continue;
      hash = mix(hash, isIdKind(kinds[w]) ? keys.get(words[w]) || spareKeys.get(words[w]) : words[w]);
    }
    return hash >> 1 || 1;
  }
}
