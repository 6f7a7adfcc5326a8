import { expect, test } from "vitest";
import { codesIn, errorsIn, shader } from "../support/validate.js";

const vulkan = { env: "vulkan1.4" } as const;
const vuidsIn = (text: string) => errorsIn(text, vulkan).map(({ vuid }) => vuid?.replace("VUID-StandaloneSpirv-", ""));

test("the size of a descriptor is a stride once an option gives it", () => {
  const heap = (element: string) =>
    shader({
      head: `OpCapability UntypedPointersKHR OpCapability DescriptorHeapEXT
        OpExtension "SPV_EXT_descriptor_heap" OpExtension "SPV_KHR_untyped_pointers"`,
      entry: 'OpEntryPoint GLCompute %main "main" %heap OpExecutionMode %main LocalSize 1 1 1',
      annotations: `OpDecorate %heap BuiltIn ResourceHeapEXT
        OpDecorateId %pair ArrayStrideIdEXT %size OpDecorateId %list ArrayStrideIdEXT %size`,
      globals: `%u2 = OpConstant %u32 2  %buffer = OpTypeBufferEXT Uniform  %size = OpConstantSizeOfEXT %u32 %buffer
        %pair = OpTypeArray %buffer %u2  %list = OpTypeRuntimeArray ${element}
        %pointer = OpTypeUntypedPointerKHR UniformConstant  %heap = OpUntypedVariableKHR %pointer UniformConstant`,
      body: "%p = OpUntypedAccessChainKHR %pointer %list %heap %u1",
    });
  const sized = { ...vulkan, bufferDescriptorLayout: "32:16" };
  expect(codesIn(heap("%buffer"), sized)).toEqual([]);
  expect(codesIn(heap("%pair"), vulkan)).toEqual([]);
  expect(errorsIn(heap("%pair"), sized)).toMatchObject([
    { code: "block-layout/stride", message: expect.stringContaining("at least 64, but it is 32") },
  ]);
});

test("an entry point that reconverges maximally cannot regroup its invocations", () => {
  const text = (mode: string) =>
    shader({
      head: 'OpCapability RayTracingKHR OpExtension "SPV_KHR_ray_tracing" OpExtension "SPV_KHR_maximal_reconvergence"',
      entry: `OpEntryPoint IntersectionKHR %main "main" ${mode}`,
      body: "%r = OpFunctionCall %void %report",
      functions: `%report = OpFunction %void None %action  %start = OpLabel
        %hit = OpReportIntersectionKHR %bool %f1 %u1  OpReturn OpFunctionEnd`,
    });
  const reconverging = text("OpExecutionMode %main MaximallyReconvergesKHR");
  expect(vuidsIn(text(""))).toEqual([]);
  expect(vuidsIn(reconverging)).toEqual(["MaximallyReconvergesKHR-09565"]);
  expect(codesIn(reconverging)).toEqual([]);
});

test.each([
  ["Fragment", "OriginUpperLeft OpExecutionMode %main NonCoherentTileAttachmentReadQCOM", "10690"],
  ["GLCompute", "TileShadingRateQCOM 2 2 1", "10691"],
])("tile shading in a %s stage needs its capability", (model, modes, number) => {
  const text = (capability: string) =>
    shader({
      head: `${capability} OpExtension "SPV_QCOM_tile_shading"`,
      entry: `OpEntryPoint ${model} %main "main" OpExecutionMode %main ${modes}`,
    });
  expect(vuidsIn(text("OpCapability TileShadingQCOM"))).toEqual([]);
  expect(vuidsIn(text(""))).toEqual([expect.stringContaining(`QCOM-${number}`)]);
});

test.each([
  ["%void %set 1 %format %u1", []],
  ["%void %set 1 %u1", ["ext/printf"]],
  ["%void %set !1", ["ext/printf"]],
  ["%u32 %set 1 %format", ["ext/printf"]],
])("DebugPrintf as %s", (operands, codes) => {
  const head = '%set = OpExtInstImport "NonSemantic.DebugPrintf"';
  const text = shader({ head, annotations: '%format = OpString "%u"', body: `%r = OpExtInst ${operands}` });
  expect(codesIn(text)).toEqual(codes);
});

test("a non-semantic instruction may have any result type", () => {
  const head = '%set = OpExtInstImport "NonSemantic.Other"';
  expect(codesIn(shader({ head, body: "%r = OpExtInst %action %set 1" }))).toEqual([]);
});

test.each(["OpConstantDataKHR", "OpSpecConstantDataKHR"])("%s is packed, and fills its array", (op) => {
  const text = (annotations: string, words: string) =>
    shader({
      head: 'OpCapability ConstantDataKHR OpExtension "SPV_KHR_constant_data"',
      annotations,
      globals: `%array = OpTypeArray %u32 %u1  %data = ${op} %array ${words}`,
    });
  expect(codesIn(text("", "7"))).toEqual([]);
  expect(codesIn(text("", "7 8"))).toEqual(["constant/data"]);
  expect(codesIn(text("OpDecorate %array ArrayStride 4", "7"))).toEqual(["constant/data"]);
});

test.each([
  ["%bytes", []],
  ["%words", ["annotation/target"]],
  ["%u8", ["annotation/target"]],
])("UTFEncodedKHR on %s", (target, codes) => {
  const text = shader({
    head: 'OpCapability Int8 OpCapability ConstantDataKHR OpExtension "SPV_KHR_constant_data"',
    annotations: `OpDecorate ${target} UTFEncodedKHR`,
    globals: "%u8 = OpTypeInt 8 0  %bytes = OpTypeArray %u8 %u1  %words = OpTypeArray %u32 %u1",
  });
  expect(codesIn(text)).toEqual(codes);
});
