// The functions that no pass may change, since they run under a mode or a decoration that forbids everything.
import { bodyOf, type Node } from "../nodes.js";
import type { Program } from "../program.js";
import { programCallGraph } from "./calls.js";
import { forbiddenByMode, Forbids, forbids } from "./restrictions.js";

const NONE: ReadonlySet<Node> = /* @__PURE__ */ new Set();

const forbidsChanges = (node: Node): boolean => forbids(node, Forbids.Anything);

/** Each function that has such a decoration or mode, or a parameter with such a decoration, and all that it calls. */
export function frozenFunctions(program: Program): ReadonlySet<Node> {
  const roots = program.functions.filter((fn) => forbidsChanges(fn) || bodyOf(fn).entry.params.some(forbidsChanges));
  for (const { fn, mode } of program.modes) if (forbiddenByMode(mode) & Forbids.Anything) roots.push(fn);
  return roots.length === 0 ? NONE : new Set(programCallGraph(program).reachableFrom(roots));
}

/** The functions that a pass may change. */
export function openFunctions(program: Program): readonly Node[] {
  const frozen = frozenFunctions(program);
  return frozen.size === 0 ? program.functions : program.functions.filter((fn) => !frozen.has(fn));
}
