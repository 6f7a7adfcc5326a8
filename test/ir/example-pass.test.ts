import { expect, test } from "vitest";
import { clampedShader } from "../support/clamped-shader.js";

test("the example pass clamps the computed index alone", () => {
  const { changes, module } = clampedShader();
  expect(changes).toBe(1);
  expect(module.disassemble()).toMatch(/(%\w+) = OpExtInst %uint %\w+ UMin %\w+ %uint_7\n.*OpAccessChain .* \1\n/);
});
