import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import ts from "typescript";
import { expect, it, onTestFinished } from "vitest";
import { generateCode, reflect } from "../../src/index.js";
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
  expect(generateCode(shared).length).toBeLessThan(30_000);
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
