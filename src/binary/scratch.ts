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

const idleTables: Int32Array[] = [];
const idleObjects = /* @__PURE__ */ new Map<unknown, Reusable[]>();

export class Scratch {
  private readonly tables: Int32Array[] = [];
  private readonly objects: Reusable[] = [];

  /** A table of `length` zeros. */
  table(length: number): Int32Array {
    if (2 * length > MAX_IDLE_LENGTH) return new Int32Array(length);
    let room = idleTables.pop();
    if (room === undefined || room.length < length) room = new Int32Array(Math.max(2 * length, MIN_TABLE_LENGTH));
    this.tables.push(room);
    return room.subarray(0, length).fill(0);
  }

  /** An instance of `kind`: a new one, or one as its `release` left it. */
  object<T extends Reusable>(kind: new () => T): T {
    const object = (idleObjects.get(kind)?.pop() as T | undefined) ?? new kind();
    this.objects.push(object);
    return object;
  }

  /** Last first, so that the next call of the same code gets each table for the same job. */
  giveBack(): void {
    for (let table; (table = this.tables.pop());) idleTables.push(table);
    for (let object; (object = this.objects.pop());) {
      if (object.release() && !idleObjects.get(object.constructor)?.push(object))
        idleObjects.set(object.constructor, [object]);
    }
  }
}

/** Runs `work` with space to borrow, and gives its result. */
export function withScratch<Result>(work: (scratch: Scratch) => Result): Result {
  const scratch = new Scratch();
  try {
    return work(scratch);
  } finally {
    scratch.giveBack();
  }
}
