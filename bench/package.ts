// What the package costs before any call: the time to import each entry point, and the size of bundles.
import { buildSync } from "esbuild";
import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { least, run } from "./measure.js";
import { manifest, type Bench, type Job } from "./setup.js";
import { atMost, ms, size, type Row } from "./table.js";

const IMPORT_SECONDS: Record<string, number> = { ".": 0.015, "./build": 0.015 };
const BUNDLES: [names: string, from: string, bytes: number][] = [
  ["{ reflect }", "spirts", 35e3],
  ["{ assemble, disassemble }", "spirts", 60e3],
  ["*", "spirts", 200e3],
  ["{ toWgsl }", "spirts/wgsl", 140e3],
];
const PAGE_BYTES = 1.5e6;

function* importRows({ scratch }: Bench): Iterable<Row> {
  // A file, as a user's script is: with `-e`, the first import also pays 2 ms to start Node's module loader.
  const script = join(scratch, "import.mjs");
  writeFileSync(
    script,
    "const start = performance.now(); await import(process.argv[2]); console.log(performance.now() - start)",
  );
  for (const [subpath, target] of Object.entries(manifest.exports)) {
    const file = target.node ?? target.default;
    if (!file) continue;
    const node = [process.execPath, script, pathToFileURL(join(scratch, file)).href];
    const time = least(20, () => Number(run(node)) / 1000);
    yield {
      job: "import",
      input: `spirts${subpath.slice(1)}`,
      ours: ms(time),
      ...atMost(time, IMPORT_SECONDS[subpath], ms),
    };
  }
}

function* bundleRows({ scratch }: Bench): Iterable<Row> {
  const row = (input: string, bytes: number, goal: number) => ({
    job: "bundle",
    input,
    ours: size(bytes),
    ...atMost(bytes, goal, size),
  });
  for (const [names, from, goal] of BUNDLES) {
    const stdin = { contents: `export ${names} from "${from}";`, resolveDir: scratch };
    const [{ contents }] = buildSync({
      stdin,
      bundle: true,
      minify: true,
      format: "esm",
      write: false,
      logLevel: "error",
    }).outputFiles;
    yield row(`\`${names}\`, gzipped`, gzipSync(contents).length, goal);
  }
  yield row("the empty inspector", statSync(join(scratch, "dist/inspector.html")).size, PAGE_BYTES);
}

export const packageJobs: Job[] = [
  { name: "import", needs: [], rows: importRows },
  { name: "bundle", needs: [], rows: bundleRows },
];
