// Which values are still needed where, for code in any form.
import { getOrInsert } from "../binary/get-or-insert.js";
import { emptyLists, filled, predecessors, type Graph } from "./graph.js";
import { Numbering } from "./numbering.js";

/** Is told what a block does, in order. An instruction's uses come before its definition. */
export interface BlockScanner<B, V> {
  def(value: V): void;
  use(value: V): void;
  /** The operand of a phi, which is used on the edge from `predecessor` and not in this block. */
  useOnEdge(value: V, predecessor: B): void;
}

/** Code in any form, with blocks `B` and values `V`. Both are compared as the keys of a `Map` are. */
export interface LivenessInput<B, V> {
  readonly blocks: Iterable<B>;
  successors(block: B): Iterable<B>;
  scan(block: B, scanner: BlockScanner<B, V>): void;
}

/** The blocks in which one value is defined, used before any definition there, and used on an outgoing edge. */
interface Sites {
  readonly defs: number[];
  readonly uses: number[];
  readonly edgeUses: number[];
}

/**
 * Which values are live at the borders of blocks. A value may have several definitions; one with none, such as a
 * constant, is left out. Each list has its values once, in the order in which the scan first met them. The time is linear
 * in the input, plus the edges along which each value is live.
 * @example
 * const liveness = new Liveness({
 *   blocks: ["a", "b", "c"],
 *   successors: (block) => ({ a: ["b"], b: ["c"], c: [] })[block],
 *   scan(block, scanner) {
 *     if (block === "a") scanner.def("x");
 *     if (block === "c") scanner.use("x");
 *   },
 * });
 * assert.deepEqual([liveness.liveIn("b"), liveness.liveOut("c")], [["x"], []]);
 */
export class Liveness<B, V> {
  private readonly blocks: Numbering<B>;
  private readonly defined: V[][];
  private readonly used: V[][];
  private readonly entering: V[][];
  private readonly leaving: V[][];

  constructor(input: LivenessInput<B, V>) {
    this.blocks = new Numbering(input.blocks, "block");
    const count = this.blocks.items.length;
    this.defined = emptyLists(count);
    this.used = emptyLists(count);
    this.entering = emptyLists(count);
    this.leaving = emptyLists(count);
    this.spread(this.scan(input), predecessors(this.blocks.graph((block) => input.successors(block))));
  }

  /** What the block defines, the results of its phis too. */
  defs(block: B): readonly V[] {
    return this.defined[this.blocks.of(block)];
  }

  /** What the block uses without first defining it. The operands of its phis do not count. */
  uses(block: B): readonly V[] {
    return this.used[this.blocks.of(block)];
  }

  /** What is live before the block's phis. It has none of their results, and an operand only if something else needs it. */
  liveIn(block: B): readonly V[] {
    return this.entering[this.blocks.of(block)];
  }

  /** What is live into a successor, or goes from this block to a phi. */
  liveOut(block: B): readonly V[] {
    return this.leaving[this.blocks.of(block)];
  }

  private scan(input: LivenessInput<B, V>): Map<V, Sites> {
    const all = new Map<V, Sites>();
    const sitesOf = (value: V): Sites => getOrInsert(all, value, () => ({ defs: [], uses: [], edgeUses: [] }));
    let v = 0;
    const scanner: BlockScanner<B, V> = {
      def(value) {
        const { defs } = sitesOf(value);
        if (defs.at(-1) !== v) defs.push(v);
      },
      use(value) {
        const { defs, uses } = sitesOf(value);
        if (defs.at(-1) !== v && uses.at(-1) !== v) uses.push(v);
      },
      useOnEdge: (value, predecessor) => sitesOf(value).edgeUses.push(this.blocks.of(predecessor)),
    };
    for (; v < this.blocks.items.length; v++) input.scan(this.blocks.items[v], scanner);
    return all;
  }

  /** Follows one value at a time, back from its uses to its definitions, so nothing iterates to a fixed point. */
  private spread(all: Map<V, Sites>, sources: Graph): void {
    // Each value marks blocks with a number of its own, so the marks never need clearing.
    const defines = filled(sources.length, 0);
    const isIn = filled(sources.length, 0);
    const isOut = filled(sources.length, 0);
    let turn = 0;
    for (const [value, { defs, uses, edgeUses: pending }] of all) {
      if (defs.length === 0) continue;
      turn++;
      const enter = (v: number): void => {
        if (isIn[v] === turn) return;
        isIn[v] = turn;
        this.entering[v].push(value);
        for (const source of sources[v]) pending.push(source);
      };
      for (const v of defs) {
        defines[v] = turn;
        this.defined[v].push(value);
      }
      for (const v of uses) {
        this.used[v].push(value);
        enter(v);
      }
      while (pending.length > 0) {
        const v = pending.pop()!;
        if (isOut[v] === turn) continue;
        isOut[v] = turn;
        this.leaving[v].push(value);
        if (defines[v] !== turn) enter(v);
      }
    }
  }
}
