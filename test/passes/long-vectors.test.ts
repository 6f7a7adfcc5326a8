// Vectors whose length is a specialization constant.
import { expect, test } from "vitest";
import { assemble, disassemble, optimize, validate } from "../../src/index.js";
import { shader } from "../support/validate.js";

test.each([
  "OpIEqual %flags %x %x",
  "OpULessThan %flags %x %x",
  "OpUGreaterThanEqual %flags %x %zero",
  "OpLogicalAnd %flags %below %not_below",
])("%s stays, since no constant has the right number of lanes", (operation) => {
  const input = assemble(
    shader({
      head: `OpCapability Linkage OpCapability LongVectorEXT OpExtension "SPV_EXT_long_vector"`,
      annotations: `OpDecorate %count SpecId 0 OpDecorate %f LinkageAttributes "f" Export`,
      globals: `%count = OpSpecConstant %u32 5 %numbers = OpTypeVectorIdEXT %u32 %count
        %flags = OpTypeVectorIdEXT %bool %count %zero = OpConstantNull %numbers
        %signature = OpTypeFunction %flags %numbers %numbers`,
      functions: `%f = OpFunction %flags None %signature %x = OpFunctionParameter %numbers %y = OpFunctionParameter %numbers
        %start = OpLabel %below = OpSLessThan %flags %x %y %not_below = OpLogicalNot %flags %below
        %result = ${operation} OpReturnValue %result OpFunctionEnd`,
    }),
  );
  const output = optimize(input);
  expect(validate(output)).toEqual([]);
  expect(disassemble(output)).toContain(operation.split(" ")[0]);
});

test("a shuffle does not take such a vector for one lane", () => {
  const text = shader({
    head: `OpCapability Linkage OpCapability LongVectorEXT OpExtension "SPV_EXT_long_vector"`,
    annotations: `OpDecorate %count SpecId 0 OpDecorate %f LinkageAttributes "f" Export`,
    globals: `%count = OpSpecConstant %u32 2 %numbers = OpTypeVectorIdEXT %u32 %count %pair = OpTypeVector %u32 2
      %zero = OpConstantNull %numbers %signature = OpTypeFunction %pair`,
    functions: `%f = OpFunction %pair None %signature %start = OpLabel
      %result = OpVectorShuffle %pair %zero %zero 0 1 OpReturnValue %result OpFunctionEnd`,
  });
  expect(validate(optimize(assemble(text)))).toEqual([]);
});
