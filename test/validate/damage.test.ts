import { expect, it } from "vitest";
import { assemble, Capability, envNames, Op, validate } from "../../src/index.js";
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

it("finds the same faults far into a module, where it keeps fewer objects", () => {
  const padded = (words, count) => {
    const capabilities = Array.from({ length: count }, () => [(2 << 16) | Op.Capability, Capability.Shader]);
    return Uint32Array.from([...words.subarray(0, 5), ...capabilities.flat(), ...words.subarray(5)]);
  };
  const faults = (words, count) =>
    validate(padded(words, count), { env: "vulkan1.3" }).map(({ code, instruction }) => [code, instruction]);
  for (let seed = 0; seed < 200; seed++) {
    const words = damage(cases[seed % cases.length], seed);
    expect(faults(words, 2100), `seed ${seed}`).toEqual(faults(words, 1));
  }
});

it("names input that is not SPIR-V", () => {
  expect(
    [new Uint8Array(0), new TextEncoder().encode("void main() {}"), null].map((it) => validate(it)[0].code),
  ).toEqual(["binary/empty", "binary/is-text", "binary/input"]);
});
