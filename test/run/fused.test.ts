import { expect, test } from "vitest";
import { decodeFloat, encodeFloat } from "../../src/analysis/evaluate-bits.js";
import { fused } from "../../src/run/instructions/fused.js";
import { float, kernelOf, resultsOf, runnerOf } from "../support/operation-kernel.js";
import { randomSource } from "../support/random-module.js";

test.each([
  [16, 1 + 2 ** -10, 1 - 2 ** -10, -1, -(2 ** -20)],
  // The product is a tie between two floats, and a sum of doubles would lose what breaks it.
  [32, 1 + 2 ** -12, 1 + 2 ** -12, 2 ** -100, 1 + 2 ** -11 + 2 ** -23],
  [32, 1 + 2 ** -12, 1 + 2 ** -12, -(2 ** -100), 1 + 2 ** -11],
  [64, 1 + 2 ** -52, 1 - 2 ** -52, -1, -(2 ** -104)],
  [64, Number.MAX_VALUE, 2, -Number.MAX_VALUE, Number.MAX_VALUE],
  [64, Number.MAX_VALUE, 2, -Infinity, -Infinity],
  [64, Number.MAX_VALUE, 2, 0, Infinity],
  [64, Number.MIN_VALUE, 0.5, Number.MIN_VALUE, 2 * Number.MIN_VALUE],
  [64, Number.MIN_VALUE, -0.25, 0, -0],
  [64, -0, 1, -0, -0],
  [64, 3, -2, 6, 0],
])("OpFmaKHR rounds once at %i bits: %d * %d + %d", (width, x, y, z, expected) => {
  const t = float(width);
  const operation = {
    name: "FmaKHR",
    result: t,
    types: [t, t, t],
    capability: 'OpCapability FMAKHR OpExtension "SPV_KHR_fma"',
  };
  const [[bits]] = resultsOf(
    operation,
    [[x, y, z].map((it) => encodeFloat(it, width))],
    runnerOf(kernelOf(operation), true),
  );
  expect(decodeFloat(bits, width)).toBe(expected);
});

test("it rounds as the conversion of an exact bigint does", () => {
  const random = randomSource(1);
  const whole = () => (random(2 ** 26) * 2 ** 27 + random(2 ** 27)) * 2 ** random(40) * (random(2) ? 1 : -1);
  for (let i = 0; i < 2000; i++) {
    const [x, y] = [whole(), whole()];
    const z = i % 2 ? -x * y : whole() * 2 ** random(90);
    expect(fused(x, y, z, true)).toBe(Number(BigInt(x) * BigInt(y) + BigInt(z)));
  }
});
