// Lines up several versions of a text, in O(n log n): lines that occur once on each side anchor those around them.
import { textOf, type Row } from "./layout.js";

/** How a cell differs from the one on its left. */
export type Change = "same" | "added" | "changed" | "removed";

export interface Cell {
  readonly row: Row | undefined;
  readonly change: Change;
}

/** A cell for each version, or the number of unchanged lines that are left out here. */
export type TableRow = readonly Cell[] | number;

type Pair = readonly [left: number, right: number];
type Keys = readonly (string | number)[];

/** The longest run of pairs whose left sides rise, given pairs whose right sides do. */
function longestRise(pairs: readonly Pair[]): Pair[] {
  const ends: number[] = [];
  const previous = pairs.map(([left], i) => {
    let low = 0;
    for (let high = ends.length; low < high;) {
      const middle = (low + high) >>> 1;
      if (pairs[ends[middle]][0] < left) low = middle + 1;
      else high = middle;
    }
    ends[low] = i;
    return low > 0 ? ends[low - 1] : -1;
  });
  const run: Pair[] = [];
  for (let i = ends.at(-1) ?? -1; i >= 0; i = previous[i]) run.push(pairs[i]);
  return run.reverse();
}

/** Where each key is, or -1 if it is in several places. */
export function placesOf(keys: Keys, start: number, end: number): Map<string | number, number> {
  const places = new Map<string | number, number>();
  for (let i = start; i < end; i++) if (keys[i]) places.set(keys[i], places.has(keys[i]) ? -1 : i);
  return places;
}

/** Like `placesOf`, but the repeats of a key are numbered, so that each is unique. */
function numberedPlacesOf(keys: Keys, start: number, end: number): Map<string | number, number> {
  const counts = new Map<string | number, number>();
  const places = new Map<string | number, number>();
  for (let i = start; i < end; i++) {
    const count = (counts.get(keys[i]) ?? 0) + 1;
    counts.set(keys[i], count);
    places.set(`${count} ${keys[i]}`, i);
  }
  return places;
}

/**
 * For each item on the right, the item on the left that it stands beside, or -1. Each argument has keys for both sides.
 * Equal `texts` pair up at the ends; each round then looks only between the anchors of the last, where more keys are
 * unique. What remains pairs up in order, by `kinds` first if they are given.
 */
export function pairUp(
  texts: readonly Keys[],
  rounds: readonly (readonly Keys[])[],
  kinds?: readonly Keys[],
): Int32Array {
  const found = new Int32Array(texts[1].length).fill(-1);

  function match(a: number, aEnd: number, b: number, bEnd: number, round: number): void {
    while (a < aEnd && b < bEnd && texts[0][a] === texts[1][b]) found[b++] = a++;
    while (a < aEnd && b < bEnd && texts[0][aEnd - 1] === texts[1][bEnd - 1]) found[--bEnd] = --aEnd;
    if (a === aEnd || b === bEnd) return;
    const keys = round === rounds.length ? kinds : rounds.at(round);
    if (!keys) {
      while (a < aEnd && b < bEnd) found[b++] = a++;
      return;
    }
    const find = round < rounds.length ? placesOf : numberedPlacesOf;
    const places = find(keys[0], a, aEnd);
    const pairs = [...find(keys[1], b, bEnd)].map(([key, at]): Pair => [places.get(key) ?? -1, at]);
    for (const [i, j] of longestRise(pairs.filter(([i, j]) => i >= 0 && j >= 0))) {
      match(a, i, b, j, round + 1);
      found[j] = i;
      [a, b] = [i + 1, j + 1];
    }
    match(a, aEnd, b, bEnd, round + 1);
  }

  match(0, texts[0].length, 0, texts[1].length, 0);
  return found;
}

function partners(left: readonly Row[], right: readonly Row[]): Int32Array {
  const texts = [left.map(textOf), right.map(textOf)];
  const definitions = [left, right].map((rows) => rows.map(({ spans }) => spans.find((it) => it.defines)?.id ?? 0));
  return pairUp(texts, [texts, definitions, texts, texts]);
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
