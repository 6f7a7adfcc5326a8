// Searches and orders of directed graphs. None of them recurses, so a graph may be of any depth.

/** The successors of each vertex, where vertices are numbered from 0. An edge may be listed more than once. */
export type Graph = readonly (readonly number[])[];

/**
 * A graph in two lists, which spares the collector one for each vertex. The successors of `v` are `targets[starts[v]]` up
 * to but not `targets[starts[v + 1]]`.
 */
export interface FlatGraph {
  readonly starts: VertexTable;
  /** It may have room to spare at its end. */
  readonly targets: VertexTable;
}

export type VertexTable = number[] | Int32Array;

/** Like `filled`, but a long table is a typed array, which is half the size and which the collector need not read. */
export const vertexTable = (length: number, value: number): VertexTable =>
  length < 1024 ? filled(length, value) : value === 0 ? new Int32Array(length) : new Int32Array(length).fill(value);

export const plainList = (table: VertexTable): number[] => (Array.isArray(table) ? table : Array.from(table));

/** An edge that is listed twice stays where it is listed first. */
export function flattened(graph: Graph): FlatGraph {
  const starts = vertexTable(graph.length + 1, 0);
  let edges = 0;
  for (let v = 0; v < graph.length; v++) edges += graph[v].length;
  const targets = vertexTable(edges, 0);
  const lastSource = vertexTable(graph.length, -1);
  for (let v = 0, end = 0; v < graph.length; starts[++v] = end) {
    const successors = graph[v];
    for (let i = 0; i < successors.length; i++) {
      const w = successors[i];
      if (lastSource[w] !== v) targets[end++] = w;
      lastSource[w] = v;
    }
  }
  return { starts, targets };
}

/** The graph with each edge turned round. Each vertex's new successors ascend. */
export function reversed(graph: FlatGraph): FlatGraph {
  const starts = vertexTable(graph.starts.length, 0);
  const targets = vertexTable(graph.starts[graph.starts.length - 1], 0);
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
  /** How many vertices it has found, which is how much of `preOrder` and `postOrder` is filled. */
  count = 0;
  readonly preOrder: VertexTable;
  readonly postOrder: VertexTable;
  /** Each vertex's index in `preOrder`, or -1. */
  readonly number: VertexTable;
  /** The vertex from which each was entered, or -1. */
  readonly parent: VertexTable;
  /** By vertex: how many of its successors have been taken. */
  private readonly taken: VertexTable;

  constructor(private readonly graph: FlatGraph) {
    const length = graph.starts.length - 1;
    this.preOrder = vertexTable(length, 0);
    this.postOrder = vertexTable(length, 0);
    this.number = vertexTable(length, -1);
    this.parent = vertexTable(length, -1);
    this.taken = vertexTable(length, 0);
  }

  /** Adds what `root` reaches and no earlier root did. */
  from(root: number): this {
    const { preOrder, postOrder, number, parent, taken } = this;
    const { starts, targets } = this.graph;
    if (!(number[root] < 0)) return this;
    let finished = this.count;
    preOrder[(number[root] = this.count++)] = root;
    for (let v = root; v >= 0;) {
      const k = starts[v + 1] - ++taken[v];
      if (k < starts[v]) {
        postOrder[finished++] = v;
        v = parent[v];
      } else if (number[targets[k]] < 0) {
        parent[targets[k]] = v;
        v = targets[k];
        preOrder[(number[v] = this.count++)] = v;
      }
    }
    return this;
  }

  /** Like `from`, but gives the vertices that it adds, in pre-order. */
  newFrom(root: number): number[] {
    const start = this.count;
    return plainList(this.from(root).preOrder.slice(start, this.count));
  }

  /** The vertices found, last finished first. It uses up `postOrder`. */
  reversePostOrder(): VertexTable {
    const { postOrder, count } = this;
    return (count === postOrder.length ? postOrder : postOrder.slice(0, count)).reverse();
  }
}

/**
 * The vertices that `root` reaches, each before its successors except along an edge that closes a cycle.
 * Where that leaves a choice between two successors of a vertex, the one listed first comes first.
 * @example
 * assert.deepEqual(reversePostOrder([[2, 1], [3], [3], [], [0]]), [0, 2, 1, 3]);
 */
export function reversePostOrder(graph: Graph, root = 0): number[] {
  return plainList(new DepthFirst(flattened(graph)).from(root).reversePostOrder());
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
  return plainList(search.postOrder);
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
  for (const v of wholePostOrder(graph).reverse()) if (backward.number[v] < 0) components.push(backward.newFrom(v));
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
