// The functions that describe and create a shader's pipelines.
import type { Reflection } from "../../reflect/types.js";
import { vertexLayoutOf } from "../../reflect/vertex-layout.js";
import { printableJson } from "../../text/printable.js";
import type { WgslEntryPoint, WgslShader, WgslStage } from "../../wgsl/result.js";
import { data, type Export } from "./export.js";

/** The buffer that `writeVertex` fills; nothing for a shader without attributes. */
function vertexBufferOf(
  { attributes, module, originalName }: WgslEntryPoint,
  reflections: readonly Reflection[],
): object | undefined {
  const reflection = reflections[module];
  const source = reflection.entryPoints.find(({ name, stage }) => name === originalName && stage === "Vertex");
  const layout = source && vertexLayoutOf(reflection, source);
  return (
    layout && {
      arrayStride: layout.type.size,
      attributes: attributes!.map(({ shaderLocation, format }) => ({
        shaderLocation,
        format,
        offset: layout.offsets.get(shaderLocation),
      })),
    }
  );
}

/** The option `constants`. What stands for a built-in of Vulkan has no right default, so it is required. */
function constantsType({ overrides, entryPoints }: WgslShader): string {
  const supplied = new Set(entryPoints.flatMap(({ suppliedValues = [] }) => suppliedValues.map((it) => it.override)));
  const members = [
    ...overrides.map(({ name, type }) => `${name}?: ${type === "bool" ? "boolean" : "number"}`),
    ...[...supplied].map((name) => `${name}: number`),
  ];
  return `constants${supplied.size > 0 ? "" : "?"}: { ${members.join("; ") || "[name: string]: never"} }`;
}

/** Statements that make `layout`, `module` and `constants`. WebGPU knows an override that has an id only by that. */
function common({ immediateSize, overrides }: WgslShader): string {
  const immediates = immediateSize > 0 ? `, immediateSize: ${immediateSize}` : "";
  return `const layout = device.createPipelineLayout({ bindGroupLayouts: $$layoutsFor(device)${immediates} });
  const module = device.createShaderModule({ code: $$code });
  const ids = new Map(${printableJson(overrides.map(({ name, id }) => [name, id]))});
  const constants = {};
  for (const [name, value] of Object.entries(given)) if (value !== undefined) constants[ids.get(name) ?? name] = Number(value);`;
}

/** The option that chooses among the entry points of a stage, if there are several. */
const choice = (option: string, entries: readonly WgslEntryPoint[]): string[] =>
  entries.length > 1 ? [`${option}: ${entries.map(({ name }) => `"${name}"`).join(" | ")}`] : [];

/** `members` are the options that take the place of the descriptor's stages and layout. */
function pipeline(kind: "Render" | "Compute", members: readonly string[], value: string): Export[] {
  const descriptor = `globalThis.GPU${kind}PipelineDescriptor`;
  const options = `globalThis.Omit<${descriptor}, "layout" | "vertex" | "fragment" | "compute"> & { ${members.join("; ")} }`;
  const isOptional = members.every((it) => /^\w+\?/.test(it));
  const parameters = `(device: globalThis.GPUDevice, options${isOptional ? "?" : ""}: ${options})`;
  const name = `${kind.toLowerCase()}PipelineDescriptor`;
  return [
    { name, help: `What \`create${kind}Pipeline\` gives the device.`, type: `${parameters} => ${descriptor}`, value },
    {
      name: `create${kind}Pipeline`,
      help: "Creates the pipeline, with the shader's own layout.",
      type: `${parameters} => globalThis.GPU${kind}Pipeline`,
      value: `(device, options) => device.create${kind}Pipeline($$${name}(device, options))`,
    },
  ];
}

function renderExports(
  shader: WgslShader,
  vertex: WgslEntryPoint[],
  fragment: WgslEntryPoint[],
  reflections: readonly Reflection[],
): Export[] {
  const layouts = vertex.map((it) => [it.name, vertexBufferOf(it, reflections)] as const);
  const members = [
    ...(fragment.length > 0 ? ['targets: globalThis.GPUFragmentState["targets"]'] : []),
    'buffers?: globalThis.GPUVertexState["buffers"]',
    constantsType(shader),
    ...choice("vertex", vertex),
    ...choice("fragment", fragment),
  ];
  const value = `(device, { targets, buffers, constants: given = {}, vertex = "${vertex[0].name}", fragment, ...rest } = {}) => {
  ${common(shader)}
  buffers ??= new Map(${printableJson(layouts.map(([name, layout]) => [name, layout ? [layout] : []]))}).get(vertex);
  const stages = { vertex: { module, entryPoint: vertex, constants, buffers } };
  ${fragment.length > 0 ? "stages.fragment = { module, entryPoint: fragment, constants, targets };" : ""}
  return { ...rest, layout, ...stages };
}`;
  const [[, only]] = layouts;
  const help = "One interleaved buffer, as `writeVertex` fills it.";
  return [
    ...(only && vertex.length === 1 ? [data("vertexBufferLayout", help, only)] : []),
    ...pipeline("Render", members, value),
  ];
}

function computeExports(shader: WgslShader, compute: WgslEntryPoint[]): Export[] {
  const value = `(device, { constants: given = {}, entryPoint, ...rest } = {}) => {
  ${common(shader)}
  return { ...rest, layout, compute: { module, entryPoint, constants } };
}`;
  return pipeline("Compute", [constantsType(shader), ...choice("entryPoint", compute)], value);
}

export function pipelineExports(shader: WgslShader, reflections: readonly Reflection[]): Export[] {
  const of = (stage: WgslStage): WgslEntryPoint[] => shader.entryPoints.filter((it) => it.stage === stage);
  return [
    ...(of("vertex").length > 0 ? renderExports(shader, of("vertex"), of("fragment"), reflections) : []),
    ...(of("compute").length > 0 ? computeExports(shader, of("compute")) : []),
  ];
}
