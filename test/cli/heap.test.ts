// Under a small heap, every command does a large input in a process of its own.
import { describe, expect, test } from "vitest";
import { assemble } from "../../src/index.js";
import { IN_A_ROW, largeProgram, times } from "../support/large-programs.js";
import { binary, bytesOf, done, sandbox } from "./sandbox.js";

const under = (megabytes, line) => `export NODE_OPTIONS=--max-old-space-size=${megabytes}; spirts ${line}`;
const refusal = (name) => `${name}: error: this is too large for Node's heap; [^\n]* \\[binary/too-large]\n`;
const told = (pattern) => ({ status: 1, stdout: "", stderr: expect.stringMatching(new RegExp(`^${pattern}$`)) });

describe("a module that is too large for the heap", () => {
  const huge = bytesOf(largeProgram(IN_A_ROW.ifs, 60_000, true));

  test.each([
    ["opt huge.spv -o out --html page", "huge.spv"],
    ["ir < huge.spv", "<stdin>"],
    ["link huge.spv -o out", "spirts"],
    ["diff huge.spv huge.spv -o out", "huge.spv"],
    ["wgsl --skip-validation --pipeline huge.spv -o out", "spirts"],
    ["run huge.spv -o out", "huge.spv"],
  ])("is refused by '%s'", (line, name) => {
    const box = sandbox({ "huge.spv": huge });
    expect(box.shell(under(16, line))).toMatchObject(told(refusal(name)));
    expect(box.list()).toEqual(["huge.spv"]);
  });

  test.each(["opt -j 1", "opt -j 2", "edit --keep-entry-point main"])("does not stop a batch of '%s'", (line) => {
    const box = sandbox({ "in/a.spv": huge, "in/b.spv": binary });
    const result = box.shell(under(16, `${line} in --out-dir out`));
    expect(result).toMatchObject(told(`${refusal("in/a.spv")}1 of 2 files failed\n`));
    expect(box.list("out")).toEqual(["b.spv"]);
  });
});

describe("a module that might have been too large", () => {
  // Half a megabyte of strings, which need next to no heap.
  const strings = times(8, (i) => `%s${i} = OpString "${"x".repeat(65_000)}"`);
  const library = (rest) => `OpCapability Shader OpCapability Linkage OpMemoryModel Logical GLSL450 ${strings} ${rest}`;
  const files = {
    "good.spv": bytesOf(assemble(library("%int = OpTypeInt 32 0"))),
    "bad.spv": bytesOf(assemble(library("%long = OpTypeInt 64 0"))),
    "bad.spvasm": library("\nOpNothing"),
  };

  test.each([
    "opt --print-all good.spv --html page | cksum; cksum page",
    "opt bad.spv -o out",
    "val --json good.spv bad.spv bad.spvasm",
    "ir bad.spvasm",
    "dis --comment <(cat good.spv)",
    "link good.spv bad.spv --export none -o out",
    "diff good.spv bad.spv",
    "wgsl good.spv bad.spv",
  ])("gives the same for '%s'", (line) => {
    const box = sandbox(files);
    const usual = box.shell(`spirts ${line}`);
    expect(usual).not.toEqual(done());
    expect(box.shell(under(16, line))).toEqual(usual);
  });
});
