import { expect, test } from "vitest";
import { codesIn, errorsIn, shader } from "../support/validate.js";

const vulkan = { env: "vulkan1.2" } as const;

/** A stage that loads `%a`, and lists `%a` and `%b`. */
const stage = (model: string, storage: string, type: string, annotations: string, listed = "%a %b") =>
  shader({
    head: "OpCapability Float64",
    entry: `OpEntryPoint ${model} %main "main" ${listed} ${model === "Fragment" ? "OpExecutionMode %main OriginUpperLeft" : ""}`,
    annotations: annotations.includes("%b") ? annotations : `${annotations} OpDecorate %b Location 9`,
    globals: `%f64 = OpTypeFloat 64  %f64x3 = OpTypeVector %f64 3  %u2 = OpConstant %u32 2  %pair = OpTypeArray %f32 %u2
      %pa = OpTypePointer ${storage} ${type}  %a = OpVariable %pa ${storage}
      %pb = OpTypePointer Input %f32x2  %b = OpVariable %pb Input`,
    body: `%x = OpLoad ${type} %a`,
  });

test.each([
  ["FragCoord", "Fragment", "Input", "%f32x4", undefined],
  ["FragCoord", "Vertex", "Input", "%f32x4", "04210"],
  ["FragCoord", "Fragment", "Output", "%f32x4", "04211"],
  ["FragCoord", "Fragment", "Input", "%f32x2", "04212"],
  ["FragDepth", "Fragment", "Output", "%f32", "04216"],
  ["Position", "Vertex", "Output", "%f32x4", undefined],
  ["Position", "Vertex", "Input", "%f32x4", "04319"],
  ["PointSize", "Vertex", "Output", "%pair", "04317"],
  ["SampleMask", "Fragment", "Output", "%pair", "04359"],
])("the built-in %s in %s as %s %s gives %s", (name, model, storage, type, number) => {
  const errors = errorsIn(stage(model, storage, type, `OpDecorate %a BuiltIn ${name}`), vulkan);
  expect(errors.map((it) => it.vuid)).toEqual(number ? [`VUID-${name}-${name}-${number}`] : []);
});

test.each([
  ["%f32x2", "Location 0 OpDecorate %b Component 2", []],
  ["%f32x4", "Location 0 OpDecorate %b Component 2", ["interface/overlap"]],
  ["%pair", "Location 1", ["interface/overlap"]],
  ["%pair", "Location 2", []],
  ["%f64x3", "Location 1", ["interface/overlap"]],
  ["%f64x3", "Location 1 OpDecorate %b Component 2", []],
  ["%f32", "Location 1073741824", []],
  ["%f32", "RelaxedPrecision", ["interface/location"]],
])("%s at location 0, beside a vector with %s", (type, other, codes) => {
  expect(codesIn(stage("Vertex", "Input", type, `OpDecorate %a Location 0 OpDecorate %b ${other}`), vulkan)).toEqual(
    codes,
  );
});

test("an entry point lists what it uses", () => {
  expect(codesIn(stage("Vertex", "Input", "%f32", "", "%b"))).toEqual(["interface/unlisted"]);
  expect(codesIn(stage("Vertex", "Private", "%f32", "", "%b"), { env: "spv1.3" })).toEqual([]);
  expect(codesIn(stage("Vertex", "Private", "%f32", "", "%b"), { env: "spv1.4" })).toEqual(["interface/unlisted"]);
});

const uniform = (second: string, offset: number, stride: number) =>
  shader({
    annotations: `OpDecorate %block Block  OpDecorate %v DescriptorSet 0  OpDecorate %v Binding 0
      OpMemberDecorate %block 0 Offset 0  OpMemberDecorate %block 1 Offset ${offset}  OpDecorate %array ArrayStride ${stride}`,
    globals: `%u2 = OpConstant %u32 2  %array = OpTypeArray %f32 %u2  %f32x3 = OpTypeVector %f32 3
      %block = OpTypeStruct %f32 ${second}  %p = OpTypePointer Uniform %block  %v = OpVariable %p Uniform`,
  });

test.each([
  ["vulkan1.0", "%f32x3", 16, 16, []],
  ["vulkan1.0", "%f32x3", 4, 16, [["block-layout/alignment", "valid with --relax-block-layout"]]],
  ["vulkan1.1", "%f32x3", 4, 16, []],
  ["vulkan1.1", "%f32x3", 8, 16, [["block-layout/straddle", "valid with --scalar-block-layout"]]],
  ["vulkan1.1", "%array", 16, 16, []],
  ["vulkan1.1", "%array", 16, 4, [["block-layout/stride", "valid with --uniform-buffer-standard-layout"]]],
  ["vulkan1.1", "%f32", 0, 16, [["block-layout/overlap", undefined]]],
] as const)("under %s, %s at offset %i with stride %i", (env, type, offset, stride, expected) => {
  expect(errorsIn(uniform(type, offset, stride), { env }).map((it) => [it.code, it.hint])).toEqual(expected);
});

test("private memory loses its explicit layout in SPIR-V 1.5", () => {
  const text = shader({
    annotations: "OpDecorate %array ArrayStride 4",
    globals: "%array = OpTypeArray %f32 %u1  %p = OpTypePointer Private %array  %v = OpVariable %p Private",
  });
  expect(codesIn(text, { env: "vulkan1.1" })).toEqual([]);
  expect(codesIn(text, vulkan)).toEqual(["block-layout/forbidden"]);
});

test.each([
  ["Input", "", "12509"],
  ["Input", "OpCapability TransformFeedback", "12509"],
  ["Input", 'OpCapability MeshShadingNV OpExtension "SPV_NV_mesh_shader"', undefined],
  ["Output", "", "04716"],
  ["Output", "OpCapability TransformFeedback", undefined],
])("a member of an %s with an Offset, under '%s', gives %s", (storage, head, number) => {
  const text = shader({
    head,
    entry: `OpEntryPoint Vertex %main "main" %a`,
    annotations: "OpMemberDecorate %struct 0 Offset 0 OpDecorate %a Location 0",
    globals: `%struct = OpTypeStruct %f32 %pa = OpTypePointer ${storage} %struct %a = OpVariable %pa ${storage}`,
  });
  expect(errorsIn(text, vulkan).map((it) => it.vuid)).toEqual(number ? [`VUID-StandaloneSpirv-Offset-${number}`] : []);
  expect(errorsIn(text)).toHaveLength(number ? 1 : 0);
});
