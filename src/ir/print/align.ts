// Lines up several versions of a text.
import { pairUp, textKeys, type Keys } from "../../analysis/pairs.js";
import { textOf, type Row } from "./layout.js";

/** How a cell differs from the one on its left. */
export type Change = "same" | "added" | "changed" | "removed";

export interface Cell {
  readonly row: Row | undefined;
  readonly change: Change;
}

/** A cell for each version, or the number of unchanged lines that are left out here. */
export type TableRow = readonly Cell[] | number;

function partners(left: readonly Row[], right: readonly Row[]): number[] {
  const keyOf = textKeys();
  const texts = [left, right].map((rows) => rows.map((row) => keyOf(textOf(row))));
  const byText = (): Keys => texts;
  const byDefinition = (): Keys =>
    [left, right].map((rows) => rows.map(({ spans }) => spans.find((it) => it.defines)?.index ?? 0));
  return pairUp(texts, [byText, byDefinition, byText, byText]);
}

function changeOf(before: Row | undefined, after: Row | undefined): Change {
  if (!before || !after) return before ? "removed" : after ? "added" : "same";
  return textOf(before) === textOf(after) ? "same" : "changed";
}

export function align(versions: readonly (readonly Row[])[]): Cell[][] {
  let table: (Row | undefined)[][] = (versions.at(0) ?? []).map((row) => [row]);
  for (let column = 1; column < versions.length; column++) {
    const [left, right] = [versions[column - 1], versions[column]];
    const old = table;
    let at = 0;
    table = [];
    const keepUpTo = (row: Row | undefined): void => {
      while (at < old.length && (!row || old[at][column - 1] !== row)) table.push(old[at++]);
    };
    partners(left, right).forEach((partner, i) => {
      if (partner >= 0) keepUpTo(left[partner]);
      const cells = partner >= 0 ? old[at++] : [];
      cells[column] = right[i];
      table.push(cells);
    });
    keepUpTo(undefined);
  }
  return table.map((rows) =>
    versions.map((_, i) => ({ row: rows[i], change: i ? changeOf(rows[i - 1], rows[i]) : "same" })),
  );
}

/** Leaves out the lines that are more than `context` away from any change. */
export function foldRuns<T>(table: readonly T[], context: number, isSame: (row: T) => boolean): (T | number)[] {
  const folded: (T | number)[] = [];
  for (let start = 0, end = 0; start < table.length; start = ++end) {
    while (end < table.length && isSame(table[end])) end++;
    const from = start === 0 ? 0 : start + context;
    const to = context === Infinity ? 0 : end === table.length ? end : end - context;
    for (let i = start; i <= end && i < table.length; i++) {
      if (i < from || i >= to) folded.push(table[i]);
      else if (i === from) folded.push(to - from);
    }
  }
  return folded;
}

export const fold = (table: readonly Cell[][], context: number): TableRow[] =>
  foldRuns(table, context, (cells) => cells.every(({ change }) => change === "same"));

/** Whether a cell differs from neither of its neighbours. */
export const isQuiet = (cells: readonly Cell[], column: number): boolean =>
  cells[column].change === "same" && (cells.at(column + 1)?.change ?? "same") === "same";

export const foldedText = (count: number): string => `… ${count} unchanged ${count === 1 ? "line" : "lines"}`;
