// Which store a load of a local sees. Each question is answered on demand, by a search among the variable's stores and a
// climb of the region tree, so a label gets a merge only if some load needs it, and other variables cost nothing.
import { EMPTY, IrOp, type Label, type Node } from "../nodes.js";
import { nodeAfter, type PlacedNode, type Positions, type Span } from "./code-positions.js";

/** A label at which different stores may meet. */
export class Merge {
  readonly label: Label;
  /** For the entry of a loop's body, the loop. It comes first among `edges`. */
  readonly loop: PlacedNode | null;
  readonly edges: readonly PlacedNode[];
  /** The first node after the label. */
  readonly next: Node;
  /** What each edge brings; for one that cannot run, the merge itself. */
  readonly inputs: Definition[] = [];
  /** The param that stands for it. */
  value: Node | null = null;

  constructor(label: Label, loop: PlacedNode | null, jumps: readonly PlacedNode[], next: Node) {
    this.label = label;
    this.loop = loop;
    this.edges = loop ? [loop, ...jumps] : jumps;
    this.next = next;
  }
}

/** A store, a merge, or `null` for what the variable holds at first. */
export type Definition = PlacedNode | Merge | null;

export class ReachingStores {
  /** The merges of the variable so far. */
  merges: Merge[] = [];
  private readonly positions: Positions;
  private readonly byLabel = new Map<Label, Merge>();
  private stores: readonly PlacedNode[] = EMPTY;

  constructor(positions: Positions) {
    this.positions = positions;
  }

  /** Turns to the variable that has these stores. */
  enter(stores: readonly PlacedNode[]): void {
    this.stores = stores;
    if (this.merges.length === 0) return;
    this.merges = [];
    this.byLabel.clear();
  }

  /** What the variable holds just before a node. */
  before({ span, at }: PlacedNode): Definition {
    const { stores } = this;
    for (let count = this.countBefore(at); ;) {
      const last = count > 0 ? stores[count - 1] : null;
      if (last !== null && last.at > span.start) return last.span === span ? last : this.mergeAround(last, span);
      const { owner, first } = span;
      if (owner === null || (last === null && !span.isInLoop)) return null;
      if (last !== null && last.at > owner.at) {
        if (span.isJumpedTo) return this.merge(span.region.entry, null, span.region.nodes[0]);
        count = this.countBefore(owner.at);
      }
      if (owner.node.op === IrOp.Loop && count < stores.length && stores[count].at <= first.constructEnd)
        return this.merge(first.region.entry, owner, first.region.nodes[0]);
      span = owner.span;
    }
  }

  /** Finds the inputs of every merge, and so of those that they need in turn. Gives up past `limit` inputs. */
  complete(limit: number): boolean {
    for (const merge of this.merges) {
      if ((limit -= merge.edges.length) < 0) return false;
      for (const edge of merge.edges) merge.inputs.push(edge.isLive ? this.before(edge) : merge);
    }
    return true;
  }

  /** How many inputs the merges have in all. */
  get inputCount(): number {
    return this.merges.reduce((sum, { edges }) => sum + edges.length, 0);
  }

  private countBefore(at: number): number {
    const { stores } = this;
    let low = 0;
    for (let high = stores.length; low < high;) {
      const middle = (low + high) >>> 1;
      if (stores[middle].at < at) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** The merge of the construct that stands in `outer` and holds the store. */
  private mergeAround({ span }: PlacedNode, outer: Span): Merge {
    while (span.owner!.span !== outer) span = span.owner!.span;
    return this.merge(span.owner!.node.control!.merge, null, nodeAfter(span.owner!));
  }

  private merge(label: Label, loop: PlacedNode | null, next: Node): Merge {
    let merge = this.byLabel.get(label);
    if (merge === undefined) {
      this.byLabel.set(label, (merge = new Merge(label, loop, this.positions.jumpsTo(label), next)));
      this.merges.push(merge);
    }
    return merge;
  }
}
