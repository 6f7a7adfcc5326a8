// Removes a `Scope`, which a shader must write as a switch, where a construct in it or plain returns can do its job.
import { canBypass, lastOf, passedBy, seenFrom, type AllJumps } from "../../../ir/facts/jumps.js";
import { append, EMPTY, IrOp, isConditionalJump, type Construct, type Label, type Node } from "../../../ir/nodes.js";
import type { Region } from "../../../ir/nodes.js";
import type { Program } from "../../../ir/program.js";
import { bypass, jumpToIf, redirect, retarget, unlink } from "../../../ir/rewrite/jumps.js";
import { rewriteNodes, someNode } from "../../../ir/walk.js";

/** Gives `heir` the params of the scope's merge, and its jumps. */
function handOver(jumps: AllJumps, { merge }: Construct, heir: Construct): void {
  for (const jump of jumps.to(merge)) retarget(jumps, jump, heir.merge, passedBy(jump));
  heir.merge.params = merge.params;
  heir.merge.name ??= merge.name;
}

/** `heir` is the scope's last construct and holds all its early exits. Sends them to the merge of `heir`, if it can. */
function endsInHeir(jumps: AllJumps, scope: Construct, heir: Construct, last: Node): boolean {
  const own = jumps.to(heir.merge);
  if (own.length > 0 && (last.target !== scope.merge || !canBypass(heir.merge))) return false;
  if (heir.node.op === IrOp.If) {
    const atEnds = heir.regions.filter((arm) => lastOf(arm).target === scope.merge).length;
    if (atEnds + Number(last.target === scope.merge) !== jumps.to(scope.merge).length) return false;
  }
  for (const jump of own) retarget(jumps, jump, heir.merge, seenFrom(jump, last.args));
  unlink([last]);
  handOver(jumps, scope, heir);
  return true;
}

/** For a scope whose one early exit is `nodes[at]`, or ends an arm of it: an `If` whose other arm has all that follows. */
function restAsArm(program: Program, jumps: AllJumps, scope: Construct, nodes: Node[], at: number): Construct | null {
  const node = nodes[at];
  let choice = node.control;
  if (isConditionalJump(node.op)) {
    choice = jumpToIf(program, node, nodes.slice(at + 1));
  } else {
    if (choice === null || node.op !== IrOp.If || choice.regions.length !== 2) return null;
    const side = choice.regions.findIndex((arm) => lastOf(arm).target === scope.merge);
    if (side < 0 || jumps.to(choice.merge).length !== 1 || !canBypass(choice.merge)) return null;
    const rest = choice.regions[1 - side];
    if (lastOf(rest).target !== choice.merge) return null;
    bypass(rest.nodes.pop()!);
    append(rest.nodes, nodes, at + 1);
  }
  handOver(jumps, scope, choice);
  return choice;
}

/** If a scope is not needed, pushes the nodes that take its place to `out` and returns true. */
export function dissolveScope(program: Program, jumps: AllJumps, scope: Construct, out: Node[]): boolean {
  const { merge } = scope;
  const { nodes } = scope.regions[0];
  const last = nodes[nodes.length - 1];
  const exits = jumps.to(merge).length;
  if (exits === 0) return false;
  if (exits === 1 && last.target === merge) {
    if (!canBypass(merge)) return false;
    bypass(last);
    append(out, nodes, 0, nodes.length - 1);
    return true;
  }
  const at = nodes.findIndex((node) => someNode([node], ({ target }) => target === merge));
  let heir = nodes[at].control;
  if (heir === null || at !== nodes.length - 2 || !endsInHeir(jumps, scope, heir, last)) {
    heir = exits - Number(last.target === merge) === 1 ? restAsArm(program, jumps, scope, nodes, at) : null;
  }
  if (heir === null) return false;
  append(out, nodes, 0, at);
  out.push(heir.node);
  return true;
}

/** In instructions: a scope, an `If` around a return, and the flag that takes a jump out of one more loop or switch. */
const SCOPE_COST = 5;
const RETURN_COST = 3;
const FLAG_COST = 4;

/** How many constructs in a region would need a flag to let a jump to `label` out; -1 if it holds no such jump. */
function flagsFor({ nodes }: Region, label: Label): number {
  let total = -1;
  for (const { op, target, control } of nodes) {
    if (target === label) total = Math.max(total, 0);
    if (control === null) continue;
    const inner = control.regions.map((region) => flagsFor(region, label)).filter((count) => count >= 0);
    if (inner.length > 0) total = inner.reduce((a, b) => a + b, Math.max(total, 0) + Number(op !== IrOp.If));
  }
  return total;
}

/** Whether a scope that a return follows is larger than the returns that could take its place. */
export function gainsByReturning(jumps: AllJumps, { regions, merge }: Construct): boolean {
  const added = RETURN_COST * jumps.to(merge).filter(({ op }) => op !== IrOp.Jump).length;
  return canBypass(merge) && added < SCOPE_COST + merge.params.length + FLAG_COST * flagsFor(regions[0], merge);
}

/** The nodes of a scope, with `exit`, the return that follows it, in place of each jump to its merge. */
export function leaveByReturns(program: Program, jumps: AllJumps, { regions, merge }: Construct, exit: Node): Node[] {
  rewriteNodes(regions[0], (jump) => {
    if (jump.target !== merge) return undefined;
    let standIn = jump;
    if (isConditionalJump(jump.op)) {
      const onward = program.node(IrOp.Jump, null);
      const choice = jumpToIf(program, jump, [onward]);
      retarget(jumps, onward, choice.merge, EMPTY);
      standIn = choice.node;
    }
    redirect(jumps, jump, exit);
    return [standIn];
  });
  return regions[0].nodes;
}
