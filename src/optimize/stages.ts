// Runs presets and passes from words to words, and keeps the promises of the presets: a legal result, or one no longer.
import { withDenseIds } from "../binary/compact.js";
import { withScratch } from "../binary/scratch.js";
import { Walker } from "../binary/walker.js";
import { SpirvError } from "../error.js";
import { Memory } from "../ir/facts/memory.js";
import { asStore } from "../ir/generated/operands.js";
import { liftToWords } from "../ir/lift.js";
import { lower } from "../ir/lower.js";
import { bodyOf, resolve, type Node } from "../ir/nodes.js";
import { PassManager, type PassStep } from "../ir/pass-manager.js";
import type { Program } from "../ir/program.js";
import { locationOf } from "../ir/source-location.js";
import { isHandleType } from "../ir/types.js";
import { typeOf } from "../ir/values.js";
import { eachNode } from "../ir/walk.js";
import { removeDeadGlobals } from "../passes/cleanup/dead-globals.js";
import { sweep } from "../passes/cleanup/sweep.js";
import { isAggregateType } from "../spec/classes.js";
import { Capability, Op } from "../spec/generated/enums.js";
import type { ValidateOptions } from "../validate/options.js";
import { blamingInput, requireValid } from "../validate/require-valid.js";
import { pipelineFor, type PipelineOptions, type Preset } from "./pipelines.js";

/** A preset, or passes of the caller's choice. */
export type Stage = Preset | { readonly steps: readonly PassStep[] };

export interface StageOptions extends ValidateOptions, PipelineOptions {
  /** Whether to validate the input, and the output of legalizing. Default: true. */
  validate?: boolean;
}

/** Runs steps on a program that was just lowered. It is called again for each smaller plan that `"size"` tries. */
export type StepRunner = (steps: PassStep[], program: Program) => void;

const runPlainly: StepRunner = (steps, program) => void new PassManager(steps, { skipStatistics: true }).run(program);

/** Whether the first stage takes input that is not valid. Any other trusts its input. */
export const takesInvalid = (stages: readonly Stage[]): boolean => stages[0] === "legalize-pointers";

/** Whether a stage legalizes. Between its passes the program need not be valid SPIR-V. */
export const legalizes = (stages: readonly Stage[]): boolean =>
  stages.includes("legalize-hlsl") || stages.includes("legalize-pointers");

/** The rules that the output must meet: what HLSL is excused before legalizing, it is not afterwards. */
export const outputRules = (stages: readonly Stage[], rules: ValidateOptions): ValidateOptions =>
  stages.includes("legalize-hlsl") ? { ...rules, beforeHlslLegalization: false } : rules;

/** Legalizing gives a valid module or throws, and `"size"` adds no word to the result. */
export function runStages(
  words: Uint32Array,
  stages: readonly Stage[],
  options: StageOptions,
  run = runPlainly,
): Uint32Array {
  const { validate = true } = options;
  const isHlsl = stages.includes("legalize-hlsl");
  const stepsOf = (stage: Stage, forSize?: PassStep[]): readonly PassStep[] => {
    if (typeof stage === "object" && stage?.steps) return stage.steps;
    return stage === "size" && forSize ? forSize : pipelineFor(stage as Preset, options);
  };
  const plan = (forSize?: PassStep[]): PassStep[] =>
    stages.reduce<PassStep[]>((steps, stage) => steps.concat(stepsOf(stage, forSize)), []);
  const attempt = (steps: PassStep[]): Uint32Array =>
    blamingInput(words, options, () => {
      // No pass reads the text of the source, but a caller's own runner may print it.
      const program = lower(words, { keepsSourceBytes: run === runPlainly });
      run(steps, program);
      if (validate && isHlsl) refuseStoredHandles(program);
      return liftToWords(program);
    });

  const steps = plan();
  if (validate && !takesInvalid(stages))
    requireValid(words, isHlsl ? { ...options, beforeHlslLegalization: true } : options);
  let output = attempt(steps);
  if (output.length > words.length && stages.includes("size")) {
    // The passes count nodes, but lifting adds labels and branches, so only the words tell whether a plan paid off.
    // It did not, so try two that do less: one that only drops what is dead, and one that does nothing for size.
    const tidied = attempt(plan([sweep, removeDeadGlobals(options)]));
    const rest = plan([]);
    for (const other of [tidied, rest.length > 0 ? attempt(rest) : renumbered(words)])
      if (other.length < output.length) output = other;
  }
  if (validate && legalizes(stages)) requireValid(output, outputRules(stages, options), "the output");
  return output;
}

const renumbered = (words: Uint32Array): Uint32Array =>
  withScratch((scratch) => withDenseIds(scratch.object(Walker).start(words).walkAll()));

// The last check of legalizing HLSL: that no image, sampler or acceleration structure is left in a variable.

/**
 * Throws if a shader still stores an image, a sampler or an acceleration structure. Only Vulkan's rules forbid that, so
 * validating for a universal target would pass a module that no device takes.
 */
function refuseStoredHandles(program: Program): void {
  const { capabilities } = program.dialect;
  // A library is legalized again once it is linked, and the other two make handles plain values.
  if ([Capability.Linkage, Capability.Kernel, Capability.BindlessTextureNV].some((it) => capabilities.has(it))) return;
  const holders = new Set<Node>();
  for (const type of program.globals) {
    const holdsOne = isAggregateType(type.op) && type.args.some((part) => holders.has(resolve(part)));
    if (holdsOne || isHandleType(type)) holders.add(type);
  }
  if (holders.size === 0) return;
  const refuse = (node: Node): void => {
    if (node.op !== Op.Store) return;
    const { pointer, object } = asStore(node);
    if (!holders.has(typeOf(object))) return;
    const { name } = new Memory(program).rootOf(pointer);
    const at = locationOf(node);
    throw new SpirvError(
      "optimize/stored-handle",
      `an image, sampler or acceleration structure stays in ${name ? `the variable ${JSON.stringify(name)}` : "a variable"}` +
        `${at ? ` (${JSON.stringify(at.file)}, line ${at.line})` : ""}, which Vulkan does not allow: ` +
        "it is chosen at run time, or passed to a function that cannot be inlined",
    );
  };
  for (const fn of program.functions) eachNode(bodyOf(fn).nodes, refuse);
}
