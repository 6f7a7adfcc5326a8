import { Op } from "../../spec/generated/enums.js";
import { Section } from "../../spec/sections.js";
import type { Node } from "../nodes.js";
import type { Emitter } from "./emitter.js";

/** An edge as it was written. */
export interface Edge {
  readonly source: number;
  /** The values that it passes start at `args[first]`. An edge from a dead block has none. */
  readonly args: readonly Node[] | null;
  readonly first: number;
}

function writePhi(emitter: Emitter, param: Node, position: number, edges: readonly Edge[]): void {
  const out = emitter.sections[Section.Functions];
  const id = emitter.define(param);
  emitter.locateLine(out, param.loc);
  const start = emitter.begin(out, emitter.use(param.type!));
  out.push(id);
  for (const { source, args, first } of edges) {
    out.push(args ? emitter.use(args[first + position]) : id);
    out.push(source);
  }
  emitter.end(out, start, Op.Phi);
  emitter.annotate(param, id);
}

/** The params of a label that only earlier blocks reach. One that always gets the same value is that value. */
export function writePhis(emitter: Emitter, params: readonly Node[], edges: readonly Edge[]): void {
  for (let position = 0; position < params.length; position++) {
    const param = params[position];
    let only = 0;
    let isSingle = param.decorations.length === 0;
    for (let i = 0; i < edges.length && isSingle; i++) {
      const { args, first } = edges[i];
      const entry = args ? emitter.entryOf(args[first + position]) : only;
      isSingle = only === 0 || entry === only;
      only = entry;
    }
    if (isSingle) emitter.entries[param.index] = only;
    else writePhi(emitter, param, position, edges);
  }
}

/** The params of a loop. Its edges are known only at its end, so the phis are written there and moved up to `at`. */
export function insertPhis(emitter: Emitter, at: number, params: readonly Node[], edges: readonly Edge[]): void {
  const out = emitter.sections[Section.Functions];
  const end = out.length;
  params.forEach((param, position) => writePhi(emitter, param, position, edges));
  emitter.locateLine(out, null);
  const count = out.length - end;
  const words = out.reserve(count);
  words.copyWithin(at + count, at, end + count);
  words.copyWithin(at, end + count, end + 2 * count);
}
