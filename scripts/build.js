// Builds dist/: the library as ES modules, its declarations, and the command line.
import { build } from "esbuild";
import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { createRequire } from "node:module";
import { parseArgs } from "node:util";

const { values } = parseArgs({
  options: { outdir: { type: "string", default: "dist" }, "no-types": { type: "boolean" } },
});
const { outdir } = values;

// Bundling inlines enum members, which is what lets V8 turn a switch on opcodes into a jump table.
const common = { bundle: true, target: "es2023", tsconfig: "tsconfig.json", logLevel: "warning" };

rmSync(outdir, { recursive: true, force: true });
await build({ ...common, entryPoints: { index: "src/index.ts" }, outdir, format: "esm", splitting: true });

if (!values["no-types"]) {
  const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
  execFileSync(process.execPath, [tsc, "-p", "tsconfig.lib.json", "--outDir", `${outdir}/types`], { stdio: "inherit" });
}
