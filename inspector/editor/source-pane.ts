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

  /** `onLine` hears where the user puts the cursor. Here and in `mark`, files and lines are those of debug information. */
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
    const rowsOf = ({ files, lines }: SourceFile): number[] =>
      [...lines.keys()].filter((row) => line > 0 && lines[row] === line && files[row] === file);
    const found = this.files.map(rowsOf);
    const index = found[this.picker.selectedIndex]?.length
      ? this.picker.selectedIndex
      : found.findIndex((rows) => rows.length);
    if (index >= 0) this.picker.selectedIndex = index;
    this.open();
    const { doc } = this.view.state;
    markLines(this.view, found[index]?.map((row) => doc.line(row + 1).from) ?? [], true);
  }

  private open(): void {
    const doc = this.files[this.picker.selectedIndex]?.text;
    if (doc === this.shown) return;
    this.shown = doc;
    const listener = EditorView.updateListener.of(({ selectionSet, state }) => {
      const { files, lines } = this.files[this.picker.selectedIndex] ?? {};
      const row = state.doc.lineAt(state.selection.main.head).number - 1;
      if (selectionSet && files) this.onLine(files[row], lines[row]);
    });
    const extensions = [common("Source"), shaderSource, EditorState.readOnly.of(true), listener];
    this.view.setState(EditorState.create({ doc, extensions }));
  }
}
