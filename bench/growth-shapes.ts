// Valid modules that grow in one way each. Every one is about ten times as large for ten times the `n`.
import { IN_A_ROW, NESTED } from "../test/support/large-programs.js";
import { BINDINGS } from "./shapes/bindings.js";
import { CALLS } from "./shapes/calls.js";
import { CODE } from "./shapes/code.js";
import { ENTRY_POINTS } from "./shapes/entry-points.js";
import { LINKED } from "./shapes/linked.js";
import { NAMES } from "./shapes/names.js";
import { controlFlow, type Shape } from "./shapes/parts.js";
import { TYPES } from "./shapes/types.js";

export const SHAPES: Record<string, Shape> = {
  ...CODE,
  ...Object.fromEntries([
    ...controlFlow("", IN_A_ROW, 500, false),
    ...controlFlow("nested ", NESTED, 100, false),
    ...controlFlow("without merges: ", IN_A_ROW, 500, true).filter(([name]) => !/function|chain/.test(name)),
    ...controlFlow("without merges: nested ", NESTED, 100, true),
  ]),
  ...CALLS,
  ...TYPES,
  ...NAMES,
  ...BINDINGS,
  ...ENTRY_POINTS,
  ...LINKED,
};
