// Each kind of fault that the fuzzer has found in the passes.
import { expect, test } from "vitest";
import { assemble, disassemble, optimize, validate } from "../../src/index.js";
import { lift, lower, PassManager, simplify } from "../../src/entries/ir.js";
import { shader } from "../support/validate.js";

test.each([
  [
    "an index past a struct's end",
    "%s = OpTypeStruct %u32 %u32",
    "%n = OpNot %u32 %any %c = OpCompositeConstruct %s %n %n %x = OpCompositeExtract %u32 %c 6",
  ],
  [
    "a constant with too few parts",
    "%short = OpConstantComposite %f32x4 %f1",
    "%x = OpCompositeConstruct %f32x4 %short",
  ],
  [
    "lanes that are too narrow",
    "%u64 = OpTypeInt 64 0 %v = OpTypeVector %u64 2 %c = OpConstantComposite %v %u1 %u1",
    "%x = OpNot %v %c",
  ],
  [
    "a store to a condition",
    "%flag = OpSpecConstantTrue %bool",
    "OpSelectionMerge %end None OpBranchConditional %flag %then %end %then = OpLabel OpStore %flag %u1 OpBranch %end %end = OpLabel",
  ],
])("simplify does not trip over %s", (_, globals, body) => {
  const program = lower(assemble(shader({ globals: `%any = OpSpecConstant %u32 0 ${globals}`, body })));
  new PassManager([simplify]).run(program);
  expect(lift(program).functions).toHaveLength(1);
});

test("a store through a pointer that was never set stays valid", () => {
  const text = shader({
    head: "OpCapability VariablePointers",
    globals: "%shared = OpTypePointer Workgroup %u32 %holder = OpTypePointer Function %shared",
    body: "%held = OpVariable %holder Function %p = OpLoad %shared %held OpStore %p %u1",
  });
  expect(validate(optimize(assemble(text)))).toEqual([]);
});

test("an index that folds to a negative constant keeps its bits, and the module stays valid", () => {
  const text = shader({
    globals: `%zero = OpConstant %i32 0 %one = OpConstant %i32 1 %guard = OpSpecConstantFalse %bool
      %array = OpTypeArray %u32 %u1 %whole = OpTypePointer Workgroup %array %part = OpTypePointer Workgroup %u32
      %a = OpVariable %whole Workgroup`,
    body: `OpSelectionMerge %end None OpBranchConditional %guard %then %end
      %then = OpLabel %i = OpISub %i32 %zero %one %p = OpAccessChain %part %a %i
      %old = OpAtomicIAdd %u32 %p %u1 %u0 %u1 OpBranch %end %end = OpLabel`,
    entry: 'OpEntryPoint GLCompute %main "main" %a OpExecutionMode %main LocalSize 1 1 1',
  });
  const output = optimize(assemble(text));
  expect(validate(output)).toEqual([]);
  expect(disassemble(output)).toMatch(/OpConstant %\w+ 4294967295/);
});

test("RayTmax is read again after a report, though it is not marked Volatile", () => {
  const text = `OpCapability RayTracingKHR OpExtension "SPV_KHR_ray_tracing" OpMemoryModel Logical GLSL450
    OpEntryPoint IntersectionKHR %main "main" %tmax OpDecorate %tmax BuiltIn RayTmaxKHR
    %void = OpTypeVoid %fn = OpTypeFunction %void %bool = OpTypeBool %f32 = OpTypeFloat 32 %u32 = OpTypeInt 32 0
    %kind = OpConstant %u32 0 %input = OpTypePointer Input %f32 %tmax = OpVariable %input Input
    %main = OpFunction %void None %fn %start = OpLabel
    %a = OpLoad %f32 %tmax %first = OpReportIntersectionKHR %bool %a %kind
    %b = OpLoad %f32 %tmax %second = OpReportIntersectionKHR %bool %b %kind OpReturn OpFunctionEnd`;
  expect(disassemble(optimize(assemble(text))).match(/OpLoad/g)).toHaveLength(2);
});
