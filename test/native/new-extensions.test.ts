import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { assemble } from "../../src/index.js";
import { built, copying, MEMORY_MODEL_PROGRAMS } from "../support/memory-model-programs.js";
import { NEW_EXTENSION_CASES } from "../support/new-extensions.js";

const spirvVal = (words, env) =>
  spawnSync("spirv-val", ["--target-env", env, "-"], { input: new Uint8Array(words.slice().buffer), encoding: "utf8" });

test.each(NEW_EXTENSION_CASES)("spirv-val agrees on %s in %s", (...[, env, text, code]) => {
  const { status, stderr } = spirvVal(assemble(text, { env }), env);
  expect(status, stderr).toBe(code ? 1 : 0);
});

test.each(["vulkan1.1", "vulkan1.3"])(
  "the builder's accesses under the Vulkan memory model pass spirv-val in %s",
  (env) => {
    for (const build of [copying, ...Object.values(MEMORY_MODEL_PROGRAMS).map(([it]) => it)]) {
      const { status, stderr } = spirvVal(built(env, build), env);
      expect(status, stderr).toBe(0);
    }
  },
);
