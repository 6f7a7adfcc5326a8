// Builds dist/: the library, its declarations, the command line and the inspector.
import { build } from "esbuild";
import { execFileSync } from "node:child_process";
import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename } from "node:path";
import { parseArgs } from "node:util";
import { buildInspector, licenceOf } from "./build-inspector.js";
import { buildLibrary } from "./build-library.js";
import { entries, manifest } from "./entries.js";

const { values } = parseArgs({
  options: { outdir: { type: "string", default: "dist" }, "no-types": { type: "boolean" } },
});
const { outdir } = values;

// Bundling inlines enum members, which is what lets V8 turn a switch on opcodes into a jump table.
const common = { bundle: true, target: "es2023", tsconfig: "tsconfig.json", logLevel: "warning" };

// Start-up decides a command's time on one shader. CommonJS spares Node its ES module loader, and a bundle for
// each command spares V8 the other commands' code.
const commands = readdirSync("src/cli/commands").map((file) => basename(file, ".ts"));
const node = {
  ...common,
  outbase: "src/cli",
  outdir: `${outdir}/cli`,
  outExtension: { ".js": ".cjs" },
  platform: "node",
  format: "cjs",
  // V8 scans a whole bundle before it runs any of it, and short names save a fifth of that.
  minify: true,
  supported: { "dynamic-import": false },
  define: { BUILD: JSON.stringify({ version: manifest.version, commands }) },
};
const commandLine = {
  ...node,
  entryPoints: ["src/cli/spirts.ts", ...commands.map((name) => `src/cli/commands/${name}.ts`)],
  plugins: [
    {
      name: "lazy-libraries",
      setup: (it) =>
        it.onResolve({ filter: /^\.\.?\/(glob|png)\.js$/ }, ({ path }) => ({
          path: `../${basename(path, ".js")}.cjs`,
          external: true,
        })),
    },
  ],
};
/** A bundle for a file that uses other packages. It ends with their licences. */
const withLibraries = (file, packages) => ({
  ...node,
  entryPoints: [`src/cli/${file}.ts`],
  define: { "import.meta.url": "__filename" },
  footer: { js: packages.map((name) => `/*! ${name}\n\n${licenceOf(name)}*/`).join("\n") },
});

const pictures = {
  ...withLibraries("png", ["pngjs"]),
  plugins: [
    {
      // pngjs inflates through Node's internals, and there fills what a short file lacks with memory that was never set.
      name: "plain-inflate",
      setup: (it) =>
        it.onLoad({ filter: /sync-inflate\.js$/ }, () => ({
          contents: `module.exports = (data, { maxLength }) =>
            require("node:zlib").inflateSync(data, { maxOutputLength: maxLength });`,
        })),
    },
  ],
};

rmSync(outdir, { recursive: true, force: true });
await Promise.all([
  buildLibrary(outdir),
  build(commandLine),
  build(withLibraries("glob", ["tinyglobby", "fdir", "picomatch"])),
  build(pictures),
  buildInspector(common, outdir),
]);

if (!values["no-types"]) {
  const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
  // The library goes last, so that what both write comes from the run without Node's types.
  for (const project of ["tsconfig.vite.json", "tsconfig.lib.json"])
    execFileSync(process.execPath, [tsc, "-p", project, "--outDir", `${outdir}/types`], { stdio: "inherit" });
  // The declarations are CommonJS, which both kinds of program can read. `import` gets them through a file of its own.
  writeFileSync(`${outdir}/types/package.json`, '{ "type": "commonjs" }\n');
  for (const { source, bundle } of entries)
    writeFileSync(
      `${outdir}/${bundle}.d.ts`,
      `export * from "./types/${source.slice("src/".length, -".ts".length)}.js";\n`,
    );
}
