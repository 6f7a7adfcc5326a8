import { expect, test } from "vitest";
import { codesIn, shader } from "../support/validate.js";

const FRAGMENT = 'OpEntryPoint Fragment %main "main" OpExecutionMode %main OriginUpperLeft';

const module = (body: string, { entry = FRAGMENT, types = "" } = {}) =>
  shader({
    head: "OpCapability ImageQuery OpCapability SparseResidency",
    entry,
    globals: `
      %i32x2 = OpTypeVector %i32 2  %sparse = OpTypeStruct %i32 %f32x4
      %uv = OpConstantNull %f32x2  %xy = OpConstantNull %i32x2  %rgba = OpConstantNull %f32x4
      %Texture = OpTypeImage %f32 2D 0 0 0 1 Unknown  %Storage = OpTypeImage %f32 2D 0 0 0 2 R32f
      %Sampler = OpTypeSampler  %Both = OpTypeSampledImage %Texture  %pTexel = OpTypePointer Image %f32
      ${["Texture", "Storage", "Sampler"].map((it) => `%p${it} = OpTypePointer UniformConstant %${it} %v${it} = OpVariable %p${it} UniformConstant`).join(" ")}
      ${types}`,
    body: `
      %texture = OpLoad %Texture %vTexture  %storage = OpLoad %Storage %vStorage  %sampler = OpLoad %Sampler %vSampler
      %both = OpSampledImage %Both %texture %sampler
      ${body}`,
  });

const codes = (...args: Parameters<typeof module>) => codesIn(module(...args), { env: "spv1.3" });

// In each row, [a|b] is valid as a and invalid as b.
test.each([
  ["image/access", "%r = OpImageSampleImplicitLod [%f32x4|%f32x2] %both %uv"],
  ["image/access", "%r = OpImageSampleImplicitLod %f32x4 [%both|%texture] %uv"],
  ["image/access", "%r = OpImageSampleImplicitLod %f32x4 %both [%uv|%f1]"],
  ["image/access", "%r = OpImageSampleImplicitLod %f32x4 %both %uv [Bias|Lod] %f1"],
  ["image/access", "%r = OpImageSampleExplicitLod %f32x4 %both %uv Grad|ConstOffset %uv %uv [%xy|%u1]"],
  ["image/access", "%r = OpImageSampleProjImplicitLod %f32x4 %both [%rgba|%uv]"],
  ["image/access", "%r = OpImageSampleDrefImplicitLod %f32 %both %uv [%f1|%u1]"],
  ["image/access", "%r = OpImageSparseFetch [%sparse|%f32x4] %texture %xy"],
  ["image/access", "%r = OpImageFetch %f32x4 %texture %xy [Lod|Sample] %u0"],
  ["image/access", "%r = OpImageRead %f32x4 [%storage|%texture] %xy"],
  ["image/access", "OpImageWrite %storage %xy [%rgba|%xy]"],
  ["image/texel-pointer", "%r = OpImageTexelPointer %pTexel %vStorage %xy [%u0|%u1]"],
  ["image/query", "%r = OpImageQuerySize %i32x2 [%storage|%texture]"],
  ["image/query", "%r = OpImageQuerySizeLod [%i32x2|%i32] %texture %u0"],
  ["image/sampled-image", "%r = OpImage [%Texture|%Storage] %both"],
  ["image/sampled-image-use", "[|OpBranch %next %next = OpLabel] %r = OpImage %Texture %both"],
  ["derivative/operands", "%r = OpDPdx %f32 [%f1|%uv]"],
])("%s: %s", (code, body) => {
  expect(codes(body.replace(/\[(.*)\|.*\]/, "$1"))).toEqual([]);
  expect(codes(body.replace(/\[.*\|(.*)\]/, "$1"))).toEqual([code]);
});

test.each([
  ["image/type", "%t = OpTypeImage %bool 2D 0 0 0 1 Unknown"],
  ["image/type", "%t = OpTypeImage %f32 2D 3 0 0 1 Unknown"],
  ["image/sampled-type", "%t = OpTypeSampledImage %Storage"],
])("%s: %s", (code, types) => {
  expect(codes("", { types })).toEqual([code]);
});

test("a vertex shader can sample only at an explicit level", () => {
  const entry = 'OpEntryPoint Vertex %main "main"';
  expect(codes("%r = OpImageSampleExplicitLod %f32x4 %both %uv Lod %f1", { entry })).toEqual([]);
  expect(codes("%r = OpImageSampleImplicitLod %f32x4 %both %uv", { entry })).toEqual(["derivative/stage"]);
});
