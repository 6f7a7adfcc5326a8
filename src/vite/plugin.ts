// The hooks of the Vite plugin.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { SpirvError } from "../error.js";
import { moduleOf } from "./emit/module.js";
import type { Config, Context, SpirvPlugin } from "./hooks.js";
import type { PluginOptions } from "./options.js";
import { prebundling } from "./prebundle.js";
import { Project } from "./project.js";
import { idOf, isSource, requestOf, split, type Request } from "./request.js";

/** The editor can wait for its types until the page has its shader. */
const DECLARATIONS_DELAY_MS = 300;

/**
 * The Vite plugin that imports shaders, from GLSL, HLSL, Slang or SPIR-V: as words, reflection and block writers, or with
 * `target: "webgpu"`, as WGSL and typed pipelines.
 * @example
 * const config = { plugins: [spirv({ target: "webgpu", compile: glslc() })] };
 * assert.equal(config.plugins[0].name, "spirts");
 */
export function spirv(options: PluginOptions = {}): SpirvPlugin {
  const { target = "vulkan" } = options;
  if (target !== "vulkan" && target !== "webgpu")
    throw new SpirvError("vite/option", `the target is "vulkan" or "webgpu", not ${JSON.stringify(target)}`);
  let config: Config;
  let project: Project;
  /** The ids with several files that a module has imported. */
  const imported = new Set<string>();

  const isBuild = (): boolean => config.command === "build";
  const isBundled = (): boolean =>
    isBuild() || ("bundledDev" in config.experimental && !!config.experimental.bundledDev);
  const isOurs = (file: string): boolean =>
    !isSource(file) || (options.compile !== false && !config.assetsInclude(file));

  function ownRequest(id: string): Request | undefined {
    const request = requestOf(id);
    return request && isOurs(request.files[0]) ? request : undefined;
  }

  async function resolveJoined(
    context: Context,
    [first, rest]: [string, string],
    importer: string,
  ): Promise<string | undefined> {
    const resolved = await context.resolve(first, importer);
    if (resolved) imported.add(idOf(resolved.id, rest));
    return resolved ? idOf(resolved.id, rest) : undefined;
  }

  async function transform(
    context: Context,
    id: string,
    request: Request,
  ): Promise<{ code: string; map: { mappings: "" } }> {
    // `server.fs` has vouched for the first file alone, and a request to the dev server can name any others. A browser
    // keeps pre-bundled dependencies over a restart, so their imports may never have been seen.
    if (!imported.has(id) && request.files.slice(1).some((it) => !it.includes("/node_modules/")))
      context.error({ message: "no module imports these shaders together", id, pluginCode: "vite/import" });
    const outcome = await project.load(id, request);
    for (const file of outcome.dependencies) if (existsSync(file)) context.addWatchFile(file);
    if ("error" in outcome) context.error(outcome.error);
    for (const warning of outcome.warnings) context.warn(warning);
    return { code: moduleOf(outcome.shader), map: { mappings: "" } };
  }

  const forWorkers: Omit<SpirvPlugin, "buildEnd"> = {
    name: "spirts",
    enforce: "pre",
    config() {
      const hasRolldown = "rolldownVersion" in ((this as { meta?: object } | undefined)?.meta ?? {});
      // A build bundles each worker apart, with only the plugins that are listed for workers.
      return { optimizeDeps: prebundling(hasRolldown, isOurs), worker: { plugins: () => [forWorkers] } };
    },
    configResolved(resolved) {
      if (resolved.isWorker && project) return;
      config = resolved;
      project = new Project(
        { ...options, strip: options.strip ?? isBuild() },
        config.root,
        join(config.cacheDir, "spirts"),
      );
    },
    resolveId(specifier, importer) {
      const parts = split(specifier);
      // The dev server resolves a bare request as if the page's HTML had imported it.
      const isImport = importer !== undefined && !importer.endsWith(".html");
      return parts && isImport && isOurs(parts[0]) ? resolveJoined(this, parts, importer) : undefined;
    },
    // A bundler refuses a file that is not UTF-8. The dev server does not, and only if it loads a file itself does
    // `server.fs` decide whether that file may be served.
    load: (id) => (isBundled() && ownRequest(id) ? "" : undefined),
    transform(_code, id) {
      const request = ownRequest(id);
      return request && transform(this, id, request);
    },
    // Vite links a module to its includes only once it has loaded, and a file that was missing has no link at all.
    hotUpdate({ type, file, modules }) {
      const { moduleGraph } = this.environment;
      const isNew = type === "create" && !file.endsWith(".d.ts") && !file.endsWith(".tmp");
      const ids = [...project.madeFrom(file), ...(isNew ? project.failed : [])];
      const own = ids.flatMap((id) => moduleGraph.getModuleById(id) ?? []);
      for (const module of own) moduleGraph.invalidateModule(module);
      return own.length > 0 ? [...new Set([...modules, ...own])] : undefined;
    },
    // The dev server transforms only what a page asks for, and an editor wants fresh types with no page open.
    watchChange(file) {
      for (const id of isBuild() ? [] : project.declaredFrom(file)) {
        const request = ownRequest(id);
        // A fault shows when a page asks for the shader.
        if (request) setTimeout(() => void project.load(id, request).catch(() => {}), DECLARATIONS_DELAY_MS).unref();
      }
    },
  };

  return {
    ...forWorkers,
    buildEnd(error) {
      const keys = typeof options.specialize === "object" ? Object.keys(options.specialize) : [];
      const unused = keys.filter((key) => !project.specialized.has(key));
      if (isBuild() && !config.isWorker && !error && !project.isEmpty && unused.length > 0)
        this.warn(`no shader has the specialization constant ${unused.join(" or ")}`);
    },
  };
}
