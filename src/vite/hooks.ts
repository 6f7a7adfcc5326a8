// The part of Vite's plugin interface that is used, spelled out so that these types need no Vite.
import type { Report } from "./report.js";

export interface Context {
  warn(warning: Report | string): void;
  error(error: Report): never;
  addWatchFile(file: string): void;
  resolve(specifier: string, importer?: string): Promise<{ id: string } | null>;
}

export interface Config {
  command: string;
  root: string;
  cacheDir: string;
  isWorker?: boolean;
  experimental: object;
  assetsInclude(file: string): boolean;
}

export interface UpdateContext<Module> {
  environment: {
    moduleGraph: { getModuleById(id: string): Module | undefined; invalidateModule(module: Module): void };
  };
}

/** The plugin that `spirv` gives. */
export interface SpirvPlugin {
  name: string;
  enforce: "pre";
  config(this: unknown): object;
  configResolved(config: Config): void;
  resolveId(this: Context, specifier: string, importer?: string): Promise<string | undefined> | undefined;
  load(id: string): string | undefined;
  transform(this: Context, code: string, id: string): Promise<{ code: string; map: { mappings: "" } }> | undefined;
  hotUpdate<Module>(
    this: UpdateContext<Module>,
    update: { type: string; file: string; modules: Module[] },
  ): Module[] | undefined;
  watchChange(id: string): void;
  buildEnd(this: Context, error?: Error): void;
}
