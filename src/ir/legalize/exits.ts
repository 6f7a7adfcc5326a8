// Which jumps a SPIR-V shader can express as they are.
import { IrOp, isConditionalJump, isJoin, type Construct, type Label, type Region } from "../nodes.js";

/** The constructs that a jump can leave directly. */
export class Exits {
  readonly innermost: Construct | null;
  /** The nearest switch or scope inside the nearest loop. */
  readonly breakable: Construct | null;
  readonly loop: Construct | null;

  constructor(construct: Construct | null = null, outer?: Exits) {
    const op = construct?.node.op;
    this.innermost = construct;
    this.breakable = op === IrOp.If ? outer!.breakable : op === IrOp.Loop ? null : construct;
    this.loop = op === IrOp.Loop ? construct : (outer?.loop ?? null);
  }

  reaches(label: Label): boolean {
    return label.owner === this.innermost || label.owner === this.loop || label === this.breakable?.merge;
  }
}

const jumpsTo = ({ nodes }: Region, label: Label): number =>
  nodes.reduce((n, it) => n + Number(it.target === label), 0);

const onlyJumpsTo = ({ nodes, entry }: Region, label: Label): boolean =>
  nodes.length === 1 && nodes[0].target === label && entry.name === undefined;

/** Whether its joins, if it has any, can be written as plain blocks. `incoming` must be fresh. */
export function hasLegalJoins(construct: Construct): boolean {
  const { node, regions, hints } = construct;
  if (node.op === IrOp.Switch) {
    // Each must be a case that at most the region before it falls into.
    return regions.every(({ entry, cases }, i) => {
      if (cases !== null || entry.incoming.length === 0) return true;
      if (i === 0 || regions[i - 1].cases === null || !onlyJumpsTo(regions[i - 1], entry)) return false;
      return entry.incoming.length === 1 + (i > 1 ? jumpsTo(regions[i - 2], entry) : 0);
    });
  }
  if (node.op !== IrOp.If || regions.length === 2) return true;
  // Arms that join before their merge are valid, but drivers rarely meet them; they are kept only where declared.
  if (hints === null) return false;
  let unseen = regions.reduce((sum, { entry }, i) => sum + (isJoin(construct, i) ? entry.incoming.length : 0), 0);
  const isOwnJoin = (label: Label | null): boolean =>
    label !== null && label.owner === construct && label !== construct.merge;
  for (const { nodes } of regions) {
    for (let i = 0; i < nodes.length; i++) {
      const { op, target, name } = nodes[i];
      if (!isOwnJoin(target)) continue;
      unseen--;
      if (!isConditionalJump(op)) continue;
      // A branch with no merge needs one side that an earlier branch or merge has already named.
      const isNamed = onlyJumpsTo(regions[0], target!) || onlyJumpsTo(regions[1], target!);
      const next = nodes[i + 1];
      if (!isNamed && !(next.op === IrOp.Jump && !isOwnJoin(next.target) && name === undefined)) return false;
    }
  }
  return unseen === 0;
}
