// Reads one function: splits it into blocks (blocks.ts), and builds its tree by the merges that they declare (tree.ts).
// If those are missing or do not fit the branches, the structurizer plans others, and the tree is built again.
import { isLine } from "../../spec/classes.js";
import { endOf, opcodeOf } from "../../spec/first-word.js";
import { Op } from "../../spec/generated/enums.js";
import { OperandKind } from "../../spec/generated/kinds.js";
import { appended, type Region } from "../nodes.js";
import { countForwardEdges, readBlocks, type InputBlock } from "./blocks.js";
import { readLocation } from "./debug-info.js";
import { Extent } from "./extents.js";
import type { Reader } from "./reader.js";
import { structurize } from "./structurize/plan.js";
import { PlanMismatch, TreeBuilder } from "./tree.js";

/** Reads the function at `at` into the program, and returns the offset after it. */
export function readFunction(reader: Reader, at: number): number {
  const { words, context } = reader;
  const id = reader.id(words[at + 2]);
  if (!reader.values[id]) reader.lookAhead(id);
  const fn = reader.instruction(at);
  if (!fn.control) throw reader.error("ir/id", `defines ${reader.spell(id)}, which is defined again`);
  const body = context.region(fn.control);
  fn.control.regions = [body];
  reader.program.functions.push(fn);

  // The clock of extents starts at the function's offset. It ticks less than once a word, so no two functions overlap.
  const extent = new Extent(undefined, at, null, null);
  reader.enter(extent);
  let start = endOf(words, at);
  for (let next = start; next < words.length; next = endOf(words, next)) {
    const op = opcodeOf(words[next]);
    if (op !== Op.FunctionParameter && op !== Op.ExtInst && !isLine(op)) break;
    reader.at = next;
    if (op === Op.FunctionParameter) body.entry.params = appended(body.entry.params, reader.instruction(next));
    else if (!readLocation(reader, next)) break;
    start = endOf(words, next);
  }

  const { all, end, lacksMerges } = readBlocks(reader, start, true);
  const { loc } = reader;
  if (all.length > 0 && (lacksMerges || !build(reader, body, all))) {
    if (!lacksMerges) forget(reader, start, end);
    reader.extent = extent;
    reader.loc = loc;
    const blocks = structurize(reader, lacksMerges ? all : readBlocks(reader, start, false).all);
    if (!build(reader, body, blocks))
      throw reader.error("ir/structure", "is in control flow that could not be structured");
  }
  extent.close = at + 1;
  reader.extent = undefined;
  reader.loc = null;
  return end + 1;
}

/** Builds the tree, and says whether the blocks fit the merges that they were given. */
function build(reader: Reader, body: Region, blocks: readonly InputBlock[]): boolean {
  countForwardEdges(blocks);
  try {
    new TreeBuilder(reader).build(body, blocks[0]);
    return true;
  } catch (error) {
    if (!(error instanceof PlanMismatch)) throw error;
    return false;
  }
}

/** Undoes the definitions of a reading that was given up. */
function forget(reader: Reader, start: number, end: number): void {
  const { words, kinds, values } = reader;
  for (let w = start; w < end; w++)
    if (kinds[w] === OperandKind.IdResult && values[words[w]]) reader.place(words[w], undefined, undefined);
}
