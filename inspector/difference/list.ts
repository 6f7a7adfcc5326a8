// Draws a difference side by side. Rows exist only near the screen, a chunk at a time, since they vary in height.
import { foldedText } from "../../src/ir/print/align.js";
import { printable } from "../../src/text/printable.js";
import { h } from "../dom.js";
import { cellsOf } from "./cells.js";
import "./list.css";
import { itemsOf, unfolded, type Fold, type Item, type PlacedRow } from "./rows.js";
import type { Syntax } from "./words.js";

const CHUNK_ITEMS = 60;

export interface ListOptions {
  titles: [left: string, right: string];
  syntax: Syntax;
  /** Goes to a word of the open module. */
  reveal?: (wordOffset: number) => void;
}

export class DifferenceList {
  readonly element: HTMLElement;
  readonly scroller = h("div", { className: "scroll difference-rows", role: "region", ariaLabel: "Differences" });
  /** Names the place at the top, whose heading may be far above. */
  private readonly place = h("span", { className: "difference-place" });
  private readonly chunks = new Map<Element, Item[]>();
  private readonly observer = new IntersectionObserver((entries) => entries.forEach((it) => this.onSight(it)), {
    root: this.scroller,
    rootMargin: "600px",
  });

  constructor(
    private readonly rows: PlacedRow[],
    private readonly options: ListOptions,
  ) {
    const { scroller } = this;
    const disabled = rows.every(({ change }) => change === "same");
    const jump = (label: string, title: string, by: number): HTMLElement =>
      h("button", { title, ariaLabel: title, disabled, onclick: () => this.jump(by) }, label);
    const [left, right] = options.titles.map((title) => h("span", { title }, printable(title)));
    const titles = h(
      "div",
      { className: "difference-titles" },
      h("div", {}, left, this.place),
      h("div", {}, right, jump("↑", "Previous difference (P)", -1), jump("↓", "Next difference (N)", 1)),
    );
    this.element = h("div", { className: "difference" }, titles, scroller);
    this.element.onkeydown = ({ key, ctrlKey, metaKey, altKey }) => {
      const by = { n: 1, p: -1 }[key.toLowerCase()];
      if (by && !ctrlKey && !metaKey && !altKey) this.jump(by);
    };
    scroller.tabIndex = 0;
    scroller.onscroll = () => this.showPlace();
    scroller.append(this.chunksOf(itemsOf(rows)));
  }

  /** The first chunk is filled at once. */
  private chunksOf(items: Item[]): DocumentFragment {
    const chunks = new DocumentFragment();
    for (let from = 0; from < items.length; from += CHUNK_ITEMS) {
      const [chunk, own] = [h("div"), items.slice(from, from + CHUNK_ITEMS)];
      chunk.style.height = `${own.length}lh`;
      this.chunks.set(chunk, own);
      this.observer.observe(chunk);
      if (from === 0) this.fill(chunk);
      chunks.append(chunk);
    }
    return chunks;
  }

  private onSight({ target, isIntersecting, boundingClientRect: { height } }: IntersectionObserverEntry): void {
    const chunk = target as HTMLElement;
    if (isIntersecting) {
      this.fill(chunk);
      this.showPlace();
    } else if (height > 0 && !chunk.contains(document.activeElement)) {
      // With no height, it is the tab that is out of sight.
      chunk.style.height = `${height}px`;
      chunk.replaceChildren();
    }
  }

  private fill(chunk: HTMLElement): void {
    const items = this.chunks.get(chunk);
    if (!items || chunk.firstChild) return;
    chunk.append(...items.map((item) => this.elementOf(item, chunk)));
    chunk.style.height = "";
  }

  private elementOf(item: Item, chunk: HTMLElement): HTMLElement {
    if (typeof item === "number") {
      const row = this.rows[item];
      const link = row.change !== "same" && this.link("↗", row.at, "Show in the disassembly");
      const element = h("div", { className: "difference-row" }, link, cellsOf(row, this.options.syntax));
      element.dataset.row = String(item);
      return element;
    }
    if ("title" in item)
      return h("div", { className: "difference-heading" }, this.link(item.title, item.at) ?? item.title);
    const onclick = (): void => this.unfold(item, chunk);
    return h("button", { className: "difference-fold", onclick }, foldedText(item.count));
  }

  private link(text: string, at: number | undefined, ariaLabel: string | null = null): HTMLElement | undefined {
    const { reveal } = this.options;
    if (!reveal || at === undefined) return undefined;
    const onclick = (event: Event): void => {
      event.preventDefault();
      reveal(at);
    };
    return h("a", { href: "#disassembly", title: "Show in the disassembly", ariaLabel, onclick }, text);
  }

  private unfold(fold: Fold, chunk: HTMLElement): void {
    const { scroller } = this;
    const { scrollTop } = scroller;
    const items = this.chunks.get(chunk)!.flatMap((item) => (item === fold ? unfolded(this.rows, fold) : item));
    this.chunks.delete(chunk);
    this.observer.unobserve(chunk);
    chunk.replaceWith(this.chunksOf(items));
    scroller.scrollTop = scrollTop;
    scroller.focus();
  }

  private rowsInSight(): HTMLElement[] {
    const { top, bottom } = this.scroller.getBoundingClientRect();
    return [...this.scroller.querySelectorAll<HTMLElement>(".difference-row")].filter((row) => {
      const box = row.getBoundingClientRect();
      return box.bottom > top && box.top < bottom;
    });
  }

  private showPlace(): void {
    const top = this.rowsInSight().at(0);
    if (top) this.place.textContent = this.rows[Number(top.dataset.row)].place?.title ?? "";
  }

  /** Goes to the start of the next or the last run of changes: from the current one if that is in sight. */
  private jump(by: number): void {
    const { rows, scroller } = this;
    const inSight = this.rowsInSight();
    const current = inSight.find((row) => row.ariaCurrent);
    const isChange = (i: number): boolean => i in rows && rows[i].change !== "same";
    let to = current ? Number(current.dataset.row) + by : Number(inSight.at(0)?.dataset.row ?? 0);
    while (to in rows && (!isChange(to) || isChange(to - 1))) to += by;
    for (const [chunk, items] of this.chunks) {
      if (!items.includes(to)) continue;
      this.fill(chunk as HTMLElement);
      scroller.querySelector("[aria-current]")?.removeAttribute("aria-current");
      const row = chunk.children[items.indexOf(to)];
      row.ariaCurrent = "true";
      row.scrollIntoView({ block: "center" });
    }
  }
}
