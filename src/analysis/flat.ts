// The generic analyses, applied to a `Module`.
import type { Block, Function } from "../module/function.js";
import type { Instruction } from "../module/instruction.js";
import type { Module } from "../module/module.js";
import { isExtInst } from "../spec/classes.js";
import { Op } from "../spec/generated/enums.js";
import { OperandKind } from "../spec/generated/kinds.js";
import { isUseKind } from "../spec/table.js";
import { CallGraph } from "./call-graph.js";
import { Cfg } from "./cfg.js";
import { faultAt } from "./fault.js";
import { Liveness } from "./liveness.js";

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
