// The optimizer as one call, from a module to words.
import { checkInstructionCount, toWords, type Input } from "../binary/input.js";
import { MAX_LOWERED_INSTRUCTIONS } from "../limits.js";
import type { ValidateOptions } from "../validate/options.js";
import type { PipelineOptions, Preset } from "./pipelines.js";
import { runStages } from "./stages.js";

export interface OptimizeOptions extends ValidateOptions, PipelineOptions {
  /** Default: `"performance"`. */
  preset?: Preset;
  /**
   * Whether to validate the input first, and after legalizing the output. Default: true. `"legalize-pointers"` takes any input.
   * Without it, an invalid module may give any result.
   */
  validate?: boolean;
}

/**
 * Makes a module's code smaller and faster, and keeps what it computes and how it is bound.
 * With `"size"` the result is never longer than the input.
 * @throws InvalidModuleError with the validator's diagnostics
 * @throws SpirvError `optimize/stored-handle` if `"legalize-hlsl"` cannot tell which resource a variable holds
 * @example
 * const words = assemble(`OpCapability Shader OpCapability Linkage OpMemoryModel Logical GLSL450 %unused = OpTypeBool`);
 * assert.doesNotMatch(disassemble(optimize(words)), /OpTypeBool/);
 */
export function optimize(input: Input, options: OptimizeOptions = {}): Uint32Array {
  const { preset = "performance" } = options;
  const words = toWords(input);
  // Now, and not after seconds of validation.
  checkInstructionCount([words], MAX_LOWERED_INSTRUCTIONS, "the optimizer");
  return runStages(words, [preset], options);
}
