import { build } from "esbuild";
import { expect, test } from "vitest";
import {
  addBuffer,
  addDiagnostic,
  bodyOf,
  countUses,
  liftToWords,
  lower,
  PassManager,
  pipelineFor,
  print,
  validatorFor,
} from "../../src/entries/ir.js";
import { emptyShader } from "../support/buffer-samples.js";
import { programWith } from "../support/ir-function.js";
import { FLAVORS, randomProgram } from "../support/random-cfg.js";

const empty = () => programWith(() => {}).program;
const countdown = (name, left) => ({ name, run: () => left-- > 0 });

test("a group repeats until nothing changes, or to its limit", () => {
  const seen = [];
  const steps = [{ repeat: [countdown("a", 1)] }, { repeat: [countdown("b", 99)], limit: 2 }];
  const manager = new PassManager(steps, { afterEach: (_, name, changes) => seen.push(name + changes) });
  expect(manager.run(empty())).toBe(3);
  expect(seen).toEqual(["a1", "a0", "b1", "b1"]);
  expect(manager.summary()).toMatch(/^pass +runs +changes +ms\na +2 +1 .*\nb +2 +2 .*\ntotal +4 +3 .*\n.*limit: 1$/);
});

test("passes and groups are switched by name", () => {
  const manager = new PassManager([{ name: "group", repeat: [countdown("a", 2)] }], { disable: ["group"] });
  expect(manager.run(empty())).toBe(0);
  manager.enable("group");
  expect(manager.run(empty())).toBe(2);
  expect(() => manager.disable("b")).toThrow(expect.objectContaining({ code: "ir/unknown-pass" }));
});

test("verification names the pass at fault", () => {
  const breaks = { name: "breaks", run: ({ functions }) => bodyOf(functions[0]).nodes.push(functions[0]) };
  const manager = new PassManager([countdown("fine", 1), breaks], { verify: true });
  const program = empty();
  expect(() => manager.run(program)).toThrow(/^after pass "breaks": in OpFunction/);
  expect(() => manager.run(program)).toThrow(/^before the first pass/);
});

test("analyses last until a change", () => {
  const results = [];
  const asks = { name: "asks", run: (program, analyses) => results.push(analyses.get(countUses, program)) < 0 };
  const manager = new PassManager([asks, asks, countdown("changes", 1), asks]);
  manager.run(empty());
  expect([results[0] === results[1], results[1] === results[2]]).toEqual([true, false]);
  expect(manager.analyses.hitRate).toBe(1 / 3);
});

test("a pass must say whether it changed anything", () => {
  expect(() => new PassManager([{ name: "mute", run() {} }]).run(empty())).toThrow(/"mute" must return/);
});

test("validation names the pass at fault, and takes the validator's options", () => {
  const members = (program) => ({ first: program.floatType(), rest: program.vectorType(program.floatType(), 4) });
  const packs = { name: "packs", run: (program) => !!addBuffer(program, members(program), { layout: "scalar" }) };
  const steps = [countdown("fine", 0), packs, countdown("later", 1)];
  const run = (options, program = emptyShader()) =>
    new PassManager(steps, { validate: validatorFor(options) }).run(program);
  const program = emptyShader();
  expect(() => run({ env: "vulkan1.3" }, program)).toThrow(
    expect.objectContaining({
      message: expect.stringMatching(/^after pass "packs": the module is not valid: /),
      diagnostics: [expect.objectContaining({ severity: "error" })],
    }),
  );
  expect(() => run({ env: "vulkan1.3" }, program)).toThrow(/^before the first pass: the module is not valid/);
  expect(run({ env: "vulkan1.3", scalarBlockLayout: true })).toBe(2);
});

test("validation names a pass whose result cannot be lifted", () => {
  const run = (pass) => new PassManager([{ name: "bad", run: pass }], { validate: validatorFor() }).run(emptyShader());
  expect(() => run(({ functions }) => functions.push(functions[0]))).toThrow(/^after pass "bad"/);
  expect(() => run(({ functions }) => addDiagnostic(functions[0], "error", "no") ?? true)).toThrow(/^after pass "bad"/);
  expect(() => new PassManager([], { validate: true as never })).toThrow(/validatorFor/);
});

test.each(FLAVORS)("validation changes neither a %s program nor its words", (flavor) => {
  for (let seed = 1; seed <= 8; seed++) {
    const [plain, validated] = [undefined, validatorFor()].map((validate) => {
      const program = lower(randomProgram(flavor, seed));
      new PassManager(pipelineFor("performance"), { validate }).run(program);
      return [program.context.size, print(program), liftToWords(program)];
    });
    expect(validated, `seed ${seed}`).toEqual(plain);
  }
});

test("a bundle that runs passes does not hold the validator", async () => {
  const sourcesOf = async (names) => {
    const stdin = { contents: `export { ${names} } from "./src/entries/ir.ts";`, resolveDir: process.cwd() };
    const { metafile } = await build({ stdin, bundle: true, format: "esm", write: false, metafile: true });
    const [{ inputs }] = Object.values(metafile.outputs);
    return Object.keys(inputs).filter((path) => path.startsWith("src/validate/") && inputs[path].bytesInOutput > 0);
  };
  expect(await sourcesOf("PassManager")).toEqual([]);
  expect(await sourcesOf("PassManager, validatorFor")).not.toEqual([]);
});
