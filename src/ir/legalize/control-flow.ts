// The only place that makes flags. A jump that SPIR-V cannot express leaves by the furthest merge that it can reach,
// with a selector, and is tried again first thing after that merge; so no convergent operation sees the extra invocations.
import { isDeadRegion, relink } from "../facts/incoming-jumps.js";
import { mendPointer } from "../lift/pointers.js";
import { bodyOf, firstJumpArg, IrOp, isJoin, type Construct, type Label, type Node, type Region } from "../nodes.js";
import type { Program } from "../program.js";
import { Exits, hasLegalJoins } from "./exits.js";
import { rematerialize } from "./rematerialize.js";
import { Routes } from "./routes.js";

/** Rewrites a shader's function so that each construct and jump has a direct form. `incoming` is fresh afterwards. */
export function legalizeExits(program: Program, fn: Node): void {
  relink(fn);
  if (prepare(program, bodyOf(fn), new Exits())) return;
  rematerialize(program, fn);
  new Legalizer(program).region(bodyOf(fn), new Exits(), 0);
  relink(fn);
}

/** Turns each scope into a switch that has only a default, mends pointers, and says whether all else is legal already. */
function prepare(program: Program, region: Region, exits: Exits): boolean {
  const { nodes } = region;
  let additions: Map<Node, Node> | undefined;
  let isLegal = true;
  for (let i = 0; i < nodes.length; i++) {
    const node = nodes[i];
    if (node.target !== null && !exits.reaches(node.target)) isLegal = false;
    const added = mendPointer(program, node);
    if (added !== null) (additions ??= new Map()).set(node, added);
    const construct = node.control;
    if (construct === null) continue;
    if (node.op === IrOp.Scope) {
      node.op = IrOp.Switch;
      node.args = [program.uint(0)];
      construct.regions[0].cases = [];
      construct.regions[0].isDefault = true;
    }
    if (!hasLegalJoins(construct)) isLegal = false;
    const inner = new Exits(construct, exits);
    for (let r = 0; r < construct.regions.length; r++) {
      if (!isDeadRegion(construct, r) && !prepare(program, construct.regions[r], inner)) isLegal = false;
    }
    if (construct.merge.incoming.length === 0) break;
  }
  if (additions) region.nodes = nodes.flatMap((node) => (additions.has(node) ? [additions.get(node)!, node] : node));
  return isLegal;
}

/** A construct whose joins now stand after it, each under an `If` on the selector. */
interface Dissolved {
  readonly routes: Routes;
  /** The merge of the part being walked, which its jumps to the old labels now take. */
  exit: Label;
  /** The merge of the last part, which has the old merge's params. */
  last: Label | null;
}

class Legalizer {
  private readonly program: Program;
  private readonly depths = new Map<Construct, number>();
  /** By merge: the jumps that must pass it, and that still have their real targets. */
  private readonly diverted = new Map<Label, Node[]>();
  private readonly dissolved = new Map<Construct, Dissolved>();
  private readonly partOf = new Map<Construct, Dissolved>();

  constructor(program: Program) {
    this.program = program;
  }

  region(region: Region, exits: Exits, depth: number): void {
    const pending = region.nodes.toReversed();
    const nodes: Node[] = (region.nodes = []);
    const putFirst = (list: Node[], endsRegion: boolean): void => {
      if (endsRegion) pending.length = 0;
      while (list.length > 0) pending.push(list.pop()!);
    };
    for (let node; (node = pending.pop());) {
      const construct = node.control;
      if (construct && !hasLegalJoins(construct)) {
        putFirst(this.dissolve(construct), construct.merge.incoming.length === 0);
        continue;
      }
      nodes.push(node);
      if (node.target) this.jump(node, exits);
      if (!construct) continue;

      const { merge, regions } = construct;
      const part = this.partOf.get(construct);
      if (part) part.exit = merge;
      this.depths.set(construct, depth);
      merge.incoming = [];
      const inner = new Exits(construct, exits);
      regions.forEach((it, i) => isDeadRegion(construct, i) || this.region(it, inner, depth + 1));
      const diverted = this.diverted.get(merge);
      const isDead = merge.incoming.length === 0;
      if (diverted) putFirst(this.dispatch(merge, diverted), isDead);
      else if (isDead) return void (region.nodes = nodes.concat(pending.reverse()));
    }
  }

  private jump(jump: Node, exits: Exits): void {
    const dissolved = this.dissolved.get(jump.target!.owner);
    if (dissolved) {
      if (dissolved.exit !== dissolved.last) setArgs(jump, dissolved.routes.encode(jump));
      jump.target = dissolved.exit;
    }
    const target = jump.target!;
    if (exits.reaches(target)) {
      if (target === target.owner.merge) target.incoming.push(jump);
      return;
    }
    const isInside = (it: Construct | null): boolean =>
      it !== null && this.depths.get(it)! > this.depths.get(target.owner)!;
    const { merge } = [exits.loop, exits.breakable, exits.innermost].find(isInside)!;
    (this.diverted.get(merge) ?? this.diverted.set(merge, []).get(merge)!).push(jump);
  }

  /** Sends the jumps through `merge`, and returns the nodes that send them on from there. */
  private dispatch(merge: Label, jumps: Node[]): Node[] {
    const { program } = this;
    const isLive = merge.incoming.length > 0;
    const targets = [...new Set(jumps.map((jump) => jump.target!))];
    const routes = new Routes(program, isLive ? [merge, ...targets] : targets, merge);
    const own = isLive ? merge.params : [];
    for (const jump of merge.incoming) jump.args = jump.args.concat(routes.encode(jump));
    for (const jump of jumps) {
      setArgs(jump, [...own.map((param) => program.undef(param.type!)), ...routes.encode(jump)]);
      jump.target = merge;
    }
    const carried = routes.params();
    merge.params = [...own, ...carried];

    const nodes: Node[] = [];
    for (const target of targets) {
      const args = routes.decode(target, carried);
      const test = isLive || target !== targets.at(-1) ? routes.test(target, carried, nodes) : undefined;
      nodes.push(
        test
          ? this.jumpTo(target, [test.condition, ...args], test.sense ? IrOp.JumpIf : IrOp.JumpUnless)
          : this.jumpTo(target, args),
      );
    }
    return nodes;
  }

  /** Returns the nodes that take the place of a construct with joins: its arms, and then each join in turn. */
  private dissolve(construct: Construct): Node[] {
    const { program } = this;
    const { context } = program;
    const { node, regions, merge } = construct;
    const joins = regions.filter((_, i) => isJoin(construct, i) && !isDeadRegion(construct, i));
    const isLive = merge.incoming.length > 0;
    const routes = new Routes(program, [...(isLive ? [merge] : []), ...joins.map(({ entry }) => entry)]);

    const head = context.construct(node.op, node.args, node.literals);
    head.node.loc = node.loc;
    head.hints = construct.hints;
    head.regions = regions.filter((_, i) => !isJoin(construct, i));
    for (const { entry } of head.regions) entry.owner = head;
    let carried = (head.merge.params = routes.params());
    const dissolved: Dissolved = { routes, exit: head.merge, last: null };
    this.dissolved.set(construct, dissolved);
    this.partOf.set(head, dissolved);

    const nodes = [head.node];
    for (const join of joins) {
      routes.decode(join.entry, carried).forEach((value, i) => (join.entry.params[i].replacement = value));
      const isLast = join === joins.at(-1);
      if (isLast && !isLive) return nodes.concat(join.nodes);
      const { condition, sense } = routes.test(join.entry, carried, nodes);
      const guard = context.construct(IrOp.If, [condition]);
      const [taken, passed] = [context.region(guard), context.region(guard)];
      guard.regions = sense ? [taken, passed] : [passed, taken];
      taken.nodes = join.nodes;
      taken.entry.name = join.entry.name;
      passed.nodes = [this.jumpTo(guard.merge, isLast ? routes.decode(merge, carried) : carried.slice())];
      carried = guard.merge.params = isLast ? merge.params : routes.params();
      if (isLast) [dissolved.last, guard.merge.name] = [guard.merge, merge.name];
      this.partOf.set(guard, dissolved);
      nodes.push(guard.node);
    }
    return nodes;
  }

  private jumpTo(label: Label, args: Node[], op = IrOp.Jump): Node {
    const jump = this.program.node(op, null, args);
    jump.target = label;
    return jump;
  }
}

function setArgs(jump: Node, args: Node[]): void {
  jump.args = [...jump.args.slice(0, firstJumpArg(jump)), ...args];
}
