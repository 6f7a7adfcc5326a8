// In a shader, an 8- or 16-bit type without its arithmetic capability is only for storage.
import { Capability, StorageClass } from "../../spec/generated/enums.js";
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

/** The capability that puts numbers of this width into a storage class. */
export function smallStorageCapability(storageClass: StorageClass, width: 8 | 16): Capability | undefined {
  const is8 = width === 8;
  switch (storageClass) {
    case StorageClass.StorageBuffer:
    case StorageClass.PhysicalStorageBuffer:
      return is8 ? Capability.StorageBuffer8BitAccess : Capability.StorageBuffer16BitAccess;
    case StorageClass.Uniform:
      return is8 ? Capability.UniformAndStorageBuffer8BitAccess : Capability.UniformAndStorageBuffer16BitAccess;
    case StorageClass.PushConstant:
      return is8 ? Capability.StoragePushConstant8 : Capability.StoragePushConstant16;
    case StorageClass.Workgroup:
      return is8
        ? Capability.WorkgroupMemoryExplicitLayout8BitAccessKHR
        : Capability.WorkgroupMemoryExplicitLayout16BitAccessKHR;
    case StorageClass.Input:
    case StorageClass.Output:
      return is8 ? undefined : Capability.StorageInputOutput16;
    default:
      return undefined;
  }
}

export function checkNotStorageOnly(inst: Inst, type: Type): boolean {
  const lacking = storageOnly(type, inst.cx);
  return (
    !lacking || checkCapability(inst, arithmeticCapability(lacking), `${type}, which is otherwise only for storage`)
  );
}
