import { describe, expect, test } from "vitest";
import { hoistInvariants, inline, mergeReturn } from "../../src/entries/ir.js";
import { assemble, disassemble, Op, validate } from "../../src/index.js";
import { caseText } from "../support/assembly-text.js";
import { assertSameRuns, countOf } from "../support/ir-checks.js";
import { IN_A_ROW, largeProgram } from "../support/large-programs.js";
import { runPasses } from "../support/passes.js";
import { FLAVORS, randomProgram } from "../support/random-cfg.js";
import { firstWordOf } from "../support/stores.js";
import { shader } from "../support/validate.js";

function run(input, passes = [inline()]) {
  const output = runPasses(typeof input === "string" ? assemble(input) : input, passes);
  expect(validate(output).filter(({ severity }) => severity === "error")).toEqual([]);
  return output;
}

const fn = (name, code, control = "None") =>
  `%${name} = OpFunction %void ${control} %action %${name}_entry = OpLabel ${code} OpReturn OpFunctionEnd\n`;
const call = (name, id = "") => `%call_${name}${id} = OpFunctionCall %void %${name} `;
const times = (count, text) => Array.from({ length: count }, (_, i) => text(i)).join("\n");
const returnIf = (i, exit = "OpReturn") =>
  `OpSelectionMerge %m${i} None OpBranchConditional %true %t${i} %m${i} %t${i} = OpLabel ${exit} %m${i} = OpLabel `;
const loop = (body) => `OpBranch %head %head = OpLabel OpLoopMerge %done %latch None OpBranch %body %body = OpLabel
  ${body} OpBranch %latch %latch = OpLabel OpBranchConditional %true %done %head %done = OpLabel `;
const WORK = times(12, (i) => `%w${i} = OpIAdd %u32 %u1 %u1`);

describe("inline", () => {
  test("copies a body to each call, and removes the function", () => {
    const output = run(shader({ body: call("f", 1) + call("f", 2), functions: fn("f", WORK) }));
    expect([Op.Function, Op.FunctionCall, Op.IAdd].map((op) => countOf(output, op))).toEqual([1, 0, 24]);
  });

  test("unless exhaustive, takes only what does not grow the code", () => {
    const functions = fn("twice", WORK) + fn("once", WORK.replaceAll("%w", "%v")) + fn("tiny", "");
    const body = call("twice", 1) + call("twice", 2) + call("once") + call("tiny", 1) + call("tiny", 2);
    const output = run(shader({ body, functions }), [inline({ exhaustive: false })]);
    expect([Op.Function, Op.FunctionCall].map((op) => countOf(output, op))).toEqual([2, 2]);
  });

  test("early returns become plain ifs, and need a scope only in a loop", () => {
    const switches = (code) => countOf(run(shader({ body: call("f"), functions: fn("f", code) })), Op.Switch);
    expect(switches(returnIf(1) + returnIf(2) + WORK)).toBe(0);
    expect(switches(loop(returnIf(1)))).toBe(0);
    expect(switches(loop(returnIf(1)) + WORK)).toBe(1);
  });

  test("an initializer takes effect at each call in a loop", () => {
    const functions = fn("f", "%local = OpVariable %pointer Function %u1");
    const output = run(shader({ globals: "%pointer = OpTypePointer Function %u32", body: loop(call("f")), functions }));
    expect(disassemble(output)).toMatch(/OpVariable \S+ Function\n[^]*OpLabel\s+OpStore \S+ %uint_1/);
  });

  test("leaves DontInline and recursive functions, but inlines into them", () => {
    const functions = fn("f", call("h", 1), "DontInline") + fn("g", call("g", 1) + call("h", 2)) + fn("h", "");
    const output = runPasses(assemble(shader({ body: call("f") + call("g"), functions })), [inline()]);
    expect([Op.Function, Op.FunctionCall].map((op) => countOf(output, op))).toEqual([3, 3]);
  });

  test("keeps an exported function, and calls of an import", () => {
    const text = shader({
      head: "OpCapability Linkage",
      annotations: `OpDecorate %f LinkageAttributes "f" Export OpDecorate %g LinkageAttributes "g" Import`,
      globals: "%g = OpFunction %void None %action OpFunctionEnd",
      body: call("f") + call("g"),
      functions: fn("f", WORK),
    });
    expect([Op.Function, Op.FunctionCall].map((op) => countOf(run(text), op))).toEqual([3, 1]);
  });

  test("keeps NonUniform from a param", () => {
    const text = shader({
      head: "OpCapability ShaderNonUniform",
      annotations: "OpDecorate %p NonUniform",
      globals: "%takes = OpTypeFunction %void %u32",
      body: "%r = OpFunctionCall %void %f %u1",
      functions: "%f = OpFunction %void None %takes %p = OpFunctionParameter %u32 %l = OpLabel OpReturn OpFunctionEnd",
    });
    expect(disassemble(run(text))).toMatch(/OpDecorate (%\w+) NonUniform[^]*\1 = OpCopyObject/);
  });

  test("does not put a kill into a continuing region", () => {
    const text = caseText("opt-kill-in-continue.spvasm");
    expect(countOf(run(text), Op.FunctionCall)).toBe(1);
  });

  test("chains the debug scopes of nested calls", () => {
    const debug = (id, text) => `%${id} = OpExtInst %void %debug ${text}\n`;
    const names = ["main", "f", "g"];
    const enter = (name) =>
      debug(`in_${name}`, `DebugScope %d_${name}`) +
      debug(`def_${name}`, `DebugFunctionDefinition %d_${name} %${name}`);
    const text = shader({
      head: `OpExtension "SPV_KHR_non_semantic_info" %debug = OpExtInstImport "NonSemantic.Shader.DebugInfo.100"`,
      annotations: `%file = OpString "a.glsl"`,
      globals:
        debug("source", "DebugSource %file") +
        debug("unit", "DebugCompilationUnit %u1 %u1 %source %u1") +
        debug("type", "DebugTypeFunction %u0 %void") +
        names.map((it) => debug(`d_${it}`, "DebugFunction %file %type %source %u1 %u1 %unit %file %u0 %u1")).join(""),
      body: enter("main") + call("f", 1) + call("f", 2),
      functions: fn("f", enter("f") + call("g")) + fn("g", enter("g") + WORK),
    });
    const output = disassemble(run(text));
    expect(output.match(/DebugFunctionDefinition/g)).toHaveLength(1);
    const operands = (id) => output.match(new RegExp(`${id} = .* DebugInlinedAt (.*)`))[1].split(" ");
    const sites = [...output.matchAll(/DebugScope %\w+ (%\w+)\n.*OpIAdd/g)].map(([, at]) => operands(at)[2]);
    expect(new Set(sites).size).toBe(2);
    for (const site of sites) expect(operands(site)).toHaveLength(2);
  });

  test("a call tree that doubles stops at the budget", () => {
    const functions = times(40, (i) => fn(`g${i}`, call(`g${i + 1}`, "a") + call(`g${i + 1}`, "b"))) + fn("g40", WORK);
    const output = run(shader({ body: call("g0"), functions }), [inline({ budget: 5000 })]);
    expect(countOf(output, Op.IAdd)).toBeGreaterThan(1000);
    expect(countOf(output, Op.IAdd)).toBeLessThan(5100);
  });

  test("a chain of ten thousand calls becomes one function", () => {
    expect(countOf(run(largeProgram(IN_A_ROW["calls in a chain"], 10_000, true)), Op.Function)).toBe(1);
  });

  test("stops at the nesting limit", () => {
    const functions = times(1500, (i) => fn(`g${i}`, returnIf(i) + call(`g${i + 1}`))) + fn("g1500", "");
    expect(countOf(run(shader({ body: call("g0"), functions })), Op.Function)).toBe(2);
  }, 30_000);
});

test("mergeReturn leaves one of ten thousand returns", () => {
  const output = run(largeProgram(IN_A_ROW["early returns"], 10_000, true), [mergeReturn]);
  expect(countOf(output, Op.Return)).toBe(1);
  expect(firstWordOf(output, 0)).toBe(10_001);
}, 30_000);

test("hoistInvariants moves arithmetic out of a loop, but not a division that may not run", () => {
  const body = loop(`%a = OpIAdd %u32 %u1 %u1 OpBranchConditional %true %done %on %on = OpLabel
    %b = OpIMul %u32 %a %a %c = OpUDiv %u32 %b %a`);
  expect(disassemble(run(shader({ body }), [hoistInvariants]))).toMatch(/OpIAdd[^]*OpIMul[^]*OpLoopMerge[^]*OpUDiv/);
});

test("hoistInvariants leaves behind its test a product that must not overflow", () => {
  const body = loop(
    `%a = OpIAdd %u32 %u1 %u1 OpBranchConditional %true %done %on %on = OpLabel %b = OpIMul %u32 %a %a`,
  );
  const annotations = "OpDecorate %a NoUnsignedWrap OpDecorate %b NoUnsignedWrap";
  const text = shader({ head: 'OpExtension "SPV_KHR_no_integer_wrap_decoration"', annotations, body });
  expect(disassemble(run(text, [hoistInvariants]))).toMatch(/OpIAdd[^]*OpLoopMerge[^]*OpIMul/);
});

test.each(FLAVORS)(
  "random %s programs keep their meaning",
  (flavor) => {
    for (let seed = 0; seed < 90; seed++) {
      const input = randomProgram(flavor, seed);
      const passes = [[inline()], [mergeReturn], [inline(), hoistInvariants, mergeReturn]][seed % 3];
      expect(() => assertSameRuns(input, run(input, passes), false), `seed ${seed}`).not.toThrow();
    }
  },
  60_000,
);
