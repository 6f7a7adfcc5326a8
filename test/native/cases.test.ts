import { describe, expect, test } from "vitest";
import { lift, lower } from "../../src/entries/ir.js";
import { readCase, runnableCases } from "../support/cases.js";
import { runCase } from "../support/run-case.js";

const TRANSFORMATIONS = {
  "as written": (words) => words,
  "lowered and lifted": (words) => lift(lower(words)).assemble(),
};

describe.each(Object.entries(TRANSFORMATIONS))("%s", (_, transform) => {
  test.each(runnableCases)("$name gives the words of its header", (each) => {
    expect(runCase(each, transform(each.words))).toEqual(each.output);
  });

  test("specialization reaches OpSpecConstantOp", () => {
    const each = readCase("text-specconstantop-operands.spvasm");
    expect(runCase(each, transform(each.words), { specialization: { 0: 6 } })).toEqual([6, 20, 13, 26]);
  });

  test("a fragment that is not killed finishes its loop", () => {
    const each = { ...readCase("opt-kill-in-continue.spvasm"), input: [9] };
    expect(runCase(each, transform(each.words))).toEqual([9, 4, 77]);
  });
});
