// The picture: a drawing, the part that is chosen in it, and where the user looks.
import type { Box, Drawing } from "../../worker/graph/drawing.js";
import type { Part } from "../../worker/graph/outline.js";
import { svg } from "../svg.js";
import { Painting, type Highlight } from "./paint.js";
import { Viewport, type Point } from "./viewport.js";

const READABLE_SCALE = 0.92;
const APPROACH = 4;

/** A place to look at that outlasts a new layout: where the middle of a part's top is in the frame. */
export interface Anchor {
  part: number;
  at: Point;
  scale: number;
}

const topOf = ({ x, y, width }: Box): Point => ({ x: x + width / 2, y });

function highlightOf({ edges, stops }: Drawing, part: number): Highlight {
  const highlight = { part, neighbours: new Set<number>(), stops: new Set<number>() };
  for (const { from, to, firstStop } of edges) {
    if (from !== part && to !== part) continue;
    highlight.neighbours.add(from).add(to);
    for (let at = firstStop; at >= 0 && !highlight.stops.has(at); at = stops[at].next) highlight.stops.add(at);
  }
  return highlight;
}

export class Canvas {
  readonly frame = svg("svg", { class: "cfg", tabindex: 0, role: "application", "aria-label": "Control flow graph" });
  readonly viewport = new Viewport(this.frame, () => this.repaint());
  drawing: Drawing = { boxes: [], edges: [], stops: [] };
  private parts: Part[] = [];
  private highlight?: Highlight;
  private isStale = false;

  get chosen(): number | undefined {
    return this.highlight?.part;
  }

  show(parts: Part[], drawing: Drawing): void {
    this.parts = parts;
    this.drawing = drawing;
    this.viewport.scene = drawing.boxes.at(0) ?? this.viewport.scene;
    this.choose(undefined);
  }

  choose(part: number | undefined): void {
    const box = part === undefined ? undefined : this.boxOf(part);
    this.highlight = box && highlightOf(this.drawing, box.part);
    this.repaint();
  }

  /** The box of a part, or of the folded group that hides it. */
  boxOf(part: number): Box | undefined {
    return this.drawing.boxes.findLast((box) => box.part <= part);
  }

  /** By default, at the block or folded group that is nearest to the middle. */
  anchor(part?: number): Anchor {
    const { viewport } = this;
    const { x, y } = viewport.toScene(viewport.middle);
    const distance = (box: Box): number =>
      box.isFrame ? Infinity : Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y);
    const box =
      part === undefined ? this.drawing.boxes.reduce((a, b) => (distance(b) < distance(a) ? b : a)) : this.boxOf(part)!;
    return { part: box.part, at: viewport.toFrame(topOf(box)), scale: viewport.scale };
  }

  returnTo({ part, at, scale }: Anchor): void {
    this.viewport.put(topOf(this.boxOf(part)!), at, scale);
  }

  /** Shows the entry at a size at which instructions can be read. */
  start(): void {
    this.viewport.fit(READABLE_SCALE, topOf(this.drawing.boxes.find(({ isFrame }) => !isFrame)!).x);
  }

  centre(part: number): void {
    const { viewport } = this;
    const box = this.boxOf(part)!;
    const point = { ...topOf(box), y: box.y + (box.isFrame ? 0 : box.height / 2) };
    viewport.put(point, viewport.middle, Math.max(READABLE_SCALE, viewport.scale));
  }

  /** Zooms in on a part by a few steps. */
  approach(part: number): void {
    const { x, y, width, height } = this.boxOf(part)!;
    this.viewport.put({ x: x + width / 2, y: y + height / 2 }, this.viewport.middle, this.viewport.scale * APPROACH);
  }

  isInSight(part: number): boolean {
    const { x, y } = this.anchor(part).at;
    const { width, height } = this.viewport.size;
    return x >= 0 && x <= width && y >= 0 && y <= height;
  }

  /** The changes of one event are painted together. */
  private repaint(): void {
    if (this.isStale) return;
    this.isStale = true;
    queueMicrotask(() => {
      this.isStale = false;
      this.frame.replaceChildren(new Painting(this.parts, this.drawing, this.viewport, this.highlight).elements());
    });
  }
}
