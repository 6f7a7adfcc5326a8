// Why code is divergent: which branch parts the invocations, and which value makes them part there.
//
// The uniformity analysis keeps only whether something differs. Given a trail, it also keeps its sources apart and notes
// how functions connect. Labels then spread forward over its graph, so all questions together take linear time.
import { listFor } from "../../binary/get-or-insert.js";
import type { Node } from "../nodes.js";
import { SOURCE_BIT, type DependenceGraph } from "./dependence-graph.js";
import { conditionOf } from "./jumps.js";
import type { Uniformity } from "./uniformity.js";

type Links = Map<number, number[]>;

/** What one run of `Uniformity` leaves for `Causes`. */
export class Trail {
  /** The vertex of each variable or instruction at which a difference starts. */
  readonly sources = new Map<Node, number>();
  /** From what a callee gives to what its callers see, and from what they pass to its parameters. */
  readonly results: Links = new Map();
  readonly arguments: Links = new Map();
  /** From the control flow at a call to that in the callee, and from that at a kill to that after the call. */
  readonly controls: Links = new Map();
  /** The control flow after calls that may kill. Values lead to these too, so only `controls` tell their causes. */
  readonly afterKills = new Set<number>();

  source(graph: DependenceGraph, node: Node): number {
    if (!this.sources.has(node)) this.sources.set(node, graph.vertex(SOURCE_BIT));
    return this.sources.get(node)!;
  }

  result(graph: DependenceGraph, inCallee: number): number {
    const vertex = graph.vertex(SOURCE_BIT);
    listFor(this.results, inCallee).push(vertex);
    return vertex;
  }

  call(start: number, parameters: readonly number[], control: number, inputs: readonly number[]): void {
    listFor(this.controls, control).push(start);
    parameters.forEach((parameter, i) => listFor(this.arguments, inputs[i]).push(parameter));
  }

  kill(before: number, inCallee: number, after: number): void {
    this.afterKills.add(after);
    for (const from of [before, inCallee]) listFor(this.controls, from).push(after);
  }
}

/** One cause for each divergent node and each varying value, of the many that it may have. */
export class Causes {
  private readonly origins = new Map<number, Node>();
  private readonly branches = new Map<number, Node>();
  private readonly successors: Links = new Map();

  constructor(
    private readonly uniformity: Uniformity,
    { sources, results, arguments: passed, controls, afterKills }: Trail,
  ) {
    const { origins, successors } = this;
    const { graph, branches } = uniformity;
    graph.predecessors().forEach((list, to) => list.forEach((from) => listFor(successors, from).push(to)));

    // A source within a function comes before what other callers pass to it, and data before control.
    for (const [node, vertex] of sources) origins.set(vertex, node);
    this.spread(origins, [...origins.keys()], [results], branches);
    this.spread(origins, [...origins.keys()], [results, passed], branches);
    const byDataAlone = new Set(origins.keys());
    this.spread(origins, [...origins.keys()], [results, passed, controls]);

    // Under a divergent branch, even a loop's counter differs. So blame first the branches that all reach together, and
    // then those whose conditions would differ anywhere.
    const ranks: number[][] = [[], [], []];
    for (const [vertex, { node, outer }] of branches) {
      const condition = uniformity.vertexOf(conditionOf(node));
      if (graph.masks[condition] === 0) continue;
      ranks[graph.masks[outer] === 0 ? 0 : byDataAlone.has(condition) ? 1 : 2].push(vertex);
    }
    for (const rank of ranks) {
      const seeds = rank.filter((vertex) => !this.branches.has(vertex));
      for (const vertex of seeds) this.branches.set(vertex, branches.get(vertex)!.node);
      this.spread(this.branches, seeds, [controls], afterKills, true);
    }
  }

  /** The construct or conditional jump that keeps some invocations from a divergent node. */
  branchOf(node: Node): Node | undefined {
    return this.branches.get(this.uniformity.controlOf(node));
  }

  /** The variable or instruction at which the difference in a value starts. */
  originOf(value: Node): Node | undefined {
    return this.origins.get(this.uniformity.vertexOf(value));
  }

  /** Gives each varying vertex the label of the nearest in `queue`. No edge of the graph is taken into `closed`. */
  private spread(
    labels: Map<number, Node>,
    queue: number[],
    links: readonly Links[],
    closed?: { has(vertex: number): boolean },
    skipsConditions = false,
  ): void {
    const { graph, branches } = this.uniformity;
    for (const from of queue) {
      const isOpen = (to: number): boolean =>
        !closed?.has(to) && !(skipsConditions && (branches.get(to)?.outer ?? from) !== from);
      const edges = this.successors.get(from)?.filter(isOpen) ?? [];
      for (const to of edges.concat(...links.map((it) => it.get(from) ?? []))) {
        if (graph.masks[to] === 0 || labels.has(to)) continue;
        labels.set(to, labels.get(from)!);
        queue.push(to);
      }
    }
  }
}
