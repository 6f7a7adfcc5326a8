// Rows as plain text, or with a terminal's colours.
import { foldedText, isQuiet, type Change, type TableRow } from "./align.js";
import type { Style } from "./doc.js";
import { textOf, type Row } from "./layout.js";
import { joinRows, type Rows } from "./rows.js";

const DIM = "2";
const COLORS: Readonly<Record<Style, string>> = {
  plain: "",
  local: "",
  op: "1",
  note: DIM,
  keyword: "35",
  type: "36",
  literal: "33",
  string: "32",
  attribute: "32",
  global: "34",
  label: "35",
  error: "1;31",
  warning: "1;33",
};
const MARKS: Readonly<Record<Change, string>> = { same: " ", added: "+", changed: "~", removed: "-" };

const paint = (code: string, text: string): string => (code ? `\x1b[${code}m${text}\x1b[0m` : text);

const rowText = (row: Row, color: boolean): string =>
  " ".repeat(row.indent) +
  (color ? row.spans.map(({ style, text }) => paint(COLORS[style], text)).join("") : textOf(row));

export function listingText(rows: Rows, color: boolean): string {
  const text = joinRows(rows, (row) => rowText(row, color));
  return text && `${text}\n`;
}

/** A line that is wider than `width` pushes its neighbours aside, so that one long string does not widen every line. */
export function tableText(
  titles: readonly string[],
  table: readonly TableRow[],
  width: number,
  color: boolean,
): string {
  const lengthOf = (row: Row | undefined): number => (row ? row.indent + textOf(row).length : 0);
  const widths = titles.map((title, i) =>
    table.reduce(
      (most: number, cells) =>
        typeof cells === "number" ? most : Math.max(most, Math.min(width, lengthOf(cells[i].row))),
      title.length,
    ),
  );
  const lines = [
    titles.map((title, i) => `  ${title.padEnd(widths[i])}`).join(" │"),
    widths.map((it) => "─".repeat(it + 2)).join("─┼"),
  ];
  for (const cells of table) {
    if (typeof cells === "number") {
      lines.push(paint(color ? DIM : "", `  ${foldedText(cells)}`));
      continue;
    }
    const texts = cells.map(({ row, change }, i) => {
      const text = !row ? "" : color && isQuiet(cells, i) ? paint(DIM, rowText(row, false)) : rowText(row, color);
      return `${MARKS[change]} ${text}${" ".repeat(Math.max(0, widths[i] - lengthOf(row)))}`;
    });
    lines.push(texts.join(" │"));
  }
  return lines.map((line) => `${line.trimEnd()}\n`).join("");
}
