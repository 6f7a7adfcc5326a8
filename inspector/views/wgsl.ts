// The WGSL tab: the translation with what its pipeline needs, or why there is none.
import { openSearchPanel } from "@codemirror/search";
import { printable, printableJson } from "../../src/text/printable.js";
import type { WgslShader } from "../../src/wgsl/result.js";
import type { App, Mounted, Opened, View } from "../app.js";
import { download, h, stemOf } from "../dom.js";
import { takeFindKey } from "../editor/search.js";
import type { Verdict } from "../verdict.js";
import { CodePane } from "../wgsl/code-pane.js";
import { compile } from "../wgsl/compiler.js";
import { hindranceCards, tableCards } from "../wgsl/parts.js";
import { tablesOf } from "../wgsl/tables.js";
import type { Choice, Switch, Translated } from "../worker/wgsl.js";
import "./wgsl.css";

const SWITCHES: [Switch, label: string, effect: string][] = [
  ["flipY", "Flip y", "Negates the y of the position, so that the picture is the same as on Vulkan."],
  ["dropPointSize", "Drop point size", "Takes a shader that sets a PointSize other than 1."],
  ["ignoreFloatControls", "Ignore float controls", "Takes a shader that asks for rounding that WGSL cannot promise."],
];

class WgslTab implements Mounted {
  private readonly code: CodePane;
  private readonly entryPoint = h("select", { ariaLabel: "Entry point", hidden: true });
  private readonly status = h("span", { className: "asm-status", role: "status" });
  private readonly pipeline = h("div", { className: "wgsl-cards wgsl-pipeline", tabIndex: 0, role: "region" });
  private readonly panes = h("div", { className: "asm-panes", hidden: true });
  private readonly refusal = h("div", { className: "scroll wgsl-cards wgsl-refusal", hidden: true });
  /** The buttons that need a translation. */
  private readonly actions: HTMLButtonElement[];
  private choice: Choice = {};
  private names: string[] = [];
  /** What is on show, unless it is about to be replaced. */
  private shader: WgslShader | undefined;
  /** Counts the translations asked for, so that neither a text nor a verdict comes after a later one. */
  private turn = 0;

  constructor(
    root: HTMLElement,
    private readonly app: App,
  ) {
    const code = (this.code = new CodePane(app));
    const button = (label: string, title: string, onclick: () => unknown): HTMLButtonElement =>
      h("button", { title, onclick }, label);
    const [search, ...downloads] = (this.actions = [
      button("Search", "Ctrl+F or ⌘F", () => openSearchPanel(code.view)),
      button("Download WGSL", "", () => this.save("wgsl", this.shader!.code)),
      button("Download JSON", "The text with its layouts", () =>
        this.save("json", `${printableJson(this.shader, 2)}\n`),
      ),
    ]);
    const switches = SWITCHES.map(([name, label, effect]) => {
      const box = h("input", { type: "checkbox", onchange: () => this.change({ [name]: box.checked }, true) });
      return h("label", { title: `${name}: ${effect}` }, box, label);
    });
    this.entryPoint.onchange = () => this.change({ entryPoint: this.names[this.entryPoint.selectedIndex - 1] }, false);
    this.pipeline.ariaLabel = "Pipeline";
    this.panes.append(code.element, this.pipeline);
    root.append(
      h("div", { className: "toolbar wgsl-toolbar" }, this.entryPoint, search, switches, this.status, downloads),
      this.panes,
      this.refusal,
    );
    takeFindKey(code.view);
  }

  show(_: Opened, isSameFile: boolean): Promise<void> {
    if (!isSameFile) this.choice = { ...this.choice, entryPoint: undefined };
    return this.translate(isSameFile);
  }

  bookmark(): () => void {
    const { scrollTop } = this.refusal;
    return this.shader ? this.code.bookmark() : () => this.refusal.scrollTo(0, scrollTop);
  }

  private change(change: Choice, keepsPlace: boolean): void {
    this.choice = { ...this.choice, ...change };
    this.translate(keepsPlace).catch(({ message }: Error) => this.setStatus({ text: message, color: "error" }));
  }

  private async translate(keepsPlace: boolean): Promise<void> {
    const { app, code } = this;
    const { words, env } = app.opened;
    const turn = ++this.turn;
    this.setShader(undefined);
    this.setStatus({ text: "Translating…", color: "dim" });
    code.forget();
    const translated = await app.call("wgsl", words, env, this.choice);
    if (turn !== this.turn) return;
    const { choice, outcome } = translated;
    this.setChoices(translated);
    this.panes.hidden = outcome.kind !== "translated";
    this.refusal.hidden = !this.panes.hidden;
    if (outcome.kind !== "translated") {
      const [text, lead] =
        outcome.kind === "invalid"
          ? [`Not valid for ${env}`, `This module is not valid for ${env}, so it was not translated.`]
          : ["Cannot be translated", "This cannot be translated to WGSL. Each instruction leads to its line."];
      this.setStatus({ text, color: "error" });
      return this.refusal.replaceChildren(h("p", {}, lead), ...hindranceCards(app, outcome.hindrances));
    }
    const { shader } = outcome;
    this.setShader(shader);
    code.setText(shader.code, (line) => app.call("wgslInstructions", words, choice, line), keepsPlace);
    this.pipeline.replaceChildren(...tableCards(tablesOf(shader)));
    // A compiler can take seconds, and the next version of the module must not wait for it.
    void this.judge(shader);
  }

  private async judge(shader: WgslShader): Promise<void> {
    this.setStatus({ text: "Compiling…", color: "dim" });
    const compiled = await compile(shader, navigator.gpu);
    if (shader !== this.shader) return;
    this.setStatus(compiled);
    this.code.setMessages(compiled.messages);
  }

  private setChoices({ names, choice }: Translated): void {
    this.names = names;
    this.choice = choice;
    this.entryPoint.hidden = names.length < 2;
    this.entryPoint.replaceChildren(...["All entry points", ...names].map((name) => h("option", {}, printable(name))));
    this.entryPoint.selectedIndex = 1 + names.findIndex((name) => name === choice.entryPoint);
  }

  private setShader(shader: WgslShader | undefined): void {
    this.shader = shader;
    for (const action of this.actions) action.disabled = !shader;
  }

  private setStatus({ text, color }: Verdict): void {
    this.status.textContent = text;
    this.status.style.color = `var(--${color})`;
  }

  private save(extension: string, text: string): void {
    const part = this.choice.entryPoint === undefined ? "" : `.${this.shader!.entryPoints[0].name}`;
    download(`${stemOf(this.app.opened.name)}${part}.${extension}`, text);
  }
}

export const wgslView: View = {
  id: "wgsl",
  title: "WGSL",
  mount: (root, app) => new WgslTab(root, app),
};
