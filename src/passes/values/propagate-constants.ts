// Sparse conditional constant propagation. Code counts as dead, and a param as constant, until something that runs says
// otherwise. So it finds what `simplify` cannot: a value that is constant only because it was so on the trip before.
//
//   loop (x = 1) { use x; next x * x }        loop (x = 1) { use 1; next 1 }
//
// A value only ever moves from undefined to constant to varying, so each use is seen at most three times.
// The pass changes args alone: it removes no node and no jump, and leaves pointers as they are.
import { isFixed } from "../../ir/composite-constants.js";
import { constantValue } from "../../ir/constants.js";
import { Effect, effectsOf } from "../../ir/facts/effects.js";
import { openFunctions } from "../../ir/facts/functions.js";
import { conditionOf, isPlain } from "../../ir/facts/jumps.js";
import { Forbids, forbids } from "../../ir/facts/restrictions.js";
import { bodyOf, firstJumpArg, IrOp, isDeclaration, isJoin, resolve, type Label, type Node } from "../../ir/nodes.js";
import type { Region } from "../../ir/nodes.js";
import type { Pass } from "../../ir/pass-manager.js";
import { typeOf } from "../../ir/values.js";
import { Op } from "../../spec/generated/enums.js";
import { Folder } from "./simplify/fold.js";
import { takenCase } from "./simplify/simplify.js";

/**
 * Finds the values that are constant on every path that can run, even where that holds only because it held on the last
 * trip of a loop, and gives their users the constants. Run `simplify` and `sweep` afterwards to remove what is then dead.
 */
export const propagateConstants: Pass = {
  name: "propagate-constants",
  run(program) {
    const folder = new Folder(program);
    let changes = 0;
    for (const fn of openFunctions(program)) if (!isDeclaration(fn)) changes += new Propagation(folder).run(fn);
    return changes;
  },
};

/** How often in a row the folder may rewrite a node on the way to a constant. */
const MAX_REWRITES = 4;

/** Where in a region the code goes on. */
type ResumePoint = readonly [region: Region, index: number];

/** The analysis of one function. It drives its own walk, since it visits only code that it has found to run. */
class Propagation {
  /** The constant that a value has so far, or the value itself once it varies. */
  private readonly values = new Map<Node, Node>();
  /** For each value that is constant so far: the nodes that use it, and the params that it is passed to. */
  private readonly users = new Map<Node, Node[]>();
  /** What follows a conditional jump or a label, until that is found to run. */
  private readonly waiting = new Map<Node | Label, ResumePoint>();
  /** The jumps, loops and scopes that have passed their args to their label. */
  private readonly taken = new Set<Node>();
  /** The nodes that can run. */
  private readonly reached: Node[] = [];
  /** The two work lists: code that is yet to be walked, and values whose users must be looked at again. */
  private readonly places: ResumePoint[] = [];
  private readonly changed: Node[] = [];

  constructor(private readonly folder: Folder) {}

  run(fn: Node): number {
    const { places, changed } = this;
    this.folder.enter(fn);
    places.push([bodyOf(fn), 0]);
    while (places.length > 0 || changed.length > 0) {
      const value = changed.pop();
      if (value === undefined) this.walk(places.pop()!);
      else {
        for (const user of this.users.get(value) ?? []) {
          if (user.op === IrOp.Param) this.meet(user, this.constantOf(value));
          else this.evaluate(user);
        }
      }
    }
    return this.substitute();
  }

  private constantOf(node: Node): Node | undefined {
    const value = this.values.get((node = resolve(node))) ?? node;
    return isFixed(value) ? value : undefined;
  }

  /** Has `user` looked at again if `value` turns out not to be the constant that it is so far. */
  private watch(value: Node, user: Node): void {
    value = resolve(value);
    if (isFixed(value) || !this.constantOf(value)) return;
    const users = this.users.get(value);
    if (!users) this.users.set(value, [user]);
    else if (users.at(-1) !== user) users.push(user);
  }

  /** Records that `node` can be `constant`, or, if none is given, that it varies. */
  private meet(node: Node, constant: Node | undefined): void {
    const old = this.values.get(node);
    if (old === node || (old && (old === constant || constant?.op === Op.Undef))) return;
    this.values.set(node, constant && (!old || old.op === Op.Undef) ? constant : node);
    if (old) this.changed.push(node);
  }

  /** Follows code that runs up to the next jump or construct. */
  private walk([region, start]: ResumePoint): void {
    for (let i = start; i < region.nodes.length; i++) {
      const node = region.nodes[i];
      const { op, args, control } = node;
      this.reached.push(node);
      if (isPlain(node)) for (const arg of args) this.watch(arg, node);
      else if (!isUnconditional(op)) this.watch(conditionOf(node), node);
      if (!isPlain(node) && op !== IrOp.Jump) this.waiting.set(control?.merge ?? node, [region, i + 1]);
      for (const inner of control?.regions ?? []) this.waiting.set(inner.entry, [inner, 0]);
      this.evaluate(node);
      if (!isPlain(node)) return;
    }
  }

  /** Works out the value of a node, or where a jump or a construct can lead, from the constants so far. */
  private evaluate(node: Node): void {
    const { op, control, target } = node;
    if (isPlain(node)) {
      if (node.type !== null && this.values.get(node) !== node) this.meet(node, this.fold(node));
      return;
    }
    if (isUnconditional(op)) return this.enter(target ?? control!.regions[0].entry, node, 0);
    const selector = this.constantOf(conditionOf(node)) ?? conditionOf(node);
    const truth = op === IrOp.Switch ? undefined : constantValue(selector);
    if (control === null) {
      const jumpsIf = op === IrOp.JumpIf;
      if (truth !== !jumpsIf) this.enter(target!, node, firstJumpArg(node));
      if (truth !== jumpsIf) this.resume(node);
      return;
    }
    const { regions } = control;
    const only =
      op === IrOp.Switch ? takenCase(control, selector) : truth === undefined ? undefined : regions[truth ? 0 : 1];
    for (const [r, region] of regions.entries())
      if (only ? region === only : !isJoin(control, r)) this.resume(region.entry);
  }

  /** Records that a jump, loop or scope leads to `label`. It passes its args from `first` on. */
  private enter(label: Label, source: Node, first: number): void {
    if (this.taken.has(source)) return;
    this.taken.add(source);
    label.params.forEach((param, i) => {
      const value = source.args[first + i];
      this.watch(value, param);
      this.meet(param, mayBeConstant(param) ? this.constantOf(value) : undefined);
    });
    this.resume(label);
  }

  /** Puts the code after a conditional jump or a label on the work list, the first time that it is found to run. */
  private resume(after: Node | Label): void {
    const place = this.waiting.get(after);
    if (this.waiting.delete(after)) this.places.push(place!);
  }

  /** The constant that a node gives with the constants known so far. The folder works in place, so the node is put back. */
  private fold(node: Node): Node | undefined {
    const { op, args, literals, decorations } = node;
    if ((effectsOf(node) & ~Effect.Guarded) !== 0 || !mayBeConstant(node) || !args.some((arg) => this.constantOf(arg)))
      return undefined;
    node.args = args.map((arg) => this.constantOf(arg) ?? resolve(arg));
    let result: Node | null = node;
    for (let round = 0; result === node && round < MAX_REWRITES; round++) result = this.folder.fold(node, []);
    Object.assign(node, { op, args, literals, decorations });
    return result !== null && isFixed(result) ? result : undefined;
  }

  /** Gives the code that can run its constants, and returns how many args changed. */
  private substitute(): number {
    let changes = 0;
    for (const { args } of this.reached) {
      for (let i = 0; i < args.length; i++) {
        const constant = this.constantOf(args[i]);
        if (!constant || constant.op === Op.Undef || constant === resolve(args[i])) continue;
        args[i] = constant;
        changes++;
      }
    }
    return changes;
  }
}

/** Whether a jump or a construct goes on at one label, whatever its args are. */
const isUnconditional = (op: number): boolean => op === IrOp.Jump || op === IrOp.Loop || op === IrOp.Scope;

/** A pointer is left alone, since not every user of one takes a null. */
const mayBeConstant = (node: Node): boolean => typeOf(node).op !== Op.TypePointer && !forbids(node, Forbids.Anything);
