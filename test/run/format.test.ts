import { expect, test } from "vitest";
import { formatted } from "../../src/run/runtime/format.js";

// The expected texts are what C's printf gives.
test.each([
  ["%d %u %x %X %o", [[-1], [-1], [255], [255], [8]], "-1 4294967295 ff FF 10"],
  ["%5d|%-5d|%05d|%+d|%.3d", [[42], [42], [-42], [42], [7]], "   42|42   |-0042|+42|007"],
  ["%lu %ul %lx", [[-1n], [5n], [255n]], "18446744073709551615 5 ff"],
  ["%f %1.2f %e %a", [[1.5], [-0], [1234.5], [3]], "1.500000 -0.00 1.234500e+03 0x1.8p+1"],
  ["%g %g %g %g", [[100], [1e-5], [1234567], [0.25]], "100 1e-05 1.23457e+06 0.25"],
  ["%f %F", [[NaN], [-Infinity]], "nan -INF"],
  [
    "(%1.1v3f) %v2i",
    [
      [1, 2, 3],
      [4, 5],
    ],
    "(1.0, 2.0, 3.0) 4, 5",
  ],
  ["100%% %d %s %d", [[true]], "100% 1 %s %d"],
])("%s", (format, values, text) => {
  expect(formatted(format, values)).toBe(text);
});
