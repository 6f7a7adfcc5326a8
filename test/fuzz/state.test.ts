// Calls share no state, though they share scratch memory.
import assert from "node:assert/strict";
import { expect, test, vi } from "vitest";
import { randomKernel } from "../support/random-kernel.js";
import { randomSource } from "../support/random-module.js";
import { bound, stageModule } from "../support/stage-samples.js";
import { caseOf, ownSamples } from "./inputs.js";
import { targetsOf } from "./targets.js";

/** The library as a new process has it. */
async function freshLibrary() {
  vi.resetModules();
  const main = await import("../../src/index.js");
  const ir = await import("../../src/entries/ir.js");
  const build = await import("../../src/builder/index.js");
  const wgsl = await import("../../src/wgsl/index.js");
  const run = await import("../../src/run/index.js");
  const assemble = ({ input }) => main.assemble(typeof input === "string" ? input : main.disassemble(input));
  return { main, ir, targets: { ...targetsOf({ main, ir, build, wgsl, run }), assemble } };
}

const { main, ir, targets } = await freshLibrary();
const names = Object.keys(targets);

const textured = stageModule(
  "Vertex",
  { albedo: bound("UniformConstant", "both", 0), normals: bound("UniformConstant", "both", 1) },
  "OpDecorate %taps SpecId 0",
  "%image = OpTypeImage %float 2D 0 0 0 1 Unknown %both = OpTypeSampledImage %image %taps = OpSpecConstant %uint 3",
);
const good = [textured, randomKernel(1, 1)];

const call = (target, input, seed = 0) =>
  target({ input, original: textured, env: "spv1.6", isValid: false, random: randomSource(seed) });

function outcomeOf(target, input, seed = 0) {
  try {
    return { result: call(target, input, seed) };
  } catch (error) {
    if (error.name !== "SpirvError") throw error;
    return { refusal: `${error.code} at ${error.wordOffset}: ${error.message}` };
  }
}

const outcomesOf = (target) => good.flatMap((words) => [0, 1].map((seed) => outcomeOf(target, words, seed)));

const samples = ownSamples();
const damaged = Array.from({ length: 120 }, (_, seed) => caseOf(samples, seed).input);

// A library of its own for each would take too long, so each meets one that has seen only good calls.
const untouched = await freshLibrary();
const expected = Object.fromEntries(names.map((name) => [name, outcomesOf(untouched.targets[name])]));

test.each(names)("%s gives after each failed call what it gives in a library where none failed", (name) => {
  assert.ok(expected[name].some(({ result }) => result !== undefined));
  const seen = new Set();
  damaged.forEach((input, seed) => {
    const { refusal, result } = outcomeOf(targets[name], input, seed);
    const code = refusal?.split(" ")[0] ?? (name === "validate" ? result[0]?.code : undefined);
    if (code === undefined || seen.has(code)) return;
    seen.add(code);
    assert.deepEqual(outcomesOf(targets[name]), expected[name], `after ${code}`);
  });
  expect(seen.size).toBeGreaterThan(2);
});

test("a damaged input has the same outcome whatever came before it", () => {
  const calls = damaged
    .slice(0, 30)
    .flatMap((input, seed) => names.map((name) => () => outcomeOf(targets[name], input, seed)));
  assert.deepEqual(
    calls
      .toReversed()
      .map((run) => run())
      .toReversed(),
    calls.map((run) => run()),
  );
});

test("no result changes in later calls or with its input, and changing one harms nothing", () => {
  const inputs = good.map((words) => words.slice());
  const results = names.flatMap((name) => inputs.map((words) => outcomeOf(targets[name], words)));
  const [module, program] = [main.parse(inputs[1]), ir.lower(inputs[1])];
  const lifted = ir.lift(ir.lower(inputs[1]));
  const read = () => structuredClone([results, module.assemble(), ir.print(program), lifted.assemble()]);
  const before = read();

  for (const name of names)
    for (const input of [...inputs, ...damaged.slice(0, 20)]) outcomeOf(targets[name], input, 1);
  assert.deepEqual(inputs, good);
  for (const words of inputs) words.fill(0);
  assert.deepEqual(read(), before);

  for (const { result } of results) if (ArrayBuffer.isView(result)) new Uint8Array(result.buffer).fill(0xff);
  for (const name of names) assert.deepEqual(outcomesOf(targets[name]), expected[name], name);
});

/** Each calls `inside` from a callback, and gives a result. */
const WITH_CALLBACKS = {
  rebind: (inside) => main.rebind(textured, ({ binding }) => (inside(), { set: 1, binding })),
  samplerBinding: (inside) =>
    main.splitSamplers(textured, { samplerBinding: ({ binding }) => (inside(), { set: 1, binding }) }),
  onSplit: (inside) => main.splitSamplers(textured, { onSplit: inside }),
  readInstructions(inside) {
    const lines: string[] = [];
    main.readInstructions(textured, (inst) => (inside(), lines.push(`${inst}`)));
    return lines;
  },
  "Module.replace"(inside) {
    const module = main.parse(textured);
    module.replace((inst) => (inside(), inst.clone()));
    return module.assemble();
  },
  "an input's assemble": (inside) =>
    main.link([textured, { assemble: () => (inside(), main.renameEntryPoint(textured, "main", "other")) }]),
  "link's exports"(inside) {
    const library = main.assemble(`OpCapability Shader OpCapability Linkage OpMemoryModel Logical GLSL450
      OpDecorate %v LinkageAttributes "v" Export %bool = OpTypeBool %p = OpTypePointer Private %bool %v = OpVariable %p Private`);
    return main.link([textured, library], { exports: () => (inside(), true) });
  },
  visit(inside) {
    const ops: number[] = [];
    ir.visit(ir.lower(good[1]), { node: ({ op }) => void (inside(), ops.push(op)) });
    return ops;
  },
  transform(inside) {
    const program = ir.lower(good[1]);
    ir.transform(program, { node: ({ op }, cursor) => (inside(), op === main.Op.Store ? cursor.remove() : undefined) });
    return ir.lift(program).assemble();
  },
  afterEach(inside) {
    const program = ir.lower(good[1]);
    new ir.PassManager(ir.pipelineFor("size"), { afterEach: inside }).run(program);
    return ir.lift(program).assemble();
  },
  isDisposable(inside) {
    const program = ir.lower(textured);
    program.entryPoints = [];
    new ir.PassManager([ir.removeDeadGlobals({ isDisposable: () => (inside(), true) })]).run(program);
    return ir.lift(program).assemble();
  },
};

test.each(Object.entries(WITH_CALLBACKS))("the callback of %s may use the library, or throw", (_, run) => {
  const plain = run(() => {});
  let calls = 0;
  const nested = run(() => {
    if (calls++ > 1) return;
    for (const name of names) {
      assert.deepEqual(outcomeOf(targets[name], good[1]), expected[name][2], name);
      outcomeOf(targets[name], damaged[calls]);
    }
    assert.deepEqual(
      run(() => {}),
      plain,
    );
  });
  expect(calls).toBeGreaterThan(0);
  assert.deepEqual(nested, plain);

  const own = new TypeError("the caller's own");
  assert.throws(
    () =>
      run(() => {
        throw own;
      }),
    (error) => error === own,
  );
  assert.deepEqual(
    run(() => {}),
    plain,
  );
});
