// The runner's rows: kernels beside plain JavaScript and two interpreters, the memory of checking, and the time to compile.
import { readdirSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { fastest, run } from "./measure.js";
import { requireSame, type Twin } from "./run-probe.js";
import type { Bench, Job } from "./setup.js";
import { atLeast, atMost, ms, size, times, type Row } from "./table.js";

const KERNELS = resolve("bench/kernels");
const HEAP_NOISE = 1000;
const GOALS = { unchecked: 3, checked: 30, memory: 8, compileSeconds: 0.01 };

function compiled(bench: Bench, source: string, ...flags: string[]): string {
  const module = join(bench.folder("kernels"), `${basename(source)}${flags.join("")}.spv`);
  run(["glslang", "-V", "--target-env", "vulkan1.1", ...flags, join(KERNELS, source), "-o", module]);
  return module;
}

const measured = (bench: Bench, name: string) =>
  bench.probe("kernel", compiled(bench, `${name}.comp`), join(KERNELS, `${name}.mjs`), bench.seconds);

function* kernelRows(bench: Bench): Iterable<Row> {
  for (const file of readdirSync(KERNELS).filter((it) => it.endsWith(".mjs"))) {
    const input = basename(file, ".mjs");
    const { plain, held, touched, ...ours } = measured(bench, input);
    for (const job of ["unchecked", "checked"] as const) {
      const beside = `plain JavaScript, ${ms(plain)}`;
      yield { job, input, ours: ms(ours[job]), beside, ...atMost(ours[job] / plain, GOALS[job], times) };
    }
    const [memory, beside] = [Math.max(held, HEAP_NOISE), `its buffers, ${size(touched)}`];
    yield {
      job: "memory of checking",
      input,
      ours: size(memory),
      beside,
      ...atMost(memory / touched, GOALS.memory, times),
    };
  }
}

function* scalingRows(bench: Bench): Iterable<Row> {
  const saxpy = compiled(bench, "saxpy.comp");
  const [short, long] = [400, 4000].map((length) => compiled(bench, "sparse.comp.glsl", `-DLENGTH=${length}`));
  const runs: [string, number][] = [
    [saxpy, 2000],
    [saxpy, 20_000],
    [short, 1000],
    [long, 1000],
  ];
  const [few, many, small, large] = bench.probe("sizes", runs, bench.seconds);
  yield {
    job: "checked",
    input: "ten times the workgroups",
    ours: ms(many),
    beside: ms(few),
    ratio: times(many / few),
  };
  yield {
    job: "checked",
    input: "ten times the arrays",
    ours: ms(large),
    beside: ms(small),
    ratio: times(large / small),
  };
}

function* compileRows(bench: Bench): Iterable<Row> {
  const all = bench.probe("compile", bench.samples, bench.seconds);
  if (all.length === 0) return;
  const byTime = all.toSorted((a, b) => a.time - b.time);
  const picks = [
    [`median of ${all.length}`, byTime[all.length >> 1], GOALS.compileSeconds],
    ["slowest", byTime.at(-1)!, undefined],
    ["largest", all.at(-1)!, undefined],
  ] as const;
  for (const [which, { bytes, time }, goal] of picks)
    yield { job: "compile", input: `${which}, ${size(bytes)}`, ours: ms(time), ...atMost(time, goal, ms) };
}

function* drawRows(bench: Bench): Iterable<Row> {
  const [unchecked, checked] = bench.probe("draw", compiled(bench, "vignette.frag"), 256, bench.seconds);
  yield { job: "draw, unchecked", input: "256 by 256", ours: ms(unchecked) };
  yield { job: "draw, checked", input: "256 by 256", ours: ms(checked) };
}

/** The time of the product in Oclgrind, on one thread. That of a single invocation is taken off, since it is the start-up. */
function oclgrindTime(bench: Bench, flags: string[]): number {
  const sides = ["64 64 1\n8 8 1", "1 1 1\n1 1 1"].map((sizes, i) => {
    const path = join(bench.scratch, `product-${i}.sim`);
    const buffers = "<size=16384 float fill=1>\n".repeat(3);
    writeFileSync(path, `${resolve("bench/peers/product.cl")}\nproduct\n${sizes}\n${buffers}`);
    return () => run(["oclgrind-kernel", "--num-threads", "1", ...flags, path]);
  });
  const [whole, startUp] = sides.map((work) => fastest(work, bench.seconds));
  return whole - startUp;
}

async function* peerRows(bench: Bench): AsyncIterable<Row> {
  const ours = measured(bench, "product");
  const row = (job: "unchecked" | "checked", peer: string, time: number): Row => ({
    job,
    input: "product",
    ours: ms(ours[job]),
    beside: `${peer}, ${ms(time)}`,
    ...atLeast(time / ours[job], 1),
  });
  const twin: Twin = await import(join(KERNELS, "product.mjs"));
  const buffers = twin.inputs();
  const code = bench.probe("wgsl", compiled(bench, "product.comp"));
  const request = { code, workgroups: twin.workgroups, inputs: buffers.map((it) => [...it]) };
  const { time, result } = JSON.parse(run(["peer-wgsl-exec"], JSON.stringify(request)));
  twin.plain(...buffers);
  requireSame(result, buffers.at(-1)!);
  yield row("unchecked", "WgslExec", time);
  yield row("unchecked", "Oclgrind", oclgrindTime(bench, []));
  yield row("checked", "Oclgrind with its checks", oclgrindTime(bench, ["--data-races", "--uninitialized"]));
}

export const runJobs: Job[] = [
  { name: "kernels", needs: ["glslang"], rows: kernelRows },
  { name: "scaling", needs: ["glslang"], rows: scalingRows },
  { name: "compile", needs: [], rows: compileRows },
  { name: "draw", needs: ["glslang"], rows: drawRows },
  { name: "peers", needs: ["glslang", "peer-wgsl-exec", "oclgrind-kernel"], rows: peerRows },
];
