import { expect, test } from "vitest";
import { itemsOf, unfolded } from "../../inspector/difference/rows.js";
import { ASSEMBLY, IR, markDifferences, stretchesOf, wordsOf } from "../../inspector/difference/words.js";
import { differences } from "../../inspector/worker/compare.js";
import { stepOf, trace } from "../../inspector/worker/trace.js";
import { assemble } from "../../src/text/assemble.js";
import { callsModule } from "../support/calls-module.js";

const joined = (words) => words.map(({ text }) => text).join("");
const marked = (...lines) => {
  const [left, right] = lines.map((line) => wordsOf(line, ASSEMBLY));
  markDifferences(left, right);
  return [left, right];
};
const marks = (...lines) => marked(...lines).map((words) => joined(words.filter(({ isMarked }) => isMarked)));
const changes = (a, b) => differences(assemble(a), assemble(b)).filter(({ change }) => change !== "same");

test("words lose no character", () => {
  const line = `%a = OpString "😀 \\" ${"y".repeat(200)} -1.5e+3 // 'x @"open`;
  for (const syntax of [ASSEMBLY, IR]) expect(joined(wordsOf(line, syntax))).toBe(line);
});

test("an operand is marked even if the other line has it elsewhere", () => {
  expect(marks("%c = OpIAdd %int %a %a", "%c = OpIAdd %int %a %c")).toEqual(["%a", "%c"]);
});

test("a long line shows where it differs, on the side that only lacks something too", () => {
  const filler = "word ".repeat(5000);
  const shown = marked(`"${filler}before after ${filler}"`, `"${filler}before new after ${filler}"`).map((words) =>
    joined(stretchesOf(words).flatMap((it) => (it.isShown ? it.words : []))),
  );
  expect(shown[0]).toContain("before after");
  expect(shown[1]).toContain("before new after");
  expect(shown[1].length).toBeLessThan(400);
});

test("folds and headings account for every row", () => {
  const [f, g] = [{ title: "f" }, { title: "g" }];
  const rows = Array.from({ length: 20 }, (_, i) => ({ change: i === 15 ? "added" : "same", place: i < 2 ? f : g }));
  expect(itemsOf(rows)).toEqual([{ from: 0, count: 12 }, g, 12, 13, 14, 15, 16, 17, 18, 19]);
  expect(unfolded(rows, { from: 0, count: 4 })).toEqual([f, 0, 1, g, 2, 3]);
});

test("a comparison names ids, leaves strings alone, and places each row", () => {
  const text = callsModule({ source: "%1 %2 %3" });
  const rows = differences(assemble(text), assemble(text.replace("%loaded %factor", "%factor %loaded")));
  expect(rows.some(({ left }) => left.endsWith('"%1 %2 %3"'))).toBe(true);
  const [row, ...rest] = rows.filter(({ change }) => change !== "same");
  expect(rest).toEqual([]);
  expect(row.right).toMatch(/^%\d+ = OpBitwiseXor %int %int_3 %\d+$/);
  expect(row.place.title).toBe("Function %inner");
  expect([row.place.at, row.at].map((at) => assemble(text)[at] & 0xffff)).toEqual([54, 198]);
});

test("a constant is never named for the value that it had", () => {
  expect(changes(callsModule(), callsModule({ factor: 9 }))).toMatchObject([
    { left: "%int_3 = OpConstant %int 3", right: "%int_9 = OpConstant %int 9" },
  ]);
});

test("a stripped module borrows names, and an added function has its own", () => {
  const stripped = callsModule().replace(/OpName.*\n/g, "");
  const rows = differences(assemble(stripped), assemble(callsModule()));
  expect(rows.find(({ left }) => left?.startsWith("OpStore")).left).toBe("OpStore %color %x_0");
  const edited = changes(stripped, stripped.replace("OpIMul", "OpISub"));
  expect(edited[0].place.title).toMatch(/^Function %\d+, entry point "main"$/);
  const without = callsModule().replace(/OpName %unused.*\n|%unused = [^]*/g, "");
  expect(changes(without, callsModule()).at(-2).place).toEqual({ title: "Function %unused", at: undefined });
});

test("a trace says where a function went", () => {
  const endOf = (subject) => trace(assemble(callsModule()), "performance", subject).outline.end;
  expect(endOf("@inner")).toEqual({ step: 0, into: ["@main"] });
  expect(endOf("@unused").into).toEqual([]);
  expect(endOf("@main")).toBeUndefined();
});

test("each step starts where the last ended, and no value is renamed", () => {
  for (const subject of ["@main", "Whole module"]) {
    const traced = trace(assemble(callsModule()), "performance", subject);
    const steps = traced.outline.steps.map((_, i) => stepOf(traced, i));
    const side = (rows, key) => rows.flatMap((row) => row[key] ?? []);
    steps.slice(1).forEach((rows, i) => expect(side(rows, "left")).toEqual(side(steps[i], "right")));
    expect(steps.map((rows) => rows.some(({ change }) => change !== "same"))).toEqual(
      traced.outline.steps.map(({ isChanged }) => isChanged),
    );
    // The first `x` is folded away, and the second does not take its name.
    const last = side(steps.at(-1), "right").join("\n");
    expect(last).toMatch(/%x#\d+/);
    expect(last).not.toMatch(/%x[^#]/);
  }
});
