// Small modules for the tests of what `toWgsl` takes and refuses.
import { assemble } from "../../src/index.js";
import { toWgsl, WgslError } from "../../src/wgsl/index.js";

/** A compute shader with a buffer of words, whose first is `%word`. Each part goes into its section. */
export const kernelText = ({
  head = "",
  modes = "",
  debug = "",
  globals = "",
  code = "",
  functions = "",
  name = "main",
} = {}) => `
  OpCapability Shader ${head} OpMemoryModel Logical GLSL450
  OpEntryPoint GLCompute %main "${name}" OpExecutionMode %main LocalSize 1 1 1 ${modes} ${debug}
  OpDecorate %block Block OpMemberDecorate %block 0 Offset 0
  OpDecorate %data DescriptorSet 0 OpDecorate %data Binding 0
  %void = OpTypeVoid %action = OpTypeFunction %void %uint = OpTypeInt 32 0 %float = OpTypeFloat 32
  %block = OpTypeStruct %uint %blockPointer = OpTypePointer StorageBuffer %block
  %wordPointer = OpTypePointer StorageBuffer %uint %zero = OpConstant %uint 0 %one = OpConstant %uint 1
  %data = OpVariable %blockPointer StorageBuffer ${globals}
  %main = OpFunction %void None %action %entry = OpLabel
  %word = OpAccessChain %wordPointer %data %zero %value = OpLoad %uint %word
  ${code} OpReturn OpFunctionEnd ${functions}`;

export const kernel = (parts: Parameters<typeof kernelText>[0] = {}) =>
  assemble(kernelText(parts), { env: "vulkan1.1" });

/** A module with an empty function for each entry point, which is written as its stage and name. */
export function stages(...entryPoints: [model: string, name: string, fn?: number][]) {
  const modeOf = { GLCompute: "LocalSize 2 1 1", Fragment: "OriginUpperLeft" };
  const models = new Map(entryPoints.map(([model, , fn], i) => [fn ?? i, model]));
  const each = (line) => [...models].map(([fn, model]) => line(`%f${fn}`, model)).join("\n");
  return assemble(`OpCapability Shader OpMemoryModel Logical GLSL450
    ${entryPoints.map(([model, name, fn], i) => `OpEntryPoint ${model} %f${fn ?? i} "${name}"`).join("\n")}
    ${each((fn, model) => (modeOf[model] ? `OpExecutionMode ${fn} ${modeOf[model]}` : ""))}
    %void = OpTypeVoid %action = OpTypeFunction %void
    ${each((fn) => `${fn} = OpFunction %void None %action ${fn}_entry = OpLabel OpReturn OpFunctionEnd`)}`);
}

export function refusalOf(...args: Parameters<typeof toWgsl>): WgslError {
  try {
    toWgsl(...args);
  } catch (error) {
    if (error instanceof WgslError) return error;
    throw error;
  }
  throw new Error("the module was not refused");
}
