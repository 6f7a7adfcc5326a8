// Builds the library twice: as ES modules for bundlers and browsers, and for Node in parts that load on first use.
import { build, transform } from "esbuild";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { entries } from "./entries.js";

const index = readFileSync("src/index.ts", "utf8");

/** The functions that `spirts` exports from each of these folders are a part. */
const PART_LINE =
  /^export \{([^}]*)\} from "(\.\/(?:\w+\/(?=\w+\/))?(text|validate|passes|link|edit|reflect|diff)\/.*)";/gm;
const functionsIn = (list) => list.match(/(?<=^\s*|,\s*)(?!type )[a-z]\w*/g) ?? [];

const parts = new Map();
for (const [, list, from, part] of index.matchAll(PART_LINE))
  parts.set(part, `${parts.get(part) ?? ""}export { ${functionsIn(list).join()} } from "${from}";\n`);

/** The entry point, with each function of a part waiting for its first call to load that part. */
const lazyIndex = index.replace(PART_LINE, (_, list, from, part) => {
  const classes = list.match(/(?<=^\s*|,\s*)[A-Z]\w*/g);
  const loaded = `(parts.${part} ??= import("part:${part}"))`;
  const stubs = functionsIn(list).map((name) => `export const ${name} = (...args) => ${loaded}.${name}(...args);`);
  return [classes ? `export { ${classes.join()} } from "${from}";` : "", ...stubs].join("\n");
});

/** For Node, where time counts and size does not: `JSON.parse` makes an enum twice as fast as a loop can. */
function enumsAsJson() {
  const enums = readFileSync("src/spec/generated/enums.ts", "utf8").matchAll(/^export enum (\w+) \{([^}]*)/gm);
  const lines = [...enums].map(([, name, list]) => {
    const members = {};
    for (const [, key, value] of list.matchAll(/(\w+) = (\w+)/g)) members[(members[key] = Number(value))] = key;
    return `export const ${name} = JSON.parse('${JSON.stringify(members)}');`;
  });
  return lines.join("\n");
}

const sources = (indexText, enumsText) => ({
  name: "library-sources",
  setup(it) {
    const resolveDir = resolve("src");
    it.onLoad({ filter: /[\\/]src[\\/]index\.ts$/ }, () => ({ contents: indexText, loader: "ts" }));
    it.onResolve({ filter: /^part:/ }, ({ path }) => ({ path: path.slice("part:".length), namespace: "part" }));
    it.onLoad({ filter: /./, namespace: "part" }, ({ path }) => ({ contents: parts.get(path), resolveDir }));
    // The library's own uses of enums are inlined. The objects that callers get are made from the grammar's tables.
    const path = resolve("src/spec/generated/enum-objects.ts");
    it.onResolve({ filter: /^\.\/spec\/generated\/enums\.js$/ }, () => ({ path, sideEffects: false }));
    it.onLoad({ filter: /enum-objects\.ts$/ }, () => (enumsText ? { contents: enumsText } : undefined));
  },
});

/** The text of each file. Loading a chunk has no effect, so imports that take nothing from one are left out. */
async function split(common, plugin, moreEntries) {
  const { outputFiles, metafile } = await build({
    ...common,
    plugins: [plugin],
    entryPoints: [...entries.map(({ source, bundle }) => ({ in: source, out: bundle })), ...moreEntries],
    outdir: "out",
    format: "esm",
    splitting: true,
    external: ["node:*"], // For the Vite plugin alone.
    write: false,
    metafile: true,
  });
  const files = outputFiles.map(({ path, text }) => [basename(path, ".js"), text.replace(/^import ".*";\n/gm, "")]);
  return { files, metafile };
}

/** The parts only cut the chunks here, so that a bundler can leave out whole files. */
async function buildModules(common, outdir) {
  const cuts = [...parts.keys()].map((part) => ({ in: `part:${part}`, out: `part-${part}` }));
  const { files } = await split(common, sources(index), cuts);
  for (const [name, text] of files) if (!name.startsWith("part-")) writeFileSync(`${outdir}/${name}.js`, text);
}

/**
 * Only CommonJS loads in the middle of a call, and esbuild splits only ES modules. Its chunks have no cycles and export
 * nothing that changes, so all but `variables` and enums can be constants, which V8 folds into optimized code.
 */
async function toCommonJs(text, variables, required) {
  const script = text
    .replace(
      /^import (?:\* as )?(\w+|\{[^}]*\}) from "(.*)";/gm,
      (_, list, path) => `const ${list.replaceAll(" as ", ": ")} = ${required(path)};`,
    )
    .replace(/\bimport\("(.*?)"\)/g, (_, path) => required(path))
    .replace(/^export (\{[^}]*\});/m, (_, list) => `module.exports = ${list.replace(/(\w+) as (\w+)/g, "$2: $1")};`)
    .replace(/^var (\w+?)(\d*) = (?!(\/\* @__PURE__ \*\/ )?\(\(\1\d*\) => \{)/gm, (all, name, suffix) =>
      variables.has(name) ? all : `const ${name}${suffix} = `,
    );
  const options = { minifyWhitespace: true, logOverride: { "assign-to-constant": "error" } };
  return (await transform(script, options)).code;
}

/** The chunks that a file needs at once, each after those that it needs. Those of `spirts` go into one file. */
function chunksUnder(name, files, found = new Set()) {
  for (const [, chunk] of files.get(name).matchAll(/^(?:import .*|\}) from "\.\/(.*)\.js";/gm))
    if (!found.has(chunk)) chunksUnder(chunk, files, found).add(chunk);
  return found;
}

async function buildForNode(common, outdir) {
  const { files, metafile } = await split(common, sources(`const parts = {};\n${lazyIndex}`, enumsAsJson()), []);
  const inputs = Object.keys(metafile.inputs).filter((path) => path.startsWith("src/"));
  const variables = new Set(inputs.flatMap((path) => readFileSync(path, "utf8").match(/(?<=^let )\w+/gm) ?? []));
  const core = chunksUnder("index", new Map(files));
  const requiredFrom = (from) => (path) => {
    const name = basename(path, ".js");
    if (core.has(name)) return `${core.has(from) ? "exports" : 'require("./core.cjs")'}["${name}"]`;
    return `require("${path.replace(/\.js$/, ".cjs")}")`;
  };
  const scripts = new Map();
  for (const [name, text] of files) scripts.set(name, await toCommonJs(text, variables, requiredFrom(name)));
  const write = (name, text) => writeFileSync(`${outdir}/${name}.cjs`, `"use strict";\n${text}`);
  for (const [name, script] of scripts) if (!core.has(name)) write(name, script);
  const part = (name) => `exports["${name}"] = (function (module) {${scripts.get(name)}return module.exports;})({});\n`;
  write("core", [...core].map(part).join(""));
  for (const { bundle } of entries) {
    const names = metafile.outputs[`out/${bundle}.js`].exports.join(", ");
    const loaded = `createRequire(import.meta.url)("./${bundle}.cjs")`;
    const text = `import { createRequire } from "node:module";\nexport const { ${names} } = ${loaded};\n`;
    writeFileSync(`${outdir}/${bundle}.js`, text);
  }
}

export async function buildLibrary(common, outdir) {
  mkdirSync(`${outdir}/node`, { recursive: true });
  await Promise.all([buildModules(common, outdir), buildForNode(common, `${outdir}/node`)]);
}
