import { expect, test } from "vitest";
import { compile } from "../../inspector/wgsl/compiler.js";
import { tablesOf } from "../../inspector/wgsl/tables.js";
import { wgsl, wgslInstructions } from "../../inspector/worker/wgsl.js";
import { assemble } from "../../src/index.js";
import { toWgsl } from "../../src/wgsl/index.js";
import { PIPELINE, withDoubles } from "./wgsl-samples.js";

const words = assemble(PIPELINE);

test("the tables hold all that the pipeline needs", () => {
  const tables = Object.fromEntries(tablesOf(toWgsl(words)).map(({ title, rows }) => [title, rows.map(String)]));
  expect(tables).toEqual({
    "Entry points": ["vs,vertex", "fs,fragment"],
    "Required features": [],
    "Bind group 0": ["999,push,uniform buffer, at least 4 bytes,vertex"],
    "Bind group 1": [],
    "Bind group 2": ["1,<img src=x>,2d texture, float,fragment", "501,<img src=x>,filtering sampler,fragment"],
    "Moved bindings": [
      "push,push constants,group 0, binding 999",
      "<img src=x>,set 2, binding 1,sampler at group 2, binding 501",
    ],
    "Vertex inputs of vs": ["3,corner,float32x4"],
    "Values to supply to vs": [expect.stringMatching(/^BaseVertex,\w+$/)],
    "Colour targets of fs": ["0,colour,4 × float"],
    Overrides: ["7,gain,f32,1.5"],
  });
  expect(tablesOf(toWgsl(words, { specialization: { gain: 2 } })).at(-1)).toMatchObject({
    title: "Constants built into the text",
    rows: [["7", "gain", "2", expect.any(String)]],
  });
});

test("a line leads to the instructions that were folded into it", () => {
  const lines = toWgsl(words).code.split("\n");
  const instructions = wgslInstructions(words, {}, 1 + lines.findIndex((line) => line.includes("textureSample(")));
  expect(instructions.map(({ text }) => /Op\w+/.exec(text)[0])).toEqual([
    "OpLoad",
    "OpImageSampleImplicitLod",
    "OpVectorTimesScalar",
    "OpStore",
  ]);
  expect(instructions.at(-1).source).toBe("<b>quad.glsl:12");
  expect(wgslInstructions(words, {}, 1 + lines.indexOf(""))).toEqual([]);
});

test("an if leads to its condition and its branch", () => {
  const branching = assemble(
    PIPELINE.replace("%zero =", "%bool = OpTypeBool\n$&").replace(
      "OpStore %position %moved",
      `%less = OpFOrdLessThan %bool %bf %gain OpSelectionMerge %merge None OpBranchConditional %less %then %merge
      %then = OpLabel $& OpBranch %merge %merge = OpLabel`,
    ),
  );
  const line =
    1 +
    toWgsl(branching)
      .code.split("\n")
      .findIndex((it) => /^ *if /.test(it));
  const opcodes = wgslInstructions(branching, {}, line).map(({ text }) => /Op\w+/.exec(text)[0]);
  expect(opcodes).toEqual(["OpFOrdLessThan", "OpSelectionMerge", "OpBranchConditional"]);
});

test("only the chosen entry point can be refused, and one that is not there stands for all", () => {
  const doubles = assemble(withDoubles(2));
  expect(wgsl(doubles, "spv1.6", { entryPoint: "vs" }).outcome.kind).toBe("translated");
  const { names, choice, outcome } = wgsl(doubles, "spv1.6", { entryPoint: "gone" });
  expect([names, choice.entryPoint, outcome.kind]).toEqual([["vs", "fs"], undefined, "refused"]);
});

test("a module with no entry point is refused in words", () => {
  const library = assemble("OpCapability Shader OpCapability Linkage OpMemoryModel Logical GLSL450");
  expect(wgsl(library, "spv1.6", {}).outcome).toEqual({
    kind: "refused",
    hindrances: [{ problem: "there is no entry point to translate", instructions: [] }],
  });
});

test("no verdict is given on a text that was not compiled", async () => {
  const gpuWith = (adapter) => ({ requestAdapter: async () => adapter });
  const features = new Set(["subgroups", "shader-f16"]);
  const lostDevice = {
    lost: Promise.resolve(),
    pushErrorScope() {},
    popErrorScope: async () => null,
    createShaderModule: () => ({ getCompilationInfo: async () => ({ messages: [] }) }),
    destroy() {},
  };
  const refusing = ({ requiredFeatures }) => Promise.reject(new Error(`no ${requiredFeatures}`));
  for (const [gpu, reason] of [
    [undefined, "this browser offers no WebGPU"],
    [gpuWith(null), "WebGPU has no adapter here"],
    [gpuWith({ features: new Set(["subgroups"]) }), "this browser's adapter lacks shader-f16"],
    [gpuWith({ features, requestDevice: refusing }), "no subgroups,shader-f16"],
    [gpuWith({ features, requestDevice: async () => lostDevice }), "the WebGPU device was lost"],
  ]) {
    const compiled = await compile({ code: "", requiredFeatures: [...features] }, gpu);
    expect(compiled).toEqual({ text: `Not compiled: ${reason}`, color: "dim", messages: [] });
  }
});
