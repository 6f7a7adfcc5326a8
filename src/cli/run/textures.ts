// Textures from JSON, PNG files and raw files, and back. The runner checks them against the shader.
import { SpirvError } from "../../error.js";
import type { Node } from "../../ir/nodes.js";
import { viewOf } from "../../ir/types.js";
import { RUN_LIMITS } from "../../limits.js";
import { declaredFormat, formatOf, sizeOf } from "../../run/images/bind.js";
import type { CombinedImage, Texture } from "../../run/images/descriptors.js";
import { formats, type Format } from "../../run/images/formats.js";
import { imageShapeOf, imageViewOf } from "../../run/images/image.js";
import { Kind } from "../../run/kinds.js";
import { UsageError } from "../failure.js";
import { memoryOf, newBytes } from "./codec.js";
import { FileName, type Given } from "./given.js";
import { badData, isObject, mismatch, requireMembers, type Json } from "./json.js";
import type { Raster } from "./picture.js";
import { scalarFromJson, scalarToJson } from "./scalars.js";

const MEMBERS = ["file", "format", "size", "data", "mipLevelCount", "sampleCount", "sampler"];
const PNG_SIGNATURE = "\x89PNG\r\n\x1a\n";
/** Where a PNG says its width, its height and the bits of a channel. */
const [WIDTH_AT, HEIGHT_AT, DEPTH_AT] = [16, 20, 24];

/** The format that the shader names, or else four channels of the kind that it reads. */
function defaultFormat(type: Node, bits: number): string {
  const scalar = viewOf(imageViewOf(type).sampledType);
  const numeric = scalar.kind === "int" ? (scalar.isSigned ? "sint" : "uint") : bits === 32 ? "float" : "unorm";
  return declaredFormat(type) ?? `${scalar.kind === "int" && scalar.width === 64 ? "r64" : `rgba${bits}`}${numeric}`;
}

export function textureSample(type: Node): Json {
  const { axes, isCube, isArrayed } = imageShapeOf(type);
  const size = isCube ? [1, 1, 6] : Array<number>(isArrayed ? 3 : axes).fill(1);
  return { format: defaultFormat(type, 32), size, ...(imageViewOf(type).ms === 1 && { sampleCount: 4 }) };
}

interface Png {
  readonly size: number[];
  readonly bits: number;
  readonly bytes: Uint8Array;
}

/** The header is read first, so that a picture too large for the runner is never unpacked. */
function headerOf(bytes: Uint8Array): Omit<Png, "bytes"> {
  const header = Buffer.from(bytes.buffer);
  if (header.length <= DEPTH_AT || header.toString("latin1", 0, PNG_SIGNATURE.length) !== PNG_SIGNATURE)
    throw badData("it is not a PNG; a texture from a raw file needs a size, and a name that does not end in .png");
  const size = [WIDTH_AT, HEIGHT_AT].map((at) => header.readUInt32BE(at));
  if (size.includes(0) || size[0] * size[1] > RUN_LIMITS.pixels)
    throw new SpirvError(
      "run/limit",
      `a picture may have 1 to ${RUN_LIMITS.pixels} pixels, and this one is ${size.join(" by ")}`,
    );
  return { size, bits: header[DEPTH_AT] === 16 ? 16 : 8 };
}

async function readPngs(files: readonly FileName[], given: Given): Promise<Png[]> {
  const { decodePng } = await import("../png.js");
  function decode(file: Uint8Array): Png {
    const header = headerOf(file);
    try {
      const { data } = decodePng(file, header.bits === 16);
      return { ...header, bytes: new Uint8Array(data.buffer, data.byteOffset, data.byteLength) };
    } catch (error) {
      throw badData(`the PNG is damaged: ${(error as Error).message}`);
    }
  }
  return files.map((file) => given.read(file, decode));
}

/** Each picture is a layer. Its numbers are taken as they are stored, with no curve, and converted to the format. */
function fromPngs(type: Node, pngs: readonly Png[], name: unknown, where: string): Texture {
  const [width, height] = pngs[0].size;
  if (pngs.some(({ size }) => size[0] !== width || size[1] !== height))
    throw badData(`the layers of ${where} differ in size`);
  const format = formatOf(type, name ?? defaultFormat(type, pngs[0].bits), where);
  const [count, color] = [width * height, new Float64Array(4)];
  const data = newBytes(pngs.length * count * format.bytes, where);
  const memory = memoryOf(data);
  pngs.forEach(({ bits, bytes }, layer) => {
    // Between two sRGB formats, the bytes stay the same.
    const curve = format.name.endsWith("srgb") ? "-srgb" : "";
    const stored = formats().get(`rgba${bits}${format.isInteger ? "uint" : "unorm"}${curve}`);
    if (!stored) throw badData(`${where} has 16 bits for each channel, and ${format.name} needs 8`);
    const from = memoryOf(bytes);
    for (let i = 0; i < count; i++) {
      stored.read(from, i * stored.bytes, color);
      format.write(memory, (layer * count + i) * format.bytes, color);
    }
  });
  return { format: format.name, size: [width, height, pngs.length], data };
}

/** `data` has the channels of every texel as the shader sees them, in lists that may nest in any way. */
function fromNumbers(format: Format, texels: number, data: unknown, where: string): Uint8Array {
  const bytes = newBytes(texels * format.bytes, where);
  if (data === undefined) return bytes;
  const numbers = Array.isArray(data) ? (data as unknown[]).flat(RUN_LIMITS.typeDepth) : undefined;
  const { channels } = format;
  if (numbers?.length !== texels * channels)
    throw mismatch(
      `${where}.data`,
      `a list of ${texels * channels} numbers, ${channels} for each texel`,
      numbers ?? data,
    );
  const [memory, color, kind] = [memoryOf(bytes), new Float64Array(4), format.isInteger ? Kind.I64 : Kind.F32];
  for (let texel = 0; texel < texels; texel++) {
    for (let i = 0; i < channels; i++)
      color[i] = Number(scalarFromJson(numbers[texel * channels + i], kind, true, () => `texel ${texel} of ${where}`));
    format.write(memory, texel * format.bytes, color);
  }
  return bytes;
}

function countIn(value: unknown, most: number, where: string): number {
  if (Number.isInteger(value) && (value as number) >= 1 && (value as number) <= most) return value as number;
  throw mismatch(where, `a whole number from 1 to ${most}`, value);
}

export async function textureFrom(type: Node, value: unknown, where: string, given: Given): Promise<CombinedImage> {
  if (!isObject(value)) throw mismatch(where, "the name of a PNG file, or an object", value);
  requireMembers(value, MEMBERS, where);
  const { file, sampler = {}, ...rest } = value;
  if (!isObject(sampler)) throw mismatch(`${where}.sampler`, "an object", sampler);
  const files = (file ?? []) as unknown[];
  if (!files.every((it) => it instanceof FileName) || (file !== undefined && files.length === 0))
    throw badData(`${where}.file must be the name of a file, or a list with one for each layer`);
  if (file !== undefined && rest.data !== undefined) throw badData(`${where} has both a file and data`);

  if (files.length > 1 || (files.length === 1 && (rest.size === undefined || /\.png$/i.test(files[0].path)))) {
    const other = Object.keys(rest).find((it) => it !== "format");
    if (other) throw badData(`${where} comes from a PNG, and so takes no ${other}`);
    return { texture: fromPngs(type, await readPngs(files, given), rest.format, where), sampler };
  }
  const shape = imageShapeOf(type);
  const [format, size] = [
    formatOf(type, rest.format ?? defaultFormat(type, 32), where),
    sizeOf(shape, rest.size, where),
  ];
  const samples = countIn(rest.sampleCount ?? 1, 64, `${where}.sampleCount`);
  let texels = 0;
  for (let level = countIn(rest.mipLevelCount ?? 1, 32, `${where}.mipLevelCount`); level-- > 0;)
    texels += size.reduce(
      (all, it, axis) => all * (axis < shape.axes ? Math.max(Math.floor(it / 2 ** level), 1) : it),
      samples,
    );
  const data =
    files.length > 0 ? given.read(files[0], (bytes) => bytes) : fromNumbers(format, texels, rest.data, where);
  return { texture: { ...rest, format: format.name, size: rest.size as number[], data }, sampler: sampler };
}

export const bytesOfDescriptor = (it: Uint8Array | CombinedImage): Uint8Array =>
  it instanceof Uint8Array ? it : (it.texture.data as Uint8Array);

export function textureToJson(image: CombinedImage): Json {
  const { data: _, ...rest } = image.texture;
  const [format, memory, color] = [
    formats().get(rest.format)!,
    memoryOf(bytesOfDescriptor(image)),
    new Float64Array(4),
  ];
  const data = Array.from({ length: Math.floor(memory.size / format.bytes) }, (_, texel) => {
    format.read(memory, texel * format.bytes, color);
    const channels = Array.from(color.subarray(0, format.channels), (it) =>
      format.isInteger ? it : scalarToJson(Math.fround(it), Kind.F32),
    );
    return format.channels === 1 ? channels[0] : channels;
  });
  return { ...rest, size: [...rest.size], data };
}

/** The first level of an image, with its layers one under another. */
export function rasterOf(image: Uint8Array | CombinedImage, name: string): Raster {
  if (image instanceof Uint8Array)
    throw new UsageError(`${name} is a buffer, and only an image or an output makes a PNG`);
  const { size, sampleCount = 1 } = image.texture;
  const [format, memory] = [formats().get(image.texture.format)!, memoryOf(bytesOfDescriptor(image))];
  return {
    size: [size[0], (size.at(1) ?? 1) * (size.at(2) ?? 1)],
    channels: format.channels,
    isInteger: format.isInteger,
    isSrgb: format.name.endsWith("srgb"),
    read: (pixel, color) => format.read(memory, pixel * sampleCount * format.bytes, color),
  };
}
