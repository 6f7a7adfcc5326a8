import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { assemble, validate } from "../../src/index.js";
import { mutate } from "../support/mutate.js";

const env = "vulkan1.3";
const theyAccept = (words) =>
  spawnSync("spirv-val", ["--target-env", env, "-"], { input: new Uint8Array(words.buffer) }).status === 0;
const weAccept = (words) => validate(words, { env }).every(({ severity }) => severity !== "error");

function compiled(file) {
  const folder = mkdtempSync(join(tmpdir(), "spirts-val-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  spawnSync("glslang", ["--target-env", env, file, "-o", join(folder, "a.spv")]);
  return new Uint32Array(Uint8Array.from(readFileSync(join(folder, "a.spv"))).buffer);
}

it("agrees with spirv-val on damaged modules", () => {
  const modules = [
    ...readdirSync("test/cases").map((file) => assemble(readFileSync(`test/cases/${file}`))),
    ...readdirSync("test/shaders")
      .filter((file) => !file.endsWith(".hlsl"))
      .map((file) => compiled(`test/shaders/${file}`)),
  ].filter(theyAccept);
  expect(modules.filter(weAccept)).toHaveLength(modules.length);
  expect(modules.length).toBeGreaterThan(10);

  const verdicts = Array.from({ length: 1200 }, (_, seed) => {
    const words = mutate(modules[seed % modules.length], seed);
    return { seed, theirs: theyAccept(words), ours: weAccept(words) };
  });
  expect(verdicts.filter(({ theirs, ours }) => theirs !== ours)).toEqual([]);
  expect(verdicts.filter(({ theirs }) => theirs).length).toBeGreaterThan(100);
});
