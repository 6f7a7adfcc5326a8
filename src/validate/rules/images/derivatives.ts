// Derivatives, and the image instructions that take them implicitly.
import { ExecutionMode, ExecutionModel, Op } from "../../../spec/generated/enums.js";
import { checkUnreached } from "../../checks/stages.js";
import type { Context } from "../../model/context.js";
import type { EntryPoint } from "../../model/instructions.js";
import { rule, span, type Topic } from "../../notation/rule.js";
import { Pattern, signature } from "../../notation/type-signatures.js";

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
