import { expect, test } from "vitest";
import { lift, liftToWords, lower } from "../../src/entries/ir.js";
import { assemble, parse } from "../../src/index.js";

const words = assemble("OpCapability Shader OpMemoryModel Logical GLSL450 %1 = OpTypeBool %2 = OpConstantTrue %1");

test("lift gives a plain module", () => {
  const parsed = parse(words);
  expect(Object.keys(lift(lower(words)))).toEqual(Object.keys(parsed));
  expect(Object.keys(parsed)).toContain("functions");
  expect(structuredClone(lift(lower(words)))).toEqual(structuredClone(parsed));
  expect(Object.freeze(lift(lower(words))).assemble()).toEqual(words);
});

test("liftToWords gives the words of that module", () => {
  expect(liftToWords(lower(words))).toEqual(words);
});
