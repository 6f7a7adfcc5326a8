// Keeps the shaders of dependencies out of Vite's pre-bundling, which runs none of the project's plugins. They stay
// imports, and so reach the plugin in the dev server like any other, with today's options.
import { SPECIFIER, split } from "./request.js";

const NAME = "spirts";
/** `require` cannot load what is left out, so it gets a module that imports it. */
const PROXY = "spirts-require:";

function proxyOf(id: string): string {
  const path = JSON.stringify(id.slice(PROXY.length));
  return `export * from ${path}; export { default } from ${path};`;
}

/** What to do with an import. `find` gives the path of a file, or nothing. */
async function outcomeOf(
  specifier: string,
  kind: string,
  find: (specifier: string) => Promise<string | undefined>,
): Promise<{ id: string; external: boolean } | undefined> {
  const [first, rest] = split(specifier) ?? [specifier];
  const file = await find(first);
  if (!file) return undefined;
  const id = rest === undefined ? file : `${file}+${rest}`;
  return kind === "require-call" ? { id: PROXY + id, external: false } : { id, external: true };
}

interface RolldownContext {
  resolve(specifier: string, importer?: string): Promise<{ id: string } | null>;
}

const forRolldown = (isOurs: (file: string) => boolean): object => ({
  name: NAME,
  resolveId: {
    filter: { id: SPECIFIER },
    async handler(this: RolldownContext, specifier: string, importer: string | undefined, { kind }: { kind: string }) {
      if (importer?.startsWith(PROXY)) return { id: specifier, external: "absolute" };
      const outcome = await outcomeOf(specifier, kind, async (it) =>
        isOurs(it) ? (await this.resolve(it, importer))?.id : undefined,
      );
      return outcome && { id: outcome.id, external: outcome.external && "absolute" };
    },
  },
  load: { filter: { id: new RegExp(`^${PROXY}`) }, handler: (id: string) => ({ code: proxyOf(id), moduleType: "js" }) },
});

interface EsbuildImport {
  path: string;
  importer: string;
  kind: string;
  resolveDir: string;
  pluginData?: unknown;
}

interface EsbuildSetup {
  onResolve(filter: { filter: RegExp }, hook: (args: EsbuildImport) => Promise<object | undefined>): void;
  onLoad(filter: { filter: RegExp; namespace: string }, hook: (args: { path: string }) => object): void;
  resolve(path: string, options: Omit<EsbuildImport, "path">): Promise<{ path: string }>;
}

const forEsbuild = (isOurs: (file: string) => boolean): object => ({
  name: NAME,
  setup(build: EsbuildSetup): void {
    build.onResolve({ filter: SPECIFIER }, async ({ path, importer, kind, resolveDir, pluginData }) => {
      if (pluginData === NAME) return undefined;
      if (importer.startsWith(PROXY)) return { path, external: true };
      const find = async (it: string): Promise<string | undefined> =>
        isOurs(it) ? (await build.resolve(it, { importer, kind, resolveDir, pluginData: NAME })).path : undefined;
      const outcome = await outcomeOf(path, kind, find);
      return outcome && { path: outcome.id, ...(outcome.external ? { external: true } : { namespace: NAME }) };
    });
    build.onLoad({ filter: /./, namespace: NAME }, ({ path }) => ({ contents: proxyOf(path) }));
  },
});

/** Vite's `optimizeDeps`. Vite 8 pre-bundles with Rolldown, and earlier ones with esbuild. */
export const prebundling = (hasRolldown: boolean, isOurs: (file: string) => boolean): object =>
  hasRolldown
    ? { rolldownOptions: { plugins: [forRolldown(isOurs)] } }
    : { esbuildOptions: { plugins: [forEsbuild(isOurs)] } };
