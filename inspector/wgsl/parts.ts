// The parts of the WGSL tab that are drawn from plain data.
import type { App } from "../app.js";
import { h } from "../dom.js";
import type { Hindrance, Instruction } from "../worker/wgsl.js";
import type { Table } from "./tables.js";

const PAGE = 50;

/** Fills `list` a page at a time. The result is the button that adds the next page. */
function paged<T>(list: HTMLElement, items: readonly T[], draw: (item: T) => HTMLElement): HTMLElement {
  const add = (): void => {
    const { length } = list.children;
    list.append(...items.slice(length, length + Math.max(PAGE, length)).map(draw));
    more.textContent = `Show more (${(items.length - list.children.length).toLocaleString("en")} left)`;
    more.hidden = list.children.length === items.length;
  };
  const more = h("button", { className: "wgsl-more", onclick: add });
  add();
  return more;
}

function pagedList<T>(items: readonly T[], draw: (item: T) => HTMLElement): HTMLElement[] {
  const list = h("div");
  return [list, paged(list, items, draw)];
}

function tableCard({ title, columns, rows, empty }: Table): HTMLElement {
  const row = (tag: "th" | "td", cells: string[]): HTMLElement => h("tr", {}, ...cells.map((text) => h(tag, {}, text)));
  const body = h("tbody");
  const more = paged(body, rows, (cells) => row("td", cells));
  const table = h("table", {}, columns.length > 0 && h("thead", {}, row("th", columns)), body);
  const content = rows.length > 0 ? [table, more] : h("p", { className: "dim" }, empty);
  return h("section", { className: "card" }, h("h2", {}, title), content);
}

export const tableCards = (tables: Table[]): HTMLElement[] => pagedList(tables, tableCard);

export const instructionLink = (app: App, { wordOffset, text, source }: Instruction): HTMLElement =>
  h(
    "button",
    { className: "wgsl-instruction", title: "Show in the disassembly", onclick: () => app.reveal(wordOffset) },
    h("span", {}, text),
    h("span", { className: "dim" }, source),
  );

export const hindranceCards = (app: App, hindrances: Hindrance[]): HTMLElement[] =>
  pagedList(hindrances, ({ problem, advice, instructions }) =>
    h(
      "section",
      { className: "card" },
      h("h2", {}, problem),
      advice && h("p", { className: "dim wgsl-advice" }, advice),
      pagedList(instructions, (it) => instructionLink(app, it)),
    ),
  );
