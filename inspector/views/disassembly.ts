import { history, historyKeymap } from "@codemirror/commands";
import { lintGutter, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { openSearchPanel } from "@codemirror/search";
import { ChangeSet, EditorState, type ChangeDesc, type Extension } from "@codemirror/state";
import { EditorView, keymap, type ViewUpdate } from "@codemirror/view";
import type { App, Mounted, Opened, View } from "../app.js";
import { download, h } from "../dom.js";
import { common, markLines, select } from "../editor/common.js";
import { hover } from "../editor/hover.js";
import { definitionOf, excerptAt, mentionsOf, textOf, wordAt } from "../editor/ids.js";
import { assembly } from "../editor/language.js";
import { PlaceList } from "../editor/place-list.js";
import { SourcePane } from "../editor/source-pane.js";
import { lastAtMost } from "../editor/sorted.js";
import type { Places, Problem } from "../worker/editor.js";
import "./disassembly.css";

const PAUSE_MS = 250;

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;
const button = (label: string, title: string, onclick: () => unknown): HTMLButtonElement =>
  h("button", { title, onclick }, label);

class Disassembly implements Mounted {
  private readonly view = new EditorView();
  private readonly source = new SourcePane((file, line) => this.link(file, line, true));
  private readonly problems = new PlaceList(this.view);
  private readonly uses = new PlaceList(this.view);
  private readonly status = h("span", { className: "asm-status", role: "status" });
  private readonly saveBinary = button("Download binary", "", () => this.save("spv", this.app.opened.words.slice()));
  /** The module that the text stands for. */
  private opened: Opened | undefined;
  /** The last text that assembled, and what has been typed since. */
  private places: Places | undefined;
  private typed: ChangeDesc = ChangeSet.empty(0);
  private isEdited = false;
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
      this.status,
      button("Download text", "", () => this.saveText()),
      this.saveBinary,
    );
    const code = h("div", { className: "asm-pane asm-code" }, this.view.dom);
    root.append(
      toolbar,
      h("div", { className: "asm-panes" }, code, this.source.element),
      h("div", { className: "asm-lists" }, this.problems.element, this.uses.element),
    );
  }

  async show(opened: Opened): Promise<void> {
    const before = this.opened;
    this.opened = opened;
    if (before && (opened.isEdit || opened.words === before.words)) {
      if (opened.env !== before.env) this.check();
      return;
    }
    clearTimeout(this.timer);
    // What was typed into the old text meanwhile would be lost.
    this.view.setState(EditorState.create({ extensions: EditorView.editable.of(false) }));
    this.places = undefined;
    this.isEdited = false;
    this.source.setFiles([]);
    this.problems.set("", []);
    this.uses.set("", []);
    this.setStatus("Checking…", "dim");
    const { text, places } = await this.app.call("assemblyText", opened.words);
    this.view.setState(EditorState.create({ doc: text, extensions: this.extensions() }));
    this.setPlaces(places);
    this.check();
  }

  reveal(wordOffset: number): void {
    void this.checked.then(() => select(this.view, this.positionAt(wordOffset)));
  }

  private extensions(): Extension {
    const mousedown = (event: MouseEvent): boolean =>
      (event.ctrlKey || event.metaKey) && this.goToDefinition(this.view.posAtCoords(event, false));
    return [
      // A carriage return in a string is part of the module.
      EditorState.lineSeparator.of("\n"),
      keymap.of([
        { key: "F12", run: () => this.goToDefinition(), shift: () => this.findUses(), preventDefault: true },
        ...historyKeymap,
        ...lintKeymap,
      ]),
      lintGutter(),
      common("Assembly"),
      history(),
      assembly,
      hover(this.app),
      EditorView.domEventHandlers({ mousedown }),
      EditorView.updateListener.of((update) => this.onUpdate(update)),
    ];
  }

  private onUpdate({ docChanged, selectionSet, changes, state }: ViewUpdate): void {
    if (docChanged) {
      this.typed = this.typed.composeDesc(changes.desc);
      this.problems.follow(changes);
      this.uses.follow(changes);
      this.isEdited = this.app.hasUnsavedText = this.saveBinary.disabled = true;
      this.setStatus("Checking…", "dim");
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
    this.checked = (this.isEdited ? this.assemble() : this.checkOpened()).catch((error: Error) =>
      this.setStatus(error.message, "error"),
    );
  }

  /** An unedited text stands for the module as it was opened, with its own ids and header. */
  private async checkOpened(): Promise<void> {
    const { words, env } = this.opened!;
    const { doc } = this.view.state;
    const diagnostics = await this.app.call("verdict", words, env);
    if (this.view.state.doc !== doc) return;
    this.report(
      diagnostics.map((it) => ({ ...it, at: this.positionAt(it.wordOffset ?? 0) })),
      env,
    );
  }

  private async assemble(): Promise<void> {
    const { app, view } = this;
    const { doc } = view.state;
    const { env, words: before } = app.opened;
    const { problems, words, places } = await app.call("checkText", textOf(doc), env);
    const isReplaced = app.opened.words !== this.opened?.words && !app.opened.isEdit;
    if (view.state.doc !== doc || app.opened.words !== before || isReplaced) return;
    this.report(problems, words && env);
    if (!words || !places) return;
    this.setPlaces(places);
    app.replace(words, true);
  }

  private setPlaces(places: Places): void {
    this.places = places;
    this.typed = ChangeSet.empty(this.view.state.doc.length);
    this.saveBinary.disabled = false;
    this.source.setFiles(places.files);
  }

  /** Without `env`, the problems are the assembler's. */
  private report(problems: Problem[], env: string | undefined): void {
    const { state } = this.view;
    const places = problems.map(({ at, severity, message, hint, vuid, code }) => ({
      at,
      severity,
      text: hint ? `${message}\n${hint}` : message,
      note: vuid ?? code,
    }));
    const marks = places.map(({ at, severity, text, note }) => {
      const to = (env ? undefined : wordAt(state.doc, at)?.to) ?? state.doc.lineAt(at).to;
      return { from: at, to, severity, message: text, source: note };
    });
    this.view.dispatch(setDiagnostics(state, marks));
    this.problems.set(counted(problems.length, "problem"), places);
    const errors = problems.filter(({ severity }) => severity === "error").length;
    if (!env) this.setStatus("Does not assemble; other tabs show the last version that did", "error");
    else if (errors > 0) this.setStatus(`${counted(errors, "error")} for ${env}`, "error");
    else this.setStatus(`Valid for ${env}`, "good");
  }

  private setStatus(text: string, color: "dim" | "error" | "good"): void {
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
    return word?.startsWith("%") ? word : undefined;
  }

  private goToDefinition(position?: number): boolean {
    const id = this.idAt(position);
    const definition = id && definitionOf(this.view.state.doc, id);
    if (definition) select(this.view, definition.from, definition.to);
    return !!definition;
  }

  private findUses(): boolean {
    const id = this.idAt();
    if (!id) return false;
    const { doc } = this.view.state;
    const mentions = [...mentionsOf(doc, id)];
    const places = mentions.map(({ from, isDefinition }) => ({
      at: from,
      text: excerptAt(doc, from),
      note: isDefinition ? "definition" : "",
    }));
    this.uses.set(`${counted(mentions.filter((it) => !it.isDefinition).length, "use")} of ${id}`, places);
    return true;
  }

  private saveText(): void {
    this.save("spvasm", textOf(this.view.state.doc));
    this.app.hasUnsavedText = false;
  }

  private save(extension: string, data: BlobPart): void {
    download(`${this.app.opened.name.replace(/\.(?:spv|spvasm)$/, "")}.${extension}`, data);
  }
}

export const disassembly: View = {
  id: "disassembly",
  title: "Disassembly",
  mount: (root, app) => new Disassembly(root, app),
};
