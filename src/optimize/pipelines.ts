// The presets, as lists of passes.
import { SpirvError } from "../error.js";
import { findDecoration } from "../ir/attributes.js";
import { isBufferClass } from "../ir/facts/memory.js";
import { asVariable } from "../ir/generated/operands.js";
import type { Node } from "../ir/nodes.js";
import type { PassStep } from "../ir/pass-manager.js";
import { inline } from "../passes/calls/inline/inline.js";
import { removeDeadGlobals, type PipelineOptions } from "../passes/cleanup/dead-globals.js";
import { removeDeadLanes } from "../passes/cleanup/dead-lanes.js";
import { sweep } from "../passes/cleanup/sweep.js";
import { convertIfs } from "../passes/control/convert-ifs.js";
import { packLoops } from "../passes/control/pack-loops.js";
import { reshape } from "../passes/control/reshape/reshape.js";
import { unroll } from "../passes/control/unroll.js";
import { addressTexelImages, fixPointers, loadTexelImages } from "../passes/hlsl/fix-pointers.js";
import { spillHandles } from "../passes/hlsl/spill-handles.js";
import { legalizePointers } from "../passes/pointers/legalize.js";
import { propagateConstants } from "../passes/values/propagate-constants.js";
import { simplify } from "../passes/values/simplify/simplify.js";
import { splitParams } from "../passes/values/split-params.js";
import { privateToLocal } from "../passes/variables/private-to-local.js";
import { promote } from "../passes/variables/promote.js";
import { propagateCopies } from "../passes/variables/propagate-copies.js";
import { scalarReplace } from "../passes/variables/scalar-replace.js";
import { Decoration, StorageClass } from "../spec/generated/enums.js";

export type { PipelineOptions };

/** A pipeline: for speed, for size, or to make valid what an HLSL compiler or pointer casts left. */
export type Preset = "performance" | "size" | "legalize-hlsl" | "legalize-pointers";

/**
 * The passes of a preset, to run with a `PassManager`, alone or among your own.
 * @example
 * const program = lower(assemble("OpCapability Shader OpMemoryModel Logical GLSL450 %unused = OpTypeBool"));
 * new PassManager(pipelineFor("size")).run(program);
 * assert.equal(program.globals.length, 0);
 */
export function pipelineFor(preset: Preset, options: PipelineOptions = {}): PassStep[] {
  if (preset === "legalize-pointers") return legalizePointers();
  if (preset !== "performance" && preset !== "size" && preset !== "legalize-hlsl") {
    throw new SpirvError(
      "option/preset",
      `${JSON.stringify(preset)} is not a preset; use performance, size, legalize-hlsl or legalize-pointers`,
    );
  }
  const { keepBindings, keepInterface, keepSpecConstants } = options;
  const isForSize = preset === "size";
  const isLegalizing = preset === "legalize-hlsl";
  const toLegalize = (...steps: PassStep[]): PassStep[] => (isLegalizing ? steps : []);
  // HLSL compilers leave pointers with the wrong storage class, and `simplify` trusts those, so they are mended first.
  const mend = toLegalize(fixPointers);
  const cleanUp = [...mend, simplify, sweep];
  return [
    ...toLegalize(spillHandles),
    inline(preset === "performance" ? {} : { exhaustive: isLegalizing }),
    ...toLegalize(loadTexelImages),
    privateToLocal,
    scalarReplace,
    promote,
    ...cleanUp,
    // Each of these returns at once if it has nothing to do, and only a change is followed by another clean-up.
    {
      repeat: [
        ...mend,
        propagateCopies,
        scalarReplace,
        promote,
        ...toLegalize(propagateConstants),
        unroll({ grow: isForSize ? "none" : isLegalizing ? "handles" : "marked" }),
        splitParams,
        removeDeadLanes,
        convertIfs,
        reshape,
      ],
      afterChange: cleanUp,
      // Finding which resource one variable holds may depend on another, and the module is illegal until all are found.
      limit: isLegalizing ? 32 : 6,
    },
    ...toLegalize(addressTexelImages, sweep),
    packLoops,
    removeDeadGlobals({
      keepBindings,
      keepInterface,
      keepSpecConstants,
      isDisposable: isLegalizing ? isUnbound : undefined,
    }),
  ];
}

/** HLSL compilers give no binding to a resource that is not used, and Vulkan allows none without. */
function isUnbound(variable: Node): boolean {
  const { storageClass } = asVariable(variable);
  const isResource = storageClass === StorageClass.UniformConstant || isBufferClass(storageClass);
  return isResource && !findDecoration(variable, Decoration.Binding);
}
