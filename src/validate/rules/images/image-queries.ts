// Instructions that ask about an image.
import { Dim, Op } from "../../../spec/generated/enums.js";
import { opName } from "../../../spec/names.js";
import type { Inst } from "../../model/instructions.js";
import type { Rule, Topic } from "../../notation/rule.js";
import { signature } from "../../notation/type-signatures.js";
import { fail } from "../../reporting/failed-checks.js";
import { checkVector, describeImage, dimOf, Field, FLOATS, hasLevels, imageAt } from "./image-properties.js";
import { isMultisampled, needsImage, planeSize, SINGLE_SAMPLED, WITH_LEVELS } from "./image-properties.js";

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
