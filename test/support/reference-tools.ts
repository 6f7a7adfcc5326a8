// Runs the Khronos tools that are on PATH.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect } from "vitest";

function inFolder<T>(use: (folder: string) => T): T {
  const folder = mkdtempSync(join(tmpdir(), "spirts-"));
  try {
    return use(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function expectSuccess(tool: string, ...args: string[]): void {
  const { status, stdout, stderr, error } = spawnSync(tool, args, { encoding: "utf8" });
  expect(status, `${error ?? stdout + stderr}`).toBe(0);
}

/** Checks that `spirv-val` accepts each module. */
export const expectValid = (modules: Uint32Array[], env: string, ...flags: string[]) =>
  inFolder((folder) => {
    modules.forEach((words, i) => writeFileSync(join(folder, `${i}.spv`), words));
    expectSuccess("spirv-val", "--target-env", env, ...flags, folder);
  });

/** What `glslang` makes of HLSL before legalizing, for Vulkan 1.0. */
export const compileHlsl = (source: string, stage: string) =>
  inFolder((folder) => {
    const [from, to] = [join(folder, "input.hlsl"), join(folder, "input.spv")];
    writeFileSync(from, source);
    expectSuccess("glslang", "-D", "-Od", "-V", "-e", "main", "-S", stage, from, "-o", to);
    return new Uint32Array(Uint8Array.from(readFileSync(to)).buffer);
  });

/** What `glslang` makes of GLSL. */
export const compileGlsl = (source: string, stage: string, env = "vulkan1.1") =>
  inFolder((folder) => {
    const [from, to] = [join(folder, `input.${stage}`), join(folder, "input.spv")];
    writeFileSync(from, source);
    expectSuccess("glslang", "--target-env", env, from, "-o", to);
    return new Uint32Array(Uint8Array.from(readFileSync(to)).buffer);
  });

/** What `glslang` makes of a file of test/shaders, for Vulkan 1.3. */
export const compileShader = (name: string, flag: string) =>
  inFolder((folder) => {
    const path = join(folder, "input.spv");
    const source = fileURLToPath(new URL(`../shaders/${name}`, import.meta.url));
    expectSuccess("glslang", "--target-env", "vulkan1.3", flag, source, "-o", path);
    return new Uint32Array(Uint8Array.from(readFileSync(path)).buffer);
  });

/** Checks that naga accepts WGSL. It has subgroup operations, but not the directives that go with them. */
export const expectNagaTakes = (code: string) =>
  inFolder((folder) => {
    const path = join(folder, "shader.wgsl");
    writeFileSync(path, code.replace(/enable subgroups;|diagnostic\(off, subgroup_uniformity\);/g, ""));
    expectSuccess("naga", path);
  });
