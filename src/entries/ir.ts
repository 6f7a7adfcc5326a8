// The entry point "spirts/ir": the IR, and the passes over it.
export * from "../analysis/index.js";
export {
  Attribute,
  decorate,
  findDecoration,
  literalString,
  NO_MEMBER,
  stringLiterals,
  undecorate,
} from "../ir/attributes.js";
export { Context } from "../ir/context.js";
export {
  bodyOf,
  Construct,
  endsRegion,
  firstJumpArg,
  IrOp,
  isConditionalJump,
  isConstruct,
  isDeclaration,
} from "../ir/nodes.js";
export { isJoin, isJump, Label, Loc, MAX_NESTING, Node, Region, resolve, type NodeDiagnostic } from "../ir/nodes.js";
export { Program, type EntryPoint, type Link, type Mode, type Source } from "../ir/program.js";
export { isDeadRegion, relink } from "../ir/facts/incoming-jumps.js";
export { verify } from "../ir/verify.js";
export { cloneFunction, cloneNode, cloneRegion, type Copies } from "../ir/clone.js";
export { constant, constantValue, type Scalar } from "../ir/constants.js";
export type { Cursor, Position } from "../ir/cursor.js";
export { addDiagnostic, collectDiagnostics, type FoundDiagnostic } from "../ir/diagnostics.js";
export { addVariable, NodeBuilder } from "../ir/node-builder.js";
export type { Arm, Case, LoopLabels, LoopPart, VariableOptions } from "../ir/node-builder.js";
export { addBuffer, type BufferOptions } from "../ir/buffers.js";
export { NodeMap } from "../ir/node-map.js";
export { AnalysisCache, PassManager } from "../ir/pass-manager.js";
export { entryPointUses, type VariableUse } from "../ir/facts/entry-point-uses.js";
export type { Pass, PassGroup, PassOptions, PassStatistics, PassStep, ProgramValidator } from "../ir/pass-manager.js";
export { validatorFor } from "../ir/validate-program.js";
export { cloneProgram } from "../ir/clone-program.js";
export { countUses, findUsers } from "../ir/facts/uses.js";
export { operandsOf, type Operands } from "../ir/operands.js";
export type { ImageOperandsView, MemoryAccessView } from "../ir/generated/operands.js";
export { componentOf, pointeeOf, viewAs, viewOf, type TypeView } from "../ir/types.js";
export { eachNode, eachRegion, rewriteNodes, someNode } from "../ir/walk.js";
export { locationOf, type SourceLocation } from "../ir/source-location.js";
export { typeOf } from "../ir/values.js";
export { transform, visit, type BlockStart, type Transformer, type Visitor } from "../ir/visit.js";
export { compare, print, snapshot, type CompareOptions, type FormatOptions } from "../ir/print/index.js";
export type { Printable, PrintOptions, Snapshot, SnapshotOptions } from "../ir/print/index.js";
export { programCallGraph } from "../ir/facts/functions.js";
export { lift, liftToWords } from "../ir/lift.js";
export { legalizeControlFlow } from "../ir/legalize/control-flow.js";
export { SPIRV_CONTROL_FLOW, WGSL_CONTROL_FLOW, type ControlFlowRules } from "../ir/legalize/rules.js";
export { lower, type LowerOptions } from "../ir/lower.js";
export { Effect, effectsOf } from "../ir/facts/effects.js";
export { layoutOf, type TypeLayoutOptions } from "../ir/facts/layout.js";
export type { LayoutRules, MemberLayout, TypeLayout } from "../analysis/layout.js";
export { Memory } from "../ir/facts/memory.js";
export { inline, type InlineOptions } from "../passes/calls/inline/inline.js";
export { mergeReturn } from "../passes/calls/merge-return.js";
export { sweep } from "../passes/cleanup/sweep.js";
export { removeDeadGlobals, removeUnusedInterface, type DeadGlobalsOptions } from "../passes/cleanup/dead-globals.js";
export { simplify } from "../passes/values/simplify/simplify.js";
export { hoistInvariants } from "../passes/values/hoist-invariants.js";
export { convertIfs } from "../passes/control/convert-ifs.js";
export { packLoops } from "../passes/control/pack-loops.js";
export { reshape } from "../passes/control/reshape/reshape.js";
export { promote } from "../passes/variables/promote.js";
export { scalarReplace, scalarReplaceUpTo } from "../passes/variables/scalar-replace.js";
export { removeDeadMembers } from "../passes/cleanup/dead-members.js";
export { relaxFloatOps } from "../passes/precision/relax-float-ops.js";
export { convertRelaxedToHalf } from "../passes/precision/convert-to-half.js";
export { privateToLocal } from "../passes/variables/private-to-local.js";
export { propagateConstants } from "../passes/values/propagate-constants.js";
export { propagateCopies } from "../passes/variables/propagate-copies.js";
export { removeDeadLanes } from "../passes/cleanup/dead-lanes.js";
export { stripDebug, stripNonSemantic } from "../passes/cleanup/strip.js";
export { unroll, type UnrollOptions } from "../passes/control/unroll.js";
export { trimCapabilities } from "../passes/cleanup/trim-capabilities.js";
export { foldSpecConstantOps, freezeSpecConstants, setSpecConstantDefaults } from "../passes/values/spec-constants.js";
export type { Specialization } from "../analysis/specialization.js";
export { pipelineFor, type PipelineOptions, type Preset } from "../optimize/pipelines.js";
export { removeDontInline } from "../passes/calls/remove-dont-inline.js";
export { robustAccess } from "../passes/resources/robust-access.js";
export { splitDescriptors } from "../passes/resources/split-descriptors.js";
export type { SplitDescriptorsOptions } from "../passes/resources/descriptor-parts.js";
export { splitParams } from "../passes/values/split-params.js";
export { spillHandles } from "../passes/hlsl/spill-handles.js";
export { fixPointers } from "../passes/hlsl/fix-pointers.js";
export { linkPrograms } from "../link/link.js";
export { minimizeExports, resolveImports, type ExportFilter, type ResolveOptions } from "../link/symbols.js";
export { legalizePointers } from "../passes/pointers/legalize.js";
export { liftPointers } from "../passes/pointers/lift.js";
export { lowerPointers } from "../passes/pointers/lower.js";
export { inferPointerUses } from "../passes/pointers/infer-uses.js";
