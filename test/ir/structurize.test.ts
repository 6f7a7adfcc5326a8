import { expect, test } from "vitest";
import { assemble, Op } from "../../src/index.js";
import { assertSameRuns, checkRandomProgram, countOf, stableTrip } from "../support/ir-checks.js";
import { ENV, FLAVORS, preamble } from "../support/random-cfg.js";
import { storesOf } from "../support/stores.js";

test.each(FLAVORS)("random %s programs keep their meaning", (flavor) => {
  for (let seed = 0; seed < 150; seed++) expect(() => checkRandomProgram(flavor, seed), `seed ${seed}`).not.toThrow();
});

const shader = (code: string) =>
  assemble(
    `${preamble()} %0 = OpConstant %uint 0 %1 = OpConstant %uint 1 %9 = OpConstant %uint 9 %undef = OpUndef %uint
     %main = OpFunction %void None %Main %entry = OpLabel
     %word = OpAccessChain %pWord %buffer %0 %0 %x = OpLoad %uint %word ${code} OpFunctionEnd`,
    { env: ENV },
  );

const twoEntries = shader(`
  %isOne = OpIEqual %bool %x %1 OpBranchConditional %isOne %add %double
  %add = OpLabel %a = OpPhi %uint %x %entry %twice %double
    %next = OpIAdd %uint %a %1 OpStore %word %next OpBranch %double
  %double = OpLabel %b = OpPhi %uint %x %entry %next %add
    %twice = OpIAdd %uint %b %b OpStore %word %twice
    %more = OpULessThan %bool %twice %9 OpBranchConditional %more %add %end
  %end = OpLabel OpReturn`);

test("a cycle with two entries becomes one loop", () => {
  const output = stableTrip(twoEntries);
  expect(countOf(output, Op.LoopMerge)).toBe(1);
  expect(countOf(output, Op.IAdd)).toBe(2);
  expect(storesOf(output, 1)).toEqual([2, 4, 5, 10].map((value) => `0=${value}`));
  expect(storesOf(output, 3)).toEqual([6, 7, 14].map((value) => `0=${value}`));
});

test("the checks notice a wrong store, a lost construct and an undefined value", () => {
  const store = "OpStore %word %x OpReturn";
  expect(() => assertSameRuns(twoEntries, shader(store), false)).toThrow("stores differ");
  const nested = shader(`OpSelectionMerge %end None OpSwitch %x %in %in = OpLabel ${store} %end = OpLabel OpReturn`);
  expect(() => assertSameRuns(nested, shader(store), true)).toThrow("nesting differs");
  expect(() => storesOf(shader("%y = OpIAdd %uint %x %undef OpStore %word %y OpReturn"), 1)).toThrow(
    "never set reaches a buffer",
  );
  expect(() => storesOf(shader("OpSwitch %undef %end %end = OpLabel OpReturn"), 1)).toThrow(
    "never set reaches a branch",
  );
});

test.each([776, 1229, 1242])("drops a block of one-input phis on the first trip already: kernel %i", (seed) => {
  expect(() => checkRandomProgram("kernel", seed)).not.toThrow();
});
