// Ancestry tests for the dominator tree and the nest of loops.
import { vertexTable, type VertexTable } from "./graph.js";

/** Tests ancestry in a forest in constant time, by giving each subtree a range of numbers that starts at its root's. */
export class Ancestry {
  private readonly start: VertexTable;
  private readonly end: VertexTable;

  /** `order` lists the forest's vertices, parents first. `parent` is -1 for a root. */
  constructor(order: ArrayLike<number>, parent: ArrayLike<number>) {
    const start = (this.start = vertexTable(parent.length, -1));
    // Until a vertex has its number, `end` counts its descendants; then it is the next number free for a child.
    const end = (this.end = vertexTable(parent.length, 0));
    for (let i = order.length - 1; i >= 0; i--) {
      const v = order[i];
      if (parent[v] >= 0) end[parent[v]] += end[v] + 1;
    }
    for (let i = 0, next = 0; i < order.length; i++) {
      const v = order[i];
      const size = end[v] + 1;
      start[v] = (parent[v] < 0 ? (next += size) : (end[parent[v]] += size)) - size;
      end[v] = start[v] + 1;
    }
  }

  /** Whether both are in the forest, and `a` is `b` or an ancestor of it. */
  covers(a: number, b: number): boolean {
    const number = this.start[b];
    return number >= 0 && this.start[a] <= number && number < this.end[a];
  }
}
