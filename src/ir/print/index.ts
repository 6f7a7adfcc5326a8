// The printer: nodes become a document (snapshot.ts), then rows of a given width (layout.ts), then text or HTML.
import { SpirvError } from "../../error.js";
import { align, fold } from "./align.js";
import { visible } from "./doc.js";
import { listingHtml, tableHtml, type Theme } from "./html.js";
import { lineBreaker, uniqueNames, type Row } from "./layout.js";
import { rowsIn } from "./rows.js";
import { documentOf, snapshot, type Printable, type Snapshot, type SnapshotOptions } from "./snapshot.js";
import { listingText, tableText } from "./text.js";

export { snapshot, type Printable, type Snapshot, type SnapshotOptions };

export interface FormatOptions {
  /** The column at which lists break. Default: 100, and 60 for each side of a comparison. */
  width?: number;
  /** Write a whole page, not text. */
  html?: boolean;
  /** The page's title. */
  title?: string;
  /** The page's colours. Default: as the reader's system prefers. */
  theme?: Theme;
  /** Colour text for a terminal. */
  color?: boolean;
}

export interface PrintOptions extends FormatOptions, SnapshotOptions {}

export interface CompareOptions extends FormatOptions {
  /** How many unchanged lines to keep around each change. Default: all. */
  context?: number;
}

/** Names are made unique over all the snapshots, so that a node has the same one in each. */
export function rowsOf(snapshots: readonly Snapshot[], width: number): Row[][] {
  const nameOf = uniqueNames(snapshots.flatMap(({ entities }) => entities));
  return snapshots.map(({ lines }) => {
    const rows: Row[] = [];
    lines.forEach(lineBreaker(width, nameOf, (row) => rows.push(row)));
    return rows;
  });
}

function withinStringLimit(render: () => string): string {
  try {
    return render();
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new SpirvError("ir/print-too-large", "the printout is longer than a string can be; print one function");
  }
}

/**
 * A program, or nodes with what they depend on, as text or a page for people to read. It changes nothing, and takes
 * programs that fail `verify`.
 * @example
 * const program = new Program();
 * const fn = program.function(program.vectorType(program.floatType(), 4));
 * fn.name = "shade";
 * assert.equal(print(fn), "fn @shade() -> f32x4\n");
 */
export function print(subject: Printable, options: PrintOptions = {}): string {
  const { width = 100, html, title = "", theme, color = false } = options;
  const rows = rowsIn(documentOf(subject, options), width);
  return withinStringLimit(() => (html ? listingHtml(rows, visible(title), theme) : listingText(rows, color)));
}

/** Snapshots of one program side by side, with lines aligned and each marked by how it differs from that on its left. */
export function compare(snapshots: readonly Snapshot[], options: CompareOptions = {}): string {
  const { width = 60, html, title = "", theme, color = false, context = Infinity } = options;
  const table = fold(align(rowsOf(snapshots, width)), Math.max(0, Math.floor(context)));
  const titles = snapshots.map((it) => visible(it.title));
  return withinStringLimit(() =>
    html ? tableHtml(titles, table, visible(title), theme) : tableText(titles, table, width, color),
  );
}
