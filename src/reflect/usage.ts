// Feeds the words of a module to a `UseGraph`, and skips the instructions that cannot matter to it.
import { Holds, holdsOfType } from "../analysis/pointer-uses.js";
import { UseGraph } from "../analysis/use-graph.js";
import { HeaderWord } from "../binary/input.js";
import type { Scratch } from "../binary/scratch.js";
import { isExtInst, isLine } from "../spec/classes.js";
import { endOf, opcodeOf } from "../spec/first-word.js";
import { Op, StorageClass } from "../spec/generated/enums.js";
import { OperandKind } from "../spec/generated/kinds.js";
import type { Scan } from "./scan.js";

/**
 * By opcode: the one word that may be a pointer or a handle, or 0 if there may be several. Where there is none, word 1
 * stands in, being a type or a label. A table spares the loop over all instructions a branch that is hard to predict.
 */
const PROBES = /* @__PURE__ */ (() => {
  const probes = new Uint8Array(Op.Switch + 1);
  probes.fill(1, Op.SNegate, Op.FwidthCoarse + 1).fill(1, Op.LoopMerge);
  probes[Op.VectorShuffle] = probes[Op.Line] = 1;
  probes[Op.Load] = probes[Op.AccessChain] = probes[Op.CompositeExtract] = 3;
  probes[Op.Select] = 0;
  return probes;
})();

/** Most instructions hold no word that could be a followed id, and need not be walked. */
function mayMatter({ places, holds }: UseGraph, words: Uint32Array, at: number, end: number): boolean {
  const op = opcodeOf(words[at]);
  const probe = op < PROBES.length ? PROBES[op] : 0;
  if (probe !== 0) return at + probe < end && places.get(words[at + probe]) !== 0;
  if (op === Op.Function || op === Op.FunctionCall) return true;
  for (let w = at + 1; w < end; w++) if (places.get(words[w]) !== 0) return true;
  if (op !== Op.Phi && op !== Op.FunctionParameter && op !== Op.Variable) return false;
  return holds.get(words[at + 1]) > (op === Op.Variable ? Holds.Pointer : Holds.Data);
}

function addGlobals(graph: UseGraph, scan: Scan, variables: readonly number[]): void {
  const { words, types } = scan;
  const { holds } = graph;
  for (let i = 0; i < types.length; i++) {
    const at = types.words[i];
    const op = scan.opAt(at);
    let parts = 0;
    for (let w = at + (op === Op.TypePointer ? 3 : 2); w < scan.endOf(at); w++) parts |= holds.get(words[w]);
    holds.set(words[at + 1], holdsOfType(op, words[at + 2] === StorageClass.PhysicalStorageBuffer, parts !== 0));
  }
  for (const id of variables) graph.follow(id, words[scan.find(id) + 1]);
  for (const at of scan.variables)
    if (words[at + 3] === StorageClass.Private) graph.add(Op.Variable, words[at + 1], words[at + 2], [], 0);
}

/** `ids` is room for its operands. */
function addInstruction(graph: UseGraph, { walker }: Scan, at: number, ids: number[]): void {
  const end = walker.step(at);
  const { words, kinds, sets } = walker;
  const op = opcodeOf(words[at]);
  if (isExtInst(op) && sets.get(words[at + 3])?.isNonSemantic) return;
  const isTyped = at + 2 < end && kinds[at + 1] === OperandKind.IdResultType;
  let count = 0;
  // Every second operand of a phi is a label.
  for (let w = isTyped ? at + 3 : at + 1; w < end; w += op === Op.Phi ? 2 : 1) {
    if (kinds[w] === OperandKind.IdRef) ids[count++] = words[w];
    else if (kinds[w] === OperandKind.Unknown) graph.escape(words[w]);
  }
  graph.add(op, isTyped ? words[at + 1] : 0, isTyped ? words[at + 2] : 0, ids, count);
}

/** Nothing for a function that is only declared. */
function parametersOf(scan: Scan, fn: number): number[] | undefined {
  const parameters: number[] = [];
  for (let at = scan.endOf(scan.find(fn)); ; at = scan.endOf(at)) {
    const op = scan.opAt(at);
    if (op === Op.FunctionParameter) parameters.push(scan.words[at + 2]);
    else if (!isLine(op)) return op === Op.FunctionEnd ? undefined : parameters;
  }
}

/** Walks the functions, and follows the variables with these ids. */
export function followVariables(scan: Scan, variables: readonly number[], scratch: Scratch): UseGraph {
  const { words } = scan;
  const graph = new UseGraph(scratch, words[HeaderWord.Bound], words.length);
  const isNeeded = variables.length > 0;
  const ids: number[] = [];
  if (isNeeded) addGlobals(graph, scan, variables);
  for (let at = scan.code; at < words.length;) {
    const end = endOf(words, at);
    // The walker is also what reports a wrong length.
    if (end === at || end > words.length || (isNeeded && mayMatter(graph, words, at, end)))
      addInstruction(graph, scan, at, ids);
    at = end;
  }
  graph.finish((fn) => parametersOf(scan, fn));
  return graph;
}
