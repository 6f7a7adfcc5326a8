// Finds the vertices of a graph that cannot be told apart, such as equal recursive types.
import { emptyLists, type Graph } from "./graph.js";

interface Part {
  readonly members: Set<number>;
  isWaiting: boolean;
}

function addTo<K, V>(lists: Map<K, V[]>, key: K, value: V): void {
  (lists.get(key) ?? lists.set(key, []).get(key)!).push(value);
}

/**
 * For each vertex, the first that is equivalent: of the same kind, and with equivalent successors in the same order.
 * This is Hopcroft's minimization, which takes n log n steps. `kinds` lists every vertex; `graph` may leave off leaves.
 */
export function firstEquivalents(graph: Graph, kinds: readonly unknown[]): number[] {
  const users = emptyLists<[user: number, position: number]>(kinds.length);
  graph.forEach((successors, v) => successors.forEach((w, position) => users[w].push([v, position])));
  const partOf: Part[] = new Array<Part>(kinds.length);
  const waiting: Part[] = [];

  function newPart(members: readonly number[]): Part {
    const part = { members: new Set(members), isWaiting: false };
    for (const v of members) partOf[v] = part;
    return part;
  }
  function wait(part: Part): void {
    part.isWaiting = true;
    waiting.push(part);
  }
  function splitOff(marked: readonly number[]): void {
    const byPart = new Map<Part, number[]>();
    for (const v of marked) addTo(byPart, partOf[v], v);
    for (const [rest, members] of byPart) {
      if (members.length === rest.members.size) continue;
      for (const v of members) rest.members.delete(v);
      const part = newPart(members);
      // If the whole part was already used to split the others, only one of its halves needs to be.
      wait(rest.isWaiting || members.length < rest.members.size ? part : rest);
    }
  }

  const byKind = new Map<unknown, number[]>();
  kinds.forEach((kind, v) => addTo(byKind, kind, v));
  for (const members of byKind.values()) wait(newPart(members));
  for (let part; (part = waiting.pop());) {
    part.isWaiting = false;
    const byPosition = new Map<number, number[]>();
    for (const v of part.members) for (const [user, position] of users[v]) addTo(byPosition, position, user);
    byPosition.forEach(splitOff);
  }
  const firsts = new Map<Part, number>();
  return partOf.map((part, v) => firsts.get(part) ?? firsts.set(part, v).get(part)!);
}
