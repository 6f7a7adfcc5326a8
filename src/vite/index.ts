// The entry point "spirts/vite".
export { dxc, glslang, glslc, slang, type CompilerOptions } from "./compilers/programs.js";
export type { SpirvPlugin } from "./hooks.js";
export type { Compiled, Compiler, CompileRequest, PluginOptions } from "./options.js";
export { spirv } from "./plugin.js";
