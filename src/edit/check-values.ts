// A value can fit its constant's type and still break the module: an array length of 0, or one that runs into the next member.
import { SpirvError } from "../error.js";
import { PassManager } from "../ir/pass-manager.js";
import { foldSpecConstantOps, freezeSpecConstants } from "../passes/spec-constants.js";
import { printable } from "../text/printable.js";
import { addedErrors } from "../validate/compare.js";
import type { Diagnostic } from "../validate/diagnostic.js";
import type { ValidateOptions } from "../validate/options.js";
import { editProgram } from "./program.js";
import { valuesMayMatter } from "./value-uses.js";

/** The module that a device sees if nothing more is specialized. The validator judges no length that is still open. */
const atDefaults = (words: Uint32Array): Uint32Array =>
  editProgram(words, (program) => new PassManager([freezeSpecConstants, foldSpecConstantOps]).run(program));

export interface ValueChange extends ValidateOptions {
  /** The `SpecId`s of the constants that were set or frozen. Default: all. */
  ids?: ReadonlySet<number>;
  /** The values, as a message shows them. */
  label: string;
}

function firstError(input: Uint32Array, output: Uint32Array, rules: ValidateOptions): Diagnostic | undefined {
  const [error] = addedErrors([input], output, rules);
  if (error ? !error.code.startsWith("block-layout/") : !valuesMayMatter(output)) return error;
  // Only with its lengths does the input show which layout rules it keeps, unless its defaults break them all.
  const settled = atDefaults(input);
  const loosest = { ...rules, scalarBlockLayout: true, workgroupScalarBlockLayout: true };
  if (error && addedErrors([input], settled, loosest).length > 0) return error;
  return addedErrors([settled], atDefaults(output), rules)[0];
}

/** Throws if setting or freezing constants made `output` invalid, as it is or under the defaults that it now has. */
export function checkValues(input: Uint32Array, output: Uint32Array, { ids, label, ...rules }: ValueChange): void {
  const error = valuesMayMatter(input, ids) && firstError(input, output, rules);
  if (error) throw new SpirvError("edit/value", `with ${printable(label)} the module is not valid: ${error.message}`);
}
