// The IR tab: the printer's rows for one function or the whole program, with links between uses and definitions.
import type { Row } from "../../src/ir/print/layout.js";
import type { View } from "../app.js";
import { h } from "../dom.js";
import type { IrListing } from "../worker/ir.js";
import { functionPicker } from "./function-picker.js";
import "./ir.css";

/** Rows are made a chunk at a time, as they come near the screen or a link leads to them. */
const CHUNK_ROWS = 100;

/** Fills `pane`. A use links to its definition, and a definition to its first use. */
function list(pane: HTMLElement, { rows, omittedRows, subject }: IrListing): IntersectionObserver {
  const [definitions, firstUses] = [new Map<number, number>(), new Map<number, number>()];
  rows.forEach(({ spans }, i) => {
    for (const { index, defines } of spans) {
      const places = defines ? definitions : firstUses;
      if (index && !places.has(index)) places.set(index, i);
    }
  });

  function jump(index: number, toDefinition: boolean): HTMLElement | undefined {
    const row = (toDefinition ? definitions : firstUses).get(index);
    if (row === undefined) return undefined;
    const line = fill(Math.floor(row / CHUNK_ROWS)).children[row % CHUNK_ROWS];
    const column = rows[row].spans.findIndex((span) => span.index === index && span.defines === toDefinition);
    pane.querySelector(".ir-target")?.classList.remove("ir-target");
    line.classList.add("ir-target");
    line.scrollIntoView({ block: "center" });
    return line.children[column] as HTMLElement;
  }

  const lineOf = ({ indent, spans }: Row): HTMLElement =>
    h(
      "div",
      {},
      " ".repeat(indent),
      spans.map(({ text, style, index, defines }) => {
        const className = `ir-${style}`;
        if (!(defines ? firstUses : definitions).has(index)) return h("span", { className }, text);
        const onclick = (event: Event): void => {
          event.preventDefault();
          jump(index, !defines)?.focus();
        };
        return h("a", { className, href: "#", onclick }, text);
      }),
    );

  const rowsOf = (chunk: number): Row[] => rows.slice(chunk * CHUNK_ROWS, (chunk + 1) * CHUNK_ROWS);
  function fill(chunk: number): HTMLElement {
    if (!chunks[chunk].firstChild) chunks[chunk].append(...rowsOf(chunk).map(lineOf));
    return chunks[chunk];
  }

  const observer = new IntersectionObserver(
    (entries) => entries.forEach((it) => it.isIntersecting && fill(chunks.indexOf(it.target as HTMLDivElement))),
    { root: pane, rootMargin: "600px" },
  );
  const chunks = Array.from({ length: Math.ceil(rows.length / CHUNK_ROWS) }, (_, i) => {
    const chunk = h("div", { className: "ir-chunk" });
    chunk.style.height = `${rowsOf(i).length}lh`;
    observer.observe(chunk);
    return chunk;
  });
  pane.replaceChildren(...chunks);
  if (omittedRows > 0) pane.prepend(h("div", { className: "dim" }, `The first ${omittedRows} lines are left out.`));
  pane.scrollTo(0, 0);
  if (chunks.length > 0) fill(0);
  jump(subject, true)?.parentElement!.scrollIntoView({ block: "start" });
  return observer;
}

export const irView: View = {
  id: "ir",
  title: "IR",
  mount(root, app) {
    const pane = h("div", { className: "scroll ir", tabIndex: 0, role: "region", ariaLabel: "Structured IR" });
    let observer: IntersectionObserver | undefined;
    const { picker, show } = functionPicker(
      (choice) => app.call("irListing", app.opened.words, choice),
      (listing) => {
        observer?.disconnect();
        observer = list(pane, listing);
      },
    );
    const hint = h("span", { className: "dim" }, "A name leads to its definition, and a definition to its first use.");
    root.append(h("div", { className: "toolbar" }, picker, hint), pane);
    return { show };
  },
};
