// Finds the errors that an operation, such as linking, added to its inputs. Users need not name a target environment
// for such an operation, so the environment and the layout rules are inferred from the inputs.
import { HeaderWord } from "../binary/input.js";
import { targetEnv, type EnvName } from "../spec/env.js";
import { firstWord } from "../spec/first-word.js";
import { Capability, Op } from "../spec/generated/enums.js";
import type { Diagnostic } from "./diagnostic.js";
import type { ValidateOptions } from "./options.js";
import { validate } from "./validate.js";

/** Features of a device that a module may rely on without declaring them. */
const FEATURES: ValidateOptions = { allowOffsetTextureOperand: true, allowVulkan32BitBitwise: true };

/** Sets of layout rules, from the strictest to the loosest. */
const LAYOUTS: readonly ValidateOptions[] = [
  {},
  { uniformBufferStandardLayout: true },
  { scalarBlockLayout: true },
  { scalarBlockLayout: true, workgroupScalarBlockLayout: true },
];

export const isAboutLayout = ({ code }: Diagnostic): boolean => code.startsWith("block-layout/");

/** A member or an element that lies over the next is wrong for any API. */
const isOverlap = ({ code }: Diagnostic): boolean => code === "block-layout/overlap" || code === "block-layout/stride";

const isCapability = (words: Uint32Array, at: number): boolean => words[at] === firstWord(Op.Capability, 2);

/**
 * Vulkan has no `Linkage` capability, but the libraries that are linked into a Vulkan module need it, so that error is
 * ignored.
 */
const refusesLinkage = (words: Uint32Array, { wordOffset = 0 }: Diagnostic): boolean =>
  isCapability(words, wordOffset) && words[wordOffset + 1] === Capability.Linkage;

function errorsOf(modules: readonly Uint32Array[], options: ValidateOptions): Diagnostic[] {
  return modules.flatMap((words) =>
    validate(words, options).filter((it) => it.severity === "error" && !refusesLinkage(words, it)),
  );
}

/**
 * The errors of `after` that `before` lacks. Ids and offsets differ between modules, so errors are counted by their
 * rule.
 */
function withoutKnown(before: readonly Diagnostic[], after: readonly Diagnostic[]): Diagnostic[] {
  const ruleOf = ({ code, vuid }: Diagnostic): string => `${code} ${vuid}`;
  const left = new Map<string, number>();
  for (const rule of before.map(ruleOf)) left.set(rule, (left.get(rule) ?? 0) + 1);
  return after.filter((error) => {
    const count = left.get(ruleOf(error)) ?? 0;
    left.set(ruleOf(error), count - 1);
    return count <= 0;
  });
}

function likelyEnv(words: Uint32Array): EnvName {
  for (let at: number = HeaderWord.Length; isCapability(words, at); at += 2)
    if (words[at + 1] === Capability.Kernel)
      return words[HeaderWord.Version] <= targetEnv("opencl2.2").version ? "opencl2.2" : "spv1.6";
  return "vulkan1.4";
}

/**
 * The errors of `output` that `inputs` do not have. With no `env`, they are those of Vulkan or OpenCL if the inputs are
 * valid there, and otherwise those of SPIR-V itself. Blocks are held to the strictest layout rules that the inputs keep.
 * A valid output takes one validation.
 */
export function addedErrors(
  inputs: readonly Uint32Array[],
  output: Uint32Array,
  given: ValidateOptions = {},
): Diagnostic[] {
  const env = given.env?.startsWith("vulkan") ? given.env : likelyEnv(output);
  const under = (layout: ValidateOptions): ValidateOptions => ({ ...given, ...FEATURES, ...layout, env });
  function ownErrors(): Diagnostic[] {
    const errors = errorsOf([output], given);
    return errors.length > 0 ? withoutKnown(errorsOf(inputs, given), errors) : errors;
  }
  const isOtherEnv = given.env !== undefined && given.env !== env;

  let after = errorsOf([output], under(LAYOUTS[0]));
  if (after.length === 0) return isOtherEnv ? ownErrors() : [];
  let tier = 0;
  let before = errorsOf(inputs, under(LAYOUTS[0]));
  while (tier < LAYOUTS.length - 1 && before.some(isAboutLayout)) before = errorsOf(inputs, under(LAYOUTS[++tier]));
  if (tier > 0) after = errorsOf([output], under(LAYOUTS[tier]));
  const added = withoutKnown(before, after);
  // If the inputs have errors of their own in the guessed environment, the guess was wrong.
  const isForEnv = given.env === undefined ? added.length === after.length : !isOtherEnv;
  return isForEnv ? added : [...added.filter(isOverlap), ...ownErrors()];
}
