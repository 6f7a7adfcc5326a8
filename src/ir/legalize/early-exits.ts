// Removes the jumps that leave an `If` before the end of an arm, with no flag. Where it can, it nests the rest of the arm:
//
//   if a { if b { leave the outer if }  rest }   =>   if a { if b { } else { rest } }
//
// Where several paths lead to that rest, the `If` goes into a switch that has only a default, and the jumps become breaks.
import { SpirvError } from "../../error.js";
import { describeNode } from "../describe.js";
import { AllJumps, canBypass, findJumps, lastOf, passedBy, seenFrom } from "../facts/jumps.js";
import { append, bodyOf, IrOp, MAX_NESTING, type Construct, type Label, type Node, type Region } from "../nodes.js";
import type { Program } from "../program.js";
import { bypass, jumpToIf, makeScope, retarget, setPassed } from "../rewrite/jumps.js";
import { scopeToSwitch } from "./exits.js";

/** How many levels of nesting one `If` may gain. Past that, a row of breaks is easier to read. */
const MAX_STEPS = 6;

/**
 * Says whether there were any. The function must be as `addFlags` leaves it: it has no dead code, and only other `If`s
 * lie between a jump and the `If` that it leaves.
 */
export function removeEarlyIfExits(program: Program, fn: Node): boolean {
  const jumps = new AllJumps(fn);
  /** For an `If` that has taken over the exits of the one around it: how many times they have been handed down. */
  const steps = new Map<Construct, number>();
  let hasChanged = false;

  /** Gives `from` params like those of `to`, and returns a jump that passes them on. */
  function relay(from: Label, to: Label): Node {
    from.params = to.params.map(({ type, decorations }) =>
      Object.assign(program.node(IrOp.Param, type), { decorations }),
    );
    const jump = program.node(IrOp.Jump, null);
    retarget(jumps, jump, to, from.params);
    return jump;
  }

  /** Moves `rest` from after an `If` to the paths in it that reach its merge, unless that would copy code. */
  function absorb({ regions, merge }: Construct, rest: Node[], exit: Label): boolean {
    const arrivals = jumps.to(merge);
    if (!canBypass(merge)) return false;
    if (arrivals.length === 0 || (rest.length === 1 && rest[0].target === exit)) {
      for (const jump of arrivals) setPassed(jump, seenFrom(jump, rest[0].args));
      rest[0].target = null;
      return true;
    }
    const arm = regions.find((it) => lastOf(it) === arrivals[0]);
    if (arm === undefined || arrivals.length > 1) return false;
    bypass(arm.nodes.pop()!);
    append(arm.nodes, rest);
    return true;
  }

  /** Tries to end an arm with one inner `If`, which takes over all the arm's jumps to the merge of `outer`. */
  function handDown(outer: Construct, arm: Region): void {
    const { merge } = outer;
    const { nodes } = arm;
    const at = nodes.findIndex((node) => findJumps(merge, [node]).length > 0);
    if (at < 0 || at === nodes.length - 1) return;
    const rest = nodes.slice(at + 1);
    const inner = nodes[at].control ?? jumpToIf(program, nodes[at], rest);
    if (inner.node === nodes[at] && !absorb(inner, rest, merge)) return;
    for (const jump of findJumps(merge, [inner.node])) retarget(jumps, jump, inner.merge, passedBy(jump));
    arm.nodes = [...nodes.slice(0, at), inner.node, relay(inner.merge, merge)];
    steps.set(inner, (steps.get(outer) ?? 0) + 1);
  }

  function wrap({ node, regions, merge }: Construct): Node {
    const scope = program.context.construct(IrOp.Scope, []);
    const ends = new Set(regions.map(lastOf));
    scope.merge.params = merge.params;
    for (const jump of jumps.to(merge)) if (!ends.has(jump)) retarget(jumps, jump, scope.merge, passedBy(jump));
    makeScope(program, scope, [node, relay(merge, scope.merge)], node.loc);
    scopeToSwitch(program, scope);
    return scope.node;
  }

  /** It drives its own walk, outer constructs first, so that no jump to an outer `If` passes through a new switch. */
  function walk({ nodes }: Region, depth: number): void {
    if (depth > MAX_NESTING)
      throw new SpirvError(
        "ir/nesting",
        `legal control flow would nest more than ${MAX_NESTING} deep in ${describeNode(fn)}`,
      );
    nodes.forEach(({ op, control }, i) => {
      if (control === null) return;
      if (op === IrOp.If && !jumps.leavesOnlyAtEnds(control)) {
        hasChanged = true;
        if ((steps.get(control) ?? 0) + jumps.to(control.merge).length - control.regions.length <= MAX_STEPS)
          for (const arm of control.regions) handDown(control, arm);
        if (!jumps.leavesOnlyAtEnds(control)) nodes[i] = wrap(control);
      }
      for (const region of nodes[i].control!.regions) walk(region, depth + 1);
    });
  }

  walk(bodyOf(fn), 0);
  return hasChanged;
}
