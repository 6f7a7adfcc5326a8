// Small modules that use descriptors, for the tests of where `toWgsl` puts them and how it declares them.
import { assemble } from "../../src/index.js";

/** A variable: its pointee, its place as `set:binding` or "" for none, and any storage class but UniformConstant. */
export type Variable = [type: string, place: string, storageClass?: string];

const TYPES = `
  %void = OpTypeVoid %action = OpTypeFunction %void %float = OpTypeFloat 32 %uint = OpTypeInt 32 0 %int = OpTypeInt 32 1
  %vec2 = OpTypeVector %float 2 %vec4 = OpTypeVector %float 4 %uvec4 = OpTypeVector %uint 4 %ivec4 = OpTypeVector %int 4
  %ivec2 = OpTypeVector %int 2 %ivec3 = OpTypeVector %int 3
  %u0 = OpConstant %uint 0 %u1 = OpConstant %uint 1 %u3 = OpConstant %uint 3 %i9 = OpConstant %int 9
  %f0 = OpConstant %float 0 %f1 = OpConstant %float 1 %uv = OpConstantComposite %vec2 %f1 %f0
  %xy = OpConstantComposite %ivec2 %i9 %i9 %xyz = OpConstantComposite %ivec3 %i9 %i9 %i9
  %image = OpTypeImage %float 2D 0 0 0 1 Unknown %sampler = OpTypeSampler %combined = OpTypeSampledImage %image
  %block = OpTypeStruct %uint %oldBlock = OpTypeStruct %uint
  %inUniform = OpTypePointer Uniform %uint %inStorage = OpTypePointer StorageBuffer %uint
  %inPush = OpTypePointer PushConstant %uint %toCombined = OpTypePointer UniformConstant %combined
  %toWord = OpTypePointer Private %uint %word = OpVariable %toWord Private`;

/** Each piece of `code` is an entry point, `main0` and so on. `%word` is a private variable, and `%index` its value. */
export function withResources(
  variables: Record<string, Variable>,
  code: string | string[],
  { types = "", head = "", model = "GLCompute" } = {},
) {
  const all = Object.entries(variables);
  const bodies = [code].flat();
  const each = <T>(list: T[], line: (item: T, i: number) => string) => list.map(line).join("\n");
  const mode = { GLCompute: "LocalSize 1 1 1", Fragment: "OriginUpperLeft" }[model];
  return assemble(
    `OpCapability Shader ${head} OpMemoryModel Logical GLSL450
    ${each(bodies, (_, i) => `OpEntryPoint ${model} %main${i} "main${i}"`)}
    ${each(bodies, (_, i) => (mode ? `OpExecutionMode %main${i} ${mode}` : ""))}
    ${each(all, ([name]) => `OpName %${name} "${name}"`)}
    OpDecorate %block Block OpMemberDecorate %block 0 Offset 0
    OpDecorate %oldBlock BufferBlock OpMemberDecorate %oldBlock 0 Offset 0
    ${each(all, ([name, [, place]]) => place.replace(/(\d+):(\d+)/, `OpDecorate %${name} DescriptorSet $1 OpDecorate %${name} Binding $2`))}
    ${TYPES} ${types}
    ${each(all, ([name, [type, , space = "UniformConstant"]]) => `%to_${name} = OpTypePointer ${space} ${type} %${name} = OpVariable %to_${name} ${space}`)}
    ${each(bodies, (body, i) => `%main${i} = OpFunction %void None %action %entry${i} = OpLabel ${`%index = OpLoad %uint %word ${body}`.replaceAll("%index", `%index${i}`)} OpReturn OpFunctionEnd`)}`,
    { env: "vulkan1.1" },
  );
}

let ids = 0;

/** Code that uses the result of an instruction with four lanes, or with `lanes` false of a scalar one. */
export function keep(instruction: string, scalar = "%float", lanes = true) {
  const id = `%k${ids++}`;
  const lane = lanes ? `OpCompositeExtract ${scalar} ${id} 0` : `OpCopyObject ${scalar} ${id}`;
  const bits = scalar === "%uint" ? "OpCopyObject" : "OpBitcast";
  return `${id} = ${instruction} ${id}a = ${lane} ${id}b = ${bits} %uint ${id}a OpStore %word ${id}b `;
}

/** Code that computes a value, and what `use` makes of its id. */
export function given(instruction: string, use: (id: string) => string) {
  const id = `%g${ids++}`;
  return `${id} = ${instruction} ${use(id)} `;
}

export const sampleFrom = (handle: string) => keep(`OpImageSampleExplicitLod %vec4 ${handle} %uv Lod %f0`);
export const sample = (pointer: string) => given(`OpLoad %combined ${pointer}`, sampleFrom);

export const combine = (image: string, sampler: string, use = sampleFrom) =>
  given(`OpLoad %image ${image}`, (i) =>
    given(`OpLoad %sampler ${sampler}`, (s) => given(`OpSampledImage %combined ${i} ${s}`, use)),
  );

export const read = (buffer: string, pointer = "%inUniform") =>
  given(`OpAccessChain ${pointer} ${buffer} %u0`, (it) => keep(`OpLoad %uint ${it}`, "%uint", false));

export const write = (buffer: string, pointer = "%inStorage") =>
  given(`OpAccessChain ${pointer} ${buffer} %u0`, (it) => `OpStore ${it} %u1`);
