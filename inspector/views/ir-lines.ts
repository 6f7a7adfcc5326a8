// The lines of one IR listing, with their links.
import type { Row, Span } from "../../src/ir/print/layout.js";
import { h } from "../dom.js";
import type { IrListing } from "../worker/ir.js";
import { link } from "./link.js";

/** Rows are made a chunk at a time, as they come near the screen or a link leads to them. */
const CHUNK_ROWS = 100;

/** A row, and one of its spans or `NUMBER`. */
export type Spot = readonly [row: number, span: number];
const NUMBER = -1;

/** What the links do. The one that was followed is `marked` by then. */
export interface Links {
  toSpot(spot: Spot): void;
  toFunction(choice: number): void;
  toInstruction(wordOffset: number): void;
}

export class IrLines {
  marked?: Spot;
  private readonly definitions = new Map<number, Spot>();
  private readonly firstUses = new Map<number, Spot>();
  private readonly chunks: Element[];
  private readonly observer: IntersectionObserver;

  /** Fills `pane`, and scrolls it to the listing's subject. */
  constructor(
    private readonly pane: HTMLElement,
    readonly listing: IrListing,
    private readonly links: Links,
  ) {
    const { rows, omittedRows, subject } = listing;
    rows.forEach(({ spans }, row) =>
      spans.forEach(({ index, defines }, span) => {
        const spots = defines ? this.definitions : this.firstUses;
        if (index && !spots.has(index)) spots.set(index, [row, span]);
      }),
    );
    this.observer = new IntersectionObserver(
      (entries) => entries.forEach((it) => it.isIntersecting && this.fill(this.chunks.indexOf(it.target))),
      { root: pane, rootMargin: "600px" },
    );
    this.chunks = Array.from({ length: Math.ceil(rows.length / CHUNK_ROWS) }, (_, i) => {
      const chunk = h("div", { className: "ir-chunk" });
      chunk.style.height = `${Math.min(CHUNK_ROWS, rows.length - i * CHUNK_ROWS)}lh`;
      this.observer.observe(chunk);
      return chunk;
    });
    pane.replaceChildren(...this.chunks);
    if (omittedRows > 0) pane.prepend(h("div", { className: "dim" }, `The first ${omittedRows} lines are left out.`));
    pane.scrollTo(0, 0);
    if (rows.length > 0) this.fill(0);
    const start = this.definitions.get(subject);
    if (start) this.mark(start).scrollIntoView({ block: "start" });
  }

  dispose(): void {
    this.observer.disconnect();
  }

  /** Marks a spot and gives it the keyboard, without scrolling. */
  focus(spot: Spot | undefined): void {
    if (!spot) this.unmark();
    const element = spot && this.mark(spot).children[spot[1] - NUMBER];
    (element instanceof HTMLAnchorElement ? element : this.pane).focus({ preventScroll: true });
  }

  goTo(spot: Spot): void {
    this.mark(spot).children[spot[1] - NUMBER].scrollIntoView({ block: "center", inline: "nearest" });
    this.focus(spot);
  }

  private unmark(): void {
    this.marked = undefined;
    this.pane.querySelector(".ir-target")?.classList.remove("ir-target");
  }

  private mark(spot: Spot): Element {
    this.unmark();
    const [row] = (this.marked = spot);
    const line = this.fill(Math.floor(row / CHUNK_ROWS)).children[row % CHUNK_ROWS];
    line.classList.add("ir-target");
    return line;
  }

  private fill(index: number): Element {
    const [chunk, first] = [this.chunks[index], index * CHUNK_ROWS];
    if (!chunk.firstChild)
      chunk.append(...this.listing.rows.slice(first, first + CHUNK_ROWS).map((it, i) => this.line(it, first + i)));
    return chunk;
  }

  private line({ indent, spans, wordOffset }: Row, row: number): HTMLElement {
    const toInstruction = wordOffset ? () => this.links.toInstruction(wordOffset) : undefined;
    const number = this.part([row, NUMBER], "ir-number", "", toInstruction);
    number.dataset.line = String(this.listing.omittedRows + row + 1);
    if (toInstruction) number.ariaLabel = number.title = `Show line ${number.dataset.line} in the disassembly`;
    const parts = spans.map((it, span) => this.part([row, span], `ir-${it.style}`, it.text, this.moveFrom(it)));
    return h("div", {}, number, " ".repeat(indent), parts);
  }

  private part(spot: Spot, className: string, text: string, move: (() => void) | undefined): HTMLElement {
    if (!move) return h("span", { className }, text);
    return link(className, text, () => {
      this.mark(spot);
      move();
    });
  }

  /** A use leads to its definition, which may be in another listing, and a definition to its first use. */
  private moveFrom({ index, defines }: Span): (() => void) | undefined {
    const spot = (defines ? this.firstUses : this.definitions).get(index);
    if (spot) return () => this.links.toSpot(spot);
    const choice = defines ? undefined : this.listing.choiceOf.get(index);
    return choice === undefined ? undefined : () => this.links.toFunction(choice);
  }
}
