// Leaves each function one return, at its end, as inlining needs. What follows an early return moves into the other arm
// where that is simple. Otherwise it goes into a scope, and the returns become jumps out of it.
//
//   if c { return a }; f(); return b   =>   r = if c { jump(a) } else { f(); jump(b) }; return r
//
// It must not make a phi of a type that may have none, nor nest constructs deeper than SPIR-V allows.
import { CodeSummary } from "../../ir/facts/code-summary.js";
import { openFunctions } from "../../ir/facts/functions.js";
import { findJumps, lastOf, passedAt, seenFrom } from "../../ir/facts/jumps.js";
import { canLeave } from "../../ir/legalize/rematerialize.js";
import { bodyOf, IrOp, MAX_NESTING, type Construct, type Label, type Node } from "../../ir/nodes.js";
import type { Pass } from "../../ir/pass-manager.js";
import type { Program } from "../../ir/program.js";
import { makeScope, setPassed } from "../../ir/rewrite/jumps.js";
import { forbidsPhi } from "../../ir/types.js";
import { typeOf } from "../../ir/values.js";
import { eachNode, someNode } from "../../ir/walk.js";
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

/** Whether `funnelReturns` may be used on a function. */
export function canFunnel(program: Program, fn: Node, { earlyReturns, depth }: CodeSummary): boolean {
  if (earlyReturns === 0) return true;
  const returns = earlyReturns + Number(isReturn(lastOf(bodyOf(fn)).op));
  if (depth + FUNNEL_DEPTH > MAX_NESTING || (returns > 1 && forbidsPhi(typeOf(fn), program.dialect))) return false;
  // A return that becomes a jump may have to pass through merges, and every param of those then needs a real phi.
  return !someNode(bodyOf(fn).nodes, (node) => node.target !== null && !node.args.every((it) => canLeave(program, it)));
}

/** Makes the last node of a function its only return, even if nothing reaches it. */
export function funnelReturns(program: Program, fn: Node): void {
  const body = bodyOf(fn);
  const variables = body.nodes.filter(({ op }) => isVariable(op));
  const code = body.nodes.filter(({ op }) => !isVariable(op));
  const funnel = new Funnel(program, typeOf(fn));
  funnel.narrow(code, 0);
  if (!isReturn(code.at(-1)!.op)) funnel.enclose(code, code.length - 1);
  body.nodes = variables.concat(code);
}

const holdsReturn = (node: Node): boolean => node.control !== null && someNode([node], ({ op }) => isReturn(op));

class Funnel {
  /** What the function returns; `null` for void. */
  private readonly type: Node | null;

  constructor(
    private readonly program: Program,
    returnType: Node,
  ) {
    this.type = returnType.op === Op.TypeVoid ? null : returnType;
  }

  /** Rewrites nodes that no jump leaves, so that only the last can be a return. */
  narrow(nodes: Node[], depth: number): void {
    const at = nodes.findIndex(holdsReturn);
    if (at < 0) return;
    const construct = nodes[at].control!;
    const arrivals = findJumps(construct.merge, [nodes[at]]);
    // Whether nothing but a return can run after the construct.
    const endsAll = arrivals.length === 0 || isReturn(nodes[at + 1].op);
    if (nodes[at].op !== IrOp.If)
      return endsAll ? this.leaveBy(construct, arrivals, nodes, at) : this.enclose(nodes, at);

    const { regions, merge } = construct;
    // The arms that run on to the merge.
    const open = regions.filter((arm) => lastOf(arm).target === merge);
    const isPlain = regions.length === 2 && open.length === arrivals.length;
    if (!isPlain || depth === MAX_IFS || (open.length === 2 && !endsAll)) return this.enclose(nodes, at);

    // What follows the `If` is run by just the invocations that reach the end of an open arm, so it can stand there.
    const rest = nodes.splice(at + 1);
    for (const arm of open) {
      const jump = arm.nodes.pop()!;
      if (open.length === 2) {
        arm.nodes.push(this.return(seenFrom(jump, rest[0].args), rest[0]));
      } else {
        merge.params.forEach((param, i) => (param.replacement = passedAt(jump, i)));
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
    const scope = this.program.context.construct(IrOp.Scope, []);
    const inner = nodes.splice(at);
    nodes.push(makeScope(this.program, scope, inner, inner[0].loc));
    returnsToJumps(scope);
    this.returnFrom(scope.merge, nodes, inner.at(-1)!);
  }

  /** Sends returns to the merge of a construct after which nothing else happens. */
  private leaveBy(construct: Construct, arrivals: Node[], nodes: Node[], at: number): void {
    const { merge } = construct;
    const [next] = nodes.splice(at + 1);
    for (const jump of arrivals) setPassed(jump, seenFrom(jump, next.args));
    returnsToJumps(construct);
    this.returnFrom(merge, nodes, next);
  }

  /** Appends a return of the value that arrives at `merge`, with the source location of `place`. */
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

const returnsToJumps = ({ node, merge }: Construct): void => eachNode([node], (it) => returnToJump(it, merge));
