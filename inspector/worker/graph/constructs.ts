// Nests a function's blocks in its constructs. Whatever the branches are, each block gets exactly one place.
import { Dominators } from "../../../src/analysis/dominators.js";
import { DepthFirst, emptyLists, filled, flattened, type Graph } from "../../../src/analysis/graph.js";
import { Loops } from "../../../src/analysis/loops.js";
import type { Flow } from "./flow.js";

/** A run is no construct of SPIR-V: it holds a stretch of a construct that has too many members to take in. */
export type GroupKind = "function" | "selection" | "switch" | "loop" | "run";

export interface Group {
  kind: GroupKind;
  /** Vertices and groups. Only an edge that closes a cycle, or leaves dead code, goes to an earlier one. */
  members: Member[];
}

export type Member = Group | number;

interface Construct extends Group {
  header: number;
  around?: Construct;
  /** A loop that no merge instruction declares. */
  isNatural: boolean;
}

/** Adds a last vertex that leads to the entry and to dead code, whose branches must not change what dominates the rest. */
function rooted(graph: Graph): Graph {
  const search = new DepthFirst(flattened(graph));
  const rootOf = filled(graph.length, -1);
  const roots: number[] = [];
  for (let root = 0; root < graph.length; root++) {
    if (rootOf[root] >= 0) continue;
    for (const v of search.newFrom(root)) rootOf[v] = root;
    roots.push(root);
  }
  return [...graph.map((targets, v) => targets.filter((w) => rootOf[w] === rootOf[v])), roots];
}

/** A construct is what its header structurally dominates and its merge block does not. */
export function constructsOf({ vertices, branches }: Flow): Group {
  const root = vertices.length;
  const structural = emptyLists(root);
  const mergeOf = filled(root + 1, -1);
  const declared: (GroupKind | undefined)[] = vertices.map(() => undefined);
  for (const { from, to, kind } of branches) {
    structural[from].push(to);
    if (kind === "merge") mergeOf[from] = to;
    if (kind === "continue") declared[from] = "loop";
    else declared[from] ??= kind === "case" ? "switch" : kind === "merge" ? "selection" : undefined;
  }
  const graph = rooted(structural);
  const dominators = new Dominators(graph, root);
  const loops = new Loops(graph, dominators);

  const whole: Construct = { kind: "function", members: [], header: root, isNatural: false };
  const innermost = new Array<Construct>(root + 1).fill(whole);
  for (const v of dominators.order.slice(1)) {
    const above = dominators.idom[v];
    let around = mergeOf[above] === v ? innermost[above].around! : innermost[above];
    while (around.isNatural && !loops.contains(around.header, v)) around = around.around!;
    const isNatural = mergeOf[v] < 0;
    if (isNatural && loops.headerOf[v] !== v) {
      around.members.push(v);
      innermost[v] = around;
    } else {
      innermost[v] = { kind: isNatural ? "loop" : declared[v]!, members: [v], header: v, around, isNatural };
      around.members.push(innermost[v]);
    }
  }
  return whole;
}

/** A group and all within it, each group before its members, and each with the index of its group. */
export function allMembers(whole: Group): { member: Member; parent: number }[] {
  const all: { member: Member; parent: number }[] = [];
  const stack = [{ member: whole as Member, parent: -1 }];
  for (let next; (next = stack.pop());) {
    const parent = all.push(next) - 1;
    if (typeof next.member === "number") continue;
    for (const member of next.member.members.toReversed()) stack.push({ member, parent });
  }
  return all;
}
