// The text for integers of 8, 16 and 64 bits, dot products and subgroup operations. test/native checks what it computes.
import { expect, test } from "vitest";
import { assemble } from "../../src/index.js";
import { toWgsl } from "../../src/wgsl/index.js";
import { kernel, kernelText, refusalOf } from "../support/wgsl-inputs.js";

const globals = `%u8 = OpTypeInt 8 0 %i8 = OpTypeInt 8 1 %u64 = OpTypeInt 64 0 %bytes = OpTypeVector %u8 4
  %half = OpTypeFloat 16 %halves = OpTypeVector %half 2
  %three = OpConstant %uint 3 %c24 = OpConstant %uint 24 %c32 = OpConstant %uint 32 %c200 = OpConstant %uint 200`;

/** `code` makes `%result` of `%value`. */
const parts = (code: string) => ({ globals, code: `${code} OpStore %word %result` });
const textOf = (code: string) => toWgsl(kernel(parts(code))).code;

test("types that are only declared change nothing", () => {
  const code = "%result = OpIAdd %uint %value %one OpStore %word %result";
  expect(toWgsl(kernel({ globals, code }))).toEqual(toWgsl(kernel({ code })));
});

test("a run of narrow arithmetic is wrapped once", () => {
  const text = textOf(`%a = OpUConvert %u8 %value %b = OpIAdd %u8 %a %a %c = OpIMul %u8 %b %a
    %result = OpUConvert %uint %c`);
  expect(text.match(/& 255/g)).toHaveLength(1);
});

test("a byte that has no upper bits is not wrapped", () => {
  const text = textOf(
    `%top = OpShiftRightLogical %uint %value %c24 %a = OpUConvert %u8 %top %result = OpUConvert %uint %a`,
  );
  expect(text).toMatch(/>>=? 24u;/);
  expect(text).not.toContain("&");
});

test("only the helpers that are used are written", () => {
  const text = textOf(`%a = OpUConvert %u64 %value %b = OpIMul %u64 %a %a %c = OpShiftRightLogical %u64 %b %c32
    %result = OpUConvert %uint %c`);
  expect(text.match(/(?<=fn )\w+/g)!.sort()).toEqual(["main", "u64_mul", "u64_product"]);
});

test("the bytes of a word go into a dot product as that word", () => {
  const text = textOf("%a = OpBitcast %bytes %value %result = OpUDot %uint %a %a");
  expect(text).toContain("dot4U8Packed(");
  expect(text).not.toContain("pack4x");
});

test("no bitcast changes the count of lanes", () => {
  const text = textOf("%a = OpBitcast %halves %value %b = OpFAdd %halves %a %a %result = OpBitcast %uint %b");
  expect(text).toContain("vec2h(unpack2x16float(");
  expect(text).not.toContain("bitcast");
});

test.each([
  ["IAdd %uint %three InclusiveScan %value", /subgroupInclusiveAdd\(/],
  ["SMax %uint %three Reduce %value", /u32\(subgroupMax\(i32\(/],
  ["ShuffleXor %uint %three %value %one", /subgroupShuffleXor\(.*, 1u\)/],
  ["ShuffleXor %uint %three %value %value", /subgroupShuffle\(.*subgroup_invocation_id \^/],
  ["Broadcast %uint %three %value %c200", /subgroupShuffle\(.*at_run_time\(200u\)/],
])("OpGroupNonUniform%s", (instruction, text) => {
  const { code, requiredFeatures } = toWgsl(kernel(parts(`%result = OpGroupNonUniform${instruction}`)));
  expect(code).toMatch(text);
  expect(code).toContain("enable subgroups;");
  expect(requiredFeatures).toEqual(["subgroups"]);
});

test("partitioned operations, and any in a vertex shader, are refused", () => {
  const add = (operands) => parts(`%result = OpGroupNonUniformIAdd %uint %three ${operands}`);
  expect(refusalOf(kernel(add("PartitionedReduceNV %value %value"))).message).toContain("partitioned");
  const vertex = kernelText(add("Reduce %value"))
    .replace("GLCompute", "Vertex")
    .replace(/OpExecutionMode.*/, "");
  expect(refusalOf(assemble(vertex, { env: "vulkan1.1" })).message).toContain(
    "no subgroup operations in a vertex shader",
  );
});
