// A block's bytes as a grid, with a column of offsets and then one for each byte of a row.
import { h } from "../dom.js";
import type { BlockLayout } from "../worker/bindings.js";
import type { Field } from "../worker/byte-fields.js";

const ROW_BYTES = 16;
/** A run that fills more whole rows than this is drawn as one. */
const MAX_RUN_ROWS = 2;
const COLOURS = ["--tok-id", "--tok-string", "--tok-number", "--tok-op", "--tok-enum"];

/** Ties an element to a row of the table of members, and gives it that member's colour. */
export function ofRow<Tied extends HTMLElement>(element: Tied, row: number): Tied {
  element.dataset.row = String(row);
  element.style.setProperty("--colour", `var(${COLOURS[row % COLOURS.length]})`);
  return element;
}

export function bytePicture({ fields, start, end: size }: NonNullable<BlockLayout["picture"]>): HTMLElement {
  const grid = h("div", { className: "bytes" });
  let rowStart = -1;
  let row = 0;
  let end = 0;

  function cell(offset: number, length: number, element: HTMLElement): void {
    const column = offset % ROW_BYTES;
    // Fields that overlap each get a row.
    if (offset - column !== rowStart || offset < end) {
      const label = h("div", { className: "bytes-offset" }, (rowStart = offset - column));
      label.style.gridArea = `${++row} / 1`;
      grid.append(label);
    }
    element.style.gridArea = `${row} / ${column + 2} / auto / span ${length}`;
    grid.append(element);
    end = offset + length;
  }

  function run(offset: number, length: number, field?: Field): void {
    const stop = offset + (length || ROW_BYTES - (offset % ROW_BYTES));
    const range = length > 0 ? `${length} bytes at ${offset}` : `from ${offset}`;
    const title = [field ? field.path : "padding", field?.type, range].filter(Boolean).join(", ");
    const className = !field ? "bytes-padding" : field.type ? "bytes-field" : "bytes-field bytes-left-out";
    for (let at = offset; at < stop;) {
      const width = Math.min(stop - at, ROW_BYTES - (at % ROW_BYTES));
      const wholeRows = width === ROW_BYTES ? Math.floor((stop - at) / ROW_BYTES) : 0;
      const step = wholeRows > MAX_RUN_ROWS ? wholeRows * ROW_BYTES : width;
      const note = step > width ? `${step} bytes` : field ? field.type : width;
      const element = h("div", { className, title }, field && `${field.path} `, h("span", { className: "dim" }, note));
      cell(at, width, field ? ofRow(element, field.row) : element);
      at += step;
    }
  }

  let covered = start;
  for (const field of fields) {
    if (field.offset > covered) run(covered, field.offset - covered);
    run(field.offset, field.size, field);
    covered = Math.max(covered, field.offset + field.size);
  }
  if (size > covered) run(covered, size - covered);
  return grid;
}
