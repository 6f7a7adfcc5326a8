// Where the loads, stores and jumps of a function stand. A position counts nodes in the order of the text, so a region
// covers a range of positions, and "is this inside that?" and "is this visible there?" each take two comparisons.
// Finding them is a walk apart from that of `LocalVariables`, since many functions have no variable that needs it.
import { appended, bodyOf, EMPTY, IrOp, isJoin, type Label, type Node, type Region } from "../nodes.js";

/** The range of positions that a region covers. Extents form a tree, as regions do. */
export class RegionExtent {
  /** The extent of that construct's first region, which in a loop is the body. */
  readonly first: RegionExtent;
  readonly isInLoop: boolean;
  end = 0;
  /** Set on `first` alone: the last position in the whole construct. */
  constructEnd = 0;

  constructor(
    readonly region: Region,

    /** The construct that has the region; `null` for a function's body. */
    readonly owner: PositionedNode | null,
    first: RegionExtent | null,

    /** Whether only jumps lead here: a join, or a continuing region. */
    readonly isJumpedTo: boolean,

    /** Its nodes stand after `start`, and up to `end`. */
    readonly start: number,
  ) {
    this.first = first ?? this;
    this.isInLoop = owner !== null && (owner.node.op === IrOp.Loop || owner.extent.isInLoop);
  }
}

/** A node with its position. For a load or a store, all but `node` is set only by `CodePositions.locate`. */
export class PositionedNode {
  /** That of the region that it stands in. */
  extent: RegionExtent = null!;
  position = 0;
  /** Its index among the nodes of that region. */
  slot = 0;
  /** For a jump: whether it can run. */
  isLive = true;

  constructor(readonly node: Node) {}
}

export const nodeAfter = ({ extent, slot }: PositionedNode): Node => extent.region.nodes[slot + 1];

/** Whether what `earlier` defines can be used at `later`. If so, `earlier` has always run by then. */
export const isVisibleAt = (earlier: PositionedNode, later: PositionedNode): boolean =>
  earlier.position < later.position && later.position <= earlier.extent.end;

/** The positions in one function at a time. They hold until a node is added to it or taken out. */
export class CodePositions {
  /** By the index of a label: the jumps to it. */
  private jumps: (PositionedNode[] | undefined)[] = [];
  private accesses: readonly PositionedNode[] = EMPTY;
  /** How many of `accesses` the walk has passed. */
  private located = 0;
  private position = 0;

  /** Fills in `accesses`, which are in the order of the text, and finds the jumps. `size` is that of the context. */
  locate(fn: Node, accesses: readonly PositionedNode[], size: number): void {
    if (this.jumps.length < size) this.jumps = new Array<undefined>(size + (size >> 3));
    this.accesses = accesses;
    this.located = this.position = 0;
    this.walk(new RegionExtent(bodyOf(fn), null, null, false, 0), true);
  }

  /** The jumps to a label, dead ones too. */
  jumpsTo(label: Label): readonly PositionedNode[] {
    return this.jumps[label.index] ?? EMPTY;
  }

  private isReached(label: Label): boolean {
    return this.jumpsTo(label).some((jump) => jump.isLive);
  }

  private place(placed: PositionedNode, extent: RegionExtent, slot: number): PositionedNode {
    placed.extent = extent;
    placed.position = this.position;
    placed.slot = slot;
    return placed;
  }

  /** It drives its own walk, to open and close an extent for each region and to carry whether the code can run. */
  private walk(extent: RegionExtent, isLive: boolean): void {
    const { accesses, jumps } = this;
    const { nodes } = extent.region;
    for (let i = 0; i < nodes.length; i++) {
      const node = nodes[i];
      const { control, target } = node;
      this.position++;
      if (target !== null) {
        const jump = this.place(new PositionedNode(node), extent, i);
        jump.isLive = isLive;
        jumps[target.index] = appended(jumps[target.index] ?? [], jump);
      } else if (control !== null) {
        const { regions, merge } = control;
        const owner = this.place(new PositionedNode(node), extent, i);
        let first: RegionExtent | null = null;
        // An earlier walk of this function may have left its jumps.
        jumps[merge.index] = undefined;
        for (let r = 0; r < regions.length; r++) jumps[regions[r].entry.index] = undefined;
        for (let r = 0; r < regions.length; r++) {
          const isJumpedTo = node.op === IrOp.Loop ? r === 1 : isJoin(control, r);
          const inner: RegionExtent = new RegionExtent(regions[r], owner, first, isJumpedTo, this.position);
          first ??= inner;
          this.walk(inner, isJumpedTo ? this.isReached(regions[r].entry) : isLive);
        }
        first!.constructEnd = this.position;
        isLive = this.isReached(merge);
      } else if (this.located < accesses.length && accesses[this.located].node === node) {
        this.place(accesses[this.located++], extent, i);
      }
    }
    extent.end = this.position;
  }
}
