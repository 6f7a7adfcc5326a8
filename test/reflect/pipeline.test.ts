import { expect, it } from "vitest";
import { bindGroupLayouts, pipelineLayout, reflect } from "../../src/index.js";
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
    { binding: 0, visibility: 3, buffer: { type: "uniform" } },
    { binding: 1, visibility: 2, buffer: { type: "read-only-storage" } },
    { binding: 2, visibility: 2, texture: { sampleType: "float", viewDimension: "2d-array", multisampled: false } },
  ]);
});

it("gives each stage the range of its push constants", () => {
  const push = { push: ["PushConstant", "block"] };
  const stages = [stage("Vertex", push), stage("Geometry", push), stage("Fragment", push, "vec2", 16)];
  expect(pipelineLayout(stages).pushConstantRanges).toMatchObject([
    { stageFlags: 9, offset: 0, size: 16 },
    { stageFlags: 16, offset: 16, size: 8 },
  ]);
  expect(codes(bindGroupLayouts(stages.slice(0, 1)))).toEqual(["pipeline/unsupported"]);
});

it("reports conflicts", () => {
  const against = (...args) => codes(pipelineLayout([stage("Vertex", { camera }), stage("Fragment", ...args)]));
  expect(against({ other: bound("UniformConstant", "sampler", 0) })).toEqual(["pipeline/kind-conflict"]);
  expect(against({ camera }, "uint")).toEqual(["pipeline/block-mismatch"]);
  expect(() => pipelineLayout([{ reflection: stage("Vertex", {}), entryPoint: "gone" }])).toThrow(/"gone"/);
});

it("matches fragment inputs by location and component", () => {
  const vertex = reflect(
    stageModule("Vertex", { uv: ["Output", "pair", "Location 0"] }, "", "%pair = OpTypeArray %vec2 %two"),
  );
  const reading = (...input) => codes(pipelineLayout([vertex, stage("Fragment", { x: ["Input", ...input] })]));
  expect(reading("float", "Location 1", "Component 1")).toEqual([]);
  expect(reading("vec4", "BuiltIn FragCoord")).toEqual([]);
  expect(reading("vec4", "Location 1")).toEqual(["pipeline/missing-output"]);
  expect(reading("float", "Location 2")).toEqual(["pipeline/missing-output"]);
  expect(reading("uint", "Location 0")).toEqual(["pipeline/input-type"]);
});
