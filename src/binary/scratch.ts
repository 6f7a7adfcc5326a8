// Working space that serves call after call, since making a typed array costs as much as a small module's work.
//
//   withScratch((scratch) => { const seen = scratch.table(bound); const walker = scratch.object(Walker); … });
//
// What is borrowed belongs to the callback alone, so calls may nest, and it goes back even if the callback throws.
// No result may point into it.

/** An object that is worth keeping between calls for the buffers that it owns. */
export interface Reusable {
  /** Lets go of all that belongs to the finished call, and says whether what is left is small enough to keep. */
  release(): boolean;
}

const MIN_TABLE_LENGTH = 1024;
/** A longer table is left to the collector, so that one huge module does not hold its memory for good. */
const MAX_IDLE_LENGTH = 1 << 19;

function swap(list: unknown[], i: number, j: number): void {
  const item = list[i];
  list[i] = list[j];
  list[j] = item;
}

export class Scratch {
  private isLent = false;
  /** What serves a call that starts while this one is lent. */
  private inner: Scratch | undefined = undefined;
  private readonly tables: Int32Array[] = [];
  private lentTables = 0;
  /** The first `lentObjects` are lent and the rest are idle. `kinds` has the class of each. */
  private readonly objects: Reusable[] = [];
  private readonly kinds: (new () => Reusable)[] = [];
  private lentObjects = 0;

  /** A table of `length` zeros. */
  table(length: number): Int32Array {
    if (2 * length > MAX_IDLE_LENGTH) return new Int32Array(length);
    const { tables } = this;
    const at = this.lentTables++;
    if (at === tables.length || tables[at].length < length)
      tables[at] = new Int32Array(Math.max(2 * length, MIN_TABLE_LENGTH));
    return tables[at].subarray(0, length).fill(0);
  }

  /** An instance of `kind`: a new one, or one as its `release` left it. */
  object<T extends Reusable>(kind: new () => T): T {
    const { objects, kinds, lentObjects: at } = this;
    // A call mostly borrows what the one before it did, and then finds each object in its place.
    if (at === kinds.length || kinds[at] !== kind) {
      let found = kinds.indexOf(kind, at);
      if (found < 0) {
        found = objects.push(new kind()) - 1;
        kinds.push(kind);
      }
      swap(objects, at, found);
      swap(kinds, at, found);
    }
    return objects[this.lentObjects++] as T;
  }

  lend(): Scratch {
    if (this.isLent) return (this.inner ??= new Scratch()).lend();
    this.isLent = true;
    return this;
  }

  giveBack(): void {
    for (let at = this.lentObjects - 1; at >= 0; at--) {
      if (this.objects[at].release()) continue;
      this.objects.splice(at, 1);
      this.kinds.splice(at, 1);
    }
    this.lentTables = this.lentObjects = 0;
    this.isLent = false;
  }
}

const outermost = /* @__PURE__ */ new Scratch();

/** `withScratch` without its closure, for code that runs once for each instruction. Call `giveBack` in a `finally`. */
export const borrowScratch = (): Scratch => outermost.lend();

/** Runs `work` with space to borrow, and gives its result. */
export function withScratch<Result>(work: (scratch: Scratch) => Result): Result {
  const scratch = borrowScratch();
  try {
    return work(scratch);
  } finally {
    scratch.giveBack();
  }
}
