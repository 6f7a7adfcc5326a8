// What a forward walk knows at its current place: the values computed so far, and facts about them. Both go into one
// undo log, so leaving a region costs only as much as was learned in it.
import type { Scratch } from "../../../binary/scratch.js";
import { hashOf, isSame } from "../../../ir/context.js";
import { resolve, type Node } from "../../../ir/nodes.js";
import { typeOf } from "../../../ir/values.js";
import { Op } from "../../../spec/generated/enums.js";

export const isCommutative = (op: number): boolean =>
  op === Op.IAdd ||
  op === Op.FAdd ||
  op === Op.IMul ||
  op === Op.FMul ||
  op === Op.Dot ||
  (op >= Op.LogicalEqual && op <= Op.LogicalAnd) ||
  op === Op.IEqual ||
  op === Op.INotEqual ||
  (op >= Op.FOrdEqual && op <= Op.FUnordNotEqual) ||
  (op >= Op.BitwiseOr && op <= Op.BitwiseAnd);

/** In place and by position, since hashing is hot. */
function swapArgs(node: Node): void {
  const first = node.arg(0);
  node.setArg(0, node.arg(1));
  node.setArg(1, first);
}

/** A hash that is the same for `a + b` and `b + a`. */
function unorderedHashOf(node: Node): number {
  if (!isCommutative(node.op) || node.arg(0).index <= node.arg(1).index) return hashOf(node);
  swapArgs(node);
  const hash = hashOf(node);
  swapArgs(node);
  return hash;
}

function isTwin(known: Node, node: Node): boolean {
  if (isSame(known, node)) return true;
  if (!isCommutative(node.op)) return false;
  swapArgs(node);
  const matches = isSame(known, node);
  swapArgs(node);
  return matches;
}

/** What is known about a node: for a condition its value, and for a pointer the last store through it. */
type Fact = boolean | Node;

/** The bucket of a log entry that is a fact, not a value. */
const NO_BUCKET = -1;

/** A longer copy of a table, for a node that folding has made. */
function grown(table: Int32Array, index: number): Int32Array {
  const copy = new Int32Array(2 * index);
  copy.set(table);
  return copy;
}

/** Scoped value numbering. Take a `mark` on entering a region, and `rollBack` to it on leaving. */
export class ValueTable {
  /** The length of the undo log, whose entries count from 1. */
  mark = 0;
  /** Ticks once for each node that the walk passes. */
  now = 0;
  /** By the index of a node: when the walk passed it. */
  private times: Int32Array;
  /** By the index of a node: the log entry of its fact. */
  private facts: Int32Array;
  /** By hash bucket: its newest log entry. */
  private readonly heads: Int32Array;
  /** The log, as three lists of one length. */
  private readonly logged: Fact[] = [];
  private readonly buckets: number[] = [];
  /** For a value, the entry before it in its bucket. For a fact, the index of the node that it is about. */
  private readonly older: number[] = [];

  /** `size` is that of the context. */
  constructor(size: number, scratch: Scratch) {
    const room = size + (size >> 3) + 64;
    this.times = scratch.table(room);
    this.facts = scratch.table(room);
    this.heads = scratch.table(1 << (32 - Math.clz32(size >> 1)));
  }

  /** Records that the walk passes a node now. */
  stamp({ index }: Node): void {
    if (index >= this.times.length) this.times = grown(this.times, index);
    this.times[index] = ++this.now;
  }

  /** When the walk passed a node; 0 for a global. */
  timeOf({ index }: Node): number {
    return index < this.times.length ? this.times[index] : 0;
  }

  /** The visible node that computes the same and was passed after `since`. If there is none, `node` becomes it. */
  number(node: Node, since: number): Node {
    const bucket = unorderedHashOf(node) & (this.heads.length - 1);
    const head = this.heads[bucket];
    for (let entry = head; entry !== 0; entry = this.older[entry - 1]) {
      const known = this.logged[entry - 1] as Node;
      if (since > 0 && this.timeOf(known) <= since) break;
      if (isTwin(known, node)) return known;
    }
    this.log(node, bucket, head);
    this.heads[bucket] = this.mark;
    return node;
  }

  factOf({ index }: Node): Fact | undefined {
    const entry = index < this.facts.length ? this.facts[index] : 0;
    return entry === 0 ? undefined : this.logged[entry - 1];
  }

  /** Records a fact about a node. Rolling back forgets the fact, and does not bring back one that it hid. */
  note({ index }: Node, fact: Fact): void {
    if (index >= this.facts.length) this.facts = grown(this.facts, index);
    this.log(fact, NO_BUCKET, index);
    this.facts[index] = this.mark;
  }

  /** Notes the value of a condition, and what follows from that for its operands. */
  assume(condition: Node, value: boolean, depth = 4): void {
    if (this.truthOf(condition) !== undefined) return;
    this.note(condition, value);
    const { op } = condition;
    if (depth === 0) return;
    if (op === Op.LogicalNot || op === (value ? Op.LogicalAnd : Op.LogicalOr))
      for (const arg of condition.args) this.assume(resolve(arg), op === Op.LogicalNot ? !value : value, depth - 1);
  }

  /** The value of a scalar condition, if it is constant or assumed. */
  truthOf(condition: Node): boolean | undefined {
    const { op } = condition;
    if (op === Op.ConstantTrue) return true;
    if (op === Op.ConstantFalse || (op === Op.ConstantNull && typeOf(condition).op === Op.TypeBool)) return false;
    const fact = this.factOf(condition);
    return typeof fact === "boolean" ? fact : undefined;
  }

  rollBack(mark: number): void {
    for (let i = this.mark - 1; i >= mark; i--) {
      const bucket = this.buckets[i];
      if (bucket === NO_BUCKET) this.facts[this.older[i]] = 0;
      else this.heads[bucket] = this.older[i];
    }
    this.mark = mark;
  }

  private log(item: Fact, bucket: number, older: number): void {
    const at = this.mark++;
    this.logged[at] = item;
    this.buckets[at] = bucket;
    this.older[at] = older;
  }
}
