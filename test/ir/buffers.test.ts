import { expect, test } from "vitest";
import { addBuffer, Attribute, findDecoration, lift, NodeBuilder, pointeeOf, typeOf } from "../../src/entries/ir.js";
import { Capability, Decoration, Op, StorageClass, validate } from "../../src/index.js";
import { BUFFER_ENVS, bufferSamples, emptyShader } from "../support/buffer-samples.js";

const numberOf = (node, kind, member?) => findDecoration(node, kind, member)?.literals[0];

test.each(BUFFER_ENVS)("each kind of buffer is valid for %s", (env) => {
  for (const [name, words] of bufferSamples(env)) expect(validate(words, { env }), name).toEqual([]);
});

test.each([
  ["vulkan1.0", 32, "BufferBlock", []],
  ["vulkan1.0", 16, "BufferBlock", ["SPV_KHR_16bit_storage"]],
  ["vulkan1.0", 8, "Block", ["SPV_KHR_8bit_storage", "SPV_KHR_storage_buffer_storage_class"]],
  ["vulkan1.1", 16, "Block", []],
  ["vulkan1.1", 8, "Block", ["SPV_KHR_8bit_storage"]],
  ["vulkan1.2", 8, "Block", []],
])("for %s, a buffer of %i-bit numbers is a %s with the extensions %j", (env, width, form, extensions) => {
  const program = emptyShader(env);
  const buffer = addBuffer(program, { values: program.arrayType(program.intType(width)) });
  expect(findDecoration(pointeeOf(typeOf(buffer))!, Decoration[form])).toBeDefined();
  expect([...program.dialect.extensions]).toEqual(extensions);
  expect([Capability.Int8, Capability.Int16].some((it) => program.dialect.capabilities.has(it))).toBe(false);
});

test("the default binding follows the highest of its set", () => {
  const program = emptyShader();
  const add = (options?) => numberOf(addBuffer(program, { a: program.intType() }, options), Decoration.Binding);
  expect([add(), add({ binding: 7 }), add({ set: 1 }), add(), add({ set: 1 })]).toEqual([0, 7, 0, 8, 1]);
});

test.each([
  [{}, 4, 4],
  [{ uniform: true }, 16, 16],
  [{ uniform: true, layout: "std430" }, 4, 4],
] as const)("with %j, an array after a float is at %i and has the stride %i", (options, offset, stride) => {
  const program = emptyShader();
  const list = program.arrayType(program.floatType(), 2);
  const block = pointeeOf(typeOf(addBuffer(program, { first: program.floatType(), list }, options)))!;
  expect(numberOf(block, Decoration.Offset, 1)).toBe(offset);
  expect(numberOf(block.args[1], Decoration.ArrayStride)).toBe(stride);
  expect(block.memberNames).toEqual(["first", "list"]);
  expect(list.decorations).toEqual([]);
});

test("a row-major matrix stays so", () => {
  const program = emptyShader();
  const matrix = program.global(Op.TypeMatrix, null, [program.vectorType(program.floatType(), 4)], [2]);
  addBuffer(program, {
    it: program.global(Op.TypeStruct, null, [matrix], [], [Attribute.of(Decoration.RowMajor, [], 0)]),
  });
  expect(lift(program).disassemble()).toMatch(/(%\w+) 0 RowMajor\n.*\1 0 MatrixStride 8\n/);
});

test.each([
  ["a bool", (p) => addBuffer(p, { a: p.boolType() }), /cannot be stored/],
  ["a sampler", (p) => addBuffer(p, { a: p.global(Op.TypeSampler, null) }), /no layout/],
  [
    "a logical pointer",
    (p) => addBuffer(p, { a: p.pointerType(StorageClass.Private, p.intType()) }),
    /cannot be stored/,
  ],
  ["an early runtime array", (p) => addBuffer(p, { a: p.arrayType(p.intType()), b: p.intType() }), /last member/],
  ["a uniform runtime array", (p) => addBuffer(p, { a: p.arrayType(p.intType()) }, { uniform: true }), /last member/],
  ["a kernel", (p) => p.dialect.capabilities.add(Capability.Kernel) && addBuffer(p, { a: p.intType() }), /kernel/],
])("%s is refused", (_, add, message) => {
  const refusal = { code: "ir/argument", message: expect.stringMatching(message) };
  expect(() => add(emptyShader())).toThrow(expect.objectContaining(refusal));
});

test("an access chain gets its type from its indexes", () => {
  const program = emptyShader();
  const float = program.floatType();
  const buffer = addBuffer(program, { count: program.intType(), values: program.arrayType(float) });
  const b = new NodeBuilder(program, []);
  const element = b.accessChain(buffer, 1, program.undef(program.intType()));
  expect(typeOf(element)).toBe(program.pointerType(StorageClass.StorageBuffer, float));
  expect(() => b.accessChain(buffer, 2)).toThrow(/nothing that has a part/);
  expect(() => b.accessChain(buffer, 0, 0)).toThrow(/nothing that has a part/);
});
