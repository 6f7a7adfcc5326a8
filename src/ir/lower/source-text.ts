// Embedded source can be most of a module, and is mostly just written back. So it stays bytes until its text is read.
import { decodeString } from "../../binary/strings.js";
import type { Source } from "../program.js";

/** Makes `text` a plain field again. */
function setText(source: Source, value: string | undefined): string | undefined {
  source.bytes = undefined;
  Object.defineProperty(source, "text", { value, writable: true });
  return value;
}

const UNREAD_TEXT: PropertyDescriptor & ThisType<Source> = {
  get() {
    return setText(this, decodeString(this.bytes!));
  },
  set(value: string | undefined) {
    setText(this, value);
  },
};

/** Gives a source the text that `bytes` hold. A copy of the source gets the text, and not the bytes. */
export function setSourceBytes(source: Source, bytes: Uint8Array): void {
  Object.defineProperty(source, "bytes", { value: bytes, writable: true });
  Object.defineProperty(source, "text", UNREAD_TEXT);
}
