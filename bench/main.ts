// Prints a Markdown table of spirts beside its peers:  npm run bench -- [FOLDER] [--only JOB]
import { copyFileSync, mkdtempSync, rmSync, statSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { builderRows } from "./builder.js";
import { COMMAND_JOBS, DRIVERS, LIBRARY_JOBS, type Spirts } from "./jobs.js";
import { attempt, run } from "./measure.js";
import { commandRows, libraryRows, memoryRows, type Bench, type Row } from "./rows.js";
import { readSamples, writeExamples } from "./samples.js";

const jobs = new Map<string, { needs?: string; rows(bench: Bench): Iterable<Row> | AsyncIterable<Row> }>();
for (const [name, job] of Object.entries(LIBRARY_JOBS)) {
  jobs.set(name, { needs: DRIVERS[job.peer], rows: (bench) => libraryRows(bench, name, job) });
}
jobs.set("build", { needs: DRIVERS.rspirv, rows: builderRows });
jobs.set("memory", { rows: memoryRows });
for (const [name, job] of Object.entries(COMMAND_JOBS)) {
  jobs.set(`cli:${name}`, { needs: job.twin, rows: (bench) => commandRows(bench, name, job) });
}

const USAGE = `usage: npm run bench -- [FOLDER] [--only JOB]...\njobs: ${[...jobs.keys()].join(" ")}`;

function quit(message: string): never {
  console.error(message);
  process.exit(2);
}

function readArguments(): { folder?: string; only: string[] } {
  try {
    const options = { only: { type: "string", multiple: true } } as const;
    const { values, positionals } = parseArgs({ options, allowPositionals: true });
    const only = values.only ?? [...jobs.keys()];
    if (positionals.length > 1 || !only.every((name) => jobs.has(name))) quit(USAGE);
    // npm runs scripts in the package's folder, and leaves the user's in INIT_CWD.
    const folder = positionals[0] && resolve(process.env.INIT_CWD ?? ".", positionals[0]);
    if (folder && !statSync(folder).isDirectory()) quit(USAGE);
    return { folder, only };
  } catch (error) {
    quit(`${(error as Error).message}\n${USAGE}`);
  }
}

const { folder, only } = readArguments();
const missing = new Set(only.flatMap((name) => jobs.get(name)!.needs ?? []).filter((it) => attempt(it, ["-h"]).error));
if (missing.size > 0) {
  quit(`Not on PATH: ${[...missing].join(", ")}. With micromamba, g++ and cargo installed, run:
  export PATH="$(bench/peers/build):$PATH"`);
}

const scratch = mkdtempSync(join(tmpdir(), "spirts-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));
copyFileSync("package.json", join(scratch, "package.json"));
run(process.execPath, ["scripts/build.js", "--no-types", "--outdir", join(scratch, "dist")]);
const load = (entry: string) => import(pathToFileURL(join(scratch, `dist/${entry}.js`)).href);
const spirts: Spirts = { ...(await load("index")), ir: await load("ir") };

if (!folder) writeExamples(spirts, "examples", scratch);
const samples = readSamples(spirts, folder || scratch);
if (samples.length === 0) quit(`${folder} holds no readable .spv file`);

console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.versions.node}\n`);
console.log("| Job | Modules | spirts | Beside | Ratio |\n| --- | --- | --- | --- | --- |");
const bench = { spirts, samples, scratch, command: join(scratch, "dist/cli/spirts.cjs") };
for (const name of only) {
  for await (const row of jobs.get(name)!.rows(bench)) console.log(`| ${row.join(" | ")} |`);
}
