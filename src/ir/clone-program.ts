// Copies a whole program. It copies objects field by field, and so needs no list of what may refer to what.
import { EMPTY, NO_REMARKS } from "./nodes.js";
import type { Program } from "./program.js";

/** These never change, and code compares with them by identity. */
const SHARED: readonly object[] = [EMPTY, NO_REMARKS];

/**
 * A copy that shares nothing that can change, not even its context. Each node keeps its `index`.
 * @example
 * const program = new Program();
 * cloneProgram(program).floatType();
 * assert.equal(program.globals.length, 0);
 */
export function cloneProgram(program: Program): Program {
  const copies = new Map<object, object>();
  /** The copy of an object is empty until the loop below reaches it, which lets the graph be deep and have cycles. */
  function copyOf<T>(value: T): T {
    if (typeof value !== "object" || value === null || SHARED.includes(value)) return value;
    if (!copies.has(value)) copies.set(value, emptyLike(value));
    return copies.get(value) as T;
  }
  const result = copyOf(program);
  for (const [from, to] of copies) {
    if (to instanceof Map) (from as typeof to).forEach((value, key) => to.set(copyOf(key), copyOf(value)));
    else if (to instanceof Set) (from as typeof to).forEach((value) => to.add(copyOf(value)));
    else for (const [key, value] of Object.entries(from)) Reflect.set(to, key, copyOf(value));
  }
  return result;
}

function emptyLike(value: object): object {
  if (Array.isArray(value)) return new Array<unknown>(value.length);
  if (value instanceof Map) return new Map();
  return value instanceof Set ? new Set() : (Object.create(Reflect.getPrototypeOf(value)) as object);
}
