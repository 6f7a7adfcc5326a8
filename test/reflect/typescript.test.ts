import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import ts from "typescript";
import { expect, it, onTestFinished } from "vitest";
import { assemble, generateCode, reflect } from "../../src/index.js";
import { bound, stageModule } from "../support/stage-samples.js";

const block = (notes, types) =>
  reflect(
    stageModule("GLCompute", { data: bound("StorageBuffer", "block", 0) }, `${notes} OpDecorate %block Block`, types),
  );
const load = (reflection) =>
  import(`data:text/javascript;base64,${Buffer.from(generateCode(reflection, { format: "js" })).toString("base64")}`);

const names = ["class", "a", "a", "a_2", "__proto__", '"+(globalThis.ran=1)+"', "*/ x /*", "", "«\n»${1}`", "0", "new"];
const awkward = block(
  `OpName %block "DataView" ${names.map((name, i) => `OpMemberName %block ${i} "${name.replaceAll('"', '\\"')}"`).join(" ")}`,
  `%block = OpTypeStruct ${"%uint ".repeat(names.length)}`,
);
const mixed = block(
  'OpName %block "Data"',
  `%bool = OpTypeBool %half = OpTypeFloat 16 %halves = OpTypeRuntimeArray %half %block = OpTypeStruct %bool %vec2 %halves`,
);

it("keeps every name as text", async () => {
  const { readDataView_2: read, writeDataView_2: write } = await load(awkward);
  const words = Uint32Array.from(names, (_, i) => i + 1);
  const value = read(words);
  expect(Object.keys(value)).toHaveLength(names.length);
  expect(value).toMatchObject({ class: 1, a: 2, a_2: 3, __proto___2: 5, [names[5]]: 6, member7: 8, [names[8]]: 9 });
  const copy = new Uint32Array(names.length);
  write(copy, value);
  expect(copy).toEqual(words);
  expect(globalThis.ran).toBeUndefined();
});

it("round-trips every half, rounds ties to even, and refuses a short vector", async () => {
  const { readData, writeData, sizeOfData } = await load(mixed);
  const finite = Array.from({ length: 65536 }, (_, i) => i).filter((bits) => (bits & 0x7fff) <= 0x7c00);
  const bits = Uint16Array.from([1, 0, 0, 0, 0, 0, 0, 0, ...finite]);
  const copy = new Uint16Array(sizeOfData(finite.length) / 2);
  writeData(copy, readData(bits));
  expect(copy.join()).toBe(bits.join());
  writeData(copy, { member0: true, member1: [1, 2], member2: [2049, 2051, 65519, 65520, 2 ** -25, NaN] });
  expect(readData(copy, 0, 6)).toEqual({
    member0: true,
    member1: [1, 2],
    member2: [2048, 2052, 65504, Infinity, 0, NaN],
  });
  expect(() => writeData(copy, { member0: true, member1: [1], member2: [] })).toThrow(RangeError);
});

it("gives sizes to allocate and to step by", async () => {
  const strides = (first, second) =>
    block(
      `OpName %block "Data" OpName %light "Light" OpDecorate %a ArrayStride ${first} OpDecorate %b ArrayStride ${second}`,
      `%vec3 = OpTypeVector %float 3 %light = OpTypeStruct %vec4 %vec3
      %a = OpTypeArray %light %two %b = OpTypeRuntimeArray %light %block = OpTypeStruct %light %a %b`,
    );
  const padded = await load(strides(32, 32));
  expect([padded.sizeOfLight(), padded.sizeOfLight_2]).toEqual([32, undefined]);
  expect([0, 1, 2].map((count) => padded.sizeOfData(count))).toEqual([128, 128, 160]);
  const packed = await load(strides(28, 48));
  expect([packed.sizeOfLight(), packed.sizeOfLight_2()]).toEqual([28, 48]);

  const pointing = block(
    'OpName %node "Node" OpDecorate %address ArrayStride 20',
    "%node = OpTypeStruct %vec4 %float %address = OpTypePointer PhysicalStorageBuffer %node %block = OpTypeStruct %address",
  );
  expect((await load(pointing)).sizeOfNode()).toBe(20);
  expect((await load(mixed)).sizeOfData(5)).toBe(28);
});

it("pads a buffer's block, but keeps push constants within their range", async () => {
  for (const [storage, size] of [
    ["Uniform", 32],
    ["PushConstant", 20],
  ]) {
    const words = stageModule("Vertex", { data: [storage, "block"] }, "", "%block = OpTypeStruct %vec4 %float");
    expect(reflect(words)[storage === "Uniform" ? "bindings" : "pushConstants"][0].type.size).toBe(20);
    expect((await load(reflect(words))).sizeOfData()).toBe(size);
  }
});

it("compiles strictly, and stays small for deeply shared types", () => {
  const levels = Array.from({ length: 20 }, (_, i) => `%s${i + 1} = OpTypeStruct %s${i} %s${i}`);
  const shared = block("", `%s0 = OpTypeStruct %float ${levels.join(" ")} %block = OpTypeStruct %s20`);
  expect(generateCode(shared).length).toBeLessThan(50_000);
  const folder = mkdtempSync(join(tmpdir(), "spirts-code-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const paths = [awkward, mixed, shared].flatMap((reflection, i) =>
    ["ts", "dts"].map((format) => {
      const path = join(folder, format === "ts" ? `code${i}.ts` : `types${i}.d.ts`);
      writeFileSync(path, generateCode(reflection, { format }));
      return path;
    }),
  );
  const options = { strict: true, noUnusedLocals: true, noUncheckedIndexedAccess: true, skipDefaultLibCheck: true };
  const program = ts.createProgram(paths, {
    ...options,
    target: ts.ScriptTarget.ES2020,
    lib: ["lib.es2020.d.ts"],
    types: [],
  });
  expect(ts.getPreEmitDiagnostics(program).map(({ messageText }) => messageText)).toEqual([]);
}, 60_000);

const lights = block(
  `OpName %block "Data" OpName %light "Light" OpMemberName %light 0 "color" OpMemberName %light 1 "constructor"
  OpMemberName %block 0 "view" OpMemberName %block 1 "lights"`,
  `%mat4 = OpTypeMatrix %vec4 4 %light = OpTypeStruct %vec2 %float %lights = OpTypeArray %light %two
  %block = OpTypeStruct %mat4 %lights`,
);

it("updates some members and leaves the others, but writes only all of them", async () => {
  const { updateData, writeData, layoutOfData, layoutOfLight } = await load(lights);
  expect(layoutOfData).toEqual({
    view: { offset: 0, size: 64, stride: 16 },
    lights: { offset: 64, size: 32, stride: 16 },
  });
  expect(layoutOfLight.constructor).toEqual({ offset: 8, size: 4 });
  const floats = new Float32Array(24).fill(9);
  updateData(floats, { lights: [undefined, { color: [1, 2] }] });
  expect([...floats]).toEqual([...Array(20).fill(9), 1, 2, 9, 9]);
  expect(() => writeData(floats, { lights: [] })).toThrow("the member view is missing");
});

it("lays out a vertex by its locations", async () => {
  const vertex = (notes) =>
    reflect(
      assemble(`OpEntryPoint Vertex %main "main" %a %b %c %d
      OpName %a "in.var.POSITION" OpName %b "turn" OpName %c "small"
      OpDecorate %a Location 0 OpDecorate %b Location 4 OpDecorate %c Location 2 ${notes}
      %float = OpTypeFloat 32 %short = OpTypeInt 16 1 %vec2 = OpTypeVector %float 2 %vec3 = OpTypeVector %float 3
      %mat = OpTypeMatrix %vec2 2 %void = OpTypeVoid %type = OpTypeFunction %void
      ${Object.entries({ a: "vec3", b: "mat", c: "short", d: "float" })
        .map(([name, type]) => `%p${name} = OpTypePointer Input %${type} %${name} = OpVariable %p${name} Input`)
        .join(" ")}
      %main = OpFunction %void None %type %entry = OpLabel OpReturn OpFunctionEnd`),
    );
  const packed = await load(vertex("OpDecorate %d Location 9"));
  const value = { POSITION: [1, 2, 3], small: -70000, turn: [4, 5, 6, 7], location9: 8 };
  const bytes = new ArrayBuffer(packed.sizeOfVertex());
  packed.writeVertex(bytes, value);
  expect([...new Float32Array(bytes)]).toEqual([1, 2, 3, NaN, 4, 5, 6, 7, 8]);
  expect(packed.readVertex(bytes)).toEqual(value);

  const shared = await load(vertex("OpDecorate %d Location 0 OpDecorate %d Component 3"));
  expect(shared.layoutOfVertex).toMatchObject({
    location0: { offset: 12 },
    small: { offset: 16 },
    turn: { offset: 32, stride: 16 },
  });
  expect(shared.sizeOfVertex()).toBe(64);
});

it("counts the numbers of a matrix, and reads plain arrays", () => {
  const folder = mkdtempSync(join(tmpdir(), "spirts-code-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const uses = `declare const bytes: ArrayBuffer, numbers: number[];
    const kept: Data = readData(bytes);
    writeData(bytes, kept);
    for (const view of [numbers, new Float32Array(16)]) writeData(bytes, { view, lights: [] });
    readData(bytes).lights.map(({ color }) => color.map(Math.abs));
    updateData(bytes, { lights: [undefined] });
    // @ts-expect-error
    writeData(bytes, { view: [1, 2, 3], lights: [] });
    // @ts-expect-error
    updateData(bytes, { view: [1, 2, 3] });
    // @ts-expect-error
    writeData(bytes, { lights: [] });`;
  writeFileSync(join(folder, "code.ts"), generateCode(lights) + uses);
  const program = ts.createProgram([join(folder, "code.ts")], { strict: true, lib: ["lib.es2020.d.ts"], types: [] });
  expect(ts.getPreEmitDiagnostics(program).map(({ messageText }) => messageText)).toEqual([]);
}, 60_000);
