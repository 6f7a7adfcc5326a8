import { expect, test } from "vitest";
import { assemble, disassemble, specialize, validate } from "../../src/index.js";
import { readCase } from "../support/cases.js";
import { shader } from "../support/validate.js";

const refuses = (edit, message) =>
  expect(edit).toThrow(expect.objectContaining({ code: "edit/value", message: expect.stringMatching(message) }));

/** A buffer of `%Block`, whose array `%list` has `%n` + `%m` elements. They default to 1 and 0. */
const buffer = (annotations, types, storageClass = "StorageBuffer") =>
  assemble(
    shader({
      annotations: `OpDecorate %n SpecId 0 OpDecorate %m SpecId 1 OpDecorate %Block Block ${annotations}
        OpMemberDecorate %Block 0 Offset 0 OpDecorate %v DescriptorSet 0 OpDecorate %v Binding 0`,
      globals: `%n = OpSpecConstant %u32 1 %m = OpSpecConstant %u32 0 %length = OpSpecConstantOp %u32 IAdd %n %m
        %list = OpTypeArray %f32 %length ${types}
        %pointer = OpTypePointer ${storageClass} %Block %v = OpVariable %pointer ${storageClass}`,
    }),
    { env: "vulkan1.1" },
  );
const STRIDE = "OpDecorate %list ArrayStride 4 ";
const FREEZES = ["given", "all", "none"] as const;

test.each(FREEZES)("an array may not run into the next member, freezing %s", (freeze) => {
  const { words } = readCase("edit-specialize-overlap.spvasm");
  refuses(() => specialize(words, { N: 5 }, { freeze }), /N=5.*no room before 20/);
  for (const N of [1, 2]) expect(validate(specialize(words, { N }, { freeze }), { env: "vulkan1.0" })).toEqual([]);
});

test.each(FREEZES)("an element may not outgrow its stride, freezing %s", (freeze) => {
  const words = buffer(
    `${STRIDE} OpDecorate %rows ArrayStride 8`,
    "%rows = OpTypeRuntimeArray %list %Block = OpTypeStruct %rows",
  );
  refuses(() => specialize(words, { 0: 3 }, { freeze }), /ArrayStride.*at least 12/);
  refuses(() => specialize(words, { 0: 0, 1: 0 }, { freeze }), /0=0.*at least 1/);
  expect(validate(specialize(words, { 0: 2 }, { freeze }), { env: "vulkan1.1" })).toEqual([]);
});

test.each(["given", "none"] as const)("a length of 0 may wait for another constant, freezing %s", (freeze) => {
  const first = specialize(buffer(STRIDE, "%Block = OpTypeStruct %list"), { 0: 0 }, { freeze });
  expect(validate(specialize(first, { 1: 4 }, { freeze: "all" }), { env: "vulkan1.1" })).toEqual([]);
  refuses(() => specialize(first, {}, { freeze: "all" }), /at least 1/);
});

test("a module keeps the layout rules that it had", () => {
  const followedAt = (offset) =>
    buffer(
      `OpDecorate %list ArrayStride 16 OpMemberDecorate %Block 1 Offset ${offset}`,
      "%Block = OpTypeStruct %list %f32",
      "Uniform",
    );
  const all = { freeze: "all" } as const;
  // Two elements end at 20, and std140 keeps what follows off their padding.
  refuses(() => specialize(followedAt(20), { 0: 2 }, all), /no room before 32/);
  // A member in the padding of the default length shows that the module is not laid out by std140.
  const loose = { env: "vulkan1.1", uniformBufferStandardLayout: true } as const;
  expect(validate(specialize(followedAt(4), {}, all), loose)).toEqual([]);
  refuses(() => specialize(followedAt(4), { 0: 2 }, all), /no room before 20/);
});

test("a module that is not for Vulkan is checked for overlaps too", () => {
  const words = buffer(`${STRIDE} OpMemberDecorate %Block 1 Offset 8`, "%Block = OpTypeStruct %list %f32");
  const unbound = assemble(disassemble(words).replace(/OpDecorate %\w+ DescriptorSet 0/, ""), { env: "spv1.3" });
  refuses(() => specialize(unbound, { 0: 3, 1: 0 }), /no room/);
  expect(validate(specialize(unbound, { 0: 2, 1: 0 }))).toEqual([]);
});

test("freezing folds OpQuantizeToF16 of any number", () => {
  const text = disassemble(specialize(readCase("edit-freeze-quantize.spvasm").words, {}, { freeze: "all" }));
  expect(text).not.toContain("Spec");
  expect(text).toMatch(/OpConstantComposite %v3float %float_n0x1p_128 %float_0 %float_1_5/);
});

test.each(["UDiv %u1 %n", "SMod %u1 %n", "ShiftLeftLogical %u1 %wide"])("freezing leaves no undefined %s", (op) => {
  const words = assemble(
    shader({
      annotations: "OpDecorate %n SpecId 0",
      globals: `%n = OpSpecConstant %u32 1 %wide = OpSpecConstantOp %u32 ISub %n %u1 %odd = OpSpecConstantOp %u32 ${op}
        %isZero = OpSpecConstantOp %bool IEqual %n %u0 %u7 = OpConstant %u32 7
        %length = OpSpecConstantOp %u32 Select %isZero %u7 %u1 %guarded = OpSpecConstantOp %u32 Select %isZero %length %odd
        %array = OpTypeArray %f32 %guarded`,
    }),
  );
  const text = disassemble(specialize(words, { 0: 0 }));
  expect(text).not.toContain("Spec");
  expect(text).toContain("OpTypeArray %float %uint_7");
});
