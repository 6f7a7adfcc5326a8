// Every pass that the package exports, and a way to run some of them.
import { assert } from "vitest";
import * as ir from "../../src/entries/ir.js";
import { Capability } from "../../src/index.js";
import { interpret } from "./interpreter.js";

/** What `lowerPointers` leaves is only for the two steps that follow it. */
const pointerSteps = {
  name: "pointer-steps",
  run: (program) => new ir.PassManager([ir.lowerPointers, ir.inferPointerUses, ir.liftPointers]).run(program),
};

/** Kernels have addresses, which `robustAccess` refuses. */
const robustShaders = {
  name: ir.robustAccess.name,
  run: (program, analyses) =>
    !program.dialect.capabilities.has(Capability.Kernel) && ir.robustAccess.run(program, analyses),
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
  for (const start of [1, 0x9e3779b9, 0x12345678]) {
    const memory = (stores: string[]) => {
      const last = new Map(stores.map((store) => store.split("=") as [string, string]));
      return new Map([...last].filter(([, value]) => Number(value) !== start));
    };
    const expected = interpret(input, start, 200);
    const actual = interpret(output, start, expected.finished ? 6000 : 200);
    if (expected.finished) {
      assert(actual.finished, "the output does not end");
      assert.deepStrictEqual(memory(actual.stores), memory(expected.stores), "the memory differs");
    } else {
      // A run that is cut short has only its beginning to compare.
      const beginning = actual.stores.slice(0, expected.stores.length >> 3);
      const found = expected.stores.reduce((count, store) => count + Number(store === beginning[count]), 0);
      assert.equal(found, beginning.length, "the stores differ");
    }
  }
}
