import { describe, expect, test } from "vitest";
import { Builder } from "../../src/builder/index.js";
import { promote, removeDeadLanes, simplify, splitParams, sweep } from "../../src/entries/ir.js";
import { assemble, disassemble, Op, validate } from "../../src/index.js";
import { optimize } from "../../src/optimize/optimize.js";
import { pipelineFor } from "../../src/optimize/pipelines.js";
import { finalCount } from "../support/counter.js";
import { countOf } from "../support/ir-checks.js";
import { IN_A_ROW, largeProgram, NESTED } from "../support/large-programs.js";
import { ALL_PASSES, assertSameMemory, runPasses } from "../support/passes.js";
import { ENV, FLAVORS, randomProgram } from "../support/random-cfg.js";
import { randomKernel } from "../support/random-kernel.js";
import { randomSource } from "../support/random-module.js";
import { firstWordOf, storesOf } from "../support/stores.js";

/** A preset for even seeds, and for odd ones some passes in any order. */
function stepsFor(seed: number) {
  if (seed % 2 === 0) return pipelineFor(seed % 4 ? "size" : "performance");
  const random = randomSource(seed);
  return Array.from({ length: 12 }, () => ALL_PASSES[random(ALL_PASSES.length)]);
}

test.each(FLAVORS)("random %s programs store the same words", (flavor) => {
  for (let seed = 0; seed < 200; seed++) {
    const input = randomProgram(flavor, seed);
    const output = runPasses(input, stepsFor(seed));
    expect(validate(output, { env: flavor === "kernel" ? "spv1.3" : ENV }), `seed ${seed}`).toEqual([]);
    expect(() => assertSameMemory(input, output), `seed ${seed}`).not.toThrow();
  }
});

test("random kernels stay valid, and give the same bytes each time", () => {
  for (let seed = 0; seed < 100; seed++) {
    const input = randomKernel(seed);
    const output = runPasses(input, stepsFor(seed));
    expect(validate(output, { env: ENV }), `seed ${seed}`).toEqual([]);
    expect(runPasses(input, stepsFor(seed)).join(), `seed ${seed}`).toBe(output.join());
  }
});

/** A kernel whose buffer holds one word. `write` makes its functions, and gives the entry point's body. */
function kernel(write): Uint32Array {
  const b = new Builder({ env: ENV });
  const buffer = b.storageBuffer(b.struct([b.u32]), { set: 0, binding: 0 });
  b.computeKernel(
    "main",
    [1, 1, 1],
    write(b, () => buffer.member(0)),
  );
  return b.assemble();
}

/** Adds to the word ten thousand locals, which are 1 until `change` sets them. */
const withLocals = (change) =>
  kernel((b, word) => () => {
    const x = b.load(word());
    const locals = Array.from({ length: 10_000 }, () => b.local(b.u32, 1));
    change(b, x, locals);
    b.store(
      word(),
      locals.reduce((sum, local) => b.iAdd(sum, b.load(local)), x),
    );
  });

test("an insertion that was found unread does not stand for a twin that is read", () => {
  const input = kernel((b, word) => () => {
    const vector = b.load(b.shared(b.vector(b.u32, 2)));
    const [unread, read] = [0, 1].map(() => b.compositeInsert(vector.type, b.constant(b.u32, 77), vector, 0));
    b.store(word(), b.iAdd(b.iMul(unread, vector).at(1), b.vectorExtractDynamic(read, b.load(word()))));
  });
  expect(disassemble(runPasses(input, [removeDeadLanes, simplify, sweep]))).toMatch(/OpComposite\w+ .*%uint_77/);
});

test("a continuing region can use a struct that is split at the loop's header", () => {
  const input = kernel((b, word) => () => {
    const pair = b.struct([b.u32, b.u32]);
    const state = b.local(pair, b.constant(pair, [0, 1]));
    b.loop({
      while: () => b.uLessThan(b.load(state.member(0)), b.load(word())),
      body: () => {},
      continuing: () => b.store(state.member(0), b.iAdd(b.load(state.member(0)), 2)),
    });
    b.store(word(), b.load(state.member(0)));
  });
  const output = runPasses(input, [promote, splitParams, simplify, sweep]);
  expect(storesOf(output, 5)).toEqual(["0=6"]);
});

describe.each(["performance", "size"] as const)("the preset %s takes", (preset) => {
  function optimized(input: Uint32Array): Uint32Array {
    const output = optimize(input, { env: ENV, preset });
    expect(validate(output, { env: ENV })).toEqual([]);
    return output;
  }

  function check(shape, n: number): void {
    const input = largeProgram(shape, n, true);
    const output = optimized(input);
    expect(finalCount(output)).toBe(shape[1](n));
    expect(output.length).toBeLessThanOrEqual(input.length * 1.5);
  }

  test.each(Object.entries(IN_A_ROW))("ten thousand %s", (_, shape) => check(shape, 10_000));

  test.each(Object.entries(NESTED))("%s nested a thousand deep", (_, shape) => check(shape, 1000));

  test("ten thousand locals, each set in an if", () => {
    const output = optimized(
      withLocals((b, x, locals) => locals.forEach((local, i) => b.if(b.uLessThan(x, i), () => b.store(local, 2)))),
    );
    expect(countOf(output, Op.Variable)).toBe(1);
    expect(firstWordOf(output, 9990)).toBe(9990 + 10_000 + 9);
  });

  test("ten thousand locals, each set in a case", () => {
    const input = withLocals((b, x, locals) =>
      b.switch(
        x,
        locals.map((local, i) => ({ case: i, body: () => b.store(local, 2) })),
      ),
    );
    const output = optimized(input);
    expect(output.length).toBeLessThanOrEqual(input.length);
    expect(firstWordOf(output, 7)).toBe(7 + 10_000 + 1);
  });

  const doublingCalls = (levels: number) =>
    kernel((b, word) => {
      let callee = b.function("leaf", b.u32, [b.u32], (x) => b.iAdd(b.iMul(x, x), 1));
      for (let i = 0; i < levels; i++)
        callee = b.function(`f${i}`, b.u32, [b.u32], (x) => b.functionCall(callee, b.functionCall(callee, x)));
      return () => b.store(word(), b.functionCall(callee, b.load(word())));
    });

  test("a call tree that doubles at each level", () => {
    const small = doublingCalls(12);
    let expected = 3;
    for (let i = 0; i < 2 ** 12; i++) expected = (Math.imul(expected, expected) + 1) >>> 0;
    expect(firstWordOf(optimized(small), 3)).toBe(expected);
    expect(optimized(doublingCalls(60)).length).toBeLessThan(2 ** 21);
  });
});

test("embedded source comes through whole, however it was cut", () => {
  const words = assemble(`OpCapability Shader OpCapability Linkage OpMemoryModel Logical GLSL450
    %file = OpString "a.frag" OpSource GLSL 450 %file "// größe" OpSourceContinued " = 1"`);
  expect(disassemble(optimize(words))).toContain('"// größe = 1"');
});
