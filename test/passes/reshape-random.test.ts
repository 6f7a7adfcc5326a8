import { expect, test } from "vitest";
import { validate } from "../../src/index.js";
import { convertIfs, lift, lower, packLoops, PassManager, reshape } from "../../src/entries/ir.js";
import { assertSameRuns } from "../support/ir-checks.js";
import { FLAVORS, randomProgram } from "../support/random-cfg.js";

const SEEDS = 120;

test.each(FLAVORS)(
  "random %s programs keep their meaning, and settle",
  (flavor) => {
    for (let seed = 0; seed < SEEDS; seed++) {
      const check = () => {
        const input = randomProgram(flavor, seed);
        const program = lower(input);
        const passes = seed % 2 ? [convertIfs, reshape] : [reshape, packLoops, convertIfs];
        const run = (steps) => new PassManager(steps, { verify: true }).run(program);
        run([{ repeat: passes }]);
        for (const pass of passes) expect(pass.run(program, undefined!), pass.name).toBe(0);
        run([packLoops]);
        const output = lift(program).assemble();
        expect(validate(output).filter(({ severity }) => severity === "error")).toEqual([]);
        assertSameRuns(input, output, false);
      };
      expect(check, `seed ${seed}`).not.toThrow();
    }
  },
  60_000,
);
