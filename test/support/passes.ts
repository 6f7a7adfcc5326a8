// Every pass that the package exports, and a way to run some of them.
import { assert } from "vitest";
import * as ir from "../../src/entries/ir.js";
import { Capability } from "../../src/index.js";
import { BUFFER_WORDS } from "./cfg-model.js";
import { expectedRuns } from "./ir-checks.js";
import { runnerFor } from "./stores.js";

/** What `lowerPointers` leaves is only for the two steps that follow it. */
const pointerSteps = {
  name: "pointer-steps",
  run: (program) => new ir.PassManager([ir.lowerPointers, ir.inferPointerUses, ir.liftPointers]).run(program),
};

/** `robustAccess` refuses the addresses that kernels have, and variable pointers. */
const UNBOUNDED = [Capability.Kernel, Capability.VariablePointers, Capability.VariablePointersStorageBuffer];

const robustShaders = {
  name: ir.robustAccess.name,
  run: (program, analyses) =>
    !UNBOUNDED.some((it) => program.dialect.capabilities.has(it)) && ir.robustAccess.run(program, analyses),
};

const exported = Object.values(ir)
  .filter((it) => typeof it === "object" && "run" in it)
  // These two may change results.
  .filter((it) => it !== ir.relaxFloatOps && it !== ir.convertRelaxedToHalf)
  .map((it) => (it === ir.lowerPointers ? pointerSteps : it === ir.robustAccess ? robustShaders : it));

export const ALL_PASSES = [...exported, ir.inline(), ir.unroll(), ir.removeDeadGlobals()] as ir.Pass[];

/** Verifies the program after each pass. */
export function runPasses(words: Uint32Array, steps: ir.PassStep[]): Uint32Array {
  const program = ir.lower(words);
  new ir.PassManager(steps, { verify: true }).run(program);
  return ir.lift(program).assemble();
}

/** Checks that `output` leaves in memory what `input` does. It may do without some of the stores. */
export function assertSameMemory(input: Uint32Array, output: Uint32Array): void {
  const [expectedRun, runner] = [expectedRuns(input, 200), runnerFor(output, 6000)];
  for (const start of [1, 0x9e3779b9, 0x12345678]) {
    const { stores, finished } = expectedRun(start);
    if (finished) {
      const memory = new Uint32Array(BUFFER_WORDS).fill(start);
      for (const [index, value] of stores.map((store) => store.split("=").map(Number))) memory[index] = value;
      const actual = runner.result(start);
      assert(actual, "the output does not end");
      assert.deepStrictEqual(actual, memory, "the memory differs");
    } else {
      // A run that is cut short has only its beginning to compare.
      const beginning = runner.trace(start, stores.length >> 3).stores;
      const found = stores.reduce((count, store) => count + Number(store === beginning[count]), 0);
      assert.equal(found, beginning.length, "the stores differ");
    }
  }
}
