import { toWords, type Input } from "../binary/input.js";
import { SpirvError } from "../error.js";
import { findDecoration } from "../ir/attributes.js";
import type { Scalar } from "../ir/constants.js";
import type { Node } from "../ir/nodes.js";
import { PassManager } from "../ir/pass-manager.js";
import type { Program } from "../ir/program.js";
import { foldSpecConstantOps, freezeChosen, setSpecConstantDefaults } from "../passes/spec-constants.js";
import { Decoration, Op } from "../spec/generated/enums.js";
import { printable } from "../text/printable.js";
import type { Diagnostic } from "../validate/diagnostic.js";
import { validate } from "../validate/validate.js";
import { unknownName } from "./names.js";
import { editProgram } from "./program.js";
import { valuesMayMatter } from "./value-uses.js";

/** Values by `SpecId` or by name. A string is read as the assembler reads a literal, or as `true` or `false`. */
export type SpecializeValues = Readonly<Record<number | string, Scalar | string>>;

export interface SpecializeOptions {
  /** Which constants become ordinary ones. With `"none"`, the values are only new defaults. Default: `"given"`. */
  freeze?: "given" | "all" | "none";
}

const specIdOf = (node: Node): number | undefined => findDecoration(node, Decoration.SpecId)?.literals[0];

function valuesById({ globals }: Program, values: SpecializeValues): Record<number, Scalar | string> {
  const ids = new Map<string, Set<number>>();
  const bools = new Set<number>();
  for (const node of globals) {
    const id = specIdOf(node);
    if (id === undefined) continue;
    if (node.op !== Op.SpecConstant) bools.add(id);
    ids.set(String(id), new Set([id]));
    if (node.name && !/^\d+$/.test(node.name)) ids.set(node.name, (ids.get(node.name) ?? new Set<number>()).add(id));
  }
  const byId: Record<number, Scalar | string> = {};
  for (const [key, given] of Object.entries(values)) {
    const found = ids.get(key);
    if (!found) throw unknownName("specialization constant", key, /^\d+$/.test(key) ? [] : [...ids.keys()]);
    if (found.size > 1) {
      const message = `"${printable(key)}" names the specialization constants ${[...found].join(", ")}; give an id`;
      throw new SpirvError("edit/ambiguous-name", message);
    }
    const [id] = found;
    // A bool may share its id with an integer, which then reads it as 0 or 1.
    const truth = bools.has(id) ? ["false", "true"].indexOf(String(given)) : -1;
    const value = truth < 0 ? given : truth;
    if (id in byId && byId[id] !== value)
      throw new SpirvError("edit/value", `specialization constant ${id} ("${printable(key)}") is given two values`);
    byId[id] = value;
  }
  return byId;
}

/** A value can fit its type and still break the module: an array length of 0, or one that runs into the next member. */
function checkFit(input: Input, output: Uint32Array, values: SpecializeValues): void {
  const errorsOf = (module: Input): Diagnostic[] => validate(module).filter(({ severity }) => severity === "error");
  const errors = errorsOf(output);
  if (errors.length === 0) return;
  const before = new Set(errorsOf(input).map(({ code }) => code));
  const fresh = errors.find(({ code }) => !before.has(code));
  if (!fresh) return;
  const given = Object.entries(values).map(([key, value]) => `${key}=${value}`);
  const message = `with ${printable(given.join(", ") || "its defaults")} the module is not valid: ${fresh.message}`;
  throw new SpirvError("edit/value", message);
}

/**
 * Makes the given specialization constants ordinary ones, and folds the constants computed from them. The others stay
 * open. An unknown id or name is a `SpirvError`, and so is a value that does not fit its type or makes the module invalid.
 * @example
 * const words = assemble(`OpCapability Shader OpCapability Linkage OpMemoryModel Logical GLSL450
 *   OpName %n "taps" OpDecorate %n SpecId 0 %int = OpTypeInt 32 1 %n = OpSpecConstant %int 3`);
 * assert.match(disassemble(specialize(words, { taps: 9 })), /OpConstant %int 9/);
 */
export function specialize(input: Input, values: SpecializeValues, options: SpecializeOptions = {}): Uint32Array {
  const { freeze = "given" } = options;
  const words = toWords(input);
  const output = editProgram(words, (program) => {
    const byId = valuesById(program, values);
    const isChosen = (node: Node): boolean => freeze === "all" || (specIdOf(node) ?? -1) in byId;
    const freezing = freeze === "none" ? [] : [freezeChosen(isChosen), foldSpecConstantOps];
    new PassManager([setSpecConstantDefaults(byId), ...freezing]).run(program);
  });
  if (valuesMayMatter(words)) checkFit(words, output, values);
  return output;
}
