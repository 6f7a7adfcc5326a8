// Which store a load of a local variable sees. Each question is answered on demand: a binary search finds the last store
// before the load in the text, and a climb of the region tree tells whether other paths join in between. So a label gets
// a phi only if some load needs it, and other variables cost nothing.
import { IrOp, type Label, type Node } from "../nodes.js";
import { nodeAfter, type CodePositions, type PositionedNode, type RegionExtent } from "./code-positions.js";

/** A label at which different stores to the variable may meet. It becomes a param if the variable is promoted. */
export class MemoryPhi {
  /** The nodes that lead to the label, and that would pass a value to its param. */
  readonly edges: readonly PositionedNode[];
  /** What each edge brings; for one that cannot run, the phi itself. */
  readonly inputs: Definition[] = [];

  constructor(
    readonly label: Label,
    /** If the label is the entry of a loop's body: the loop, which is then the first of `edges`. */
    readonly loop: PositionedNode | null,
    jumps: readonly PositionedNode[],
    /** The first node after the label. */
    readonly next: Node,
  ) {
    this.edges = loop ? [loop, ...jumps] : jumps;
  }
}

/** Where the contents of a variable come from: a store, a phi, or with `null`, its declaration. */
export type Definition = PositionedNode | MemoryPhi | null;

/** The answers for one variable. */
export class ReachingStores {
  /** The phis that the answers so far have needed. */
  readonly phis: MemoryPhi[] = [];
  private byLabel: Map<Label, MemoryPhi> | undefined = undefined;

  /** `stores` are all those to the variable, in the order of their positions. */
  constructor(
    private readonly positions: CodePositions,
    private readonly stores: readonly PositionedNode[],
  ) {}

  /** What the variable holds just before a node. */
  before({ extent, position }: PositionedNode): Definition {
    const { stores } = this;
    for (let count = this.countBefore(position); ;) {
      const last = count > 0 ? stores[count - 1] : null;
      // The last store is in this region, or in a construct that has ended in it.
      if (last !== null && last.position > extent.start)
        return last.extent === extent ? last : this.phiAfter(last, extent);
      const { owner, first } = extent;
      if (owner === null || (last === null && !extent.isInLoop)) return null;
      // It is in an earlier region of the same construct. Only a jump leads from there to here.
      if (last !== null && last.position > owner.position) {
        if (extent.isJumpedTo) return this.phiAt(extent.region.entry, null, extent.region.nodes[0]);
        count = this.countBefore(owner.position);
      }
      // A later store in a loop comes round by the back edge.
      if (owner.node.op === IrOp.Loop && count < stores.length && stores[count].position <= first.constructEnd)
        return this.phiAt(first.region.entry, owner, first.region.nodes[0]);
      extent = owner.extent;
    }
  }

  /** Finds the inputs of every phi, and so of those that they need in turn. Gives up past `limit` inputs. */
  complete(limit: number): boolean {
    for (const phi of this.phis) {
      if ((limit -= phi.edges.length) < 0) return false;
      for (const edge of phi.edges) phi.inputs.push(edge.isLive ? this.before(edge) : phi);
    }
    return true;
  }

  private countBefore(position: number): number {
    const { stores } = this;
    let low = 0;
    for (let high = stores.length; low < high;) {
      const middle = (low + high) >>> 1;
      if (stores[middle].position < position) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** The phi at the merge of the construct that stands in `outer` and holds the store. */
  private phiAfter(store: PositionedNode, outer: RegionExtent): MemoryPhi {
    let construct = store;
    while (construct.extent !== outer) construct = construct.extent.owner!;
    return this.phiAt(construct.node.control!.merge, null, nodeAfter(construct));
  }

  private phiAt(label: Label, loop: PositionedNode | null, next: Node): MemoryPhi {
    const byLabel = (this.byLabel ??= new Map<Label, MemoryPhi>());
    let phi = byLabel.get(label);
    if (phi === undefined) {
      byLabel.set(label, (phi = new MemoryPhi(label, loop, this.positions.jumpsTo(label), next)));
      this.phis.push(phi);
    }
    return phi;
  }
}
