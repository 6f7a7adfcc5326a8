// Splits a function into blocks, and finds which of them run.
import { isLine, isTerminator } from "../../spec/classes.js";
import { endOf, opcodeOf } from "../../spec/first-word.js";
import { Op } from "../../spec/generated/enums.js";
import { OperandKind } from "../../spec/generated/kinds.js";
import { appended, EMPTY, type Node } from "../nodes.js";
import type { OpenLabel } from "./extents.js";
import type { Reader } from "./reader.js";

/** An `OpPhi`, or one that the structurizer adds. */
export interface Phi {
  /** The `OpPhi`, for errors. */
  readonly at: number;
  readonly id: number;
  readonly type: Node;
  /** An id for each of `sources`. */
  inputs: number[];
  sources: InputBlock[];
}

/** The literals that lead to one successor of a switch. */
export interface SwitchCase {
  readonly literals: number[];
  isDefault: boolean;
}

enum Visit {
  Unseen,
  Active,
  Done,
}

/** A basic block of the module. Its instructions stay words until the tree has a place for them. */
export class InputBlock {
  /** Its label's id; 0 for a block that the structurizer made, which has no instructions. */
  id = 0;
  end = 0;
  terminator: Op = Op.Branch;
  /** The id of its condition or selector. */
  selector = 0;
  /** Those of a switch are distinct, and parallel to `cases`. */
  successors = EMPTY as unknown as InputBlock[];
  cases: readonly SwitchCase[] = EMPTY;
  phis = EMPTY as unknown as Phi[];
  /** Its merge instruction, or 0. */
  mergeAt = 0;
  /** How many edges reach it, not counting back edges and those from dead blocks. */
  forwardEdges = 0;

  // The constructs that it heads, as declared or as the structurizer plans them. It may head a loop and a selection.
  isLoop = false;
  loopMerge: InputBlock | null = null;
  /** It is the header itself if the loop has no continuing code, so that each back edge is a `continue`. */
  continueTarget: InputBlock | null = null;
  isSelection = false;
  merge: InputBlock | null = null;
  /** The blocks inside its selection that several edges reach, if they are known before the tree is built. */
  joins: readonly InputBlock[] = EMPTY;

  // Working state of the walks over blocks.
  visit = Visit.Unseen;
  /** A number for the current walk to use as it likes. */
  mark = 0;
  cameFrom: InputBlock | null = null;
  /** The label that edges to it jump to, while such jumps are legal. */
  openLabel: OpenLabel | null = null;
  /** Whether its instructions are in the tree. */
  isPlaced = false;

  constructor(
    /** Its instructions are from `start`, just after the previous block, to `end`, its terminator. */
    public start: number,
  ) {}
}

export interface FunctionBlocks {
  /** In the order of the module; the first is the entry. */
  all: InputBlock[];
  /** The `OpFunctionEnd`. */
  end: number;
  /** Whether it branches and declares no merge at all. */
  lacksMerges: boolean;
}

/** Reads the blocks that start at `start`. Without `useMerges`, merge instructions give only their hints. */
export function readBlocks(reader: Reader, start: number, useMerges: boolean): FunctionBlocks {
  const { words } = reader;
  let all = EMPTY as unknown as InputBlock[];
  let block: InputBlock | null = null;
  let hasMerge = false;
  let branches = false;
  let at = start;
  for (; ; at = endOf(words, at)) {
    if (at === words.length) throw reader.error("ir/function", "is in a function that has no OpFunctionEnd");
    const op = opcodeOf(words[at]);
    // Most instructions have low opcodes, and mean nothing to the shape of a function.
    if (block !== null && op < Op.Phi && (op < Op.Function || op > Op.FunctionEnd)) continue;
    reader.at = at;
    if (op === Op.Function || op === Op.FunctionParameter) {
      throw reader.error("ir/function", "stands among the blocks of a function");
    } else if (block === null) {
      if (op === Op.FunctionEnd) break;
      if (isLine(op) || op === Op.ExtInst) continue;
      if (op !== Op.Label) throw reader.error("ir/block", "stands outside any block");
      if (reader.walker.definitions.get(reader.id(words[at + 1])) !== at)
        throw reader.error("ir/id", `defines ${reader.spell(words[at + 1])}, which is defined again`);
      block = new InputBlock(start);
      reader.places[(block.id = words[at + 1])] = all.length;
    } else if (op === Op.Label || op === Op.FunctionEnd) {
      throw reader.error("ir/block", `comes before block ${reader.spell(block.id)} has a terminator`);
    } else if (op === Op.Phi) {
      const phi = { at, id: reader.id(words[at + 2]), type: reader.type(words[at + 1]), inputs: [], sources: [] };
      block.phis = appended(block.phis, phi);
    } else if (op === Op.LoopMerge || op === Op.SelectionMerge) {
      block.mergeAt = at;
      hasMerge = true;
    } else if (isTerminator(op)) {
      block.end = at;
      block.terminator = op;
      branches ||= op === Op.BranchConditional || op === Op.Switch;
      all = appended(all, block);
      block = null;
      start = endOf(words, at);
    }
  }

  for (let i = 0; i < all.length; i++) {
    const each = all[i];
    if (each.mergeAt > 0 && useMerges) readMerge(reader, all, each);
    readTerminator(reader, all, each);
    if (each.successors.includes(all[0])) throw reader.error("ir/block", "branches to the first block of its function");
    for (let p = 0; p < each.phis.length; p++) readInputs(reader, all, each.phis[p]);
  }
  return { all, end: at, lacksMerges: branches && !hasMerge };
}

function blockAt(reader: Reader, all: readonly InputBlock[], w: number): InputBlock {
  const id = reader.words[w];
  const place = reader.places[reader.id(id)];
  if (place < all.length && all[place].id === id) return all[place];
  throw reader.error("ir/block", `refers to ${reader.spell(id)}, which is no block of its function`);
}

function readMerge(reader: Reader, all: readonly InputBlock[], block: InputBlock): void {
  const at = (reader.at = block.mergeAt);
  if (opcodeOf(reader.words[at]) === Op.LoopMerge) {
    block.isLoop = true;
    block.loopMerge = blockAt(reader, all, at + 1);
    block.continueTarget = blockAt(reader, all, at + 2);
  } else if (block.terminator === Op.BranchConditional || block.terminator === Op.Switch) {
    block.isSelection = true;
    block.merge = blockAt(reader, all, at + 1);
  }
}

function readTerminator(reader: Reader, all: readonly InputBlock[], block: InputBlock): void {
  const { words, kinds } = reader;
  const at = (reader.at = block.end);
  if (block.terminator === Op.Branch) {
    block.successors = [blockAt(reader, all, at + 1)];
  } else if (block.terminator === Op.BranchConditional) {
    block.selector = reader.id(words[at + 1]);
    const goesOneWay = words[at + 2] === words[at + 3] && !block.isSelection;
    block.successors = goesOneWay
      ? [blockAt(reader, all, at + 2)]
      : [blockAt(reader, all, at + 2), blockAt(reader, all, at + 3)];
    if (goesOneWay) block.terminator = Op.Branch;
  } else if (block.terminator === Op.Switch) {
    block.selector = reader.id(words[at + 1]);
    const cases = new Map<InputBlock, SwitchCase>();
    const caseAt = (w: number): SwitchCase => {
      const successor = blockAt(reader, all, w);
      return cases.get(successor) ?? cases.set(successor, { literals: [], isDefault: false }).get(successor)!;
    };
    for (let w = at + 3, literal = w; w < endOf(words, at); w++) {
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

function readInputs(reader: Reader, all: readonly InputBlock[], phi: Phi): void {
  const { words } = reader;
  const at = (reader.at = phi.at);
  for (let w = at + 3; w < endOf(words, at); w += 2) {
    phi.inputs = appended(phi.inputs, reader.id(words[w]));
    phi.sources = appended(phi.sources, blockAt(reader, all, w + 1));
  }
}

/** Counts each block's `forwardEdges`, depth first. The blocks that run end up `Done`. */
export function countForwardEdges(all: readonly InputBlock[]): void {
  for (let i = 0; i < all.length; i++) {
    all[i].visit = Visit.Unseen;
    all[i].forwardEdges = all[i].mark = 0;
  }
  all[0].visit = Visit.Active;
  for (let block: InputBlock | null = all[0]; block !== null;) {
    if (block.mark === block.successors.length) {
      block.visit = Visit.Done;
      block = block.cameFrom;
      continue;
    }
    const next: InputBlock = block.successors[block.mark++];
    if (next.visit !== Visit.Active) next.forwardEdges++;
    if (next.visit !== Visit.Unseen) continue;
    next.visit = Visit.Active;
    next.cameFrom = block;
    block = next;
  }
}

/** The blocks that run, with their `forwardEdges` counted. */
export function liveBlocks(all: InputBlock[]): InputBlock[] {
  countForwardEdges(all);
  const isLive = (block: InputBlock): boolean => block.visit === Visit.Done;
  return all.every(isLive) ? all : all.filter(isLive);
}
