// Runs the example pass that counts blocks, and reads the blocks of a module.
import { countBlocks } from "../../examples/count-blocks.js";
import { liftToWords, lower, PassManager } from "../../src/entries/ir.js";
import { Op } from "../../src/index.js";
import { instructionsOf, targetsOf } from "./instructions.js";

export function withCounters(words: Uint32Array, prepare = (_program) => {}): Uint32Array {
  const program = lower(words);
  prepare(program);
  new PassManager([countBlocks], { verify: true }).run(program);
  return liftToWords(program);
}

export interface Block {
  label: number;
  ops: Op[];
  /** The index of each counter that it adds to. */
  counters: number[];
  /** In a random program, the constant factor of its `OpIMul`, which no other block has. */
  marker?: number;
  /** Of a loop's header: its merge and its continue target. */
  exits?: number[];
  sources: Block[];
  isLive: boolean;
}

/** For modules whose switches have 32-bit selectors. */
export function blocksOf(words: Uint32Array): Block[] {
  const values = new Map<number, number>();
  const blocks = new Map<number, Block>();
  const targets = new Map<Block, number[]>();
  const live = new Set<Block>();
  let block: Block | undefined;
  for (const [op, ...rest] of instructionsOf(words)) {
    if (op === Op.Label) {
      const isEntry = block === undefined;
      blocks.set(rest[0], (block = { label: rest[0], ops: [], counters: [], sources: [], isLive: false }));
      if (isEntry) live.add(block);
    } else if (op === Op.FunctionEnd) block = undefined;
    else block?.ops.push(op);
    if (op === Op.Constant) values.set(rest[1], rest[2]);
    if (op === Op.AccessChain) values.set(rest[1], values.get(rest.at(-1)!)!);
    if (op === Op.AtomicIAdd) block!.counters.push(values.get(rest[2])!);
    if (op === Op.IMul) block!.marker = values.get(rest[3]);
    if (op === Op.LoopMerge) block!.exits = rest.slice(0, 2);
    // What stays is that of the terminator.
    if (block) targets.set(block, targetsOf([op, ...rest]));
  }
  for (const from of live) {
    from.isLive = true;
    for (const label of new Set(targets.get(from))) {
      blocks.get(label)!.sources.push(from);
      live.add(blocks.get(label)!);
    }
  }
  return [...blocks.values()];
}

/** A block has room for one merge instruction, so lifting must split a loop's header from a selection that follows. */
export const continuesHeader = ({ label, ops, sources: [header, ...others] }: Block): boolean =>
  others.length === 0 &&
  header?.ops.slice(-2).join() === [Op.LoopMerge, Op.Branch].join() &&
  !header.exits!.includes(label) &&
  !ops.includes(Op.LoopMerge);
