// Image and sampled image types.
import { Capability, Dim, ImageFormat, Op } from "../../../spec/generated/enums.js";
import { checkCapability } from "../../checks/capabilities.js";
import type { Context } from "../../model/context.js";
import type { Inst } from "../../model/instructions.js";
import { rule, type Topic } from "../../notation/rule.js";
import { fail } from "../../reporting/failed-checks.js";
import { describeImage, dimOf, Field, formatOf, isMultisampled, needsImage } from "./image-properties.js";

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
