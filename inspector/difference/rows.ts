// A difference between two texts, as the worker hands it to the page.
import type { DiffRow } from "../../src/diff/diff.js";
import { foldRuns } from "../../src/ir/print/align.js";

/** A function, or what stands outside them all. Its rows share one object. */
export interface Place {
  readonly title: string;
  /** The word at which it starts in the open module, if it is there. */
  readonly at?: number;
}

export interface PlacedRow extends DiffRow {
  readonly place?: Place;
  /** The word at which its left side starts in the open module. */
  readonly at?: number;
}

/** A run of unchanged rows that is not shown. */
export interface Fold {
  readonly from: number;
  readonly count: number;
}

/** What is drawn: a row by its index, a fold, or a heading. */
export type Item = number | Fold | Place;

const CONTEXT = 3;

/** Puts a heading before each row whose place is not that of the last row shown. */
function headed(rows: PlacedRow[], items: (number | Fold)[], last?: Place): Item[] {
  return items.flatMap<Item>((item) => {
    const place = typeof item === "number" && rows[item].place;
    return place && place !== last ? [(last = place), item] : item;
  });
}

export function itemsOf(rows: PlacedRow[]): Item[] {
  let next = 0;
  const items = foldRuns(rows, CONTEXT, ({ change }) => change === "same").map((row) => {
    const from = next;
    const count = typeof row === "number" ? row : 1;
    next += count;
    // A fold of one row would save no room.
    return count === 1 ? from : { from, count };
  });
  return headed(rows, items);
}

export function unfolded(rows: PlacedRow[], { from, count }: Fold): Item[] {
  const indices = Array.from({ length: count }, (_, i) => from + i);
  return headed(rows, indices, rows[from - 1]?.place);
}

export function countsText(rows: PlacedRow[]): string {
  const counts = ["changed", "added", "removed"].flatMap((kind) => {
    const { length } = rows.filter(({ change }) => change === kind);
    return length > 0 ? `${length.toLocaleString("en")} ${kind}` : [];
  });
  return counts.join(", ") || "No differences";
}
