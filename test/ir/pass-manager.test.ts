import { expect, test } from "vitest";
import { bodyOf, countUses, PassManager } from "../../src/entries/ir.js";
import { programWith } from "../support/ir-function.js";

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
