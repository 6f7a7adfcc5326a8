import type { Diagnostic } from "../../src/validate/diagnostic.js";
import type { App, Opened, View } from "../app.js";
import { bytesText, counted, h } from "../dom.js";
import { verdictOn } from "../verdict.js";
import type { Item, Share, Summary } from "../worker/summary.js";
import "./summary.css";

const FIRST_ROWS = 12;
const MORE_ROWS = 200;

const card = (title: string, ...content: (Node | string)[]): HTMLElement =>
  h("section", { className: "card" }, h("h2", {}, title), content);

const link = (app: App, { name, at }: Item): HTMLElement =>
  h("button", { className: "link", title: name, onclick: () => app.reveal(at) }, name);

/** The first few items, and a button for more. */
function list<T>(className: string, items: T[], row: (item: T) => HTMLElement): HTMLElement {
  if (items.length === 0) return h("div", { className: "dim" }, "None");
  const rows = h("div", { className });
  const more = h("button", { className: "more", onclick: () => add(MORE_ROWS) });
  function add(n: number): void {
    rows.append(...items.slice(rows.children.length, rows.children.length + n).map(row));
    const left = items.length - rows.children.length;
    more.hidden = left === 0;
    more.textContent = `Show more (${left.toLocaleString("en")} left)`;
  }
  add(FIRST_ROWS);
  return h("div", {}, rows, more);
}

function shares(app: App, items: Share[], total: number): HTMLElement {
  const largest = items.reduce((most, { bytes }) => Math.max(most, bytes), 0);
  return list("shares", items, (item) => {
    const bar = h("span", { className: "bar" });
    bar.style.width = `${(100 * item.bytes) / largest}%`;
    const percent = h("span", { className: "dim" }, `${((100 * item.bytes) / total).toFixed(1)}%`);
    return h("div", {}, link(app, item), bar, h("span", {}, bytesText(item.bytes)), percent);
  });
}

function facts(app: App, it: Summary): HTMLElement {
  const chips = (items: Item[]): HTMLElement => list("chips", items, (item) => link(app, item));
  const rows = Object.entries({
    Version: `SPIR-V ${it.version}`,
    Generator: it.generator,
    Source: it.source,
    "Memory model": it.memoryModel,
    Contents: `${counted(it.instructions, "instruction")}, ${counted(it.functions.length, "function")}, ids below ${it.bound.toLocaleString("en")}`,
    Capabilities: chips(it.capabilities),
    Extensions: chips(it.extensions),
    "Instruction sets": chips(it.imports),
  });
  return h(
    "dl",
    {},
    rows.flatMap(([term, value]) => (value ? [h("dt", {}, term), h("dd", {}, value)] : [])),
  );
}

function validity(app: App, opened: Opened, diagnostics: Diagnostic[]): HTMLElement[] {
  const { text, color } = verdictOn(opened, diagnostics);
  const headline = h("strong", { className: color }, text);
  const row = ({ severity, message, instruction, wordOffset }: Diagnostic): HTMLElement =>
    h(
      "div",
      {},
      h("div", {}, h("span", { className: severity }, `${severity}: `), message),
      !!wordOffset && link(app, { name: instruction ?? `word ${wordOffset}`, at: wordOffset }),
    );
  return diagnostics.length ? [headline, list("problems", diagnostics, row)] : [headline];
}

export const summary: View = {
  id: "summary",
  title: "Summary",
  mount: (root, app) => ({
    async show(opened) {
      const { words, env, textError } = opened;
      const it = await app.call("summarize", words);
      const status = h("div", { role: "status" }, h("span", { className: "dim" }, "Validating…"));
      const entryPoints = list("entry-points", it.entryPoints, (entry) =>
        h(
          "div",
          {},
          link(app, entry),
          h("span", {}, entry.model),
          h("span", { className: "dim" }, entry.modes.join(", ")),
        ),
      );
      root.replaceChildren(
        h(
          "div",
          { className: "summary scroll" },
          h("div", {}, card("Entry points", entryPoints), card("Module", facts(app, it)), card("Validity", status)),
          h(
            "div",
            {},
            card("Bytes by section", shares(app, it.sections, words.byteLength)),
            card("Bytes by function", shares(app, it.functions, words.byteLength)),
          ),
        ),
      );
      status.replaceChildren(...validity(app, opened, textError ? [] : await app.call("verdict", words, env)));
    },
  }),
};
