// Removes the params that say nothing new: those that get one value, and those that get the same values as another.
import { sameAttributes } from "../../../ir/attributes.js";
import { forbidsSubstitution } from "../../../ir/facts/decorations.js";
import { passedAt } from "../../../ir/facts/jumps.js";
import { Forbids, forbids } from "../../../ir/facts/restrictions.js";
import type { Label, Node } from "../../../ir/nodes.js";
import { Op } from "../../../spec/generated/enums.js";
import type { ValueTable } from "./value-table.js";

/** How far back to look for a param's twin, so that a label with thousands of params stays cheap. */
const TWIN_WINDOW = 24;

/** The only value that a param gets, apart from itself and undefined ones. */
function onlyValue(params: readonly Node[], i: number, sources: readonly Node[]): Node | null {
  let only: Node | null = null;
  for (let s = 0; s < sources.length; s++) {
    const value = passedAt(sources[s], i);
    if (value === only || value === params[i]) continue;
    if (only === null || only.op === Op.Undef) only = value;
    else if (value.op !== Op.Undef) return null;
  }
  return only;
}

/** An earlier param that every source gives the same value as param `i`. */
function earlierTwin(params: readonly Node[], i: number, sources: readonly Node[]): Node | null {
  for (let j = Math.max(0, i - TWIN_WINDOW); j < i; j++) {
    if (params[j].type !== params[i].type || params[j].replacement !== null) continue;
    const isAlike = sources.every((source) => passedAt(source, i) === passedAt(source, j));
    if (isAlike && sameAttributes(params[i].decorations, params[j].decorations)) return params[j];
  }
  return null;
}

/**
 * Replaces the redundant params of a label, and takes their args out of `sources`, which are all that pass it values.
 * A value is visible at the label if the walk passed it no later than `visibleUntil`.
 * @returns how many params went
 */
export function removeRedundantParams(
  label: Label,
  sources: readonly Node[],
  values: ValueTable,
  visibleUntil: number,
): number {
  const { params } = label;
  let removed = 0;
  for (let i = 0; i < params.length; i++) {
    if (forbids(params[i], Forbids.Anything)) continue;
    const only = onlyValue(params, i, sources);
    const isUsable = only !== null && values.timeOf(only) <= visibleUntil && !forbidsSubstitution(params[i], only);
    params[i].replacement = isUsable ? only : earlierTwin(params, i, sources);
    if (params[i].replacement !== null) removed++;
  }
  if (removed === 0) return 0;
  for (const source of sources) {
    const first = source.args.length - params.length;
    source.args = source.args.filter((_, i) => i < first || params[i - first].replacement === null);
  }
  label.params = params.filter(({ replacement }) => replacement === null);
  return removed;
}
