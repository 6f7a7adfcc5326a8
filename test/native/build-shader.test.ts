import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { Builder } from "../../src/builder/index.js";
import { PARAMETER_PROGRAMS } from "../support/image-programs.js";
import { FEATURE_CASES } from "../support/shader-features.js";

test.each(FEATURE_CASES)("every feature that %s has passes spirv-val", (env, features) => {
  const folder = mkdtempSync(join(tmpdir(), "spirts-shader-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, { build, lacking }] of Object.entries(features)) {
    if (lacking?.test(env)) continue;
    const b = new Builder({ env: env as never });
    build(b);
    writeFileSync(join(folder, `${name}.spv`), b.assemble());
  }
  const { status, stdout, stderr, error } = spawnSync("spirv-val", ["--target-env", env, folder], { encoding: "utf8" });
  expect(status, `${error ?? stdout + stderr}`).toBe(0);
});

test.each(PARAMETER_PROGRAMS)("the module that holds $holds passes spirv-val", ({ env, build }) => {
  const { status, stderr } = spawnSync("spirv-val", ["--target-env", env, "-"], { input: build(), encoding: "utf8" });
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
});
