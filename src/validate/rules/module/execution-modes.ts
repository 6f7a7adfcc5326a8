// Each execution mode on its own: its operands, and the stages that it is for.
import { isConstant } from "../../../spec/classes.js";
import { Capability, ExecutionMode as M, ExecutionModel as S, FPFastMathMode } from "../../../spec/generated/enums.js";
import { Op } from "../../../spec/generated/enums.js";
import { OperandKind } from "../../../spec/generated/kinds.js";
import { opName } from "../../../spec/names.js";
import { enumTable } from "../../../spec/table.js";
import type { Context } from "../../model/context.js";
import type { EntryPoint, Inst } from "../../model/instructions.js";
import { rule, type Topic } from "../../notation/rule.js";
import { failAs, listed, modelName, modeName, quote } from "../../reporting/messages.js";

// prettier-ignore
export const INTERLOCK_MODES: readonly M[] = [
  M.PixelInterlockOrderedEXT, M.PixelInterlockUnorderedEXT, M.SampleInterlockOrderedEXT, M.SampleInterlockUnorderedEXT,
  M.ShadingRateInterlockOrderedEXT, M.ShadingRateInterlockUnorderedEXT,
];

// prettier-ignore
const stagesOfModes = (): [stages: S[], modes: M[]][] => [
  [[S.Geometry], [
    M.Invocations, M.InputPoints, M.InputLines, M.InputLinesAdjacency, M.InputTrianglesAdjacency, M.OutputLineStrip,
    M.OutputTriangleStrip,
  ]],
  [[S.Geometry, S.MeshNV, S.MeshEXT], [M.OutputPoints]],
  [[S.TessellationControl, S.TessellationEvaluation], [
    M.SpacingEqual, M.SpacingFractionalEven, M.SpacingFractionalOdd, M.VertexOrderCw, M.VertexOrderCcw, M.PointMode,
    M.Quads, M.Isolines,
  ]],
  [[S.Geometry, S.TessellationControl, S.TessellationEvaluation], [M.Triangles]],
  [[S.Geometry, S.TessellationControl, S.TessellationEvaluation, S.MeshNV, S.MeshEXT], [M.OutputVertices]],
  [[S.MeshNV, S.MeshEXT], [M.OutputLinesEXT, M.OutputTrianglesEXT, M.OutputPrimitivesEXT]],
  [[S.Fragment, S.GLCompute], [M.QuadDerivativesKHR]],
  [[S.Fragment], [
    M.PixelCenterInteger, M.OriginUpperLeft, M.OriginLowerLeft, M.EarlyFragmentTests, M.DepthReplacing, M.DepthGreater,
    M.DepthLess, M.DepthUnchanged, M.StencilRefReplacingEXT, M.NonCoherentColorAttachmentReadEXT,
    M.NonCoherentDepthAttachmentReadEXT, M.NonCoherentStencilAttachmentReadEXT, ...INTERLOCK_MODES, M.PostDepthCoverage,
    M.EarlyAndLateFragmentTestsAMD, M.StencilRefUnchangedFrontAMD, M.StencilRefGreaterFrontAMD,
    M.StencilRefLessFrontAMD, M.StencilRefUnchangedBackAMD, M.StencilRefGreaterBackAMD, M.StencilRefLessBackAMD,
    M.RequireFullQuadsKHR,
  ]],
  [[S.Kernel], [M.LocalSizeHint, M.VecTypeHint, M.ContractionOff, M.LocalSizeHintId]],
  [[S.GLCompute, S.Kernel, S.TaskNV, S.MeshNV, S.TaskEXT, S.MeshEXT], [M.LocalSize, M.LocalSizeId]],
];

/** The modes that are given once for each width or type. */
// prettier-ignore
const PER_TYPE: readonly M[] = [
  M.DenormPreserve, M.DenormFlushToZero, M.SignedZeroInfNanPreserve, M.RoundingModeRTE, M.RoundingModeRTZ,
  M.FPFastMathDefault, M.RoundingModeRTPINTEL, M.RoundingModeRTNINTEL, M.FloatingPointModeALTINTEL,
  M.FloatingPointModeIEEEINTEL,
];

const KNOWN_FAST_MATH_BITS = 0x7ffff;

/** What a function is as an entry point. Any number of entry points and modes may name it. */
export class EntryFunction {
  /** One entry point of each model. */
  readonly entries: EntryPoint[] = [];
  /** The first instruction that gives each mode. */
  readonly modes = new Map<M, Inst>();
  /** The first that gives a mode for a width or type. */
  perType: Map<number, Inst> | undefined = undefined;
}

function findEntryFunctions(cx: Context): (EntryFunction | undefined)[] {
  const all = new Array<EntryFunction | undefined>(cx.functions.length);
  for (const entry of cx.entryPoints) {
    if (entry.fn === null) continue;
    const { entries, modes } = (all[entry.fn.index] ??= new EntryFunction());
    if (entries.length === 0) for (const it of entry.modes) if (!modes.has(it.word(1))) modes.set(it.word(1), it);
    const isKnown = enumTable(OperandKind.ExecutionModel).indexOf(entry.model) >= 0;
    if (entries.length === 0 || (isKnown && !entries.some(({ model }) => model === entry.model))) entries.push(entry);
  }
  return all;
}

/** `undefined` unless `def` is the function of an entry point. */
export const entryFunctionOf = (def: Inst): EntryFunction | undefined =>
  def.op === Op.Function ? def.cx.memo(findEntryFunctions)[def.fn!.index] : undefined;

function checkOnce(inst: Inst, entry: EntryFunction): void {
  const mode: M = inst.word(1);
  let first = entry.modes.get(mode);
  if (PER_TYPE.includes(mode)) {
    const key = mode * 2 ** 32 + inst.word(2);
    entry.perType ??= new Map();
    first = entry.perType.get(key) ?? entry.perType.set(key, inst).get(key);
  }
  if (first && first.row !== inst.row)
    failAs("mode/duplicate", inst, `${inst.def(0)} already has this ${modeName(mode)}`);
}

function checkFastMathDefault(inst: Inst, { modes }: EntryFunction, cx: Context): void {
  const flags = inst.typeOf(3).width === 32 ? inst.def(3).intValue : undefined;
  const both = FPFastMathMode.AllowContract | FPFastMathMode.AllowReassoc;
  const fault = (problem: string): void => cx.report(inst, `FPFastMathDefault ${problem}`);
  if (inst.typeAt(2).op !== Op.TypeFloat) fault(`must name a float scalar type, not ${inst.def(2)}`);
  if (flags === undefined) fault(`needs its flags as a 32-bit integer OpConstant, which ${inst.def(3)} is not`);
  else if ((flags & ~KNOWN_FAST_MATH_BITS) !== 0) fault("has flags that FPFastMathMode lacks");
  else if ((flags & FPFastMathMode.Fast) !== 0) fault("cannot have the flag Fast");
  else if ((flags & FPFastMathMode.AllowTransform) !== 0 && (flags & both) !== both)
    fault("with AllowTransform also needs AllowContract and AllowReassoc");
  for (const other of [M.ContractionOff, M.SignedZeroInfNanPreserve])
    if (modes.has(other)) fault(`cannot go with ${modeName(other)}`);
}

function checkOperands(inst: Inst, entry: EntryFunction, cx: Context): void {
  const mode: M = inst.word(1);
  const takesIds = inst.kind(2) === OperandKind.IdRef;
  const isEitherForm = mode === M.MaximumRegistersIdINTEL;
  if (inst.op === Op.ExecutionMode ? takesIds && !isEitherForm : !takesIds) {
    const other = opName(takesIds ? Op.ExecutionModeId : Op.ExecutionMode);
    return cx.report(inst, `${modeName(mode)} takes ${takesIds ? "" : "no "}ids, so it must be given by ${other}`);
  }
  if (inst.op === Op.ExecutionMode || isEitherForm) return;
  if (mode === M.FPFastMathDefault) return checkFastMathDefault(inst, entry, cx);
  for (let i = 2; i < inst.count; i++) {
    if (!isConstant(inst.def(i).op))
      cx.report(inst, `${modeName(mode)} takes constants, but ${inst.def(i)} is not one`);
    else if (mode === M.OpacityMicromapIdKHR && inst.typeOf(i).op !== Op.TypeBool)
      cx.report(inst, `${modeName(mode)} takes a bool, but ${inst.def(i)} is ${inst.typeOf(i)}`);
  }
}

function checkForVulkan(inst: Inst, cx: Context): void {
  if (!cx.isVulkan) return;
  const mode: M = inst.word(1);
  switch (mode) {
    case M.OriginLowerLeft:
    case M.PixelCenterInteger: {
      const vuid = mode === M.OriginLowerLeft ? "OriginLowerLeft-04653" : "PixelCenterInteger-04654";
      return cx.report(inst, `Vulkan does not allow ${modeName(mode)}`, { vuid });
    }
    case M.OutputVertices:
    case M.OutputPrimitivesEXT:
      if (inst.word(2) > 0 || !cx.has(Capability.MeshShadingEXT)) return;
      return cx.report(inst, `with mesh shading, ${modeName(mode)} must be at least 1`, {
        vuid: mode === M.OutputVertices ? "MeshEXT-07330" : "MeshEXT-07331",
      });
    case M.LocalSizeId:
      if (cx.env.apiVersion >= 13 || cx.options.allowLocalsizeid) return;
      return cx.report(inst, "LocalSizeId needs Vulkan 1.3, or the feature maintenance4", {
        hint: "valid with --allow-localsizeid",
      });
    case M.TileShadingRateQCOM:
      if ((inst.word(2) & (inst.word(2) - 1)) === 0 && (inst.word(3) & (inst.word(3) - 1)) === 0) return;
      return cx.report(inst, `a tile shading rate must be in powers of 2, not ${inst.word(2)} by ${inst.word(3)}`);
  }
}

export const executionModeRules: Topic = () => {
  const stagesOf = new Map(stagesOfModes().flatMap(([stages, modes]) => modes.map((mode) => [mode, stages] as const)));
  const on = [Op.ExecutionMode, Op.ExecutionModeId];
  return [
    rule("mode/operands", on, (inst, cx) => {
      const entry = entryFunctionOf(inst.def(0));
      if (!entry)
        return void failAs("mode/target", inst, `${inst.def(0)} has a mode, but is no entry point's function`);
      checkOperands(inst, entry, cx);
      checkOnce(inst, entry);
      const stages = stagesOf.get(inst.word(1));
      const other = stages && entry.entries.find(({ model }) => !stages.includes(model));
      if (!other) return;
      const found = `${quote(other.name)} is ${modelName(other.model)}`;
      const message = `${modeName(inst.word(1))} is only for ${listed(stages.map(modelName))}, but ${found}`;
      failAs("mode/stage", inst, message);
    }),
    rule("mode/vulkan", on, checkForVulkan),
  ];
};
