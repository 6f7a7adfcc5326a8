// WebGPU's names for the formats and shapes of images.

export type ViewDimension = "1d" | "2d" | "2d-array" | "3d" | "cube" | "cube-array";

/** `dim` is the name of a Dim. Nothing if WebGPU has no such view. */
export function viewDimensionOf(dim: string, arrayed: boolean): ViewDimension | undefined {
  if (dim === "2D") return arrayed ? "2d-array" : "2d";
  if (dim === "Cube") return arrayed ? "cube-array" : "cube";
  return arrayed ? undefined : dim === "1D" ? "1d" : dim === "3D" ? "3d" : undefined;
}

/** The GPUFeatureNames that a layout can need. */
export type LayoutFeature = "texture-formats-tier1" | "texture-formats-tier2";

/**
 * By WebGPU's name: the ImageFormat, the tier that a storage texture needs to be read or written, and the tier that it
 * needs for both. Tier 0 is every device, and -1 is none.
 */
const STORAGE_FORMATS = {
  r8unorm: ["R8", 1, 2],
  r8snorm: ["R8Snorm", 1, -1],
  r8uint: ["R8ui", 1, 2],
  r8sint: ["R8i", 1, 2],
  rg8unorm: ["Rg8", 1, -1],
  rg8snorm: ["Rg8Snorm", 1, -1],
  rg8uint: ["Rg8ui", 1, -1],
  rg8sint: ["Rg8i", 1, -1],
  rgba8unorm: ["Rgba8", 0, 2],
  rgba8snorm: ["Rgba8Snorm", 0, -1],
  rgba8uint: ["Rgba8ui", 0, 2],
  rgba8sint: ["Rgba8i", 0, 2],
  r16unorm: ["R16", 1, -1],
  r16snorm: ["R16Snorm", 1, -1],
  r16uint: ["R16ui", 1, 2],
  r16sint: ["R16i", 1, 2],
  r16float: ["R16f", 1, 2],
  rg16unorm: ["Rg16", 1, -1],
  rg16snorm: ["Rg16Snorm", 1, -1],
  rg16uint: ["Rg16ui", 1, -1],
  rg16sint: ["Rg16i", 1, -1],
  rg16float: ["Rg16f", 1, -1],
  rgba16unorm: ["Rgba16", 1, -1],
  rgba16snorm: ["Rgba16Snorm", 1, -1],
  rgba16uint: ["Rgba16ui", 0, 2],
  rgba16sint: ["Rgba16i", 0, 2],
  rgba16float: ["Rgba16f", 0, 2],
  r32uint: ["R32ui", 0, 0],
  r32sint: ["R32i", 0, 0],
  r32float: ["R32f", 0, 0],
  rg32uint: ["Rg32ui", 0, -1],
  rg32sint: ["Rg32i", 0, -1],
  rg32float: ["Rg32f", 0, -1],
  rgba32uint: ["Rgba32ui", 0, 2],
  rgba32sint: ["Rgba32i", 0, 2],
  rgba32float: ["Rgba32f", 0, 2],
  rgb10a2uint: ["Rgb10a2ui", 1, -1],
  rgb10a2unorm: ["Rgb10A2", 1, -1],
  rg11b10ufloat: ["R11fG11fB10f", 1, -1],
} as const;

/** The GPUTextureFormats that a storage image can have. */
export type StorageFormat = keyof typeof STORAGE_FORMATS;

/** `format` is the name of an ImageFormat. Nothing if WebGPU has no such storage texture. */
export const storageFormatOf = (format: string): StorageFormat | undefined =>
  (Object.keys(STORAGE_FORMATS) as StorageFormat[]).find((name) => STORAGE_FORMATS[name][0] === format);

/** What a device must have for a storage texture. Nothing if no device can. */
export function featuresFor(format: StorageFormat, isReadWrite: boolean): LayoutFeature[] | undefined {
  const tier = STORAGE_FORMATS[format][isReadWrite ? 2 : 1];
  return tier === -1 ? undefined : tier === 0 ? [] : [`texture-formats-tier${tier}`];
}

export const isStorageFormat = (name: string): name is StorageFormat => Object.hasOwn(STORAGE_FORMATS, name);
