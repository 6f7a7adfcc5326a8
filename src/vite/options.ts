// The options of the Vite plugin.
import type { Specialization } from "../analysis/specialization.js";
import type { Input } from "../binary/input.js";
import type { BindingSlot } from "../edit/slots.js";
import type { Descriptor } from "../reflect/types.js";
import type { EnvName } from "../spec/env.js";
import type { ValidateOptions } from "../validate/options.js";
import type { WgslOptions } from "../wgsl/options.js";

/** What a compiler is asked to compile. */
export interface CompileRequest {
  /** The absolute path of the source. */
  file: string;
  /** The macros that the import names. One without a value has `"1"`. */
  defines: Record<string, string>;
  /** The plugin's `env`, or else `"vulkan1.1"`. */
  env: EnvName;
  /** The project's folder, where relative paths start. */
  root: string;
  /** A folder that lasts from run to run. It may not exist yet. */
  cacheDir: string;
}

/** A compiled module, with what it was made from. */
export interface Compiled {
  spirv: Input;
  /** The files that it includes, to be watched. */
  dependencies?: readonly string[];
  /** What the compiler printed. */
  warnings?: string;
}

/** Makes SPIR-V of a source. If the message of what it throws has a `FILE:LINE`, the overlay shows that line. */
export type Compiler = (request: CompileRequest) => Compiled | Input | Promise<Compiled | Input>;

/** The validator's options, such as `env`, and what becomes of a valid shader. */
export interface PluginOptions extends ValidateOptions {
  /** With `"webgpu"`, a shader exports WGSL and what a pipeline needs. Default: `"vulkan"`. */
  target?: "vulkan" | "webgpu";
  /** How to translate for WebGPU. `minify` follows `strip` by default. */
  wgsl?: Omit<WgslOptions, "entryPoint" | "specialization" | "sourceMap">;
  /** Compiles sources; false leaves them to other plugins. Default: glslang, and `dxc` or `slangc` by extension. */
  compile?: Compiler | false;
  /** Values to build in for specialization constants, for every shader that has the constant, or by file. */
  specialize?: Specialization | ((file: string) => Specialization | undefined);
  /** Is shown each descriptor, and may return another set and binding for it. */
  rebind?: (descriptor: Descriptor, file: string) => BindingSlot | undefined;
  /** Changes the words, after the other edits. The result is validated, and is what gets reflected. */
  transform?: (words: Uint32Array, file: string) => Input | undefined | Promise<Input | undefined>;
  /** The optimizer's preset, or false to leave the code as it is. Default: `"performance"`. */
  optimize?: "performance" | "size" | false;
  /** Whether the words lose their names and debug information. Default: true in a build, false in the dev server. */
  strip?: boolean;
  /** Whether to write `NAME.d.ts` beside each shader outside node_modules. Default: true. */
  declarations?: boolean;
}
