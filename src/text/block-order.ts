// The order and nesting in which a function's blocks read best.
import type { Code } from "../binary/walker.js";
import { MAX_NESTING } from "../limits.js";
import { endOf, opcodeOf } from "../spec/first-word.js";
import { Op } from "../spec/generated/enums.js";
import { OperandKind } from "../spec/generated/kinds.js";

/** Where a block lies among the words, and how deep its text is indented. */
export interface BlockSpan {
  /** The offsets of its label and of the word after its last instruction. */
  readonly start: number;
  end: number;
  /** The offsets of its last two instructions. */
  last: number;
  beforeLast: number;
  /** How many levels it is nested; -1 until that is known. Each conditional break adds two, so there is a ceiling. */
  depth: number;
  isReached: boolean;
}

/** A label, and how much deeper it lies than the block that names it. */
type Edge = [label: number, deeper: number];

/** The blocks from the label at `start` to the end of its function. */
export function blocksFrom(words: Uint32Array, start: number): BlockSpan[] {
  const blocks: BlockSpan[] = [];
  for (let at = start; at < words.length; at = endOf(words, at)) {
    const opcode = opcodeOf(words[at]);
    if (opcode === Op.FunctionEnd) break;
    if (opcode === Op.Label) blocks.push({ start: at, end: at, last: at, beforeLast: at, depth: -1, isReached: false });
    const block = blocks[blocks.length - 1];
    block.beforeLast = block.last;
    block.last = at;
    block.end = endOf(words, at);
  }
  return blocks;
}

/** In reading order: the branch's targets, then the continue target, then the merge block. */
function edgesOf({ words, kinds }: Code, { last, beforeLast, end }: BlockSpan): Edge[] {
  const merge = opcodeOf(words[beforeLast]);
  const branch = opcodeOf(words[last]);
  const isHeader = merge === Op.LoopMerge || merge === Op.SelectionMerge;
  const edges: Edge[] = [];
  if (branch === Op.Branch) edges.push([words[last + 1], isHeader ? 2 : 0]);
  else if (branch === Op.BranchConditional || branch === Op.Switch) {
    for (let w = last + 2; w < end; w++) if (kinds[w] === OperandKind.IdRef) edges.push([words[w], 2]);
  }
  if (merge === Op.LoopMerge) edges.push([words[beforeLast + 2], 1]);
  if (isHeader) edges.push([words[beforeLast + 1], 0]);
  return edges;
}

/** Sets each block's depth, and returns the blocks in reverse post-order, followed by those that nothing reaches. */
export function inReadingOrder(code: Code, blocks: readonly BlockSpan[]): BlockSpan[] {
  const byLabel = new Map(blocks.map((block) => [code.words[block.start + 1], block]));
  const postOrder: BlockSpan[] = [];
  const path: { block: BlockSpan; edges: Edge[] }[] = [];

  const enter = (block: BlockSpan): void => {
    const edges = edgesOf(code, block);
    block.isReached = true;
    // Backwards, so that a target that is also the merge block gets the depth of a merge block.
    for (const [label, deeper] of edges.toReversed()) {
      const target = byLabel.get(label);
      if (target && target.depth < 0) target.depth = Math.min(block.depth + deeper, 2 * MAX_NESTING);
    }
    path.push({ block, edges });
  };

  blocks[0].depth = 0;
  enter(blocks[0]);
  while (path.length > 0) {
    const { block, edges } = path[path.length - 1];
    const edge = edges.pop();
    if (edge) {
      const target = byLabel.get(edge[0]);
      if (target && !target.isReached) enter(target);
    } else {
      postOrder.push(block);
      path.pop();
    }
  }

  const unreached = blocks.filter((block) => !block.isReached);
  for (const block of unreached) block.depth = 0;
  return postOrder.reverse().concat(unreached);
}
