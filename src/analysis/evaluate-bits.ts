// The values that the constant evaluator works on: the bits of scalars, with a description of their type.
import { float16Bits, float16Value } from "../text/float-formats.js";

export enum ScalarKind {
  Bool,
  Int,
  Float,
}

/** An int's signedness is left out: the instruction decides how its bits are read. */
export interface ScalarType {
  readonly kind: ScalarKind;
  readonly width: number;
}

/** The bits of a scalar, never negative: a `bigint` at 64 bits and otherwise a `number`. A bool is 0 or 1. */
export type Bits = number | bigint;

/** A scalar, a vector, or a matrix as one column after another. */
export interface Value {
  readonly type: ScalarType;
  readonly lanes: readonly Bits[];
}

/** Nothing for a width that cannot be evaluated. A float must be one of IEEE 754's. */
export function scalarType(kind: ScalarKind, width: number): ScalarType | undefined {
  const isKnown = kind === ScalarKind.Bool || width === 32 || width === 64 || width === 16;
  return isKnown || (width === 8 && kind === ScalarKind.Int) ? { kind, width } : undefined;
}

/** The low bits of a whole number. */
export function wrap(value: number | bigint, width: number): Bits {
  if (width > 32) return BigInt.asUintN(width, BigInt(value));
  if (typeof value === "bigint") return Number(BigInt.asUintN(width, value));
  return (value << (32 - width)) >>> (32 - width);
}

/** Bits read as two's complement. */
export const signed = <T extends Bits>(bits: T, width: number): T =>
  (typeof bits === "bigint" ? BigInt.asIntN(width, bits) : (bits << (32 - width)) >> (32 - width)) as T;

export const bitAt = (bits: Bits, place: number): number =>
  typeof bits === "bigint" ? Number((bits >> BigInt(place)) & 1n) : (bits >>> place) & 1;

const joinWords = (low: number, high: number): bigint => (BigInt(high) << 32n) | BigInt(low);

/** The bits that `bit` gives for each place. */
export function gather(width: number, bit: (place: number) => number): Bits {
  const words = [0, 0];
  for (let place = 0; place < width; place++) words[place >> 5] |= bit(place) << place;
  return width > 32 ? joinWords(words[0] >>> 0, words[1] >>> 0) : words[0] >>> 0;
}

/** The bits of the literal that starts at `words[at]`. */
export const literalBits = (words: ArrayLike<number>, at: number, width: number): Bits =>
  width > 32 ? joinWords(words[at], words[at + 1]) : wrap(words[at], width);

/** The words of a literal. A narrow signed int fills its word with its sign. */
export function literalWords(bits: Bits, width: number, isSigned: boolean): number[] {
  if (typeof bits === "bigint") return [Number(bits & 0xffffffffn), Number(bits >> 32n)];
  return [isSigned ? signed(bits, width) >>> 0 : bits];
}

const view = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8));

export function decodeFloat(bits: Bits, width: number): number {
  if (typeof bits === "bigint") {
    view.setBigUint64(0, bits);
    return view.getFloat64(0);
  }
  if (width === 16) return float16Value(bits);
  view.setUint32(0, bits);
  return view.getFloat32(0);
}

/** Rounds to the nearest, ties to even. NaN gives nothing: its bits are the device's choice, and it marks undefined results. */
export function encodeFloat(value: number, width: number): Bits | undefined {
  if (Number.isNaN(value)) return undefined;
  if (width === 16) return float16Bits(value);
  if (width === 32) {
    view.setFloat32(0, value);
    return view.getUint32(0);
  }
  view.setFloat64(0, value);
  return view.getBigUint64(0);
}

export const roundFloat = (value: number, width: number): number =>
  width === 32 ? Math.fround(value) : width === 16 ? float16Value(float16Bits(value)) : value;

/** A scalar stands for every lane, as the condition of a select or the factor of a vector does. */
export const laneOf = ({ lanes }: Value, lane: number): Bits => lanes[lanes.length === 1 ? 0 : lane];

export const floatAt = (value: Value, lane: number): number => decodeFloat(laneOf(value, lane), value.type.width);

export const floatsOf = ({ type, lanes }: Value): number[] => lanes.map((bits) => decodeFloat(bits, type.width));

/** The result for each of `count` lanes, or nothing if any has none. */
export function eachLane(count: number, compute: (lane: number) => Bits | undefined): Bits[] | undefined {
  const lanes: Bits[] = [];
  for (let lane = 0; lane < count; lane++) {
    const bits = compute(lane);
    if (bits === undefined) return undefined;
    lanes.push(bits);
  }
  return lanes;
}

/** The same bits as `count` lanes of another width, the lowest first. */
export function regroup({ type, lanes }: Value, width: number, count: number): Bits[] | undefined {
  if (type.width * lanes.length !== width * count) return undefined;
  if (type.width === width) return [...lanes];
  const bit = (place: number): number => bitAt(lanes[Math.floor(place / type.width)], place % type.width);
  return eachLane(count, (lane) => gather(width, (place) => bit(lane * width + place)));
}
