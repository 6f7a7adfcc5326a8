// The groups of storage classes that several rules treat alike.
import { StorageClass } from "../../spec/generated/enums.js";

export const isLocal = (it: StorageClass): boolean => it === StorageClass.Function || it === StorageClass.Private;

export const isInOrOut = (it: StorageClass): boolean => it === StorageClass.Input || it === StorageClass.Output;

/** Memory that the host fills, which always has an explicit layout. */
export const isBufferClass = (it: StorageClass): boolean =>
  it === StorageClass.Uniform ||
  it === StorageClass.StorageBuffer ||
  it === StorageClass.PhysicalStorageBuffer ||
  it === StorageClass.PushConstant;

/** What ray tracing stages hand to each other. */
export const RAY_CLASSES: readonly StorageClass[] = [
  StorageClass.RayPayloadKHR,
  StorageClass.IncomingRayPayloadKHR,
  StorageClass.HitAttributeKHR,
  StorageClass.CallableDataKHR,
  StorageClass.IncomingCallableDataKHR,
  StorageClass.HitObjectAttributeNV,
  StorageClass.HitObjectAttributeEXT,
];
