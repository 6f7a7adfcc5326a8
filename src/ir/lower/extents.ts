// Makes dominance lexical: a value that is used outside its region gets a param on each label that it must pass.
import { appended, EMPTY, IrOp, type Label, type Node } from "../nodes.js";
import type { Block } from "./blocks.js";
import type { Reader } from "./reader.js";

/** `close` of a scope that is still being read. */
export const OPEN = 0x3fffffff;

/** A label while its jumps are being read. `sources` and `scopes` run parallel to `label.incoming`. */
export class Target {
  readonly label: Label;
  /** The block that starts at the label, if there is one. */
  readonly block: Block | null;
  /** How many constructs enclose the jumps to it. */
  readonly depth: number;
  sources = EMPTY as unknown as Block[];
  scopes = EMPTY as unknown as Scope[];
  /** The param that brings each escaping value in. */
  carried: Map<Node, Node> | undefined = undefined;

  constructor(label: Label, block: Block | null, depth: number) {
    this.label = label;
    this.block = block;
    this.depth = depth;
  }

  add(jump: Node, source: Block, scope: Scope): void {
    this.label.incoming = appended(this.label.incoming, jump);
    this.sources = appended(this.sources, source);
    this.scopes = appended(this.scopes, scope);
  }
}

/** A region, or the params of a loop, as an interval on a clock that ticks when one opens. */
export class Scope {
  readonly parent: Scope | undefined;
  readonly open: number;
  close: number;
  /** Where jumps enter it, if they do. */
  readonly entry: Target | null;
  /** The merge of its construct. */
  readonly merge: Target | null;

  constructor(parent: Scope | undefined, open: number, entry: Target | null, merge: Target | null, close = OPEN) {
    this.parent = parent;
    this.open = open;
    this.close = close;
    this.entry = entry;
    this.merge = merge;
  }

  contains(other: Scope): boolean {
    return this.open <= other.open && other.open < this.close;
  }
}

/** The last label on every way from `home` to `place`, which lies outside it. */
function gateOf(home: Scope, place: Scope): Target | null {
  let left = home;
  while (left.parent && !left.parent.contains(place)) left = left.parent;
  if (!left.parent) return null;
  let right = place;
  while (right !== left.parent && right.parent !== left.parent) right = right.parent!;
  return right !== left.parent && right.merge === left.merge ? right.entry : left.merge;
}

/** What stands for the local value `id` in `place`: at `jump`, or with no jump, at the point that reading has got to. */
export function reach(reader: Reader, id: number, place: Scope | undefined, jump: Node | null): Node {
  const value = reader.values[id]!;
  const home = reader.homeOf(id)!;
  // Jumps that still lack the argument for a new param. A list and not recursion, since joins can chain without end.
  const lacking: [Node, Scope][] = [];

  const seenFrom = (scope: Scope | undefined, before: Node | null): Node => {
    // Nodes are numbered as they are read.
    if (scope && !(before && before.index < value.index)) {
      if (home.contains(scope)) return value;
      const gate = gateOf(home, scope);
      if (gate) {
        let param = (gate.carried ??= new Map()).get(value) as Node | undefined;
        if (param) return param;
        gate.carried.set(value, (param = reader.node(IrOp.Param, value.type)));
        gate.label.params.push(param);
        gate.label.incoming.forEach((incoming, i) => lacking.push([incoming, gate.scopes[i]]));
        if (value.type) return param;
      }
    }
    throw reader.error("ir/dominance", `uses ${reader.spell(id)} on a path that does not pass its definition`);
  };

  const result = seenFrom(place, jump);
  for (let i = 0; i < lacking.length; i++) lacking[i][0].addArg(seenFrom(lacking[i][1], lacking[i][0]));
  return result;
}
