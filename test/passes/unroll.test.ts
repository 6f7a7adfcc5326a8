import { expect, test } from "vitest";
import { assemble, Op, validate } from "../../src/index.js";
import { unroll } from "../../src/entries/ir.js";
import { assertSameRuns, countOf } from "../support/ir-checks.js";
import { runPasses } from "../support/passes.js";
import { ENV, preamble } from "../support/random-cfg.js";

const LEAVE = (to) => `%odd${to} = OpULessThan %bool %x %sum OpSelectionMerge %stay${to} None
  OpBranchConditional %odd${to} %go${to} %stay${to} %go${to} = OpLabel OpBranch %${to} %stay${to} = OpLabel`;

/** Counts from `from` to `to`, with the test at the top or in the latch. */
function counted({ from = 0, to = "OpConstant %uint 4", step = 1, control = "Unroll", atTop = true, exits = "" }) {
  const text = `${preamble()} %0 = OpConstant %uint 0 %from = OpConstant %uint ${from} %to = ${to}
    %step = OpConstant %uint ${step >>> 0} %main = OpFunction %void None %Main %entry = OpLabel
    %word = OpAccessChain %pWord %buffer %0 %0 OpBranch %head
    %head = OpLabel %i = OpPhi %uint %from %entry %next %latch %sum = OpPhi %uint %0 %entry %added %latch
    %more = OpINotEqual %bool %i %to OpLoopMerge %done %latch ${control}
    ${atTop ? "OpBranchConditional %more %body %done" : "OpBranch %body"}
    %body = OpLabel %x = OpLoad %uint %word %added = OpIAdd %uint %sum %i ${exits}
    %y = OpIMul %uint %x %length %z = OpIAdd %uint %y %i OpStore %word %z OpBranch %latch
    %latch = OpLabel %next = OpIAdd %uint %i %step %again = OpINotEqual %bool %next %to
    ${atTop ? "OpBranch %head" : "OpBranchConditional %again %head %done"}
    %done = OpLabel OpStore %word %sum OpReturn OpFunctionEnd`;
  return assemble(text, { env: ENV });
}

/** Whether the loop goes; it checks the result either way. */
function unrolls(shape, options?) {
  const input = counted(shape);
  const output = runPasses(input, [unroll(options)]);
  expect(validate(output).filter(({ severity }) => severity === "error")).toEqual([]);
  if (!shape.to?.includes("Spec")) assertSameRuns(input, output, false);
  return countOf(output, Op.LoopMerge) === 0;
}

test.each([true, false])("unrolls a marked loop (test at the top: %s)", (atTop) => {
  expect(unrolls({ atTop })).toBe(true);
  expect(unrolls({ atTop, from: 9, step: -1 })).toBe(true);
  expect(unrolls({ atTop, from: 0xfffffffe, step: 2 })).toBe(true);
  for (const exits of [LEAVE("done"), LEAVE("latch"), LEAVE("latch") + " " + LEAVE("done")]) {
    expect(unrolls({ atTop, exits, from: 1, to: "OpConstant %uint 9" })).toBe(false);
    expect(unrolls({ atTop, exits, from: 1, to: "OpConstant %uint 9" }, { grow: "all" })).toBe(true);
  }
});

test("unrolls an unmarked loop only if it gets no larger", () => {
  expect(unrolls({ control: "None", from: 4 })).toBe(true);
  expect(unrolls({ control: "None", from: 2 })).toBe(true);
  expect(unrolls({ control: "None", to: "OpConstant %uint 8" })).toBe(false);
  expect(unrolls({ to: "OpConstant %uint 8" }, { grow: "none" })).toBe(false);
});

test("respects DontUnroll unless asked", () => {
  expect(unrolls({ control: "DontUnroll", from: 3 })).toBe(false);
  expect(unrolls({ control: "DontUnroll" }, { grow: "all" })).toBe(true);
});

test("leaves a loop that never ends, is over the budget, or ends at a specialization constant", () => {
  expect(unrolls({ from: 1, step: 2 })).toBe(false);
  expect(unrolls({}, { budget: 10 })).toBe(false);
  expect(unrolls({ to: "OpSpecConstant %uint 4" })).toBe(false);
});
