// Image and sampled image types, and the instructions that ask about an image.
import { Capability, Dim, ImageFormat, Op } from "../../../spec/generated/enums.js";
import { opName } from "../../../spec/names.js";
import { checkCapability } from "../../checks/requirements.js";
import type { Context } from "../../model/context.js";
import type { Inst } from "../../model/instructions.js";
import { rule, signature, type Rule, type Topic } from "../../notation/rule.js";
import { fail } from "../../reporting/messages.js";
import { checkVector, describeImage, dimOf, Field, FLOATS, formatOf, hasLevels, imageAt } from "./image-properties.js";
import { isMultisampled, needsImage, planeSize, SINGLE_SAMPLED, WITH_LEVELS } from "./image-properties.js";

const bad = (image: Inst, why: string, vuid?: string): false =>
  fail(image, `${why}, but ${describeImage(image)}`, { vuid });

function checkSampledType(image: Inst, cx: Context): boolean {
  const { op, width } = image.typeAt(Field.SampledType);
  const isNumber = op === Op.TypeInt || op === Op.TypeFloat;
  if (cx.isOpenCL) return op === Op.TypeVoid || bad(image, "an OpenCL image's sampled type must be void");
  if (!cx.isVulkan) return isNumber || op === Op.TypeVoid || bad(image, "a sampled type must be void or a number");
  if (isNumber && (width === 32 || (width === 64 && op === Op.TypeInt))) return true;
  return bad(image, "a Vulkan image holds 32-bit floats, or 32-bit or 64-bit integers", "OpTypeImage-04656");
}

function checkShape(image: Inst): boolean {
  const dim = dimOf(image);
  const depth = image.word(Field.Depth);
  const arrayed = image.word(Field.Arrayed);
  const sampled = image.word(Field.Sampled);
  if (depth > 2 || sampled > 2) return bad(image, "Depth and Sampled must be 0, 1 or 2");
  if (arrayed > 1 || image.word(Field.Multisampled) > 1) return bad(image, "Arrayed and MS must be 0 or 1");
  if (dim !== Dim.SubpassData && dim !== Dim.TileImageDataEXT) {
    if (sampled !== 2 || !isMultisampled(image)) return true;
    return checkCapability(image, Capability.StorageImageMultisample, "a multisampled storage image");
  }
  if (sampled !== 2)
    return bad(image, "an attachment must have Sampled 2", dim === Dim.SubpassData ? "OpTypeImage-06214" : undefined);
  if (formatOf(image) !== ImageFormat.Unknown) return bad(image, "an attachment's format must be Unknown");
  if (dim === Dim.SubpassData || (depth === 0 && arrayed === 0 && image.typeAt(Field.SampledType).op !== Op.TypeVoid))
    return true;
  return bad(image, "a tile image must hold numbers and have Depth 0 and Arrayed 0");
}

function checkForOpenCL(image: Inst): boolean {
  if (image.word(Field.Arrayed) && dimOf(image) > Dim.Dim2D)
    return bad(image, "OpenCL has only 1D and 2D image arrays");
  if (isMultisampled(image) || image.word(Field.Sampled)) return bad(image, "OpenCL needs MS 0 and Sampled 0");
  return image.count > Number(Field.Access) || fail(image, "an OpenCL image needs an access qualifier");
}

function checkForVulkan(image: Inst): boolean {
  const format = formatOf(image);
  const { op, width } = image.typeAt(Field.SampledType);
  if (image.word(Field.Sampled) === 0) return bad(image, "Vulkan needs Sampled 1 or 2", "OpTypeImage-04657");
  if (dimOf(image) === Dim.SubpassData && image.word(Field.Arrayed))
    return bad(image, "an input attachment cannot be arrayed", "OpTypeImage-06214");
  if (dimOf(image) === Dim.Rect) return bad(image, "Vulkan has no Rect images", "OpTypeImage-09638");
  // The formats are numbered floats first, then 32-bit integers, then 64-bit ones.
  const fits = format >= ImageFormat.Rgba32i === (op === Op.TypeInt) && format >= ImageFormat.R64ui === (width === 64);
  return fits || format === ImageFormat.Unknown || bad(image, "the format must suit the sampled type", "Image-04965");
}

export const imageTypeRules: Topic = () => [
  rule("image/type", [Op.TypeImage], (image, cx) => {
    if (!checkSampledType(image, cx) || !checkShape(image)) return;
    if (cx.isOpenCL) checkForOpenCL(image);
    if (cx.isVulkan) checkForVulkan(image);
  }),
  rule("image/sampled-type", [Op.TypeSampledImage], (inst, cx) => {
    const image = inst.def(0);
    if (image.op !== Op.TypeImage) fail(inst, `OpTypeSampledImage needs an image type, but ${image} is none`);
    else if (image.word(Field.Sampled) > 1)
      needsImage(inst, image, "an image with Sampled 0 or 1", "OpTypeImage-04657");
    else if (cx.minor >= 6 && dimOf(image) === Dim.Buffer)
      needsImage(inst, image, "an image other than a Buffer from SPIR-V 1.6 on");
  }),
];

// Instructions that ask about an image.

function checkSize(inst: Inst, image: Inst): boolean {
  const size = (dimOf(image) === Dim.Cube ? 2 : planeSize(image)) + image.word(Field.Arrayed);
  if (inst.type.count === size) return true;
  return fail(inst, `${opName(inst.op)} gives ${size} component(s), not ${inst.type}, as ${describeImage(image)}`);
}

function checkLevels(inst: Inst, image: Inst): boolean {
  if (!hasLevels(image)) return needsImage(inst, image, WITH_LEVELS);
  if (!inst.cx.isVulkan || image.word(Field.Sampled) === 1) return true;
  return needsImage(inst, image, "an image with Sampled 1", "OpImageQuerySizeLod-04659");
}

const query = (on: Op[], result: string, operands: string[], check: (inst: Inst, image: Inst) => boolean): Rule =>
  signature("image/query", on, result, operands, (inst) => check(inst, imageAt(inst, 0)));

export const imageQueryRules: Topic = () => [
  query([Op.ImageQuerySizeLod], "int*", ["TypeImage", "int32"], (inst, image) =>
    isMultisampled(image)
      ? needsImage(inst, image, SINGLE_SAMPLED)
      : checkLevels(inst, image) && checkSize(inst, image),
  ),
  query([Op.ImageQuerySize], "int*", ["TypeImage"], (inst, image) => {
    if (dimOf(image) > Dim.Buffer) return needsImage(inst, image, "an image that is not an attachment");
    if (!hasLevels(image) || isMultisampled(image) || image.word(Field.Sampled) !== 1) return checkSize(inst, image);
    return needsImage(inst, image, "an image without levels of detail (OpImageQuerySizeLod takes the others)");
  }),
  query([Op.ImageQueryLod], "floatx2", ["TypeSampledImage"], (inst, image) =>
    hasLevels(image)
      ? checkVector(inst, 1, "the coordinate", FLOATS, planeSize(image))
      : needsImage(inst, image, WITH_LEVELS),
  ),
  query([Op.ImageQueryLevels], "int", ["TypeImage"], checkLevels),
  query([Op.ImageQuerySamples], "int", ["TypeImage"], (inst, image) => {
    return (dimOf(image) === Dim.Dim2D && isMultisampled(image)) || needsImage(inst, image, "a multisampled 2D image");
  }),
  query([Op.ImageQueryFormat, Op.ImageQueryOrder], "int", ["TypeImage"], (inst, image) => {
    return dimOf(image) !== Dim.TileImageDataEXT || needsImage(inst, image, "an image that is not a tile image");
  }),
];
