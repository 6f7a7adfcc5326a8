import { describe, expect, test } from "vitest";
import { assemble, Capability, Dialect, disassemble, Op, validate } from "../../src/index.js";
import * as ir from "../../src/entries/ir.js";
import { readCase } from "../support/cases.js";
import { countOf, withoutIds } from "../support/ir-checks.js";
import { runPasses } from "../support/passes.js";
import { shader } from "../support/validate.js";

function run(input: string | Uint32Array, ...passes: ir.PassStep[]) {
  const words = typeof input === "string" ? assemble(input) : input;
  expect(validate(words)).toEqual([]);
  const output = runPasses(words, passes);
  expect(validate(output)).toEqual([]);
  return output;
}

const namesIn = (words: Uint32Array) =>
  [...disassemble(words).matchAll(/OpName \S+ "(\w+)"/g)].map((it) => it[1]).sort();

const NAMES = ["exported", "helper", "input", "private", "sampler", "shared", "size", "spare", "spec"];

const UNUSED = shader({
  head: "OpCapability Linkage",
  entry: 'OpEntryPoint GLCompute %main "main" %input %private %shared %sampler',
  annotations: `${NAMES.map((name) => `OpName %${name} "${name}"`).join("\n")}
    OpDecorate %input BuiltIn LocalInvocationIndex OpDecorate %size BuiltIn WorkgroupSize OpDecorate %spec SpecId 0
    OpDecorate %sampler DescriptorSet 0 OpDecorate %sampler Binding 0 OpDecorate %exported LinkageAttributes "f" Export`,
  globals: `%pIn = OpTypePointer Input %u32 %input = OpVariable %pIn Input
    %pPrivate = OpTypePointer Private %u32 %private = OpVariable %pPrivate Private
    %pShared = OpTypePointer Workgroup %u32 %shared = OpVariable %pShared Workgroup
    %Sampler = OpTypeSampler %pSampler = OpTypePointer UniformConstant %Sampler %sampler = OpVariable %pSampler UniformConstant
    %u32x3 = OpTypeVector %u32 3 %size = OpConstantComposite %u32x3 %u1 %u1 %u1
    %spec = OpSpecConstant %u32 4 %spare = OpConstant %u32 7`,
  functions: `%helper = OpFunction %void None %action %a = OpLabel OpStore %private %u1 OpReturn OpFunctionEnd
    %exported = OpFunction %void None %action %b = OpLabel OpReturn OpFunctionEnd`,
});

describe("removeDeadGlobals", () => {
  test.each([
    [{}, "helper private shared spare"],
    [{ keepBindings: false }, "helper private sampler shared spare"],
    [{ keepInterface: false }, "helper input private shared spare"],
    [{ keepSpecConstants: false }, "helper private shared spare spec"],
    [{ functions: false }, "shared spare"],
    [{ variables: false, constants: false, types: false }, "helper"],
  ])("with %o removes %s", (options, removed) => {
    const left = namesIn(run(UNUSED, ir.removeDeadGlobals(options)));
    expect(NAMES.filter((name) => !left.includes(name)).join(" ")).toBe(removed);
  });

  test("leaves the live targets of decoration groups decorated", () => {
    const words = run(
      readCase("ir-decoration-groups.spvasm").words,
      ir.sweep,
      ir.removeDeadGlobals({ keepBindings: false }),
    );
    expect([countOf(words, Op.Variable), countOf(words, Op.TypeStruct)]).toEqual([1, 1]);
    for (const text of ["DescriptorSet 0", "Restrict", "1 Offset 12", "Block"])
      expect(disassemble(words)).toContain(text);
  });

  test("keeps a cycle of types that is used, and removes one that is not", () => {
    const { words } = readCase("ir-forward-pointer-cycle.spvasm");
    const passes = [ir.sweep, ir.removeDeadGlobals({ keepBindings: false })];
    expect(countOf(run(words, ...passes), Op.TypeStruct)).toBe(3);
    const idle = disassemble(words).replace(/OpStore .*/, "");
    expect(countOf(run(idle, ...passes), Op.TypeStruct, Op.TypeForwardPointer)).toBe(0);
  });
});

test("removeUnusedInterface shortens the interface, and keeps the variables", () => {
  const words = run(UNUSED, ir.removeUnusedInterface);
  expect(ir.lower(words).entryPoints[0].interface).toEqual([]);
  expect(countOf(words, Op.Variable)).toBe(4);
});

const DESCRIBED = shader({
  head: `OpExtension "SPV_KHR_non_semantic_info" %set = OpExtInstImport "NonSemantic.Shader.DebugInfo.100"
    %printf = OpExtInstImport "NonSemantic.DebugPrintf"`,
  entry: 'OpEntryPoint GLCompute %main "main" %global OpExecutionMode %main LocalSize 1 1 1',
  annotations: `%file = OpString "a.hlsl" %format = OpString "%u" OpSource HLSL 600 %file OpName %main "main"
    OpDecorateString %global UserSemantic "G"`,
  globals: `%u32bits = OpConstant %u32 32 %u6 = OpConstant %u32 6
    %pPrivate = OpTypePointer Private %u32 %global = OpVariable %pPrivate Private %pLocal = OpTypePointer Function %u32
    %source = OpExtInst %void %set DebugSource %file %unit = OpExtInst %void %set DebugCompilationUnit %u1 %u1 %source %u1
    %basic = OpExtInst %void %set DebugTypeBasic %file %u32bits %u6 %u0
    %g = OpExtInst %void %set DebugGlobalVariable %file %basic %source %u1 %u1 %unit %file %global %u0
    %type = OpExtInst %void %set DebugTypeFunction %u0 %void
    %fn = OpExtInst %void %set DebugFunction %file %type %source %u1 %u1 %unit %file %u0 %u1
    %v = OpExtInst %void %set DebugLocalVariable %file %basic %source %u1 %u1 %fn %u0
    %plain = OpExtInst %void %set DebugExpression`,
  body: `%local = OpVariable %pLocal Function %d0 = OpExtInst %void %set DebugFunctionDefinition %fn %main
    %d1 = OpExtInst %void %set DebugScope %fn %d2 = OpExtInst %void %set DebugDeclare %v %local %plain
    OpLine %file 1 1 %dead = OpIMul %u32 %u6 %u6 OpStore %local %dead OpStore %global %dead
    %d3 = OpExtInst %void %set DebugValue %v %dead %plain
    %used = OpIAdd %u32 %u1 %u6 %d4 = OpExtInst %void %set DebugValue %v %used %plain
    %shown = OpExtInst %void %printf DebugPrintf %format %used`,
});

describe("debug information", () => {
  const clean = [ir.sweep, ir.removeDeadGlobals()];

  test("keeps nothing alive, and says what is gone", () => {
    const words = run(DESCRIBED, ...clean);
    expect(countOf(words, Op.Variable, Op.IMul, Op.Store)).toBe(0);
    expect(countOf(words, Op.Undef)).toBe(1);
    const left = disassemble(words).match(/Debug(InfoNone|GlobalVariable|Declare|Value|FunctionDefinition)\b/g);
    expect(left!.join(" ")).toBe("DebugInfoNone DebugGlobalVariable DebugFunctionDefinition DebugValue DebugValue");
  });

  test("stripDebug leaves DebugPrintf, its string and decorations", () => {
    const words = run(DESCRIBED, ir.stripDebug);
    expect(countOf(words, Op.Name, Op.Line, Op.Source)).toBe(0);
    for (const op of [Op.ExtInst, Op.ExtInstImport, Op.String, Op.Extension, Op.DecorateString])
      expect(countOf(words, op), Op[op]).toBe(1);
  });

  test("stripNonSemantic leaves names and lines", () => {
    const words = run(DESCRIBED, ir.stripNonSemantic);
    expect(countOf(words, Op.ExtInst, Op.ExtInstImport, Op.Extension, Op.DecorateString)).toBe(0);
    for (const op of [Op.Name, Op.Line, Op.Source, Op.String]) expect(countOf(words, op), Op[op]).toBe(1);
  });

  test.each(["performance", "size"] as const)("stripping commutes with optimizing for %s", (preset) => {
    const before = run(DESCRIBED, ir.stripDebug, ...ir.pipelineFor(preset));
    const after = run(DESCRIBED, ...ir.pipelineFor(preset), ir.stripDebug, ir.removeDeadGlobals());
    expect(withoutIds(after).sort()).toEqual(withoutIds(before).sort());
  });
});

describe("trimCapabilities", () => {
  const trimmed = (head: string, globals = "", body = "") => {
    const { capabilities, extensions } = Dialect.of(run(shader({ head, globals, body }), ir.trimCapabilities));
    return [...[...capabilities].map((it) => Capability[it]), ...extensions].sort().join(" ");
  };

  test("removes a capability with its extension, unless a type needs it", () => {
    const head = 'OpCapability Float64 OpCapability StorageInputOutput16 OpExtension "SPV_KHR_16bit_storage"';
    expect(trimmed(head)).toBe("Shader");
    expect(trimmed(head, "%double = OpTypeFloat 64")).toBe("Float64 Shader");
    expect(trimmed(head, "%half = OpTypeFloat 16")).toBe("SPV_KHR_16bit_storage Shader StorageInputOutput16");
  });

  test("declares what a removed capability implied", () => {
    const [head, scope] = ["OpCapability GroupNonUniformVote", "%u3 = OpConstant %u32 3"];
    expect(trimmed(head, scope, "%e = OpGroupNonUniformElect %bool %u3")).toBe("GroupNonUniform Shader");
    expect(trimmed(head, scope, "%e = OpGroupNonUniformAll %bool %u3 %true")).toBe("GroupNonUniformVote Shader");
  });

  test("keeps a capability whose causes it does not know", () => {
    expect(trimmed("OpCapability SampledImageArrayDynamicIndexing")).toBe("SampledImageArrayDynamicIndexing Shader");
  });
});
