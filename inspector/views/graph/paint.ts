// Makes elements for as much of a drawing as is in the frame and large enough to make out.
import type { Box, Drawing } from "../../worker/graph/drawing.js";
import type { Stop } from "../../worker/graph/frame.js";
import {
  CHARACTER_WIDTH,
  clip,
  FONT_SIZE,
  LINE_HEIGHT,
  PADDING,
  TITLE_HEIGHT,
  TURN_DEPTH,
} from "../../worker/graph/metrics.js";
import type { Part } from "../../worker/graph/outline.js";
import { svg } from "../svg.js";
import { captionOf, titleOf } from "./captions.js";
import type { Point, Size, Viewport } from "./viewport.js";

/** The least box that can hold a word. A group with no member as large is painted as if it were folded. */
const LEGIBLE: Size = { width: 40, height: 13 };
const MIN_TEXT_SCALE = 0.92;
/** Below these scales there is no room for the titles of frames and for case labels, or for "true" and "false". */
const MIN_TITLE_SCALE = 0.28;
const MIN_TEST_SCALE = 0.55;
/** A frame closer than this to the one around it would only blur that. */
const MIN_FRAME_INSET = 3;
/** After this many frames in a row that start within a few pixels of the last, the rest of a nest is one box. */
const CROWD = { frames: 14, inset: 8 };
/** With more curves in view, none could be followed. */
const MAX_CURVES = 800;

/** A chosen part, and what leads to it and from it. */
export interface Highlight {
  part: number;
  neighbours: Set<number>;
  stops: Set<number>;
}

type Rectangle = Point & Size;

const overlap = (a: Rectangle, b: Rectangle): boolean =>
  a.x <= b.x + b.width && b.x <= a.x + a.width && a.y <= b.y + b.height && b.y <= a.y + a.height;

const half = (value: number): number => Math.round(value * 2) / 2;

/** `y` is the middle of the line. */
const textAt = (x: number, y: number, ...children: (Node | string)[]): SVGElement =>
  svg("text", { x, y, dy: "0.35em" }, ...children);

function stretch(a: Point, b: Point, turn: Stop["turn"], depth: number): string {
  const [x1, y1, x2, y2] = [a.x, a.y, b.x, b.y].map(half);
  if (!turn)
    return `M${x1} ${y1}${x1 === x2 ? `V${y2}` : `C${x1} ${(y1 + y2) / 2} ${x2} ${(y1 + y2) / 2} ${x2} ${y2}`}`;
  const y = y1 + (turn === "under" ? depth : -depth);
  const radius = Math.sign(x2 - x1) * Math.min(depth, Math.abs(x2 - x1) / 2);
  return `M${x1} ${y1}Q${x1} ${y} ${x1 + radius} ${y}H${x2 - radius}Q${x2} ${y} ${x2} ${y2}`;
}

export class Painting {
  private readonly origin: Point;
  private readonly scales: Point;
  private readonly view: Rectangle;
  private readonly textScale: number;
  /** By part: whether what lies in it is painted. For a block or a folded group, that is the ends of its edges. */
  private readonly showsInside: Uint8Array;
  private readonly labelled: Rectangle[] = [];

  constructor(
    private readonly parts: Part[],
    private readonly drawing: Drawing,
    viewport: Viewport,
    private readonly highlight?: Highlight,
  ) {
    ({ origin: this.origin, scales: this.scales } = viewport.projection);
    const { width, height } = viewport.size;
    // What is just outside may reach in with a turn or a label.
    this.view = { x: -60, y: -60, width: width + 120, height: height + 120 };
    this.textScale = Math.max(MIN_TEXT_SCALE, viewport.scale);
    const showsInside = (this.showsInside = new Uint8Array(parts.length));
    showsInside[0] = 1;
    const boxes = drawing.boxes.slice(1);
    for (const { part, width, height } of boxes)
      if (width * this.scales.x >= LEGIBLE.width && height * this.scales.y >= LEGIBLE.height)
        showsInside[parts[part].parent] = 1;
    const frames = new Map([[0, { top: -Infinity, crowd: 0 }]]);
    for (const { part, isFrame, y } of boxes) {
      const around = frames.get(parts[part].parent);
      if (!around || !isFrame) showsInside[part] = around ? 1 : 0;
      else if (showsInside[part]) {
        const crowd = (y - around.top) * this.scales.y < CROWD.inset ? around.crowd + 1 : 0;
        if (crowd > CROWD.frames) showsInside[part] = 0;
        else frames.set(part, { top: y, crowd });
      }
    }
  }

  /** From back to front. */
  elements(): SVGElement {
    const [frames, boxes, titles] = [svg("g"), svg("g"), svg("g")];
    const frameTops = new Map([[0, -Infinity]]);
    for (const box of this.drawing.boxes) {
      const { parent } = this.parts[box.part];
      if (!this.showsInside[parent]) continue;
      const at = { ...this.project(box), width: box.width * this.scales.x, height: box.height * this.scales.y };
      if (!overlap(at, this.view)) continue;
      if (!box.isFrame || !this.showsInside[box.part]) {
        boxes.append(this.box(box, at));
        continue;
      }
      const isDistinct = at.y - frameTops.get(parent)! >= MIN_FRAME_INSET;
      frameTops.set(box.part, isDistinct ? at.y : frameTops.get(parent)!);
      // One that lies all round the view hides those around it.
      if (this.surroundsView(at)) frames.replaceChildren();
      if (isDistinct) frames.append(this.frame(box, at));
      if (this.scales.y >= MIN_TITLE_SCALE && at.y >= this.view.y) titles.append(this.title(box, at));
    }
    const attributes = {
      "font-size": FONT_SIZE * this.textScale,
      class: this.highlight?.stops.size ? "cfg-highlighting" : "",
    };
    const edges = this.edges();
    const note = edges.matches(".cfg-tangle") ? this.note("Too many edges to show here. Zoom in, or fold.") : "";
    return svg("g", attributes, frames, edges, boxes, this.labels(), titles, note);
  }

  private note(text: string): SVGElement {
    const room = {
      x: PADDING,
      y: PADDING,
      width: (text.length + 2) * CHARACTER_WIDTH * this.textScale,
      height: TITLE_HEIGHT,
    };
    const label = textAt(room.x + room.width / 2, room.y + room.height / 2, text);
    return svg("g", { class: "cfg-label" }, svg("rect", { ...room, rx: 3 }), label);
  }

  private project({ x, y }: Point): Point {
    return { x: this.origin.x + x * this.scales.x, y: this.origin.y + y * this.scales.y };
  }

  private surroundsView({ x, y, width, height }: Rectangle): boolean {
    return x < 0 && y < 0 && x + width > this.view.width && y + height > this.view.height;
  }

  private classesOf(part: number): string {
    const { kind, flaw } = this.parts[part];
    const role = part === this.highlight?.part ? "cfg-chosen" : this.highlight?.neighbours.has(part) && "cfg-neighbour";
    const state = flaw && (flaw === "unreachable" ? "cfg-dead" : "cfg-broken");
    return [`cfg-${kind}`, role, state].filter(Boolean).join(" ");
  }

  private button(part: number, className: string, ...children: SVGElement[]): SVGElement {
    const title = titleOf(this.parts[part]);
    const attributes = { class: `${className} ${this.classesOf(part)}`, "data-part": part, "aria-label": title };
    return svg("g", { ...attributes, role: "button" }, svg("title", {}, title), ...children);
  }

  private frame({ part }: Box, at: Rectangle): SVGElement {
    return svg("rect", { class: `cfg-frame ${this.classesOf(part)}`, ...at, rx: 7 });
  }

  private title({ part }: Box, { x, y, width }: Rectangle): SVGElement {
    const height = Math.max(LEGIBLE.height, TITLE_HEIGHT * this.scales.y);
    const text = clip(`▾ ${titleOf(this.parts[part])}`, this.columnsIn(width - PADDING));
    const label = textAt(x + PADDING / 2, y + height / 2 + 1, text);
    const element = this.button(part, "cfg-title", svg("rect", { x, y, width, height, rx: 7 }), label);
    element.ariaExpanded = "true";
    return element;
  }

  private columnsIn(width: number): number {
    return Math.max(1, Math.floor(width / (CHARACTER_WIDTH * this.textScale) + 0.01));
  }

  private box({ part, text, isFrame }: Box, at: Rectangle): SVGElement {
    const padding = PADDING * Math.min(this.scales.x, this.scales.y);
    const element = this.button(part, "cfg-box", svg("rect", { ...at, rx: Math.min(5, at.height / 4) }));
    if (!text) element.ariaExpanded = String(isFrame);
    if (at.width < LEGIBLE.width || at.height < LEGIBLE.height - 1) return element;
    const fontSize = FONT_SIZE * this.textScale;
    const lines = captionOf(this.parts[part], text, Math.max(1, Math.floor((at.height - 2) / (fontSize * 1.15))));
    if (!text && !isFrame) lines[0] = `▸ ${lines[0]}`;
    const lineHeight = Math.min(LINE_HEIGHT * this.textScale, (at.height - 2) / lines.length);
    const inset = Math.max(3, padding);
    // A group that is painted as one box can be far larger than the view.
    const [top, bottom] = [Math.max(at.y, this.view.y), Math.min(at.y + at.height, this.view.height)];
    const middle = isFrame ? (top + bottom) / 2 : at.y + at.height / 2;
    const left = (isFrame && at.width > this.view.width ? Math.max(0, at.x) : at.x) + inset;
    lines.forEach((line, i) => {
      const y = middle + (i - (lines.length - 1) / 2) * lineHeight;
      const pieces = clip(line, this.columnsIn(at.width - 2 * inset)).split(/((?<!\S)Op[A-Z]\w*)/);
      element.append(textAt(left, y, ...pieces.map((it, j) => (j % 2 ? svg("tspan", {}, it) : it))));
    });
    return element;
  }

  /** One path for all the lines of a look, and one for their arrowheads. Lines that fall together are written once. */
  private edges(): SVGElement {
    const { stops } = this.drawing;
    const looks = new Map<string, { lines: Set<string>; heads: Set<string> }>();
    const head = Math.min(8 * this.textScale, Math.max(4, 11 * this.scales.y));
    let curves = 0;
    stops.forEach((stop, at) => {
      const next = stops[stop.next < 0 ? at : stop.next];
      // A stretch between a group and its member lies in the group, which has the lesser number.
      if (!this.showsInside[Math.min(stop.part, next.part)]) return;
      const [a, b] = [this.project(stop), this.project(next)];
      const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
      if (!overlap({ x, y, width: Math.abs(a.x - b.x), height: Math.abs(a.y - b.y) }, this.view)) return;
      const look = `cfg-${stop.kind}${this.highlight?.stops.has(at) ? " cfg-lit" : ""}`;
      if (!looks.has(look)) looks.set(look, { lines: new Set(), heads: new Set() });
      const { lines, heads } = looks.get(look)!;
      // A dashed line costs by its length, even where that is out of sight.
      if (a.x === b.x) for (const end of [a, b]) end.y = Math.max(this.view.y, Math.min(this.view.height, end.y));
      else curves++;
      if (stop.next >= 0) lines.add(stretch(a, b, stop.turn, TURN_DEPTH * this.scales.y));
      else heads.add(`M${half(a.x)} ${half(a.y)}l${-head * 0.45} ${-head}h${head * 0.9}z`);
    });
    const isTangle = curves > MAX_CURVES;
    const groups = [...looks]
      .filter(([look]) => !isTangle || look.endsWith("cfg-lit"))
      .map(([look, { lines, heads }]) => edgeElement(look, [...lines].join(""), [...heads].join("")));
    return svg("g", { class: isTangle ? "cfg-tangle" : "" }, ...groups);
  }

  /** A test's outcome is written where its edge starts, and a case where it ends. */
  private labels(): SVGElement {
    const { edges, stops } = this.drawing;
    const group = svg("g");
    if (this.scales.y < MIN_TITLE_SCALE) return group;
    const height = FONT_SIZE * this.textScale;
    for (const { kind, label, firstStop, lastStop } of edges) {
      const isTest = (kind === "true" || kind === "false") && Math.min(this.scales.x, this.scales.y) >= MIN_TEST_SCALE;
      const stop = stops[isTest ? firstStop : lastStop];
      if ((!isTest && !label) || !this.showsInside[stop.part]) continue;
      const text = isTest ? kind : label;
      const { x, y } = this.project(stop);
      const middle = isTest ? y + height * 0.8 : y - height * 0.5 - Math.max(5, 10 * this.scales.y);
      const width = text.length * CHARACTER_WIDTH * this.textScale;
      const room = { x: x - width / 2, y: middle - height / 2, width, height };
      if (!overlap(room, this.view) || this.labelled.some((other) => overlap(other, room))) continue;
      this.labelled.push(room);
      group.append(
        svg("g", { class: `cfg-label cfg-${kind}` }, svg("rect", { ...room, rx: 3 }), textAt(x, middle, text)),
      );
    }
    return group;
  }
}

export const edgeElement = (look: string, lines: string, heads: string): SVGElement =>
  svg("g", { class: `cfg-edge ${look}` }, svg("path", { d: lines }), svg("path", { class: "cfg-heads", d: heads }));
