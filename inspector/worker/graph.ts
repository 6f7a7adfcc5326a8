import { Graph, layout } from "@dagrejs/dagre";
import { Cfg } from "../../src/analysis/cfg.js";
import { namesIn } from "../../src/analysis/dot.js";
import { visible } from "../../src/ir/print/doc.js";
import type { Block, Function } from "../../src/module/function.js";
import type { Module } from "../../src/module/module.js";
import { parse } from "../../src/module/parse.js";
import { isLine } from "../../src/spec/classes.js";
import { Op } from "../../src/spec/generated/enums.js";
import { remember } from "./remember.js";

const MAX_BLOCKS = 250;
const MAX_EDGES = 500;
/** Dagre adds a vertex at each rank that an edge crosses, so long edges decide its time. */
const MAX_CROSSED_RANKS = 3000;
const MAX_LINES = 6;
const MAX_COLUMNS = 52;
/** Of the 11px type in graph.css. */
const CHARACTER_WIDTH = 6.7;
const LINE_HEIGHT = 15;
const PADDING = 8;

export type EdgeKind = "branch" | "true" | "false" | "merge" | "continue";

interface Point {
  x: number;
  y: number;
}

/** `x` and `y` are its centre. */
export interface DrawnBlock extends Point {
  width: number;
  height: number;
  /** The label first. */
  lines: string[];
  wordOffset: number;
}

export interface Drawing {
  width: number;
  height: number;
  lineHeight: number;
  padding: number;
  blocks: DrawnBlock[];
  edges: { kind: EdgeKind; points: Point[] }[];
}

export interface ControlFlow {
  /** The functions that have a body. */
  choices: string[];
  chosen: number;
  /** Where the chosen function starts. */
  wordOffset?: number;
  /** A message if there is nothing to draw. */
  drawing: Drawing | string;
}

type NameOf = (id: number) => string;
type Edge = [from: number, to: number, kind: EdgeKind];

const clip = (text: string): string => (text.length > MAX_COLUMNS ? `${text.slice(0, MAX_COLUMNS - 1)}…` : text);

function linesOf({ label, instructions }: Block, nameOf: NameOf): string[] {
  const all = instructions.filter(({ opcode }) => !isLine(opcode));
  const hidden = all.length > MAX_LINES ? all.length - MAX_LINES + 1 : 0;
  const lines = all
    .toSpliced(MAX_LINES - 3, hidden)
    .map((it) => visible(it.disassemble()).replace(/%(\d+)/g, (_, id: string) => `%${nameOf(Number(id))}`));
  if (hidden > 0) lines.splice(MAX_LINES - 3, 0, `… ${hidden} more`);
  return [`%${nameOf(label!.resultId!)}`, ...lines].map(clip);
}

function edgesOf({ blocks, successors, mergeOf, continueOf }: Cfg): Edge[] {
  return successors.flatMap((targets, v) => {
    const isTest = blocks[v].terminator!.opcode === Op.BranchConditional && targets.length === 2;
    const edges = targets.map((w, i): Edge => [v, w, !isTest ? "branch" : i === 0 ? "true" : "false"]);
    if (mergeOf[v] >= 0) edges.push([v, mergeOf[v], "merge"]);
    if (continueOf[v] >= 0) edges.push([v, continueOf[v], "continue"]);
    return edges;
  });
}

/** An estimate: a block's rank is taken as its longest path by edges that go forward in the module. */
function crossedRanks(edges: readonly Edge[], blockCount: number): number {
  const ranks = new Int32Array(blockCount);
  for (const [v, w] of edges) if (w > v) ranks[w] = Math.max(ranks[w], ranks[v] + 1);
  return edges.reduce((sum, [v, w]) => sum + Math.abs(ranks[w] - ranks[v]), 0);
}

/** Dagre aims an edge at a block's centre, which can take it under a neighbour. This ends it at the top or bottom. */
function port({ x, y, width, height }: DrawnBlock, toward: Point): Point {
  const reach = width / 2 - PADDING;
  return { x: Math.min(x + reach, Math.max(x - reach, toward.x)), y: y + (Math.sign(toward.y - y) * height) / 2 };
}

function draw(fn: Function, nameOf: NameOf): Drawing | string {
  const cfg = new Cfg(fn);
  const edges = edgesOf(cfg);
  const count = cfg.blocks.length;
  if (count > MAX_BLOCKS || edges.length > MAX_EDGES || crossedRanks(edges, count) > MAX_CROSSED_RANKS) {
    return `With ${count} blocks and ${edges.length} edges, this function is too large to draw here. "spirts cfg" writes its graph for Graphviz.`;
  }
  const graph = new Graph({ multigraph: true });
  const size = { nodesep: 28, ranksep: 48, edgesep: 14, width: 0, height: 0 };
  graph.setGraph(size);
  // Dagre writes its results into the labels that it is given.
  const blocks = cfg.blocks.map((block, v) => {
    const lines = linesOf(block, nameOf);
    const width = Math.max(...lines.map((line) => line.length)) * CHARACTER_WIDTH + 2 * PADDING;
    const height = lines.length * LINE_HEIGHT + 2 * PADDING;
    const drawn = { x: 0, y: 0, width, height, lines, wordOffset: block.label!.at };
    graph.setNode(String(v), drawn);
    return drawn;
  });
  const drawnEdges = edges.map(([v, w, kind]) => {
    const drawn = { kind, points: [] as Point[], weight: kind === "merge" || kind === "continue" ? 1 : 2 };
    graph.setEdge(String(v), String(w), drawn, kind);
    return drawn;
  });
  layout(graph);
  edges.forEach(([v, w], i) => {
    const bends = drawnEdges[i].points.slice(1, -1);
    if (v !== w) drawnEdges[i].points = [port(blocks[v], bends[0]), ...bends, port(blocks[w], bends.at(-1)!)];
  });
  const { width, height } = size;
  return { width, height, lineHeight: LINE_HEIGHT, padding: PADDING, blocks, edges: drawnEdges };
}

function entryIndex({ entryPoints }: Module, functions: readonly Function[]): number {
  const id = entryPoints.at(0)?.usedIds()[0];
  return Math.max(
    0,
    functions.findIndex(({ def }) => def!.resultId === id),
  );
}

function functionsOf(
  words: Uint32Array,
): { functions: Function[]; nameOf: NameOf; choices: string[]; first: number } | undefined {
  const module = parse(words);
  const functions = module.functions.filter(({ blocks }) => blocks.length > 0);
  if (functions.length === 0) return undefined;
  const nameOf = namesIn(functions[0].def!.store);
  const choices = functions.map(
    ({ def, blocks: { length } }) => `%${clip(nameOf(def!.resultId!))} (${length} block${length === 1 ? "" : "s"})`,
  );
  return { functions, nameOf, choices, first: entryIndex(module, functions) };
}

/** The laid-out graph of a function; by default, of the first entry point. */
export function controlFlow(words: Uint32Array, choice?: number): ControlFlow {
  const found = remember(words, "functions", () => functionsOf(words));
  if (!found) return { choices: [], chosen: 0, drawing: "This module has no function with a body." };
  const { functions, nameOf, choices, first } = found;
  const chosen = choice !== undefined && choice in functions ? choice : first;
  const fn = functions[chosen];
  let drawing: Drawing | string;
  try {
    drawing = draw(fn, nameOf);
  } catch (error) {
    // The other functions can still be chosen.
    drawing = `This function cannot be drawn: ${(error as Error).message}`;
  }
  return { choices, chosen, wordOffset: fn.def!.at, drawing };
}
