// Instructions as lines: indentation, the result, the opcode, and the comments around them.
import { HeaderWord } from "../binary/input.js";
import type { Code } from "../binary/walker.js";
import { isAnnotation, isDebug, isType } from "../spec/classes.js";
import { Op } from "../spec/generated/enums.js";
import { opcodeTable } from "../spec/table.js";
import { blocksFrom, layOutBlocks } from "./block-layout.js";
import type { FriendlyNames } from "./friendly-names.js";
import { Color, resultOffset, type OperandPrinter } from "./print-operands.js";
import { spellings } from "./spellings.js";
import type { TextBuffer } from "./text-buffer.js";

export interface LineStyle {
  readonly indent: boolean;
  readonly nestedIndent: boolean;
  readonly reorderBlocks: boolean;
  readonly offsets: boolean;
  readonly comment: boolean;
}

const OPCODE_COLUMN = 15;
const FIRST_COMMENT_COLUMN = 50;
const LAST_SHARED_COMMENT_COLUMN = 256;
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
  private readonly out: TextBuffer;
  private readonly names: FriendlyNames;
  private readonly code: Code;
  private readonly operands: OperandPrinter;
  private readonly style: LineStyle;
  private readonly margin: number;
  private readonly table = opcodeTable();
  private readonly opcodes = spellings(this.table);
  private readonly sections: string[] = [];
  /** Per id: the offsets of the OpDecorate instructions printed so far. */
  private decorations: Map<number, number[]> | undefined = undefined;
  /** Comments on neighbouring lines line up. */
  private commentColumn = 0;

  constructor(out: TextBuffer, names: FriendlyNames, code: Code, operands: OperandPrinter, style: LineStyle) {
    this.out = out;
    this.names = names;
    this.code = code;
    this.operands = operands;
    this.style = style;
    this.margin = style.indent ? OPCODE_COLUMN : 0;
  }

  /** Prints every instruction from `at` on. */
  print(at: number = HeaderWord.Length): void {
    const { words } = this.code;
    const { comment, nestedIndent, reorderBlocks } = this.style;
    const followsBlocks = nestedIndent || reorderBlocks;
    while (at < words.length) {
      if (comment) this.heading(at);
      at = followsBlocks && (words[at] & 0xffff) === Op.Label ? this.body(at) : this.line(at, 0);
    }
  }

  /** Prints the blocks of a function, and returns where they end. */
  private body(start: number): number {
    const { code, style } = this;
    const blocks = blocksFrom(code.words, start);
    const ordered = layOutBlocks(code, blocks);
    const { end } = blocks[blocks.length - 1];
    if (style.comment) for (let at = start; at < end; at += code.words[at] >>> 16) this.heading(at);
    for (const block of style.reorderBlocks ? ordered : blocks) {
      if (style.nestedIndent) this.out.byte(NEWLINE);
      let at = this.line(block.start, style.nestedIndent ? 2 * block.depth : 0);
      while (at < block.end) at = this.line(at, style.nestedIndent ? 2 * block.depth + 2 : 0);
    }
    return end;
  }

  /** Prints one instruction, and returns where the next one starts. */
  private line(at: number, nesting: number): number {
    const { out, names, operands, margin, style } = this;
    const { words, kinds } = this.code;
    const opcode = words[at] & 0xffff;
    const end = at + (words[at] >>> 16);
    const result = resultOffset(kinds, at, end);
    const start = out.length;
    const isSpellable = result === 0 ? this.table.indexOf(opcode) >= 0 : operands.canAssign(at, result);

    if (result !== 0 && isSpellable) {
      operands.paint(Color.Result);
      out.spaces(Math.max(0, margin - "% = ".length - names.lengthOf(words[result])));
      out.byte(0x25);
      names.write(out, words[result]);
      operands.paint(Color.Plain);
      out.packed(0x203d20, 3); // " = "
    } else out.spaces(margin);
    if (nesting > 0) out.spaces(nesting);

    if (isSpellable) {
      out.packed(0x704f, 2); // "Op"
      this.opcodes.write(out, opcode);
    } else {
      out.ascii(`OpUnknown(${opcode}, ${end - at})`);
      operands.raw(at + 1, end, false);
    }
    if (!(isSpellable && operands.operands(at, at + 1, end, result)) && result !== 0) operands.hide(words[result]);

    if (style.offsets || style.comment) this.remarks(at, isSpellable ? result : 0, start);
    out.byte(NEWLINE);
    return end;
  }

  private heading(at: number): void {
    const { out, sections } = this;
    const { words } = this.code;
    const opcode: Op = words[at] & 0xffff;
    const title = opcode === Op.Function ? "Function " : sectionOf(opcode);
    if (title === undefined || sections.includes(title)) return;
    out.ascii(opcode === Op.Function && this.style.nestedIndent ? "\n\n" : "\n");
    out.spaces(this.margin);
    out.ascii(`; ${title}`);
    if (opcode === Op.Function) this.names.write(out, words[at + 2]);
    else sections.push(title);
    out.byte(NEWLINE);
  }

  /** The comment at the end of the line that began at `start`. */
  private remarks(at: number, result: number, start: number): void {
    const { out, operands } = this;
    const { words } = this.code;
    const { comment, offsets } = this.style;
    const opcode: Op = words[at] & 0xffff;
    if (comment && opcode === Op.Decorate) {
      const earlier = (this.decorations ??= new Map<number, number[]>()).get(words[at + 1]);
      if (earlier) earlier.push(at);
      else this.decorations.set(words[at + 1], [at]);
    }
    const isName = comment && opcode === Op.Name;
    const decorations = result === 0 ? undefined : this.decorations?.get(words[result]);
    if (!offsets && !isName && !decorations) {
      this.commentColumn = 0;
      return;
    }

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
    out.length--; // the last comma
  }
}
