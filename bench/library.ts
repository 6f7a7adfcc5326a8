// The library's rows: each feature warm beside its peer, its first call, and its memory.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { FEATURES, type Feature, type Peer } from "./features.js";
import { attempt, least, run } from "./measure.js";
import { HUGE_BYTES, median, totalBytes, type Sample } from "./samples.js";
import type { Bench, Job } from "./setup.js";
import { atLeast, atMost, ms, size, times, type Row } from "./table.js";

const DRIVERS: Record<Peer, string> = {
  rspirv: "peer-rust",
  spirt: "peer-rust",
  naga: "peer-rust",
  "SPIRV-Tools": "peer-spirv-tools",
  "SPIRV-Cross": "peer-spirv-cross",
};
const LARGE_BYTES = 16 * 1024;

function driver({ scratch }: Bench, peer: Peer, job: string, samples: Sample[], seconds: number): string[] {
  const list = join(scratch, "list");
  writeFileSync(list, samples.map(({ path, partner }) => `${path}${partner ? `\t${partner.path}` : ""}\n`).join(""));
  return [DRIVERS[peer], job, list, String(seconds)];
}

/** The samples that a peer neither refuses nor crashes on. */
function acceptedBy(bench: Bench, peer: Peer, job: string, samples: Sample[]): Sample[] {
  let marks = "";
  while (marks.length < samples.length)
    marks += `${attempt(driver(bench, peer, job, samples.slice(marks.length), 0)).stdout}-`;
  return samples.filter((_, i) => marks[i] === "+");
}

function* groupRows(bench: Bench, job: string, group: Sample[], isLarge: boolean): Iterable<Row> {
  const { peer, speedup = 1, within, peak: peakGoal, holds }: Feature = FEATURES[job];
  const accepted = peer ? acceptedBy(bench, peer, job, group) : [];
  const { used, time } = bench.probe("warm", job, accepted.length > 0 ? accepted : group, bench.seconds);
  if (used.length === 0) return;

  const bytes = totalBytes(used);
  const rate = (seconds: number): string => `${size(bytes / seconds)}/s`;
  const base = { job, input: `${used.length} ${isLarge ? "large" : "small"}`, ours: rate(time) };
  const one = isLarge ? used.at(-1)! : median(used);
  const oneBytes = totalBytes([one]);
  const { time: cold, peak } = bench.probe("cold", job, one);
  const first = isLarge
    ? cold
    : Math.min(
        cold,
        least(2, () => bench.probe("cold", job, one).time),
      );
  const row = { ...base, first: `${ms(first)} on ${size(oneBytes)}`, peak: isLarge ? size(peak) : "" };

  if (peer && accepted.length > 0) {
    const theirs = Number(run(driver(bench, peer, job, used, bench.seconds)));
    yield { ...row, beside: `${peer}, ${rate(theirs)}`, ...atLeast(theirs / time, speedup) };
  } else if (!within) yield { ...row, beside: peer && `${peer} takes none` };
  if (within) {
    const other = bench.probe("warm", within[0], used, bench.seconds).time;
    yield { ...row, beside: `${within[0]}, ${rate(other)}`, ...atMost(time / other, within[1], times) };
  }
  if (peakGoal && oneBytes >= HUGE_BYTES) {
    const beside = `the file, ${size(oneBytes)}`;
    yield {
      job: `${job}, peak`,
      input: "largest",
      ours: size(peak),
      beside,
      ...atMost(peak / oneBytes, peakGoal, times),
    };
  }
  if (holds) {
    const held = bench.probe("held", job, used);
    const beside = `the files, ${size(bytes)}`;
    yield { ...base, job: `${job}, held`, ours: size(held), beside, ...atMost(held / bytes, holds, times) };
  }
}

function* featureRows(bench: Bench, job: string): Iterable<Row> {
  const samples = FEATURES[job].isPaired ? bench.samples : bench.samples.map(({ path, bytes }) => ({ path, bytes }));
  for (const isLarge of [false, true]) {
    const group = samples.filter(({ bytes }) => bytes >= LARGE_BYTES === isLarge);
    yield* groupRows(bench, job, group, isLarge);
  }
}

function* builderRows(bench: Bench): Iterable<Row> {
  const long = bench.probe("build", "long", bench.seconds);
  const theirs = Number(run(driver(bench, "rspirv", "build", [{ path: "-", bytes: 0 }], bench.seconds)));
  const row = { job: "build", input: "100,000 instructions", ours: ms(long.time), first: ms(long.first) };
  yield { ...row, peak: size(long.peak), beside: `rspirv, ${ms(theirs)}`, ...atLeast(theirs / long.time, 2) };
  const small = bench.probe("build", "small", bench.seconds);
  yield { job: "build", input: "vector add", ours: ms(small.time), first: ms(small.first) };
}

export const libraryJobs: Job[] = [
  ...Object.entries(FEATURES).map(([name, { peer }]) => ({
    name,
    needs: peer ? [DRIVERS[peer]] : [],
    rows: (bench: Bench) => featureRows(bench, name),
  })),
  { name: "build", needs: [DRIVERS.rspirv], rows: builderRows },
];
