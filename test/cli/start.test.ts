import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { command, sandbox } from "./sandbox.js";

test("npm start validates, optimizes, translates and runs a shader, with no package but the build", () => {
  const { path, shell } = sandbox();
  cpSync(join(command, "../.."), path("dist"), { recursive: true });
  for (const file of ["package.json", "examples/start.js", "examples/ease.spvasm"]) cpSync(file, path(file));

  const { status, stdout, stderr } = shell(JSON.parse(readFileSync("package.json", "utf8")).scripts.start);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(stdout).toContain("for vulkan1.3: 0 problems");
  const [, before, after] = /(\d+) bytes become (\d+)/.exec(stdout)!;
  expect(Number(after)).toBeLessThan(Number(before));
  expect(stdout).toMatch(/@compute @workgroup_size\(64\b/);
  expect(stdout).toContain("0, 0.25, 0.5, 0.75, 1 become 0, 0.15625, 0.5, 0.84375, 1\n");

  const promised = readFileSync("README.md", "utf8").match(/^\d\. .*/gm)!;
  expect(stdout.match(/^\d\. .*/gm)).toEqual(promised);
});
