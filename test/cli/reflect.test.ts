import { expect, it } from "vitest";
import { assemble, generateCode, reflect } from "../../src/index.js";
import { blockStage, bound } from "../support/stage-samples.js";
import { bytesOf, done, sandbox } from "./sandbox.js";

const camera = bound("Uniform", "block", 0);
const vertex = bytesOf(blockStage("Vertex", { camera }));
const files = {
  "v.spv": vertex,
  "f.spv": bytesOf(blockStage("Fragment", { camera, uv: ["Input", "vec2", "Location 0"] })),
};

it("prints tables, JSON and TypeScript", () => {
  const { spirts } = sandbox(files);
  expect(spirts("reflect v.spv").stdout).toMatch(/0 +0 +camera +uniform-buffer +1 +Camera/);
  expect(JSON.parse(spirts("reflect --json v.spv").stdout)).toEqual(reflect(vertex));
  expect(spirts("reflect --ts v.spv")).toEqual(done(generateCode(reflect(vertex))));
  expect(spirts("reflect --ts --json v.spv").status).toBe(2);
});

it("merges several files, and fails if they do not fit", () => {
  const { status, stdout, stderr } = sandbox(files).spirts("reflect v.spv f.spv");
  expect(stdout).toMatch(/camera +uniform-buffer +1 +Vertex, Fragment/);
  expect(stderr).toMatch(/"uv".*pipeline\/missing-output/);
  expect(status).toBe(1);
});

it("writes a merged layout to a file", () => {
  const { spirts, read } = sandbox(files);
  expect(spirts("reflect --pipeline --json v.spv -o layout.json")).toEqual(done());
  expect(read("layout.json").toString()).toBe(spirts("reflect --pipeline --json v.spv").stdout);
});

it("takes specialization values, alone and in a pipeline", () => {
  const text = `OpCapability Shader OpMemoryModel Logical GLSL450 OpEntryPoint Fragment %main "main"
    OpName %count "count" OpDecorate %count SpecId 7 OpDecorate %all DescriptorSet 1 OpDecorate %all Binding 0
    %uint = OpTypeInt 32 0 %count = OpSpecConstant %uint 2 %sampler = OpTypeSampler %array = OpTypeArray %sampler %count
    %pointer = OpTypePointer UniformConstant %array %all = OpVariable %pointer UniformConstant
    %void = OpTypeVoid %type = OpTypeFunction %void %one = OpTypePointer UniformConstant %sampler %0th = OpConstant %uint 0
    %main = OpFunction %void None %type %entry = OpLabel
    %first = OpAccessChain %one %all %0th %used = OpLoad %sampler %first OpReturn OpFunctionEnd`;
  const { spirts } = sandbox({ ...files, "s.spv": bytesOf(assemble(text)) });
  const count = (flags) => JSON.parse(spirts(`reflect --json s.spv ${flags}`).stdout).bindings[0].count;
  expect(["", "--specialize 7=5", "--specialization count=6 --specialize 8=1"].map(count)).toEqual([2, 5, 6]);
  expect(spirts("reflect v.spv s.spv --specialize count=9").stdout).toMatch(/sampler +9 +Fragment/);
  for (const inputs of ["s.spv", "v.spv s.spv"])
    expect(spirts(`reflect ${inputs} --specialize cuont=9`).stderr).toMatch(/"cuont".*reflect\/unknown-constant/);
  expect(spirts("reflect s.spv --specialize count").status).toBe(2);
});
