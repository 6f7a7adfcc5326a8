// Searches within types, for the questions that `Type.has` does not answer. Types can nest deeply and share parts, so a
// search does not recurse: it answers for all types in one pass, in the order of their declarations.
import { getOrInsert } from "../../binary/get-or-insert.js";
import { Op } from "../../spec/generated/enums.js";
import type { Context } from "./context.js";
import { Has, type Type } from "./types.js";

/**
 * The `isEntered` of a search that follows pointers, except forward-declared ones, which may form a cycle. It skips
 * tensors.
 */
export const throughPointers = (type: Type): boolean => !type.isForward && type.op !== Op.TypeTensorARM;

/**
 * Makes a test of whether a type, or a part of it at any depth, passes `test`. Only types that pass `isEntered` are looked
 * into. Make it once: its first use on a module answers for all the types.
 */
export function typeSearch(
  test: (type: Type, cx: Context) => boolean,
  isEntered: (type: Type) => boolean,
): (type: Type) => boolean {
  const search = (cx: Context): Set<Type> => {
    const found = new Set<Type>();
    const isFound = (part: Type): boolean => found.has(part);
    // Pointers declared ahead are the only parts that can follow their users.
    for (const type of cx.types) if (type.isForward && test(type, cx)) found.add(type);
    for (const type of cx.types) {
      if (test(type, cx) || (isEntered(type) && (isFound(type.element) || type.members.some(isFound)))) found.add(type);
    }
    return found;
  };
  return (type) => type.inst.cx.memo(search).has(type);
}

/** Whether a descriptor heap can hold it. */
export const isDescriptor = ({ op }: Type): boolean =>
  op === Op.TypeBufferEXT ||
  op === Op.TypeImage ||
  op === Op.TypeTensorARM ||
  op === Op.TypeSampler ||
  op === Op.TypeAccelerationStructureKHR;

/**
 * Makes a function that computes a number for a type from the numbers of its parts. Its first use on a module answers
 * for all the types.
 */
export function perType(compute: (type: Type, of: (part: Type) => number) => number): (type: Type) => number {
  const computeAll = (cx: Context): Map<Type, number> => {
    const values = new Map<Type, number>();
    const of = (part: Type): number => values.get(part) ?? 0;
    for (const type of cx.types) values.set(type, compute(type, of));
    return values;
  };
  return (type) => type.inst.cx.memo(computeAll).get(type) ?? 0;
}

const gatheredHas = /* @__PURE__ */ perType((type, of) =>
  throughPointers(type) ? type.members.reduce((has, it) => has | of(it), type.has | of(type.element)) : type.has,
);

/** Like `type.has`, but also looks through pointers and into images. */
export function deepHas(type: Type): Has {
  if ((type.has & (Has.Pointer | Has.Texture)) === 0) return type.has;
  return type.isTexture ? type.has | type.element.has | type.element.element.has : gatheredHas(type);
}

/** For each array and struct, the first type that differs from it only in decorations, at any depth. */
export function logicalTypes(cx: Context): Map<Type, Type> {
  const firsts = new Map<string, Type>();
  const logical = new Map<Type, Type>();
  const keyOf = (part: Type): number => (logical.get(part) ?? part).inst.id;
  for (const type of cx.types) {
    if (type.op !== Op.TypeArray && type.op !== Op.TypeStruct) continue;
    const key =
      type.op === Op.TypeArray ? `${keyOf(type.element)}*${type.inst.word(1)}` : type.members.map(keyOf).join();
    const first = getOrInsert(firsts, key, () => type);
    logical.set(type, first);
  }
  return logical;
}
