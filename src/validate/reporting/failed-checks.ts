// How a check reports. It returns whether it passed, so these return false, and checks chain with `&&`.
import type { Capability } from "../../spec/generated/enums.js";
import type { Details } from "../diagnostic.js";
import type { Inst } from "../model/instructions.js";
import { capabilityName } from "./wording.js";

/** The end of a message that says why a value is wrong, and the VUID of the rule. */
export type Fault = readonly [why: string, vuid?: string];

/** Reports under `code`, whichever rule is running. */
export function failAs(code: string, inst: Inst, message: string, details?: Details): false {
  inst.cx.reporter.add(code, inst, message, details);
  return false;
}

/** Reports under the running rule's code. */
export const fail = (inst: Inst, message: string, details?: Details): false =>
  failAs(inst.cx.code, inst, message, details);

/** Details that name the capability that would help, if one would. */
export const addCapability = (capability: Capability | undefined, vuid?: string): Details => ({
  vuid,
  hint: capability === undefined ? undefined : `add OpCapability ${capabilityName(capability)}`,
});
