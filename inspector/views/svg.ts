// SVG elements, and a viewport that pans and zooms over them.

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string | number> = {},
  ...children: (Node | string)[]
): SVGElementTagNameMap[Tag] {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

const MARGIN = 20;
const KEY_STEP = 60;
/** A press that moves less than this is a click. */
const DRAG_DISTANCE = 4;
export const ZOOM_STEP = 1.25;

/** Moves `scene` within `frame` by dragging, the wheel and the keyboard. */
export class Viewport {
  private x = 0;
  private y = 0;
  private scale = 1;

  constructor(
    private readonly frame: SVGSVGElement,
    private readonly scene: SVGGElement,
  ) {
    let press: { x: number; y: number } | undefined;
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
      if (event.ctrlKey || event.metaKey) this.zoom(2 ** (-event.deltaY / 250), event.x - left, event.y - top);
      else this.pan(-event.deltaX, -event.deltaY);
    };
    const keys: Partial<Record<string, () => void>> = {
      ArrowLeft: () => this.pan(KEY_STEP, 0),
      ArrowRight: () => this.pan(-KEY_STEP, 0),
      ArrowUp: () => this.pan(0, KEY_STEP),
      ArrowDown: () => this.pan(0, -KEY_STEP),
      "+": () => this.zoom(ZOOM_STEP),
      "=": () => this.zoom(ZOOM_STEP),
      "-": () => this.zoom(1 / ZOOM_STEP),
    };
    frame.onkeydown = (event) => {
      const act = keys[event.key];
      if (!act || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      act();
    };
    frame.addEventListener("focusin", ({ target }) => {
      if (!press && target !== frame) this.bringIn(target as Element);
    });
  }

  zoom(factor: number, x = this.frame.clientWidth / 2, y = this.frame.clientHeight / 2): void {
    const ratio = Math.min(4, Math.max(0.01, this.scale * factor)) / this.scale;
    this.scale *= ratio;
    this.pan((x - this.x) * (1 - ratio), (y - this.y) * (1 - ratio));
  }

  /** Shows the whole scene or, if that takes a scale below `minScale`, its top around `focusX`. */
  fit(width: number, height: number, minScale = 0.01, focusX = width / 2): void {
    const { clientWidth, clientHeight } = this.frame;
    const whole = Math.min(1, (clientWidth - 2 * MARGIN) / width, (clientHeight - 2 * MARGIN) / height);
    this.scale = Math.max(whole, minScale);
    const centre = width * this.scale <= clientWidth ? width / 2 : focusX;
    this.pan(clientWidth / 2 - centre * this.scale - this.x, MARGIN - this.y);
  }

  private bringIn(element: Element): void {
    const [inner, outer] = [element.getBoundingClientRect(), this.frame.getBoundingClientRect()];
    const shift = (low: "left" | "top", high: "right" | "bottom"): number =>
      Math.max(0, outer[low] + MARGIN - inner[low]) || Math.min(0, outer[high] - MARGIN - inner[high]);
    this.pan(shift("left", "right"), shift("top", "bottom"));
  }

  private pan(dx: number, dy: number): void {
    this.scene.setAttribute("transform", `translate(${(this.x += dx)} ${(this.y += dy)}) scale(${this.scale})`);
  }
}
