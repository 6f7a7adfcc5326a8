import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  Dominators,
  findCycle,
  Loops,
  postDominators,
  predecessors,
  reversePostOrder,
  stronglyConnected,
  topologicalOrder,
  type Graph,
} from "../../src/analysis/index.js";
import { ascending, graphs, range, reach, RUNS } from "./graphs.js";

const forAll = (name: string, check: (graph: number[][], all: number[]) => void) =>
  test(name, () =>
    fc.assert(
      fc.property(graphs, (graph) => check(graph, range(graph.length))),
      RUNS,
    ),
  );

function naiveDominance(graph: Graph, root = 0) {
  const reachable = reach(graph, root);
  const without = graph.map((_, v) => reach(graph, root, v));
  return (a: number, b: number) => a === b || (reachable.has(b) && !without[a].has(b));
}

describe("orders", () => {
  forAll("reverse post-order is that of a recursive search", (graph) => {
    const seen = new Set<number>();
    const expected: number[] = [];
    const visit = (v: number) => {
      if (seen.has(v)) return;
      seen.add(v);
      [...new Set(graph[v])].reverse().forEach(visit);
      expected.unshift(v);
    };
    visit(graph.length - 1);
    expect(reversePostOrder(graph, graph.length - 1)).toEqual(expected);
  });

  forAll("predecessors reverse every edge", (graph, all) => {
    expect(predecessors(predecessors(graph))).toEqual(graph.map(ascending));
    expect(predecessors(graph)[0]).toEqual(all.flatMap((v) => graph[v].filter((w) => w === 0).map(() => v)));
  });

  forAll("components are the vertices that reach each other, sinks first", (graph, all) => {
    const components = stronglyConnected(graph);
    const reached = all.map((v) => reach(graph, v));
    expect(ascending(components.flat())).toEqual(all);
    components.forEach((component, index) => {
      const [v] = component;
      expect(ascending(component)).toEqual(all.filter((w) => reached[v].has(w) && reached[w].has(v)));
      expect(components.slice(index + 1).some(([w]) => reached[v].has(w))).toBe(false);
    });
  });

  forAll("a graph has either a topological order or a cycle", (cyclic, all) => {
    const acyclic = cyclic.map((list, v) => list.filter((w) => (w * 7) % 17 > (v * 7) % 17));
    for (const graph of [cyclic, acyclic]) {
      const [order, cycle] = [topologicalOrder(graph), findCycle(graph)];
      expect(order === undefined).toBe(cycle !== undefined);
      if (order) {
        expect(ascending(order)).toEqual(all);
        expect(all.every((v) => graph[v].every((w) => order.indexOf(v) < order.indexOf(w)))).toBe(true);
      } else {
        expect(new Set(cycle).size).toBe(cycle.length);
        expect(cycle.every((v, i) => graph[v].includes(cycle[(i + 1) % cycle.length]))).toBe(true);
      }
    }
  });

  test("the empty graph", () => {
    expect([reversePostOrder([]), stronglyConnected([]), topologicalOrder([])]).toEqual([[], [], []]);
    expect(new Loops([], new Dominators([])).headers).toEqual([]);
    expect(postDominators([]).idom).toEqual([-1]);
  });
});

describe("dominators", () => {
  forAll("agree with removing each vertex", (graph, all) => {
    const root = graph.length % 2 ? 0 : graph.length >> 1;
    const tree = new Dominators(graph, root);
    const dominates = naiveDominance(graph, root);
    const order = reversePostOrder(graph, root);
    const strict = all.map((b) => order.filter((a) => a !== b && dominates(a, b)));
    expect(tree.order).toEqual(order);
    expect(tree.position).toEqual(all.map((v) => order.indexOf(v)));
    expect(tree.idom).toEqual(strict.map((list) => list.at(-1) ?? -1));
    expect(tree.depth).toEqual(all.map((v) => (order.includes(v) ? strict[v].length : -1)));
    expect(all.map((a) => all.filter((b) => tree.dominates(a, b)))).toEqual(
      all.map((a) => all.filter((b) => dominates(a, b))),
    );
    expect(all.map((v) => tree.children(v))).toEqual(all.map((v) => order.filter((w) => tree.idom[w] === v)));
    const inFrontier = (a: number, b: number) =>
      !strict[b].includes(a) && order.some((v) => graph[v].includes(b) && dominates(a, v));
    expect(tree.frontiers()).toEqual(all.map((a) => order.filter((b) => inFrontier(a, b))));
  });

  forAll("post-dominators cut every path to an exit", (graph, all) => {
    const exit = graph.length;
    const isLast = (v: number) => [...reach(graph, v)].every((w) => w <= v && reach(graph, w).has(v));
    const closed = [...graph.map((list, v) => (isLast(v) ? [...list, exit] : list)), []];
    const tree = postDominators(graph);
    expect(tree.order.length).toBe(exit + 1);
    expect(all.map((a) => all.filter((b) => tree.dominates(a, b)))).toEqual(
      all.map((a) => all.filter((b) => !reach(closed, b, a).has(exit))),
    );
  });
});

describe("loops", () => {
  forAll("agree with the definition of a natural loop", (graph, all) => {
    const loops = new Loops(graph, new Dominators(graph));
    const dominates = naiveDominance(graph);
    const order = reversePostOrder(graph);
    const live = ascending(order);
    const latches = all.map((h) => live.filter((v) => graph[v].includes(h) && dominates(h, v)));
    const bodies = all.map((h) =>
      live.filter((v) => latches[h].some((latch) => v === h || reach(graph, v, h).has(latch))),
    );
    const around = all.map((v) => order.filter((h) => bodies[h].includes(v)));
    expect(loops.headers).toEqual(order.filter((h) => latches[h].length > 0));
    expect(all.map((h) => loops.latches(h))).toEqual(latches);
    expect(all.map((h) => all.filter((v) => loops.contains(h, v)))).toEqual(bodies);
    expect(loops.headerOf).toEqual(around.map((list) => list.at(-1) ?? -1));
    expect(loops.depth).toEqual(around.map((list) => list.length));
    expect(loops.parent).toEqual(around.map((list, v) => (list.at(-1) === v ? (list.at(-2) ?? -1) : -1)));
    const exitsOf = (body: number[]) =>
      order.filter((w) => !body.includes(w) && body.some((v) => graph[v].includes(w)));
    expect(all.map((h) => loops.exits(h))).toEqual(bodies.map(exitsOf));
    const forward = graph.map((list, v) => (live.includes(v) ? list.filter((w) => !dominates(w, v)) : []));
    expect(loops.isReducible).toBe(topologicalOrder(forward) !== undefined);
  });
});

describe("100,000 vertices", { timeout: 30_000 }, () => {
  const size = 100_000;
  const half = size / 2;

  test("loops nested as deep as they can be", () => {
    const graph = range(size + 1).map((v) => (v === size ? [] : v < half ? [v + 1] : [size - 1 - v, v + 1]));
    const dominators = new Dominators(graph);
    const loops = new Loops(graph, dominators);
    expect([dominators.depth[size], loops.depth[half], loops.exits(0)]).toEqual([size, half, [size]]);
    expect(stronglyConnected(graph).length).toBe(2);
    expect(postDominators(graph).depth[0]).toBe(size + 1);
  });

  test("a comb whose teeth are also entered from the root", () => {
    const teeth = range(half).map((v) => v + half);
    const graph = range(size).map((v) => (v === 0 ? [...teeth, 1] : v === half - 1 ? teeth : v < half ? [v + 1] : []));
    expect(new Dominators(graph).children(0).length).toBe(half + 1);
    expect(topologicalOrder(graph).length).toBe(size);
  });

  test("a two-way chain that is entered at both ends", () => {
    const graph = range(size).map((v) => (v === 0 ? [1, size - 1] : [v - 1, v + 1].filter((w) => w > 0 && w < size)));
    const dominators = new Dominators(graph);
    expect(dominators.children(0).length).toBe(size - 1);
    expect(new Loops(graph, dominators).isReducible).toBe(false);
  });
});
