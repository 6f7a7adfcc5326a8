import fc from "fast-check";
import type { Graph } from "../../src/analysis/index.js";

export const range = (length: number) => Array.from({ length }, (_, i) => i);

export const ascending = (list: Iterable<number>) => [...list].sort((a, b) => a - b);

/** Graphs with self-edges, repeated edges and unreachable parts. In half, most edges are short, which nests loops. */
export const graphs = fc.tuple(fc.integer({ min: 1, max: 16 }), fc.boolean()).chain(([size, isLocal]) => {
  const near = fc.constantFrom(1, 1, 1, 1, 2, 3, 0, -1, -2, -4);
  const step = isLocal ? near : fc.integer({ min: 0, max: size - 1 });
  const wrap = (v: number) => (isLocal ? Math.max(0, Math.min(size - 1, v)) : v % size);
  return fc
    .array(fc.array(step, { maxLength: 3 }), { minLength: size, maxLength: size })
    .map((steps) => steps.map((list, v) => list.map((by) => wrap(v + by))));
});

export const RUNS = { seed: 3, numRuns: 1000 };

/** What `from` reaches on paths that never touch `avoid`. */
export function reach(graph: Graph, from: number, avoid = -1) {
  const seen = new Set(from === avoid ? [] : [from]);
  for (const v of seen) for (const w of graph[v]) if (w !== avoid) seen.add(w);
  return seen;
}
