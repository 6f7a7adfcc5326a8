import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { editor } from "../../inspector/worker/editor.js";
import { numberLines } from "../../src/analysis/line-directives.js";
import { assemble, disassemble } from "../../src/index.js";

const wordsOf = (text, origin) => editor.checkText(text, origin, "spv1.6").words;

test.each(readdirSync("test/cases").filter((name) => name.endsWith(".spvasm")))(
  "the text of %s gives its words back",
  (name) => {
    const words = assemble(readFileSync(`test/cases/${name}`));
    words.set([0x8000b, words[3] + 5], 2);
    const { text, origin } = editor.assemblyText(words);
    expect(wordsOf(text, origin)).toEqual(words);
  },
);

test("a new name takes no id that the module had, and a name never shares an id with a number", () => {
  const words = assemble("%9 = OpTypeVoid %4 = OpTypeBool", { preserveNumericIds: true });
  const { origin } = editor.assemblyText(words);
  const ids = (text) => disassemble(wordsOf(text, origin), { rawId: true }).match(/%\d+/g);
  expect(ids("%new = OpTypeSampler %bool = OpTypeBool")).toEqual(["%10", "%4"]);
  expect(ids("%4 = OpTypeSampler %bool = OpTypeBool %void = OpTypeVoid")).toEqual(["%4", "%10", "%9"]);
});

test.each([
  ["#version 450\n#line 7\na\nb", [0, 0, 7, 8]],
  ["#version 150\n#line 7\na\nb", [0, 0, 8, 9]],
  ["#version 310 es\n#line 7 2\na", [0, 0, 7]],
  ["a\n// #line 9\nb\n#line LINE\nc", [1, 0, 3, 0, 0]],
])("the lines of %j", (text, lines) => {
  expect([...numberLines(text, "a", () => 0).lines]).toEqual(lines);
});
