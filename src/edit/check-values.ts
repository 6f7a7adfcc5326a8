// A value can fit its constant's type and still break the module: an array length of 0, or one that runs into the next member.
import { SpirvError } from "../error.js";
import { PassManager } from "../ir/pass-manager.js";
import { foldSpecConstantOps, freezeIds } from "../passes/values/spec-constants.js";
import { printable } from "../text/printable.js";
import { addedErrors, isAboutLayout } from "../validate/added-errors.js";
import type { Diagnostic } from "../validate/diagnostic.js";
import type { ValidateOptions } from "../validate/options.js";
import { editProgram } from "./program.js";
import { valuesMayMatter } from "./value-uses.js";

/** The module with these constants, or all, at their defaults. The validator judges no value that is still open. */
function settled(words: Uint32Array, ids?: ReadonlySet<number>): Uint32Array {
  if (!valuesMayMatter(words, ids)) return words;
  return editProgram(words, (program) => new PassManager([freezeIds(ids), foldSpecConstantOps]).run(program));
}

export interface ValueChange extends ValidateOptions {
  /** The `SpecId`s that were given values. */
  ids: ReadonlySet<number>;
  /** Whether other constants may have been frozen too. */
  freezesOthers: boolean;
  /** The values, as a message shows them. */
  label: string;
}

function layoutError(
  input: Uint32Array,
  output: Uint32Array,
  rules: ValidateOptions,
  found?: Diagnostic,
): Diagnostic | undefined {
  const whole = settled(output);
  if (whole === output && !found) return undefined;
  // Only with its lengths does the input show which layout rules it keeps, unless its defaults break them all.
  const before = settled(input);
  const loosest = { ...rules, scalarBlockLayout: true, workgroupScalarBlockLayout: true };
  if (found && addedErrors([input], before, loosest).length > 0) return found;
  return addedErrors([before], whole, rules).find(isAboutLayout);
}

/**
 * Throws if the values make `output` invalid. What also depends on an open constant may be put right by that one's
 * value. Only layouts are judged at its default, since no device tells of an overlap.
 */
export function checkValues(input: Uint32Array, output: Uint32Array, change: ValueChange): void {
  const { ids, freezesOthers, label, ...rules } = change;
  if (!valuesMayMatter(input, freezesOthers ? undefined : ids)) return;
  const errors = addedErrors([input], settled(output, ids), rules);
  const error = errors.find((it) => !isAboutLayout(it)) ?? layoutError(input, output, rules, errors[0]);
  if (error) throw new SpirvError("edit/value", `with ${printable(label)} the module is not valid: ${error.message}`);
}
