import { EditorState } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { h } from "../dom.js";
import type { SourceFile } from "../../src/analysis/embedded-sources.js";
import { common, markLines } from "./common.js";
import { shaderSource } from "./language.js";

/** The module's embedded source, one file at a time. */
export class SourcePane {
  private files: SourceFile[] = [];
  private shown: string | undefined;
  private readonly view = new EditorView();
  private readonly picker = h("select", { ariaLabel: "Source file", onchange: () => this.open() });
  readonly element = h(
    "div",
    { className: "asm-pane asm-source", hidden: true },
    h("div", { className: "asm-heading" }, this.picker),
    this.view.dom,
  );

  /** `onLine` hears where the user puts the cursor. */
  constructor(private readonly onLine: (file: number, line: number) => void) {}

  setFiles(files: SourceFile[]): void {
    const selected = Math.max(0, Math.min(this.picker.selectedIndex, files.length - 1));
    this.files = files;
    this.element.hidden = files.length === 0;
    this.picker.replaceChildren(...files.map(({ name }) => h("option", {}, name)));
    this.picker.selectedIndex = selected;
    this.open();
  }

  /** Line 0 marks nothing. */
  mark(file: number, line: number): void {
    if (line > 0) this.picker.selectedIndex = file;
    this.open();
    const { doc } = this.view.state;
    markLines(this.view, line > 0 && line <= doc.lines ? [doc.line(line).from] : [], true);
  }

  private open(): void {
    const doc = this.files[this.picker.selectedIndex]?.text;
    if (doc === this.shown) return;
    this.shown = doc;
    const listener = EditorView.updateListener.of(({ selectionSet, state }) => {
      if (selectionSet) this.onLine(this.picker.selectedIndex, state.doc.lineAt(state.selection.main.head).number);
    });
    const extensions = [common("Source"), shaderSource, EditorState.readOnly.of(true), listener];
    this.view.setState(EditorState.create({ doc, extensions }));
  }
}
