// Chooses constructs for control flow that declares none, by walking the dominator tree. A block that several edges
// reach is a join of its dominator, or a merge; any other stands where its one edge comes from.
//
// To keep the tree shallow, the code that holds most of what follows a construct becomes its merge whenever it can, so
// that ten thousand early returns stand in a row and not inside each other.
import { Dominators } from "../../../analysis/dominators.js";
import { filled } from "../../../analysis/graph.js";
import { Loops } from "../../../analysis/loops.js";
import { endOf, opcodeOf } from "../../../spec/first-word.js";
import { Op } from "../../../spec/generated/enums.js";
import { liveBlocks, type InputBlock } from "../blocks.js";
import type { Reader } from "../reader.js";
import { makeReducible } from "./reducible.js";

/** Gives each block that runs its part in the tree, and returns those blocks. */
export function structurize(reader: Reader, all: InputBlock[]): InputBlock[] {
  let blocks = liveBlocks(all);
  if (bypassEmptyBlocks(reader, blocks)) blocks = liveBlocks(blocks);
  let planner = new Planner(blocks);
  if (!planner.loops.isReducible) {
    makeReducible(reader, blocks);
    bypassEmptyBlocks(reader, blocks);
    planner = new Planner((blocks = liveBlocks(blocks)));
  }
  planner.plan(reader.words);
  return blocks;
}

/** The size of a block. It counts only what a round trip leaves alone, so that a second one makes the same choices. */
function sizeOf(words: Uint32Array, { start, end, terminator }: InputBlock): number {
  let size = Number(terminator !== Op.Branch);
  for (let at = start; at < end; at = endOf(words, at)) {
    const op = opcodeOf(words[at]);
    const isMarker = op === Op.Line || op === Op.NoLine || op === Op.ExtInst || op === Op.Undef;
    if (!isMarker && (op < Op.Phi || op > Op.Label)) size++;
  }
  return size;
}

const NONE = -1;
const NO_BLOCKS: number[] = [];

const numbered = (blocks: readonly InputBlock[]): number[] => blocks.map((_, v) => v);

/** Works on blocks by their place in the list, which `v` stands for. */
class Planner {
  readonly loops: Loops;
  private readonly graph: number[][];
  private readonly dominators: Dominators;
  /** The size of all that a block dominates. */
  private readonly weight: number[];
  /** Its heaviest child in the dominator tree. Going from heavy child to heavy child makes a chain, named by its `top`. */
  private readonly heavy: number[];
  private readonly top: number[];
  /** Whether a construct has taken it for its merge. */
  private readonly isClaimed: number[];
  /** By chain: the depths of its claimed blocks, the highest last. */
  private readonly claims: (number[] | undefined)[];

  constructor(private readonly blocks: InputBlock[]) {
    blocks.forEach((block, i) => (block.mark = i));
    this.graph = blocks.map(({ successors }) => successors.map(({ mark }) => mark));
    this.dominators = new Dominators(this.graph);
    this.loops = new Loops(this.graph, this.dominators);
    this.weight = filled(blocks.length, 0);
    this.heavy = filled(blocks.length, NONE);
    this.top = numbered(blocks);
    this.isClaimed = filled(blocks.length, 0);
    this.claims = new Array<undefined>(blocks.length);
  }

  plan(words: Uint32Array): void {
    const { blocks, graph, dominators, loops, weight, heavy, top } = this;
    const { idom } = dominators;
    const order = this.isOrdered() ? numbered(blocks) : dominators.order;
    for (let i = order.length - 1; i >= 0; i--) {
      const v = order[i];
      weight[v] += sizeOf(words, blocks[v]);
      if (i === 0) break;
      weight[idom[v]] += weight[v];
      if (heavy[idom[v]] === NONE || weight[v] > weight[heavy[idom[v]]]) heavy[idom[v]] = v;
    }

    // By block: the joins that it dominates directly, and for a header, the blocks that its loop leaves to.
    const joins = new Array<number[] | undefined>(blocks.length);
    const exits = new Array<number[] | undefined>(blocks.length);
    for (let i = 1; i < order.length; i++) {
      const v = order[i];
      if (heavy[idom[v]] === v) top[v] = top[idom[v]];
      if (blocks[v].forwardEdges > 1) (joins[idom[v]] ??= []).push(v);
      for (let h = loops.headerOf[idom[v]]; h !== NONE && !loops.contains(h, v); h = loops.parent[h])
        (exits[h] ??= []).push(v);
    }

    const { selectionEnd, loopEnd } = this.chainEnds(order);
    for (let i = 0; i < order.length; i++) {
      const v = order[i];
      const block = blocks[v];
      // Claims that the walk has reached are spent; dropping them keeps the list as short as the nesting.
      const claims = this.claims[top[v]] ?? NO_BLOCKS;
      while (claims.length > 0 && claims[claims.length - 1] <= dominators.depth[v]) claims.pop();
      if (loops.headerOf[v] === v) this.planLoop(v, this.unclaimed(exits[v]), loopEnd[v]);
      if (block.terminator !== Op.BranchConditional && block.terminator !== Op.Switch) continue;
      const free = this.unclaimed(joins[v]);
      const isArm = (to: number): boolean => idom[to] === v && blocks[to].forwardEdges === 1;
      const arms = free.length > 0 ? NO_BLOCKS : this.unclaimed(graph[v].filter(isArm));
      block.isSelection = free.length > 0 || arms.length > 1 || block.terminator === Op.Switch;
      if (!block.isSelection) continue;
      // Its own code does not count, since writing may join that of the blocks before it.
      const below = weight[v] - sizeOf(words, block);
      block.merge = this.claim(
        free.length > 0 ? (this.bulkAfter(v, selectionEnd[v], below) ?? free.at(-1)) : this.heaviest(arms),
      );
      const rest = this.unclaimed(free);
      if (rest.length > 0) block.joins = rest.map((join) => blocks[join]);
    }
  }

  private planLoop(v: number, exits: readonly number[], end: number): void {
    const block = this.blocks[v];
    block.isLoop = true;
    block.continueTarget = block;
    // Taking the last of the exits that are joins leaves no label inside the loop that the merge could need.
    const exit = exits.findLast((it) => this.blocks[it].forwardEdges > 1) ?? this.heaviest(exits);
    block.loopMerge = this.claim(this.bulkAfter(v, end, this.weight[v]) ?? exit);
  }

  /** Whether every edge but back edges follows the module's own order, which is then kept. */
  private isOrdered(): boolean {
    const { graph, dominators } = this;
    return graph.every((successors, v) => successors.every((to) => to >= v || dominators.dominates(to, v)));
  }

  private unclaimed(list: readonly number[] = NO_BLOCKS): readonly number[] {
    let count = 0;
    for (let i = 0; i < list.length; i++) count += this.isClaimed[list[i]];
    return count === 0 ? list : count === list.length ? NO_BLOCKS : list.filter((v) => !this.isClaimed[v]);
  }

  /**
   * Per block: the last block of its chain that needs a label of its selection, or of one further down; and the same
   * with its loop's labels. All that comes after that block can stand after the construct.
   */
  private chainEnds(order: readonly number[]): { selectionEnd: number[]; loopEnd: number[] } {
    const { blocks, graph, dominators, top } = this;
    const { idom, depth } = dominators;
    const selectionEnd = numbered(blocks);
    const loopEnd = numbered(blocks);
    for (let source = 0; source < graph.length; source++) {
      for (let i = 0; i < graph[source].length; i++) {
        const to = graph[source][i];
        const isBack = dominators.dominates(to, source);
        if (!isBack && blocks[to].forwardEdges === 1) continue;
        const owner = isBack ? to : idom[to];
        const ends = isBack ? loopEnd : selectionEnd;
        let onChain = source;
        while (top[onChain] !== top[owner]) onChain = idom[top[onChain]];
        if (depth[onChain] > depth[ends[owner]]) ends[owner] = onChain;
      }
    }
    for (let i = order.length - 1; i >= 0; i--) {
      const v = order[i];
      selectionEnd[v] = this.extend(v, selectionEnd[v], loopEnd);
      loopEnd[v] = depth[loopEnd[v]] > depth[selectionEnd[v]] ? this.extend(v, loopEnd[v], loopEnd) : selectionEnd[v];
    }
    return { selectionEnd, loopEnd };
  }

  /** Moves `end` down the chain of `v` until each construct that starts between the two also ends there. */
  private extend(v: number, end: number, loopEnd: readonly number[]): number {
    const { heavy } = this;
    const { depth } = this.dominators;
    for (let next = heavy[v]; next !== NONE && depth[next] <= depth[end]; next = heavy[loopEnd[next]]) {
      if (depth[loopEnd[next]] > depth[end]) end = loopEnd[next];
    }
    return end;
  }

  /** The block after `end` on the chain of `v`, if it holds most of `total` and no outer merge is nearer. */
  private bulkAfter(v: number, end: number, total: number): number | undefined {
    const { depth } = this.dominators;
    const bulk = this.heavy[end];
    if (bulk === NONE || 2 * this.weight[bulk] <= total) return undefined;
    const claims = this.claims[this.top[v]] ?? NO_BLOCKS;
    return claims.length > 0 && claims[claims.length - 1] <= depth[bulk] ? undefined : bulk;
  }

  private heaviest(candidates: readonly number[]): number | undefined {
    const { weight } = this;
    if (candidates.length === 0) return undefined;
    return candidates.reduce((best, v) =>
      weight[v] > weight[best] || (weight[v] === weight[best] && v > best) ? v : best,
    );
  }

  /** Takes `v` for a merge. */
  private claim(v: number | undefined): InputBlock | null {
    if (v === undefined) return null;
    this.isClaimed[v] = 1;
    const claims = (this.claims[this.top[v]] ??= []);
    const depth = this.dominators.depth[v];
    let at = claims.length;
    while (at > 0 && claims[at - 1] < depth) at--;
    claims.splice(at, 0, depth);
    return this.blocks[v];
  }
}

// Takes blocks that only branch out of the graph before it is planned. `lift` makes and drops such blocks freely, so
// without this a second round trip could choose other constructs than the first.

const LABEL_WORDS = 2;
const ONE_INPUT_PHI_WORDS = 5;

/**
 * Sends each edge past the blocks that it alone reaches and that hold nothing but phis, unless that would make two edges one.
 * @returns whether any edge moved
 */
function bypassEmptyBlocks(reader: Reader, blocks: readonly InputBlock[]): boolean {
  for (let i = 0; i < blocks.length; i++) blocks[i].mark = 0;
  for (let i = 0; i < blocks.length; i++) {
    const { successors } = blocks[i];
    for (let s = 0; s < successors.length; s++) successors[s].mark++;
  }
  const isEmpty = ({ mark: edgeCount, terminator, start, end, phis, id }: InputBlock): boolean =>
    edgeCount === 1 &&
    terminator === Op.Branch &&
    end - start <= LABEL_WORDS + ONE_INPUT_PHI_WORDS * phis.length &&
    reader.annotations.nameOf(id) === undefined &&
    phis.every((phi) => phi.inputs.length === 1 && !reader.annotations.attributesOf(phi.id));

  /** The block that now has the edge of each bypassed one. */
  let heirs: Map<InputBlock, InputBlock> | undefined;
  for (let b = 0; b < blocks.length; b++) {
    const block = blocks[b];
    const { successors } = block;
    if (isEmpty(block) || !successors.some(isEmpty)) continue;
    const taken = new Set(successors);
    for (let i = 0; i < successors.length; i++) {
      let to = successors[i];
      for (; isEmpty(to) && !taken.has(to.successors[0]); taken.add((to = to.successors[0])))
        (heirs ??= new Map()).set(to, block);
      successors[i] = to;
    }
  }
  if (heirs === undefined) return false;
  const aliases = (reader.aliases ??= new Map<number, number>());
  for (const { phis } of heirs.keys())
    for (const { id, inputs } of phis) aliases.set(id, aliases.get(inputs[0]) ?? inputs[0]);
  for (let b = 0; b < blocks.length; b++) {
    for (let p = 0; p < blocks[b].phis.length; p++) {
      const { sources } = blocks[b].phis[p];
      for (let i = 0; i < sources.length; i++) sources[i] = heirs.get(sources[i]) ?? sources[i];
    }
  }
  return true;
}
