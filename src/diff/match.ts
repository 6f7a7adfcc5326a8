// Lists two modules, and guesses which of their ids mean the same. A bad guess makes the difference longer, and hides none.
import { Pairs, pairUp, textKeys, type Keys } from "../analysis/pairs.js";
import { mix } from "../binary/hash.js";
import { IdTable } from "../binary/id-table.js";
import { checkInstructionCount, HeaderWord, toWords, type Input } from "../binary/input.js";
import { readString } from "../binary/strings.js";
import { Walker } from "../binary/walker.js";
import { MAX_LOWERED_INSTRUCTIONS } from "../limits.js";
import { opcodeOf } from "../spec/first-word.js";
import { Decoration, Op } from "../spec/generated/enums.js";
import { OperandKind } from "../spec/generated/kinds.js";
import { isIdKind } from "../spec/table.js";
import { resultOffset } from "../text/result-offset.js";

export interface MatchOptions {
  /** Do not match variables by their descriptor set and binding. Default: false. */
  ignoreSetBinding?: boolean;
  /** Do not match variables by their location. Default: false. */
  ignoreLocation?: boolean;
}

/** Pairs of ids. No id is in two of them, and 0 is in none. */
export class Matching {
  readonly toRight = new Map<number, number>();
  /** For each side, what its matched ids are on the left. */
  readonly shared: readonly IdTable[];

  constructor(left: Listing, right: Listing) {
    this.shared = [left.idTable(), right.idTable()];
  }

  bind(left: number, right: number): void {
    const { shared } = this;
    if (left === 0 || right === 0 || shared[0].get(left) !== 0 || shared[1].get(right) !== 0) return;
    shared[0].set(left, left | 0);
    shared[1].set(right, left | 0);
    this.toRight.set(left, right);
  }
}

/** What a module says of its ids, in terms that do not depend on their numbers. */
class Traits {
  readonly names: IdTable;
  /** Decorations that tie an id to the outside. */
  readonly slots: IdTable;
  /** Each global's instruction, with those that it uses. */
  readonly structures: IdTable;

  constructor(listing: Listing, { ignoreSetBinding, ignoreLocation }: MatchOptions, keyOf: (name: string) => number) {
    const { words } = listing;
    const names = (this.names = listing.idTable());
    const slots = (this.slots = listing.idTable());
    const structures = (this.structures = listing.idTable());
    const ties = [Decoration.BuiltIn, Decoration.SpecId, Decoration.LinkageAttributes];
    if (!ignoreSetBinding) ties.push(Decoration.DescriptorSet, Decoration.Binding);
    if (!ignoreLocation) ties.push(Decoration.Location, Decoration.Component, Decoration.Index);
    for (const index of listing.globals) {
      const at = listing.starts[index];
      const opcode = listing.opcode(index);
      if (listing.results[index]) structures.set(listing.results[index], listing.hash(index, structures));
      else if (opcode === Op.Name) names.set(words[at + 1], keyOf(readString(words, at + 2)));
      else if (opcode === Op.EntryPoint) slots.set(words[at + 2], mix(words[at + 1], words[at + 3]));
      else if (opcode === Op.Decorate && ties.includes(words[at + 2]))
        slots.set(words[at + 1], (slots.get(words[at + 1]) + listing.hash(index, structures)) | 0);
    }
  }
}

/** Instructions of the left module, and of the right. */
type Lists = readonly (readonly number[])[];
type KeyOf = (side: number, index: number) => number;

function keysOf(lists: Lists, keyOf: KeyOf): Keys {
  return lists.map((list, side) => {
    const keys = new Array<number>(list.length);
    for (let i = 0; i < list.length; i++) keys[i] = keyOf(side, list[i]);
    return keys;
  });
}

/** Pairs the ids that stand at the same places of two instructions. */
function bindOperands(matching: Matching, left: Listing, i: number, right: Listing, j: number): void {
  for (let a = left.starts[i], b = right.starts[j]; a < left.end(i) && b < right.end(j); a++, b++)
    if (isIdKind(left.kinds[a]) && isIdKind(right.kinds[b])) matching.bind(left.words[a], right.words[b]);
}

/** For modules with as many instructions: pairs the ids by where they stand. */
export function matchByPlace(left: Listing, right: Listing): Matching {
  const matching = new Matching(left, right);
  left.results.forEach((id, i) => matching.bind(id, right.results[i]));
  left.results.forEach((_, i) => bindOperands(matching, left, i, right, i));
  return matching;
}

/** Pairs globals, then functions, then the ids inside each pair of functions. */
export function matchByContent(left: Listing, right: Listing, options: MatchOptions): Matching {
  const matching = new Matching(left, right);
  const { shared } = matching;
  const sides = [left, right];
  const nameKey = textKeys();
  const traits = sides.map((it) => new Traits(it, options, nameKey));
  const resultOf: KeyOf = (side, index) => sides[side].results[index];
  const opcode: KeyOf = (side, index) => sides[side].opcode(index);
  const ofOpcode = (side: number, index: number, key: number): number => key && mix(mix(0, opcode(side, index)), key);
  const name: KeyOf = (side, index) => ofOpcode(side, index, traits[side].names.get(resultOf(side, index)));
  const slot: KeyOf = (side, index) => ofOpcode(side, index, traits[side].slots.get(resultOf(side, index)));
  const structure: KeyOf = (side, index) => traits[side].structures.get(resultOf(side, index));
  const known: KeyOf = (side, index) => sides[side].hash(index, shared[side]);
  const matched: KeyOf = (side, index) => shared[side].get(resultOf(side, index));
  const unmatched = (lists: Lists): Lists => lists.map((list, side) => list.filter((index) => !matched(side, index)));

  function bindUnique(lists: Lists, keyOf: KeyOf): void {
    const keys = keysOf(lists, (side, index) => (matched(side, index) ? 0 : keyOf(side, index)));
    const { found } = new Pairs(lists[1].length).unique(keys, 0, lists[0].length, 0, lists[1].length);
    for (let at = 0; at < found.length; at++)
      if (found[at] >= 0) matching.bind(left.results[lists[0][found[at]]], right.results[lists[1][at]]);
  }

  function bindAligned(lists: Lists, exact: KeyOf, ...looser: KeyOf[]): void {
    const keys = keysOf(lists, exact);
    const rounds = [exact, exact, ...looser].map((keyOf) => () => (keyOf === exact ? keys : keysOf(lists, keyOf)));
    const found = pairUp(keys, rounds, () => keysOf(lists, opcode));
    for (let at = 0; at < found.length; at++) {
      if (found[at] < 0) continue;
      const i = lists[0][found[at]];
      const j = lists[1][at];
      if (left.opcode(i) === right.opcode(j) || (left.isTyped(i) && right.isTyped(j)))
        matching.bind(left.results[i], right.results[j]);
    }
  }

  const globals = sides.map((it) => it.globals.filter((index) => it.results[index]));
  for (const keyOf of [name, slot, structure, known]) bindUnique(globals, keyOf);
  bindAligned(unmatched(globals), structure, known, opcode);

  const bodies = sides.map((it) => new Map(it.functions.map((body) => [it.results[body[0]], body])));
  const heads = sides.map((it) => it.functions.map((body) => body[0]));
  const content: KeyOf = (side, index) =>
    bodies[side].get(resultOf(side, index))!.reduce((hash, it) => mix(hash, known(side, it)), 0);
  for (const keyOf of [slot, name, content, known]) bindUnique(heads, keyOf);
  bindAligned(unmatched(heads), content, known);

  // Instructions that look alike are told apart by what they use.
  const locals = sides.map((it) => it.idTable());
  const withOperands: KeyOf = (side, index) => sides[side].hash(index, shared[side], locals[side]);
  const setLocals = (lists: Lists, keyOf: KeyOf): void =>
    lists.forEach((list, side) => list.forEach((index) => locals[side].set(resultOf(side, index), keyOf(side, index))));
  for (const [id, body] of bodies[0]) {
    const other = bodies[1].get(id && (matching.toRight.get(id) ?? -1));
    if (!other) continue;
    const lists = [body, other];
    bindUnique(lists, name);
    setLocals(lists, known);
    bindAligned(lists, withOperands, matched, known, opcode);
    setLocals(lists, () => 0);
  }
  return matching;
}

// A module as a numbered list of instructions.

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
