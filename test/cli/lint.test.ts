import { expect, test } from "vitest";
import { assemble, lint } from "../../src/index.js";
import { fragment } from "../lint/shader.js";
import { binary, bytesOf, done, sandbox } from "./sandbox.js";

const text = fragment("IF %v {\nSLOPE }");
const parted = bytesOf(assemble(text));
const files = { "in/a.spv": parted, "in/b.spv": binary, "a.spvasm": text, "cut.spv": parted.subarray(0, 24) };

test("warnings go to standard error, and only what cannot be read fails", () => {
  const { spirts } = sandbox(files);
  expect(spirts("lint in/b.spv")).toEqual(done());
  const stderr = expect.stringMatching(
    /^in.a\.spv: word \d+, byte 0x\w{8}: warning: OpDPdx .*\n.*OpDPdx.*\n {2}hint: .*\n$/,
  );
  expect(spirts("lint in")).toEqual({ status: 0, stdout: "", stderr });
  expect(spirts("lint cut.spv in/b.spv")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/1 of 2 files failed\n$/),
  });
});

test("JSON has what the library gives", () => {
  const report = JSON.parse(sandbox(files).spirts("lint --json in/a.spv").stdout);
  expect(report).toEqual([{ file: "in/a.spv", valid: true, diagnostics: lint(parted) }]);
});

test("in a text, the derivative and the branch are named by their lines", () => {
  const lineOf = (op) => text.split("\n").findIndex((line) => line.includes(op)) + 1;
  const { stderr } = sandbox(files).spirts("lint a.spvasm");
  expect(stderr).toMatch(new RegExp(`^a.spvasm:${lineOf("OpDPdx")}:1: .* at line ${lineOf("OpBranchConditional")},`));
});
