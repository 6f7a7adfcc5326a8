// The helpers that generated code carries with it. What stands between « and » is left out of JavaScript.

export const TYPES = {
  list: "type List<T> = ArrayLike<T> & Iterable<T>;",
  // Only a tuple has a property named 0, and naming one makes TypeScript count the elements of an array literal.
  fixed: `/** N elements. A list whose type does not tell its length is checked when it is written. */
type $Fixed<T, N extends number> = List<T> & ({ readonly 0: T; readonly length: N } | { readonly 0?: never });`,
};

export const HELPERS = {
  viewOf: `function viewOf(bytes«: ArrayBufferLike | ArrayBufferView»)«: DataView» {
  return ArrayBuffer.isView(bytes) ? new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength) : new DataView(bytes);
}`,
  // Every object inherits some functions, such as `constructor`, and those are no values of the caller's.
  has: `function has«<T>»(value«: T | undefined», name«: string», isWhole«: boolean»)«: value is T» {
  if (value !== undefined && typeof value !== "function") return true;
  if (isWhole) throw new TypeError("the member " + name + " is missing");
  return false;
}`,
  each: `function each«<T>»(items«: List<T | undefined>», least«: number», most«: number», put«: (item: T, index: number) => void»)«: void» {
  if (!(items.length >= least && items.length <= most))
    throw new RangeError("expected " + (least < most ? "at most " : "") + most + " elements, not " + items.length);
  for (let i = 0; i < items.length; i++) if (items[i] !== undefined) put(items[i]« as T», i);
}`,
  list: `function list«<T>»(length«: number», get«: (index: number) => T»)«: T[]» {
  const items«: T[]» = [];
  for (let i = 0; i < length; i++) items.push(get(i));
  return items;
}`,
  toHalf: `function toHalf(value«: number»)«: number» {
  if (value !== value) return 0x7e00;
  const sign = value < 0 || 1 / value < 0 ? 0x8000 : 0;
  const size = Math.abs(value);
  if (size >= 65520) return sign | 0x7c00;
  let exponent = -14;
  while (size >= 2 ** (exponent + 1)) exponent++;
  const steps = size / 2 ** (exponent - 10);
  const nearestEven = steps % 1 === 0.5 ? 2 * Math.round(steps / 2) : Math.round(steps);
  return sign | (((exponent + 14) << 10) + nearestEven);
}`,
  fromHalf: `function fromHalf(bits«: number»)«: number» {
  const sign = bits & 0x8000 ? -1 : 1;
  const exponent = (bits >> 10) & 31;
  const fraction = bits & 1023;
  if (exponent === 31) return fraction ? NaN : sign * Infinity;
  return sign * (exponent ? (1024 + fraction) * 2 ** (exponent - 25) : fraction * 2 ** -24);
}`,
};

export type Helper = keyof typeof HELPERS;
