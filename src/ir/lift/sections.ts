// The buffers that a module is written into. Each section has its own, so that one walk can add to any of them.
import { checkModuleSize } from "../../binary/input.js";
import type { Reusable } from "../../binary/scratch.js";
import { WordWriter } from "../../binary/writer.js";
import { Section } from "../../spec/sections.js";

const MAX_IDLE_WORDS = 1 << 20;

/** A module while it is written: a buffer for each `Section`. The first also takes the header. */
export class Sections implements Reusable {
  readonly writers = Array.from({ length: Section.Any }, () => new WordWriter());

  private get length(): number {
    return this.writers.reduce((sum, writer) => sum + writer.length, 0);
  }

  /** The whole module. */
  join(): Uint32Array {
    const { length } = this;
    checkModuleSize(4 * length);
    const out = new WordWriter(new Uint32Array(length));
    for (const writer of this.writers) out.append(writer.words, 0, writer.length);
    return out.words;
  }

  release(): boolean {
    const { length } = this;
    for (const writer of this.writers) writer.length = 0;
    return length <= MAX_IDLE_WORDS;
  }
}
