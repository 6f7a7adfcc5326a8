import { cloneNode, type Copies } from "../../ir/clone.js";
import { isFixed } from "../../ir/composite-constants.js";
import { CodeSummary } from "../../ir/facts/code-summary.js";
import { restrictsSubstitution } from "../../ir/facts/decorations.js";
import { Effect, effectsOf } from "../../ir/facts/effects.js";
import { openFunctions } from "../../ir/facts/frozen-functions.js";
import { controlOf, findJumps, lastOf } from "../../ir/facts/jumps.js";
import { isAccessChain, storageClassOf } from "../../ir/facts/memory.js";
import { OpaqueTypes } from "../../ir/facts/opaque-types.js";
import { tripCount, type TripCount } from "../../ir/facts/trip-count.js";
import { bodyOf, EMPTY, IrOp, MAX_NESTING, resolve, type Construct, type Label, type Node } from "../../ir/nodes.js";
import type { Region } from "../../ir/nodes.js";
import type { Pass } from "../../ir/pass-manager.js";
import type { Program } from "../../ir/program.js";
import { Budget } from "../../ir/rewrite/growth-budget.js";
import { makeUnconditional, recast } from "../../ir/rewrite/jumps.js";
import { pointeeOf } from "../../ir/types.js";
import { typeOf } from "../../ir/values.js";
import { LoopControl, StorageClass } from "../../spec/generated/enums.js";

export interface UnrollOptions {
  /**
   * Which loops may grow the code. By default those marked `Unroll` that hold no other loop, and no break or continue
   * besides their test; "handles" also takes those that index a local array of images, samplers or logical pointers;
   * "all" takes any, even those marked `DontUnroll`.
   */
  grow?: "none" | "marked" | "handles" | "all";
  /** How many instructions copying may add. By default, what is left of the budget that all passes share. */
  budget?: number;
}

/**
 * Replaces loops whose trip count is known with a copy of their code for each trip. Counters must be values, not
 * variables, so run `promote` first, and `simplify` afterwards. Specialization constants give no count.
 */
export const unroll = (options: UnrollOptions = {}): Pass => ({
  name: "unroll",
  run(program) {
    const unroller = new Unroller(program, options);
    for (const fn of openFunctions(program)) unroller.region(bodyOf(fn), 0);
    return unroller.changes;
  },
});

const MAX_REPEATS = 4096;
/** A loop that repeats more often than this is hardly ever smaller unrolled. */
const FEW_REPEATS = 8;
/** The instructions of a selection or a switch that has one region. */
const SCOPE_SIZE = 5;

class Unroller {
  changes = 0;
  private readonly program: Program;
  private readonly grow: UnrollOptions["grow"];
  private readonly budget: Budget;
  private readonly opaque: OpaqueTypes;
  private readonly choosers = new Map<Region, boolean>();

  constructor(program: Program, { grow = "marked", budget }: UnrollOptions) {
    this.program = program;
    this.grow = grow;
    this.opaque = new OpaqueTypes(program);
    this.budget = new Budget(program, budget);
  }

  region(region: Region, depth: number): void {
    const { nodes } = region;
    let rebuilt: Node[] | undefined;
    for (let i = 0; i < nodes.length; i++) {
      const node = nodes[i];
      if (node.control !== null) {
        for (const inner of node.control.regions) this.region(inner, depth + 1);
        const copies = node.op === IrOp.Loop ? this.loop(node.control, depth) : undefined;
        if (copies) {
          rebuilt ??= nodes.slice(0, i);
          for (const copy of copies) rebuilt.push(copy);
          this.changes++;
          continue;
        }
      }
      rebuilt?.push(node);
    }
    if (rebuilt) region.nodes = rebuilt;
  }

  /** Whether a region takes a handle out of a local by a computed index. Such a local cannot be split. */
  private choosesHandle(region: Region): boolean {
    let found = this.choosers.get(region);
    found ??= region.nodes.some((node) => {
      if (node.control !== null) return node.control.regions.some((it) => this.choosesHandle(it));
      if (!isAccessChain(node.op) || storageClassOf(node) !== StorageClass.Function) return false;
      const base = pointeeOf(typeOf(node.args[0]));
      return base !== undefined && this.opaque.has(base) && !node.args.slice(1).every((it) => isFixed(resolve(it)));
    });
    this.choosers.set(region, found);
    return found;
  }

  /** The nodes to take the place of a loop, if it is to be unrolled. */
  private loop(loop: Construct, depth: number): Node[] | undefined {
    const { program, grow } = this;
    const { node, regions, merge } = loop;
    const control = controlOf(loop);
    if (control & LoopControl.DontUnroll && grow !== "all") return undefined;
    const isNeeded = grow === "all" || (grow === "handles" && regions.some((it) => this.choosesHandle(it)));
    const isWanted = isNeeded || (grow !== "none" && (control & LoopControl.Unroll) !== 0);
    const count = tripCount(loop, isWanted ? MAX_REPEATS : FEW_REPEATS);
    if (!count) return undefined;

    const [body, continuing] = regions;
    const summary = new CodeSummary([node]);
    if (summary.isPinned || depth + summary.depth >= MAX_NESTING) return undefined;
    if ([body.entry, continuing.entry, merge].some(marksNonUniform)) return undefined;
    const continues = findJumps(continuing.entry, body.nodes);
    const hasContinue = continues.length !== 1 || continues[0] !== lastOf(body);
    const hasBreak = findJumps(merge, [node]).length > 1;

    // Each copy passes a value of its own, so one that only left the loop would need a phi.
    const meeting = [...(hasBreak ? merge.params : []), ...(hasContinue ? continuing.entry.params : [])];
    if (meeting.some(({ type }) => this.opaque.has(type!))) return undefined;

    const mayGrow = isWanted && (isNeeded || !(hasBreak || hasContinue || summary.loops > 1));
    const scopes = Number(hasBreak) + (hasContinue ? count.repeats * (hasBreak ? 2 : 1) : 0);
    if (!mayGrow && unrolledSize(loop, count) + scopes * SCOPE_SIZE > summary.size) return undefined;
    if (!this.budget.take(count.repeats * summary.bulk)) return undefined;

    const nodes = copyTrips(program, loop, count, hasContinue);
    if (hasBreak) return [scopeAround(program, nodes, merge, node)];
    const { args } = nodes.pop()!;
    merge.params.forEach((param, i) => (param.replacement = args[i]));
    return nodes;
  }
}

const marksNonUniform = ({ params }: Label): boolean => params.some(restrictsSubstitution);

/** About how many instructions are left of all trips, once what depends only on the counters is folded. */
function unrolledSize({ node, regions }: Construct, { test, repeats }: TripCount): number {
  const [body, continuing] = regions;
  const folded = new Set(body.entry.params.filter((_, i) => isFixed(resolve(node.args[i]))));
  const isFolded = (value: Node): boolean => isFixed((value = resolve(value))) || folded.has(value);
  const measure = (): number => {
    const left = new CodeSummary(EMPTY);
    let lastTrip = 0;
    for (const { nodes } of regions) {
      for (const it of nodes) {
        const isEdge = it.op === IrOp.Jump && it.target!.owner === node.control;
        if (it === test) lastTrip = left.size;
        else if (isEdge && it.target === continuing.entry)
          continuing.entry.params.forEach((param, i) => isFolded(it.args[i]) && folded.add(param));
        else if ((effectsOf(it) & ~Effect.Guarded) === 0 && it.args.every(isFolded)) folded.add(it);
        else if (!isEdge) left.add([it], 0);
      }
    }
    return repeats * left.size + lastTrip;
  };
  // Once to find which params stay constant, and again with only those.
  measure();
  const next = lastOf(continuing).args;
  const counters = body.entry.params.filter((param, i) => folded.has(param) && isFolded(next[i]));
  folded.clear();
  for (const counter of counters) folded.add(counter);
  return measure();
}

/** The code of every trip in turn. It ends with a jump to the loop's merge. */
function copyTrips(program: Program, loop: Construct, { test, repeats }: TripCount, hasContinue: boolean): Node[] {
  const [body, continuing] = loop.regions;
  const out: Node[] = [];
  let values = loop.node.args.map(resolve);
  for (let trip = 0; ; trip++) {
    const copies: Copies = { values: new Map(), labels: new Map() };
    for (const region of loop.regions) {
      region.entry.params.forEach((param, i) => copies.values.set(param, values[i]));
      const start = out.length;
      const next = region === body && hasContinue ? newLabel(program, continuing.entry, copies) : undefined;
      for (const node of region.nodes) {
        if (node === test && trip < repeats) continue;
        const copy = cloneNode(program, node, copies);
        out.push(copy);
        if (node !== test) continue;
        makeUnconditional(copy);
        return out;
      }
      if (next) out.push(scopeAround(program, out.splice(start), next, loop.node));
      values = next ? next.params : out.pop()!.args;
    }
  }
}

/** The merge of a new scope, which copied jumps take in place of `old`. */
function newLabel(program: Program, old: Label, copies: Copies): Label {
  const { merge } = program.context.construct(IrOp.Scope, []);
  merge.params = old.params.map((param) => cloneNode(program, param));
  copies.labels.set(old, merge);
  return merge;
}

/** Makes the owner of `merge` a scope that holds `nodes`. */
function scopeAround({ context }: Program, nodes: Node[], { owner }: Label, { loc }: Node): Node {
  const region = context.region(owner);
  region.nodes = nodes;
  recast(owner, IrOp.Scope, [], [region]);
  owner.node.loc = loc;
  return owner.node;
}
