import { execFileSync } from "node:child_process";

/** The system's Chromium, which scripts/setup-tools installs. */
export const chromiumPath = () => execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();

/** WebGPU on SwiftShader, with a canvas that shows in screenshots. */
export const WEBGPU_FLAGS = [
  "--enable-unsafe-webgpu",
  "--enable-features=Vulkan",
  "--use-vulkan=swiftshader",
  "--use-angle=swiftshader",
  "--use-webgpu-adapter=swiftshader",
];
