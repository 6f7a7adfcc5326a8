// The command lines of the ready-made compilers.
import { SpirvError } from "../../error.js";
import { minorOf, targetEnv } from "../../spec/env.js";
import type { Compiler } from "../options.js";
import { compilerOf, type CompilerOptions, type Job } from "./run.js";

export type { CompilerOptions };

/** The first Vulkan that takes each SPIR-V 1.x without an extension, or for 1.4, with one. */
const VULKAN = ["1.0", "1.1", "1.1", "1.1", "1.1", "1.2", "1.3"];
const SDK = "or the Vulkan SDK, from https://vulkan.lunarg.com";

function versionsOf({ env }: Job): { vulkan: string; minor: number } {
  const minor = minorOf(targetEnv(env).version);
  return { vulkan: `vulkan${VULKAN[minor]}`, minor };
}

/** The stage in a name such as `blur.frag.hlsl`. */
const stageOf = (file: string): string | undefined => /\.(\w+)\.(?:glsl|hlsl)$/.exec(file)?.[1];

/**
 * Compiles GLSL, and HLSL in files such as `blur.frag.hlsl`, with Khronos' `glslang`.
 * @example
 * assert.equal(typeof glslang({ includeDirs: ["shaders/include"] }), "function");
 */
export const glslang = (options: CompilerOptions = {}): Compiler =>
  compilerOf(options, {
    names: ["glslang", "glslangValidator"],
    source: `install the package glslang (glslang-tools on Debian and Ubuntu), ${SDK}`,
    commands(job) {
      const { vulkan, minor } = versionsOf(job);
      const entry = job.file.endsWith(".hlsl") ? ["-e", job.entryPoint ?? "main"] : [];
      const target = ["--target-env", vulkan, "--target-env", `spirv1.${minor}`];
      return [
        ["--quiet", "-g", ...target, ...entry, ...job.flags, "--depfile", job.depfile, "-o", job.output, job.file],
      ];
    },
  });

/**
 * Compiles GLSL, and HLSL in files such as `blur.frag.hlsl`, with Google's `glslc`.
 * @example
 * assert.equal(typeof glslc({ defines: { QUALITY: 2 } }), "function");
 */
export const glslc = (options: CompilerOptions = {}): Compiler =>
  compilerOf(options, {
    names: ["glslc"],
    source: `install the package glslc or shaderc, ${SDK}`,
    commands(job) {
      const { vulkan, minor } = versionsOf(job);
      const stage = stageOf(job.file);
      const flags = [
        ...["-g", `--target-env=${vulkan}`, `--target-spv=spv1.${minor}`],
        ...(stage ? [`-fshader-stage=${stage}`] : []),
        ...(job.file.endsWith(".hlsl") ? [`-fentry-point=${job.entryPoint ?? "main"}`] : []),
      ];
      return [[...flags, ...job.flags, "-MD", "-MF", job.depfile, "-o", job.output, job.file]];
    },
  });

// prettier-ignore
const PROFILES = new Map([
  ["vert", "vs_6_0"], ["frag", "ps_6_0"], ["comp", "cs_6_0"], ["geom", "gs_6_0"], ["tesc", "hs_6_0"], ["tese", "ds_6_0"],
  ["mesh", "ms_6_5"], ["task", "as_6_5"],
]);

/**
 * Compiles HLSL with Microsoft's `dxc`. A file such as `blur.frag.hlsl` has one entry point of that stage. Any other is a
 * library, whose entry points have `[shader("...")]` attributes.
 * @example
 * assert.equal(typeof dxc({ entryPoint: "PSMain", args: ["-HV", "2021"] }), "function");
 */
export const dxc = (options: CompilerOptions = {}): Compiler =>
  compilerOf(options, {
    names: ["dxc"],
    source: `get a release of https://github.com/microsoft/DirectXShaderCompiler, ${SDK}`,
    commands(job) {
      const { vulkan, minor } = versionsOf(job);
      const profile = PROFILES.get(stageOf(job.file) ?? "");
      const flags = [
        ...["-spirv", `-fspv-target-env=${vulkan}${minor === 4 ? "spirv1.4" : ""}`, "-fspv-debug=line"],
        ...(profile ? ["-T", profile, "-E", job.entryPoint ?? "main"] : ["-T", "lib_6_3"]),
        ...job.flags,
        ...["-Fo", job.output, job.file],
      ];
      // A run that lists the includes neither compiles nor reports errors.
      return [flags, ["-MD", "-MF", job.depfile, ...flags]];
    },
  });

/**
 * Compiles Slang with `slangc`. A module has every entry point with a `[shader("...")]` attribute, by its own name.
 * @example
 * assert.equal(typeof slang({ path: "tools/slang/bin/slangc" }), "function");
 */
export const slang = (options: CompilerOptions = {}): Compiler =>
  compilerOf(options, {
    names: ["slangc"],
    source: `get a release of https://github.com/shader-slang/slang, ${SDK}`,
    commands(job) {
      const { minor } = versionsOf(job);
      if (minor < 3)
        throw new SpirvError("compile/failed", `Slang needs SPIR-V 1.3, which ${job.env} lacks; raise \`env\``);
      const entry = job.entryPoint === undefined ? [] : ["-entry", job.entryPoint];
      const flags = ["-target", "spirv", "-profile", `spirv_1_${minor}`, "-fvk-use-entrypoint-name", "-O0", "-g1"];
      return [[job.file, ...flags, ...entry, ...job.flags, "-depfile", job.depfile, "-o", job.output]];
    },
  });

export const byExtension: Compiler = (request) =>
  (request.file.endsWith(".hlsl") ? dxc : request.file.endsWith(".slang") ? slang : glslang)()(request);
