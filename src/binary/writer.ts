// The buffer that modules are written into.
import type { Reusable } from "./scratch.js";

const MAX_KEPT_WORDS = 1 << 19;

/**
 * A growing list of words.
 * @example
 * const writer = new WordWriter();
 * writer.push(7);
 * assert.deepEqual(writer.finish(), Uint32Array.of(7));
 */
export class WordWriter implements Reusable {
  /** Holds `length` words and spare room; it is replaced when it grows. */
  words: Uint32Array;
  length = 0;

  /** Starts with room for `room` words, or writes into `room` itself for as long as that lasts. */
  constructor(room: number | Uint32Array = 256) {
    this.words = typeof room === "number" ? new Uint32Array(room) : room;
  }

  /** Makes room for `count` more words, and returns `words`. */
  reserve(count: number): Uint32Array {
    if (this.length + count > this.words.length) this.grow(count);
    return this.words;
  }

  push(word: number): void {
    if (this.length === this.words.length) this.grow(1);
    this.words[this.length++] = word;
  }

  /** Appends `source[start]` to `source[end - 1]`. */
  append(source: Uint32Array, start = 0, end = source.length): void {
    const words = this.reserve(end - start);
    const shift = this.length - start;
    // Making a view costs about as much as copying this many words.
    if (end - start > 48) words.set(source.subarray(start, end), this.length);
    else for (let at = start; at < end; at++) words[at + shift] = source[at];
    this.length = end + shift;
  }

  /** A copy of the words so far. */
  finish(): Uint32Array {
    return this.words.slice(0, this.length);
  }

  /** Empties it, and says whether it is small enough to be worth keeping. */
  release(): boolean {
    this.length = 0;
    return this.words.length <= MAX_KEPT_WORDS;
  }

  private grow(count: number): void {
    const words = new Uint32Array(Math.max(2 * this.words.length, this.length + count));
    words.set(this.words);
    this.words = words;
  }
}
