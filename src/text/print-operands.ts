// Operands as text. One that has no spelling, or whose spelling would not assemble to the same words, is written as raw
// `!` words. The assembler loses its place in the grammar there, so only ids and strings keep their form after it.
import { numberKind, numberWidth } from "../binary/numbers.js";
import type { Code, Walker } from "../binary/walker.js";
import { isExtInst } from "../spec/classes.js";
import type { ExtSet } from "../spec/ext-sets.js";
import { Op } from "../spec/generated/enums.js";
import { OperandKind } from "../spec/generated/kinds.js";
import { Slot } from "../spec/pack.js";
import { enumTable, isEnumKind, isIdKind, isMaskKind, opcodeTable, type Layout } from "../spec/table.js";
import type { FriendlyNames } from "./friendly-names.js";
import { fitsWidth, writeNumber } from "./print-number.js";
import { StringRule, writeString } from "./print-string.js";
import { isSpecConstantOperation } from "./spec-constant-ops.js";
import { spellings } from "./spellings.js";
import type { TextBuffer } from "./text-buffer.js";

export enum Color {
  Plain = "\x1b[0m",
  Result = "\x1b[94m",
  Id = "\x1b[33m",
  Number = "\x1b[31m",
  String = "\x1b[32m",
  Offset = "\x1b[1;30m",
}

/** Where the result id of the instruction from `at` to `end` is, or 0. */
export function resultOffset(kinds: Uint8Array, at: number, end: number): number {
  if (at + 1 === end) return 0;
  const first: OperandKind = kinds[at + 1];
  return first === OperandKind.IdResultType ? at + 2 : first === OperandKind.IdResult ? at + 1 : 0;
}

/** Zero is no id, and no bound lies above the largest word. */
const isSpellableId = (id: number): boolean => id !== 0 && id !== 0xffffffff;

/** The Khronos assembler has no names for the instructions of these sets. */
const goesByNumber = ({ name }: ExtSet): boolean =>
  name === "NonSemantic.DebugPrintf" || name === "NonSemantic.DebugBreak";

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

  private readonly out: TextBuffer;
  private readonly names: FriendlyNames;
  private readonly words: Uint32Array;
  private readonly kinds: Uint8Array;
  private readonly module: Walker | undefined;
  private readonly color: boolean;
  private rules: StringRule;
  /** Ids defined in raw words, of which the assembler knows nothing. */
  private hidden: Set<number> | undefined = undefined;

  /** Without `module`, what depends on other instructions goes unchecked. */
  constructor(
    out: TextBuffer,
    names: FriendlyNames,
    code: Code,
    module: Walker | undefined,
    color: boolean,
    rules: StringRule,
  ) {
    this.out = out;
    this.names = names;
    this.words = code.words;
    this.kinds = code.kinds;
    this.module = module;
    this.color = color;
    this.rules = rules;
  }

  paint(color: Color): void {
    if (this.color) this.out.ascii(color);
  }

  /** Whether the assembler takes the instruction at `at` in the form `%result = OpName`. */
  canAssign(at: number, result: number): boolean {
    const { words, module } = this;
    const opcode: Op = words[at] & 0xffff;
    if (!isSpellableId(words[result]) || !isSpellableId(words[at + 1])) return false;
    if (!module) return true;
    if (module.definitions.get(words[result]) !== at) return false;
    if (isExtInst(opcode)) {
      const set = words[at + 3];
      return module.sets.has(set) && module.definitions.get(set) < at && !this.hidden?.has(set);
    }
    if (opcode !== Op.TypeFloat || words[at] >>> 16 === 3) return true;
    const kind = numberKind(words, at);
    return kind !== OperandKind.NumberBits && kind !== OperandKind.Unknown;
  }

  hide(id: number): void {
    (this.hidden ??= new Set()).add(id);
  }

  /**
   * Writes a space and an operand for `words[w]` to `words[end - 1]` of the instruction at `at`, but for `words[result]`.
   * @returns whether it did without raw words
   */
  operands(at: number, w: number, end: number, result: number): boolean {
    const { out, words, kinds } = this;
    while (w < end) {
      const kind: OperandKind = kinds[w];
      if (w === result) w++;
      else if (kind <= OperandKind.IdMemorySemantics && isSpellableId(words[w])) this.id(words[w++]);
      else {
        const { length } = out;
        const stop = this.operandEnd(w, end);
        out.byte(0x20);
        if (!this.literal(kind, at, w, stop)) {
          out.length = length;
          this.raw(w, end, true);
          return false;
        }
        this.paint(Color.Plain);
        w = stop;
      }
    }
    return true;
  }

  /** The operands of the OpDecorate at `at` that follow its target, fit for a comment. */
  decoration(at: number): void {
    const { rules } = this;
    this.rules |= StringRule.OneLine;
    this.operands(at, at + 2, at + (this.words[at] >>> 16), -1);
    this.rules = rules;
  }

  /** Writes operands in the forms that need no grammar. With `isFirstRaw` the first one is raw words, whatever it is. */
  raw(start: number, end: number, isFirstRaw: boolean): void {
    const { out, words, kinds } = this;
    for (let w = start, stop; w < end; w = stop) {
      const kind: OperandKind = kinds[w];
      const { length } = out;
      stop = this.operandEnd(w, end);
      if (isIdKind(kind)) {
        if (isSpellableId(words[w])) {
          this.id(words[w]);
          continue;
        }
        this.hasRawIds = true;
      } else if (kind === OperandKind.LiteralString && !(isFirstRaw && w === start)) {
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

  private id(id: number): void {
    const { out } = this;
    if (this.color) out.ascii(` ${Color.Id}%`);
    else out.packed(0x2520, 2); // " %"
    this.names.write(out, id);
    this.paint(Color.Plain);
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
    if ((this.words[at] & 0xffff) !== Op.ExtInstImport) return true;
    const set = this.module?.sets.get(this.words[at + 1]);
    return !set || set.isNonSemantic || set.table !== undefined;
  }

  private extInst(at: number, w: number): boolean {
    const { out, words } = this;
    const set = this.module?.sets.get(words[at + 3]);
    if (set?.table && !goesByNumber(set) && spellings(set.table).write(out, words[w])) {
      const count = at + (words[at] >>> 16) - w - 1;
      return !set.isNonSemantic || takesIds(set.table.layouts[set.table.indexOf(words[w])], count);
    }
    out.decimal(words[w]);
    return !set || set.isNonSemantic;
  }

  /** Whether the assembler knows the type of the number that ends at `stop`, and gives it the same high bits. */
  private suitsType(kind: OperandKind, at: number, stop: number): boolean {
    const { words, module, hidden } = this;
    const opcode: Op = words[at] & 0xffff;
    if (!module || (opcode !== Op.Constant && opcode !== Op.SpecConstant && opcode !== Op.Switch)) return true;
    let type = words[at + 1];
    if (opcode === Op.Switch) {
      if (hidden?.has(type) || (kind !== OperandKind.NumberSigned && kind !== OperandKind.NumberUnsigned)) return false;
      type = words[module.definitions.get(type) + 1];
    }
    return !hidden?.has(type) && fitsWidth(kind, words[stop - 1], numberWidth(words, module.definitions.get(type)));
  }
}
