// How a function uses its local variables: their loads and stores, the pointers into them, and whether their address
// escapes. The passes that take variables apart share it.
import { MAX_INDEXES } from "../../limits.js";
import { Op } from "../../spec/generated/enums.js";
import { asPtrAccessChain } from "../generated/operands.js";
import { bodyOf, EMPTY, resolve, type Node } from "../nodes.js";
import type { Program } from "../program.js";
import { pointeeOf } from "../types.js";
import { typeOf } from "../values.js";
import { CodePositions, PositionedNode } from "./code-positions.js";
import { literalPath, unsignedValue } from "./composite-indices.js";
import { isDebugNode } from "./debug-info.js";
import { baseOf, firstIndexOf, isAccessChain, isPointerChain, Memory } from "./memory.js";
import { Forbids, forbids } from "./restrictions.js";

/** A variable with Function storage, and its uses. Each list is in the order of the text. */
export class Local {
  readonly loads: PositionedNode[] = [];
  readonly stores: PositionedNode[] = [];
  /** The access chains, copies and casts of its address. */
  readonly pointers: Node[] = [];
  /** The lifetime markers and debug instructions that name it or those pointers. They do not keep it alive. */
  readonly weakUses: Node[] = [];
  /** Whether it has any other use, or a volatile one, so that the lists do not tell all. */
  escapes: boolean;

  constructor(
    readonly variable: Node,
    /** The type of what it holds. */
    readonly type: Node,
  ) {
    this.escapes = forbids(variable, Forbids.Anything);
  }
}

/** The indices that one of a local's `pointers` adds to its base. A copy or a cast adds none. */
const ownIndicesOf = ({ op, args }: Node): Node[] => args.slice(firstIndexOf(op) || args.length);

/** The indices that lead from a local to one of its pointers. */
export function indicesOf(pointer: Node): readonly Node[] {
  let indices: readonly Node[] = EMPTY;
  for (; pointer.op !== Op.Variable; pointer = baseOf(pointer))
    indices = indices.length === 0 ? ownIndicesOf(pointer) : ownIndicesOf(pointer).concat(indices);
  return indices;
}

/** How many indices one of a local's `pointers` adds to its base. */
export const indexCountOf = ({ op, argCount }: Node): number => argCount - (firstIndexOf(op) || argCount);

/** Whether each pointer into a local has only constant indices that are in range. */
export const hasFixedParts = ({ type, pointers }: Local): boolean =>
  pointers.every((it) => it.op === Op.Bitcast || literalPath(type, indicesOf(it)) !== null);

/** Finds the locals of one function at a time. Make one per pass. */
export class LocalVariables {
  all: Local[] = [];
  /** The `OpCopyMemory` nodes that make a local escape. */
  copies: Node[] = [];
  private readonly codePositions = new CodePositions();
  private knownMemory: Memory | undefined = undefined;
  private fn: Node | null = null;
  /** The loads and stores of all locals, until they have their positions. */
  private accesses: PositionedNode[] = [];
  /** By the index of a pointer: the local that it points into. */
  private owners: (Local | undefined)[] = [];

  constructor(private readonly program: Program) {}

  /** Made on first use, since after the first rounds most programs have no variable left. */
  get memory(): Memory {
    return (this.knownMemory ??= new Memory(this.program));
  }

  /** Turns to a function, and returns whether it has any local. If so, every arg in it is resolved. */
  scan(fn: Node): boolean {
    const { nodes } = bodyOf(fn);
    if (!nodes.some((node) => node.op === Op.Variable)) return false;
    const { size } = this.program.context;
    if (this.owners.length < size) this.owners = new Array<undefined>(size + (size >> 3));
    this.all = [];
    this.copies = [];
    this.accesses = [];
    this.fn = fn;
    this.walk(nodes);
    return true;
  }

  /** Gives the loads and stores their positions, once for each `scan`. Call it before any node is added or taken out. */
  locate(): CodePositions {
    if (this.accesses.length > 0)
      this.codePositions.locate(this.fn!, this.accesses.splice(0), this.program.context.size);
    return this.codePositions;
  }

  /** The local that a pointer points into, if it is the variable or one of its `pointers`. */
  ownerOf(pointer: Node): Local | undefined {
    return this.owners[pointer.index];
  }

  /** One of the hottest loops of `optimize`, so it drives its own walk, with no call for each node. */
  private walk(nodes: readonly Node[]): void {
    const { owners } = this;
    for (let i = 0; i < nodes.length; i++) {
      const node = nodes[i];
      const { argCount, control } = node;
      for (let a = 0; a < argCount; a++) {
        let arg = node.arg(a);
        if (arg.replacement !== null) node.setArg(a, (arg = resolve(arg)));
        const local = owners[arg.index];
        // Through a cast, only the lifetime of a local can be followed.
        if (local !== undefined) this.addUse(local, node, a === 0 && arg.op !== Op.Bitcast);
      }
      if (control !== null) for (let r = 0; r < control.regions.length; r++) this.walk(control.regions[r].nodes);
      const type = node.op === Op.Variable ? pointeeOf(typeOf(node)) : undefined;
      if (type !== undefined) this.all.push((owners[node.index] = new Local(node, type)));
    }
  }

  /** `isAddress`: whether the user takes the pointer as what it accesses or indexes, and not as a value. */
  private addUse(local: Local, user: Node, isAddress: boolean): void {
    const { op } = user;
    if (isAddress && (op === Op.Load || op === Op.Store) && !this.memory.isVolatile(user)) {
      const access = new PositionedNode(user);
      (op === Op.Load ? local.loads : local.stores).push(access);
      this.accesses.push(access);
    } else if (op === Op.Bitcast || (isAddress && pointsWithinBase(user))) {
      local.escapes ||= isFarFromVariable(user) || forbids(user, Forbids.Anything);
      local.pointers.push(user);
      this.owners[user.index] = local;
    } else if (op === Op.LifetimeStart || op === Op.LifetimeStop || isDebugNode(user)) {
      local.weakUses.push(user);
    } else {
      local.escapes = true;
      if (op === Op.CopyMemory && this.copies.at(-1) !== user && !this.memory.isVolatile(user)) this.copies.push(user);
    }
  }
}

/** Whether it takes more indices than one instruction may have. A copy counts as one, so that no chain is long. */
function isFarFromVariable(pointer: Node): boolean {
  let steps = 0;
  for (; pointer.op !== Op.Variable && steps <= MAX_INDEXES; pointer = baseOf(pointer))
    steps += Math.max(1, indexCountOf(pointer));
  return steps > MAX_INDEXES;
}

/** Whether a node gives a pointer to its base, or to a part of that. */
const pointsWithinBase = (node: Node): boolean =>
  isAccessChain(node.op) ||
  node.op === Op.CopyObject ||
  node.op === Op.PtrCastToGeneric ||
  (isPointerChain(node.op) && unsignedValue(asPtrAccessChain(node).element) === 0);
