import { expect, test } from "vitest";
import type { ValidateOptions } from "../../src/index.js";
import { codesIn, shader } from "../support/validate.js";

const vulkan: ValidateOptions = { env: "vulkan1.1" };
const fragment = 'OpEntryPoint Fragment %main "main" OpExecutionMode %main OriginUpperLeft';
const local = "%p = OpTypePointer Function %f32  %pv = OpTypePointer Function %f32x4  %minus = OpConstant %i32 -1";
const withLocals = (body: string) =>
  shader({ globals: local, body: `%x = OpVariable %p Function  %v = OpVariable %pv Function ${body}` });
const global = (storageClass: string, type: string, rest = "") =>
  `%g_ptr = OpTypePointer ${storageClass} ${type}  %g = OpVariable %g_ptr ${storageClass} ${rest}`;
const withBuffers = (capability: string, member: string, body: string) =>
  shader({
    head: `OpCapability ${capability}`,
    annotations: `OpDecorate %S Block  OpMemberDecorate %S 0 Offset 0  OpMemberDecorate %S 1 Offset 32
      OpMemberDecorate %S 1 ColMajor  OpMemberDecorate %S 1 MatrixStride 8`,
    globals: `%m = OpTypeMatrix %f32x2 2  %S = OpTypeStruct %f32 %m  ${global("StorageBuffer", "%S")}
      %h = OpVariable %g_ptr StorageBuffer  %p = OpTypePointer StorageBuffer %f32`,
    body: `%a = OpAccessChain %p %g %u0  %b = OpAccessChain %p ${member} ${body}`,
  });
const select = "%s = OpSelect %p %true %a %b";
const spv13: ValidateOptions = { env: "spv1.3" };

// A code, the module around a hole, what breaks the rule there, and what keeps it.
const cases: [string, (hole: string) => string, string, string, ValidateOptions?][] = [
  ["memory/load-type", (it) => withLocals(`%y = OpLoad ${it} %x`), "%u32", "%f32"],
  ["memory/store-type", (it) => withLocals(`OpStore %x ${it}`), "%u1", "%f1"],
  ["memory/pointer", (it) => withLocals(`OpStore ${it} %f1`), "%f1", "%x"],
  ["memory/alignment", (it) => withLocals(`OpStore %x %f1 Aligned ${it}`), "3", "4"],
  ["memory/copy-type", (it) => withLocals(`OpCopyMemory %x ${it}`), "%v", "%x"],
  ["memory/operands", (it) => withLocals(`OpCopyMemory %x %x Volatile ${it}`), "Volatile", "", spv13],
  ["access-chain/index", (it) => withLocals(`%y = OpAccessChain %p %v ${it}`), "%minus", "%u1"],
  ["access-chain/index", (it) => withLocals(`%y = OpAccessChain %p %v %u0 ${it}`), "%u0", ""],
  ["access-chain/type", (it) => withLocals(`%y = OpAccessChain ${it} %v %u0`), "%pv", "%p"],
  ["pointer/make", (it) => shader({ globals: `${local} %n = ${it} %p` }), "OpConstantNull", "OpUndef"],
  [
    "memory/read-only",
    (it) => shader({ globals: global(it, "%f32"), body: "OpStore %g %f1" }),
    "Input",
    "Private",
    spv13,
  ],
  ["variable/initializer", (it) => shader({ globals: global("Private", "%f32", it) }), "%u1", "%f1"],
  ["variable/storage-class", (it) => shader({ globals: global(it, "%f32") }), "Function", "Private"],
  ["variable/bool", (it) => shader({ globals: global(it, "%bool") }), "Output", "Workgroup"],
  ["variable/resource", (it) => shader({ globals: global(it, "%f32") }), "UniformConstant", "Private", vulkan],
  [
    "variable/small-type",
    (it) =>
      shader({ head: "OpCapability StorageInputOutput16", globals: `%f16 = OpTypeFloat 16 ${global(it, "%f16")}` }),
    "Private",
    "Input",
  ],
  [
    "memory/stage",
    (it) => shader({ entry: fragment, globals: global(it, "%f32"), body: "OpStore %g %f1" }),
    "Workgroup",
    "Private",
    vulkan,
  ],
  [
    "pointer/take",
    (it) =>
      shader({
        globals: `%p = OpTypePointer Private %f32 %g = OpVariable %p Private %S = OpTypeStruct ${it.split(" ")[0]}`,
        body: `%s = OpCompositeConstruct %S ${it.split(" ")[1]}`,
      }),
    "%p %g",
    "%f32 %f1",
  ],
  ["pointer/variable", (it) => withBuffers("VariablePointersStorageBuffer", `${it} %u0`, select), "%h", "%g", spv13],
  ["pointer/variable", (it) => withBuffers("VariablePointers", `%g ${it}`, select), "%u1 %u0 %u0", "%u0", spv13],
];

test.each(cases)("%s (%#)", (code, module, bad, good, options) => {
  expect(codesIn(module(bad), options)).toContain(code);
  expect(codesIn(module(good), options)).toEqual([]);
});

test("a store is traced to its uniform buffer through any number of copies", () => {
  const copies = Array.from({ length: 5000 }, (_, i) => `%c${i + 1} = OpCopyObject %p %c${i}`).join("\n");
  const module = (kind: string) =>
    shader({
      annotations: `OpDecorate %S ${kind} OpMemberDecorate %S 0 Offset 0 OpDecorate %g DescriptorSet 0 OpDecorate %g Binding 0`,
      globals: `%S = OpTypeStruct %f32 ${global("Uniform", "%S")} %p = OpTypePointer Uniform %f32`,
      body: `%c0 = OpAccessChain %p %g %u0 ${copies} OpStore %c5000 %f1`,
    });
  expect(codesIn(module("Block"), vulkan)).toEqual(["memory/read-only"]);
  expect(codesIn(module("BufferBlock"), vulkan)).toEqual([]);
});
