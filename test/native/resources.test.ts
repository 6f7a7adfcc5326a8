// Indices out of range and split descriptors, on the driver and beside spirv-opt.
import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import * as ir from "../../src/entries/ir.js";
import { Decoration, Op, optimize } from "../../src/index.js";
import { descriptors } from "../support/descriptor-samples.js";
import { runPasses } from "../support/passes.js";
import { compileGlsl, expectValid } from "../support/reference-tools.js";
import { run } from "../support/vulkan.js";

const spirvOpt = (input, flag) =>
  new Uint32Array(Uint8Array.from(execFileSync("spirv-opt", [flag, "-", "-o", "-"], { input })).buffer);

const indexing = (type) => `#version 450
  #extension GL_EXT_shader_explicit_arithmetic_types : require
  layout(constant_id = 0) const int N = 2;
  layout(binding = 0) buffer Out { int results[6]; };
  layout(binding = 1) buffer In { int three[3]; int after; int rest[]; };
  layout(push_constant) uniform Push { int given; };
  shared int open[N];
  void main() {
    ${type} i = ${type}(given);
    for (int k = 0; k < N; k++) open[k] = 100 + k;
    ivec4 lanes = ivec4(after) + ivec4(1, 2, 3, 4);
    mat2 columns = mat2(1, 2, 3, 4);
    results = int[](three[i], rest[i], open[i], lanes[i], int(columns[i][i]), rest[9]);
    three[i] = -1;
    rest[i] = -2;
  }`;

test.each(["int", "uint", "int16_t"])("an index of type %s goes to the nearest element", (type) => {
  const input = compileGlsl(indexing(type), "comp");
  const robust = runPasses(input, [ir.robustAccess]);
  expectValid([robust], "vulkan1.1");
  for (const given of type === "int16_t" ? [-32768, 1, 32767] : [-(2 ** 31), -1, 0, 2, 4, 5, 2 ** 31 - 1]) {
    const at = (length) => Math.max(0, Math.min(given, length - 1));
    const data = Int32Array.of(10, 11, 12, 50, 20, 21, 22, 23);
    const expected = [
      Int32Array.of(10 + at(3), 20 + at(4), 100 + at(5), 51 + at(4), 1 + 3 * at(2), 23),
      data.with(at(3), -1).with(4 + at(4), -2),
    ];
    const options = {
      buffers: [new Int32Array(6), data],
      pushConstants: Int32Array.of(given),
      specialization: { 0: 5 },
    };
    for (const words of [robust, optimize(robust), spirvOpt(input, "--graphics-robust-access")])
      expect(run(words, options), `index ${given}`).toEqual(expected);
  }
});

test("each buffer of a split array is read from its own binding", () => {
  const source = `#version 450
    layout(binding = 0) buffer Data { int value; } data[3];
    void main() { data[0].value = 10 * data[1].value + data[2].value; }`;
  const words = runPasses(compileGlsl(source, "comp"), [ir.splitDescriptors()]);
  expectValid([words], "vulkan1.1");
  expect(run(words, { buffers: [0, 4, 2].map((it) => Int32Array.of(it)) })[0]).toEqual(Int32Array.of(42));
});

test.each([
  ["--descriptor-scalar-replacement", {}],
  ["--descriptor-array-scalar-replacement", { structs: false }],
  ["--descriptor-composite-scalar-replacement", { arrays: false }],
])("bindings and names are those of spirv-opt %s", (flag, options) => {
  const variables = (words) =>
    ir
      .lower(words)
      .globals.filter(({ op }) => op === Op.Variable)
      .map((it) => `${it.name}@${ir.findDecoration(it, Decoration.Binding)!.literals[0]}`)
      .sort();
  for (const parts of [
    { use: "%u1 %u2" },
    { type: "%Materials", use: "%u1 %u0 %u2" },
    { type: "%Material", use: "%u1" },
  ])
    for (const listed of [false, true]) {
      const input = descriptors({ ...parts, listed });
      expect(variables(runPasses(input, [ir.splitDescriptors(options)]))).toEqual(variables(spirvOpt(input, flag)));
    }
});
