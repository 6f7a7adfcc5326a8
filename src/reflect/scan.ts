// One walk over a module that notes where everything that reflection asks about lies.
import { IdTable } from "../binary/id-table.js";
import { HeaderWord, toWords, type Input } from "../binary/input.js";
import { withScratch, type Reusable, type Scratch } from "../binary/scratch.js";
import { readString, stringEnd } from "../binary/strings.js";
import { Walker } from "../binary/walker.js";
import { WordWriter } from "../binary/writer.js";
import { SpirvError } from "../error.js";
import { isType } from "../spec/classes.js";
import { endOf, opcodeOf } from "../spec/first-word.js";
import { Decoration, Op } from "../spec/generated/enums.js";
import type { OperandKind } from "../spec/generated/kinds.js";
import { nameOf } from "../spec/names.js";
import { enumTable } from "../spec/table.js";

/** Kinds of note beside the decorations. */
enum Note {
  /** Stands for every decoration from here up, none of which reflection asks about. */
  Other = 0x10000,
  Group,
  /** Chosen so that its `filterBit` is that of no common decoration. */
  Name = Other + 12,
}

/** The bit for a kind of note in a list's filter, which rules out most searches. Kinds 32 apart share one. */
export const filterBit = (kind: number): number => 1 << kind;

/** An enumerant's name, or its number if the grammar lacks it. */
export const spell = (kind: OperandKind, value: number): string => nameOf(enumTable(kind), value) ?? String(value);

const hasOneLiteral = (kind: Decoration): boolean =>
  (kind >= Decoration.Location && kind <= Decoration.Offset) ||
  kind === Decoration.ArrayStride ||
  kind === Decoration.MatrixStride;

/** The lists hold the offsets of instructions. "Notes" are the name and decorations of an id or a member. */
export class Scan implements Reusable {
  readonly walker = new Walker();
  words = this.walker.words;
  capabilities: number[] = [];
  extensions: number[] = [];
  entryPoints: number[] = [];
  executionModes: number[] = [];
  readonly types = new WordWriter();
  specConstants: number[] = [];
  variables: number[] = [];
  /** Where the types and constants start. */
  declarations = 0;
  /** Where the functions start. */
  code = 0;
  memoryModel = 0;

  private readonly byId = new IdTable();
  /** By the offset of the member's word in its struct. */
  private readonly byMember = new IdTable();
  /** Linked lists. A note is four words: its kind, its operands' offset, the next note, and a filter of the kinds from it on. */
  private readonly notes = new WordWriter();
  /** The names and decorations of members, which wait for their structs. */
  private readonly ofMembers = new WordWriter();

  /** Reads everything before the first function. */
  start(words: Uint32Array): this {
    this.walker.start(words);
    this.words = words;
    // The first note is all zeros, and ends every list.
    this.notes.length = 4;
    this.memoryModel = 0;
    this.byId.reset(words[HeaderWord.Bound], words.length);
    let at: number = HeaderWord.Length;
    while (at < words.length) {
      const op = opcodeOf(words[at]);
      const end = endOf(words, at);
      if (op === Op.Function) break;
      if (end > words.length || !this.skims(op, at, end)) this.walker.step(at);
      this.sort(op, at, end);
      at = end;
    }
    this.declarations = this.types.length > 0 ? this.types.words[0] : at;
    this.code = at;
    this.byMember.reset(at, at);
    for (let i = 0; i < this.ofMembers.length; i++) this.noteMembers(this.ofMembers.words[i]);
    return this;
  }

  release(): boolean {
    const isSmall = this.walker.release() && this.byId.release() && this.byMember.release();
    this.words = this.walker.words;
    this.capabilities = [];
    this.extensions = [];
    this.entryPoints = [];
    this.executionModes = [];
    this.specConstants = [];
    this.variables = [];
    return isSmall && this.types.release() && this.notes.release() && this.ofMembers.release();
  }

  opAt(at: number): Op {
    return opcodeOf(this.words[at]);
  }

  endOf(at: number): number {
    return endOf(this.words, at);
  }

  /** The offset of the instruction that defines an id, or 0. */
  find(id: number): number {
    return this.walker.definitions.get(id);
  }

  /** `Op.Nop` if nothing that the grammar knows defines the id. */
  opOf(id: number): Op {
    const at = this.find(id);
    return at === 0 ? Op.Nop : this.opAt(at);
  }

  notesOf(id: number): number {
    return this.byId.get(id);
  }

  /** `word` is the offset of the member's type in its `OpTypeStruct`. */
  notesOfMember(word: number): number {
    return this.byMember.get(word);
  }

  /** False if the list has none of the decorations whose `filterBit`s are given. */
  mayHave(list: number, filter: number): boolean {
    return (this.notes.words[list + 3] & filter) !== 0;
  }

  /** The offset of a decoration's operands, or 0. */
  decoration(list: number, kind: Decoration | Note): number {
    return this.mayHave(list, filterBit(kind)) ? this.search(list, kind, kind !== Note.Name) : 0;
  }

  has(list: number, kind: Decoration): boolean {
    return this.decoration(list, kind) !== 0;
  }

  /** A decoration's first operand. */
  value(list: number, kind: Decoration): number | undefined {
    const at = this.decoration(list, kind);
    return at === 0 ? undefined : this.words[at];
  }

  name(list: number): string | undefined {
    const at = this.decoration(list, Note.Name);
    return (at !== 0 && readString(this.words, at)) || undefined;
  }

  /** The type of what the variable at `at` holds, or 0. */
  dataType(at: number): number {
    const { words } = this;
    if (this.opAt(at) === Op.UntypedVariableKHR) return at + 4 < this.endOf(at) ? words[at + 4] : 0;
    if (this.opOf(words[at + 1]) === Op.TypePointer) return words[this.find(words[at + 1]) + 3];
    if (this.walker.hasUnknownNames) return 0;
    const message = `the type of variable %${words[at + 2]} is not a pointer type`;
    throw new SpirvError("reflect/malformed", message, { wordOffset: at });
  }

  private search(list: number, kind: number, followsGroups: boolean): number {
    const notes = this.notes.words;
    for (let note = list; note !== 0; note = notes[note + 2]) {
      if (notes[note] === kind) return notes[note + 1];
      if (notes[note] !== Note.Group || !followsGroups) continue;
      const group = this.notesOf(this.words[notes[note + 1]]);
      const found = this.mayHave(group, filterBit(kind)) ? this.search(group, kind, false) : 0;
      if (found !== 0) return found;
    }
    return 0;
  }

  /** Whether a common declaration is plainly well formed, so that it can skip the slower walker. */
  private skims(op: Op, at: number, end: number): boolean {
    const { words, walker } = this;
    switch (op) {
      case Op.Decorate:
        return end === at + 4 && hasOneLiteral(words[at + 2]);
      case Op.MemberDecorate:
        return end === at + 5 && hasOneLiteral(words[at + 3]);
      case Op.Name:
      case Op.String:
        return stringEnd(words, at + 2, end) === end;
      case Op.MemberName:
        return stringEnd(words, at + 3, end) === end;
      case Op.Constant:
        if (end === at + 4) walker.definitions.set(words[at + 2], at);
        return end === at + 4;
      case Op.ExtInst:
        return end > at + 4 && walker.sets.get(words[at + 3])?.isNonSemantic === true;
      case Op.SourceContinued:
      case Op.SourceExtension:
        return stringEnd(words, at + 1, end) === end;
      case Op.Source:
        return stringEnd(words, at + 4, end) === end;
      default:
        return false;
    }
  }

  private sort(op: Op, at: number, end: number): unknown {
    const { words, byId } = this;
    switch (op) {
      case Op.Name:
        return this.note(byId, words[at + 1], Note.Name, at + 2);
      case Op.Decorate:
      case Op.DecorateId:
      case Op.DecorateString:
        return this.note(byId, words[at + 1], Math.min(words[at + 2], Note.Other), at + 3);
      case Op.GroupDecorate:
        for (let w = at + 2; w < end; w++) this.note(byId, words[w], Note.Group, at + 1);
        return;
      case Op.MemberName:
      case Op.MemberDecorate:
      case Op.MemberDecorateString:
      case Op.GroupMemberDecorate:
        return this.ofMembers.push(at);
      case Op.Capability:
        return this.capabilities.push(at);
      case Op.Extension:
        return this.extensions.push(at);
      case Op.MemoryModel:
        return (this.memoryModel = at);
      case Op.EntryPoint:
        return this.entryPoints.push(at);
      case Op.ExecutionMode:
      case Op.ExecutionModeId:
        return this.executionModes.push(at);
      case Op.Variable:
      case Op.UntypedVariableKHR:
        return this.variables.push(at);
      case Op.SpecConstant:
      case Op.SpecConstantTrue:
      case Op.SpecConstantFalse:
        return this.specConstants.push(at);
      case Op.TypeForwardPointer:
        return this.types.push(at);
      default:
        return isType(op) && this.types.push(at);
    }
  }

  private note(table: IdTable, key: number, kind: number, operands: number): void {
    const next = table.get(key);
    const notes = this.notes.reserve(4);
    const note = this.notes.length;
    notes[note] = kind;
    notes[note + 1] = operands;
    notes[note + 2] = next;
    notes[note + 3] = kind === Note.Group ? -1 : notes[next + 3] | filterBit(kind);
    this.notes.length = note + 4;
    table.set(key, note);
  }

  private noteMembers(at: number): void {
    const { words } = this;
    const op = this.opAt(at);
    if (op === Op.MemberName) this.noteMember(at + 1, Note.Name, at + 3);
    else if (op !== Op.GroupMemberDecorate) this.noteMember(at + 1, Math.min(words[at + 3], Note.Other), at + 4);
    else for (let w = at + 2; w < this.endOf(at); w += 2) this.noteMember(w, Note.Group, at + 1);
  }

  /** The words at `target` are a struct and the index of a member. */
  private noteMember(target: number, kind: number, operands: number): void {
    const struct = this.find(this.words[target]);
    const word = struct + 2 + this.words[target + 1];
    if (struct !== 0 && word < this.endOf(struct)) this.note(this.byMember, word, kind, operands);
  }
}

/** Lends the scan of a module to `read`, whose result must not hold on to it. */
export function scanning<T>(input: Input, read: (scan: Scan, scratch: Scratch) => T): T {
  return withScratch((scratch) => read(scratch.object(Scan).start(toWords(input)), scratch));
}
