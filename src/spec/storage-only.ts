// What a shader may do with narrow numbers that it can store but not compute with.
import { Capability, Op, StorageClass } from "./generated/enums.js";

/** Whether the opcode takes 8- and 16-bit numbers in a shader that has only the capabilities to store them. */
export function takesStorageOnly(op: Op): boolean {
  switch (op) {
    case Op.Decorate:
    case Op.DecorateId:
    case Op.CopyObject:
    case Op.Store:
    case Op.FConvert:
    case Op.UConvert:
    case Op.SConvert:
      return true;
    default:
      return false;
  }
}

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
