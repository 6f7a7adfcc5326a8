// The forms that a rule can take.
import type { Op } from "../../spec/generated/enums.js";
import { indexOfName } from "../../spec/names.js";
import type { Table } from "../../spec/table.js";
import type { Context } from "../model/context.js";
import type { Inst } from "../model/instructions.js";

export type Check = (inst: Inst, cx: Context) => void;

/** Instructions of one extended set, by `ExtSet.alias`, which is the name of the set's enum. */
export interface ExtOps {
  readonly set: string;
  readonly numbers: readonly number[];
}

export interface Rule {
  readonly code: string;
  /** What it checks: some instructions, or with `"module"` the whole, after them all. */
  readonly on: readonly Op[] | ExtOps | "module";
  readonly check: Check;
}

/** The rules of one topic. It is called once, on first use, so that importing the validator costs nothing. */
export type Topic = () => Rule[];

/** Checks each of these instructions, in the order of the module, unless it uses an undefined id or a broken type. */
export const rule = (code: string, on: readonly Op[] | ExtOps, check: Check): Rule => ({ code, on, check });

/** Checks the module as a whole. It runs on any module at all, so it must put up with null objects. */
export const moduleRule = (code: string, check: (cx: Context) => void): Rule => ({
  code,
  on: "module",
  check: (_, cx) => check(cx),
});

/** The opcodes numbered from `first` to `last`. */
export const span = (first: Op, last: Op): Op[] => Array.from({ length: last - first + 1 }, (_, i) => first + i);

/** Looks up a name that a rule spells out. An unknown one is a mistake in the rule. */
export function valueIn(table: Table, name: string): number {
  const index = indexOfName(table, name);
  if (index < 0) throw new Error(`a rule names ${name}, which the grammar lacks`);
  return table.values[index];
}
