// What the assembly and source panes share.
import { defaultKeymap } from "@codemirror/commands";
import { highlightSelectionMatches, search, searchKeymap } from "@codemirror/search";
import { EditorState, StateEffect, StateField, type Extension } from "@codemirror/state";
import {
  Decoration,
  drawSelection,
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
} from "@codemirror/view";
import { highlightSpecialChars, keymap, lineNumbers, type DecorationSet } from "@codemirror/view";
import { colors } from "./language.js";

const setLinked = StateEffect.define<DecorationSet>();
const linkedLine = Decoration.line({ class: "asm-linked" });
const linked = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (lines, { effects, changes }) => effects.find((effect) => effect.is(setLinked))?.value ?? lines.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

/** Marks the lines that hold these ascending positions, and brings the first into view if asked. */
export function markLines(view: EditorView, positions: number[], scroll: boolean): void {
  const lines = positions.map((position) => linkedLine.range(view.state.doc.lineAt(position).from));
  const effects: StateEffect<unknown>[] = [setLinked.of(Decoration.set(lines))];
  if (scroll && lines.length > 0) effects.push(EditorView.scrollIntoView(lines[0].from, { yMargin: 120 }));
  view.dispatch({ effects });
}

export function select(view: EditorView, from: number, to = from): void {
  view.dispatch({ selection: { anchor: from, head: to }, effects: EditorView.scrollIntoView(from, { y: "center" }) });
  view.focus();
}

export const common = (label: string): Extension => [
  lineNumbers(),
  highlightSpecialChars(),
  drawSelection(),
  EditorState.allowMultipleSelections.of(true),
  highlightActiveLine(),
  highlightActiveLineGutter(),
  highlightSelectionMatches(),
  search({ top: true }),
  keymap.of([...searchKeymap, ...defaultKeymap]),
  EditorView.contentAttributes.of({ "aria-label": label }),
  colors,
  linked,
];
