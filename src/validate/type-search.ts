// Questions about what is inside a type that the bits of `Has` do not answer.
import { Op } from "../spec/generated/enums.js";
import type { Context } from "./context.js";
import type { Type } from "./types.js";

/** Looks into everything but tensors and pointers that are declared ahead. */
export const throughPointers = (type: Type): boolean => !type.isForward && type.op !== Op.TypeTensorARM;

/**
 * Makes a test of whether a type, or a part of it at any depth, passes `test`. Only types that pass `isEntered` are looked
 * into. Make it once: its first use on a module answers for all the types.
 */
export function holding(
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
