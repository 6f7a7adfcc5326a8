// The table of what each decoration and execution mode forbids a pass to do. Passes ask it about a kind of rewrite, and
// name no decoration themselves. One that is missing here forbids everything, so a newer grammar cannot make a rewrite
// unsound.
import { BuiltIn, Decoration, ExecutionMode, FunctionParameterAttribute } from "../../spec/generated/enums.js";
import type { Attribute } from "../attributes.js";
import type { Node } from "../nodes.js";

/** Kinds of rewrite, as the bits of a mask. For an execution mode they apply to the floats of its call tree. */
export enum Forbids {
  Nothing = 0,
  /** Using an identity on it. For a mode: one that may round differently, or change a NaN or the sign of zero. */
  Identities = 1,
  /** Computing its result now, since the evaluator gives only the plain meaning of an instruction. */
  Evaluation = 2,
  /** Running it where it would not have run: the decoration is a promise that holds only there. */
  Speculation = 4,
  /** Changing which invocations run it together. */
  Moving = 8,
  /** Putting in its place an equal value that lacks the decoration. */
  Substitution = 16,
  /** Dropping, merging, forwarding or moving a load or store through it. */
  AccessChanges = 32,
  /** Putting an argument in place of this parameter. */
  Inlining = 64,
  /** Any other change, and removing it when it is unused. */
  Anything = 128,
  Everything = 255,
}

const CHANGES_RESULT = Forbids.Identities | Forbids.Evaluation;

// prettier-ignore
const decorationRows = (): [Forbids, ...Decoration[]][] => [
  // Layouts, which belong to types. No pass moves a member.
  [Forbids.Nothing, Decoration.Block, Decoration.BufferBlock, Decoration.RowMajor, Decoration.ColMajor,
    Decoration.ArrayStride, Decoration.MatrixStride, Decoration.GLSLShared, Decoration.GLSLPacked, Decoration.CPacked,
    Decoration.Offset, Decoration.ArrayStrideIdEXT, Decoration.OffsetIdEXT, Decoration.MemberOffsetNV,
    Decoration.UTFEncodedKHR],
  // How a global meets the pipeline, the host or the linker. Its decorations stay as long as it does.
  [Forbids.Nothing, Decoration.SpecId, Decoration.BuiltIn, Decoration.NoPerspective, Decoration.Flat, Decoration.Patch,
    Decoration.Centroid, Decoration.Sample, Decoration.Stream, Decoration.Location, Decoration.Component,
    Decoration.Index, Decoration.Binding, Decoration.DescriptorSet, Decoration.XfbBuffer, Decoration.XfbStride,
    Decoration.InputAttachmentIndex, Decoration.LinkageAttributes, Decoration.ExplicitInterpAMD,
    Decoration.OverrideCoverageNV, Decoration.PassthroughNV, Decoration.ViewportRelativeNV,
    Decoration.SecondaryViewportRelativeNV, Decoration.PerPrimitiveEXT, Decoration.PerViewNV, Decoration.PerTaskNV,
    Decoration.PerVertexKHR, Decoration.BankNV, Decoration.HitObjectShaderRecordBufferNV,
    Decoration.HitObjectShaderRecordBufferEXT, Decoration.WeightTextureQCOM, Decoration.BlockMatchTextureQCOM,
    Decoration.BlockMatchSamplerQCOM, Decoration.NodeSharesPayloadLimitsWithAMDX, Decoration.NodeMaxPayloadsAMDX,
    Decoration.TrackFinishWritingAMDX, Decoration.PayloadNodeNameAMDX, Decoration.PayloadNodeBaseIndexAMDX,
    Decoration.PayloadNodeSparseArrayAMDX, Decoration.PayloadNodeArraySizeAMDX, Decoration.PayloadDispatchIndirectAMDX,
    Decoration.CounterBuffer, Decoration.UserSemantic, Decoration.UserTypeGOOGLE],
  // Promises about memory, which may be lost. Passes assume that any two buffers overlap, so aliasing adds nothing.
  [Forbids.Nothing, Decoration.Restrict, Decoration.Aliased, Decoration.RestrictPointer, Decoration.AliasedPointer,
    Decoration.Constant, Decoration.NonWritable, Decoration.NonReadable, Decoration.FuncParamAttr],
  // A permission to compute in 16 bits. It may be lost, but `Folder` never extends it to work that needs more.
  [Forbids.Nothing, Decoration.RelaxedPrecision],
  [Forbids.Speculation, Decoration.NoSignedWrap, Decoration.NoUnsignedWrap],
  [Forbids.Speculation | Forbids.Identities, Decoration.Alignment, Decoration.AlignmentId, Decoration.MaxByteOffset,
    Decoration.MaxByteOffsetId],
  [Forbids.Speculation | Forbids.Moving | Forbids.Identities, Decoration.Uniform, Decoration.UniformId],
  [Forbids.Substitution, Decoration.NonUniform],
  [Forbids.AccessChanges, Decoration.Volatile, Decoration.Coherent],
  [Forbids.Identities, Decoration.NoContraction, Decoration.FPFastMathMode],
  [CHANGES_RESULT, Decoration.FPRoundingMode, Decoration.SaturatedConversion,
    Decoration.SaturatedToLargestFloat8NormalConversionEXT, Decoration.FPMaxErrorDecorationINTEL,
    Decoration.CooperativeMatrixTransposeEXT],
  // It stands on an output, and holds for all the floats of each entry point that has it. See `FloatModes`.
  [CHANGES_RESULT, Decoration.Invariant],
  // Calling conventions, inline assembly, handle encodings and directions for hardware synthesis. They describe the
  // code as it is written, and no pass knows how to carry them over.
  [Forbids.Everything, Decoration.BindlessSamplerNV, Decoration.BindlessImageNV, Decoration.BoundSamplerNV,
    Decoration.BoundImageNV, Decoration.SIMTCallINTEL, Decoration.ReferencedIndirectlyINTEL, Decoration.ClobberINTEL,
    Decoration.SideEffectsINTEL, Decoration.VectorComputeVariableINTEL, Decoration.FuncParamIOKindINTEL,
    Decoration.VectorComputeFunctionINTEL, Decoration.StackCallINTEL, Decoration.GlobalVariableOffsetINTEL,
    Decoration.FunctionRoundingModeINTEL, Decoration.FunctionDenormModeINTEL, Decoration.FunctionFloatingPointModeINTEL,
    Decoration.SingleElementVectorINTEL, Decoration.VectorComputeCallableFunctionINTEL, Decoration.MediaBlockIOINTEL,
    Decoration.AliasScopeINTEL, Decoration.NoAliasINTEL, Decoration.HostAccessINTEL, Decoration.ConditionalINTEL,
    Decoration.CacheControlLoadINTEL, Decoration.CacheControlStoreINTEL, Decoration.IntrinsicSAMSUNG,
    Decoration.RegisterALTERA, Decoration.MemoryALTERA, Decoration.NumbanksALTERA, Decoration.BankwidthALTERA,
    Decoration.MaxPrivateCopiesALTERA, Decoration.SinglepumpALTERA, Decoration.DoublepumpALTERA,
    Decoration.MaxReplicatesALTERA, Decoration.SimpleDualPortALTERA, Decoration.MergeALTERA, Decoration.BankBitsALTERA,
    Decoration.ForcePow2DepthALTERA, Decoration.StridesizeALTERA, Decoration.WordsizeALTERA,
    Decoration.TrueDualPortALTERA, Decoration.BurstCoalesceALTERA, Decoration.CacheSizeALTERA,
    Decoration.DontStaticallyCoalesceALTERA, Decoration.PrefetchALTERA, Decoration.StallEnableALTERA,
    Decoration.FuseLoopsInFunctionALTERA, Decoration.MathOpDSPModeALTERA, Decoration.InitiationIntervalALTERA,
    Decoration.MaxConcurrencyALTERA, Decoration.PipelineEnableALTERA, Decoration.BufferLocationALTERA,
    Decoration.IOPipeStorageALTERA, Decoration.StallFreeALTERA, Decoration.LatencyControlLabelALTERA,
    Decoration.LatencyControlConstraintALTERA, Decoration.ConduitKernelArgumentALTERA,
    Decoration.RegisterMapKernelArgumentALTERA, Decoration.MMHostInterfaceAddressWidthALTERA,
    Decoration.MMHostInterfaceDataWidthALTERA, Decoration.MMHostInterfaceLatencyALTERA,
    Decoration.MMHostInterfaceReadWriteModeALTERA, Decoration.MMHostInterfaceMaxBurstALTERA,
    Decoration.MMHostInterfaceWaitRequestALTERA, Decoration.StableKernelArgumentALTERA, Decoration.InitModeALTERA,
    Decoration.ImplementInRegisterMapALTERA],
];

// prettier-ignore
const modeRows = (): [Forbids, ...ExecutionMode[]][] => [
  // The shape of the work, and what the fixed stages do around the code.
  [Forbids.Nothing, ExecutionMode.Invocations, ExecutionMode.SpacingEqual, ExecutionMode.SpacingFractionalEven,
    ExecutionMode.SpacingFractionalOdd, ExecutionMode.VertexOrderCw, ExecutionMode.VertexOrderCcw,
    ExecutionMode.PixelCenterInteger, ExecutionMode.OriginUpperLeft, ExecutionMode.OriginLowerLeft,
    ExecutionMode.EarlyFragmentTests, ExecutionMode.PointMode, ExecutionMode.Xfb, ExecutionMode.DepthReplacing,
    ExecutionMode.DepthGreater, ExecutionMode.DepthLess, ExecutionMode.DepthUnchanged, ExecutionMode.LocalSize,
    ExecutionMode.LocalSizeHint, ExecutionMode.InputPoints, ExecutionMode.InputLines, ExecutionMode.InputLinesAdjacency,
    ExecutionMode.Triangles, ExecutionMode.InputTrianglesAdjacency, ExecutionMode.Quads, ExecutionMode.Isolines,
    ExecutionMode.OutputVertices, ExecutionMode.OutputPoints, ExecutionMode.OutputLineStrip,
    ExecutionMode.OutputTriangleStrip, ExecutionMode.VecTypeHint, ExecutionMode.Initializer, ExecutionMode.Finalizer,
    ExecutionMode.SubgroupSize, ExecutionMode.SubgroupsPerWorkgroup, ExecutionMode.SubgroupsPerWorkgroupId,
    ExecutionMode.LocalSizeId, ExecutionMode.LocalSizeHintId, ExecutionMode.PostDepthCoverage,
    ExecutionMode.TileShadingRateQCOM, ExecutionMode.EarlyAndLateFragmentTestsAMD, ExecutionMode.StencilRefReplacingEXT,
    ExecutionMode.StencilRefUnchangedFrontAMD, ExecutionMode.StencilRefGreaterFrontAMD,
    ExecutionMode.StencilRefLessFrontAMD, ExecutionMode.StencilRefUnchangedBackAMD,
    ExecutionMode.StencilRefGreaterBackAMD, ExecutionMode.StencilRefLessBackAMD, ExecutionMode.CoalescingAMDX,
    ExecutionMode.IsApiEntryAMDX, ExecutionMode.MaxNodeRecursionAMDX, ExecutionMode.StaticNumWorkgroupsAMDX,
    ExecutionMode.ShaderIndexAMDX, ExecutionMode.MaxNumWorkgroupsAMDX, ExecutionMode.SharesInputWithAMDX,
    ExecutionMode.OutputLinesEXT, ExecutionMode.OutputPrimitivesEXT, ExecutionMode.OutputTrianglesEXT,
    ExecutionMode.Shader64BitIndexingEXT, ExecutionMode.OpacityMicromapIdKHR, ExecutionMode.SharedLocalMemorySizeINTEL,
    ExecutionMode.MaxWorkgroupSizeINTEL, ExecutionMode.MaxWorkDimINTEL, ExecutionMode.NoGlobalOffsetINTEL,
    ExecutionMode.NumSIMDWorkitemsINTEL, ExecutionMode.SchedulerTargetFmaxMhzINTEL,
    ExecutionMode.StreamingInterfaceINTEL, ExecutionMode.RegisterMapInterfaceINTEL, ExecutionMode.NamedBarrierCountINTEL,
    ExecutionMode.MaximumRegistersINTEL, ExecutionMode.MaximumRegistersIdINTEL, ExecutionMode.NamedMaximumRegistersINTEL],
  // Which invocations run together. Every pass keeps that, with or without the mode.
  [Forbids.Nothing, ExecutionMode.SubgroupUniformControlFlowKHR, ExecutionMode.MaximallyReconvergesKHR,
    ExecutionMode.QuadDerivativesKHR, ExecutionMode.RequireFullQuadsKHR, ExecutionMode.DerivativeGroupQuadsKHR,
    ExecutionMode.DerivativeGroupLinearKHR],
  // These order instructions that have every effect already.
  [Forbids.Nothing, ExecutionMode.PixelInterlockOrderedEXT, ExecutionMode.PixelInterlockUnorderedEXT,
    ExecutionMode.SampleInterlockOrderedEXT, ExecutionMode.SampleInterlockUnorderedEXT,
    ExecutionMode.ShadingRateInterlockOrderedEXT, ExecutionMode.ShadingRateInterlockUnorderedEXT,
    ExecutionMode.NonCoherentColorAttachmentReadEXT, ExecutionMode.NonCoherentDepthAttachmentReadEXT,
    ExecutionMode.NonCoherentStencilAttachmentReadEXT, ExecutionMode.NonCoherentTileAttachmentReadQCOM],
  // The evaluator rounds to the nearest and keeps denormals, which is what these ask for.
  [Forbids.Identities, ExecutionMode.ContractionOff, ExecutionMode.FPFastMathDefault, ExecutionMode.DenormPreserve,
    ExecutionMode.SignedZeroInfNanPreserve, ExecutionMode.RoundingModeRTE, ExecutionMode.FloatingPointModeIEEEINTEL],
  [CHANGES_RESULT, ExecutionMode.DenormFlushToZero, ExecutionMode.RoundingModeRTZ, ExecutionMode.RoundingModeRTPINTEL,
    ExecutionMode.RoundingModeRTNINTEL, ExecutionMode.FloatingPointModeALTINTEL],
  // Poison passes through `and` but not through a select or a phi, and the passes turn those into each other.
  [Forbids.Everything, ExecutionMode.ArithmeticPoisonKHR],
];

const indexRows = (rows: number[][]): ReadonlyMap<number, Forbids> =>
  new Map(rows.flatMap(([forbids, ...kinds]) => kinds.map((kind) => [kind, forbids] as const)));

export const BY_DECORATION = /* @__PURE__ */ indexRows(/* @__PURE__ */ decorationRows());
export const BY_MODE = /* @__PURE__ */ indexRows(/* @__PURE__ */ modeRows());

export const forbiddenByMode = (mode: ExecutionMode): Forbids => BY_MODE.get(mode) ?? Forbids.Everything;

/** What one decoration forbids. For two kinds, that depends on the operand. */
export function forbiddenBy({ kind, literals }: Attribute): Forbids {
  // These change as the invocation runs, and older compilers do not mark them volatile.
  if (kind === Decoration.BuiltIn && (literals[0] === BuiltIn.HelperInvocation || literals[0] === BuiltIn.RayTmaxKHR))
    return Forbids.AccessChanges;
  // The callee gets a copy of what the argument points at.
  if (kind === Decoration.FuncParamAttr && literals[0] === FunctionParameterAttribute.ByVal) return Forbids.Inlining;
  return BY_DECORATION.get(kind) ?? Forbids.Everything;
}

/** What the decorations of a node and of its members forbid, together. */
export function forbiddenFor({ decorations }: Node): Forbids {
  let forbidden = Forbids.Nothing;
  for (let i = 0; i < decorations.length; i++) forbidden |= forbiddenBy(decorations[i]);
  return forbidden;
}

/** Whether a decoration of the node forbids any of these rewrites. */
export const forbids = (node: Node, rewrites: Forbids): boolean =>
  node.decorations.length > 0 && (forbiddenFor(node) & rewrites) !== 0;
