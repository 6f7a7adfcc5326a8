// Each kind of fault that the fuzzer has found in the IR's reader and checker.
import { expect, test } from "vitest";
import { assemble, splitSamplers } from "../../src/index.js";
import { lift, lower, verify } from "../../src/entries/ir.js";
import { shader } from "../support/validate.js";

test.each([
  ["a type as a pointer", "OpStore %u32 %u1", "ir/type"],
  ["a type as a part", "%x = OpCompositeConstruct %f32x4 %f1 %f1 %f1 %f32", "ir/type"],
  ["a type as a selector", "OpSelectionMerge %end None OpSwitch %u32 %end %end = OpLabel", "ir/type"],
  ["a type as a phi's input", "OpBranch %a %a = OpLabel OpBranch %b %b = OpLabel %x = OpPhi %u32 %u32 %a", "ir/type"],
  ["a value returned from a void function", "OpReturnValue %u1 %dead = OpLabel", "ir/type"],
  ["a constant as a callee", "%x = OpFunctionCall %void %u1", "ir/function"],
])("%s is refused before a pass can trip over it", (_, body, code) => {
  expect(() => lower(assemble(shader({ body })))).toThrow(expect.objectContaining({ code }));
});

test("a debug statement that is its own type is refused", () => {
  const head = '%debug = OpExtInstImport "NonSemantic.Shader.DebugInfo.100"';
  const words = assemble(shader({ head, body: "%x = OpExtInst %x %debug DebugDeclare %u1 %u1 %u1" }));
  expect(() => lower(words)).toThrow(expect.objectContaining({ code: "ir/undefined" }));
});

test("splitSamplers leaves alone the type of a declaration that omits its params", () => {
  const words = assemble(`OpCapability Shader OpCapability Linkage OpMemoryModel Logical GLSL450
    OpDecorate %f LinkageAttributes "f" Import
    %u32 = OpTypeInt 32 0 %takes = OpTypeFunction %u32 %u32 %f = OpFunction %u32 None %takes OpFunctionEnd`);
  expect(splitSamplers(words)).toEqual(words);
});

test("a string ends at its first zero, whatever pads it", () => {
  const program = lower(
    assemble(shader({ head: "%set = OpExtInstImport !0x4c534c47 !0x6474732e !0x3035342e !0x10000000" })),
  );
  verify(program);
  expect(lift(program).extInstImports[0].operands[0].value).toBe("GLSL.std.450");
});
