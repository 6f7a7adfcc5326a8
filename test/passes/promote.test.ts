import { describe, expect, test } from "vitest";
import { assemble, Op, validate } from "../../src/index.js";
import { inline, privateToLocal, promote, propagateCopies } from "../../src/entries/ir.js";
import { reshape, scalarReplace, simplify, type PassStep } from "../../src/entries/ir.js";
import { pipelineFor } from "../../src/optimize/pipelines.js";
import { assertSameRuns, countOf, withoutIds } from "../support/ir-checks.js";
import { runPasses } from "../support/passes.js";
import { FLAVORS, randomProgram } from "../support/random-cfg.js";
import { shader } from "../support/validate.js";

const env = "vulkan1.1";

const errors = (words: Uint32Array, options = {}) =>
  validate(words, options).filter(({ severity }) => severity === "error");

/** A shader with the variables `%out` and `%uniforms`, and the unknown values `%x` and `%maybe`. */
const compute = (
  variables: string,
  body: string,
  { globals = "", annotations = "", ...rest }: Parameters<typeof shader>[0] = {},
) =>
  shader({
    ...rest,
    annotations: `${annotations} OpDecorate %Laid ArrayStride 16 OpDecorate %Block Block
      OpMemberDecorate %Block 0 Offset 0 OpDecorate %uniforms DescriptorSet 0 OpDecorate %uniforms Binding 0`,
    globals: `%u2 = OpConstant %u32 2 %Pair = OpTypeArray %u32 %u2 %Laid = OpTypeArray %u32 %u2
      %Nest = OpTypeStruct %u32 %Pair %Block = OpTypeStruct %Laid %u32x2 = OpTypeVector %u32 2
      %pU = OpTypePointer Function %u32 %pPair = OpTypePointer Function %Pair %pNest = OpTypePointer Function %Nest
      %pVector = OpTypePointer Function %u32x2 %pOut = OpTypePointer Workgroup %u32 %out = OpVariable %pOut Workgroup
      %pBlock = OpTypePointer Uniform %Block %pLaid = OpTypePointer Uniform %Laid %uniforms = OpVariable %pBlock Uniform
      %pair = OpConstantComposite %Pair %u1 %u2 ${globals}`,
    body: `${variables} %x = OpLoad %u32 %out %maybe = OpIEqual %bool %x %u1 ${body}`,
  });

function run(text: string, steps: PassStep[], target = env) {
  const words = runPasses(assemble(text, { env: target }), steps);
  expect(errors(words, { env: target })).toEqual([]);
  return words;
}

const localsIn = (words: Uint32Array) => withoutIds(words, 0).filter((it) => /^OpVariable % Function/.test(it)).length;

const when = (name: string, then: string, otherwise = "") => `OpSelectionMerge %${name}m None
  OpBranchConditional %maybe %${name}t %${name}e %${name}t = OpLabel ${then} OpBranch %${name}m
  %${name}e = OpLabel ${otherwise} OpBranch %${name}m %${name}m = OpLabel`;

const loop = (body: string) => `OpBranch %head %head = OpLabel OpLoopMerge %done %next None OpBranch %body
  %body = OpLabel ${body} OpBranch %next %next = OpLabel OpBranchConditional %maybe %head %done %done = OpLabel`;

const show = (pointer: string, name = "shown") => `%${name} = OpLoad %u32 ${pointer} OpStore %out %${name}`;

describe("promote", () => {
  const V = "%v = OpVariable %pU Function";

  test.each(FLAVORS)("keeps the meaning of random %s programs", (flavor) => {
    let promoted = 0;
    for (let seed = 0; seed < 60; seed++) {
      const input = randomProgram(flavor, seed);
      const output = runPasses(input, seed % 2 ? [promote] : [inline(), promote]);
      expect(errors(output), `seed ${seed}`).toEqual([]);
      assertSameRuns(input, output, false);
      if (localsIn(input) > 0 && localsIn(output) === 0) promoted++;
    }
    expect(promoted).toBeGreaterThan(20);
  });

  test.each([
    ["stores that meet", `${when("a", "OpStore %v %u1", "OpStore %v %u2")} ${show("%v")}`, 1],
    ["no load after the merge", when("a", `OpStore %v %u1 ${show("%v")}`, "OpStore %v %u2"), 0],
    ["a value carried round a loop", loop(`${show("%v")} OpStore %v %x`), 1],
    ["a temporary in a loop", loop(`${when("a", "OpStore %v %u1", "OpStore %v %u2")} ${show("%v")}`), 1],
  ])("makes only the phis needed for %s", (_, body, phis) => {
    const words = run(compute(V, body), [promote]);
    expect([localsIn(words), countOf(words, Op.Phi)]).toEqual([0, phis]);
  });

  test("many temporaries and many breaks need no phi", () => {
    const each = (text: (i: number) => string) => Array.from({ length: 2000 }, (_, i) => text(i)).join("\n");
    const step = (i: number) =>
      `OpStore %v${i} %x OpBranchConditional %maybe %done %g${i} %g${i} = OpLabel ${show(`%v${i}`, `s${i}`)}`;
    const variables = each((i) => `%v${i} = OpVariable %pU Function`);
    const words = run(compute(variables, loop(each(step))), [promote]);
    expect([localsIn(words), countOf(words, Op.Phi)]).toEqual([0, 0]);
  });

  test("leaves volatile accesses and arrays with variable indices", () => {
    const body = `OpStore %v %x Volatile ${show("%v")} %p = OpAccessChain %pU %a %x ${show("%p", "other")}`;
    expect(localsIn(run(compute(`${V} %a = OpVariable %pPair Function %pair`, body), [promote]))).toBe(2);
  });

  test("inserts and extracts parts, of vectors by any index", () => {
    const body = `%p = OpAccessChain %pU %v %x OpStore %p %u2 %q = OpAccessChain %pU %v %u1 ${show("%q")}`;
    const words = run(compute("%v = OpVariable %pVector Function", body), [promote]);
    expect(withoutIds(words, 1)).toContain("OpCompositeExtract (OpTypeInt 32 0) (OpVectorInsertDynamic % % % %) 1");
  });

  test("looks through OpCopyMemory", () => {
    expect(localsIn(run(compute(V, "OpCopyMemory %v %out OpCopyMemory %out %v"), [promote]))).toBe(0);
  });

  test("keeps NonUniform and RelaxedPrecision", () => {
    const head = 'OpCapability ShaderNonUniform OpExtension "SPV_EXT_descriptor_indexing"';
    const annotations = "OpDecorate %shown NonUniform OpDecorate %v RelaxedPrecision";
    const body = `${when("a", "OpStore %v %u1", "OpStore %v %x")} ${show("%v")}`;
    const lines = withoutIds(run(compute(V, body, { head, annotations }), [promote]), 1);
    expect(lines).toContain("OpDecorate (OpCopyObject % %) NonUniform");
    expect(lines).toContain("OpDecorate (OpPhi % % % % %) RelaxedPrecision");
  });

  test("turns a DebugDeclare into a DebugValue for each store and merge", () => {
    const head = 'OpExtension "SPV_KHR_non_semantic_info" %dbg = OpExtInstImport "NonSemantic.Shader.DebugInfo.100"';
    const entry = 'OpEntryPoint GLCompute %main "main" OpExecutionMode %main LocalSize 1 1 1 %name = OpString "v"';
    const globals = `%source = OpExtInst %void %dbg DebugSource %name %plain = OpExtInst %void %dbg DebugExpression
      %unit = OpExtInst %void %dbg DebugCompilationUnit %u1 %u2 %source %u2
      %type = OpExtInst %void %dbg DebugTypeBasic %name %u1 %u2 %u0
      %declared = OpExtInst %void %dbg DebugLocalVariable %name %type %source %u1 %u1 %unit %u0`;
    const body = `%d = OpExtInst %void %dbg DebugDeclare %declared %v %plain
      OpStore %v %u1 ${when("a", "OpStore %v %x")} ${show("%v")}`;
    const text = withoutIds(run(compute(V, body, { head, entry, globals }), [promote]), 1).join("\n");
    const values = [...text.matchAll(/Debug(?:Value|Declare) \(.*?\) \((\w+)/g)].map((match) => match[1]);
    expect(values).toEqual(["OpConstant", "OpLoad", "OpPhi"]);
  });

  test("in a kernel, is not stopped by lifetimes, alignment or an address held in a variable", () => {
    const text = `OpCapability Addresses OpCapability Kernel OpCapability Linkage OpCapability Int8
      OpMemoryModel Physical32 OpenCL %u8 = OpTypeInt 8 0 %u32 = OpTypeInt 32 0 %F = OpTypeFunction %u32 %u32
      %pByte = OpTypePointer Function %u8 %pU = OpTypePointer Function %u32 %ppU = OpTypePointer Function %pU
      %f = OpFunction %u32 None %F %x = OpFunctionParameter %u32 %entry = OpLabel
      %v = OpVariable %pU Function %holder = OpVariable %ppU Function %bytes = OpBitcast %pByte %v OpLifetimeStart %bytes 4
      OpStore %holder %v Aligned 4 %p = OpLoad %pU %holder Aligned 4 OpStore %p %x Aligned 4
      %y = OpLoad %u32 %v Aligned 4 OpLifetimeStop %bytes 4 OpReturnValue %y OpFunctionEnd`;
    const lines = withoutIds(run(text, [promote], "spv1.0"), 1);
    expect(lines.slice(-3, -1)).toEqual(["OpLabel", "OpReturnValue (OpFunctionParameter %)"]);
  });
});

describe("scalarReplace", () => {
  const N = "%n = OpVariable %pNest Function";

  test("frees a member from a neighbour that is indexed by a variable", () => {
    const body = `%p = OpAccessChain %pU %n %u0 OpStore %p %x %q = OpAccessChain %pU %n %u1 %x OpStore %q %u1
      ${show("%p")} ${show("%q", "other")}`;
    const lines = withoutIds(run(compute(N, body), [scalarReplace, promote]), 2);
    expect(lines.filter((it) => /^OpVariable.*Function/.test(it))).toEqual([
      "OpVariable (OpTypePointer Function (OpTypeArray % %)) Function",
    ]);
  });

  test("splits initializers and accesses to the whole", () => {
    const body = `%whole = OpLoad %Nest %m OpStore %n %whole %first = OpAccessChain %pU %m %u0 OpStore %first %x
      %p = OpAccessChain %pU %n %u1 %u1 ${show("%p")}`;
    const text = compute(`${N} %m = OpVariable %pNest Function %nest`, body, {
      globals: "%nest = OpConstantComposite %Nest %u0 %pair",
    });
    expect(withoutIds(run(text, [scalarReplace, promote, simplify]), 1)).toContain(
      "OpStore (OpVariable % Workgroup) (OpConstant % 2)",
    );
  });
});

describe("privateToLocal", () => {
  const globals = "%pPrivate = OpTypePointer Private %u32 %g = OpVariable %pPrivate Private %u1";
  const functions = `%other = OpFunction %void None %action %start = OpLabel ${show("%g", "old")} OpStore %g %u2
    OpReturn OpFunctionEnd`;

  test("leaves a variable whose function may run twice", () => {
    const body = "%a = OpFunctionCall %void %other %b = OpFunctionCall %void %other";
    expect(localsIn(run(compute("", body, { globals, functions }), [privateToLocal]))).toBe(0);
  });

  test("gives each entry point its own", () => {
    const entry = `OpEntryPoint GLCompute %main "main" OpEntryPoint GLCompute %other "other"
      OpExecutionMode %main LocalSize 1 1 1 OpExecutionMode %other LocalSize 1 1 1`;
    expect(localsIn(run(compute("", show("%g"), { globals, functions, entry }), [privateToLocal]))).toBe(2);
  });
});

describe("propagateCopies", () => {
  const A = "%a = OpVariable %pPair Function";
  const READ = `%p = OpAccessChain %pU %a %x ${show("%p")}`;
  const copy = (second: number) => `%from = OpAccessChain %pLaid %uniforms %u0 %laid = OpLoad %Laid %from
    %e0 = OpCompositeExtract %u32 %laid 0 %e1 = OpCompositeExtract %u32 %laid ${second}
    %copy = OpCompositeConstruct %Pair %e0 %e1 OpStore %a %copy`;

  test.each([
    ["a copy of a uniform array", copy(1), 0],
    ["a shuffled copy", copy(0), 1],
    ["a copy that is changed", `${copy(1)} %q = OpAccessChain %pU %a %u0 OpStore %q %x`, 1],
  ])("%s", (_, fill, locals) => {
    expect(localsIn(run(compute(A, `${fill} ${READ}`), [propagateCopies]))).toBe(locals);
  });

  const pushed = (text: string) =>
    text.replace(/OpDecorate %uniforms \w+ 0/g, "").replace(/\bUniform\b/g, "PushConstant");

  // Vulkan allows only a uniform index into an array of push constants, and a copy is how shaders get round that.
  test.each([
    ["%x", 1],
    ["%u1", 0],
  ])("a copy of pushed constants that is indexed by %s", (index, locals) => {
    const text = pushed(compute(A, `${copy(1)} %p = OpAccessChain %pU %a ${index} ${show("%p")}`));
    expect(localsIn(run(text, [propagateCopies]))).toBe(locals);
  });

  test.each([
    ["%x", 2],
    ["%u1", 1],
  ])("both arms read pushed constants at %s, which need be uniform only in each", (index, reads) => {
    const arm = (n: string) => `%p${n} = OpAccessChain %pWord %uniforms %u0 ${index} ${show(`%p${n}`, `r${n}`)}`;
    const text = pushed(compute("", when("a", arm("0"), arm("1")), { globals: "%pWord = OpTypePointer Uniform %u32" }));
    expect(countOf(run(text, [reshape]), Op.Load)).toBe(1 + reads);
  });

  test("makes a constant the initializer", () => {
    const words = run(compute(A, loop(`OpStore %a %pair ${READ}`)), [propagateCopies]);
    expect(withoutIds(words, 1)).toContain(
      "OpVariable (OpTypePointer Function %) Function (OpConstantComposite % % %)",
    );
    expect(countOf(words, Op.Store)).toBe(1);
  });
});

describe("modules as HLSL compilers first write them become valid", () => {
  const STEPS = pipelineFor("legalize-hlsl");
  const bind = (name: string, i: number) => `OpDecorate ${name} DescriptorSet 1 OpDecorate ${name} Binding ${i}`;
  const annotations = ["%texture", "%second", "%sampler"].map(bind).join(" ");
  const globals = `%Image = OpTypeImage %f32 2D 0 0 0 1 Unknown %Sampler = OpTypeSampler %Both = OpTypeSampledImage %Image
    %uImage = OpTypePointer UniformConstant %Image %uSampler = OpTypePointer UniformConstant %Sampler
    %texture = OpVariable %uImage UniformConstant %second = OpVariable %uImage UniformConstant
    %sampler = OpVariable %uSampler UniformConstant %Kit = OpTypeStruct %Image %Sampler %pBlock %u32
    %pKit = OpTypePointer Function %Kit %pImage = OpTypePointer Function %Image %ppBlock = OpTypePointer Function %pBlock
    %gKit = OpTypePointer Private %Kit %kit = OpVariable %gKit Private %pWord = OpTypePointer Uniform %u32
    %at = OpConstantNull %f32x2 %u3 = OpConstant %u32 3 %Use = OpTypeFunction %void %pKit
    %Make = OpTypeFunction %Kit %bool`;
  const build = (n: string, last: string) => `%t${n} = OpLoad %Image %texture %s${n} = OpLoad %Sampler %sampler
    %k${n} = OpCompositeConstruct %Kit %t${n} %s${n} %uniforms ${last}`;
  const functions = `%use = OpFunction %void None %Use %given = OpFunctionParameter %pKit %useStart = OpLabel
      %all = OpLoad %Kit %given %image = OpCompositeExtract %Image %all 0 %how = OpCompositeExtract %Sampler %all 1
      %both = OpSampledImage %Both %image %how %texel = OpImageSampleExplicitLod %f32x4 %both %at Lod %f1
      %red = OpCompositeExtract %f32 %texel 0 %bits = OpBitcast %u32 %red OpStore %out %bits Volatile
      %held = OpAccessChain %ppBlock %given %u2 %block = OpLoad %pBlock %held %i = OpCompositeExtract %u32 %all 3
      %word = OpAccessChain %pWord %block %u0 %i ${show("%word")} OpReturn OpFunctionEnd
    %make = OpFunction %Kit None %Make %early = OpFunctionParameter %bool %makeStart = OpLabel
      OpSelectionMerge %late None OpBranchConditional %early %soon %late
      %soon = OpLabel ${build("Soon", "%u0")} OpReturnValue %kSoon
      %late = OpLabel ${build("Late", "%u1")} OpReturnValue %kLate OpFunctionEnd`;
  const module = (body: string) =>
    compute("%local = OpVariable %pKit Function", body, { annotations, globals, functions });
  const USE = "%call = OpFunctionCall %void %use %local";
  const FILL = `${build("0", "%u0")} OpStore %local %k0`;
  const setTexture = (to: string) =>
    `%slot = OpAccessChain %pImage %local %u0 %new = OpLoad %Image ${to} OpStore %slot %new`;

  test.each([
    ["a local struct", `${FILL} ${USE}`],
    ["a private struct", `${build("0", "%x")} OpStore %kit %k0 %copy = OpLoad %Kit %kit OpStore %local %copy ${USE}`],
    ["a member that changes in a loop", `${FILL} ${loop(`${USE} %n = OpAccessChain %pU %local %u3 OpStore %n %x`)}`],
    ["a struct filled on one path", `${when("a", FILL)} ${USE}`],
    ["one texture stored on both paths", `${FILL} ${when("a", setTexture("%texture"))} ${USE}`],
    ["a struct returned from two places", `%made = OpFunctionCall %Kit %make %maybe OpStore %local %made ${USE}`],
    ["a texture chosen by a constant", `${FILL} ${when("a", setTexture("%second")).replace("%maybe", "%true")} ${USE}`],
  ])("%s", (_, body) => {
    expect(errors(assemble(module(body), { env }), { env })).not.toEqual([]);
    const words = run(module(body), STEPS);
    expect([localsIn(words), countOf(words, Op.TypeStruct), countOf(words, Op.ImageSampleExplicitLod)]).toEqual([
      0, 1, 1,
    ]);
  });

  test("a buffer passed as a Function pointer", () => {
    const text = compute("", "%call = OpFunctionCall %void %read %uniforms", {
      globals: "%fBlock = OpTypePointer Function %Block %Read = OpTypeFunction %void %fBlock",
      functions: `%read = OpFunction %void None %Read %block = OpFunctionParameter %fBlock %start = OpLabel
        %word = OpAccessChain %pU %block %u0 %u1 ${show("%word")} Volatile OpReturn OpFunctionEnd`,
    });
    expect(errors(assemble(text, { env }), { env })).not.toEqual([]);
    expect(withoutIds(run(text, STEPS), 1).join()).toContain("OpAccessChain (OpTypePointer Uniform %)");
  });

  test("an interpolation of a copy of an input", () => {
    const text = shader({
      head: 'OpCapability InterpolationFunction %glsl = OpExtInstImport "GLSL.std.450"',
      entry: 'OpEntryPoint Fragment %main "main" %in %out OpExecutionMode %main OriginUpperLeft',
      annotations: "OpDecorate %in Location 0 OpDecorate %out Location 0",
      globals: `%pIn = OpTypePointer Input %f32x2 %in = OpVariable %pIn Input %pOut = OpTypePointer Output %f32
        %out = OpVariable %pOut Output %pCopy = OpTypePointer Function %f32x2 %pF = OpTypePointer Function %f32`,
      body: `%copy = OpVariable %pCopy Function %all = OpLoad %f32x2 %in OpStore %copy %all %p = OpAccessChain %pF %copy %u1
        %y = OpLoad %f32 %p %z = OpExtInst %f32 %glsl InterpolateAtCentroid %y OpStore %out %z`,
    });
    expect(errors(assemble(text, { env }), { env })).not.toEqual([]);
    expect(withoutIds(run(text, STEPS), 2).join()).toMatch(/Centroid \(OpAccessChain .*Input\) \(OpConstant % 1\)/);
  });

  test("a texture chosen at run time stays in its variable", () => {
    const words = runPasses(assemble(module(`${FILL} ${when("a", setTexture("%second"))} ${USE}`), { env }), STEPS);
    expect([localsIn(words), countOf(words, Op.Phi)]).toEqual([1, 0]);
  });
});
