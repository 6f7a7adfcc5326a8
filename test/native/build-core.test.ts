import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { programs } from "../builder/programs.js";

test.each(Object.keys(programs))("spirv-val accepts %s", { timeout: 60_000 }, (name) => {
  const b = programs[name]();
  const { status, stderr } = spawnSync("spirv-val", ["--target-env", b.env.name, "-"], { input: b.assemble() });
  expect(String(stderr)).toBe("");
  expect(status).toBe(0);
});
