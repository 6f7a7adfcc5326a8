// Which jumps and joins a target can say as they stand.
import { IrOp, isConditionalJump, isJoin, type Construct, type Label, type Node, type Region } from "../nodes.js";
import type { Program } from "../program.js";
import type { ControlFlowRules } from "./rules.js";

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

  /** Whether a jump that stands here is legal. A jump to a join also needs `hasLegalJoins`. */
  allows({ op, target }: Node, rules: ControlFlowRules): boolean {
    const { owner } = target!;
    const isMerge = target === owner.merge;
    if (owner === this.loop) return !isMerge || this.breakable === null || rules.loopExitsFromSwitches;
    if (owner === this.breakable && isMerge) return true;
    return owner === this.innermost && (!isMerge || op === IrOp.Jump || rules.earlyIfExits);
  }
}

/** No target has scopes, but a switch that has only a default can be left in the same way. */
export function scopeToSwitch(program: Program, { node, regions: [body] }: Construct): void {
  node.op = IrOp.Switch;
  node.args = [program.uint(0)];
  body.cases = [];
  body.isDefault = true;
}

const jumpsTo = ({ nodes }: Region, label: Label): number =>
  nodes.reduce((n, it) => n + Number(it.target === label), 0);

const onlyJumpsTo = ({ nodes, entry }: Region, label: Label): boolean =>
  nodes.length === 1 && nodes[0].target === label && entry.name === undefined;

/** Whether its joins, if it has any, can be written as plain blocks. If the rules allow joins, `incoming` must be fresh. */
export function hasLegalJoins(construct: Construct, rules: ControlFlowRules): boolean {
  const { node, regions, hints } = construct;
  if (!rules.joins) return !regions.some((_, i) => isJoin(construct, i));
  if (node.op === IrOp.Switch) {
    // Each join must be a case that at most the region before it falls into.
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
      // This becomes a branch with no merge instruction, which is valid only if an earlier branch or merge names one side.
      const isNamed = onlyJumpsTo(regions[0], target!) || onlyJumpsTo(regions[1], target!);
      const next = nodes[i + 1];
      if (!isNamed && !(next.op === IrOp.Jump && !isOwnJoin(next.target) && name === undefined)) return false;
    }
  }
  return unseen === 0;
}
