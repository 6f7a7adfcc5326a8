// Checks the caller's textures and samplers against the types of a shader, and gives their texels memory.
import { powerOfTwo } from "../../binary/powers.js";
import { findDecoration } from "../../ir/attributes.js";
import type { Node } from "../../ir/nodes.js";
import { viewOf } from "../../ir/types.js";
import { storageFormatOf } from "../../reflect/webgpu-formats.js";
import { Decoration, Dim, ImageFormat, Op } from "../../spec/generated/enums.js";
import { OperandKind } from "../../spec/generated/kinds.js";
import { enumName } from "../../spec/names.js";
import { didYouMean } from "../../text/suggest.js";
import type { Binder } from "../runtime/bindings.js";
import { badBinding } from "../runtime/findings.js";
import { Memory } from "../runtime/memory.js";
import type { Texture, TextureFormat } from "./descriptors.js";
import { formats, type Format } from "./formats.js";
import { Image, imageShapeOf, imageViewOf, type ImageShape } from "./image.js";
import { isRecord, requireFields, SamplerState } from "./sampler.js";

/** What is being bound. */
interface Target {
  readonly variable: Node;
  /** The words for its binding, and for the variable or its element. */
  readonly label: string;
  readonly name: string;
  /** Whether another variable has the same binding. */
  readonly isShared: boolean;
}

const FIELDS: (keyof Texture)[] = ["format", "size", "data", "mipLevelCount", "sampleCount"];

const isCount = (value: unknown): value is number => Number.isInteger(value) && (value as number) >= 1;

const isStorage = (type: Node): boolean => imageViewOf(type).sampled !== 1 && imageViewOf(type).dim !== Dim.SubpassData;

/** The one format that a storage image must have, if it names one. */
export function declaredFormat(type: Node): TextureFormat | undefined {
  const { imageFormat } = imageViewOf(type);
  if (!isStorage(type)) return undefined;
  if (imageFormat === ImageFormat.R64ui) return "r64uint";
  if (imageFormat === ImageFormat.R64i) return "r64sint";
  return storageFormatOf(enumName(OperandKind.ImageFormat, imageFormat) ?? "");
}

export function formatOf(type: Node, name: unknown, label: string): Format {
  const [format, declared] = [formats().get(name), declaredFormat(type)];
  const given = typeof name === "string" ? `, not ${name}` : "";
  if (declared !== undefined && name !== declared) throw badBinding(`${label} needs the format ${declared}${given}`);
  if (format === undefined) {
    const hint = typeof name === "string" ? didYouMean(name, [...formats().keys()] as string[]) : "";
    throw badBinding(`${label} needs a format that the runner has, such as rgba8unorm${given}${hint}`);
  }
  const scalar = viewOf(imageViewOf(type).sampledType);
  const wanted = scalar.kind !== "int" ? "floats" : scalar.width === 64 ? "64-bit ints" : "ints";
  if (wanted !== (format.isWide ? "64-bit ints" : format.isInteger ? "ints" : "floats"))
    throw badBinding(`${label} needs a format that is read as ${wanted}${given}`);
  return format;
}

export function sizeOf({ axes, isCube, isArrayed }: ImageShape, given: unknown, label: string): number[] {
  const isList = Array.isArray(given) && given.length >= 1 && given.length <= 3 && Array.from(given).every(isCount);
  const [width, height = 1, depth = 1] = isList ? (given as (number | undefined)[]) : [];
  const fits = isCube
    ? width === height && (isArrayed ? depth % 6 === 0 : depth === 6)
    : (axes > 1 || height === 1) && (axes > 2 || isArrayed || depth === 1);
  if (width !== undefined && fits) return [width, height, depth];
  const form = isCube
    ? `side, side, 6${isArrayed ? " * cubes" : ""}`
    : isArrayed
      ? `width, ${axes > 1 ? "height" : 1}, layers`
      : ["width", "height", "depth"].slice(0, axes).join(", ");
  throw badBinding(`${label} needs a size of [${form}]${isList ? `, not [${given.join(", ")}]` : ", from 1 up"}`);
}

function bindImage(binder: Binder, type: Node, given: unknown, { variable, label, name }: Target): Image {
  if (!isRecord(given)) throw badBinding(`${label} needs a texture: { format, size, data }`);
  requireFields(given, FIELDS, "a texture", label);
  const shape = imageShapeOf(type);
  const [format, size] = [formatOf(type, given.format, label), sizeOf(shape, given.size, label)];
  const { data, sampleCount = 1 } = given;
  const isMultisampled = imageViewOf(type).ms === 1;
  if (!isCount(sampleCount) || sampleCount > 1 !== isMultisampled)
    throw badBinding(`${label} needs a sampleCount of ${isMultisampled ? "2 or more" : 1}`);
  // A list of numbers is no list of levels, and is refused as a buffer.
  const list = Array.isArray(data) && typeof data[0] === "object" ? (data as unknown[]) : undefined;
  const { mipLevelCount = list?.length ?? 1 } = given;
  const hasLevels = !isMultisampled && shape.dim <= Dim.Cube;
  const most = hasLevels ? 32 - Math.clz32(Math.max(...size.slice(0, shape.axes))) : 1;
  if (!isCount(mipLevelCount) || mipLevelCount > most)
    throw badBinding(`${label} can have ${most > 1 ? `1 to ${most} mip levels at its size` : "only 1 mip level"}`);

  const image = new Image(shape, format, sampleCount, label, name);
  const use = {
    isWritten: isStorage(type) && !findDecoration(variable, Decoration.NonWritable),
    grain: Math.min(format.bytes, 4),
    alignment: format.alignment,
  };
  /** Binds one buffer, which holds `count` levels. */
  function addLevels(buffer: unknown, count: number, owner: string): void {
    const memory = new Memory(undefined, name);
    memory.describe = image.describeByte.bind(image, memory);
    const first = image.levels.length;
    let end = 0;
    for (let level = first; level < first + count; level++) {
      const own = size.map((it, axis) => (axis < shape.axes ? Math.max(Math.floor(it / powerOfTwo(level)), 1) : it));
      image.levels.push({ size: own, memory, start: end });
      end += own[0] * own[1] * own[2] * image.samples * format.bytes;
    }
    const texels = image.levels[first].size.filter((it, axis) => it > 1 || axis < shape.axes).join(" by ");
    const more = count > 1 ? ` in ${count} levels` : image.samples > 1 ? ` with ${image.samples} samples` : "";
    binder.buffer(memory, buffer, end, use, `${owner}, ${texels} texels of ${format.name}${more},`);
  }
  if (list) for (let level = 0; level < mipLevelCount; level++) addLevels(list[level], 1, `level ${level} of ${label}`);
  else addLevels(data, mipLevelCount, label);
  return image;
}

/**
 * The `Ref`s of a handle of this type, from what the caller bound. HLSL spells a combined image as an image and a sampler
 * that share a binding, and then each takes its half.
 */
export function bindHandle(binder: Binder, type: Node, given: unknown, target: Target): unknown[] {
  const { label, isShared } = target;
  const isCombined = isRecord(given) && "texture" in given;
  if (isCombined) requireFields(given, ["texture", "sampler"], "{ texture, sampler }", label);
  const sampler = isCombined ? (given.sampler ?? {}) : {};
  if (type.op === Op.TypeSampler) {
    const isHalf = isCombined || (isShared && isRecord(given) && "format" in given);
    return [new SamplerState(isHalf ? sampler : given, label)];
  }
  const image = bindImage(binder, type, isCombined ? given.texture : given, target);
  return type.op === Op.TypeSampledImage ? [image, new SamplerState(sampler, label)] : [image];
}
