import { describe, expect, test } from "vitest";
import * as elementary from "../../src/analysis/elementary.js";
import { assemble, disassemble, Op, validate } from "../../src/index.js";
import { bodyOf, constantValue, lift, lower, resolve, verify } from "../../src/entries/ir.js";
import { FloatModes } from "../../src/ir/facts/float-modes.js";
import { foldConstant } from "../../src/ir/rewrite/fold-constants.js";
import {
  foldSpecConstantOps,
  freezeSpecConstants,
  setSpecConstantDefaults,
} from "../../src/passes/values/spec-constants.js";
import { readCase } from "../support/cases.js";
import { shader } from "../support/validate.js";

const head = `OpCapability Int16 OpCapability Int64 OpCapability StorageBuffer16BitAccess %glsl = OpExtInstImport "GLSL.std.450"`;
const globals = `%i16 = OpTypeInt 16 1  %u64 = OpTypeInt 64 0  %f16 = OpTypeFloat 16  %boolx2 = OpTypeVector %bool 2
  %mat2 = OpTypeMatrix %f32x2 2  %mat2x4 = OpTypeMatrix %f32x4 2  %mat4x2 = OpTypeMatrix %f32x2 4  %pair = OpTypeStruct %u32 %f32x2
  %f0 = OpConstant %f32 0  %f2 = OpConstant %f32 2  %f3 = OpConstant %f32 3  %tenth = OpConstant %f32 0.1  %half = OpConstant %f32 0.5
  %huge = OpConstant %f32 3e9  %u32_ = OpConstant %u32 32  %least = OpConstant %i32 -2147483648  %minus1 = OpConstant %i32 -1
  %aboveTie = OpConstant %u64 0x1000001000000001  %false = OpConstantFalse %bool  %mixed = OpConstantComposite %boolx2 %true %false
  %v12 = OpConstantComposite %f32x2 %f1 %f2  %v30 = OpConstantComposite %f32x2 %f3 %f0  %tenths = OpConstantComposite %f32x2 %tenth %tenth
  %v4 = OpConstantComposite %f32x4 %f1 %f2 %f3 %f0  %m = OpConstantComposite %mat2 %v12 %v30  %tall = OpConstantComposite %mat2x4 %v4 %v4
  %nothing = OpConstantNull %pair  %unknown = OpUndef %f32x2  %spec = OpSpecConstant %u32 1`;

const show = (node) =>
  node === null ? null : node.op === Op.Undef ? "undef" : (constantValue(node) ?? node.args.map(show));

function foldAll(words) {
  const program = lower(words);
  return bodyOf(program.functions[0]).nodes.map((node) => {
    node.args = node.args.map(resolve);
    return (node.replacement = foldConstant(node, program));
  });
}

test.each([
  ["OpUDiv %u32 %u1 %u0", null],
  ["OpSDiv %i32 %least %minus1", null],
  ["OpSMod %i32 %least %minus1", null],
  ["OpShiftLeftLogical %u32 %u1 %u32_", null],
  ["OpBitFieldUExtract %u32 %u1 %u1 %u32_", null],
  ["OpConvertFToS %i32 %huge", null],
  ["OpConvertFToU %u32 %huge", 3e9],
  ["OpFDiv %f32 %f1 %f0", null],
  ["OpIAdd %u32 %u1 %spec", null],
  ["OpFAdd %f32x2 %v12 %unknown", null],
  ["OpFConvert %f16 %f1", null],
  ["OpSConvert %i16 %minus1", -1],
  ["OpSConvert %u64 %minus1", 2n ** 64n - 1n],
  ["OpConvertUToF %f32 %aboveTie", 2 ** 60 + 2 ** 37],
  ["OpFMod %f32 %f1 %tenth", null],
  ["OpExtInst %f32 %glsl Round %half", null],
  ["OpExtInst %f32 %glsl Log %f0", null],
  ["OpExtInst %f32 %glsl Pow %f2 %f3", 8],
  ["OpExtInst %f32 %glsl Fma %tenth %tenth %f1", null],
  ["OpDot %f32 %v12 %v30", 3],
  ["OpDot %f32 %tenths %tenths", null],
  ["OpMatrixTimesVector %f32x2 %m %v12", [7, 2]],
  ["OpVectorTimesMatrix %f32x2 %v12 %m", [5, 3]],
  [
    "OpMatrixTimesMatrix %mat2x4 %tall %m",
    [
      [3, 6, 9, 0],
      [3, 6, 9, 0],
    ],
  ],
  [
    "OpOuterProduct %mat4x2 %v12 %v4",
    [
      [1, 2],
      [2, 4],
      [3, 6],
      [0, 0],
    ],
  ],
  [
    "OpMatrixTimesScalar %mat2 %m %f2",
    [
      [2, 4],
      [6, 0],
    ],
  ],
  [
    "OpTranspose %mat4x2 %tall",
    [
      [1, 1],
      [2, 2],
      [3, 3],
      [0, 0],
    ],
  ],
  ["OpCompositeConstruct %f32x4 %f3 %v12 %f0", [3, 1, 2, 0]],
  ["OpCompositeConstruct %f32x4 %unknown %unknown", "undef"],
  ["OpCompositeExtract %f32 %nothing 1 0", 0],
  ["OpCompositeExtract %f32 %unknown 1", "undef"],
  ["OpCompositeInsert %pair %f3 %nothing 1 1", [0, [0, 3]]],
  ["OpVectorShuffle %f32x4 %v12 %unknown 1 2 0xffffffff 0", [2, 0, 0, 1]],
  ["OpVectorExtractDynamic %f32 %v12 %u1", 2],
  ["OpVectorExtractDynamic %f32 %v12 %u32_", null],
  ["OpVectorInsertDynamic %f32x2 %v12 %f3 %u0", [3, 2]],
  ["OpVectorInsertDynamic %f32x2 %v12 %f3 %minus1", null],
  ["OpSelect %f32x2 %mixed %v12 %v30", [1, 0]],
  ["OpSelect %f32x2 %false %unknown %v30", [3, 0]],
  ["OpAny %bool %mixed", true],
  ["OpAll %bool %mixed", false],
])("%s gives %s", (text, expected) => {
  expect(show(foldAll(assemble(shader({ head, globals, body: `%r = ${text}` })))[0])).toEqual(expected);
});

test("integers wrap, truncate and take signs as the case says", () => {
  const { words, output } = readCase("opt-integer-folding.spvasm");
  expect(foldAll(words).filter(Boolean).map(show)).toEqual(output.slice(2).map((word) => word >>> 0));
});

test.each(["sin", "cos", "atan", "exp", "log2", "sinh", "cosh"])("%s is good to 12 digits", (name) => {
  for (let size = 1e-30; size < 600; size *= 1.1) {
    for (const x of name === "log2" ? [size, 1 / size] : [size, -size])
      expect(Math.abs(elementary[name](x) / Math[name](x) - 1)).toBeLessThan(1e-12);
  }
});

describe("float modes", () => {
  const entry = `OpEntryPoint GLCompute %main "main" OpEntryPoint GLCompute %other "other"`;
  const body = "%sum = OpFAdd %f32 %f1 %f1";
  const functions = `%other = OpFunction %void None %action %a = OpLabel %call = OpFunctionCall %void %main OpReturn OpFunctionEnd
    %apart = OpFunction %void None %action %b = OpLabel %free = OpFAdd %f32 %f1 %f1 OpReturn OpFunctionEnd`;

  function allowed(annotations, at = 0, head = "") {
    const program = lower(assemble(shader({ head, entry, annotations, body, functions })));
    const modes = new FloatModes(program);
    modes.enter(program.functions[at]);
    const [node] = bodyOf(program.functions[at]).nodes;
    return [modes.mayRewriteFloat(node), modes.mayFold(node)];
  }

  test.each([
    ["", true, true],
    ["OpDecorate %sum NoContraction", false, true],
    ["OpDecorate %sum FPFastMathMode NotNaN", false, true],
    ["OpDecorate %sum FPRoundingMode RTZ", false, false],
    ["OpExecutionMode %other SignedZeroInfNanPreserve 32", false, true],
    ["OpExecutionMode %other DenormFlushToZero 32", false, false],
    ["OpExecutionMode %other RoundingModeRTZ 32", false, false],
    ["OpExecutionMode %other RoundingModeRTZ 16", true, true],
    ["OpExecutionModeId %other FPFastMathDefault %f32 %u0", false, true],
  ])("%s", (annotations, ...expected) => {
    expect(allowed(annotations)).toEqual(expected);
    expect(allowed(annotations, 2)).toEqual([true, true]);
  });

  test("a kernel is strict", () => {
    expect(allowed("", 0, "OpCapability Kernel")).toEqual([false, true]);
  });
});

describe("specialization constants", () => {
  const text = shader({
    head: "OpCapability Int16",
    annotations: `OpName %count "count" OpName %short "short" OpName %flag "flag" OpName %scale "scale"
      OpDecorate %count SpecId 0 OpDecorate %short SpecId 1 OpDecorate %flag SpecId 2 OpDecorate %scale SpecId 3
      OpDecorate %size BuiltIn WorkgroupSize`,
    globals: `%i16 = OpTypeInt 16 1  %u32x3 = OpTypeVector %u32 3  %u2 = OpConstant %u32 2
      %count = OpSpecConstant %u32 1  %short = OpSpecConstant %i16 0  %flag = OpSpecConstantTrue %bool  %scale = OpSpecConstant %f32 1
      %twice = OpSpecConstantOp %u32 IAdd %count %count  %size = OpSpecConstantComposite %u32x3 %twice %u1 %u1
      %open = OpTypeArray %u32 %twice  %closed = OpTypeArray %u32 %u2  %none = OpConstantNull %open
      %fixed = OpSpecConstantComposite %closed %count %twice`,
    body: "%copy = OpCopyObject %open %none",
  });

  function after(passes, source = text) {
    const program = lower(assemble(source));
    for (const pass of passes) pass.run(program, null);
    for (const pass of passes) expect(pass.run(program, null)).toBe(0);
    verify(program);
    const module = lift(program);
    expect(validate(module)).toEqual([]);
    return disassemble(module);
  }

  test("folding leaves what can be specialized", () => {
    expect(after([foldSpecConstantOps])).toBe(after([]));
  });

  test("freezing and folding leave none, and merge the types that become equal", () => {
    const output = after(
      [freezeSpecConstants, foldSpecConstantOps],
      text.replace("OpCopyObject %open", "OpCopyLogical %closed"),
    );
    expect(output).not.toMatch(/Spec|CopyLogical/);
    expect(output).toMatch(/%gl_WorkGroupSize = OpConstantComposite %v3uint %uint_2 /);
    expect(output.match(/OpTypeArray/g)).toHaveLength(1);
  });

  test("defaults are read in each constant's type", () => {
    const output = after([setSpecConstantDefaults({ 0: "0x10", 1: -2, 2: "false", 3: 0.25, 9: 1 })]);
    expect([...output.matchAll(/OpSpecConstant \S+ (\S+)/g)].map((match) => match[1])).toEqual(["16", "-2", "0.25"]);
    expect(output).toContain("%flag = OpSpecConstantFalse");
  });

  test.each([{ 0: -1 }, { 0: 1.5 }, { 1: 40000 }, { 2: "maybe" }, { 3: "x" }, { 3: true }])(
    "%o is refused",
    (values) => {
      expect(() => after([setSpecConstantDefaults(values)])).toThrow(
        /specialization constant \d (\("\w+"\) )?is an? .*cannot hold/,
      );
    },
  );
});
