// Pairs the items of two lists by their keys, in O(n log n): keys that occur once on each side anchor those around them.
import { withScratch } from "../binary/scratch.js";

/** A 32-bit key for each item on the left, and for each on the right. */
export type Keys = readonly (readonly number[])[];

/** The size of a hash table for `count` keys. A slot is two entries: a place of its key, from 1, and a spare one. */
const sizeFor = (count: number): number => 4 << (32 - Math.clz32(count));

function slotOf(table: Int32Array, size: number, keys: readonly number[], key: number): number {
  let slot = (Math.imul(key, 0x9e3779b1) >>> (Math.clz32(size) + 1)) & ~1;
  while (table[slot] !== 0 && keys[table[slot] - 1] !== key) slot = (slot + 2) & (size - 1);
  return slot;
}

const REPEATED = -1;

/** For each item on the right, the item on the left that it stands beside, or -1. */
export class Pairs {
  readonly found: number[];

  constructor(count: number) {
    this.found = new Array<number>(count).fill(-1);
  }

  /** Pairs the keys, other than 0, that occur once in each range. */
  unique(keys: Keys, a: number, aEnd: number, b: number, bEnd: number): this {
    const { found } = this;
    const left = keys[0];
    const right = keys[1];
    const size = sizeFor(aEnd - a);
    withScratch((scratch) => {
      const table = scratch.table(size);
      for (let i = a; i < aEnd; i++) {
        if (left[i] === 0) continue;
        const slot = slotOf(table, size, left, left[i]);
        if (table[slot] === 0) table[slot] = i + 1;
        else table[slot + 1] = REPEATED;
      }
      for (let j = b; j < bEnd; j++) {
        const slot = slotOf(table, size, left, right[j]);
        const earlier = table[slot + 1];
        if (table[slot] === 0 || earlier === REPEATED) continue;
        if (earlier === 0) found[j] = table[slot] - 1;
        else found[earlier - 1] = -1;
        table[slot + 1] = earlier === 0 ? j + 1 : REPEATED;
      }
    });
    return this;
  }

  /** Pairs the first of each key with the first, the second with the second, and so on. */
  inOrder(keys: Keys, a: number, aEnd: number, b: number, bEnd: number): void {
    const left = keys[0];
    const size = sizeFor(aEnd - a);
    // After the slots, the table links each item to the next one with the same key.
    withScratch((scratch) => {
      const table = scratch.table(size + aEnd - a);
      for (let i = aEnd - 1; i >= a; i--) {
        const slot = slotOf(table, size, left, left[i]);
        table[size + i - a] = table[slot + 1];
        table[slot] = table[slot + 1] = i + 1;
      }
      for (let j = b; j < bEnd; j++) {
        const slot = slotOf(table, size, left, keys[1][j]);
        const i = (this.found[j] = table[slot + 1] - 1);
        if (i >= 0) table[slot + 1] = table[size + i - a];
      }
    });
  }

  /** Keeps the longest run of pairs that do not cross. */
  uncross(b: number, bEnd: number): void {
    const { found } = this;
    const count = bEnd - b;
    // The table holds the best last item for each length of run, and then each item's predecessor in its run.
    withScratch((scratch) => {
      const table = scratch.table(2 * count);
      let longest = 0;
      for (let j = b; j < bEnd; j++) {
        if (found[j] < 0) continue;
        let low = longest > 0 && found[table[longest - 1]] < found[j] ? longest : 0;
        for (let high = longest; low < high;) {
          const middle = (low + high) >>> 1;
          if (found[table[middle]] < found[j]) low = middle + 1;
          else high = middle;
        }
        table[low] = j;
        table[count + j - b] = low > 0 ? table[low - 1] : -1;
        if (low === longest) longest++;
      }
      for (let j = bEnd - 1, kept = longest > 0 ? table[longest - 1] : -1; j >= b; j--) {
        if (j === kept) kept = table[count + j - b];
        else found[j] = -1;
      }
    });
  }
}

/**
 * For each item on the right, the item on the left that it stands beside, or -1. Equal `texts` pair up at the ends; each
 * round then looks only between the anchors of the last, where more keys are unique. What remains pairs up in order, by
 * `kinds` first if they are given. Keys are asked for once, when first needed.
 */
export function pairUp(texts: Keys, rounds: readonly (() => Keys)[], kinds?: () => Keys): number[] {
  const left = texts[0];
  const right = texts[1];
  const pairs = new Pairs(right.length);
  const { found } = pairs;
  const known: Keys[] = [];

  function match(a: number, aEnd: number, b: number, bEnd: number, round: number): void {
    while (a < aEnd && b < bEnd && left[a] === right[b]) found[b++] = a++;
    while (a < aEnd && b < bEnd && left[aEnd - 1] === right[bEnd - 1]) found[--bEnd] = --aEnd;
    if (a === aEnd || b === bEnd) return;
    if (round < rounds.length) pairs.unique((known[round] ??= rounds[round]()), a, aEnd, b, bEnd);
    else if (round === rounds.length && kinds) pairs.inOrder((known[round] ??= kinds()), a, aEnd, b, bEnd);
    else {
      while (a < aEnd && b < bEnd) found[b++] = a++;
      return;
    }
    pairs.uncross(b, bEnd);
    for (let j = b; j < bEnd; j++) {
      if (found[j] < 0) continue;
      if (j > b) match(a, found[j], b, j, round + 1);
      a = found[j] + 1;
      b = j + 1;
    }
    match(a, aEnd, b, bEnd, round + 1);
  }

  match(0, left.length, 0, right.length, 0);
  return found;
}

/** Numbers texts from 1, so that equal ones get equal keys. The empty text gets 0. */
export function textKeys(): (text: string) => number {
  const keys = new Map([["", 0]]);
  return (text) => keys.get(text) ?? keys.set(text, keys.size).size - 1;
}
