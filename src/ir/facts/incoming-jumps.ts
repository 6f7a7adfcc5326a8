// Fills `Label.incoming`, the jumps to each label that can run. `AllJumps` has those of dead code too.
import { bodyOf, IrOp, isJoin, type Construct, type Label, type Node, type Region } from "../nodes.js";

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
  return needsJump && !construct.regions[index].entry.isReached;
}

// Most lists are right already. Those stay, since new ones would be work for the collector.

function link(label: Label, jump: Node): void {
  const known = label.isReached ? label.incoming.length : 0;
  if (label.linked >= known || label.incoming[label.linked] !== jump) {
    dropStale(label);
    label.addIncoming(jump);
  }
  label.linked++;
}

/** Leaves only the jumps that have been met. */
function dropStale(label: Label): void {
  if (label.linked === 0) label.clearIncoming();
  else if (label.linked < label.incoming.length) label.incoming = label.incoming.slice(0, label.linked);
}

function relinkRegion({ nodes }: Region): void {
  for (let i = 0; i < nodes.length; i++) {
    const node = nodes[i];
    const { target } = node;
    if (target !== null) link(target, node);
    if (node.control === null) continue;
    const { merge, regions } = node.control;
    merge.linked = 0;
    for (let r = 0; r < regions.length; r++) regions[r].entry.linked = 0;
    for (let r = 0; r < regions.length; r++) {
      // A loop's body is reached last of all, by the back edge.
      if (r > 0 || node.op !== IrOp.Loop) dropStale(regions[r].entry);
      if (!isDeadRegion(node.control, r)) relinkRegion(regions[r]);
      else if (node.op === IrOp.Loop) link(regions[0].entry, regions[1].nodes[regions[1].nodes.length - 1]);
    }
    if (node.op === IrOp.Loop) dropStale(regions[0].entry);
    dropStale(merge);
    if (!merge.isReached) return;
  }
}
