// The memory behind instructions.
import type { Code } from "../binary/walker.js";

/**
 * The words that instructions point into. Words never change once an instruction has them: an edit writes new ones.
 * That is why clones can share a store.
 */
export class Store implements Code {
  readonly words: Uint32Array;
  readonly kinds: Uint8Array;
  /**
   * The bound that its module's header claimed, or `NO_BOUND`. Writing under a header with at least that bound
   * skips the search for the highest id.
   */
  bound: number;

  constructor(length: number, bound: number) {
    const buffer = new ArrayBuffer(5 * length);
    this.words = new Uint32Array(buffer, 0, length);
    this.kinds = new Uint8Array(buffer, 4 * length, length);
    this.bound = bound;
  }

  static copyOf(words: Uint32Array, bound: number): Store {
    const store = new Store(words.length, bound);
    store.words.set(words);
    return store;
  }
}

export const NO_BOUND = -1;

const CHUNK_WORDS = 1024;

/** Hands out room for new instructions from shared chunks, since a typed array each would cost far more. */
class Arena {
  store: Store | undefined = undefined;
  used = 0;

  /** Makes room for `count` words, which then end at `used`. */
  take(count: number): Store {
    if (!this.store || this.used + count > this.store.words.length) {
      this.store = new Store(Math.max(count, CHUNK_WORDS), NO_BOUND);
      this.used = 0;
    }
    this.used += count;
    return this.store;
  }
}

export const arena = /* @__PURE__ */ new Arena();
