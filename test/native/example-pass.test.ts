import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { clampedShader } from "../support/clamped-shader.js";

test("spirv-val accepts what the example pass writes", () => {
  const input = clampedShader().module.assemble();
  const { status, stderr } = spawnSync("spirv-val", ["--target-env", "vulkan1.3", "-"], { input, encoding: "utf8" });
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
});
