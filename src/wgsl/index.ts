// The entry point "spirts/wgsl".
export { toWgsl } from "./to-wgsl.js";
export type { WgslOptions } from "./options.js";
export type {
  FixedConstant,
  FragmentOutput,
  SuppliedValue,
  VertexAttribute,
  WgslDescriptor,
  WgslEntryPoint,
  WgslFeature,
  WgslOverride,
  WgslShader,
  WgslStage,
} from "./result.js";
export type { Origin } from "./origins.js";
export { WgslError, type Obstacle } from "./refusal.js";
