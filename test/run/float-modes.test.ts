// lavapipe has neither of these modes, so the results come from IEEE 754.
import { expect, test } from "vitest";
import { decodeFloat, encodeFloat } from "../../src/analysis/evaluate-bits.js";
import { float, kernelOf, resultsOf, runnerOf } from "../support/operation-kernel.js";

function resultOf(name: string, from: number, to: number, operands: number[], more) {
  const operation = { name, result: float(to), types: operands.map(() => float(from)), ...more };
  const input = operands.map((it) => encodeFloat(it, from));
  return decodeFloat(resultsOf(operation, [input], runnerOf(kernelOf(operation), true))[0][0], to);
}

const withMode = (mode: string, width: number) => ({ mode: `${mode} ${width}`, capability: `OpCapability ${mode}` });

test.each([
  ["RoundingModeRTZ", "FSub", 32, [1, 2 ** -100], 1 - 2 ** -24],
  ["RoundingModeRTZ", "FAdd", 32, [-1, -1.5 * 2 ** -24], -1],
  ["RoundingModeRTZ", "FDiv", 32, [1, 3], 0xaaaaaa / 2 ** 25],
  ["RoundingModeRTZ", "FMul", 16, [-60000, 2], -65504],
  ["RoundingModeRTZ", "FAdd", 16, [Infinity, 2], Infinity],
  ["DenormFlushToZero", "FMul", 16, [2 ** -14, -0.5], -0],
  ["DenormFlushToZero", "FMul", 32, [2 ** -125, 0.5], 2 ** -126],
  ["DenormFlushToZero", "FNegate", 32, [2 ** -127], -0],
  ["DenormFlushToZero", "FDiv", 64, [2 ** -1022, 2], 0],
  ["DenormPreserve", "FDiv", 32, [2 ** -126, 2], 2 ** -127],
])("under %s, %s at %i bits of %j", (mode, name, width, operands, expected) =>
  expect(resultOf(name, width, width, operands, withMode(mode, width))).toBe(expected),
);

test("doubles cannot be rounded toward zero", () =>
  expect(() => resultOf("FAdd", 64, 64, [1, 1], withMode("RoundingModeRTZ", 64))).toThrow(/lacks RoundingModeRTZ/));

const [ABOVE_ONE, TINY] = [1 + 2 ** -10, 2 ** -24];
test.each([
  [1.0007, [ABOVE_ONE, 1, ABOVE_ONE, 1]],
  [-1.0001, [-1, -1, -1, -ABOVE_ONE]],
  [1e6, [Infinity, 65504, Infinity, 65504]],
  [1e-20, [0, 0, TINY, 0]],
  [-1e-20, [-0, -0, -0, -TINY]],
])("%d as a half, in each rounding mode", (x, expected) => {
  const modes = ["RTE", "RTZ", "RTP", "RTN"];
  expect(modes.map((it) => resultOf("FConvert", 32, 16, [x], { decoration: `FPRoundingMode ${it}` }))).toEqual(
    expected,
  );
});
