// The command line's rows: a typical module beside an empty Node program, the largest and a batch beside the twin.
import { copyFileSync, mkdirSync, rmSync } from "node:fs";
import { availableParallelism } from "node:os";
import { basename, join } from "node:path";
import { attempt, peakOfCommand, run, timed } from "./measure.js";
import { HUGE_BYTES, median, type Sample } from "./samples.js";
import type { Bench, Invocation, Job } from "./setup.js";
import { atLeast, atMost, ms, size, times, type Row } from "./table.js";

interface Command {
  /** In a command line, IN stands for the input files and OUT for the output. */
  readonly ours: string;
  readonly twin?: string;
  /** How many times an empty Node program's time it may take on a typical module. Default: 3. */
  readonly startUp?: number;
  /** How many times as fast as the twin a batch must be, if it takes batches. */
  readonly batch?: number;
  /** A command that makes files from the modules, and their extension. */
  readonly makes?: readonly [command: string, extension: string];
  /** Default: the module alone. */
  inputs?(sample: Sample, made: string): string[];
}

const LAYOUT = "--scalar-block-layout";
export const COMMANDS: Record<string, Command> = {
  dis: { ours: "dis IN -o OUT", twin: "spirv-dis IN -o OUT", startUp: 2, batch: 2 },
  as: {
    ours: "as IN -o OUT",
    twin: "spirv-as IN -o OUT",
    startUp: 2,
    batch: 2,
    makes: ["dis", ".spvasm"],
    inputs: (_, made) => [made],
  },
  val: { ours: `val ${LAYOUT} IN`, twin: `spirv-val ${LAYOUT} IN`, batch: 2 },
  opt: { ours: `opt -O ${LAYOUT} IN -o OUT`, twin: `spirv-opt -O ${LAYOUT} IN -o OUT`, batch: 2 },
  link: {
    ours: "link --allow-partial-linkage IN -o OUT",
    twin: "spirv-link --allow-partial-linkage IN -o OUT",
    inputs: ({ path, partner }) => (partner ? [path, partner.path] : [path]),
  },
  reflect: { ours: "reflect --json IN -o OUT", twin: "spirv-cross IN --reflect --output OUT", batch: 1 },
  generateCode: { ours: "reflect --ts IN -o OUT", batch: 1 },
  ir: { ours: "ir IN -o OUT", batch: 1 },
  wgsl: { ours: "wgsl IN -o OUT", batch: 1 },
  cfg: { ours: "cfg IN -o OUT", twin: "spirv-cfg IN -o OUT", batch: 1 },
  diff: {
    ours: "diff IN",
    twin: "spirv-diff IN",
    makes: ["ir --structurize", ".spv"],
    inputs: ({ path }, made) => [path, made],
  },
  strip: { ours: "edit --strip IN -o OUT", twin: "spirv-opt --strip-debug --skip-validation IN -o OUT", batch: 1 },
  rebind: { ours: "edit --renumber IN -o OUT", batch: 1 },
  inspect: { ours: "inspect IN -o OUT" },
};
/** A twin that takes longer on one module is taken to refuse it. */
export const TIMEOUT = ["timeout", "10"];

export const fill = (line: string, inputs: string[], out: string): string[] =>
  line.split(" ").flatMap((word) => (word === "IN" ? inputs : word === "OUT" ? out : word));
export function empty(folder: string): void {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
}
export const succeeds = (command: string[]): boolean => attempt(command).status === 0;

export const batchOf = (bench: Bench, ours: string, inputs: string[], out: string): Invocation => ({
  line: [...bench.command, ...fill(ours.replace("-o", "--out-dir"), inputs, out)],
});

/** The twin once for each of `paths`, which lie in one folder. `before` is put in front of each call. */
export const onEveryCore = (twin: string, paths: string[], out: string, before: string[] = []): Invocation => ({
  line: [
    "xargs",
    `-P${availableParallelism()}`,
    "-I{}",
    ...before,
    ...fill(twin, [join(paths[0], "../{}")], join(out, "{}.twin")),
  ],
  input: paths.map((path) => basename(path)).join("\n"),
});

export function acceptedByTwin(twin: string, paths: string[], out: string): string[] {
  if (paths.length === 0) return [];
  const { line, input } = onEveryCore(twin, paths, out, ["sh", "-c", '"$@" >/dev/null && echo "$0"', "{}", ...TIMEOUT]);
  const names = new Set(attempt(line, input).stdout.toString().split("\n"));
  return paths.filter((path) => names.has(basename(path)));
}

function* commandRows(bench: Bench, job: string, command: Command): Iterable<Row> {
  const { ours, twin, startUp = 3, batch, makes, inputs = ({ path }) => [path] } = command;
  const { samples } = bench;
  const [made, out] = [bench.folder(`made-${job}`), bench.folder(`out-${job}`)];
  if (makes) attempt([...bench.command, ...makes[0].split(" "), bench.folder("in"), "--out-dir", made]);
  const inputsOf = (it: Sample): string[] => inputs(it, join(made, basename(it.path, ".spv") + makes?.[1]));
  const oursOn = (it: Sample): string[] => [...bench.command, ...fill(ours, inputsOf(it), join(out, "one"))];
  const twinName = twin?.split(" ")[0];
  // Every pass starts with no outputs, or ours would find them up to date and skip the work.
  const timesOf = (...sides: Invocation[]): number[] => bench.times(sides, () => empty(out));
  function peakOf(line: string[]): string {
    empty(out);
    return size(peakOfCommand(line));
  }

  const typical = samples.slice(samples.indexOf(median(samples))).find((it) => succeeds(oursOn(it)));
  if (!typical) throw new Error("it refuses every module from the median up");
  const [time, bare] = timesOf({ line: oursOn(typical) }, { line: [process.execPath, "-e", "0"] });
  const row = (input: string, line: string[], time: number) => ({
    job,
    input,
    ours: ms(time),
    peak: peakOf(line),
  });
  yield {
    ...row(`median, ${size(typical.bytes)}`, oursOn(typical), time),
    beside: `empty Node, ${ms(bare)}`,
    ...atMost(time / bare, startUp, times),
  };

  function versus(input: string, line: string[], theirs?: Invocation & { name: string; goal?: number }): Row {
    const [time, theirTime] = theirs ? timesOf({ line }, theirs) : timesOf({ line });
    if (!theirs) return { ...row(input, line, time), beside: twin && `${twinName} refuses it, or takes over 10 s` };
    return {
      ...row(input, line, time),
      beside: `${theirs.name}, ${ms(theirTime)}`,
      ...atLeast(theirTime / time, theirs.goal),
    };
  }

  const largest = samples.findLast((it) => succeeds(oursOn(it)))!;
  const twinLine = twin && fill(twin, inputsOf(largest), join(out, "one"));
  yield versus(
    `largest, ${size(largest.bytes)}`,
    oursOn(largest),
    twinLine && succeeds([...TIMEOUT, ...twinLine])
      ? {
          name: `${twinName} (${peakOf(twinLine)})`,
          line: twinLine,
          goal: largest.bytes >= HUGE_BYTES ? 1 : undefined,
        }
      : undefined,
  );
  if (!batch) return;

  const all = samples.map((it) => inputsOf(it)[0]);
  const paths = twin ? acceptedByTwin(twin, all, out) : all;
  if (paths.length === 0) return;
  const name = `${twinName} on ${availableParallelism()} cores`;
  const theirs = twin ? { ...onEveryCore(twin, paths, out), name, goal: batch } : undefined;
  yield versus(`all ${paths.length}`, batchOf(bench, ours, paths, out).line, theirs);
}

const REBUILT = 1000;
const REBUILD_PASSES = 5;

/** Each pass is the run right after a full build, and not a later one, which could gain from the runs between. */
function* rebuildRows(bench: Bench): Iterable<Row> {
  const [inputs, out] = [bench.folder("rebuild-in"), bench.folder("rebuild-out")];
  const opt = [...bench.command, "opt", "-O", LAYOUT];
  const smaller = bench.samples.slice(0, bench.samples.indexOf(median(bench.samples)) + 1);
  const shaders = smaller.slice(-10).filter(({ path }) => succeeds([...opt, path, "-o", join(out, "one")]));
  if (shaders.length === 0) throw new Error("it refuses every module near the median");
  for (let n = 0; n < REBUILT; n++) copyFileSync(shaders[n % shaders.length].path, join(inputs, `${n}.spv`));
  const line = [...opt, inputs, "--out-dir", out];
  const passes = Array.from({ length: REBUILD_PASSES }, () => {
    empty(out);
    run(line);
    return [line, [process.execPath, "-e", "0"]].map((it) => timed(() => run(it)));
  });
  const [time, bare] = [0, 1].map((column) => Math.min(...passes.map((pass) => pass[column])));
  yield {
    job: "rebuild",
    input: `${REBUILT} unchanged, opt`,
    ours: ms(time),
    peak: size(peakOfCommand(line)),
    beside: `empty Node, ${ms(bare)}`,
    ...atMost(time / bare, 3, times),
  };
}

export const commandJobs: Job[] = [
  ...Object.entries(COMMANDS).map(([name, command]) => ({
    name,
    needs: ["time", ...(command.twin?.split(" ", 1) ?? [])],
    rows: (bench: Bench) => commandRows(bench, name, command),
  })),
  { name: "rebuild", needs: ["time"], rows: rebuildRows },
];
