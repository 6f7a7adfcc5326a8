// Takes a document to one string without holding all its rows, which are fifty times the size of their text.
import { MAX_STRING_BYTES } from "../../limits.js";
import type { Line } from "./doc.js";
import { lineBreaker, uniqueNames, type Row } from "./layout.js";
import type { Document } from "./snapshot.js";

/** Hands each row to `visit`, in order. It can be run again. */
export type Rows = (visit: (row: Row) => void) => void;

/** A document of more lines than this is written once for its names, and again for its rows. */
const KEPT_LINES = 20_000;
const CHUNK_ROWS = 256;

export function rowsIn(document: Document, width: number): Rows {
  let kept: Line[] | undefined = [];
  document.write((line) => {
    if (kept && kept.push(line) > KEPT_LINES) kept = undefined;
  });
  const nameOf = uniqueNames(document.entities());
  return (visit) => {
    const emit = lineBreaker(width, nameOf, visit);
    if (kept) kept.forEach(emit);
    else document.write(emit);
  };
}

/** Parted by line ends. Like `join`, it throws a `RangeError` if they are too long for a string, but it does so early. */
export function joinRows(rows: Rows, render: (row: Row) => string): string {
  const chunks: string[] = [];
  let texts: string[] = [];
  let length = 0;
  rows((row) => {
    if (texts.length === CHUNK_ROWS) {
      chunks.push(texts.join("\n"));
      texts = [];
    }
    const text = render(row);
    texts.push(text);
    if ((length += text.length + 1) > MAX_STRING_BYTES) throw new RangeError("too long for a string");
  });
  return [...chunks, texts.join("\n")].join("\n");
}
