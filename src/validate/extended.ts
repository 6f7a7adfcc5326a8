// What the rules of the extended instruction sets share.
import { isExtInst } from "../spec/classes.js";
import { findExtSet } from "../spec/ext-sets.js";
import { Op } from "../spec/generated/enums.js";
import type { Inst } from "./model.js";
import { rule, type Check, type ExtOps, type Rule } from "./rule.js";
import { instructionName, operandName, valueIn } from "./signature.js";

/** The operand where an extended instruction's own start. */
export const OWN = 2;

/** Instructions of a built-in set by their names, parted by white space; without names, all of them. */
export function extOps(importName: string, names?: string): ExtOps {
  const { alias, table } = findExtSet(importName);
  return { set: alias, numbers: names?.split(/\s+/).map((name) => valueIn(table!, name)) ?? table!.values };
}

/** The version at the end of the import name of an instruction's set. */
export function versionText(inst: Inst): string {
  const texts = inst.cx.memo(versionTexts);
  const id = inst.word(0);
  return texts.get(id) ?? texts.set(id, inst.def(0).string(0).slice(inst.cx.setOf(inst)?.name.length)).get(id)!;
}

const versionTexts = (): Map<number, string> => new Map();

/** What the definition of an operand must be. */
export interface Role {
  readonly what: string;
  readonly test: (def: Inst, user: Inst) => boolean;
}

export const role = (what: string, test: Role["test"]): Role => ({ what, test });

export const opRole = (what: string, ...ops: Op[]): Role => role(what, (def) => ops.includes(def.op));

export const either = (a: Role, b: Role): Role =>
  role(`${a.what} or ${b.what}`, (def, user) => a.test(def, user) || b.test(def, user));

export const isUint32 = ({ type }: Inst): boolean => type.op === Op.TypeInt && type.width === 32 && !type.isSigned;

export const commonRoles = (): Record<"string" | "uint", Role> => ({
  string: opRole("an OpString", Op.String),
  uint: role("an OpConstant of a 32-bit unsigned integer", (def) => def.op === Op.Constant && isUint32(def)),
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
  const found = instructionName(def);
  inst.cx.report(inst, `${operandName(inst, index)} must be ${what}, but ${def.toString()} is defined by ${found}`);
  return false;
}

/**
 * A rule that each operand plays its role. `text` names one from `roles` for each; a name that `roles` lacks, such as `_`,
 * allows anything. The last may end in `*`, to hold for all the rest, or in `?`, to hold only if no operand follows it,
 * unless `isNewer` says that a later version of the set may have added those. `then` runs only if all fit.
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
    let count = inst.count - OWN;
    if (count > list.length && !repeats) count = isOptional && !isNewer?.(inst) ? last : list.length;
    for (let i = 0; i < count; i++) {
      const expected = list[Math.min(i, last)];
      if (expected !== undefined && !checkRole(inst, OWN + i, expected)) return;
    }
    then?.(inst, cx);
  });
}
