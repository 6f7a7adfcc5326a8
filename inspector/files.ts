// The ways that a file comes into the page.
import { h } from "./dom.js";

export function pickFile(): Promise<File | undefined> {
  return new Promise((resolve) => {
    const input = h("input", { type: "file" });
    input.onchange = input.oncancel = () => resolve(input.files?.[0]);
    input.click();
  });
}

/** The events are captured, so that a file dropped on the editor is opened instead of being typed into it. */
export function onDrop(open: (file: File) => unknown): void {
  for (const type of ["dragover", "drop"] as const) {
    const onDrag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      if (type === "drop") open(event.dataTransfer.files[0]);
    };
    addEventListener(type, onDrag, { capture: true });
  }
}

/** Hears of a paste that no field takes. It is captured, because the editor removes the target as it handles one. */
export function onPaste(open: (pasted: File | string) => unknown): void {
  const listener = ({ clipboardData, target }: ClipboardEvent): void => {
    if (!clipboardData || (target as Element).closest?.("input, textarea, .cm-editor")) return;
    const pasted = clipboardData.files[0] ?? clipboardData.getData("text/plain");
    if (pasted) open(pasted);
  };
  addEventListener("paste", listener, { capture: true });
}

export function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}
