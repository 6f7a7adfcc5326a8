// Each command takes every flag that its Khronos twin lists, or says what to do instead.
import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { built } from "../support/page.js";

test.each(["as", "cfg", "diff", "dis", "link", "opt", "val"])("spirv-%s", (name) => {
  const spirts = built("dist/cli/spirts.cjs");
  const theirs = spawnSync(`spirv-${name}`, ["--help"], { encoding: "utf8" }).stdout.match(
    /(?<=^ {2}(-h, )?)--[\w-]+/gm,
  );
  expect(theirs).toContain("--version");
  const help = spawnSync(process.execPath, [spirts, name, "--help"], { encoding: "utf8" }).stdout.split(/[\s.]+/);
  for (const flag of theirs.filter((it) => !help.includes(it))) {
    const { status, stderr } = spawnSync(process.execPath, [spirts, name, flag], { encoding: "utf8" });
    expect([status, stderr]).toEqual([2, expect.stringContaining(`${flag} is not supported: `)]);
  }
});
