// The runner samples, loads and stores as lavapipe does.
import { beforeAll, describe, expect, test } from "vitest";
import { compile, type Sampler } from "../../src/run/index.js";
import { compileGlsl } from "../support/reference-tools.js";
import { levelsOf, SIDE, TEXEL_FORMATS, type Descriptor, type Texture } from "../support/scene.js";
import { useNewerLavapipe } from "../support/vulkan-device.js";
import { drawOnVulkan } from "../support/vulkan-draw.js";
import { run } from "../support/vulkan.js";

let vertex: Uint32Array;
beforeAll(() => {
  useNewerLavapipe();
  const corner = "vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1) * 4.0 - 1.0";
  vertex = compileGlsl(`#version 450\nvoid main() { gl_Position = vec4(${corner}, 0.5, 1.0); }`, "vert");
});

const modules = new Map<string, Uint32Array>();

/** Each expression has a target. No pixel's `uv` lies on the edge of a texel, and most lie outside the texture. */
function fragmentWith(declarations: string, expressions: string[]) {
  const source = `#version 450
    ${declarations}
    ${expressions.map((_, i) => `layout(location = ${i}) out vec4 color${i};`).join("\n")}
    void main() {
      ivec2 p = ivec2(gl_FragCoord.xy);
      vec2 uv = gl_FragCoord.xy * vec2(0.11213, 0.10171) - vec2(1.2137, 1.3071);
      float w = dot(gl_FragCoord.xy, vec2(0.05317, 0.03119)) - 0.8123;
      vec2 turn = gl_FragCoord.xy * vec2(0.1971, 0.0977);
      vec3 way = vec3(cos(turn.x) * sin(turn.y), cos(turn.y), sin(turn.x) * sin(turn.y));
      ${expressions.map((it, i) => `color${i} = vec4(${it});`).join("\n")}
    }`;
  if (!modules.has(source)) modules.set(source, compileGlsl(source, "frag"));
  return modules.get(source)!;
}

/** Lavapipe filters with eight bits. `strays` is the share of numbers that may differ by more. */
function expectSame(
  descriptors: Descriptor[],
  declarations: string,
  expressions: string[],
  { within = 0.012, strays = 0 } = {},
) {
  const fragment = fragmentWith(declarations, expressions);
  const expected = drawOnVulkan([vertex, fragment], { descriptors, targets: expressions.length });
  const bindings = {};
  descriptors.forEach(({ binding, element, texture: own, sampler }, seed) => {
    const texture = own && { format: own.format, size: own.size, data: levelsOf(own, seed).map(({ bytes }) => bytes) };
    const given = texture ? { texture, sampler: sampler?.state } : sampler!.state;
    if (element === undefined) bindings[`0:${binding}`] = given;
    else (bindings[`0:${binding}`] ??= [])[element] = given;
  });
  const { locations } = compile(fragment).draw([SIDE, SIDE], { bindings });
  const faults = expressions.flatMap((expression, target) => {
    expect(expected[target].some(Boolean), expression).toBe(true);
    const isClose = (a: number, b: number) => Object.is(a, b) || Math.abs(a - b) <= within * Math.max(1, Math.abs(a));
    const wrong = [...expected[target].keys()].filter((i) => !isClose(expected[target][i], locations[target][i]));
    const [first] = wrong;
    if (wrong.length <= strays * expected[target].length) return [];
    return `${expression}: ${wrong.length} differ, at ${first} ${locations[target][first]} for ${expected[target][first]}`;
  });
  expect(faults).toEqual([]);
}

const sampled = (type: string, texture: Partial<Texture>, state: Sampler, expressions: string[], leeway?) =>
  expectSame(
    [{ binding: 0, texture: { format: "rgba8unorm", size: [8, 4, 1], ...texture }, sampler: { state } }],
    `layout(binding = 0) uniform ${type} t;`,
    expressions,
    leeway,
  );

const LINEAR = { magFilter: "linear", minFilter: "linear", mipmapFilter: "linear" } as const;
const wrapping = (mode) => ({ addressModeU: mode, addressModeV: mode, addressModeW: mode });
const REPEAT = wrapping("repeat");

describe.each([
  ["nearest", {}],
  ["linear", LINEAR],
] as const)("with a %s filter", (_, filters) => {
  describe.each(["repeat", "mirror-repeat", "clamp-to-edge", "clamp-to-border", "mirror-clamp-to-edge"])(
    "and %s",
    (mode) => {
      const state: Sampler = { ...filters, ...wrapping(mode), borderColor: "opaque-white" };
      test("1D", () =>
        sampled("sampler1D", { size: [5, 1, 1], view: "1d" }, state, [
          "texture(t, uv.x)",
          "textureOffset(t, uv.y, 2)",
        ]));
      test("2D", () =>
        sampled("sampler2D", { size: [5, 3, 1] }, state, [
          "texture(t, uv)",
          "textureOffset(t, uv, ivec2(2, -1))",
          "textureProj(t, vec3(uv, 1.7))",
          "textureProj(t, vec4(uv, 9, 0.6))",
        ]));
      test("3D", () =>
        sampled("sampler3D", { size: [5, 3, 4], view: "3d" }, state, [
          "texture(t, vec3(uv, w))",
          "textureOffset(t, vec3(uv, w), ivec3(1, -2, 1))",
        ]));
    },
  );

  test("layers", () => {
    sampled("sampler1DArray", { size: [5, 1, 3], view: "1d-array" }, { ...filters, ...REPEAT }, [
      "texture(t, vec2(uv.x, w * 2))",
      "textureSize(t, 0), 0, 0",
      "texelFetch(t, p % ivec2(5, 3), 0)",
    ]);
    sampled("sampler2DArray", { size: [5, 3, 3], view: "2d-array" }, { ...filters, ...REPEAT }, [
      "texture(t, vec3(uv, w * 2))",
      "textureSize(t, 0), 0",
      "textureGather(t, vec3(uv, w * 2), 1)",
    ]);
  });

  test("cubes, across their edges and corners", () => {
    sampled(
      "samplerCube",
      { size: [2, 2, 6], view: "cube", levels: 2 },
      filters,
      ["textureLod(t, way, 0)", "textureLod(t, way, 0.75)", "textureGather(t, way, 2)"],
      { strays: 0.002 },
    );
    sampled(
      "samplerCubeArray",
      { size: [3, 3, 12], view: "cube-array" },
      filters,
      ["texture(t, vec4(way, w))", "textureSize(t, 0), 0"],
      { strays: 0.002 },
    );
  });

  test("named levels, with the sampler's bias and clamps", () => {
    for (const more of [{}, { mipLodBias: 0.7 }, { lodMinClamp: 0.8, lodMaxClamp: 2.2 }])
      sampled("sampler2D", { size: [16, 8, 1], levels: 5 }, { ...filters, ...REPEAT, ...more }, [
        "textureLod(t, uv, w * 3)",
        "textureLodOffset(t, uv, w * 3, ivec2(1, 2))",
        "textureProjLod(t, vec3(uv, 2), w * 2)",
      ]);
  });

  test("comparisons", () => {
    const depth = { format: "depth16unorm" } as const;
    for (const compare of ["less", "less-equal", "greater", "greater-equal", "not-equal", "always"] as const)
      sampled("sampler2DShadow", depth, { ...filters, ...wrapping("clamp-to-border"), compare }, [
        "texture(t, vec3(uv, w))",
        "textureProj(t, vec4(uv, w, 1.5))",
        "textureGather(t, uv, w)",
      ]);
    const state = { ...filters, compare: "less" } as const;
    sampled("sampler2DArrayShadow", { ...depth, size: [4, 4, 3], view: "2d-array" }, state, [
      "texture(t, vec4(uv, uv.x * 2, w))",
    ]);
    sampled("samplerCubeShadow", { ...depth, size: [4, 4, 6], view: "cube" }, state, ["texture(t, vec4(way, w))"], {
      strays: 0.01,
    });
  });

  test("unnormalized coordinates", () =>
    sampled("sampler2D", {}, { ...filters, mipmapFilter: "nearest", lodMaxClamp: 0, unnormalizedCoordinates: true }, [
      "textureLod(t, uv * 4, 0)",
    ]));
});

// Vulkan lets a device approximate the level of detail.
test("levels from derivatives and gradients", () => {
  const leeway = { within: 0.05 };
  const state = { ...LINEAR, ...REPEAT };
  sampled(
    "sampler2D",
    { size: [32, 16, 1], levels: 6 },
    state,
    [
      "texture(t, uv)",
      "texture(t, uv * 0.1)",
      "texture(t, uv, w)",
      "texture(t, uv.yx * 2.3)",
      "textureProj(t, vec3(uv, 2.5))",
      "textureGrad(t, uv, vec2(w, 0) * 0.2, vec2(0, 0.05))",
      "textureGradOffset(t, uv, vec2(0.1, 0), vec2(0, w), ivec2(1))",
      "textureQueryLod(t, uv * 3), 0, 0",
    ],
    leeway,
  );
  sampled("sampler3D", { size: [4, 4, 32], view: "3d", levels: 6 }, state, ["texture(t, vec3(w, uv))"], leeway);
  sampled(
    "samplerCube",
    { size: [16, 16, 6], view: "cube", levels: 5 },
    state,
    ["texture(t, vec3(uv * 4, 10))", "texture(t, vec3(-10, uv * 4))"],
    leeway,
  );
});

test("one filter to magnify and another to minify", () =>
  sampled("sampler2D", {}, { magFilter: "linear", ...REPEAT }, [
    "texture(t, uv * 0.2)",
    "texture(t, uv * 3)",
    "textureLod(t, uv, w)",
  ]));

test("gathers, fetches and queries", () =>
  sampled("sampler2D", { size: [8, 6, 1], levels: 3 }, REPEAT, [
    "textureGather(t, uv)",
    "textureGatherOffset(t, uv, p % 3 - 1, 3)",
    "textureGatherOffsets(t, uv, ivec2[](ivec2(1, 2), ivec2(-3, 0), ivec2(0), ivec2(2, -1)), 1)",
    "texelFetch(t, p % textureSize(t, p.x % 3), p.x % 3)",
    "texelFetchOffset(t, p % 3, 0, ivec2(2, 1))",
    "textureSize(t, p.x % 3), textureQueryLevels(t), 0",
  ]));

test("a border has only the channels of its format", () =>
  sampled("sampler2D", { format: "rg8unorm" }, { ...wrapping("clamp-to-border"), borderColor: "opaque-white" }, [
    "texture(t, uv)",
  ]));

test("separate samplers, arrays of textures, and input attachments", () => {
  const texture: Texture = { format: "rgba8unorm", size: [SIDE, SIDE, 1] };
  expectSame(
    [
      { binding: 0, element: 0, texture },
      { binding: 0, element: 1, texture },
      { binding: 1, sampler: { state: { ...LINEAR, ...REPEAT } } },
      { binding: 2, texture, as: "attachment" },
    ],
    `layout(binding = 0) uniform texture2D t[2]; layout(binding = 1) uniform sampler s;
     layout(binding = 2, input_attachment_index = 0) uniform subpassInput under;
     vec4 through(texture2D it, vec2 at) { return texture(sampler2D(it, s), at); }`,
    ["through(t[0], uv)", "through(t[1], uv)", "subpassLoad(under)"],
  );
});

const FORMATS = Object.keys(TEXEL_FORMATS) as Texture["format"][];
const prefixOf = (format: string) => (format.endsWith("uint") ? "u" : format.endsWith("sint") ? "i" : "");

// A device may approximate the sRGB curve.
test.each(FORMATS)("fetches of %s", (format) =>
  sampled(`${prefixOf(format)}sampler2D`, { format, size: [SIDE, SIDE, 1] }, {}, ["texelFetch(t, p, 0)"], {
    within: format.endsWith("srgb") ? 0.002 : 2e-7,
  }),
);

describe("in a compute shader", () => {
  /** Gives the bytes of each image after the runner, and after lavapipe. */
  function runBoth(source: string, images: [Texture["format"], NodeJS.TypedArray][]) {
    const words = compileGlsl(`#version 450\nlayout(local_size_x = 4, local_size_y = 4) in;\n${source}`, "comp");
    const buffers = images.map(([format, data]) => ({ data, image: { format, width: 8, height: 8 } }));
    const expected = run(words, { buffers, groups: [2, 2] });
    const bindings = Object.fromEntries(images.map(([format, data], i) => [`0:${i}`, { format, size: [8, 8], data }]));
    compile(words).dispatch([2, 2], { bindings });
    return [images.map(([, data]) => data), expected];
  }

  // What a channel of ints cannot hold is undefined, and so is how a small float is rounded.
  test.each(FORMATS.filter((it) => !/srgb|depth|9e5/.test(it)))("stores of %s", (format) => {
    const prefix = prefixOf(format);
    const value = {
      u: "uvec4(n * 3, n, 255 - n, n & 3)",
      i: "ivec4(n - 30, -n, n, 127 - 4 * n)",
      "": format.endsWith("float")
        ? "vec4(n, n / 64.0, -n, n * 512)"
        : "vec4(n * 0.0371 - 1.1, n * 0.0173, 1.2 - n * 0.0313, n * 0.0131)",
    }[prefix];
    const [actual, expected] = runBoth(
      `layout(binding = 0) writeonly uniform ${prefix}image2D image;
       void main() { ivec2 p = ivec2(gl_GlobalInvocationID); int n = p.y * imageSize(image).x + p.x; imageStore(image, p, ${value}); }`,
      [[format, new Uint8Array(64 * TEXEL_FORMATS[format].bytes)]],
    );
    expect(actual).toEqual(expected);
  });

  test("loads and atomics", () => {
    const noise = (seed: number) => Uint32Array.from({ length: 64 }, (_, i) => Math.imul(i + seed, 0x9e3779b1));
    const [actual, expected] = runBoth(
      `layout(binding = 0, r32ui) uniform uimage2D u; layout(binding = 1, r32i) uniform iimage2D s; layout(binding = 2, r32ui) uniform uimage2D own;
       void main() {
         ivec2 p = ivec2(gl_GlobalInvocationID);
         uint x = imageLoad(own, p).x;
         imageAtomicAdd(u, ivec2(p.x, 0), x); imageAtomicMin(u, ivec2(p.x, 1), x); imageAtomicMax(u, ivec2(p.x, 2), x);
         imageAtomicAnd(u, ivec2(p.x, 3), x | 0xffff0f0fu); imageAtomicOr(u, ivec2(p.x, 4), x & 0x1111u); imageAtomicXor(u, ivec2(p.x, 5), x);
         imageAtomicMin(s, ivec2(0, p.y), int(x)); imageAtomicMax(s, ivec2(1, p.y), int(x));
         uint old = imageAtomicExchange(own, p, x >> 1);
         imageAtomicCompSwap(own, p, (x >> 1) + (p.x & 1), old * 3);
       }`,
      [
        ["r32uint", noise(1)],
        ["r32sint", noise(100)],
        ["r32uint", noise(200)],
      ],
    );
    expect(actual).toEqual(expected);
  });
});
