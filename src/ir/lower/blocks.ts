// Splits a function into blocks, and finds which of them run.
import { isLine, isTerminator } from "../../spec/classes.js";
import { Op } from "../../spec/generated/enums.js";
import { OperandKind } from "../../spec/generated/kinds.js";
import { EMPTY, type Node } from "../nodes.js";
import type { Reader } from "./reader.js";
import type { Target } from "./scopes.js";

export interface Phi {
  /** The `OpPhi`, for errors. */
  readonly at: number;
  readonly id: number;
  readonly type: Node;
  /** An id for each of `sources`. */
  inputs: number[];
  sources: Block[];
}

/** The literals that lead to one successor of a switch. */
export interface Case {
  readonly literals: number[];
  isDefault: boolean;
}

enum Visit {
  Unseen,
  Active,
  Done,
}

export class Block {
  /** Its label's id; 0 for a block that the structurizer made, which has no instructions. */
  id = 0;
  /** Its instructions are from `start`, just after the previous block, to `end`, its terminator. */
  start: number;
  end = 0;
  terminator: Op = Op.Branch;
  /** The id of its condition or selector. */
  selector = 0;
  /** Those of a switch are distinct, and parallel to `cases`. */
  successors: Block[] = [];
  cases: readonly Case[] = EMPTY;
  phis: readonly Phi[] = EMPTY;
  /** Its merge instruction, or 0. */
  mergeAt = 0;
  /** How many edges reach it, not counting back edges and those from dead blocks. */
  entries = 0;

  // Its part in the tree, as declared or as the structurizer plans it.
  isLoop = false;
  loopMerge: Block | null = null;
  /** The block itself where back edges are the jumps that continue. */
  continueTarget: Block | null = null;
  isSelection = false;
  merge: Block | null = null;
  joins: readonly Block[] = EMPTY;

  // Scratch of the walks.
  visit = Visit.Unseen;
  index = 0;
  target: Target | null = null;
  isPlaced = false;

  constructor(start: number) {
    this.start = start;
  }
}

export interface Blocks {
  /** In the order of the module; the first is the entry. */
  all: Block[];
  /** The `OpFunctionEnd`. */
  end: number;
  /** Whether it branches and declares no merge at all. */
  lacksMerges: boolean;
}

/** Reads the blocks that start at `start`. Without `useMerges`, merge instructions give only their hints. */
export function readBlocks(reader: Reader, start: number, useMerges: boolean): Blocks {
  const { words } = reader;
  const all: Block[] = [];
  const phis: number[] = [];
  const byId = reader.blocks;
  let block = new Block(start);
  let hasMerge = false;
  let branches = false;
  let at = start;
  for (; ; at += words[at] >>> 16) {
    if (at === words.length) throw reader.error("ir/function", "is in a function that has no OpFunctionEnd");
    reader.at = at;
    const op: Op = words[at] & 0xffff;
    if (op === Op.FunctionEnd && block.id === 0) break;
    if (op === Op.Label && block.id === 0) {
      if (reader.walker.definitions.get(reader.id(words[at + 1])) !== at)
        throw reader.error("ir/id", `defines %${words[at + 1]}, which is defined again`);
      byId[(block.id = words[at + 1])] = block;
    } else if (op === Op.Label || op === Op.FunctionEnd) {
      throw reader.error("ir/block", `comes before block %${block.id} has a terminator`);
    } else if (op === Op.Function || op === Op.FunctionParameter) {
      throw reader.error("ir/function", "stands among the blocks of a function");
    } else if (block.id === 0) {
      if (!isLine(op) && op !== Op.ExtInst) throw reader.error("ir/block", "stands outside any block");
    } else if (op === Op.Phi) {
      phis.push(all.length, at);
    } else if (op === Op.LoopMerge || op === Op.SelectionMerge) {
      block.mergeAt = at;
      hasMerge = true;
    } else if (isTerminator(op)) {
      block.end = at;
      block.terminator = op;
      branches ||= op === Op.BranchConditional || op === Op.Switch;
      all.push(block);
      block = new Block(at + (words[at] >>> 16));
    }
  }

  const blockAt = (w: number): Block => {
    const found = byId[words[w]];
    if (!found || found.start < start)
      throw reader.error("ir/block", `refers to %${words[w]}, which is no block of its function`);
    return found;
  };
  const lacksMerges = branches && !hasMerge;
  for (const each of all) {
    if (each.mergeAt > 0 && useMerges) readMerge(reader, each, blockAt);
    readTerminator(reader, each, blockAt);
    if (each.successors.includes(all[0])) throw reader.error("ir/block", "branches to the first block of its function");
  }
  for (let i = 0; i < phis.length; i += 2) readPhi(reader, all[phis[i]], phis[i + 1], blockAt);
  return { all, end: at, lacksMerges };
}

function readMerge(reader: Reader, block: Block, blockAt: (w: number) => Block): void {
  const at = (reader.at = block.mergeAt);
  if ((reader.words[at] & 0xffff) === Op.LoopMerge) {
    block.isLoop = true;
    block.loopMerge = blockAt(at + 1);
    block.continueTarget = blockAt(at + 2);
  } else if (block.terminator === Op.BranchConditional || block.terminator === Op.Switch) {
    block.isSelection = true;
    block.merge = blockAt(at + 1);
  }
}

function readTerminator(reader: Reader, block: Block, blockAt: (w: number) => Block): void {
  const { words, kinds } = reader;
  const at = (reader.at = block.end);
  if (block.terminator === Op.Branch) {
    block.successors = [blockAt(at + 1)];
  } else if (block.terminator === Op.BranchConditional) {
    block.selector = reader.id(words[at + 1]);
    const goesOneWay = words[at + 2] === words[at + 3] && !block.isSelection;
    block.successors = goesOneWay ? [blockAt(at + 2)] : [blockAt(at + 2), blockAt(at + 3)];
    if (goesOneWay) block.terminator = Op.Branch;
  } else if (block.terminator === Op.Switch) {
    block.selector = reader.id(words[at + 1]);
    const cases = new Map<Block, Case>();
    const caseAt = (w: number): Case => {
      const successor = blockAt(w);
      return cases.get(successor) ?? cases.set(successor, { literals: [], isDefault: false }).get(successor)!;
    };
    for (let w = at + 3, literal = w; w < at + (words[at] >>> 16); w++) {
      if (kinds[w] === OperandKind.Unknown) throw reader.error("ir/type", "has a selector that is no integer");
      if (kinds[w] !== OperandKind.IdRef) continue;
      const { literals } = caseAt(w);
      while (literal < w) literals.push(words[literal++]);
      literal++;
    }
    caseAt(at + 2).isDefault = true;
    block.successors = [...cases.keys()];
    block.cases = [...cases.values()];
  }
}

function readPhi(reader: Reader, block: Block, at: number, blockAt: (w: number) => Block): void {
  const { words } = reader;
  reader.at = at;
  const phi: Phi = { at, id: reader.id(words[at + 2]), type: reader.type(words[at + 1]), inputs: [], sources: [] };
  for (let w = at + 3; w < at + (words[at] >>> 16); w += 2) {
    phi.inputs.push(reader.id(words[w]));
    phi.sources.push(blockAt(w + 1));
  }
  if (block.phis === EMPTY) block.phis = [];
  (block.phis as Phi[]).push(phi);
}

/** Counts each block's `entries`, and returns the blocks that run. */
export function countEntries(all: readonly Block[]): Block[] {
  for (const block of all) {
    block.visit = Visit.Unseen;
    block.entries = block.index = 0;
  }
  const stack = [all[0]];
  all[0].visit = Visit.Active;
  while (stack.length > 0) {
    const block = stack[stack.length - 1];
    if (block.index === block.successors.length) {
      stack.pop()!.visit = Visit.Done;
      continue;
    }
    const next = block.successors[block.index++];
    if (next.visit !== Visit.Active) next.entries++;
    if (next.visit !== Visit.Unseen) continue;
    next.visit = Visit.Active;
    stack.push(next);
  }
  return all.filter((block) => block.visit === Visit.Done);
}
