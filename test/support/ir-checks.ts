// What every trip through the IR must keep.
import { assert } from "vitest";
import { disassemble, Op, type Input } from "../../src/index.js";
import { lift, lower, verify } from "../../src/entries/ir.js";
import { instructionsOf, interpret } from "./interpreter.js";
import { randomProgram, type Flavor } from "./random-cfg.js";
import { sameWords } from "./same-words.js";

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

/** Checks that `output` stores what `input` does, and if `isStructured`, from within the same constructs. */
export function assertSameRuns(input: Uint32Array, output: Uint32Array, isStructured: boolean): void {
  for (const start of [1, 0x9e3779b9, 0x12345678, 0xdeadbeef]) {
    const expected = interpret(input, start, 100);
    const actual = interpret(output, start, isStructured ? 300 : 3000);
    // A run that is cut short has only its beginning to compare.
    const end = expected.finished ? undefined : expected.stores.length;
    assert(actual.finished || !expected.finished, "the output does not end");
    assert.deepStrictEqual(actual.stores.slice(0, end), expected.stores, "the stores differ");
    if (isStructured) assert.deepStrictEqual(actual.nesting.slice(0, end), expected.nesting, "the nesting differs");
  }
}

/** Takes one random program through the IR, and checks all that needs no validator. */
export function checkRandomProgram(flavor: Flavor, seed: number): void {
  const input = randomProgram(flavor, seed);
  const output = trip(input);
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
