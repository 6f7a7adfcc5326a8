// Lines and columns of UTF-8 text, as the assembler counts them.
import { utf8Length } from "../binary/strings.js";
import { printable } from "./printable.js";

const NEWLINE = 10;
/** How many characters of a long line are shown on each side of the caret. */
const CONTEXT = 60;
/** Enough bytes to tell that there are more characters than that. */
const REACH = 4 * (CONTEXT + 2);

/** Roughly the cells that a terminal gives the text: none to a combining mark, two to an ideograph or an emoji. */
function widthOf(text: string): number {
  const wide = /[\p{Ideographic}\p{Emoji_Presentation}\u3000-\u30ff\uac00-\ud7a3\uff01-\uff60]/gu;
  return [...text.replace(/\p{Mn}/gu, "").replace(wide, "  ")].length;
}

/** Stays where it was last asked about, so places that come in order cost one pass in all. */
export class TextCursor {
  private at = 0;
  private line = 1;
  private column = 1;

  constructor(private readonly bytes: Uint8Array) {
    this.rewind();
  }

  placeAt(offset: number): { line: number; column: number } {
    if (offset < this.at) this.rewind();
    while (this.at < offset) this.advance();
    return { line: this.line, column: this.column };
  }

  /** The line, safe to print, and under it a caret at the column. */
  excerpt(line: number, column: number): string {
    const order = (): number => this.line - line || this.column - column;
    if (order() > 0) this.rewind();
    while (order() < 0 && this.at < this.bytes.length) this.advance();

    const left = [...this.decode(Math.max(this.at - REACH, 0), this.at).at(-1)!];
    const right = [...this.decode(this.at, this.at + REACH)[0].replace(/\r$/, "")];
    const before = (left.length > CONTEXT ? "..." : "") + printable(left.slice(-CONTEXT).join(""));
    const after = printable(right.slice(0, CONTEXT).join("").trimEnd()) + (right.length > CONTEXT ? "..." : "");
    return ` ${line} | ${before}${after}\n ${" ".repeat(String(line).length)} | ${" ".repeat(widthOf(before))}^`;
  }

  private decode(start: number, end: number): string[] {
    return new TextDecoder().decode(this.bytes.subarray(start, end)).replaceAll("\t", " ").split("\n");
  }

  private rewind(): void {
    const { bytes } = this;
    this.at = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? 3 : 0;
    this.line = this.column = 1;
  }

  private advance(): void {
    const { bytes, at } = this;
    this.at += utf8Length(bytes, at, bytes.length) || 1;
    if (bytes[at] !== NEWLINE) this.column++;
    else {
      this.line++;
      this.column = 1;
    }
  }
}
