import { describe, expect, test } from "vitest";
import { Builder } from "../../src/builder/index.js";
import { assemble, disassemble, FPEncoding } from "../../src/index.js";

const constantOf = (type, literal) => assemble(`%1 = OpTypeFloat ${type}  %2 = OpConstant %1 ${literal}`);
const bitsOf = (type, literal) => constantOf(type, literal).at(-1);

function builtBits(type, value) {
  const [width, encoding] = type.split(" ");
  const b = new Builder({ env: "spv1.6" });
  b.constant(b.typeFloat(Number(width), FPEncoding[encoding]) as never, value as never);
  return b.assemble().at(-1);
}

// The values are those of the OCP Microscaling Formats specification.
describe.each([
  {
    type: "4 Float4E2M1EXT",
    name: "fp4e2m1",
    values: { 1: 0.5, 2: 1, 5: 3, 7: 6, 15: -6 },
    beyond: [6.5, -8],
    tie: [5, 6],
  },
  {
    type: "6 Float6E2M3EXT",
    name: "fp6e2m3",
    values: { 1: 0.125, 7: 0.875, 8: 1, 31: 7.5, 33: -0.125 },
    beyond: [8],
    tie: [1.0625, 8],
  },
  {
    type: "6 Float6E3M2EXT",
    name: "fp6e3m2",
    values: { 1: 0.0625, 4: 0.25, 12: 1, 31: 28 },
    beyond: [29, 32],
    tie: [26, 30],
  },
  {
    type: "8 Float8UnsignedE8M0EXT",
    name: "fp8e8m0",
    values: { 0: 2 ** -127, 127: 1, 254: 2 ** 127 },
    beyond: [0, -1, 2 ** 129],
    tie: [3, 128],
  },
  {
    type: "8 MXInt8EXT",
    name: "mxint8",
    values: { 0: 0, 1: 1 / 64, 127: 127 / 64, 128: -2, 255: -1 / 64 },
    beyond: [2, -2.5],
    tie: [-3 / 128, 254],
  },
])("$type", ({ type, name, values, beyond, tie }) => {
  test("every value has a spelling that gives its bits", () => {
    for (let bits = 0; bits < 2 ** parseInt(type); bits++) {
      const text = disassemble(constantOf(type, `!${bits}`));
      expect(text).toMatch(new RegExp(`OpConstant %${name} -?0x`));
      expect(assemble(text).at(-1)).toBe(bits);
    }
  });

  test("text and the builder give the same bits", () => {
    for (const [bits, value] of Object.entries(values))
      expect([bitsOf(type, value), builtBits(type, value)]).toEqual([Number(bits), Number(bits)]);
    expect(builtBits(type, tie[0])).toBe(tie[1]);
  });

  test("a number that it cannot hold is refused", () => {
    for (const value of [...beyond, "0x1p+200"]) expect(() => bitsOf(type, value)).toThrow(/does not fit/);
    for (const value of [...beyond, Infinity]) expect(() => builtBits(type, value)).toThrow(/does not fit/);
  });
});

test("text does not round a scale or a fixed-point number", () => {
  expect(() => bitsOf("8 Float8UnsignedE8M0EXT", 3)).toThrow(/does not fit/);
  expect(() => bitsOf("8 MXInt8EXT", 0.3)).toThrow(/does not fit/);
});
