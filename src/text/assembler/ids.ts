// Turns the `%names` of a text into ids, and remembers their types for the literals that depend on them.
import { IdTable } from "../../binary/id-table.js";
import { WordWriter } from "../../binary/writer.js";
import type { SpirvError } from "../../error.js";
import type { Original } from "../assemble.js";
import { hashOf, NameMap } from "./name-map.js";
import { parseInteger } from "./numbers.js";
import { Char, quoted, type Scanner } from "./scanner.js";

/** What is kept per id; 0 until set. */
export enum Fact {
  /** Where its name is first mentioned in the text, after the `%`. */
  NameStart,
  NameEnd,
  /** The word offset of the instruction that declares it as a type. */
  Declaration,
  /** The id of its type, if it is a value. */
  Type,
  Count,
}

/** Numbers the ids of a text from 1, in order of first mention. */
export class Ids {
  /** One more than the last id. */
  bound = 1;

  private readonly names = new NameMap();
  /** Most names are small numbers, which need no hashing. */
  private readonly numbers = new IdTable();
  private numberLimit = 0;
  private readonly facts = new WordWriter();

  constructor(private readonly scanner: Scanner) {}

  /** Forgets everything, ready for the scanner's text. */
  reset(): void {
    this.bound = 1;
    this.names.clear();
    this.numberLimit = (this.scanner.length >>> 4) + 256;
    this.numbers.reset(this.numberLimit, this.numberLimit);
    this.facts.length = Fact.Count;
  }

  /** The id that the word from `at` to `end` names. `number` and `hash` are what the scanner made of it. */
  named(at: number, end: number, number: number, hash: number): number {
    const { view } = this.scanner;
    const start = at + 1;
    if (number >= 0 && number < this.numberLimit) {
      let id = this.numbers.get(number);
      if (id === 0) this.numbers.set(number, (id = this.fresh(start, end)));
      return id;
    }
    if (number >= 0) hash = hashOf(view, start, end);
    return this.names.get(view, start, end, hash) || this.newName(start, end, hash);
  }

  /** The error for a word that should be an id. */
  notAnId(at: number, end: number): SpirvError {
    const found = quoted(this.scanner.text(at, end));
    return this.scanner.error("text/id", `expected an id (% and then letters, digits or _), but found ${found}`, at);
  }

  private newName(start: number, end: number, hash: number): number {
    if (!this.scanner.isName(start, end)) throw this.notAnId(start - 1, end);
    this.names.add(this.scanner.view, start, end, hash, this.bound);
    return this.fresh(start, end);
  }

  private fresh(start: number, end: number): number {
    const id = this.bound++;
    const facts = this.facts.reserve(Fact.Count);
    const at = id * Fact.Count;
    facts[at + Fact.NameStart] = start;
    facts[at + Fact.NameEnd] = end;
    facts[at + Fact.Declaration] = facts[at + Fact.Type] = 0;
    this.facts.length += Fact.Count;
    return id;
  }

  /** Any word may be asked about: a raw one need not be an id. */
  get(id: number, fact: Fact): number {
    return id < this.bound ? this.facts.words[id * Fact.Count + fact] : 0;
  }

  set(id: number, fact: Fact, value: number): void {
    this.facts.words[id * Fact.Count + fact] = value;
  }

  /** Per id, a new one: the number that its name spells, or that it had in `original`, or else the lowest that is free. */
  preservingNumbers(original: Original | undefined): Uint32Array {
    const spelled = new Float64Array(this.bound).map((_, id) => (id === 0 ? 0 : this.numberSpelledBy(id)));
    if (original) this.recall(spelled, original);
    const taken = spelled.toSorted();
    let next = 0;
    let free = (original?.bound || 1) - 1;
    const nextFree = (): number => {
      for (free++; next < taken.length && taken[next] <= free; next++) if (taken[next] === free) free++;
      return free;
    };
    return new Uint32Array(spelled.map((number) => (number < 0 ? nextFree() : number)));
  }

  /** A name gives up its old id if the text now spells that as a number, which would make two ids one. */
  private recall(numbers: Float64Array, original: Original): void {
    const taken = new Set(numbers);
    numbers.forEach((number, id) => {
      const old =
        number < 0 && original.ids.get(this.scanner.text(this.get(id, Fact.NameStart), this.get(id, Fact.NameEnd)));
      if (old && !taken.has(old)) numbers[id] = old;
    });
  }

  private numberSpelledBy(id: number): number {
    const { scanner } = this;
    const start = this.get(id, Fact.NameStart);
    if (scanner.bytes[start] > Char.Zero + 9) return -1;
    const number = parseInteger(scanner.text(start, this.get(id, Fact.NameEnd)), 32, false);
    return typeof number === "bigint" ? Number(number) : -1;
  }
}
