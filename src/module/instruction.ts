import type { WordWriter } from "../binary/writer.js";
import { SpirvError } from "../error.js";
import { MAX_INSTRUCTION_WORDS } from "../limits.js";
import { isType } from "../spec/classes.js";
import { firstWord, opcodeOf, wordCountOf } from "../spec/first-word.js";
import type { Op } from "../spec/generated/enums.js";
import { OperandKind } from "../spec/generated/kinds.js";
import { opName } from "../spec/names.js";
import { isUseKind, opcodeTable } from "../spec/table.js";
import { borrowList, giveBack, type CodeList } from "./operand-words.js";
import { readOperands, type Operand } from "./operand.js";
import { arena, type Store } from "./store.js";
import { assembleList, disassembleList, writeList } from "./write.js";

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
    const list = encode(opcode, parts.resultType, parts.resultId, parts.operands);
    const instruction = new Instruction(arena.take(0), 0);
    instruction.hold(list);
    return instruction;
  }

  get opcode(): Op {
    return opcodeOf(this.store.words[this.at]);
  }

  /** Changes the opcode alone, to one with the same results; assign `operands` if they differ. */
  set opcode(opcode: Op) {
    this.changeHead(opcode, this.resultType, this.resultId);
  }

  get wordCount(): number {
    return wordCountOf(this.store.words[this.at]);
  }

  get resultType(): number | undefined {
    return this.wordOfKind(1, OperandKind.IdResultType);
  }

  set resultType(resultType: number) {
    this.changeHead(this.opcode, resultType, this.resultId);
  }

  get resultId(): number | undefined {
    return this.wordOfKind(1, OperandKind.IdResult) ?? this.wordOfKind(2, OperandKind.IdResult);
  }

  set resultId(resultId: number) {
    this.changeHead(this.opcode, this.resultType, resultId);
  }

  /** What follows the result type and id. Each read makes them anew, as a frozen list; assign one to replace them. */
  get operands(): readonly Operand[] {
    return readOperands(this.store, this.firstOperand(), this.at + this.wordCount);
  }

  set operands(operands: readonly Operand[]) {
    this.hold(encode(this.opcode, this.resultType, this.resultId, operands));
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
    let list: CodeList | undefined;
    let changed = 0;
    for (let w = at + 1; w < at + wordCount; w++) {
      if (!isUseKind(store.kinds[w])) continue;
      const id = map(store.words[w]);
      if (id === store.words[w]) continue;
      list ??= borrowList().copy(store, at, at + wordCount);
      list.replace(w - at, id);
      changed++;
    }
    if (list) this.hold(list);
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

  private changeHead(opcode: Op, resultType: number | undefined, resultId: number | undefined): void {
    this.hold(encode(opcode, resultType, resultId).copy(this.store, this.firstOperand(), this.at + this.wordCount));
  }

  private hold(list: CodeList): void {
    const { words, kinds, length: count } = list;
    if (count > MAX_INSTRUCTION_WORDS) {
      const message = `${opName(opcodeOf(words[0]))} would be ${count} words long, and the limit is ${MAX_INSTRUCTION_WORDS}`;
      throw new SpirvError("instruction/too-long", message);
    }
    const store = arena.take(count);
    const at = arena.used - count;
    for (let i = 0; i < count; i++) {
      store.words[at + i] = words[i];
      store.kinds[at + i] = kinds[i];
    }
    store.words[at] = firstWord(opcodeOf(words[0]), count);
    this.store = store;
    this.at = at;
    giveBack(list);
  }
}

function encode(opcode: Op, resultType?: number, resultId?: number, operands?: readonly Operand[]): CodeList {
  if ((opcode & 0xffff) !== opcode) throw new SpirvError("instruction/opcode", `${opcode} is not an opcode`);
  const table = opcodeTable();
  const index = table.indexOf(opcode);
  if (index >= 0) {
    const layout = table.layouts[index];
    const hasType = layout.length > 0 && layout[0] === OperandKind.IdResultType;
    const hasId = hasType || (layout.length > 0 && layout[0] === OperandKind.IdResult);
    if (hasType !== (resultType !== undefined)) throw badResult(opcode, hasType, "resultType");
    if (hasId !== (resultId !== undefined)) throw badResult(opcode, hasId, "resultId");
  }
  const list = borrowList();
  list.word(OperandKind.Opcode, opcode);
  if (resultType !== undefined) list.word(OperandKind.IdResultType, resultType);
  if (resultId !== undefined) list.word(OperandKind.IdResult, resultId);
  if (operands !== undefined) for (const operand of operands) list.operand(operand);
  return list;
}

const badResult = (opcode: Op, isNeeded: boolean, name: string): SpirvError =>
  new SpirvError("instruction/result", `${opName(opcode)} ${isNeeded ? "needs a" : "has no"} ${name}`);
