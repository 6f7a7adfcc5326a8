// A graph that keeps, for each vertex, the set of inputs that reach it. The uniformity analysis is built on it.

/** The vertex that nothing reaches. */
export const NOTHING = 0;
/** The vertex that stands for the input `SOURCE_BIT`. Whatever is joined with it is no longer told apart from it. */
export const SOURCE = 1;
export const SOURCE_BIT = 1;

/** Sets are masks of 30 bits. Each can grow only so often, so all edges together take linear time. */
export class DependenceGraph {
  /** By vertex. They are up to date after each call. */
  readonly masks: number[] = [0, SOURCE_BIT];
  /** By vertex, its newest edge, or -1. */
  private readonly lastEdge: number[] = [-1, -1];
  /** Two numbers for each edge: where it leads, and the edge before it from the same vertex. */
  private readonly edges: number[] = [];
  private readonly pending: number[] = [];

  vertex(mask = 0): number {
    this.lastEdge.push(-1);
    return this.masks.push(mask) - 1;
  }

  /** A vertex that just `a` and `b` reach. It may be one of those, so add no edge to it. */
  join(a: number, b: number): number {
    if (a === b || b === NOTHING || a === SOURCE) return a;
    if (a === NOTHING || b === SOURCE) return b;
    const both = this.vertex();
    this.flow(a, both);
    this.flow(b, both);
    return both;
  }

  flow(from: number, to: number): void {
    if (from === NOTHING || from === to) return;
    const { masks, lastEdge, edges, pending } = this;
    lastEdge[from] = edges.push(to, lastEdge[from]) - 2;
    if ((masks[from] & ~masks[to]) === 0) return;
    masks[to] |= masks[from];
    for (let vertex: number | undefined = to; vertex !== undefined; vertex = pending.pop()) {
      for (let edge = lastEdge[vertex]; edge >= 0; edge = edges[edge + 1]) {
        const next = edges[edge];
        if ((masks[vertex] & ~masks[next]) === 0) continue;
        masks[next] |= masks[vertex];
        pending.push(next);
      }
    }
  }

  /** By vertex, those that have an edge to it. */
  predecessors(): number[][] {
    const { lastEdge, edges } = this;
    const lists = lastEdge.map((): number[] => []);
    lastEdge.forEach((edge, from) => {
      for (; edge >= 0; edge = edges[edge + 1]) lists[edges[edge]].push(from);
    });
    return lists;
  }
}
