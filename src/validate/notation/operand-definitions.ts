// Rules about which instruction defines an operand, such as "an OpString" or "a DebugSource", which types cannot
// express.
import { isExtInst } from "../../spec/classes.js";
import { Op } from "../../spec/generated/enums.js";
import type { Inst } from "../model/instructions.js";
import { fail, instructionName, operandName } from "../reporting/messages.js";
import { FIRST_ARG, rule, type Check, type ExtOps, type Rule } from "./rule.js";

/** What the definition of an operand must be. */
export interface Role {
  readonly what: string;
  readonly test: (def: Inst, user: Inst) => boolean;
}

export const role = (what: string, test: Role["test"]): Role => ({ what, test });

export const opRole = (what: string, ...ops: Op[]): Role => role(what, (def) => ops.includes(def.op));

export const either = (a: Role, b: Role): Role =>
  role(`${a.what} or ${b.what}`, (def, user) => a.test(def, user) || b.test(def, user));

export const commonRoles = (): Record<"string" | "uint", Role> => ({
  string: opRole("an OpString", Op.String),
  uint: role("an OpConstant of a 32-bit unsigned integer", (def) => def.op === Op.Constant && def.type.isUint32),
});

/** An instruction of the same import as its user, with this number. */
export const siblingRole = (what: string, number: number): Role =>
  role(
    `${what} of the same import`,
    (def, user) => isExtInst(def.op) && def.word(0) === user.word(0) && def.word(1) === number,
  );

/** Checks operand `index`, counted as `Inst` does. Says whether it fits. */
export function checkRole(inst: Inst, index: number, { what, test }: Role): boolean {
  const def = inst.def(index);
  if (test(def, inst)) return true;
  return fail(inst, `${operandName(inst, index)} must be ${what}, but ${def} is defined by ${instructionName(def)}`);
}

/**
 * A rule that each argument of an extended instruction has its role. `text` lists the names of the roles in order; one
 * that `roles` lacks, such as `_`, allows anything. With `*`, the last holds for all the remaining arguments. With `?`,
 * it is checked only if no argument follows it, or if `isNewer` says that a later version of the set may have added
 * them. `then` runs only if all fit.
 */
export function roleRule(
  code: string,
  on: ExtOps,
  roles: Readonly<Record<string, Role | undefined>>,
  text: string,
  then?: Check,
  isNewer?: (inst: Inst) => boolean,
): Rule {
  const list = text.split(" ").map((name) => roles[name.replace(/[*?]$/, "")]);
  const last = list.length - 1;
  const repeats = text.endsWith("*");
  const isOptional = text.endsWith("?");
  return rule(code, on, (inst, cx) => {
    let count = inst.count - FIRST_ARG;
    if (count > list.length && !repeats) count = isOptional && !isNewer?.(inst) ? last : list.length;
    for (let i = 0; i < count; i++) {
      const expected = list[Math.min(i, last)];
      if (expected !== undefined && !checkRole(inst, FIRST_ARG + i, expected)) return;
    }
    then?.(inst, cx);
  });
}
