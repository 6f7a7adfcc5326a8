// Places boxes, and the upright lanes of the edges that pass them, from left to right.
import { emptyLists, predecessors, topologicalOrder } from "../../../src/analysis/graph.js";
import { LANE_GAP } from "./metrics.js";

const BOX_GAP = 24;
const SWEEPS = 6;

/** A point of a column, measured from its left. */
export interface Spot {
  column: Column;
  x: number;
}

/** It has one `x` in all of its rows. A lane has no width. */
export class Column {
  x = 0;
  /** Where the edges into it come from, which decides its place in its first row. */
  readonly sources: Spot[] = [];
  /** It stands just left of this column instead, which starts in the same row. */
  leftOf?: Column;
  /** Where it would like its left side to be. Without any, it stays in the middle of its room. */
  readonly pulls: Spot[] = [];

  constructor(
    readonly width: number,
    readonly firstRow: number,
    readonly lastRow = firstRow,
  ) {}
}

const gapBetween = (a: Column, b: Column): number => (a.width + b.width > 0 ? BOX_GAP : LANE_GAP);

function median(values: number[]): number {
  values.sort((a, b) => a - b);
  return (values[(values.length - 1) >> 1] + values[values.length >> 1]) / 2;
}

/** For each column, those just right of it in some row. Lanes keep their order from row to row, so there is no cycle. */
function rightNeighbours(columns: Column[], rowCount: number): number[][] {
  const rows = emptyLists(rowCount);
  columns.forEach(({ firstRow, lastRow }, i) => {
    for (let row = firstRow; row <= lastRow; row++) rows[row].push(i);
  });
  const neighbours = emptyLists(columns.length);
  let above = new Map<Column, number>();
  for (const row of rows) {
    const keyOf = (column: Column): number => {
      if (above.has(column)) return above.get(column)! + 0.5;
      if (column.leftOf) return keyOf(column.leftOf) - 1e-9;
      const keys = column.sources
        .filter((source) => above.has(source.column))
        .map(({ column: source, x }) => above.get(source)! + (x + 0.5) / (source.width + 1));
      return keys.length > 0 ? keys.reduce((a, b) => a + b) / keys.length : above.size;
    };
    const keys = new Map(row.map((i) => [i, keyOf(columns[i])]));
    row.sort((a, b) => keys.get(a)! - keys.get(b)!);
    for (let at = 1; at < row.length; at++) neighbours[row[at - 1]].push(row[at]);
    above = new Map(row.map((i, at) => [columns[i], at]));
  }
  return neighbours;
}

/** Sets each `x`, and gives the width of it all. */
export function arrange(columns: Column[], rowCount: number): number {
  const right = rightNeighbours(columns, rowCount);
  const left = predecessors(right);
  const forward = topologicalOrder(right)!;
  const backward = forward.toReversed();
  const least = (i: number): number =>
    left[i].reduce((x, j) => Math.max(x, columns[j].x + columns[j].width + gapBetween(columns[i], columns[j])), 0);
  const most = (i: number): number =>
    right[i].reduce((x, j) => Math.min(x, columns[j].x - gapBetween(columns[i], columns[j])), width) - columns[i].width;

  // Halfway between all packed left and all packed right, nothing overlaps either, and each row is centred.
  for (const i of forward) columns[i].x = least(i);
  const width = columns.reduce((sum, column) => Math.max(sum, column.x + column.width), 0);
  const packedLeft = columns.map(({ x }) => x);
  for (const i of backward) columns[i].x = most(i);
  columns.forEach((column, i) => (column.x = (column.x + packedLeft[i]) / 2));

  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const i of sweep % 2 ? backward : forward) {
      const { pulls } = columns[i];
      if (pulls.length === 0) continue;
      columns[i].x = Math.max(least(i), Math.min(most(i), median(pulls.map(({ column, x }) => column.x + x))));
    }
  }
  return width;
}
