import { expect, it } from "vitest";
import { assemble, envNames, validate } from "../../src/index.js";
import { caseFiles, caseText } from "../support/assembly-text.js";
import { mutate } from "../support/mutate.js";
import { damage, randomModule } from "../support/random-module.js";

const cases = caseFiles.map((file) => assemble(caseText(file)));
const envOf = (seed) => ({ env: envNames()[seed % envNames().length] });

it("gives diagnostics, and never throws, for instructions drawn from the whole grammar", () => {
  for (let seed = 0; seed < 600; seed++) {
    const words = seed % 2 ? randomModule(seed) : damage(randomModule(seed), seed);
    expect(validate(words, envOf(seed)).length, `seed ${seed}`).toBeGreaterThan(0);
  }
});

it("gives the same diagnostics for a damaged module whatever came before it", () => {
  const modules = Array.from({ length: 600 }, (_, seed) => mutate(cases[seed % cases.length], seed));
  const forwards = modules.map((words) => validate(words, { env: "vulkan1.3" }));
  expect(modules.toReversed().map((words) => validate(words, { env: "vulkan1.3" }))).toEqual(forwards.toReversed());
});

it("names input that is not SPIR-V", () => {
  expect(
    [new Uint8Array(0), new TextEncoder().encode("void main() {}"), null].map((it) => validate(it)[0].code),
  ).toEqual(["binary/empty", "binary/is-text", "binary/input"]);
});
