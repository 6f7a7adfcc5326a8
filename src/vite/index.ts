// The hooks of the Vite plugin.
import { existsSync, readFileSync } from "node:fs";
import { declarationPath, writeDeclarations } from "./declarations.js";
import { declarationsOf, moduleOf } from "./emit.js";
import type { PluginOptions } from "./options.js";
import type { Report } from "./report.js";
import { compile, type Shader } from "./shader.js";

export type { PluginOptions };

interface Context {
  warn(warning: Report | string): void;
  error(error: Report): never;
}

/** The part of Vite's `Plugin` that is used, spelled out so that these types need no Vite. */
export interface SpirvPlugin {
  name: string;
  enforce: "pre";
  configResolved(config: { command: string }): void;
  load(id: string): string | undefined;
  transform(this: Context, code: string, id: string): { code: string; map: { mappings: "" } } | undefined;
  watchChange(this: Context, id: string): void;
}

/** Leaves out the virtual modules of other plugins, and imports with a query such as `?url`. */
const isShader = (id: string): boolean => /\.spv(asm)?$/.test(id) && !/[\0?]/.test(id);

/**
 * The Vite plugin that imports `.spv` and `.spvasm` files as their words, reflection and block writers.
 * @example
 * const config = { plugins: [spirv({ env: "vulkan1.3", optimize: "size" })] };
 * assert.equal(config.plugins[0].name, "spirts");
 */
export function spirv(options: PluginOptions = {}): SpirvPlugin {
  let isBuild = true;
  const hasDeclarations = (file: string): boolean => options.declarations !== false && !file.includes("/node_modules/");

  function declare(context: Context, file: string, { reflection }: Shader): void {
    const declarations = declarationsOf(reflection);
    try {
      writeDeclarations(file, declarations);
    } catch (error) {
      context.warn(`cannot write ${declarationPath(file)}: ${(error as Error).message}`);
    }
  }

  return {
    name: "spirts",
    enforce: "pre",
    configResolved({ command }) {
      isBuild = command === "build";
    },
    // The bundler refuses a file that is not UTF-8. The dev server does not, and only if it loads a file itself does
    // `server.fs` decide whether that file may be served.
    load: (id) => (isBuild && isShader(id) ? "" : undefined),
    transform(_code, id) {
      if (!isShader(id)) return undefined;
      const outcome = compile(id, readFileSync(id), { ...options, strip: options.strip ?? isBuild });
      if ("error" in outcome) return this.error(outcome.error);
      for (const warning of outcome.warnings) this.warn(warning);
      if (hasDeclarations(id)) declare(this, id, outcome.shader);
      return { code: moduleOf(outcome.shader), map: { mappings: "" } };
    },
    // The dev server transforms only what a page asks for, and an editor wants fresh types with no page open.
    watchChange(id) {
      if (isBuild || !isShader(id) || !hasDeclarations(id) || ![id, declarationPath(id)].every(existsSync)) return;
      const outcome = compile(id, readFileSync(id), { ...options, optimize: false, strip: false });
      if ("shader" in outcome) declare(this, id, outcome.shader);
    },
  };
}
