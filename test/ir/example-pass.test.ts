import { expect, test } from "vitest";
import { bodyOf, IrOp, lower, someNode } from "../../src/entries/ir.js";
import { validate } from "../../src/index.js";
import { clampedShader } from "../support/clamped-shader.js";
import { blocksOf, continuesHeader, withCounters } from "../support/counted-blocks.js";
import { trip } from "../support/ir-checks.js";
import { ENV, randomProgram } from "../support/random-cfg.js";

test("the example pass clamps the computed index alone", () => {
  const { changes, module } = clampedShader();
  expect(changes).toBe(1);
  expect(module.disassemble()).toMatch(/(%\w+) = OpExtInst %uint %\w+ UMin %\w+ %uint_7\n.*OpAccessChain .* \1\n/);
});

/** Whether the arms of an `If` meet before its merge. With code on each edge, that may take blocks that test a flag. */
const hasSharedArms = (words) =>
  lower(words).functions.some((fn) =>
    someNode(bodyOf(fn).nodes, ({ op, control }) => op === IrOp.If && control!.regions.length > 2),
  );

test.each(["structured", "unstructured"] as const)("each block of a random %s program gets one counter", (flavor) => {
  let counted = 0;
  for (let seed = 1; seed <= 150; seed++) {
    // After one trip, no jump is left that lifting would have to send through blocks of its own.
    const input = flavor === "structured" ? randomProgram(flavor, seed) : trip(randomProgram(flavor, seed));
    if (hasSharedArms(input)) continue;
    const output = withCounters(input);
    expect(validate(output, { env: ENV }), `seed ${seed}`).toEqual([]);
    const blocks = blocksOf(output).filter(({ isLive }) => isLive);
    const wrong = blocks.filter((block) => block.counters.length !== (continuesHeader(block) ? 0 : 1));
    expect(
      wrong.map(({ label }) => label),
      `seed ${seed}`,
    ).toEqual([]);
    const counters = blocks.flatMap((block) => block.counters);
    expect(new Set(counters).size).toBe(counters.length);
    counted += counters.length;
  }
  expect(counted).toBeGreaterThan(1000);
});

test("the blocks that lifting adds to route jumps hold none of the program's code", () => {
  for (let seed = 1; seed <= 150; seed++) {
    for (const block of blocksOf(withCounters(randomProgram(seed % 2 ? "structured" : "unstructured", seed)))) {
      expect(block.counters.length, `seed ${seed}`).toBeLessThanOrEqual(1);
      if (block.marker && !continuesHeader(block)) expect(block.counters, `seed ${seed}`).toHaveLength(1);
    }
  }
});
