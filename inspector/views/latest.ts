import { h } from "../dom.js";
import "./latest.css";

/** A place that shows only the last thing asked of it, however long earlier ones take. */
export class Latest {
  private readonly place: HTMLElement;
  private turn = 0;

  constructor(place: HTMLElement) {
    this.place = place;
  }

  say(text: string, role: "status" | "alert" = "status"): void {
    this.turn++;
    this.place.replaceChildren(h("p", { className: "latest-note", role }, text));
  }

  /** `work` gives a function that draws its result. */
  async run(waiting: string, work: () => Promise<() => void>): Promise<void> {
    this.say(waiting);
    const { turn } = this;
    const draw = await work().catch((error: Error) => () => this.say(error.message, "alert"));
    if (turn === this.turn) draw();
  }
}
