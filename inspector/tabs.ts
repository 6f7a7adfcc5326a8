// The tabs, and the views under them. A view does no work until its tab is shown.
import type { App, Mounted, Opened, View } from "./app.js";
import { h } from "./dom.js";
import { addEntry, currentEntry, keep } from "./kept.js";
import { caveatsOf } from "./verdict.js";

/** The view that holds the text. */
const EDITOR = "disassembly";

class Pane {
  readonly tab: HTMLButtonElement;
  readonly panel: HTMLElement;
  mounted?: Mounted;
  private readonly root = h("div", { className: "view" });
  private readonly failure = h("p", { className: "failure", role: "alert", hidden: true });
  private shown?: Opened;
  private queue = Promise.resolve();

  constructor(readonly view: View) {
    const { id, title } = view;
    this.tab = h("button", { role: "tab", id: `tab-${id}` }, title);
    this.panel = h("section", { role: "tabpanel", id: `panel-${id}`, hidden: true }, this.failure, this.root);
    this.tab.setAttribute("aria-controls", this.panel.id);
    this.panel.setAttribute("aria-labelledby", this.tab.id);
  }

  /** Updates take turns, so that a slow one cannot paint over a later one. */
  update(app: App): Promise<void> {
    return (this.queue = this.queue.then(async () => {
      if (this.panel.hidden || this.shown === app.opened) return;
      const isSameFile = this.shown?.file === app.opened.file;
      this.shown = app.opened;
      this.panel.ariaBusy = "true";
      this.failure.hidden = true;
      this.root.hidden = false;
      try {
        await (this.mounted ??= this.view.mount(this.root, app)).show(this.shown, isSameFile);
      } catch (error) {
        this.failure.textContent = `This view cannot be shown: ${(error as Error).message}`;
        this.failure.hidden = false;
        this.root.hidden = true;
      }
      this.panel.ariaBusy = "false";
    }));
  }
}

export class Tabs {
  readonly list: HTMLElement;
  readonly panels: HTMLElement[];
  private readonly panes: Pane[];
  /** Says when the tab does not show the user's file as that is now. */
  readonly caveats = h("div", { className: "page-caveats", role: "alert", hidden: true });
  private current: Pane;
  /** By entry of the browser's history: the way back to what it showed. */
  private readonly bookmarks = new Map<string | undefined, { words: Uint32Array; restore?: () => unknown }>();

  constructor(
    views: View[],
    private readonly app: App,
  ) {
    const panes = (this.panes = views.map((view) => new Pane(view)));
    this.current = this.addressed();
    this.panels = panes.map(({ panel }) => panel);
    const tabs = panes.map(({ tab }) => tab);
    this.list = h("nav", { role: "tablist", ariaLabel: "Views", onkeydown: (event) => this.onKey(event) }, tabs);
    for (const pane of panes) pane.tab.onclick = () => this.select(pane);
    addEventListener("popstate", () => app.opened && void this.goBack());
  }

  /** Brings the view that is shown up to date. */
  refresh(): Promise<void> {
    for (const pane of this.panes) {
      const isCurrent = pane === this.current;
      pane.tab.ariaSelected = String(isCurrent);
      pane.tab.tabIndex = isCurrent ? 0 : -1;
      pane.panel.hidden = !isCurrent;
    }
    const caveats = caveatsOf(this.app.opened, this.current.view.id === EDITOR).join(" ");
    if (caveats !== this.caveats.textContent) this.caveats.textContent = caveats;
    this.caveats.hidden = !caveats;
    return this.current.update(this.app);
  }

  reveal(wordOffset: number): Promise<void> {
    const pane = this.panes.find(({ view }) => view.id === EDITOR)!;
    return this.follow(async () => {
      await this.select(pane);
      pane.mounted?.reveal?.(wordOffset);
    });
  }

  async follow(move: () => unknown): Promise<void> {
    this.bookmark();
    addEntry();
    await move();
    // For Forward. The editor moves its cursor a moment after it is asked to.
    setTimeout(() => this.bookmark());
  }

  private bookmark(): void {
    keep({}, `#${this.current.view.id}`);
    this.bookmarks.set(currentEntry(), { words: this.app.opened.words, restore: this.current.mounted?.bookmark?.() });
  }

  private async goBack(): Promise<void> {
    const bookmark = this.bookmarks.get(currentEntry());
    await this.select(this.addressed());
    if (bookmark?.words === this.app.opened.words) await bookmark.restore?.();
  }

  private addressed(): Pane {
    return this.panes.find(({ view }) => location.hash === `#${view.id}`) ?? this.panes[0];
  }

  private async select(pane: Pane): Promise<void> {
    this.current = pane;
    // A reload comes back to the same tab.
    keep({}, `#${pane.view.id}`);
    await this.app.editing.settle();
    return this.refresh();
  }

  private onKey(event: KeyboardEvent): void {
    const at = this.panes.indexOf(this.current);
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    if (to === undefined || event.altKey) return;
    event.preventDefault();
    const pane = this.panes.at(to % this.panes.length)!;
    pane.tab.focus();
    void this.select(pane);
  }
}
