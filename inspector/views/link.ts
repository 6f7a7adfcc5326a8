import { h } from "../dom.js";

/** A link within the page. The address stays as it is, since `App.follow` makes the history. */
export function link(className: string, text: string, go: () => unknown): HTMLAnchorElement {
  const onclick = (event: Event): void => {
    event.preventDefault();
    go();
  };
  return h("a", { className, href: "#", onclick }, text);
}
