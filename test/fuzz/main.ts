// npm run fuzz -- [FOLDER] [--seed N] [--count N]; docs/contributing.md has the rest.
import { buildSync } from "esbuild";
import { execFileSync, fork } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";

const HEAP_MEGABYTES = 512;
const REPORT_EVERY = 50_000;

const text = (value?: string) => ({ type: "string", default: value }) as const;
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seed: text("0"),
    count: text("10000"),
    target: text(),
    "max-bytes": text("4096"),
    timeout: text("30"),
    dist: text(),
    out: text(join(tmpdir(), "spirts-fuzz")),
  },
});
const [folder] = positionals;
const [start, count, maxBytes, timeout] = ["seed", "count", "max-bytes", "timeout"].map((name) => {
  if (!/^\d+$/.test(values[name])) throw new Error(`--${name} takes a whole number`);
  return Number(values[name]);
});

const scratch = mkdtempSync(join(tmpdir(), "spirts-fuzz-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(130));
const dist = values.dist ?? join(scratch, "dist");
if (!values.dist) {
  execFileSync(process.execPath, ["scripts/build.js", "--no-types", "--outdir", dist]);
  writeFileSync(join(scratch, "package.json"), '{ "type": "module" }');
}
// Bundled, so that it restarts quickly and the sources may change during a long run.
const script = join(scratch, "worker.mjs");
buildSync({ entryPoints: ["test/fuzz/worker.ts"], outfile: script, bundle: true, platform: "node", format: "esm" });
mkdirSync(values.out!, { recursive: true });

const counts: Record<string, number> = { inputs: 0 };
const faults = new Map<string, number>();

function report({ kind, detail, seed, target, file }) {
  faults.set(kind, (faults.get(kind) ?? 0) + 1);
  if (faults.get(kind)! > 1) return;
  const samples = folder ? `${folder} --max-bytes ${maxBytes} ` : "";
  const only = target || values.target;
  console.log(`\nFAULT ${kind}\n${detail.split("\n").slice(0, 6).join("\n")}`);
  if (file) console.log(`input: ${file}`);
  console.log(`replay: npm run fuzz -- ${samples}--seed ${seed} --count 1${only ? ` --target ${only}` : ""}`);
}

function add(more: Record<string, number>) {
  const before = Math.floor(counts.inputs / REPORT_EVERY);
  for (const name in more) counts[name] = (counts[name] ?? 0) + more[name];
  if (counts.inputs >= (before + 1) * REPORT_EVERY)
    console.log(`${counts.inputs} inputs, ${faults.size} kinds of fault`);
}

/** Runs seeds from `first` until they end or the worker does, and gives the seed to go on from. */
async function runFrom(first: number): Promise<number> {
  const progress = join(scratch, "progress");
  writeFileSync(progress, "");
  const only = values.target?.split(",");
  const job = {
    folder,
    maxBytes,
    dist,
    out: values.out,
    only,
    first,
    end: start + count,
    known: [...faults.keys()],
    progress,
    isReplay: count === 1,
  };
  const execArgv = ["--trace-sigint", `--max-old-space-size=${HEAP_MEGABYTES}`];
  const worker = fork(script, [JSON.stringify(job)], { execArgv });
  worker.on("message", ({ fault, counts }) => (fault ? report(fault) : add(counts)));

  let last = "";
  const watchdog = setInterval(() => {
    const now = readFileSync(progress, "utf8");
    // An interrupt makes the worker print where it is.
    if (now !== "" && now === last) worker.kill(worker.killed ? "SIGKILL" : "SIGINT");
    last = now;
  }, timeout * 1000);
  const status = await new Promise((resolve) => worker.on("close", resolve));
  clearInterval(watchdog);
  if (status === 0) return start + count;
  // The worker catches what targets throw, so an exit code is a fault of the fuzzer or of its arguments.
  if (status !== null) process.exit(2);

  const [seed, target] = readFileSync(progress, "utf8").split(" ");
  const detail = worker.killed ? `no answer in ${timeout} s` : `the process died, under a ${HEAP_MEGABYTES} MB heap`;
  report({ kind: `${target}: ${worker.killed ? "hang" : "crash"}`, detail, seed, target, file: undefined });
  counts.inputs = Number(seed) + 1 - start;
  return Number(seed) + 1;
}

for (let seed = start; seed < start + count;) seed = await runFrom(seed);

const { inputs, ...rest } = counts;
console.log(
  `\n${Object.entries(rest)
    .sort()
    .map(([name, times]) => `${name} ${times}`)
    .join(", ")}`,
);
for (const [kind, times] of faults) console.log(`${times} times: ${kind}`);
console.log(`${inputs} inputs from seed ${start}, ${faults.size} kinds of fault`);
process.exitCode = faults.size > 0 ? 1 : 0;
