// Dead code removal by mark and sweep: everything is dead until an effect needs it.
import { withScratch, type Scratch } from "../../binary/scratch.js";
import { PureFunctions } from "../../ir/facts/callees.js";
import { isDebugNode } from "../../ir/facts/debug-info.js";
import { Effect, effectsOf } from "../../ir/facts/effects.js";
import { frozenFunctions } from "../../ir/facts/frozen-functions.js";
import { isDeadRegion } from "../../ir/facts/incoming-jumps.js";
import { isKnownToEnd } from "../../ir/facts/loop-termination.js";
import { Memory } from "../../ir/facts/memory.js";
import { Forbids, forbids } from "../../ir/facts/restrictions.js";
import { appended, bodyOf, endsRegion, firstJumpArg, IrOp, isJump, resolve, type Construct } from "../../ir/nodes.js";
import type { Label, Node, Region } from "../../ir/nodes.js";
import type { Pass } from "../../ir/pass-manager.js";
import type { Program } from "../../ir/program.js";
import { forgetValue } from "../../ir/rewrite/debug-repairs.js";
import { ALL_PARTS, describeParts } from "../../ir/rewrite/debug-values.js";
import { Capability, Decoration, Op, StorageClass } from "../../spec/generated/enums.js";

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
  private readonly program: Program;
  private readonly memory: Memory;
  private readonly live: Int32Array;
  /** Per param, its label; per node of a function, the entry of its region. Each is a place in `labels`, from 1. */
  private readonly homes: Int32Array;
  private readonly labels: Label[] = [];
  /** Per param, its place. Per variable and per store that waits for it, the next such store in `stores`, from 1. */
  private readonly links: Int32Array;
  private readonly stores: Node[] = [];
  private readonly loops: Node[] = [];
  private readonly calls: Node[] = [];
  private readonly work: Node[] = [];
  /** How many nodes and params are not yet known to stay. */
  private unmarked = 0;
  private hasDebugNodes = false;
  private changes = 0;

  constructor(program: Program, scratch: Scratch) {
    const { size } = program.context;
    this.program = program;
    this.memory = new Memory(program);
    this.live = scratch.table(size);
    this.homes = scratch.table(size);
    this.links = scratch.table(size);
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
        if (node.arg(i).op === Op.Variable && !isDebugNode(node)) this.use(node.args, i);
    }
    this.propagate();
    if (this.calls.length > 0) this.markCalls();
    for (const loop of this.loops) {
      if (this.live[loop.index] || isKnownToEnd(loop.control!, (value) => !this.isAtTopOf(loop, value))) continue;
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
      if (this.live[call.index] !== 0 || pure.has(resolve(call.arg(0)))) continue;
      this.mark(call);
      this.propagate();
    }
  }

  private homeOf({ index }: Node): Label | undefined {
    const place = index < this.homes.length ? this.homes[index] : 0;
    return place === 0 ? undefined : this.labels[place - 1];
  }

  /** Whether a value is made by a loop, given that it is visible in the loop's own regions. */
  private isAtTopOf(loop: Node, value: Node): boolean {
    const owner = this.homeOf(value)?.owner;
    if (owner === undefined || owner.node === loop) return owner !== undefined;
    return value.op === IrOp.Param && this.homeOf(owner.node)?.owner.node === loop;
  }

  /** Finds the effects, refreshes `incoming`, and cuts off code that never runs. */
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
        node.target.incoming = appended(node.target.incoming, node);
      } else if (node.control !== null) {
        this.scanConstruct(node.control);
        if (node.control.merge.incoming.length === 0) this.cut(region, i + 1);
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
    const { params } = label;
    if (label.incoming.length > 0) label.incoming = [];
    if (params.length === 0) return;
    this.unmarked += params.length;
    const home = this.labels.push(label);
    for (let i = 0; i < params.length; i++) {
      this.homes[params[i].index] = home;
      this.links[params[i].index] = i;
      if (forbids(params[i], Forbids.Anything)) this.mark(params[i]);
    }
  }

  private scanStore(store: Node): void {
    const root = this.memory.rootOf(store.args[0]);
    if (!this.isHidden(root) || this.memory.isVolatile(store)) return this.mark(store);
    this.links[store.index] = this.links[root.index];
    this.links[root.index] = this.stores.push(store);
  }

  /** Whether `root` is a variable that can be read only by naming it in this program. */
  private isHidden({ op, literals, decorations }: Node): boolean {
    if (op !== Op.Variable) return false;
    const storageClass: StorageClass = literals[0];
    if (storageClass === StorageClass.Function) return true;
    if (decorations.some(({ kind }) => kind !== Decoration.RelaxedPrecision && kind !== Decoration.UserSemantic))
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

  private use(args: Node[], i: number): void {
    const arg = args[i];
    this.mark(arg.replacement === null ? arg : (args[i] = resolve(arg)));
  }

  private propagate(): void {
    const { work, links, stores } = this;
    while (work.length > 0) {
      const node = work.pop()!;
      const { op, args, index } = node;
      if (op === Op.Variable)
        for (let at = links[index]; at !== 0; at = links[stores[at - 1].index]) this.mark(stores[at - 1]);
      const home = this.homeOf(node);
      if (home === undefined) continue;
      this.unmarked--;
      this.mark(home.owner.node);
      if (op === IrOp.Param) this.markIncoming(home, links[index]);
      else if (node.control !== null) this.markControl(node.control);
      else if (!isJump(op)) for (let i = 0; i < args.length; i++) this.use(args, i);
      else if (op !== IrOp.Jump) this.use(args, 0);
    }
  }

  private markIncoming(label: Label, place: number): void {
    const { incoming, owner } = label;
    for (let i = 0; i < incoming.length; i++) this.use(incoming[i].args, firstJumpArg(incoming[i]) + place);
    if (owner.node.op === IrOp.Loop && label === owner.regions[0].entry) this.use(owner.node.args, place);
  }

  /** A construct that stays needs the jumps to its labels, and so the constructs that those leave. */
  private markControl({ node, merge, regions }: Construct): void {
    if (node.op === IrOp.If || node.op === IrOp.Switch) this.use(node.args, 0);
    for (let r = -1; r < regions.length; r++) {
      const { incoming } = r < 0 ? merge : regions[r].entry;
      for (let i = 0; i < incoming.length; i++) this.mark(incoming[i]);
    }
  }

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
    for (let r = -1; r < regions.length; r++) {
      const label = r < 0 ? merge : regions[r].entry;
      const { params } = label;
      if (this.areLive(params)) continue;
      label.params = params.filter(({ index }) => this.live[index] !== 0);
      this.changes += params.length - label.params.length;
    }
  }

  private areLive(params: readonly Node[]): boolean {
    for (let i = 0; i < params.length; i++) if (this.live[params[i].index] === 0) return false;
    return true;
  }

  private dropArgs(node: Node, first: number, { params }: Label): void {
    if (this.areLive(params)) return;
    node.args = node.args.filter((_, i) => i < first || this.live[params[i - first].index] !== 0);
  }

  private isGone(arg: Node): boolean {
    const value = resolve(arg);
    return this.live[value.index] === 0 && this.homeOf(value) !== undefined;
  }

  private keepsDebug(node: Node): boolean {
    const isGone = (arg: Node): boolean => this.isGone(arg);
    if (node.args.length > 2 && isGone(node.args[2])) forgetValue(this.program, node);
    if (node.args.some(isGone)) return false;
    this.live[node.index] = 1;
    return true;
  }
}
