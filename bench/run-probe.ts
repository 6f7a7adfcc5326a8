// What measures the runner, inside a probe's process.
import { readFileSync } from "node:fs";
import type * as Run from "../src/run/index.js";
import { bytesInUse, fastestInTurn } from "./measure.js";
import type { Sample } from "./samples.js";

type Buffer = Float32Array | Int32Array | Uint32Array | Uint8Array;

/** What `kernels/NAME.mjs` exports. */
export interface Twin {
  readonly workgroups: number[];
  inputs(): Buffer[];
  plain(...buffers: Buffer[]): void;
}

const runner = (): Promise<typeof Run> => import("spirts/run" as string);

const bindingsOf = (buffers: Buffer[]): Record<string, Buffer> =>
  Object.fromEntries(buffers.map((it, i) => [`0:${i}`, it]));

/** Floats may differ in their last digits, since the runner has its own sine. */
export function requireSame(actual: ArrayLike<number>, expected: Buffer): void {
  const tolerance = expected instanceof Float32Array ? 1e-5 : 0;
  const at = expected.findIndex((it, i) => !(Math.abs(it - actual[i]) <= tolerance * (1 + Math.abs(it))));
  if (at >= 0) throw new Error(`element ${at} is ${actual[at]}, and plain JavaScript has ${expected[at]}`);
}

export const runProbes = {
  async kernel(module: string, twinPath: string, seconds: number) {
    const { compile } = await runner();
    const twin: Twin = await import(twinPath);
    const shaders = [false, true].map((check) => compile(readFileSync(module), { check }));
    const inputs = twin.inputs();
    const [expected, ...results] = [0, 1, 2].map(() => twin.inputs());
    const dispatch = (side: number, progress?: Run.Resources["progress"]): void =>
      shaders[side].dispatch(twin.workgroups, { bindings: bindingsOf(results[side]), progress });
    const [plain, unchecked, checked] = fastestInTurn(
      [() => twin.plain(...expected), () => dispatch(0), () => dispatch(1)],
      seconds,
      (side) => [expected, ...results][side].forEach((it, i) => it.set(inputs[i])),
    );
    for (const buffers of results) buffers.forEach((it, i) => requireSame(it, expected[i]));
    let held = -bytesInUse();
    dispatch(1, (done, total) => (held += done === total ? bytesInUse() : 0));
    return { plain, unchecked, checked, held, touched: inputs.reduce((sum, it) => sum + it.byteLength, 0) };
  },

  /** The checked time of each of these, which is a module of 64 invocations, and how many workgroups it gets. */
  async sizes(runs: [module: string, workgroups: number][], seconds: number) {
    const { compile } = await runner();
    const sides = runs.map(([module, workgroups]) => {
      const shader = compile(readFileSync(module));
      const bindings = bindingsOf([0, 1].map(() => new Float32Array(64 * workgroups).fill(1)));
      return () => shader.dispatch([workgroups], { bindings });
    });
    return fastestInTurn(sides, seconds);
  },

  /** The time for each compute shader that the runner takes. */
  async compile(samples: Sample[], seconds: number) {
    const { compile } = await runner();
    const { SpirvError } = await import("spirts" as string);
    const modules = samples.flatMap(({ path }) => {
      const module = readFileSync(path);
      try {
        return compile(module).stage === "compute" ? [module] : [];
      } catch (error) {
        if (!(error instanceof SpirvError)) throw error;
        return [];
      }
    });
    const times = fastestInTurn(
      modules.map((module) => () => compile(module)),
      seconds,
    );
    return modules.map((module, i) => ({ bytes: module.length, time: times[i] }));
  },

  /** Of `kernels/vignette.frag`, with its input from a function. */
  async draw(module: string, size: number, seconds: number) {
    const { compile } = await runner();
    const inputs = { uv: (x: number, y: number) => [x / size, y / size] };
    const shaders = [false, true].map((check) => compile(readFileSync(module), { check }));
    return fastestInTurn(
      shaders.map((shader) => () => shader.draw([size, size], { inputs })),
      seconds,
    );
  },
};
