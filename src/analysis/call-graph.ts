// Calls between functions, for a `Module` and for the IR alike.
import { findCycle, predecessors, stronglyConnected, topologicalOrder, type Graph } from "./graph.js";
import { Numbering } from "./numbering.js";

/**
 * Which function calls which, for functions of any type `F`. No list that it gives repeats a function.
 * @example
 * const calls = new CallGraph(["leaf", "main"], (name) => (name === "main" ? ["leaf"] : []));
 * assert.deepEqual(calls.topologicalOrder(), ["main", "leaf"]);
 * assert.equal(calls.findCycle(), undefined);
 */
export class CallGraph<F> {
  readonly functions: readonly F[];
  /** The callees of each function, as indexes into `functions`. */
  readonly graph: Graph;
  private readonly reversed: Graph;
  private readonly numbering: Numbering<F>;

  /** `calleesOf` is asked once about each function, and may only name functions of the list. */
  constructor(functions: Iterable<F>, calleesOf: (fn: F) => Iterable<F>) {
    this.numbering = new Numbering(functions, "function");
    this.functions = this.numbering.items;
    this.graph = this.numbering.graph(calleesOf);
    this.reversed = predecessors(this.graph);
  }

  /** In the order of their first calls. */
  callees(fn: F): F[] {
    return this.numbering.itemsAt(this.graph[this.numbering.of(fn)]);
  }

  /** In the order of `functions`. */
  callers(fn: F): F[] {
    return this.numbering.itemsAt(this.reversed[this.numbering.of(fn)]);
  }

  /** The roots and all that they call at any depth, nearest first. It never looks at the rest of the graph. */
  reachableFrom(roots: Iterable<F>): Set<F> {
    const reached = new Set(roots);
    for (const fn of reached) for (const callee of this.callees(fn)) reached.add(callee);
    return reached;
  }

  /** All functions, callers before their callees; `undefined` if there is recursion. */
  topologicalOrder(): F[] | undefined {
    const order = topologicalOrder(this.graph);
    return order && this.numbering.itemsAt(order);
  }

  /** All functions, in groups that are recursive together or have one member. Callees come before their callers. */
  components(): F[][] {
    return stronglyConnected(this.graph).map((component) => this.numbering.itemsAt(component));
  }

  /** Functions that each call the next, while the last calls the first; `undefined` if there is no recursion. */
  findCycle(): F[] | undefined {
    const cycle = findCycle(this.graph);
    return cycle && this.numbering.itemsAt(cycle);
  }
}
