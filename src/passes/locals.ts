// How a function uses its local variables: one walk, shared by the passes that take variables apart.
import { bodyOf, EMPTY, IrOp, isJoin, resolve, type Label, type Node, type Region } from "../ir/nodes.js";
import type { Program } from "../ir/program.js";
import { MAX_INDEXES } from "../limits.js";
import { Op } from "../spec/generated/enums.js";
import { isDebugNode } from "./debug.js";
import { isAccessChain, isPointerChain, Memory } from "./memory.js";
import { literalPath, unsignedValue } from "./parts.js";

/** A region, and the positions that it and its construct cover. Positions count nodes in the order of the text. */
export class Span {
  readonly region: Region;
  /** Where its construct stands; `null` for a function's body. */
  readonly owner: Site | null;
  /** Its first region, which in a loop is the body. */
  readonly first: Span;
  /** Whether only jumps lead here: a join, or a continuing region. */
  readonly isJumpedTo: boolean;
  readonly isInLoop: boolean;
  /** Its nodes stand after `start`, and up to `end`. */
  readonly start: number;
  end = 0;
  /** On the first region: the last position in the whole construct. */
  constructEnd = 0;

  constructor(region: Region, owner: Site | null, first: Span | null, isJumpedTo: boolean, start: number) {
    this.region = region;
    this.owner = owner;
    this.first = first ?? this;
    this.isJumpedTo = isJumpedTo;
    this.isInLoop = owner !== null && (owner.node.op === IrOp.Loop || owner.span.isInLoop);
    this.start = start;
  }
}

/** A node, and where it stands. */
export class Site {
  readonly node: Node;
  readonly span: Span;
  readonly at: number;
  /** Its place in the region's list. */
  readonly slot: number;
  /** For a jump: whether it can run. */
  isLive = true;

  constructor(node: Node, span: Span, at: number, slot: number) {
    this.slot = slot;
    this.node = node;
    this.span = span;
    this.at = at;
  }
}

export const nodeAfter = ({ span, slot }: Site): Node => span.region.nodes[slot + 1];

/** Whether what `earlier` defines can be used at `later`. */
export const isVisibleAt = (earlier: Site, later: Site): boolean =>
  earlier.at < later.at && later.at <= earlier.span.end;

/** A variable with Function storage. Its lists are in the order of their positions. */
export class Local {
  readonly variable: Node;
  /** The type of what it holds. */
  readonly type: Node;
  readonly loads: Site[] = [];
  readonly stores: Site[] = [];
  /** The access chains, copies and casts of its address. */
  readonly pointers: Node[] = [];
  /** The lifetime markers and debug instructions that name it or those pointers. */
  readonly remarks: Node[] = [];
  /** Whether it has any other use, so that the lists do not tell all. */
  escapes = false;

  constructor(variable: Node) {
    this.variable = variable;
    this.type = resolve(resolve(variable.type!).args[0]);
  }
}

/** Where the indices start among the args of one of a local's `pointers`. */
export const firstIndex = ({ op }: Node): number => (isPointerChain(op) ? 2 : 1);

/** The indices that lead from a local to one of its pointers. */
export function indicesOf(pointer: Node): readonly Node[] {
  let indices: readonly Node[] = EMPTY;
  for (; pointer.op !== Op.Variable; pointer = pointer.args[0]) {
    const own = pointer.args.slice(firstIndex(pointer));
    indices = indices.length === 0 ? own : own.concat(indices);
  }
  return indices;
}

/** Whether each pointer into a local has only constant indices that are in range. */
export const hasFixedParts = ({ type, pointers }: Local): boolean =>
  pointers.every((it) => it.op === Op.Bitcast || literalPath(type, indicesOf(it)) !== null);

/** Finds the locals of one function at a time, and then takes edits to that function. It resolves every arg. */
export class Locals {
  readonly program: Program;
  all: Local[] = [];
  /** The `OpCopyMemory` nodes that make a local escape. */
  copies: Node[] = [];
  private spans: Span[] = [];
  private position = 0;
  private memory: Memory | null = null;
  /** By the index of a pointer. */
  private owners: (Local | undefined)[] = [];
  /** By the index of a label. */
  private edges: (Site[] | undefined)[] = [];
  private readonly insertions = new Map<Node, Node[]>();
  private isEdited = false;

  constructor(program: Program) {
    this.program = program;
  }

  /** Returns whether the function has any local. */
  scan(fn: Node): boolean {
    const body = bodyOf(fn);
    if (!body.nodes.some((node) => node.op === Op.Variable)) return false;
    const { size } = this.program.context;
    if (this.owners.length < size) {
      this.owners = new Array<undefined>(size + (size >> 1));
      this.edges = new Array<undefined>(this.owners.length);
    }
    this.memory ??= new Memory(this.program);
    this.all = [];
    this.copies = [];
    this.spans = [];
    this.position = 0;
    this.walk(new Span(body, null, null, false, 0), true);
    return true;
  }

  /** The local that a pointer points into, if it is the variable or one of its `pointers`. */
  ownerOf(pointer: Node): Local | undefined {
    return this.owners[pointer.index];
  }

  /** The jumps to a label, dead ones too. */
  jumpsTo(label: Label): readonly Site[] {
    return this.edges[label.index] ?? EMPTY;
  }

  remove(node: Node): void {
    node.op = Op.Nop;
    this.isEdited = true;
  }

  /** Removes a variable, with its pointers and remarks. */
  removeLocal({ variable, pointers, remarks }: Local): void {
    this.remove(variable);
    for (const node of pointers) this.remove(node);
    for (const node of remarks) this.remove(node);
  }

  /** A new node that will stand just before `anchor`, with its location, even if that one is removed. */
  insert(anchor: Node, op: number, type: Node | null, args: Node[], literals: readonly number[] = EMPTY): Node {
    const node = this.program.context.node(op, type, args, literals);
    node.loc = anchor.loc;
    const known = this.insertions.get(anchor);
    if (known) known.push(node);
    else this.insertions.set(anchor, [node]);
    this.isEdited = true;
    return node;
  }

  /** Carries out the removals and insertions. */
  commit(): void {
    if (!this.isEdited) return;
    const { insertions } = this;
    for (const { region } of this.spans) {
      const { nodes } = region;
      const kept: Node[] = [];
      for (let i = 0; i < nodes.length; i++) {
        const added = insertions.size > 0 ? insertions.get(nodes[i]) : undefined;
        if (added) for (const node of added) kept.push(node);
        if (nodes[i].op !== Op.Nop) kept.push(nodes[i]);
      }
      region.nodes = kept;
    }
    insertions.clear();
    this.isEdited = false;
  }

  private isReached(label: Label): boolean {
    return this.jumpsTo(label).some((jump) => jump.isLive);
  }

  private walk(span: Span, isLive: boolean): void {
    const { owners, edges } = this;
    const { nodes } = span.region;
    this.spans.push(span);
    for (let i = 0; i < nodes.length; i++) {
      const node = nodes[i];
      const { args, control, target } = node;
      const at = ++this.position;
      for (let a = 0; a < args.length; a++) {
        if (args[a].replacement !== null) args[a] = resolve(args[a]);
        const local = owners[args[a].index];
        if (local !== undefined) this.use(local, node, a, span, i);
      }
      if (node.op === Op.Variable) {
        if (resolve(node.type!).op === Op.TypePointer) this.all.push((owners[node.index] = new Local(node)));
      } else if (target !== null) {
        const jump = new Site(node, span, at, i);
        jump.isLive = isLive;
        (edges[target.index] ??= []).push(jump);
      } else if (control !== null) {
        const { regions, merge } = control;
        const owner = new Site(node, span, at, i);
        let first: Span | null = null;
        edges[merge.index] = undefined;
        for (let r = 0; r < regions.length; r++) edges[regions[r].entry.index] = undefined;
        for (let r = 0; r < regions.length; r++) {
          const isJumpedTo = node.op === IrOp.Loop ? r === 1 : isJoin(control, r);
          const inner: Span = new Span(regions[r], owner, first, isJumpedTo, this.position);
          first ??= inner;
          this.walk(inner, isJumpedTo ? this.isReached(regions[r].entry) : isLive);
        }
        first!.constructEnd = this.position;
        isLive = this.isReached(merge);
      }
    }
    span.end = this.position;
  }

  private use(local: Local, user: Node, position: number, span: Span, slot: number): void {
    const { op, args } = user;
    // Through a cast, only its lifetime can be followed.
    const isTyped = position === 0 && args[0].op !== Op.Bitcast;
    if (op === Op.Load || op === Op.Store) {
      if (!isTyped || this.memory!.isVolatile(user)) local.escapes = true;
      else (op === Op.Load ? local.loads : local.stores).push(new Site(user, span, this.position, slot));
    } else if (op === Op.Bitcast || (isTyped && pointsWithinBase(user))) {
      local.escapes ||= isFarFromVariable(user);
      local.pointers.push(user);
      this.owners[user.index] = local;
    } else if (op === Op.LifetimeStart || op === Op.LifetimeStop || isDebugNode(user)) {
      local.remarks.push(user);
    } else {
      local.escapes = true;
      if (op === Op.CopyMemory && this.copies.at(-1) !== user && !this.memory!.isVolatile(user)) this.copies.push(user);
    }
  }
}

/** Whether it takes more indices than one instruction may have. A copy counts as one, so that no chain is long. */
function isFarFromVariable(pointer: Node): boolean {
  let steps = 0;
  for (; pointer.op !== Op.Variable && steps <= MAX_INDEXES; pointer = pointer.args[0])
    steps += Math.max(1, pointer.args.length - firstIndex(pointer));
  return steps > MAX_INDEXES;
}

const pointsWithinBase = ({ op, args }: Node): boolean =>
  isAccessChain(op) ||
  op === Op.CopyObject ||
  op === Op.PtrCastToGeneric ||
  (isPointerChain(op) && unsignedValue(resolve(args[1])) === 0);
