// The IR tab: one function or the whole program, where every link can be undone with Back.
import type { View } from "../app.js";
import { h } from "../dom.js";
import { functionPicker } from "./function-picker.js";
import { IrLines, type Links } from "./ir-lines.js";
import "./ir.css";

const HINT =
  "A name leads to its definition, a definition to its first use, and a line's number to the disassembly. Back returns.";

export const irView: View = {
  id: "ir",
  title: "IR",
  mount(root, app) {
    const pane = h("div", { className: "scroll ir", tabIndex: 0, role: "region", ariaLabel: "Structured IR" });
    let lines: IrLines | undefined;
    const links: Links = {
      toSpot: (spot) => void app.follow(() => lines!.goTo(spot)),
      toFunction: (choice) => void app.follow(async () => (await choose(choice)) && lines!.focus(lines!.marked)),
      toInstruction: (wordOffset) => app.reveal(wordOffset),
    };
    const { picker, show, choose } = functionPicker(
      (choice) => app.call("irListing", app.opened.words, choice),
      (listing) => {
        lines?.dispose();
        lines = new IrLines(pane, listing, links);
      },
    );
    root.append(h("div", { className: "toolbar" }, picker, h("span", { className: "dim" }, HINT)), pane);
    return {
      async show(opened, isSameFile) {
        const { scrollLeft, scrollTop } = pane;
        const chosen = lines?.listing.chosen;
        await show(opened, isSameFile);
        if (isSameFile && lines?.listing.chosen === chosen) pane.scrollTo(scrollLeft, scrollTop);
      },
      bookmark() {
        const { scrollLeft, scrollTop } = pane;
        const [chosen, marked] = [lines?.listing.chosen, lines?.marked];
        return async () => {
          if (chosen === undefined || !(await choose(chosen))) return;
          lines!.focus(marked);
          pane.scrollTo(scrollLeft, scrollTop);
        };
      },
    };
  },
};
