// Gathers the members of a long construct in runs, so that a thousand selections in a row, or cases side by side, fold
// too. That no group has many members also keeps the layout linear.
import { filled } from "../../../src/analysis/graph.js";
import { allMembers, type Group, type Member } from "./constructs.js";
import type { Flow } from "./flow.js";

export const MAX_MEMBERS = 10;
const MAX_RUNS = 7;
/** It outweighs one edge, so that a run rather ends with an arm or a case than in it. */
const NEW_ARM_BONUS = 1.5;

interface Candidate {
  member: Member;
  /** Of starting a run at it. */
  cost: number;
}

/** Cuts into about equal stretches, each time at the cheapest place nearby. */
function stretchesOf(all: Candidate[]): Candidate[][] {
  const count = Math.min(MAX_RUNS, Math.ceil(all.length / MAX_RUNS));
  const size = all.length / count;
  const cuts = [0];
  for (let i = 1; i < count; i++) {
    let best = Math.round(i * size);
    for (let at = Math.ceil((i - 1 / 3) * size); at <= (i + 1 / 3) * size; at++)
      if (all[at].cost < all[best].cost) best = at;
    cuts.push(best);
  }
  return cuts.map((cut, i) => all.slice(cut, cuts[i + 1]));
}

function gathered(all: Candidate[]): Member[] {
  if (all.length < MAX_MEMBERS) return all.map(({ member }) => member);
  return stretchesOf(all).map((stretch) => ({ kind: "run", members: gathered(stretch) }));
}

/** A construct starts with its header. */
const firstOf = (member: Member): number => (typeof member === "number" ? member : (member.members[0] as number));

export function addRuns(whole: Group, { vertices, branches }: Flow): void {
  const members = allMembers(whole).map(({ member }) => member);
  const position = filled(vertices.length, 0);
  members.filter((member) => typeof member === "number").forEach((v, at) => (position[v] = at));

  // By position: the first and last earlier blocks that lead to it.
  const firstSource = vertices.map((_, at) => at);
  const lastSource = filled(vertices.length, -1);
  for (const branch of branches) {
    const [from, to] = [position[branch.from], position[branch.to]];
    if (from >= to) continue;
    firstSource[to] = Math.min(firstSource[to], from);
    lastSource[to] = Math.max(lastSource[to], from);
  }
  // By position: how many lines a cut just before it would cross. Edges to one block share a line.
  const crossed = filled(vertices.length + 1, 0);
  firstSource.forEach((from, to) => {
    crossed[from + 1]++;
    crossed[to + 1]--;
  });
  for (let at = 1; at < crossed.length; at++) crossed[at] += crossed[at - 1];

  for (const group of members) {
    if (typeof group === "number" || group.members.length <= MAX_MEMBERS) continue;
    const starts = group.members.map((member) => position[firstOf(member)]);
    const candidates = group.members.map((member, i) => {
      const isNewArm = i > 0 && lastSource[starts[i]] < starts[i - 1];
      return { member, cost: crossed[starts[i]] - (isNewArm ? NEW_ARM_BONUS : 0) };
    });
    group.members = [group.members[0], ...gathered(candidates.slice(1))];
  }
}
