// Builds the library twice: as ES modules for bundlers and browsers, and for Node in parts that load on first use.
import { writeFileSync } from "node:fs";
import { basename, dirname, relative, resolve } from "node:path";
import { build } from "rolldown";
import { entries } from "./entries.js";

/**
 * The source that importing `spirts` in Node may load. A function that it exports from anywhere else loads on its first
 * call, with the others of its folder. A class or a constant cannot wait, so the build fails if one needs more than this.
 */
const EAGER = [
  "src/index.ts",
  "src/error.ts",
  "src/limits.ts",
  "src/once.ts",
  "src/spec/",
  "src/binary/",
  "src/text/",
  "src/module/",
  "src/reflect/types.ts",
  "src/validate/diagnostic.ts",
  "src/link/error.ts",
];

const INDEX = resolve("src/index.ts");
const ENUM_OBJECTS = resolve("src/spec/generated/enum-objects.ts");
const pathOf = (id) => relative(".", id).replaceAll("\\", "/");
const isEager = (id) => EAGER.some((start) => pathOf(id).startsWith(start));

/** The library's own uses of enums are inlined. The objects that callers get are made from the grammar's tables. */
const enumObjects = {
  name: "enum-objects",
  resolveId: (path, importer) => (importer === INDEX && path.endsWith("/enums.js") ? ENUM_OBJECTS : null),
};

/** Bundles the entry points, and `more`: the text of further ones by name. Gives the chunks. */
async function bundle(more, output) {
  const input = Object.fromEntries(entries.map((entry) => [entry.bundle, entry.source]));
  for (const name of more.keys()) input[name] = `\0${name}`;
  const virtual = {
    name: "virtual",
    resolveId: (id) => (id.startsWith("\0") && more.has(id.slice(1)) ? id : null),
    load: (id) => more.get(id.slice(1)),
  };
  const result = await build({
    input,
    plugins: [enumObjects, virtual],
    transform: { target: "es2023" },
    external: [/^node:/, /\.cjs$/],
    makeAbsoluteExternalsRelative: false,
    treeshake: { moduleSideEffects: false },
    onLog: (level, log, handle) => handle(level === "warn" ? "error" : level, log),
    // V8 reads a file of ASCII alone faster, and keeps it in half the space.
    output: { charset: "ascii", comments: { jsdoc: false }, minifyInternalExports: false, ...output },
  });
  return new Map(result.output.map((chunk) => [chunk.fileName, chunk]));
}

/** Each function of `spirts` that loads on its first call, with the module that it comes from and its part. */
async function lazyFunctions() {
  let modules;
  const graph = {
    name: "graph",
    buildEnd() {
      modules = this.getModuleInfo(INDEX).importedIds.map((id) => ({ id, names: this.getModuleInfo(id).exports }));
    },
  };
  const { output } = await build({ input: INDEX, plugins: [graph], write: false });
  const library = await import(`data:text/javascript,${encodeURIComponent(output[0].code)}`);
  return Object.entries(library).flatMap(([name, value]) => {
    const homes = modules.filter(({ names }) => names.includes(name)).map(({ id }) => id);
    if (typeof value !== "function" || /^[A-Z]/.test(name) || homes.every(isEager)) return [];
    if (homes.length > 1) throw new Error(`${homes.map(pathOf).join(" and ")} both export ${name}; rename one`);
    return { name, home: homes[0], part: `part-${basename(dirname(homes[0]))}` };
  });
}

/** Throws if importing `spirts` would load source that `EAGER` does not list. */
function checkEager(chunks, parts) {
  const loaded = new Set([chunks.get("index.cjs")]);
  for (const { imports } of loaded)
    for (const file of imports)
      if (chunks.has(file) && !parts.has(basename(file, ".cjs"))) loaded.add(chunks.get(file));
  const strays = [...loaded].flatMap(({ moduleIds }) => moduleIds).filter((id) => id[0] !== "\0" && !isEager(id));
  if (strays.length > 0)
    throw new Error(`importing spirts would load what EAGER lacks: ${strays.map(pathOf).join(" ")}`);
}

/** The parts are CommonJS because the API is synchronous, and only `require` loads code in the middle of a call. */
async function buildForNode(functions, parts, dir) {
  const stubs = functions.map(
    ({ name, part }) =>
      `export const ${name} = (...args) => (parts["${part}"] ??= require("./${part}.cjs")).${name}(...args);`,
  );
  const index = [`export * from ${JSON.stringify(INDEX)};`, "const parts = {};", ...stubs].join("\n");
  const chunks = await bundle(new Map([...parts, ["index", index]]), {
    dir,
    format: "cjs",
    strict: true,
    // Chunks export through getters, which every call from another chunk would run. No export changes, so copy them.
    footer: ({ isEntry }) => (isEntry ? "" : "module.exports = { ...exports };"),
    entryFileNames: "[name].cjs",
    chunkFileNames: "[name]-[hash].cjs",
    minify: { compress: false, mangle: false },
    // Node takes longer over many small files than over one large one.
    codeSplitting: { groups: [{ name: "core", test: (id) => isEager(id) && id !== INDEX && id !== ENUM_OBJECTS }] },
    comments: false,
  });
  checkEager(chunks, parts);
  // `import` gets the objects that `require` does, so a process has one of each class.
  for (const { bundle: name } of entries) {
    const { exports } = chunks.get(`${name}.cjs`);
    const text = `import { createRequire } from "node:module";
export const { ${exports.join(", ")} } = createRequire(import.meta.url)("./${name}.cjs");
`;
    writeFileSync(`${dir}/${name}.js`, text);
  }
}

export async function buildLibrary(outdir) {
  const functions = await lazyFunctions();
  const parts = new Map();
  for (const { name, home, part } of functions)
    parts.set(part, `${parts.get(part) ?? ""}export { ${name} } from ${JSON.stringify(home)};\n`);
  await Promise.all([
    // Here the parts only cut the chunks, so that a bundler can leave out whole files.
    bundle(parts, { dir: outdir, chunkFileNames: "[name]-[hash].js" }),
    buildForNode(functions, parts, `${outdir}/node`),
  ]);
}
