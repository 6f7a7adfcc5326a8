import { expect, test } from "vitest";
import { Builder } from "../../src/builder/index.js";
import { assemble, BuiltIn, Dialect, MemoryAccess, Module, StorageClass, validate } from "../../src/index.js";

const env = "vulkan1.2";
const original = assemble(
  `OpCapability StorageBuffer16BitAccess
  OpCapability Geometry
  OpExtension "SPV_KHR_non_semantic_info"
  %notes = OpExtInstImport "NonSemantic.Notes"
  OpMemoryModel Logical GLSL450
  OpEntryPoint GLCompute %main "main" %index
  OpExecutionMode %main LocalSize 1 1 1
  %file = OpString "a.comp"
  OpDecorate %index BuiltIn LocalInvocationIndex
  %void = OpTypeVoid %Main = OpTypeFunction %void %uint = OpTypeInt 32 0 %half = OpTypeFloat 16
  %input = OpTypePointer Input %uint %index = OpVariable %input Input
  %first = OpFunction %void None %Main %1 = OpLabel OpReturn OpFunctionEnd
  %between = OpExtInst %void %notes 1 %first
  OpLine %file 3 0
  %main = OpFunction %void None %Main %2 = OpLabel %3 = OpLoad %uint %index OpReturn OpNoLine OpFunctionEnd
  %last = OpExtInst %void %notes 1 %main`,
  { env },
);

/** Adds code at the end of the entry point, and expects a valid module. */
function extended(body) {
  const b = new Builder({ env, from: original });
  b.selectBlock(b.returnBlocks(b.selectFunction("main"))[0]);
  b.pop();
  body(b);
  b.return();
  b.endFunction();
  expect(validate(b.assemble(), { env })).toEqual([]);
  return b.module().disassemble();
}

test("a module that is left alone comes back as it was", () => {
  expect(validate(original, { env })).toEqual([]);
  expect(new Builder({ env, from: original }).assemble().subarray(3)).toEqual(original.subarray(3));
});

test("an entry point lists the variables that new code uses, and shares its built-ins", () => {
  const text = extended((b) => {
    const count = b.storageBuffer(b.struct([b.u32]), { set: 0, binding: 0, name: "count" });
    const note = b.function("note", b.void, [b.u32], (x) => b.store(count.member(0), x));
    b.functionCall(note, b.load(b.builtIn(BuiltIn.LocalInvocationIndex)));
  });
  expect(text).toContain('"main" %gl_LocalInvocationIndex %count\n');
});

test("new code adds the capabilities and models that it needs", () => {
  const text = extended((b) => {
    const pointer = b.convertUToPtr(b.pointer(StorageClass.PhysicalStorageBuffer, b.f16), b.constant(b.u64, 8));
    b.fNegate(b.load(pointer, MemoryAccess.Aligned, 2));
  });
  expect(text).toMatch(/OpCapability Float16[^]*OpMemoryModel PhysicalStorageBuffer64 GLSL450/);
});

test("an empty module gets what a new one would", () => {
  const dialect = (options) => `${Dialect.of(new Builder({ env: "vulkan1.3", ...options }).assemble())}`;
  expect(dialect({ from: new Module() })).toBe(dialect({}));
});
