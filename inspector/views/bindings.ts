// The Bindings tab: tables of what the application supplies, then a card for each block.
import type { View } from "../app.js";
import { counted, h } from "../dom.js";
import type { BlockLayout, Cell, Table } from "../worker/bindings.js";
import { BlockCard, type Blocks } from "./block-card.js";
import { link } from "./link.js";
import "./bindings.css";

const EMPTY = "This module has no bindings, push constants or specialization constants.";

const note = (text: string): HTMLElement => h("p", { className: "dim" }, text);

function table({ title, columns, rows, omittedRows }: Table, blocks: Blocks): HTMLElement {
  const content = (cell: Cell): string | Node =>
    typeof cell === "string" ? cell : link("", cell.text, () => blocks.follow(cell.leadsTo));
  const row = (tag: "th" | "td", cells: Cell[]): HTMLElement => {
    const elements = cells.map((cell) => h(tag, {}, content(cell)));
    return h("tr", {}, elements);
  };
  const lines = rows.map((cells) => row("td", cells));
  return h(
    "section",
    { className: "card bindings-table" },
    h("h2", {}, title),
    h("table", {}, h("thead", {}, row("th", columns)), h("tbody", {}, lines)),
    omittedRows > 0 && note(`Left out: ${counted(omittedRows, "more row")}. "spirts reflect" lists them all.`),
  );
}

export const bindingsView: View = {
  id: "bindings",
  title: "Bindings",
  mount(root, app) {
    const pane = h("div", { className: "scroll bindings", tabIndex: 0, role: "region", ariaLabel: "Bindings" });
    const failure = h("p", { className: "page-notice", role: "alert", hidden: true });
    const list = h("div", { className: "bindings-blocks" });
    const cards = new Map<number, BlockCard>();
    root.append(failure, pane);

    const blocks: Blocks = {
      async load(id, page) {
        const { words } = app.opened;
        failure.hidden = true;
        try {
          const layout = await app.call("blockLayout", words, id, page);
          return words === app.opened.words ? layout : undefined;
        } catch (error) {
          failure.textContent = `This layout cannot be shown: ${(error as Error).message}`;
          failure.hidden = false;
          return undefined;
        }
      },
      follow: (id) => void app.follow(() => open(id)),
    };

    function add(layout: BlockLayout): void {
      if (cards.has(layout.id)) return;
      const card = new BlockCard(layout, blocks);
      cards.set(layout.id, card);
      list.append(card.element);
    }

    async function open(id: number): Promise<void> {
      const layout = cards.has(id) ? undefined : await blocks.load(id, 0);
      if (layout) add(layout);
      const card = cards.get(id);
      await card?.goTo({ page: 0, row: undefined });
      card?.element.scrollIntoView({ block: "start" });
      card?.focus();
    }

    /** A function that brings back the scroll, and each card's page and selection. */
    function keepPlace(): () => Promise<void> {
      const { scrollTop } = pane;
      const places = [...cards].map(([id, { place }]) => ({ id, place }));
      return async () => {
        for (const { id, place } of places) await cards.get(id)?.goTo(place);
        pane.scrollTop = scrollTop;
      };
    }

    return {
      async show(opened, isSameFile) {
        const { tables, layouts, omittedLayouts } = await app.call("bindings", opened.words);
        if (opened !== app.opened) return;
        const restore = isSameFile ? keepPlace() : undefined;
        failure.hidden = true;
        cards.clear();
        list.replaceChildren();
        layouts.forEach(add);
        const parts = [
          ...tables.map((it) => table(it, blocks)),
          tables.length + layouts.length === 0 && note(EMPTY),
          list,
          omittedLayouts > 0 && note(`Not shown until a link leads there: ${counted(omittedLayouts, "more layout")}.`),
        ];
        pane.replaceChildren(h("div", {}, parts));
        pane.scrollTop = 0;
        await restore?.();
      },
      bookmark() {
        const restore = keepPlace();
        const focused = document.activeElement as HTMLElement;
        const id = [...cards].find(([, card]) => card.element.contains(focused))?.[0];
        return async () => {
          await restore();
          if (id !== undefined) cards.get(id)?.focus();
          else if (pane.contains(focused)) focused.focus({ preventScroll: true });
        };
      },
    };
  },
};
