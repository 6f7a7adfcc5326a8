import { describe, expect, it } from "vitest";
import { assemble, Op, validate, type ValidateOptions } from "../../src/index.js";
import { codesIn, shader } from "../support/validate.js";

type Parts = Parameters<typeof shader>[0];

const stage = (model: string, ...modes: string[]) => ({
  entry: `OpEntryPoint ${model} %main "main" ${modes.map((mode) => `OpExecutionMode %main ${mode}`).join(" ")}`,
});
const fragment = (...modes: string[]) => stage("Fragment", "OriginUpperLeft", ...modes);
const printf = 'OpExtension "SPV_KHR_non_semantic_info" %set = OpExtInstImport "NonSemantic.Notes"';
const interlock = {
  head: 'OpCapability FragmentShaderPixelInterlockEXT OpExtension "SPV_EXT_fragment_shader_interlock"',
  body: "OpBeginInvocationInterlockEXT OpEndInvocationInterlockEXT",
};
const clock = 'OpCapability ShaderClockKHR OpCapability Int64 OpExtension "SPV_KHR_shader_clock"';
const abort = (type: string) => ({
  head: 'OpCapability AbortKHR OpExtension "SPV_KHR_abort"',
  body: `OpAbortKHR ${type} %u1 %next = OpLabel`,
});
const nested = "%a = OpTypeStruct %u32 %b = OpTypeStruct %a";

// prettier-ignore
const cases: [code: string, invalid: Parts, valid: Parts, options?: ValidateOptions][] = [
  ["id/undefined", { body: "%a = OpIAdd %u32 %no %no" }, { body: "%a = OpIAdd %u32 %u1 %u1" }],
  ["id/forward", { globals: "%s = OpTypeStruct %t %t = OpTypeStruct" }, { globals: "%t = OpTypeStruct %s = OpTypeStruct %t" }],
  ["id/is-type", { body: "%a = OpIAdd %u32 %u1 %u32" }, {}],
  ["id/not-type", { body: "%a = OpUndef %u1" }, { body: "%a = OpUndef %u32" }],
  ["id/not-value", { body: "%a = OpIAdd %u32 %u1 %entry" }, {}],
  ["id/non-semantic", { head: printf, body: "%a = OpExtInst %u32 %set 1 %b = OpNot %u32 %a" }, { head: printf, body: "%a = OpExtInst %u32 %set 1 %b = OpExtInst %u32 %set 1 %a" }],
  ["layout/order", { annotations: 'OpDecorate %u1 RelaxedPrecision OpName %u0 "a" OpName %u1 "b"' }, { annotations: 'OpName %u0 "a"' }],
  ["layout/block", { globals: "%a = OpNot %u32 %u1 %b = OpNot %u32 %u1" }, { body: "%a = OpNot %u32 %u1" }],
  ["capability/missing", { globals: "%t = OpTypeImage %f32 1D 0 0 0 1 Unknown" }, { head: "OpCapability Sampled1D", globals: "%t = OpTypeImage %f32 1D 0 0 0 1 Unknown" }],
  ["capability/environment", { head: "OpCapability Linkage" }, { head: "OpCapability Int64" }, { env: "vulkan1.2" }],
  ["extension/missing", { head: "OpCapability MultiView" }, { head: 'OpCapability MultiView OpExtension "SPV_KHR_multiview"' }, { env: "vulkan1.0" }],
  ["extension/version", { head: 'OpExtension "SPV_EXT_mesh_shader"' }, { head: 'OpExtension "SPV_KHR_vulkan_memory_model"' }, { env: "spv1.3" }],
  ["extension/import", { head: '%set = OpExtInstImport "NonSemantic.Notes"' }, { head: printf }, { env: "spv1.5" }],
  ["literal/high-bits", { head: "OpCapability Int16", globals: "%t = OpTypeInt 16 1 %c = OpConstant %t !0xffff" }, { head: "OpCapability Int16", globals: "%t = OpTypeInt 16 1 %c = OpConstant %t -1" }],
  ["binary/unknown-enumerant", { annotations: "OpSource !999 1" }, { annotations: "OpSource GLSL 450" }],
  ["limit/struct-depth", { globals: `${nested} %c = OpTypeStruct %b` }, { globals: nested }, { maxStructDepth: 2 }],
  ["limit/struct-members", { globals: "%s = OpTypeStruct %u32 %u32" }, { globals: nested }, { maxStructMembers: 1 }],
  ["mode/combination", stage("Fragment"), fragment()],
  ["mode/combination", fragment("DepthLess", "DepthGreater"), fragment("DepthLess")],
  ["mode/stage", stage("Vertex", "DepthLess"), stage("Vertex")],
  ["mode/duplicate", fragment("DepthLess", "DepthLess"), fragment("DepthLess")],
  ["mode/local-size", stage("GLCompute", "LocalSize 1 0 1"), stage("GLCompute")],
  ["mode/local-size", stage("GLCompute"), {}, { env: "vulkan1.0" }],
  ["mode/vulkan", stage("Fragment", "OriginLowerLeft"), fragment(), { env: "vulkan1.0" }],
  ["debug/line", { body: "OpLine %u1 1 1" }, { annotations: '%file = OpString "a"', body: "OpLine %file 1 1" }],
  ["debug/source-continued", { annotations: 'OpSourceContinued "b"' }, { annotations: 'OpSource GLSL 450 OpSourceContinued "b"' }],
  ["misc/clock", { head: clock, body: "%t = OpReadClockKHR %u32 %u1" }, { head: clock, globals: "%u64 = OpTypeInt 64 0", body: "%t = OpReadClockKHR %u64 %u1" }],
  ["misc/interlock", { ...interlock, ...fragment(), body: "OpEndInvocationInterlockEXT" }, { ...interlock, ...fragment("PixelInterlockOrderedEXT") }],
  ["misc/abort", abort("%f32"), abort("%u32")],
];

describe("the structure of a module", () => {
  it.each(cases)("%s (%#)", (code, invalid, valid, options) => {
    expect(codesIn(shader(invalid), options)).toEqual([code]);
    expect(codesIn(shader(valid), options)).toEqual([]);
  });

  it.each<[string, (words: Uint32Array) => unknown]>([
    ["header/version", (words) => (words[1] = 0x10700)],
    ["header/version", (words) => (words[1] |= 1)],
    ["limit/id-bound", (words) => (words[3] = 1 << 23)],
    ["id/bound", (words) => words[3]--],
    ["binary/unknown-opcode", (words) => (words[words.indexOf(0x20000 | Op.TypeBool)] |= 0xffff)],
  ])("%s in damaged words (%#)", (code, damage) => {
    const words = assemble(shader({}));
    damage(words);
    expect(validate(words).map((it) => it.code)).toEqual([code]);
  });
});
