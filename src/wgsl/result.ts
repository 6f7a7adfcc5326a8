// What `toWgsl` returns: plain data that survives JSON.
import type { BindGroupLayoutEntry } from "../reflect/webgpu-entries.js";
import type { LayoutFeature } from "../reflect/webgpu-formats.js";
import type { Origin } from "./origins.js";

/** A stage of a WebGPU pipeline. */
export type WgslStage = "vertex" | "fragment" | "compute";

/** The `GPUFeatureName`s that a translation can need. */
export type WgslFeature =
  "shader-f16" | "subgroups" | "clip-distances" | "dual-source-blending" | "primitive-index" | LayoutFeature;

/** An entry point of the WGSL module. */
export interface WgslEntryPoint {
  /** Its name in WGSL. That is the original one, unless WGSL forbids it or another has it. */
  name: string;
  originalName: string;
  /** The place of its module among the inputs. */
  module: number;
  stage: WgslStage;
}

/** A WGSL module, and all else that a pipeline needs. */
export interface WgslShader {
  code: string;

  /** With that option: for each line of `code`, the first at index 0, the instruction that it was written for, if any. */
  sourceMap?: (Origin | null)[];

  entryPoints: WgslEntryPoint[];

  /** `GPUBindGroupLayoutDescriptor`s by group, with no holes. */
  bindGroupLayouts: { entries: BindGroupLayoutEntry[] }[];

  /** The features that the device must be opened with. */
  requiredFeatures: WgslFeature[];
}
