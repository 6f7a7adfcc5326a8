// Draws an outline: sizes its blocks, lays out its unfolded groups from the inside out, and puts them together.
import { emptyLists } from "../../../src/analysis/graph.js";
import { edgesOf, standInsOf, type Edge } from "./edges.js";
import { isDeclared, type EdgeKind } from "./flow.js";
import { frameOf, type Port, type Route, type Shape, type Stop } from "./frame.js";
import { CHARACTER_WIDTH, LANE_GAP, LINE_HEIGHT, PADDING } from "./metrics.js";
import type { BlockText, Outline } from "./outline.js";

const MIN_BLOCK = { width: 150, height: 46 };
const FOLDED = { width: 240, height: 70 };
/** The straight ends of edges, with room for an arrowhead or for a label too. */
const STUB = 10;
const LABELLED_STUB = 28;
const TEST_PORT_WIDTH = 64;

export interface Box {
  part: number;
  x: number;
  y: number;
  width: number;
  height: number;
  /** Whether it is an unfolded group. */
  isFrame: boolean;
  text?: BlockText;
}

export interface DrawnEdge extends Edge {
  firstStop: number;
  lastStop: number;
}

export interface Drawing {
  /** In the order of their parts, so the first is all of it. */
  boxes: Box[];
  edges: DrawnEdge[];
  /** Where edges of several kinds share a stop, its kind is "branch". */
  stops: (Stop & { kind?: EdgeKind })[];
}

/** Ways back keep to the left, and ways out to the right. With that rule in every group, few edges cross. */
const sideOf = ({ from, to, kind }: Edge): number =>
  to <= from ? 0 : kind === "continue" ? 1 : kind === "merge" ? 3 : 2;
const isTest = ({ kind }: Edge): boolean => kind === "true" || kind === "false";
const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);

interface Bundle extends Route {
  edges: DrawnEdge[];
}

function bundlesOf(edges: DrawnEdge[]): Map<DrawnEdge, Bundle> {
  const byKey = new Map<string, Bundle>();
  return new Map(
    edges.map((edge) => {
      const { from, to, kind, label } = edge;
      const key = `${to} ${sideOf(edge)} ${isDeclared(kind) ? kind : label}`;
      if (!byKey.has(key))
        byKey.set(key, { to, firstSource: from, lastSource: from, isDeclared: isDeclared(kind), edges: [] });
      const bundle = byKey.get(key)!;
      bundle.firstSource = Math.min(bundle.firstSource, from);
      bundle.lastSource = Math.max(bundle.lastSource, from);
      bundle.edges.push(edge);
      return [edge, bundle];
    }),
  );
}

function sizeOf({ parts, textOf }: Outline, part: number): Pick<Box, "width" | "height" | "text"> {
  const { kind, name, flaw } = parts[part];
  if (kind !== "block") return FOLDED;
  const text = textOf(part);
  const lines = [flaw ? `${name} (${flaw})` : name, ...text.lines];
  const width = Math.max(...lines.map(({ length }) => length)) * CHARACTER_WIDTH + 2 * PADDING;
  const height = lines.length * LINE_HEIGHT + 2 * PADDING;
  return { width: Math.max(MIN_BLOCK.width, width), height: Math.max(MIN_BLOCK.height, height), text };
}

/** The middles of slots of these widths, side by side in the middle of `room`, and narrowed if they must be. */
function spread(widths: number[], room: number): number[] {
  const squeeze = Math.min(1, room / sum(widths));
  let x = (room - sum(widths) * squeeze) / 2;
  return widths.map((width) => (x += width * squeeze) - (width * squeeze) / 2);
}

/** Puts the ends of edges on a block or a folded group, which may widen it. */
function shapeOf(box: Box, end: number, arriving: Bundle[], leaving: [DrawnEdge, Bundle][], stops: Stop[]): Shape {
  const { part } = box;
  const stub = (x: number, top: number, bottom: number): number =>
    stops.push({ x, y: top, part, next: stops.length + 1 }, { x, y: bottom, part, next: -1 }) - 2;

  arriving.sort((a, b) => sideOf(a.edges[0]) - sideOf(b.edges[0]) || b.lastSource - a.lastSource);
  const slots = arriving.map(({ edges }) => LANE_GAP + edges[0].label.length * CHARACTER_WIDTH);
  box.width = Math.max(box.width, sum(slots));
  box.y = arriving.some(({ edges }) => edges[0].label) ? LABELLED_STUB : STUB;
  const inlets = spread(slots, box.width).map((x, i): Port => {
    const stop = stub(x, 0, box.y);
    for (const edge of arriving[i].edges) edge.lastStop = stop + 1;
    return { route: arriving[i], x, stop };
  });

  leaving.sort(([a], [b]) => sideOf(a) - sideOf(b) || a.to - b.to);
  const height = box.y + box.height + (leaving.some(([edge]) => isTest(edge)) ? LABELLED_STUB - STUB : 0);
  const widths = leaving.map(([edge]) => (isTest(edge) ? TEST_PORT_WIDTH : LANE_GAP));
  const outlets = spread(widths, box.width).map((x, i): Port => {
    const [edge, route] = leaving[i];
    edge.firstStop = stub(x, box.y + box.height, height);
    return { route, x, stop: edge.firstStop + 1 };
  });
  return { part, end, isFrame: false, x: 0, y: 0, width: box.width, height, inlets, outlets };
}

function markKinds({ edges, stops }: Drawing): void {
  for (const edge of edges) {
    let { kind } = edge;
    for (let at = edge.firstStop; at >= 0; at = stops[at].next) {
      const earlier = stops[at].kind;
      if (earlier === kind || earlier === "branch") break;
      stops[at].kind = kind = earlier ? "branch" : kind;
    }
  }
}

export function draw(outline: Outline, unfolded: ReadonlySet<number>): Drawing {
  const { parts } = outline;
  const standIns = standInsOf(parts, unfolded);
  const shown = standIns.filter((standIn, part) => standIn === part);
  const indexOf = new Map(shown.map((part, i) => [part, i]));
  const edges = edgesOf(outline, standIns).map((edge) => ({ ...edge, firstStop: -1, lastStop: -1 }));
  const arriving = emptyLists<Bundle>(shown.length);
  const leaving = emptyLists<[DrawnEdge, Bundle]>(shown.length);
  for (const [edge, bundle] of bundlesOf(edges)) {
    leaving[indexOf.get(edge.from)!].push([edge, bundle]);
    if (bundle.edges[0] === edge) arriving[indexOf.get(edge.to)!].push(bundle);
  }

  const stops: Stop[] = [];
  const members = emptyLists<Shape>(shown.length);
  const boxes = new Array<Box>(shown.length);
  const shapes = new Array<Shape>(shown.length);
  for (let i = shown.length - 1; i >= 0; i--) {
    const part = shown[i];
    if (members[i].length > 0) {
      const { width, height } = (shapes[i] = frameOf(part, members[i].reverse(), stops));
      boxes[i] = { part, x: 0, y: 0, width, height, isFrame: true };
    } else {
      boxes[i] = { part, x: 0, y: 0, ...sizeOf(outline, part), isFrame: false };
      shapes[i] = shapeOf(boxes[i], parts[part].end, arriving[i], leaving[i], stops);
    }
    if (i > 0) members[indexOf.get(parts[part].parent)!].push(shapes[i]);
  }

  const move = (point: { x: number; y: number }, part: number): void => {
    const { x, y } = shapes[indexOf.get(part)!];
    point.x += x;
    point.y += y;
  };
  for (const shape of shapes.slice(1)) move(shape, parts[shape.part].parent);
  for (const box of boxes) move(box, box.part);
  for (const stop of stops) move(stop, stop.part);
  const drawing = { boxes, edges, stops };
  markKinds(drawing);
  return drawing;
}
