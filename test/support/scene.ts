// What one draw needs, in terms that serve both Vulkan and WebGPU. It draws three vertices with no vertex buffers.
import type { Data } from "./vulkan-resources.js";

/** By WebGPU's name: the `VkFormat`, and the bytes of a texel. */
export const TEXEL_FORMATS = {
  rgba8unorm: { vulkan: 37, bytes: 4 },
  rgba8uint: { vulkan: 41, bytes: 4 },
  rgba8sint: { vulkan: 42, bytes: 4 },
  rgba32float: { vulkan: 109, bytes: 16 },
  depth16unorm: { vulkan: 124, bytes: 2 },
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
