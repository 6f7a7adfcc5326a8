// Reads the branches and merge instructions of a function in a `Module` as a graph, and applies the analyses to a `Module`.
import { SpirvError } from "../error.js";
import type { Block, Function } from "../module/function.js";
import type { Instruction } from "../module/instruction.js";
import type { Module } from "../module/module.js";
import { isBranch, isExtInst, isLine } from "../spec/classes.js";
import { Op } from "../spec/generated/enums.js";
import { OperandKind } from "../spec/generated/kinds.js";
import { isUseKind } from "../spec/table.js";
import { CallGraph } from "./call-graph.js";
import { faultAt } from "./fault.js";
import { filled, predecessors, type Graph } from "./graph.js";
import { Liveness } from "./liveness.js";

/** The labels that a block's terminator names, in order and with repeats. */
export function branchTargets({ terminator }: Block): number[] {
  if (terminator === undefined || !isBranch(terminator.opcode)) return [];
  const { opcode, store, at, wordCount } = terminator;
  if (opcode === Op.Switch && store.kinds[at + wordCount - 1] === OperandKind.Unknown) {
    throw faultAt(terminator, "cfg/selector", "has cases that cannot be read, since its selector has no integer type");
  }
  return terminator.usedIds().slice(opcode === Op.Branch ? 0 : 1);
}

/** The `OpSelectionMerge` or `OpLoopMerge` before a block's terminator. Debug instructions may stand between them. */
export function mergeInstruction({ instructions }: Block): Instruction | undefined {
  for (let i = instructions.length - 2; i >= 0; i--) {
    const { opcode } = instructions[i];
    if (opcode === Op.SelectionMerge || opcode === Op.LoopMerge) return instructions[i];
    if (!isLine(opcode) && !isExtInst(opcode)) break;
  }
  return undefined;
}

/**
 * The control flow graph of a function, as it is now. A vertex is an index into `blocks`, so 0 is the entry.
 * @throws {SpirvError} if a block has no label of its own or no terminator, or names a block that the function lacks
 * @example
 * const { functions } = parse(assemble(`
 *   %f = OpFunction %void None %type
 *   %entry = OpLabel  OpSelectionMerge %end None  OpBranchConditional %test %then %end
 *   %then = OpLabel  OpReturn
 *   %end = OpLabel  OpReturn
 *   OpFunctionEnd`));
 * const cfg = new Cfg(functions[0]);
 * assert.deepEqual(cfg.successors, [[1, 2], [], []]);
 * assert.deepEqual(cfg.mergeOf, [2, -1, -1]);
 */
export class Cfg {
  readonly blocks: readonly Block[];
  /** The id of each block's label. */
  readonly labels: readonly number[];
  /** Where each block can branch, each target once, in the order of its terminator. */
  readonly successors: Graph;
  /** Each once, ascending. */
  readonly predecessors: Graph;
  /** The merge block that each block declares, or -1. */
  readonly mergeOf: readonly number[];
  /** The continue target that each block declares, or -1. */
  readonly continueOf: readonly number[];
  /** The successors, then the continue target and the merge block, each once. Structural dominance is defined on it. */
  readonly structural: Graph;
  private readonly vertices = new Map<number, number>();

  constructor(fn: Function) {
    const blocks = (this.blocks = fn.blocks.slice());
    const mergeOf = filled(blocks.length, -1);
    const continueOf = filled(blocks.length, -1);
    const successors: number[][] = [];
    const structural: number[][] = [];
    const lastSource = filled(blocks.length, -1);
    this.labels = blocks.map((block, v) => this.register(block, v));
    blocks.forEach((block, v) => {
      const isNew = (w: number): boolean => {
        if (w < 0 || lastSource[w] === v) return false;
        lastSource[w] = v;
        return true;
      };
      const merge = mergeInstruction(block);
      if (merge) [mergeOf[v], continueOf[v] = -1] = this.resolve(merge.usedIds(), merge, v);
      const targets = this.resolve(branchTargets(block), block.terminator!, v).filter(isNew);
      successors.push(targets);
      structural.push(merge ? targets.concat([continueOf[v], mergeOf[v]].filter(isNew)) : targets);
    });
    this.successors = successors;
    this.predecessors = predecessors(successors);
    this.mergeOf = mergeOf;
    this.continueOf = continueOf;
    this.structural = structural;
  }

  /** The vertex of the block with this label, or -1. */
  indexOf(label: number): number {
    return this.vertices.get(label) ?? -1;
  }

  /** @internal The vertices of the labels that `user`, in block `v`, names. */
  resolve(labels: readonly number[], user: Instruction, v: number): number[] {
    return labels.map((label) => {
      const vertex = this.indexOf(label);
      if (vertex >= 0) return vertex;
      const problem = `in block %${this.labels[v]} names %${label}, which is no block of this function`;
      throw faultAt(user, "cfg/unknown-block", problem);
    });
  }

  private register({ label, terminator }: Block, v: number): number {
    const id = label?.resultId;
    if (!label || id === undefined) throw new SpirvError("cfg/label", `the block at index ${v} has no OpLabel`);
    if (this.vertices.has(id)) throw faultAt(label, "cfg/label", `%${id} starts two blocks`);
    if (!terminator) throw faultAt(label, "cfg/terminator", `%${id} starts a block that does not end in a terminator`);
    this.vertices.set(id, v);
    return id;
  }
}

// The generic analyses, applied to a `Module`.

/** Visits the ids that an instruction uses, and each word that the grammar cannot tell from one. */
function forEachUse({ store, at, wordCount }: Instruction, visit: (id: number) => void): void {
  for (let w = at + 1; w < at + wordCount; w++) {
    if (isUseKind(store.kinds[w]) || store.kinds[w] === OperandKind.Unknown) visit(store.words[w]);
  }
}

/**
 * The liveness of the ids that a function's parameters and instructions define. The entry block defines the parameters.
 * A word that the grammar does not know counts as a use.
 * @throws {SpirvError} as `Cfg` does, and if a phi names a block that the function lacks
 */
export function livenessOf(fn: Function): Liveness<Block, number> {
  const cfg = new Cfg(fn);
  const { blocks } = cfg;
  const vertexOf = (block: Block): number => cfg.indexOf(block.label!.resultId!);
  return new Liveness<Block, number>({
    blocks,
    successors: (block) => cfg.successors[vertexOf(block)].map((v) => blocks[v]),
    scan(block, scanner) {
      const use = (id: number): void => scanner.use(id);
      for (const instruction of block === blocks[0] ? fn.parameters.concat(block.instructions) : block.instructions) {
        if (instruction.opcode === Op.Phi) {
          const ids = instruction.usedIds();
          for (let i = 1; i + 1 < ids.length; i += 2) {
            const [source] = cfg.resolve([ids[i + 1]], instruction, vertexOf(block));
            scanner.useOnEdge(ids[i], blocks[source]);
          }
        } else forEachUse(instruction, use);
        const { resultId } = instruction;
        if (resultId !== undefined) scanner.def(resultId);
      }
    },
  });
}

/**
 * The call graph of a module. Besides `OpFunctionCall`, any core instruction with a function as an operand counts as a
 * call, such as `OpEnqueueKernel`. Calls through function pointers are not followed.
 * @throws {SpirvError} if an `OpFunctionCall` names no function
 */
export function callGraphOf({ functions }: Module): CallGraph<Function> {
  const byId = new Map(functions.map((fn) => [fn.def?.resultId, fn]));
  return new CallGraph(functions, ({ blocks }) => {
    const callees: Function[] = [];
    const note = (id: number): void => {
      if (byId.has(id)) callees.push(byId.get(id)!);
    };
    for (const { instructions } of blocks) {
      for (const instruction of instructions) {
        // Debug information names functions without calling them.
        if (isExtInst(instruction.opcode)) continue;
        if (instruction.opcode === Op.FunctionCall) callees.push(calleeOf(instruction, byId));
        else instruction.usedIds().forEach(note);
      }
    }
    return callees;
  });
}

function calleeOf(call: Instruction, byId: ReadonlyMap<number | undefined, Function>): Function {
  const [, id] = call.usedIds();
  const callee = byId.get(id);
  if (callee) return callee;
  throw faultAt(call, "call/unknown-function", `%${call.resultId} calls %${id}, which is no function`);
}
