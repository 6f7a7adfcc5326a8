// Removes a `Scope`, which a shader pays for with a switch, where a construct inside it can do its job.
import { IrOp, isConditionalJump, type Construct, type Label, type Node } from "../ir/nodes.js";
import type { Program } from "../ir/program.js";
import { append, bypass, canBypass, jumpsTo, lastOf, passedBy, retarget, seenFrom, unlink } from "./jumps.js";

function holdsJump(node: Node, label: Label): boolean {
  return node.target === label || !!node.control?.regions.some(({ nodes }) => nodes.some((it) => holdsJump(it, label)));
}

/** Gives `heir` the params of the scope's merge, and its jumps. */
function handOver({ merge }: Construct, heir: Construct): void {
  for (const jump of jumpsTo(merge)) retarget(jump, heir.merge, passedBy(jump));
  heir.merge.params = merge.params;
  heir.merge.name ??= merge.name;
}

/** The scope's last construct holds all its early exits, and they can leave by that construct's merge. */
function endsInHeir(scope: Construct, heir: Construct, last: Node): boolean {
  const own = jumpsTo(heir.merge);
  if (own.length > 0 && (last.target !== scope.merge || !canBypass(heir.merge))) return false;
  if (heir.node.op === IrOp.If) {
    const atEnds = heir.regions.filter((arm) => lastOf(arm).target === scope.merge).length;
    if (atEnds + Number(last.target === scope.merge) !== jumpsTo(scope.merge).length) return false;
  }
  for (const jump of own) retarget(jump, heir.merge, seenFrom(jump, last.args));
  unlink([last]);
  handOver(scope, heir);
  return true;
}

/** The one early exit is `nodes[at]`, or ends one of its arms: what follows becomes the other arm. */
function restAsArm(program: Program, scope: Construct, nodes: Node[], at: number): Construct | null {
  const node = nodes[at];
  let choice = node.control;
  if (isConditionalJump(node.op)) {
    choice = program.context.construct(IrOp.If, [node.args[0]], node.literals);
    choice.node.loc = node.loc;
    const [taken, rest] = [program.context.region(choice), program.context.region(choice)];
    choice.regions = node.op === IrOp.JumpIf ? [taken, rest] : [rest, taken];
    taken.nodes = [node];
    rest.nodes = nodes.slice(at + 1);
    node.args = passedBy(node);
    node.op = IrOp.Jump;
    node.literals = [];
  } else {
    if (choice === null || node.op !== IrOp.If || choice.regions.length !== 2) return null;
    const side = choice.regions.findIndex((arm) => lastOf(arm).target === scope.merge);
    if (side < 0 || jumpsTo(choice.merge).length !== 1 || !canBypass(choice.merge)) return null;
    const rest = choice.regions[1 - side];
    if (lastOf(rest).target !== choice.merge) return null;
    bypass(rest.nodes.pop()!);
    append(rest.nodes, nodes, at + 1);
  }
  handOver(scope, choice);
  return choice;
}

/** Pushes what takes the place of a scope to `out`, and says whether there is such a thing. */
export function dissolveScope(program: Program, scope: Construct, out: Node[]): boolean {
  const { merge } = scope;
  const { nodes } = scope.regions[0];
  const last = nodes[nodes.length - 1];
  const exits = jumpsTo(merge).length;
  if (exits === 0) return false;
  if (exits === 1 && last.target === merge) {
    if (!canBypass(merge)) return false;
    bypass(last);
    append(out, nodes, 0, nodes.length - 1);
    return true;
  }
  const at = nodes.findIndex((node) => holdsJump(node, merge));
  let heir = nodes[at].control;
  if (heir === null || at !== nodes.length - 2 || !endsInHeir(scope, heir, last)) {
    heir = exits - Number(last.target === merge) === 1 ? restAsArm(program, scope, nodes, at) : null;
  }
  if (heir === null) return false;
  append(out, nodes, 0, at);
  out.push(heir.node);
  return true;
}
