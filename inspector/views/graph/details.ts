// The bar under the picture: the chosen part and its neighbours, or else a key to the edges.
import { h } from "../../dom.js";
import type { DrawnEdge } from "../../worker/graph/drawing.js";
import type { EdgeKind } from "../../worker/graph/flow.js";
import type { Part } from "../../worker/graph/outline.js";
import { svg } from "../svg.js";
import type { Canvas } from "./canvas.js";
import { contentsOf, titleOf } from "./captions.js";
import { edgeElement } from "./paint.js";

const EDGE_KINDS: EdgeKind[] = ["branch", "true", "false", "case", "merge", "continue"];
const MAX_NEIGHBOURS = 20;

export interface Actions {
  goTo(part: number): unknown;
  toggle(group: number): unknown;
  showText(part: number): unknown;
}

export function legend(): HTMLElement[] {
  const keys = EDGE_KINDS.map((kind) =>
    h(
      "span",
      {},
      svg("svg", { width: 30, height: 10 }, edgeElement(`cfg-${kind}`, "M0 5H22", "M29 5l-8 -3.5v7z")),
      kind,
    ),
  );
  const hint = "Click to choose or fold, drag to pan, Ctrl+wheel to zoom. N and P step through; Enter opens.";
  return [h("span", { className: "dim" }, hint), h("span", { className: "cfg-legend dim" }, keys)];
}

export function details(parts: Part[], chosen: number, canvas: Canvas, actions: Actions): HTMLElement[] {
  const part = parts[chosen];
  const neighbours = (heading: string, edges: DrawnEdge[], end: "from" | "to"): HTMLElement[] => {
    if (edges.length === 0) return [];
    const buttons = edges.slice(0, MAX_NEIGHBOURS).map(({ [end]: other, kind, label }) => {
      const note = kind !== "branch" && h("span", { className: `cfg-${kind}` }, `${label || kind} `);
      return h("button", { onclick: () => actions.goTo(other) }, note, titleOf(parts[other]));
    });
    const more = edges.length > MAX_NEIGHBOURS && `and ${edges.length - MAX_NEIGHBOURS} more`;
    const title = h("span", { className: "dim" }, heading);
    return [h("span", { className: "cfg-neighbours", role: "group", ariaLabel: heading }, title, buttons, more)];
  };
  const { edges } = canvas.drawing;
  const group = part.kind === "block" ? part.parent : chosen;
  const verb = canvas.boxOf(group)!.isFrame ? "Fold" : "Unfold";
  return [
    h("strong", { role: "status" }, [titleOf(part), ...(part.kind === "block" ? [] : contentsOf(part))].join(", ")),
    h("button", { onclick: () => actions.showText(chosen) }, "Show its text"),
    ...(group > 0 ? [h("button", { onclick: () => actions.toggle(group) }, `${verb} ${titleOf(parts[group])}`)] : []),
    ...neighbours(
      "From",
      edges.filter(({ to }) => to === chosen),
      "from",
    ),
    ...neighbours(
      "To",
      edges.filter(({ from }) => from === chosen),
      "to",
    ),
  ];
}
