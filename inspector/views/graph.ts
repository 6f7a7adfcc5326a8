// The Control flow tab. The worker lays out what is unfolded, and the canvas paints what is in sight.
import type { App, Mounted, Opened, View } from "../app.js";
import { h } from "../dom.js";
import type { ControlFlow, FoundBlock } from "../worker/graph.js";
import type { Drawing } from "../worker/graph/drawing.js";
import { functionPicker } from "./function-picker.js";
import { Canvas, type Anchor } from "./graph/canvas.js";
import { details, legend, type Actions } from "./graph/details.js";
import { carried, unfoldTo, type Place } from "./graph/place.js";
import { BlockSearch } from "./graph/search.js";
import { ZOOM_STEP } from "./graph/viewport.js";
import "./graph.css";

/** Where the user was, to be found again in the function as it is now. */
interface Request {
  choice: number;
  place: Place;
  anchor: Anchor;
}

interface Loaded extends ControlFlow {
  words: Uint32Array;
  drawing: Drawing;
  unfolded: ReadonlySet<number>;
  chosenPart?: number;
  anchor?: Anchor;
}

class GraphView implements Mounted, Actions {
  private readonly canvas = new Canvas();
  private readonly message = h("p", { className: "cfg-message dim" }, "This module has no function with a body.");
  private readonly bar = h("div", { className: "cfg-details" });
  private readonly picker = functionPicker(
    (choice) => this.load(choice),
    (loaded) => this.draw(loaded),
  );
  private readonly search = new BlockSearch(
    (query) => this.app.call("findBlocks", this.app.opened.words, query, this.shown?.chosen ?? 0),
    (block) => this.goToBlock(block),
  );
  private request?: Request;
  private shown?: Loaded;
  /** Only the latest layout that was asked for is shown. */
  private turn = 0;

  constructor(
    root: HTMLElement,
    private readonly app: App,
  ) {
    const { canvas, search } = this;
    const { viewport, frame } = canvas;
    const unfoldAll = (): unknown => this.shown && this.refold(new Set(this.shown.parts.keys()), this.keepAt());
    const overview = (): unknown => this.shown && this.refold(new Set(this.shown.overview), () => viewport.fit());
    const toolbar = h(
      "div",
      { className: "toolbar" },
      this.picker.picker,
      h("button", { ariaLabel: "Zoom out", onclick: () => viewport.zoom(1 / ZOOM_STEP) }, "−"),
      h("button", { ariaLabel: "Zoom in", onclick: () => viewport.zoom(ZOOM_STEP) }, "+"),
      h("button", { onclick: () => viewport.fit() }, "Fit"),
      h("button", { onclick: overview, title: "Fold until all of the function can be read at once" }, "Overview"),
      h("button", { onclick: unfoldAll }, "Unfold all"),
      search.input,
      search.status,
    );
    this.message.hidden = true;
    root.append(toolbar, this.message, frame, this.bar);
    frame.onclick = (event) => this.onClick(event);
    frame.onkeydown = (event) => this.onKey(event);
    addEventListener("keydown", (event) => {
      // The browser's own search would see only what is painted.
      if (event.key !== "f" || !(event.ctrlKey || event.metaKey) || !root.offsetParent) return;
      event.preventDefault();
      search.input.focus();
      search.input.select();
    });
  }

  show(_: Opened, isSameFile: boolean): Promise<void> {
    this.search.reset();
    return this.open(isSameFile ? this.here() : undefined);
  }

  bookmark(): () => unknown {
    const request = this.here();
    return () => this.open(request);
  }

  async goTo(part: number): Promise<void> {
    const { parts, unfolded } = this.shown!;
    const arrive = (): void => {
      this.choose(part);
      this.canvas.centre(part);
    };
    if (this.canvas.boxOf(part)!.part === part) arrive();
    else await this.refold(unfoldTo(parts, part, new Set(unfolded)), arrive);
  }

  toggle(group: number): Promise<void> {
    const unfolded = new Set(this.shown!.unfolded);
    if (this.canvas.boxOf(group)!.isFrame) unfolded.delete(group);
    else unfolded.add(group);
    const keep = this.keepAt(group);
    return this.refold(unfolded, () => {
      keep();
      this.choose(group);
      if (!this.canvas.isInSight(group)) this.canvas.centre(group);
    });
  }

  showText(part: number): void {
    this.app.reveal(this.shown!.parts[part].wordOffset);
  }

  private here(): Request | undefined {
    if (!this.shown) return undefined;
    const { shown, canvas } = this;
    const anchor = canvas.anchor();
    const place = { flow: shown, unfolded: shown.unfolded, chosen: canvas.chosen, seen: anchor.part };
    return { choice: shown.chosen, place, anchor };
  }

  private open(request: Request | undefined): Promise<void> {
    this.request = request;
    return this.picker.show(this.app.opened, false);
  }

  private async load(choice: number | undefined): Promise<Loaded> {
    const { request, app } = this;
    const { words } = app.opened;
    this.request = undefined;
    const flow = await app.call("controlFlow", words, request?.choice ?? choice, request?.place.flow.name);
    const place = request && carried(request.place, flow);
    const unfolded = place?.unfolded ?? new Set(flow.overview);
    const drawing = await app.call("drawFlow", words, flow.chosen, unfolded);
    const anchor = place?.seen === undefined ? undefined : { ...request!.anchor, part: place.seen };
    return { ...flow, words, drawing, unfolded, chosenPart: place?.chosen, anchor };
  }

  private draw(loaded: Loaded): void {
    const { canvas } = this;
    const { parts, drawing, chosenPart, anchor } = loaded;
    this.turn++;
    this.shown = parts.length > 0 ? loaded : undefined;
    this.message.hidden = parts.length > 0;
    this.bar.hidden = parts.length === 0;
    canvas.show(parts, drawing);
    this.choose(chosenPart);
    if (anchor) canvas.returnTo(anchor);
    else if (drawing.boxes.length < parts.length) canvas.viewport.fit();
    else if (this.shown) canvas.start();
  }

  /** A function that brings a part, in a new layout, back to where it is now. */
  private keepAt(part?: number): () => void {
    const anchor = this.canvas.anchor(part);
    return () => this.canvas.returnTo(anchor);
  }

  private async refold(unfolded: ReadonlySet<number>, then: () => void): Promise<void> {
    const { canvas, shown } = this;
    const turn = ++this.turn;
    canvas.frame.ariaBusy = "true";
    try {
      const drawing = await this.app.call("drawFlow", shown!.words, shown!.chosen, unfolded);
      if (turn !== this.turn) return;
      const { chosen } = canvas;
      this.shown = { ...shown!, unfolded, drawing };
      canvas.show(shown!.parts, drawing);
      this.choose(chosen);
      then();
    } catch (error) {
      this.search.say(`This cannot be drawn: ${(error as Error).message}`);
    } finally {
      canvas.frame.ariaBusy = "false";
    }
  }

  private async goToBlock({ choice, wordOffset }: FoundBlock): Promise<void> {
    if (!(await this.picker.choose(choice))) return;
    const part = this.shown?.parts.findIndex((it) => it.kind === "block" && it.wordOffset === wordOffset) ?? -1;
    if (part >= 0) await this.goTo(part);
  }

  private choose(part: number | undefined): void {
    const { canvas, bar } = this;
    canvas.choose(part);
    // The button that has the focus is about to go.
    if (bar.contains(document.activeElement)) canvas.frame.focus();
    const { chosen } = canvas;
    bar.replaceChildren(...(chosen === undefined ? legend() : details(this.shown!.parts, chosen, canvas, this)));
  }

  private onClick({ target, detail }: MouseEvent): void {
    const found = (target as Element).closest<SVGElement>("[data-part]");
    if (!found) return;
    const part = Number(found.dataset.part);
    const isBlock = this.shown!.parts[part].kind === "block";
    if (detail > 1) {
      // After a click that folded something, the second one lands on whatever has come to lie there.
      if (isBlock && part === this.canvas.chosen) this.showText(part);
    } else if (isBlock) this.choose(part);
    // A group that is only too small to show its members needs a closer look, and no folding.
    else if (found.matches(".cfg-box[aria-expanded=true]")) this.canvas.approach(part);
    else void this.toggle(part);
  }

  private onKey(event: KeyboardEvent): void {
    const { canvas, shown } = this;
    const { chosen, drawing } = canvas;
    const step = (by: number): unknown => {
      const at = drawing.boxes.findIndex(({ part }) => part === chosen);
      const next = at < 0 ? 1 : Math.max(1, Math.min(drawing.boxes.length - 1, at + by));
      return this.goTo(drawing.boxes[next].part);
    };
    const keys: Partial<Record<string, () => unknown>> = {
      ...canvas.viewport.keys,
      n: () => step(1),
      p: () => step(-1),
      Enter: () => chosen && (shown!.parts[chosen].kind === "block" ? this.showText(chosen) : this.toggle(chosen)),
      Escape: () => this.choose(undefined),
    };
    const act = keys[event.key.length === 1 ? event.key.toLowerCase() : event.key];
    if (!shown || !act || event.ctrlKey || event.metaKey || event.altKey) return;
    // Otherwise the editor, which takes the focus after Enter, would get a new line.
    event.preventDefault();
    act();
  }
}

export const graphView: View = { id: "graph", title: "Control flow", mount: (root, app) => new GraphView(root, app) };
