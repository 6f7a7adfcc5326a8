// Instructions as lines: indentation, the result, the opcode, and the comments around them.
import { listFor } from "../binary/get-or-insert.js";
import { HeaderWord } from "../binary/input.js";
import type { Code } from "../binary/walker.js";
import { isAnnotation, isDebug, isType } from "../spec/classes.js";
import { endOf, opcodeOf } from "../spec/first-word.js";
import { Op } from "../spec/generated/enums.js";
import { OperandKind } from "../spec/generated/kinds.js";
import { opcodeTable } from "../spec/table.js";
import { blocksFrom, inReadingOrder } from "./block-order.js";
import { MAX_ID_LENGTH, type FriendlyNames } from "./friendly-names.js";
import { Color, isSpellableId, type OperandPrinter } from "./print-operands.js";
import { putAscii, putPiece, putSpaces } from "./put.js";
import { resultOffset } from "./result-offset.js";
import { spellings } from "./spellings.js";
import type { TextBuffer } from "./text-buffer.js";

/** Where the instruction at the word `at` lies in the text, without its line end. */
export interface LineSpan {
  readonly at: number;
  readonly start: number;
  readonly end: number;
}

export interface LineStyle {
  readonly indent: boolean;
  readonly nestedIndent: boolean;
  readonly reorderBlocks: boolean;
  readonly offsets: boolean;
  readonly comment: boolean;
  readonly spans: LineSpan[] | undefined;
}

const OPCODE_COLUMN = 15;
const FIRST_COMMENT_COLUMN = 50;
const LAST_SHARED_COMMENT_COLUMN = 256;
/** Room for the margin with its colour codes, and the opcode. */
const HEAD_ROOM = MAX_ID_LENGTH + 256;
const NEWLINE = 0x0a;

/** The heading that the first instruction of its class gets. */
function sectionOf(opcode: Op): string | undefined {
  if (isAnnotation(opcode)) return opcode === Op.DecorationGroup ? undefined : "Annotations";
  if (isDebug(opcode)) return "Debug Information";
  return isType(opcode) && opcode !== Op.TypeForwardPointer ? "Types, variables and constants" : undefined;
}

/** The number of bytes from `start` on that are not part of a colour code. */
function visibleLength({ bytes, length }: TextBuffer, start: number): number {
  let count = 0;
  for (let at = start; at < length; at++) {
    if (bytes[at] !== 0x1b) count++;
    else while (at < length && bytes[at] !== 0x6d) at++;
  }
  return count;
}

export class LinePrinter {
  private readonly margin: number;
  private readonly opcodes = spellings(opcodeTable());
  private readonly sections: string[] = [];
  /** Per id: the offsets of the OpDecorate instructions printed so far. */
  private decorations: Map<number, number[]> | undefined = undefined;
  /** Comments on neighbouring lines line up. */
  private commentColumn = 0;

  constructor(
    private readonly out: TextBuffer,
    private readonly names: FriendlyNames,
    private readonly code: Code,
    private readonly operands: OperandPrinter,
    private readonly style: LineStyle,
  ) {
    this.margin = style.indent ? OPCODE_COLUMN : 0;
  }

  /** Prints every instruction from `start` on. */
  print(start: number = HeaderWord.Length): void {
    const { words } = this.code;
    const { comment, nestedIndent, reorderBlocks } = this.style;
    const followsBlocks = nestedIndent || reorderBlocks;
    if (!comment && !followsBlocks) return this.lines(start, words.length, 0);
    for (let at = start, end; at < words.length; at = end) {
      end = endOf(words, at);
      if (comment) this.heading(at);
      if (followsBlocks && opcodeOf(words[at]) === Op.Label) end = this.body(at);
      else this.lines(at, end, 0);
    }
  }

  /** Prints the blocks of a function, and returns where they end. */
  private body(start: number): number {
    const { code, style } = this;
    const blocks = blocksFrom(code.words, start);
    const ordered = inReadingOrder(code, blocks);
    const { end } = blocks[blocks.length - 1];
    if (style.comment) for (let at = start; at < end; at = endOf(code.words, at)) this.heading(at);
    const step = style.nestedIndent ? 2 : 0;
    for (const block of style.reorderBlocks ? ordered : blocks) {
      const afterLabel = block.start + 2;
      if (style.nestedIndent) this.out.byte(NEWLINE);
      this.lines(block.start, afterLabel, step * block.depth);
      this.lines(afterLabel, block.end, step * (block.depth + 1));
    }
    return end;
  }

  /** Prints a run of instructions. Most of the time goes here, so the text's length lives in a local between calls. */
  private lines(start: number, stop: number, nesting: number): void {
    const { out, operands, opcodes, names, margin } = this;
    const { words, kinds } = this.code;
    const { color } = operands;
    const { offsets, comment, spans } = this.style;
    const hasRemarks = offsets || comment;
    let { length } = out;
    for (let at = start, end; at < stop; at = end) {
      end = endOf(words, at);
      const name = opcodes.pieceOf(opcodeOf(words[at]));
      const result = resultOffset(kinds, at, end);
      const isSpellable = name !== 0 && (result === 0 || operands.canAssign(at, result));
      const lineStart = length;
      let view = out.resume(length, HEAD_ROOM + nesting);

      if (isSpellable && result !== 0) {
        const piece = names.pieceOf(words[result]);
        if (color) length = putAscii(view, length, Color.Result);
        length = putSpaces(view, length, Math.max(0, margin - 4 - names.text.pieceLength(piece)));
        view.setUint8(length, 0x25); // "%"
        length = putPiece(view, length + 1, names.text.view, piece);
        if (color) length = putAscii(view, length, Color.Plain);
        view.setInt32(length, 0x203d20, true); // " = "
        length += 3;
      } else length = putSpaces(view, length, margin);
      if (nesting > 0) length = putSpaces(view, length, nesting);

      if (isSpellable) {
        view.setInt16(length, 0x704f, true); // "Op"
        length = putPiece(view, length + 2, opcodes.text.view, name);
        for (let w = at + 1; w < end;) {
          if (w === result) w++;
          else if (kinds[w] <= OperandKind.IdMemorySemantics && !color && isSpellableId(words[w])) {
            const piece = names.pieceOf(words[w++]);
            view = out.resume(length, MAX_ID_LENGTH);
            view.setInt16(length, 0x2520, true); // " %"
            length = putPiece(view, length + 2, names.text.view, piece);
          } else {
            out.length = length;
            w = operands.operand(at, w, end);
            length = out.length;
          }
        }
      } else length = this.unknown(at, end, length);

      if (hasRemarks) length = this.remarks(at, isSpellable ? result : 0, lineStart, length);
      spans?.push({ at, start: lineStart, end: length });
      out.bytes[length++] = NEWLINE;
    }
    out.length = length;
  }

  private unknown(at: number, end: number, length: number): number {
    const { out } = this;
    out.length = length;
    out.ascii(`OpUnknown(${opcodeOf(this.code.words[at])}, ${end - at})`);
    this.operands.raw(at, at + 1, end, end); // no quoted strings, as each operand counts as one word
    return out.length;
  }

  private heading(at: number): void {
    const { out, sections } = this;
    const { words } = this.code;
    const opcode = opcodeOf(words[at]);
    const title = opcode === Op.Function ? "Function " : sectionOf(opcode);
    if (title === undefined || sections.includes(title)) return;
    out.ascii(opcode === Op.Function && this.style.nestedIndent ? "\n\n" : "\n");
    out.spaces(this.margin);
    out.ascii(`; ${title}`);
    if (opcode === Op.Function) out.copy(this.names.text, this.names.pieceOf(words[at + 2]));
    else sections.push(title);
    out.byte(NEWLINE);
  }

  /** Adds the comment to the line from `start` to `end` of the text, and returns the new end. */
  private remarks(at: number, result: number, start: number, end: number): number {
    const { out, operands } = this;
    const { words } = this.code;
    const { comment, offsets } = this.style;
    const opcode = opcodeOf(words[at]);
    if (comment && opcode === Op.Decorate) {
      const decorations = (this.decorations ??= new Map<number, number[]>());
      listFor(decorations, words[at + 1]).push(at);
    }
    const isName = comment && opcode === Op.Name;
    const decorations = result === 0 ? undefined : this.decorations?.get(words[result]);
    if (!offsets && !isName && !decorations) {
      this.commentColumn = 0;
      return end;
    }

    out.length = end;
    const length = visibleLength(out, start);
    const column = (Math.max(length + 2, this.commentColumn, FIRST_COMMENT_COLUMN) + 3) & ~3;
    this.commentColumn = Math.min(column, LAST_SHARED_COMMENT_COLUMN);
    out.spaces(column - length);
    out.byte(0x3b);
    if (offsets) {
      out.byte(0x20);
      operands.paint(Color.Offset);
      out.hex(4 * at);
      operands.paint(Color.Plain);
      out.byte(0x2c);
    }
    if (isName) out.ascii(` id %${words[at + 1]},`);
    for (const decoration of decorations ?? []) {
      operands.decoration(decoration);
      out.byte(0x2c);
    }
    return out.length - 1; // without the last comma
  }
}
