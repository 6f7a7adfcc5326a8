import type { Input } from "../binary/input.js";
import { SpirvError } from "../error.js";
import type { Diagnostic } from "./diagnostic.js";
import type { ValidateOptions } from "./options.js";
import { validate } from "./validate.js";

/** Thrown by what needs a valid module. Its message and place are those of the first error. */
export class InvalidModuleError extends SpirvError {
  readonly diagnostics: readonly Diagnostic[];

  /** @internal */
  constructor(errors: readonly Diagnostic[], subject: string) {
    const [{ message, wordOffset }] = errors;
    const more = errors.length > 1 ? ` (and ${errors.length - 1} more)` : "";
    super("module/invalid", `${subject} is not valid: ${message}${more}`, { wordOffset });
    this.diagnostics = errors;
  }
}

export function requireValid(input: Input, options: ValidateOptions, subject = "the module"): void {
  const errors = validate(input, options).filter(({ severity }) => severity === "error");
  if (errors.length > 0) throw new InvalidModuleError(errors, subject);
}

/** Runs `work` on input that was not validated. Where it trips over a fault of that input, the validator names it. */
export function blamingInput<T>(input: Input, options: ValidateOptions, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof SpirvError)) requireValid(input, options);
    throw error;
  }
}
