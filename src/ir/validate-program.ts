// The SPIR-V validator, for a program between two passes.
import { blaming } from "../error.js";
import type { ValidateOptions } from "../validate/options.js";
import { requireValid } from "../validate/require-valid.js";
import { cloneProgram } from "./clone-program.js";
import { liftToWords } from "./lift.js";
import type { ProgramValidator } from "./pass-manager.js";

/**
 * What the option `validate` of a `PassManager` takes. The manager then throws an `InvalidModuleError` that names the
 * first pass to leave an invalid module. A copy is lifted, since lifting rewrites jumps, so the result does not change.
 * @example
 * const program = lower(assemble("OpCapability Shader OpCapability Linkage OpMemoryModel Logical GLSL450"));
 * const addDouble = { name: "add-double", run: (program) => program.floatType(64) !== null };
 * const manager = new PassManager([addDouble], { validate: validatorFor({ env: "spv1.6" }) });
 * assert.throws(() => manager.run(program), /after pass "add-double".*Float64/);
 */
export function validatorFor(options: ValidateOptions = {}): ProgramValidator {
  return (program, when) => {
    const words = blaming(when, () => liftToWords(cloneProgram(program)));
    requireValid(words, options, `${when}: the module`);
  };
}
