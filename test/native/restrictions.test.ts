import { describe, expect, test } from "vitest";
import { disassemble, optimize } from "../../src/index.js";
import { compileShader, expectValid } from "../support/reference-tools.js";

describe.each(["performance", "size"] as const)("%s, on what glslang writes", (preset) => {
  function optimized(name: string) {
    const output = optimize(compileShader(name, "-Od"), { preset, env: "vulkan1.3" });
    expectValid([output], "vulkan1.3");
    return disassemble(output);
  }

  test("mediump integers are not regrouped past 16 bits", () => {
    const text = optimized("opt-mediump-integers.frag");
    expect(text.match(/OpUDiv .* %uint_256\n/g)).toHaveLength(2);
    expect(text.match(/OpShiftRightLogical .* %uint_8\n/g)).toHaveLength(2);
  });

  test("a half that the device flushes is not unpacked ahead of time", () => {
    expect(optimized("opt-flushed-half.comp")).toMatch(/UnpackHalf2x16 %uint_512/);
  });
});
