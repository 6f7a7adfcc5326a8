import type { Preset } from "../../src/optimize/pipelines.js";
import type { View } from "../app.js";
import { DifferenceList } from "../difference/list.js";
import { countsText } from "../difference/rows.js";
import { ASSEMBLY } from "../difference/words.js";
import { h } from "../dom.js";
import "./compare.css";
import { Latest } from "./latest.js";

/** What the open module is compared with: a file's words, or its own after a preset. */
interface Other {
  readonly title: string;
  readonly source: Uint32Array | Preset;
  readonly button: HTMLElement;
}

export const compareView: View = {
  id: "compare",
  title: "Compare",
  mount(root, app) {
    const counts = h("span", { className: "dim", role: "status" });
    const body = h("div", { className: "compare" });
    const latest = new Latest(body);
    let chosen: Other | undefined;
    let list: DifferenceList | undefined;

    function compareWith(other: Other | undefined): void {
      chosen = other;
      list = undefined;
      counts.textContent = "";
      for (const it of buttons) it.ariaPressed = String(it === other?.button);
      if (!other) return latest.say("Choose what to compare the open module with. Renumbered ids are no change.");
      const { name, words, env } = app.opened;
      const { title, source } = other;
      void latest.run("Comparing…", async () => {
        const right = typeof source === "string" ? (await app.call("optimized", words, env, source)).words : source;
        const rows = await app.call("differences", words, right);
        return () => {
          counts.textContent = countsText(rows);
          list = new DifferenceList(rows, { titles: [name, title], syntax: ASSEMBLY, reveal: (at) => app.reveal(at) });
          body.replaceChildren(list.element);
        };
      });
    }

    async function chooseFile(): Promise<void> {
      try {
        const file = await app.choose();
        if (file) compareWith({ title: file.name, source: file.words, button: buttons[0] });
      } catch (error) {
        compareWith(undefined);
        latest.say((error as Error).message, "alert");
      }
    }

    function presetButton(source: Preset, title: string): HTMLElement {
      const button: HTMLElement = h("button", { onclick: () => compareWith({ title, source, button }) }, title);
      return button;
    }

    const buttons = [
      h("button", { onclick: chooseFile }, "A file…"),
      presetButton("performance", "Optimized (-O)"),
      presetButton("size", "Optimized (-Os)"),
    ];
    const label = h("span", { className: "dim" }, "Compare with");
    root.append(h("div", { className: "toolbar transforms" }, label, buttons, counts), body);
    return {
      // It does not wait for the result, so that a later module can take its place at once.
      show: async (_, isSameFile) => compareWith(isSameFile ? chosen : undefined),
      bookmark() {
        const scroller = list?.scroller;
        const top = scroller?.scrollTop;
        return () => scroller?.scrollTo({ top });
      },
    };
  },
};
