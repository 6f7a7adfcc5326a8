import { expect, test } from "vitest";
import { link, optimize, validate } from "../../src/index.js";
import { readCase } from "../support/cases.js";
import { shaderAndLibrary } from "../support/link-samples.js";
import { runCase } from "../support/run-case.js";
import { run } from "../support/vulkan.js";

test.each(["link-array-type-merge", "link-entry-point-interface"])("%s gives the words of its header", (name) => {
  const [a, b] = ["a", "b"].map((half) => readCase(`${name}.${half}.spvasm`));
  for (const words of [link([a.words, b.words]), link([b.words, a.words])]) {
    expect(validate(words, { env: "vulkan1.3" })).toEqual([]);
    expect(runCase(a, words)).toEqual(a.output);
  }
});

test("a built library is linked, optimized and run", () => {
  const words = optimize(link(shaderAndLibrary()), { env: "vulkan1.2" });
  expect(run(words, { buffers: [Uint32Array.of(12)] })).toEqual([Uint32Array.of(144)]);
});
