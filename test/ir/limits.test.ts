import { describe, expect, test } from "vitest";
import { Op, SpirvError } from "../../src/index.js";
import { finalCount } from "../support/counter.js";
import { countOf, trip } from "../support/ir-checks.js";
import { IN_A_ROW, largeProgram, NESTED } from "../support/large-programs.js";

describe.each([
  ["with", true],
  ["without", false],
])("%s merges", (_, hasMerges) => {
  function check(shape, n: number) {
    const input = largeProgram(shape, n, hasMerges);
    const output = trip(input);
    expect(finalCount(output)).toBe(shape[1](n));
    for (const op of [Op.IAdd, Op.Function, Op.TypeArray]) expect(countOf(output, op)).toBe(countOf(input, op));
    expect(output.length).toBeLessThanOrEqual(input.length * (hasMerges ? 1 : 3));
  }

  test.each(Object.entries(IN_A_ROW))("ten thousand %s", (_, shape) => check(shape, 10_000));

  test.each(Object.entries(NESTED))("%s nested a thousand deep", (_, shape) => check(shape, 1000));

  test.each(Object.entries(NESTED))("%s nested past the specification's limit are refused", (_, shape) => {
    expect(() => trip(largeProgram(shape, 10_000, hasMerges))).toThrow(SpirvError);
  });
});
