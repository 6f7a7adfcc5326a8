// What every trip through the IR must keep.
import { assert } from "vitest";
import { lift, lower, verify } from "../../src/entries/ir.js";
import { disassemble, Op, validate, type Input } from "../../src/index.js";
import type { Run } from "./cfg-model.js";
import { instructionsOf, nestingOf } from "./instructions.js";
import { ENV, modelOf, randomProgram, type Flavor } from "./random-cfg.js";
import { sameWords } from "./same-words.js";
import { runnerFor } from "./stores.js";

/** Lowers, verifies and lifts. */
export function trip(input: Input): Uint32Array {
  const program = lower(input);
  verify(program);
  return lift(program).assemble();
}

/** The same, and checks that a second trip changes nothing. */
export function stableTrip(input: Input): Uint32Array {
  const output = trip(input);
  assert(sameWords(trip(output), output), "a second trip differs");
  return output;
}

export const countOf = (words: Uint32Array, ...ops: Op[]) =>
  instructionsOf(words).filter(([op]) => ops.includes(op)).length;

/** The constant factor of each `OpIMul`, which in a random program marks a block. */
function markers(words: Uint32Array): number[] {
  const all = instructionsOf(words);
  const constants = new Map(all.filter(([op]) => op === Op.Constant).map(([, , id, value]) => [id, value]));
  return all.filter(([op]) => op === Op.IMul).map((inst) => constants.get(inst[4])!);
}

const STARTS = [1, 0x9e3779b9, 0x12345678, 0xdeadbeef];

/** What a program should do within `budget`: what its generator says if it has one, and otherwise what the runner does. */
export function expectedRuns(words: Uint32Array, budget: number): (start: number) => Run {
  const model = modelOf(words);
  return model ? (start) => model(start, budget) : runnerFor(words, budget).trace;
}

/** Checks that each of `versions` stores what `input` should, and gives the word offsets of its stores. */
function assertStores(input: Uint32Array, versions: Uint32Array[], stepLimit: number): number[][] {
  const expected = expectedRuns(input, 100);
  const runs = STARTS.map((start) => expected(start));
  return versions.map((words) => {
    const runner = runnerFor(words, stepLimit);
    return runs.flatMap(({ stores, finished }, i) => {
      // A run that is cut short has only its beginning to compare.
      const actual = runner.trace(STARTS[i], stores.length + Number(finished));
      assert.deepStrictEqual(actual.stores, stores, "the stores differ");
      assert(actual.finished || !finished, "the output does not end");
      return actual.offsets;
    });
  });
}

/** Checks that `output` stores what `input` does, and if `isStructured`, from within the same constructs. */
export function assertSameRuns(input: Uint32Array, output: Uint32Array, isStructured: boolean): void {
  if (!isStructured) return void assertStores(input, [output], 3000);
  const versions = [input, output];
  const [expected, actual] = assertStores(input, versions, 300).map((offsets, i) => {
    const nesting = nestingOf(versions[i]);
    return offsets.map((it) => nesting.get(it)!);
  });
  assert.deepStrictEqual(actual, expected, "the nesting differs");
}

/** Takes one random program through the IR, and checks the result. */
export function checkRandomProgram(flavor: Flavor, seed: number): void {
  const input = randomProgram(flavor, seed);
  const output = trip(input);
  assert.deepStrictEqual(validate(output, { env: flavor === "kernel" ? "spv1.3" : ENV }), []);
  // The runner lowers the output once more, which could undo a fault. So the input is held to the model too.
  if (flavor !== "structured") assertSameRuns(input, input, false);
  assertSameRuns(input, output, flavor === "structured");
  assert.equal(new Set(markers(output)).size, markers(output).length, "code is duplicated");
  if (flavor === "structured") assert(output.length <= input.length, "the module grows");
  if (flavor === "kernel") assert.equal(countOf(output, Op.SelectionMerge, Op.LoopMerge), 0, "a kernel gains merges");
  assert(sameWords(trip(output), output), "a second trip differs");
}

/** The instructions as text, with each id spelled as its definition, to a depth of `depth`. */
export function withoutIds(words: Uint32Array, depth = 2): string[] {
  const lines = disassemble(words, { rawId: true, header: false, indent: false }).trimEnd().split("\n");
  const definitions = new Map(lines.map((line) => line.split(" = ") as [string, string]));
  const spell = (text: string, left: number): string =>
    text.replace(/%\d+/g, (id) => (left > 0 ? `(${spell(definitions.get(id)!, left - 1)})` : "%"));
  return lines.map((line) => spell(line.replace(/^%\d+ = /, ""), depth));
}
