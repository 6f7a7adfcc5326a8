// Finds how each pointer param, and each local that a call is given, is used. `by-value.ts` acts on that.
import { literalPath } from "../../../ir/facts/composite-indices.js";
import { onlyDescribes } from "../../../ir/facts/debug-info.js";
import { asAccessChain } from "../../../ir/generated/operands.js";
import { bodyOf, EMPTY, IrOp, type Node } from "../../../ir/nodes.js";
import { pointeeOf } from "../../../ir/types.js";
import { typeOf } from "../../../ir/values.js";
import { isLogicalPointer } from "../../../passes/pointers/logical-addressing.js";
import { isAccessChain, isReturn } from "../../../spec/classes.js";
import { Op } from "../../../spec/generated/enums.js";
import type { Translation } from "../../translation.js";

/** A pointer param, or a local that is passed. Its counts are of accesses to the whole of it. */
export class Slot {
  loads = 0;
  stores = 0;
  calls = 0;
  /** Whether it has any other use, such as an access chain. */
  hasParts = false;
  /** Whether a plain value could not stand for it, since it is written or indexed by a variable. */
  needsMemory = false;
  /** The last store, and the nodes that it stands among. */
  store: Node | null = null;
  storeList: readonly Node[] | null = null;
  /** Whether a call follows that store in the same region. */
  isSetForCall = false;
  /** For a param: whether every run of its function stores all of it before any other use. */
  isOverwritten = false;
  /** For a param: what the calls pass for it. */
  readonly passed: Slot[] = [];
  isByValue = false;

  constructor(readonly root: Node) {}

  /** Whether it is a local that is at most set, passed and read back, once each. */
  get isTemporary(): boolean {
    return this.root.op === Op.Variable && !this.hasParts && this.calls === 1 && this.stores <= 1 && this.loads <= 1;
  }

  /** Whether it only carries a value into its call. */
  get isCarrier(): boolean {
    return this.isTemporary && this.isSetForCall && this.loads === 0;
  }
}

/** A call, which is `nodes[at]`. */
export interface CallSite {
  readonly nodes: readonly Node[];
  readonly at: number;
  readonly isInLoop: boolean;
}

export class ArgumentUses {
  readonly sites: CallSite[] = [];
  /** The functions that take or pass pointers. */
  readonly functions: Node[] = [];
  private readonly slots: Slot[] = [];
  /** By the index of a slot's root, or of a chain from it: one more than its place in `slots`. */
  private readonly places: Int32Array;
  private body: readonly Node[] = EMPTY;
  private hasReturned = false;

  /** Every call must be plain, and every arg resolved. */
  constructor({ program, survey, scratch }: Translation) {
    this.places = scratch.table(program.context.size);
    for (const [fn, { calls }] of survey.functions) {
      const { entry } = bodyOf(fn);
      const before = this.slots.length;
      for (const param of entry.params) this.declare(param);
      for (const call of calls) for (let i = 1; i < call.argCount; i++) this.declare(call.arg(i));
      if (this.slots.length > before) this.functions.push(fn);
    }
    for (const fn of this.functions) {
      this.hasReturned = false;
      this.walk((this.body = bodyOf(fn).nodes), false);
    }
  }

  /** The slot that a pointer points into, if it has one. */
  slotOf({ index }: Node): Slot | undefined {
    return index < this.places.length && this.places[index] > 0 ? this.slots[this.places[index] - 1] : undefined;
  }

  private declare(node: Node): void {
    if (this.places[node.index] === 0 && isLogicalPointer(node.type))
      this.places[node.index] = this.slots.push(new Slot(node));
  }

  /** Most shaders with functions come here, so it drives its own walk and reads args by their place. */
  private walk(nodes: readonly Node[], isInLoop: boolean): void {
    const { places, slots } = this;
    for (let at = 0; at < nodes.length; at++) {
      const node = nodes[at];
      const { op, argCount, control } = node;
      for (let a = 0; a < argCount; a++) {
        const place = places[node.arg(a).index];
        if (place > 0) this.addUse(slots[place - 1], node, a, nodes);
      }
      if (op === Op.FunctionCall) this.sites.push({ nodes, at, isInLoop });
      else if (isReturn(op)) this.hasReturned = true;
      else if (control !== null)
        for (const region of control.regions) this.walk(region.nodes, isInLoop || op === IrOp.Loop);
    }
  }

  private addUse(slot: Slot, user: Node, place: number, nodes: readonly Node[]): void {
    const { op } = user;
    const pointer = user.arg(place);
    const isWhole = pointer === slot.root;
    if (op === Op.Load) {
      if (isWhole) slot.loads++;
    } else if (op === Op.Store && isWhole && place === 0) {
      const isFirstUse = slot.loads + slot.stores + slot.calls === 0 && !slot.hasParts;
      slot.isOverwritten ||= isFirstUse && nodes === this.body && !this.hasReturned;
      slot.stores++;
      slot.store = user;
      slot.storeList = nodes;
      slot.needsMemory = true;
    } else if (op === Op.FunctionCall && place > 0) {
      slot.calls++;
      slot.isSetForCall = slot.storeList === nodes;
      this.slotOf(bodyOf(user.arg(0)).entry.params[place - 1])?.passed.push(slot);
    } else if (!onlyDescribes(user)) {
      const isChain = isAccessChain(op) && place === 0;
      if (isChain) this.places[user.index] = this.places[pointer.index];
      slot.hasParts = true;
      slot.needsMemory ||= !isChain || !fixedPathOf(user, pointeeOf(typeOf(pointer)));
    }
  }
}

/** The indexes of a chain into a `type` as literals, if it has some and they can be. */
export const fixedPathOf = (chain: Node, type: Node | undefined): number[] | null =>
  type && chain.argCount > 1 && pointeeOf(typeOf(chain)) ? literalPath(type, asAccessChain(chain).indexes) : null;
