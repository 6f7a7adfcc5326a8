// What is left of a function when some of its groups are folded.
import { isDeclared, type EdgeKind } from "./flow.js";
import type { Outline, Part } from "./outline.js";

const MAX_CASES = 3;

/** It joins blocks and folded groups, and stands for all the branches between the two. */
export interface Edge {
  from: number;
  to: number;
  kind: EdgeKind;
  /** The values of a case. */
  label: string;
}

/** For each part: itself if it is shown, and otherwise the folded group that hides it. */
export function standInsOf(parts: Part[], unfolded: ReadonlySet<number>): number[] {
  const standIns = [0];
  for (let at = 1; at < parts.length; at++) {
    const { parent } = parts[at];
    standIns.push(parent === 0 || (standIns[parent] === parent && unfolded.has(parent)) ? at : standIns[parent]);
  }
  return standIns;
}

function labelOf(values: string[]): string {
  if (values.length === 0 || values[0] === "default") return values.join("");
  return `case ${(values.length > MAX_CASES ? [values[0], values[1], `… ${values.at(-1)}`] : values).join(", ")}`;
}

export function edgesOf({ parts, branches }: Outline, standIns: number[]): Edge[] {
  const edges = new Map<string, Omit<Edge, "label"> & { values: string[] }>();
  for (const branch of branches) {
    const [from, to] = [standIns[branch.from], standIns[branch.to]];
    const leavesFold = from !== branch.from;
    if (from === to && (leavesFold || isDeclared(branch.kind))) continue;
    // Outside a folded group, nobody can tell which test a "true" or a case belongs to.
    const kind = leavesFold && !isDeclared(branch.kind) ? "branch" : branch.kind;
    const key = `${from} ${to} ${isDeclared(kind) ? kind : ""}`;
    if (!edges.has(key)) edges.set(key, { from, to, kind, values: [] });
    const edge = edges.get(key)!;
    if (edge.kind !== kind) edge.kind = "branch";
    if (kind === "case") edge.values.push(branch.value!);
  }
  return [...edges.values()]
    .filter(({ from, to, kind }) => !isDeclared(kind) || parts[from].kind === "block" || !edges.has(`${from} ${to} `))
    .map(({ from, to, kind, values }) => ({ from, to, kind, label: labelOf(values) }));
}
