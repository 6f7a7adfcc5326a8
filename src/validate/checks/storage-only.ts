// In a shader, an 8- or 16-bit type without its arithmetic capability is only for storage.
import { Capability } from "../../spec/generated/enums.js";
import type { Context } from "../model/context.js";
import type { Inst } from "../model/instructions.js";
import { deepHas } from "../model/type-search.js";
import { Has, type Type } from "../model/types.js";
import { checkCapability } from "./capabilities.js";

/** The 8- and 16-bit numbers in a type that this shader may keep in memory, but not compute with. */
export function storageOnly(type: Type, cx: Context): Has {
  const has = deepHas(type) & (Has.Int8 | Has.Int16 | Has.Float16);
  if (has === 0 || !cx.has(Capability.Shader)) return 0 as Has;
  const usable =
    (cx.has(Capability.Int8) ? Has.Int8 : 0) |
    (cx.has(Capability.Int16) ? Has.Int16 : 0) |
    (cx.has(Capability.Float16) ? Has.Float16 : 0);
  return has & ~usable;
}

/** The capability to compute with the first of the numbers that `storageOnly` gave. */
export const arithmeticCapability = (has: Has): Capability =>
  has & Has.Int8 ? Capability.Int8 : has & Has.Int16 ? Capability.Int16 : Capability.Float16;

export function checkNotStorageOnly(inst: Inst, type: Type): boolean {
  const lacking = storageOnly(type, inst.cx);
  return (
    !lacking || checkCapability(inst, arithmeticCapability(lacking), `${type}, which is otherwise only for storage`)
  );
}
