// One block: a page of its members as a table, beside a picture of their bytes. Each side marks the other.
import { h } from "../dom.js";
import type { BlockLayout } from "../worker/bindings.js";
import type { MemberRow } from "../worker/member-rows.js";
import { bytePicture, ofRow } from "./byte-picture.js";
import { link } from "./link.js";

const COLUMNS = ["Member", "Type", "Offset", "Size", "Stride", "Padding"];
const UNPLACED = "There is no picture, since the module does not say where every byte lies.";

export interface Blocks {
  /** Nothing, if the page could not be had or is no longer wanted. */
  load(id: number, page: number): Promise<BlockLayout | undefined>;
  follow(id: number): void;
}

export interface CardPlace {
  readonly page: number;
  readonly row: number | undefined;
}

export class BlockCard {
  readonly element: HTMLElement;
  private readonly body = h("tbody");
  private readonly picture = h("div", { className: "block-picture" });
  private readonly range = h("span", { className: "dim", role: "status" });
  private readonly buttons: HTMLButtonElement[];
  private selected?: number;
  private turn = 0;

  constructor(
    private layout: BlockLayout,
    private readonly blocks: Blocks,
  ) {
    const { title, detail, pageCount, rowCount } = layout;
    const button = (text: string, page: () => number, row?: number): HTMLButtonElement =>
      h("button", { onclick: (event) => void this.turnTo({ page: page(), row }, event.target) }, text);
    this.buttons = [
      button("Start", () => 0),
      button("Previous", () => this.layout.page - 1),
      button("Next", () => this.layout.page + 1),
      button("End", () => pageCount - 1, rowCount - 1),
    ];
    const heading = h("h2", {}, title, " ", h("span", { className: "dim" }, detail));
    const columns = COLUMNS.map((text) => h("th", {}, text));
    const table = h("table", { ariaLabel: `Members of ${title}` }, h("thead", {}, h("tr", {}, columns)), this.body);
    const sides = h("div", { className: "block-sides" }, h("div", { className: "block-members" }, table), this.picture);
    const header = h("header", {}, heading, pageCount > 1 && [this.range, ...this.buttons]);
    this.element = h("section", { className: "card block", tabIndex: -1, ariaLabel: title }, header, sides);

    sides.onpointerover = ({ target }) => this.mark("is-hovered", rowAt(target));
    sides.onpointerleave = () => this.mark("is-hovered", undefined);
    this.body.addEventListener("focusin", ({ target }) => this.select(rowAt(target), this.picture));
    this.body.onkeydown = (event) => this.onKey(event);
    this.picture.onclick = ({ target }) => this.select(rowAt(target), this.body);
    this.draw();
  }

  get place(): CardPlace {
    return { page: this.layout.page, row: this.selected };
  }

  async goTo({ page, row }: CardPlace): Promise<void> {
    const turn = ++this.turn;
    if (page !== this.layout.page) {
      const layout = await this.blocks.load(this.layout.id, page);
      if (!layout || turn !== this.turn) return;
      this.layout = layout;
      this.draw();
    }
    this.select(row, this.picture, this.body);
  }

  /** Gives the keyboard to the selected member's link, or else to its row or the card. */
  focus(): void {
    const line = this.lineOf(this.selected);
    (line?.querySelector("a") ?? line ?? this.element).focus({ preventScroll: true });
  }

  private async turnTo(place: CardPlace, button: EventTarget | null): Promise<void> {
    await this.goTo(place);
    if ((button as HTMLButtonElement).disabled) this.focus();
  }

  private draw(): void {
    const { rows, picture, page, pageCount, rowCount } = this.layout;
    this.body.replaceChildren(...rows.map((it) => this.line(it)));
    this.picture.replaceChildren(picture ? bytePicture(picture) : h("p", { className: "dim" }, UNPLACED));
    this.body.closest("div")!.scrollTop = this.picture.scrollTop = 0;
    this.buttons.forEach((button, i) => (button.disabled = page === (i < 2 ? 0 : pageCount - 1)));
    if (rows.length > 0)
      this.range.textContent = `Members ${rows[0].row + 1} to ${rows.at(-1)!.row + 1} of ${rowCount}`;
    this.select(undefined);
  }

  private line({ row, prefix, name, type, offset, size, stride, padding, leadsTo }: MemberRow): HTMLElement {
    const follow = (): void => {
      this.select(row);
      this.blocks.follow(leadsTo!);
    };
    const cells = [
      h("td", {}, prefix && h("span", { className: "dim" }, prefix), name),
      h("td", {}, leadsTo === undefined ? type : link("", type, follow)),
      ...[offset, size, stride, padding].map((text) => h("td", {}, text)),
    ];
    return ofRow(h("tr", { tabIndex: -1 }, cells), row);
  }

  private lineOf(row: number | undefined): HTMLElement | null {
    return this.body.querySelector(`[data-row="${row}"]`);
  }

  /** Marks a member's row, and the bytes of all that is in it. */
  private mark(className: string, row = NaN): void {
    const lastRow = this.layout.rows.find((it) => it.row === row)?.lastRow ?? row;
    for (const line of this.body.rows) line.classList.toggle(className, rowAt(line) === row);
    for (const field of this.picture.querySelectorAll("[data-row]"))
      field.classList.toggle(className, rowAt(field)! >= row && rowAt(field)! <= lastRow);
  }

  /** Brings the member into view in each of `sides`. The table is one stop for Tab, at its selected row. */
  private select(row: number | undefined, ...sides: HTMLElement[]): void {
    this.selected = row;
    this.mark("is-selected", row);
    const stop = this.lineOf(row) ?? this.body.firstChild;
    for (const line of this.body.rows) line.tabIndex = line === stop ? 0 : -1;
    for (const side of sides) scrollWithin(side.closest("div")!, side.querySelector(".is-selected"));
  }

  private onKey(event: KeyboardEvent): void {
    const { rows, page, pageCount, rowCount } = this.layout;
    const at = rowAt(event.target)!;
    const row = { ArrowUp: at - 1, ArrowDown: at + 1, Home: 0, End: rowCount - 1 }[event.key];
    if (row === undefined || event.altKey) return;
    event.preventDefault();
    if (row < 0 || row >= rowCount) return;
    const nearPage = row < rows[0].row ? page - 1 : row > rows.at(-1)!.row ? page + 1 : page;
    const place = { page: { Home: 0, End: pageCount - 1 }[event.key] ?? nearPage, row };
    void this.goTo(place).then(() => this.lineOf(row)?.focus());
  }
}

function rowAt(target: EventTarget | null): number | undefined {
  const tied = (target as Element).closest<HTMLElement>("[data-row]");
  return tied ? Number(tied.dataset.row) : undefined;
}

/** `scrollIntoView` would move the page too, and with it what the user is pointing at. */
function scrollWithin(scroller: Element, element: Element | null): void {
  if (!element) return;
  const [outer, { top, bottom, height }] = [scroller.getBoundingClientRect(), element.getBoundingClientRect()];
  // The table's head covers the first line.
  if (top - height < outer.top || bottom > outer.bottom) scroller.scrollTop += top - outer.top - outer.height / 2;
}
