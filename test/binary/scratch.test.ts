import { expect, test } from "vitest";
import { withScratch } from "../../src/binary/scratch.js";

const kindOf = (isKept: boolean) =>
  class {
    releases = 0;
    release() {
      this.releases++;
      return isKept;
    }
  };

test("nothing is lent twice at once, in one call or in nested ones", () => {
  const Kind = kindOf(true);
  for (let round = 0; round < 2; round++) {
    withScratch((outer) => {
      const lent: object[] = [outer.object(Kind), outer.table(4).buffer];
      withScratch((inner) => lent.push(inner.object(Kind), outer.object(Kind), inner.table(4).buffer));
      lent.push(outer.object(Kind), outer.table(4).buffer);
      expect(new Set(lent).size).toBe(7);
    });
  }
});

test("objects serve again in any order, unless their release says no", () => {
  const [A, B, Large] = [kindOf(true), kindOf(true), kindOf(false)];
  const [a, large, b] = withScratch((scratch) => [A, Large, B].map((kind) => scratch.object(kind)));
  withScratch((scratch) => {
    expect(scratch.object(B)).toBe(b);
    expect(scratch.object(Large)).not.toBe(large);
    expect(scratch.object(A)).toBe(a);
  });
});

test("a call that throws gives back what it borrowed, and tables start as zeros", () => {
  const Kind = kindOf(true);
  const fail = () =>
    withScratch((scratch) => {
      scratch.object(Kind);
      scratch.table(3).fill(7);
      throw new Error("stop");
    });
  expect(fail).toThrow("stop");
  expect(withScratch((scratch) => [scratch.object(Kind).releases, ...scratch.table(3)])).toEqual([1, 0, 0, 0]);
});
