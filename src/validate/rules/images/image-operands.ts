// The optional operands that end an image instruction.
import { isConstant } from "../../../spec/classes.js";
import { Capability, Dim, ImageFormat, ImageOperands, Op } from "../../../spec/generated/enums.js";
import { OperandKind } from "../../../spec/generated/kinds.js";
import { enumName, opName } from "../../../spec/names.js";
import { checkMemoryScope } from "../../checks/scopes.js";
import type { Context } from "../../model/context.js";
import type { Inst } from "../../model/instructions.js";
import { Pattern } from "../../notation/rule.js";
import { fail } from "../../reporting/messages.js";
import { checkVector, dimOf, Does, Field, FLOATS, formatOf, hasLevels, INTEGERS } from "./image-properties.js";
import { isMultisampled, needsImage, planeSize, SINGLE_SAMPLED, WITH_LEVELS } from "./image-properties.js";

const FLOAT = /* @__PURE__ */ new Pattern("float32");
const INTEGER = /* @__PURE__ */ new Pattern("int32");
const SIGNED = /* @__PURE__ */ new Pattern("int*");
const UNSIGNED = /* @__PURE__ */ new Pattern("uint*");
const PAIR = /* @__PURE__ */ new Pattern("int32x2");

enum Mask {
  AnyOffset = ImageOperands.Offset | ImageOperands.ConstOffset | ImageOperands.ConstOffsets | ImageOperands.Offsets,
  /** The bits up to MakeTexelVisible, whose id operands are checked. */
  WithIds = 2 * ImageOperands.MakeTexelVisible - 1,
}

const misplaced = (inst: Inst, operand: ImageOperands, where: string, vuid?: string, hint?: string): false => {
  const name = enumName(OperandKind.ImageOperands, operand);
  return fail(inst, `the image operand ${name} is only valid ${where}, unlike in this ${opName(inst.op)}`, {
    vuid,
    hint,
  });
};

/** Checks that this kind of instruction, with the other bits of `mask`, may have `operand`. */
function checkPlace(inst: Inst, cx: Context, does: Does, mask: number, operand: ImageOperands): boolean {
  const gathersLevels = does & Does.Gather && !(does & Does.Compare) && cx.has(Capability.ImageGatherBiasLodAMD);
  switch (operand) {
    case ImageOperands.Bias:
      return !!(does & Does.ImplicitLod || gathersLevels) || misplaced(inst, operand, "with an implicit level");
    case ImageOperands.Lod:
      if (mask & ImageOperands.Grad) return misplaced(inst, operand, "without Grad");
      if (does & (Does.Read | Does.Write) && cx.has(Capability.ImageReadWriteLodAMD)) return true;
      if (does & (Does.ExplicitLod | Does.Fetch) || gathersLevels) return true;
      return misplaced(inst, operand, "with an explicit level or in a fetch");
    case ImageOperands.Grad:
      return !!(does & Does.ExplicitLod) || misplaced(inst, operand, "with an explicit level");
    case ImageOperands.Offset: {
      const { allowOffsetTextureOperand, beforeHlslLegalization } = cx.options;
      if (does & Does.Gather || !cx.isVulkan || allowOffsetTextureOperand || beforeHlslLegalization) return true;
      const hint = "valid with --allow-offset-texture-operand, for the maintenance8 feature";
      return misplaced(inst, operand, "in a gather under Vulkan", "VUID-RuntimeSpirv-Offset-10213", hint);
    }
    case ImageOperands.ConstOffsets:
      return !!(does & Does.Gather) || misplaced(inst, operand, "in a gather");
    case ImageOperands.Sample:
      return !(does & Does.Sample) || misplaced(inst, operand, "in a fetch, read or write");
    case ImageOperands.MinLod:
      if (does & Does.ImplicitLod || mask & ImageOperands.Grad) return true;
      return misplaced(inst, operand, "with an implicit level or with Grad");
    case ImageOperands.MakeTexelAvailable:
      if (does & Does.Write && mask & ImageOperands.NonPrivateTexel) return true;
      return misplaced(inst, operand, "in a write with NonPrivateTexel");
    case ImageOperands.MakeTexelVisible:
      if (does & Does.Read && mask & ImageOperands.NonPrivateTexel) return true;
      return misplaced(inst, operand, "in a read with NonPrivateTexel");
    default:
      return true;
  }
}

function checkOffset(inst: Inst, image: Inst, operand: ImageOperands, at: number): boolean {
  const def = inst.def(at);
  const { type } = def;
  if (dimOf(image) === Dim.Cube) return needsImage(inst, image, "an image other than a Cube for an offset");
  if (operand !== ImageOperands.Offset && !isConstant(def.op))
    return fail(inst, `a constant offset must come from a constant instruction, but ${def} is an ${opName(def.op)}`);
  if (operand !== ImageOperands.ConstOffsets)
    return checkVector(inst, at, "the offset", INTEGERS, planeSize(image), planeSize(image));
  if (type.op === Op.TypeArray && type.count === 4 && PAIR.matches(type.element, inst)) return true;
  return fail(inst, `ConstOffsets must be an array of four pairs of 32-bit integers, but ${def} is ${type}`);
}

function checkValue(inst: Inst, image: Inst, does: Does, operand: ImageOperands, at: number): boolean {
  switch (operand) {
    case ImageOperands.Bias:
    case ImageOperands.Lod:
    case ImageOperands.MinLod:
      if (!hasLevels(image)) return needsImage(inst, image, `${WITH_LEVELS} for Bias, Lod or MinLod`);
      if (isMultisampled(image)) return needsImage(inst, image, `${SINGLE_SAMPLED} for Bias, Lod or MinLod`);
      return (does & Does.Sample ? FLOAT : INTEGER).check(inst, at, undefined, "a level of detail or its bias");
    case ImageOperands.Grad: {
      const size = planeSize(image);
      return (
        checkVector(inst, at, "the x gradient", FLOATS, size, size) &&
        checkVector(inst, at + 1, "the y gradient", FLOATS, size, size)
      );
    }
    case ImageOperands.Sample:
      if (!isMultisampled(image)) return needsImage(inst, image, "a multisampled image for the Sample operand");
      return INTEGER.check(inst, at, undefined, "the Sample operand");
    case ImageOperands.MakeTexelAvailable:
    case ImageOperands.MakeTexelVisible:
      return checkMemoryScope(inst, inst.cx, at);
    default:
      return checkOffset(inst, image, operand, at);
  }
}

function checkSignedness(inst: Inst, image: Inst, does: Does, mask: number): boolean {
  const format = formatOf(image);
  const extendsSign = (mask & ImageOperands.SignExtend) !== 0;
  const extendsZero = (mask & ImageOperands.ZeroExtend) !== 0;
  if (inst.cx.isVulkan && format >= ImageFormat.Rgba32i) {
    const isSigned = extendsSign || (!extendsZero && image.typeAt(Field.SampledType).isSigned);
    if (isSigned !== (format <= ImageFormat.R8i || format === ImageFormat.R64i))
      return needsImage(inst, image, `${isSigned ? "a signed" : "an unsigned"} format, like its access`, "Image-04965");
  }
  if (!(extendsSign || extendsZero) || does & (Does.Write | Does.Sparse)) return true;
  return (extendsZero ? UNSIGNED : SIGNED).check(inst, -1, undefined, "a texel with SignExtend or ZeroExtend");
}

/** `index` is the operand that holds the mask, if there is one. */
export function checkImageOperands(inst: Inst, image: Inst, does: Does, index: number): boolean {
  const mask = inst.word(index);
  if (isMultisampled(image) && !(mask & ImageOperands.Sample))
    return fail(inst, `${opName(inst.op)} needs the Sample operand, as ${image} is multisampled`);
  const offsets = mask & Mask.AnyOffset;
  if (offsets & (offsets - 1))
    return fail(inst, `${opName(inst.op)} may have only one of Offset, ConstOffset, Offsets and ConstOffsets`);
  for (let rest = mask & Mask.WithIds, at = index + 1; rest !== 0; rest &= rest - 1) {
    const operand: ImageOperands = rest & -rest;
    if (!checkPlace(inst, inst.cx, does, mask, operand) || !checkValue(inst, image, does, operand, at)) return false;
    at += operand === ImageOperands.Grad ? 2 : 1;
  }
  return checkSignedness(inst, image, does, mask);
}
