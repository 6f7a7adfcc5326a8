import { describe, expect, it } from "vitest";
import { codesIn, shader } from "../support/validate.js";

const nonSemantic = (name) => `OpExtension "SPV_KHR_non_semantic_info" %set = OpExtInstImport "NonSemantic.${name}"`;

const glsl = (call) =>
  shader({
    head: '%set = OpExtInstImport "GLSL.std.450"',
    globals: `%v = OpConstantNull %f32x2  %pair = OpTypeStruct %f32 %i32  %ptr = OpTypePointer Function %f32
      %square = OpTypeMatrix %f32x2 2  %m22 = OpConstantNull %square  %tall = OpTypeMatrix %f32x4 2  %m24 = OpConstantNull %tall`,
    body: `%p = OpVariable %ptr Function  %r = OpExtInst ${call.replace(" ", " %set ")}`,
  });

const opencl = (call) => `
  OpCapability Kernel OpCapability Addresses OpCapability Linkage %set = OpExtInstImport "OpenCL.std"
  OpMemoryModel Physical32 OpenCL
  %void = OpTypeVoid  %action = OpTypeFunction %void  %u32 = OpTypeInt 32 0  %f32 = OpTypeFloat 32
  %f32x2 = OpTypeVector %f32 2  %ptr = OpTypePointer Function %f32  %u1 = OpConstant %u32 1  %f1 = OpConstant %f32 1
  %f = OpFunction %void None %action  %entry = OpLabel  %p = OpVariable %ptr Function
  %r = OpExtInst ${call.replace(" ", " %set ")} OpReturn OpFunctionEnd`;

// The source has two lines, "a" and "bc", and the second is split over two strings.
const debug = (global, local = "DebugNoLine") =>
  shader({
    head: nonSemantic("Shader.DebugInfo.100"),
    annotations: '%name = OpString "name"  %start = OpString "a\r\nb"  %rest = OpString "c"',
    globals: `%u2 = OpConstant %u32 2  %u3 = OpConstant %u32 3  %u4 = OpConstant %u32 4
      %source = OpExtInst %void %set DebugSource %name %start  %more = OpExtInst %void %set DebugSourceContinued %rest
      %basic = OpExtInst %void %set DebugTypeBasic %name %u1 %u3 %u0  %g = OpExtInst %void %set ${global}`,
    body: `%l = OpExtInst %void %set ${local}`,
  });
const line = (place) => debug("DebugInfoNone", `DebugLine %source ${place}`);

const clspv = (version, name) =>
  shader({
    head: nonSemantic(`ClspvReflection.${version}`),
    annotations: `%name = OpString "${name}"`,
    functions: "%kernel = OpExtInst %void %set Kernel %main %name %u1",
  });

describe("extended instruction sets", () => {
  it.each([
    ["glsl/operand-type", glsl("%f32 Sqrt %f1"), glsl("%f32 Sqrt %u1")],
    ["glsl/operand-type", glsl("%i32 SAbs %u1"), glsl("%i32 SAbs %f1")],
    ["glsl/operand-type", glsl("%f32 Determinant %m22"), glsl("%f32 Determinant %m24")],
    ["glsl/operand-type", glsl("%f32 Modf %f1 %p"), glsl("%f32x2 Modf %v %p")],
    ["glsl/operand-type", glsl("%pair FrexpStruct %f1"), glsl("%pair ModfStruct %f1")],
    ["glsl/reserved", glsl("%f32 FMix %f1 %f1 %f1"), glsl("%u32 IMix %u1 %u1 %u1")],
    ["opencl/operand-type", opencl("%f32 native_sin %f1"), opencl("%u32 native_sin %u1")],
    ["opencl/operand-type", opencl("%f32 fract %f1 %p"), opencl("%f32 frexp %f1 %p")],
    ["opencl/operand-type", opencl("%f32x2 vloadn %u1 %p 2"), opencl("%f32x2 vloadn %u1 %p 3")],
    ["opencl/operand-type", opencl("%f32x2 vloadn %u1 %p 2"), opencl("%f32x2 vloadn %f1 %p 2")],
    ["debug-info/operand", debug("DebugTypeVector %basic %u4"), debug("DebugTypeVector %source %u4")],
    ["debug-info/operand", debug("DebugTypeVector %basic %u1"), debug("DebugTypeVector %basic %u0")],
    ["debug-info/operand", debug("DebugTypeArray %basic %u1 %u2"), debug("DebugTypeArray %basic %u1 %f1")],
    ["debug-info/operand", line("%u2 %u2 %u1 %u3"), line("%u2 %u2 %u1 %u4")],
    ["debug-info/operand", line("%u1 %u2 %u2 %u1"), line("%u1 %u2 %u3 %u1")],
    ["debug-info/operand", line("%u1 %u2 %u0 %u0"), line("%u1 %u3 %u0 %u0")],
    ["debug-info/operand", line("%u1 %u1 %u1 %u2"), line("%u1 %u1 %u2 %u1")],
    ["binary/missing-operand", debug("DebugTypeVector %basic %u2"), debug("!6 %basic")],
    ["clspv/operand", clspv(5, "main"), clspv(5, "other")],
    ["clspv/version", clspv(5, "main"), clspv(4, "main")],
  ])("%s (%#)", (code, valid, invalid) => {
    expect(codesIn(valid)).toEqual([]);
    expect(codesIn(invalid)).toEqual([code]);
  });
});
