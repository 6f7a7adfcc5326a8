import { describe, expect, test } from "vitest";
import { Builder } from "../../src/builder/index.js";
import { BuiltIn, Capability, Decoration, disassemble, StorageClass, validate } from "../../src/index.js";
import { DESCRIPTORS, FEATURE_CASES, SHADER_FEATURES } from "../support/shader-features.js";

function textOf(env, build): string {
  const b = new Builder({ env });
  build(b);
  return disassemble(b.assemble());
}

const at = { set: 0, binding: 0 };

describe("requirements", () => {
  test.each(FEATURE_CASES)("%s declares what each feature needs, or refuses it", (env, features) => {
    for (const [name, { build, needs, lacking }] of Object.entries(features)) {
      if (lacking?.test(env))
        expect.soft(() => textOf(env, build), name).toThrow(new RegExp(`needs .*, which ${env} does not have`));
      else expect.soft(textOf(env, build), name).toContain(`OpCapability ${needs ? Capability[needs] : ""}`);
    }
  });

  test.each(["narrow numbers that are only stored", "narrow numbers stored through an address"])(
    "%s need no arithmetic",
    (name) => expect(textOf("vulkan1.2", SHADER_FEATURES[name].build)).not.toMatch(/Int8|Int16|Float16/),
  );

  test("a constant index of descriptors, and a computed one of data, need nothing", () => {
    const text = textOf("vulkan1.2", (b) =>
      b.function("f", b.void, [b.u32], (i) => {
        for (const make of Object.values(DESCRIPTORS)) make(b, { ...at, count: 2 }).at(b.specConstant(b.u32, 1));
        DESCRIPTORS.StorageBuffer(b, { ...at, count: 2 })
          .at(1)
          .member(0)
          .at(i);
      }),
    );
    expect(text).not.toContain("Indexing");
  });

  test("an array of BufferBlock structs is indexed as storage buffers", () => {
    const text = textOf("vulkan1.0", (b) => {
      const block = b.typeStruct(b.u32);
      b.decorate(block, Decoration.BufferBlock);
      b.function("f", b.void, [b.u32], (i) => b.variable(StorageClass.Uniform, b.array(block, 2)).at(i));
    });
    expect(text.match(/\w+Indexing/g)).toEqual(["StorageBufferArrayDynamicIndexing"]);
  });

  test("an extension is declared only until its version has the feature", () => {
    const { build } = SHADER_FEATURES["8-bit storage"];
    const extensions = (env) =>
      textOf(env, build)
        .match(/SPV_\w+/g)
        ?.sort();
    expect(extensions("vulkan1.0")).toEqual(["SPV_KHR_8bit_storage", "SPV_KHR_storage_buffer_storage_class"]);
    expect(extensions("vulkan1.1")).toEqual(["SPV_KHR_8bit_storage"]);
    expect(extensions("vulkan1.2")).toBeUndefined();
  });
});

describe("entry points", () => {
  test("list what they reach, by version", () => {
    const listed = (env) =>
      /"main"(.*)/.exec(textOf(env, SHADER_FEATURES["use through calls"].build))![1].split("%").length - 1;
    expect([listed("vulkan1.1"), listed("vulkan1.2")]).toEqual([1, 2]);
  });

  test("come out the same when assembled twice", () => {
    const b = new Builder();
    SHADER_FEATURES["fragment built-ins"].build(b);
    expect(b.assemble()).toEqual(b.assemble());
    expect(disassemble(b.assemble())).toContain("DepthReplacing");
  });
});

describe("a struct that ends in a runtime array", () => {
  const list = (b) => b.struct({ data: b.runtimeArray(b.f32) }, { name: "List" });
  const pointer = (b) => b.pointer(StorageClass.StorageBuffer, list(b));

  test.each<[string, number, (b) => unknown]>([
    ["unused", 0, list],
    ["only in an unused pointer", 0, pointer],
    ["in a buffer", 1, (b) => b.storageBuffer(list(b), at)],
    ["decorated", 1, (b) => b.decorate(list(b), Decoration.Block)],
    ["in a variable", 1, (b) => b.variable(StorageClass.StorageBuffer, list(b))],
    ["in a parameter", 1, (b) => b.function("f", b.void, [pointer(b)], () => {})],
    ["behind a forward pointer", 1, (b) => b.completePointer(b.forwardPointer(StorageClass.StorageBuffer), list(b))],
    ["in a type with a chosen id", 1, (b) => b.withId(50).typePointer(StorageClass.StorageBuffer, list(b))],
    ["used after an assembly", 1, (b) => (pointer(b), b.assemble(), b.undef(pointer(b)))],
  ])("that is %s is written %i times", (_, count, build) => {
    const text = textOf("vulkan1.2", build);
    for (const op of [/OpTypeStruct/g, /OpName %List/g, /OpMemberName/g])
      expect(text.match(op) ?? []).toHaveLength(count);
  });

  test("is always written at the raw level", () => {
    expect(textOf("vulkan1.2", (b) => b.typeStruct(b.runtimeArray(b.f32)))).toContain("OpTypeStruct");
  });
});

test("a buffer's layout can be read", () => {
  const b = new Builder();
  const type = b.struct({ scale: b.f32, weights: b.array(b.f32, 3) });
  const { size, members } = b.layoutOf(b.uniformBuffer(type, at).type.element);
  expect([size, members.weights.offset, members.weights.stride]).toEqual([64, 16, 16]);
  expect(b.layoutOf(type).size).toBe(16);
});

test.each<[string, (b) => unknown]>([
  ["no layout in memory", (b) => b.storageBuffer(b.struct({ x: b.bool }), at)],
  ["holds a struct", (b) => b.storageBuffer(b.f32, at)],
  ["a set and a binding", (b) => b.storageBuffer(b.struct({ x: b.f32 }))],
  ["only a storage buffer", (b) => b.uniformBuffer(b.struct({ x: b.runtimeArray(b.f32) }), at)],
  ["choose a layout with an object", (b) => b.layoutOf(b.f32, "scalar")],
  ["only be the last", (b) => b.storageBuffer(b.struct([b.array(b.f32, b.specConstant(b.u32, 2)), b.f32]), at)],
  ["have the id 1", (b) => [1, 1].map((id) => b.specConstant(b.u32, 2, { id }))],
  ["positive integers", (b) => b.computeKernel("main", [0], () => {})],
  ["already a GLCompute", (b) => [1, 2].map((size) => b.computeKernel("main", [size], () => {}))],
  ["only one", (b) => ["a", "b"].map((name) => b.computeKernel(name, [b.specConstant(b.u32, 2)], () => {}))],
  ["give the type", (b) => b.builtIn(BuiltIn.ClipDistance)],
  ["needs a location", (b) => b.input(b.f32)],
  ["capability Kernel", (b) => b.kernel("k", [], () => {})],
])("an error says: %s", (message, build) => {
  expect(() => textOf("vulkan1.1", build)).toThrow(message);
});

describe("an older version", () => {
  test.each(["1.0", "1.3", "1.4"] as const)("%s gives valid modules of that version", (version) => {
    for (const name of ["use through calls", "8-bit storage", "sizes from specialization constants", "demotion"]) {
      const b = new Builder({ env: "vulkan1.3", version });
      SHADER_FEATURES[name].build(b);
      expect(disassemble(b.assemble())).toContain(`Version: ${version}`);
      expect(validate(b.assemble(), { env: "vulkan1.3" }), name).toEqual([]);
    }
  });

  test("is named where it is what stands in the way", () => {
    const b = new Builder({ env: "vulkan1.3", version: "1.3" });
    expect(() => b.capability(Capability.RayTracingKHR)).toThrow("which a SPIR-V 1.3 module for vulkan1.3 does not");
  });

  test.each([
    ["vulkan1.1 does not take", { version: "1.4" }],
    ["a string such as", { version: 1.3 }],
    ["cannot become 1.0", { version: "1.0", from: new Builder().assemble() }],
  ])("is refused: %s", (message, options) => expect(() => new Builder(options as never)).toThrow(message));
});

test("functions and blocks can be given ids", () => {
  const b = new Builder();
  const reserved = b.id();
  b.beginFunction("f", b.void, [], { id: 3 });
  b.beginBlock(b.newBlock(reserved));
  expect(() => b.newBlock(3)).toThrow("is taken");
  b.return();
  b.endFunction();
  expect(b.module().disassemble({ rawId: true })).toMatch(/%3 = OpFunction .*\n *%1 = OpLabel/);
});
