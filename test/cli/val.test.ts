import { expect, it } from "vitest";
import { assemble, validate } from "../../src/index.js";
import { shader } from "../support/validate.js";
import { binary, bytesOf, done, sandbox } from "./sandbox.js";

const text = shader({
  annotations: '%file = OpString "blur\x1b.comp" OpName %sum "sum"',
  body: "OpLine %file 7 3\n%sum = OpIAdd %u32 %u1 %f1\nOpNoLine %other = OpFNegate %f32 %u1",
});
const bad = bytesOf(assemble(text));

it("is silent on valid modules, from files, folders and standard input", () => {
  const { spirts } = sandbox({ "a/b.spv": binary, "c.spvasm": shader({}) });
  expect(spirts("val a c.spvasm - --target-env vulkan1.3", binary)).toEqual(done());
});

it("shows every error with its instruction and source, and goes on to the next file", () => {
  const { status, stderr } = sandbox({ "a.spv": bad, "b.spv": binary, "c.spv": "\0\0" }).spirts("val . missing.spv");
  expect(status).toBe(1);
  expect(stderr).toContain("%sum = OpIAdd %uint %uint_1 %float_1\n  from blur\\x1b.comp:7:3\n");
  expect(stderr).toMatch(/OpFNegate[^]*c\.spv: error: .*\[binary\/magic\]\n3 of 4 files failed\n$/);
});

it("reports the lines of assembly text, however it was saved", () => {
  const line = text.split("\n").findIndex((it) => it.startsWith("%sum")) + 1;
  const { stderr } = sandbox({ "a.spvasm": `\ufeff${text.replaceAll("\n", "\r\n")}` }).spirts("val a.spvasm");
  expect(stderr).toContain(`a.spvasm:${line}:1: error: `);
  expect(stderr).toContain(`a.spvasm:${line + 1}:10: error: `);
  expect(stderr).toContain(` ${line} | %sum = OpIAdd %u32 %u1 %f1\n`);
});

it("prints JSON for tools", () => {
  const { status, stdout } = sandbox({ "a.spv": bad }).spirts("val a.spv --format json --max-diagnostics 1");
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject([
    {
      file: "a.spv",
      valid: false,
      diagnostics: [{ severity: "error", source: { file: "blur\x1b.comp", line: 7, column: 3 } }],
    },
  ]);
});

it("takes limits, and refuses ones that are no numbers", () => {
  const { spirts } = sandbox({ "a.spv": binary });
  expect(spirts("val a.spv --max-id-bound 2").status).toBe(1);
  expect(spirts("val a.spv --max-id-bound many").status).toBe(2);
});

it("refuses a descriptor layout that is not two sizes, as the library does", () => {
  const { spirts } = sandbox({ "a.spv": binary });
  expect(spirts("val a.spv --image-descriptor-layout 32:16")).toEqual(done());
  for (const value of ["32", "32:0", "0:8", "32,16", "32:16:8", "big"]) {
    expect(spirts(`val a.spv --image-descriptor-layout ${value}`).status).toBe(2);
    const refusal = expect.objectContaining({ code: "option/descriptor-layout" });
    expect(() => validate(binary, { imageDescriptorLayout: value })).toThrow(refusal);
  }
  expect(() => validate(binary, { maxIdBound: NaN })).toThrow(expect.objectContaining({ code: "option/limit" }));
});

it("reads a named pipe", () => {
  const { shell } = sandbox({ "a.spv": binary });
  const { stdout } = shell("mkfifo pipe; cat a.spv > pipe & spirts val pipe --json");
  expect(JSON.parse(stdout)).toEqual([{ file: "pipe", valid: true, diagnostics: [] }]);
});

it("names UTF-16, or a stray zero, as the fault of a text", () => {
  expect(sandbox().spirts("val", "OpCapability Shader\nOpNop \0 OpNop").stderr).toMatch(/^<stdin>:2:7: error: /);
  expect(sandbox().spirts("val", Buffer.from(`\ufeff${text}`, "utf16le")).stderr).toMatch(/^<stdin>: .*utf-16\]\n$/);
});
