// Where the accesses and jumps of a function stand. It takes a walk of its own, since few variables need it.
import { appended, bodyOf, EMPTY, IrOp, isJoin, type Label, type Node, type Region } from "../nodes.js";

/** A region, and the positions that it and its construct cover. Positions count nodes in the order of the text. */
export class Span {
  readonly region: Region;
  /** Where its construct stands; `null` for a function's body. */
  readonly owner: PlacedNode | null;
  /** Its first region, which in a loop is the body. */
  readonly first: Span;
  /** Whether only jumps lead here: a join, or a continuing region. */
  readonly isJumpedTo: boolean;
  readonly isInLoop: boolean;
  /** Its nodes stand after `start`, and up to `end`. */
  readonly start: number;
  end = 0;
  /** On the first region: the last position in the whole construct. */
  constructEnd = 0;

  constructor(region: Region, owner: PlacedNode | null, first: Span | null, isJumpedTo: boolean, start: number) {
    this.region = region;
    this.owner = owner;
    this.first = first ?? this;
    this.isJumpedTo = isJumpedTo;
    this.isInLoop = owner !== null && (owner.node.op === IrOp.Loop || owner.span.isInLoop);
    this.start = start;
  }
}

/** A node, and where it stands. For a load or a store, that is known only after `Positions.locate`. */
export class PlacedNode {
  readonly node: Node;
  span: Span = null!;
  at = 0;
  /** Its place in the region's list. */
  slot = 0;
  /** For a jump: whether it can run. */
  isLive = true;

  constructor(node: Node) {
    this.node = node;
  }
}

export const nodeAfter = ({ span, slot }: PlacedNode): Node => span.region.nodes[slot + 1];

/** Whether what `earlier` defines can be used at `later`. */
export const isVisibleAt = (earlier: PlacedNode, later: PlacedNode): boolean =>
  earlier.at < later.at && later.at <= earlier.span.end;

export class Positions {
  /** By the index of a label. */
  private edges: (PlacedNode[] | undefined)[] = [];
  private accesses: readonly PlacedNode[] = EMPTY;
  private next = 0;
  private position = 0;

  /** Fills in `accesses`, which are in the order of the text. `size` is that of the context. */
  locate(fn: Node, accesses: readonly PlacedNode[], size: number): void {
    if (this.edges.length < size) this.edges = new Array<undefined>(size + (size >> 3));
    this.accesses = accesses;
    this.next = this.position = 0;
    this.walk(new Span(bodyOf(fn), null, null, false, 0), true);
  }

  /** The jumps to a label, dead ones too. */
  jumpsTo(label: Label): readonly PlacedNode[] {
    return this.edges[label.index] ?? EMPTY;
  }

  private isReached(label: Label): boolean {
    return this.jumpsTo(label).some((jump) => jump.isLive);
  }

  private place(site: PlacedNode, span: Span, slot: number): PlacedNode {
    site.span = span;
    site.at = this.position;
    site.slot = slot;
    return site;
  }

  private walk(span: Span, isLive: boolean): void {
    const { accesses, edges } = this;
    const { nodes } = span.region;
    for (let i = 0; i < nodes.length; i++) {
      const node = nodes[i];
      const { control, target } = node;
      this.position++;
      if (target !== null) {
        const jump = this.place(new PlacedNode(node), span, i);
        jump.isLive = isLive;
        const known = edges[target.index];
        edges[target.index] = known === undefined ? [jump] : appended(known, jump);
      } else if (control !== null) {
        const { regions, merge } = control;
        const owner = this.place(new PlacedNode(node), span, i);
        let first: Span | null = null;
        edges[merge.index] = undefined;
        for (let r = 0; r < regions.length; r++) edges[regions[r].entry.index] = undefined;
        for (let r = 0; r < regions.length; r++) {
          const isJumpedTo = node.op === IrOp.Loop ? r === 1 : isJoin(control, r);
          const inner: Span = new Span(regions[r], owner, first, isJumpedTo, this.position);
          first ??= inner;
          this.walk(inner, isJumpedTo ? this.isReached(regions[r].entry) : isLive);
        }
        first!.constructEnd = this.position;
        isLive = this.isReached(merge);
      } else if (this.next < accesses.length && accesses[this.next].node === node) {
        this.place(accesses[this.next++], span, i);
      }
    }
    span.end = this.position;
  }
}
