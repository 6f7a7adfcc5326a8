import { expect, test } from "vitest";
import { assemble, disassemble, link, optimize, validate } from "../../src/index.js";
import { matrices, microscaling, NEW_EXTENSION_CASES } from "../support/new-extensions.js";

function optimized(text) {
  const words = optimize(assemble(text));
  expect(validate(words)).toEqual([]);
  return disassemble(words);
}

const entry = 'OpEntryPoint GLCompute %main "main" %out OpExecutionMode %main LocalSize 1 1 1';
const output = (type) => `%Out = OpTypePointer Workgroup ${type}  %out = OpVariable %Out Workgroup`;

test.each(NEW_EXTENSION_CASES.filter(([, , , code]) => !code))("%s stays valid", (_, env, text) => {
  expect(validate(optimize(assemble(text, { env })), { env })).toEqual([]);
});

test.each([
  ["%x = OpFConvert %f32 %four", /OpFConvert %float \S+/],
  // The null scale is 2 to the -127, and no zero.
  ["%y = OpFConvert %f32 %none  %x = OpFMul %f32 %y %y", /OpFConvert[^]*OpFMul/],
  ["%y = OpFConvert %mx %f1  %x = OpFConvert %f32 %y", /OpFConvert %mxint8[^]*OpFConvert %float/],
  ["%y = OpBitcastExtractEXT %f4 %u1 %u0  %x = OpFConvert %f32 %y", /OpBitcastExtractEXT/],
])("%s is not folded as if its floats were IEEE's", (body, kept) => {
  expect(
    optimized(microscaling({ entry, globals: output("%f32"), body: `${body}  OpStore %out %x Volatile` })),
  ).toMatch(kept);
});

test("an extraction is merged with its twin, and dropped when unused", () => {
  const body = `%x = OpBitcastExtractEXT %f4 %u1 %u0  %y = OpBitcastExtractEXT %f4 %u1 %u0  %z = OpBitcastExtractEXT %f6 %u1 %u0
    %a = OpFConvert %f32 %x  %b = OpFConvert %f32 %y  %sum = OpFAdd %f32 %a %b  OpStore %out %sum Volatile`;
  expect(
    optimized(microscaling({ entry, globals: output("%f32"), body })).match(/= OpBitcastExtractEXT/g),
  ).toHaveLength(1);
});

test.each([
  ["%f16", "%f32", "OpFConvert"],
  ["%u32", "%u64", "OpUConvert"],
])("widening %s and narrowing it again keeps a transposition", (narrow, wide, op) => {
  const text = matrices("CooperativeMatrixConversionsEXT Int64", {
    entry,
    annotations: "OpDecorate %wide CooperativeMatrixTransposeEXT",
    globals: `%u64 = OpTypeInt 64 0  ${output(narrow)}  %Narrow = OpTypeCooperativeMatrixKHR ${narrow} %u3 %u8 %u8 %u2
      %Wide = OpTypeCooperativeMatrixKHR ${wide} %u3 %u8 %u8 %u0`,
    body: `%m = OpCooperativeMatrixLoadKHR %Narrow %out %u0 %u8  %wide = ${op} %Wide %m  %back = ${op} %Narrow %wide
      OpCooperativeMatrixStoreKHR %out %back %u0 %u8`,
  });
  expect(optimized(text)).toContain("CooperativeMatrixTransposeEXT");
});

test("an export replaces a weak definition, in either order", () => {
  const library = (linkage, value) =>
    assemble(`OpCapability Shader OpCapability Linkage OpCapability WeakLinkageAMD OpExtension "SPV_AMD_weak_linkage"
      OpMemoryModel Logical GLSL450  OpDecorate %f LinkageAttributes "f" ${linkage}
      %u32 = OpTypeInt 32 0  %value = OpConstant %u32 ${value}  %type = OpTypeFunction %u32
      %f = OpFunction %u32 None %type  %entry = OpLabel OpReturnValue %value OpFunctionEnd`);
  const inputs = [library("WeakAMD", 1), library("Export", 2)];
  for (const order of [inputs, inputs.toReversed()])
    expect(disassemble(link(order, { createLibrary: true })).match(/OpReturnValue.*/g)).toEqual([
      "OpReturnValue %uint_2",
    ]);
});
