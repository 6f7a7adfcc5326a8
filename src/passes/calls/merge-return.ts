import { CodeSummary } from "../../ir/facts/code-summary.js";
import { openFunctions } from "../../ir/facts/frozen-functions.js";
import { findJumps, lastOf, seenFrom } from "../../ir/facts/jumps.js";
import { canLeave } from "../../ir/legalize/rematerialize.js";
import { bodyOf, IrOp, MAX_NESTING, resolve, type Construct, type Label, type Node } from "../../ir/nodes.js";
import type { Region } from "../../ir/nodes.js";
import type { Pass } from "../../ir/pass-manager.js";
import type { Program } from "../../ir/program.js";
import { setPassed } from "../../ir/rewrite/jumps.js";
import { forbidsPhi } from "../../ir/types.js";
import { isReturn, isVariable } from "../../spec/classes.js";
import { Op } from "../../spec/generated/enums.js";

/** How many early returns may nest as plain ifs before the rest share a scope. */
const MAX_IFS = 12;

/** How much deeper `funnelReturns` may make a function. */
export const FUNNEL_DEPTH = MAX_IFS + 1;

/**
 * Leaves each function one return, at its end. A function that chooses between logical pointers or handles, or
 * takes a storage-only number out of a construct, stays as it is, since no phi may hold those.
 */
export const mergeReturn: Pass = {
  name: "merge-return",
  run(program) {
    let changes = 0;
    for (const fn of openFunctions(program)) {
      const summary = new CodeSummary(bodyOf(fn).nodes);
      if (summary.earlyReturns === 0 || !canFunnel(program, fn, summary)) continue;
      funnelReturns(program, fn);
      changes++;
    }
    return changes;
  },
};

/** By the summary of a function, so that asking at each of its calls takes linear time. */
const verdicts = /* @__PURE__ */ new WeakMap<CodeSummary, boolean>();

export function canFunnel(program: Program, fn: Node, summary: CodeSummary): boolean {
  const { earlyReturns, depth } = summary;
  if (earlyReturns === 0) return true;
  const returns = earlyReturns + Number(isReturn(lastOf(bodyOf(fn)).op));
  if (depth + FUNNEL_DEPTH > MAX_NESTING || (returns > 1 && forbidsPhi(resolve(fn.type!), program.dialect)))
    return false;
  if (!verdicts.has(summary)) verdicts.set(summary, canShareMerges(program, bodyOf(fn)));
  return verdicts.get(summary)!;
}

/** A return that becomes a jump may have to pass through merges, and every param of those then needs a real phi. */
function canShareMerges(program: Program, { nodes }: Region): boolean {
  return nodes.every(({ target, control, args }) =>
    target !== null
      ? args.every((it) => canLeave(program, it))
      : control === null || control.regions.every((region) => canShareMerges(program, region)),
  );
}

/** Makes the last node of a function its only return, even if nothing reaches it. */
export function funnelReturns(program: Program, fn: Node): void {
  const body = bodyOf(fn);
  const variables = body.nodes.filter(({ op }) => isVariable(op));
  const code = body.nodes.filter(({ op }) => !isVariable(op));
  const funnel = new Funnel(program, resolve(fn.type!));
  funnel.narrow(code, 0);
  if (!isReturn(code.at(-1)!.op)) funnel.enclose(code, code.length - 1);
  body.nodes = variables.concat(code);
}

const holdsReturn = ({ control }: Node): boolean =>
  control !== null && control.regions.some(({ nodes }) => isReturn(nodes.at(-1)!.op) || nodes.some(holdsReturn));

class Funnel {
  private readonly program: Program;
  private readonly type: Node | null;

  constructor(program: Program, returnType: Node) {
    this.program = program;
    this.type = returnType.op === Op.TypeVoid ? null : returnType;
  }

  /** Rewrites nodes that no jump leaves, so that only the last can be a return. */
  narrow(nodes: Node[], depth: number): void {
    const at = nodes.findIndex(holdsReturn);
    if (at < 0) return;
    const construct = nodes[at].control!;
    const incoming = findJumps(construct.merge, [nodes[at]]);
    const endsAll = incoming.length === 0 || isReturn(nodes[at + 1].op);
    if (nodes[at].op !== IrOp.If)
      return endsAll ? this.leaveBy(construct, incoming, nodes, at) : this.enclose(nodes, at);

    const { regions, merge } = construct;
    const open = regions.filter((arm) => lastOf(arm).target === merge);
    const isPlain = regions.length === 2 && open.length === incoming.length;
    if (!isPlain || depth === MAX_IFS || (open.length === 2 && !endsAll)) return this.enclose(nodes, at);

    // What follows is run by just the invocations that end the open arm, so it can stand there.
    const rest = nodes.splice(at + 1);
    for (const arm of open) {
      const jump = arm.nodes.pop()!;
      if (open.length === 2) {
        arm.nodes.push(this.return(seenFrom(jump, rest[0].args), rest[0]));
      } else {
        merge.params.forEach((param, i) => (param.replacement = jump.args[i]));
        arm.nodes = arm.nodes.concat(rest);
      }
    }
    for (const arm of regions) {
      this.narrow(arm.nodes, depth + 1);
      returnToJump(lastOf(arm), merge);
    }
    this.returnFrom(merge, nodes, rest.at(-1)!);
  }

  /** Puts the nodes from `at` on into a scope that their returns leave. */
  enclose(nodes: Node[], at: number): void {
    const { context } = this.program;
    const scope = context.construct(IrOp.Scope, []);
    const region = context.region(scope);
    scope.regions.push(region);
    scope.node.loc = nodes[at].loc;
    region.nodes = nodes.splice(at);
    returnsToJumps(scope, scope.merge);
    nodes.push(scope.node);
    this.returnFrom(scope.merge, nodes, lastOf(region));
  }

  /** Sends returns to the merge of a construct after which nothing else happens. */
  private leaveBy(construct: Construct, incoming: Node[], nodes: Node[], at: number): void {
    const { merge } = construct;
    const [next] = nodes.splice(at + 1);
    for (const jump of incoming) setPassed(jump, seenFrom(jump, next.args));
    returnsToJumps(construct, merge);
    this.returnFrom(merge, nodes, next);
  }

  private returnFrom(merge: Label, nodes: Node[], place: Node): void {
    merge.params = this.type ? [this.program.node(IrOp.Param, this.type)] : [];
    nodes.push(this.return(merge.params, place));
  }

  private return(values: readonly Node[], { loc }: Node): Node {
    const node = this.program.node(this.type ? Op.ReturnValue : Op.Return, null, values);
    node.loc = loc;
    return node;
  }
}

function returnToJump(node: Node, target: Label): void {
  if (!isReturn(node.op)) return;
  node.op = IrOp.Jump;
  node.target = target;
}

function returnsToJumps({ regions }: Construct, target: Label): void {
  for (const { nodes } of regions) {
    for (const { control } of nodes) if (control !== null) returnsToJumps(control, target);
    returnToJump(nodes.at(-1)!, target);
  }
}
