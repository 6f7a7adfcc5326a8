// Reads a function's blocks and branches. Unlike `Cfg` it refuses nothing: a broken function most needs its picture.
import { branchTargets, mergeInstruction } from "../../../src/analysis/cfg.js";
import { SpirvError } from "../../../src/error.js";
import type { Block, Function } from "../../../src/module/function.js";
import { Op } from "../../../src/spec/generated/enums.js";

export type EdgeKind = "branch" | "true" | "false" | "case" | "merge" | "continue";

export interface Branch {
  from: number;
  to: number;
  kind: EdgeKind;
  /** For a case: its literal, or "default". */
  value?: string;
}

export interface Vertex {
  label: number;
  /** None for a label that is named here, but is no block of this function. */
  block?: Block;
  /** Of its label or, if it has none, of the first instruction that names it. */
  wordOffset: number;
}

export interface Flow {
  /** The entry first. */
  vertices: Vertex[];
  /** Of each block: its real branches, then its continue target, then its merge block. */
  branches: Branch[];
}

/** Whether it is only named by a merge instruction, and never taken. */
export const isDeclared = (kind: EdgeKind): boolean => kind === "merge" || kind === "continue";

type Target = [label: number, kind: EdgeKind, value?: string];

function casesOf(block: Block): Target[] {
  const { operands } = block.terminator!;
  const fallback: Target = [operands[1].value as number, "case", "default"];
  try {
    const labels = branchTargets(block).slice(1);
    return [...labels.map((label, i): Target => [label, "case", String(operands[2 * i + 2].value)]), fallback];
  } catch (error) {
    // Without the selector's type, only the default can be read.
    if (error instanceof SpirvError) return [fallback];
    throw error;
  }
}

function targetsOf(block: Block): Target[] {
  if (block.terminator?.opcode === Op.Switch) return casesOf(block);
  const labels = branchTargets(block);
  const isTest = labels.length === 2 && labels[0] !== labels[1];
  return labels.map((label, i) => [label, !isTest ? "branch" : i === 0 ? "true" : "false"]);
}

export function flowOf({ blocks }: Function): Flow {
  const vertices = blocks.map((block): Vertex => ({
    label: block.label!.resultId!,
    block,
    wordOffset: block.label!.at,
  }));
  // Of two blocks with one label, the first gets the branches.
  const byLabel = new Map(vertices.map(({ label }, v) => [label, v] as const).reverse());
  const branches: Branch[] = [];
  blocks.forEach((block, from) => {
    const add = ([label, kind, value]: Target, wordOffset: number): void => {
      if (!byLabel.has(label)) byLabel.set(label, vertices.push({ label, wordOffset }) - 1);
      branches.push({ from, to: byLabel.get(label)!, kind, value });
    };
    for (const target of targetsOf(block)) add(target, block.terminator!.at);
    const merge = mergeInstruction(block);
    if (!merge) return;
    const [mergeLabel, continueLabel] = merge.usedIds();
    if (merge.opcode === Op.LoopMerge) add([continueLabel, "continue"], merge.at);
    add([mergeLabel, "merge"], merge.at);
  });
  return { vertices, branches };
}
