// Keeps the friendly names of ids distinct, without making a string for any.
import { mix } from "../binary/hash.js";
import type { Reusable } from "../binary/scratch.js";
import { TextBuffer } from "./text-buffer.js";

/** What stands before a name in the text, as offsets from its start. Its length is at -4, as for any piece. */
enum Field {
  Hash = -12,
  NextSuffix = -8,
}

const FIRST_SLOTS = 512;
const KEPT_SLOTS = 1 << 18;

/** Distinct names, as pieces of one buffer. A name is drafted at the end of `text`, then added. */
export class NameSet implements Reusable {
  readonly text = new TextBuffer();
  private slots = new Int32Array(FIRST_SLOTS);
  private mask = 0;
  private count = 0;
  /** Random, so that nobody can write a module whose names collide. No output depends on it. */
  private readonly seed = (Math.random() * 2 ** 30) | 0;

  reset(): void {
    this.text.reset();
    this.count = 0;
    this.useSlots(FIRST_SLOTS);
  }

  release(): boolean {
    return this.text.release() && this.slots.length <= KEPT_SLOTS;
  }

  /** Starts a name, and returns where its bytes go. */
  draft(): number {
    this.text.length += 8;
    return this.text.startPiece();
  }

  discard(draft: number): void {
    this.text.length = draft + Field.Hash;
  }

  /** Adds the draft, with the first of `_0`, `_1`, ... that makes it new if it is not. */
  addDistinct(draft: number): void {
    const twin = this.add(draft);
    if (twin === 0) return;
    const { text } = this;
    const end = text.length;
    // Starting from the last suffix that this name got keeps the time linear when many ids share it.
    let suffix = text.view.getInt32(twin + Field.NextSuffix, true);
    do {
      text.length = end;
      text.byte(0x5f);
      text.decimal(suffix++);
    } while (this.add(draft) !== 0);
    text.view.setInt32(twin + Field.NextSuffix, suffix, true);
  }

  /** Adds the draft and returns 0, or else returns the equal name that is there already. */
  add(draft: number): number {
    const { text, slots, mask } = this;
    const { view, length: end } = text;
    view.setInt32(end, 0, true);
    let hash = this.seed;
    for (let at = draft; at < end; at += 4) hash = mix(hash, view.getInt32(at, true));
    let slot = hash & mask;
    for (; slots[slot] !== 0; slot = (slot + 1) & mask) {
      if (view.getInt32(slots[slot] + Field.Hash, true) === hash && this.equals(slots[slot], draft)) return slots[slot];
    }
    slots[slot] = draft;
    view.setInt32(draft + Field.Hash, hash, true);
    view.setInt32(draft + Field.NextSuffix, 0, true);
    text.endPiece(draft);
    if (2 * ++this.count > mask) this.rehash();
    return 0;
  }

  private equals(name: number, draft: number): boolean {
    const { bytes, length: end } = this.text;
    if (this.text.pieceLength(name) !== end - draft) return false;
    for (let i = 0; i < end - draft; i++) if (bytes[name + i] !== bytes[draft + i]) return false;
    return true;
  }

  private rehash(): void {
    const names = this.slots.slice(0, this.mask + 1);
    this.useSlots(4 * names.length);
    const { text, slots, mask } = this;
    for (let i = 0; i < names.length; i++) {
      const name = names[i];
      if (name === 0) continue;
      let slot = text.view.getInt32(name + Field.Hash, true) & mask;
      while (slots[slot] !== 0) slot = (slot + 1) & mask;
      slots[slot] = name;
    }
  }

  private useSlots(count: number): void {
    if (count > this.slots.length) this.slots = new Int32Array(count);
    else this.slots.fill(0, 0, count);
    this.mask = count - 1;
  }
}
