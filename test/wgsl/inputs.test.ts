import { expect, test } from "vitest";
import { Op, SpirvError } from "../../src/index.js";
import { toWgsl } from "../../src/wgsl/index.js";
import { kernel, refusalOf, stages } from "../support/wgsl-inputs.js";

const namesOf = (...args: Parameters<typeof toWgsl>) => toWgsl(...args).entryPoints.map(({ name }) => name);
const failure = (code, message) => expect.objectContaining({ code, message: expect.stringMatching(message) });

test("entry points that share a name get their stage, and tell their module", () => {
  const { entryPoints, code } = toWgsl([stages(["Vertex", "main"]), stages(["Fragment", "main"])]);
  expect(entryPoints).toMatchObject([
    { name: "main_vertex", originalName: "main", stage: "vertex", module: 0 },
    { name: "main_fragment", originalName: "main", stage: "fragment", module: 1 },
  ]);
  expect(code).toMatch(/fn main_vertex\([^]*fn main_fragment\(/);
});

test("a name that can stay is not taken by one that must change", () => {
  const names = ["a b", "a_b", "loop", "", "x*/ }"];
  const words = stages(...names.map((name) => ["GLCompute", name] as [string, string]));
  expect(namesOf(words)).toEqual(["a_b_1", "a_b", "loop_", "main", "x"]);
  expect(namesOf([kernel(), kernel()])).toEqual(["main_compute", "main_compute_1"]);
});

test("entry points that share a function each get a copy, with its modes", () => {
  const { code } = toWgsl(stages(["GLCompute", "a", 0], ["GLCompute", "b", 0]));
  expect(code.match(/@workgroup_size\(2\)\s+fn \w+/g)?.map((it) => it.at(-1))).toEqual(["a", "b"]);
});

test("entryPoint chooses by name, and so leaves out stages that WebGPU lacks", () => {
  const words = stages(["Vertex", "shape"], ["Geometry", "expand"], ["Fragment", "shade"]);
  expect(refusalOf(words).obstacles).toMatchObject([{ problem: "WebGPU has no Geometry stage", name: "expand" }]);
  expect(namesOf(words, { entryPoint: "shade" })).toEqual(["shade"]);
  expect(namesOf(words, { entryPoint: ["shade", "shape"] })).toEqual(["shape", "shade"]);
  expect(() => toWgsl(words, { entryPoint: "exapnd" })).toThrow(failure("wgsl/unknown-entry-point", /mean "expand"/));
});

test("there must be an entry point", () => {
  for (const input of [stages(), []])
    expect(() => toWgsl(input)).toThrow(failure("wgsl/no-entry-point", /there is no/));
});

test("an unreadable module is named among several", () => {
  expect(() => toWgsl([kernel(), new Uint8Array(3)])).toThrow(failure("binary/magic", /^module 1: /));
  expect(() => toWgsl([kernel(), kernel().slice(0, -1)])).toThrow(/^module 1: /);
});

test.each([
  null,
  3,
  { entryPoint: 1 },
  { entryPoint: [] },
  { minify: "yes" },
  { pushConstants: "inline" },
  { flipy: true },
  { storageFormats: { image: "r32float, write>;" } },
])("the options %j are refused", (options) =>
  expect(() => toWgsl(kernel(), options as never)).toThrow(failure("wgsl/option", /option/)),
);

test("invalid code gives text or a SpirvError", () => {
  const codes = [
    "%x = OpLoad %uint %one OpStore %word %x",
    "%x = OpCompositeExtract %uint %value 1 2 OpStore %word %x",
  ];
  for (const code of [...codes, "%x = OpFunctionCall %void %main", "OpStore %value %word"]) {
    let outcome;
    try {
      outcome = toWgsl(kernel({ code })).code;
    } catch (error) {
      outcome = error;
    }
    expect(typeof outcome === "string" || outcome instanceof SpirvError, String(outcome)).toBe(true);
  }
});

test.each([false, true])("the source map leads to the module, instruction and line, with minify %s", (minify) => {
  const code = "OpLine %file 7 3 %sum = OpIAdd %uint %value %value OpLine %file 8 5 OpStore %word %sum";
  const modules = [stages(["GLCompute", "other"]), kernel({ debug: '%file = OpString "add.comp"', code })];
  const shader = toWgsl(modules, { sourceMap: true, minify });
  const lines = shader.code.trimEnd().split("\n");
  expect(shader.sourceMap).toHaveLength(lines.length);
  const store = shader.sourceMap![lines.findLastIndex((line) => line.includes("="))]!;
  expect(store).toMatchObject({ module: 1, instruction: "OpStore", file: "add.comp", line: 8, column: 5 });
  expect(modules[1][store.wordOffset] & 0xffff).toBe(Op.Store);
  expect(toWgsl(modules, { minify })).not.toHaveProperty("sourceMap");
});
