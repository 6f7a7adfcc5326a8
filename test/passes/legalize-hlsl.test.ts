import { describe, expect, test } from "vitest";
import { assemble, disassemble, optimize, validate } from "../../src/index.js";
import { propagateConstants } from "../../src/entries/ir.js";
import { assertSameMemory, runPasses } from "../support/passes.js";
import { FLAVORS, randomProgram } from "../support/random-cfg.js";
import { CHOSEN_AT_RUN_TIME, hlslShader, loopThatChooses } from "../support/hlsl.js";

const env = "vulkan1.1";
const preset = "legalize-hlsl";

function legalized(text: string): string {
  const output = optimize(assemble(text, { env }), { env, preset });
  expect(validate(output, { env })).toEqual([]);
  return disassemble(output);
}

test("an atomic on a copy of an image names the descriptor", () => {
  expect(legalized(hlslShader("OpStore %local %second"))).toMatch(/OpImageTexelPointer \S+ %b /);
});

test("a choice that only an earlier trip of a loop could make is never made", () => {
  expect(legalized(loopThatChooses("OpINotEqual"))).toMatch(/OpImageTexelPointer \S+ %a /);
});

test("an unused resource that has no binding goes", () => {
  expect(legalized(hlslShader("", "%c = OpVariable %descriptor UniformConstant")).match(/OpVariable/g)).toHaveLength(3);
});

test.each([undefined, env] as const)("a choice at run time is an error for the target %s", (env) => {
  const words = assemble(CHOSEN_AT_RUN_TIME, { env: "vulkan1.1" });
  expect(() => optimize(words, { env, preset })).toThrow(
    expect.objectContaining({ code: "optimize/stored-handle", message: expect.stringContaining('"local"') }),
  );
  expect(validate(optimize(words, { preset, validate: false }))).toEqual([]);
});

describe("an image offset", () => {
  const fetchAt = (offset: string) =>
    hlslShader(
      `%sum = OpIAdd %u32 %u1 ${offset} %offset = OpCompositeConstruct %u32x2 %sum %sum
      %read = OpImageRead %u32x4 %first %origin Offset %offset OpImageWrite %second %origin %read`,
      "%u32x4 = OpTypeVector %u32 4",
    ).replace("OpCapability Shader", "$& OpCapability ImageGatherExtended");

  test("that turns out constant is written so", () => expect(legalized(fetchAt("%u1"))).toContain("ConstOffset"));

  test("that does not is an error, though the input is excused it", () => {
    const words = assemble(fetchAt("%n"), { env });
    expect(() => optimize(words, { env, preset, beforeHlslLegalization: true })).toThrow(/^the output is not valid/);
  });
});

describe("propagateConstants", () => {
  const propagated = (compare: string) =>
    disassemble(runPasses(assemble(loopThatChooses(compare), { env }), [propagateConstants]));

  test("assumes the best of a loop, until code that runs says otherwise", () => {
    expect(propagated("OpINotEqual")).toMatch(/OpBranchConditional %false/);
    expect(propagated("OpIEqual")).not.toMatch(/OpBranchConditional %(true|false)/);
  });

  test.each(FLAVORS)("keeps what random %s programs store", (flavor) => {
    for (let seed = 0; seed < 60; seed++) {
      const input = randomProgram(flavor, seed);
      expect(() => assertSameMemory(input, runPasses(input, [propagateConstants])), `seed ${seed}`).not.toThrow();
    }
  });
});
