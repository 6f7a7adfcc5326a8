// Makes the flags that stand in for joins, and for jumps that go further than a target allows.
//
// Such a jump leaves by the furthest merge that it can reach, with a flag that says where it is going. The flag is tested
// first thing after that merge, so no convergent operation sees the invocations that are only passing through.
// A construct with joins ends before them, and each join follows it under an `If` on a flag:
//
//   switch x { case 1: a; goto j   case 2: goto j   j: b }   =>   flag = switch x { case 1: a; true   case 2: true }
//                                                                 if flag { b }
import { listFor } from "../../binary/get-or-insert.js";
import { isVariable } from "../../spec/classes.js";
import { Op } from "../../spec/generated/enums.js";
import { isDeadRegion, relink } from "../facts/incoming-jumps.js";
import { passedAt } from "../facts/jumps.js";
import { bodyOf, IrOp, isJoin, type Construct, type Label, type Node, type Region } from "../nodes.js";
import type { Program } from "../program.js";
import { jumpToIf, setPassed } from "../rewrite/jumps.js";
import { typeOf } from "../values.js";
import { Exits, hasLegalJoins } from "./exits.js";
import type { ControlFlowRules } from "./rules.js";

/**
 * Leaves a function legal but for early exits from an `If`, where the rules forbid those. It drops dead code, whose jumps
 * would no longer fit their labels.
 */
export function addFlags(program: Program, fn: Node, rules: ControlFlowRules): void {
  relink(fn);
  new FlagWriter(program, rules).region(bodyOf(fn), new Exits(), 0);
}

/** A construct whose joins now stand after it, each under an `If` on the selector. */
interface Dissolved {
  readonly routes: Routes;
  /** The merge of the part being walked, which its jumps to the old labels now take. */
  exit: Label;
  /** The merge of the last part, which has the old merge's params. */
  last: Label | null;
}

/** It drives its own walk, since it carries the exits into each construct, and walks the nodes that it adds. */
class FlagWriter {
  private readonly depths = new Map<Construct, number>();
  /** By merge: the jumps that must pass it, and that still have their real targets. */
  private readonly diverted = new Map<Label, Node[]>();
  private readonly dissolved = new Map<Construct, Dissolved>();
  private readonly partOf = new Map<Construct, Dissolved>();

  constructor(
    private readonly program: Program,
    private readonly rules: ControlFlowRules,
  ) {}

  region(region: Region, exits: Exits, depth: number): void {
    const pending = region.nodes.toReversed();
    const nodes: Node[] = (region.nodes = []);
    const putFirst = (list: Node[], endsRegion: boolean): void => {
      if (endsRegion) pending.length = 0;
      while (list.length > 0) pending.push(list.pop()!);
    };
    for (let node; (node = pending.pop());) {
      const construct = node.control;
      if (construct && !hasLegalJoins(construct, this.rules)) {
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
      regions.forEach((it, i) => {
        if (isDeadRegion(construct, i)) it.nodes = [this.deadEnd(it)];
        else this.region(it, inner, depth + 1);
      });
      const diverted = this.diverted.get(merge);
      const isDead = merge.incoming.length === 0;
      if (diverted) putFirst(this.dispatch(merge, diverted), isDead);
      else if (isDead) {
        // Debug information may name a variable that only dead code uses.
        region.nodes = [...nodes, ...pending.reverse().filter(({ op }) => isVariable(op)), this.deadEnd(region)];
        return;
      }
    }
  }

  /** A terminator for a region whose end nothing reaches. */
  private deadEnd(region: Region): Node {
    const { node, regions } = region.entry.owner;
    const { entry: header } = regions[0];
    const isContinuing = node.op === IrOp.Loop && region.entry !== header;
    return isContinuing ? this.jumpTo(header, header.params) : this.program.node(Op.Unreachable, null);
  }

  private jump(jump: Node, exits: Exits): void {
    const dissolved = this.dissolved.get(jump.target!.owner);
    if (dissolved) {
      if (dissolved.exit !== dissolved.last) setPassed(jump, dissolved.routes.encode(jump));
      jump.target = dissolved.exit;
    }
    const target = jump.target!;
    const merge = exits.allows(jump, this.rules) ? undefined : this.furthestExit(target, exits)?.merge;
    if (merge) (this.diverted.get(merge) ?? this.diverted.set(merge, []).get(merge)!).push(jump);
    else if (target === target.owner.merge) target.incoming.push(jump);
  }

  /** The outermost construct on the way to `target` that one jump can leave; none if `removeEarlyIfExits` needs no flag. */
  private furthestExit(target: Label, { loop, breakable, innermost }: Exits): Construct | null | undefined {
    const { depths, rules } = this;
    const choices = [
      rules.loopExitsFromSwitches ? loop : null,
      breakable ?? loop,
      rules.earlyIfExits ? innermost : null,
    ];
    return choices.find((it) => it !== null && depths.get(it)! > depths.get(target.owner)!);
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
      setPassed(jump, [...own.map((param) => program.undef(typeOf(param))), ...routes.encode(jump)]);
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
    const { node, regions, merge } = construct;
    const joins = regions.filter((_, i) => isJoin(construct, i) && !isDeadRegion(construct, i));
    if (joins.length === 0) {
      construct.regions = regions.filter((_, i) => !isJoin(construct, i));
      return [node];
    }
    const isLive = merge.incoming.length > 0;
    const routes = new Routes(program, [...(isLive ? [merge] : []), ...joins.map(({ entry }) => entry)]);

    const head = program.context.construct(node.op, node.args, node.literals);
    head.node.loc = node.loc;
    head.node.wordOffset = node.wordOffset;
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
      const passed = isLast ? routes.decode(merge, carried) : carried;
      const skip = program.node(sense ? IrOp.JumpUnless : IrOp.JumpIf, null, [condition, ...passed]);
      const guard = jumpToIf(program, skip, join.nodes);
      skip.target = guard.merge;
      guard.regions[Number(!sense)].entry.name = join.entry.name;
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

// What a jump carries when it reaches its label by way of another.

/**
 * Lets jumps to several labels pass through one. They carry a selector that says where they are going, and their
 * arguments in slots that the destinations share by type, since only one is meant at a time.
 */
class Routes {
  private readonly codes = new Map<Label, number>();
  private readonly slotsOf = new Map<Label, number[]>();
  /** The types of what is carried. The selector is first, unless there is only one destination. */
  private readonly types: Node[] = [];

  /** `passing` is a destination whose own arguments are not carried. */
  constructor(
    private readonly program: Program,
    destinations: readonly Label[],
    passing?: Label,
  ) {
    if (destinations.length > 1) this.types.push(destinations.length === 2 ? program.boolType() : program.intType());
    const pools = new Map<Node, number[]>();
    for (const label of destinations) {
      const used = new Map<Node, number>();
      const slots = (label === passing ? [] : label.params).map((param) => {
        const type = typeOf(param);
        const position = used.get(type) ?? 0;
        used.set(type, position + 1);
        return (listFor(pools, type)[position] ??= this.types.push(type) - 1);
      });
      this.codes.set(label, this.codes.size);
      this.slotsOf.set(label, slots);
    }
  }

  /** New params for a label that the routes pass. */
  params(): Node[] {
    return this.types.map((type) => this.program.node(IrOp.Param, type));
  }

  /** What a jump must carry to get where it is going now. */
  encode(jump: Node): Node[] {
    const carried = new Array<Node | undefined>(this.types.length).fill(undefined);
    if (this.codes.size > 1) carried[0] = this.selectorOf(jump.target!);
    this.slotsOf.get(jump.target!)!.forEach((slot, i) => (carried[slot] = passedAt(jump, i)));
    return carried.map((value, slot) => value ?? this.program.undef(this.types[slot]));
  }

  /** The arguments for `label` among what was carried. */
  decode(label: Label, carried: readonly Node[]): Node[] {
    return this.slotsOf.get(label)!.map((slot) => carried[slot]);
  }

  /** A condition that is `sense` just if what was carried is going to `label`. Any node it needs is added to `nodes`. */
  test(label: Label, carried: readonly Node[], nodes: Node[]): { condition: Node; sense: boolean } {
    const { program } = this;
    if (this.codes.size === 2) return { condition: carried[0], sense: this.codes.get(label) === 1 };
    const condition = program.node(Op.IEqual, program.boolType(), [carried[0], this.selectorOf(label)]);
    nodes.push(condition);
    return { condition, sense: true };
  }

  private selectorOf(label: Label): Node {
    const code = this.codes.get(label)!;
    return this.codes.size === 2 ? this.program.bool(code === 1) : this.program.uint(code);
  }
}
