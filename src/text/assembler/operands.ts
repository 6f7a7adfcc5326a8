// Reads the operands of one instruction by its layout, and writes their words.
import { numberKind, numberWidth } from "../../binary/numbers.js";
import { readString } from "../../binary/strings.js";
import { WordWriter } from "../../binary/writer.js";
import type { SpirvError } from "../../error.js";
import { MAX_INSTRUCTION_WORDS } from "../../limits.js";
import { minorOf } from "../../spec/env.js";
import { findExtSet, type ExtSet } from "../../spec/ext-sets.js";
import { Op } from "../../spec/generated/enums.js";
import { KindRange, OperandKind } from "../../spec/generated/kinds.js";
import { EXT_SETS, NAMES } from "../../spec/generated/tables.js";
import { opName, spellingsOf } from "../../spec/names.js";
import { Slot } from "../../spec/pack.js";
import { enumTable, needsOf, opcodeTable, perTable, type Layout, type Table } from "../../spec/table.js";
import { isSpecConstantOperation } from "../spec-constant-ops.js";
import { didYouMean } from "../suggest.js";
import { Fact, Ids } from "./ids.js";
import { readNumber, writeNumber, writeString, writeUntypedNumber } from "./literals.js";
import { hashOf, NameMap } from "./name-map.js";
import { Char, quoted, Scanner } from "./scanner.js";

const ONE_ID: Layout = [OperandKind.IdRef];
const ONE_INTEGER: Layout = [OperandKind.LiteralInteger];
const ANY_IDS: Layout = [OperandKind.IdRef | Slot.Optional | Slot.Repeated];

const specConstantNames = (): string[] =>
  opcodeTable()
    .values.filter(isSpecConstantOperation)
    .map((opcode) => opName(opcode).slice(2));

/**
 * Each method starts on the first word of what it reads, and leaves the scanner on the word after it.
 * Those that return a boolean say whether the instruction can go on.
 */
export class OperandReader {
  readonly scanner = new Scanner();
  readonly ids = new Ids(this.scanner);
  readonly out = new WordWriter(1 << 12);
  /** Where ids were written, if they are to be renumbered. */
  idOffsets: WordWriter | undefined = undefined;
  /** The instruction being written, and its word offset. */
  opcode: Op = Op.Nop;
  start = 0;

  private readonly sets = new Map<number, ExtSet>();

  reset(willRenumber: boolean): void {
    this.ids.reset();
    this.idOffsets = willRenumber ? new WordWriter() : undefined;
    if (this.sets.size > 0) this.sets.clear();
  }

  operands(layout: Layout, from: number): boolean {
    const { scanner } = this;
    for (let i = from; i < layout.length; i++) {
      const slot = layout[i];
      const kind: OperandKind = slot & Slot.Kind;
      if (scanner.isBoundary) {
        if (slot >= Slot.Optional) return false;
        throw this.missing(kind);
      }
      if (scanner.lead === Char.Bang) return this.rawOperands();
      if (kind <= OperandKind.IdMemorySemantics) this.id();
      else if (!(kind >= KindRange.FirstEnum ? this.enumerant(kind) : this.literal(kind, slot))) return false;
      if (slot >= Slot.Repeated) {
        this.checkLength();
        i--;
      }
    }
    return true;
  }

  id(): void {
    const { scanner } = this;
    if (scanner.lead !== Char.Percent) throw this.ids.notAnId(scanner.at, scanner.end);
    this.writeId(this.ids.named(scanner.at, scanner.end, scanner.number, scanner.hash));
    scanner.next();
  }

  writeId(id: number): void {
    this.idOffsets?.push(this.out.length);
    this.out.push(id);
  }

  /** Reads the rest of the instruction without its layout, in which a raw `!` word loses the place. */
  rawOperands(): false {
    while (!this.scanner.isBoundary) {
      this.rawOperand();
      this.checkLength();
    }
    return false;
  }

  /** An operand whose spelling alone says what it is. */
  rawOperand(): void {
    const { scanner, out } = this;
    if (scanner.lead === Char.Percent) {
      this.id();
      return;
    }
    if (scanner.lead === Char.Bang) out.push(Number(readNumber(scanner, OperandKind.NumberUnsigned, 32, 1)));
    else if (scanner.lead === Char.Quote) this.string();
    else if (/^[-+.\d]/.test(scanner.text())) writeUntypedNumber(scanner, out);
    else {
      const message = `only numbers, strings, ids and raw words can follow a raw word, but found ${scanner.found()}`;
      throw scanner.error("text/raw-operand", message);
    }
    scanner.next();
  }

  checkLength(): void {
    if (this.out.length - this.start <= MAX_INSTRUCTION_WORDS) return;
    const message = `${opName(this.opcode)} is longer than the limit of ${MAX_INSTRUCTION_WORDS} words`;
    throw this.scanner.error("text/instruction-too-long", message, this.scanner.previous);
  }

  missing(kind: OperandKind): SpirvError {
    const { scanner } = this;
    const word = scanner.text();
    const isEmbedded = kind === OperandKind.LiteralSpecConstantOpInteger && word.startsWith("Op");
    const hint = isEmbedded ? didYouMean(word.slice(2), specConstantNames(), String) : "";
    const message = `${opName(this.opcode)} ends before its ${OperandKind[kind]} operand${hint}`;
    return scanner.error("text/missing-operand", message, hint ? scanner.at : scanner.previousEnd());
  }

  private enumerant(kind: OperandKind): boolean {
    const { scanner } = this;
    const table = enumTable(kind);
    if (kind < KindRange.FirstMask) {
      const index = this.enumerantAt(kind, table, scanner.at, scanner.end, scanner.hash);
      return this.keyword(table.values[index], table.layouts[index], 0);
    }
    let mask = 0;
    for (let at = scanner.at, end = at; at <= scanner.end; at = ++end) {
      while (end < scanner.end && scanner.bytes[end] !== Char.Bar) end++;
      const hash = end - at === scanner.end - scanner.at ? scanner.hash : hashOf(scanner.view, at, end);
      mask |= table.values[this.enumerantAt(kind, table, at, end, hash)];
    }
    this.out.push(mask);
    scanner.next();
    for (let rest = table.hasOperands ? mask : 0; rest !== 0; rest &= rest - 1) {
      const index = table.indexOf((rest & -rest) >>> 0);
      if (index >= 0 && !this.operands(table.layouts[index], 0)) return false;
    }
    return true;
  }

  private enumerantAt(kind: OperandKind, table: Table, at: number, end: number, hash: number): number {
    const index = findKeywordAt(table, this.scanner, at, end, hash);
    if (index >= 0) return index;
    const word = this.scanner.text(at, end);
    const message = `${quoted(word)} is not a name in ${OperandKind[kind]}${didYouMean(word, namesIn(table), String)}`;
    throw this.scanner.error("text/unknown-enumerant", message, at);
  }

  /** Writes the value of the current word, and reads the operands that it brings. */
  private keyword(value: number, layout: Layout, from: number): boolean {
    this.out.push(value);
    this.scanner.next();
    return this.operands(layout, from);
  }

  private literal(kind: OperandKind, slot: number): boolean {
    const { scanner, out } = this;
    const { words } = out;
    switch (kind) {
      case OperandKind.LiteralExtInstInteger:
        return this.extInst();
      case OperandKind.LiteralSpecConstantOpInteger:
        return this.specConstantOp();
      case OperandKind.PairIdRefIdRef:
        this.id();
        return true;
      case OperandKind.PairIdRefLiteralInteger:
        this.id();
        return this.operands(ONE_INTEGER, 0);
      case OperandKind.PairLiteralIntegerIdRef:
        this.typedNumber(this.ids.get(words[this.start + 1], Fact.Type), true);
        scanner.next();
        return this.operands(ONE_ID, 0);
      default:
        // An id where a literal may be left out starts the next instruction, which lacks its "= Op".
        if (slot >= Slot.Optional && scanner.lead === Char.Percent) return false;
        if (kind === OperandKind.LiteralString) this.string();
        else if (kind === OperandKind.LiteralInteger) writeNumber(scanner, out, OperandKind.NumberUnsigned, 32);
        else if (kind === OperandKind.LiteralFloat) writeNumber(scanner, out, kind, 32);
        else if (this.opcode !== Op.Constant && this.opcode !== Op.SpecConstant) writeUntypedNumber(scanner, out);
        else this.typedNumber(words[this.start + 1], false);
        scanner.next();
        return true;
    }
  }

  /** Unlike the others, this leaves the scanner on the word that it reads. */
  private typedNumber(type: number, isCase: boolean): void {
    const { scanner, out } = this;
    const declared = this.ids.get(type, Fact.Declaration);
    const kind = declared > 0 ? numberKind(out.words, declared) : OperandKind.Unknown;
    if (isCase && kind !== OperandKind.NumberSigned && kind !== OperandKind.NumberUnsigned) {
      throw scanner.error("text/number-type", "the selector of OpSwitch must be an integer that is defined above it");
    }
    if (kind === OperandKind.Unknown) {
      const message = `the type of ${opName(this.opcode)} must be an integer or float type that is declared above it`;
      throw scanner.error("text/number-type", message);
    }
    writeNumber(scanner, out, kind, numberWidth(out.words, declared));
  }

  /** This also leaves the scanner on the word that it reads. */
  private string(): void {
    const { scanner, out } = this;
    const at = out.length;
    writeString(scanner, out);
    if (this.opcode !== Op.ExtInstImport) return;

    const name = readString(out.words, at);
    const set = findExtSet(name);
    if (!set.table && !set.isNonSemantic) {
      const known = EXT_SETS.map(([it]) => it);
      const hint = didYouMean(name, known, String) || "; registerExtInstSet adds one";
      throw scanner.error("text/unknown-ext-set", `${quoted(name)} is not a known extended instruction set${hint}`);
    }
    const id = out.words[this.start + 1];
    if (this.sets.has(id)) throw scanner.error("text/redefined", "this id already stands for an imported set");
    this.sets.set(id, set);
  }

  /** The set's own layout stands in for the list of ids that the core grammar gives. */
  private extInst(): boolean {
    const { scanner, out } = this;
    const set = this.sets.get(out.words[out.length - 1]);
    if (!set) throw scanner.error("text/not-a-set", "no OpExtInstImport above defines this id", scanner.previous);
    const { table, isNonSemantic } = set;
    const index = table ? findKeyword(table, scanner) : -1;
    if (table && index >= 0) {
      const goesOn = this.keyword(table.values[index], table.layouts[index], 0);
      // Any version of a non-semantic set may add operands, and spirv-as lets an instruction with forward references do so.
      return goesOn && (isNonSemantic || this.opcode !== Op.ExtInst) && this.operands(ANY_IDS, 0);
    }
    const word = scanner.text();
    if (isNonSemantic && /^\d+$/.test(word) && Number(word) < 2 ** 32) return this.keyword(Number(word), ANY_IDS, 0);
    const hint = table
      ? didYouMean(word, namesIn(table), String)
      : "; give its number, or add the set with registerExtInstSet";
    throw scanner.error("text/unknown-ext-inst", `${quoted(word)} is not an instruction of ${quoted(set.name)}${hint}`);
  }

  private specConstantOp(): boolean {
    const { scanner } = this;
    const table = opcodeTable();
    const index = findKeyword(table, scanner);
    if (index >= 0 && isSpecConstantOperation(table.values[index])) {
      return this.keyword(table.values[index], table.layouts[index], 2);
    }
    const hint = index < 0 ? didYouMean(scanner.text(), specConstantNames(), String) : "";
    throw scanner.error("text/spec-constant-op", `${scanner.found()} is not an operation of OpSpecConstantOp${hint}`);
  }
}

// Finds the names of the grammar in the text.

/** Per table: the names met so far. It fills as they come, so that a short run does not hash the whole grammar. */
const metIn = /* @__PURE__ */ perTable(() => new NameMap());

/** Searches the packed names in place. For the few that one text uses, that is milliseconds cheaper than a map of all. */
function search(table: Table, name: string): number {
  if (!/^\w+$/.test(name)) return -1;
  const names = NAMES[table.id];
  const isEdge = (at: number): boolean => " |".includes(names.charAt(at));
  for (let at = names.indexOf(name); at >= 0; at = names.indexOf(name, at + 1)) {
    if (isEdge(at - 1) && isEdge(at + name.length)) return names.slice(0, at).split(" ").length - 1;
  }
  return -1;
}

/** The entry of `table` that the text from `start` to `end` names, or -1. */
function findKeywordAt(table: Table, scanner: Scanner, start: number, end: number, hash: number): number {
  const met = metIn(table);
  const known = met.get(scanner.view, start, end, hash);
  if (known !== 0) return known - 1;
  // An opcode is the only keyword that starts an instruction, and the grammar leaves out its "Op".
  const index = search(table, scanner.text(scanner.isBoundary ? start + 2 : start, end));
  if (index >= 0) met.add(scanner.view, start, end, hash, index + 1);
  return index;
}

/** The entry of `table` that the current word names, or -1. */
export const findKeyword = (table: Table, scanner: Scanner): number =>
  findKeywordAt(table, scanner, scanner.at, scanner.end, scanner.hash);

export const namesIn = (table: Table): string[] => spellingsOf(table).flat();

/** Bit x says whether SPIR-V 1.x can have this entry of the opcodes: in its core, or by a capability or an extension. */
export function versionsWith(index: number): number {
  const { capabilities, extensions, version, lastVersion } = needsOf(opcodeTable())[index];
  if (capabilities.length > 0 || extensions.length > 0) return -1;
  if (version === undefined) return 0;
  return (-1 << minorOf(version)) & (lastVersion === undefined ? -1 : (2 << minorOf(lastVersion)) - 1);
}
