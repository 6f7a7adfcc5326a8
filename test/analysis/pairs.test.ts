import fc from "fast-check";
import { expect, it } from "vitest";
import { Pairs, pairUp } from "../../src/analysis/pairs.js";

const keys = fc.array(fc.oneof(fc.integer({ min: 0, max: 12 }), fc.integer()), { maxLength: 40 });
const check = (test) => fc.assert(fc.property(keys, keys, test), { seed: 1 });
const placesOf = (list, key) => list.flatMap((it, i) => (it === key ? i : []));

it("pairs the keys that each side has once", () =>
  check((left, right) => {
    const isUnique = (key) => key !== 0 && [left, right].every((list) => placesOf(list, key).length === 1);
    const { found } = new Pairs(right.length).unique([left, right], 0, left.length, 0, right.length);
    expect(found).toEqual(right.map((key) => (isUnique(key) ? left.indexOf(key) : -1)));
  }));

it("pairs repeated keys in order", () =>
  check((left, right) => {
    const pairs = new Pairs(right.length);
    pairs.inOrder([left, right], 0, left.length, 0, right.length);
    expect(pairs.found).toEqual(right.map((key, j) => placesOf(left, key)[placesOf(right, key).indexOf(j)] ?? -1));
  }));

it("anchors on the longest run that does not cross", () => {
  const both = [
    [1, 2, 3, 4, 5],
    [5, 2, 3, 1, 4],
  ];
  expect(pairUp(both, [() => both])).toEqual([0, 1, 2, -1, 3]);
});
