// Guesses which ids of two modules mean the same. A bad guess makes the difference longer, and can never hide one.
import { readString } from "../binary/strings.js";
import { pairUp, placesOf } from "../ir/print/align.js";
import { Decoration, Op } from "../spec/generated/enums.js";
import { isIdKind } from "../spec/table.js";
import { mix, type Listing } from "./listing.js";

export interface MatchOptions {
  /** Do not match variables by their descriptor set and binding. Default: false. */
  ignoreSetBinding?: boolean;
  /** Do not match variables by their location. Default: false. */
  ignoreLocation?: boolean;
}

/** Pairs of ids. No id is in two of them. */
export class Matching {
  readonly toLeft = new Map([[0, 0]]);
  readonly toRight = new Map([[0, 0]]);

  bind(left: number, right: number): void {
    if (this.toRight.has(left) || this.toLeft.has(right)) return;
    this.toRight.set(left, right);
    this.toLeft.set(right, left);
  }
}

/** What a module says of its ids, in terms that do not depend on their numbers. */
class Traits {
  readonly names = new Map<number, string>();
  /** Decorations that tie an id to the outside. */
  readonly slots = new Map<number, number>();
  /** Each global's instruction, with those that it uses. */
  readonly structures = new Map<number, number>();

  constructor(listing: Listing, { ignoreSetBinding, ignoreLocation }: MatchOptions) {
    const { words } = listing;
    const { names, slots, structures } = this;
    const ties = [Decoration.BuiltIn, Decoration.SpecId, Decoration.LinkageAttributes];
    if (!ignoreSetBinding) ties.push(Decoration.DescriptorSet, Decoration.Binding);
    if (!ignoreLocation) ties.push(Decoration.Location, Decoration.Component, Decoration.Index);
    for (const index of listing.globals) {
      const at = listing.starts[index];
      const opcode = listing.opcode(index);
      const hash = listing.hash(index, (id) => structures.get(id) ?? 0);
      if (listing.results[index]) structures.set(listing.results[index], hash);
      else if (opcode === Op.Name) names.set(words[at + 1], readString(words, at + 2));
      else if (opcode === Op.EntryPoint) slots.set(words[at + 2], mix(words[at + 1], words[at + 3]));
      else if (opcode === Op.Decorate && ties.includes(words[at + 2]))
        slots.set(words[at + 1], (slots.get(words[at + 1]) ?? 0) + hash);
    }
  }
}

type Side = 0 | 1;
/** Instructions of the left module, and of the right. */
type Lists = readonly (readonly number[])[];
type KeyOf = (side: Side, index: number) => string | number;

const keysOf = (lists: Lists, keyOf: KeyOf): (string | number)[][] =>
  lists.map((list, side) => list.map((index) => keyOf(side as Side, index)));

/** Pairs the ids that stand at the same places of two instructions. */
function bindOperands(matching: Matching, left: Listing, i: number, right: Listing, j: number): void {
  for (let a = left.starts[i], b = right.starts[j]; a < left.end(i) && b < right.end(j); a++, b++)
    if (isIdKind(left.kinds[a]) && isIdKind(right.kinds[b])) matching.bind(left.words[a], right.words[b]);
}

/** For modules with as many instructions: pairs the ids by where they stand. */
export function matchByPlace(left: Listing, right: Listing): Matching {
  const matching = new Matching();
  left.results.forEach((id, i) => matching.bind(id, right.results[i]));
  left.results.forEach((_, i) => bindOperands(matching, left, i, right, i));
  return matching;
}

/** Pairs globals, then functions, then the ids inside each pair of functions. */
export function matchByContent(left: Listing, right: Listing, options: MatchOptions): Matching {
  const matching = new Matching();
  const sides = [left, right];
  const traits = sides.map((it) => new Traits(it, options));
  const sharedId = (side: Side, id: number): number =>
    side ? (matching.toLeft.get(id) ?? 0) : matching.toRight.has(id) ? id : 0;
  const resultOf = (side: Side, index: number): number => sides[side].results[index];
  const ofOpcode = (side: Side, index: number, key: string | number | undefined): string =>
    key ? `${sides[side].opcode(index)} ${key}` : "";

  const opcode: KeyOf = (side, index) => sides[side].opcode(index);
  const name: KeyOf = (side, index) => ofOpcode(side, index, traits[side].names.get(resultOf(side, index)));
  const slot: KeyOf = (side, index) => ofOpcode(side, index, traits[side].slots.get(resultOf(side, index)));
  const structure: KeyOf = (side, index) => traits[side].structures.get(resultOf(side, index)) ?? 0;
  const known = (side: Side, index: number): number => sides[side].hash(index, (id) => sharedId(side, id));
  const matched: KeyOf = (side, index) => sharedId(side, resultOf(side, index));
  const unmatched = (lists: Lists): Lists =>
    lists.map((list, side) => list.filter((index) => !matched(side as Side, index)));

  function bindUnique(all: Lists, keyOf: KeyOf): void {
    const lists = unmatched(all);
    const [a, b] = keysOf(lists, keyOf).map((keys) => placesOf(keys, 0, keys.length));
    for (const [key, j] of b) {
      const i = a.get(key) ?? -1;
      if (i >= 0 && j >= 0) matching.bind(left.results[lists[0][i]], right.results[lists[1][j]]);
    }
  }

  function bindAligned(lists: Lists, exact: KeyOf, ...looser: KeyOf[]): void {
    const keys = keysOf(lists, exact);
    pairUp(keys, [keys, keys, ...looser.map((keyOf) => keysOf(lists, keyOf))], keysOf(lists, opcode)).forEach(
      (partner, at) => {
        if (partner < 0) return;
        const [i, j] = [lists[0][partner], lists[1][at]];
        if (left.opcode(i) === right.opcode(j) || (left.isTyped(i) && right.isTyped(j)))
          matching.bind(left.results[i], right.results[j]);
      },
    );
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

  for (const [id, body] of bodies[0]) {
    const lists = [body, bodies[1].get(matching.toRight.get(id) ?? -1) ?? []];
    bindUnique(lists, name);
    // Instructions that look alike are told apart by what they use.
    const locals = lists.map(
      (list, side) => new Map(list.map((i) => [sides[side].results[i], known(side as Side, i)])),
    );
    const withOperands: KeyOf = (side, index) =>
      sides[side].hash(index, (used) => sharedId(side, used) || (locals[side].get(used) ?? 0));
    bindAligned(lists, withOperands, matched, known, opcode);
  }
  return matching;
}
