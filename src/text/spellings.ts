// The grammar's names as bytes. Each is encoded when it is first printed.
import { encodeString } from "../binary/strings.js";
import { spellingsOf } from "../spec/names.js";
import { perTable, type Table } from "../spec/table.js";
import { TextBuffer } from "./text-buffer.js";

export class Spellings {
  private readonly table: Table;
  private readonly text: TextBuffer;
  private readonly pieces: Int32Array;

  constructor(table: Table, text: TextBuffer) {
    this.table = table;
    this.text = text;
    this.pieces = new Int32Array(table.values.length);
  }

  /** Writes the name of `value`; returns false if it has none. */
  write(out: TextBuffer, value: number): boolean {
    const index = this.table.indexOf(value);
    if (index < 0) return false;
    out.copy(this.text, this.pieces[index] || this.encode(index));
    return true;
  }

  private encode(index: number): number {
    const piece = this.text.startPiece();
    this.text.append(encodeString(spellingsOf(this.table)[index][0]));
    this.text.endPiece(piece);
    return (this.pieces[index] = piece);
  }
}

let sharedText: TextBuffer | undefined;

export const spellings: (table: Table) => Spellings = /* @__PURE__ */ perTable(
  (table) => new Spellings(table, (sharedText ??= new TextBuffer())),
);
