// Facts about ids, in memory that the module's length bounds.
import type { Reusable } from "./scratch.js";

const MAX_KEPT_IDS = 1 << 20;

/**
 * A whole number per id, 0 until set. Ids below the size given to `reset` live in a typed array and the others in a
 * map, so a header's bound never decides how much is allocated.
 */
export class IdTable implements Reusable {
  private dense = new Int32Array(1024);
  private size = 0;
  private sparse: Map<number, number> | undefined = undefined;

  /** Forgets everything, ready for the ids of a module with this bound and number of words. */
  reset(bound: number, wordCount: number): this {
    const size = Math.min(bound, 4 * wordCount + 256);
    if (size > this.dense.length) this.dense = new Int32Array(size);
    else this.dense.fill(0, 0, size);
    this.size = size;
    this.sparse = undefined;
    return this;
  }

  release(): boolean {
    this.sparse = undefined;
    return this.dense.length <= MAX_KEPT_IDS;
  }

  get(id: number): number {
    return id < this.size ? this.dense[id] : (this.sparse?.get(id) ?? 0);
  }

  set(id: number, value: number): void {
    if (id < this.size) this.dense[id] = value;
    else (this.sparse ??= new Map()).set(id, value);
  }
}
