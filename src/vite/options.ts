// The options of the Vite plugin.
import type { ValidateOptions } from "../validate/options.js";

/** The validator's options, such as `env`, and what becomes of a valid shader. */
export interface PluginOptions extends ValidateOptions {
  /** The optimizer's preset, or false to leave the code as it is. Default: `"performance"`. */
  optimize?: "performance" | "size" | false;
  /** Whether the words lose their names and debug information. Default: true in a build, false in the dev server. */
  strip?: boolean;
  /** Whether to write `NAME.spv.d.ts` beside each shader outside node_modules. Default: true. */
  declarations?: boolean;
}
