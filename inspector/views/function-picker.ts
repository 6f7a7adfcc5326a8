import type { Mounted } from "../app.js";
import { h } from "../dom.js";

interface Choices {
  choices: string[];
  chosen: number;
}

/** A list of functions for a view that shows one at a time. Only the answer to the latest request is drawn. */
export function functionPicker<Result extends Choices>(
  load: (choice: number | undefined) => Promise<Result>,
  draw: (result: Result) => void,
): { picker: HTMLElement; show: Mounted["show"] } {
  const select = h("select", { ariaLabel: "Function" });
  const status = h("span", { className: "dim", role: "status" });
  select.style.maxWidth = "48ch";
  let latest = 0;

  async function update(choice: number | undefined, isNewModule: boolean): Promise<void> {
    const request = ++latest;
    status.textContent = "Working…";
    const result = await load(choice);
    if (request !== latest) return;
    status.textContent = "";
    if (isNewModule) select.replaceChildren(...result.choices.map((text) => h("option", {}, text)));
    select.selectedIndex = result.chosen;
    select.disabled = result.choices.length === 0;
    draw(result);
  }

  select.onchange = () =>
    update(select.selectedIndex, false).catch((error: Error) => (status.textContent = error.message));
  return {
    picker: h("span", {}, select, " ", status),
    show(_, isSameFile) {
      select.disabled = true;
      return update(isSameFile ? select.selectedIndex : undefined, true);
    },
  };
}
