// The entry point "spirts/run".
export { compile } from "./compile.js";
export type {
  AddressMode,
  CombinedImage,
  CompareFunction,
  FilterMode,
  Sampler,
  Texture,
  TextureFormat,
} from "./images/descriptors.js";
export type {
  CompileOptions,
  Data,
  Descriptor,
  DrawOptions,
  InputValue,
  Invocation,
  InvokeOptions,
  Picture,
  Plane,
  Resources,
  TraceStep,
  Value,
} from "./options.js";
export { addressOf } from "./runtime/bindings.js";
export { RunError } from "./runtime/findings.js";
export type { Shader } from "./shader.js";
