// The box that finds a block. Enter goes to the next match, and Shift+Enter to the one before.
import { h } from "../../dom.js";
import type { FoundBlock } from "../../worker/graph.js";

export class BlockSearch {
  readonly input = h("input", { type: "search", ariaLabel: "Find a block", placeholder: "Find a block by id or name" });
  readonly status = h("span", { className: "cfg-status dim", role: "status" });
  private found?: Promise<FoundBlock[]>;
  private at = 0;

  constructor(
    private readonly find: (query: string) => Promise<FoundBlock[]>,
    private readonly goTo: (block: FoundBlock) => Promise<void>,
  ) {
    this.input.oninput = () => this.reset();
    this.input.onkeydown = ({ key, shiftKey }) => {
      if (key === "Enter") this.step(shiftKey ? -1 : 1).catch((error: Error) => this.say(error.message));
    };
  }

  /** Forgets the matches, which are those of one query in one module. */
  reset(): void {
    this.found = undefined;
    this.say("");
  }

  say(text: string): void {
    this.status.textContent = text;
  }

  private async step(by: number): Promise<void> {
    const query = this.input.value.trim();
    if (query === "") return;
    this.at = this.found ? this.at + by : 0;
    const request = (this.found ??= this.find(query));
    const found = await request;
    if (request !== this.found) return;
    if (found.length === 0) return this.say(`No block matches "${query}".`);
    this.at = (this.at + found.length) % found.length;
    this.say(`${this.at + 1} of ${found.length}`);
    await this.goTo(found[this.at]);
  }
}
