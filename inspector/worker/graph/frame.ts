// Lays out one unfolded group: its members in rows, and the edges between them. A member is a finished rectangle with
// ports at its top and bottom, and so is the result. The work therefore does not depend on what the members hold.
import { filled } from "../../../src/analysis/graph.js";
import { arrange, Column, type Spot } from "./columns.js";
import { TITLE_HEIGHT, TURN_DEPTH } from "./metrics.js";

const SIDE_MARGIN = 16;
const BOTTOM_MARGIN = 4;
const MIN_GAP = 6;
const MAX_GAP = 120;

/** A point on the way of some edges. Edges that have met stay together, so it has one successor. */
export interface Stop {
  x: number;
  y: number;
  /** The part that it lies in. Until the drawing is put together, it is measured from that part's corner. */
  part: number;
  /** -1 at an arrowhead. */
  next: number;
  /** The way to the next turns round below or above the two. */
  turn?: "under" | "over";
}

/** Edges that end in one arrowhead. */
export interface Route {
  to: number;
  /** The least and the greatest of the parts that they leave. */
  firstSource: number;
  lastSource: number;
  isDeclared: boolean;
}

export interface Port {
  route: Route;
  x: number;
  stop: number;
}

export interface Shape {
  /** It stands for the parts from this one up to `end`. */
  part: number;
  end: number;
  isFrame: boolean;
  /** Within its frame. */
  x: number;
  y: number;
  width: number;
  height: number;
  /** Both from left to right. */
  inlets: Port[];
  outlets: Port[];
}

interface End extends Spot {
  stop: number;
  /** The point of its column that should be in line with the other end, if it is a member. */
  axis?: number;
}

/** A stop that waits for its column and its row to be placed. */
interface Pin extends End {
  row: number;
  side: "top" | "bottom";
}

const holds = ({ part, end }: Pick<Shape, "part" | "end">, it: number): boolean => part <= it && it < end;

/** From 1. Each member is below those before it that lead to it, and not above those that it leads back to. */
function rowsOf(members: Shape[]): number[] {
  const rows = filled(members.length, 1);
  members.forEach(({ outlets }, i) => {
    const targets = outlets.map(({ route }) => members.findIndex((member) => holds(member, route.to)));
    for (const j of targets) if (j >= 0 && j < i) rows[i] = Math.max(rows[i], rows[j]);
    for (const j of targets) if (j > i) rows[j] = Math.max(rows[j], rows[i] + 1);
  });
  return rows;
}

class Wiring {
  readonly columns: Column[] = [];
  readonly pins: Pin[] = [];
  /** The stretches that lie between two rows. */
  readonly hops: { from: Pin; to: Pin }[] = [];

  constructor(
    private readonly part: number,
    private readonly stops: Stop[],
  ) {}

  column(width: number, firstRow: number, lastRow = firstRow): Column {
    this.columns.push(new Column(width, firstRow, lastRow));
    return this.columns.at(-1)!;
  }

  pin({ column, x }: Spot, row: number, side: Pin["side"]): Pin {
    const stop = this.stops.push({ x: 0, y: 0, part: this.part, next: -1, turn: undefined }) - 1;
    this.pins.push({ column, x, stop, row, side });
    return this.pins.at(-1)!;
  }

  connect(sources: End[], target: End, { isDeclared }: Route): void {
    const row = target.column.firstRow;
    const arrival = this.pin(target, row, "top");
    this.join(arrival, target);
    const near: Pin[] = [];
    const far: Pin[] = [];
    const back: Pin[] = [];
    for (const source of sources) {
      const departure = this.pin(source, source.column.firstRow, "bottom");
      this.join(source, departure);
      (departure.row >= row ? back : departure.row === row - 1 ? near : far).push(departure);
      if (isDeclared || departure.row !== row - 1 || source.axis === undefined || target.axis === undefined) continue;
      source.column.pulls.push({ column: target.column, x: target.axis - source.axis });
      target.column.pulls.push({ column: source.column, x: source.axis - target.axis });
    }
    if (far.length > 0) near.push(this.laneDown(far, row - 1));
    for (const pin of near) {
      this.hop(pin, arrival);
      target.column.sources.push(pin);
    }
    if (back.length > 0) this.laneUp(back, arrival);
  }

  /** Gives its lower end. */
  private laneDown(departures: Pin[], lastRow: number): Pin {
    departures.sort((a, b) => a.row - b.row);
    const lane = { column: this.column(0, departures[0].row + 1, lastRow), x: 0 };
    const pins = departures.map((departure) => this.hop(departure, this.pin(lane, departure.row + 1, "top")));
    lane.column.sources.push(...departures);
    lane.column.pulls.push(departures[0]);
    return [...pins, this.pin(lane, lastRow, "bottom")].reduce((a, b) => this.join(a, b));
  }

  /** It passes the rows of both ends, so a block that branches to itself is no special case. */
  private laneUp(departures: Pin[], arrival: Pin): void {
    departures.sort((a, b) => b.row - a.row);
    const lane = { column: this.column(0, arrival.row, departures[0].row), x: 0 };
    const pins = departures.map((departure) => this.hop(departure, this.pin(lane, departure.row, "bottom"), "under"));
    lane.column.leftOf = arrival.column;
    lane.column.pulls.push(arrival);
    const top = [...pins, this.pin(lane, arrival.row, "top")].reduce((a, b) => this.join(a, b));
    this.hop(top, arrival, "over");
  }

  private join<To extends End>(from: End, to: To): To {
    this.stops[from.stop].next = to.stop;
    return to;
  }

  private hop(from: Pin, to: Pin, turn?: Stop["turn"]): Pin {
    this.stops[from.stop].turn = turn;
    this.hops.push({ from, to });
    return this.join(from, to);
  }
}

/** The top of each row. Rows are further apart where an edge has far to go sideways, or must turn. */
function topsOf(heights: number[], hops: Wiring["hops"]): number[] {
  const gaps = filled(heights.length, MIN_GAP);
  for (const { from, to } of hops) {
    const above = from.side === "top" ? from.row - 1 : from.row;
    const sideways = Math.abs(from.column.x + from.x - to.column.x - to.x);
    const gap = from.side === to.side ? TURN_DEPTH + MIN_GAP : Math.min(MAX_GAP, MIN_GAP + 2 * Math.sqrt(sideways));
    gaps[above] = Math.max(gaps[above], gap);
  }
  const tops = [0];
  for (let row = 1; row < heights.length; row++) tops.push(tops[row - 1] + heights[row - 1] + gaps[row - 1]);
  return tops;
}

/** Places `members`, and adds to `stops`. The first and last rows hold only the frame's own ports. */
export function frameOf(part: number, members: Shape[], stops: Stop[]): Shape {
  const extent = { part, end: members.at(-1)!.end };
  const rows = rowsOf(members);
  const lastRow = Math.max(...rows) + 1;
  const wiring = new Wiring(part, stops);
  const columns = members.map(({ width }, i) => wiring.column(width, rows[i]));
  const endOf = (i: number, { x, stop }: Port): End => {
    const { isFrame, width } = members[i];
    return { column: columns[i], x, stop, axis: isFrame ? x : width / 2 };
  };

  const sources = new Map<Route, End[]>();
  const addSource = (route: Route, end: End): void => void sources.set(route, [...(sources.get(route) ?? []), end]);
  const targets = new Map<Route, End>();
  const inlets = new Map<Route, Pin>();
  const outlets = new Map<Route, Pin>();
  members.forEach((member, i) => {
    for (const port of member.outlets) addSource(port.route, endOf(i, port));
    for (const port of member.inlets) {
      const { route } = port;
      targets.set(route, endOf(i, port));
      if (holds(extent, route.firstSource) && holds(extent, route.lastSource)) continue;
      const inlet = wiring.pin({ column: wiring.column(0, 0), x: 0 }, 0, "top");
      if (rows[i] === 1) inlet.column.pulls.push(targets.get(route)!);
      inlets.set(route, inlet);
      addSource(route, inlet);
    }
  });
  let following = Infinity;
  for (const { to } of sources.keys()) if (to >= extent.end) following = Math.min(following, to);
  for (const [route, ends] of sources) {
    if (!targets.has(route))
      outlets.set(route, wiring.pin({ column: wiring.column(0, lastRow), x: 0 }, lastRow, "bottom"));
    const target = targets.get(route) ?? outlets.get(route)!;
    wiring.connect(ends, target, route);
    // The way to what follows leaves in the middle. A break leaves where it is.
    if (outlets.has(route) && route.to !== following) target.column.pulls.push(...target.column.sources);
  }

  const width = arrange(wiring.columns, lastRow + 1) + 2 * SIDE_MARGIN;
  const heights = [part === 0 ? 0 : TITLE_HEIGHT, ...filled(lastRow - 1, 0), BOTTOM_MARGIN];
  members.forEach(({ height }, i) => (heights[rows[i]] = Math.max(heights[rows[i]], height)));
  const tops = topsOf(heights, wiring.hops);
  members.forEach((member, i) => Object.assign(member, { x: SIDE_MARGIN + columns[i].x, y: tops[rows[i]] }));
  for (const { stop, column, x, row, side } of wiring.pins) {
    stops[stop].x = SIDE_MARGIN + column.x + x;
    stops[stop].y = tops[row] + (side === "top" ? 0 : heights[row]);
  }
  const portsOf = (pins: Map<Route, Pin>): Port[] =>
    [...pins].map(([route, { stop }]) => ({ route, stop, x: stops[stop].x })).sort((a, b) => a.x - b.x);
  const height = tops[lastRow] + BOTTOM_MARGIN;
  return { ...extent, isFrame: true, x: 0, y: 0, width, height, inlets: portsOf(inlets), outlets: portsOf(outlets) };
}
