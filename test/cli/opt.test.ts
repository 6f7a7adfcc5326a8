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

it("names a flag that it lacks", () => {
  expect(sandbox({ "a.spv": input }).spirts("opt --loop-fusion a.spv")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--loop-fusion"),
  });
});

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
});
