import { checkInstructionCount, toWords, type Input } from "../binary/input.js";
import { liftToWords } from "../ir/lift.js";
import { lower } from "../ir/lower.js";
import { PassManager } from "../ir/pass-manager.js";
import { MAX_LOWERED_INSTRUCTIONS } from "../limits.js";
import type { ValidateOptions } from "../validate/options.js";
import { blamingInput, requireValid } from "../validate/require.js";
import { pipelineFor, type PipelineOptions, type Preset } from "./pipelines.js";

export interface OptimizeOptions extends ValidateOptions, PipelineOptions {
  /** Default: `"performance"`. */
  preset?: Preset;
  /**
   * Whether to validate the input first, or with `"legalize-pointers"` the output afterwards. Default: true.
   * Without it, an invalid module may give any result.
   */
  validate?: boolean;
}

/**
 * Makes a module's code smaller and faster, and keeps what it computes and how it is bound.
 * @throws InvalidModuleError with the validator's diagnostics
 * @example
 * const words = assemble(`OpCapability Shader OpCapability Linkage OpMemoryModel Logical GLSL450 %unused = OpTypeBool`);
 * assert.doesNotMatch(disassemble(optimize(words)), /OpTypeBool/);
 */
export function optimize(input: Input, options: OptimizeOptions = {}): Uint32Array {
  const { preset = "performance", validate = true } = options;
  const steps = pipelineFor(preset, options);
  const words = toWords(input);
  // Now, and not after seconds of validation.
  checkInstructionCount([words], MAX_LOWERED_INSTRUCTIONS, "the optimizer");
  const takesInvalid = preset === "legalize-pointers";
  if (validate && !takesInvalid)
    requireValid(words, preset === "legalize-hlsl" ? { ...options, beforeHlslLegalization: true } : options);
  const output = blamingInput(words, options, () => {
    const program = lower(words);
    new PassManager(steps).run(program);
    return liftToWords(program);
  });
  if (validate && takesInvalid) requireValid(output, options, "the output");
  return output;
}
