import { expect, test } from "vitest";
import { cfgToDot } from "../../src/analysis/index.js";
import { binary, done, sandbox, source } from "./sandbox.js";

const dot = cfgToDot(binary);

test("cfg draws a file or standard input", () => {
  const { spirts } = sandbox({ "a.spv": binary });
  expect(dot).toMatch(/^Fn \w+ entry", shape=box\];$/m);
  expect([spirts("cfg a.spv"), spirts("cfg", binary)]).toEqual([done(dot), done(dot)]);
});

test("a cfg batch writes .dot files, and none for a bad input", () => {
  const { spirts, list, read } = sandbox({ "in/a.spv": binary, "in/b.spv": source });
  const { status, stderr } = spirts("cfg in --out-dir out");
  expect([status, list("out"), read("out/a.dot").toString()]).toEqual([1, ["a.dot"], dot]);
  expect(stderr).toMatch(/b\.spv: error: .*binary\/is-text/);
});
