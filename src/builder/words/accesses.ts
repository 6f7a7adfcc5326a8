// The accesses to memory in a built module, and the decorations of what each can touch. A function may be written before
// its callers, and a variable decorated after its uses, so this is known only once the module is whole.
import { listFor } from "../../binary/get-or-insert.js";
import { HeaderWord } from "../../binary/input.js";
import { Walker } from "../../binary/walker.js";
import { isType } from "../../spec/classes.js";
import { endOf, opcodeOf } from "../../spec/first-word.js";
import { BuiltIn, Decoration, Op, StorageClass, type ExecutionModel } from "../../spec/generated/enums.js";
import { OperandKind } from "../../spec/generated/kinds.js";
import { opName } from "../../spec/names.js";
import { Slot } from "../../spec/pack.js";
import { opcodeTable } from "../../spec/table.js";

/** The decorations that say something about each access, as bits. */
export enum Mark {
  None = 0,
  Coherent = 1,
  Volatile = 2,
  PointSize = 4,
}

/** Stands for every pointer or image that is kept in memory. No id is 0. */
const STORED = 0;

/** How many words into an instruction the first slot that passes the test lies, or would lie; 0 if it has none. */
export const slotAt = (op: Op, test: (slot: number) => boolean): number =>
  (opcodeTable().layouts[opcodeTable().indexOf(op)] ?? []).findIndex(test) + 1;

/** Where the indexes of an access chain start; 0 for any other instruction. */
const firstIndexAt = (op: Op): number =>
  opName(op).includes("AccessChain") ? slotAt(op, (slot) => (slot & Slot.Repeated) !== 0) : 0;

const isPointerType = (op: Op): boolean => op === Op.TypePointer || op === Op.TypeUntypedPointerKHR;

function markOf([decoration, value]: Uint32Array): Mark {
  if (decoration === (Decoration.Coherent as number)) return Mark.Coherent;
  if (decoration === (Decoration.Volatile as number)) return Mark.Volatile;
  const isPointSize = decoration === (Decoration.BuiltIn as number) && value === (BuiltIn.PointSize as number);
  return isPointSize ? Mark.PointSize : Mark.None;
}

/** An instruction of a module. */
export interface Site {
  readonly op: Op;
  readonly at: number;
  readonly words: Uint32Array;
  readonly kinds: Uint8Array;
  /** The id of the function that holds it, or 0. */
  readonly fn: number;
}

/** Follows each decoration from its variable or member through every pointer and image that can lead to it. */
export class Accesses {
  readonly sites: Site[] = [];
  private readonly definitions = new Map<number, Site>();
  /** For a value, the marks of the memory that it leads to. For a type, those of its parts at any depth. */
  private readonly marks = new Map<number, Mark>();
  private readonly memberMarks = new Map<string, Mark>();
  /** The types that are or hold a pointer, an image or a tensor. */
  private readonly leading = new Set<number>();
  /** For each id, those that can lead to the same memory because they are made from it. */
  private readonly flowsTo = new Map<number, number[]>();
  private readonly parameters = new Map<number, number[]>();
  private readonly callees = new Map<number, number[]>();

  constructor(module: Uint32Array) {
    const { kinds } = new Walker().start(module).walkAll();
    for (let at: number = HeaderWord.Length, fn = 0, end; at < module.length; at = end) {
      end = endOf(module, at);
      const op = opcodeOf(module[at]);
      if (op === Op.Function) fn = module[at + 2];
      const site = { op, at, fn, words: module.subarray(at, end), kinds: kinds.subarray(at, end) };
      const result = site.kinds.indexOf(OperandKind.IdResult);
      if (result > 0) this.definitions.set(site.words[result], site);
      if (op === Op.FunctionParameter) listFor(this.parameters, fn).push(site.words[2]);
      this.sites.push(site);
    }
    for (const site of this.sites) this.note(site);
    const changed = [...this.marks.keys()];
    for (const id of changed)
      for (const next of this.flowsTo.get(id) ?? []) if (this.mark(next, this.ownMarks(id))) changed.push(next);
  }

  definitionOf(id: number): Site | undefined {
    return this.definitions.get(id);
  }

  /** The declaration of a value's type. */
  typeOf(id: number): Site | undefined {
    const site = this.definitions.get(id);
    return site?.kinds[1] === OperandKind.IdResultType ? this.definitions.get(site.words[1]) : undefined;
  }

  storageOf(pointer: number): StorageClass | undefined {
    const type = this.typeOf(pointer);
    return type && isPointerType(type.op) ? type.words[2] : undefined;
  }

  /** The id of the type that a typed pointer points at. */
  pointeeOf(pointer: number): number | undefined {
    const type = this.typeOf(pointer);
    return type?.op === Op.TypePointer ? type.words[3] : undefined;
  }

  integerOf(id: number): number | undefined {
    const site = this.definitions.get(id);
    return site?.op === Op.Constant ? site.words[3] : site?.op === Op.ConstantNull ? 0 : undefined;
  }

  /** The marks of all that an access through a pointer, or to an image or a tensor, can touch. */
  marksOf(id: number): Mark {
    return this.ownMarks(id) | this.ownMarks(this.pointeeOf(id));
  }

  /** The functions that the entry points of these stages run. */
  functionsOf(...models: ExecutionModel[]): Set<number> {
    const entries = this.sites.filter(({ op, words }) => op === Op.EntryPoint && models.includes(words[1]));
    const found = new Set(entries.map(({ words }) => words[2]));
    for (const fn of found) for (const callee of this.callees.get(fn) ?? []) found.add(callee);
    return found;
  }

  private ownMarks(id: number | undefined): Mark {
    return (id === undefined ? undefined : this.marks.get(id)) ?? Mark.None;
  }

  /** Adds marks to an id, and says whether any was new. */
  private mark(id: number, marks: Mark): boolean {
    const own = this.ownMarks(id);
    if ((marks & ~own) !== 0) this.marks.set(id, own | marks);
    return (marks & ~own) !== 0;
  }

  private marksOfMember(struct: number, member: number): Mark {
    return this.memberMarks.get(`${struct} ${member}`) ?? Mark.None;
  }

  private markMember(struct: number, member: number, marks: Mark): void {
    this.mark(struct, marks);
    if (marks !== Mark.None) this.memberMarks.set(`${struct} ${member}`, this.marksOfMember(struct, member) | marks);
  }

  private flow(from: number, to: number): void {
    if (from === STORED || this.leading.has(this.typeOf(from)?.words[1] ?? 0)) listFor(this.flowsTo, from).push(to);
  }

  private note(site: Site): void {
    const { op, words, fn } = site;
    switch (op) {
      case Op.Decorate:
        return void this.mark(words[1], markOf(words.subarray(2)));
      case Op.MemberDecorate:
        return this.markMember(words[1], words[2], markOf(words.subarray(3)));
      case Op.GroupDecorate:
        for (const target of words.subarray(2)) this.mark(target, this.ownMarks(words[1]));
        return;
      case Op.GroupMemberDecorate:
        for (let w = 2; w < words.length; w += 2) this.markMember(words[w], words[w + 1], this.ownMarks(words[1]));
        return;
      case Op.Store:
        return this.flow(words[2], STORED);
      case Op.Variable:
        return words.length > 4 ? this.flow(words[4], STORED) : undefined;
      case Op.UntypedVariableKHR:
        return void this.mark(words[2], this.ownMarks(words.at(4)));
      case Op.ReturnValue:
        return this.flow(words[1], fn);
      case Op.FunctionCall:
        listFor(this.callees, fn).push(words[3]);
        this.parameters.get(words[3])?.forEach((parameter, i) => this.flow(words[4 + i], parameter));
        return this.flow(words[3], words[2]);
    }
    if (isType(op)) this.noteType(site);
    else if (site.kinds[1] === OperandKind.IdResultType && this.leading.has(words[1])) this.noteValue(site);
  }

  private noteType({ op, words, kinds }: Site): void {
    if (isPointerType(op) || op === Op.TypeForwardPointer || op === Op.TypeImage || op === Op.TypeTensorARM)
      return void this.leading.add(words[1]);
    for (let w = 2; w < words.length; w++) {
      if (kinds[w] !== OperandKind.IdRef) continue;
      this.mark(words[1], this.ownMarks(words[w]));
      if (this.leading.has(words[w])) this.leading.add(words[1]);
    }
  }

  private noteValue({ op, words, kinds }: Site): void {
    const result = words[2];
    if (op === Op.Load && this.storageOf(words[3]) !== StorageClass.UniformConstant) this.flow(STORED, result);
    // An address that lies in coherent memory need not point at such memory.
    if (op === Op.Load && this.storageOf(result) !== undefined) return;
    for (let w = 3; w < words.length; w++) if (kinds[w] === OperandKind.IdRef) this.flow(words[w], result);

    const first = firstIndexAt(op);
    if (first === 0) return;
    let id = op >= Op.UntypedAccessChainKHR ? words[3] : this.pointeeOf(words[3]);
    for (const index of words.subarray(first)) {
      const type = this.definitions.get(id ?? 0);
      const member = type?.op === Op.TypeStruct ? this.integerOf(index) : undefined;
      if (type && member !== undefined) this.mark(result, this.marksOfMember(type.words[1], member));
      id = type?.words.at(2 + (member ?? 0));
    }
  }
}
