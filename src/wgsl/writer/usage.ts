// How the values and variables of a function are used, which decides where each is written.
//
// It is one walk from the end backwards, so that all the uses of a value are known when its turn comes, and dead code
// counts as no use. It carries the extent of each region, so it drives the walk itself.
import { onlyDescribes } from "../../ir/facts/debug-info.js";
import { Effect } from "../../ir/facts/effects.js";
import { conditionOf, passedAt } from "../../ir/facts/jumps.js";
import { isAccessChain, isLocalVariable, pointerOf } from "../../ir/facts/memory.js";
import { IrOp, resolve, type Construct, type Label, type Node, type Region } from "../../ir/nodes.js";
import { isExtInst } from "../../spec/classes.js";
import { Op } from "../../spec/generated/enums.js";
import type { Translation } from "../translation.js";
import { repeatsOperand } from "./instructions.js";
import { assumeCondition, breakFirst, jumpDirectly, passVectorsWhole } from "./tidy.js";

/** Bits, by the index of a node or label. */
export enum Mark {
  /** A local variable that is first set as a whole, and used only in the rest of that region. It is declared there. */
  DeclaredAtStore = 1,
  /** A loop's continuing region that a jump reaches from anywhere but the end of the body. */
  Continued = 2,
  /** A merge that the writer has written a `break` to. */
  Broken = 4,
  /** A jump that ends a region of the construct that it goes to. */
  EndsOwnRegion = 8,
  /** A node that is among the keys of `Usage.declaredBefore`. */
  Declares = 16,
}

export class Usage {
  /** How often each value is written out. The writer counts these down. */
  readonly counts: Int32Array;
  /** How many uses of a pointer may write through it. */
  readonly writes: Int32Array;
  /** For a variable, when the walk first met it. For a loop, when it came to its end. Later code has lower times. */
  readonly times: Int32Array;
  readonly marks: Int32Array;
  /** For a param of a loop's merge: what every jump gives it, or `null` if they differ. */
  readonly soleValues = new Map<Node, Node | null>();
  /** The other local variables, by the statement that first needs them. */
  readonly declaredBefore = new Map<Node, Node[]>();
  /** By variable: such a statement, as far as the walk has come. */
  private readonly firstStatements = new Map<Node, Node>();
  /** The node of the function's outermost region that the walk is in. */
  private statement: Node | null = null;
  private now = 0;

  constructor(
    private readonly translation: Translation,
    private readonly callees: { effectsOf(fn: Node): number },
  ) {
    const { scratch, program } = translation;
    // With room for the two bools that `assumeCondition` may add.
    const size = program.context.size + 8;
    this.counts = scratch.table(size);
    this.writes = scratch.table(size);
    this.times = scratch.table(size);
    this.marks = scratch.table(size);
  }

  effectsOf(node: Node): number {
    if (node.op !== Op.FunctionCall) return this.translation.effectsOf(node);
    // This may walk the callee.
    const { statement } = this;
    const effects = this.callees.effectsOf(resolve(node.arg(0)));
    this.statement = statement;
    return effects;
  }

  /** Whether a node that is neither a construct nor a jump needs no text. */
  isDead(node: Node): boolean {
    if (this.counts[node.index] > 0) return false;
    const { op } = node;
    if (op === Op.Store) return false;
    return isExtInst(op) ? onlyDescribes(node) : op === Op.AssumeTrueKHR || !(this.effectsOf(node) & Effect.Writes);
  }

  region({ nodes, entry }: Region): void {
    const end = this.now;
    const isOutermost = entry.owner.node.op === Op.Function;
    if (entry.owner.node.op === IrOp.Loop) breakFirst(nodes, entry.owner);
    for (let i = nodes.length - 1; i >= 0; i--) {
      const node = nodes[i];
      if (node.op === IrOp.If) jumpDirectly(node, node.control!);
      const { control, target } = node;
      this.now++;
      if (isOutermost) this.statement = node;
      if (control !== null) this.construct(control, end);
      else if (target !== null) this.jump(node, target, i === nodes.length - 1 && target.owner === entry.owner);
      else if (!this.isDead(node)) this.instruction(node, end);
    }
  }

  private instruction(node: Node, regionEnd: number): void {
    const { counts, writes, times, marks } = this;
    if (node.op === Op.CompositeConstruct && node.type!.op === Op.TypeVector) passVectorsWhole(node);
    const { op, argCount, index } = node;
    // A chain is spelled out at each of its uses, and its operands with it.
    const isChain = isPointerStep(node);
    const uses = isChain ? counts[index] : 1;
    if (op === Op.FunctionCall) this.effectsOf(node);
    if (op === Op.Variable) this.place(node);
    for (let i = 0; i < argCount; i++) {
      if (repeatsOperand(node, i)) continue;
      const arg = resolve(node.arg(i));
      counts[arg.index] += uses;
      if (arg.op !== Op.Variable && !isPointerStep(arg)) continue;
      if (op !== Op.Load) writes[arg.index] += isChain ? writes[index] : 1;
      times[arg.index] ||= this.now;
      if (!isLocalVariable(arg)) continue;
      marks[arg.index] = op === Op.Store && times[arg.index] > regionEnd ? Mark.DeclaredAtStore : 0;
      this.firstStatements.set(arg, this.statement!);
    }
  }

  private place(variable: Node): void {
    const { declaredBefore, marks } = this;
    if (marks[variable.index] === Mark.DeclaredAtStore && variable.argCount === 0) return;
    const statement = this.firstStatements.get(variable)!;
    declaredBefore.set(statement, [variable, ...(declaredBefore.get(statement) ?? [])]);
    marks[statement.index] |= Mark.Declares;
  }

  private construct(construct: Construct, regionEnd: number): void {
    const { node, regions, merge } = construct;
    if (node.op === IrOp.Loop) {
      this.times[node.index] = this.now;
      // Whether a loop needs a param is known only at its start, after the back edge has been counted.
      for (const param of regions[0].entry.params) this.counts[param.index]++;
    } else if (node.op === IrOp.If && merge.params.length > 0) assumeCondition(this.translation.program, construct);
    const chosen = node.op === IrOp.If ? setByBothArms(construct) : undefined;
    const usesAfter = chosen && this.counts[chosen.index];
    for (let r = regions.length - 1; r >= 0; r--) this.region(regions[r]);
    // It holds nothing from before, even in a loop, so it can be declared here.
    if (chosen && this.counts[chosen.index] === usesAfter! + 2 && this.times[chosen.index] > regionEnd)
      this.firstStatements.set(chosen, node);
    for (let i = 0; i < node.argCount; i++) this.counts[resolve(node.arg(i)).index]++;
  }

  private jump(jump: Node, target: Label, endsOwnRegion: boolean): void {
    const { counts, soleValues } = this;
    const { params, owner } = target;
    const leavesLoop = owner.node.op === IrOp.Loop && target === owner.merge;
    if (jump.op !== IrOp.Jump) counts[conditionOf(jump).index]++;
    if (endsOwnRegion) this.marks[jump.index] |= Mark.EndsOwnRegion;
    else if (target !== owner.merge) this.marks[target.index] |= Mark.Continued;
    for (let i = 0; i < params.length; i++) {
      if (counts[params[i].index] === 0) continue;
      const value = passedAt(jump, i);
      counts[value.index]++;
      if (leavesLoop)
        soleValues.set(params[i], soleValues.has(params[i]) && soleValues.get(params[i]) !== value ? null : value);
    }
  }
}

/** Whether it makes a pointer from another. */
export const isPointerStep = ({ op, type }: Node): boolean =>
  isAccessChain(op) || (op === Op.CopyObject && type!.op === Op.TypePointer);

/** The local variable that both arms end by setting, which is how compilers write `c ? a : b`. */
function setByBothArms({ regions }: Construct): Node | undefined {
  const first = storedLast(regions[0]);
  return first && first === storedLast(regions[1]) && isLocalVariable(first) ? first : undefined;
}

const storedLast = ({ nodes }: Region): Node | undefined =>
  nodes.at(-2)?.op === Op.Store ? pointerOf(nodes.at(-2)!) : undefined;
