import { history, historyKeymap } from "@codemirror/commands";
import { lintGutter, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { openSearchPanel } from "@codemirror/search";
import { ChangeSet, EditorState, type ChangeDesc, type Extension, type Text } from "@codemirror/state";
import { EditorView, keymap, type ViewUpdate } from "@codemirror/view";
import type { App, Mounted, Opened, View } from "../app.js";
import { counted, download, h, stemOf } from "../dom.js";
import { common, insertsLines, markLines, placeIn, select } from "../editor/common.js";
import { hover } from "../editor/hover.js";
import { definitionOf, excerptAt, mentionsOf, textOf, wordAt } from "../editor/ids.js";
import { assembly } from "../editor/language.js";
import { PlaceList } from "../editor/place-list.js";
import { takeFindKey } from "../editor/search.js";
import { SourcePane } from "../editor/source-pane.js";
import { lastAtMost } from "../editor/sorted.js";
import { verdictOn, type Verdict } from "../verdict.js";
import type { Origin, Places, Problem } from "../worker/editor.js";
import "./disassembly.css";

const PAUSE_MS = 250;

const button = (label: string, title: string, onclick: () => unknown): HTMLButtonElement =>
  h("button", { title, onclick }, label);

class Disassembly implements Mounted {
  private readonly view = new EditorView();
  private readonly source = new SourcePane((file, line) => this.link(file, line, true));
  private readonly problems = new PlaceList(this.view);
  private readonly uses = new PlaceList(this.view);
  private readonly status = h("span", { className: "asm-status", role: "status" });
  private readonly remark = h("span", { className: "asm-remark", role: "status" });
  /** The module that the text was last brought in line with. */
  private opened: Opened | undefined;
  private origin: Origin | undefined;
  /** The last text that assembled, and what has been typed since. */
  private places: Places | undefined;
  private typed: ChangeDesc = ChangeSet.empty(0);
  private isEdited = false;
  /** The id whose uses are listed. */
  private used = "";
  private checked = Promise.resolve();
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    root: HTMLElement,
    private readonly app: App,
  ) {
    const toolbar = h(
      "div",
      { className: "toolbar" },
      button("Search", "Ctrl+F or ⌘F", () => openSearchPanel(this.view)),
      button("Go to definition", "F12, or Ctrl-click or ⌘-click an id", () => this.goToDefinition()),
      button("Find uses", "Shift+F12", () => this.findUses()),
      this.remark,
      this.status,
      button("Download text", "", () => this.saveText()),
      button("Download binary", "", () => app.editing.saveBinary()),
    );
    const code = h("div", { className: "asm-pane asm-code" }, this.view.dom);
    root.append(
      toolbar,
      h("div", { className: "asm-panes" }, code, this.source.element),
      h("div", { className: "asm-lists" }, this.problems.element, this.uses.element),
    );
    app.editing.settle = () => this.settle();
    takeFindKey(this.view);
  }

  async show(opened: Opened, isSameFile: boolean): Promise<void> {
    const before = this.opened;
    this.opened = opened;
    if (opened.reading !== before?.reading) await this.read(opened, isSameFile);
    else if (opened.env === before.env && opened.lost === before.lost) return;
    this.check();
  }

  reveal(wordOffset: number): void {
    void this.checked.then(() => select(this.view, this.positionAt(wordOffset)));
  }

  bookmark(): () => void {
    const { head } = this.view.state.selection.main;
    return () => select(this.view, Math.min(head, this.view.state.doc.length));
  }

  private async read({ words, written, textError }: Opened, keepsPlace: boolean): Promise<void> {
    const { app, view } = this;
    clearTimeout(this.timer);
    this.origin = this.places = this.timer = undefined;
    this.isEdited = false;
    this.problems.set("", []);
    this.uses.set("", []);
    this.setStatus({ text: "Checking…", color: "dim" });
    const restorePlace = keepsPlace && placeIn(view);
    // What was typed into the old text meanwhile would be lost.
    const doc = keepsPlace ? view.state.doc : "";
    view.setState(EditorState.create({ doc, extensions: [common("Assembly"), EditorView.editable.of(false)] }));
    const { text, places, origin } = written
      ? { text: written.text, origin: await app.call("writtenOrigin", written.text, words, !textError) }
      : await app.call("assemblyText", words);
    view.setState(EditorState.create({ doc: text, extensions: this.extensions() }));
    this.origin = origin;
    if (places) this.setPlaces(places);
    else this.source.setFiles([]);
    if (restorePlace) restorePlace();
  }

  private extensions(): Extension {
    const mousedown = (event: MouseEvent): boolean =>
      (event.ctrlKey || event.metaKey) && this.goToDefinition(this.view.posAtCoords(event, false));
    return [
      // A carriage return in a string is part of the module.
      EditorState.lineSeparator.of("\n"),
      // The clipboard of Windows adds them, though.
      EditorView.clipboardInputFilter.of((text, { doc }) =>
        textOf(doc).includes("\r") ? text : text.replaceAll("\r\n", "\n"),
      ),
      keymap.of([
        { key: "F12", run: () => this.goToDefinition(), shift: () => this.findUses(), preventDefault: true },
        ...historyKeymap,
        ...lintKeymap,
      ]),
      lintGutter(),
      common("Assembly"),
      history(),
      insertsLines,
      assembly,
      hover(this.app),
      EditorView.domEventHandlers({ mousedown }),
      EditorView.updateListener.of((update) => this.onUpdate(update)),
    ];
  }

  private onUpdate({ docChanged, selectionSet, changes, state }: ViewUpdate): void {
    if (docChanged || selectionSet) this.remark.textContent = "";
    if (docChanged) {
      this.typed = this.typed.composeDesc(changes.desc);
      this.problems.follow(changes);
      this.uses.follow(changes);
      this.isEdited = this.app.editing.hasUnsavedText = true;
      this.setStatus({ text: "Checking…", color: "dim" });
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.check(), PAUSE_MS);
    } else if (selectionSet && this.places?.files.length) {
      const { positions, fileOf, lineOf } = this.places;
      const end = this.typed.invertedDesc.mapPos(state.doc.lineAt(state.selection.main.head).to);
      const index = lastAtMost(positions, end);
      this.link(fileOf[index], lineOf[index] ?? 0, false);
    }
  }

  private check(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    const isDisassembly = !this.isEdited && !this.opened!.written;
    this.checked = (isDisassembly ? this.checkOpened() : this.assemble()).catch(({ message }: Error) => {
      this.setStatus({ text: message, color: "error" });
      if (this.isEdited) this.app.editing.update({ textError: `${message}.` });
    });
  }

  /** More may be typed while a check is under way. */
  private async settle(): Promise<void> {
    for (let waited; waited !== this.checked || this.timer !== undefined; await (waited = this.checked))
      if (this.timer !== undefined) this.check();
  }

  /** Whether an answer about this text is still of use. */
  private isCurrent(doc: Text): boolean {
    return this.view.state.doc === doc && this.app.opened.reading === this.opened!.reading;
  }

  /** An unedited disassembly stands for the module as it was opened, and need not be assembled. */
  private async checkOpened(): Promise<void> {
    const { words, env } = this.opened!;
    const { doc } = this.view.state;
    const diagnostics = await this.app.call("verdict", words, env);
    if (this.isCurrent(doc)) this.report(diagnostics.map((it) => ({ ...it, at: this.positionAt(it.wordOffset ?? 0) })));
  }

  private async assemble(): Promise<void> {
    const { app } = this;
    const { doc } = this.view.state;
    const checked = await app.call("checkText", textOf(doc), this.origin!, app.opened.env);
    if (!this.isCurrent(doc)) return;
    if ("places" in checked) this.setPlaces(checked.places);
    if (this.isEdited)
      app.editing.update("words" in checked ? { words: checked.words } : { textError: checked.textError });
    this.report(checked.problems);
    if (!this.uses.element.hidden) this.listUses();
  }

  private setPlaces(places: Places): void {
    this.places = places;
    this.typed = ChangeSet.empty(this.view.state.doc.length);
    this.source.setFiles(places.files);
  }

  private report(problems: Problem[]): void {
    const { opened } = this.app;
    const { state } = this.view;
    const places = problems.map(({ at, severity, message, hint, vuid, code }) => ({
      at,
      severity,
      text: hint ? `${message}\n${hint}` : message,
      note: vuid ?? code,
    }));
    const marks = places.map(({ at, severity, text, note }) => {
      const word = opened.textError ? wordAt(state.doc, at) : undefined;
      return { from: word?.from ?? at, to: word?.to ?? state.doc.lineAt(at).to, severity, message: text, source: note };
    });
    this.view.dispatch(setDiagnostics(state, marks));
    this.problems.set(counted(problems.length, "problem"), places);
    this.setStatus(verdictOn(opened, problems));
  }

  private setStatus({ text, color }: Verdict): void {
    this.status.textContent = text;
    this.status.style.color = `var(--${color})`;
  }

  private positionAt(wordOffset: number): number {
    const index = this.places ? lastAtMost(this.places.offsets, wordOffset) : -1;
    return index < 0 ? 0 : this.positionOf(index);
  }

  private positionOf(instruction: number): number {
    return this.typed.mapPos(this.places!.positions[instruction], 1);
  }

  /** Marks a line of the source, and the instructions that come from it. */
  private link(file: number, line: number, scrollAssembly: boolean): void {
    const positions: number[] = [];
    const { places } = this;
    places?.lineOf.forEach((other, index) => {
      if (line > 0 && other === line && places.fileOf[index] === file) positions.push(this.positionOf(index));
    });
    markLines(this.view, positions, scrollAssembly);
    this.source.mark(file, line);
  }

  private idAt(position = this.view.state.selection.main.head): string | undefined {
    const word = wordAt(this.view.state.doc, position)?.text;
    if (word?.startsWith("%")) return word;
    this.remark.textContent = "Put the cursor on an id first.";
    return undefined;
  }

  private goToDefinition(position?: number): boolean {
    const id = this.idAt(position);
    const definition = id && definitionOf(this.view.state.doc, id);
    if (definition) void this.app.follow(() => select(this.view, definition.from, definition.to));
    else if (id) this.remark.textContent = `Nothing defines ${id}.`;
    return !!definition;
  }

  private findUses(): boolean {
    const id = this.idAt();
    if (!id) return false;
    this.used = id;
    this.listUses();
    return true;
  }

  private listUses(): void {
    const { doc } = this.view.state;
    const mentions = [...mentionsOf(doc, this.used)];
    const places = mentions.map(({ from, isDefinition }) => ({
      at: from,
      text: excerptAt(doc, from),
      note: isDefinition ? "definition" : "",
    }));
    this.uses.set(`${counted(mentions.filter((it) => !it.isDefinition).length, "use")} of ${this.used}`, places);
  }

  private saveText(): void {
    const { name, written: { byteOrderMark = "", lineEnd = "\n" } = {} } = this.app.opened;
    download(`${stemOf(name)}.spvasm`, byteOrderMark + textOf(this.view.state.doc).replaceAll("\n", lineEnd));
    this.app.editing.hasUnsavedText = false;
  }
}

export const disassembly: View = {
  id: "disassembly",
  title: "Disassembly",
  mount: (root, app) => new Disassembly(root, app),
};
