// What `toWgsl` returns: plain data that survives JSON.
import type { SpecValue } from "../reflect/types.js";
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
  /** For a vertex shader: each location that it declares. With an `offset`, one is a `GPUVertexAttribute`. */
  attributes?: VertexAttribute[];
  /** For a fragment shader: the colour targets that it writes. */
  outputs?: FragmentOutput[];
  /** For a compute shader, while overrides have their defaults. An axis that is computed from overrides is `null`. */
  workgroupSize?: [number | null, number | null, number | null];
  /** The built-ins that WebGPU lacks, and that the pipeline gives as overrides. They are 0 by default. */
  suppliedValues?: SuppliedValue[];
}

/** An input of a vertex shader. */
export interface VertexAttribute {
  shaderLocation: number;
  /** The format that holds it as it is. A buffer may have any other with the same kind of number. */
  format: `${"float" | "sint" | "uint"}32${"" | "x2" | "x3" | "x4"}`;
  name: string;
}

/** An output of a fragment shader. */
export interface FragmentOutput {
  location: number;
  type: "float" | "sint" | "uint";
  components: number;
  name: string;
  /** Set for the second source of dual-source blending. */
  blendSource?: 1;
}

/** A built-in of Vulkan that a pipeline sets, as `constants: { [override]: value }`. */
export interface SuppliedValue {
  builtIn: "BaseVertex" | "BaseInstance" | "DrawIndex" | "ViewIndex";
  override: string;
}

/** One binding of the WGSL module, and what to bind there. */
export interface WgslDescriptor {
  group: number;
  binding: number;
  /** A combined image sampler is listed twice: as a texture, and as a sampler. */
  kind: "uniform-buffer" | "storage-buffer" | "texture" | "storage-texture" | "sampler" | "push-constants";
  /** The `GPUShaderStage` bits of the stages that use it. */
  visibility: number;
  /** The name that the module gave it. */
  name?: string;
  /** The descriptor of Vulkan that it stands for, if any. `element` is the index in an array, or else 0. */
  from?: { set: number; binding: number; element: number };
}

/** A specialization constant that a pipeline can set, as `constants: { [id]: value }`. */
export interface WgslOverride {
  /** Its name in WGSL. */
  name: string;
  /** Its `SpecId`, and its `@id`. */
  id: number;
  type: "bool" | "i32" | "u32" | "f32" | "f16";
  default: boolean | number;
}

/** A specialization constant whose value is built into the text. Only the option `specialization` can change it. */
export interface FixedConstant {
  /** Its `SpecId`. */
  id: number;
  /** Its name in SPIR-V. */
  name?: string;
  value: SpecValue;
  /** Why it is no override, in words. */
  reason: string;
}

/** A WGSL module, and all else that a pipeline needs. */
export interface WgslShader {
  code: string;

  /** With that option: for each line of `code`, the first at index 0, the instruction that it was written for, if any. */
  sourceMap?: (Origin | null)[];

  entryPoints: WgslEntryPoint[];

  /** The overrides that `code` declares for specialization constants, by id. */
  overrides: WgslOverride[];

  /** The specialization constants that were given a value, or are used and cannot be overrides, by id. */
  fixedConstants: FixedConstant[];

  /** `GPUBindGroupLayoutDescriptor`s by group, with no holes. */
  bindGroupLayouts: { entries: BindGroupLayoutEntry[] }[];

  /** Each binding of those layouts, with the descriptor that it stands for. */
  descriptors: WgslDescriptor[];

  /** The uniform buffer that stands for the push constants, with the same offsets. `size` is the least that it may have. */
  pushConstants?: { group: number; binding: number; size: number };

  /** For `GPUPipelineLayoutDescriptor`: the bytes of push constants that became immediates. */
  immediateSize: number;

  /** The features that the device must be opened with. */
  requiredFeatures: WgslFeature[];
}
