import { expect, test } from "vitest";
import { assemble, disassemble } from "../../src/index.js";
import { lower, print } from "../../src/entries/ir.js";
import { binary, done, sandbox, source } from "./sandbox.js";

const files = { "a.spv": binary, "a.spvasm": source };

test.each([
  ["a.spv", {}],
  ["a.spvasm", {}],
  ["a.spv --html", { html: true }],
  ["a.spv --width 40 --color", { width: 40, color: true }],
])("ir %s", (line, options) => {
  expect(sandbox(files).spirts(`ir ${line}`)).toEqual(done(print(lower(binary), options)));
});

test("prints one function, or says that there is none", () => {
  const { spirts } = sandbox(files);
  expect(spirts("ir a.spv --function main")).toEqual(done(print(lower(binary).functions)));
  expect(spirts("ir a.spv --function other")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("ir/no-such-function"),
  });
});

test("gives merges to a shader that has none", () => {
  const { spirts, read } = sandbox({ "a.spvasm": source.replace(/OpSelectionMerge.*/, "") });
  expect(spirts("ir --structurize a.spvasm -o b.spv")).toEqual(done());
  expect(disassemble(read("b.spv"))).toContain("OpSelectionMerge");
});

test("names the outputs of a batch by their format", () => {
  const { spirts, list } = sandbox({ "in/a.spv": assemble(source) });
  for (const flag of ["", "--html", "--structurize"]) expect(spirts(`ir in --out-dir out ${flag}`).status).toBe(0);
  expect(list("out")).toEqual(["a.html", "a.ir", "a.spv"]);
});

test.each(["--width 0", "--width wide", "--structurize --html"])("refuses %s", (flags) => {
  expect(sandbox(files).spirts(`ir a.spv ${flags}`)).toMatchObject({ status: 2, stdout: "" });
});

test("reports a damaged binary as one", () => {
  expect(sandbox({ "a.spv": binary.subarray(1) }).spirts("ir a.spv").stderr).toContain("binary/magic");
});
