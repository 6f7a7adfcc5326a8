import fc from "fast-check";
import { expect, test } from "vitest";
import { assemble, generateCode, reflect, resolveType, SpirvError } from "../../src/index.js";
import { listDescriptors } from "../../src/reflect/descriptors.js";
import { caseText } from "../support/assembly-text.js";

const load = (name: string) => assemble(caseText(`reflect-${name}.spvasm`));
const HEAD = "OpCapability Shader\nOpMemoryModel Logical GLSL450\n";

test("workgroup sizes follow specialization", () => {
  const sizes = (specialization = {}) =>
    reflect(load("local-size-id"), { specialization }).entryPoints.map(
      (it) => `${it.name} ${String(it.workgroupSize)}`,
    );
  expect(sizes()).toEqual(["tiles 16,4,2", "plain 64,1,1"]);
  expect(sizes({ 7: 32 })).toEqual(["tiles 32,4,4", "plain 64,1,1"]);
});

test("one matrix type has a layout for each member", () => {
  expect(reflect(load("row-major-matrix")).bindings[0].type).toMatchObject({
    size: 228,
    members: [
      { offset: 0, size: 64, type: { rowMajor: true, stride: 16 } },
      { offset: 64, size: 32, type: { rowMajor: false } },
      { offset: 96, size: 128, type: { stride: 64, element: { rowMajor: true, size: 64 } } },
      { offset: 224 },
    ],
  });
});

test("runtime arrays", () => {
  const words = load("runtime-array");
  const { bindings } = reflect(words);
  expect(bindings).toMatchObject([
    { kind: "storage-buffer", count: 1, type: { size: 32 } },
    { kind: "storage-buffer", count: 1, type: { size: 16 } },
    { kind: "sampled-image", count: "unbounded" },
    { kind: "storage-buffer", count: 3 },
  ]);
  expect(bindings).toMatchObject(listDescriptors(words).sort((a, b) => a.id - b.id));
});

test("lengths follow specialization, by id or name", () => {
  const under = (specialization: Record<string, number>) => reflect(load("spec-sized-array"), { specialization });
  expect(under({}).bindings).toMatchObject([{ type: { size: 96 } }, { count: 2, specializable: true }]);
  expect(under({ lights: 4 }).bindings).toMatchObject([{ type: { size: 160 } }, { count: 4 }]);
  expect(under({ 3: 4 })).toEqual(under({ lights: 4 }));
  expect(under({ 3: 4 }).specConstants).toMatchObject([{ id: 3, name: "lights", default: 2 }]);
  expect(() => under({ light: 4 })).toThrow(/named "light"/);
  expect(() => under({ lights: 1.5 })).toThrow(/cannot hold "1.5"/);
});

test("descriptor heaps, through typed and untyped pointers", () => {
  const typed = caseText("reflect-descriptor-heap.spvasm");
  const untyped = typed
    .replaceAll(/OpAccessChain %_ptr_StorageBuffer_\w+/g, "OpUntypedAccessChainKHR %_ptr_StorageBuffer_Out %Out")
    .replace("OpTypePointer StorageBuffer %Out", "OpTypeUntypedPointerKHR StorageBuffer");
  for (const text of [typed, untyped]) {
    const reflection = reflect(assemble(text));
    const members = [
      { name: "v", offset: 0 },
      { name: "n", offset: 16 },
    ];
    expect(reflection).toMatchObject({
      entryPoints: [{ heaps: ["resource", "sampler"] }],
      bindings: [],
      heaps: [
        {
          kind: "resource",
          resources: [
            { kind: "sampled-image", type: { dim: "2D" } },
            { kind: "storage-buffer", type: { name: "Out", members } },
          ],
        },
        { kind: "sampler", resources: [{ kind: "sampler" }] },
      ],
    });
    expect(generateCode(reflection)).toContain("function writeOut");
  }
});

const CALLS = `${HEAD}OpEntryPoint GLCompute %one "one"
  OpEntryPoint GLCompute %two "two"
  OpDecorate %a Binding 0 OpDecorate %b Binding 1 OpDecorate %c Binding 2
  %void = OpTypeVoid %u = OpTypeInt 32 0 %zero = OpConstant %u 0 %S = OpTypeStruct %u
  %pS = OpTypePointer StorageBuffer %S %pu = OpTypePointer StorageBuffer %u
  %fn = OpTypeFunction %void %fn2 = OpTypeFunction %void %pS %pS
  %a = OpVariable %pS StorageBuffer %b = OpVariable %pS StorageBuffer %c = OpVariable %pS StorageBuffer
  %one = OpFunction %void None %fn %l1 = OpLabel %r1 = OpFunctionCall %void %copy %a %b OpReturn OpFunctionEnd
  %two = OpFunction %void None %fn %l2 = OpLabel %r2 = OpFunctionCall %void %copy %b %c OpNop OpReturn OpFunctionEnd
  %copy = OpFunction %void None %fn2 %to = OpFunctionParameter %pS %from = OpFunctionParameter %pS %l3 = OpLabel
  %p = OpAccessChain %pu %from %zero %q = OpAccessChain %pu %to %zero %v = OpLoad %u %p OpStore %q %v
  OpReturn OpFunctionEnd`;

test("access goes through pointer parameters to each caller's own arguments", () => {
  const uses = (text: string) =>
    reflect(assemble(text)).entryPoints.map(({ bindings }) =>
      bindings.map((it) => `${it.binding} ${it.access}`).join(),
    );
  expect(uses(CALLS)).toEqual(["0 write,1 read", "1 write,2 read"]);
  expect(uses(CALLS.replace("OpNop", "OpNop !0x0002fde8 %a"))[1]).toBe("0 read-write,1 write,2 read");
});

test("shared, deep and recursive types stay linear as JSON", () => {
  const levels = (count: number, uses: number) =>
    Array.from({ length: count }, (_, i) => `%t${i + 1} = OpTypeStruct ${`%t${i} `.repeat(uses)}`).join("\n");
  for (const [count, uses] of [
    [40, 2],
    [20000, 1],
  ]) {
    const reflection = reflect(
      assemble(`${HEAD}OpTypeForwardPointer %t0 PhysicalStorageBuffer ${levels(count, uses)}
        %t0 = OpTypePointer PhysicalStorageBuffer %t${count}
        %p = OpTypePointer PushConstant %t${count} %v = OpVariable %p PushConstant`),
    );
    let { type } = reflection.pushConstants[0];
    expect(type.size).toBe(8 * uses ** count);
    expect(JSON.stringify(reflection).length).toBeLessThan(1e5 + 200 * count);
    while (type.kind === "struct") type = resolveType(reflection, type.members[0].type);
    expect(type.kind === "pointer" && reflection.types[type.pointee!]).toBe(reflection.pushConstants[0].type);
  }
});

test("a name or a binding that runs into the next instruction is refused", () => {
  for (const first of ['OpName %v "v"', "OpDecorate %v Binding 1"]) {
    const words = assemble(`${first} OpDecorate %v DescriptorSet 1`);
    words[5] += 4 << 16;
    expect(() => reflect(words)).toThrow(expect.objectContaining({ code: "binary/extra-words" }));
  }
});

test("a damaged module is reflected or refused with a SpirvError", () => {
  const modules = [
    assemble(CALLS),
    ...["local-size-id", "row-major-matrix", "spec-sized-array", "descriptor-heap", "webgpu-comparison"].map(load),
  ];
  const damage = fc.array(fc.tuple(fc.nat(), fc.nat(40)), { minLength: 1, maxLength: 4 });
  const property = fc.property(fc.constantFrom(...modules), damage, (original, changes) => {
    const words = original.slice();
    for (const [at, value] of changes) words[at % words.length] = value;
    try {
      return JSON.stringify(reflect(words)).length > 0;
    } catch (error) {
      return error instanceof SpirvError;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});
