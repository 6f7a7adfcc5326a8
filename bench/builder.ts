// The builder's rows, which need no modules as input.
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Builder } from "../src/build/index.js";
import { DRIVERS } from "./jobs.js";
import { fastest, run, SECONDS } from "./measure.js";
import { times, type Bench, type Row } from "./rows.js";

/** The same kernel as the `build` job of the Rust driver. */
function longKernel(b: Builder): Uint32Array {
  b.computeKernel("main", [1, 1, 1], () => {
    const constants = Array.from({ length: 256 }, (_, i) => b.constant(b.u32, i));
    let x = constants[1];
    for (let i = 0; i < 100_000; i++) x = i % 2 === 0 ? b.iAdd(x, constants[i % 256]) : b.iMul(x, constants[i % 256]);
  });
  return b.assemble();
}

export async function* builderRows({ scratch }: Bench): AsyncIterable<Row> {
  const bundle = pathToFileURL(join(scratch, "dist/build.js")).href;
  const built: { Builder: typeof Builder } = await import(bundle);
  const ours = fastest(() => longKernel(new built.Builder({ env: "vulkan1.1" })));
  const theirs: number = JSON.parse(run(DRIVERS.rspirv, ["build", "-", String(SECONDS)]).toString()).seconds;
  const ms = (seconds: number): string => `${(seconds * 1000).toFixed(2)} ms`;
  yield ["build", "100,000 instructions", ms(ours), `rspirv, ${ms(theirs)}`, times(theirs / ours)];

  // Beside the bundle, the example's import of the package by name finds it.
  const example = join(scratch, "vector-add.ts");
  copyFileSync("examples/vector-add.ts", example);
  const { vectorAdd } = await import(pathToFileURL(example).href);
  const hundred = fastest(() => Array.from({ length: 100 }, () => vectorAdd().length));
  yield ["build", "vector add", `${(hundred * 1e4).toFixed(0)} µs`, "", ""];

  const script = `const start = performance.now(); await import(process.argv[1]); console.log(performance.now() - start)`;
  const importTime = (): number => Number(run(process.execPath, ["--input-type=module", "-e", script, bundle])) / 1000;
  yield ["build", "the import", ms(Math.min(...Array.from({ length: 20 }, importTime))), "", ""];
}
