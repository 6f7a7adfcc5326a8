import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { blur } from "../../examples/blur.js";
import { compaction } from "../../examples/compaction.js";
import { compile } from "../../examples/expression.js";
import { matrixMultiply } from "../../examples/matrix-multiply.js";
import { saxpy } from "../../examples/opencl-saxpy.js";
import { reduction } from "../../examples/reduction.js";
import { texturedMesh } from "../../examples/textured-mesh.js";
import { vectorAdd } from "../../examples/vector-add.js";
import { disassemble } from "../../src/index.js";
import { run } from "../support/vulkan.js";

function valid(words, env) {
  const { status, stderr } = spawnSync("spirv-val", ["--target-env", env, "-"], { input: words, encoding: "utf8" });
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return words;
}

/** Eighths between -8 and 8, whose sums and products are exact in any order. */
const floats = (length, seed) => Float32Array.from({ length }, (_, i) => (((i + seed) * 37 * seed) % 127) / 8 - 8);

test.each([1, 64, 1000])("vector add of %i elements", (length) => {
  const [x, y] = [floats(length, 1), floats(length, 2)];
  const buffers = [x, y, new Float32Array(length)];
  const [, , sum] = run(valid(vectorAdd(), "vulkan1.1"), { buffers, groups: [Math.ceil(length / 64)] });
  expect(sum).toEqual(x.map((value, i) => value + y[i]));
});

test.each([1, 32, 256])("reduction in workgroups of %i", (size) => {
  const input = Uint32Array.from({ length: 1000 }, (_, i) => Math.imul(i + 1, 0x9e3779b1));
  const expected = new Uint32Array(Math.ceil(input.length / size));
  input.forEach((value, i) => (expected[Math.floor(i / size)] += value));
  const buffers = [input, new Uint32Array(expected.length)];
  expect(run(valid(reduction(size), "vulkan1.2"), { buffers, groups: [expected.length] })[1]).toEqual(expected);
});

test.each([
  [8, 16, 16, 16],
  [8, 13, 29, 21],
  [16, 33, 5, 1],
])("tiles of %i multiply %i by %i by %i", (tile, rows, inner, columns) => {
  const [left, right] = [floats(rows * inner, 3), floats(inner * columns, 4)];
  const expected = new Float32Array(rows * columns).map((_, at) => {
    const [row, column] = [Math.floor(at / columns), at % columns];
    return left
      .subarray(row * inner, (row + 1) * inner)
      .reduce((sum, value, k) => sum + value * right[k * columns + column], 0);
  });
  const [, , product] = run(valid(matrixMultiply(tile), "vulkan1.3"), {
    buffers: [left, right, new Float32Array(expected.length)],
    pushConstants: Uint32Array.of(rows, inner, columns),
    groups: [Math.ceil(columns / tile), Math.ceil(rows / tile)],
  });
  expect(product).toEqual(expected);
});

test.each([
  ["7", () => 7],
  ["1 - x - 2 * (x + 0.5) / 4", (x) => 1 - x - (2 * (x + 0.5)) / 4],
  ["x < 0 ? -x : sqrt(x) * 2", (x) => (x < 0 ? -x : Math.sqrt(x) * 2)],
  [
    "x < 1 ? x < -3 ? floor(x) : exp(x) : sin(x) + cos(x)",
    (x) => (x < 1 ? (x < -3 ? Math.floor(x) : Math.exp(x)) : Math.sin(x) + Math.cos(x)),
  ],
])("the formula %s", (source, formula) => {
  const data = floats(100, 5);
  const [after] = run(valid(compile(source), "vulkan1.1"), { buffers: [data], groups: [2] });
  expect([...after]).toEqual([...data].map((x) => expect.closeTo(formula(x), 3)));
});

test.each(["", "x +", "tan(x)", "x x", "x < 1 ? 2"])("the formula %j is refused", (source) => {
  expect(() => compile(source)).toThrow(SyntaxError);
});

test("the blur weighs each texel with its neighbours in the row", () => {
  const [width, height] = [11, 3];
  const texels = floats(width * height * 4, 3);
  const image = { format: "rgba32float", width, height } as const;
  const buffers = [
    { data: texels, image: { ...image, sampled: true } },
    { data: new Uint32Array(1), sampler: true },
    { data: new Float32Array(texels.length), image },
  ];
  // The sampler repeats the image.
  const row = width * 4;
  const beside = (i, step) => texels[i - (i % row) + ((i + row + step * 4) % row)];
  const [, , blurred] = run(valid(blur(), "vulkan1.1"), { buffers, groups: [2, 1] });
  expect(blurred).toEqual(texels.map((it, i) => it / 2 + (beside(i, -1) + beside(i, 1)) / 4));
});

test.each([1, 64, 1000])("compaction of %i numbers", (length) => {
  const input = Uint32Array.from({ length }, (_, i) => Math.imul(i + 1, 0x9e3779b1));
  const kept = input.filter((it) => it > 2 ** 31).sort();
  const buffers = [input, new Uint32Array(length + 1)];
  const [, output] = run(valid(compaction(2 ** 31), "vulkan1.1"), { buffers, groups: [Math.ceil(length / 64)] });
  expect(output[0]).toBe(kept.length);
  expect(output.slice(1, 1 + kept.length).sort()).toEqual(kept);
});

test("the vertex and fragment pair is valid", () => {
  expect(disassemble(valid(texturedMesh(), "vulkan1.1"))).toMatch(/OpEntryPoint Vertex .*\n *OpEntryPoint Fragment /);
});

test("the OpenCL kernel is valid", () => {
  expect(disassemble(valid(saxpy(), "opencl2.0"))).toMatch(/OpEntryPoint Kernel \S+ "saxpy"/);
});
