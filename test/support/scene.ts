// What one draw needs, in terms that serve both Vulkan and WebGPU. It draws three vertices with no vertex buffers.
import type { Sampler as SamplerState } from "../../src/run/index.js";
import type { Data } from "./vulkan-resources.js";

/** By WebGPU's name: the `VkFormat`, and the bytes of a texel. */
export const TEXEL_FORMATS = {
  r8unorm: { vulkan: 9, bytes: 1 },
  r8snorm: { vulkan: 10, bytes: 1 },
  r8uint: { vulkan: 13, bytes: 1 },
  r8sint: { vulkan: 14, bytes: 1 },
  r16unorm: { vulkan: 70, bytes: 2 },
  r16snorm: { vulkan: 71, bytes: 2 },
  r16uint: { vulkan: 74, bytes: 2 },
  r16sint: { vulkan: 75, bytes: 2 },
  r16float: { vulkan: 76, bytes: 2 },
  r32uint: { vulkan: 98, bytes: 4 },
  r32sint: { vulkan: 99, bytes: 4 },
  r32float: { vulkan: 100, bytes: 4 },
  rg8unorm: { vulkan: 16, bytes: 2 },
  rg8snorm: { vulkan: 17, bytes: 2 },
  rg8uint: { vulkan: 20, bytes: 2 },
  rg8sint: { vulkan: 21, bytes: 2 },
  rg16unorm: { vulkan: 77, bytes: 4 },
  rg16snorm: { vulkan: 78, bytes: 4 },
  rg16uint: { vulkan: 81, bytes: 4 },
  rg16sint: { vulkan: 82, bytes: 4 },
  rg16float: { vulkan: 83, bytes: 4 },
  rg32uint: { vulkan: 101, bytes: 8 },
  rg32sint: { vulkan: 102, bytes: 8 },
  rg32float: { vulkan: 103, bytes: 8 },
  rgba8unorm: { vulkan: 37, bytes: 4 },
  rgba8snorm: { vulkan: 38, bytes: 4 },
  rgba8uint: { vulkan: 41, bytes: 4 },
  rgba8sint: { vulkan: 42, bytes: 4 },
  rgba16unorm: { vulkan: 91, bytes: 8 },
  rgba16snorm: { vulkan: 92, bytes: 8 },
  rgba16uint: { vulkan: 95, bytes: 8 },
  rgba16sint: { vulkan: 96, bytes: 8 },
  rgba16float: { vulkan: 97, bytes: 8 },
  rgba32uint: { vulkan: 107, bytes: 16 },
  rgba32sint: { vulkan: 108, bytes: 16 },
  rgba32float: { vulkan: 109, bytes: 16 },
  "rgba8unorm-srgb": { vulkan: 43, bytes: 4 },
  bgra8unorm: { vulkan: 44, bytes: 4 },
  "bgra8unorm-srgb": { vulkan: 50, bytes: 4 },
  rgb10a2unorm: { vulkan: 64, bytes: 4 },
  rgb10a2uint: { vulkan: 68, bytes: 4 },
  rg11b10ufloat: { vulkan: 122, bytes: 4 },
  rgb9e5ufloat: { vulkan: 123, bytes: 4 },
  depth16unorm: { vulkan: 124, bytes: 2 },
  depth32float: { vulkan: 126, bytes: 4 },
};

/** It holds noise, which is the same in both APIs. */
export interface Texture {
  format: keyof typeof TEXEL_FORMATS;
  size: [width: number, height: number, depthOrLayers: number];
  /** Its view in Vulkan. By default, "2d". */
  view?: "1d" | "1d-array" | "2d" | "2d-array" | "3d" | "cube" | "cube-array";
  levels?: number;
}

/** It repeats the texture. */
export interface Sampler {
  linear?: boolean;
  /** It compares with "less". */
  compare?: boolean;
  /** For Vulkan alone: all of its state, in place of the above. */
  state?: SamplerState;
}

/** With both a texture and a sampler, it is a combined image sampler. */
export interface Descriptor {
  set?: number;
  binding: number;
  element?: number;
  uniform?: Data;
  storage?: Data;
  texture?: Texture;
  /** What the texture is, unless it is sampled. Input attachments have their indices in the order of the list. */
  as?: "storage" | "attachment";
  sampler?: Sampler;
}

export interface Scene {
  descriptors: Descriptor[];
  pushConstants?: Data;
  /** By SpecId: 32-bit integers. */
  specialization?: Record<number, number>;
  /** How many rgba32float targets it draws to. By default, 1. */
  targets?: number;
}

/** The width and the height of the targets. */
export const SIDE = 32;

/** The size and the bytes of each level. */
export function levelsOf({ format, size, view, levels = 1 }: Texture, seed: number) {
  let state = seed + 1;
  const noise = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) >>> 24;
  return Array.from({ length: levels }, (_, level) => {
    const extent = size.map((length, axis) => (axis < 2 || view === "3d" ? Math.max(length >> level, 1) : length));
    const length = extent[0] * extent[1] * extent[2] * TEXEL_FORMATS[format].bytes;
    return { extent, bytes: Uint8Array.from({ length }, noise) };
  });
}
