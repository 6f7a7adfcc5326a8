// Capabilities that an instruction needs for what it works on, beyond those that the grammar asks of it.
import { Capability } from "../../spec/generated/enums.js";
import type { Inst } from "../model/instructions.js";
import type { Type } from "../model/types.js";
import { addCapability, fail } from "../reporting/failed-checks.js";
import { capabilityName, instructionName, listed } from "../reporting/wording.js";

/** Any of these lets a module keep 16-bit numbers in memory. */
export const STORAGE_16: readonly Capability[] = [
  Capability.StorageBuffer16BitAccess,
  Capability.UniformAndStorageBuffer16BitAccess,
  Capability.StoragePushConstant16,
  Capability.StorageInputOutput16,
  Capability.WorkgroupMemoryExplicitLayout16BitAccessKHR,
];

export function hasAny<T>(set: ReadonlySet<T>, items: readonly T[]): boolean {
  for (let i = 0; i < items.length; i++) if (set.has(items[i])) return true;
  return false;
}

/** Checks that the module has a capability, or any of several, of which the first is the one to suggest. */
export function checkCapability(
  inst: Inst,
  needed: Capability | readonly Capability[],
  what?: string | Type,
  vuid?: string,
): boolean {
  if (typeof needed === "number" ? inst.cx.has(needed) : hasAny(inst.cx.capabilities, needed)) return true;
  const any = [needed].flat();
  const message = `${instructionName(inst)} needs the capability ${listed(any.map(capabilityName))}`;
  return fail(inst, what ? `${message} for ${what}` : message, addCapability(any[0], vuid));
}
