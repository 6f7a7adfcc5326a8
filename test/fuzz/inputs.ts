// The modules that the fuzzer starts from, and the input that each seed stands for.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { toWords } from "../../src/binary/input.js";
import { Builder } from "../../src/builder/index.js";
import { assemble, disassemble, validate } from "../../src/index.js";
import { hopelessCases, pointerCases } from "../support/illegal-pointers.js";
import { KEPT_SAMPLES, sample } from "../support/ir-samples.js";
import { shaderAndLibrary } from "../support/link-samples.js";
import { mangleText } from "../support/mutate-text.js";
import { corrupt, mangle } from "../support/mutate.js";
import { FLAVORS, randomProgram } from "../support/random-cfg.js";
import { randomKernel } from "../support/random-kernel.js";
import { randomModule, randomSource } from "../support/random-module.js";
import { KERNEL_FEATURES, SHADER_FEATURES } from "../support/shader-features.js";

export interface Sample {
  words: Uint32Array;
  /** The strictest environment that takes it. */
  env: string;
}

export interface Case {
  seed: number;
  /** A binary, or a text if `isText`. */
  input: Uint32Array | Uint8Array | string;
  isText: boolean;
  /** What it was made from. */
  original: Sample;
}

const sampleOf = (words: Uint32Array): Sample => ({
  words,
  env: ["vulkan1.3", "opencl2.2"].find((env) => validate(words, { env }).length === 0) ?? "spv1.6",
});

function built(env: string, features): Uint32Array[] {
  return Object.values<{ build; lacking? }>(features)
    .filter(({ lacking }) => !lacking?.test(env))
    .map(({ build }) => {
      const b = new Builder({ env });
      build(b);
      return b.assemble();
    });
}

export const ownSamples = (): Sample[] =>
  [
    ...readdirSync("test/cases").map((name) => assemble(readFileSync(`test/cases/${name}`))),
    ...[...pointerCases, ...hopelessCases].map(({ words }) => words),
    ...Object.values(KEPT_SAMPLES).map(sample),
    ...shaderAndLibrary(),
    ...built("vulkan1.3", SHADER_FEATURES),
    ...built("opencl2.2", KERNEL_FEATURES),
    ...FLAVORS.flatMap((flavor) =>
      Array.from({ length: 20 }, (_, seed) => randomProgram(flavor, seed, 4 + (seed % 9))),
    ),
    ...Array.from({ length: 12 }, (_, seed) => randomKernel(seed, 1 + (seed % 4))),
  ]
    .filter((words) => words.length < 4000)
    .map(sampleOf);

/** The `.spv` files at any depth of a folder that have at most `maxBytes`. */
export const samplesIn = (folder: string, maxBytes: number): Sample[] =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .sort()
    .map((name) => join(folder, name))
    .filter((path) => path.endsWith(".spv") && statSync(path).size <= maxBytes)
    .map((path) => sampleOf(toWords(readFileSync(path)).slice()));

/** The same samples and seed always give the same case. */
export function caseOf(samples: readonly Sample[], seed: number): Case {
  // Neighbouring seeds of `randomSource` must not be each other's later states.
  const random = randomSource(randomSource(seed)());
  const pick = () => samples[random(samples.length)];
  const original = random(25) ? pick() : { words: randomModule(random(), 12), env: "spv1.6" };
  const { words } = original;
  const kind = random(10);
  const input =
    kind < 2
      ? mangleText(disassemble(words, { rawId: random(2) === 0, indent: false }), random())
      : kind < 3
        ? corrupt(words, random())
        : mangle(words, random(), random(2) ? pick().words : randomModule(random(), 12));
  return { seed, input, isText: kind < 2, original };
}
