// The structured IR back to words. `lift/module.ts` writes the sections, with `lift/globals.ts` for what stands outside
// functions and `lift/blocks.ts` for their trees. All write their instructions with the `Emitter` of `lift/emitter.ts`.
import { compactIds } from "../binary/compact.js";
import { withScratch } from "../binary/scratch.js";
import { Walker } from "../binary/walker.js";
import type { Module } from "../module/module.js";
import { parse } from "../module/parse.js";
import { Capability } from "../spec/generated/enums.js";
import { withImplied } from "../spec/needs.js";
import { relink } from "./facts/incoming-jumps.js";
import { legalizeFunction } from "./legalize/control-flow.js";
import { SPIRV_CONTROL_FLOW } from "./legalize/rules.js";
import { writeProgram } from "./lift/module.js";
import { mendPointers } from "./lift/pointers.js";
import type { Program } from "./program.js";

/**
 * Writes a program as a module, with ids numbered afresh. In a shader, jumps that SPIR-V cannot express are first
 * rewritten in the program itself, which keeps its meaning. A node with a bug or error diagnostic is a `SpirvError`.
 * @example
 * const words = assemble('OpCapability Shader OpMemoryModel Logical GLSL450 %1 = OpTypeBool');
 * assert.deepEqual(lift(lower(words)).assemble(), words);
 */
export function lift(program: Program): Module {
  return parse(liftToWords(program));
}

/**
 * The words of `lift(program)`, without the cost of making a `Module` of them.
 * @example
 * const words = assemble('OpCapability Shader OpMemoryModel Logical GLSL450 %1 = OpTypeBool');
 * assert.deepEqual(liftToWords(lower(words)), words);
 */
export function liftToWords(program: Program): Uint32Array {
  const { capabilities } = program.dialect;
  const needsMerges = capabilities.has(Capability.Shader) || withImplied(capabilities).has(Capability.Shader);
  for (const fn of needsMerges ? program.functions : []) {
    mendPointers(program, fn);
    relink(fn);
    legalizeFunction(program, fn, SPIRV_CONTROL_FLOW);
  }
  return withScratch((scratch) => {
    const words = writeProgram(program, needsMerges, scratch);
    // Numbering by first mention makes the ids depend on the words alone, and not on the shape of the tree.
    compactIds(scratch.object(Walker).start(words).walkAll(), scratch);
    return words;
  });
}
