// The engine of `visit` and `transform`. It drives its own walk over regions, since each has a cursor while it is open.
// Globals form a graph that may be deep and have cycles, so they are walked with a stack, each when it is first used.
import { withScratch, type Scratch } from "../binary/scratch.js";
import { isVariable } from "../spec/classes.js";
import { Attribute } from "./attributes.js";
import { withArgs } from "./clone.js";
import { isInterned } from "./context.js";
import { Cursor } from "./cursor.js";
import { isDebugNode } from "./facts/debug-info.js";
import { bodyOf, IrOp, isConditionalJump, isJoin, Loc, resolve, type Construct, type Label } from "./nodes.js";
import type { Node, Region } from "./nodes.js";
import type { Program } from "./program.js";
import { canBeGlobal } from "./values.js";
import type { BlockStart, Transformer } from "./visit.js";

enum Role {
  /** Not met yet, and not in `Program.globals`. Its opcode tells whether it is a global all the same. */
  Unknown,
  Local,
  /** A global that the walk has yet to reach. */
  Listed,
  Reached,
  /** A global that was reached, and has an entry in `replaced`. */
  Replaced,
}

/**
 * The block that starts with a region of a construct, if one does. An arm that only goes to a join has none, since the
 * branch goes straight there; code in it would make a shape that some drivers refuse. Likewise, a case that another
 * falls into has its code in the join that follows it, and the two are one block.
 */
function startOf(construct: Construct, index: number): BlockStart | null {
  const { node, regions, merge } = construct;
  if (isJoin(construct, index)) return "join";
  if (node.op === IrOp.Loop) return index === 0 ? "body" : "continuing";
  if (node.op === IrOp.Scope) return "scope";
  const { nodes, entry } = regions[index];
  const target = nodes.length === 1 && entry.name === undefined ? nodes[0].target : null;
  if (node.op === IrOp.Switch) return target === regions[index + 1]?.entry ? null : "case";
  return target?.owner === construct && target !== merge ? null : index === 0 ? "then" : "else";
}

/** Whether the block that is due can start just before `node`. If not, it waits for the next node of the region. */
function canStartAt(start: BlockStart, node: Node, { entry }: Region): boolean {
  if (start === "function") return !isVariable(node.op) && !isDebugNode(node);
  // A loop's exit test and its back edge are one branch, so nothing can stand between them.
  const { node: owner, regions } = entry.owner;
  const isBackEdge = owner.op === IrOp.Loop && node.target === regions[0].entry;
  return start !== "notTaken" || !isBackEdge;
}

export class HookWalk {
  private changes = 0;
  /** By index. Nodes past its end are left alone: the hooks made them, or the walk keeps to one function. */
  private roles: Uint8Array | readonly never[] = [];
  private readonly replaced = new Map<Node, Node>();
  /** Globals with an identity whose operands are still to walk. Only these can be part of a cycle. */
  private readonly pending: Node[] = [];
  private readonly locs = new Map<Loc, Loc>();
  private readonly locParts = new Map<Node, Node>();
  /** The variables that cursors have added to the current function. */
  private locals: Node[] = [];

  constructor(
    private readonly program: Program,
    private readonly hooks: Transformer,
    /** Whether what the hooks return counts. */
    private readonly edits: boolean,
  ) {}

  run(within: Node | undefined): number {
    if (within) this.function(within);
    else this.wholeProgram();
    return this.changes;
  }

  private wholeProgram(): void {
    const { program, hooks } = this;
    const listed = [...program.globals, ...program.graphs];
    const roles = (this.roles = new Uint8Array(program.context.size));
    for (const { index } of listed) roles[index] = Role.Listed;
    this.count(hooks.dialect?.(program.dialect));
    for (const node of listed) {
      this.global(resolve(node));
      this.drain();
    }
    for (const entryPoint of [...program.entryPoints]) {
      entryPoint.fn = this.use(entryPoint.fn, null);
      const variables = this.uses(entryPoint.interface, null);
      if (variables !== entryPoint.interface) entryPoint.interface = [...new Set(variables)];
      this.count(hooks.entryPoint?.(entryPoint));
    }
    for (const mode of [...program.modes]) {
      mode.fn = this.use(mode.fn, null);
      mode.args = this.uses(mode.args, null);
      this.count(hooks.mode?.(mode));
    }
    for (const source of [...program.sources]) {
      source.file &&= this.use(source.file, null);
      this.count(hooks.source?.(source));
    }
    for (const fn of [...program.functions]) this.function(fn);
    this.drain();
    if (this.replaced.size > 0 || listed.some((node) => node.replacement !== null))
      withScratch((scratch) => this.relist(listed, scratch));
  }

  /** Puts what replaced them in the place of the globals that were listed at the start, and lists each global once. */
  private relist(listed: readonly Node[], scratch: Scratch): void {
    const { program } = this;
    const wasListed = scratch.table(program.context.size);
    for (const { index } of listed) wasListed[index] = 1;
    const current = (node: Node): Node => (wasListed[node.index] ? this.global(resolve(node)) : node);
    const globals = program.globals.map(current);
    const counts = scratch.table(program.context.size);
    program.globals = globals.filter(({ index }) => counts[index]++ === 0);
    program.graphs = program.graphs.map(current);
  }

  private count(result: unknown): void {
    if (result === true) this.changes++;
  }

  /** What takes the place of `old`, given a hook's result. */
  private choose<T extends object | null>(old: T, result: T | boolean | void): T {
    this.count(result);
    if (!this.edits || typeof result !== "object" || result === old) return old;
    this.changes++;
    return result;
  }

  private drain(): void {
    for (let node; (node = this.pending.pop());) this.operands(node, false);
  }

  private isUnreachedGlobal(node: Node): boolean {
    if (node.index >= this.roles.length) return false;
    const role: Role = this.roles[node.index];
    return role === Role.Listed || (role === Role.Unknown && canBeGlobal(node));
  }

  private mark({ index }: Node, role: Role): void {
    if (index < this.roles.length) (this.roles as Uint8Array)[index] = role;
  }

  /** Walks a value if it is a global that was not reached yet, and returns what takes its place. */
  private global(root: Node): Node {
    const { roles } = this;
    const role: Role = root.index < roles.length ? roles[root.index] : Role.Local;
    if (role === Role.Local || role === Role.Reached) return root;
    if (role !== Role.Replaced) this.reach(root);
    return roles[root.index] === Role.Replaced ? this.replaced.get(root)! : root;
  }

  private reach(root: Node): void {
    // A null on the stack says that the operands of the node below it are done.
    for (let stack: (Node | null)[] = [root], node; (node = stack.pop()) !== undefined;) {
      if (node === null) this.finishGlobal(stack.pop()!);
      else if (this.isUnreachedGlobal(node)) this.startGlobal(node, stack);
    }
  }

  private startGlobal(node: Node, stack: (Node | null)[]): void {
    this.mark(node, Role.Reached);
    stack.push(node, null);
    if (!isInterned(node.op, node.decorations)) return;
    const { decorations, argCount } = node;
    for (let i = 0; i < decorations.length; i++) for (const arg of decorations[i].args) stack.push(resolve(arg));
    for (let i = 0; i < argCount; i++) stack.push(resolve(node.arg(i)));
    if (node.type) stack.push(resolve(node.type));
  }

  private finishGlobal(original: Node): void {
    const isShared = isInterned(original.op, original.decorations);
    let node = isShared ? this.operands(original, true) : original;
    if (node !== original && isInterned(node.op, node.decorations)) node = this.program.context.intern(node);
    node = this.choose<Node>(node, this.hooks.global?.(node, original));
    if (node !== original) {
      this.replaced.set(original, node);
      this.mark(original, Role.Replaced);
    } else if (!isShared) this.pending.push(node);
  }

  private use(value: Node, user: Node | null): Node {
    value = this.global(resolve(value));
    return this.hooks.use ? this.choose(value, this.hooks.use(value, user)) : value;
  }

  /** Returns the same list unless something in it changed. */
  private uses<List extends readonly Node[]>(values: List, user: Node | null): List | Node[] {
    let changed: Node[] | undefined;
    for (let i = 0; i < values.length; i++) {
      const value = this.use(values[i], user);
      if (value !== values[i]) (changed ??= [...values])[i] = value;
    }
    return changed ?? values;
  }

  /** Walks what a node refers to. A shared node that would change is left as it is, and a copy is returned. */
  private operands(node: Node, isShared: boolean, user = node): Node {
    const type = node.type && this.use(node.type, user);
    let args: Node[] | undefined;
    for (let i = 0, { argCount } = node; i < argCount; i++) {
      const value = this.use(node.arg(i), user);
      if (value !== node.arg(i)) (args ??= node.args.slice())[i] = value;
    }
    const decorations = node.decorations.length === 0 ? node.decorations : this.attributes(node);
    const loc = node.loc && this.loc(node.loc, node);
    if (isShared && (type !== node.type || args || decorations !== node.decorations))
      return Object.assign(withArgs(this.program, node, args ?? node.args.slice()), { type, decorations, loc });
    node.type = type;
    if (args) node.args = args;
    node.decorations = decorations;
    node.loc = loc;
    return node;
  }

  private attributes(node: Node): readonly Attribute[] {
    const { decorations } = node;
    if (!this.hooks.attribute && decorations.every(({ args }) => args.length === 0)) return decorations;
    const results = decorations.map((old) => {
      const args = this.uses(old.args, node);
      const attribute = args === old.args ? old : new Attribute(old.op, old.member, old.kind, old.literals, args);
      return this.choose<Attribute | null>(attribute, this.hooks.attribute?.(attribute, node));
    });
    return results.every((it, i) => it === decorations[i]) ? decorations : results.filter((it) => it !== null);
  }

  /** Nodes share locations, and locations share their parts; the operands of each part are walked once. */
  private loc(old: Loc, node: Node): Loc | null {
    let loc = this.locs.get(old);
    if (!loc) {
      const [line, debugLine, scope] = [old.line, old.debugLine, old.scope].map((it) => it && this.locPart(it, node));
      const isSame = line === old.line && debugLine === old.debugLine && scope === old.scope;
      this.locs.set(old, (loc = isSame ? old : new Loc(line, debugLine, scope)));
    }
    return this.choose<Loc | null>(loc, this.hooks.loc?.(loc, node));
  }

  private locPart(old: Node, user: Node): Node {
    let part = this.locParts.get(old);
    if (!part) {
      this.locParts.set(old, old);
      this.locParts.set(old, (part = this.operands(old, true, user)));
    }
    return part;
  }

  private function(fn: Node): void {
    this.operands(fn, false);
    this.count(this.hooks.function?.(fn));
    const body = bodyOf(fn);
    this.region(body, fn, "function");
    if (this.locals.length === 0) return;
    body.nodes = [...this.locals, ...body.nodes];
    this.changes += this.locals.length;
    this.locals = [];
  }

  private label(label: Label): void {
    this.count(this.hooks.label?.(label));
    for (const param of label.params) {
      this.mark(param, Role.Local);
      this.operands(param, false);
      this.count(this.hooks.param?.(param, label));
    }
  }

  /** `start` tells of the block that starts at the next node, if one does. */
  private region(region: Region, fn: Node, start: BlockStart | null): void {
    const { hooks } = this;
    this.count(hooks.region?.(region));
    this.label(region.entry);
    const cursor = new Cursor(this.program, fn, region, this.locals);
    let isEdited = false;
    for (const node of region.nodes) {
      this.mark(node, Role.Local);
      this.operands(node, false);
      cursor.moveTo(node);
      let isChanged = false;
      if (start !== null && hooks.block && canStartAt(start, node, region)) {
        isChanged = hooks.block(start, cursor) === true;
        start = null;
      }
      if (hooks.node?.(node, cursor) === true) isChanged = true;
      const { control } = node;
      if (control !== null && !cursor.isRemoved) {
        for (let r = 0; r < control.regions.length; r++)
          this.region(control.regions[r], fn, hooks.block ? startOf(control, r) : null);
        this.label(control.merge);
        if (hooks.leave?.(node, cursor) === true) isChanged = true;
      }
      if (hooks.block && !cursor.isRemoved)
        start = control !== null ? "merge" : isConditionalJump(node.op) ? "notTaken" : start;
      if (this.edits && cursor.settle()) isEdited = isChanged = true;
      this.count(isChanged);
    }
    if (isEdited) cursor.commit();
  }
}
