// A function as a tree of parts: its constructs, its runs and its blocks.
import { emptyLists, reversePostOrder } from "../../../src/analysis/graph.js";
import { visible } from "../../../src/ir/print/doc.js";
import type { Function } from "../../../src/module/function.js";
import { isLine } from "../../../src/spec/classes.js";
import { constructsOf, allMembers, type GroupKind } from "./constructs.js";
import { flowOf, isDeclared, type Branch, type Vertex } from "./flow.js";
import { clip, MAX_COLUMNS } from "./metrics.js";
import { addRuns } from "./runs.js";

const MAX_LINES = 6;

export type NameOf = (id: number) => string;

/** A part is known by its index. The function is 0, and each group stands just before all that is in it. */
export interface Part {
  kind: GroupKind | "block";
  parent: number;
  /** The index after all that is in it. */
  end: number;
  /** Of a block, of a construct's header, or of a run's first and last blocks. */
  name: string;
  /** Of its first block. */
  wordOffset: number;
  blockCount: number;
  loopCount: number;
  /** Of a block. */
  flaw?: "unreachable" | "no terminator" | "no such block";
}

export interface BlockText {
  /** Its first and last instructions. */
  lines: string[];
  instructionCount: number;
}

export interface Outline {
  parts: Part[];
  /** Between parts that are blocks. */
  branches: Branch[];
  textOf(part: number): BlockText;
}

function textOf({ block }: Vertex, nameOf: NameOf): BlockText {
  const all = block?.instructions.filter(({ opcode }) => !isLine(opcode)) ?? [];
  const hidden = all.length > MAX_LINES ? all.length - MAX_LINES + 1 : 0;
  const lines = all
    .toSpliced(MAX_LINES - 3, hidden)
    .map((it) => visible(it.disassemble()).replace(/%(\d+)/g, (_, id: string) => `%${nameOf(Number(id))}`));
  if (hidden > 0) lines.splice(MAX_LINES - 3, 0, `… ${hidden} more`);
  return { lines: lines.map((line) => clip(line, MAX_COLUMNS)), instructionCount: all.length };
}

function flawOf({ block }: Vertex, isReached: boolean): Part["flaw"] {
  if (!block) return "no such block";
  if (!block.terminator) return "no terminator";
  return isReached ? undefined : "unreachable";
}

export function outlineOf(fn: Function, nameOf: NameOf): Outline {
  const flow = flowOf(fn);
  const { vertices, branches } = flow;
  const whole = constructsOf(flow);
  addRuns(whole, flow);
  const successors = emptyLists(vertices.length);
  for (const { from, to, kind } of branches) if (!isDeclared(kind)) successors[from].push(to);
  const reached = new Set(reversePostOrder(successors));

  const members = allMembers(whole);
  const partOf = vertices.map(() => 0);
  const parts = members.map(({ member, parent }, at): Part => {
    const common = { parent, end: at + 1, name: "", wordOffset: 0, blockCount: 0, loopCount: 0 };
    if (typeof member !== "number") return { ...common, kind: member.kind };
    partOf[member] = at;
    const vertex = vertices[member];
    const { label, wordOffset, block } = vertex;
    const name = clip(`%${nameOf(label)}`, MAX_COLUMNS);
    const flaw = flawOf(vertex, reached.has(member));
    return { ...common, kind: "block", name, wordOffset, blockCount: block ? 1 : 0, flaw };
  });
  for (let at = parts.length - 1; at >= 0; at--) {
    const part = parts[at];
    if (part.kind !== "block") {
      const { name, wordOffset } = parts[at + 1];
      Object.assign(part, { name, wordOffset });
    }
    if (at === 0) break;
    const group = parts[part.parent];
    group.end = Math.max(group.end, part.end);
    group.blockCount += part.blockCount;
    group.loopCount += part.loopCount + (part.kind === "loop" ? 1 : 0);
  }
  for (const part of parts) if (part.kind === "run") part.name += ` … ${parts[part.end - 1].name}`;

  const texts = new Map<number, BlockText>();
  return {
    parts,
    branches: branches.map((it) => ({ ...it, from: partOf[it.from], to: partOf[it.to] })),
    textOf(part) {
      if (!texts.has(part)) texts.set(part, textOf(vertices[members[part].member as number], nameOf));
      return texts.get(part)!;
    },
  };
}
