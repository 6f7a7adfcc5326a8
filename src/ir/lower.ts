// Words to the structured IR, in one reading of the module. `lower/module.ts` takes each section and each function in
// turn, and makes its nodes with the `Reader` of `lower/reader.ts`.
import { withDenseIds } from "../binary/compact.js";
import { checkInstructionCount, HeaderWord, toWords, type Input } from "../binary/input.js";
import { withScratch } from "../binary/scratch.js";
import { Walker } from "../binary/walker.js";
import { SpirvError } from "../error.js";
import { MAX_LOWERED_INSTRUCTIONS } from "../limits.js";
import { Dialect } from "../module/dialect.js";
import { endOf, opcodeOf } from "../spec/first-word.js";
import { OperandKind } from "../spec/generated/kinds.js";
import { opName } from "../spec/names.js";
import type { Context } from "./context.js";
import { ModuleReader } from "./lower/module.js";
import { Reader } from "./lower/reader.js";
import { Program } from "./program.js";

export interface LowerOptions {
  /**
   * Shares interned types and constants with the other programs of this context. An id must mean one thing in a context,
   * so nodes get an `id` and a `wordOffset` only if it is still empty.
   */
  context?: Context;
  /**
   * Gives nodes a `wordOffset` in any context, counted from this. With the length of the modules before it, an offset
   * tells which module a node is from.
   * @internal
   */
  firstOffset?: number;
  /**
   * Lets `Source.bytes` point into the input, for a caller that is done with the program before the input can change.
   * @internal
   */
  keepsSourceBytes?: boolean;
}

/**
 * Reads a module into the structured IR. A function's declared merges become its constructs; one whose merges are
 * missing or do not fit is structurized. A module that cannot be read so is a `SpirvError` that names the instruction.
 * @example
 * const program = lower(assemble('OpCapability Shader OpMemoryModel Logical GLSL450 %1 = OpTypeBool'));
 * assert.equal(program.globals[0], program.boolType());
 */
export function lower(input: Input, options: LowerOptions = {}): Program {
  return lowerInto(new Program(new Dialect(), options.context), input, options);
}

/** Fills an empty program, whose context stands for `options.context`. */
export function lowerInto(program: Program, input: Input, options: LowerOptions): Program {
  const words = toWords(input);
  checkInstructionCount([words], MAX_LOWERED_INSTRUCTIONS, "the IR");
  return withScratch((scratch) => {
    const walker = scratch.object(Walker).start(words).walkAll();
    if (walker.hasUnknownWords) refuseHiddenIds(walker);
    // Tables are indexed by id, so a huge bound would cost memory that the module's size does not justify.
    if (words[HeaderWord.Bound] > 4 * words.length + 256) walker.start(withDenseIds(walker)).walkAll();
    new ModuleReader(new Reader(words, walker, program, scratch, options.firstOffset), options).read();
    return program;
  });
}

/** The IR renumbers ids, so a word that might be one cannot pass through it. */
function refuseHiddenIds({ words, kinds }: Walker): void {
  for (let at: number = HeaderWord.Length; at < words.length; at = endOf(words, at)) {
    for (let w = at + 1; w < endOf(words, at); w++) {
      if (kinds[w] !== OperandKind.Unknown || words[w] === 0 || words[w] >= words[HeaderWord.Bound]) continue;
      const problem = `has a word, ${words[w]}, that the grammar does not explain and that may be an id`;
      throw new SpirvError("ir/unknown-word", `${opName(opcodeOf(words[at]))} ${problem}`, { wordOffset: at });
    }
  }
}
