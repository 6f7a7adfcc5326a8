// What the rules of the extended instruction sets share.
import { getOrInsert } from "../../binary/get-or-insert.js";
import { findExtSet } from "../../spec/ext-sets.js";
import type { Inst } from "../model/instructions.js";
import { valueIn, type ExtOps } from "./rule.js";

/** The operand that is an extended instruction's first argument, after its set and number. */
export const FIRST_ARG = 2;

/** Instructions of a built-in set by their names, parted by white space; without names, all of them. */
export function extOps(importName: string, names?: string): ExtOps {
  const { alias, table } = findExtSet(importName);
  return { set: alias, numbers: names?.split(/\s+/).map((name) => valueIn(table!, name)) ?? table!.values };
}

/** The version at the end of the import name of an instruction's set. */
export function versionText(inst: Inst): string {
  const { cx } = inst;
  return getOrInsert(cx.memo(versionTexts), inst.word(0), () =>
    inst.def(0).string(0).slice(cx.setOf(inst)?.name.length),
  );
}

const versionTexts = (): Map<number, string> => new Map();

/** Whether the instruction only says something about its operands, and can be dropped. */
export const isNonSemantic = (inst: Inst): boolean => inst.cx.setOf(inst)?.isNonSemantic === true;
