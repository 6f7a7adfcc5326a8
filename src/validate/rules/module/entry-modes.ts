// What an entry point's stage asks of its function, and of its execution modes taken together.
import { hasLocalSize } from "../../../spec/classes.js";
import { BuiltIn, Capability, Decoration, ExecutionMode as M } from "../../../spec/generated/enums.js";
import { ExecutionModel as S, FPFastMathMode, Op } from "../../../spec/generated/enums.js";
import { localSizeFault } from "../../checks/requirements.js";
import type { Context } from "../../model/context.js";
import type { EntryPoint, Inst } from "../../model/instructions.js";
import { usesOf } from "../../model/uses.js";
import { moduleRule, rule, type Topic } from "../../notation/rule.js";
import { listed, modelName, modeName, quote } from "../../reporting/messages.js";
import { entryFunctionOf, INTERLOCK_MODES } from "./execution-modes.js";

type Modes = ReadonlyMap<M, Inst>;

/** Modes of which a shader may have no more than one. */
type Choice = readonly [isRequired: boolean, modes: readonly M[]];

function choicesByStage(): Map<S, readonly Choice[]> {
  const one = (...modes: M[]): Choice => [true, modes];
  const optional = (...modes: M[]): Choice => [false, modes];
  const tessellation = [
    optional(M.SpacingEqual, M.SpacingFractionalEven, M.SpacingFractionalOdd),
    optional(M.Triangles, M.Quads, M.Isolines),
    optional(M.VertexOrderCw, M.VertexOrderCcw),
  ];
  return new Map<S, readonly Choice[]>()
    .set(S.Fragment, [
      one(M.OriginUpperLeft, M.OriginLowerLeft),
      optional(M.DepthGreater, M.DepthLess, M.DepthUnchanged),
      optional(...INTERLOCK_MODES),
      optional(M.StencilRefUnchangedFrontAMD, M.StencilRefLessFrontAMD, M.StencilRefGreaterFrontAMD),
      optional(M.StencilRefUnchangedBackAMD, M.StencilRefLessBackAMD, M.StencilRefGreaterBackAMD),
    ])
    .set(S.TessellationControl, tessellation)
    .set(S.TessellationEvaluation, tessellation)
    .set(S.Geometry, [
      one(M.InputPoints, M.InputLines, M.InputLinesAdjacency, M.Triangles, M.InputTrianglesAdjacency),
      one(M.OutputPoints, M.OutputLineStrip, M.OutputTriangleStrip),
    ])
    .set(S.MeshEXT, [
      one(M.OutputPoints, M.OutputLinesEXT, M.OutputTrianglesEXT),
      one(M.OutputVertices),
      one(M.OutputPrimitivesEXT),
    ]);
}

function checkChoice(inst: Inst, given: Modes, [isRequired, modes]: Choice): void {
  let count = 0;
  if (isRequired || given.size > 1) for (let i = 0; i < modes.length; i++) if (given.has(modes[i])) count++;
  if (count === 1 || (count === 0 && !isRequired)) return;
  const problem =
    count === 0
      ? `needs the mode ${listed(modes.map(modeName))}`
      : `can have only one of ${listed(modes.filter((it) => given.has(it)).map(modeName), "and")}`;
  inst.cx.report(inst, `a ${modelName(inst.word(0))} entry point ${problem}`);
}

function checkFunction(inst: Inst, cx: Context): void {
  const def = inst.def(1);
  if (def.op !== Op.Function) return cx.report(inst, `an entry point must be a function, but ${def} is not one`);
  const vuid = "None-04633";
  const { length } = def.typeAt(1).members;
  if (length > 0 && inst.word(0) !== S.Kernel)
    cx.report(inst, `only a kernel can take parameters, but ${def} takes ${length}`, { vuid });
  if (def.type.op !== Op.TypeVoid && def.type !== cx.noType)
    cx.report(inst, `an entry point must return void, but ${def} returns ${def.type}`, { vuid });
}

function checkTileShading(inst: Inst, modes: Modes, cx: Context): void {
  const model: S = inst.word(0);
  const hasRate = modes.has(M.TileShadingRateQCOM);
  if (hasRate && model !== S.GLCompute)
    cx.report(inst, "TileShadingRateQCOM is only for GLCompute", { vuid: "Execution-10688" });
  else if (hasRate && (modes.has(M.LocalSize) || modes.has(M.LocalSizeId)))
    cx.report(inst, "TileShadingRateQCOM cannot go with a local size", { vuid: "TileShadingRateQCOM-10692" });
  else if (model !== S.Fragment && modes.has(M.NonCoherentTileAttachmentReadQCOM))
    cx.report(inst, "NonCoherentTileAttachmentReadQCOM is only for Fragment", { vuid: "Execution-10687" });
  else if (model !== S.Fragment && model !== S.GLCompute)
    cx.report(inst, "TileShadingQCOM is only for GLCompute or Fragment", { vuid: "TileShadingQCOM-10686" });
}

const hasSizeBuiltIn = (cx: Context): boolean =>
  cx.instsWith(Op.Decorate).some((it) => it.word(1) === Decoration.BuiltIn && it.word(2) === BuiltIn.WorkgroupSize);

const hasAnySizeId = (cx: Context): boolean =>
  cx.instsWith(Op.ExecutionModeId).some((it) => it.word(1) === M.LocalSizeId);

function checkLocalSize(inst: Inst, modes: Modes, cx: Context): void {
  const model: S = inst.word(0);
  const literal = modes.get(M.LocalSize);
  const byId = modes.get(M.LocalSizeId);
  const size = literal && byId ? (literal.at > byId.at ? literal : byId) : (literal ?? byId);
  if (!size) {
    if (!cx.isVulkan || !hasLocalSize(model) || modes.has(M.TileShadingRateQCOM)) return;
    if (cx.memo(hasSizeBuiltIn) || cx.memo(hasAnySizeId)) return;
    const message = `a ${modelName(model)} entry point needs LocalSize, LocalSizeId or the built-in WorkgroupSize`;
    return cx.report(inst, message, { vuid: "None-10685" });
  }
  const [x, y, z] = [2, 3, 4].map((i) => (size === literal ? size.word(i) : size.def(i).intValue));
  if (x === undefined || y === undefined || z === undefined) return;
  const fault = localSizeFault(x, y, z, (mode) => modes.has(mode));
  // The built-in overrides the mode.
  if (fault && !cx.memo(hasSizeBuiltIn))
    cx.report(size, `the local size ${x} by ${y} by ${z} ${fault[0]}`, { vuid: fault[1] });
}

const hasFastMathDefault = ({ fn }: EntryPoint): boolean => entryFunctionOf(fn!.def)!.modes.has(M.FPFastMathDefault);

/** The old ways to control fast math must not reach an entry point that uses the new one, even through a global. */
function checkOldFastMath(cx: Context): void {
  if (!cx.has(Capability.FloatControls2)) return;
  const marked = new Map<Inst, string>();
  for (const inst of cx.instsWith(Op.Decorate)) {
    const target = cx.keep(inst.rowOf(0));
    if (!target.exists) continue;
    const kind: Decoration = inst.word(1);
    if (kind === Decoration.NoContraction) marked.set(target, "NoContraction");
    else if (kind === Decoration.FPFastMathMode && (inst.word(2) & FPFastMathMode.Fast) !== 0)
      marked.set(target, "FPFastMathMode Fast");
  }
  for (const [inst, what] of marked) {
    const entry = cx.entryReaching(inst, hasFastMathDefault);
    if (entry) cx.report(inst, `${what} cannot be used by ${quote(entry.name)}, which has FPFastMathDefault`);
    if (inst.fn === null) for (const use of usesOf(inst)) marked.set(use.inst, what);
  }
}

export const entryModeRules: Topic = () => {
  const choicesOf = choicesByStage();
  const withModes =
    (check: (inst: Inst, modes: Modes, cx: Context) => void) =>
    (inst: Inst, cx: Context): void => {
      const entry = entryFunctionOf(inst.def(1));
      if (entry) check(inst, entry.modes, cx);
    };
  return [
    rule("mode/entry-function", [Op.EntryPoint], checkFunction),
    rule(
      "mode/combination",
      [Op.EntryPoint],
      withModes((inst, modes, cx) => {
        const choices = cx.has(Capability.Shader) ? choicesOf.get(inst.word(0)) : undefined;
        if (choices) for (const choice of choices) checkChoice(inst, modes, choice);
        if (cx.isVulkan && cx.has(Capability.TileShadingQCOM)) checkTileShading(inst, modes, cx);
      }),
    ),
    rule("mode/local-size", [Op.EntryPoint], withModes(checkLocalSize)),
    moduleRule("mode/fast-math", checkOldFastMath),
  ];
};
