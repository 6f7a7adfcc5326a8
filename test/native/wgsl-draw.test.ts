// Pairs of shaders draw the same pixels on Dawn, from their WGSL, as they do on lavapipe from their SPIR-V.
import { beforeAll, expect, test } from "vitest";
import { toWgsl, type WgslOptions } from "../../src/wgsl/index.js";
import { drawOnDawn } from "../support/dawn-draw.js";
import { openDevice } from "../support/dawn.js";
import { compileGlsl } from "../support/reference-tools.js";
import { SIDE, type Descriptor, type Scene, type Texture } from "../support/scene.js";
import { useNewerLavapipe } from "../support/vulkan-device.js";
import { drawOnVulkan } from "../support/vulkan-draw.js";

let device: GPUDevice;
beforeAll(async () => {
  useNewerLavapipe();
  device = await openDevice();
});

/** No pixel's coordinates lie on the edge of a texel, and some lie outside the texture. */
const vertexWith = (declarations = "", extra = "vec4(0)") => `#version 450
  ${declarations}
  layout(location = 0) out vec2 uv;
  layout(location = 1) out vec4 extra;
  void main() {
    vec2 corner = vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1) * 2.0;
    uv = corner * vec2(1.37, 1.61) - vec2(0.213, 0.307);
    extra = ${extra};
    gl_Position = vec4(corner * 2.0 - 1.0, 0.5, 1.0);
  }`;

/** Each pixel shows one of the expressions, and in a second target the next. */
const fragmentWith = (declarations: string, expressions: string[], targets: number) => `#version 450
  #extension GL_EXT_samplerless_texture_functions : enable
  #extension GL_EXT_nonuniform_qualifier : enable
  layout(location = 0) in vec2 uv;
  layout(location = 1) in vec4 extra;
  layout(location = 0) out vec4 colors[${targets}];
  ${declarations}
  void main() {
    ivec2 p = ivec2(gl_FragCoord.xy);
    vec4 values[] = { ${expressions.map((it) => `vec4(${it})`).join(",\n")} };
    for (int i = 0; i < ${targets}; i++) colors[i] = values[(p.y * ${SIDE} + p.x + i) % values.length()];
  }`;

async function expectSamePixels(
  scene: Scene,
  declarations: string,
  expressions: string[],
  { vertex = vertexWith(), ...options }: WgslOptions & { vertex?: string } = {},
) {
  const fragment = fragmentWith(declarations, expressions, scene.targets ?? 1);
  const modules = [compileGlsl(vertex, "vert"), compileGlsl(fragment, "frag")];
  const shader = toWgsl(modules, { flipY: true, ...options });
  const expected = drawOnVulkan(modules, scene);
  const actual = await drawOnDawn(device, shader, scene);
  const [different, blank] = [new Set<string>(), new Set(expressions)];
  expected.forEach((pixels, target) =>
    pixels.forEach((value, i) => {
      const expression = expressions[((i >> 2) + target) % expressions.length];
      if (value !== 0) blank.delete(expression);
      // Filtering has eight bits of precision.
      if (!(Math.abs(value - actual[target][i]) < 0.01)) different.add(expression);
    }),
  );
  expect({ different: [...different], blank: [...blank] }).toEqual({ different: [], blank: [] });
  return shader;
}

const color = (size: Texture["size"], view?: Texture["view"], levels = 3): Texture => ({
  format: "rgba8unorm",
  size,
  view,
  levels,
});
const depth = (size: Texture["size"], view?: Texture["view"]): Texture => ({
  ...color(size, view),
  format: "depth16unorm",
});
const [nearest, linear, comparing] = [{}, { linear: true }, { linear: true, compare: true }];
const combined = (sampler, ...textures: Texture[]): Descriptor[] =>
  textures.map((texture, binding) => ({ binding, texture, sampler }));
const declare = (...uniforms: string[]) => uniforms.map((it, i) => `layout(binding = ${i}) uniform ${it};`).join("\n");

test("samples, with every operand", () =>
  expectSamePixels(
    { descriptors: combined(linear, color([64, 32, 1]), color([8, 8, 4], "2d-array"), color([8, 8, 8], "3d")) },
    declare("sampler2D flatTexture", "sampler2DArray layers", "sampler3D volume"),
    [
      "texture(flatTexture, uv)",
      "texture(flatTexture, uv, 0.7)",
      "textureLod(flatTexture, uv, 1.5)",
      "textureGrad(flatTexture, uv, vec2(0.04, 0), vec2(0, 0.02))",
      "textureOffset(flatTexture, uv, ivec2(-8, 7))",
      "textureProj(flatTexture, vec3(uv, 1.7))",
      "textureProjLodOffset(flatTexture, vec4(uv, 9, uv.x + 2.0), 1.0, ivec2(1, 2))",
      "textureLod(layers, vec3(uv, float(p.y) * 0.25 - 2.0), 0.0)",
      "texture(layers, vec3(uv, 2.5))",
      "textureProj(volume, vec4(uv, 0.3, 0.8))",
      "textureLodOffset(volume, uv.xyx, 1.0, ivec3(1, -2, 3))",
    ],
  ));

test("rows and cubes", () =>
  expectSamePixels(
    {
      descriptors: combined(
        linear,
        color([16, 1, 1], "1d"),
        color([16, 1, 3], "1d-array"),
        color([8, 8, 6], "cube"),
        color([8, 8, 12], "cube-array"),
      ),
    },
    declare("sampler1D row", "sampler1DArray rows", "samplerCube cube", "samplerCubeArray cubes"),
    [
      "texture(row, uv.x)",
      "textureLodOffset(row, uv.x, 1.0, 3)",
      "textureGrad(row, uv.x, 0.125, 0.0)",
      "textureProj(row, vec2(uv.x, 1.5))",
      "texelFetch(row, p.x & 7, 1)",
      "texture(rows, uv * vec2(1, 2))",
      "texelFetch(rows, ivec2(p.x & 15, p.y % 3), 0)",
      "textureSize(row, 1), textureSize(rows, 2), textureQueryLevels(rows)",
      "textureLod(cube, vec3(uv, 0.4), 1.0)",
      "textureLod(cubes, vec4(uv, -0.4, uv.y), 0.0)",
      "textureSize(cubes, 1), textureSize(cube, 0).x",
    ],
  ));

test("gathers, fetches and integers", () =>
  expectSamePixels(
    {
      descriptors: combined(
        nearest,
        color([16, 8, 1]),
        { format: "rgba8sint", size: [7, 5, 1] },
        { format: "rgba8uint", size: [8, 8, 2], view: "2d-array" },
      ),
    },
    declare("sampler2D floats", "isampler2D ints", "usampler2DArray uints"),
    [
      "textureGather(floats, uv, 2)",
      "textureGatherOffset(floats, uv, ivec2(-20, 9), 1)",
      "textureGatherOffset(floats, uv, p % 5 - 2)",
      "textureGatherOffsets(floats, uv, ivec2[](ivec2(1, 2), ivec2(-3, 0), ivec2(11, 4), ivec2(0, 0)), 3)",
      "texelFetchOffset(floats, p & 1, 1, ivec2(3, 2))",
      "textureGather(ints, uv, 1)",
      "textureLod(ints, uv, 0.0)",
      "textureLodOffset(uints, vec3(uv, 1), 0.0, ivec2(2, -1))",
      "texelFetch(uints, ivec3(p & 7, 1), 0)",
    ],
  ));

test("shadows", async () => {
  const { bindGroupLayouts } = await expectSamePixels(
    {
      descriptors: [
        ...combined(comparing, depth([8, 8, 1]), depth([8, 8, 3], "2d-array"), depth([8, 8, 6], "cube")),
        { binding: 3, texture: depth([16, 16, 1]) },
        { binding: 4, sampler: comparing },
        { binding: 5, sampler: nearest },
        { binding: 6, texture: color([8, 8, 1]) },
      ],
    },
    declare(
      "sampler2DShadow map",
      "sampler2DArrayShadow cascades",
      "samplerCubeShadow cube",
      "texture2D both",
      "samplerShadow test",
      "sampler plain",
      "texture2D paint",
    ) + "float lit(texture2D t, samplerShadow s) { return texture(sampler2DShadow(t, s), vec3(uv, 0.5)); }",
    [
      "texture(map, vec3(uv, 0.5))",
      "textureProj(map, vec4(uv, 0.9, 1.6))",
      "textureLodOffset(map, vec3(uv, 0.4), 0.0, ivec2(1, -1))",
      "textureGrad(cascades, vec4(uv, 1.6, 0.5), vec2(0), vec2(0))",
      "textureGather(cascades, vec3(uv, 2), 0.5)",
      "texture(cube, vec4(uv, 0.7, 0.5))",
      "lit(both, test)",
      "texture(sampler2D(both, plain), uv).x",
      "textureLod(sampler2D(both, plain), uv, float(p.y) * 0.07).x",
      "texture(sampler2D(both, plain), uv, 1.4).x",
      "textureGather(sampler2D(both, plain), uv)",
      "texelFetch(both, p & 7, 1).x",
      "texture(sampler2D(paint, plain), uv)",
    ],
  );
  const samplers = bindGroupLayouts[0].entries.flatMap(({ binding, sampler }) =>
    sampler ? `${binding} ${sampler.type}` : [],
  );
  expect(samplers).toEqual([
    "4 comparison",
    "5 filtering",
    "500 comparison",
    "501 comparison",
    "502 comparison",
    "505 non-filtering",
  ]);
});

test("arrays of descriptors", () =>
  expectSamePixels(
    {
      descriptors: [0, 1, 2].flatMap((element) => [
        { binding: 0, element, texture: color([8, 8, 1]), sampler: linear },
        { binding: 1, element, texture: color([8, 8, 1]) },
        { binding: 2, element, sampler: element === 1 ? linear : nearest },
        { binding: 3, element, uniform: Float32Array.of(element + 1, 2, 3, 4) },
        { binding: 4, element, storage: Float32Array.from({ length: 4 + element }, (_, i) => i * element + 1) },
      ]),
    },
    declare("sampler2D maps[3]", "texture2D images[3]", "sampler samplers[3]", "Tint { vec4 tint; } tints[3]") +
      "layout(binding = 4) readonly buffer List { float items[]; } lists[3];",
    [
      "texture(maps[2], uv)",
      "textureLod(maps[nonuniformEXT(p.y % 3)], uv, 0.0)",
      "textureLod(nonuniformEXT(sampler2D(images[p.y % 3], samplers[p.x % 3])), uv, 0.0)",
      "tints[nonuniformEXT(p.y % 3)].tint",
      "lists[nonuniformEXT(p.y % 3)].items[p.x & 3], lists[1].items.length(), 0, 0",
    ],
  ));

test("two targets, with input attachments, push constants, overrides and moved bindings", async () => {
  const shared = `
    layout(constant_id = 3) const int scale = 1;
    layout(push_constant) uniform Push { layout(offset = 8) vec2 shift; float weights[4]; } push;
    layout(set = 2, binding = 1) uniform sampler2D heights;
    layout(set = 2, binding = 1200) uniform Frame { vec4 tint; } frame;`;
  const { code } = await expectSamePixels(
    {
      targets: 2,
      specialization: { 3: 5 },
      pushConstants: Float32Array.of(9, 9, 0.25, 0.5, 1, 2, 3, 4),
      descriptors: [
        { binding: 0, texture: color([SIDE, SIDE, 1], "2d", 1), as: "attachment" },
        { binding: 1, texture: { format: "rgba8uint", size: [SIDE, SIDE, 1] }, as: "attachment" },
        { binding: 2, texture: color([4, 4, 2], "2d-array", 1), as: "storage" },
        { set: 2, binding: 1, texture: color([8, 8, 1]), sampler: linear },
        { set: 2, binding: 1200, uniform: Float32Array.of(1, 2, 3, 4) },
      ],
    },
    `${shared}
    layout(binding = 0, input_attachment_index = 0) uniform subpassInput albedo;
    layout(binding = 1, input_attachment_index = 1) uniform usubpassInput ids;
    layout(binding = 2, rgba8) readonly uniform image2DArray stored;
    uvec4 id() { return subpassLoad(ids); }`,
    [
      "subpassLoad(albedo) * frame.tint",
      "id()",
      "extra",
      "texture(heights, uv + push.shift) * push.weights[p.y & 3] * float(scale)",
      "imageLoad(stored, ivec3(p & 3, 1)) + vec4(imageSize(stored), 0)",
    ],
    {
      vertex: vertexWith(shared, "textureLod(heights, uv * push.shift, 0.0) * frame.tint * float(scale)"),
      placeBinding: ({ kind }) => (kind === "push-constants" ? { group: 3, binding: 0 } : undefined),
    },
  );
  for (const once of [/struct Frame/g, /var<uniform> frame/g, /var<uniform> push/g, /: sampler;/g])
    expect(code.match(once), String(once)).toHaveLength(1);
});
