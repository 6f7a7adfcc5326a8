// What the rules of the extended instruction sets share.
import { isExtInst } from "../../spec/classes.js";
import { findExtSet } from "../../spec/ext-sets.js";
import { valueFor } from "../model/get-or-insert.js";
import type { Inst } from "../model/instructions.js";
import type { ExtOps } from "./rule.js";
import { valueIn } from "./type-signatures.js";

/** The operand where an extended instruction's own start. */
export const OWN = 2;

/** Instructions of a built-in set by their names, parted by white space; without names, all of them. */
export function extOps(importName: string, names?: string): ExtOps {
  const { alias, table } = findExtSet(importName);
  return { set: alias, numbers: names?.split(/\s+/).map((name) => valueIn(table!, name)) ?? table!.values };
}

/** The version at the end of the import name of an instruction's set. */
export function versionText(inst: Inst): string {
  const { cx } = inst;
  return valueFor(cx.memo(versionTexts), inst.word(0), () => inst.def(0).string(0).slice(cx.setOf(inst)?.name.length));
}

const versionTexts = (): Map<number, string> => new Map();

/** Whether the instruction only says something about its operands, and can be dropped. */
export const isNonSemantic = (inst: Inst): boolean => isExtInst(inst.op) && inst.cx.setOf(inst)?.isNonSemantic === true;
