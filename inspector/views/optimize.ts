import type { Preset } from "../../src/optimize/pipelines.js";
import type { View } from "../app.js";
import { bytesText, download, h, stemOf } from "../dom.js";
import type { Measures, Optimized } from "../worker/transforms.js";
import { Latest } from "./latest.js";
import "./optimize.css";

/** Above this, passes are shown for one function at a time. */
const WHOLE_MODULE_BYTES = 40_000;
const MEASURES = { bytes: "Size", instructions: "Instructions", functions: "Functions", blocks: "Blocks" };

const countText = (count: number): string => count.toLocaleString("en");

function table(titles: string[], rows: (string | Node)[][]): HTMLElement {
  const row = (tag: "th" | "td", cells: (string | Node)[]) =>
    h(
      "tr",
      {},
      cells.map((cell) => h(tag, {}, cell)),
    );
  return h(
    "div",
    { className: "card" },
    h(
      "table",
      {},
      row("th", titles),
      rows.map((cells) => row("td", cells)),
    ),
  );
}

function tables({ before, after, passes }: Optimized): HTMLElement[] {
  const measures = (Object.keys(MEASURES) as (keyof Measures)[]).map((key) => {
    const text = key === "bytes" ? bytesText : countText;
    const percent = Math.round((100 * (after[key] - before[key])) / (before[key] || 1));
    const change = percent === 0 ? "0%" : `${percent < 0 ? "−" : "+"}${Math.abs(percent)}%`;
    return [
      MEASURES[key],
      text(before[key]),
      text(after[key]),
      h("span", { className: percent < 0 ? "less" : "dim" }, change),
    ];
  });
  const totals = passes.map(([name, it]) => [
    name,
    countText(it.runs),
    countText(it.changes),
    it.milliseconds.toFixed(1),
  ]);
  return [table(["", "Before", "After", "Change"], measures), table(["Pass", "Runs", "Changes", "ms"], totals)];
}

export const optimizeView: View = {
  id: "optimize",
  title: "Optimize",
  mount(root, app) {
    const actions = h("span", { className: "optimize-actions" });
    const body = h("div", { className: "optimize" });
    const latest = new Latest(body);

    function passesPane({ before, functions }: Optimized, preset: Preset): HTMLElement {
      const { words } = app.opened;
      const frame = h("div", { className: "optimize-frame" });
      const shown = new Latest(frame);
      const choice = h(
        "select",
        { ariaLabel: "Function" },
        before.bytes <= WHOLE_MODULE_BYTES && h("option", { value: "-1" }, "Whole module"),
        functions.map(([i, name]) => h("option", { value: String(i) }, name)),
      );
      const show = () =>
        shown.run("Running the passes…", async () => {
          const theme = document.documentElement.dataset.theme === "dark" ? "dark" : "light";
          const srcdoc = await app.call("passByPass", words, preset, Number(choice.value || -1), theme);
          const page = h("iframe", { title: "Pass by pass" });
          page.setAttribute("sandbox", "");
          // As a bare fragment, a link to a definition would load the inspector into the frame.
          page.srcdoc = srcdoc.replace(/(<a [^>]*href=")#/g, "$1about:srcdoc#");
          return () => frame.replaceChildren(page);
        });
      choice.onchange = show;
      shown.say("See the code after each pass that changed it.");
      const controls = h(
        "div",
        { className: "optimize-actions" },
        choice,
        h("button", { onclick: show }, "Show pass by pass"),
      );
      return h("div", { className: "optimize-passes" }, controls, frame);
    }

    function run(preset: Preset): Promise<void> {
      const { name, words, env } = app.opened;
      select(preset);
      return latest.run("Optimizing…", async () => {
        const result = await app.call("optimized", words, env, preset);
        const resultName = `${stemOf(name)}.opt.spv`;
        const save = () => download(resultName, result.words.slice());
        return () => {
          actions.append(
            h("button", { onclick: save }, "Download the result"),
            h("button", { onclick: () => app.open(resultName, result.words) }, "Open the result"),
          );
          body.replaceChildren(h("div", { className: "optimize-tables" }, tables(result)), passesPane(result, preset));
        };
      });
    }

    const button = (value: Preset, title: string) => h("button", { value, onclick: () => run(value) }, title);
    const presets = [button("performance", "For speed (-O)"), button("size", "For size (-Os)")];
    function select(preset?: Preset): void {
      for (const it of presets) it.ariaPressed = String(it.value === preset);
      actions.replaceChildren();
    }

    root.append(h("div", { className: "toolbar transforms" }, presets, actions), body);
    return {
      async show() {
        select();
        latest.say("Choose what to optimize for. The open module stays as it is.");
      },
    };
  },
};
