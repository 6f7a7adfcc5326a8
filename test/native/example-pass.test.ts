import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { liftToWords, lower } from "../../src/entries/ir.js";
import { assemble } from "../../src/index.js";
import { BUFFER_ENVS, bufferSamples } from "../support/buffer-samples.js";
import { clampedShader } from "../support/clamped-shader.js";
import { blocksOf, continuesHeader, withCounters } from "../support/counted-blocks.js";
import { modelOf, randomProgram } from "../support/random-cfg.js";
import { expectValid } from "../support/reference-tools.js";
import { run } from "../support/vulkan.js";

test("spirv-val accepts what the example pass writes", () => {
  const input = clampedShader().module.assemble();
  const { status, stderr } = spawnSync("spirv-val", ["--target-env", "vulkan1.3", "-"], { input, encoding: "utf8" });
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
});

/** Each of 4 invocations runs a loop 5 times, with an if that is taken twice and a case that never is. */
const LOOP = `OpCapability Shader OpMemoryModel Logical GLSL450
  OpEntryPoint GLCompute %main "main" OpExecutionMode %main LocalSize 4 1 1
  %void = OpTypeVoid %bool = OpTypeBool %uint = OpTypeInt 32 0 %Main = OpTypeFunction %void
  %c0 = OpConstant %uint 0 %c1 = OpConstant %uint 1 %c2 = OpConstant %uint 2 %c5 = OpConstant %uint 5
  %main = OpFunction %void None %Main
  %entry = OpLabel OpBranch %header
  %header = OpLabel %i = OpPhi %uint %c0 %entry %next %latch
    %more = OpULessThan %bool %i %c5 OpLoopMerge %done %latch None OpBranchConditional %more %body %done
  %body = OpLabel %early = OpULessThan %bool %i %c2 OpSelectionMerge %chosen None OpBranchConditional %early %then %chosen
  %then = OpLabel OpBranch %chosen
  %chosen = OpLabel OpSelectionMerge %switched None OpSwitch %i %switched 9 %never
  %never = OpLabel OpReturn
  %switched = OpLabel OpBranch %latch
  %latch = OpLabel %next = OpIAdd %uint %i %c1 OpBranch %header
  %done = OpLabel OpReturn
  OpFunctionEnd`;

test.each(["vulkan1.0", "vulkan1.1", "vulkan1.3"])("the driver counts the blocks of a loop, for %s", (env) => {
  const words = withCounters(assemble(LOOP, { env }));
  expectValid([words], env);
  const [counts] = run(words, { buffers: [new Uint32Array(12)] });
  // Entry, header, body, then, else, merge, the case, the default, merge, continuing, merge; and a word to spare.
  expect([...counts]).toEqual([1, 6, 5, 2, 3, 5, 0, 5, 5, 5, 1, 0].map((count) => 4 * count));
});

/** Lavapipe refuses some valid control flow, such as arms that meet before their merge, with no counters too. */
function driverTakes(words, seed) {
  try {
    run(liftToWords(lower(words)), { buffers: [new Uint32Array(5).fill(seed)] });
    return true;
  } catch {
    return false;
  }
}

test.each([0, 3])("in SPIR-V 1.%i, the driver counts the blocks that the models of random programs run", (minor) => {
  const modules: Uint32Array[] = [];
  let compared = 0;
  for (let seed = 1; seed <= 40; seed++) {
    const input = randomProgram(seed % 2 ? "structured" : "unstructured", seed);
    const expected = modelOf(input)!(seed, 300);
    if (!expected.finished || !driverTakes(input, seed)) continue;
    const words = withCounters(input, ({ dialect }) => {
      dialect.versionMinor = minor;
      dialect.extensions.add("SPV_KHR_storage_buffer_storage_class");
    });
    modules.push(words);
    const [, counts] = run(words, { buffers: [new Uint32Array(5).fill(seed), new Uint32Array(1024)] });
    for (const block of blocksOf(words).filter(({ marker }) => marker)) {
      const [counter] = (continuesHeader(block) ? block.sources[0] : block).counters;
      expect(counts[counter], `seed ${seed}`).toBe(expected.blocks.filter((it) => it === block.marker).length);
      compared++;
    }
  }
  expectValid(modules, minor === 0 ? "vulkan1.0" : "vulkan1.1");
  expect(compared).toBeGreaterThan(100);
});

test.each(BUFFER_ENVS)("spirv-val accepts each kind of added buffer for %s", (env) => {
  expectValid(
    bufferSamples(env).map(([, words]) => words),
    env,
  );
});
