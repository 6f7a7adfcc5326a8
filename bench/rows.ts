// Runs one job on both sides, and gives its rows of the table.
import { mkdtempSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { DRIVERS, type CommandJob, type LibraryJob, type Sample, type Spirts } from "./jobs.js";
import { attempt, bytesHeldBy, fastest, run, SECONDS } from "./measure.js";

export interface Bench {
  readonly spirts: Spirts;
  /** The path of the built command. */
  readonly command: string;
  /** Smallest first. */
  readonly samples: Sample[];
  readonly scratch: string;
}

export type Row = [job: string, input: string, ours: string, theirs: string, ratio: string];

const LARGE_BYTES = 16 * 1024;
const totalBytes = (samples: Sample[]): number =>
  samples.reduce((sum, { words, partner }) => sum + words.byteLength + (partner?.words.byteLength ?? 0), 0);
export const times = (ratio: number): string => `${ratio.toFixed(2)}x`;

function bySize(samples: Sample[]): [string, Sample[]][] {
  return (["small", "large"] as const).flatMap((size) => {
    const group = samples.filter(({ words }) => words.byteLength >= LARGE_BYTES === (size === "large"));
    return group.length > 0 ? [[`${group.length} ${size}`, group]] : [];
  });
}

export function* libraryRows({ spirts, samples, scratch }: Bench, name: string, job: LibraryJob): Iterable<Row> {
  const list = join(scratch, "list");
  function drive(group: Sample[], ...args: string[]): { ok: number; seconds: number } {
    writeFileSync(list, group.map(({ path, partner }) => `${path}${partner ? `\t${partner.path}` : ""}\n`).join(""));
    const { status, stdout } = attempt(DRIVERS[job.peer], [name, list, ...args]);
    return status === 0 ? JSON.parse(stdout.toString()) : { ok: 0, seconds: NaN };
  }
  // The peers refuse some modules or crash on them, and both sides are timed on the rest.
  function accepted(group: Sample[]): Sample[] {
    if (drive(group, "0").ok === group.length) return group;
    const half = group.length >> 1;
    return half === 0 ? [] : [...accepted(group.slice(0, half)), ...accepted(group.slice(half))];
  }

  for (const [input, group] of bySize(accepted(job.arrange?.(spirts, samples) ?? samples))) {
    const work = group.map(({ words, partner }) => job.prepare(spirts, words, partner?.words));
    const ours = fastest(() => work.forEach((each) => each()));
    const theirs = drive(group, String(SECONDS)).seconds;
    const rate = (seconds: number): string => `${(totalBytes(group) / seconds / 1e6).toFixed(0)} MB/s`;
    yield [name, input, rate(ours), `${job.peer}, ${rate(theirs)}`, times(theirs / ours)];
  }
}

export function* memoryRows({ spirts, samples }: Bench): Iterable<Row> {
  const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(2)} MB`;
  for (const [input, group] of bySize(samples)) {
    const size = totalBytes(group);
    // Enough copies to drown the heap's own noise.
    const copies = Array.from({ length: Math.ceil(8e6 / size) });
    const held = bytesHeldBy(() => copies.map(() => group.map(({ words }) => spirts.parse(words)))) / copies.length;
    yield ["memory", input, megabytes(held), `the files, ${megabytes(size)}`, `${times(held / size)} the size`];
  }
}

export function* commandRows(bench: Bench, name: string, { twin, input, onlyChecks }: CommandJob): Iterable<Row> {
  const folder = mkdtempSync(join(bench.scratch, "in-"));
  const out = mkdtempSync(join(bench.scratch, "out-"));
  const output = (flag: string, path: string): string[] => (onlyChecks ? [] : [flag, path]);
  const files = bench.samples.flatMap(({ words }, n) => {
    const { extension, data } = input(bench.spirts, words);
    const file = `${n}${extension}`;
    writeFileSync(join(folder, file), data);
    return attempt(twin, [join(folder, file), ...output("-o", "-")]).status === 0 ? file : [];
  });
  if (files.length === 0) return;

  const ours = (...args: string[]): number => fastest(() => run(process.execPath, [bench.command, name, ...args]));
  const ms = (seconds: number): string => `${(seconds * 1000).toFixed(1)} ms`;
  const job = `spirts ${name}`;
  const versus = (input: string, mine: number, peer: string, theirs: number): Row => [
    job,
    input,
    ms(mine),
    `${peer}, ${ms(theirs)}`,
    times(theirs / mine),
  ];

  const paths = files.map((file) => join(folder, file));
  const typical = ours(paths[paths.length >> 1], ...output("-o", "-"));
  const bare = fastest(() => run(process.execPath, ["-e", "0"]));
  yield [job, "the median", ms(typical), `empty Node, ${ms(bare)}`, `${times(typical / bare)} the time`];

  const largest = [paths.at(-1)!, ...output("-o", "-")];
  yield versus(
    "the largest",
    ours(...largest),
    twin,
    fastest(() => run(twin, largest)),
  );

  const cores = availableParallelism();
  const xargs = [`-P${cores}`, "-I{}", twin, join(folder, "{}"), ...output("-o", join(out, "{}.out"))];
  const theirs = fastest(() => run("xargs", xargs, files.join("\n")));
  yield versus(`all ${files.length}`, ours(...paths, ...output("--out-dir", out)), `${twin} on ${cores} cores`, theirs);
}
