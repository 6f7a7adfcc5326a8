// The passes that multiply code share one budget, and the preset for size adds no word.
import { expect, test } from "vitest";
import { assemble, optimize, validate } from "../../src/index.js";
import { Budget } from "../../src/ir/rewrite/growth-budget.js";
import { inline, lower, PassManager, promote, scalarReplace, splitParams, unroll } from "../../src/entries/ir.js";
import { cases, readCase } from "../support/cases.js";
import { GROWS_WHEN_WRITTEN } from "../support/growing.js";
import { randomKernel } from "../support/random-kernel.js";
import { shader } from "../support/validate.js";

const times = (count: number, text: (i: number) => string) =>
  Array.from({ length: count }, (_, i) => text(i)).join("\n");

test("a phi of deeply nested structs does not multiply, for speed either", () => {
  const { words } = readCase("opt-nested-struct-phi.spvasm");
  expect(optimize(words).length).toBeLessThanOrEqual(words.length);
});

test("the preset for size adds no word", () => {
  const grows = assemble(GROWS_WHEN_WRITTEN);
  expect(optimize(grows).length).toBeGreaterThan(grows.length);
  const named = cases.filter(({ name }) => /^(opt|ir)-/.test(name)).map(({ words }) => words);
  for (const words of [grows, ...named, ...Array.from({ length: 20 }, (_, seed) => randomKernel(seed))]) {
    const output = optimize(words, { preset: "size" });
    expect(output.length).toBeLessThanOrEqual(words.length);
    expect(output.buffer).not.toBe(words.buffer);
    expect(validate(output)).toEqual([]);
  }
});

const LABELS = times(12, (i) => `${i} %case${i}`);

test.each([
  [
    inline(),
    {
      body: times(2, (i) => `%call${i} = OpFunctionCall %void %f`),
      functions: "%f = OpFunction %void None %action %start = OpLabel OpReturn OpFunctionEnd",
    },
  ],
  [
    unroll(),
    {
      body: `OpBranch %head %head = OpLabel %i = OpPhi %u32 %u0 %entry %next %head %next = OpIAdd %u32 %i %u1
        %more = OpULessThan %bool %i %two OpLoopMerge %end %head Unroll OpBranchConditional %more %head %end %end = OpLabel`,
    },
  ],
  [
    scalarReplace,
    { body: "%v = OpVariable %toPair Function %part = OpAccessChain %toWord %v %u0 %all = OpLoad %pair %v" },
  ],
  [
    splitParams,
    {
      body: `OpSelectionMerge %end None OpBranchConditional %true %then %end %then = OpLabel OpBranch %end
        %end = OpLabel %phi = OpPhi %pair %zeros %entry %ones %then`,
    },
  ],
  [
    promote,
    {
      body: `%v = OpVariable %toWord Function OpSelectionMerge %end None OpSwitch %two %end ${LABELS}
        ${times(12, (i) => `%case${i} = OpLabel ${i ? "" : "OpStore %v %u1"} OpBranch %end`)} %end = OpLabel %x = OpLoad %u32 %v`,
    },
  ],
])("$name waits for room", (pass, parts) => {
  const globals = `%two = OpConstant %u32 2 %pair = OpTypeStruct %u32 %u32 %zeros = OpConstantNull %pair
    %ones = OpConstantComposite %pair %u1 %u1 %toPair = OpTypePointer Function %pair %toWord = OpTypePointer Function %u32`;
  const words = assemble(shader({ globals, ...parts }));
  expect(new PassManager([pass]).run(lower(words))).toBeGreaterThan(0);

  // Another pass has used the budget up.
  const program = lower(words);
  const { left } = new Budget(program);
  const filler = program.function(program.voidType()).control!.regions[0];
  filler.nodes = Array.from({ length: left }, () => program.node(0, null));
  expect(new PassManager([pass]).run(program)).toBe(0);
});

test("debug instructions count towards the budget", () => {
  const text = shader({
    head: '%debug = OpExtInstImport "DebugInfo"',
    globals: "%none = OpExtInst %void %debug DebugInfoNone",
    body: "%call = OpFunctionCall %void %g9",
    functions: times(10, (i) => {
      const body =
        i === 0
          ? times(1000, (v) => `%v${v} = OpExtInst %void %debug DebugValue %u1 %none`)
          : times(2, (c) => `%c${i}_${c} = OpFunctionCall %void %g${i - 1}`);
      return `%g${i} = OpFunction %void None %action %start${i} = OpLabel ${body} OpReturn OpFunctionEnd`;
    }),
  });
  const program = lower(assemble(text));
  new PassManager([inline({ exhaustive: true })]).run(program);
  expect(new Budget(program).left).toBeGreaterThanOrEqual(0);
});
