// The lines of a source file that debug instructions embed, in one string or in several.
import { getOrInsert } from "../../../binary/get-or-insert.js";
import { stringBytes } from "../../../binary/strings.js";
import type { Inst } from "../../model/instructions.js";

const LF = 10;
const CR = 13;

interface Text {
  /** The bytes in each line, without its ending. */
  readonly lengths: readonly number[];
  /** Whether the next string goes on with its last line. */
  readonly isOpen: boolean;
}

interface Piece {
  readonly text: Text;
  /** The line where it starts, from 0, and how much of that line came before it. */
  readonly line: number;
  readonly carried: number;
}

function measure(string: Inst): Text {
  const bytes = stringBytes(string.cx.words, string.first);
  const lengths: number[] = [];
  let start = 0;
  for (let i = 0; i < bytes.length; i++) {
    const byte = bytes[i];
    if (byte !== LF && byte !== CR) continue;
    lengths.push(i - start);
    if (byte === CR && i + 1 < bytes.length && bytes[i + 1] === LF) i++;
    start = i + 1;
  }
  if (start < bytes.length) lengths.push(bytes.length - start);
  return { lengths, isOpen: bytes.length > 0 && bytes[bytes.length - 1] !== LF };
}

const measured = (): Map<Inst, Text> => new Map();

/** Each string is measured once and never copied, however often a module repeats it. */
export class SourceLines {
  count = 0;
  private readonly pieces: Piece[] = [];

  append(string: Inst): void {
    const text = getOrInsert(string.cx.memo(measured), string, measure);
    if (text.lengths.length === 0) return;
    const isOpen = this.pieces.at(-1)?.text.isOpen ?? false;
    const line = isOpen ? this.count - 1 : this.count;
    this.pieces.push({ text, line, carried: isOpen ? this.lengthOf(this.count) : 0 });
    this.count = line + text.lengths.length;
  }

  /** The length of a line from 1 to `count`. */
  lengthOf(line: number): number {
    const { pieces } = this;
    let low = 0;
    for (let high = pieces.length - 1; low < high;) {
      const middle = (low + high + 1) >>> 1;
      if (pieces[middle].line < line) low = middle;
      else high = middle - 1;
    }
    const index = line - 1 - pieces[low].line;
    return pieces[low].text.lengths[index] + (index === 0 ? pieces[low].carried : 0);
  }
}
