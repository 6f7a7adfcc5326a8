// Structured control flow. One walk down the structural dominator tree gives each block its innermost construct, after
// which every branch is judged in constant time.
import type { DominatorTree } from "../../../analysis/dominators.js";
import { DepthFirst, vertexTable, type VertexTable } from "../../../analysis/graph.js";
import { Op } from "../../../spec/generated/enums.js";
import { failAs } from "../../reporting/messages.js";
import type { FlowGraph } from "./flow-graph.js";
import { Cases } from "./switch-cases.js";

enum Kind {
  Function,
  Selection,
  Switch,
  Loop,
  Continue,
}

const KIND_NAMES = ["function", "selection", "switch", "loop", "continue construct of the loop"];

class Construct {
  readonly kind: Kind;
  /** For a continue construct, this and `merge` are those of its loop. */
  readonly header: number;
  readonly merge: number;
  /** Where a `break` of the nearest switch, and a `break` and `continue` of the nearest loop, go; -1 if none may. */
  readonly switchExit: number;
  readonly loopExit: number;
  readonly loopNext: number;
  /** The header of the nearest loop whose continue construct holds it, or -1. */
  readonly continuing: number;

  constructor(kind: Kind, outer: Construct | null, header: number, merge: number, next: number) {
    const inherits = outer !== null && (kind === Kind.Selection || kind === Kind.Switch);
    this.kind = kind;
    this.header = header;
    this.merge = merge;
    this.switchExit = kind === Kind.Switch ? merge : inherits ? outer.switchExit : -1;
    this.loopExit = kind === Kind.Loop ? merge : inherits ? outer.loopExit : -1;
    this.loopNext = kind === Kind.Loop ? next : inherits ? outer.loopNext : -1;
    this.continuing = kind === Kind.Continue ? header : outer ? outer.continuing : -1;
  }
}

/** Each step relies on those before it, so the first error in a function ends its check. */
export function checkStructure(flow: FlowGraph): boolean {
  const check = new StructureCheck(flow);
  return check.backEdges() && check.nesting() && check.exits() && check.selections();
}

class StructureCheck {
  private readonly tree: DominatorTree;
  /** By loop header: the block that branches back to it. */
  private readonly latch: VertexTable;
  /** By block: the construct that holds it and any selection or loop that it heads. */
  private readonly outer: Construct[];
  /** By block: the construct that its branches start in. */
  private readonly inner: Construct[];
  private cases: Cases | null = null;

  constructor(private readonly flow: FlowGraph) {
    const { count } = flow;
    this.tree = flow.structural;
    this.latch = vertexTable(count, -1);
    this.outer = new Array<Construct>(count);
    this.inner = new Array<Construct>(count);
  }

  /** Each branch to an earlier block must be the one back edge of a loop. */
  backEdges(): boolean {
    const { flow, tree, latch } = this;
    const { count, starts, targets, continueTarget } = flow;
    const position = tree.order.length === count ? tree.position : positionsOfAll(flow);
    for (let v = 0; v < count; v++) {
      const next = continueTarget[v];
      if (tree.position[v] < 0 && next >= 0 && tree.position[next] >= 0)
        return this.fail(
          "cfg/continue",
          v,
          `the continue target ${flow.label(next)} is reachable, but its loop is not`,
        );
      for (let k = starts[v]; k < starts[v + 1]; k++) {
        const w = targets[k];
        if (position[w] > position[v]) continue;
        if (continueTarget[w] < 0)
          return this.fail("cfg/back-edge", v, `this branches back to ${flow.label(w)}, which has no OpLoopMerge`);
        if (latch[w] >= 0 && tree.position[w] >= 0) {
          const other = flow.label(latch[w]);
          return this.fail(
            "cfg/back-edge",
            v,
            `the loop ${flow.label(w)} may have one back edge, and has one from ${other}`,
          );
        }
        latch[w] = v;
      }
    }
    return true;
  }

  /** Finds the constructs of each block, and checks that headers dominate their merge blocks and continue targets. */
  nesting(): boolean {
    const { flow, outer, inner } = this;
    const { order, idom, position } = this.tree;
    outer[0] = new Construct(Kind.Function, null, 0, -1, -1);
    for (let i = 0; i < order.length; i++) {
      const v = order[i];
      // A header has already placed its merge block and continue target.
      const around = (inner[v] = outer[v] ??= inner[idom[v]]);
      const exit = flow.mergeBlock[v];
      const next = flow.continueTarget[v];
      if (exit < 0) continue;
      if (idom[exit] !== v)
        return this.fail(
          "cfg/merge-dominance",
          v,
          `${flow.label(v)} must strictly dominate its merge block ${flow.label(exit)}`,
        );
      outer[exit] = around;
      if (next < 0) {
        const isSwitch = flow.endOp(v) === Op.Switch;
        inner[v] = new Construct(isSwitch ? Kind.Switch : Kind.Selection, around, v, exit, -1);
        if (isSwitch) this.cases ??= new Cases(flow);
        continue;
      }
      if (this.latch[v] < 0)
        return this.fail("cfg/back-edge", v, `nothing branches back to the loop header ${flow.label(v)}`);
      // A merge block comes after the back edge, unless it leads there: then the loop has no way out, and holds it.
      const holdsMerge = next === v && position[exit] <= position[this.latch[v]];
      if (next === v && this.latch[v] !== v && !holdsMerge) return this.failOwnTarget(v);
      if (next !== v && idom[next] !== v)
        return this.fail("cfg/continue", v, `the continue target ${flow.label(next)} is reached from outside its loop`);
      const continuing = new Construct(Kind.Continue, around, v, exit, next);
      inner[v] = next === v ? continuing : new Construct(Kind.Loop, around, v, exit, next);
      if (next !== v) outer[next] = continuing;
      if (holdsMerge) outer[exit] = continuing;
    }
    return true;
  }

  /** Each branch must stay in its construct, or leave it by a break, a continue or a back edge. */
  exits(): boolean {
    const { flow, outer, inner, cases } = this;
    const { starts, targets } = flow;
    const { order } = this.tree;
    for (let i = 0; i < order.length; i++) {
      const v = order[i];
      const from = inner[v];
      if (starts[v] === starts[v + 1] && from.continuing >= 0) {
        const loop = flow.label(from.continuing);
        return this.fail(
          "cfg/continue",
          v,
          `each path through the continue construct of ${loop} must reach its back edge`,
        );
      }
      const isLatch = from.kind === Kind.Continue && this.latch[from.header] === v;
      for (let k = starts[v]; k < starts[v + 1]; k++) {
        const w = targets[k];
        if (outer[w] === from && !isLatch) {
          if (from.kind === Kind.Switch && v !== from.header && !cases!.addEdge(v, w)) return false;
        } else if (isLatch ? w !== from.header && w !== from.merge : !isExit(from, w)) {
          if (outer[from.merge] === from) return this.failOwnTarget(from.header);
          const construct = `${KIND_NAMES[from.kind]} ${flow.label(from.header)}`;
          const message = `the branch to ${flow.label(w)} is not a structured way out of the ${construct}`;
          return this.fail("cfg/exit", v, message);
        }
      }
    }
    return (
      cases === null || order.every((v) => inner[v].kind !== Kind.Switch || inner[v].header !== v || cases.check(v))
    );
  }

  /** Without a selection merge, a branch may have only one target that is not a known way out. */
  selections(): boolean {
    const { flow } = this;
    const { count, starts, targets, mergeBlock, continueTarget } = flow;
    const { order } = this.tree;
    const known = vertexTable(count, 0);
    for (let i = 0; i < order.length; i++) {
      const v = order[i];
      if (mergeBlock[v] >= 0) known[mergeBlock[v]] = 1;
      if (continueTarget[v] >= 0) known[continueTarget[v]] = 1;
      const op = flow.endOp(v);
      if (op === Op.Branch) continue;
      let fresh = 0;
      for (let k = starts[v]; k < starts[v + 1]; k++) {
        fresh += 1 - known[targets[k]];
        known[targets[k]] = 1;
      }
      const isSelection = mergeBlock[v] >= 0 && continueTarget[v] < 0;
      if (!isSelection && (fresh > 1 || op === Op.Switch))
        return this.fail("cfg/unstructured", v, `this ${flow.terminator(v)} needs an OpSelectionMerge before it`);
    }
    return true;
  }

  private failOwnTarget(v: number): false {
    return this.fail(
      "cfg/continue",
      v,
      `${this.flow.label(v)} is its own continue target, so it must branch back to itself`,
    );
  }

  private fail(code: string, v: number, message: string): false {
    return failAs(code, this.flow.terminator(v), message);
  }
}

/**
 * Whether a branch to `w` is a break or a continue. A continue construct has none: only its back-edge block leaves it.
 */
const isExit = (from: Construct, w: number): boolean =>
  from.kind !== Kind.Continue &&
  (w === from.merge || w === from.switchExit || w === from.loopExit || w === from.loopNext);

/** Places in a reverse post-order that takes in unreachable blocks too, starting from those that nothing names. */
function positionsOfAll(flow: FlowGraph): VertexTable {
  const { count } = flow;
  const graph = flow.structuralGraph();
  const isNamed = vertexTable(count, 0);
  for (let k = 0; k < graph.starts[count]; k++) isNamed[graph.targets[k]] = 1;
  const search = new DepthFirst(graph);
  for (let v = 0; v < count; v++) if (!isNamed[v]) search.from(v);
  for (let v = 0; v < count; v++) search.from(v);
  const position = vertexTable(count, 0);
  search.postOrder.forEach((v, i) => (position[v] = count - 1 - i));
  return position;
}
