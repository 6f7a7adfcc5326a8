// Sections and blocks share a few large chunks of words, and each lists the stretches that are its own.
import type { WordWriter } from "../../binary/writer.js";
import { endOf } from "../../spec/first-word.js";

/** Whole instructions. */
interface Span {
  readonly words: Uint32Array;
  readonly start: number;
  end: number;
}

/** A list of instructions with a point at which new ones go in. It is up to date after `Arena.flush`. */
export class WordList {
  readonly before: Span[] = [];
  /** What follows the insertion point, last first. */
  readonly after: Span[] = [];
  length = 0;

  static of(words: Uint32Array): WordList {
    const list = new WordList();
    list.before.push({ words, start: 0, end: (list.length = words.length) });
    return list;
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

  /** A list of the instructions whose first operand is none of these ids. The insertion point must be at the end. */
  without(ids: ReadonlySet<number>): WordList {
    const list = new WordList();
    list.length = this.length;
    for (const { words, start, end } of this.before) {
      let from = start;
      for (let at = start, next; at < end; at = next) {
        next = endOf(words, at);
        if (next === at + 1 || !ids.has(words[at + 1])) continue;
        list.before.push({ words, start: from, end: at });
        list.length -= next - at;
        from = next;
      }
      list.before.push({ words, start: from, end });
    }
    return list;
  }

  /** Returns a function that removes what was added since. */
  mark(): () => void {
    const { before, length } = this;
    const count = before.length;
    return () => {
      before.length = count;
      this.length = length;
    };
  }

  /** The stretches in order. */
  get spans(): Span[] {
    return [...this.before, ...this.after.toReversed()];
  }

  writeTo(writer: WordWriter): void {
    const { before, after } = this;
    for (const { words, start, end } of before) writer.append(words, start, end);
    for (let i = after.length - 1; i >= 0; i--) writer.append(after[i].words, after[i].start, after[i].end);
  }
}

const FIRST_CHUNK = 512;
const LARGEST_CHUNK = 65536;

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
