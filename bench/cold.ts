// What a project's build gets from a fresh command, and up to what size the native programs are done sooner.
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { acceptedByTwin, batchOf, COMMANDS, empty, fill, onEveryCore, succeeds, TIMEOUT } from "./commands.js";
import { COLD_SPEEDUP } from "./features.js";
import { LARGE_BYTES, totalBytes, type Sample } from "./samples.js";
import type { Bench, Job } from "./setup.js";
import { atLeast, ms, size, type Row } from "./table.js";

const NAMES = ["dis", "val", "opt"];
const PROJECT_FILES = 100;
const COUNTS = [12, 25, 50, 100, 200, 400, 800, 1600];

/** Each of `count` items stands for an equal share of `all`. If they are too few, some come several times. */
const spread = <T>(all: T[], count: number): T[] =>
  Array.from({ length: count }, (_, i) => all[Math.floor(((i + 0.5) * all.length) / count)]);

/** Small modules of every size, which the twin takes. */
function typicalFor(bench: Bench, name: string): Sample[] {
  const small = bench.samples.filter(({ bytes }) => bytes < LARGE_BYTES);
  // A few more than are needed, since sifting them all would take longer than the measuring.
  const tried = small.length > 0 ? [...new Set(spread(small, 1.25 * PROJECT_FILES))] : [];
  const paths = tried.map(({ path }) => path);
  const accepted = acceptedByTwin(COMMANDS[name].twin!, paths, bench.folder("cold-out"));
  if (accepted.length === 0) throw new Error("the twin takes no small module");
  return tried.filter(({ path }) => accepted.includes(path));
}

/** The times of spirts and of its twin, each writing to an empty folder. */
function batchTimes(bench: Bench, name: string, samples: Sample[]): number[] {
  const [inputs, out] = [bench.folder("cold-in"), bench.folder("cold-out")];
  empty(inputs);
  const paths = samples.map((_, n) => join(inputs, `${n}.spv`));
  samples.forEach(({ path }, n) => copyFileSync(path, paths[n]));
  const { ours, twin } = COMMANDS[name];
  return bench.times([batchOf(bench, ours, [inputs], out), onEveryCore(twin!, paths, out)], () => empty(out));
}

function* coldRows(bench: Bench): Iterable<Row> {
  for (const name of NAMES) {
    const samples = spread(typicalFor(bench, name), PROJECT_FILES);
    const [time, theirs] = batchTimes(bench, name, samples);
    yield {
      job: `cold ${name}`,
      input: `${PROJECT_FILES} typical, ${size(totalBytes(samples.map(({ path, bytes }) => ({ path, bytes }))))}`,
      ours: ms(time),
      beside: `spirv-${name} on every core, ${ms(theirs)}`,
      ...atLeast(theirs / time, COLD_SPEEDUP),
    };
  }
}

/** An amount of work, and how many times as fast as the twin spirts is on it. */
type Point = [amount: number, speedup: number];

/** Measures only until the lead changes hands, and says where that is, between the last two points. */
function crossing(points: Iterable<Point>, show: (amount: number) => string): string {
  const seen: Point[] = [];
  for (const [amount, speedup] of points) {
    const last = seen.at(-1);
    if (last && last[1] < 1 !== speedup < 1) {
      const share = Math.log(last[1]) / Math.log(last[1] / speedup);
      return `below about ${show(last[0] * (amount / last[0]) ** share)}`;
    }
    seen.push([amount, speedup]);
  }
  if (seen.length === 0) return "not measured";
  const amounts = seen.map(([amount]) => amount);
  return seen[0][1] < 1 ? `up to at least ${show(Math.max(...amounts))}` : `not from ${show(Math.min(...amounts))} up`;
}

function* byCount(bench: Bench, name: string): Iterable<Point> {
  const typical = typicalFor(bench, name);
  for (const count of COUNTS) {
    const [time, theirs] = batchTimes(bench, name, spread(typical, count));
    yield [count, theirs / time];
  }
}

/** From the largest module down, each at most half as large as the one before. */
function* bySize(bench: Bench, name: string): Iterable<Point> {
  const { ours, twin } = COMMANDS[name];
  const out = bench.folder("cold-out");
  let most = Infinity;
  for (const { path, bytes } of bench.samples.toReversed()) {
    const [line, twinLine] = [ours, twin!].map((it) => fill(it, [path], join(out, "one")));
    if (bytes > most || !succeeds([...TIMEOUT, ...twinLine]) || !succeeds([...bench.command, ...line])) continue;
    const [time, theirs] = bench.times([{ line: [...bench.command, ...line] }, { line: twinLine }], () => empty(out));
    yield [bytes, theirs / time];
    // No smaller file can turn such a lead.
    if (theirs < time / 4) return;
    most = bytes / 2;
  }
}

function* breakEvenRows(bench: Bench): Iterable<Row> {
  for (const name of NAMES) {
    const oneFile = crossing(bySize(bench, name), size);
    const files = crossing(byCount(bench, name), (count) => `${Math.round(count)} files`);
    yield {
      job: `break-even ${name}`,
      input: "one file; typical files",
      ours: "",
      beside: `spirv-${name}`,
      ratio: `the twin wins ${oneFile}; ${files}`,
    };
  }
}

const needs = NAMES.map((name) => `spirv-${name}`);

export const coldJobs: Job[] = [
  { name: "cold", needs, rows: coldRows },
  { name: "breakEven", needs, rows: breakEvenRows },
];
