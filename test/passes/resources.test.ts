import { describe, expect, test } from "vitest";
import * as ir from "../../src/entries/ir.js";
import { assemble, Decoration, disassemble, Op, validate } from "../../src/index.js";
import { descriptors } from "../support/descriptor-samples.js";
import { runPasses } from "../support/passes.js";
import { shader } from "../support/validate.js";

function run(input, ...steps) {
  expect(validate(input)).toEqual([]);
  const output = runPasses(input, steps);
  expect(validate(output)).toEqual([]);
  return output;
}

const refusal = (code, text) => expect.objectContaining({ code, message: expect.stringContaining(text) });

describe("splitDescriptors", () => {
  const split = (parts, options = {}) =>
    ir
      .lower(run(descriptors(parts), ir.splitDescriptors(options)))
      .globals.filter(({ op }) => op === Op.Variable)
      .map((it) => `${it.name}@${ir.findDecoration(it, Decoration.Binding)!.literals[0]}`);

  test("numbers and names the parts that are used", () => {
    expect(split({ use: "%u1 %u2" })).toEqual(["all[1][2]@9"]);
    expect(split({ type: "%Materials", use: "%u1 %u0 %u2" })).toEqual(["all[1].maps[2]@10"]);
    expect(split({ type: "%Materials", use: "%u1 %u1" })).toEqual(["all[1].1@11"]);
    expect(split({})).toEqual([]);
  });

  test("splits only what it is asked to", () => {
    const parts = { type: "%Materials", use: "%u1 %u0 %u2" };
    expect(split(parts, { structs: false })).toEqual(["all[1]@8"]);
    expect(split(parts, { arrays: false })).toEqual(["all[1].maps@8"]);
    expect(split({ use: "%u1 %u2" }, { arrays: false })).toEqual(["all@4"]);
  });

  test("makes every part of a variable that an entry point lists", () => {
    expect(split({ type: "%Row", listed: true })).toEqual(["all[0]@4", "all[1]@5", "all[2]@6"]);
  });

  test("follows chains of chains, copies, and parts of a loaded whole", () => {
    const chains = "%a = OpAccessChain %row %all %u1 %b = OpCopyObject %row %a %c = OpAccessChain %one %b %u0";
    expect(split({ body: `${chains} %d = OpLoad %sampler %c` })).toEqual(["all[1][0]@7"]);
    const body = "%a = OpLoad %Grid %all %b = OpCompositeExtract %Row %a 1 %c = OpCompositeExtract %sampler %b 1";
    expect(split({ body })).toEqual(["all[1][1]@8"]);
  });

  const buffers = (body) =>
    assemble(
      shader({
        head: 'OpExtension "SPV_GOOGLE_hlsl_functionality1"',
        annotations: `OpName %all "all" OpName %counters "counters" OpDecorate %Data BufferBlock OpMemberDecorate %Data 0 Offset 0
          OpDecorate %all DescriptorSet 0 OpDecorate %all Binding 0 OpDecorateId %all CounterBuffer %counters
          OpDecorate %counters DescriptorSet 0 OpDecorate %counters Binding 2`,
        globals: `%u2 = OpConstant %u32 2 %Data = OpTypeStruct %u32 %Two = OpTypeArray %Data %u2
          %word = OpTypePointer Uniform %u32 %pointer = OpTypePointer Uniform %Two
          %counters = OpVariable %pointer Uniform %all = OpVariable %pointer Uniform`,
        body,
      }),
      { env: "spv1.3" },
    );

  test("reads a buffer where the whole was read, and gives it its own counter", () => {
    const body = `%old = OpLoad %Two %all %at = OpAccessChain %word %all %u1 %u0 OpStore %at %u1
      %value = OpCompositeExtract %u32 %old 1 0`;
    const text = disassemble(run(buffers(body), ir.splitDescriptors()));
    expect(text).toMatch(/OpLoad \S+ %all_1_[^]*OpStore/);
    expect(text).toContain("%all_1_ CounterBuffer %counters_1_");
  });

  const neighbor = (binding) => ({
    use: "%u0 %u1",
    annotations: `OpDecorate %other DescriptorSet 2 OpDecorate %other Binding ${binding}`,
    globals: "%other = OpVariable %one UniformConstant",
    body: "%its = OpLoad %sampler %other",
  });

  test.each([
    ["is not a constant", { use: "%u0 %open" }],
    ["is out of range", { use: "%u0 %u3" }],
    ["can be specialized", { type: "%Open", use: "%u0" }],
    ["more variables", { type: "%Huge", listed: true }],
    ["as a whole", { body: "%a = OpLoad %Grid %all %s = OpUndef %Row %b = OpCompositeInsert %Grid %s %a 0" }],
    ["share binding 5 of set 2", neighbor(5)],
  ])("refuses: %s", (text, parts) => {
    expect(() => runPasses(descriptors(parts), [ir.splitDescriptors()])).toThrow(
      refusal("optimize/descriptor-split", text),
    );
  });

  test("takes a neighbor at a binding that no used part has", () => {
    expect(split(neighbor(6))).toHaveLength(2);
  });
});

describe("robustAccess", () => {
  const clamped = (body, head = "", annotations = "") => {
    const text = shader({
      head: `OpCapability Int8 OpCapability ShaderNonUniform ${head}`,
      annotations,
      globals: `%i8 = OpTypeInt 8 1 %u300 = OpConstant %u32 300 %Many = OpTypeArray %u32 %u300
        %many = OpTypePointer Private %Many %word = OpTypePointer Private %u32 %table = OpVariable %many Private
        %narrow = OpSpecConstant %i8 1 %i = OpSpecConstant %u32 1 %vector = OpConstantNull %f32x4`,
      entry: 'OpEntryPoint GLCompute %main "main" %table OpExecutionMode %main LocalSize 1 1 1',
      body,
    });
    return disassemble(run(assemble(text), ir.robustAccess));
  };

  test("mends a constant index without code", () => {
    const text = clamped("%a = OpAccessChain %word %table %u300 %b = OpAccessChain %word %table %u1");
    expect(text).toMatch(/OpAccessChain .* %uint_299\n.*OpAccessChain .* %uint_1\n/);
    expect(text).not.toContain("OpExtInst");
  });

  test("keeps the bound within a narrow index", () => {
    expect(clamped("%a = OpAccessChain %word %table %narrow")).toMatch(/SClamp \S+ %char_0 %char_127/);
  });

  test("clamps the choice of a lane", () => {
    expect(clamped("%a = OpVectorExtractDynamic %f32 %vector %i")).toMatch(/SClamp \S+ %uint_0 %uint_3/);
  });

  test("keeps NonUniform on the index", () => {
    const text = clamped(
      "%j = OpCopyObject %u32 %i %a = OpAccessChain %word %table %j",
      "",
      "OpDecorate %j NonUniform",
    );
    expect(text).toContain(`OpDecorate ${/(%\w+) = OpExtInst /.exec(text)![1]} NonUniform`);
  });

  test("refuses what it cannot bound", () => {
    const code = "optimize/unbounded-access";
    expect(() => clamped("", "OpCapability VariablePointers")).toThrow(refusal(code, "variable pointers"));
    const unbounded = shader({
      globals: `%sampler = OpTypeSampler %All = OpTypeRuntimeArray %sampler %one = OpTypePointer UniformConstant %sampler
        %pointer = OpTypePointer UniformConstant %All %all = OpVariable %pointer UniformConstant`,
      body: "%at = OpAccessChain %one %all %u1",
    });
    expect(() => runPasses(assemble(unbounded), [ir.robustAccess])).toThrow(refusal(code, "array of descriptors"));
  });
});

test("removeDontInline keeps other controls, and lets the call be inlined", () => {
  const functions = "%f = OpFunction %void DontInline|Pure %action %start = OpLabel OpReturn OpFunctionEnd";
  const input = assemble(shader({ body: "%r = OpFunctionCall %void %f", functions }));
  expect(disassemble(run(input, ir.removeDontInline))).toContain("OpFunction %void Pure %");
  expect(disassemble(run(input, ir.removeDontInline, ir.inline()))).not.toContain("OpFunctionCall");
});
