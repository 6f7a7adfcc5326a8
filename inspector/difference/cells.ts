// The two sides of a row. A line wraps, and a very long one folds its unchanged stretches.
import type { DiffRow } from "../../src/diff/diff.js";
import { printable } from "../../src/text/printable.js";
import { counted, h } from "../dom.js";
import { markDifferences, stretchesOf, wordsOf, type Stretch, type Syntax, type Word } from "./words.js";

/** Neighbours that look alike share an element. */
function elementsOf(words: Word[]): DocumentFragment {
  const elements = new DocumentFragment();
  let text = "";
  words.forEach(({ text: part, color, isMarked }, i) => {
    const next = words.at(i + 1);
    text += part;
    if (next && next.color === color && next.isMarked === isMarked) return;
    const element = h(isMarked ? "mark" : "span", {}, text);
    if (color) element.style.color = `var(--tok-${color})`;
    elements.append(element);
    text = "";
  });
  return elements;
}

function stretchOf({ words, isShown }: Stretch): Node {
  if (isShown) return elementsOf(words);
  const length = words.reduce((sum, { text }) => sum + text.length, 0);
  const more = words.some(({ isMarked }) => isMarked) ? ", with more differences" : "";
  const button = h("button", { className: "difference-more" }, `… ${counted(length, "character")}${more} …`);
  button.onclick = () => {
    button.closest<HTMLElement>(".scroll")!.focus();
    button.replaceWith(elementsOf(words));
  };
  return button;
}

export function cellsOf({ change, left, right }: DiffRow, syntax: Syntax): HTMLElement[] {
  const lines = [left, right];
  const words = lines.map((line = "") => wordsOf(printable(line.trimStart()), syntax));
  if (change === "changed") markDifferences(words[0], words[1]);
  return lines.map((line, side) => {
    if (line === undefined) return h("div", { className: "absent" });
    const className = change === "same" ? "" : ["removed", "added"][side];
    const cell = h("div", { className }, stretchesOf(words[side]).map(stretchOf));
    cell.style.setProperty("--indent", `${line.length - line.trimStart().length}ch`);
    return cell;
  });
}
