import { expect, it } from "vitest";
import { validate } from "../../src/index.js";
import { IN_A_ROW, largeProgram, NESTED } from "../support/large-programs.js";

it.each(Object.keys(IN_A_ROW))("accepts ten thousand %s", (name) => {
  expect(validate(largeProgram(IN_A_ROW[name], 10_000, true))).toEqual([]);
});

it.each(Object.keys(NESTED))("accepts %s nested a thousand deep", (name) => {
  expect(validate(largeProgram(NESTED[name], 1000, true))).toEqual([]);
});
