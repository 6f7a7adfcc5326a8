// Reads a binary: into sections, functions and blocks, without ever changing its order, or one instruction at a time.
import { checkInstructionCount, HeaderWord, toWords, type Input } from "../binary/input.js";
import { withScratch } from "../binary/scratch.js";
import { Walker } from "../binary/walker.js";
import { MAX_PARSED_INSTRUCTIONS } from "../limits.js";
import { isExtInst, isLine, isTerminator } from "../spec/classes.js";
import { endOf, opcodeOf } from "../spec/first-word.js";
import { Op } from "../spec/generated/enums.js";
import { Section, sectionOf } from "../spec/sections.js";
import { Block, Function } from "./function.js";
import { Header } from "./header.js";
import { Instruction } from "./instruction.js";
import { Module } from "./module.js";
import { NONE } from "./part.js";
import { Store } from "./store.js";

const headerOf = (words: Uint32Array): Header =>
  new Header(words[HeaderWord.Version], words[HeaderWord.Generator], words[HeaderWord.Bound], words[HeaderWord.Schema]);

/**
 * Reads a module. The input is copied, and may be in either byte order. An instruction that does not fit its layout is a
 * `SpirvError`; anything else is kept, valid or not, and written back word for word.
 * @example
 * const words = assemble("OpCapability Shader OpMemoryModel Logical GLSL450");
 * const module = parse(words);
 * assert.equal(module.capabilities[0].operands[0].value, Capability.Shader);
 * assert.deepEqual(module.assemble(), words);
 */
export function parse(input: Input): Module {
  const words = toWords(input);
  checkInstructionCount([words], MAX_PARSED_INSTRUCTIONS, "a Module");
  const store = Store.copyOf(words, words[HeaderWord.Bound]);
  withScratch((scratch) => scratch.object(Walker).start(store.words, store.kinds).walkAll());
  return new Sorter(store).module();
}

/** Moves a cursor over words that the walker has checked. Lists get their exact length, since one grown by `push` wastes memory. */
class Sorter {
  private readonly words: Uint32Array;
  /** The first instruction that is in no list yet. */
  private start: number = HeaderWord.Length;

  constructor(private readonly store: Store) {
    this.words = store.words;
  }

  module(): Module {
    const { words } = this;
    const module = new Module(headerOf(words));
    this.globals(module);
    const functions: Function[] = [];
    let count = 0;
    for (let at = this.start; at < words.length;) {
      const opcode = opcodeOf(words[at]);
      if (opcode === Op.Function) {
        functions.push(this.function(count));
        at = this.start;
        count = 0;
        continue;
      }
      if (sectionOf(opcode) === Section.Graphs) break;
      at = endOf(words, at);
      count++;
    }
    module.functions = functions.slice();
    if (count > 0) module.trailing = this.take(count);
    while (this.start < words.length) module.graphs.push(this.next());
    return module;
  }

  /** An instruction that comes later than it should stays where it is found. */
  private globals(module: Module): void {
    const { words } = this;
    let current = Section.Capabilities;
    let count = 0;
    // The last instructions that may stand anywhere; they go with the next one that has a place.
    let loose = 0;
    for (let at = this.start; at < words.length; at = endOf(words, at)) {
      const section = sectionOf(opcodeOf(words[at]));
      if (section === Section.Any) {
        loose++;
        continue;
      }
      if (section >= Section.Functions) break;
      if (section === Section.MemoryModel && current < section) {
        // `memoryModel` is one instruction and no list, so loose ones before it join the previous section.
        module.setSection(current, this.take(count + loose));
        module.memoryModel = this.next();
        current = Section.EntryPoints;
        count = loose = 0;
        continue;
      }
      if (section > current) {
        if (count > 0) module.setSection(current, this.take(count));
        current = section;
        count = 0;
      }
      count += loose + 1;
      loose = 0;
    }
    if (count > 0) module.setSection(current, this.take(count));
  }

  /** Reads the function whose `OpFunction` comes after `leading` other instructions. */
  private function(leading: number): Function {
    const { words } = this;
    const before = this.takeRare(leading);
    const fn = new Function(this.next());
    fn.leading = before;
    let block: Block | undefined;
    let count = 0;
    for (let at = this.start; ;) {
      const opcode: Op = at < words.length ? opcodeOf(words[at]) : Op.Function;
      const isBoundary = opcode === Op.Label || opcode === Op.FunctionEnd || opcode === Op.Function;
      if (!isBoundary && (block || opcode !== Op.FunctionParameter)) {
        at = endOf(words, at);
        count++;
        continue;
      }
      const outside = block ? this.close(block, count) : this.takeRare(count);
      if (opcode === Op.Label) {
        block = new Block(this.next(), NONE as never);
        block.leading = outside;
        fn.blocks.push(block);
      } else if (opcode === Op.FunctionParameter) {
        if (outside.length > 0) addParameterLines(fn, outside);
        fn.parameters.push(this.next());
      } else {
        fn.trailing = outside;
        fn.blocks = fn.blocks.slice();
        if (fn.parameters.length > 0) fn.parameters = fn.parameters.slice();
        if (opcode === Op.FunctionEnd) fn.end = this.next();
        return fn;
      }
      at = this.start;
      count = 0;
    }
  }

  /** Gives the block its `count` instructions, but for those that follow its terminator, which it returns. */
  private close(block: Block, count: number): readonly Instruction[] {
    const list = (block.instructions = this.take(count));
    let end = count;
    while (end > 0 && (isLine(list[end - 1].opcode) || isExtInst(list[end - 1].opcode))) end--;
    return end < count && end > 0 && isTerminator(list[end - 1].opcode) ? list.splice(end) : NONE;
  }

  private next(): Instruction {
    const { start } = this;
    this.start = endOf(this.words, start);
    return new Instruction(this.store, start);
  }

  private take(count: number): Instruction[] {
    const { store, words } = this;
    const list = new Array<Instruction>(count);
    let at = this.start;
    for (let i = 0; i < count; i++) {
      list[i] = new Instruction(store, at);
      at = endOf(words, at);
    }
    this.start = at;
    return list;
  }

  private takeRare(count: number): readonly Instruction[] {
    return count === 0 ? NONE : this.take(count);
  }
}

function addParameterLines(fn: Function, lines: readonly Instruction[]): void {
  if (fn.parameterLines === NONE) fn.parameterLines = [];
  const all = fn.parameterLines as (readonly Instruction[])[];
  while (all.length < fn.parameters.length) all.push(NONE);
  all.push(lines);
}

// Reads a module one instruction at a time, without building a `Module`.

/**
 * Hands each instruction to `visit` as it is read, until that returns `false`. A malformed instruction is a `SpirvError`
 * only once it is reached. The instructions can be kept.
 * @returns the module's header
 * @example
 * const capabilities: unknown[] = [];
 * readInstructions(assemble("OpCapability Shader OpMemoryModel Logical GLSL450"), (instruction) => {
 *   if (instruction.opcode !== Op.Capability) return false;
 *   capabilities.push(instruction.operands[0].value);
 * });
 * assert.deepEqual(capabilities, [Capability.Shader]);
 */
export function readInstructions(
  input: Input,
  visit: (instruction: Instruction, wordOffset: number, header: Header) => unknown,
): Header {
  const words = toWords(input);
  const header = headerOf(words);
  const store = Store.copyOf(words, header.bound);
  const walker = new Walker().start(store.words, store.kinds);
  for (let at: number = HeaderWord.Length; at < store.words.length;) {
    const next = walker.step(at);
    if (visit(new Instruction(store, at), at, header) === false) break;
    at = next;
  }
  return header;
}
