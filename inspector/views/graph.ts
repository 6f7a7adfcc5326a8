import type { App, View } from "../app.js";
import { h } from "../dom.js";
import type { ControlFlow, Drawing, DrawnBlock, EdgeKind } from "../worker/graph.js";
import { functionPicker } from "./function-picker.js";
import { svg, Viewport, ZOOM_STEP } from "./svg.js";
import "./graph.css";

const EDGE_KINDS: EdgeKind[] = ["branch", "true", "false", "merge", "continue"];
const READABLE_SCALE = 0.9;

/** A curve that rounds each bend, with an arrowhead. */
function edge({ kind, points }: Drawing["edges"][number]): SVGElement {
  const [before, end] = points.slice(-2);
  const bends = points.slice(1, -1).map(({ x, y }, i) => {
    const next = points[i + 2];
    return `Q${x} ${y} ${(x + next.x) / 2} ${(y + next.y) / 2}`;
  });
  const angle = (Math.atan2(end.y - before.y, end.x - before.x) * 180) / Math.PI;
  return svg(
    "g",
    { class: `cfg-edge cfg-${kind}` },
    svg("path", { d: `M${points[0].x} ${points[0].y}${bends.join("")}L${end.x} ${end.y}` }),
    svg("polygon", { points: "0,0 -8,-3.5 -8,3.5", transform: `translate(${end.x} ${end.y}) rotate(${angle})` }),
  );
}

function block(
  { x, y, width, height, lines, wordOffset }: DrawnBlock,
  { lineHeight, padding }: Drawing,
  app: App,
): SVGElement {
  const transform = `translate(${x - width / 2} ${y - height / 2})`;
  const element = svg(
    "g",
    { class: "cfg-block", transform, tabindex: 0, role: "link", "aria-label": `Block ${lines[0]}` },
    svg("rect", { width, height, rx: 5 }),
    ...lines.map((line, i) =>
      svg(
        "text",
        { x: padding, y: padding + (i + 0.75) * lineHeight },
        ...line.split(/(\bOp[A-Z]\w*)/).map((part, j) => (j % 2 ? svg("tspan", {}, part) : part)),
      ),
    ),
  );
  element.onclick = () => app.reveal(wordOffset);
  element.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    // Otherwise the editor, which takes the focus, would get a new line.
    event.preventDefault();
    app.reveal(wordOffset);
  };
  return element;
}

function legend(): HTMLElement {
  const points = [0, 28].map((x) => ({ x, y: 5 }));
  const keys = EDGE_KINDS.map((kind) =>
    h("span", {}, svg("svg", { width: 30, height: 10 }, edge({ kind, points })), kind),
  );
  return h("span", { className: "cfg-legend dim" }, keys);
}

export const graphView: View = {
  id: "graph",
  title: "Control flow",
  mount(root, app) {
    const scene = svg("g");
    const frame = svg("svg", { class: "cfg", tabindex: 0, role: "group", "aria-label": "Control flow graph" }, scene);
    const viewport = new Viewport(frame, scene);
    const message = h("p", { className: "cfg-message dim" });
    let size = { width: 1, height: 1 };

    function draw({ drawing, wordOffset }: ControlFlow): void {
      message.replaceChildren();
      scene.replaceChildren();
      if (typeof drawing === "string") {
        message.append(drawing, " ");
        if (wordOffset) message.append(h("button", { onclick: () => app.reveal(wordOffset) }, "Show its text"));
        return;
      }
      scene.append(...drawing.edges.map(edge), ...drawing.blocks.map((it) => block(it, drawing, app)));
      size = drawing;
      viewport.fit(size.width, size.height, READABLE_SCALE, drawing.blocks[0].x);
    }

    const { picker, show } = functionPicker((choice) => app.call("controlFlow", app.opened.words, choice), draw);
    const toolbar = h(
      "div",
      { className: "toolbar" },
      picker,
      h("button", { ariaLabel: "Zoom out", onclick: () => viewport.zoom(1 / ZOOM_STEP) }, "−"),
      h("button", { ariaLabel: "Zoom in", onclick: () => viewport.zoom(ZOOM_STEP) }, "+"),
      h("button", { onclick: () => viewport.fit(size.width, size.height) }, "Fit"),
      h("span", { className: "dim" }, "Drag to pan, Ctrl+wheel to zoom"),
      legend(),
    );
    root.append(toolbar, message, frame);
    return { show };
  },
};
