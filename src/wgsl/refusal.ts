// The error that lists all that WebGPU cannot do in a module.
import { wordPlace } from "../binary/place.js";
import { SpirvError } from "../error.js";
import type { Node } from "../ir/nodes.js";
import { printable } from "../text/printable.js";
import type { Origin, Origins } from "./origins.js";

/** One thing that stands in the way of a translation, with its instruction if it has one. */
export interface Obstacle extends Partial<Origin> {
  /** What WebGPU lacks. */
  problem: string;
  /** What to do about it. */
  advice: string;
  /** The `OpName` of the instruction's result. */
  name?: string;
}

/** An obstacle as a pass finds it. `node` is `null` for one that has no instruction. */
export interface FoundObstacle {
  readonly node: Node | null;
  readonly problem: string;
  readonly advice: string;
}

/** How much a message shows. `obstacles` has the rest. */
const SHOWN_PROBLEMS = 20;
const SHOWN_PLACES = 5;
const SHOWN_CHARACTERS = 300;

/**
 * The refusal of `toWgsl`, with the code `wgsl/unsupported`. Its message lists the obstacles by problem, and its
 * `wordOffset` is that of the first.
 */
export class WgslError extends SpirvError {
  /** In the order of the input. */
  readonly obstacles: readonly Obstacle[];

  /** @internal */
  constructor(found: readonly FoundObstacle[], origins: Origins) {
    const obstacles = obstaclesOf(found, origins);
    const modules = origins.modules.map((_, m) => `module ${m}`);
    super("wgsl/unsupported", describeObstacles(obstacles, modules), { wordOffset: obstacles[0].wordOffset });
    this.obstacles = obstacles;
  }
}

/**
 * What to throw for something that a pass threw. The input has not been validated, and passes take it for valid, so
 * they can fail in any way on one that is not. They can also trip over what an earlier pass refused.
 */
export function failureOf(error: unknown, found: readonly FoundObstacle[], origins: Origins): SpirvError {
  if (error instanceof WgslError) return error;
  if (found.length > 0) return new WgslError(found, origins);
  if (!(error instanceof SpirvError)) {
    const message = `the translation failed (${printable(String(error))}); validate the input, and report this if it is valid`;
    return Object.assign(new SpirvError("wgsl/invalid-input", message), { cause: error });
  }
  if (origins.modules.length === 1 || error.wordOffset === undefined) return error;
  const module = origins.moduleAt(error.wordOffset);
  const wordOffset = error.wordOffset - origins.starts[module];
  return new SpirvError(error.code, `module ${module}: ${error.message}`, { wordOffset });
}

/** Inlining copies an instruction, and several passes may meet it, but each of its problems is told once. */
function obstaclesOf(found: readonly FoundObstacle[], origins: Origins): Obstacle[] {
  const offsetOf = ({ node }: FoundObstacle): number => node?.wordOffset ?? 0;
  const distinct = new Map(found.map((it) => [`${offsetOf(it)} ${it.problem}`, it]));
  return [...distinct.values()]
    .sort((a, b) => offsetOf(a) - offsetOf(b))
    .map(({ node, problem, advice }) => ({
      problem: printable(problem),
      advice: printable(advice),
      ...origins.of(node),
      ...(node?.name ? { name: node.name } : undefined),
    }));
}

const shortened = (text: string): string =>
  text.length > SHOWN_CHARACTERS ? `${text.slice(0, SHOWN_CHARACTERS)}...` : text;

function placeText(obstacle: Obstacle, modules: readonly string[]): string {
  const { module = 0, wordOffset, instruction, id, name, file, line, column } = obstacle;
  const source = line === undefined ? "" : `${shortened(file ?? "")}:${line}${column ? `:${column}` : ""}: `;
  const result = `${id === undefined ? "" : ` %${id}`}${name === undefined ? "" : ` "${shortened(name)}"`}`;
  const where = `at ${wordPlace(wordOffset!)}${modules.length > 1 ? ` of ${modules[module]}` : ""}`;
  return printable(`${source}${instruction}${result} ${where}`);
}

/** Each problem with its advice, and its first places indented below it. `modules` has what to call each input. */
export function describeObstacles(obstacles: readonly Obstacle[], modules: readonly string[]): string {
  const groups = new Map<string, Obstacle[]>();
  for (const obstacle of obstacles) {
    const heading = `${shortened(obstacle.problem)}; ${obstacle.advice}`;
    if (!groups.get(heading)?.push(obstacle)) groups.set(heading, [obstacle]);
  }
  const lines = [...groups].slice(0, SHOWN_PROBLEMS).flatMap(([heading, group]) => {
    const places = group.filter(({ instruction }) => instruction !== undefined);
    const shown = places.slice(0, SHOWN_PLACES).map((it) => `  ${placeText(it, modules)}`);
    return [heading, ...shown, ...(places.length > shown.length ? [`  and ${places.length - shown.length} more`] : [])];
  });
  if (groups.size > SHOWN_PROBLEMS) lines.push(`and ${groups.size - SHOWN_PROBLEMS} more problems`);
  return lines.join("\n");
}
