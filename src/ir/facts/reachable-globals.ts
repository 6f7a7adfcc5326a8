// Which globals and functions are referred to, directly or not, from given roots. Debug information alone keeps no function
// or variable. This runs over every operand of a program, so it follows them in a loop of its own, without callbacks.
import type { Scratch } from "../../binary/scratch.js";
import { isVariable } from "../../spec/classes.js";
import { Op } from "../../spec/generated/enums.js";
import { EMPTY, EXT_SET_NAMES, IrOp, resolve, type Loc, type Node, type Region } from "../nodes.js";
import type { Program } from "../program.js";
import { isDebugNode } from "./debug-info.js";

/** Whether debug information may name such a node without keeping it. It does need its constants. */
export const isWeakTarget = ({ op }: Node): boolean => op === Op.Function || isVariable(op);

export class ReachableGlobals {
  /** The globals and functions reached so far. */
  readonly found: Node[] = [];
  /** The regions that hold debug nodes whose weak targets were not reached at the time. */
  readonly describing = new Set<Region>();
  /** Per node, the last round that reached it. `clear` starts a new one. */
  private readonly rounds: Int32Array;
  private round = 1;
  /** Nodes in a row mostly share their location and their extended set, which are then followed once. */
  private lastLoc: Loc | null = null;
  private lastSet = 0;

  constructor(
    private readonly program: Program,
    scratch: Scratch,
  ) {
    // With room for the imports of the two sets that have opcodes of their own.
    this.rounds = scratch.table(program.context.size + 2);
  }

  has(node: Node): boolean {
    return this.rounds[resolve(node).index] === this.round;
  }

  /** Adds a global or a function, and all that it refers to. */
  add(root: Node): void {
    const { found } = this;
    let next = found.length;
    for (this.note(root); next < found.length; next++) this.follow(found[next], null);
  }

  /** Adds what the module's header names, other than interfaces. */
  addHeader(): void {
    const { entryPoints, modes, sources, graphs } = this.program;
    for (const { fn } of entryPoints) this.add(fn);
    for (const { fn, args } of modes) for (const node of [fn, ...args]) this.add(node);
    for (const { file } of sources) if (file) this.add(file);
    for (const node of graphs) this.add(node);
  }

  /** Forgets everything, in constant time. */
  clear(): void {
    this.round++;
    this.found.length = this.lastSet = 0;
    this.lastLoc = null;
    this.describing.clear();
  }

  /** Queues a node in `found`, unless it was reached before. */
  private note(node: Node): void {
    if (node.replacement !== null) node = resolve(node);
    if (this.rounds[node.index] === this.round) return;
    this.rounds[node.index] = this.round;
    this.found.push(node);
  }

  /** Notes all that a node refers to. `region` is where it stands, if in any. */
  private follow(node: Node, region: Region | null): void {
    const { op, type, argCount, decorations, loc, control } = node;
    this.rounds[node.index] = this.round;
    if (type !== null) this.note(type);
    const isDebug = isDebugNode(node);
    for (let i = 0; i < argCount; i++) {
      const arg = node.arg(i);
      if (!isDebug || !isWeakTarget(resolve(arg))) this.note(arg);
      else if (region !== null && !this.has(arg)) this.describing.add(region);
    }
    if (decorations !== EMPTY) for (const attribute of decorations) for (const arg of attribute.args) this.note(arg);
    if (loc !== null && loc !== this.lastLoc) this.followLoc(loc);
    if (op >= IrOp.Glsl) this.noteSet(op < IrOp.OpenCL ? IrOp.Glsl : IrOp.OpenCL);
    if (control === null) return;
    for (const inner of control.regions) {
      if (inner.entry.paramCount > 0) this.followAll(inner.entry.params, inner);
      this.followAll(inner.nodes, inner);
    }
    if (control.merge.paramCount > 0) this.followAll(control.merge.params, region);
  }

  private followAll(nodes: readonly Node[], region: Region | null): void {
    for (let i = 0; i < nodes.length; i++) this.follow(nodes[i], region);
  }

  private followLoc(loc: Loc): void {
    this.lastLoc = loc;
    if (loc.line !== null) this.followMarker(loc.line);
    if (loc.debugLine !== null) this.followMarker(loc.debugLine);
    if (loc.scope !== null) this.followMarker(loc.scope);
  }

  private followMarker({ type, args }: Node): void {
    if (type !== null) this.note(type);
    for (let i = 0; i < args.length; i++) this.note(args[i]);
  }

  private noteSet(set: IrOp.Glsl | IrOp.OpenCL): void {
    if (set !== this.lastSet) this.note(this.program.extSet(EXT_SET_NAMES[set]));
    this.lastSet = set;
  }
}
