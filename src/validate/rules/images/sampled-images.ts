// Sampling: joining an image to a sampler, where the result may go, the textures of QCOM image processing, and derivatives.
import { Capability, Decoration, Dim, ExecutionMode, ExecutionModel, Op } from "../../../spec/generated/enums.js";
import { opName } from "../../../spec/names.js";
import { isUseKind } from "../../../spec/table.js";
import { checkUnreached } from "../../checks/requirements.js";
import type { Context } from "../../model/context.js";
import type { EntryPoint, Inst } from "../../model/instructions.js";
import { Uses } from "../../model/rows.js";
import { moduleRule, Pattern, rule, signature, span, type Topic } from "../../notation/rule.js";
import { decorationName, fail } from "../../reporting/messages.js";
import { describeImage, dimOf, Field, imageAt, needsImage } from "./image-properties.js";

function isSameButForDepth(a: Inst, b: Inst): boolean {
  for (let field = Field.SampledType; field <= Field.Access; field++)
    if (field !== Field.Depth && a.word(field) !== b.word(field)) return false;
  return a.count === b.count;
}

function checkJoin(inst: Inst, cx: Context): void {
  const image = imageAt(inst, 0);
  const declared = inst.type.element.inst;
  if (image !== declared && !isSameButForDepth(image, declared))
    needsImage(inst, image, `an image like that of its result type (${describeImage(declared)})`);
  else if (cx.isVulkan && image.word(Field.Sampled) !== 1)
    needsImage(inst, image, "an image with Sampled 1", "OpTypeSampledImage-06671");
  else if (dimOf(image) === Dim.SubpassData) needsImage(inst, image, "an image that is not an attachment");
}

const isProcessing = (op: Op): boolean =>
  (op >= Op.ImageSampleWeightedQCOM && op <= Op.ImageBlockMatchSADQCOM) ||
  (op >= Op.ImageBlockMatchWindowSSDQCOM && op <= Op.ImageBlockMatchGatherSADQCOM);

function takesSampledImage(op: Op, cx: Context): boolean {
  if (op === Op.Store) return cx.has(Capability.BindlessTextureNV);
  return (
    (op >= Op.SampledImage && op <= Op.ImageDrefGather && op !== Op.ImageFetch) ||
    (op >= Op.ImageSparseSampleImplicitLod && op <= Op.ImageSparseDrefGather && op !== Op.ImageSparseFetch) ||
    op === Op.Image ||
    op === Op.ImageQueryLod ||
    op === Op.CopyObject ||
    op === Op.ImageSampleFootprintNV ||
    op === Op.ImageGatherQCOM ||
    isProcessing(op)
  );
}

/** Checks where each `OpSampledImage` is used. */
function checkJoinedUses(cx: Context): void {
  if (cx.types.some((type) => type.op === Op.TypeSampler)) cx.eachThatUses(Uses.SampledImage, checkJoinedOperands);
}

function checkJoinedOperands(inst: Inst, cx: Context): void {
  for (let i = 0; i < inst.count; i++) {
    if (!isUseKind(inst.kind(i)) || inst.opOf(i) !== Op.SampledImage || inst.rowOf(i) >= inst.row) continue;
    const def = inst.def(i);
    if (def.block !== inst.block) fail(inst, `the sampled image ${def} must be used in the block that makes it`);
    else if (!takesSampledImage(inst.op, cx)) fail(inst, `${opName(inst.op)} cannot take the sampled image ${def}`);
  }
}

/** Whether operand `index` is loaded from a variable with this decoration; `part` picks within an `OpSampledImage`. */
function checkSource(inst: Inst, index: number, part: number, decoration: Decoration): boolean {
  const operand = inst.def(index);
  const load = operand.op === Op.SampledImage ? operand.def(part) : operand;
  if (load.op === Op.Load && load.def(0).decoration(decoration)) return true;
  const name = decorationName(decoration);
  return fail(inst, `${opName(inst.op)} needs ${load} to be loaded from a variable decorated ${name}`);
}

function checkBlockMatch(inst: Inst): void {
  const hasWindow = inst.op === Op.ImageBlockMatchWindowSSDQCOM || inst.op === Op.ImageBlockMatchWindowSADQCOM;
  for (let index = 0; index <= 2; index += 2) {
    if (!checkSource(inst, index, 0, Decoration.BlockMatchTextureQCOM)) return;
    if (hasWindow && !checkSource(inst, index, 1, Decoration.BlockMatchSamplerQCOM)) return;
  }
}

function checkOrdinaryUse(inst: Inst): void {
  const operand = inst.def(0);
  const load = operand.op === Op.SampledImage ? operand.def(0) : operand;
  if (load.op !== Op.Load) return;
  const { decorations } = load.def(0);
  for (let i = 0; i < decorations.length; i++) {
    const { kind } = decorations[i];
    if (
      kind === Decoration.WeightTextureQCOM ||
      kind === Decoration.BlockMatchTextureQCOM ||
      kind === Decoration.BlockMatchSamplerQCOM
    ) {
      const name = decorationName(kind);
      fail(inst, `${opName(inst.op)} cannot use ${load.def(0)}, which ${name} keeps for image processing`);
      return;
    }
  }
}

export const sampledImageRules: Topic = () => {
  const blockMatches = [
    ...span(Op.ImageBlockMatchSSDQCOM, Op.ImageBlockMatchSADQCOM),
    ...span(Op.ImageBlockMatchWindowSSDQCOM, Op.ImageBlockMatchGatherSADQCOM),
  ];
  const ordinary = [
    ...span(Op.ImageSampleImplicitLod, Op.ImageQuerySamples),
    ...span(Op.ImageSparseSampleImplicitLod, Op.ImageSparseDrefGather),
    Op.ImageSparseRead,
    Op.ImageGatherQCOM,
  ];
  return [
    signature("image/sampled-image", [Op.SampledImage], "TypeSampledImage", ["TypeImage", "TypeSampler"], checkJoin),
    signature("image/sampled-image", [Op.Image], "TypeImage", ["TypeSampledImage element=R"]),
    moduleRule("image/sampled-image-use", checkJoinedUses),
    rule("image/processing", [Op.ImageSampleWeightedQCOM], (inst) =>
      checkSource(inst, 2, 0, Decoration.WeightTextureQCOM),
    ),
    rule("image/processing", blockMatches, checkBlockMatch),
    rule("image/processing", ordinary, checkOrdinaryUse),
  ];
};

// Derivatives, and the image instructions that take them implicitly.

const isComputeLike = ({ model }: EntryPoint): boolean =>
  model === ExecutionModel.GLCompute || model === ExecutionModel.MeshEXT || model === ExecutionModel.TaskEXT;

const lacksQuads = (entry: EntryPoint): boolean =>
  entry.model !== ExecutionModel.Fragment &&
  !(
    isComputeLike(entry) &&
    (entry.mode(ExecutionMode.DerivativeGroupQuadsKHR) ?? entry.mode(ExecutionMode.DerivativeGroupLinearKHR))
  );

/** Explicit derivatives ask for the execution mode only under the extension that defines it. */
const lacksDerivatives = (entry: EntryPoint, cx: Context): boolean =>
  lacksQuads(entry) && (!isComputeLike(entry) || cx.extensions.has("SPV_KHR_compute_shader_derivatives"));

const WHERE = "is only for fragment shaders, and compute, mesh or task shaders with a DerivativeGroup execution mode";

export const derivativeRules: Topic = () => {
  const explicit = span(Op.DPdx, Op.FwidthCoarse);
  // prettier-ignore
  const implicit = [
    Op.ImageSampleImplicitLod, Op.ImageSampleDrefImplicitLod, Op.ImageSampleProjImplicitLod, Op.ImageQueryLod,
    Op.ImageSampleProjDrefImplicitLod, Op.ImageSparseSampleImplicitLod, Op.ImageSparseSampleDrefImplicitLod,
  ];
  const single = new Pattern("float32*");
  return [
    signature("derivative/operands", explicit, "float*", ["R"], (inst, cx) => {
      if (inst.type.width !== 16 || !cx.extensions.has("SPV_AMD_gpu_shader_half_float")) single.check(inst, -1);
    }),
    rule("derivative/stage", explicit, (inst) => checkUnreached(inst, lacksDerivatives, WHERE)),
    rule("derivative/stage", implicit, (inst) => checkUnreached(inst, lacksQuads, WHERE)),
  ];
};
