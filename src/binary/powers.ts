// Powers of two. `**` and `Math.log2` are slower, and engines need not make them exact.
import { once } from "../once.js";

const LOWEST = -1075;
const HIGHEST = 1024;

/** Its ends are zero and infinity. */
const powers = /* @__PURE__ */ once(() => {
  const table = new Float64Array(HIGHEST - LOWEST + 1);
  table[1] = Number.MIN_VALUE;
  for (let i = 2; i < table.length; i++) table[i] = 2 * table[i - 1];
  return table;
});

/** For any whole exponent. */
export const powerOfTwo = (exponent: number): number =>
  powers()[(exponent < LOWEST ? LOWEST : exponent > HIGHEST ? HIGHEST : exponent | 0) - LOWEST];

const view = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8));

/** The exponent of the power of two at or below `Math.abs(x)`; -1023 for zero and for denormal doubles. */
export function exponentOf(x: number): number {
  view.setFloat64(0, x, true);
  return ((view.getInt32(4, true) >>> 20) & 2047) - 1023;
}
