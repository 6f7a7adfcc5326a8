// The one walk that gives each word of an instruction its operand kind.
import { SpirvError } from "../error.js";
import { findExtSet, type ExtSet } from "../spec/ext-sets.js";
import { opcodeOf, wordCountOf } from "../spec/first-word.js";
import { Op } from "../spec/generated/enums.js";
import { KindRange, OperandKind } from "../spec/generated/kinds.js";
import { opName } from "../spec/names.js";
import { Slot } from "../spec/pack.js";
import { enumTable, opcodeTable, type Layout, type Table } from "../spec/table.js";
import { IdTable } from "./id-table.js";
import { HeaderWord } from "./input.js";
import { numberKind, numberWidth } from "./numbers.js";
import type { Reusable } from "./scratch.js";
import { readString, stringEnd } from "./strings.js";

/** Words, and for each of them an `OperandKind`. */
export interface Code {
  readonly words: Uint32Array;
  readonly kinds: Uint8Array;
}

const NO_WORDS = /* @__PURE__ */ new Uint32Array(0);
const NO_KINDS = /* @__PURE__ */ new Uint8Array(0);
const MAX_KEPT_KINDS = 1 << 22;

/** An opcode's head is its leading required operands of one word each, such as ids. Their kinds need no layout. */
enum Head {
  /** The most operands in a head. */
  Most = 4,
  /** The mask of the bits that count them. */
  Length = 7,
  /** No other operand must follow. */
  IsEnough = 8,
  IsKnown = 16,
}

/**
 * Per opcode: `Head` bits, then from bit 8 three bits for each kind, from bit 20 the word that is its result, and from
 * bit 22 the plain kind that any number of words after the head have, if that is all that can follow.
 */
const heads = /* @__PURE__ */ new Int32Array(1 << 16);

function headOf(opcode: Op): number {
  const index = opcodeTable().indexOf(opcode);
  if (index < 0) return Head.IsKnown;
  const layout = opcodeTable().layouts[index];
  let head: number = Head.IsKnown;
  let length = 0;
  for (; length < Head.Most && layout[length] <= OperandKind.LiteralFloat; length++) {
    head |= layout[length] << (8 + 3 * length);
    if (layout[length] === OperandKind.IdResult) head |= (length + 1) << 20;
  }
  const rest = layout[length] ^ (Slot.Optional | Slot.Repeated);
  if (rest <= OperandKind.LiteralFloat) head |= rest << 22;
  return (heads[opcode] = head | length | (layout[length] < Slot.Optional ? 0 : Head.IsEnough));
}

/**
 * Most other instructions end in one enumerant and a few plain words, whose kinds follow from the opcode, that enumerant
 * and the length: the tail. This caches the grammar's answers, as pairs of such a key and the kinds, a byte each.
 */
const tails = /* @__PURE__ */ new Int32Array(2048);

const slotOf = (key: number): number => (Math.imul(key, 0x9e3779b1) >>> 22) << 1;

enum Tail {
  Most = 4,
  ValueLimit = 1 << 13,
}

/**
 * Reads instructions in order, checks each against its layout, and fills in `kinds`. What the grammar does not know is
 * no error: those words are `Unknown`.
 */
export class Walker implements Code, Reusable {
  words: Uint32Array = NO_WORDS;
  /** May be longer than `words`. Past the last instruction that was walked it means nothing. */
  kinds: Uint8Array = NO_KINDS;
  /** Per id: the offset of the last instruction so far that defines it, or 0. */
  readonly definitions = new IdTable();
  /** The imports so far, by id. */
  readonly sets = new Map<number, ExtSet>();
  /** Whether any word so far is `Unknown`, and so might be an id that nobody can see. */
  hasUnknownWords = false;
  /** Whether any opcode, enumerant or extended instruction so far is missing from the grammar. */
  hasUnknownNames = false;

  private ownKinds: Uint8Array = NO_KINDS;
  private readonly opcodes: Table = opcodeTable();
  private at = 0;

  /** Starts on a module. Without `kinds` it uses an array of its own, which lasts until the next `start`. */
  start(words: Uint32Array, kinds?: Uint8Array): this {
    if (!kinds && this.ownKinds.length < words.length) this.ownKinds = new Uint8Array(Math.max(words.length, 4096));
    this.words = words;
    this.kinds = kinds ?? this.ownKinds;
    this.definitions.reset(words[HeaderWord.Bound], words.length);
    if (this.sets.size > 0) this.sets.clear();
    this.hasUnknownWords = this.hasUnknownNames = false;
    return this;
  }

  release(): boolean {
    this.words = NO_WORDS;
    this.kinds = NO_KINDS;
    return this.definitions.release() && this.ownKinds.length <= MAX_KEPT_KINDS;
  }

  /** Walks every instruction of the module. */
  walkAll(): this {
    const { length } = this.words;
    for (let at: number = HeaderWord.Length; at < length;) at = this.step(at);
    return this;
  }

  /** Walks the instruction at `at`, and returns where the next one starts. */
  step(at: number): number {
    const { words, kinds, opcodes } = this;
    const first = words[at];
    const end = at + wordCountOf(first);
    this.at = at;
    if (end === at || end > words.length) throw this.badLength(end - at);
    kinds[at] = OperandKind.Opcode;

    // Most instructions are only a head. All four kinds are written whatever its length, which saves a branch.
    const opcode = opcodeOf(first);
    const head = heads[opcode] || headOf(opcode);
    const headEnd = at + 1 + (head & Head.Length);
    let from = 0;
    let key = 0;
    if (headEnd <= end && at + Head.Most < kinds.length) {
      kinds[at + 1] = (head >>> 8) & 7;
      kinds[at + 2] = (head >>> 11) & 7;
      kinds[at + 3] = (head >>> 14) & 7;
      kinds[at + 4] = (head >>> 17) & 7;
      const result = (head >>> 20) & 3;
      if (result !== 0) this.definitions.set(words[at + result], at);
      if (headEnd === end && (head & Head.IsEnough) !== 0) return end;
      if (head >>> 22 !== 0) {
        for (let w = headEnd; w < end; w++) kinds[w] = head >>> 22;
        return end;
      }
      from = head & Head.Length;
      const length = end - headEnd;
      if (
        length > 0 &&
        length <= Tail.Most &&
        headEnd + Tail.Most <= kinds.length &&
        words[headEnd] < Tail.ValueLimit
      ) {
        key = opcode | (length << 16) | (words[headEnd] << 19);
        const slot = slotOf(key);
        if (tails[slot] === key) {
          const tail = tails[slot + 1];
          kinds[headEnd] = tail;
          kinds[headEnd + 1] = tail >>> 8;
          kinds[headEnd + 2] = tail >>> 16;
          kinds[headEnd + 3] = tail >>> 24;
          return end;
        }
      }
    }

    const index = opcodes.indexOf(opcode);
    if (index < 0) return this.unknownName(at + 1, end);
    const stop = this.operands(opcodes.layouts[index], from, at + 1 + from, end);
    if (stop < end) throw this.extraWords(stop, end);
    if (opcode === Op.ExtInstImport) this.sets.set(words[at + 1], findExtSet(readString(words, at + 2)));
    if (key !== 0 && kinds[headEnd] >= KindRange.FirstEnum && !this.hasUnknownNames) this.keepTail(key, headEnd, end);
    return end;
  }

  private keepTail(key: number, start: number, end: number): void {
    const { kinds } = this;
    let tail = kinds[start];
    for (let w = start + 1; w < end; w++) {
      if (kinds[w] <= OperandKind.IdResult || kinds[w] > OperandKind.LiteralFloat) return;
      tail |= kinds[w] << (8 * (w - start));
    }
    tails[slotOf(key)] = key;
    tails[slotOf(key) + 1] = tail;
  }

  /** Returns the offset after the operands; past `end` once the rest of the instruction was found to be unknown. */
  private operands(layout: Layout, from: number, w: number, end: number): number {
    const { kinds } = this;
    for (let i = from; i < layout.length; i++) {
      const slot = layout[i];
      if (w >= end) {
        if (slot < Slot.Optional && w === end) throw this.missing(slot, w);
        break;
      }
      const kind: OperandKind = slot & Slot.Kind;
      kinds[w] = kind;
      if (kind > OperandKind.LiteralFloat) {
        w = kind >= KindRange.FirstEnum ? this.enumerant(kind, w, end) : this.literal(kind, w, end);
      } else {
        if (kind === OperandKind.IdResult) this.definitions.set(this.words[w], this.at);
        w++;
      }
      if (slot >= Slot.Repeated) i--;
    }
    return w;
  }

  private enumerant(kind: OperandKind, w: number, end: number): number {
    const table = enumTable(kind);
    const isMask = kind >= KindRange.FirstMask;
    let rest = this.words[w++];
    do {
      const value = isMask ? (rest & -rest) >>> 0 : rest;
      const index = table.indexOf(value);
      if (index >= 0) {
        if (table.hasOperands) w = this.operands(table.layouts[index], 0, w, end);
      } else if (value !== 0 || !isMask) {
        this.hasUnknownNames = true;
        if (table.hasOperands) return this.unknownWords(w, end);
      }
      rest ^= value;
    } while (rest !== 0);
    return w;
  }

  private literal(kind: OperandKind, w: number, end: number): number {
    const { words, kinds, at } = this;
    switch (kind) {
      case OperandKind.LiteralString: {
        const stop = stringEnd(words, w, end);
        if (stop < 0) throw this.error("binary/string", "has a string with no zero byte to end it", w);
        while (++w < stop) kinds[w] = OperandKind.Continued;
        return stop;
      }
      case OperandKind.LiteralContextDependentNumber:
        return this.number(words[at + 1], w, end);
      case OperandKind.LiteralExtInstInteger:
        return this.extInst(w, end);
      case OperandKind.LiteralSpecConstantOpInteger: {
        const index = this.opcodes.indexOf(words[w]);
        const layout = index < 0 ? [] : this.opcodes.layouts[index];
        if (layout[1] === OperandKind.IdResult && words[w] !== Op.SpecConstantOp)
          return this.operands(layout, 2, w + 1, end);
        this.hasUnknownNames = true;
        return this.unknownWords(w + 1, end);
      }
      case OperandKind.PairLiteralIntegerIdRef: {
        // A case of a switch: the literal is as wide as the selector.
        const selector = this.definitions.get(words[at + 1]);
        const isTyped = selector > 0 && kinds[selector + 1] === OperandKind.IdResultType;
        return this.second(
          OperandKind.IdRef,
          isTyped ? this.number(words[selector + 1], w, end) : this.unknownWords(w, end),
          end,
        );
      }
      default:
        kinds[w] = OperandKind.IdRef;
        return this.second(
          kind === OperandKind.PairIdRefIdRef ? OperandKind.IdRef : OperandKind.LiteralInteger,
          w + 1,
          end,
        );
    }
  }

  /** The second half of a pair. */
  private second(kind: OperandKind, w: number, end: number): number {
    if (w === end) throw this.missing(kind, w);
    if (w < end) this.kinds[w] = kind;
    return w + 1;
  }

  private number(type: number, w: number, end: number): number {
    const { words, kinds } = this;
    const declared = this.definitions.get(type);
    const kind = declared > 0 ? numberKind(words, declared) : OperandKind.Unknown;
    if (kind === OperandKind.Unknown) return this.unknownWords(w, end);
    const width = numberWidth(words, declared);
    const stop = w + ((width - 1) >>> 5) + 1;
    if (stop > end) throw this.error("binary/missing-operand", `ends in the middle of a ${width}-bit number`, end);
    kinds[w] = kind;
    while (++w < stop) kinds[w] = OperandKind.Continued;
    return stop;
  }

  /** The set's own layout stands in for the list of ids that the core grammar gives. */
  private extInst(w: number, end: number): number {
    const set = this.sets.get(this.words[w - 1]);
    const index = set?.table ? set.table.indexOf(this.words[w]) : -1;
    if (set?.isNonSemantic) {
      // Any version of such a set may add or drop operands, but all are ids.
      while (++w < end) this.kinds[w] = OperandKind.IdRef;
      return end;
    }
    if (!set?.table || index < 0) {
      this.hasUnknownNames = true;
      return this.unknownWords(w + 1, end);
    }
    const stop = this.operands(set.table.layouts[index], 0, w + 1, end);
    if (stop < end) throw this.extraWords(stop, end);
    return stop;
  }

  private unknownName(w: number, end: number): number {
    this.hasUnknownNames = true;
    return this.unknownWords(w, end) - 1;
  }

  /** Marks the rest of the instruction, and returns an offset past `end`, which stops `operands`. */
  private unknownWords(w: number, end: number): number {
    if (w < end) this.hasUnknownWords = true;
    this.kinds.fill(OperandKind.Unknown, w, end);
    return end + 1;
  }

  private badLength(count: number): SpirvError {
    if (count === 0) return this.error("binary/word-count", "has a word count of 0", this.at);
    return this.error(
      "binary/truncated",
      `needs ${count} words, but only ${this.words.length - this.at} remain`,
      this.at,
    );
  }

  private extraWords(w: number, end: number): SpirvError {
    return this.error("binary/extra-words", `is ${end - this.at} words long, but its operands end sooner`, w);
  }

  private missing(kind: OperandKind, w: number): SpirvError {
    return this.error("binary/missing-operand", `ends before its ${OperandKind[kind]} operand`, w);
  }

  /** `w` is where the trouble shows; the error points at the start of the instruction. */
  private error(code: string, problem: string, w: number): SpirvError {
    const { at } = this;
    const where = w === at ? "" : ` (${w - at} words in)`;
    return new SpirvError(code, `${opName(opcodeOf(this.words[at]))} ${problem}${where}`, { wordOffset: at });
  }
}
