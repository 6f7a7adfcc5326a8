// The entry point "spirts/wgsl".
export { toWgsl } from "./to-wgsl.js";
export type { WgslDescriptor } from "./result.js";
export type { WgslOptions } from "./options.js";
export type { WgslEntryPoint, WgslFeature, WgslShader, WgslStage } from "./result.js";
export type { FixedConstant, WgslOverride } from "./result.js";
export type { Origin } from "./origins.js";
export { WgslError, type Obstacle } from "./refusal.js";
