// The entry point "spirts/ir": the IR, and the passes over it.
export * from "../ir/index.js";
export { Effect, effectsOf } from "./effects.js";
export { Memory } from "./memory.js";
