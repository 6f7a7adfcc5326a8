// The control flow graph of one function, and the operands of its branches. Blocks are numbered by their place in it.
import { Dominators } from "../../../analysis/dominators.js";
import { filled, predecessors, type Graph } from "../../../analysis/graph.js";
import { Capability, ExecutionModel, LoopControl, Op } from "../../../spec/generated/enums.js";
import { OperandKind } from "../../../spec/generated/kinds.js";
import { enumName } from "../../../spec/names.js";
import { hasOnlyFixedPointers } from "../../checks/logical-addressing.js";
import { onlyInStages } from "../../checks/requirements.js";
import type { Context } from "../../model/context.js";
import { NONE, type BlockRange, type Fn, type Inst } from "../../model/instructions.js";
import { rule, signature, type Topic } from "../../notation/rule.js";
import { addCapability, failAs } from "../../reporting/messages.js";

/** The block whose label is operand `i`, in a function whose `FlowGraph` is sound. */
export const targetOf = (inst: Inst, i: number): number => inst.def(i).block!.index;

export class FlowGraph {
  readonly blocks: readonly BlockRange[];
  /** Each block's branch targets, each listed once. */
  readonly successors: (readonly number[])[];
  /** How many different blocks branch to each. */
  readonly sourceCount: number[];
  /** For each block, the header that names it as its merge block, or -1. */
  readonly mergeOf: number[];
  headerCount = 0;
  /** Whether every block has a terminator and every target is a block of this function. Nothing else holds if not. */
  isSound = true;
  /** Whether each reachable block can be reached by forward branches alone, which puts it after its dominators. */
  isOrdered = true;
  private readonly reached: number[];
  /** The last block found to branch to each. */
  private readonly lastSource: number[];
  private sources: Graph | undefined = undefined;
  private claims: number[] | undefined = undefined;
  private markedFor = -1;
  private plainTree: Dominators | undefined = undefined;
  private structuralTree: Dominators | undefined = undefined;

  constructor(private readonly fn: Fn) {
    const { blocks } = fn;
    this.blocks = blocks;
    this.successors = new Array<number[]>(blocks.length);
    this.sourceCount = filled(blocks.length, 0);
    this.mergeOf = filled(blocks.length, -1);
    this.lastSource = filled(blocks.length, -1);
    this.reached = filled(blocks.length, 0);
    this.reached[0] = 1;
    for (let v = 0; v < blocks.length; v++) {
      if (blocks[v].merge.exists) this.readMerge(blocks[v]);
      this.successors[v] = this.readTerminator(blocks[v].terminator, v);
    }
  }

  get dominators(): Dominators {
    return (this.plainTree ??= new Dominators(this.successors));
  }

  /** The dominators of `structuralGraph`. */
  get structural(): Dominators {
    return (this.structuralTree ??= new Dominators(this.structuralGraph()));
  }

  /** With edges from each header to its merge block and continue target, which a search follows first. */
  structuralGraph(): Graph {
    const { blocks, successors } = this;
    const graph = successors.slice();
    for (let v = 0; v < blocks.length; v++) {
      const { merge } = blocks[v];
      if (!merge.exists && successors[v].length < 2) continue;
      const exit = merge.exists ? targetOf(merge, 0) : -1;
      const next = merge.op === Op.LoopMerge ? targetOf(merge, 1) : -1;
      const list: number[] = [];
      for (let i = successors[v].length - 1; i >= 0; i--) {
        if (successors[v][i] !== exit && successors[v][i] !== next) list.push(successors[v][i]);
      }
      if (next >= 0) list.push(next);
      if (exit >= 0) list.push(exit);
      graph[v] = list;
    }
    return graph;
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
    const claims = (this.claims ??= filled(this.blocks.length, 0));
    if (this.markedFor !== w) {
      for (const source of (this.sources ??= predecessors(this.successors))[w])
        claims[source] = this.blocks[w].label.at;
      this.markedFor = w;
    }
    // A claim is a word offset: that of the label for a predecessor, or of the last phi that named it. Claims from
    // earlier blocks are below this label, so they need no clearing.
    if (claims[v] < this.blocks[w].label.at || claims[v] === phi.at) return false;
    claims[v] = phi.at;
    return true;
  }

  private readMerge({ merge, index }: BlockRange): void {
    const exit = this.resolve(merge, 0);
    this.headerCount++;
    if (merge.op === Op.LoopMerge) this.resolve(merge, 1);
    if (exit < 0) return;
    if (this.mergeOf[exit] >= 0) {
      const other = this.blocks[this.mergeOf[exit]].label;
      this.refuse("cfg/shared-merge", merge, `${merge.def(0)} is the merge block of ${other} already`);
    }
    this.mergeOf[exit] = index;
  }

  private readTerminator(inst: Inst, v: number): readonly number[] {
    if (!inst.exists) this.isSound = false;
    if (inst.op === Op.Branch) return [this.link(inst, 0, v)];
    if (inst.op !== Op.BranchConditional && inst.op !== Op.Switch) return NONE;
    const list = [this.link(inst, 1, v)];
    const isSwitch = inst.op === Op.Switch;
    for (let i = 2; i < (isSwitch ? inst.count : 3); i++) {
      if (isSwitch) i = inst.after(i);
      const w = this.link(inst, i, v);
      if (w >= 0) list.push(w);
    }
    return list;
  }

  /** Records an edge and returns its target; -1 if the target is invalid or the edge is a repeat. */
  private link(inst: Inst, operand: number, v: number): number {
    const w = this.resolve(inst, operand);
    if (w < 0 || this.lastSource[w] === v) return -1;
    if (w === 0) this.refuse("cfg/entry-target", inst, `nothing may branch to ${inst.def(operand)}, the entry block`);
    this.lastSource[w] = v;
    this.sourceCount[w]++;
    if (this.reached[v] === 1 && this.reached[w] === 0) {
      this.reached[w] = 1;
      if (w < v) this.isOrdered = false;
    }
    return w;
  }

  private resolve(inst: Inst, operand: number): number {
    const label = inst.def(operand);
    if (label.op === Op.Label && label.block?.fn === this.fn) return label.block.index;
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
  if (inst.def(0) === inst.block?.label)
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
