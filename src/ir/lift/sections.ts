import { checkModuleSize, HeaderWord } from "../../binary/input.js";
import { WordWriter } from "../../binary/writer.js";
import { Section } from "../../spec/sections.js";

/** Kept between calls, since making thirteen buffers costs as much as writing a small module. */
let idle: WordWriter[] | undefined;
const MAX_IDLE_WORDS = 1 << 20;

/** A module while it is written: a buffer for each `Section`. The first also takes the header. */
export class Sections {
  readonly writers: WordWriter[];

  constructor() {
    this.writers = idle ?? Array.from({ length: Section.Any }, () => new WordWriter());
    this.writers[0].length = HeaderWord.Length;
    idle = undefined;
  }

  /** The whole module. It gives the buffers up. */
  join(room: (length: number) => Uint32Array): Uint32Array {
    const length = this.writers.reduce((sum, writer) => sum + writer.length, 0);
    checkModuleSize(4 * length);
    const out = new WordWriter(room(length));
    for (const writer of this.writers) {
      out.append(writer.words, 0, writer.length);
      writer.length = 0;
    }
    if (length <= MAX_IDLE_WORDS) idle = this.writers;
    return out.words;
  }
}
