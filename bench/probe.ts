// Whatever runs the library. Each call gets a process of its own, so that no job warms up another, and so that the
// process that starts the timed commands stays small. It is bundled to stand beside the built package.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Builder } from "../src/builder/index.js";
import { Driver } from "./drivers.js";
import { FEATURES, type Spirts } from "./features.js";
import { alternate, bytesHeldBy, fastest, peakOfCall, timed } from "./measure.js";
import { runProbes } from "./run-probe.js";
import { stageSamples, totalBytes, writeExamples, type Sample } from "./samples.js";

const spirts: Spirts = {
  ...(await import("spirts" as string)),
  ir: await import("spirts/ir" as string),
  wgsl: await import("spirts/wgsl" as string),
};
/** V8 needs about this many passes to finish compiling the optimizer. */
const WARM_PASSES = 8;
const LIST = fileURLToPath(new URL("list", import.meta.url));

function wordsOf({ path }: Sample): Uint32Array {
  return new Uint32Array(new Uint8Array(readFileSync(path)).buffer);
}

const workFor = (name: string, sample: Sample): (() => unknown) =>
  FEATURES[name].prepare(spirts, wordsOf(sample), sample.partner && wordsOf(sample.partner));

function takes(name: string, sample: Sample): boolean {
  try {
    if (FEATURES[name].appliesTo?.(spirts, wordsOf(sample)) === false) return false;
    workFor(name, sample)();
    return true;
  } catch (error) {
    if (error instanceof spirts.SpirvError) return false;
    throw error;
  }
}

/** Warms the feature up, and gives it as a side for `alternate`. */
function warmSide(name: string, samples: Sample[], seconds: number): (share: number) => number {
  const all = samples.map((sample) => workFor(name, sample));
  const pass = (): void => all.forEach((work) => work());
  fastest(pass, seconds / 2, WARM_PASSES);
  return (share) => fastest(pass, share, 1);
}

/** The same kernel as the `build` job of the Rust driver. */
function longKernel(b: Builder): Uint32Array {
  b.computeKernel("main", [1, 1, 1], () => {
    const constants = Array.from({ length: 256 }, (_, i) => b.constant(b.u32, i));
    let x = constants[1];
    for (let i = 0; i < 100_000; i++) x = i % 2 === 0 ? b.iAdd(x, constants[i % 256]) : b.iMul(x, constants[i % 256]);
  });
  return b.assemble();
}

const probes = {
  ...runProbes,
  wgsl: (module: string) => spirts.wgsl.toWgsl(readFileSync(module)).code,
  stage: (folder: string, staged: string) => stageSamples(spirts, folder, staged),
  examples: (folder: string) => (writeExamples(spirts, "examples", folder), folder),

  /** Times the samples that the feature applies to and that neither side refuses. A peer that takes none is left out. */
  warm(name: string, samples: Sample[], seconds: number): { used: Sample[]; time: number; theirs?: number } {
    const { peer } = FEATURES[name];
    // The peer is the slower, so it sifts only what is left.
    const taken = samples.filter((sample) => takes(name, sample));
    if (taken.length === 0) return { used: [], time: 0 };
    const driver = peer && new Driver(peer, name, LIST);
    const shared = driver?.accepted(taken) ?? [];
    const used = shared.length > 0 ? shared : taken;
    const sides = [warmSide(name, used, seconds)];
    if (driver && shared.length > 0) sides.push((share) => driver.time(used, share));
    const [time, theirs] = alternate(sides, seconds);
    return { used, time, theirs };
  },

  together: (names: string[], samples: Sample[], seconds: number) =>
    alternate(
      names.map((name) => warmSide(name, samples, seconds)),
      seconds,
    ),

  cold(name: string, sample: Sample) {
    const work = workFor(name, sample);
    let time = 0;
    const peak = peakOfCall(() => (time = timed(work)));
    return { time, peak };
  },

  held(name: string, samples: Sample[]) {
    // Enough copies to drown the heap's own noise.
    const copies = Array.from({ length: Math.ceil(8e6 / totalBytes(samples)) });
    const all = samples.map((sample) => workFor(name, sample));
    return bytesHeldBy(() => copies.map(() => all.map((work) => work()))) / copies.length;
  },

  async build(kernel: "long" | "small", seconds: number) {
    const built: { Builder: typeof Builder } = await import("spirts/build" as string);
    const { vectorAdd } = await import("../examples/vector-add.js" as string);
    const work = kernel === "small" ? vectorAdd : () => longKernel(new built.Builder({ env: "vulkan1.1" }));
    let first = 0;
    const peak = peakOfCall(() => (first = timed(work)));
    const sides = [(share: number) => fastest(work, share)];
    const driver = new Driver("rspirv", "build", LIST);
    if (kernel === "long") sides.push((share) => driver.time([{ path: "-", bytes: 0 }], share));
    const times = alternate(sides, seconds);
    return { first, peak, time: times[0], theirs: times.at(1) };
  },
};

export type Probes = typeof probes;

const [name, ...args]: [keyof Probes, ...unknown[]] = JSON.parse(readFileSync(0, "utf8"));
console.log(JSON.stringify(await (probes[name] as (...args: unknown[]) => unknown)(...args)));
