// The capabilities and stages that an instruction needs for what it works on, beyond what the grammar asks of it.
import { Capability, ExecutionMode, ExecutionModel } from "../../spec/generated/enums.js";
import type { Context } from "../model/context.js";
import type { EntryPoint, Inst } from "../model/instructions.js";
import { deepHas, Has, type Type } from "../model/types.js";
import { addCapability, capabilityName, fail, instructionName, listed, modelName } from "../reporting/messages.js";
import type { Fault } from "../reporting/messages.js";

/** Any of these lets a module keep 16-bit numbers in memory. */
export const STORAGE_16: readonly Capability[] = [
  Capability.StorageBuffer16BitAccess,
  Capability.UniformAndStorageBuffer16BitAccess,
  Capability.StoragePushConstant16,
  Capability.StorageInputOutput16,
  Capability.WorkgroupMemoryExplicitLayout16BitAccessKHR,
];

export function hasAny<T>(set: { has(item: T): boolean }, items: readonly T[]): boolean {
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

// In a shader, an 8- or 16-bit type without its arithmetic capability is only for storage.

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

// What stages have in common, and checks that only some of them reach an instruction.

/** Which entry points must not reach something. Define each once: `cx.entryReaching` remembers its answers. */
export type Barred = (entry: EntryPoint, cx: Context) => boolean;

export const anyEntry: Barred = () => true;

export const isMeshEXT = ({ model }: EntryPoint): boolean => model === ExecutionModel.MeshEXT;

/** Whether no barred entry point reaches `inst`. `why` follows `what`, or else the instruction's name, in the message. */
export function checkUnreached(inst: Inst, isBarred: Barred, why: string, vuid?: string, what?: string): boolean {
  const entry = inst.cx.entryReaching(inst, isBarred);
  return !entry || fail(inst, `${what ?? instructionName(inst)} ${why}, but ${entry} reaches it`, { vuid });
}

/** A check that only entry points of these models reach an instruction. Make it once, and call it from a rule. */
export function onlyInStages(models: readonly ExecutionModel[], vuid?: string, what?: string): (inst: Inst) => boolean {
  const isOther: Barred = ({ model }) => !models.includes(model);
  return (inst) =>
    !inst.cx.entryReaching(inst, isOther) ||
    checkUnreached(inst, isOther, `is only for ${listed(models.map(modelName))}`, vuid, what);
}

/** What is wrong with a workgroup size in an entry point that has some modes. */
export function localSizeFault(
  x: number,
  y: number,
  z: number,
  has: (mode: ExecutionMode) => boolean,
): Fault | undefined {
  if (x * y * z === 0) return ["has no invocations"];
  if ((x | y) & 1 && has(ExecutionMode.DerivativeGroupQuadsKHR))
    return ["must be even in x and y for DerivativeGroupQuadsKHR", "DerivativeGroupQuadsKHR-10151"];
  if (((x % 4) * (y % 4) * (z % 4)) % 4 !== 0 && has(ExecutionMode.DerivativeGroupLinearKHR))
    return ["must make a multiple of 4 for DerivativeGroupLinearKHR", "DerivativeGroupLinearKHR-10152"];
  return undefined;
}

export const reconverges = (entry: EntryPoint): boolean =>
  entry.mode(ExecutionMode.MaximallyReconvergesKHR) !== undefined;
