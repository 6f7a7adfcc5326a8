// Constant composites that look like a repeated scalar, but are none.
import { expect, test } from "vitest";
import { assemble, disassemble, optimize, validate } from "../../src/index.js";
import { shader } from "../support/validate.js";

test.each([
  ["an empty struct", "OpTypeStruct", "", ""],
  ["a struct of one bool", "OpTypeStruct %bool", "%true", "%false"],
  ["an array of one bool", "OpTypeArray %bool %u1", "%true", "%false"],
  ["a struct of one number", "OpTypeStruct %u32", "%u1", "%u0"],
])("a select between constants of %s keeps its type", (_, type, yes, no) => {
  const text = shader({
    head: "OpCapability Linkage",
    annotations: `OpDecorate %f LinkageAttributes "f" Export`,
    globals: `%false = OpConstantFalse %bool %type = ${type} %signature = OpTypeFunction %type %bool %type
      %yes = OpConstantComposite %type ${yes} %no = OpConstantComposite %type ${no}`,
    functions: `%f = OpFunction %type None %signature %c = OpFunctionParameter %bool %x = OpFunctionParameter %type
      %start = OpLabel %first = OpSelect %type %c %yes %no %either = OpSelect %type %c %x %no
      %not = OpLogicalNot %bool %c %result = OpSelect %type %not %first %either OpReturnValue %result OpFunctionEnd`,
  });
  const output = optimize(assemble(text));
  expect(validate(output)).toEqual([]);
  expect(disassemble(output)).toContain("OpSelect");
});
