// How the texels of each format lie in memory, and their conversion to and from red, green, blue and alpha.
import { pow } from "../../analysis/elementary.js";
import { exponentOf, powerOfTwo } from "../../binary/powers.js";
import { once } from "../../once.js";
import { Coding, float16Bits, float16Value, floatBits, floatValue, roundToEven } from "../../text/float-formats.js";
import type { FloatFormat } from "../../text/float-formats.js";
import type { Memory } from "../runtime/memory.js";
import type { TextureFormat } from "./descriptors.js";

export enum Numeric {
  Unorm,
  Snorm,
  Float,
  Uint,
  Sint,
}

enum Packing {
  /** Each channel is a scalar of its own. */
  None,
  Rgb10a2,
  Rg11b10,
  Rgb9e5,
}

/** A NaN gives the number that is nearest to 0. */
export const clamp = (x: number, low: number, high: number): number =>
  Math.min(Math.max(Number.isNaN(x) ? 0 : x, low), high);

const linearOfSrgb = /* @__PURE__ */ once(() =>
  Float64Array.from({ length: 256 }, (_, byte) => {
    const x = byte / 255;
    return x <= 0.04045 ? x / 12.92 : pow((x + 0.055) / 1.055, 2.4);
  }),
);

const srgbOfLinear = (x: number): number => (x > 0.0031308 ? 1.055 * pow(x, 1 / 2.4) - 0.055 : 12.92 * x);

/** They have no sign, so each is one bit narrower than its `width`. */
const FLOAT11: FloatFormat = { width: 12, exponentBits: 5, mantissaBits: 6, bias: 15, coding: Coding.Ieee };
const FLOAT10: FloatFormat = { width: 11, exponentBits: 5, mantissaBits: 5, bias: 15, coding: Coding.Ieee };

const unsignedFloatBits = (x: number, format: FloatFormat): number => floatBits(x <= 0 ? 0 : x, format);

/** Three mantissas of nine bits, which the exponent `e` scales by 2 to the power of `e - 24`. */
function sharedExponentBits(color: Float64Array): number {
  const largest = 511 * 128;
  const top = clamp(Math.max(color[0] || 0, color[1] || 0, color[2] || 0), 0, largest);
  let exponent = Math.max(exponentOf(top) + 16, 0);
  if (Math.round(top * powerOfTwo(24 - exponent)) === 512) exponent++;
  let word = exponent << 27;
  for (let i = 0; i < 3; i++) word |= Math.round(clamp(color[i], 0, largest) * powerOfTwo(24 - exponent)) << (9 * i);
  return word;
}

/** An int of 64 bits is read and written as two channels: its low word, and its high one. */
export class Format {
  /** Of one texel. */
  readonly bytes: number;
  /** The bytes of the widest scalar by which its texels are reached. */
  readonly alignment: number;
  readonly isWide: boolean;
  private readonly isBgra: boolean;
  private readonly srgb: Float64Array | null;
  /** The largest int that a channel holds. */
  private readonly top: number;

  /** `bits` are those of a channel, or of all if they are packed. */
  constructor(
    readonly name: TextureFormat,
    readonly numeric: Numeric,
    readonly channels: number,
    private readonly bits: number,
    private readonly packing = Packing.None,
  ) {
    this.bytes = packing === Packing.None ? (channels * bits) / 8 : 4;
    this.isWide = name.startsWith("r64");
    this.alignment = this.isWide ? 8 : bits / 8;
    this.isBgra = name.startsWith("bgra");
    this.srgb = name.endsWith("srgb") ? linearOfSrgb() : null;
    this.top = powerOfTwo(numeric === Numeric.Snorm || numeric === Numeric.Sint ? bits - 1 : bits) - 1;
  }

  get isInteger(): boolean {
    return this.numeric >= Numeric.Uint;
  }

  /** Gives the channels that it lacks their values: 0, or 1 for alpha. */
  complete(color: Float64Array): void {
    for (let i = this.channels; i < 4; i++) color[i] = i === 3 ? 1 : 0;
  }

  /** `at` is in bytes. */
  read(memory: Memory, at: number, color: Float64Array): void {
    if (this.packing === Packing.None) this.readScalars(memory, at, color);
    else this.unpack(memory.i32[at >> 2], color);
    this.complete(color);
  }

  /** What a channel cannot hold becomes the nearest value that it can. */
  write(memory: Memory, at: number, color: Float64Array): void {
    if (this.packing !== Packing.None) return void (memory.i32[at >> 2] = this.pack(color));
    const { numeric, channels, bits, top } = this;
    for (let i = 0; i < channels; i++) {
      let x = color[this.channelAt(i)];
      if (numeric === Numeric.Float) {
        if (bits === 16) memory.i16[(at >> 1) + i] = float16Bits(x);
        else if (Number.isNaN(x)) memory.i32[(at >> 2) + i] = 0x7fc00000;
        else memory.f32[(at >> 2) + i] = x;
        continue;
      }
      if (this.srgb !== null && i < 3) x = srgbOfLinear(clamp(x, 0, 1));
      if (this.isInteger) x = clamp(x, numeric === Numeric.Sint ? -top - 1 : 0, top);
      else x = roundToEven(clamp(x, numeric === Numeric.Snorm ? -1 : 0, 1) * top);
      if (bits === 8) memory.i8[at + i] = x;
      else if (bits === 16) memory.i16[(at >> 1) + i] = x;
      else memory.i32[(at >> 2) + i] = x;
    }
  }

  private channelAt(index: number): number {
    return this.isBgra && index < 3 ? 2 - index : index;
  }

  private readScalars(memory: Memory, at: number, color: Float64Array): void {
    const { numeric, channels, bits, top, srgb } = this;
    for (let i = 0; i < channels; i++) {
      if (numeric === Numeric.Float) {
        color[i] = bits === 16 ? float16Value(memory.i16[(at >> 1) + i]) : memory.f32[(at >> 2) + i];
        continue;
      }
      const int = bits === 8 ? memory.i8[at + i] : bits === 16 ? memory.i16[(at >> 1) + i] : memory.i32[(at >> 2) + i];
      if (numeric === Numeric.Unorm)
        color[this.channelAt(i)] = srgb !== null && i < 3 ? srgb[int & 255] : (int & top) / top;
      else if (numeric === Numeric.Snorm) color[i] = Math.max(int / top, -1);
      else color[i] = numeric === Numeric.Uint ? (int & top) >>> 0 : int;
    }
  }

  private unpack(word: number, color: Float64Array): void {
    for (let i = 0; i < this.channels; i++) {
      if (this.packing === Packing.Rgb10a2)
        color[i] = ((word >>> (10 * i)) & 1023) / (this.isInteger ? 1 : i < 3 ? 1023 : 3);
      else if (this.packing === Packing.Rg11b10)
        color[i] = floatValue((word >>> (11 * i)) & 2047, i < 2 ? FLOAT11 : FLOAT10);
      else color[i] = ((word >>> (9 * i)) & 511) * powerOfTwo((word >>> 27) - 24);
    }
  }

  private pack(color: Float64Array): number {
    if (this.packing === Packing.Rgb9e5) return sharedExponentBits(color);
    let word = 0;
    for (let i = 0; i < this.channels; i++) {
      const top = i < 3 ? 1023 : 3;
      if (this.packing === Packing.Rg11b10) word |= unsignedFloatBits(color[i], i < 2 ? FLOAT11 : FLOAT10) << (11 * i);
      else word |= roundToEven(clamp(color[i] * (this.isInteger ? 1 : top), 0, top)) << (10 * i);
    }
    return word;
  }
}

const NUMERICS = {
  8: ["Unorm", "Snorm", "Uint", "Sint"],
  16: ["Unorm", "Snorm", "Uint", "Sint", "Float"],
  32: ["Uint", "Sint", "Float"],
} as const;

/** By name. */
export const formats = /* @__PURE__ */ once((): ReadonlyMap<unknown, Format> => {
  const plain = ["r", "rg", "rgba"].flatMap((channels) =>
    ([8, 16, 32] as const).flatMap((bits) =>
      NUMERICS[bits].map(
        (it) =>
          new Format(`${channels}${bits}${it.toLowerCase()}` as TextureFormat, Numeric[it], channels.length, bits),
      ),
    ),
  );
  const others = [
    new Format("rgba8unorm-srgb", Numeric.Unorm, 4, 8),
    new Format("bgra8unorm", Numeric.Unorm, 4, 8),
    new Format("bgra8unorm-srgb", Numeric.Unorm, 4, 8),
    new Format("rgb10a2unorm", Numeric.Unorm, 4, 32, Packing.Rgb10a2),
    new Format("rgb10a2uint", Numeric.Uint, 4, 32, Packing.Rgb10a2),
    new Format("rg11b10ufloat", Numeric.Float, 3, 32, Packing.Rg11b10),
    new Format("rgb9e5ufloat", Numeric.Float, 3, 32, Packing.Rgb9e5),
    new Format("depth16unorm", Numeric.Unorm, 1, 16),
    new Format("depth32float", Numeric.Float, 1, 32),
    new Format("stencil8", Numeric.Uint, 1, 8),
    new Format("r64uint", Numeric.Uint, 2, 32),
    new Format("r64sint", Numeric.Sint, 2, 32),
  ];
  return new Map([...plain, ...others].map((it) => [it.name, it]));
});
