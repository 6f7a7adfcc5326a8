// Reads flat SPIR-V words. It shares no logic with the code that it helps to judge.
import { Op } from "../../src/spec/generated/enums.js";

/** Every instruction, as its opcode followed by its operand words. */
export function instructionsOf(words: Uint32Array): number[][] {
  const all: number[][] = [];
  for (let at = 5; at < words.length; at += words[at] >>> 16) {
    all.push([words[at] & 0xffff, ...words.subarray(at + 1, at + (words[at] >>> 16))]);
  }
  return all;
}

/** Where an instruction may branch to, if a switch has a 32-bit selector. */
export function targetsOf([op, ...operands]: number[]): number[] {
  if (op === Op.Switch) return operands.filter((_, i) => i % 2 === 1);
  return op === Op.Branch ? operands : op === Op.BranchConditional ? operands.slice(1, 3) : [];
}

interface Open {
  merge: number;
  continuing?: number;
  kind: "S" | "L" | "C";
}

/**
 * By the word offset of each instruction that can be reached: the constructs around it, as S for a selection, L for a
 * loop's body and C for its continuing. In a structured module every path to a block gives the same.
 */
export function nestingOf(words: Uint32Array): Map<number, string> {
  const blocks = new Map<number, Map<number, number[]>>();
  const pending: [label: number, around: Open[]][] = [];
  let [at, previous, block] = [5, Op.Nop, new Map<number, number[]>()];
  for (const inst of instructionsOf(words)) {
    const [op, label] = inst;
    if (op === Op.Label) blocks.set(label, (block = new Map()));
    if (op === Op.Label && previous === Op.Function) pending.push([label, []]);
    if (op === Op.Label || op === Op.Function) previous = op;
    block.set(at, inst);
    at += inst.length;
  }

  const nesting = new Map<number, string>();
  for (const [label, around] of pending) {
    const code = blocks.get(label);
    if (!code) continue;
    blocks.delete(label);
    const left = around.findIndex(({ merge }) => merge === label);
    let open = left < 0 ? around : around.slice(0, left);
    const loop = open.findIndex(({ continuing }) => continuing === label);
    if (loop >= 0) open = [...open.slice(0, loop), { ...open[loop], kind: "C" }];
    const loopMerge = [...code.values()].find(([op]) => op === Op.LoopMerge);
    if (loopMerge) open = [...open, { merge: loopMerge[1], continuing: loopMerge[2], kind: "L" }];
    for (const [offset, inst] of code) {
      nesting.set(offset, open.map(({ kind }) => kind).join(""));
      if (inst[0] === Op.SelectionMerge) open = [...open, { merge: inst[1], kind: "S" }];
      for (const target of targetsOf(inst)) pending.push([target, open]);
    }
  }
  return nesting;
}
