import { expect, test } from "vitest";
import { assemble, SpirvError } from "../../src/index.js";
import { lift, lower } from "../../src/entries/ir.js";
import { caseText } from "../support/assembly-text.js";
import { mangle } from "../support/mutate.js";
import { FLAVORS, preamble, randomProgram } from "../support/random-cfg.js";

/** What lowering and lifting throw, if anything. */
function failureOf(words: Uint32Array) {
  try {
    lift(lower(words)).assemble();
  } catch (error) {
    return error;
  }
}

const SEEDS = Number(process.env.DAMAGE_SEEDS ?? 500);

test.each([...FLAVORS, "ir-decoration-groups", "ir-forward-pointer-cycle"])(
  "a damaged %s module gives a result or an error that names an instruction",
  (source) => {
    const flavor = FLAVORS.find((name) => name === source);
    let refused = 0;
    for (let seed = 0; seed < SEEDS; seed++) {
      const original = flavor ? randomProgram(flavor, seed, 12) : assemble(caseText(`${source}.spvasm`));
      const error = failureOf(mangle(original, seed));
      if (error === undefined) continue;
      expect(error, `seed ${seed}: ${error.stack}`).toBeInstanceOf(SpirvError);
      expect(error.message, `seed ${seed}`).toMatch(/Op[A-Z]/);
      refused++;
    }
    expect(refused).toBeGreaterThan(SEEDS / 10);
  },
);

test.each([
  ["an id that nothing defines", "%x = OpIAdd %uint %length %missing OpReturn", "OpIAdd"],
  ["a value that is its own operand", "%x = OpIAdd %uint %x %x OpReturn", "OpIAdd"],
  ["a label as an operand", "%x = OpIAdd %uint %entry %entry OpReturn", "OpIAdd"],
  ["a branch to a constant", "OpBranch %length", "OpBranch"],
  ["a branch to the entry", "OpBranch %entry", "OpBranch"],
  ["a phi that lacks a predecessor", "OpBranch %a %a = OpLabel %x = OpPhi %uint %length %a OpReturn", "OpPhi"],
  [
    "a use that its definition does not dominate",
    `OpSelectionMerge %b None OpBranchConditional %true %a %b
     %a = OpLabel %x = OpIAdd %uint %length %length OpBranch %b %b = OpLabel %y = OpIMul %uint %x %x OpReturn`,
    "OpIMul",
  ],
])("%s is refused", (_, code, name) => {
  const error = failureOf(
    assemble(`${preamble()} %main = OpFunction %void None %Main %entry = OpLabel ${code} OpFunctionEnd`),
  );
  expect(error).toBeInstanceOf(SpirvError);
  expect(error.message).toContain(name);
  expect(error.wordOffset).toBeGreaterThan(5);
});
