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
