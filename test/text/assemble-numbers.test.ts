import fc from "fast-check";
import { expect, test } from "vitest";
import { assemble, SpirvError } from "../../src/index.js";
import { float16Bits, float16Value } from "../../src/text/float-formats.js";
import { caseText, midpointAbove } from "../support/assembly-text.js";

const RUNS = { seed: 1, numRuns: 2000 };

/** The bits of a constant, or the code of the error. */
function bitsOf(type: string, literal: string) {
  try {
    const words = assemble(`%t = OpType${type} %c = OpConstant %t ${literal}`);
    const [low, high = 0] = words.subarray(5 + (words[5] >>> 16) + 3);
    return BigInt(low) | (BigInt(high) << 32n);
  } catch (error) {
    if (error instanceof SpirvError) return error.code;
    throw error;
  }
}

test("each constant of the float case has the bits that its name spells", () => {
  const widths = { h: 16, f: 32, d: 64 };
  const constants = [...caseText("text-float-literals.spvasm").matchAll(/%([hfd])_(\w+) = OpConstant \S+ (\S+)/g)];
  expect(constants).toHaveLength(18);
  for (const [, type, bits, literal] of constants) {
    expect(bitsOf(`Float ${widths[type as "h"]}`, literal), literal).toBe(BigInt(`0x${bits}`));
  }
});

test.each([
  ["Int 32 0", "010", 8n],
  ["Int 32 0", "08", "text/number"],
  ["Int 32 0", "+7", 7n],
  ["Int 16 1", "0xffff", 0xffffffffn],
  ["Int 16 0", "0xffff", 0xffffn],
  ["Int 16 1", "32768", "text/number-range"],
  ["Int 48 1", "-1", 0xffffffffffffffffn],
  ["Int 128 0", "1", "text/number-type"],
  ["Float 32", "3.4028235677973366e38", 0x7f7fffffn],
  ["Float 32", "340282356779733661637539395458142568448", "text/number-range"],
  ["Float 32", "-1e-99999999999", 0x80000000n],
  ["Float 32", "0x1p99999999999", 0x7f800000n],
  ["Float 32", "0x1", "text/number"],
  ["Float 32", "inf", "text/number"],
  ["Float 64", "1e309", "text/number-range"],
  ["Float 16", "65535", 0x7bffn],
  ["Float 16", "65536", "text/number-range"],
  ["Float 16 BFloat16KHR", "1.999", 0x3fffn],
  ["Float 8 Float8E4M3EXT", "256", 0x78n],
  ["Float 8 Float8E4M3EXT", "448", 0x7en],
  ["Float 8 Float8E4M3EXT", "449", "text/number-range"],
  ["Float 8 Float8E5M2EXT", "-0x1p-16", 0x81n],
])("OpType%s: %s", (type, literal, expected) => {
  expect(bitsOf(type, literal)).toBe(expected);
});

test("an integer is exact if its type can hold it, and refused if not", () => {
  const check = (width: number, signed: boolean, random: bigint, shift: number) => {
    const value = random >> BigInt(shift);
    const fits = value === (signed ? BigInt.asIntN(width, value) : BigInt.asUintN(width, value));
    const expected = fits ? BigInt.asUintN(width > 32 ? 64 : 32, value) : "text/number-range";
    expect(bitsOf(`Int ${width} ${Number(signed)}`, String(value))).toBe(expected);
  };
  const values = fc.bigInt(-(2n ** 65n), 2n ** 65n);
  fc.assert(fc.property(fc.constantFrom(8, 16, 32, 64), fc.boolean(), values, fc.nat(64), check), RUNS);
});

test("a decimal next to the midpoint of two 32-bit floats is rounded once", () => {
  const check = (bits: number) => {
    const results = [-1, 0, 1].map((nudge) => bitsOf("Float 32", midpointAbove(bits, nudge)));
    expect(results).toEqual([bits, bits + (bits & 1), bits + 1].map(BigInt));
  };
  fc.assert(fc.property(fc.nat(0x7f7ffffe), check), RUNS);
});

test("a double is exact in decimal, and any bits are exact in hex", () => {
  const check = (bits: bigint) => {
    const sign = bits >> 63n ? "-" : "";
    const exponent = Number((bits >> 52n) & 0x7ffn);
    const fraction = BigInt.asUintN(52, bits).toString(16).padStart(13, "0");
    expect(bitsOf("Float 64", `${sign}0x${exponent ? 1 : 0}.${fraction}p${Math.max(exponent, 1) - 1023}`)).toBe(bits);
    const [value] = new Float64Array(BigUint64Array.of(bits).buffer);
    if (Number.isFinite(value)) expect(bitsOf("Float 64", sign + Math.abs(value))).toBe(bits);
  };
  fc.assert(fc.property(fc.bigInt(0n, 2n ** 64n - 1n), check), RUNS);
});

test("every half float converts to a number and back, and a tie goes to the even one", () => {
  const all = Array.from({ length: 0x7c00 }, (_, bits) => bits);
  expect(all.filter((bits) => float16Bits(-float16Value(bits)) !== (bits | 0x8000))).toEqual([]);
  const above = (bits: number) => (bits === 0x7bff ? 65536 : float16Value(bits + 1));
  expect(all.filter((bits) => float16Bits((float16Value(bits) + above(bits)) / 2) !== bits + (bits & 1))).toEqual([]);
  expect([0x3c00, 1, 0xfc00, 0x7e00].map(float16Value)).toEqual([1, 2 ** -24, -Infinity, NaN]);
});
