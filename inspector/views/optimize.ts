import type { Preset } from "../../src/optimize/pipelines.js";
import type { View } from "../app.js";
import { bytesText, download, h, stemOf } from "../dom.js";
import type { Measures, Optimized } from "../worker/transforms.js";
import { Latest } from "./latest.js";
import "./optimize.css";
import { Passes, type Position } from "./passes.js";

const MEASURES = { bytes: "Size", instructions: "Instructions", functions: "Functions", blocks: "Blocks" };
const FALLBACK = "These passes made the module larger, so the result comes from a plan that does less.";

const countText = (count: number): string => count.toLocaleString("en");

function measuresOf({ before, after }: Optimized): HTMLElement {
  const row = (tag: "th" | "td", ...cells: (string | Node)[]) => h("tr", {}, ...cells.map((it) => h(tag, {}, it)));
  const rows = (Object.keys(MEASURES) as (keyof Measures)[]).map((key) => {
    const text = key === "bytes" ? bytesText : countText;
    const percent = Math.round((100 * (after[key] - before[key])) / (before[key] || 1));
    const change = percent === 0 ? "0%" : `${percent < 0 ? "−" : "+"}${Math.abs(percent)}%`;
    const className = percent < 0 ? "less" : "dim";
    return row("td", MEASURES[key], text(before[key]), text(after[key]), h("span", { className }, change));
  });
  return h("div", { className: "card" }, h("table", {}, row("th", "", "Before", "After", "Change"), rows));
}

export const optimizeView: View = {
  id: "optimize",
  title: "Optimize",
  mount(root, app) {
    const actions = h("span", { className: "optimize-actions" });
    const body = h("div", { className: "optimize" });
    const latest = new Latest(body);
    let chosen: Preset | undefined;
    /** The last that were shown for this file. They have the user's position. */
    let passes: Passes | undefined;

    function run(preset: Preset | undefined, position: Position = {}): void {
      chosen = preset;
      for (const it of presets) it.ariaPressed = String(it.value === preset);
      actions.replaceChildren();
      if (!preset) return latest.say("Choose what to optimize for. The open module stays as it is.");
      const { name, words, env } = app.opened;
      void latest.run("Optimizing…", async () => {
        const result = await app.call("optimized", words, env, preset);
        const resultName = `${stemOf(name)}.opt.spv`;
        return () => {
          actions.append(
            h("button", { onclick: () => download(resultName, result.words.slice()) }, "Download the result"),
            h("button", { onclick: () => app.open(resultName, result.words) }, "Open the result"),
          );
          passes = new Passes(app, words, preset, result.steps);
          const tables = h(
            "div",
            { className: "optimize-tables" },
            measuresOf(result),
            result.isFallback && h("p", { className: "dim" }, FALLBACK),
            h("div", { className: "scroll" }, passes.table),
          );
          body.replaceChildren(tables, passes.pane);
          passes.go(position);
        };
      });
    }

    const button = (value: Preset, title: string) =>
      h("button", { value, onclick: () => run(value, { subject: passes?.position.subject }) }, title);
    const presets = [button("performance", "For speed (-O)"), button("size", "For size (-Os)")];

    root.append(h("div", { className: "toolbar transforms" }, presets, actions), body);
    return {
      // It does not wait for the result, so that a later module can take its place at once.
      async show(_, isSameFile) {
        if (!isSameFile) chosen = passes = undefined;
        run(chosen, passes?.position);
      },
      bookmark() {
        const [preset, position] = [chosen, passes?.position ?? {}];
        return () => (preset === chosen && passes?.pane.isConnected ? passes.go(position) : run(preset, position));
      },
    };
  },
};
