// Dawn makes pipelines from translations, with the layouts and only the features that come with them.
import { expect, test } from "vitest";
import { toWgsl } from "../../src/wgsl/index.js";
import { readCase } from "../support/cases.js";
import { checked, openDevice } from "../support/dawn.js";
import { compileGlsl } from "../support/reference-tools.js";

const VERTEX = `#version 450
  layout(location = 0) out vec4 a;
  layout(location = 1) out vec4 b;
  void main() { a = b = gl_Position = vec4(gl_VertexIndex); }`;

const kernel = (declarations: string, code: string) =>
  compileGlsl(
    `#version 450
    #extension GL_EXT_shader_image_load_formatted : enable
    layout(set = 1, binding = 0) buffer Out { vec4 result; };
    ${declarations}
    void main() { ivec3 p = ivec3(gl_GlobalInvocationID); ${code} }`,
    "comp",
  );

async function expectPipeline(modules: Uint32Array[]) {
  const { code, entryPoints, bindGroupLayouts, requiredFeatures } = toWgsl(modules);
  const device = await openDevice({ backend: "null", features: requiredFeatures });
  const made = checked(device, () => {
    const module = device.createShaderModule({ code });
    const groups = bindGroupLayouts.map((it) => device.createBindGroupLayout(it));
    const layout = device.createPipelineLayout({ bindGroupLayouts: groups });
    if (entryPoints[0].stage === "compute") return device.createComputePipeline({ layout, compute: { module } });
    const fragment = { module, targets: [{ format: "rgba8unorm" } as const] };
    return device.createRenderPipeline({ layout, vertex: { module }, fragment });
  });
  await expect(made).resolves.toBeDefined();
}

test.each([
  ["wgsl-depth-texture", VERTEX.replace("vec4 a", "vec3 a").replace("a = b", "b")],
  ["wgsl-sample-in-branch", VERTEX.replace("vec4 a", "vec2 a").replace("vec4 b", "int b").replace("a = b = ", "")],
])("%s", (name, vertex) => expectPipeline([compileGlsl(vertex, "vert"), readCase(`${name}.spvasm`).words]));

test.each([
  ["r32f) uniform image1D t", "imageStore(t, p.x, imageLoad(t, imageSize(t) - 1));"],
  ["rgba16f) uniform image1DArray t", "imageStore(t, p.xy, imageLoad(t, imageSize(t) - 1));"],
  ["rg8i) uniform iimage3D t", "imageStore(t, p, ivec4(imageSize(t), 1));"],
  ["rgba8ui) uniform uimageCubeArray t", "imageStore(t, p, uvec4(imageSize(t), 1));"],
  ["r32ui) uniform uimageBuffer t", "imageStore(t, p.x, imageLoad(t, imageSize(t) - 1));"],
  ["set = 0) uniform image2DArray t", "result = imageLoad(t, imageSize(t) - 1);"],
  ["rgba8) uniform image2DMS t", "result = imageLoad(t, imageSize(t) - 1, imageSamples(t) - 1);"],
  ["set = 0) uniform samplerBuffer t", "result = texelFetch(t, textureSize(t) - p.x);"],
  ["set = 0) uniform isampler2DMS t", "result = vec4(texelFetch(t, textureSize(t) - 1, textureSamples(t) - 1));"],
  ["set = 0) uniform sampler1DShadow t", "result = vec4(textureLod(t, vec3(p), 0.0));"],
])("layout(%s", (declaration, code) => expectPipeline([kernel(`layout(binding = 3, ${declaration};`, code)]));
