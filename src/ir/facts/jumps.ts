// Questions about jumps, and about the constructs that they leave.
import { appended, bodyOf, EMPTY, firstJumpArg, IrOp, isConditionalJump, resolve, type Construct } from "../nodes.js";
import type { Label, Node, Region } from "../nodes.js";
import { eachNode } from "../walk.js";
import { hasOnlyPrecision } from "./decorations.js";

/** The terminator of a region. */
export const lastOf = ({ nodes }: Region): Node => nodes[nodes.length - 1];

/** The mask of a construct's selection or loop control. */
export const controlOf = ({ hints }: Construct): number => hints?.[0] ?? 0;

/** Whether a node is neither a construct nor a jump. */
export const isPlain = (node: Node): boolean => node.control === null && node.target === null;

/** Whether a loop stands in a region, at any depth. It spares the passes over loops a walk with a call for each node. */
export function hasLoop({ nodes }: Region): boolean {
  for (let i = 0; i < nodes.length; i++)
    if (nodes[i].op === IrOp.Loop || nodes[i].control?.regions.some(hasLoop)) return true;
  return false;
}

/** What an `If` or a conditional jump tests, or the selector of a `Switch`. */
export const conditionOf = (branch: Node): Node => resolve(branch.arg(0));

/** The values that a jump gives to the params of its target. */
export const passedBy = (jump: Node): Node[] => jump.args.slice(firstJumpArg(jump));

/** The value that a jump gives to the param at `place`, or that a loop starts that param with. */
export const passedAt = (jump: Node, place: number): Node =>
  resolve(jump.arg(Number(isConditionalJump(jump.op)) + place));

/** The params that take the last args of a jump or a loop; none for any other node. */
export function paramsFedBy({ op, control, target }: Node): readonly Node[] {
  const label = op === IrOp.Loop ? control!.regions[0].entry : target;
  return label === null || label.paramCount === 0 ? EMPTY : label.params;
}

/** `values`, with each param of the jump's target replaced by what this jump gives it. */
export function seenFrom(jump: Node, values: readonly Node[]): Node[] {
  const { params } = jump.target!;
  // A search for each value would be quadratic in a label with many params.
  const places = params.length > 16 ? new Map(params.map((param, i) => [param, i])) : null;
  return values.map((it) => {
    const value = resolve(it);
    const place = places ? (places.get(value) ?? -1) : params.indexOf(value);
    return place < 0 ? value : passedAt(jump, place);
  });
}

/** Whether the values passed to a label can stand in for its params, without loss of a decoration such as `NonUniform`. */
export const canBypass = ({ params }: Label): boolean => params.every(hasOnlyPrecision);

/** The jumps to a label among `nodes` and all that nests in them, dead code included. For many labels, use `AllJumps`. */
export function findJumps(label: Label, nodes: readonly Node[]): Node[] {
  const found: Node[] = [];
  eachNode(nodes, (node) => node.target === label && found.push(node), true);
  return found;
}

/**
 * Every jump to each label of a function. `Label.incoming` has only the jumps that can run, but a pass that changes a
 * label's params or removes the label must also mend the jumps in dead code.
 *
 * It stays right under edits: a jump drops out once its `target` changes, and `retarget` lists it at its new label.
 */
export class AllJumps {
  private readonly lists = new Map<Label, Node[]>();

  constructor(fn: Node) {
    eachNode(bodyOf(fn).nodes, (node) => node.target !== null && this.add(node, node.target), true);
  }

  add(jump: Node, label: Label): void {
    this.lists.set(label, appended(this.lists.get(label) ?? [], jump));
  }

  to(label: Label): readonly Node[] {
    let jumps = this.lists.get(label);
    if (jumps?.some(({ target }) => target !== label))
      this.lists.set(label, (jumps = jumps.filter(({ target }) => target === label)));
    return jumps ?? EMPTY;
  }

  /** No less than `to(label).length`, in constant time: it may count jumps that have dropped out. */
  atMost(label: Label): number {
    return this.lists.get(label)?.length ?? 0;
  }

  /** Whether only the terminators of a construct's own regions go to its merge. */
  leavesOnlyAtEnds({ regions, merge }: Construct): boolean {
    return this.to(merge).length === regions.filter((region) => lastOf(region).target === merge).length;
  }

  /** Whether it is an `If` of two arms that both run to their ends, and meet only there. */
  isDiamond(construct: Construct): boolean {
    const { node, regions, merge } = construct;
    return (
      node.op === IrOp.If && regions.length === 2 && this.to(merge).length === 2 && this.leavesOnlyAtEnds(construct)
    );
  }
}
