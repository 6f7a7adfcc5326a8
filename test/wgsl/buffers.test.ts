import { expect, test } from "vitest";
import { toWgsl } from "../../src/wgsl/index.js";
import { readCase } from "../support/cases.js";
import { randomLayouts } from "../support/random-layouts.js";
import { kernel, refusalOf } from "../support/wgsl-inputs.js";

/** A kernel with a second buffer, `%b`, whose type is `%B`. */
const withBuffer = ({ storageClass = "StorageBuffer", binding = 1, head = "", decorations, types, code }) =>
  kernel({
    head,
    debug: `OpName %b "b" OpName %B "B" OpName %data "data"
      OpDecorate %B Block OpDecorate %b DescriptorSet 0 OpDecorate %b Binding ${binding} ${decorations}`,
    globals: `%two = OpConstant %uint 2 %vec2 = OpTypeVector %float 2 %vec4 = OpTypeVector %float 4 ${types}
      %toB = OpTypePointer ${storageClass} %B %toUint = OpTypePointer ${storageClass} %uint
      %b = OpVariable %toB ${storageClass}`,
    code,
  });

const offsets = (struct, ...list) => list.map((at, i) => `OpMemberDecorate ${struct} ${i} Offset ${at}`).join(" ");
const copy = (path) => `%from = OpAccessChain %toUint %b ${path} %got = OpLoad %uint %from OpStore %word %got`;
const flat = (...args: Parameters<typeof toWgsl>) => toWgsl(...args).code.replace(/\s+/g, " ");

test.each(["atomics-in-struct", "member-offsets", "row-major", "push-constants"])("the text of %s", (name) => {
  expect(toWgsl(readCase(`wgsl-${name}.spvasm`).words).code.replace(/@compute.*\n/, "")).toMatchSnapshot();
});

test("a layout that fits keeps its type, with a size only before a gap that alignment does not make", () => {
  const words = withBuffer({
    decorations: offsets("%B", 0, 16, 48),
    types: "%B = OpTypeStruct %uint %vec4 %uint",
    code: copy("%two"),
  });
  expect(flat(words)).toContain("struct B { m0: u32, @size(32) m1: vec4f, m2: u32, }");
  expect(toWgsl(words).bindGroupLayouts[0].entries[1].buffer.minBindingSize).toBe(64);
});

test("a std140 array of scalars wraps its elements", () => {
  const code = flat(
    withBuffer({
      storageClass: "Uniform",
      decorations: `${offsets("%B", 0)} OpDecorate %list ArrayStride 16`,
      types: "%list = OpTypeArray %uint %two %B = OpTypeStruct %list",
      code: copy("%zero %value"),
    }),
  );
  expect(code).toContain("struct Padded { @size(16) value: u32, }");
  expect(code).toContain("b.m0[data.m0].value");
});

test("members go in the order of their offsets, and an empty struct takes no room", () => {
  const code = flat(
    withBuffer({
      decorations: `${offsets("%B", 4, 4, 0)}`,
      types: "%Empty = OpTypeStruct %B = OpTypeStruct %Empty %uint %float",
      code: copy("%one"),
    }),
  );
  expect(code).toContain("struct B { m0: f32, m1: u32, }");
  expect(code).toContain("data.m0 = b.m1;");
});

test("a product with a row-major matrix swaps its operands", () => {
  const code = flat(
    withBuffer({
      storageClass: "Uniform",
      decorations: `${offsets("%B", 0, 64)} OpMemberDecorate %B 0 RowMajor OpMemberDecorate %B 0 MatrixStride 16`,
      types: "%mat4 = OpTypeMatrix %vec4 4 %B = OpTypeStruct %mat4 %vec4",
      code: `%all = OpLoad %B %b %m = OpCompositeExtract %mat4 %all 0 %v = OpCompositeExtract %vec4 %all 1
        %product = OpVectorTimesMatrix %vec4 %v %m %x = OpCompositeExtract %float %product 0
        %bits = OpBitcast %uint %x OpStore %word %bits`,
    }),
  );
  expect(code).toContain("b.m0 * b.m1");
  expect(code).not.toContain("transpose");
});

test("two types at one binding become one array of words", () => {
  const words = withBuffer({
    binding: 0,
    decorations: offsets("%B", 0, 8),
    types: "%B = OpTypeStruct %vec2 %uint",
    code: copy("%one"),
  });
  expect(flat(words)).toContain("data: array<u32, 3>;");
  expect(flat(words)).toContain("data[0] = data[2];");
});

test("asking for a length does not make a buffer writable", () => {
  const words = withBuffer({
    decorations: `${offsets("%B", 4)} OpDecorate %list ArrayStride 8`,
    types: "%list = OpTypeRuntimeArray %uint %B = OpTypeStruct %list",
    code: "%length = OpArrayLength %uint %b 0 OpStore %word %length",
  });
  expect(flat(words)).toMatch(/var<storage, read> b: B;.*arrayLength\(&b\.m1\)/);
});

test("immediates hold no arrays", () => {
  for (let seed = 0; seed < 20; seed++) {
    const { words } = randomLayouts(seed, { source: "PushConstant", scalars: ["u32", "f32"] });
    const code = flat(words, { pushConstants: "immediate" });
    const types = new Set([/var<immediate> \w+: (\w+);/.exec(code)![1]]);
    for (const type of types) {
      const members = new RegExp(`struct ${type} {(.*?)}`).exec(code)?.[1] ?? "";
      for (const [, member] of members.matchAll(/: (\w+)/g)) types.add(member);
    }
    expect(types).not.toContain("array");
  }
});

test("a minimum takes its signedness from the atomic's type, and the other kind is a loop", () => {
  const signed = "%a = OpAtomicSMin %uint %word %one %zero %value";
  expect(flat(kernel({ code: signed }))).toMatch(/atomic<i32>.*atomicMin/);
  expect(flat(kernel({ code: `${signed} %c = OpAtomicUMax %uint %word %one %zero %a` }))).toMatch(/loop.*ExchangeWeak/);
});

test("an ordering is refused only if there is other memory to order", () => {
  const parts = {
    decorations: offsets("%B", 0),
    types: "%B = OpTypeStruct %uint %acquireRelease = OpConstant %uint 72",
    code: "%flag = OpAccessChain %toUint %b %zero %old = OpAtomicIIncrement %uint %flag %one %acquireRelease",
  };
  expect(flat(withBuffer(parts))).toContain("atomicAdd(&b.m0, 1u)");
  const publishing = withBuffer({ ...parts, code: `OpStore %word %one ${parts.code}` });
  expect(refusalOf(publishing).message).toMatch(/relaxed[^]*OpAtomicIIncrement/);
});

test("atomics of 64 bits are refused", () => {
  const words = withBuffer({
    head: "OpCapability Int64 OpCapability Int64Atomics",
    decorations: offsets("%B", 0),
    types: "%ulong = OpTypeInt 64 0 %toLong = OpTypePointer StorageBuffer %ulong %B = OpTypeStruct %ulong",
    code: "%long = OpAccessChain %toLong %b %zero %old = OpAtomicIIncrement %ulong %long %one %zero",
  });
  expect(refusalOf(words).message).toMatch(/64/);
});

test("a copy of very many parts is refused", () => {
  const levels = Array.from({ length: 7 }, (_, i) => i);
  const eight = [0, 1, 2, 3, 4, 5, 6, 7];
  const words = withBuffer({
    decorations: `${offsets("%B", 0)} ${offsets("%s0", 4)} ${levels.map((i) => offsets(`%s${i + 1}`, ...eight.map((k) => k * 8 ** (i + 1)))).join(" ")}`,
    types: `%s0 = OpTypeStruct %uint ${levels.map((i) => `%s${i + 1} = OpTypeStruct ${`%s${i} `.repeat(8)}`).join(" ")}
      %B = OpTypeStruct %s7`,
    code: "%all = OpLoad %B %b",
  });
  expect(refusalOf(words).message).toContain("too many parts");
});
