// The grammar's names as bytes. Each is encoded when it is first printed.
import { encodeString } from "../binary/strings.js";
import { once } from "../once.js";
import { spellingsOf } from "../spec/names.js";
import { perTable, type Table } from "../spec/table.js";
import { TextBuffer } from "./text-buffer.js";

export class Spellings {
  private readonly pieces: Int32Array;

  constructor(
    private readonly table: Table,
    readonly text: TextBuffer,
  ) {
    this.pieces = new Int32Array(table.values.length);
  }

  /** The piece of `text` that holds the name of `value`, or 0 if it has none. */
  pieceOf(value: number): number {
    const index = this.table.indexOf(value);
    return index < 0 ? 0 : this.pieces[index] || this.encode(index);
  }

  /** Writes the name of `value`; returns false if it has none. */
  write(out: TextBuffer, value: number): boolean {
    const piece = this.pieceOf(value);
    if (piece !== 0) out.copy(this.text, piece);
    return piece !== 0;
  }

  private encode(index: number): number {
    const piece = this.text.startPiece();
    this.text.append(encodeString(spellingsOf(this.table)[index][0]));
    this.text.endPiece(piece);
    return (this.pieces[index] = piece);
  }
}

/** The names of all tables share one buffer. */
const allNames = /* @__PURE__ */ once(() => new TextBuffer());

export const spellings = /* @__PURE__ */ perTable((table) => new Spellings(table, allNames()));
