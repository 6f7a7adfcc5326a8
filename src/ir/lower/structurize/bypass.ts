// Takes blocks that only branch out of the graph before it is planned. `lift` makes and drops such blocks freely, so
// without this a second round trip could choose other constructs than the first.
import { Op } from "../../../spec/generated/enums.js";
import type { InputBlock } from "../blocks.js";
import type { Reader } from "../reader.js";

const LABEL_WORDS = 2;
const ONE_INPUT_PHI_WORDS = 5;

/**
 * Sends each edge past the blocks that it alone reaches and that hold nothing but phis, unless that would make two edges one.
 * @returns whether any edge moved
 */
export function bypassEmptyBlocks({ annotations, aliases }: Reader, blocks: readonly InputBlock[]): boolean {
  for (let i = 0; i < blocks.length; i++) blocks[i].mark = 0;
  for (let i = 0; i < blocks.length; i++) {
    const { successors } = blocks[i];
    for (let s = 0; s < successors.length; s++) successors[s].mark++;
  }
  const isEmpty = ({ mark: edgeCount, terminator, start, end, phis, id }: InputBlock): boolean =>
    edgeCount === 1 &&
    terminator === Op.Branch &&
    end - start <= LABEL_WORDS + ONE_INPUT_PHI_WORDS * phis.length &&
    annotations.nameOf(id) === undefined &&
    phis.every((phi) => phi.inputs.length === 1 && !annotations.attributesOf(phi.id));

  /** The block that now has the edge of each bypassed one. */
  let heirs: Map<InputBlock, InputBlock> | undefined;
  for (let b = 0; b < blocks.length; b++) {
    const block = blocks[b];
    const { successors } = block;
    if (isEmpty(block) || !successors.some(isEmpty)) continue;
    const taken = new Set(successors);
    for (let i = 0; i < successors.length; i++) {
      let to = successors[i];
      for (; isEmpty(to) && !taken.has(to.successors[0]); taken.add((to = to.successors[0])))
        (heirs ??= new Map()).set(to, block);
      successors[i] = to;
    }
  }
  if (heirs === undefined) return false;
  for (const { phis } of heirs.keys())
    for (const { id, inputs } of phis) aliases.set(id, aliases.get(inputs[0]) ?? inputs[0]);
  for (let b = 0; b < blocks.length; b++) {
    for (let p = 0; p < blocks[b].phis.length; p++) {
      const { sources } = blocks[b].phis[p];
      for (let i = 0; i < sources.length; i++) sources[i] = heirs.get(sources[i]) ?? sources[i];
    }
  }
  return true;
}
