// Removes dead code by mark and sweep: everything is dead until an effect needs it. So values that only feed each other
// round a loop go too.
//
//   a = x + 1; r = if c { jump(a) } else { jump(x) }; store out, x   =>   store out, x
//
// It must keep volatile accesses, loops that may not end and calls that may have effects. Debug instructions keep nothing
// alive: they are mended or dropped. It runs after most other passes and is among the hottest, so its three walks are its
// own, and they read operands by position.
import { withScratch, type Scratch } from "../../binary/scratch.js";
import { isDebugNode } from "../../ir/facts/debug-info.js";
import { Effect, effectsOf } from "../../ir/facts/effects.js";
import { frozenFunctions, PureFunctions } from "../../ir/facts/functions.js";
import { isDeadRegion } from "../../ir/facts/incoming-jumps.js";
import { isKnownToEnd } from "../../ir/facts/loop-termination.js";
import { Memory, storageClassOf } from "../../ir/facts/memory.js";
import { Forbids, forbids } from "../../ir/facts/restrictions.js";
import { asFunctionCall } from "../../ir/generated/operands.js";
import { appended, bodyOf, EMPTY, endsRegion, firstJumpArg, IrOp, isJump, resolve } from "../../ir/nodes.js";
import type { Construct, Label, Node, Region } from "../../ir/nodes.js";
import type { Pass } from "../../ir/pass-manager.js";
import type { Program } from "../../ir/program.js";
import { ALL_PARTS, describeParts, forgetValue } from "../../ir/rewrite/debug-values.js";
import { Capability, Decoration, Op, StorageClass } from "../../spec/generated/enums.js";
import { pointerOf } from "../pointers/untyped-pointers.js";

/**
 * Removes what no effect depends on: values, params, whole constructs, code that never runs, and stores to Function,
 * Private and Workgroup variables that nothing reads. A loop stays unless it is known to end, and a call unless its callee
 * has neither effects nor loops.
 */
export const sweep: Pass = {
  name: "sweep",
  run: (program) => withScratch((scratch) => new Sweeper(program, scratch).run()),
};

class Sweeper {
  private readonly memory: Memory;
  /** Per node, 1 once it is known to stay. */
  private readonly live: Int32Array;
  /** Per param, its label; per node of a function, the entry of its region. Each is a place in `labels`, from 1. */
  private readonly homes: Int32Array;
  private readonly labels: Label[] = [];
  /** Per param, its place among those of its label. */
  private readonly places: Int32Array;
  /** By variable, the stores that stay only if something else uses that variable. */
  private readonly stores = new Map<Node, Node[]>();
  /** Loops and calls are judged last, and only if nothing needs their results. */
  private readonly loops: Node[] = [];
  private readonly calls: Node[] = [];
  /** Marked nodes whose operands are not yet marked. */
  private readonly work: Node[] = [];
  /** How many nodes and params are not yet known to stay. */
  private unmarked = 0;
  private hasDebugNodes = false;
  private changes = 0;

  constructor(
    private readonly program: Program,
    scratch: Scratch,
  ) {
    const { size } = program.context;
    this.memory = new Memory(program);
    this.live = scratch.table(size);
    this.homes = scratch.table(size);
    this.places = scratch.table(size);
  }

  run(): number {
    const { functions, globals } = this.program;
    for (const fn of functions) {
      this.live[fn.index] = 1;
      this.scan(bodyOf(fn));
    }
    for (const fn of frozenFunctions(this.program)) this.keepAll(bodyOf(fn));
    // A global can hold the address of a variable.
    for (const node of globals) {
      for (let i = 0; i < node.argCount; i++)
        if (node.arg(i).op === Op.Variable && !isDebugNode(node)) this.use(node, i);
    }
    this.propagate();
    if (this.calls.length > 0) this.markCalls();
    for (const loop of this.loops) {
      if (this.live[loop.index] || isKnownToEnd(loop.control!, (value) => !this.variesIn(loop, value))) continue;
      this.mark(loop);
      this.propagate();
    }
    if (this.unmarked > 0) for (const fn of functions) this.compact(bodyOf(fn));
    return this.changes;
  }

  private keepAll({ entry, nodes }: Region): void {
    for (const node of [...entry.params, ...nodes]) {
      // These two stay in any case, and are not counted among the unmarked.
      if (node.op !== Op.Unreachable && !isDebugNode(node)) this.mark(node);
      if (node.control === null) continue;
      for (const region of node.control.regions) this.keepAll(region);
      for (const param of node.control.merge.params) this.mark(param);
    }
  }

  /** Keeps the calls that may have effects. A callee is looked at only if nothing needs the result of a call to it. */
  private markCalls(): void {
    const pure = new PureFunctions(this.memory);
    for (const call of this.calls) {
      if (this.live[call.index] !== 0 || pure.has(asFunctionCall(call).function)) continue;
      this.mark(call);
      this.propagate();
    }
  }

  /** The label that a param belongs to, or the entry of a node's region; nothing for a global. */
  private homeOf({ index }: Node): Label | undefined {
    const place = index < this.homes.length ? this.homes[index] : 0;
    return place === 0 ? undefined : this.labels[place - 1];
  }

  /** Whether a value may differ from trip to trip, given that it is visible directly in the loop's regions. */
  private variesIn(loop: Node, value: Node): boolean {
    const owner = this.homeOf(value)?.owner;
    if (owner === undefined || owner.node === loop) return owner !== undefined;
    return value.op === IrOp.Param && this.homeOf(owner.node)?.owner.node === loop;
  }

  /** Marks the effects, and cuts off code that never runs. On the way it fills `incoming`, which saves a `relink`. */
  private scan(region: Region): void {
    const { nodes, entry } = region;
    const { homes } = this;
    const home = this.labels.push(entry);
    for (let i = 0; i < nodes.length; i++) {
      const node = nodes[i];
      const { op } = node;
      homes[node.index] = home;
      this.unmarked++;
      if (node.target !== null) {
        node.target.addIncoming(node);
      } else if (node.control !== null) {
        this.scanConstruct(node.control);
        if (!node.control.merge.isReached) this.cut(region, i + 1);
      } else if (op === Op.Store || op === Op.CopyMemory) {
        this.scanStore(node);
      } else if (op === Op.FunctionCall) {
        if (forbids(node, Forbids.Anything)) this.mark(node);
        else this.calls.push(node);
      } else {
        const effects = effectsOf(node);
        if (effects & Effect.Writes) {
          const isDebug = isDebugNode(node);
          this.hasDebugNodes ||= isDebug;
          if (op === Op.Unreachable || isDebug) this.unmarked--;
          else this.mark(node);
        } else if (effects & Effect.Reads && this.memory.isVolatile(node)) {
          this.mark(node);
        }
      }
    }
  }

  private scanConstruct(construct: Construct): void {
    const { node, merge, regions } = construct;
    const isLoop = node.op === IrOp.Loop;
    if (isLoop) this.loops.push(node);
    this.scanLabel(merge);
    for (let r = 0; r < regions.length; r++) this.scanLabel(regions[r].entry);
    let kept = 0;
    for (let r = 0; r < regions.length; r++) {
      const region = regions[r];
      if (isDeadRegion(construct, r)) {
        if (!isLoop) continue;
        this.cut(region, 0);
      }
      this.scan(region);
      regions[kept++] = region;
    }
    this.changes += regions.length - kept;
    if (kept < regions.length) regions.length = kept;
  }

  private scanLabel(label: Label): void {
    label.clearIncoming();
    if (label.paramCount === 0) return;
    const { params } = label;
    this.unmarked += params.length;
    const home = this.labels.push(label);
    for (let i = 0; i < params.length; i++) {
      this.homes[params[i].index] = home;
      this.places[params[i].index] = i;
      if (forbids(params[i], Forbids.Anything)) this.mark(params[i]);
    }
  }

  private scanStore(store: Node): void {
    const root = this.memory.rootOf(pointerOf(store));
    if (!this.isHidden(root) || this.memory.isVolatile(store)) return this.mark(store);
    this.stores.set(root, appended(this.stores.get(root) ?? [], store));
  }

  /** Whether `root` is a variable that can be read only by naming it in this program. */
  private isHidden(root: Node): boolean {
    if (root.op !== Op.Variable) return false;
    const storageClass = storageClassOf(root);
    if (storageClass === StorageClass.Function) return true;
    if (root.decorations.some(({ kind }) => kind !== Decoration.RelaxedPrecision && kind !== Decoration.UserSemantic))
      return false;
    if (storageClass !== StorageClass.Workgroup) return storageClass === StorageClass.Private;
    return !this.program.dialect.capabilities.has(Capability.WorkgroupMemoryExplicitLayoutKHR);
  }

  /** Leaves only a terminator from `start` on. A continuing region must keep its back edge. */
  private cut({ nodes, entry }: Region, start: number): void {
    const { node: owner, regions } = entry.owner;
    let last = nodes[nodes.length - 1];
    let isChanged = nodes.length > start + 1;
    if (owner.op === IrOp.Loop && entry === regions[1].entry) {
      const { params } = regions[0].entry;
      isChanged ||= last.args.some((arg, i) => arg !== params[i] && arg.op !== Op.Undef);
      if (isChanged) last.args = params.slice();
    } else if (last.op !== Op.Unreachable) {
      isChanged = true;
      last = this.program.node(Op.Unreachable, null);
    }
    if (!isChanged) return;
    nodes.length = start;
    nodes.push(last);
    this.changes++;
  }

  private mark(node: Node): void {
    if (this.live[node.index] !== 0) return;
    this.live[node.index] = 1;
    this.work.push(node);
  }

  /** Marks an operand, and resolves it in place. */
  private use(user: Node, i: number): void {
    let arg = user.arg(i);
    if (arg.replacement !== null) user.setArg(i, (arg = resolve(arg)));
    this.mark(arg);
  }

  /** Marks all that the marked nodes need. A jump's values are needed only through the params that they go to. */
  private propagate(): void {
    const { work, places, stores } = this;
    while (work.length > 0) {
      const node = work.pop()!;
      const { op, argCount, index } = node;
      if (op === Op.Variable) for (const store of stores.get(node) ?? EMPTY) this.mark(store);
      const home = this.homeOf(node);
      if (home === undefined) continue;
      this.unmarked--;
      this.mark(home.owner.node);
      if (op === IrOp.Param) this.markIncoming(home, places[index]);
      else if (node.control !== null) this.markControl(node.control);
      else if (!isJump(op)) for (let i = 0; i < argCount; i++) this.use(node, i);
      else if (op !== IrOp.Jump) this.use(node, 0);
    }
  }

  /** A param that stays needs the value that each jump gives it. */
  private markIncoming(label: Label, place: number): void {
    const { incoming, owner } = label;
    for (let i = 0; i < incoming.length; i++) this.use(incoming[i], firstJumpArg(incoming[i]) + place);
    if (owner.node.op === IrOp.Loop && label === owner.regions[0].entry) this.use(owner.node, place);
  }

  /** A construct that stays needs the jumps to its labels, and so the constructs that those leave. */
  private markControl({ node, merge, regions }: Construct): void {
    if (node.op === IrOp.If || node.op === IrOp.Switch) this.use(node, 0);
    this.markJumps(merge);
    for (let r = 0; r < regions.length; r++) this.markJumps(regions[r].entry);
  }

  private markJumps(label: Label): void {
    if (label.isReached) for (const jump of label.incoming) this.mark(jump);
  }

  /** Removes what is not marked. */
  private compact(region: Region): void {
    if (this.hasDebugNodes) describeParts(this.program, region, (value) => (this.isGone(value) ? 0 : ALL_PARTS));
    const { nodes } = region;
    const { live } = this;
    let kept = 0;
    for (let i = 0; i < nodes.length; i++) {
      const node = nodes[i];
      if (live[node.index] !== 1) {
        if (!endsRegion(node.op) && !(isDebugNode(node) && this.keepsDebug(node))) continue;
      } else if (node.target !== null) {
        this.dropArgs(node, firstJumpArg(node), node.target);
      } else if (node.control !== null) {
        this.compactConstruct(node.control);
      }
      nodes[kept++] = node;
    }
    this.changes += nodes.length - kept;
    if (kept < nodes.length) nodes.length = kept;
  }

  private compactConstruct({ node, merge, regions }: Construct): void {
    if (node.op === IrOp.Loop) this.dropArgs(node, 0, regions[0].entry);
    for (let r = 0; r < regions.length; r++) this.compact(regions[r]);
    // Only now, since the jumps in those regions went by the old params.
    this.dropParams(merge);
    for (const { entry } of regions) this.dropParams(entry);
  }

  private dropParams(label: Label): void {
    if (this.hasOnlyLiveParams(label)) return;
    const { params } = label;
    label.params = params.filter(({ index }) => this.live[index] !== 0);
    this.changes += params.length - label.params.length;
  }

  private hasOnlyLiveParams(label: Label): boolean {
    for (let i = 0; i < label.paramCount; i++) if (this.live[label.params[i].index] === 0) return false;
    return true;
  }

  /** Removes the args, from `first` on, that go to dead params of a label. */
  private dropArgs(node: Node, first: number, label: Label): void {
    if (this.hasOnlyLiveParams(label)) return;
    const { params } = label;
    node.args = node.args.filter((_, i) => i < first || this.live[params[i - first].index] !== 0);
  }

  private isGone(arg: Node): boolean {
    const value = resolve(arg);
    return this.live[value.index] === 0 && this.homeOf(value) !== undefined;
  }

  /** Whether a debug instruction can stay. A `DebugValue` whose value is gone stays, to say so. */
  private keepsDebug(node: Node): boolean {
    const isGone = (arg: Node): boolean => this.isGone(arg);
    const [, , value] = node.args;
    if (value && isGone(value)) forgetValue(this.program, node);
    if (node.args.some(isGone)) return false;
    this.live[node.index] = 1;
    return true;
  }
}
