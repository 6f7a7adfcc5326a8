// Instructions that sample, read, write or point at texels.
import { isConstant } from "../../../spec/classes.js";
import { Capability, Dim, ExecutionModel, GatherModes, ImageFormat } from "../../../spec/generated/enums.js";
import { ImageOperands, Op } from "../../../spec/generated/enums.js";
import { opName } from "../../../spec/names.js";
import { checkCapability, checkUnreached } from "../../checks/requirements.js";
import type { Context } from "../../model/context.js";
import type { EntryPoint, Inst } from "../../model/instructions.js";
import type { Type } from "../../model/types.js";
import { Pattern, rule, signature, type Rule, type Topic } from "../../notation/rule.js";
import { fail } from "../../reporting/messages.js";
import { checkImageOperands } from "./image-operands.js";
import { checkVector, dimOf, Does, Field, FLOATS, formatOf, imageAt, INTEGERS } from "./image-properties.js";
import { isMultisampled, needsImage, planeSize, SINGLE_SAMPLED } from "./image-properties.js";

const NUMBERS = /* @__PURE__ */ new Pattern("num32*");
const HALVES = /* @__PURE__ */ new Pattern("float16x2/4");

const isNotFragment = ({ model }: EntryPoint): boolean => model !== ExecutionModel.Fragment;

const isAttachment = (dim: Dim): boolean => dim === Dim.SubpassData || dim === Dim.TileImageDataEXT;

/** The type of the texel that an instruction gives or takes; undefined once reported. */
function texelOf(inst: Inst, does: Does): Type | undefined {
  if (does & Does.Write) return inst.typeOf(2);
  const { type } = inst;
  if (!(does & Does.Sparse)) return type;
  if (type.op === Op.TypeStruct && type.members.length === 2 && type.members[0].op === Op.TypeInt)
    return type.members[1];
  fail(inst, `${opName(inst.op)} gives a struct of an integer residency code and a texel, but its type is ${type}`);
  return undefined;
}

const badTexel = (inst: Inst, texel: Type, expected: string, vuid?: string): false =>
  fail(inst, `the texel of ${opName(inst.op)} must be ${expected}, but it is ${texel}`, { vuid });

function checkComponents(inst: Inst, image: Inst, texel: Type, allowsVoid: boolean): boolean {
  const sampled = image.typeAt(Field.SampledType);
  if (texel.scalar === sampled || (allowsVoid && sampled.op === Op.TypeVoid)) return true;
  return badTexel(inst, texel, `made of the image's sampled type, ${sampled}`);
}

function checkSampling(inst: Inst, cx: Context, image: Inst, does: Does): boolean {
  const dim = dimOf(image);
  if (isMultisampled(image)) return needsImage(inst, image, SINGLE_SAMPLED);
  if (does & Does.Project && (dim === Dim.Cube || dim > Dim.Rect || image.word(Field.Arrayed)))
    return needsImage(inst, image, "a 1D, 2D, 3D or Rect image that is not arrayed");
  if (does & Does.Gather && dim !== Dim.Dim2D && dim !== Dim.Cube && dim !== Dim.Rect)
    return needsImage(inst, image, "a 2D, Cube or Rect image", "OpImage-04777");
  if (!cx.isVulkan) return true;
  if (does & Does.Compare)
    return dim !== Dim.Dim3D || needsImage(inst, image, "an image that is not 3D", "OpImage-04777");
  if (!(does & Does.Gather) || isConstant(inst.def(2).op)) return true;
  return fail(inst, `Vulkan gathers only a constant component, which ${inst.def(2)} is not`, {
    vuid: "OpImageGather-04664",
  });
}

const checkFetch = (inst: Inst, image: Inst): boolean =>
  (dimOf(image) !== Dim.Cube && image.word(Field.Sampled) === 1) ||
  needsImage(inst, image, "an image with Sampled 1 that is not a Cube");

function storageCapability(image: Inst): Capability | undefined {
  const dim = dimOf(image);
  if (dim === Dim.Dim1D) return Capability.Image1D;
  if (dim === Dim.Rect) return Capability.ImageRect;
  if (dim === Dim.Buffer) return Capability.ImageBuffer;
  return dim === Dim.Cube && image.word(Field.Arrayed) ? Capability.ImageCubeArray : undefined;
}

function checkStorage(inst: Inst, cx: Context, image: Inst, does: Does): boolean {
  const dim = dimOf(image);
  if (image.word(Field.Sampled) === 1) return needsImage(inst, image, "a storage image, with Sampled 0 or 2");
  if (isAttachment(dim) && (dim !== Dim.SubpassData || inst.op !== Op.ImageRead))
    return needsImage(inst, image, "an image that is not such an attachment");
  if (image.word(Field.Sampled) === 2) {
    const capability = storageCapability(image);
    if (capability !== undefined && !checkCapability(inst, capability, "a storage image of this shape")) return false;
    const isSampleArray = isMultisampled(image) && image.word(Field.Arrayed) !== 0;
    if (isSampleArray && !checkCapability(inst, Capability.ImageMSArray, "a multisampled array")) return false;
  }
  if (dim === Dim.SubpassData)
    return checkUnreached(inst, isNotFragment, "of an input attachment is only for fragment shaders");
  if (!cx.isVulkan || formatOf(image) !== ImageFormat.Unknown) return true;
  const capability =
    does & Does.Read ? Capability.StorageImageReadWithoutFormat : Capability.StorageImageWriteWithoutFormat;
  return checkCapability(inst, capability, "an image of Unknown format");
}

function checkReadSize(inst: Inst, cx: Context, image: Inst, texel: Type): boolean {
  if (cx.isOpenCL && image.word(Field.Depth))
    return texel.op === Op.TypeFloat || badTexel(inst, texel, "a float scalar for an OpenCL depth image");
  if (texel.count === 4 || !(cx.isVulkan || cx.isOpenCL)) return true;
  return badTexel(inst, texel, "a 4-component vector in this environment", "Result-04780");
}

function checkOpenCLOperands(inst: Inst, does: Does, maskAt: number): boolean {
  if (does & Does.Write) return inst.count <= maskAt || fail(inst, "OpenCL has no image operands on OpImageWrite");
  if (!(inst.word(maskAt) & ImageOperands.ConstOffset)) return true;
  if (!(does & Does.Read) && inst.op !== Op.ImageSampleExplicitLod) return true;
  return fail(inst, `OpenCL has no ConstOffset on ${opName(inst.op)}`);
}

const isOrigin = (def: Inst): boolean =>
  def.op === Op.ConstantNull ||
  (def.op === Op.ConstantComposite && def.count === 2 && def.def(0).intValue === 0 && def.def(1).intValue === 0);

function checkCoordinate(inst: Inst, image: Inst, does: Does, type: Pattern): boolean {
  const dim = dimOf(image);
  // A storage cube's face and layer share one coordinate.
  const layers = dim === Dim.Cube && does & (Does.Read | Does.Write) ? 0 : image.word(Field.Arrayed);
  if (!checkVector(inst, 1, "the coordinate", type, planeSize(image) + layers + (does & Does.Project ? 1 : 0)))
    return false;
  if (dim !== Dim.SubpassData || isOrigin(inst.def(1))) return true;
  return fail(inst, `an input attachment is read at constant (0, 0), not at ${inst.def(1)}`, {
    vuid: "SubpassData-04660",
  });
}

const GATHER_MODE = /* @__PURE__ */ new Pattern("int32 const");

function checkGatherMode(inst: Inst, image: Inst): boolean {
  if (dimOf(image) === Dim.Cube) return needsImage(inst, image, "a 2D or Rect image");
  if (!GATHER_MODE.check(inst, 3)) return false;
  const mode = inst.def(3).intValue;
  if (mode === undefined) return true;
  if (mode < 0 || mode > GatherModes.GatherV2QCOM) return fail(inst, `there is no gather mode ${mode}`);
  const isLinear = mode === GatherModes.Gather4x1QCOM;
  const capability = isLinear ? Capability.ImageGatherLinearQCOM : Capability.ImageGatherExtendedModesQCOM;
  return checkCapability(inst, capability, `the gather mode ${mode}`);
}

function access(op: Op, does: Does): Rule {
  const isStorage = (does & (Does.Read | Does.Write)) !== 0;
  const isScalar = does & Does.Compare && !(does & Does.Gather);
  const texels = new Pattern(isStorage ? "num*" : isScalar ? "num" : "numx4");
  const takesAnyNumber = isStorage || (does & ~Does.Sparse) === Number(Does.ExplicitLod);
  const coordinates = takesAnyNumber ? NUMBERS : does & Does.Fetch ? INTEGERS : FLOATS;
  const third = does & Does.Compare ? ["_", "float32"] : does & Does.Gather ? ["_", "int32"] : [];
  const hasMode = op === Op.ImageGatherQCOM;
  const maskAt = hasMode ? 4 : does & (Does.Compare | Does.Gather | Does.Write) ? 3 : 2;
  const operands = [does & Does.Sample ? "TypeSampledImage" : "TypeImage", ...third];
  const checkImage = does & Does.Sample ? checkSampling : isStorage ? checkStorage : undefined;
  return signature("image/access", [op], "_", operands, (inst, cx) => {
    const image = imageAt(inst, 0);
    const texel = texelOf(inst, does);
    return (
      texel !== undefined &&
      (texels.matches(texel, inst) || badTexel(inst, texel, texels.describe(inst))) &&
      (!(does & Does.Read) || checkReadSize(inst, cx, image, texel)) &&
      (checkImage ? checkImage(inst, cx, image, does) : checkFetch(inst, image)) &&
      (!hasMode || checkGatherMode(inst, image)) &&
      checkComponents(inst, image, texel, !(does & Does.Compare)) &&
      checkCoordinate(inst, image, does, coordinates) &&
      (!cx.isOpenCL || checkOpenCLOperands(inst, does, maskAt)) &&
      checkImageOperands(inst, image, does, maskAt)
    );
  });
}

function checkPointee(inst: Inst, cx: Context, image: Inst): boolean {
  const { element } = inst.type;
  const sampled = image.typeAt(Field.SampledType);
  if (inst.type.op !== Op.TypePointer || element === sampled) return true;
  const isPacked =
    cx.has(Capability.AtomicFloat16VectorNV) &&
    HALVES.matches(element, inst) &&
    sampled.op === Op.TypeFloat &&
    formatOf(image) === (element.count === 2 ? ImageFormat.Rg16f : ImageFormat.Rgba16f);
  return isPacked || badTexel(inst, element, `the image's sampled type, ${sampled}`);
}

function isAtomicFormat(format: ImageFormat, cx: Context): boolean {
  if (format === ImageFormat.Rg16f || format === ImageFormat.Rgba16f) return cx.has(Capability.AtomicFloat16VectorNV);
  return (
    format === ImageFormat.R32f ||
    format === ImageFormat.R32i ||
    format === ImageFormat.R32ui ||
    format >= ImageFormat.R64ui
  );
}

function checkTexelPointer(inst: Inst, cx: Context): boolean {
  const isTyped = inst.op === Op.ImageTexelPointer;
  const image = isTyped ? inst.typeOf(0).element.inst : inst.def(0);
  if (image.op !== Op.TypeImage) return fail(inst, `${opName(inst.op)} needs an image type, but ${image} is none`);
  const dim = dimOf(image);
  const layers = image.word(Field.Arrayed);
  if (isAttachment(dim)) return needsImage(inst, image, "an image that is not an attachment");
  if (isTyped && layers && dim > Dim.Dim2D && dim !== Dim.Cube)
    return needsImage(inst, image, "an arrayed image to be 1D, 2D or a Cube");
  const at = isTyped ? 1 : 2;
  const size = isTyped && dim === Dim.Cube ? 3 : planeSize(image) + layers;
  if (!checkPointee(inst, cx, image)) return false;
  if (!checkVector(inst, at, "the coordinate", INTEGERS, size, isTyped ? size : Infinity)) return false;
  if (!isMultisampled(image) && inst.def(at + 1).intValue !== 0)
    return fail(inst, `the sample must be constant 0, not ${inst.def(at + 1)}, as ${image} is not multisampled`);
  if (!cx.isVulkan || isAtomicFormat(formatOf(image), cx)) return true;
  const vuid = isTyped ? "OpImageTexelPointer-04658" : "OpUntypedImageTexelPointerEXT-11416";
  return needsImage(inst, image, "format R32f, R32i, R32ui, R64i or R64ui", vuid);
}

function attachments(): Rule[] {
  const code = "image/attachment";
  const reads = [Op.ColorAttachmentReadEXT, Op.DepthAttachmentReadEXT, Op.StencilAttachmentReadEXT];
  return [
    signature(code, [Op.ColorAttachmentReadEXT], "num*", ["TypeImage", "int32"], (inst) => {
      const image = imageAt(inst, 0);
      if (dimOf(image) === Dim.TileImageDataEXT) checkComponents(inst, image, inst.type, true);
      else needsImage(inst, image, "a TileImageDataEXT image");
    }),
    signature(code, [Op.DepthAttachmentReadEXT], "float32", ["int32"]),
    signature(code, [Op.StencilAttachmentReadEXT], "int32", ["int32"]),
    rule(code, reads, (inst) => checkUnreached(inst, isNotFragment, "is only for fragment shaders")),
  ];
}

export const imageAccessRules: Topic = () => {
  const withSparse: [plain: Op, sparse: Op, does: Does][] = [
    [Op.ImageSampleImplicitLod, Op.ImageSparseSampleImplicitLod, Does.ImplicitLod],
    [Op.ImageSampleExplicitLod, Op.ImageSparseSampleExplicitLod, Does.ExplicitLod],
    [Op.ImageSampleDrefImplicitLod, Op.ImageSparseSampleDrefImplicitLod, Does.ImplicitLod | Does.Compare],
    [Op.ImageSampleDrefExplicitLod, Op.ImageSparseSampleDrefExplicitLod, Does.ExplicitLod | Does.Compare],
    [Op.ImageGather, Op.ImageSparseGather, Does.Gather],
    [Op.ImageDrefGather, Op.ImageSparseDrefGather, Does.Gather | Does.Compare],
    [Op.ImageFetch, Op.ImageSparseFetch, Does.Fetch],
    [Op.ImageRead, Op.ImageSparseRead, Does.Read],
  ];
  const projective: [plain: Op, reserved: Op, does: Does][] = [
    [Op.ImageSampleProjImplicitLod, Op.ImageSparseSampleProjImplicitLod, Does.ImplicitLod],
    [Op.ImageSampleProjExplicitLod, Op.ImageSparseSampleProjExplicitLod, Does.ExplicitLod],
    [Op.ImageSampleProjDrefImplicitLod, Op.ImageSparseSampleProjDrefImplicitLod, Does.ImplicitLod | Does.Compare],
    [Op.ImageSampleProjDrefExplicitLod, Op.ImageSparseSampleProjDrefExplicitLod, Does.ExplicitLod | Does.Compare],
  ];
  const pointer = (op: Op, operands: string[]): Rule =>
    signature("image/texel-pointer", [op], "ptr:Image", [...operands, "_", "int"], checkTexelPointer);
  return [
    ...withSparse.flatMap(([plain, sparse, does]) => [access(plain, does), access(sparse, does | Does.Sparse)]),
    ...projective.flatMap(([plain, reserved, does]) => [
      access(plain, does | Does.Project),
      rule("image/reserved", [reserved], (inst) => fail(inst, `${opName(reserved)} is reserved and cannot be used`)),
    ]),
    access(Op.ImageGatherQCOM, Does.Gather),
    access(Op.ImageWrite, Does.Write),
    signature("image/access", [Op.ImageSparseTexelsResident], "bool", ["int"]),
    pointer(Op.ImageTexelPointer, ["ptr ->TypeImage"]),
    pointer(Op.UntypedImageTexelPointerEXT, ["_", "TypeUntypedPointerKHR"]),
    ...attachments(),
  ];
};
