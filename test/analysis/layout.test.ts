import { describe, expect, test } from "vitest";
import { Layouts, straddles } from "../../src/analysis/layout.js";

const layouts = (rules, options?) => new Layouts(rules, (shape: never) => shape, options);
const f32 = { kind: "scalar", width: 32 };
const vec = (count) => ({ kind: "vector", element: f32, count });
const mat = (columns, rows) => ({ kind: "matrix", element: f32, columns, rows });
const array = (element, count, stride?) => ({ kind: "array", element, count, stride });
const struct = (...members) => ({ kind: "struct", members: members.map((it) => (it.kind ? { type: it } : it)) });
const offsets = (layout) => layout.members.map((it) => it.offset);

describe("layout", () => {
  test.each([
    ["std140", [0, 16, 28, 32, 64, 96, 112], 128],
    ["std430", [0, 16, 28, 32, 40, 56, 60], 64],
    ["scalar", [0, 4, 16, 20, 28, 44, 48], 52],
    ["opencl", [0, 16, 32, 36, 48, 64, 68], 80],
  ])("%s", (rules, expected, size) => {
    const layout = layouts(rules).of(struct(f32, vec(3), f32, array(f32, 2), mat(2, 2), struct(f32), f32));
    expect([offsets(layout), layout.size]).toEqual([expected, size]);
  });

  test("keeps what is declared, and finds the last byte", () => {
    const matrices = array(mat(2, 3), 2, 128);
    const type = struct(
      { type: matrices, offset: 16, rowMajor: true, matrixStride: 32 },
      { type: matrices, offset: 512 },
    );
    const [rows, columns] = layouts("std430").of(type).members;
    expect([rows.offset, rows.layout.extent, columns.layout.extent]).toEqual([16, 128 + 64 + 8, 128 + 16 + 12]);
  });

  test("packs, and takes the sizes of booleans and pointers", () => {
    const type = struct({ kind: "bool" }, { kind: "pointer" });
    expect(layouts("opencl", { pointerSize: 4 }).of(type).size).toBe(8);
    expect(layouts("opencl").of({ ...type, packed: true }).size).toBe(9);
    expect(layouts("scalar", { boolSize: 16 }).of(type).size).toBe(32);
  });

  test("takes deep and much-shared types", () => {
    let deep = f32;
    for (let i = 0; i < 50_000; i++) deep = struct(deep);
    let shared = f32;
    for (let i = 0; i < 40; i++) shared = struct(shared, shared);
    expect([layouts("std430").of(deep).size, layouts("std430").of(shared).size]).toEqual([4, 2 ** 42]);
  });

  test("refuses a type that contains itself, and works once it does not", () => {
    const engine = layouts("std430");
    const type = struct(f32);
    type.members.push({ type });
    expect(() => engine.of(type)).toThrow(/contains itself/);
    type.members.pop();
    expect(engine.of(type).size).toBe(4);
  });

  test("knows where relaxed layout lets a vector lie", () => {
    expect([straddles(4, 12), straddles(8, 12), straddles(16, 24), straddles(8, 24)]).toEqual([
      false,
      true,
      false,
      true,
    ]);
  });
});
