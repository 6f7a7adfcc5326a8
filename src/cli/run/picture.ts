// What `--png` adds to a fragment shader: inputs that vary over the picture, and pixels from an output.
import { laneCount, scalarTypeOf, withoutArrays } from "../../ir/types.js";
import { formats } from "../../run/images/formats.js";
import type { InputValue, Picture, Value } from "../../run/options.js";
import { hostValue } from "../../run/runtime/host-values.js";
import type { Port } from "../../run/runtime/ports.js";
import { Op } from "../../spec/generated/enums.js";
import type { Pixels } from "../png.js";
import { memoryOf } from "./codec.js";
import { badData, isObject, mismatch, requireMembers } from "./json.js";

export type Size = readonly [width: number, height: number];

/**
 * An input is the same everywhere, or has a value for each corner. One that is not given is (u, v, 1, 1) as far as it
 * has components, where u and v go from 0 to 1. So it is never the zero vector, and as a colour it is opaque.
 */
export function inputOverPicture(
  { part: { type }, leaves }: Port,
  given: unknown,
  name: string,
  [width, height]: Size,
  valueOf: (value: unknown, where: string) => Value,
): InputValue | ((x: number, y: number) => InputValue) {
  const isVector = type.op === Op.TypeVector;
  const canVary = (isVector ? scalarTypeOf(type) : type).op === Op.TypeFloat;
  let corners: number[][];
  if (given === undefined) {
    if (!canVary)
      return hostValue(
        type,
        leaves.map(() => 0),
      );
    corners = [0, 1, 2, 3].map((corner) => leaves.map((_, axis) => (axis < 2 ? (corner >> axis) & 1 : 1)));
  } else if (isObject(given) && type.op !== Op.TypeStruct) {
    if (!canVary) throw badData(`${name} cannot vary over the picture, since it is no float or vector of floats`);
    requireMembers(given, ["corners"], name);
    if (!Array.isArray(given.corners) || given.corners.length !== 4)
      throw mismatch(
        `${name}.corners`,
        "a list of 4: top left, top right, bottom left and bottom right",
        given.corners,
      );
    corners = given.corners.map((it, i) => [valueOf(it, `${name}.corners[${i}]`)].flat() as number[]);
  } else return valueOf(given, name);

  const [topLeft, topRight, bottomLeft, bottomRight] = corners;
  const mix = (from: number, to: number, weight: number): number => from + (to - from) * weight;
  return (x, y) => {
    const [u, v] = [x / width, y / height];
    const lanes = topLeft.map((it, i) => mix(mix(it, topRight[i], u), mix(bottomLeft[i], bottomRight[i], u), v));
    return isVector ? lanes : lanes[0];
  };
}

/** Numbers that can become pixels. */
export interface Raster {
  readonly size: Size;
  /** How many numbers a pixel has. One is gray. */
  readonly channels: number;
  /** Whether they go from 0 to 255, and not to 1. */
  readonly isInteger: boolean;
  /** Whether they come from an sRGB image, and so go back to that. */
  readonly isSrgb?: boolean;
  readonly read: (pixel: number, color: Float64Array) => void;
  /** 1 for each pixel that is left transparent. */
  readonly discarded?: Uint8Array;
}

/** Of an array of outputs, the first is shown. */
export function rasterOfOutput({ keys, leaves, part }: Port, { width, height, outputs, discarded }: Picture): Raster {
  const plane = outputs[keys[0]];
  const channels = Math.min(laneCount(withoutArrays(part.type)), 4);
  return {
    size: [width, height],
    channels,
    isInteger: plane instanceof Int32Array || plane instanceof Uint32Array,
    read: (pixel, color) => color.set(plane.subarray(pixel * leaves.length, pixel * leaves.length + channels)),
    discarded,
  };
}

/** As an attachment of 8 bits would keep them. */
export function pixelsOf(raster: Raster, isSrgb: boolean): Pixels {
  const {
    size: [width, height],
    channels,
    isInteger,
    read,
    discarded,
  } = raster;
  const format = formats().get(isInteger ? "rgba8uint" : isSrgb || raster.isSrgb ? "rgba8unorm-srgb" : "rgba8unorm")!;
  const data = new Uint8Array(width * height * format.bytes);
  const [memory, color] = [memoryOf(data), new Float64Array(4)];
  for (let pixel = 0; pixel < width * height; pixel++) {
    if (discarded?.[pixel]) continue;
    read(pixel, color);
    color.fill(channels === 1 ? color[0] : 0, channels, 3);
    if (channels < 4) color[3] = isInteger ? 255 : 1;
    format.write(memory, pixel * format.bytes, color);
  }
  return { width, height, data };
}
