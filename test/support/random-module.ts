// Seeded modules of random instructions that follow the grammar. They are well formed, and far from valid.
import { stringWords } from "../../src/binary/strings.js";
import { findExtSet } from "../../src/spec/ext-sets.js";
import { FPEncoding, Op } from "../../src/spec/generated/enums.js";
import { OperandKind } from "../../src/spec/generated/kinds.js";
import { EXT_SETS, MAGIC } from "../../src/spec/generated/tables.js";
import { Slot } from "../../src/spec/pack.js";
import { enumTable, isEnumKind, isIdKind, isMaskKind, opcodeTable, type Layout } from "../../src/spec/table.js";

/** Returns a function that gives whole numbers below its argument, or any word without one. */
export function randomSource(seed: number): (below?: number) => number {
  let state = seed | 0;
  return (below = 2 ** 32) => {
    let mixed = (state = (state + 0x9e3779b9) | 0);
    mixed = Math.imul(mixed ^ (mixed >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return ((mixed ^ (mixed >>> 16)) >>> 0) % below;
  };
}

export const instruction = (opcode: number, ...operands: number[]): number[] => [
  (((operands.length + 1) << 16) | opcode) >>> 0,
  ...operands,
];

export const stringOperand = (text: string | Uint8Array): number[] => [
  ...stringWords(typeof text === "string" ? new TextEncoder().encode(text) : text),
];

/** A SPIR-V 1.6 module of these instructions. */
export const moduleOf = (instructions: readonly number[][], bound = 100): Uint32Array =>
  Uint32Array.from([MAGIC, 0x10600, 0, bound, 0].concat(instructions.flat()));

export const EDGE_WORDS = [
  0, 1, 2, 0x7f, 0x80, 0xffff, 0x7c00, 0x3f800000, 0x7f800000, 0x7ff00000, 0x80000000, 0xffffffff,
];
export const STRING_PARTS = [
  "a",
  "main",
  "1",
  "7",
  "_0",
  "uint",
  " ",
  '"',
  "\\",
  "\n",
  "\r\n",
  "\t",
  ";",
  "%",
  "é",
  "\ufeff",
  "😀",
];
const INTS = [8, 16, 32, 64].flatMap((width) => [0, 1].map((signedness) => [width, signedness]));
const FLOATS = [
  [16],
  [32],
  [64],
  [16, FPEncoding.BFloat16KHR],
  [8, FPEncoding.Float8E4M3EXT],
  [8, FPEncoding.Float8E5M2EXT],
];
const SPEC_OPERATIONS = [Op.IAdd, Op.Not, Op.Select, Op.VectorShuffle, Op.CompositeExtract, Op.AccessChain];
/** Their operands depend on earlier instructions, which makes them worth more tries. */
const FAVOURITES = [Op.Constant, Op.SpecConstant, Op.SpecConstantOp, Op.Switch, Op.ExtInst, Op.Name, Op.Decorate];
const PRELUDE_ONLY = [Op.TypeInt, Op.TypeFloat, Op.ExtInstImport];

interface NumberType {
  id: number;
  width: number;
  isSigned: boolean;
}

class Generator {
  readonly instructions: number[][] = [];
  bound = 1;
  private readonly sets: { id: number; name: string }[] = [];
  private readonly types: NumberType[] = [];
  private readonly selectors: { id: number; type: NumberType }[] = [];
  private type!: NumberType;
  private words: number[] = [];

  constructor(private readonly random: (below?: number) => number) {
    for (let i = 0; i < 3; i++) {
      const name = this.pick(EXT_SETS)[0].replace(/\.$/, ".100");
      this.sets.push({ id: this.bound, name });
      this.instructions.push(instruction(Op.ExtInstImport, this.bound++, ...stringOperand(name)));
    }
    for (const operands of [...INTS, ...FLOATS]) {
      const isInt = INTS.includes(operands);
      const type = { id: this.bound++, width: operands[0], isSigned: isInt && operands[1] === 1 };
      this.types.push(type);
      this.instructions.push(instruction(isInt ? Op.TypeInt : Op.TypeFloat, type.id, ...operands));
      if (!isInt) continue;
      this.selectors.push({ id: this.bound, type });
      this.instructions.push(instruction(Op.Undef, type.id, this.bound++));
    }
  }

  addInstruction(): void {
    const opcodes = opcodeTable();
    const opcode = this.pick(this.random(3) === 0 ? FAVOURITES : opcodes.values);
    if (PRELUDE_ONLY.includes(opcode)) return;
    this.words = [];
    this.type = this.pick(this.types);
    const layout = opcodes.layouts[opcodes.indexOf(opcode)];
    if (opcode === Op.Switch) {
      const selector = this.pick(this.selectors);
      this.type = selector.type;
      this.words.push(selector.id);
    }
    const setAt = layout.indexOf(OperandKind.LiteralExtInstInteger);
    this.operands(layout.slice(this.words.length, setAt < 0 ? undefined : setAt + 1));
    this.instructions.push(instruction(opcode, ...this.words));
  }

  private pick<T>(items: readonly T[]): T {
    return items[this.random(items.length)];
  }

  private word(): number {
    return this.random(3) === 0 ? this.pick(EDGE_WORDS) : this.random() >>> (this.random(2) * this.random(32));
  }

  /** Returns false once an operand was left out or repeated, after which no other may follow. */
  private operands(layout: Layout): boolean {
    for (const slot of layout) {
      const count = slot >= Slot.Repeated ? this.random(4) : slot >= Slot.Optional ? this.random(2) : 1;
      for (let i = 0; i < count; i++) if (!this.operand(slot & Slot.Kind)) return false;
      if (count === 0 || slot >= Slot.Repeated) return false;
    }
    return true;
  }

  private operand(kind: OperandKind): boolean {
    const { words } = this;
    if (isEnumKind(kind)) return this.enumerant(kind);
    switch (kind) {
      case OperandKind.IdResult:
        words.push(this.bound++);
        return true;
      case OperandKind.IdResultType:
        words.push(this.type.id);
        return true;
      case OperandKind.LiteralString:
        words.push(...stringOperand(Array.from({ length: this.random(4) }, () => this.pick(STRING_PARTS)).join("")));
        return true;
      case OperandKind.LiteralContextDependentNumber:
        return this.number();
      case OperandKind.LiteralExtInstInteger: {
        const { id, name } = this.pick(this.sets);
        const table = findExtSet(name).table!;
        const index = this.random(table.values.length);
        words.splice(-1, 1, id, table.values[index]);
        return this.operands(table.layouts[index]);
      }
      case OperandKind.LiteralSpecConstantOpInteger: {
        const opcode = this.pick(SPEC_OPERATIONS);
        words.push(opcode);
        return this.operands(opcodeTable().layouts[opcodeTable().indexOf(opcode)].slice(2));
      }
      case OperandKind.PairLiteralIntegerIdRef:
        return this.number() && this.operand(OperandKind.IdRef);
      case OperandKind.PairIdRefLiteralInteger:
        return this.operands([OperandKind.IdRef, OperandKind.LiteralInteger]);
      case OperandKind.PairIdRefIdRef:
        return this.operands([OperandKind.IdRef, OperandKind.IdRef]);
      default:
        // Some ids lie ahead, so that names and decorations meet definitions.
        words.push(isIdKind(kind) ? 1 + this.random(this.bound + 4) : this.word());
        return true;
    }
  }

  private number(): true {
    const { width, isSigned } = this.type;
    if (width === 64) this.words.push(this.word());
    const spare = -width & 31;
    const word = this.word() << spare;
    this.words.push(isSigned ? (word >> spare) >>> 0 : word >>> spare);
    return true;
  }

  private enumerant(kind: OperandKind): boolean {
    const table = enumTable(kind);
    const values = isMaskKind(kind) ? table.values.filter(() => this.random(4) === 0) : [this.pick(table.values)];
    this.words.push(values.reduce((all, value) => (all | value) >>> 0, 0));
    return values.toSorted((a, b) => a - b).every((value) => this.operands(table.layouts[table.indexOf(value)]));
  }
}

/** Some imports and numeric types, then about `count` instructions drawn from the whole grammar. */
export function randomModule(seed: number, count = 40): Uint32Array {
  const generator = new Generator(randomSource(seed));
  for (let i = 0; i < count; i++) generator.addInstruction();
  return moduleOf(generator.instructions, generator.bound + 5);
}

/** A copy with `count` words after the header changed. It may or may not still be well formed. */
export function damage(words: Uint32Array, seed: number, count = 3): Uint32Array {
  const random = randomSource(seed);
  const damaged = words.slice();
  for (let i = 0; i < count; i++) {
    const at = 5 + random(words.length - 5);
    const choices = [
      damaged[at] ^ (1 << random(32)),
      (damaged[at] & 0xffff0000) | random(random(2) ? 400 : 0x10000),
      EDGE_WORDS[random(EDGE_WORDS.length)],
      random(40),
      random(),
    ];
    damaged[at] = choices[random(choices.length)];
  }
  return damaged;
}
