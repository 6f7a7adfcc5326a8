// Writing a tree makes and drops blocks that only branch. Planning without them lets a second trip choose the same.
import { Op } from "../../spec/generated/enums.js";
import type { Block } from "../lower/blocks.js";
import type { Reader } from "../lower/reader.js";

const LABEL_WORDS = 2;
const ONE_INPUT_PHI_WORDS = 5;

/** Sends each edge past the blocks, empty but for phis, that it alone reaches, unless that would make two edges one. */
export function bypassEmptyBlocks({ names, attributes, aliases }: Reader, blocks: readonly Block[]): void {
  for (const block of blocks) block.index = 0;
  for (const { successors } of blocks) for (const successor of successors) successor.index++;
  const isEmpty = ({ index, terminator, start, end, phis, id }: Block): boolean =>
    index === 1 &&
    terminator === Op.Branch &&
    end - start <= LABEL_WORDS + ONE_INPUT_PHI_WORDS * phis.length &&
    names[id] === undefined &&
    phis.every((phi) => phi.inputs.length === 1 && !attributes[phi.id]);

  /** The block that now has the edge of each bypassed one. */
  const heirs = new Map<Block, Block>();
  for (const block of blocks) {
    const { successors } = block;
    if (isEmpty(block) || !successors.some(isEmpty)) continue;
    const taken = new Set(successors);
    successors.forEach((to, i) => {
      for (; isEmpty(to) && !taken.has(to.successors[0]); taken.add((to = to.successors[0]))) heirs.set(to, block);
      successors[i] = to;
    });
  }
  if (heirs.size === 0) return;
  for (const { phis } of heirs.keys())
    for (const { id, inputs } of phis) aliases.set(id, aliases.get(inputs[0]) ?? inputs[0]);
  for (const { phis } of blocks) for (const phi of phis) phi.sources = phi.sources.map((it) => heirs.get(it) ?? it);
}
