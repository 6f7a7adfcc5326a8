import type { DiffRow } from "../../src/diff/diff.js";
import { foldedText, foldRuns } from "../../src/ir/print/align.js";
import type { Preset } from "../../src/optimize/pipelines.js";
import { printable } from "../../src/text/printable.js";
import type { View } from "../app.js";
import { h } from "../dom.js";
import "./compare.css";
import { Latest } from "./latest.js";

/** As in compare.css. */
const ROW_HEIGHT = 20;
const SPARE_ROWS = 20;
const MAX_LINE = 2000;
const TOKEN = /"(?:[^"\\]|\\.)*"?|\S+|\s+/g;
const TOKEN_KINDS = Object.entries({ string: /^"/, id: /^%/, op: /^Op[A-Z]/, number: /^-?\d/, enum: /^\w/ });

/** A row, or a run of unchanged rows. */
type Item = DiffRow | DiffRow[];

function itemsOf(rows: DiffRow[]): Item[] {
  let at = 0;
  return foldRuns(rows, 3, ({ change }) => change === "same").map((row) =>
    typeof row === "number" ? rows.slice(at, (at += row)) : rows[at++],
  );
}

/** One side of a row. Tokens that the other side lacks are marked. */
function cell(text: string | undefined, other: string | undefined, className: string): HTMLElement {
  if (text === undefined) return h("div", { className: "absent" });
  const tokensOf = (line: string): string[] => printable(line.slice(0, MAX_LINE)).match(TOKEN) ?? [];
  const others = new Set(tokensOf(other ?? text));
  const tokens = tokensOf(text).map((token) => {
    const kind = TOKEN_KINDS.find(([, pattern]) => pattern.test(token))?.[0];
    const element = h(others.has(token) ? "span" : "mark", {}, token);
    if (kind) element.style.color = `var(--tok-${kind})`;
    return element;
  });
  return h("div", { className, title: text.length > 70 ? text.slice(0, MAX_LINE) : "" }, tokens);
}

/** Draws only the rows in sight. */
function listOf(rows: DiffRow[]): HTMLElement {
  let items = itemsOf(rows);
  const sheet = h("div", { className: "compare-rows" });
  const list = h("div", { className: "scroll", tabIndex: 0, ariaLabel: "Differences", onscroll: () => draw() }, sheet);
  let drawn = -1;

  function rowOf(item: Item, index: number): HTMLElement {
    if (Array.isArray(item)) {
      const onclick = (): void => {
        items = items.slice(0, index).concat(item, items.slice(index + 1));
        drawn = -1;
        draw();
        list.focus();
      };
      return h("button", { className: "compare-fold", onclick }, foldedText(item.length));
    }
    const { left, right, change } = item;
    const [gone, come] = change === "same" ? ["", ""] : ["removed", "added"];
    return h("div", { className: "compare-row" }, cell(left, right, gone), cell(right, left, come));
  }

  function draw(): void {
    const first = Math.max(0, Math.floor(list.scrollTop / ROW_HEIGHT / SPARE_ROWS) - 1) * SPARE_ROWS;
    if (first === drawn) return;
    drawn = first;
    const count = Math.ceil(Math.max(screen.height, innerHeight) / ROW_HEIGHT) + 3 * SPARE_ROWS;
    sheet.style.height = `${items.length * ROW_HEIGHT}px`;
    sheet.style.paddingTop = `${first * ROW_HEIGHT}px`;
    sheet.replaceChildren(...items.slice(first, first + count).map((item, i) => rowOf(item, first + i)));
  }

  draw();
  return list;
}

function countsText(rows: DiffRow[]): string {
  const counts = ["changed", "added", "removed"].flatMap((kind) => {
    const { length } = rows.filter(({ change }) => change === kind);
    return length > 0 ? `${length.toLocaleString("en")} ${kind}` : [];
  });
  return counts.join(", ") || "No differences";
}

export const compareView: View = {
  id: "compare",
  title: "Compare",
  mount(root, app) {
    const counts = h("span", { className: "dim", role: "status" });
    const body = h("div", { className: "compare" });
    const latest = new Latest(body);

    function against(title: string, other: () => Promise<Uint32Array>): Promise<void> {
      const { name, words } = app.opened;
      counts.textContent = "";
      return latest.run("Comparing…", async () => {
        const rows = await app.call("differences", words, await other());
        return () => {
          counts.textContent = countsText(rows);
          const titles = h("div", { className: "compare-row compare-titles" }, h("div", {}, name), h("div", {}, title));
          body.replaceChildren(titles, listOf(rows));
        };
      });
    }

    async function againstFile(): Promise<void> {
      const file = await app.choose().catch((error: Error) => latest.say(error.message, "alert"));
      if (file) await against(file.name, async () => file.words);
    }

    function optimizedButton(preset: Preset, title: string): HTMLElement {
      const other = async () => (await app.call("optimized", app.opened.words, app.opened.env, preset)).words;
      return h("button", { onclick: () => against(title, other) }, title);
    }

    const toolbar = h(
      "div",
      { className: "toolbar" },
      h("span", { className: "dim" }, "Compare with"),
      h("button", { onclick: againstFile }, "A file…"),
      optimizedButton("performance", "Optimized (-O)"),
      optimizedButton("size", "Optimized (-Os)"),
      counts,
    );
    root.append(toolbar, body);
    return {
      async show() {
        counts.textContent = "";
        latest.say("Choose what to compare the open module with. Renumbered ids do not show as changes.");
      },
    };
  },
};
