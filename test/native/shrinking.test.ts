import { expect, test } from "vitest";
import { convertRelaxedToHalf, promote, removeDeadMembers, stripDebug } from "../../src/entries/ir.js";
import { runPasses } from "../support/passes.js";
import { ENV, randomRelaxed, randomStructs, startBuffer } from "../support/random-shrinking.js";
import { expectValid } from "../support/reference-tools.js";
import { run } from "../support/vulkan.js";

/** Adding zero makes the two zeros one, since a device may give either. */
const resultOf = (words: Uint32Array) =>
  Array.from(run(words, { buffers: [startBuffer()] })[0] as Float32Array, (it) => it + 0);

test.each([
  ["halves", randomRelaxed, [promote, convertRelaxedToHalf]],
  ["fewer members", randomStructs, [removeDeadMembers]],
])("random kernels give the same results with %s", { timeout: 60_000 }, (_, make, passes) => {
  const outputs = Array.from({ length: 20 }, (_, seed) => {
    // Lavapipe refuses some `OpCopyLogical`s between structs whose members have different names.
    const input = runPasses(make(seed), [stripDebug]);
    const output = runPasses(input, passes);
    expect(resultOf(output), `seed ${seed}`).toEqual(resultOf(input));
    return output;
  });
  expectValid(outputs, ENV);
});
