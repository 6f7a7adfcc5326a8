import { expect, it } from "vitest";
import { assemble, disassemble, optimize } from "../../src/index.js";
import { shader } from "../support/validate.js";
import { bytesOf, done, sandbox } from "./sandbox.js";

const input = bytesOf(
  assemble(
    shader({
      annotations:
        'OpName %size "size" OpDecorate %size SpecId 3 OpDecorate %tex DescriptorSet 0 OpDecorate %tex Binding 1',
      globals: `%size = OpSpecConstant %u32 4 %sampler = OpTypeSampler %handle = OpTypePointer UniformConstant %sampler
        %tex = OpVariable %handle UniformConstant`,
      body: "%dead = OpIAdd %u32 %u1 %size",
    }),
  ),
);

function optimized(line, files = {}) {
  const { shell, read } = sandbox({ "a.spv": input, ...files });
  expect(shell(`spirts opt a.spv -o b.spv ${line}`)).toEqual(done());
  return disassemble(read("b.spv"));
}

it("gives what the library gives, in place too", () => {
  const { spirts, read } = sandbox({ "a.spv": input });
  expect(spirts("opt -O a.spv -o a.spv")).toEqual(done());
  expect(read("a.spv")).toEqual(bytesOf(optimize(input)));
});

it("keeps what is bound from outside unless asked", () => {
  expect(optimized("-Os")).toMatch(/SpecId 3[^]*Binding 1/);
  expect(optimized("-Os --drop-bindings --drop-spec-constants")).not.toMatch(/SpecId|Binding/);
  expect(optimized("-O --drop-bindings --preserve-bindings")).toContain("Binding 1");
});

it("runs passes in the order given, also from a file", () => {
  expect(optimized('--set-spec-const-default-value "3:9" --freeze-spec-const')).toContain("OpConstant %uint 9");
  expect(optimized('--freeze-spec-const --set-spec-const-default-value "3:9"')).toContain("OpConstant %uint 4");
  const text = optimized("-Oconfig=flags", { flags: "\ufeff# tidy\r\n--strip-debug\t--scalar-replacement=100\r\n" });
  expect([text.includes("OpName"), text.includes("OpIAdd")]).toEqual([false, true]);
});

it("takes the limit of --scalar-replacement, and the flags for halves and dead members", () => {
  const text = shader({
    globals: "%S = OpTypeStruct %f32 %f32 %f32 %pS = OpTypePointer Function %S %pF = OpTypePointer Function %f32",
    body: "%s = OpVariable %pS Function %p = OpAccessChain %pF %s %u1 %x = OpLoad %f32 %p %y = OpFMul %f32 %x %x",
  });
  const after = (line) => optimized(line, { "a.spv": bytesOf(assemble(text)) });
  const isSplit = (flag) => after(flag).includes("OpVariable %_ptr_Function_float");
  expect(["", "=0", "=2", "=3"].map((it) => isSplit(`--scalar-replacement${it}`))).toEqual([true, true, false, true]);
  expect(after("--eliminate-dead-members")).toMatch(/OpTypeStruct %float$/m);
  expect(after("--relax-float-ops --convert-relaxed-to-half")).toContain("OpFMul %half");
});

it("reads a file of flags as a shell would", () => {
  const flags = "--set-spec-const-default-value '3:9' # nine\n--freeze-spec-const #--strip-debug";
  expect(optimized("-Oconfig=flags", { flags })).toContain("%size = OpConstant %uint 9");
  const { spirts } = sandbox({ "a.spv": input, flags: Buffer.from("\ufeff-Os", "utf16le") });
  expect(spirts("opt a.spv -Oconfig=flags")).toMatchObject({ status: 2, stderr: expect.stringContaining("UTF-8") });
});

it("gives every thread the flags of a pipe, which can be read only once", () => {
  const large = bytesOf(assemble(shader({ annotations: 'OpName %u1 "one"', body: "OpNop ".repeat(10_000) })));
  const { shell, list, read } = sandbox(
    Object.fromEntries(Array.from({ length: 150 }, (_, n) => [`in/${n}.spv`, large])),
  );
  expect(shell("spirts opt in --out-dir out -j 2 -Oconfig=<(echo --compact-ids)")).toEqual(done());
  expect(list("out").filter((name) => read(`out/${name}`).includes("one"))).toHaveLength(150);
});

it("takes the names of the library's options", () => {
  expect(optimized("--preset size --env spv1.6 --drop-bindings --keep-bindings")).toBe(optimized("-Os"));
});

it.each([
  ["--loop-fusion=4", "leave it out"],
  ["--upgrade-memory-model", "run spirv-opt"],
  ["--split-combined-image-sampler", "spirts edit --split-samplers"],
])("says what to do in place of %s", (flag, advice) => {
  const result = sandbox({ "a.spv": input }).spirts(`opt ${flag} a.spv`);
  expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining(advice) });
});

it.each(["--html a.spv -o b.spv", "--html ./b.spv -o b.spv", "--html - -o -", "--html flags", "-o flags"])(
  "refuses %s, which would lose a file",
  (line) => {
    const { spirts, list, read } = sandbox({ "a.spv": input, flags: "-O" });
    expect(spirts(`opt a.spv -Oconfig=flags ${line}`)).toMatchObject({ status: 2, stdout: "" });
    expect([list(), read("a.spv"), read("flags").toString()]).toEqual([["a.spv", "flags"], input, "-O"]);
  },
);

it("refuses an invalid module with its diagnostics, and writes nothing", () => {
  const { spirts, list } = sandbox({ "a.spv": bytesOf(assemble(shader({ body: "%sum = OpIAdd %u32 %u1 %f1" }))) });
  expect(spirts("opt -O a.spv -o b.spv")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("= OpIAdd %uint"),
  });
  expect(list()).toEqual(["a.spv"]);
});

it("shows what each pass did", () => {
  const { spirts, read } = sandbox({ "a.spv": input });
  expect(spirts("opt -O a.spv -o b.spv --stats --html steps.html").stderr).toMatch(/^sweep +\d+ +1 /m);
  expect(read("steps.html").toString()).toContain("sweep");
  expect(spirts("opt -O a.spv -o b.spv --html -").stdout).toBe(read("steps.html").toString());
  expect(spirts("opt -O a.spv -o b.spv --print-all").stderr).toMatch(/^; input\n[^]*IAdd[^]*^; sweep\n/m);
});

it("validates between passes with the validator's flags, and writes the same module", () => {
  expect(optimized("-O --validate-after-all")).toBe(optimized("-O"));
  const { spirts } = sandbox({ "a.spv": bytesOf(assemble(shader({ globals: "%wide = OpTypeFloat 128" }))) });
  expect(spirts("opt a.spv -o b.spv --skip-validation --validate-after-all")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("before the first pass"),
  });
});
