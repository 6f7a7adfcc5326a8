// Rows as a page that needs no script and no network.
import { foldedText, isQuiet, type TableRow } from "./align.js";
import type { Row } from "./layout.js";
import { joinRows, type Rows } from "./rows.js";

export type Theme = "light" | "dark";

const STYLE = `
body { margin: 0; background: var(--paper); color: light-dark(#1f2328, #dde3ea);
  font: 13px/1.5 ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace;
  --paper: light-dark(#fff, #14171c); --rule: light-dark(#d5dae0, #343b45); --faint: light-dark(#656d76, #8d97a3) }
pre { margin: 0; padding: 1em 1.5em; font: inherit }
table { border-spacing: 0 }
th, td { padding: 0 1.5ch; white-space: pre; text-align: left; border-right: 1px solid var(--rule) }
th { position: sticky; top: 0; z-index: 1; padding-block: .5em; background: var(--paper); border-bottom: 1px solid var(--rule) }
td { height: 1.5em }
a { color: inherit; text-decoration: none; scroll-margin: 30vh 10ch }
a[href]:hover, a:focus-visible { text-decoration: underline }
:target { background: light-dark(#ffe58a, #6b5500); border-radius: 2px }
.quiet { opacity: .65 }
.quiet:hover, .quiet:has(:target) { opacity: 1 }
.added { background: light-dark(#dcf7e3, #15331f) }
.changed { background: light-dark(#fff4cc, #382f12) }
.removed { background: light-dark(#ffe6e4, #3b1b1d) }
.folded { color: var(--faint); background: light-dark(#f1f4f7, #1d222a) }
.keyword { color: light-dark(#a626a4, #d79bf0) }
.type { color: light-dark(#0b7285, #5fcfdc) }
.literal { color: light-dark(#a14a00, #f0b072) }
.string, .attribute { color: light-dark(#22753a, #8fd19a) }
.global { color: light-dark(#1a56c4, #82b4ff) }
.label { color: light-dark(#a3275f, #f598c0) }
.op { font-weight: 600 }
.note { color: var(--faint) }
.error { color: light-dark(#c41a22, #ff8880); font-weight: 600 }
.warning { color: light-dark(#8a6100, #ecc94b); font-weight: 600 }
`;

const escape = (text: string): string => text.replace(/[&<>"]/g, (it) => `&#${it.charCodeAt(0)};`);

const page = (title: string, theme: Theme | undefined, body: string): string => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="${escape(theme ?? "light dark")}">
<title>${escape(title || "SPIR-V IR")}</title>
<style>${STYLE}</style>
${body}
</html>
`;

/** Renders the rows of one column, in order. A use links to its definition, and a definition to its first use. */
function linker(rows: Rows, column: number): (row: Row) => string {
  const [defined, used] = [new Set<number>(), new Set<number>()];
  rows(({ spans }) => spans.forEach(({ index, defines }) => index && (defines ? defined : used).add(index)));
  const anchors = new Set<string>();
  return ({ indent, spans }) =>
    spans.reduce((html, { text, style, index, defines }) => {
      if (!index) return html + (style === "plain" ? escape(text) : `<span class="${style}">${escape(text)}</span>`);
      const [own, other] = (defines ? ["d", "u"] : ["u", "d"]).map((role) => `${role}${column}-${index}`);
      const anchor = anchors.has(own) ? "" : ` id="${own}"`;
      anchors.add(own);
      const link = (defines ? used : defined).has(index) ? ` href="#${other}"` : "";
      return `${html}<a class="${style}"${anchor}${link}>${escape(text)}</a>`;
    }, " ".repeat(indent));
}

export const listingHtml = (rows: Rows, title: string, theme: Theme | undefined): string =>
  page(title, theme, `<pre>${joinRows(rows, linker(rows, 0))}</pre>`);

export function tableHtml(
  titles: readonly string[],
  table: readonly TableRow[],
  title: string,
  theme: Theme | undefined,
): string {
  const linkers = titles.map((_, i) =>
    linker((visit) => table.forEach((cells) => typeof cells !== "number" && cells[i].row && visit(cells[i].row)), i),
  );
  const rows = table.map((cells) => {
    if (typeof cells === "number")
      return `<tr><td class="folded" colspan="${titles.length}">${foldedText(cells)}</td></tr>`;
    const html = cells.map(
      ({ row, change }, i) => `<td class="${isQuiet(cells, i) ? "quiet" : change}">${row ? linkers[i](row) : ""}</td>`,
    );
    return `<tr>${html.join("")}</tr>`;
  });
  const head = titles.map((it) => `<th>${escape(it)}</th>`).join("");
  return page(title, theme, `<table>\n<thead><tr>${head}</tr></thead>\n${rows.join("\n")}\n</table>`);
}
