// What a random workgroup may hold, and which of it each kind of device can run.
import type { Palette } from "./random-values.js";

/** WebGPU can do these, given its features `shader-f16` and `subgroups`. A hint among them may just be dropped. */
export const WEBGPU_FEATURES = [
  "branches",
  "calls",
  "barriers",
  "sharedMemory",
  "atomics",
  "subgroups",
  "storageImages",
  "textures",
  "matrices",
  "rowMajor",
  "halves",
  "coherent",
  "restrict",
  "relaxedPrecision",
  "noWrap",
  "uniform",
] as const;

export const LAVAPIPE_FEATURES = [
  ...WEBGPU_FEATURES,
  "narrowIntegers",
  "wideNumbers",
  "imageAtomics",
  // Subgroup operations that only some invocations reach, under maximal reconvergence.
  "divergentSubgroups",
  // Two bindings of the same memory.
  "aliased",
  "volatile",
  "invariant",
  "nonUniform",
  "noContraction",
  "floatModes",
] as const;

/** The last has the modes for denormals and for rounding towards zero. */
export const ALL_FEATURES = [...LAVAPIPE_FEATURES, "rareFloatModes"] as const;

export type Feature = (typeof ALL_FEATURES)[number];

export function paletteOf(features: ReadonlySet<Feature>): Palette {
  const names = (feature: Feature, ...list: string[]) => (features.has(feature) ? list : []);
  const others = [
    ...names("narrowIntegers", "u8", "i8", "u16", "i16"),
    ...names("halves", "f16", "f16", "f16"),
    ...names("wideNumbers", "u64", "i64", "f64"),
  ];
  return { numbers: [["i32", ...others], ["f32"]], matrices: features.has("matrices") };
}
