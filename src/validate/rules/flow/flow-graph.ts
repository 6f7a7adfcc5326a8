// The control flow graph of one function, and the operands of its branches. Blocks are numbered by their place in it.
import { DominatorTree } from "../../../analysis/dominators.js";
import { vertexTable, reversed, type FlatGraph, type VertexTable } from "../../../analysis/graph.js";
import { isBranch, isTerminator } from "../../../spec/classes.js";
import { wordCountOf } from "../../../spec/first-word.js";
import { Capability, ExecutionModel, LoopControl, Op } from "../../../spec/generated/enums.js";
import { OperandKind } from "../../../spec/generated/kinds.js";
import { enumName } from "../../../spec/names.js";
import { hasOnlyFixedPointers } from "../../checks/logical-addressing.js";
import { onlyInStages } from "../../checks/requirements.js";
import type { Context } from "../../model/context.js";
import type { Fn, Inst } from "../../model/instructions.js";
import { rule, signature, type Topic } from "../../notation/rule.js";
import { addCapability, failAs } from "../../reporting/messages.js";

export class FlowGraph implements FlatGraph {
  /** How many blocks there are. */
  readonly count: number;
  /** The branch targets of block `v` are `targets[starts[v]]` up to `targets[starts[v + 1]]`, each listed once. */
  readonly starts: VertexTable;
  readonly targets: VertexTable;
  /** How many different blocks branch to each. */
  readonly sourceCount: VertexTable;
  /** For each block, the merge block that it names, or -1 if it is no header. */
  readonly mergeBlock: VertexTable;
  /** For each block, the continue target that it names, or -1 if it is no loop header. */
  readonly continueTarget: VertexTable;
  /** For each block, the header that names it as its merge block, or -1. */
  readonly mergeOf: VertexTable;
  headerCount = 0;
  /** Whether every block has a terminator and every target is a block of this function. Nothing else holds if not. */
  isSound = true;
  /** Whether each reachable block can be reached by forward branches alone, which puts it after its dominators. */
  isOrdered = true;
  private readonly cx: Context;
  private readonly reached: VertexTable;
  /** The last block found to branch to each. */
  private readonly lastSource: VertexTable;
  private sources: FlatGraph | undefined = undefined;
  private claims: VertexTable | undefined = undefined;
  private markedFor = -1;
  private plainTree: DominatorTree | undefined = undefined;
  private structuralTree: DominatorTree | undefined = undefined;

  /** Each merge instruction of the function must be in its place, just before a terminator. */
  constructor(readonly fn: Fn) {
    const { cx } = fn;
    const count = fn.blockCount;
    this.cx = cx;
    this.count = count;
    this.starts = vertexTable(count + 1, 0);
    // A branch has at least as many operands as targets.
    let words = 0;
    for (let v = 0; v < count; v++)
      words += wordCountOf(cx.words[cx.rows.at[cx.rows.blockEnd[fn.firstBlock + v] - 1]]) - 1;
    this.targets = vertexTable(words, 0);
    this.sourceCount = vertexTable(count, 0);
    this.mergeBlock = vertexTable(count, -1);
    this.continueTarget = vertexTable(count, -1);
    this.mergeOf = vertexTable(count, -1);
    this.lastSource = vertexTable(count, -1);
    this.reached = vertexTable(count, 0);
    this.reached[0] = 1;
    for (let v = 0; v < count; v++) {
      const last = fn.lastOf(v);
      const before: Op = cx.rows.op[last.row - 1];
      if (isBranch(last.op) && (before === Op.SelectionMerge || before === Op.LoopMerge))
        this.readMerge(cx.inst(last.row - 1), v);
      this.starts[v + 1] = this.starts[v];
      this.readTerminator(last, v);
    }
  }

  get dominators(): DominatorTree {
    return (this.plainTree ??= new DominatorTree(this));
  }

  /** The dominators of `structuralGraph`. */
  get structural(): DominatorTree {
    return (this.structuralTree ??= new DominatorTree(this.structuralGraph()));
  }

  label(v: number): Inst {
    return this.cx.inst(this.cx.rows.blockStart[this.fn.firstBlock + v]);
  }

  terminator(v: number): Inst {
    return this.fn.lastOf(v);
  }

  /** The opcode of a block's terminator. */
  endOp(v: number): Op {
    const { op, blockEnd } = this.cx.rows;
    return op[blockEnd[this.fn.firstBlock + v] - 1];
  }

  /** A new list of a block's branch targets. */
  successors(v: number): VertexTable {
    return this.targets.slice(this.starts[v], this.starts[v + 1]);
  }

  /** The block whose label is operand `i`; -1 if that is no label of this function. */
  targetOf(inst: Inst, i: number): number {
    const row = inst.rowOf(i);
    return this.cx.rows.op[row] === Op.Label ? this.blockOf(row) : -1;
  }

  /** The block that holds a row; -1 if it is in no block of this function. */
  blockOf(row: number): number {
    const v = this.cx.rows.block[row] - this.fn.firstBlock;
    return v >= 0 && v < this.count ? v : -1;
  }

  /** With edges from each header to its merge block and continue target, which a search follows first. */
  structuralGraph(): FlatGraph {
    const { count, mergeBlock, continueTarget } = this;
    const starts = vertexTable(count + 1, 0);
    const targets = vertexTable(this.starts[count] + 2 * this.headerCount, 0);
    let end = 0;
    for (let v = 0; v < count; v++) {
      const exit = mergeBlock[v];
      const next = continueTarget[v];
      for (let k = this.starts[v + 1] - 1; k >= this.starts[v]; k--) {
        const w = this.targets[k];
        if (w !== exit && w !== next) targets[end++] = w;
      }
      if (next >= 0) targets[end++] = next;
      if (exit >= 0) targets[end++] = exit;
      starts[v + 1] = end;
    }
    return { starts, targets };
  }

  isReachable(v: number): boolean {
    return this.isOrdered ? this.reached[v] === 1 : this.dominators.position[v] >= 0;
  }

  /** For a reachable `b`. Structural dominance implies dominance, so most shaders need only the one tree. */
  dominates(a: number, b: number): boolean {
    return a === 0 || this.structuralTree?.dominates(a, b) || this.dominators.dominates(a, b);
  }

  /**
   * Whether block `v` branches to block `w` and `phi` has not named `v` before. The phis of one block must be asked
   * about together.
   */
  claimEdge(v: number, w: number, phi: Inst): boolean {
    const claims = (this.claims ??= vertexTable(this.count, 0));
    const label = this.cx.rows.blockStart[this.fn.firstBlock + w];
    if (this.markedFor !== w) {
      const { starts, targets } = (this.sources ??= reversed(this));
      for (let k = starts[w]; k < starts[w + 1]; k++) claims[targets[k]] = label;
      this.markedFor = w;
    }
    // A claim is a row: that of the label for a predecessor, or of the last phi that named it. Claims from earlier
    // blocks are below this label, so they need no clearing.
    if (claims[v] < label || claims[v] === phi.row) return false;
    claims[v] = phi.row;
    return true;
  }

  private readMerge(merge: Inst, v: number): void {
    const exit = (this.mergeBlock[v] = this.resolve(merge, 0));
    this.headerCount++;
    if (merge.op === Op.LoopMerge) this.continueTarget[v] = this.resolve(merge, 1);
    if (exit < 0) return;
    if (this.mergeOf[exit] >= 0) {
      const other = this.label(this.mergeOf[exit]);
      this.refuse("cfg/shared-merge", merge, `${merge.def(0)} is the merge block of ${other} already`);
    }
    this.mergeOf[exit] = v;
  }

  private readTerminator(inst: Inst, v: number): void {
    if (inst.op === Op.Branch) this.link(inst, 0, v);
    else if (inst.op === Op.BranchConditional) {
      this.link(inst, 1, v);
      this.link(inst, 2, v);
    } else if (inst.op === Op.Switch) {
      this.link(inst, 1, v);
      for (let i = 2; i < inst.count; i++) this.link(inst, (i = inst.after(i)), v);
    } else if (!isTerminator(inst.op)) this.isSound = false;
  }

  /** Records an edge, unless its target is invalid or it is a repeat. */
  private link(inst: Inst, operand: number, v: number): void {
    const w = this.resolve(inst, operand);
    if (w < 0 || this.lastSource[w] === v) return;
    if (w === 0) this.refuse("cfg/entry-target", inst, `nothing may branch to ${inst.def(operand)}, the entry block`);
    this.targets[this.starts[v + 1]++] = w;
    this.lastSource[w] = v;
    this.sourceCount[w]++;
    if (this.reached[v] === 1 && this.reached[w] === 0) {
      this.reached[w] = 1;
      if (w < v) this.isOrdered = false;
    }
  }

  private resolve(inst: Inst, operand: number): number {
    const w = this.targetOf(inst, operand);
    if (w >= 0) return w;
    const label = inst.def(operand);
    if (label.exists) this.refuse("cfg/target", inst, `${label} is not a block of the function ${this.fn.def}`);
    this.isSound = false;
    return -1;
  }

  private refuse(code: string, inst: Inst, message: string): void {
    this.isSound = false;
    failAs(code, inst, message);
  }
}

// The operands of control flow instructions. Their targets are checked above.

export const branchRules: Topic = () => [
  rule("cfg/phi-type", [Op.Phi], checkPhi),
  signature("cfg/condition", [Op.BranchConditional], "_", ["bool"], (inst, cx) => {
    if (inst.count !== 3 && inst.count !== 5)
      cx.report(inst, `a branch has two weights or none, but this has ${inst.count - 3}`);
    if (cx.minor >= 6 && inst.word(1) === inst.word(2))
      cx.report(inst, `since SPIR-V 1.6 the two targets must differ, but both are ${inst.def(1)}`);
  }),
  signature("cfg/selector", [Op.Switch], "_", ["int"]),
  rule("cfg/loop-merge", [Op.LoopMerge], checkLoopMerge),
  rule("cfg/return", [Op.Return, Op.ReturnValue], checkReturn),
  signature("cfg/lifetime", [Op.LifetimeStart, Op.LifetimeStop], "_", ["ptr:Function TypePointer"], (inst, cx) => {
    if (inst.word(1) !== 0 && !cx.has(Capability.Addresses))
      cx.report(inst, `the size must be 0, but it is ${inst.word(1)}`, addCapability(Capability.Addresses));
  }),
  rule("cfg/stage", [Op.Kill, Op.TerminateInvocation], onlyInStages([ExecutionModel.Fragment])),
  rule("cfg/stage", [Op.IgnoreIntersectionKHR, Op.TerminateRayKHR], onlyInStages([ExecutionModel.AnyHitKHR])),
];

const VARIABLE_POINTERS = { hint: "add OpCapability VariablePointers or VariablePointersStorageBuffer" };

function checkPhi(inst: Inst, cx: Context): void {
  const { type } = inst;
  if (type.op === Op.TypeVoid) return cx.report(inst, "an OpPhi cannot be void");
  if (type.isPointer && hasOnlyFixedPointers(cx))
    return cx.report(inst, `with logical addressing, an OpPhi cannot choose a ${type}`, VARIABLE_POINTERS);
  const isTexture = type.op === Op.TypeSampledImage || (type.isTexture && cx.has(Capability.Shader));
  if (isTexture && !cx.options.beforeHlslLegalization && !cx.has(Capability.BindlessTextureNV))
    return cx.report(inst, `an OpPhi cannot choose an image or a sampler, but its type is ${type}`);
  for (let i = 0; i < inst.count; i += 2) {
    if (inst.typeOf(i) !== type)
      return cx.report(inst, `each value must be ${type}, but ${inst.def(i)} is ${inst.typeOf(i)}`);
  }
}

function checkLoopMerge(inst: Inst, cx: Context): void {
  if (inst.block !== 0 && inst.rowOf(0) === cx.rows.blockStart[inst.block])
    cx.report(inst, `the loop header ${inst.def(0)} cannot be its own merge block`);
  else if (inst.word(0) === inst.word(1))
    cx.report(inst, `${inst.def(0)} cannot be both the merge block and the continue target`);
  const control = inst.word(2);
  const unrolling = control & (LoopControl.Unroll | LoopControl.PeelCount | LoopControl.PartialCount);
  if (control & LoopControl.DontUnroll && unrolling)
    cx.report(inst, `DontUnroll contradicts ${enumName(OperandKind.LoopControl, unrolling & -unrolling)}`);
  if (control & LoopControl.IterationMultiple) {
    const before = [LoopControl.DependencyLength, LoopControl.MinIterations, LoopControl.MaxIterations];
    if (inst.word(3 + before.filter((bit) => control & bit).length) === 0)
      cx.report(inst, "IterationMultiple must be at least 1, but it is 0");
  }
}

function checkReturn(inst: Inst, cx: Context): void {
  const expected = inst.fn?.def.type;
  if (!expected || expected.isBroken) return;
  const isVoid = expected.op === Op.TypeVoid;
  if (inst.op === Op.Return) {
    if (!isVoid) cx.report(inst, `the function returns ${expected}, so it needs OpReturnValue`);
  } else if (isVoid) cx.report(inst, "the function returns void, so it needs OpReturn");
  else if (inst.typeOf(0) !== expected)
    cx.report(inst, `the function returns ${expected}, but ${inst.def(0)} is ${inst.typeOf(0)}`);
  else if (expected.isPointer && hasOnlyFixedPointers(cx) && !cx.options.relaxLogicalPointer)
    cx.report(inst, `with logical addressing, a function cannot return a ${expected}`, VARIABLE_POINTERS);
}
