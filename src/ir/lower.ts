import { withDenseIds } from "../binary/compact.js";
import { checkInstructionCount, HeaderWord, toWords, type Input } from "../binary/input.js";
import { withScratch } from "../binary/scratch.js";
import { Walker } from "../binary/walker.js";
import { MAX_LOWERED_INSTRUCTIONS } from "../limits.js";
import { Dialect } from "../module/dialect.js";
import type { Context } from "./context.js";
import { ModuleReader } from "./lower/module.js";
import { Reader, refuseHiddenIds } from "./lower/reader.js";
import { Program } from "./program.js";

export interface LowerOptions {
  /**
   * Shares interned types and constants with the other programs of this context. An id must mean one thing in a context,
   * so nodes get an `id` and a `wordOffset` only if it is still empty.
   */
  context?: Context;
}

/**
 * Reads a module into the structured IR. A function's declared merges become its constructs; one whose merges are
 * missing or do not fit is structurized. A module that cannot be read so is a `SpirvError` that names the instruction.
 * @example
 * const program = lower(assemble('OpCapability Shader OpMemoryModel Logical GLSL450 %1 = OpTypeBool'));
 * assert.equal(program.globals[0], program.boolType());
 */
export function lower(input: Input, options: LowerOptions = {}): Program {
  const words = toWords(input);
  checkInstructionCount([words], MAX_LOWERED_INSTRUCTIONS, "the IR");
  return withScratch((scratch) => {
    const walker = scratch.object(Walker).start(words).walkAll();
    if (walker.hasUnknownWords) refuseHiddenIds(walker);
    // Tables are indexed by id.
    if (words[HeaderWord.Bound] > 4 * words.length + 256) walker.start(withDenseIds(walker)).walkAll();
    const program = new Program(new Dialect(), options.context);
    new ModuleReader(new Reader(words, walker, program, scratch)).read();
    return program;
  });
}
