// The shaders that one run of Vite has been asked for, and the files that each was made from.
import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { declarationPath, writeDeclarations } from "./declarations.js";
import { declarationsOf } from "./emit/module.js";
import type { PluginOptions } from "./options.js";
import { Fault, type Report } from "./report.js";
import { idOf, requestOf, split, type Request } from "./request.js";
import { loadShader, type Shader } from "./shader.js";

export type Outcome = { warnings: (Report | string)[]; dependencies: string[] } & (
  { shader: Shader } | { error: Report }
);

/** How many warnings of one import are shown. */
const MAX_WARNINGS = 10;

export class Project {
  /** By module id. */
  private readonly dependencies = new Map<string, ReadonlySet<string>>();
  /** The ids of those that failed when they were last loaded. */
  readonly failed = new Set<string>();
  /** The keys of the option `specialize` that some shader had. */
  readonly specialized = new Set<string>();

  constructor(
    private readonly options: PluginOptions,
    private readonly root: string,
    private readonly cacheDir: string,
  ) {}

  get isEmpty(): boolean {
    return this.dependencies.size === 0;
  }

  /** Also writes the declarations. */
  async load(id: string, request: Request): Promise<Outcome> {
    const { options, root, cacheDir, specialized } = this;
    const dependencies = new Set(request.files.map((it) => resolve(it)));
    const warnings: Report[] = [];
    try {
      const shader = await loadShader(request, { options, root, cacheDir, specialized, dependencies, warnings });
      this.failed.delete(id);
      const shown = [...warnings.slice(0, MAX_WARNINGS), ...this.declare(request, shader)];
      return { shader, warnings: shown, dependencies: [...dependencies] };
    } catch (error) {
      this.failed.add(id);
      // A mistake may hide includes, and mending one of those must still be noticed.
      for (const file of this.dependencies.get(id) ?? []) dependencies.add(file);
      if (!(error instanceof Fault)) throw error;
      return { error: error.report, warnings: [], dependencies: [...dependencies] };
    } finally {
      this.dependencies.set(id, dependencies);
    }
  }

  /** The ids of the modules that were made from a file. */
  madeFrom(file: string): string[] {
    return [...this.dependencies].filter(([, files]) => files.has(resolve(file))).map(([id]) => id);
  }

  /** The ids of the imports whose declarations a change to a file outdates, even if no page has asked for them yet. */
  declaredFrom(file: string): string[] {
    const folder = dirname(file);
    const siblings = requestOf(file) && existsSync(folder) ? readdirSync(folder) : [];
    const named = siblings
      .filter((it) => it.endsWith(".d.ts") && it.slice(0, -".d.ts".length).split("+").includes(basename(file)))
      .map((it) => join(folder, it.slice(0, -".d.ts".length)).replaceAll("\\", "/"))
      .map((path) => (split(path) ? idOf(...split(path)!) : path));
    return [...new Set([...named, ...this.madeFrom(file)])].filter((id) => {
      const request = requestOf(id);
      return request !== undefined && this.hasDeclarations(request) && existsSync(declarationPath(request.path));
    });
  }

  /** Enough steps up after the plus sign would lead to the name of another import's declarations. */
  private hasDeclarations({ path }: Request): boolean {
    return this.options.declarations !== false && !path.includes("/node_modules/") && !path.includes("/../");
  }

  /** Gives a warning if it fails. */
  private declare(request: Request, shader: Shader): string[] {
    if (!this.hasDeclarations(request)) return [];
    const declarations = declarationsOf(shader);
    try {
      writeDeclarations(request.path, declarations);
      return [];
    } catch (error) {
      return [`cannot write ${declarationPath(request.path)}: ${(error as Error).message}`];
    }
  }
}
