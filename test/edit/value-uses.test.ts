import { expect, test } from "vitest";
import { hasOnlyPlainUses } from "../../src/edit/value-uses.js";
import { assemble, specialize, validate } from "../../src/index.js";
import { lower } from "../../src/ir/lower.js";
import { shader } from "../support/validate.js";

const env = "vulkan1.3";

/** A shader with the constants `%n` and `%i`, of 4 unsigned and signed, and `%list`, an array of `%n` floats. */
const withConstants = ({ annotations = "", globals = "", ...rest }) =>
  assemble(
    shader({
      annotations: `OpDecorate %n SpecId 0 OpDecorate %i SpecId 1 ${annotations}`,
      globals: `%n = OpSpecConstant %u32 4 %i = OpSpecConstant %i32 4 %list = OpTypeArray %f32 %n
        %toList = OpTypePointer Private %list %v = OpVariable %toList Private ${globals}`,
      ...rest,
    }),
    { env: "vulkan1.1" },
  );
const SIZE = {
  annotations: "OpDecorate %size BuiltIn WorkgroupSize",
  globals: `%Size = OpTypeVector %u32 3 %x = OpSpecConstantOp %u32 ISub %n %u1 %size = OpSpecConstantComposite %Size %x %u1 %u1`,
};

test.each([
  ["arithmetic", { body: "%sum = OpIAdd %u32 %n %u1" }, { 0: 9 }],
  ["a whole array", { body: "%all = OpLoad %list %v OpStore %v %all" }, { 0: 1 }],
  [
    "a negative index",
    { globals: "%toPart = OpTypePointer Private %f32", body: "%p = OpAccessChain %toPart %v %i" },
    { 1: -1 },
  ],
  ["a workgroup size", SIZE, { 0: 9 }],
])("%s needs no validation, and stays valid", (_, parts, values) => {
  const words = withConstants(parts);
  expect(hasOnlyPlainUses(lower(words))).toBe(true);
  for (const freeze of ["given", "all", "none"] as const)
    expect(validate(specialize(words, values, { freeze }), { env })).toEqual([]);
});

test.each([
  ["an empty array", {}, { 0: 0 }],
  ["a negative length", { globals: "%other = OpTypeArray %u32 %i" }, { 1: -1 }],
  ["an empty workgroup", SIZE, { 0: 1 }],
  ["a part past the end", { body: "%all = OpLoad %list %v %part = OpCompositeExtract %f32 %all 3" }, { 0: 2 }],
  [
    "too many constituents",
    { globals: "%one = OpConstant %f32 1 %four = OpConstantComposite %list %one %one %one %one" },
    { 0: 2 },
  ],
  [
    "a part past the end, within a struct",
    { globals: "%Outer = OpTypeStruct %list %any = OpUndef %Outer", body: "%part = OpCompositeExtract %f32 %any 0 3" },
    { 0: 2 },
  ],
])("%s is refused", (_, parts, values) => {
  const words = withConstants(parts);
  expect(validate(words, { env })).toEqual([]);
  for (const freeze of ["given", "all", "none"] as const)
    expect(() => specialize(words, values, { freeze })).toThrow(expect.objectContaining({ code: "edit/value" }));
});

test("a computed constant does not take the name of a given one", () => {
  const words = assemble(`OpCapability Shader OpCapability Linkage OpMemoryModel Logical GLSL450
    OpName %sum "sum" OpName %taps "taps" OpDecorate %taps SpecId 0 %int = OpTypeInt 32 1 %one = OpConstant %int 1
    %sum = OpSpecConstantOp %int IAdd %one %one %taps = OpSpecConstant %int 3`);
  expect(lower(specialize(words, { taps: 2 })).globals.at(-1).name).toBe("taps");
});
