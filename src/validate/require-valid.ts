// Validation for features that throw on an invalid module.
import type { Input } from "../binary/input.js";
import { SpirvError } from "../error.js";
import { InvalidModuleError } from "./diagnostic.js";
import type { ValidateOptions } from "./options.js";
import { validate } from "./validate.js";

export function requireValid(input: Input, options: ValidateOptions, subject = "the module"): void {
  const errors = validate(input, options).filter(({ severity }) => severity === "error");
  if (errors.length > 0) throw new InvalidModuleError(errors, subject);
}

/**
 * Runs `work` on input that was not validated. If it crashes and the input is invalid, the validator's error is thrown
 * instead.
 */
export function blamingInput<T>(input: Input, options: ValidateOptions, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof SpirvError)) requireValid(input, options);
    throw error;
  }
}
