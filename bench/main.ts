// Prints a Markdown table of every feature by interface, beside its peer and its goal, the worst first.
import { statSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { coldJobs } from "./cold.js";
import { commandJobs } from "./commands.js";
import { libraryJobs } from "./library.js";
import { attempt } from "./measure.js";
import { packageJobs } from "./package.js";
import { pageJobs } from "./page.js";
import { pluginJobs } from "./plugin.js";
import { runJobs } from "./run.js";
import { Bench, type Job } from "./setup.js";
import { line, table, type Row } from "./table.js";

const INTERFACES = {
  library: libraryJobs,
  cli: [...commandJobs, ...coldJobs],
  page: pageJobs,
  run: runJobs,
  plugin: pluginJobs,
  package: packageJobs,
};
const JOBS = Object.entries(INTERFACES).flatMap(([face, jobs]) => jobs.map((job) => ({ face, ...job })));

const USAGE = `usage: npm run bench -- [FOLDER] [--only INTERFACE|JOB|INTERFACE:JOB]... [--seconds N]
${Object.entries(INTERFACES)
  .map(([face, jobs]) => `${face}: ${jobs.map(({ name }) => name).join(" ")}`)
  .join("\n")}`;

function quit(message: string): never {
  console.error(message);
  process.exit(2);
}

function readArguments(): { folder?: string; jobs: (Job & { face: string })[]; seconds: number } {
  try {
    const options = { only: { type: "string", multiple: true }, seconds: { type: "string", default: "1" } } as const;
    const { values, positionals } = parseArgs({ options, allowPositionals: true });
    const chosen = (values.only ?? Object.keys(INTERFACES)).map((it) =>
      JOBS.filter(({ face, name }) => [face, name, `${face}:${name}`].includes(it)),
    );
    const seconds = Number(values.seconds);
    if (positionals.length > 1 || !(seconds > 0) || chosen.some((it) => it.length === 0)) quit(USAGE);
    // npm runs scripts in the package's folder, and leaves the user's in INIT_CWD.
    const folder = positionals[0] ? resolve(process.env.INIT_CWD ?? ".", positionals[0]) : undefined;
    if (folder && !statSync(folder).isDirectory()) quit(USAGE);
    return { folder, jobs: [...new Set(chosen.flat())], seconds };
  } catch (error) {
    quit(`${(error as Error).message}\n${USAGE}`);
  }
}

const { folder, jobs, seconds } = readArguments();
const missing = [...new Set(jobs.flatMap(({ needs }) => needs))].filter((it) => attempt(["which", it]).status !== 0);
if (missing.length > 0) quit(`Not on PATH: ${missing.join(", ")}. docs/benchmarks.md says how to get them.`);

const bench = new Bench(folder, seconds);
if (bench.samples.length === 0) quit(`${folder} holds no readable .spv file`);

const rows: [string, Row][] = [];
for (const { face, name, rows: rowsOf } of jobs) {
  const add = (row: Row): void => console.error(line(rows[rows.push([face, row]) - 1]));
  try {
    for await (const row of rowsOf(bench)) add(row);
  } catch (error) {
    // One failure need not cost the other minutes of the run.
    add({ job: name, ours: `failed: ${(error as Error).message.split("\n")[0]}`, margin: 0 });
    process.exitCode = 1;
  }
}
console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.versions.node}\n\n${table(rows)}`);
