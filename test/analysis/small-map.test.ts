import fc from "fast-check";
import { expect, test } from "vitest";
import { SmallMap } from "../../src/analysis/small-map.js";

test("a SmallMap answers as a Map does, with few keys and with many", () => {
  const steps = fc.array(fc.tuple(fc.nat(40), fc.nat(), fc.nat(40)), { maxLength: 100, size: "max" });
  const property = fc.property(steps, (all) => {
    const [small, map] = [new SmallMap<number, number>(), new Map<number, number>()];
    for (const [key, value, asked] of all) {
      small.set(key, value);
      map.set(key, value);
      expect(small.get(asked)).toBe(map.get(asked));
    }
  });
  fc.assert(property, { seed: 1 });
});
