// What passes between stages, and the built-ins, are the same on Dawn as on lavapipe.
import { beforeAll, expect, test } from "vitest";
import { toWgsl } from "../../src/wgsl/index.js";
import { drawOnDawn } from "../support/dawn-draw.js";
import { checked, openDevice } from "../support/dawn.js";
import { compileGlsl } from "../support/reference-tools.js";
import { useNewerLavapipe } from "../support/vulkan-device.js";
import { drawOnVulkan } from "../support/vulkan-draw.js";
import { runKernel } from "../support/wgsl-run.js";

let device: GPUDevice;
beforeAll(async () => {
  useNewerLavapipe();
  device = await openDevice();
});

const HEAD = `#version 450
  #extension GL_EXT_shader_explicit_arithmetic_types : enable
  #extension GL_EXT_shader_16bit_storage : enable
  #extension GL_KHR_shader_subgroup_ballot : enable
`;

/**
 * Each corner has another w, `t`, so that the ways to interpolate differ. The triangle lies within the target, since
 * lavapipe can give NaN for a linear value that it has clipped.
 */
const vertexWith = (declarations: string, code: string) => `${HEAD} ${declarations}
  void main() {
    vec2 corner = vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1);
    float t = float(gl_VertexIndex) + 1.0;
    gl_Position = vec4(corner * vec2(1.93, 1.87) - 1.0, 0.2 * t, 1.0) * t;
    ${code}
  }`;

async function expectSamePixels(vertex: string, fragment: string, targets = 1) {
  const modules = [compileGlsl(vertex, "vert"), compileGlsl(HEAD + fragment, "frag")];
  const scene = { descriptors: [], targets };
  const expected = drawOnVulkan(modules, scene);
  const actual = await drawOnDawn(device, toWgsl(modules, { flipY: true }), scene);
  expected.forEach((pixels, target) => {
    expect(pixels.some((value) => value !== 0)).toBe(true);
    expect(pixels.findIndex((value, i) => !(Math.abs(value - actual[target][i]) < 0.01))).toBe(-1);
  });
}

test("blocks, structs, matrices and arrays, in a callee and with several returns", () => {
  const block = (way: string) => `struct Light { vec2 at; float power[2]; };
    layout(location = 1) ${way} Link { mat2 turn; Light lights[2]; layout(location = 12) flat ivec2 id; } link;`;
  return expectSamePixels(
    vertexWith(
      `${block("out")} void light(int i, float t) { link.lights[i] = Light(vec2(t, i), float[](t * t, i - t)); }`,
      `link.turn = mat2(t, 2, 3, -t); light(0, t); light(1, t + 3.0); link.id = ivec2(-7, gl_VertexIndex + 5);
       if (gl_VertexIndex == 1) return;
       link.turn[1].x = 9.0;`,
    ),
    `${block("in")} layout(location = 0) out vec4 colors[2];
     float power(ivec2 p) { return link.lights[p.x & 1].power[p.y & 1]; }
     void main() {
       ivec2 p = ivec2(gl_FragCoord.xy);
       colors[0] = vec4(link.turn * link.lights[p.y & 1].at, link.id);
       colors[1] = vec4(power(p));
       if (p.x > 9) return;
       colors[p.y & 1].z = 4.0;
     }`,
    2,
  );
});

test("components, longer outputs, and interpolation that only the fragment shader names", () =>
  expectSamePixels(
    vertexWith(
      `layout(location = 0) out float a; layout(location = 0, component = 2) out vec2 b;
       layout(location = 1) out vec4 longer; layout(location = 2) out float straight; layout(location = 3) out float first;
       layout(location = 4) out int i; layout(location = 4, component = 1) out uint u;`,
      "a = t; b = vec2(2, 3) * t; longer = vec4(4, 5, 6, 7) * t; straight = t; first = t; i = -3; u = 8u;",
    ),
    `layout(location = 0) in float a; layout(location = 0, component = 2) in vec2 b;
     layout(location = 1) in vec2 shorter; layout(location = 2) noperspective in float straight;
     layout(location = 3) flat in float first;
     layout(location = 4) flat in int i; layout(location = 4, component = 1) flat in uint u;
     layout(location = 0) out vec4 color;
     layout(location = 1) out float red; layout(location = 1, component = 1) out vec3 rest;
     void main() { color = vec4(a + 10.0 * first, b, straight); red = float(i * 10 + int(u)); rest = shorter.xyx; }`,
    2,
  ));

// lavapipe crashes on this SPIR-V, so the numbers are spelled out.
test("16- and 64-bit numbers", async () => {
  const declare = (
    way: string,
  ) => `layout(location = 0) flat ${way} f16vec2 h; layout(location = 1) flat ${way} i16vec2 s;
    layout(location = 2) flat ${way} uint16_t u; layout(location = 3) flat ${way} i64vec3 wide;`;
  const vertex = vertexWith(
    declare("out"),
    "h = f16vec2(t, 0.5); s = i16vec2(-300.0 * t, 7); u = uint16_t(65000.0 * t); wide = i64vec3(-t, 5, 6) << 31;",
  );
  const fragment = `${HEAD} ${declare("in")} layout(location = 0) out vec4 colors[2];
    void main() { colors[0] = vec4(vec2(h), ivec2(s)); colors[1] = vec4(ivec3(wide >> 30), uint(u)); }`;
  const shader = toWgsl([compileGlsl(vertex, "vert"), compileGlsl(fragment, "frag")], { flipY: true });
  const targets = await drawOnDawn(device, shader, { descriptors: [], targets: 2 });
  expect(targets.map((pixels) => [...pixels.slice(0, 4)])).toEqual([
    [1, 0.5, -300, 7],
    [-2, 10, 12, 65000],
  ]);
});

test("the built-ins of a fragment", () =>
  expectSamePixels(
    vertexWith("", ""),
    `layout(location = 0) out vec4 colors[2];
     void main() {
       colors[0] = gl_FragCoord;
       colors[1] = vec4(gl_SampleMaskIn[0], 1, 2, 3);
       gl_SampleMask[0] = int(gl_FragCoord.x);
     }`,
    2,
  ));

test("clip distances", () =>
  expectSamePixels(
    vertexWith(
      "out float gl_ClipDistance[2];",
      "gl_ClipDistance[0] = 0.237 - corner.x; gl_ClipDistance[1] = 0.113 - corner.y;",
    ),
    "layout(location = 0) out vec4 color; void main() { color = vec4(1); }",
  ));

test("attributes, two blend sources and supplied values make a pipeline", async () => {
  const vertex = `#version 460
    layout(location = 0) in mat2x3 m; layout(location = 2) in uvec2 u; layout(location = 5) in int unread;
    void main() { gl_Position = vec4(m * vec2(u), gl_BaseVertex + gl_DrawID); }`;
  const fragment = `#version 450
    layout(location = 0, index = 0) out vec3 color; layout(location = 0, index = 1) out vec4 weight;
    void main() { color = vec3(gl_FrontFacing); weight = vec4(gl_SampleID + gl_PrimitiveID); }`;
  const { code, entryPoints, requiredFeatures } = toWgsl([compileGlsl(vertex, "vert"), compileGlsl(fragment, "frag")]);
  expect(requiredFeatures.toSorted()).toEqual(["dual-source-blending", "primitive-index"]);
  const [{ attributes, suppliedValues }] = entryPoints;
  const constants = Object.fromEntries(suppliedValues!.map(({ override }) => [override, 3]));
  expect(constants).toEqual({ base_vertex: 3, draw_index: 3 });
  const validator = await openDevice({ backend: "null", features: requiredFeatures });
  await checked(validator, () => {
    const module = validator.createShaderModule({ code });
    const buffers = [{ arrayStride: 16, attributes: attributes!.map((it) => ({ ...it, offset: 0 })) }];
    const targets: GPUColorTargetState[] = [
      { format: "rgba8unorm", blend: { color: { dstFactor: "src1" }, alpha: {} } },
    ];
    validator.createRenderPipeline({
      layout: "auto",
      vertex: { module, buffers, constants },
      fragment: { module, targets },
    });
  });
});

test.each(["local_size_x = 32", "local_size_x = 8, local_size_y = 4"])("subgroup masks, with %s", async (size) => {
  const source = `${HEAD} layout(${size}) in;
    layout(binding = 0) buffer Rows { uvec4 rows[32][6]; };
    void main() {
      uvec4 ids = uvec4(gl_SubgroupInvocationID, gl_SubgroupSize, gl_SubgroupID, gl_NumSubgroups);
      rows[gl_LocalInvocationIndex] =
        uvec4[](ids, gl_SubgroupEqMask, gl_SubgroupGeMask, gl_SubgroupGtMask, gl_SubgroupLeMask, gl_SubgroupLtMask);
    }`;
  const [bytes] = await runKernel(device, toWgsl(compileGlsl(source, "comp")), [new Uint32Array(32 * 24)]);
  const places = new Set<number>();
  for (let row = 0; row < 32; row++) {
    const [id, width, subgroup, count, ...masks] = new Uint32Array(bytes, 96 * row, 24);
    const below = (end: number) => 2 ** end - 1;
    const wanted = [2 ** id, below(width) - below(id), below(width) - below(id + 1), below(id + 1), below(id)];
    expect(masks).toEqual(wanted.flatMap((mask) => [mask, 0, 0, 0]));
    expect(count * width).toBe(32);
    places.add(subgroup * width + id);
  }
  expect(places.size).toBe(32);
});
