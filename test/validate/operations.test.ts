import { expect, test } from "vitest";
import { codesIn, errorsIn, shader } from "../support/validate.js";

const head = `OpCapability Int64 OpCapability DotProduct OpCapability DotProductInput4x8BitPacked`;
const globals = `
  %u64 = OpTypeInt 64 0  %u2 = OpConstant %u32 2  %i1 = OpConstant %i32 1  %long = OpConstant %u64 1
  %f32x2x4 = OpTypeMatrix %f32x2 4  %f32x4x2 = OpTypeMatrix %f32x4 2  %f32x2x2 = OpTypeMatrix %f32x2 2
  %pair = OpTypeStruct %u32 %u32  %twin = OpTypeStruct %u32 %u32  %mixed = OpTypeStruct %u32 %f32
  %floats = OpTypeArray %f32 %u2
  %v2 = OpUndef %f32x2  %v4 = OpUndef %f32x4  %wide = OpUndef %f32x2x4  %tall = OpUndef %f32x4x2  %p = OpUndef %pair`;
const computing = (operation: string) => shader({ head, globals, body: `%r = Op${operation}` });

test.each([
  ["arithmetic/float", "FAdd %f32 %f1 %f1", "FAdd %f32 %f1 %u1"],
  ["arithmetic/integer", "IAdd %u32 %u1 %i1", "IAdd %u32 %u1 %long"],
  ["arithmetic/unsigned", "UDiv %u32 %u1 %u1", "UDiv %u32 %u1 %i1"],
  ["arithmetic/extended", "IAddCarry %pair %u1 %u1", "IAddCarry %mixed %u1 %u1"],
  ["arithmetic/product", "MatrixTimesVector %f32x2 %wide %v4", "MatrixTimesVector %f32x2 %wide %v2"],
  ["arithmetic/product", "VectorTimesMatrix %f32x4 %v2 %wide", "VectorTimesMatrix %f32x4 %v4 %wide"],
  ["arithmetic/product", "MatrixTimesMatrix %f32x2x2 %wide %tall", "MatrixTimesMatrix %f32x2x4 %wide %wide"],
  ["arithmetic/dot", "Dot %f32 %v2 %v2", "Dot %f32 %v2 %v4"],
  ["arithmetic/dot", "UDot %u32 %u1 %u1 PackedVectorFormat4x8Bit", "UDot %u32 %u1 %u1"],
  ["bits/shift", "ShiftLeftLogical %u32 %u1 %long", "ShiftLeftLogical %u32 %long %u1"],
  ["bits/field", "BitFieldUExtract %u32 %u1 %i1 %i1", "BitFieldUExtract %u32 %i1 %i1 %i1"],
  ["logic/compare", "IEqual %bool %u1 %i1", "IEqual %bool %u1 %long"],
  ["logic/select", "Select %f32x2 %true %v2 %v2", "Select %f32x2 %u1 %v2 %v2"],
  ["conversion/numeric", "UConvert %u32 %long", "UConvert %u32 %i1"],
  ["conversion/numeric", "ConvertFToS %i32 %f1", "ConvertFToS %i32 %v2"],
  ["conversion/bitcast", "Bitcast %u64 %v2", "Bitcast %u64 %v4"],
  ["composite/extract", "CompositeExtract %f32 %wide 3 1", "CompositeExtract %f32 %wide 1 3"],
  ["composite/insert", "CompositeInsert %pair %u1 %p 1", "CompositeInsert %pair %f1 %p 1"],
  ["composite/construct", "CompositeConstruct %f32x4 %v2 %f1 %f1", "CompositeConstruct %f32x4 %v2 %f1"],
  ["composite/construct", "CompositeConstruct %floats %f1 %f1", "CompositeConstruct %floats %f1 %u1"],
  ["composite/shuffle", "VectorShuffle %f32x2 %v2 %v4 5 0xffffffff", "VectorShuffle %f32x2 %v2 %v4 6 0"],
  ["composite/transpose", "Transpose %f32x4x2 %wide", "Transpose %f32x2x2 %wide"],
  ["composite/copy", "CopyLogical %twin %p", "CopyLogical %mixed %p"],
])("%s accepts %s and rejects %s", (code, valid, invalid) => {
  expect(codesIn(computing(valid))).toEqual([]);
  expect(codesIn(computing(invalid))).toEqual([code]);
});

test("the operation of a specialization constant follows the same rules, with the same operand names", () => {
  const adding = (operand: string) => shader({ globals: `%sum = OpSpecConstantOp %u32 IAdd %u1 ${operand}` });
  expect(codesIn(adding("%u1"))).toEqual([]);
  expect(errorsIn(adding("%f1"))).toMatchObject([
    { code: "arithmetic/integer", message: expect.stringContaining("Operand 2 of OpIAdd") },
  ]);
});

test("Vulkan counts the bits of 32-bit integers only, unless told otherwise", () => {
  const text = computing("BitCount %u32 %long");
  expect(errorsIn(text, { env: "vulkan1.3" })).toMatchObject([{ vuid: "VUID-RuntimeSpirv-None-10824" }]);
  expect(codesIn(text, { env: "vulkan1.3", allowVulkan32BitBitwise: true })).toEqual([]);
});

test("only a geometry shader emits vertices", () => {
  expect(codesIn(shader({ head: "OpCapability Geometry", body: "OpEmitVertex" }))).toEqual(["primitive/stage"]);
});

test.each([
  [16, []],
  [8, ["cooperative/multiply"]],
])("a cooperative product of 16 columns and %i rows", (rows, codes) => {
  const text = shader({
    head: `OpCapability CooperativeMatrixKHR OpCapability VulkanMemoryModel OpExtension "SPV_KHR_cooperative_matrix"`,
    globals: `%u2 = OpConstant %u32 2  %subgroup = OpConstant %u32 3  %n = OpConstant %u32 16  %k = OpConstant %u32 ${rows}
      %A = OpTypeCooperativeMatrixKHR %f32 %subgroup %n %n %u0  %a = OpUndef %A
      %B = OpTypeCooperativeMatrixKHR %f32 %subgroup %k %n %u1  %b = OpUndef %B
      %C = OpTypeCooperativeMatrixKHR %f32 %subgroup %n %n %u2  %c = OpUndef %C`,
    body: "%r = OpCooperativeMatrixMulAddKHR %C %a %b %c",
  });
  expect(codesIn(text.replace("GLSL450", "Vulkan"))).toEqual(codes);
});

test.each([
  ["ReadOnly", []],
  ["WriteOnly", ["pipe/operands"]],
])("reading a %s pipe", (access, codes) => {
  const text = `OpCapability Kernel OpCapability Addresses OpCapability Linkage OpCapability Pipes OpCapability GenericPointer
    OpMemoryModel Physical32 OpenCL
    %u32 = OpTypeInt 32 0  %four = OpConstant %u32 4  %Pipe = OpTypePipe ${access}  %Packet = OpTypePointer Generic %u32
    %Read = OpTypeFunction %u32 %Pipe %Packet
    %read = OpFunction %u32 None %Read  %pipe = OpFunctionParameter %Pipe  %packet = OpFunctionParameter %Packet
    %entry = OpLabel  %status = OpReadPipe %u32 %pipe %packet %four %four  OpReturnValue %status OpFunctionEnd`;
  expect(codesIn(text)).toEqual(codes);
});
