import type { Mounted } from "../app.js";
import { h } from "../dom.js";

interface Choices {
  choices: string[];
  chosen: number;
}

interface Picker {
  picker: HTMLElement;
  show: Mounted["show"];
  /** Picks as the user would. It gives false if that failed, or another choice came before it was drawn. */
  choose: (choice: number) => Promise<boolean>;
}

/** A list of functions for a view that shows one at a time. Only the answer to the latest request is drawn. */
export function functionPicker<Result extends Choices>(
  load: (choice: number | undefined) => Promise<Result>,
  draw: (result: Result) => void,
): Picker {
  const select = h("select", { ariaLabel: "Function" });
  const status = h("span", { className: "dim", role: "status" });
  select.style.maxWidth = "48ch";
  let latest = 0;
  let drawn: number | undefined;

  async function update(choice: number | undefined, isNewModule: boolean): Promise<boolean> {
    const request = ++latest;
    status.textContent = "Working…";
    const result = await load(choice);
    if (request !== latest) return false;
    status.textContent = "";
    if (isNewModule) select.replaceChildren(...result.choices.map((text) => h("option", {}, text)));
    select.selectedIndex = drawn = result.chosen;
    select.disabled = result.choices.length === 0;
    draw(result);
    return true;
  }

  async function choose(choice: number): Promise<boolean> {
    select.selectedIndex = choice;
    status.textContent = "";
    if (choice === drawn) {
      latest++;
      return true;
    }
    return update(choice, false).catch((error: Error) => {
      status.textContent = error.message;
      return false;
    });
  }

  select.onchange = () => choose(select.selectedIndex);
  return {
    picker: h("span", {}, select, " ", status),
    choose,
    async show(_, isSameFile) {
      select.disabled = true;
      drawn = undefined;
      await update(isSameFile ? select.selectedIndex : undefined, true);
    },
  };
}
