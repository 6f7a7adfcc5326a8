import type { View } from "../app.js";
import { h } from "../dom.js";
import type { BufferLayout, Field, Table } from "../worker/bindings.js";
import "./bindings.css";

const ROW_BYTES = 16;
/** A run that fills more whole rows than this is drawn as one. */
const MAX_RUN_ROWS = 2;
const COLOURS = ["--tok-id", "--tok-string", "--tok-number", "--tok-op", "--tok-enum"];

const omitted = (count: number, what: string): HTMLElement | false =>
  count > 0 && h("p", { className: "dim" }, `${count} more ${what} are left out. "spirts reflect" lists them all.`);

function table({ title, columns, rows, omittedRows }: Table): HTMLElement {
  const row = (tag: "th" | "td", cells: string[]): HTMLElement =>
    h(
      "tr",
      {},
      cells.map((text) => h(tag, {}, text)),
    );
  const body = h(
    "tbody",
    {},
    rows.map((cells) => row("td", cells)),
  );
  const content = h("table", {}, h("thead", {}, row("th", columns)), body);
  return h("section", { className: "card" }, h("h2", {}, title), content, omitted(omittedRows, "rows"));
}

/** A grid with a column of offsets, then one for each byte of a row. */
function bytes({ title, detail, size, fields }: BufferLayout): HTMLElement {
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
    const tip = [field ? field.path : "padding", field?.type, range].filter(Boolean).join(", ");
    const className = !field ? "bytes-padding" : field.type ? "bytes-field" : "bytes-field bytes-left-out";
    for (let at = offset; at < stop;) {
      const width = Math.min(stop - at, ROW_BYTES - (at % ROW_BYTES));
      const wholeRows = width === ROW_BYTES ? Math.floor((stop - at) / ROW_BYTES) : 0;
      const step = wholeRows > MAX_RUN_ROWS ? wholeRows * ROW_BYTES : width;
      const note = step > width ? `${step} bytes` : field ? field.type : width;
      const element = h(
        "div",
        { className, title: tip },
        field && `${field.path} `,
        h("span", { className: "dim" }, note),
      );
      if (field) element.style.setProperty("--colour", `var(${COLOURS[field.member % COLOURS.length]})`);
      cell(at, width, element);
      at += step;
    }
  }

  let covered = 0;
  for (const field of fields) {
    if (field.offset + field.size > Number.MAX_SAFE_INTEGER) break;
    if (field.offset > covered) run(covered, field.offset - covered);
    run(field.offset, field.size, field);
    covered = Math.max(covered, field.offset + field.size);
  }
  if (size > covered && size <= Number.MAX_SAFE_INTEGER) run(covered, size - covered);
  return h("section", { className: "card" }, h("h2", {}, title, " ", h("span", { className: "dim" }, detail)), grid);
}

export const bindingsView: View = {
  id: "bindings",
  title: "Bindings",
  mount(root, app) {
    const pane = h("div", { className: "scroll bindings", tabIndex: 0, role: "region", ariaLabel: "Bindings" });
    root.append(pane);
    return {
      async show(opened) {
        const { tables, layouts, omittedLayouts } = await app.call("bindings", opened.words);
        if (opened !== app.opened) return;
        const empty = "This module has no bindings, push constants or specialization constants.";
        const drawn = h("div", { className: "bindings-layouts" }, layouts.map(bytes));
        const parts = tables.length > 0 ? [...tables.map(table), drawn] : h("p", { className: "dim" }, empty);
        pane.replaceChildren(h("div", {}, parts, omitted(omittedLayouts, "buffers")));
      },
    };
  },
};
