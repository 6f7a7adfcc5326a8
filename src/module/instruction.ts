// The instructions of a `Module`, which are views of words.
import { borrowScratch } from "../binary/scratch.js";
import type { Code } from "../binary/walker.js";
import type { WordWriter } from "../binary/writer.js";
import { SpirvError } from "../error.js";
import { MAX_INSTRUCTION_WORDS } from "../limits.js";
import { isType } from "../spec/classes.js";
import { firstWord, opcodeOf, wordCountOf } from "../spec/first-word.js";
import type { Op } from "../spec/generated/enums.js";
import { OperandKind } from "../spec/generated/kinds.js";
import { opName } from "../spec/names.js";
import { isUseKind, opcodeTable } from "../spec/table.js";
import { checkWord, CodeList } from "./operand-words.js";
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
    this.encode(this.opcode, this.resultType, this.resultId, operands);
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

  /** Gives it new words. Without `operands` it keeps those that it has. */
  private encode(opcode: Op, resultType?: number, resultId?: number, operands?: readonly Operand[]): void {
    checkHead(opcode, resultType, resultId);
    const scratch = borrowScratch();
    try {
      const list = scratch.object(CodeList);
      list.word(OperandKind.Opcode, opcode);
      if (resultType !== undefined) list.word(OperandKind.IdResultType, resultType);
      if (resultId !== undefined) list.word(OperandKind.IdResult, resultId);
      if (operands) for (const operand of operands) list.operand(operand);
      else list.copy(this.store, this.firstOperand(), this.at + this.wordCount);
      if (list.length > MAX_INSTRUCTION_WORDS) {
        const message = `${opName(opcode)} would be ${list.length} words long, and the limit is ${MAX_INSTRUCTION_WORDS}`;
        throw new SpirvError("instruction/too-long", message);
      }
      list.words[0] = firstWord(opcode, list.length);
      this.hold(list, 0, list.length);
    } finally {
      scratch.giveBack();
    }
  }

  /** Points it at a new copy of `count` words, which no clone shares. */
  private hold({ words, kinds }: Code, start: number, count: number): this {
    const store = (this.store = arena.take(count));
    const at = (this.at = arena.used - count);
    for (let i = 0; i < count; i++) {
      store.words[at + i] = words[start + i];
      store.kinds[at + i] = kinds[start + i];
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
