import { expect, test } from "vitest";
import { codesIn, shader } from "../support/validate.js";

const block = "OpDecorate %s Block OpMemberDecorate %s 0 Offset 0";
const struct = "%s = OpTypeStruct %u32";
const uniform = `${struct} %p = OpTypePointer Uniform %s %v = OpVariable %p Uniform`;
const bound = "OpDecorate %v DescriptorSet 0 OpDecorate %v Binding 0";
const fragment = 'OpEntryPoint Fragment %main "main" %v OpExecutionMode %main OriginUpperLeft';
const input = (type) => `%p = OpTypePointer Input ${type} %v = OpVariable %p Input`;

// In each, «wrong|right» gives the invalid module and its valid twin.
const CASES = [
  ["type/int", { head: "«|OpCapability Int64»", globals: "%t = OpTypeInt 64 0" }],
  ["type/float", { head: "«|OpCapability Float16»", globals: "%t = OpTypeFloat 16" }],
  ["type/vector", { globals: "%t = OpTypeVector %u32 «5|4»" }],
  ["type/matrix", { globals: "%t = OpTypeMatrix «%f32|%f32x2» 2" }],
  ["type/duplicate", { globals: "%t = OpTypeVector %f32 «2|3»" }],
  ["type/array", { globals: "%t = OpTypeArray %f32 «%u0|%u1»" }],
  ["type/struct", { globals: "%t = OpTypeStruct %u32 «%void|%f32»" }],
  ["type/struct", { globals: "%o = OpTypeSampler %a = OpTypeArray «%o|%u32» %u1 %t = OpTypeStruct %a" }],
  ["type/pointer", { globals: "%t = OpTypePointer «CrossWorkgroup|Workgroup» %u32" }],
  ["type/function", { globals: "%t = OpTypeFunction %void «%void|%u32»" }],
  [
    "type/storage-only",
    { head: "OpCapability «StoragePushConstant16|Int16»", globals: "%t = OpTypeInt 16 0 %c = OpConstant %t 1" },
  ],
  [
    "type/encoded-float",
    {
      head: 'OpCapability BFloat16TypeKHR OpExtension "SPV_KHR_bfloat16"',
      globals: "%t = OpTypeFloat 16 BFloat16KHR %c = OpUndef %t",
      body: "%r = «OpFNegate %t|OpFConvert %f32» %c",
    },
  ],
  ["constant/type", { globals: "%c = OpConstantFalse «%u32|%bool»" }],
  ["constant/composite", { globals: "%c = OpConstantComposite %f32x2 %f1 «%u1|%f1»" }],
  ["constant/composite", { globals: "%k = OpSpecConstant %f32 1 %c = Op«|Spec»ConstantComposite %f32x2 %f1 %k" }],
  ["constant/null", { globals: "%o = OpTypeSampler %a = OpTypeArray «%o|%u32» %u1 %c = OpConstantNull %a" }],
  ["constant/operation", { globals: "%c = OpSpecConstantOp «%f32 FNegate %f1|%u32 Not %u1»" }],
  ["annotation/target", { annotations: "OpDecorate «%u32|%s» Block OpMemberDecorate %s 0 Offset 0", globals: struct }],
  ["annotation/member", { annotations: "OpMemberDecorate %s «1|0» RelaxedPrecision", globals: struct }],
  ["annotation/group", { annotations: "%g = OpDecorationGroup OpGroupDecorate %g %u0 «%u0|%u1»" }],
  ["decoration/conflict", { annotations: `${block} «OpMemberDecorate %s 0 Offset 0|»`, globals: struct }],
  [
    "decoration/target",
    { annotations: "OpDecorate %g RelaxedPrecision %g = OpDecorationGroup OpGroupDecorate %g «%u32|%u1»" },
  ],
  ["decoration/block", { annotations: `${bound} «OpMemberDecorate %s 0 Offset 0|${block}»`, globals: uniform }],
  ["decoration/binding", { annotations: `${block} «|${bound}»`, globals: uniform }],
  [
    "decoration/push-constants",
    {
      annotations: block,
      globals: `${struct} %p = OpTypePointer PushConstant %s %a = OpVariable %p PushConstant %b = OpVariable %p PushConstant`,
      body: "%x = OpLoad %s %a %y = OpFunctionCall %void %f",
      functions: "%f = OpFunction %void None %action %l = OpLabel %z = OpLoad %s «%b|%a» OpReturn OpFunctionEnd",
    },
  ],
  [
    "decoration/entry-point",
    { entry: fragment, annotations: "OpDecorate %v Location 0 «|OpDecorate %v Flat»", globals: input("%u32") },
  ],
];

test.each(CASES)("%s (%#)", (code, parts) => {
  const codes = (choice) => codesIn(shader(parts).replace(/«(.*?)\|(.*?)»/g, choice), { env: "vulkan1.1" });
  expect(codes("$1")).toEqual([code]);
  expect(codes("$2")).toEqual([]);
});
