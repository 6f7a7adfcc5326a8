// Replaces a loop whose trip count is known with a copy of its code for each trip.
//
//   loop(i = 0) { break unless i < 2; f(i); continue(i + 1) }   =>   f(0); f(0 + 1)
//
// A trip with a `continue` becomes a scope, and so does the whole if it has a `break`. A loop stays if it is marked
// `DontUnroll`, if its params are `NonUniform`, or if its copies would need a phi of a handle or a logical pointer.
import { cloneNode, type Copies } from "../../ir/clone.js";
import { isFixed } from "../../ir/composite-constants.js";
import { CodeSummary } from "../../ir/facts/code-summary.js";
import { restrictsSubstitution } from "../../ir/facts/decorations.js";
import { Effect, effectsOf } from "../../ir/facts/effects.js";
import { openFunctions } from "../../ir/facts/functions.js";
import { controlOf, findJumps, hasLoop, lastOf, passedAt } from "../../ir/facts/jumps.js";
import { isAccessChain, storageClassOf } from "../../ir/facts/memory.js";
import { tripCount, type TripCount } from "../../ir/facts/trip-count.js";
import { asAccessChain } from "../../ir/generated/operands.js";
import { bodyOf, EMPTY, IrOp, MAX_NESTING, resolve, type Construct, type Label, type Node } from "../../ir/nodes.js";
import type { Region } from "../../ir/nodes.js";
import type { Pass } from "../../ir/pass-manager.js";
import type { Program } from "../../ir/program.js";
import { Budget } from "../../ir/rewrite/growth-budget.js";
import { bypass, makeScope, makeUnconditional } from "../../ir/rewrite/jumps.js";
import { OpaqueTypes, pointeeOf } from "../../ir/types.js";
import { typeOf } from "../../ir/values.js";
import { rewriteNodes } from "../../ir/walk.js";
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
    const bodies = openFunctions(program).map(bodyOf).filter(hasLoop);
    const unroller = new Unroller(program, options);
    const rewrite = ({ op, control }: Node, depth: number): Node[] | undefined =>
      op === IrOp.Loop ? unroller.unroll(control!, depth) : undefined;
    return bodies.reduce((sum, body) => sum + rewriteNodes(body, rewrite), 0);
  },
});

const MAX_REPEATS = 4096;
/** A loop that repeats more often than this is hardly ever smaller unrolled. */
const FEW_REPEATS = 8;
/** The instructions of a selection or a switch that has one region. */
const SCOPE_SIZE = 5;

class Unroller {
  private readonly grow: UnrollOptions["grow"];
  private readonly budget: Budget;
  private readonly opaque: OpaqueTypes;
  /** The answers of `choosesHandle`, so that nested loops take linear time. */
  private readonly choosers = new Map<Region, boolean>();

  constructor(
    private readonly program: Program,
    { grow = "marked", budget }: UnrollOptions,
  ) {
    this.grow = grow;
    this.opaque = new OpaqueTypes(program);
    this.budget = new Budget(program, budget);
  }

  /** Whether a region takes a handle out of a local by a computed index. Such a local cannot be split. */
  private choosesHandle(region: Region): boolean {
    let found = this.choosers.get(region);
    found ??= region.nodes.some((node) => {
      if (node.control !== null) return node.control.regions.some((it) => this.choosesHandle(it));
      if (!isAccessChain(node.op) || storageClassOf(node) !== StorageClass.Function) return false;
      const { base, indexes } = asAccessChain(node);
      const local = pointeeOf(typeOf(base));
      return local !== undefined && this.opaque.has(local) && !indexes.every(isFixed);
    });
    this.choosers.set(region, found);
    return found;
  }

  /** The nodes to take the place of a loop, if it is to be unrolled. */
  unroll(loop: Construct, depth: number): Node[] | undefined {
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

    // Where the copies of several jumps meet, each passes a value of its own, and so a param becomes a real phi.
    const meeting = [...(hasBreak ? merge.params : []), ...(hasContinue ? continuing.entry.params : [])];
    if (meeting.some((param) => this.opaque.has(typeOf(param)))) return undefined;

    const mayGrow = isWanted && (isNeeded || !(hasBreak || hasContinue || summary.loops > 1));
    const scopes = Number(hasBreak) + (hasContinue ? count.repeats * (hasBreak ? 2 : 1) : 0);
    if (!mayGrow && unrolledSize(loop, count) + scopes * SCOPE_SIZE > summary.size) return undefined;
    if (!this.budget.take(count.repeats * summary.bulk)) return undefined;

    const nodes = copyTrips(program, loop, count, hasContinue);
    if (hasBreak) return [makeScope(program, loop, nodes, node.loc)];
    bypass(nodes.pop()!);
    return nodes;
  }
}

const marksNonUniform = ({ params }: Label): boolean => params.some(restrictsSubstitution);

/** About how many instructions are left of all trips, once what depends only on the counters is folded. */
function unrolledSize({ node, regions }: Construct, { test, repeats }: TripCount): number {
  const [body, continuing] = regions;
  const folded = new Set(body.entry.params.filter((_, i) => isFixed(passedAt(node, i))));
  const isFolded = (value: Node): boolean => isFixed((value = resolve(value))) || folded.has(value);
  const measure = (): number => {
    const left = new CodeSummary(EMPTY);
    let lastTrip = 0;
    for (const { nodes } of regions) {
      for (const it of nodes) {
        const isEdge = it.op === IrOp.Jump && it.target!.owner === node.control;
        if (it === test) lastTrip = left.size;
        else if (isEdge && it.target === continuing.entry)
          continuing.entry.params.forEach((param, i) => isFolded(passedAt(it, i)) && folded.add(param));
        else if ((effectsOf(it) & ~Effect.Guarded) === 0 && it.args.every(isFolded)) folded.add(it);
        else if (!isEdge) left.add([it], 0);
      }
    }
    return repeats * left.size + lastTrip;
  };
  // Once to find which params stay constant, and again with only those.
  measure();
  const counters = body.entry.params.filter(
    (param, i) => folded.has(param) && isFolded(passedAt(lastOf(continuing), i)),
  );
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
      if (next) out.push(makeScope(program, next.owner, out.splice(start), loop.node.loc));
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
