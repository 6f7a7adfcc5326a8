// What the Control flow tab asks of the worker.
import { namesIn } from "../../src/analysis/dot.js";
import type { Function } from "../../src/module/function.js";
import { parse } from "../../src/module/parse.js";
import { draw, type Drawing } from "./graph/drawing.js";
import { clip, MAX_COLUMNS } from "./graph/metrics.js";
import { outlineOf, type NameOf, type Outline, type Part } from "./graph/outline.js";
import { overviewOf } from "./graph/overview.js";
import { remember } from "./remember.js";

export interface ControlFlow {
  /** The functions that have a body. */
  choices: string[];
  chosen: number;
  name: string;
  /** None if there is no function. */
  parts: Part[];
  /** The groups to unfold at first. */
  overview: number[];
}

export interface FoundBlock {
  choice: number;
  wordOffset: number;
}

interface Functions {
  functions: Function[];
  names: string[];
  nameOf: NameOf;
  /** The first entry point. */
  first: number;
}

const functionsOf = (words: Uint32Array): Functions =>
  remember(words, "functions", () => {
    const module = parse(words);
    const functions = module.functions.filter(({ blocks }) => blocks.length > 0);
    const nameOf = functions.length > 0 ? namesIn(functions[0].def!.store) : String;
    const ids = functions.map(({ def }) => def!.resultId);
    const first = Math.max(0, ids.indexOf(module.entryPoints.at(0)?.usedIds()[0]));
    return { functions, names: ids.map((id) => `%${nameOf(id!)}`), nameOf, first };
  });

function outlineAt(words: Uint32Array, choice: number): Outline {
  const { functions, nameOf } = functionsOf(words);
  return remember(words, `outline ${choice}`, () => outlineOf(functions[choice], nameOf));
}

/** The function of this name; failing that, the one at `choice`; failing that, the first entry point. */
function controlFlow(words: Uint32Array, choice?: number, name?: string): ControlFlow {
  const { functions, names, first } = functionsOf(words);
  if (functions.length === 0) return { choices: [], chosen: 0, name: "", parts: [], overview: [] };
  const chosen = [names.indexOf(name ?? ""), choice ?? -1].find((it) => it in functions) ?? first;
  const choices = functions.map(
    ({ blocks: { length } }, i) => `${clip(names[i], MAX_COLUMNS)} (${length} block${length === 1 ? "" : "s"})`,
  );
  const outline = outlineAt(words, chosen);
  return { choices, chosen, name: names[chosen], parts: outline.parts, overview: overviewOf(outline) };
}

const drawFlow = (words: Uint32Array, choice: number, unfolded: ReadonlySet<number>): Drawing =>
  choice in functionsOf(words).functions
    ? draw(outlineAt(words, choice), unfolded)
    : { boxes: [], edges: [], stops: [] };

/** The blocks with this id, or with this in their names: whole names first, and then those of the function at `choice`. */
function findBlocks(words: Uint32Array, query: string, choice: number): FoundBlock[] {
  const { functions, nameOf } = functionsOf(words);
  // A name is shown with underscores for all but letters and digits.
  const wanted = query.replace(/^%/, "").replace(/\W/g, "_").toLowerCase();
  const isId = /^\d+$/.test(wanted);
  const found = functions.flatMap(({ blocks }, at) =>
    blocks.flatMap(({ label }) => {
      const name = isId ? String(label!.resultId) : nameOf(label!.resultId!).toLowerCase();
      if (isId ? name !== wanted : !name.includes(wanted)) return [];
      return { choice: at, wordOffset: label!.at, rank: (name === wanted ? 0 : 2) + (at === choice ? 0 : 1) };
    }),
  );
  return found.sort((a, b) => a.rank - b.rank);
}

export const graph = { controlFlow, drawFlow, findBlocks };
