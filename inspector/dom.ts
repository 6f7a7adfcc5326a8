type Child = Node | string | number | false | null | undefined;

/** An element. Strings among its children become text, which is the only way that a module's names reach the page. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<Omit<HTMLElementTagNameMap[Tag], "style" | "innerHTML" | "outerHTML">> = {},
  ...children: (Child | Child[])[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  for (const child of children.flat())
    if (child || child === 0) element.append(typeof child === "number" ? String(child) : child);
  return element;
}

export const bytesText = (bytes: number): string =>
  bytes < 1e3 ? `${bytes} B` : bytes < 1e6 ? `${(bytes / 1e3).toFixed(1)} kB` : `${(bytes / 1e6).toFixed(2)} MB`;

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** A file's name without the extension of a binary or a text. */
export const stemOf = (name: string): string => name.replace(/\.spv(?:asm)?$/, "");

export function download(name: string, data: BlobPart): void {
  const href = URL.createObjectURL(new Blob([data]));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
