// The case constructs of a function's switches, and the rules for falling through from one to another.
import { vertexTable, type VertexTable } from "../../../analysis/graph.js";
import { Op } from "../../../spec/generated/enums.js";
import type { Inst } from "../../model/instructions.js";
import { failAs } from "../../reporting/messages.js";
import type { FlowGraph } from "./flow-graph.js";

const failCase = (inst: Inst, message: string): false => failAs("cfg/case", inst, message);

export class Cases {
  /** By block: the target of the innermost case that holds it, or -1. */
  private readonly caseOf: VertexTable;
  /**
   * By block: the earliest position in the block order from which branches lead to it. It tells whether a case really
   * reaches the block, or only names it as a merge block.
   */
  private readonly origin: VertexTable;
  /** By case: the case that it falls into, and the one that falls into it. */
  private readonly next: VertexTable;
  private readonly previous: VertexTable;

  constructor(private readonly flow: FlowGraph) {
    const { count, starts, targets, mergeOf } = flow;
    const { order, position, idom } = flow.structural;
    const caseOf = (this.caseOf = vertexTable(count, -1));
    const origin = (this.origin = position.slice());
    this.next = vertexTable(count, -1);
    this.previous = vertexTable(count, -1);
    for (const v of order) {
      if (v > 0 && caseOf[v] < 0 && (flow.endOp(idom[v]) !== Op.Switch || mergeOf[v] === idom[v]))
        caseOf[v] = caseOf[idom[v]];
      for (let k = starts[v]; k < starts[v + 1]; k++) {
        const w = targets[k];
        if (position[w] > position[v]) origin[w] = Math.min(origin[w], origin[v]);
        if (flow.endOp(v) === Op.Switch && idom[w] === v && mergeOf[w] !== v) caseOf[w] = w;
      }
    }
  }

  /** Takes a branch between two blocks that are directly in one switch, and says whether it is allowed. */
  addEdge(v: number, w: number): boolean {
    const { caseOf, next, previous, flow } = this;
    const from = caseOf[v];
    if (from < 0 || from === caseOf[w] || next[from] === w) return true;
    if (this.origin[v] > flow.structural.position[from]) return true;
    const terminator = flow.terminator(v);
    const target = flow.label(w);
    if (caseOf[w] !== w) return failCase(terminator, `the case ${flow.label(from)} shares ${target} with another case`);
    if (next[from] >= 0)
      return failCase(
        terminator,
        `the case ${flow.label(from)} falls into both ${flow.label(next[from])} and ${target}`,
      );
    if (previous[w] >= 0)
      return failCase(
        terminator,
        `both ${flow.label(previous[w])} and ${flow.label(from)} fall into the case ${target}`,
      );
    next[from] = w;
    previous[w] = from;
    return true;
  }

  /** Checks the targets of a switch, once all edges are in. */
  check(header: number): boolean {
    const { flow, next } = this;
    const terminator = flow.terminator(header);
    const stray = flow.successors(header).find((w) => flow.structural.idom[w] !== header);
    if (stray !== undefined)
      return failCase(terminator, `the switch ${flow.label(header)} must dominate its case ${flow.label(stray)}`);
    const targets: number[] = [];
    for (let i = terminator.after(2); i < terminator.count; i = terminator.after(i + 1))
      targets.push(flow.targetOf(terminator, i));
    // A default that shares no literal has no place in the list, so falling into it is falling into what follows it.
    const fallback = flow.targetOf(terminator, 1);
    const unlisted = targets.includes(fallback) ? -1 : fallback;
    return targets.every((target, i) => {
      if (next[target] < 0 || flow.mergeOf[target] === header || targets[i + 1] === target) return true;
      const into = next[target] === unlisted ? next[unlisted] : next[target];
      if (into < 0 || into === targets[i + 1]) return true;
      return failCase(
        terminator,
        `${flow.label(target)} falls into ${flow.label(into)}, so it must be listed just before it`,
      );
    });
  }
}
