// Reading and describing an image type, for all the image rules. An `image` here is the `OpTypeImage` instruction.
import { Dim, Op, type ImageFormat } from "../../../spec/generated/enums.js";
import { OperandKind } from "../../../spec/generated/kinds.js";
import { enumName, opName } from "../../../spec/names.js";
import type { Inst } from "../../model/instructions.js";
import { Pattern } from "../../notation/rule.js";
import { fail } from "../../reporting/messages.js";

/** The operands of `OpTypeImage`. */
export enum Field {
  SampledType,
  Dim,
  Depth,
  Arrayed,
  Multisampled,
  Sampled,
  Format,
  Access,
}

/** What an instruction does with an image. */
export enum Does {
  ImplicitLod = 1,
  ExplicitLod = 2,
  Gather = 4,
  Fetch = 8,
  Read = 16,
  Write = 32,
  Project = 64,
  Compare = 128,
  Sparse = 256,
  Sample = ImplicitLod | ExplicitLod | Gather,
}

export const dimOf = (image: Inst): Dim => image.word(Field.Dim);

export const formatOf = (image: Inst): ImageFormat => image.word(Field.Format);

export const isMultisampled = (image: Inst): boolean => image.word(Field.Multisampled) !== 0;

/** Whether its dimensionality has levels of detail. */
export const hasLevels = (image: Inst): boolean => dimOf(image) <= Dim.Cube;

export const WITH_LEVELS = "a 1D, 2D, 3D or Cube image";
export const SINGLE_SAMPLED = "an image that is not multisampled";

/** How many coordinates find a texel within one layer. */
export function planeSize(image: Inst): number {
  const dim = dimOf(image);
  return dim === Dim.Dim1D || dim === Dim.Buffer ? 1 : dim === Dim.Dim3D || dim === Dim.Cube ? 3 : 2;
}

/** The image in operand `index`, which is an image or a sampled image. */
export function imageAt(inst: Inst, index: number): Inst {
  const type = inst.typeOf(index);
  return (type.op === Op.TypeSampledImage ? type.element : type).inst;
}

export function describeImage(image: Inst): string {
  const dim = enumName(OperandKind.Dim, dimOf(image));
  const format = enumName(OperandKind.ImageFormat, formatOf(image));
  const flags = ["Depth", "Arrayed", "MS", "Sampled"].map((name, i) => `${name} ${image.word(Field.Depth + i)}`);
  return `${image} is ${dim} of ${image.typeAt(Field.SampledType)} with ${flags.join(", ")} and format ${format}`;
}

/** Reports that `inst` needs another sort of image, and gives false. */
export const needsImage = (inst: Inst, image: Inst, what: string, vuid?: string): false =>
  fail(inst, `${opName(inst.op)} needs ${what}, but ${describeImage(image)}`, { vuid });

export const FLOATS = /* @__PURE__ */ new Pattern("float32*");
export const INTEGERS = /* @__PURE__ */ new Pattern("int32*");

/** Whether operand `index` fits the pattern and has from `least` to `most` components. */
export function checkVector(
  inst: Inst,
  index: number,
  what: string,
  type: Pattern,
  least: number,
  most = Infinity,
): boolean {
  if (!type.check(inst, index, undefined, what)) return false;
  const { count } = inst.typeOf(index);
  if (count >= least && count <= most) return true;
  const expected = `${least === most ? "" : "at least "}${least} component${least > 1 ? "s" : ""}`;
  return fail(inst, `${what} must have ${expected} for this image, but ${inst.def(index)} is ${inst.typeOf(index)}`);
}
