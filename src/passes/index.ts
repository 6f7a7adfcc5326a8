// The entry point "spirts/ir": the IR, and the passes over it.
export * from "../ir/index.js";
export { Effect, effectsOf } from "./effects.js";
export { layoutOf, type TypeLayoutOptions } from "./layout.js";
export type { LayoutRules, MemberLayout, TypeLayout } from "../analysis/layout.js";
export { Memory } from "./memory.js";
export { inline, type InlineOptions } from "./inline.js";
export { mergeReturn } from "./merge-return.js";
export { sweep } from "./sweep.js";
export { removeDeadGlobals, removeUnusedInterface, type DeadGlobalsOptions } from "./dead-globals.js";
export { simplify } from "./simplify.js";
export { hoistInvariants } from "./hoist-invariants.js";
export { convertIfs } from "./convert-ifs.js";
export { packLoops } from "./pack-loops.js";
export { reshape } from "./reshape.js";
export { promote } from "./promote.js";
export { scalarReplace } from "./scalar-replace.js";
export { privateToLocal } from "./private-to-local.js";
export { propagateCopies } from "./propagate-copies.js";
export { removeDeadLanes } from "./dead-lanes.js";
export { stripDebug, stripNonSemantic } from "./strip.js";
export { unroll, type UnrollOptions } from "./unroll.js";
export { trimCapabilities } from "./trim-capabilities.js";
export {
  foldSpecConstantOps,
  freezeSpecConstants,
  setSpecConstantDefaults,
  type SpecConstantValues,
} from "./spec-constants.js";
export { pipelineFor, type PipelineOptions, type Preset } from "./pipelines.js";
export { splitParams } from "./split-params.js";
export { spillHandles } from "./spill-handles.js";
export { fixPointers } from "./fix-pointers.js";
export { linkPrograms } from "./link/link.js";
export { minimizeExports, resolveImports, type ExportFilter, type ResolveOptions } from "./link/symbols.js";
export { legalizePointers } from "./pointers/legalize.js";
export { liftPointers } from "./pointers/lift.js";
export { lowerPointers } from "./pointers/lower.js";
export { inferPointerUses } from "./pointers/uses.js";
