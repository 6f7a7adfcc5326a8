// What stages have in common, and checks that only some of them reach an instruction.
import { ExecutionMode, ExecutionModel } from "../../spec/generated/enums.js";
import type { Context } from "../model/context.js";
import type { EntryPoint, Inst } from "../model/instructions.js";
import { fail, type Fault } from "../reporting/failed-checks.js";
import { instructionName, listed, modelName } from "../reporting/wording.js";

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
