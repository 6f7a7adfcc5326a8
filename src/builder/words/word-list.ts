// Sections and blocks share a few large chunks of words, and each lists the spans that are its own.
import { endOf } from "../../spec/first-word.js";

/** A run of whole instructions in a chunk. */
interface Span {
  readonly words: Uint32Array;
  readonly start: number;
  readonly end: number;
}

/** A list of instructions with a point at which new ones go in. It is up to date after `Arena.flush`. */
export class WordList {
  /** What follows the insertion point, last first. */
  readonly after: Span[] = [];
  length = 0;

  /** `before` is what precedes the insertion point. */
  constructor(readonly before: Span[] = []) {
    for (const { start, end } of before) this.length += end - start;
  }

  /** Moves the insertion point behind `count` instructions, or to the end. Returns false if there are fewer. */
  seek(count: number): boolean {
    const { before, after } = this;
    if (count !== Infinity) for (let span; (span = before.pop());) after.push(span);
    for (let span; count > 0 && (span = after.pop());) {
      const { words, start, end } = span;
      let at = count === Infinity ? end : start;
      for (; at < end && count > 0; count--) at = endOf(words, at);
      before.push({ words, start, end: at });
      if (at < end) after.push({ words, start: at, end });
    }
    return count === 0 || count === Infinity;
  }

  /** Removes the instruction before the insertion point, and returns a view of it. */
  pop(): Uint32Array | undefined {
    const span = this.before.pop();
    if (!span) return undefined;
    const { words, start, end } = span;
    // A span for each instruction makes the next pop immediate.
    let at = start;
    for (let next; (next = endOf(words, at)) < end; at = next) this.before.push({ words, start: at, end: next });
    this.length -= end - at;
    return words.subarray(at, end);
  }

  /** A list of the instructions whose first operand is none of these ids. */
  without(ids: ReadonlySet<number>): WordList {
    const kept: Span[] = [];
    for (const { words, start, end } of this.spans) {
      let from = start;
      for (let at = start, next; at < end; at = next) {
        next = endOf(words, at);
        if (next === at + 1 || !ids.has(words[at + 1])) continue;
        kept.push({ words, start: from, end: at });
        from = next;
      }
      kept.push({ words, start: from, end });
    }
    return new WordList(kept);
  }

  /** All spans in order. */
  get spans(): readonly Span[] {
    return this.after.length === 0 ? this.before : [...this.before, ...this.after.toReversed()];
  }
}

const FIRST_CHUNK = 512;
const LARGEST_CHUNK = 65536;

/** Hands out room in chunks. Words that go to one list in a row become one span, so most writes only move `at`. */
export class Arena {
  words = new Uint32Array(FIRST_CHUNK);
  private limit = FIRST_CHUNK;
  private at = 0;
  private start = 0;
  private list: WordList | undefined = undefined;

  /** Adds `count` words to the list, and returns where in `words` to write them. */
  claim(list: WordList, count: number): number {
    if (list !== this.list || this.at + count > this.limit) this.turnTo(list, count);
    const { at } = this;
    this.at = at + count;
    return at;
  }

  flush(): void {
    const { list, words, start, at } = this;
    if (!list || at === start) return;
    list.before.push({ words, start, end: at });
    list.length += at - start;
    this.start = at;
  }

  /** Flushes, and adds to the list the instructions of `other`, which it then shares. */
  append(list: WordList, other: WordList | undefined): void {
    this.flush();
    for (const span of other?.spans ?? []) list.before.push(span);
    list.length += other?.length ?? 0;
  }

  /** Ends the current chunk, so that what was written so far shares none with what follows. */
  seal(): void {
    this.flush();
    this.limit = this.at;
  }

  private turnTo(list: WordList, count: number): void {
    this.flush();
    this.list = list;
    if (this.at + count <= this.limit) return;
    this.limit = Math.max(count, Math.min(2 * this.limit, LARGEST_CHUNK));
    this.words = new Uint32Array(this.limit);
    this.at = this.start = 0;
  }
}
