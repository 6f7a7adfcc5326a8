// Dominators, post-dominators and their frontiers, for any graph.
import { Ancestry } from "./ancestry.js";
import { DepthFirst, emptyLists, filled, flattened, predecessors, stronglyConnected } from "./graph.js";
import { plainList, vertexTable, type FlatGraph, type Graph, type VertexTable } from "./graph.js";

/**
 * The dominator tree of a graph: `a` dominates `b` if every path from the root to `b` passes through `a`.
 * It takes O(edges × log vertices) at worst.
 * @example
 * const dominators = new Dominators([[1, 2], [3], [3], []]);
 * assert.deepEqual(dominators.idom, [-1, 0, 0, 0]);
 * assert(dominators.dominates(0, 3) && !dominators.dominates(1, 3));
 * assert.deepEqual(dominators.frontiers(), [[], [3], [3], []]);
 */
export class Dominators {
  /** The reachable vertices, as `reversePostOrder` gives them. */
  readonly order: readonly number[];
  /** Each vertex's index in `order`; -1 if it is unreachable. */
  readonly position: readonly number[];
  /** Each vertex's immediate dominator; -1 for the root and for unreachable vertices. */
  readonly idom: readonly number[];
  /** Each vertex's depth in the tree; 0 for the root, and -1 if it is unreachable. */
  readonly depth: readonly number[];
  private readonly graph: Graph;
  private readonly tree: DominatorTree;
  private childLists: number[][] | undefined = undefined;

  constructor(graph: Graph, root = 0) {
    const tree = new DominatorTree(flattened(graph), root);
    const { order, idom } = tree;
    const depth = filled(graph.length, -1);
    for (let i = 0; i < order.length; i++) depth[order[i]] = i === 0 ? 0 : depth[idom[order[i]]] + 1;
    this.order = plainList(order);
    this.position = plainList(tree.position);
    this.idom = plainList(idom);
    this.depth = depth;
    this.graph = graph;
    this.tree = tree;
  }

  /** Every vertex dominates itself. An unreachable one dominates no other, and no other dominates it. */
  dominates(a: number, b: number): boolean {
    return this.tree.dominates(a, b);
  }

  /** The vertices whose immediate dominator is `v`, as they stand in `order`. */
  children(v: number): readonly number[] {
    if (this.childLists === undefined) {
      this.childLists = emptyLists(this.idom.length);
      for (const w of this.order) if (this.idom[w] >= 0) this.childLists[this.idom[w]].push(w);
    }
    return this.childLists[v];
  }

  /**
   * Each vertex's dominance frontier, as it stands in `order`: the successors of what it dominates, other than those
   * that it strictly dominates. The time is linear in the graph plus the result.
   */
  frontiers(): number[][] {
    const { idom, position } = this;
    const sources = predecessors(this.graph);
    const frontiers = emptyLists(idom.length);
    for (const join of this.order) {
      for (const source of sources[join]) {
        if (position[source] < 0) continue;
        for (let v = source; v !== idom[join] && frontiers[v].at(-1) !== join; v = idom[v]) frontiers[v].push(join);
      }
    }
    return frontiers;
  }
}

/** The core of `Dominators`, which describes its members. It takes a flat graph. */
export class DominatorTree {
  readonly order: VertexTable;
  readonly position: VertexTable;
  readonly idom: VertexTable;
  private ancestry: Ancestry | undefined = undefined;

  constructor(graph: FlatGraph, root = 0) {
    const search = new DepthFirst(graph).from(root);
    const order = search.reversePostOrder();
    const position = vertexTable(search.number.length, -1);
    for (let i = 0; i < order.length; i++) position[order[i]] = i;
    this.order = order;
    this.position = position;
    this.idom = immediateDominators(graph, search);
  }

  dominates(a: number, b: number): boolean {
    return a === b || (this.ancestry ??= new Ancestry(this.order, this.idom)).covers(a, b);
  }
}

/**
 * The dominators of the reversed graph. Its root is a virtual exit, numbered `graph.length`, which follows each vertex
 * that has no successor, and the highest vertex of each cycle that cannot be left. So every vertex is in the tree, and
 * the frontier of a vertex holds the branches that decide whether it runs.
 * @example
 * assert.deepEqual(postDominators([[1, 2], [3], [3], []]).idom, [3, 3, 3, 4, -1]);
 */
export function postDominators(graph: Graph): Dominators {
  const componentOf = filled(graph.length, -1);
  const exits: number[] = [];
  stronglyConnected(graph).forEach((component, index) => {
    for (const v of component) componentOf[v] = index;
    const isClosed = component.every((v) => graph[v].every((w) => componentOf[w] === index));
    if (isClosed) exits.push(component.reduce((a, b) => Math.max(a, b)));
  });
  return new Dominators([...predecessors(graph), exits], graph.length);
}

/** Lengauer and Tarjan's algorithm with path compression. It works on pre-order numbers, and uses up `search.parent`. */
function immediateDominators(
  { starts, targets }: FlatGraph,
  { count, preOrder, number, parent }: DepthFirst,
): VertexTable {
  const semi = vertexTable(count, 0);
  const ancestor = vertexTable(count, 0);
  // The sources of edges that run against the pre-order, as linked lists of [source, next] pairs.
  const firstEdge = vertexTable(count, -1);
  const edges: number[] = [];
  let isTree = true;
  for (let v = count - 1; v >= 0; v--) {
    for (let k = starts[preOrder[v]]; k < starts[preOrder[v] + 1]; k++) {
      const w = number[targets[k]];
      if (parent[targets[k]] !== preOrder[v]) isTree = false;
      if (v < w) semi[w] = v;
      else firstEdge[w] = edges.push(v, firstEdge[w]) - 2;
    }
    if (v > 0) ancestor[v] = number[parent[preOrder[v]]];
  }
  if (isTree) return parent;

  // `best[v]` has the least semidominator on the path from `v` up to, but without, `ancestor[v]`.
  const best = vertexTable(count, 0);
  const path: number[] = [];
  // The vertices that wait for their semidominator's turn, linked through `dominator` until they get theirs.
  const firstWaiting = vertexTable(count, -1);
  const dominator = vertexTable(count, 0);
  for (let w = count - 1; w >= 0; w--) {
    for (let v = firstWaiting[w], next; v >= 0; v = next) {
      next = dominator[v];
      compress(v, w, ancestor, best, semi, path);
      dominator[v] = semi[best[v]] < w ? best[v] : w;
    }
    if (w === 0) break;
    for (let edge = firstEdge[w]; edge >= 0; edge = edges[edge + 1]) {
      const v = edges[edge];
      if (v === w) continue;
      compress(v, w, ancestor, best, semi, path);
      semi[w] = Math.min(semi[w], semi[best[v]]);
    }
    best[w] = w;
    dominator[w] = firstWaiting[semi[w]];
    firstWaiting[semi[w]] = w;
  }
  for (let w = 1; w < count; w++) {
    if (dominator[w] !== semi[w]) dominator[w] = dominator[dominator[w]];
    parent[preOrder[w]] = preOrder[dominator[w]];
  }
  return parent;
}

/** Points `v`, and each vertex above it, at its nearest ancestor whose number is at most `limit`. */
function compress(
  v: number,
  limit: number,
  ancestor: VertexTable,
  best: VertexTable,
  semi: VertexTable,
  path: number[],
): void {
  for (; ancestor[v] > limit; v = ancestor[v]) path.push(v);
  while (path.length > 0) {
    const below = path.pop()!;
    if (semi[best[v]] < semi[best[below]]) best[below] = best[v];
    ancestor[below] = ancestor[v];
    v = below;
  }
}
