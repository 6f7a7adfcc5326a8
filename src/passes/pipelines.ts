// The presets, as lists of passes.
import { SpirvError } from "../error.js";
import type { PassStep } from "../ir/pass-manager.js";
import { convertIfs } from "./convert-ifs.js";
import { removeDeadGlobals, type PipelineOptions } from "./dead-globals.js";
import { removeDeadLanes } from "./dead-lanes.js";
import { fixPointers } from "./fix-pointers.js";
import { inline } from "./inline.js";
import { packLoops } from "./pack-loops.js";
import { legalizePointers } from "./pointers/legalize.js";
import { privateToLocal } from "./private-to-local.js";
import { promote } from "./promote.js";
import { propagateCopies } from "./propagate-copies.js";
import { reshape } from "./reshape.js";
import { scalarReplace } from "./scalar-replace.js";
import { simplify } from "./simplify.js";
import { spillHandles } from "./spill-handles.js";
import { splitParams } from "./split-params.js";
import { sweep } from "./sweep.js";
import { unroll } from "./unroll.js";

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
  // Before `simplify`, which trusts storage classes.
  const mend = isLegalizing ? [fixPointers] : [];
  const cleanUp = [...mend, simplify, sweep];
  return [
    ...(isLegalizing ? [spillHandles] : []),
    inline(preset === "performance" ? {} : { exhaustive: isLegalizing }),
    privateToLocal,
    scalarReplace,
    promote,
    ...cleanUp,
    // Each of these leaves at once if it has nothing to do, so most shaders are cleaned up just once.
    {
      repeat: [
        ...mend,
        propagateCopies,
        scalarReplace,
        promote,
        unroll({ grow: isForSize ? "none" : "marked" }),
        splitParams,
        removeDeadLanes,
        convertIfs,
        reshape,
      ],
      afterChange: cleanUp,
      limit: 6,
    },
    packLoops,
    removeDeadGlobals({ keepBindings, keepInterface, keepSpecConstants }),
  ];
}
