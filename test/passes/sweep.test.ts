import { describe, expect, test } from "vitest";
import { assemble, Op, validate } from "../../src/index.js";
import { lower, removeDeadLanes, sweep } from "../../src/entries/ir.js";
import { countOf } from "../support/ir-checks.js";
import { IN_A_ROW, largeProgram } from "../support/large-programs.js";
import { assertSameMemory, runPasses } from "../support/passes.js";
import { FLAVORS, randomProgram } from "../support/random-cfg.js";
import { shader } from "../support/validate.js";

const GLOBALS = `%Buffer = OpTypeStruct %u32 %f32 %pBuffer = OpTypePointer StorageBuffer %Buffer
  %pWord = OpTypePointer StorageBuffer %u32 %pFloat = OpTypePointer StorageBuffer %f32
  %buffer = OpVariable %pBuffer StorageBuffer %pLocal = OpTypePointer Function %u32
  %pPrivate = OpTypePointer Private %u32 %private = OpVariable %pPrivate Private
  %u2 = OpConstant %u32 2 %u9 = OpConstant %u32 9 %max = OpConstant %u32 0xffffffff %smax = OpConstant %u32 0x7fffffff
  %zeros = OpConstantNull %f32x4 %Helper = OpTypeFunction %u32 %pLocal`;

function run(code: string, passes = [sweep], functions = "") {
  const text = shader({
    entry: 'OpEntryPoint GLCompute %main "main" %buffer %private OpExecutionMode %main LocalSize 1 1 1',
    annotations: "OpDecorate %Buffer Block OpMemberDecorate %Buffer 0 Offset 0 OpMemberDecorate %Buffer 1 Offset 4",
    globals: GLOBALS,
    functions,
    body: `%local = OpVariable %pLocal Function %word = OpAccessChain %pWord %buffer %u0 %n = OpLoad %u32 %word
      %float = OpAccessChain %pFloat %buffer %u1 %x = OpLoad %f32 %float %flag = OpIEqual %bool %n %u1 ${code}`,
  });
  expect(validate(assemble(text))).toEqual([]);
  const words = runPasses(assemble(text), passes);
  expect(validate(words)).toEqual([]);
  return words;
}

/** Counts `%i` up from `%n` while `condition` holds, and sums it in `%sum`. */
const loop = (condition: string, step: string, body = "") => `OpBranch %head
  %head = OpLabel %i = OpPhi %u32 %n %entry %next %latch %sum = OpPhi %u32 %u0 %entry %more %latch
  %moving = OpIAdd %u32 %i %u2 %go = ${condition.replace(" ", " %bool ")}
  OpLoopMerge %done %latch None OpBranchConditional %go %body %done
  %body = OpLabel %more = OpIAdd %u32 %sum %i ${body} OpBranch %latch
  %latch = OpLabel %next = OpIAdd %u32 %i ${step} OpBranch %head %done = OpLabel`;

const when = (code: string) =>
  `OpSelectionMerge %merge None OpBranchConditional %flag %then %merge %then = OpLabel ${code} %merge = OpLabel`;

describe("sweep", () => {
  test("removes a selection whose result is unused, with its condition", () => {
    const words = run(`${when("%y = OpIAdd %u32 %n %n OpBranch %merge")} %z = OpPhi %u32 %y %then %n %entry`);
    expect(countOf(words, Op.BranchConditional, Op.IEqual, Op.Load, Op.Phi)).toBe(0);
  });

  test("keeps an early return, and a volatile load", () => {
    expect(countOf(run(`${when("OpReturn")} OpStore %word %u1`), Op.BranchConditional)).toBe(1);
    expect(countOf(run("%y = OpLoad %u32 %word Volatile"), Op.Load)).toBe(1);
  });

  test.each(["%local", "%private"])("removes stores to %s unless something that stays reads it", (variable) => {
    const code = `OpStore ${variable} %n %y = OpLoad %u32 ${variable} OpStore ${variable} %y`;
    expect(countOf(run(code), Op.Store)).toBe(0);
    expect(countOf(run(`${code} OpStore %word %y`), Op.Store)).toBe(3);
    expect(countOf(run(`OpStore ${variable} %n Volatile`), Op.Store)).toBe(1);
  });

  describe("a call whose result is unused", () => {
    const helper = (name: string, code: string, control = "None") => `
      %${name} = OpFunction %u32 ${control} %Helper %${name}In = OpFunctionParameter %pLocal %${name}Start = OpLabel
      %${name}Own = OpVariable %pLocal Function %${name}X = OpLoad %u32 %${name}In ${code} OpReturnValue %${name}X OpFunctionEnd`;
    const CALL = "OpStore %local %n %y = OpFunctionCall %u32 %f %local";
    const callsG = helper("f", "%inner = OpFunctionCall %u32 %g %fIn");
    const spin = "OpBranch %h %h = OpLabel OpLoopMerge %e %h None OpBranchConditional %true %h %e %e = OpLabel";

    test.each([
      ["only reads", helper("f", "OpStore %fOwn %fX"), 0],
      ["calls one that only reads", callsG + helper("g", ""), 0],
      ["stores through its param", helper("f", "OpStore %fIn %u1"), 1],
      ["stores to a buffer", helper("f", "%to = OpAccessChain %pWord %buffer %u0 OpStore %to %u1"), 1],
      ["has a volatile load", helper("f", "%v = OpLoad %u32 %fIn Volatile"), 1],
      ["may never end", helper("f", spin), 1],
      ["is DontInline", helper("f", "", "DontInline"), 1],
      ["calls one with a barrier", callsG + helper("g", "OpControlBarrier %u2 %u2 %u0"), 2],
      ["is recursive", callsG + helper("g", "%again = OpFunctionCall %u32 %f %gIn"), 3],
    ])("to a function that %s", (_, functions, calls) => {
      expect(countOf(run(CALL, [sweep], functions), Op.FunctionCall)).toBe(calls);
    });

    test("goes with the stores that fed it, which stay if the result is used", () => {
      expect(countOf(run(CALL, [sweep], helper("f", "")), Op.Store)).toBe(0);
      expect(countOf(run(`${CALL} OpStore %word %y`, [sweep], helper("f", "")), Op.Store)).toBe(2);
    });
  });

  test("removes a cycle of params from a loop that stays", () => {
    expect(countOf(run(loop("OpULessThan %i %u9", "%u1", "OpStore %word %i")), Op.Phi)).toBe(1);
  });

  test.each([
    ["OpULessThan %i %u9", "%u2", true],
    ["OpULessThan %i %n", "%u1", true],
    ["OpUGreaterThan %n %i", "%max", true],
    ["OpINotEqual %i %u9", "%u1", true],
    ["OpULessThanEqual %i %smax", "%u1", true],
    ["OpULessThan %i %max", "%u1", true],
    ["OpULessThan %i %max", "%u2", false],
    ["OpULessThan %i %n", "%u2", false],
    ["OpULessThanEqual %i %n", "%u1", false],
    ["OpULessThanEqual %i %max", "%u1", false],
    ["OpUGreaterThanEqual %max %i", "%u1", false],
    ["OpSLessThanEqual %i %smax", "%u1", false],
    ["OpUGreaterThanEqual %i %u0", "%max", false],
    ["OpINotEqual %i %u9", "%u2", false],
    ["OpINotEqual %i %moving", "%u1", false],
    ["OpULessThan %i %u9", "%u0", false],
    ["OpULessThan %i %u9", "%n", false],
  ])("a loop while %s with step %s is known to end: %s", (condition, step, ends) => {
    expect(countOf(run(loop(condition, step)), Op.LoopMerge)).toBe(ends ? 0 : 1);
  });

  test.each(FLAVORS)("keeps what random %s programs do, and finishes in one run", (flavor) => {
    for (let seed = 0; seed < 40; seed++) {
      const input = randomProgram(flavor, seed);
      const output = runPasses(input, [sweep]);
      expect(validate(output), `seed ${seed}`).toEqual([]);
      assertSameMemory(input, output);
      const program = lower(input);
      sweep.run(program, undefined!);
      expect(sweep.run(program, undefined!), `seed ${seed}`).toBe(0);
    }
  });

  test.each(Object.keys(IN_A_ROW))("keeps the stores of many %s", (shape) => {
    const input = largeProgram(IN_A_ROW[shape], 1000, true);
    expect(countOf(runPasses(input, [removeDeadLanes, sweep]), Op.Store)).toBe(countOf(input, Op.Store));
  });
});

describe("removeDeadLanes", () => {
  const PARTS = "%a = OpFNegate %f32 %x %b = OpFDiv %f32 %x %x";
  const left = (code: string, lane: number) => {
    const read = `%out = OpCompositeExtract %f32 %v ${lane} OpStore %float %out`;
    const words = run(`${PARTS} ${code} ${read}`, [removeDeadLanes, sweep]);
    return [countOf(words, Op.FNegate), countOf(words, Op.FDiv)];
  };
  const INSERTS = "%p = OpCompositeInsert %f32x4 %a %zeros 0 %q = OpCompositeInsert %f32x4 %b %p 1";

  test.each([
    ["arithmetic", `${INSERTS} %v = OpFMul %f32x4 %q %q`, 0, 1],
    ["a shuffle", `${INSERTS} %v = OpVectorShuffle %f32x4 %zeros %q 0 1 5 4`, 3, 2],
    ["a param", `${INSERTS} ${when("OpBranch %merge")} %v = OpPhi %f32x4 %q %then %zeros %entry`, 0, 1],
    ["constructions", "%p = OpCompositeConstruct %f32x2 %a %b %v = OpCompositeConstruct %f32x4 %x %p %x", 1, 2],
  ])("follows lanes through %s", (_, code, laneOfA, laneOfB) => {
    expect(left(code, laneOfA)).toEqual([1, 0]);
    expect(left(code, laneOfB)).toEqual([0, 1]);
  });

  test("skips an insertion that is overwritten", () => {
    expect(left("%p = OpCompositeInsert %f32x4 %a %zeros 2 %v = OpCompositeInsert %f32x4 %b %p 2", 2)).toEqual([0, 1]);
  });

  test("keeps every lane of an operation across lanes", () => {
    expect(left(`${INSERTS} %d = OpDot %f32 %q %q %v = OpCompositeConstruct %f32x2 %d %x`, 0)).toEqual([1, 1]);
  });
});
