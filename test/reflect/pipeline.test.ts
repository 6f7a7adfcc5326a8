import { expect, it } from "vitest";
import { bindGroupLayouts, pipelineLayout, reflect } from "../../src/index.js";
import { readCase } from "../support/cases.js";
import { buffer, handle, using } from "../support/webgpu-samples.js";
import { blockStage, bound, stageModule } from "../support/stage-samples.js";

const stage = (...args) => reflect(blockStage(...args));
const codes = ({ problems }) => problems.map(({ code }) => code);
const camera = bound("Uniform", "block", 0);

it("merges bindings for both APIs", () => {
  const fragment = {
    camera,
    map: bound("UniformConstant", "texture", 2),
    data: bound("StorageBuffer", "block", 1, "NonWritable"),
  };
  const stages = [stage("Vertex", { camera }), stage("Fragment", fragment)];
  const { sets, problems } = pipelineLayout(stages);
  expect(problems).toEqual([]);
  expect(sets[0].bindings.map((it) => [it.binding, it.descriptorType, it.stageFlags])).toEqual([
    [0, 6, 17],
    [1, 7, 16],
    [2, 2, 16],
  ]);
  expect(bindGroupLayouts(stages).groups[0].entries).toEqual([
    { binding: 0, visibility: 3, buffer: { type: "uniform", minBindingSize: 16 } },
    { binding: 1, visibility: 2, buffer: { type: "read-only-storage", minBindingSize: 16 } },
    {
      binding: 2,
      visibility: 2,
      texture: { sampleType: "unfilterable-float", viewDimension: "2d-array", multisampled: false },
    },
  ]);
});

it("gives each stage the range of its push constants", () => {
  const push = { push: ["PushConstant", "block"] };
  const stages = [stage("Vertex", push), stage("Geometry", push), stage("Fragment", push, "vec2", 16)];
  expect(pipelineLayout(stages).pushConstantRanges).toMatchObject([
    { stageFlags: 9, offset: 0, size: 16 },
    { stageFlags: 16, offset: 16, size: 8 },
  ]);
  expect(bindGroupLayouts([stages[0], stages[2]])).toMatchObject({ immediateSize: 24, problems: [] });
});

it("reports conflicts", () => {
  const against = (...args) => codes(pipelineLayout([stage("Vertex", { camera }), stage("Fragment", ...args)]));
  expect(against({ other: bound("UniformConstant", "sampler", 0) })).toEqual(["pipeline/kind-conflict"]);
  expect(against({ camera }, "uint")).toEqual(["pipeline/block-mismatch"]);
  expect(() => pipelineLayout([{ reflection: stage("Vertex", {}), entryPoint: "gone" }])).toThrow(/"gone"/);
});

it("counts what an interface lists as used, for Vulkan alone", () => {
  const listing = using("GLCompute", { b: buffer(), push: ["PushConstant", "block"] }, "");
  expect(pipelineLayout([listing])).toMatchObject({
    sets: [{ bindings: [{ binding: 0, descriptorType: 7, stageFlags: 32 }] }],
    pushConstantRanges: [{ stageFlags: 32, offset: 0, size: 4 }],
  });
  expect(bindGroupLayouts([listing])).toMatchObject({ groups: [], immediateSize: 0 });
});

it("gives the images of QCOM image processing their own descriptor types", () => {
  const images = { w: handle("image", "WeightTextureQCOM"), m: handle("image", "BlockMatchTextureQCOM") };
  const stages = [using("Fragment", images, "")];
  expect(pipelineLayout(stages).sets[0].bindings.map((it) => it.descriptorType)).toEqual([1000440000, 1000440001]);
  expect(codes(bindGroupLayouts(stages))).toEqual(["pipeline/unsupported", "pipeline/unsupported"]);
});

it("has no layout for descriptor heaps", () => {
  const stages = [reflect(readCase("reflect-descriptor-heap.spvasm").words)];
  for (const merge of [pipelineLayout, bindGroupLayouts])
    expect(codes(merge(stages))).toEqual(["pipeline/unsupported"]);
});

const TYPES = `%floats = OpTypeArray %float %two %vec2s = OpTypeArray %vec2 %two %vec4s = OpTypeArray %vec4 %two
  %mat2 = OpTypeMatrix %vec2 2 %double = OpTypeFloat 64 %dvec3 = OpTypeVector %double 3
  %struct = OpTypeStruct %dvec3 %mat2 %float`;

/** A variable is its type, its location and any other decorations, between commas. */
function side(model: string, storage: string, variables: string) {
  const entries = variables.split("; ").map((variable, i) => {
    const [type, location, ...rest] = variable.split(", ");
    return [`v${i}`, [storage, type, `Location ${location}`, ...rest]];
  });
  return reflect(stageModule(model, Object.fromEntries(entries), "", TYPES));
}

it.each([
  ["vec4, 0", "vec4, 0, Component 0, Flat", ""],
  ["vec4, 0", "vec2, 0", ""],
  ["float, 0; vec2, 0, Component 2", "vec2, 0, Component 2", ""],
  ["struct, 1", "struct, 1", ""],
  ["struct, 1", "mat2, 3; float, 5", ""],
  ["vec2, 0", "vec2s, 0, PerVertexKHR", ""],
  ["vec2, 0", "vec4, 0", "input-type"],
  ["vec2, 0", "float, 0", "input-type"],
  ["float, 0", "uint, 0", "input-type"],
  ["float, 0; float, 0, Component 1", "vec2, 0", "input-type"],
  ["mat2, 0", "vec2, 0", "input-type"],
  ["mat2, 0", "vec2s, 0", "input-type"],
  ["vec4s, 0", "vec2s, 0", "input-type"],
  ["vec4, 0", "vec2, 0, Component 2", "missing-output"],
  ["vec2s, 0", "vec2, 1", "missing-output"],
  ["vec4, 0", "vec4, 1", "missing-output"],
  ["vec2s, 0", "vec2, 0, PerPrimitiveEXT", "input-type", "MeshEXT"],
  ["vec2s, 0, PerPrimitiveEXT", "vec2, 0, PerPrimitiveEXT", "", "MeshEXT"],
  ["vec2, 0", "vec2s, 0", "", "Vertex", "Geometry"],
  ["float, 0", "vec2s, 0", "input-type", "Vertex", "TessellationControl"],
  ["vec2s, 0; floats, 1, Patch", "vec2s, 0; floats, 1, Patch", "", "TessellationControl", "TessellationEvaluation"],
  ["floats, 0", "float, 0, Patch", "missing-output", "TessellationControl", "TessellationEvaluation"],
])("matches the outputs (%s) with the inputs (%s)", (outputs, inputs, code, from = "Vertex", to = "Fragment") => {
  const stages = [side(from, "Output", outputs), side(to, "Input", inputs)];
  expect(codes(pipelineLayout(stages))).toEqual(code ? [`pipeline/${code}`] : []);
});

it("asks for no output for a built-in", () => {
  const fragment = stage("Fragment", { at: ["Input", "vec4", "BuiltIn FragCoord"] });
  expect(codes(pipelineLayout([stage("Vertex", {}), fragment]))).toEqual([]);
});
