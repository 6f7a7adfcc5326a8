// Pans and zooms by dragging, the wheel and the keyboard.

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

const MARGIN = 12;
const KEY_STEP = 60;
/** A press that moves less than this is a click. */
const DRAG_DISTANCE = 4;
const MAX_SCALE = 4;
/** Below this, a direction in which all is in view shrinks no further. So a long function never thins to a line. */
const SQUEEZE_SCALE = 0.7;
export const ZOOM_STEP = 1.25;

export class Viewport {
  scale = 1;
  /** The size of what is looked at. */
  scene: Size = { width: 1, height: 1 };
  /** The last size that the frame had while its tab was shown. */
  size: Size = { width: 800, height: 600 };
  /** The point of the scene that is in the middle of the frame. */
  private centre: Point = { x: 0, y: 0 };

  constructor(
    private readonly frame: SVGSVGElement,
    private readonly onChange: () => void,
  ) {
    let press: Point | undefined;
    frame.onpointerdown = (event) => (press = event);
    frame.onpointerup = frame.onpointercancel = () => (press = undefined);
    frame.onpointermove = (event) => {
      if (!press || event.buttons !== 1) return;
      const [dx, dy] = [event.x - press.x, event.y - press.y];
      if (!frame.hasPointerCapture(event.pointerId) && Math.hypot(dx, dy) < DRAG_DISTANCE) return;
      // The capture also keeps the click that ends a drag from reaching what was pressed.
      frame.setPointerCapture(event.pointerId);
      press = event;
      this.pan(dx, dy);
    };
    frame.onwheel = (event) => {
      event.preventDefault();
      const { left, top } = frame.getBoundingClientRect();
      if (event.ctrlKey || event.metaKey)
        this.zoom(2 ** (-event.deltaY / 250), { x: event.x - left, y: event.y - top });
      else this.pan(-event.deltaX, -event.deltaY);
    };
    new ResizeObserver(() => {
      this.measure();
      onChange();
    }).observe(frame);
  }

  readonly keys: Record<string, () => void> = {
    ArrowLeft: () => this.pan(KEY_STEP, 0),
    ArrowRight: () => this.pan(-KEY_STEP, 0),
    ArrowUp: () => this.pan(0, KEY_STEP),
    ArrowDown: () => this.pan(0, -KEY_STEP),
    PageUp: () => this.pan(0, this.size.height - KEY_STEP),
    PageDown: () => this.pan(0, KEY_STEP - this.size.height),
    "+": () => this.zoom(ZOOM_STEP),
    "=": () => this.zoom(ZOOM_STEP),
    "-": () => this.zoom(1 / ZOOM_STEP),
    "0": () => this.fit(),
  };

  get middle(): Point {
    return { x: this.size.width / 2, y: this.size.height / 2 };
  }

  /** A point of the scene is at `origin + point * scales` in the frame. */
  get projection(): { origin: Point; scales: Point } {
    const { fitting, middle, centre } = this;
    const [x, y] = [fitting.x, fitting.y].map((it) => Math.max(this.scale, Math.min(SQUEEZE_SCALE, it)));
    return { origin: { x: middle.x - centre.x * x, y: middle.y - centre.y * y }, scales: { x, y } };
  }

  toFrame({ x, y }: Point): Point {
    const { origin, scales } = this.projection;
    return { x: origin.x + x * scales.x, y: origin.y + y * scales.y };
  }

  toScene({ x, y }: Point): Point {
    const { origin, scales } = this.projection;
    return { x: (x - origin.x) / scales.x, y: (y - origin.y) / scales.y };
  }

  /** Brings a point of the scene to a point of the frame. */
  put(point: Point, at: Point, scale = this.scale): void {
    const { fitting } = this;
    this.scale = Math.min(MAX_SCALE, Math.max(scale, Math.min(SQUEEZE_SCALE, fitting.x, fitting.y)));
    const now = this.toFrame(point);
    this.pan(at.x - now.x, at.y - now.y);
  }

  zoom(factor: number, at = this.middle): void {
    this.put(this.toScene(at), at, this.scale * factor);
  }

  /** Shows the whole scene or, if that takes a scale below `minScale`, its top around `focusX`. */
  fit(minScale = 0, focusX = this.scene.width / 2): void {
    this.measure();
    const { fitting, middle, scene } = this;
    const scale = Math.max(minScale, Math.min(1, fitting.x, fitting.y));
    this.put({ x: scale <= fitting.x ? scene.width / 2 : focusX, y: 0 }, { x: middle.x, y: MARGIN }, scale);
  }

  private get fitting(): Point {
    const { size, scene } = this;
    return { x: (size.width - 2 * MARGIN) / scene.width, y: (size.height - 2 * MARGIN) / scene.height };
  }

  private measure(): void {
    const { width, height } = this.frame.getBoundingClientRect();
    if (Math.min(width, height) <= 2 * MARGIN) return;
    // The top stays where it is.
    this.centre.y += (height - this.size.height) / 2 / this.projection.scales.y;
    this.size = { width, height };
  }

  /** The scene cannot be pushed out of sight. */
  private pan(dx: number, dy: number): void {
    const { centre, middle, scene } = this;
    const { scales } = this.projection;
    const moved = (axis: "x" | "y", by: number, extent: number): number => {
      const reach = (middle[axis] - MARGIN) / scales[axis];
      return Math.min(extent + reach, Math.max(-reach, centre[axis] - by / scales[axis]));
    };
    this.centre = { x: moved("x", dx, scene.width), y: moved("y", dy, scene.height) };
    this.onChange();
  }
}
