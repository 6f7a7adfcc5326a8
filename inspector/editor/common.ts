// What the assembly and source panes share.
import { defaultKeymap } from "@codemirror/commands";
import { highlightSelectionMatches } from "@codemirror/search";
import { EditorState, StateEffect, StateField, type Extension, type Line } from "@codemirror/state";
import {
  Decoration,
  drawSelection,
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
} from "@codemirror/view";
import { highlightSpecialChars, keymap, lineNumbers, type DecorationSet } from "@codemirror/view";
import { colors } from "./language.js";
import { searching } from "./search.js";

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

/** A function that puts the cursor and the scroll back at the same line and column, in another text. */
export function placeIn(view: EditorView): () => void {
  const { doc, selection } = view.state;
  const { number, from } = doc.lineAt(selection.main.head);
  const column = selection.main.head - from;
  const top = doc.lineAt(view.lineBlockAtHeight(view.scrollDOM.scrollTop).from).number;
  const { hasFocus } = view;
  return () => {
    const lineOf = (wanted: number): Line => view.state.doc.line(Math.min(wanted, view.state.doc.lines));
    view.dispatch({
      selection: { anchor: Math.min(lineOf(number).from + column, lineOf(number).to) },
      effects: EditorView.scrollIntoView(lineOf(top).from, { y: "start", yMargin: 0 }),
    });
    if (hasFocus) view.focus();
  };
}

/**
 * Takes several lines that come at once, as from dictation, straight into the text. Left to the browser, they make
 * CodeMirror read the whole page back, and it then loses the line end at the edge of what is drawn.
 */
export const insertsLines: Extension = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    if (inputType !== "insertText" || !data?.includes("\n")) return false;
    view.dispatch(view.state.replaceSelection(data), { userEvent: "input.type", scrollIntoView: true });
    return true;
  },
});

export const common = (label: string): Extension => [
  lineNumbers(),
  highlightSpecialChars(),
  drawSelection(),
  EditorState.allowMultipleSelections.of(true),
  highlightActiveLine(),
  highlightActiveLineGutter(),
  highlightSelectionMatches(),
  searching,
  keymap.of(defaultKeymap),
  EditorView.contentAttributes.of({ "aria-label": label }),
  colors,
  linked,
];
