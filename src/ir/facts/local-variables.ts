// How a function uses its local variables: one walk, shared by the passes that take variables apart.
import { MAX_INDEXES } from "../../limits.js";
import { Op } from "../../spec/generated/enums.js";
import { append, bodyOf, EMPTY, resolve, type Node, type Region } from "../nodes.js";
import type { Program } from "../program.js";
import { PlacedNode, Positions } from "./code-positions.js";
import { literalPath, unsignedValue } from "./composite-indices.js";
import { isDebugNode } from "./debug-info.js";
import { isAccessChain, isPointerChain, Memory } from "./memory.js";
import { Forbids, forbids } from "./restrictions.js";

/** A variable with Function storage. Its lists are in the order of their positions. */
export class Local {
  readonly variable: Node;
  /** The type of what it holds. */
  readonly type: Node;
  readonly loads: PlacedNode[] = [];
  readonly stores: PlacedNode[] = [];
  /** The access chains, copies and casts of its address. */
  readonly pointers: Node[] = [];
  /** The lifetime markers and debug instructions that name it or those pointers. */
  readonly remarks: Node[] = [];
  /** Whether it has any other use, so that the lists do not tell all. */
  escapes: boolean;

  constructor(variable: Node) {
    this.variable = variable;
    this.escapes = forbids(variable, Forbids.Anything);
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
  readonly positions = new Positions();
  private fn: Node | null = null;
  /** The loads and stores of all locals, until they are located. */
  private accesses: PlacedNode[] = [];
  private memory: Memory | null = null;
  /** By the index of a pointer. */
  private owners: (Local | undefined)[] = [];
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
    if (this.owners.length < size) this.owners = new Array<undefined>(size + (size >> 3));
    this.memory ??= new Memory(this.program);
    this.all = [];
    this.copies = [];
    this.accesses = [];
    this.fn = fn;
    this.walk(body);
    return true;
  }

  /** Finds where the loads, stores and jumps stand. Call it before `commit`. */
  locate(): void {
    if (this.accesses.length === 0) return;
    this.positions.locate(this.fn!, this.accesses, this.program.context.size);
    this.accesses = [];
  }

  /** The local that a pointer points into, if it is the variable or one of its `pointers`. */
  ownerOf(pointer: Node): Local | undefined {
    return this.owners[pointer.index];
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
    this.edit(bodyOf(this.fn!));
    this.insertions.clear();
    this.isEdited = false;
  }

  private edit(region: Region): void {
    const { insertions } = this;
    const { nodes } = region;
    let kept: Node[] | null = null;
    for (let i = 0; i < nodes.length; i++) {
      const node = nodes[i];
      const { control } = node;
      if (control !== null) for (let r = 0; r < control.regions.length; r++) this.edit(control.regions[r]);
      const added = insertions.size > 0 ? insertions.get(node) : undefined;
      if (added !== undefined) append((kept ??= nodes.slice(0, i)), added);
      if (node.op === Op.Nop) kept ??= nodes.slice(0, i);
      else kept?.push(node);
    }
    if (kept !== null) region.nodes = kept;
  }

  private walk({ nodes }: Region): void {
    const { owners } = this;
    for (let i = 0; i < nodes.length; i++) {
      const node = nodes[i];
      const { argCount, control } = node;
      for (let a = 0; a < argCount; a++) {
        let arg = node.arg(a);
        if (arg.replacement !== null) arg = node.args[a] = resolve(arg);
        const local = owners[arg.index];
        if (local !== undefined) this.use(local, node, a);
      }
      if (control !== null) for (let r = 0; r < control.regions.length; r++) this.walk(control.regions[r]);
      else if (node.op === Op.Variable && resolve(node.type!).op === Op.TypePointer)
        this.all.push((owners[node.index] = new Local(node)));
    }
  }

  private use(local: Local, user: Node, position: number): void {
    const { op } = user;
    // Through a cast, only its lifetime can be followed.
    const isTyped = position === 0 && user.arg(0).op !== Op.Bitcast;
    if (op === Op.Load || op === Op.Store) {
      if (!isTyped || this.memory!.isVolatile(user)) local.escapes = true;
      else {
        const access = new PlacedNode(user);
        (op === Op.Load ? local.loads : local.stores).push(access);
        this.accesses.push(access);
      }
    } else if (op === Op.Bitcast || (isTyped && pointsWithinBase(user))) {
      local.escapes ||= isFarFromVariable(user) || forbids(user, Forbids.Anything);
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
