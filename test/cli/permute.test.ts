import { statSync } from "node:fs";
import { expect, test } from "vitest";
import { assemble, disassemble } from "../../src/index.js";
import { binary, bytesOf, done, sandbox } from "./sandbox.js";

/** Writes `lit ? taps : -taps`. */
const shader = bytesOf(
  assemble(`OpCapability Shader OpMemoryModel Logical GLSL450
    OpEntryPoint Fragment %main "main" %out OpExecutionMode %main OriginUpperLeft
    OpName %lit "lit" OpName %taps "taps"
    OpDecorate %lit SpecId 0 OpDecorate %taps SpecId 1 OpDecorate %spare SpecId 2 OpDecorate %out Location 0
    %void = OpTypeVoid %fn = OpTypeFunction %void %bool = OpTypeBool %int = OpTypeInt 32 1
    %lit = OpSpecConstantTrue %bool %taps = OpSpecConstant %int 9 %spare = OpSpecConstant %int 9
    %ptr = OpTypePointer Output %int %out = OpVariable %ptr Output
    %main = OpFunction %void None %fn %entry = OpLabel
    %minus = OpSNegate %int %taps %value = OpSelect %int %lit %taps %minus OpStore %out %value
    OpReturn OpFunctionEnd`),
);
const files = { "in/a.frag.spv": shader, "in/deep/b.spv": shader };
const stored = (box, name) => {
  const text = disassemble(box.read(`out/${name}`), { rawId: true });
  return Number(new RegExp(`${/OpStore \S+ (\S+)/.exec(text)[1]} = OpConstant \\S+ (\\S+)`).exec(text)[1]);
};

test.each([1, 2])("writes each combination, optimized, on %i threads", (jobs) => {
  const box = sandbox(files);
  const line = `permute in/a.frag.spv --vary lit=false,true --vary 1=1..2,8 --out-dir out -j ${jobs}`;
  expect(box.spirts(line)).toEqual(done());
  expect(Object.fromEntries(box.list("out").map((name) => [name, stored(box, name)]))).toEqual({
    "a.frag.lit-false.1-1.spv": -1,
    "a.frag.lit-false.1-2.spv": -2,
    "a.frag.lit-false.1-8.spv": -8,
    "a.frag.lit-true.1-1.spv": 1,
    "a.frag.lit-true.1-2.spv": 2,
    "a.frag.lit-true.1-8.spv": 8,
  });
  expect(disassemble(box.read("out/a.frag.lit-true.1-8.spv"))).toContain("SpecId 2");
});

test("takes a pattern, exclusions, and a constant with one value", () => {
  const box = sandbox(files);
  const flags = "--vary lit=0,1 --vary taps=3,4 --vary 2=5 --exclude lit=0,taps=4 --name {lit}/{name}_{taps}.bin";
  expect(box.spirts(`permute in ${flags} --out-dir out`)).toEqual(done());
  expect(box.list("out").filter((name) => name.endsWith(".bin"))).toEqual([
    ...["0/a.frag_3.bin", "1/a.frag_3.bin", "1/a.frag_4.bin"],
    ...["deep/0/b_3.bin", "deep/1/b_3.bin", "deep/1/b_4.bin"],
  ]);
  expect(stored(box, "deep/0/b_3.bin")).toBe(-3);
});

test("freezes the rest and strips on request", () => {
  const box = sandbox(files);
  expect(box.spirts("permute in --vary lit=false --freeze --strip -Os --out-dir out")).toEqual(done());
  expect(disassemble(box.read("out/a.frag.spv"))).not.toMatch(/Spec|OpName/);
  expect(stored(box, "a.frag.spv")).toBe(-9);
});

test("other values redo an output of the same name, and the same bytes keep their time", () => {
  const box = sandbox(files);
  const permute = (flags) => expect(box.spirts(`permute in ${flags} --out-dir out`)).toEqual(done());
  const time = () => statSync(box.path("out/a.frag.taps-2.spv"), { bigint: true }).mtimeNs;
  permute("--vary lit=true --vary taps=1,2");
  const first = time();
  permute("--vary lit=true --vary taps=2,3");
  expect(time()).toBe(first);
  permute("--vary lit=false --vary taps=2,3");
  expect(stored(box, "a.frag.taps-2.spv")).toBe(-2);
});

test("tells a missing constant once for each file, and a bad value, and goes on", () => {
  const box = sandbox({ "in/a.spv": shader, "in/b.spv": binary });
  const { status, stderr } = box.spirts("permute in --vary taps=1,2,0.5 --out-dir out");
  expect([status, box.list("out")]).toEqual([1, ["a.taps-1.spv", "a.taps-2.spv"]]);
  expect(stderr).toMatch(/^in\/a.spv: .*cannot hold "0.5".*\nin\/b.spv: .*no spec.*"taps".*\n4 of 6 files failed\n$/);
});

test.each([
  ["", "name a constant"],
  ["--vary taps", "write KEY=VALUE"],
  ["--vary taps=1,,2", 'cannot take ""'],
  ["--vary taps=../1", "cannot take"],
  ["--vary taps=4..1", "is empty"],
  ["--vary taps=1..3,2", "the value 2 twice"],
  ["--vary taps=1 --vary taps=2", "twice"],
  ["--vary name=1", "by its id"],
  ["--vary taps=0..99999999999999999999", "--max-outputs"],
  ["--vary taps=1..200 --vary 2=1..200", "40000 outputs"],
  ["--vary taps=1..3 --max-outputs 5", "6 outputs"],
  ["--vary taps=1,2 --exclude taps=3", "which no --vary gives"],
  ["--vary taps=1 --exclude taps=1", "leaves no permutation"],
  ["--vary taps=1,2 --name {name}.spv", "taps=1 and taps=2 would both be written"],
  ["--vary taps=1,11 --vary 2=1,11 --name {taps}{2}", "would both be written to 111"],
  ["--vary taps=1,2 --name {tap}", 'did you mean "taps"'],
  ["--vary taps=1,2 --name {taps", "write each placeholder"],
  ["--vary taps=1,2 --name ..\\{taps}", "folders with /"],
  ["--vary taps=1,2 --name ../{taps}", "inside the output folder"],
  ["--vary taps=1,2 --name /{taps}", "inside the output folder"],
  ["--vary taps=1 --name .spirts-fresh", "inside the output folder"],
  ["--vary taps=1,2 --name {name}/{taps} ...spv", "inside the output folder"],
  ["--vary taps=1,2 --name {taps} ...spv", "would both be written"],
])("refuses '%s' before it writes", (flags, message) => {
  const box = sandbox({ ...files, "...spv": shader });
  const result = box.spirts(`permute in ${flags} --out-dir out`);
  expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  expect(box.list()).not.toContain("out");
});
