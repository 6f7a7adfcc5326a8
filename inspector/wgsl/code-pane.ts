// The WGSL text, with the instructions of the cursor's line and the compiler's messages below it.
import { setDiagnostics } from "@codemirror/lint";
import { EditorState } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import type { App } from "../app.js";
import { counted, h } from "../dom.js";
import { common, placeIn, select } from "../editor/common.js";
import { wgslSource } from "../editor/language.js";
import { PlaceList } from "../editor/place-list.js";
import type { Instruction } from "../worker/wgsl.js";
import type { Message } from "./compiler.js";
import { instructionLink } from "./parts.js";

type InstructionsOf = (line: number) => Promise<Instruction[]>;

export class CodePane {
  readonly view = new EditorView();
  private readonly messages = new PlaceList(this.view);
  private readonly heading = h("span");
  private readonly rows = h("div", { className: "asm-rows" });
  readonly element = h(
    "div",
    { className: "asm-pane wgsl-code" },
    this.view.dom,
    h(
      "div",
      { className: "asm-lists" },
      h(
        "section",
        { className: "asm-list", ariaLabel: "Instructions" },
        h("div", { className: "asm-heading" }, this.heading),
        this.rows,
      ),
      this.messages.element,
    ),
  );
  private instructionsOf: InstructionsOf | undefined;
  /** The cursor's line. */
  private listed: { line: number; instructions: Promise<Instruction[]> } | undefined;

  constructor(private readonly app: App) {}

  /** Drops all that was said of the text, which is about to be replaced. */
  forget(): void {
    this.instructionsOf = this.listed = undefined;
    this.rows.replaceChildren();
    this.setMessages([]);
  }

  setText(doc: string, instructionsOf: InstructionsOf, keepsPlace: boolean): void {
    const { view } = this;
    const restorePlace = keepsPlace && placeIn(view);
    const extensions = [
      keymap.of([{ key: "Enter", run: () => (void this.reveal(), true) }]),
      common("WGSL"),
      wgslSource,
      EditorState.readOnly.of(true),
      EditorView.updateListener.of(({ selectionSet }) => selectionSet && void this.list()),
    ];
    view.setState(EditorState.create({ doc, extensions }));
    this.instructionsOf = instructionsOf;
    if (restorePlace) restorePlace();
    else view.dispatch({ effects: EditorView.scrollIntoView(0) });
    void this.list();
  }

  setMessages(messages: readonly Message[]): void {
    const { state } = this.view;
    const places = messages.map(({ type, message, lineNum, linePos }) => {
      const line = state.doc.line(Math.max(1, Math.min(lineNum, state.doc.lines)));
      const at = Math.min(line.from + Math.max(0, linePos - 1), line.to);
      return { at, to: line.to, text: message, severity: type, note: type };
    });
    const marks = places.map(({ at, to, text, severity }) => ({ from: at, to, message: text, severity }));
    this.view.dispatch(setDiagnostics(state, marks));
    this.messages.set(`${counted(places.length, "message")} from the browser`, places);
  }

  bookmark(): () => void {
    const { head } = this.view.state.selection.main;
    return () => select(this.view, Math.min(head, this.view.state.doc.length));
  }

  private async list(): Promise<void> {
    const { doc, selection } = this.view.state;
    const line = doc.lineAt(selection.main.head).number;
    if (!this.instructionsOf || line === this.listed?.line) return;
    const listed = (this.listed = { line, instructions: this.instructionsOf(line) });
    const instructions = await listed.instructions;
    if (listed !== this.listed) return;
    this.heading.textContent = `Instructions of line ${line}`;
    const none = h("p", { className: "dim" }, "None. Put the cursor on a statement to see where it came from.");
    this.rows.replaceChildren(
      ...(instructions.length ? instructions.map((it) => instructionLink(this.app, it)) : [none]),
    );
    // The line's own instruction is the last.
    this.rows.scrollTop = this.rows.scrollHeight;
  }

  private async reveal(): Promise<void> {
    const own = (await this.listed?.instructions)?.at(-1);
    if (own) this.app.reveal(own.wordOffset);
  }
}
