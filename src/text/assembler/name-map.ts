// A hash table whose keys are runs of bytes in the text.
import { mix } from "../../binary/hash.js";
import { WordWriter } from "../../binary/writer.js";

// Chosen anew in each process, so that no text can be written whose names collide. No result depends on it.
export const SEED = /* @__PURE__ */ (() => (Math.random() * 2 ** 32) | 0x40000001)();

const MIN_SLOTS = 128;

/** An entry of the pool. The name's bytes follow, four to a word, and end in a word that is not full. */
enum Entry {
  Value,
  Hash,
  Name,
}

/** The first 0 to 3 bytes of a word. */
const firstBytes = (word: number, count: number): number => word & ((1 << (count << 3)) - 1);

const tail = (view: DataView, at: number, end: number): number => firstBytes(view.getInt32(at, true), end - at);

/** Finishes the hash of a name with its last 0 to 3 bytes. The result has 30 bits. */
export const lastMix = (hash: number, word: number, count: number): number =>
  Math.imul(mix(hash, firstBytes(word, count), SEED), 0x9e3779b1) >>> 2;

export function hashOf(view: DataView, at: number, end: number): number {
  let hash = SEED;
  for (; at + 4 <= end; at += 4) hash = mix(hash, view.getInt32(at, true), SEED);
  return lastMix(hash, view.getInt32(at, true), end - at);
}

/**
 * Numbers by name, where a name is a stretch of bytes that are not zero, with four more readable after it.
 * Looking one up makes no string.
 */
export class NameMap {
  /** Open addressing, by the top bits of the hash: where each entry is in `pool`, or 0. */
  private slots = new Int32Array(MIN_SLOTS);
  private shift = 30 - Math.log2(MIN_SLOTS);
  private readonly pool = new WordWriter();
  private count = 0;

  constructor() {
    this.pool.push(0);
  }

  clear(): void {
    if (this.count > 0) this.resize(this.slots.length >= 8 * MIN_SLOTS ? 8 * MIN_SLOTS : MIN_SLOTS);
    this.count = 0;
    this.pool.length = 1;
  }

  /** The number of this name, or 0. */
  get(view: DataView, start: number, end: number, hash: number): number {
    const { slots, shift } = this;
    const pool = this.pool.words;
    const mask = 0x3fffffff >>> shift;
    for (let slot = hash >>> shift; slots[slot] !== 0; slot = (slot + 1) & mask) {
      const entry = slots[slot];
      if (pool[entry + Entry.Hash] !== hash) continue;
      let word = entry + Entry.Name;
      let at = start;
      for (; at + 4 <= end && (pool[word] | 0) === view.getInt32(at, true); at += 4) word++;
      if (at + 4 > end && (pool[word] | 0) === tail(view, at, end)) return pool[entry + Entry.Value] | 0;
    }
    return 0;
  }

  /** Gives a number other than 0 to a name that has none. */
  add(view: DataView, at: number, end: number, hash: number, value: number): void {
    const { pool } = this;
    if (++this.count > 0x20000000 >>> this.shift) this.grow();
    const entry = pool.length;
    pool.push(value);
    pool.push(hash);
    for (; at + 4 <= end; at += 4) pool.push(view.getInt32(at, true));
    pool.push(tail(view, at, end));
    this.place(entry);
  }

  private place(entry: number): void {
    const { slots, shift } = this;
    let slot = this.pool.words[entry + Entry.Hash] >>> shift;
    while (slots[slot] !== 0) slot = (slot + 1) & (0x3fffffff >>> shift);
    slots[slot] = entry;
  }

  private grow(): void {
    const size = 0x40000000 >>> this.shift;
    const entries = this.slots.slice(0, size);
    this.resize(4 * size);
    for (let i = 0; i < size; i++) if (entries[i] !== 0) this.place(entries[i]);
  }

  /** Empties the slots, and uses `size` of them from now on. */
  private resize(size: number): void {
    if (size > this.slots.length) this.slots = new Int32Array(size);
    else this.slots.fill(0, 0, size);
    this.shift = Math.clz32(size) - 1;
  }
}
