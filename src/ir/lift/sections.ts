// The buffers that a module is written into. Each section has its own, so that one walk can add to any of them.
import { checkModuleSize, HeaderWord } from "../../binary/input.js";
import type { Reusable } from "../../binary/scratch.js";
import { WordWriter } from "../../binary/writer.js";
import { Section } from "../../spec/sections.js";

const MAX_IDLE_WORDS = 1 << 20;

/** The words of one section. It knows which of them are ids, since those are numbered only when all is written. */
export class SectionWriter extends WordWriter {
  /** Where each id lies, in rising order. */
  readonly idPlaces = new WordWriter();

  pushId(id: number): void {
    this.idPlaces.push(this.length);
    this.push(id);
  }

  /** Moves the words from `start` on up to the earlier place `to`. */
  moveUp(start: number, to: number): void {
    const { idPlaces, length } = this;
    const places = idPlaces.words;
    let firstMoved = idPlaces.length;
    while (firstMoved > 0 && places[firstMoved - 1] >= start) places[--firstMoved] -= start - to;
    let firstPassed = firstMoved;
    while (firstPassed > 0 && places[firstPassed - 1] >= to) places[--firstPassed] += length - start;
    rotate(idPlaces, firstMoved, firstPassed);
    rotate(this, start, to);
  }

  /** Gives each id its entry in `numbers`. Those that have none get one, from `next` on. Returns the next after them. */
  renumber(numbers: Int32Array, next: number): number {
    const { words } = this;
    const { words: places, length } = this.idPlaces;
    for (let i = 0; i < length; i++) {
      const id = words[places[i]];
      // No processor can predict which mention is the first, so this takes no branch.
      const isFirst = (numbers[id] - 1) >>> 31;
      words[places[i]] = numbers[id] |= next & -isFirst;
      next += isFirst;
    }
    return next;
  }
}

/** Puts the words from `start` on before those from `to` on. */
function rotate(writer: WordWriter, start: number, to: number): void {
  const end = writer.length;
  const count = end - start;
  const words = writer.reserve(count);
  words.copyWithin(to + count, to, end);
  words.copyWithin(to, end, end + count);
}

/** A module while it is written: a buffer for each `Section`. The first also takes the header. */
export class Sections implements Reusable {
  readonly writers = Array.from({ length: Section.Any }, () => new SectionWriter());

  private get length(): number {
    return this.writers.reduce((sum, writer) => sum + writer.length, 0);
  }

  /**
   * The whole module, with its bound. Ids are numbered by first mention, which makes them depend on the words alone, and
   * not on the shape of the tree. `numbers` has a zero for each id that was written.
   */
  join(numbers: Int32Array): Uint32Array {
    const { length, writers } = this;
    checkModuleSize(4 * length);
    const out = new WordWriter(new Uint32Array(length));
    let next = 1;
    for (let i = 0; i < writers.length; i++) {
      next = writers[i].renumber(numbers, next);
      out.append(writers[i].words, 0, writers[i].length);
    }
    out.words[HeaderWord.Bound] = next;
    return out.words;
  }

  release(): boolean {
    const { length } = this;
    for (const writer of this.writers) writer.length = writer.idPlaces.length = 0;
    return length <= MAX_IDLE_WORDS;
  }
}
