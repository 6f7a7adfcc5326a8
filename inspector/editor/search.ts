// The search panel, with word of a search that finds nothing.
import { getSearchQuery, search, searchKeymap, searchPanelOpen } from "@codemirror/search";
import type { EditorState, Extension } from "@codemirror/state";
import { keymap, showPanel, type Panel } from "@codemirror/view";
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
