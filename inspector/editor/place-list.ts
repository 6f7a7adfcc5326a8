import type { ChangeDesc } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";
import { h } from "../dom.js";
import { select } from "./common.js";

export interface Place {
  at: number;
  text: string;
  note?: string;
  severity?: string;
}

const MAX_ROWS = 500;

/** Places in the editor's text, each a button that goes there. It is hidden while it is empty. */
export class PlaceList {
  readonly element = h("section", { className: "asm-list", hidden: true });
  private positions: number[] = [];
  private numbers: HTMLElement[] = [];

  constructor(private readonly view: EditorView) {}

  set(title: string, places: Place[]): void {
    const shown = places.slice(0, MAX_ROWS);
    this.positions = shown.map(({ at }) => at);
    this.numbers = shown.map(() => h("span", { className: "asm-line" }));
    this.number();
    const rows = shown.map(({ text, note, severity = "" }, index) =>
      h(
        "button",
        { className: `asm-row ${severity}`, onclick: () => select(this.view, this.positions[index]) },
        this.numbers[index],
        h("span", {}, text),
        h("span", { className: "dim" }, note),
      ),
    );
    const close = h("button", { onclick: () => ((this.element.hidden = true), this.view.focus()) }, "Close");
    const heading = places.length > MAX_ROWS ? `${title} (the first ${MAX_ROWS} are listed)` : title;
    this.element.ariaLabel = title;
    // A list that opens takes room from the editor, and could cover the cursor.
    if (this.element.hidden && places.length > 0 && this.view.hasFocus) this.view.dispatch({ scrollIntoView: true });
    this.element.hidden = places.length === 0;
    this.element.replaceChildren(
      h("div", { className: "asm-heading" }, h("span", {}, heading), close),
      h("div", { className: "asm-rows" }, rows),
    );
  }

  follow(changes: ChangeDesc): void {
    this.positions = this.positions.map((at) => changes.mapPos(at, 1));
    this.number();
  }

  private number(): void {
    const { doc } = this.view.state;
    this.numbers.forEach((cell, index) => (cell.textContent = String(doc.lineAt(this.positions[index]).number)));
  }
}
