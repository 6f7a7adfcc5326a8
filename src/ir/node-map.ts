// Facts about nodes, kept beside them.
import type { Label, Node } from "./nodes.js";

/**
 * A side table for the nodes and labels of one context, kept as an array by their `index`. It takes space for every
 * index up to the highest key, so make one per program, not per function.
 */
export class NodeMap<T> {
  private readonly values: (T | undefined)[] = [];

  get({ index }: Node | Label): T | undefined {
    return index < this.values.length ? this.values[index] : undefined;
  }

  has(key: Node | Label): boolean {
    return this.get(key) !== undefined;
  }

  /** Returns `value`. */
  set({ index }: Node | Label, value: T): T {
    // Writing far past the end would turn the array into a hash table.
    while (this.values.length < index) this.values.push(undefined);
    return (this.values[index] = value);
  }

  delete(key: Node | Label): void {
    if (this.has(key)) this.values[key.index] = undefined;
  }
}
