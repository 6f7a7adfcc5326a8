// Carries what the user has unfolded and chosen over to another version of the function.
import type { ControlFlow } from "../../worker/graph.js";
import type { Part } from "../../worker/graph/outline.js";

export interface Place {
  flow: ControlFlow;
  unfolded: ReadonlySet<number>;
  chosen?: number;
  /** The part that is looked at. */
  seen?: number;
}

/** Adds the groups around a part. */
export function unfoldTo(parts: Part[], part: number, unfolded: Set<number>): Set<number> {
  for (let at = parts[part].parent; at > 0; at = parts[at].parent) unfolded.add(at);
  return unfolded;
}

/** Nothing is carried to what is another function. */
export function carried(old: Place, flow: ControlFlow): Place | undefined {
  const [before, after] = [old.flow.parts, flow.parts];
  // A rebuild may renumber every block, so the same shape counts for more than the same names.
  const isSameShape =
    before.length === after.length &&
    before.every(({ kind, end }, at) => kind === after[at].kind && end === after[at].end);
  if (isSameShape) return { ...old, flow };
  if (old.flow.name !== flow.name) return undefined;

  const keyOf = ({ kind, name }: Part): string => `${kind} ${name}`;
  const byKey = new Map(after.map((part, at) => [keyOf(part), at]));
  const find = (part?: number): number | undefined => (part === undefined ? part : byKey.get(keyOf(before[part])));
  const hadFolds = before.some(({ kind }, at) => at > 0 && kind !== "block" && !old.unfolded.has(at));
  const unfolded = new Set(hadFolds ? flow.overview : after.keys());
  before.forEach((_, at) => {
    const now = find(at);
    if (now === undefined) return;
    if (old.unfolded.has(at)) unfolded.add(now);
    else unfolded.delete(now);
  });
  // Runs are cut anew. One that now holds something that was in sight must not hide it.
  const inSight = before.map(() => true);
  before.forEach(({ parent }, at) => {
    inSight[at] = parent <= 0 || (inSight[parent] && old.unfolded.has(parent));
    const now = inSight[at] ? find(at) : undefined;
    if (now === undefined) return;
    for (let up = after[now].parent; after[up]?.kind === "run"; up = after[up].parent) unfolded.add(up);
  });
  const [chosen, seen] = [find(old.chosen), find(old.seen)];
  if (seen !== undefined) unfoldTo(after, seen, unfolded);
  return { flow, unfolded, chosen, seen };
}
