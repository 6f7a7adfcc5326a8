// SPIR-V lets a value be used wherever its definition dominates; the IR, only inside the region that defines it. So a
// value that is used outside its region gets a param on each label that it must pass:
//
//   if %c { %x = …; exit } else { return }        %p = if %c { %x = …; exit(%x) } else { return }
//   use(%x)                                       use(%p)
import { appended, EMPTY, IrOp, type Label, type Node } from "../nodes.js";
import type { InputBlock } from "./blocks.js";
import type { Reader } from "./reader.js";

/** `close` of an extent that is still being read. */
export const OPEN = 0x3fffffff;

/** A label while its jumps are being read. `sources` and `extents` run parallel to `label.incoming`. */
export class OpenLabel {
  sources = EMPTY as unknown as InputBlock[];
  extents = EMPTY as unknown as Extent[];
  /** For each value that is carried past this label, its param. */
  carried: Map<Node, Node> | undefined = undefined;

  constructor(
    readonly label: Label,
    /** The block that starts at the label, if there is one. */
    readonly block: InputBlock | null,
    /** How many constructs enclose the jumps to it. */
    readonly depth: number,
  ) {}

  add(jump: Node, source: InputBlock, extent: Extent): void {
    this.label.addIncoming(jump);
    this.sources = appended(this.sources, source);
    this.extents = appended(this.extents, extent);
  }
}

/**
 * The part of a function in which some values are visible: a region, or both regions of a loop for its params. A clock
 * ticks whenever one opens, so one extent contains another just if its interval from `open` to `close` does.
 */
export class Extent {
  close: number;

  constructor(
    readonly parent: Extent | undefined,
    readonly open: number,

    /** Where jumps enter it, if they do. */
    readonly entry: OpenLabel | null,

    /** The merge of its construct. */
    readonly merge: OpenLabel | null,
    close = OPEN,
  ) {
    this.close = close;
  }

  contains(other: Extent): boolean {
    return this.open <= other.open && other.open < this.close;
  }
}

/**
 * The last label on every way from `home` to `place`, which lies outside it. That is the entry of a later region of the
 * same construct if `place` is in one, and otherwise the merge of the outermost construct that must be left.
 */
function lastLabelBetween(home: Extent, place: Extent): OpenLabel | null {
  let left = home;
  while (left.parent && !left.parent.contains(place)) left = left.parent;
  if (!left.parent) return null;
  let right = place;
  while (right !== left.parent && right.parent !== left.parent) right = right.parent!;
  return right !== left.parent && right.merge === left.merge ? right.entry : left.merge;
}

/** What stands for the local value `id` in `place`: at `jump`, or with no jump, at the point that reading has got to. */
export function carryTo(reader: Reader, id: number, place: Extent | undefined, jump: Node | null): Node {
  const value = reader.values[id]!;
  const home = reader.homeOf(id)!;
  // Jumps that still lack the argument for a new param. A list and not recursion, since joins can chain without end.
  const lacking: [Node, Extent][] = [];

  const seenFrom = (extent: Extent | undefined, before: Node | null): Node => {
    // Nodes are numbered as they are read, so a jump with a lower index comes before the definition.
    if (extent && !(before && before.index < value.index)) {
      if (home.contains(extent)) return value;
      const passed = lastLabelBetween(home, extent);
      if (passed) {
        let param = (passed.carried ??= new Map()).get(value) as Node | undefined;
        if (param) return param;
        passed.carried.set(value, (param = reader.node(IrOp.Param, value.type)));
        passed.label.params.push(param);
        passed.label.incoming.forEach((incoming, i) => lacking.push([incoming, passed.extents[i]]));
        if (value.type) return param;
      }
    }
    throw reader.error("ir/dominance", `uses ${reader.spell(id)} on a path that does not pass its definition`);
  };

  const result = seenFrom(place, jump);
  for (let i = 0; i < lacking.length; i++) lacking[i][0].addArg(seenFrom(lacking[i][1], lacking[i][0]));
  return result;
}
