import { h } from "./dom.js";

/** One message below the tabs, until it is dismissed or replaced. */
export class Notice {
  readonly element = h("div", { className: "page-notice", role: "alert", hidden: true });

  tell(message: string, action?: { label: string; run: () => unknown }): void {
    this.element.hidden = false;
    this.element.replaceChildren(
      h("span", {}, message),
      action ? h("button", { onclick: action.run }, action.label) : "",
      h("button", { onclick: () => this.clear() }, "Dismiss"),
    );
  }

  clear(): void {
    this.element.hidden = true;
  }
}
