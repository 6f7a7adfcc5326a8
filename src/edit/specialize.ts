// `specialize`: gives specialization constants their values.
import { specIdIn, type OpenConstant, type Specialization } from "../analysis/specialization.js";
import { toWords, type Input } from "../binary/input.js";
import { SpirvError } from "../error.js";
import { freezeAndFold, openConstants, setDefaults } from "../passes/values/spec-constants.js";
import { printable } from "../text/printable.js";
import { checkValues } from "./check-values.js";
import { unknownName } from "./names.js";
import { editProgram, runPasses } from "./program.js";
import { hasOnlyPlainUses, hasValidSizes } from "./value-uses.js";

export interface SpecializeOptions {
  /** Which constants become ordinary ones. With `"none"`, the values are only new defaults. Default: `"given"`. */
  freeze?: "given" | "all" | "none";
}

/** The ids that the keys of `values` stand for. Each key must stand for just one. */
function idsIn(open: readonly OpenConstant[], values: Specialization): Set<number> {
  const known = new Map<number | string, Set<number>>();
  for (const { id, name } of open)
    for (const key of name ? [id, name] : [id]) known.set(key, (known.get(key) ?? new Set<number>()).add(id));
  const ids = Object.keys(values).map((key) => {
    const spelled = specIdIn(key);
    const found = [...(known.get(spelled ?? key) ?? [])];
    if (found.length === 1) return found[0];
    if (found.length === 0)
      throw unknownName("specialization constant", key, spelled === undefined ? [...known.keys()].map(String) : []);
    const message = `"${printable(key)}" names the specialization constants ${found.join(", ")}; give an id`;
    throw new SpirvError("edit/ambiguous-name", message);
  });
  return new Set(ids);
}

/**
 * Makes the given specialization constants ordinary ones, and folds the constants computed from them. The others stay
 * open. An unknown id or name is a `SpirvError`, and so is a value that does not fit its type or makes the module invalid.
 * @example
 * const words = assemble(`OpCapability Shader OpCapability Linkage OpMemoryModel Logical GLSL450
 *   OpName %n "taps" OpDecorate %n SpecId 0 %int = OpTypeInt 32 1 %n = OpSpecConstant %int 3`);
 * assert.match(disassemble(specialize(words, { taps: 9 })), /OpConstant %int 9/);
 */
export function specialize(input: Input, values: Specialization, options: SpecializeOptions = {}): Uint32Array {
  const { freeze = "given" } = options;
  const words = toWords(input);
  let ids = new Set<number>();
  let isSurelyValid = false;
  const output = editProgram(words, (program) => {
    const open = openConstants(program);
    ids = idsIn(open, values);
    const isPlain = hasOnlyPlainUses(program);
    setDefaults(open, values);
    if (freeze !== "none") runPasses(program, freezeAndFold(freeze === "all" ? undefined : ids));
    isSurelyValid = isPlain && hasValidSizes(program);
  });
  if (isSurelyValid) return output;
  const given = Object.entries(values).map(([key, value]) => `${key}=${value}`);
  checkValues(words, output, { ids, isFrozen: freeze !== "none", label: given.join(", ") || "its defaults" });
  return output;
}
