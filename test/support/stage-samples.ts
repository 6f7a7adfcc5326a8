// Small modules that declare resources and load each of them.
import { assemble } from "../../src/index.js";

/** Each variable is [storage class, type, ...decorations]. `notes` and `types` add decorations and types. */
export function stageModule(model: string, variables: Record<string, string[]>, notes = "", types = "") {
  const each = (line) =>
    Object.entries(variables)
      .map(([name, [storage, type, ...rest]]) => line(name, storage, type, rest))
      .join("\n");
  return assemble(`
    OpCapability Shader
    OpMemoryModel Logical GLSL450
    OpEntryPoint ${model} %main "main" ${each((name) => `%${name}`)}
    ${each((name) => `OpName %${name} "${name}"`)}
    ${notes}
    ${each((name, _, __, decorations) => decorations.map((it) => `OpDecorate %${name} ${it}`).join("\n"))}
    %void = OpTypeVoid
    %signature = OpTypeFunction %void
    %float = OpTypeFloat 32
    %uint = OpTypeInt 32 0
    %two = OpConstant %uint 2
    %vec2 = OpTypeVector %float 2
    %vec4 = OpTypeVector %float 4
    %sampler = OpTypeSampler
    %texture = OpTypeImage %float 2D 0 1 0 1 Unknown
    ${types}
    ${each((name, storage, type) => `%${name}_ptr = OpTypePointer ${storage} %${type} %${name} = OpVariable %${name}_ptr ${storage}`)}
    %main = OpFunction %void None %signature
    %entry = OpLabel
    ${each((name, _, type) => `%${name}_value = OpLoad %${type} %${name}`)}
    OpReturn
    OpFunctionEnd`);
}

/** A stage with a block of one member at `offset`, besides `variables`. */
export const blockStage = (model: string, variables: Record<string, string[]>, member = "vec4", offset = 0) =>
  stageModule(
    model,
    variables,
    `OpName %block "Camera" OpMemberName %block 0 "eye" OpDecorate %block Block OpMemberDecorate %block 0 Offset ${offset}`,
    `%block = OpTypeStruct %${member}`,
  );

export const bound = (storage: string, type: string, binding: number, ...rest: string[]) => [
  storage,
  type,
  "DescriptorSet 0",
  `Binding ${binding}`,
  ...rest,
];
