import { describe, expect, test } from "vitest";
import { assemble, disassemble, optimize, SpirvError, validate } from "../../src/index.js";
import * as ir from "../../src/entries/ir.js";
import { hopelessCases, POINTER_ENV as env, pointerCases, volatileAccesses } from "../support/illegal-pointers.js";
import { mutate } from "../support/mutate.js";
import { KERNEL_ENV, randomKernel } from "../support/random-kernel.js";
import { shader } from "../support/validate.js";

const legalize = (words, options = {}) => optimize(words, { env, preset: "legalize-pointers", ...options });

describe.each(pointerCases)("$name", ({ words }) => {
  test("is invalid before, and valid after", () => {
    expect(validate(words, { env })).not.toEqual([]);
    expect(validate(legalize(words, { validate: false }), { env })).toEqual([]);
  });

  test("prints and verifies after each step", () => {
    const printed = new Map<string, string>();
    function afterEach(program, name) {
      ir.verify(program);
      printed.set(name, ir.print(program));
    }
    new ir.PassManager(ir.legalizePointers(), { afterEach }).run(ir.lower(words));
    const steps = [ir.lowerPointers, ir.inferPointerUses, ir.liftPointers].map(({ name }) => printed.get(name));
    for (const text of steps) expect(text).toContain("fn @");
    expect(steps[2]).not.toBe(steps[0]);
  });
});

test("memory operands stay", () => {
  const text = disassemble(legalize(volatileAccesses.words));
  expect(text).toMatch(/OpLoad .* Volatile\n[^]*OpStore .* Volatile\|Nontemporal\n/);
});

describe.each(hopelessCases)("$name", ({ words, at }) => {
  test("gets a diagnostic at the instruction", () => {
    const program = ir.lower(words);
    new ir.PassManager(ir.legalizePointers()).run(program);
    expect(ir.collectDiagnostics(program)).toMatchObject([{ severity: "error", node: { op: at } }]);
  });

  test("gives no module, even without validation", () => {
    expect(() => legalize(words, { validate: false })).toThrow(expect.objectContaining({ code: "ir/diagnostic" }));
  });
});

test("a fault that is not about pointers is found in the output", () => {
  const words = assemble(shader({ body: "%sum = OpIAdd %u32 %u1 %f1" }));
  expect(() => legalize(words)).toThrow(expect.objectContaining({ code: "module/invalid" }));
});

test("damaged input gives a valid module or a SpirvError", () => {
  for (let seed = 0; seed < 1000; seed++) {
    let output;
    try {
      output = legalize(mutate(pointerCases[seed % pointerCases.length].words, seed));
    } catch (error) {
      expect(error, `seed ${seed}`).toBeInstanceOf(SpirvError);
      continue;
    }
    expect(validate(output, { env }).filter(({ severity }) => severity === "error")).toEqual([]);
  }
}, 30_000);

test("valid modules stay valid", () => {
  for (let seed = 0; seed < 20; seed++) {
    expect(validate(legalize(randomKernel(seed), { validate: false }), { env: KERNEL_ENV })).toEqual([]);
  }
});
