// What a shader exports for WebGPU.
import type { Reflection } from "../../reflect/types.js";
import type { WgslShader } from "../../wgsl/result.js";
import { bindGroupExports } from "./bind-groups.js";
import { data, type Export } from "./export.js";
import { pipelineExports } from "./pipelines.js";

export function webgpuExports(shader: WgslShader, reflections: readonly Reflection[]): Export[] {
  const { code, entryPoints, bindGroupLayouts, descriptors, requiredFeatures, overrides, pushConstants } = shader;
  const layouts = data("bindGroupLayouts", "By group. Change one only before its first use.", bindGroupLayouts);
  return [
    { name: "code", help: "The WGSL of all its stages.", type: "string", value: JSON.stringify(code) },
    data("entryPoints", "Their names in WGSL, with their attributes, outputs and workgroup sizes.", entryPoints),
    data("requiredFeatures", "What to open the device with.", requiredFeatures),
    data("overrides", "The specialization constants that a pipeline can set.", overrides),
    { ...layouts, type: "{ entries: globalThis.GPUBindGroupLayoutEntry[] }[]" },
    data("descriptors", "Each binding, with the descriptor of Vulkan that it stands for.", descriptors),
    ...(pushConstants ? [data("pushConstants", "The uniform buffer that stands for them.", pushConstants)] : []),
    ...bindGroupExports(shader, reflections),
    ...pipelineExports(shader, reflections),
  ];
}
