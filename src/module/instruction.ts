// The instructions of a `Module`, which are views of words: reading, checking and writing them.
import { borrowScratch, withScratch } from "../binary/scratch.js";
import type { Code } from "../binary/walker.js";
import { WordWriter } from "../binary/writer.js";
import { SpirvError } from "../error.js";
import { MAX_INSTRUCTION_WORDS } from "../limits.js";
import { isExtInst, isType } from "../spec/classes.js";
import { endOf, firstWord, opcodeOf, wordCountOf } from "../spec/first-word.js";
import type { Op } from "../spec/generated/enums.js";
import { OperandKind } from "../spec/generated/kinds.js";
import { opName } from "../spec/names.js";
import { enumerantsIn, enumTable, fillSlots, isEnumKind, isIdKind, isUseKind, opcodeTable } from "../spec/table.js";
import { disassembleCode } from "../text/disassemble.js";
import { checkWord, CodeList } from "./operand-words.js";
import { readOperands, type Operand } from "./operand.js";
import { arena, NO_BOUND, type Store } from "./store.js";

export interface InstructionParts {
  resultType?: number;
  resultId?: number;
  operands?: readonly Operand[];
}

/**
 * One instruction. It points into words, and makes `Operand` values only when asked for them.
 * @example
 * const add = Instruction.of(Op.IAdd, { resultType: 1, resultId: 4, operands: [Operand.IdRef(2), Operand.IdRef(3)] });
 * add.operands = add.operands.toReversed();
 * assert.equal(add.disassemble(), "%4 = OpIAdd %1 %3 %2");
 */
export class Instruction {
  /** @internal */
  store: Store;
  /** @internal */
  at: number;

  /** @internal */
  constructor(store: Store, at: number) {
    this.store = store;
    this.at = at;
  }

  /** A new instruction. It must have a result and a result type just where its opcode does. */
  static of(opcode: Op, parts: InstructionParts = {}): Instruction {
    const instruction = new Instruction(arena.take(0), 0);
    instruction.encode(opcode, parts.resultType, parts.resultId, parts.operands ?? []);
    return instruction;
  }

  get opcode(): Op {
    return opcodeOf(this.store.words[this.at]);
  }

  /** Changes the opcode alone, to one with the same results; assign `operands` if they differ. */
  set opcode(opcode: Op) {
    this.encode(opcode, this.resultType, this.resultId);
  }

  get wordCount(): number {
    return wordCountOf(this.store.words[this.at]);
  }

  get resultType(): number | undefined {
    return this.wordOfKind(1, OperandKind.IdResultType);
  }

  set resultType(resultType: number) {
    this.encode(this.opcode, resultType, this.resultId);
  }

  get resultId(): number | undefined {
    return this.wordOfKind(1, OperandKind.IdResult) ?? this.wordOfKind(2, OperandKind.IdResult);
  }

  set resultId(resultId: number) {
    this.encode(this.opcode, this.resultType, resultId);
  }

  /** What follows the result type and id. Each read makes them anew, as a frozen list; assign one to replace them. */
  get operands(): readonly Operand[] {
    return readOperands(this.store, this.firstOperand(), this.at + this.wordCount);
  }

  set operands(operands: readonly Operand[]) {
    const scratch = borrowScratch();
    try {
      this.become(
        this.opcode,
        scratch.object(CodeList).copy(this.store, this.at, this.firstOperand()).operands(operands),
      );
    } finally {
      scratch.giveBack();
    }
  }

  setOperand(index: number, operand: Operand): void {
    const { operands } = this;
    if (!(index in operands)) {
      throw new SpirvError(
        "instruction/operand",
        `${opName(this.opcode)} has no operand ${index}, only ${operands.length}`,
      );
    }
    this.operands = operands.with(index, operand);
  }

  /** The ids that it refers to, in order, its result type first. */
  usedIds(): number[] {
    const { words, kinds } = this.store;
    const ids: number[] = [];
    for (let w = this.at + 1, end = this.at + this.wordCount; w < end; w++) if (isUseKind(kinds[w])) ids.push(words[w]);
    return ids;
  }

  /**
   * Replaces each id that it refers to, its result type too, by what `map` gives.
   * @returns how many changed
   */
  mapUses(map: (id: number) => number): number {
    const { store, at, wordCount } = this;
    let copy: Instruction | undefined;
    let changed = 0;
    for (let w = at + 1; w < at + wordCount; w++) {
      if (!isUseKind(store.kinds[w])) continue;
      const id = map(store.words[w]);
      if (id === store.words[w]) continue;
      copy ??= this.clone().hold(store, at, wordCount);
      copy.store.words[copy.at + w - at] = checkWord(store.kinds[w], id);
      changed++;
    }
    if (copy) {
      this.store = copy.store;
      this.at = copy.at;
    }
    return changed;
  }

  /** Whether both are the same words. */
  equals(other: Instruction): boolean {
    return this.matches(other, false);
  }

  /** Whether both declare a type in the same way, whatever their result ids. */
  isSameType(other: Instruction): boolean {
    return isType(this.opcode) && this.matches(other, true);
  }

  clone(): Instruction {
    return new Instruction(this.store, this.at);
  }

  assemble(): Uint32Array {
    return assembleList([this]);
  }

  assembleInto(writer: WordWriter): void {
    writeList([this], writer);
  }

  /** One line of text, with ids as numbers. */
  disassemble(): string {
    return disassembleList([this]);
  }

  toString(): string {
    return this.disassemble();
  }

  toJSON(): { opcode: string } & InstructionParts {
    return {
      opcode: opName(this.opcode),
      resultType: this.resultType,
      resultId: this.resultId,
      operands: this.operands,
    };
  }

  /** @internal */
  [Symbol.for("nodejs.util.inspect.custom")](): string {
    return `Instruction { ${this.disassemble()} }`;
  }

  private wordOfKind(index: number, kind: OperandKind): number | undefined {
    const { store, at } = this;
    return index < this.wordCount && store.kinds[at + index] === kind ? store.words[at + index] : undefined;
  }

  private firstOperand(): number {
    const { kinds } = this.store;
    const end = this.at + this.wordCount;
    let w = this.at + 1;
    if (w < end && kinds[w] === OperandKind.IdResultType) w++;
    return w < end && kinds[w] === OperandKind.IdResult ? w + 1 : w;
  }

  private matches(other: Instruction, ignoreResult: boolean): boolean {
    const { words, kinds } = this.store;
    for (let i = 0; i < this.wordCount; i++) {
      if (ignoreResult && kinds[this.at + i] === OperandKind.IdResult) continue;
      if (words[this.at + i] !== other.store.words[other.at + i]) return false;
    }
    return true;
  }

  /** Gives it a new opcode or new results, before these operands or else those that it has. */
  private encode(opcode: Op, resultType?: number, resultId?: number, operands?: readonly Operand[]): void {
    checkHead(opcode, resultType, resultId);
    withScratch((scratch) => {
      const list = scratch.object(CodeList);
      list.word(OperandKind.Opcode, opcode);
      if (resultType !== undefined) list.word(OperandKind.IdResultType, resultType);
      if (resultId !== undefined) list.word(OperandKind.IdResult, resultId);
      if (operands) list.operands(operands);
      else list.copy(this.store, this.firstOperand(), this.at + this.wordCount);
      this.become(opcode, list);
    });
  }

  private become(opcode: Op, list: CodeList): void {
    if (list.length > MAX_INSTRUCTION_WORDS) {
      const message = `${opName(opcode)} would be ${list.length} words long, and the limit is ${MAX_INSTRUCTION_WORDS}`;
      throw new SpirvError("instruction/too-long", message);
    }
    list.words[0] = firstWord(opcode, list.length);
    this.hold(list, 0, list.length);
  }

  /** Points it at a new copy of `count` words, which no clone shares. */
  private hold({ words, kinds }: Code, start: number, count: number): this {
    const store = (this.store = arena.take(count));
    const at = (this.at = arena.used - count);
    const { words: toWords, kinds: toKinds } = store;
    for (let i = 0; i < count; i++) {
      toWords[at + i] = words[start + i];
      toKinds[at + i] = kinds[start + i];
    }
    return this;
  }
}

function checkHead(opcode: Op, resultType: number | undefined, resultId: number | undefined): void {
  if ((opcode & 0xffff) !== opcode) throw new SpirvError("instruction/opcode", `${opcode} is not an opcode`);
  const table = opcodeTable();
  const index = table.indexOf(opcode);
  if (index < 0) return;
  const first = table.layouts[index].at(0);
  const hasType = first === OperandKind.IdResultType;
  const hasId = hasType || first === OperandKind.IdResult;
  if (hasType !== (resultType !== undefined)) throw badResult(opcode, hasType, "resultType");
  if (hasId !== (resultId !== undefined)) throw badResult(opcode, hasId, "resultId");
}

const badResult = (opcode: Op, isNeeded: boolean, name: string): SpirvError =>
  new SpirvError("instruction/result", `${opName(opcode)} ${isNeeded ? "needs a" : "has no"} ${name}`);

// Writes lists of instructions as words or text.

/** One more than the highest id among the words from `start` to `end`, and at least `bound`. */
export function boundOf({ words, kinds }: Store, start: number, end: number, bound: number): number {
  for (let w = start; w < end; w++) if (words[w] >= bound && isIdKind(kinds[w])) bound = words[w] + 1;
  return bound;
}

export function totalWords(list: readonly Instruction[]): number {
  let count = 0;
  for (let i = 0; i < list.length; i++) count += list[i].wordCount;
  return count;
}

/**
 * Appends the instructions, copying at once each run of them that still lies as it was read.
 * @returns `bound`, raised to cover every id that an edit or another module brought in
 */
export function writeList(list: readonly Instruction[], writer: WordWriter, bound = Infinity): number {
  const claimed = bound;
  for (let i = 0; i < list.length;) {
    const { store, at: start } = list[i];
    const { words } = store;
    let end = start;
    do end = endOf(words, end);
    while (++i < list.length && list[i].at === end && list[i].store === store);
    writer.append(words, start, end);
    if (store.bound === NO_BOUND || store.bound > claimed) bound = boundOf(store, start, end, bound);
  }
  return bound;
}

export function assembleList(list: readonly Instruction[]): Uint32Array {
  const writer = new WordWriter(totalWords(list));
  writeList(list, writer);
  return writer.words;
}

export function disassembleList(list: readonly Instruction[]): string {
  const words = assembleList(list);
  const kinds = new Uint8Array(words.length);
  let w = 0;
  for (const { store, at, wordCount } of list) for (let i = 0; i < wordCount; i++) kinds[w++] = store.kinds[at + i];
  return disassembleCode({ words, kinds });
}

// Checks a hand-made instruction against the grammar.

function fits(kind: OperandKind, operand: Operand): boolean {
  if (isIdKind(kind)) return operand.id !== undefined;
  if (kind === OperandKind.LiteralInteger) return operand.kind === "LiteralInt32";
  if (kind === OperandKind.LiteralFloat) return operand.kind === "LiteralFloat32";
  if (kind === OperandKind.LiteralContextDependentNumber) return /^Literal(Int|Float|Bits)/.test(operand.kind);
  if (operand.kind !== OperandKind[kind]) return false;
  return (
    !isEnumKind(kind) || enumerantsIn(kind, operand.value as number).every((it) => enumTable(kind).indexOf(it) >= 0)
  );
}

/**
 * Throws unless an instruction's operands are of the number and kinds that its opcode takes; editing and writing do not
 * ask that. The operands of an extended instruction are not checked.
 * @example
 * const store = Instruction.of(Op.Store, { operands: [Operand.IdRef(1), Operand.from(2)] });
 * assert.throws(() => checkOperands(store), /needs IdRef as operand 1/);
 */
export function checkOperands({ opcode, operands }: Instruction): void {
  const misfit = (problem: string): SpirvError => new SpirvError("instruction/operand", `${opName(opcode)} ${problem}`);
  const index = opcodeTable().indexOf(opcode);
  if (index < 0) throw misfit("is not in the grammar");
  // What follows an extended instruction's number depends on its set, which only the module knows.
  const count = isExtInst(opcode) ? Math.min(2, operands.length) : operands.length;
  let next = 0;
  fillSlots(opcodeTable().layouts[index], {
    has: () => next < count,
    take(kind) {
      if (next === count) throw misfit(`lacks its ${OperandKind[kind]} operand`);
      const operand = operands[next++];
      if (fits(kind, operand)) return operand.value as number;
      throw misfit(`needs ${OperandKind[kind]} as operand ${next - 1}, not the ${operand.kind} ${String(operand)}`);
    },
  });
  if (next < count) throw misfit(`has no place for ${String(operands[next])}`);
}
