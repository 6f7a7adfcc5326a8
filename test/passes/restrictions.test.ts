import { describe, expect, test } from "vitest";
import { assemble, Decoration, disassemble, ExecutionMode, Op, optimize, validate } from "../../src/index.js";
import * as ir from "../../src/entries/ir.js";
import { BY_DECORATION, BY_MODE } from "../../src/ir/facts/restrictions.js";
import { caseText } from "../support/assembly-text.js";
import { readCase } from "../support/cases.js";
import { countOf } from "../support/ir-checks.js";
import { runPasses } from "../support/passes.js";
import { shader } from "../support/validate.js";

const PRESETS = ["performance", "size", "legalize-hlsl"] as const;

function optimized(text: string, preset = "performance", env = "spv1.6") {
  const output = optimize(assemble(text, { env }), { preset, env });
  expect(validate(output, { env })).toEqual([]);
  return output;
}

const fromCase = (file: string, preset: string, edit = (text: string) => text) =>
  optimized(edit(caseText(file)), preset, readCase(file).env);

/** A shader that has `%x` and `%y` from a buffer, and stores `%r` and `%s` there if `body` makes them. */
const kernel = ({ head = "", annotations = "", globals = "", body, functions = "" }) =>
  shader({
    head,
    entry: 'OpEntryPoint GLCompute %main "main" %b OpExecutionMode %main LocalSize 8 1 1',
    annotations: `${annotations} OpDecorate %B Block OpMemberDecorate %B 0 Offset 0 OpMemberDecorate %B 1 Offset 4`,
    globals: `%B = OpTypeStruct %u32 %f32 %pB = OpTypePointer StorageBuffer %B %b = OpVariable %pB StorageBuffer
      %pu = OpTypePointer StorageBuffer %u32 %pf = OpTypePointer StorageBuffer %f32 %pl = OpTypePointer Function %u32
      ${globals}`,
    body: `${body.includes("%local") ? "%local = OpVariable %pl Function" : ""}
      %px = OpAccessChain %pu %b %u0 %x = OpLoad %u32 %px %py = OpAccessChain %pf %b %u1 %y = OpLoad %f32 %py ${body}
      ${body.includes("%r =") ? "OpStore %px %r" : ""} ${body.includes("%s =") ? "OpStore %py %s" : ""}`,
    functions,
  });

test("the table has every decoration and execution mode of the grammar", () => {
  const missing = (all, table) => Object.keys(all).filter((name) => !(+name >= 0) && !table.has(all[name]));
  expect(missing(Decoration, BY_DECORATION)).toEqual([]);
  expect(missing(ExecutionMode, BY_MODE)).toEqual([]);
});

describe("what is not in the table blocks rewriting its target", () => {
  const twice = "%twice = OpFunction %u32 None %unary %p = OpFunctionParameter %u32 %l = OpLabel";
  const run = (annotations: string) =>
    optimize(
      assemble(
        kernel({
          annotations,
          globals: "%unary = OpTypeFunction %u32 %u32",
          body: `%same = OpIAdd %u32 %x %u0 %known = OpISub %u32 %u1 %u1 %unused = OpNot %u32 %x
            OpStore %local %same %back = OpLoad %u32 %local %call = OpFunctionCall %u32 %twice %back
            %r = OpBitwiseOr %u32 %call %known`,
          functions: `${twice} %one = OpUDiv %u32 %p %u1 %d = OpIMul %u32 %one %p OpReturnValue %d OpFunctionEnd`,
        }),
      ),
      { validate: false },
    );

  test.each([
    ["same", Op.IAdd],
    ["known", Op.ISub],
    ["unused", Op.Not],
    ["local", Op.Load],
    ["back", Op.Load],
    ["call", Op.FunctionCall],
    ["twice", Op.FunctionCall],
    ["twice", Op.UDiv],
    ["p", Op.FunctionCall],
  ])("on %s", (target, op) => {
    expect(countOf(run(`OpDecorate %${target} !60000`), op)).toBe(countOf(run(""), op) + 1);
  });

  test.each(["!60000", "ArithmeticPoisonKHR"])("the mode %s keeps the whole call tree", (mode) => {
    const output = run(`OpExecutionMode %main ${mode}`);
    for (const op of [Op.IAdd, Op.ISub, Op.Not, Op.FunctionCall, Op.UDiv]) expect(countOf(output, op)).toBe(1);
    expect(countOf(output, Op.Load)).toBe(3);
  });
});

describe.each(PRESETS)("%s", (preset) => {
  describe.each(["a", "b"])("twin %s of an invariant position", (twin) => {
    const file = `opt-invariant-position.${twin}.spvasm`;
    test("keeps both of its factors", () => {
      const text = disassemble(fromCase(file, preset));
      expect(text).toMatch(/OpVectorTimesScalar \S+ \S+ %float_0_100000001/);
      expect(text).toMatch(/OpVectorTimesScalar \S+ \S+ %float_0_699999988/);
    });
  });

  test("without Invariant they are regrouped", () => {
    const plain = (text) => text.replace(/OpMemberDecorate.*Invariant/, "");
    expect(countOf(fromCase("opt-invariant-position.a.spvasm", preset, plain), Op.VectorTimesScalar)).toBe(1);
  });

  test("an invariant variable counts, and only for its own entry point", () => {
    const code = (name) => `%${name}0 = OpFDiv %f32 %f1 %f3 OpStore %${name} %${name}0`;
    const text = shader({
      entry: 'OpEntryPoint Vertex %main "main" %fixed OpEntryPoint Vertex %other "other" %free',
      annotations: "OpDecorate %fixed Invariant OpDecorate %fixed Location 0 OpDecorate %free Location 0",
      globals: `%f3 = OpConstant %f32 3 %pOut = OpTypePointer Output %f32
        %fixed = OpVariable %pOut Output %free = OpVariable %pOut Output`,
      body: code("fixed"),
      functions: `%other = OpFunction %void None %action %l = OpLabel ${code("free")} OpReturn OpFunctionEnd`,
    });
    expect(countOf(optimized(text, preset), Op.FDiv)).toBe(1);
  });

  test.each([
    ["UDiv", 256, 2],
    ["UDiv", 16, 1],
    ["ShiftRightLogical", 8, 2],
    ["ShiftLeftLogical", 8, 2],
    ["ShiftLeftLogical", 7, 1],
    ["IMul", 256, 2],
    ["IAdd", 20000, 2],
    ["IAdd", 3, 1],
  ])("a relaxed Op%s by %i, twice, takes %i", (name, by, count) => {
    const text = (annotations) =>
      kernel({
        annotations,
        globals: `%by = OpConstant %u32 ${by}`,
        body: `%once = Op${name} %u32 %x %by %r = Op${name} %u32 %once %by`,
      });
    const relaxed = "OpDecorate %once RelaxedPrecision OpDecorate %r RelaxedPrecision";
    expect(countOf(optimized(text(relaxed), preset), Op[name])).toBe(count);
    expect(countOf(optimized(text(""), preset), Op[name])).toBe(1);
  });

  test.each([
    ["DenormFlushToZero", "%v = OpExtInst %f32x2 %glsl UnpackHalf2x16 %u1 %s = OpCompositeExtract %f32 %v 0"],
    ["DenormFlushToZero", "%r = OpExtInst %u32 %glsl PackHalf2x16 %pair"],
    ["RoundingModeRTZ", "%r = OpExtInst %u32 %glsl PackHalf2x16 %pair"],
  ])("%s for 16 bits covers %s", (mode, body) => {
    const text = (width) =>
      kernel({
        head: `OpCapability ${mode} %glsl = OpExtInstImport "GLSL.std.450"`,
        annotations: `OpExecutionMode %main ${mode} ${width}`,
        globals: "%pair = OpConstantComposite %f32x2 %f1 %f1",
        body,
      });
    expect(countOf(optimized(text(16), preset), Op.ExtInst)).toBe(1);
    expect(countOf(optimized(text(64), preset), Op.ExtInst)).toBe(0);
  });

  test.each([
    ["a pointer chain", "%n = OpPtrAccessChain %pu %fp %c1"],
    ["a select", "%c = OpIEqual %bool %first %c1 %n = OpSelect %pu %c %fp %other"],
  ])("loads through %s of a volatile parameter stay", (_, pointer) => {
    const before = "%other = OpAccessChain %pu %b %c0 %c3 %first = OpLoad %uint %id";
    const edit = (text) =>
      text.replace("%n = OpPtrAccessChain %pu %fp %c1", `${before} ${pointer}`).replace("%d = OpISub", "%d = OpUDiv");
    const [, x, y] = /OpUDiv %uint (\S+) (\S+)/.exec(
      disassemble(fromCase("opt-volatile-parameter.spvasm", preset, edit)),
    )!;
    expect(x).not.toBe(y);
  });

  test("loads in a callee of a volatile local stay", () => {
    const text = kernel({
      annotations: "OpDecorate %local Volatile",
      globals: "%reader = OpTypeFunction %u32 %pl",
      body: "OpStore %local %x %r = OpFunctionCall %u32 %f %local",
      functions: `%f = OpFunction %u32 DontInline %reader %p = OpFunctionParameter %pl %l = OpLabel
        %one = OpLoad %u32 %p %two = OpLoad %u32 %p %d = OpISub %u32 %one %two OpReturnValue %d OpFunctionEnd`,
    });
    expect(countOf(optimized(text, preset), Op.ISub)).toBe(1);
  });

  test("a Uniform value stays under its branch", () => {
    expect(countOf(fromCase("opt-uniform-under-branch.spvasm", preset), Op.BranchConditional)).toBe(1);
    const plain = (text) => text.replace("OpDecorate %y Uniform", "");
    expect(countOf(fromCase("opt-uniform-under-branch.spvasm", preset, plain), Op.BranchConditional)).toBe(0);
  });

  test.each(["Uniform", "UniformId %u1"])("twins that are %s in each arm are not joined", (decoration) => {
    const op = decoration === "Uniform" ? "OpDecorate" : "OpDecorateId";
    const arm = (name) => `%in${name} = OpLabel %${name} = OpNot %u32 %x OpStore %px %${name}`;
    const text = kernel({
      annotations: `${op} %one ${decoration} ${op} %two ${decoration}`.replaceAll("%u1", "%subgroup"),
      globals: "%subgroup = OpConstant %u32 3",
      body: `%c = OpIEqual %bool %x %u0 OpSelectionMerge %m None OpBranchConditional %c %inone %intwo
        ${arm("one")} OpStore %py %f1 OpBranch %m ${arm("two")} OpBranch %m %m = OpLabel`,
    });
    expect(countOf(optimized(text, preset), Op.Not)).toBe(2);
  });

  test("terminators of different lengths are not joined", () => {
    expect(countOf(fromCase("opt-terminators-differ-in-length.spvasm", preset), Op.EmitMeshTasksEXT)).toBe(2);
    const swap = (text) => text.replace("OpSwitch %x %a 1 %b", "OpSwitch %x %b 1 %a");
    expect(countOf(fromCase("opt-terminators-differ-in-length.spvasm", preset, swap), Op.EmitMeshTasksEXT)).toBe(2);
  });

  const NARROW = {
    half: (text) => text,
    short: (text) => text.replace("OpTypeFloat 16", "OpTypeInt 16 0"),
    byte: (text) => text.replace("OpTypeFloat 16", "OpTypeInt 8 0").replace("16BitAccess", "8BitAccess"),
  };
  test.each(Object.keys(NARROW))("a storage-only %s needs no phi", (name) => {
    expect(countOf(fromCase("opt-storage-only-half.spvasm", preset, NARROW[name]), Op.Undef)).toBe(0);
  });
});

test("a Uniform value is not hoisted out of its loop", () => {
  const run = (annotations) => {
    const text = kernel({
      annotations,
      body: `OpBranch %head %head = OpLabel OpLoopMerge %exit %head None OpBranchConditional %true %head %exit %exit = OpLabel`.replace(
        "OpLoopMerge",
        "%n = OpNot %u32 %x OpStore %px %n OpLoopMerge",
      ),
    });
    const output = disassemble(runPasses(assemble(text), [ir.hoistInvariants]));
    return output.indexOf("OpNot") < output.indexOf("OpBranch ");
  };
  expect([run(""), run("OpDecorate %n Uniform")]).toEqual([true, false]);
});

test.each([
  ["mergeReturn", ir.mergeReturn],
  ["unroll", ir.unroll({ grow: "all" })],
])("%s keeps a storage-only half out of phis", (_, pass) => {
  // The second exit gives the loop a trip count, and makes unrolling copy the load that both exits pass on.
  const text = caseText("opt-storage-only-half.spvasm").replace(
    "OpBranchConditional %found %exit %cont",
    "OpBranchConditional %found %exit %on %on = OpLabel %last = OpIEqual %bool %i %2 OpBranchConditional %last %exit %cont",
  );
  expect(validate(runPasses(assemble(text), [ir.simplify, pass]))).toEqual([]);
});

describe("trimming variable pointers", () => {
  const trimmed = (words) => disassemble(runPasses(words, [ir.trimCapabilities]));

  test("drops the capability where no pointer varies", () => {
    expect(trimmed(readCase("opt-trim-variable-pointers.spvasm").words)).not.toMatch(/VariablePointers/);
  });

  test.each([
    { body: "%p = OpSelect %pu %true %px %px" },
    { body: "%p = OpPtrEqual %bool %px %px" },
    { body: "", globals: "%null = OpConstantNull %pu" },
    { body: "", globals: "%holder = OpTypePointer Private %pu %held = OpVariable %holder Private" },
    {
      body: "%call = OpFunctionCall %void %f %px",
      globals: "%taker = OpTypeFunction %void %pu",
      functions: "%f = OpFunction %void None %taker %p = OpFunctionParameter %pu %l = OpLabel OpReturn OpFunctionEnd",
    },
  ])("keeps it for %o", (parts) => {
    expect(trimmed(assemble(kernel({ head: "OpCapability VariablePointers", ...parts })))).toMatch(
      /VariablePointers\n/,
    );
  });
});
