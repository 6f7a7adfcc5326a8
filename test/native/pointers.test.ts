import { expect, test } from "vitest";
import { optimize } from "../../src/index.js";
import { POINTER_ENV as env, pointerBuffers, pointerCases } from "../support/illegal-pointers.js";
import { expectValid } from "../support/reference-tools.js";
import { run } from "../support/vulkan.js";

test.each(pointerCases)("$name gives the right numbers, also when optimized", ({ words, expected }) => {
  const legal = optimize(words, { env, preset: "legalize-pointers" });
  const outputs = [legal, optimize(legal, { env })];
  expectValid(outputs, env);
  for (const output of outputs) expect(run(output, { buffers: pointerBuffers() })).toEqual(expected);
});
