// Gives each cycle that has several entries one header, which dispatches on a selector. No code is duplicated.
//
//   before:  start → a, b     a → b          b → a
//   after:   start → header   a → header(1)  b → header(0)   header(n): switch n { 0: a, 1: b }
//
// Every edge to an entry now passes the header, so what dominated a block still does, and only phis need care.
import { stronglyConnected } from "../../../analysis/graph.js";
import { listFor } from "../../../binary/get-or-insert.js";
import { Op } from "../../../spec/generated/enums.js";
import { MAX_NESTING, type Node } from "../../nodes.js";
import { InputBlock, type Phi } from "../blocks.js";
import type { Reader } from "../reader.js";

/** Adds the blocks that it makes to `blocks`, which must all be reachable. */
export function makeReducible(reader: Reader, blocks: InputBlock[]): void {
  const sources = new Map(blocks.map((block) => [block, [] as InputBlock[]]));
  for (const block of blocks) for (const successor of block.successors) sources.get(successor)!.push(block);

  const work = [{ members: blocks.slice(), depth: 0 }];
  for (let next; (next = work.pop());) {
    const { members, depth } = next;
    const indices = new Map(members.map((block, i) => [block, i]));
    const graph = members.map(({ successors }) => successors.flatMap((it) => indices.get(it) ?? []));
    for (const component of stronglyConnected(graph)) {
      if (component.length === 1) continue;
      const cycle = new Set(component.sort((a, b) => a - b).map((i) => members[i]));
      const entries = [...cycle].filter((block) => sources.get(block)!.some((source) => !cycle.has(source)));
      reader.at = entries[0].end;
      if (depth >= MAX_NESTING)
        throw reader.error("ir/nesting", `is in cycles that nest more than ${MAX_NESTING} deep`);
      if (entries.length === 1) cycle.delete(entries[0]);
      else addHeader(reader, blocks, entries, sources);
      work.push({ members: [...cycle], depth: depth + 1 });
    }
  }
}

function addHeader(
  reader: Reader,
  blocks: InputBlock[],
  entries: InputBlock[],
  sources: Map<InputBlock, InputBlock[]>,
): void {
  const { program } = reader;
  const phiOf = (type: Node): Phi => ({ at: reader.at, id: reader.freshId(undefined), type, inputs: [], sources: [] });
  const newBlock = (): InputBlock => blocks[blocks.push(new InputBlock(0)) - 1];

  const header = newBlock();
  const selector = phiOf(program.intType());
  const edges: InputBlock[] = [];
  // Only one entry's phis are fed at a time, so the entries share the header's, by type.
  const slots = new Map<Node, Phi[]>();
  entries.forEach((entry, number) => {
    const edgeFrom = new Map(sources.get(entry)!.map((source) => [source, newBlock()]));
    const numberId = reader.freshId(program.uint(number));
    for (const [source, edge] of edgeFrom) {
      source.successors[source.successors.indexOf(entry)] = edge;
      edge.successors = [header];
      edges.push(edge);
      selector.inputs.push(numberId);
      selector.sources.push(edge);
    }
    const used = new Map<Node, number>();
    for (const phi of entry.phis) {
      const position = used.get(phi.type) ?? 0;
      used.set(phi.type, position + 1);
      const slot = (listFor(slots, phi.type)[position] ??= phiOf(phi.type));
      phi.sources.forEach((source, i) => {
        const edge = edgeFrom.get(source);
        if (!edge) return;
        slot.inputs.push(phi.inputs[i]);
        slot.sources.push(edge);
      });
      phi.inputs = [slot.id];
      phi.sources = [header];
    }
    sources.set(entry, [header]);
  });

  header.phis = [selector, ...[...slots.values()].flat()];
  for (const slot of header.phis.slice(1)) {
    // A later input for an edge overrides an earlier one.
    const undef = reader.freshId(program.undef(slot.type));
    slot.inputs = [...edges.map(() => undef), ...slot.inputs];
    slot.sources = [...edges, ...slot.sources];
  }
  header.terminator = Op.Switch;
  header.selector = selector.id;
  header.successors = entries;
  header.cases = entries.map((_, number) => ({ literals: number > 0 ? [number] : [], isDefault: number === 0 }));
}
