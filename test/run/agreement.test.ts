// Kernels whose invocations go round together, where the runner keeps counters once and passes over idle invocations.
import { describe, expect, test } from "vitest";
import { smallKernel, thrownBy, wordsAfter } from "../support/small-kernel.js";

/** Runs `body` for 4, 2 and 1, with a barrier after each. */
function halving(b, body) {
  const stride = b.local(b.u32);
  b.store(stride, 4);
  b.while(
    () => b.uGreaterThan(b.load(stride), 0),
    () => {
      body(b.load(stride));
      b.workgroupBarrier();
      b.store(stride, b.shiftRightLogical(b.load(stride), 1));
    },
  );
}

const add = (b, pointer, amount) => b.store(pointer, b.iAdd(b.load(pointer), amount));

describe.each([true, false])("with check %s", (check) => {
  const run = (body, options = {}) => wordsAfter(smallKernel(6, body), { check, length: 6, ...options });

  test.each([
    ["uLessThan", [30, 21, 12, 13, 4, 5]],
    ["uLessThanEqual", [30, 31, 22, 13, 14, 5]],
    ["uGreaterThan", [0, 1, 12, 23, 24, 35]],
    ["iEqual", [0, 11, 12, 3, 14, 5]],
  ])("%s to a counter picks the invocations", (compare, expected) => {
    const body = (b, word, i) => halving(b, (stride) => b.if(b[compare](i, stride), () => add(b, word(i), 10)));
    expect(run(body)).toEqual(expected);
  });

  test("those that fail the test still run its other arm", () => {
    const body = (b, word, i) =>
      halving(b, (stride) =>
        b.if(
          b.uLessThan(i, stride),
          () => {},
          () => add(b, word(i), 10),
        ),
      );
    expect(run(body)).toEqual([0, 11, 22, 23, 34, 35]);
  });

  test("a variable that only some assign is each one's own", () => {
    const body = (b, word, i) => {
      const last = b.local(b.u32);
      b.store(last, 9);
      halving(b, (stride) => b.if(b.uLessThan(i, stride), () => b.store(last, stride)));
      b.store(word(i), b.load(last));
    };
    expect(run(body)).toEqual([1, 2, 4, 4, 9, 9]);
  });

  test("so is the counter of a loop that they leave at different times", () => {
    const body = (b, word, i) => {
      const count = b.local(b.u32);
      b.store(count, 0);
      b.while(
        () => b.uLessThan(b.load(count), 4),
        (loop) => (b.if(b.iEqual(b.load(count), i), () => loop.break()), add(b, count, 1)),
      );
      b.workgroupBarrier();
      b.store(word(i), b.load(count));
    };
    expect(run(body)).toEqual([0, 1, 2, 3, 4, 4]);
  });

  test("idle invocations count toward the step limit", () => {
    const body = (b) => halving(b, () => {});
    const stoppedAt = (stepLimit) => thrownBy(() => run(body, { stepLimit }))?.invocation[0];
    expect([5, 6, 16, 17, 18].map(stoppedAt)).toEqual([5, 0, 4, 5, undefined]);
  });
});
