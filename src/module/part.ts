// The base class of modules, functions and blocks.
import type { WordWriter } from "../binary/writer.js";
import { SpirvError } from "../error.js";
import { opName } from "../spec/names.js";
import { assembleList, disassembleList, writeList, type Instruction } from "./instruction.js";

/** Gives what takes an instruction's place: another, a list, or nothing to keep it. */
export type Replacer = (instruction: Instruction) => Instruction | readonly Instruction[] | undefined;

/** Is handed the instructions of a part, in order. */
export interface Collector {
  add(instruction: Instruction): void;
  addAll(list: readonly Instruction[]): void;
}

class Counter implements Collector {
  count = 0;

  add(): void {
    this.count++;
  }

  addAll(list: readonly Instruction[]): void {
    this.count += list.length;
  }
}

class Filler implements Collector {
  private count = 0;

  constructor(private readonly list: Instruction[]) {}

  add(instruction: Instruction): void {
    this.list[this.count++] = instruction;
  }

  addAll(more: readonly Instruction[]): void {
    const { list, count } = this;
    for (let i = 0; i < more.length; i++) list[count + i] = more[i];
    this.count = count + more.length;
  }
}

/** What `collect` hands over. Counting first costs less than growing the list. */
export function gather(collect: (to: Collector) => void): Instruction[] {
  const counter = new Counter();
  collect(counter);
  const list = new Array<Instruction>(counter.count);
  collect(new Filler(list));
  return list;
}

/** What a block, a function and a module have in common: they are instructions in an order. */
export abstract class Part {
  /** Its live, editable instructions in the order they are written. The list itself is a new one. */
  allInstructions(): Instruction[] {
    return gather((to) => this.collect(to));
  }

  assemble(): Uint32Array {
    return assembleList(this.allInstructions());
  }

  assembleInto(writer: WordWriter): void {
    writeList(this.allInstructions(), writer);
  }

  /** A line per instruction, with ids as numbers. */
  disassemble(): string {
    return disassembleList(this.allInstructions());
  }

  toString(): string {
    return this.disassemble();
  }

  /** Removes the instructions for which `test` holds, wherever they are in it. */
  remove(test: (instruction: Instruction) => boolean): void {
    this.replace((instruction) => (test(instruction) ? NONE : undefined));
  }

  /** Asks `replacer` about each instruction in order. What must be one instruction, such as a label, cannot become several. */
  abstract replace(replacer: Replacer): void;

  /** @internal */
  abstract collect(to: Collector): void;
}

export const NONE: readonly never[] = /* @__PURE__ */ Object.freeze([]);

export function replaceIn(list: readonly Instruction[], replacer: Replacer): Instruction[] {
  const replaced: Instruction[] = [];
  for (const instruction of list) {
    const result = replacer(instruction) ?? instruction;
    if ("length" in result) for (let i = 0; i < result.length; i++) replaced.push(result[i]);
    else replaced.push(result);
  }
  return replaced;
}

/** As `replaceIn`, for the lists that are nearly always empty and so share one array. */
export const replaceRare = (list: readonly Instruction[], replacer: Replacer): readonly Instruction[] =>
  list.length === 0 ? NONE : replaceIn(list, replacer);

export function replaceOne(instruction: Instruction | undefined, replacer: Replacer): Instruction | undefined {
  if (!instruction) return undefined;
  const replaced = replaceIn([instruction], replacer);
  if (replaced.length <= 1) return replaced[0];
  throw new SpirvError("edit/single", `only one instruction can take the place of ${opName(instruction.opcode)}`);
}

export const cloner: Replacer = (instruction) => instruction.clone();
