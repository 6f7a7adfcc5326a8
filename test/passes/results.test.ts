// The runner gives the same buffers and images after optimizing as before, and no finding either time.
import { describe, expect, test } from "vitest";
import { inline, promote } from "../../src/entries/ir.js";
import { optimize } from "../../src/optimize/optimize.js";
import { barrierSubject, caseSubjects, kernelSubject, layoutSubject, runOnCpu } from "../support/cpu.js";
import { workgroupSubject } from "../support/cpu.js";
import { ALL_PASSES, runPasses } from "../support/passes.js";
import { ALL_FEATURES } from "../support/random-features.js";
import { randomWorkgroup } from "../support/random-workgroup.js";
import { sameWords } from "../support/same-words.js";

/** Set SEEDS to a factor for a longer search. */
const FACTOR = Number(process.env.SEEDS ?? 1);

const GENERATORS = [
  ["kernels", 12, (seed) => kernelSubject(seed)],
  ["workgroups", 16, (seed) => workgroupSubject(seed, ALL_FEATURES)],
  // Among all the features, a texel is seldom read on both sides of a write to it.
  ["images", 6, (seed) => randomWorkgroup(seed, ["storageImages", "imageAtomics", "aliased"], 24)],
  ["barriers", 9, barrierSubject],
  ["layouts", 12, layoutSubject],
] as const;

/** Every `stride`th pass gets the module, from `first` on. Most passes have work only once locals are values. */
function* versionsOf(words: Uint32Array, first = 0, stride = 1) {
  for (const preset of ["performance", "size"] as const) yield [preset, optimize(words, { preset })] as const;
  const promoted = runPasses(words, [inline(), promote]);
  for (let i = first % stride; i < ALL_PASSES.length; i += stride) {
    const input = Math.floor(first / stride) % 2 ? words : promoted;
    const output = runPasses(input, [ALL_PASSES[i]]);
    if (!sameWords(output, input)) yield [ALL_PASSES[i].name, output] as const;
  }
}

test.each(GENERATORS)("random %s leave the same memory", { timeout: 60_000 * FACTOR }, (_, count, make) => {
  let changing = 0;
  for (let seed = 0; seed < count * FACTOR; seed++) {
    const subject = make(seed);
    const expected = runOnCpu(subject);
    if (expected.join() !== subject.bindings.map(({ data }) => new Uint32Array(data.buffer)).join()) changing++;
    for (const [name, words] of versionsOf(subject.words, seed, 4)) {
      const check = () => expect(runOnCpu({ ...subject, words })).toEqual(expected);
      expect.soft(check, `seed ${seed}, ${name}`).not.toThrow();
    }
  }
  expect(changing).toBeGreaterThan(0.8 * count * FACTOR);
});

describe("the words of its header", () => {
  test.each(caseSubjects)("come from $name", (subject) => {
    const versions = subject.name.startsWith("opt-") ? versionsOf(subject.words) : versionsOf(subject.words, 0, 1000);
    for (const [name, words] of [["as written", subject.words] as const, ...versions])
      expect(runOnCpu({ ...subject, words })[0].slice(0, subject.output.length), name).toEqual(subject.output);
  });
});
