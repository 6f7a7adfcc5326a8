// Operands as text. One that has no spelling, or whose spelling would not assemble to the same words, is written as raw
// `!` words. The assembler loses its place in the grammar there, so only ids and strings keep their form after it.
import { numberKind, numberWidth } from "../binary/numbers.js";
import type { Code, Walker } from "../binary/walker.js";
import { isExtInst } from "../spec/classes.js";
import type { ExtSet } from "../spec/ext-sets.js";
import { endOf, opcodeOf, wordCountOf } from "../spec/first-word.js";
import { Op } from "../spec/generated/enums.js";
import { OperandKind } from "../spec/generated/kinds.js";
import { Slot } from "../spec/pack.js";
import { enumTable, isEnumKind, isIdKind, isMaskKind, opcodeTable, type Layout } from "../spec/table.js";
import type { FriendlyNames } from "./friendly-names.js";
import { fitsWidth, writeNumber } from "./print-number.js";
import { StringRule, writeString } from "./print-string.js";
import { resultOffset } from "./result-offset.js";
import { isSpecConstantOperation } from "./spec-constant-ops.js";
import { spellings } from "./spellings.js";
import type { TextBuffer } from "./text-buffer.js";

export enum Color {
  Plain = "\x1b[0m",
  Result = "\x1b[34m",
  Id = "\x1b[33m",
  Number = "\x1b[31m",
  String = "\x1b[32m",
  Offset = "\x1b[1;30m",
}

/** Neither 0 nor 0xffffffff is an id: the bound would have to lie above the latter. */
export const isSpellableId = (id: number): boolean => (id | 0) !== 0 && (id | 0) !== -1;

/** The Khronos assembler has no name for this set's instruction. */
const goesByNumber = (set: ExtSet): boolean => set.name === "NonSemantic.DebugBreak";

/** Whether the assembler takes `count` ids for these operands. */
function takesIds(layout: Layout, count: number): boolean {
  for (let i = 0; i < layout.length; i++) {
    if (i >= count) return layout[i] >= Slot.Optional;
    if (!isIdKind(layout[i] & Slot.Kind)) return false;
  }
  return true;
}

export class OperandPrinter {
  /** Whether an id was written as a raw word. */
  hasRawIds = false;

  private readonly words: Uint32Array;
  private readonly kinds: Uint8Array;
  /** Ids defined in raw words, of which the assembler knows nothing. */
  private hidden: Set<number> | undefined = undefined;

  /** Without `module`, what depends on other instructions goes unchecked. */
  constructor(
    private readonly out: TextBuffer,
    private readonly names: FriendlyNames,
    code: Code,
    private readonly module: Walker | undefined,
    readonly color: boolean,
    private rules: StringRule,
  ) {
    this.words = code.words;
    this.kinds = code.kinds;
  }

  paint(color: Color): void {
    if (this.color) this.out.ascii(color);
  }

  /** Whether the assembler takes the instruction at `at` in the form `%result = OpName`. */
  canAssign(at: number, result: number): boolean {
    const { words, module } = this;
    const opcode = opcodeOf(words[at]);
    if (!isSpellableId(words[result]) || !isSpellableId(words[at + 1])) return false;
    if (!module) return true;
    if (module.definitions.get(words[result]) !== at) return false;
    if (isExtInst(opcode)) {
      const set = words[at + 3];
      return module.sets.has(set) && module.definitions.get(set) < at && !this.hidden?.has(set);
    }
    if (opcode !== Op.TypeFloat || wordCountOf(words[at]) === 3) return true;
    const kind = numberKind(words, at);
    return kind !== OperandKind.NumberBits && kind !== OperandKind.Unknown;
  }

  /**
   * Writes a space and the operand at `w` of the instruction from `at` to `end`.
   * @returns the offset of the next operand; `end` if this one was raw, as the rest is then written too
   */
  operand(at: number, w: number, end: number): number {
    const { out, kinds } = this;
    if (kinds[w] <= OperandKind.IdMemorySemantics && this.id(w)) return w + 1;
    const { length } = out;
    const stop = this.operandEnd(w, end);
    out.byte(0x20);
    if (this.literal(kinds[w], at, w, stop)) {
      this.paint(Color.Plain);
      return stop;
    }
    out.length = length;
    this.raw(at, w, end, w + 1);
    return end;
  }

  /** Operands away from the line of their instruction. */
  list(at: number, w: number, end: number): void {
    while (w < end) w = this.operand(at, w, end);
  }

  /** The operands of the OpDecorate at `at` that follow its target, fit for a comment. */
  decoration(at: number): void {
    const { rules } = this;
    this.rules |= StringRule.OneLine;
    this.list(at, at + 2, endOf(this.words, at));
    this.rules = rules;
  }

  /** Writes operands in the forms that need no grammar. Strings are quoted only from `firstQuoted` on. */
  raw(at: number, start: number, end: number, firstQuoted: number): void {
    const { out, words, kinds } = this;
    const result = resultOffset(kinds, at, end);
    if (result !== 0) (this.hidden ??= new Set()).add(words[result]);
    for (let w = start, stop; w < end; w = stop) {
      const { length } = out;
      stop = this.operandEnd(w, end);
      if (this.id(w)) continue;
      if (isIdKind(kinds[w])) this.hasRawIds = true;
      else if (kinds[w] === OperandKind.LiteralString && w >= firstQuoted) {
        out.byte(0x20);
        if (this.string(w, stop)) continue;
        out.length = length;
      }
      for (; w < stop; w++) this.rawWord(words[w]);
    }
  }

  private rawWord(word: number): void {
    const { out } = this;
    out.byte(0x20);
    this.paint(Color.Number);
    out.byte(0x21);
    if (word > 0xffff) out.hex(word);
    else out.decimal(word);
    this.paint(Color.Plain);
  }

  private operandEnd(w: number, end: number): number {
    do w++;
    while (w < end && this.kinds[w] === OperandKind.Continued);
    return w;
  }

  /** Writes the word at `w` if it is a spellable id, and returns whether it is. */
  private id(w: number): boolean {
    const { out, words } = this;
    if (!isIdKind(this.kinds[w]) || !isSpellableId(words[w])) return false;
    out.byte(0x20);
    this.paint(Color.Id);
    out.byte(0x25);
    out.copy(this.names.text, this.names.pieceOf(words[w]));
    this.paint(Color.Plain);
    return true;
  }

  /** Writes an operand that is no id; returns false, with the text half written, if it must be raw. */
  private literal(kind: OperandKind, at: number, w: number, stop: number): boolean {
    const { out, words } = this;
    if (isEnumKind(kind)) return this.enumerant(kind, words[w]);
    if (kind === OperandKind.LiteralString) return this.isKnownImport(at) && this.string(w, stop);
    this.paint(Color.Number);
    if (kind === OperandKind.LiteralExtInstInteger) return this.extInst(at, w);
    if (kind === OperandKind.LiteralSpecConstantOpInteger) {
      return isSpecConstantOperation(words[w]) && spellings(opcodeTable()).write(out, words[w]);
    }
    if (kind === OperandKind.LiteralInteger) out.decimal(words[w]);
    else if (!writeNumber(out, kind, words, w, stop - w) || !this.suitsType(kind, at, stop)) return false;
    this.paint(Color.Plain);
    return true;
  }

  private enumerant(kind: OperandKind, value: number): boolean {
    const { out } = this;
    const names = spellings(enumTable(kind));
    if (value === 0 || !isMaskKind(kind)) return names.write(out, value);
    for (let rest = value | 0; names.write(out, (rest & -rest) >>> 0); out.byte(0x7c)) {
      rest &= rest - 1;
      if (rest === 0) return true;
    }
    return false;
  }

  private string(w: number, stop: number): boolean {
    const { out } = this;
    out.byte(0x22);
    this.paint(Color.String);
    if (!writeString(out, this.words, w, stop, this.rules)) return false;
    this.paint(Color.Plain);
    out.byte(0x22);
    return true;
  }

  /** False only for the import of a set that the assembler would refuse. */
  private isKnownImport(at: number): boolean {
    if (opcodeOf(this.words[at]) !== Op.ExtInstImport) return true;
    const set = this.module?.sets.get(this.words[at + 1]);
    return !set || set.isNonSemantic || set.table !== undefined;
  }

  private extInst(at: number, w: number): boolean {
    const { out, words } = this;
    const set = this.module?.sets.get(words[at + 3]);
    if (set?.table && !goesByNumber(set) && spellings(set.table).write(out, words[w])) {
      const count = endOf(words, at) - w - 1;
      return !set.isNonSemantic || takesIds(set.table.layouts[set.table.indexOf(words[w])], count);
    }
    out.decimal(words[w]);
    return !set || set.isNonSemantic;
  }

  /** Whether the assembler knows the type of the number that ends at `stop`, and gives it the same high bits. */
  private suitsType(kind: OperandKind, at: number, stop: number): boolean {
    const { words, module, hidden } = this;
    const opcode = opcodeOf(words[at]);
    if (!module || (opcode !== Op.Constant && opcode !== Op.SpecConstant && opcode !== Op.Switch)) return true;
    let type = words[at + 1];
    if (opcode === Op.Switch) {
      if (hidden?.has(type) || (kind !== OperandKind.NumberSigned && kind !== OperandKind.NumberUnsigned)) return false;
      type = words[module.definitions.get(type) + 1];
    }
    return !hidden?.has(type) && fitsWidth(kind, words[stop - 1], numberWidth(words, module.definitions.get(type)));
  }
}
