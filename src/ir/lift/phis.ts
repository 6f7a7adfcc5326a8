// Writes the params of labels as phis, from the edges that were written to them.
import { Op } from "../../spec/generated/enums.js";
import { Section } from "../../spec/sections.js";
import { resolve, type Node } from "../nodes.js";
import { typeOf } from "../values.js";
import type { Emitter } from "./emitter.js";

/** An edge as it was written. */
export interface Edge {
  readonly source: number;
  /** The values that it passes start at `args[first]`. An edge from a dead block, or to a label without params, has none. */
  readonly args: readonly Node[] | null;
  readonly first: number;
}

function writePhi(emitter: Emitter, param: Node, position: number, edges: readonly Edge[]): void {
  const out = emitter.sections[Section.Functions];
  const id = emitter.define(param);
  emitter.locateLine(out, param.loc);
  const start = emitter.beginWithId(out, emitter.use(typeOf(param)));
  out.pushId(id);
  for (const { source, args, first } of edges) {
    out.pushId(args ? emitter.use(args[first + position]) : id);
    out.pushId(source);
  }
  emitter.end(out, start, Op.Phi);
  emitter.annotate(param, id);
}

/** The ref of the one value that every edge passes to an undecorated param, or 0. */
function onlyValue(emitter: Emitter, param: Node, position: number, edges: readonly Edge[]): number {
  if (param.decorations.length > 0) return 0;
  let only = 0;
  for (let i = 0; i < edges.length; i++) {
    const { args, first } = edges[i];
    const ref = args ? emitter.refOf(args[first + position]) : only;
    if (only !== 0 && ref !== only) return 0;
    only = ref;
  }
  return only;
}

/** The params of a label that only earlier blocks reach. One that always gets the same value is that value. */
export function writePhis(emitter: Emitter, params: readonly Node[], edges: readonly Edge[]): void {
  for (let position = 0; position < params.length; position++) {
    const only = onlyValue(emitter, params[position], position, edges);
    if (only !== 0) emitter.refs[params[position].index] = only;
    else writePhi(emitter, params[position], position, edges);
  }
}

/**
 * Where each param that would need a phi does nothing but start `loop`, the loop's own phis can take its inputs.
 * Returns the edges with the loop's first values for their arguments, and otherwise `null`.
 */
export function passToLoop(
  emitter: Emitter,
  params: readonly Node[],
  edges: readonly Edge[],
  loop: Node,
  useCounts: Uint32Array,
): Edge[] | null {
  const initial = loop.args.map(resolve);
  const starts = new Set(initial);
  const only = params.map((param, position) => onlyValue(emitter, param, position, edges));
  const isPassed = (param: Node): boolean =>
    starts.has(param) && useCounts[param.index] === 1 && param.decorations.length === 0;
  if (!params.every((param, position) => only[position] !== 0 || isPassed(param))) return null;
  params.forEach((param, position) => (emitter.refs[param.index] = only[position]));
  const positions = new Map(params.map((param, position) => [param, position]));
  return edges.map(({ source, args, first }) => ({
    source,
    args: args && initial.map((value) => (positions.has(value) ? args[first + positions.get(value)!] : value)),
    first: 0,
  }));
}

/** The params of a loop. Its edges are known only at its end, so the phis are written there and moved up to `at`. */
export function insertPhis(emitter: Emitter, at: number, params: readonly Node[], edges: readonly Edge[]): void {
  const out = emitter.sections[Section.Functions];
  const end = out.length;
  params.forEach((param, position) => writePhi(emitter, param, position, edges));
  emitter.locateLine(out, null);
  out.moveUp(end, at);
}
