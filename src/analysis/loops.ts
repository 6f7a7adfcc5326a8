// Finds loops and their nesting from the edges of a graph, without merge instructions.
import { Ancestry } from "./ancestry.js";
import type { Dominators } from "./dominators.js";
import { emptyLists, filled, predecessors, type Graph } from "./graph.js";

/**
 * The natural loops of a graph's reachable part, found in near-linear time. A header is a vertex that dominates one of
 * its predecessors, a latch; its loop holds whatever reaches a latch without passing the header. A cycle with several
 * entries is no natural loop. These loops come from edges alone: a path that always breaks is outside its loop.
 * @example
 * const graph = [[1], [2, 3], [1], []];
 * const loops = new Loops(graph, new Dominators(graph));
 * assert.deepEqual(loops.headerOf, [-1, 1, 1, -1]);
 * assert.deepEqual([loops.latches(1), loops.exits(1)], [[2], [3]]);
 */
export class Loops {
  /** Whether every reachable cycle has a single entry. */
  readonly isReducible: boolean;
  /** All headers in reverse post-order, and so outer ones first. */
  readonly headers: readonly number[];
  /** The header of each vertex's innermost loop: itself for a header, and -1 outside every loop. */
  readonly headerOf: readonly number[];
  /** For a header, the header of the enclosing loop; otherwise -1. */
  readonly parent: readonly number[];
  /** How many loops hold each vertex. */
  readonly depth: readonly number[];
  private readonly dominators: Dominators;
  /** Predecessors; left empty if there is no loop. */
  private readonly sources: Graph;
  private readonly ancestry: Ancestry;
  private exitLists: number[][] | undefined = undefined;

  constructor(graph: Graph, dominators: Dominators) {
    const { order, position } = dominators;
    const headerOf = filled(graph.length, -1);
    const parent = filled(graph.length, -1);
    const depth = filled(graph.length, 0);
    this.isReducible = true;
    for (let i = 0; i < order.length; i++) {
      const v = order[i];
      for (let s = 0; s < graph[v].length; s++) {
        const w = graph[v][s];
        if (position[w] > position[v]) continue;
        if (dominators.dominates(w, v)) headerOf[w] = w;
        else this.isReducible = false;
      }
    }
    this.headers = order.filter((v) => headerOf[v] === v);
    this.headerOf = headerOf;
    this.parent = parent;
    this.depth = depth;
    this.dominators = dominators;
    this.sources = this.headers.length > 0 ? predecessors(graph) : [];
    if (this.headers.length > 0) this.nest(headerOf, parent);
    for (let i = 0; i < order.length; i++) {
      const v = order[i];
      const around = headerOf[v] === v ? parent[v] : headerOf[v];
      depth[v] = (around < 0 ? 0 : depth[around]) + (headerOf[v] === v ? 1 : 0);
    }
    this.ancestry = new Ancestry(this.headers, parent);
  }

  /** Whether `v` is in the loop of `header`, or in one nested in it. */
  contains(header: number, v: number): boolean {
    return this.headerOf[v] >= 0 && this.ancestry.covers(header, this.headerOf[v]);
  }

  /** The vertices of a loop that have an edge to its header, each once, ascending. */
  latches(header: number): number[] {
    if (this.headerOf[header] !== header) return [];
    const { sources, dominators } = this;
    return sources[header].filter((v, i, all) => (i === 0 || v !== all[i - 1]) && dominators.dominates(header, v));
  }

  /**
   * The vertices outside a loop that its edges lead to, each once, in reverse post-order.
   * The first call finds those of all loops, in time linear in their number.
   */
  exits(header: number): readonly number[] {
    if (this.headerOf[header] !== header) return [];
    if (this.exitLists === undefined) {
      const lists = (this.exitLists = emptyLists(this.headerOf.length));
      for (const target of this.dominators.order) {
        for (const source of this.sources[target]) {
          let left = this.headerOf[source];
          for (; left >= 0 && !this.contains(left, target) && lists[left].at(-1) !== target; left = this.parent[left]) {
            lists[left].push(target);
          }
        }
      }
    }
    return this.exitLists[header];
  }

  /** Walks back from the latches of each loop, inner ones first. A finished loop then counts as its header alone. */
  private nest(headerOf: number[], parent: number[]): void {
    const mergedInto = filled(headerOf.length, -1);
    for (let i = this.headers.length - 1; i >= 0; i--) {
      const header = this.headers[i];
      const stack = this.latches(header);
      while (stack.length > 0) {
        const v = representative(mergedInto, stack.pop()!);
        if (v === header) continue;
        mergedInto[v] = header;
        if (headerOf[v] === v) parent[v] = header;
        else headerOf[v] = header;
        for (const source of this.sources[v]) if (this.dominators.position[source] >= 0) stack.push(source);
      }
    }
  }
}

/** The find of union-find, with path halving. */
function representative(mergedInto: number[], v: number): number {
  for (; mergedInto[v] >= 0; v = mergedInto[v]) {
    const above = mergedInto[mergedInto[v]];
    if (above >= 0) mergedInto[v] = above;
  }
  return v;
}
