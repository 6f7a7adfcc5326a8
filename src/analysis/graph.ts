// Searches and orders of directed graphs. None of them recurses, so a graph may be of any depth.

/** The successors of each vertex, where vertices are numbered from 0. An edge may be listed more than once. */
export type Graph = readonly (readonly number[])[];

/**
 * A graph in two lists, which spares the collector one for each vertex. The successors of `v` are `targets[starts[v]]` up
 * to but not `targets[starts[v + 1]]`.
 */
export interface FlatGraph {
  readonly starts: readonly number[];
  readonly targets: readonly number[];
}

export function flattened(graph: Graph): FlatGraph {
  const starts = filled(graph.length + 1, 0);
  for (let v = 0; v < graph.length; v++) starts[v + 1] = starts[v] + graph[v].length;
  const targets = filled(starts[graph.length], 0);
  for (let v = 0; v < graph.length; v++) {
    const successors = graph[v];
    for (let i = 0; i < successors.length; i++) targets[starts[v] + i] = successors[i];
  }
  return { starts, targets };
}

/** The graph with each edge turned round. Each vertex's new successors ascend. */
export function reversed(graph: FlatGraph): FlatGraph {
  const starts = filled(graph.starts.length, 0);
  const targets = filled(graph.targets.length, 0);
  for (let k = 0; k < targets.length; k++) starts[graph.targets[k]]++;
  // Each entry first marks where its list ends, and moves to the start as the list is filled from the back.
  for (let v = 1; v < starts.length; v++) starts[v] += starts[v - 1];
  for (let v = starts.length - 2; v >= 0; v--)
    for (let k = graph.starts[v]; k < graph.starts[v + 1]; k++) targets[--starts[graph.targets[k]]] = v;
  return { starts, targets };
}

/** A table by vertex. Most graphs are tiny, and there this loop beats both `fill` and a typed array. */
export function filled(length: number, value: number): number[] {
  const table = new Array<number>(length);
  for (let i = 0; i < length; i++) table[i] = value;
  return table;
}

export function emptyLists<T = number>(length: number): T[][] {
  const lists = new Array<T[]>(length);
  for (let i = 0; i < length; i++) lists[i] = [];
  return lists;
}

/** A depth-first search that takes each vertex's successors from last to first. */
export class DepthFirst {
  readonly preOrder: number[] = [];
  readonly postOrder: number[] = [];
  /** Each vertex's index in `preOrder`, or -1. */
  readonly number: number[];
  /** The vertex from which each was entered, or -1. */
  readonly parent: number[];

  constructor(private readonly graph: FlatGraph) {
    this.number = filled(graph.starts.length - 1, -1);
    this.parent = filled(graph.starts.length - 1, -1);
  }

  /** Adds what `root` reaches and no earlier root did. */
  from(root: number): this {
    const { number, parent } = this;
    const { starts, targets } = this.graph;
    if (number.length === 0) return this;
    // On the stack, `~v` means that the search leaves `v`.
    const stack = [root];
    while (stack.length > 0) {
      const v = stack.pop()!;
      if (v < 0) this.postOrder.push(~v);
      else if (number[v] < 0) {
        number[v] = this.preOrder.push(v) - 1;
        stack.push(~v);
        for (let k = starts[v]; k < starts[v + 1]; k++) {
          const w = targets[k];
          if (number[w] >= 0 || parent[w] === v) continue;
          parent[w] = v;
          stack.push(w);
        }
      }
    }
    return this;
  }
}

/**
 * The vertices that `root` reaches, each before its successors except along an edge that closes a cycle.
 * Where that leaves a choice between two successors of a vertex, the one listed first comes first.
 * @example
 * assert.deepEqual(reversePostOrder([[2, 1], [3], [3], [], [0]]), [0, 2, 1, 3]);
 */
export function reversePostOrder(graph: Graph, root = 0): number[] {
  return new DepthFirst(flattened(graph)).from(root).postOrder.reverse();
}

/** The reversed graph. Each list ascends, and repeats a vertex as often as that vertex repeats the edge. */
export function predecessors(graph: Graph): number[][] {
  const lists = emptyLists(graph.length);
  for (let v = 0; v < graph.length; v++) {
    const successors = graph[v];
    for (let i = 0; i < successors.length; i++) lists[successors[i]].push(v);
  }
  return lists;
}

function wholePostOrder(graph: Graph): number[] {
  const search = new DepthFirst(flattened(graph));
  for (let v = graph.length - 1; v >= 0; v--) if (search.number[v] < 0) search.from(v);
  return search.postOrder;
}

/**
 * The strongly connected components of all vertices. A component comes after every other that it reaches.
 * @example
 * assert.deepEqual(stronglyConnected([[1], [2], [1, 3], []]).map((part) => part.sort()), [[3], [1, 2], [0]]);
 */
export function stronglyConnected(graph: Graph): number[][] {
  // Kosaraju: what finishes last is in a source component, which is all that a backward search from it can reach.
  const backward = new DepthFirst(reversed(flattened(graph)));
  const components: number[][] = [];
  for (const v of wholePostOrder(graph).reverse()) {
    const start = backward.preOrder.length;
    if (backward.number[v] < 0) components.push(backward.from(v).preOrder.slice(start));
  }
  return components.reverse();
}

/** All vertices, each before its successors, or `undefined` if the graph has a cycle. */
export function topologicalOrder(graph: Graph): number[] | undefined {
  const order = wholePostOrder(graph).reverse();
  const placed = filled(graph.length, 0);
  for (const v of order) {
    placed[v] = 1;
    for (const w of graph[v]) if (placed[w]) return undefined;
  }
  return order;
}

/** The vertices along some cycle, each with an edge to the next and the last to the first; `undefined` if none. */
export function findCycle(graph: Graph): number[] | undefined {
  const search = new DepthFirst(flattened(graph));
  for (let v = 0; v < graph.length; v++) search.from(v);
  const finished = filled(graph.length, 0);
  for (const v of search.postOrder) {
    // A successor that is not finished yet is an ancestor in the search.
    const start = graph[v].find((w) => !finished[w]);
    if (start !== undefined) {
      const cycle = [v];
      for (let w = v; w !== start;) cycle.push((w = search.parent[w]));
      return cycle.reverse();
    }
    finished[v] = 1;
  }
  return undefined;
}
