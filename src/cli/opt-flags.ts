// The flags of spirv-opt that name passes, and the passes of ours that have their effect.
import type { PassStep } from "../ir/pass-manager.js";
import type { PipelineOptions, Preset } from "../optimize/pipelines.js";
import type { Stage } from "../optimize/stages.js";
import { inline } from "../passes/calls/inline/inline.js";
import { mergeReturn } from "../passes/calls/merge-return.js";
import { removeDontInline } from "../passes/calls/remove-dont-inline.js";
import { removeDeadGlobals, removeUnusedInterface } from "../passes/cleanup/dead-globals.js";
import { removeDeadLanes } from "../passes/cleanup/dead-lanes.js";
import { removeDeadMembers } from "../passes/cleanup/dead-members.js";
import { stripDebug, stripNonSemantic } from "../passes/cleanup/strip.js";
import { sweep } from "../passes/cleanup/sweep.js";
import { trimCapabilities } from "../passes/cleanup/trim-capabilities.js";
import { convertIfs } from "../passes/control/convert-ifs.js";
import { packLoops } from "../passes/control/pack-loops.js";
import { reshape } from "../passes/control/reshape/reshape.js";
import { unroll } from "../passes/control/unroll.js";
import { convertRelaxedToHalf } from "../passes/precision/convert-to-half.js";
import { relaxFloatOps } from "../passes/precision/relax-float-ops.js";
import { fixPointers } from "../passes/hlsl/fix-pointers.js";
import { robustAccess } from "../passes/resources/robust-access.js";
import { splitDescriptors } from "../passes/resources/split-descriptors.js";
import { hoistInvariants } from "../passes/values/hoist-invariants.js";
import { propagateConstants } from "../passes/values/propagate-constants.js";
import { simplify } from "../passes/values/simplify/simplify.js";
import { foldSpecConstantOps, freezeSpecConstants, setSpecConstantDefaults } from "../passes/values/spec-constants.js";
import { privateToLocal } from "../passes/variables/private-to-local.js";
import { promote } from "../passes/variables/promote.js";
import { propagateCopies } from "../passes/variables/propagate-copies.js";
import { scalarReplaceUpTo } from "../passes/variables/scalar-replace.js";
import { parseInteger } from "../text/assembler/numbers.js";
import { UsageError } from "./failure.js";
import type { Flag, Refusals } from "./flags.js";

export interface PassFlag extends Flag {
  stage(options: PipelineOptions, value: string): Stage;
}

const runs = (help: string, ...steps: PassStep[]): PassFlag => ({ help, stage: () => ({ steps }) });

const preset = (help: string, name: Preset): PassFlag => ({ help, stage: () => name });

const removes = (help: string, kind: "functions" | "variables" | "constants"): PassFlag => ({
  help,
  stage: (options) => ({
    steps: [
      removeDeadGlobals({
        ...options,
        functions: false,
        variables: false,
        constants: false,
        types: false,
        [kind]: true,
      }),
    ],
  }),
});

export function defaultsIn(text: string): Record<number, string> {
  const defaults: Record<number, string> = {};
  for (const pair of text.split(/\s+/).filter(Boolean)) {
    // As in spirv-opt, an id is written like any other integer: 16, 0x10 or 020.
    const match = /^(\w+):([^:]+)$/.exec(pair);
    const id = match && parseInteger(match[1], 32, false);
    if (typeof id !== "bigint")
      throw new UsageError(`--set-spec-const-default-value needs ID:VALUE pairs, not "${pair}"`);
    defaults[Number(id)] = match![2];
  }
  return defaults;
}

const ALWAYS = "Always done.";
const AS_SSA = "The same as --ssa-rewrite.";
const AS_SIMPLIFY = "The same as --simplify-instructions.";

/** These can make an invalid module of a valid one. */
export const specConstantFlags: Record<string, PassFlag> = {
  "freeze-spec-const": runs("Make specialization constants ordinary ones.", freezeSpecConstants),
  "fold-spec-const-op-composite": runs("Fold operations on frozen constants.", foldSpecConstantOps),
  "set-spec-const-default-value": {
    value: '"ID:VALUE ..."',
    help: "Give specialization constants new defaults.",
    stage: (_, value) => ({ steps: [setSpecConstantDefaults(defaultsIn(value))] }),
  },
};

export const passFlags: Record<string, PassFlag> = {
  O: preset("Written -O. Optimize for speed.", "performance"),
  Os: preset("Written -Os. Optimize for size. The module never gets larger.", "size"),
  "legalize-hlsl": preset("Make an HLSL compiler's raw output valid, or fail with the cause.", "legalize-hlsl"),
  "legalize-pointers": preset(
    "Remove pointer casts and arithmetic. As the first pass, it takes invalid input.",
    "legalize-pointers",
  ),
  preset: {
    value: "NAME",
    choices: ["performance", "size", "legalize-hlsl", "legalize-pointers"],
    help: "One of the four above, by its name in the library.",
    stage: (_, name) => name as Preset,
  },
  "strip-debug": runs("Remove names, sources, lines and debug instructions.", stripDebug),
  "strip-nonsemantic": runs("Remove non-semantic instructions and decorations.", stripNonSemantic),
  "strip-reflect": runs("The same as --strip-nonsemantic.", stripNonSemantic),
  "compact-ids": runs(ALWAYS),
  "flatten-decorations": runs(ALWAYS),
  "unify-const": runs(ALWAYS),
  "cfg-cleanup": runs(ALWAYS),
  "wrap-opkill": runs("No effect: inlining is safe without it."),
  "inline-entry-points-exhaustive": runs("Inline calls.", inline()),
  "inline-entry-points-opaque": runs("The same as --inline-entry-points-exhaustive.", inline()),
  "remove-dont-inline": runs("Take DontInline off every function.", removeDontInline),
  "merge-return": runs("Give each function one return.", mergeReturn),
  "scalar-replacement": {
    value: "N",
    form: [/^\d+$/, "a whole number"],
    help: "Written --scalar-replacement[=N]. Split local structs and arrays of up to N parts; of any size for 0 or no N.",
    stage: (_, limit) => ({ steps: [scalarReplaceUpTo(Number(limit))] }),
  },
  "eliminate-dead-members": runs("Remove unused members of structs. Buffers keep their layout.", removeDeadMembers),
  "relax-float-ops": runs("Mark work on 32-bit floats as RelaxedPrecision.", relaxFloatOps),
  "convert-relaxed-to-half": runs("Compute RelaxedPrecision arithmetic in 16 bits.", convertRelaxedToHalf),
  "ssa-rewrite": runs("Turn local variables into values.", promote),
  "convert-local-access-chains": runs(AS_SSA, promote),
  "eliminate-local-single-block": runs(AS_SSA, promote),
  "eliminate-local-single-store": runs(AS_SSA, promote),
  "eliminate-local-multi-store": runs(AS_SSA, promote),
  "private-to-local": runs("Move private variables into the one function that uses them.", privateToLocal),
  "copy-propagate-arrays": runs("Read arrays in place of their local copies.", propagateCopies),
  "simplify-instructions": runs("Fold, number values, forward loads and take constant branches.", simplify),
  ccp: runs("Propagate constants through branches and loops, and simplify.", propagateConstants, simplify),
  "redundancy-elimination": runs(AS_SIMPLIFY, simplify),
  "local-redundancy-elimination": runs(AS_SIMPLIFY, simplify),
  "eliminate-dead-branches": runs(AS_SIMPLIFY, simplify),
  "eliminate-insert-extract": runs(AS_SIMPLIFY, simplify),
  "combine-access-chains": runs(AS_SIMPLIFY, simplify),
  "if-conversion": runs("Turn small ifs into selects.", convertIfs),
  "merge-blocks": runs("Write control flow in fewer blocks.", reshape, packLoops),
  "loop-unroll": runs("Unroll loops that are marked so, or that get no larger.", unroll()),
  "loop-invariant-code-motion": runs("Move invariant code out of loops.", hoistInvariants),
  "vector-dce": runs("Remove work on unused lanes.", removeDeadLanes, sweep),
  "eliminate-dead-inserts": runs("The same as --vector-dce.", removeDeadLanes, sweep),
  "eliminate-dead-code-aggressive": {
    help: "Remove dead code and globals.",
    stage: (options) => ({ steps: [sweep, removeDeadGlobals(options)] }),
  },
  "eliminate-dead-functions": removes("Remove unused functions.", "functions"),
  "eliminate-dead-variables": removes("Remove unused global variables.", "variables"),
  "eliminate-dead-const": removes("Remove unused constants.", "constants"),
  "fix-storage-class": runs("Mend the pointer types and interpolants of an HLSL compiler's raw output.", fixPointers),
  "interpolate-fixup": runs("The same as --fix-storage-class.", fixPointers),
  "graphics-robust-access": runs("Clamp every index into an array, a matrix or a vector.", robustAccess),
  "descriptor-scalar-replacement": runs(
    "Give each descriptor in an array or a struct its own binding.",
    splitDescriptors(),
  ),
  "descriptor-array-scalar-replacement": runs("The same, for arrays alone.", splitDescriptors({ structs: false })),
  "descriptor-composite-scalar-replacement": runs(
    "The same, for structs and arrays of structs.",
    splitDescriptors({ arrays: false }),
  ),
  "trim-capabilities": runs("Remove capabilities and extensions that nothing needs.", trimCapabilities),
  "remove-unused-interface-variables": runs("Take unused variables off entry points' lists.", removeUnusedInterface),
  ...specConstantFlags,
};

const all = (names: string, advice: string): Refusals =>
  Object.fromEntries(names.split(/\s+/).map((name) => [name, advice]));

export const refusedPasses: Refusals = {
  ...all(
    `canonicalize-ids code-sink eliminate-dead-input-components loop-fission loop-fusion loop-peeling
    loop-peeling-threshold loop-unroll-partial loop-unswitch reduce-load-size strength-reduction`,
    "the module means the same without it, so leave it out",
  ),
  ...all(
    `amd-ext-to-khr convert-to-sampled-image convert-to-untyped fix-func-call-param fix-opextinst-opcodes
    legalize-multidim-array modify-maximal-reconvergence replace-desc-array-access-using-var-index
    remove-duplicates replace-invalid-opcode spread-volatile-semantics struct-packing upgrade-memory-model workaround-1209`,
    "no pass here has its effect, so run spirv-opt for this one",
  ),
  "split-combined-image-sampler": "use spirts edit --split-samplers",
  "resolve-binding-conflicts":
    "spirts edit --split-samplers gives each sampler a binding of its own, and --rebind moves others",
  "switch-descriptorset": "use spirts edit --rebind",
};
