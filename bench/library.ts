// The library's rows: each feature warm beside its peer, its first call, and its memory.
import { DRIVERS } from "./drivers.js";
import { FEATURES, type Feature } from "./features.js";
import { least } from "./measure.js";
import { HUGE_BYTES, LARGE_BYTES, median, totalBytes, type Sample } from "./samples.js";
import type { Bench, Job } from "./setup.js";
import { atLeast, atMost, ms, size, times, type Row } from "./table.js";

function* groupRows(bench: Bench, job: string, group: Sample[], isLarge: boolean): Iterable<Row> {
  const { peer, speedup = 1, within, peak: peakGoal, holds }: Feature = FEATURES[job];
  const { used, time, theirs } = bench.probe("warm", job, group, bench.seconds);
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

  if (theirs) {
    yield { ...row, beside: `${peer}, ${rate(theirs)}`, ...atLeast(theirs / time, speedup) };
  } else if (!within) yield { ...row, beside: peer && `${peer} takes none` };
  if (within) {
    const [own, other] = bench.probe("together", [job, within[0]], used, bench.seconds);
    yield { ...row, ours: rate(own), beside: `${within[0]}, ${rate(other)}`, ...atMost(own / other, within[1], times) };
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
  const theirs = long.theirs!;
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
