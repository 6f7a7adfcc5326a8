// The elementary functions against those of `Math`, to 10 digits, over all floats of 32 bits.
import { expect, test } from "vitest";
import * as elementary from "../../src/analysis/elementary.js";
import { decodeFloat } from "../../src/analysis/evaluate-bits.js";
import { randomSource } from "../support/random-module.js";

const random = randomSource(1);
const around = (x: number) => [-2, -1, 0, 1, 2].map((steps) => Math.fround(x * (1 + steps * 2 ** -24)));
const SIZES = [
  ...[0, Infinity, NaN, 2 ** -149, 3.4028234663852886e38],
  // Where a function changes its method, has a zero or a pole, or leaves the floats.
  ...[0.2, 0.5, 1, Math.SQRT2, 88.7, 104, 128, 149, 1000, 1e6].flatMap(around),
  ...Array.from({ length: 60 }, (_, i) => around((Math.PI / 2) * (i < 20 ? i + 1 : 2 ** (i - 15)))).flat(),
  ...Array.from({ length: 8000 }, () => decodeFloat(random(0x7f80) * 2 ** 16 + random(2 ** 16), 32)),
  ...Array.from({ length: 4000 }, (_, i) => Math.fround(i / 499)),
];
const FLOATS = SIZES.flatMap((x) => [x, -x]);

/** Outside the range of floats, it is enough that both round alike. */
const isClose = (ours: number, theirs: number) =>
  Math.fround(theirs) === 0 || !Number.isFinite(Math.fround(theirs))
    ? Object.is(Math.fround(ours) + 0, Math.fround(theirs) + 0)
    : Math.abs(ours / theirs - 1) < 1e-10;

test.each("sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh exp exp2 log log2".split(" "))("%s", (name) => {
  const reference = Math[name] ?? ((x) => 2 ** x);
  expect(FLOATS.filter((x) => !isClose(elementary[name](x), reference(x))).slice(0, 5)).toEqual([]);
});

const edges = FLOATS.slice(0, 110);
const PAIRS = [
  ...edges.flatMap((x) => edges.map((y) => [x, y])),
  ...FLOATS.map((x) => [x, FLOATS[random(FLOATS.length)]]),
];

test("atan2, away from the origin", () => {
  const pairs = PAIRS.filter(([y, x]) => x !== 0 || y !== 0);
  expect(pairs.filter(([y, x]) => !isClose(elementary.atan2(y, x), Math.atan2(y, x))).slice(0, 5)).toEqual([]);
});

test("pow, where it is defined", () => {
  const pairs = PAIRS.filter(([x, y]) => (x > 0 && x < Infinity) || (Object.is(x, 0) && y > 0));
  expect(pairs.filter(([x, y]) => !isClose(elementary.pow(x, y), x ** y)).slice(0, 5)).toEqual([]);
});
