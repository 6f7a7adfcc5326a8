// Fills `Label.incoming`, the jumps to each label that can run. `AllJumps` has those of dead code too.
import { appended, bodyOf, IrOp, isJoin, type Construct, type Node, type Region } from "../nodes.js";

/**
 * Refreshes `incoming` for every label of a function, after edits. Jumps in dead code are left out: code is dead after a
 * merge that nothing reaches, and in a join or continuing region that nothing reaches, save for its back edge.
 */
export function relink(fn: Node): void {
  relinkRegion(bodyOf(fn));
}

/** Whether region `index` of a construct never runs. `incoming` must be fresh. */
export function isDeadRegion(construct: Construct, index: number): boolean {
  const needsJump = construct.node.op === IrOp.Loop ? index === 1 : isJoin(construct, index);
  return needsJump && construct.regions[index].entry.incoming.length === 0;
}

function relinkRegion({ nodes }: Region): void {
  for (let i = 0; i < nodes.length; i++) {
    const node = nodes[i];
    const { target } = node;
    if (target !== null) target.incoming = appended(target.incoming, node);
    if (node.control === null) continue;
    const { merge, regions } = node.control;
    merge.incoming = [];
    for (let r = 0; r < regions.length; r++) if (regions[r].entry.incoming.length > 0) regions[r].entry.incoming = [];
    for (let r = 0; r < regions.length; r++) {
      if (!isDeadRegion(node.control, r)) relinkRegion(regions[r]);
      else if (node.op === IrOp.Loop) regions[0].entry.incoming.push(regions[1].nodes[regions[1].nodes.length - 1]);
    }
    if (merge.incoming.length === 0) return;
  }
}
