// Steps through the passes of one optimization: their table, and what the chosen one did.
import type { Preset } from "../../src/optimize/pipelines.js";
import type { App } from "../app.js";
import { DifferenceList } from "../difference/list.js";
import { countsText } from "../difference/rows.js";
import { IR } from "../difference/words.js";
import { counted, h } from "../dom.js";
import type { Outline } from "../worker/trace.js";
import type { Step } from "../worker/transforms.js";
import { Latest } from "./latest.js";
import "./passes.css";

/** Where the user is. What is missing, or no longer there, is chosen for them. */
export interface Position {
  readonly subject?: string;
  readonly step?: number;
}

const MAX_LINKS = 12;

export class Passes {
  readonly table: HTMLElement;
  readonly pane: HTMLElement;
  position: Position = {};
  /** Missing while the worker follows another function. */
  private outline?: Outline;
  private readonly rows: HTMLTableRowElement[];
  private readonly select = h("select", { ariaLabel: "Function", disabled: true });
  private readonly previous = this.mover("← Previous", -1);
  private readonly next = this.mover("Next →", 1);
  private readonly status = h("span", { className: "dim", role: "status" });
  private readonly body = h("div", { className: "passes-body" });
  private readonly latest = new Latest(this.body);

  constructor(
    private readonly app: App,
    private readonly words: Uint32Array,
    private readonly preset: Preset,
    private readonly steps: Step[],
  ) {
    this.rows = steps.map(({ name, changes, milliseconds }, step) => {
      const cells = [h("button", { tabIndex: -1 }, name), changes.toLocaleString("en"), "", milliseconds.toFixed(1)];
      const onclick = (): void => this.moveTo(step);
      return h("tr", { onclick }, h("td", {}, step + 1), ...cells.map((cell) => h("td", {}, cell)));
    });
    const titles = ["", "Pass", "Changes", "Lines", "ms"].map((title) => h("th", {}, title));
    this.table = h("table", { className: "passes-table", ariaLabel: "Passes" }, h("tr", {}, titles), this.rows);
    const toolbar = h("div", { className: "toolbar" }, this.select, this.previous, this.next, this.status);
    this.pane = h("div", { className: "passes" }, toolbar, this.body);
    this.select.onchange = () => this.go({ subject: this.select.value });
    this.table.onkeydown = this.pane.onkeydown = (event) => this.onKey(event);
  }

  go(position: Position): void {
    this.position = position;
    this.status.textContent = "";
    const { outline } = this;
    if (outline && outline.subject === position.subject) return this.showStep(outline);
    this.outline = undefined;
    void this.latest.run("Following the passes…", async () => {
      const found = await this.app.call("passOutline", this.words, this.preset, position.subject);
      return () => {
        this.showOutline((this.outline = found));
        this.showStep(found);
      };
    });
  }

  private showOutline({ subjects, subject, steps, end }: Outline): void {
    const { select } = this;
    if (select.disabled) for (const name of subjects) select.append(h("option", { value: name }, name));
    select.disabled = false;
    select.value = subject;
    this.rows.forEach((row, i) => {
      row.className = steps[i].isChanged ? "changed" : "";
      row.cells[3].textContent = end && i >= end.step ? "–" : steps[i].lines.toLocaleString("en");
    });
  }

  private showStep(outline: Outline): void {
    const { subject, steps } = outline;
    const first = steps.findIndex(({ isChanged }) => isChanged);
    const step = Math.min(this.position.step ?? Math.max(0, first), steps.length - 1);
    this.position = { subject, step };
    this.rows.forEach((row, i) => {
      row.ariaCurrent = i === step ? "step" : null;
      row.querySelector("button")!.tabIndex = i === step ? 0 : -1;
    });
    this.rows[step].scrollIntoView({ block: "nearest" });
    // Not `disabled`, which would take the focus, and with it the keys.
    this.previous.ariaDisabled = String(this.nearestChange(-1) === undefined);
    this.next.ariaDisabled = String(this.nearestChange(1) === undefined);

    void this.latest.run("Comparing…", async () => {
      const rows = await this.app.call("passDifference", this.words, this.preset, subject, step);
      return () => {
        const after = (i: number): string => (i < 0 ? "Input" : `After ${i + 1}. ${this.steps[i].name}`);
        const list = new DifferenceList(rows, { titles: [after(step - 1), after(step)], syntax: IR });
        const remark = this.remarkOn(outline, step);
        this.status.textContent = countsText(rows);
        this.body.replaceChildren(
          remark ? h("p", { className: "passes-remark", role: "status" }, remark) : "",
          rows.length > 0 ? list.element : "",
        );
      };
    });
  }

  /** What the difference alone would not tell. */
  private remarkOn({ subject, steps, end }: Outline, step: number): (Node | string)[] | undefined {
    if (end && step >= end.step) {
      const when = `by pass ${end.step + 1}, ${this.steps[end.step].name}`;
      if (end.into.length === 0) return [`${subject} was removed ${when}, as nothing uses it.`];
      const links = end.into.slice(0, MAX_LINKS).flatMap((it, i) => [i > 0 ? ", " : "", this.link(it, end.step)]);
      const rest = end.into.length > MAX_LINKS ? ` and ${end.into.length - MAX_LINKS} more` : "";
      return [`${subject} was inlined into `, ...links, `${rest} ${when}, and is gone.`];
    }
    if (steps[step].isChanged) return undefined;
    const { name, changes } = this.steps[step];
    if (changes === 0) return [`${name} changed nothing.`];
    return [`${name} changed nothing that is shown here, and made ${counted(changes, "change")} elsewhere.`];
  }

  private link(subject: string, step: number): HTMLElement {
    const onclick = (event: Event): void => {
      event.preventDefault();
      this.select.focus();
      void this.app.follow(() => this.go({ subject, step }));
    };
    return h("a", { href: "#optimize", onclick }, subject);
  }

  private mover(label: string, by: number): HTMLElement {
    const onclick = (): void => {
      const step = this.nearestChange(by);
      if (step !== undefined) this.go({ ...this.position, step });
    };
    const title = `The ${by < 0 ? "previous" : "next"} pass that changed this code (${by < 0 ? "Left" : "Right"})`;
    return h("button", { title, onclick }, label);
  }

  private nearestChange(by: number): number | undefined {
    const steps = this.outline?.steps ?? [];
    for (let i = (this.position.step ?? 0) + by; i in steps; i += by) if (steps[i].isChanged) return i;
    return undefined;
  }

  /** The focus goes to the step's row, since the list that may have had it is replaced. */
  private moveTo(step: number): void {
    this.rows[step].querySelector("button")!.focus();
    this.go({ ...this.position, step });
  }

  private onKey(event: KeyboardEvent): void {
    const { key, target, currentTarget, altKey, ctrlKey, metaKey, shiftKey } = event;
    if (target === this.select || altKey || ctrlKey || metaKey || shiftKey) return;
    const at = this.position.step ?? 0;
    const moves: Record<string, number | undefined> = {
      ArrowLeft: this.nearestChange(-1),
      ArrowRight: this.nearestChange(1),
      ...(currentTarget === this.table && { ArrowUp: at - 1, ArrowDown: at + 1, Home: 0, End: this.rows.length - 1 }),
    };
    const step = moves[key];
    if (step === undefined || !(step in this.rows)) return;
    event.preventDefault();
    this.moveTo(step);
  }
}
