// The search panel, with word of a search that finds nothing.
import { getSearchQuery, openSearchPanel, search, searchKeymap, searchPanelOpen } from "@codemirror/search";
import type { EditorState, Extension } from "@codemirror/state";
import { keymap, showPanel, type EditorView, type Panel } from "@codemirror/view";
import { StateField } from "@codemirror/state";
import { h } from "../dom.js";

function findsNothing(state: EditorState): boolean {
  const query = getSearchQuery(state);
  return searchPanelOpen(state) && query.search !== "" && (!query.valid || !!query.getCursor(state).next().done);
}

const noMatch = (): Panel => ({
  top: true,
  dom: h("div", { className: "asm-no-match", role: "status" }, "No matches"),
});

const outcome = StateField.define<boolean>({
  create: () => false,
  update: (before, { docChanged, effects, state }) => (docChanged || effects.length > 0 ? findsNothing(state) : before),
  provide: (field) => showPanel.from(field, (isEmpty) => (isEmpty ? noMatch : null)),
});

export const searching: Extension = [search({ top: true }), outcome, keymap.of(searchKeymap)];

/** Gives Ctrl+F to this editor while it is in sight. The browser's own search would see only the lines on the screen. */
export function takeFindKey(view: EditorView): void {
  addEventListener("keydown", (event) => {
    const isFind = (event.ctrlKey || event.metaKey) && event.key === "f";
    if (!isFind || event.defaultPrevented || !view.dom.checkVisibility()) return;
    event.preventDefault();
    openSearchPanel(view);
  });
}
