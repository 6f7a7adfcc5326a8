import { describe, expect, test } from "vitest";
import { toWgsl, type WgslOptions } from "../../src/wgsl/index.js";
import { readCase } from "../support/cases.js";
import { refusalOf } from "../support/wgsl-inputs.js";
import { combine, given, keep, sample, sampleFrom, withResources } from "../support/wgsl-resources.js";

const compareWith = (operands: string) => (handle: string) =>
  keep(`OpImageSampleDrefExplicitLod %float ${handle} %uv %f1 ${operands}`, "%float", false);

/** A module that uses one image, `%t`, whose value is `%i`. */
const withImage = (type: string, code: string, head = "") =>
  withResources({ t: ["%own", "0:0"] }, `%i = OpLoad %own %t ${code}`, { types: `%own = OpTypeImage ${type}`, head });
const codeOf = (type: string, code: string, options?: WgslOptions) => toWgsl(withImage(type, code), options).code;

describe("depth", () => {
  test("follows from a comparison in a callee, and a plain sample is lane 0", () => {
    const { code, bindGroupLayouts } = toWgsl(readCase("wgsl-depth-texture.spvasm").words);
    const types = bindGroupLayouts[0].entries.map(({ texture, sampler }) => texture?.sampleType ?? sampler?.type);
    expect(types).toEqual(["depth", "comparison", "non-filtering"]);
    expect(code).toMatchSnapshot();
  });

  test("is not taken from the declaration of an image that has a colour format", () => {
    const fetch = keep("OpImageFetch %vec4 %i %xy Lod %u0");
    expect(codeOf("%float 2D 1 0 0 1 Unknown", fetch)).toContain("texture_depth_2d");
    expect(codeOf("%float 2D 1 0 0 1 Rgba32f", fetch)).toContain("texture_2d<f32>");
  });

  test("holds for every module that has the binding", () => {
    const moduleWith = (code: string) => withResources({ t: ["%combined", "0:0"] }, code);
    const { code } = toWgsl([
      moduleWith(sample("%t")),
      moduleWith(given("OpLoad %combined %t", compareWith("Lod %f0"))),
    ]);
    expect(code.match(/: texture_\w+/g)).toEqual([": texture_depth_2d"]);
  });

  test("gives a sampler that is used both ways two bindings", () => {
    const code = combine("%shadow", "%s", compareWith("Lod %f0")) + combine("%paint", "%s", sampleFrom);
    const shader = toWgsl(
      withResources({ shadow: ["%image", "0:0"], paint: ["%image", "0:1"], s: ["%sampler", "0:2"] }, code),
    );
    expect(shader.bindGroupLayouts[0].entries.slice(2)).toMatchObject([
      { binding: 2, sampler: { type: "filtering" } },
      { binding: 502, sampler: { type: "comparison" } },
    ]);
  });
});

test("a sample under a branch keeps its implicit level", () => {
  const { code } = toWgsl(readCase("wgsl-sample-in-branch.spvasm").words);
  expect(code).toMatch(/derivative_uniformity[^]*textureSample\(/);
  expect(code).toMatchSnapshot();
});

describe("storage images", () => {
  const load = keep("OpImageRead %vec4 %i %xy");
  const store = "OpImageWrite %i %xy %f1";

  test.each([
    ["R32f", load, "texture_storage_2d<r32float, read>", []],
    ["R32f", store, "texture_storage_2d<r32float, write>", []],
    ["R32f", load + store, "texture_storage_2d<r32float, read_write>", []],
    ["R8", store, "texture_storage_2d<r8unorm, write>", ["texture-formats-tier1"]],
    ["Unknown", load, "texture_2d<f32>", []],
  ])("of the format %s, use %#", (format, code, type, features) => {
    const shader = toWgsl(withImage(`%float 2D 0 0 0 2 ${format}`, code));
    expect(shader.code).toContain(`var t: ${type};`);
    expect(shader.requiredFeatures).toEqual(features);
  });

  test("need a format to be written, which the caller can give", () => {
    const type = "%float 2D 0 0 0 2 Unknown";
    expect(refusalOf(withImage(type, store)).message).toMatch(/storageFormats/);
    expect(codeOf(type, store, { storageFormats: { t: "r32float" } })).toContain("<r32float, write>");
    expect(codeOf(type, store, { storageFormats: { "0:0": "r16float" } })).toContain("<r16float, write>");
    expect(() => codeOf(type, store, { storageFormats: { t: "r32uint" } })).toThrow(/no floats in r32uint/);
    expect(() => codeOf(type, store, { storageFormats: { t: "red" as never } })).toThrow(/option storageFormats/);
  });

  test("have the signedness of their format", () => {
    expect(codeOf("%uint 2D 0 0 0 2 R32i", "OpImageWrite %i %xy %index")).toMatch(/r32sint[^]*textureStore\(.*i32\(/);
  });

  test("that are cubes are layers", () => {
    const code = codeOf(
      "%float Cube 0 1 0 2 R32f",
      `OpImageWrite %i %xyz %f1 %size = OpImageQuerySize %ivec3 %i ${keep("OpCompositeExtract %int %size 2", "%int", false)}`,
    );
    expect(code).toMatch(
      /texture_storage_2d_array[^]*textureStore\(t, vec2i?\(9(, 9)?\), 9[^]*textureNumLayers\(t\) \/ 6/,
    );
  });
});

test("a multisampled image is loaded by sample", () => {
  const code =
    keep("OpImageFetch %uvec4 %i %xy Sample %u3", "%uint") + keep("OpImageQuerySamples %uint %i", "%uint", false);
  expect(codeOf("%uint 2D 0 0 1 1 Unknown", code)).toMatch(
    /multisampled_2d<u32>[^]*textureLoad\(t, .*, 3u?\)[^]*textureNumSamples/,
  );
});

test("a texel buffer is a texture, row by row", () => {
  const code = codeOf("%float Buffer 0 0 0 1 Unknown", keep("OpImageFetch %vec4 %i %index"));
  expect(code).toMatch(/texture_2d<f32>[^]*i % size.x, i \/ size.x[^]*textureLoad\(t, texel_in_rows\(/);
});

describe("refusals", () => {
  const sampling = (use: (handle: string) => string) =>
    withResources({ t: ["%combined", "0:0"] }, given("OpLoad %combined %t", use));
  const integers = withResources(
    { t: ["%both", "0:0"] },
    `%i = OpLoad %both %t ${keep("OpImageSampleExplicitLod %uvec4 %i %uv Lod %f1", "%uint")}`,
    {
      types: "%own = OpTypeImage %uint 2D 0 0 0 1 Unknown %both = OpTypeSampledImage %own",
    },
  );

  test.each([
    [/compares depths only at/, sampling(compareWith("Lod %f1"))],
    [/compares depths only at/, sampling(compareWith("Grad %uv %uv"))],
    [
      /offsets are constants/,
      sampling((it) => keep(`OpImageSampleExplicitLod %vec4 ${it} %uv Lod|ConstOffset %f1 %xy`)),
    ],
    [
      /cannot clamp the level/,
      sampling((it) => keep(`OpImageSampleExplicitLod %vec4 ${it} %uv Grad|MinLod %uv %uv %f1`)),
    ],
    [/ask for the level/, sampling((it) => keep(`OpImageQueryLod %vec2 ${it} %uv`))],
    [/integers only at level 0/, integers],
    [/multisampled array/, withImage("%float 2D 0 1 1 1 Unknown", keep("OpImageFetch %vec4 %i %xyz Sample %u0"))],
    [/multisampled storage/, withImage("%float 2D 0 0 1 2 R32f", "OpImageWrite %i %xy %f1 Sample %u0")],
    [
      /both read and written/,
      withImage("%float 2D 0 0 0 2 Rg32f", `${keep("OpImageRead %vec4 %i %xy")} OpImageWrite %i %xy %uv`),
    ],
  ])("%s", (problem, module) => {
    expect(refusalOf(module).obstacles.map((it) => it.problem)).toEqual([expect.stringMatching(problem)]);
  });
});
