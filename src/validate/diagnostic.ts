// What the validator gives back: diagnostics, or an error that carries them.
import { SpirvError } from "../error.js";

/** Something that the validator found. */
export interface Diagnostic {
  severity: "error" | "warning";
  /** Stable, such as `"memory/store-type"`. */
  code: string;
  message: string;
  /** Where the instruction starts. */
  wordOffset?: number;
  /** That instruction as text, with friendly names. */
  instruction?: string;
  /** The Vulkan rule that it breaks. */
  vuid?: string;
  /** How to fix it, where that is known. */
  hint?: string;
  /** Where the instruction comes from, if the module says. */
  source?: { file: string; line: number; column: number };
}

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

/** What a rule may add to a report. */
export interface Details {
  /** In full, or for a VUID-StandaloneSpirv rule just its end, such as `"None-04633"`. Left out unless the target is Vulkan. */
  vuid?: string;
  hint?: string;
  isWarning?: boolean;
}
