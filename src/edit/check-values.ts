// Refuses values for specialization constants that make a module invalid. A value can fit its constant's type and still
// do so: as an array length of 0, say, or one that makes the array run into the next member.
import { HeaderWord } from "../binary/input.js";
import { SpirvError } from "../error.js";
import { freezeAndFold } from "../passes/values/spec-constants.js";
import { isSpecConstant } from "../spec/classes.js";
import { endOf, opcodeOf } from "../spec/first-word.js";
import { Op } from "../spec/generated/enums.js";
import { printable } from "../text/printable.js";
import { addedErrors, isAboutLayout } from "../validate/added-errors.js";
import type { Diagnostic } from "../validate/diagnostic.js";
import type { ValidateOptions } from "../validate/options.js";
import { editProgram, runPasses } from "./program.js";

export interface ValueChange extends ValidateOptions {
  /** The `SpecId`s that were given values. */
  ids: ReadonlySet<number>;
  /** Whether the output already has those constants frozen, and all that is computed from them folded. */
  isFrozen?: boolean;
  /** The values, as a message shows them. */
  label: string;
}

function hasSpecConstants(words: Uint32Array): boolean {
  for (let at: number = HeaderWord.Length; at < words.length; at = endOf(words, at)) {
    const op = opcodeOf(words[at]);
    if (op === Op.Function || isSpecConstant(op)) return op !== Op.Function;
  }
  return false;
}

/** Freezes these constants, or all, at their defaults, since the validator judges no value that is still open. */
function frozen(words: Uint32Array, ids?: ReadonlySet<number>): Uint32Array {
  if (!hasSpecConstants(words)) return words;
  return editProgram(words, (program) => runPasses(program, freezeAndFold(ids)));
}

/** The layout error that `output` adds when every constant has its default. `found` is one that shows even without. */
function layoutError(
  input: Uint32Array,
  output: Uint32Array,
  rules: ValidateOptions,
  found?: Diagnostic,
): Diagnostic | undefined {
  // The input shows which layout rules it keeps only once its array lengths are known. If its own defaults break even
  // the loosest rules, it shows nothing, and the error that was found stands.
  const before = frozen(input);
  const loosest = { ...rules, scalarBlockLayout: true, workgroupScalarBlockLayout: true };
  if (found && addedErrors([input], before, loosest).length > 0) return found;
  return addedErrors([before], frozen(output), rules).find(isAboutLayout);
}

/**
 * Throws if the values make `output` invalid. An error that also depends on an open constant is let through, since that
 * one's value may put it right. Layouts are the exception and are judged at the defaults, as no device reports an overlap.
 */
export function checkValues(input: Uint32Array, output: Uint32Array, change: ValueChange): void {
  const { ids, isFrozen, label, ...rules } = change;
  if (!hasSpecConstants(input)) return;
  let hasOpenLayout = false;
  const listening = { ...rules, onOpenLayout: () => (hasOpenLayout = true) };
  const errors = addedErrors([input], isFrozen ? output : frozen(output, ids), listening);
  if (errors.length === 0 && !hasOpenLayout) return;
  const error = errors.find((it) => !isAboutLayout(it)) ?? layoutError(input, output, rules, errors[0]);
  if (error) throw new SpirvError("edit/value", `with ${printable(label)} the module is not valid: ${error.message}`);
}
