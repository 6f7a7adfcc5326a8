// The process in which growth.ts measures, so that it can go on after a hang or a crash.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { GCProfiler, getHeapStatistics } from "node:v8";
import { GROWTH_FEATURES, type Built } from "./growth-features.js";
import { timedWhileRunning } from "./measure.js";

/** Each holds what the feature takes, at the smaller size and then at the larger. */
export interface Request {
  feature: string;
  inputs: Uint32Array[][] | { builder: string; n: number }[];
}

export interface Cost {
  /** On the clock, or on the processor if other load has made that less. */
  ms: number;
  /** Of heap and buffers, at the peak. Garbage counts until it is collected. */
  bytes: number;
}

/** No costs means that the module gives the feature nothing to do. */
export type Reply = { costs: Cost[] } | { failure: string };

const load = (entry: string) => import(pathToFileURL(join(process.argv[2], `${entry}.js`)).href);
const built: Built = {
  ...(await load("index")),
  ...(await load("build")),
  ir: await load("ir"),
  wgsl: await load("wgsl"),
};

function inUse(): number {
  const { used_heap_size, external_memory } = getHeapStatistics();
  return used_heap_size + external_memory;
}

function costOf(work: () => unknown): Cost {
  // So that no call pays for the garbage of those before it.
  if (inUse() > 500e6) gc!();
  gc!({ type: "minor" });
  gc!({ type: "minor" });
  const profiler = new GCProfiler();
  profiler.start();
  const [before, seconds, after] = [inUse(), timedWhileRunning(work), inUse()];
  const peaks = profiler.stop().statistics.map(({ beforeGC }) => beforeGC.heapStatistics);
  const peak = Math.max(after, ...peaks.map((it) => it.usedHeapSize + it.externalMemory));
  return { ms: seconds * 1000, bytes: peak - before };
}

/** The best of two to six passes. A ratio over 12 gets more of them, since compiling or other load may be its cause. */
function costsOf(small: () => unknown, large: () => unknown): Cost[] {
  const best = [small, large].map(() => ({ ms: Infinity, bytes: 0 }));
  for (let pass = 0; pass < 2 || (pass < 6 && best[1].ms > 12 * best[0].ms && best[1].ms * pass < 600); pass++) {
    for (const i of [1, 0]) {
      const cost = costOf([small, large][i]);
      best[i] = { ms: Math.min(cost.ms, best[i].ms), bytes: Math.max(cost.bytes, best[i].bytes) };
    }
  }
  return best;
}

function measure({ feature, inputs }: Request): Reply {
  try {
    const works = inputs.flatMap((input) => GROWTH_FEATURES[feature](built, input as never) ?? []);
    return { costs: works.length === 2 ? costsOf(works[0], works[1]) : [] };
  } catch (error) {
    return { failure: error instanceof built.SpirvError ? `refused: ${error.code}` : `CRASH: ${String(error)}` };
  }
}

process.on("message", (request: Request) => process.send!(measure(request)));
