import { describe, expect, test } from "vitest";
import { disassemble, validate } from "../../src/index.js";
import { optimize } from "../../src/optimize/optimize.js";
import { cases, runnableCases } from "../support/cases.js";
import { withoutIds } from "../support/ir-checks.js";
import { ALL_PASSES, runPasses } from "../support/passes.js";
import { KERNEL_ENV, kernelBuffers, randomKernel } from "../support/random-kernel.js";
import { compileShader, expectValid } from "../support/reference-tools.js";
import { runCase } from "../support/run-case.js";
import { run } from "../support/vulkan.js";

const PRESETS = ["performance", "size"] as const;

/** Set KERNELS for a longer search. */
const KERNELS = Number(process.env.KERNELS ?? 150);

describe("random kernels give the same results", () => {
  function compare(first: number, count: number, change: (words: Uint32Array) => Uint32Array): void {
    const outputs = Array.from({ length: count }, (_, i) => {
      const seed = first + i;
      const input = randomKernel(seed);
      const output = change(input);
      const [before, after] = [input, output].map((words) => {
        expect(validate(words, { env: KERNEL_ENV }), `seed ${seed}`).toEqual([]);
        return run(words, { buffers: kernelBuffers(seed) });
      });
      expect(after, `seed ${seed}`).toEqual(before);
      return output;
    });
    expectValid(outputs, KERNEL_ENV);
  }

  test.each(PRESETS)("with the preset %s", { timeout: 2000 * KERNELS }, (preset) => {
    compare(PRESETS.indexOf(preset) * KERNELS, KERNELS, (words) => optimize(words, { preset }));
  });

  test.each(ALL_PASSES)("after $name alone", (pass) => compare(0, 12, (words) => runPasses(words, [pass])));
});

describe.each(PRESETS)("with the preset %s", (preset) => {
  const optimized = ({ words, env }) => optimize(words, { env, preset });
  const named = (name: string) => cases.find((it) => it.name === name)!;

  test.each(runnableCases)("$name gives its words", (which) => {
    const output = optimized(which);
    expectValid([output], which.env);
    expect(runCase(which, output)).toEqual(which.output);
  });

  test("volatile accesses all stay, in their order", () => {
    const which = named("opt-volatile-accesses");
    const accesses = (words) => withoutIds(words, 0).filter((line) => /^Op(Load|Store) /.test(line));
    expect(accesses(which.words)).toHaveLength(7);
    expect(accesses(optimized(which))).toEqual(accesses(which.words));
  });

  test("float operations keep NoContraction", () => {
    const text = disassemble(optimized(named("opt-nocontraction")), { rawId: true });
    const operations = text.match(/%\d+(?= = OpF(Add|Sub|Mul) )/g)!;
    expect(operations.length).toBeGreaterThanOrEqual(5);
    for (const id of operations) expect(text).toContain(`OpDecorate ${id} NoContraction`);
  });

  test("a fragment that no call kills runs to its end", () => {
    const which = { ...named("opt-kill-in-continue"), input: [9, 0, 0] };
    expect(runCase(which, optimized(which))).toEqual([9, 4, 77]);
  });

  describe.each(["debug-info.frag", "debug-info.comp"])("%s", (name) => {
    /** The line in force at each instruction that writes memory other than a local's. */
    function linesOfWrites(words: Uint32Array): Set<string | undefined> {
      const lines = new Set<string | undefined>();
      let line: string | undefined;
      for (const text of withoutIds(words)) {
        if (/^Op(Label|NoLine)|^OpExtInst .* DebugNoLine$/.test(text)) line = undefined;
        else if (text.startsWith("OpLine")) line = text.split(" ").at(-2);
        else if (text.includes(" DebugLine ")) line = /DebugLine .*?\(OpConstant \(.*?\) (\d+)\)/.exec(text)![1];
        else if (
          /^Op(Store|Atomic|ImageWrite)/.test(text) &&
          !/^OpStore \(\w+ \(OpTypePointer (Function|Private)|^OpStore \(OpFunctionP/.test(text)
        )
          lines.add(line);
      }
      return lines;
    }

    test.each(["-g", "-gV", "-gVS"])("built with %s stays valid, and keeps its lines", (flag) => {
      const input = compileShader(name, flag);
      const output = optimized({ words: input, env: "vulkan1.3" });
      expectValid([output], "vulkan1.3");
      expect([...linesOfWrites(input)].filter(Boolean)).not.toEqual([]);
      expect(linesOfWrites(output)).toEqual(linesOfWrites(input));
    });
  });
});
