// The forms that a rule can take.
import type { ExecutionModel, Op } from "../spec/generated/enums.js";
import { OperandKind } from "../spec/generated/kinds.js";
import { enumName, opName } from "../spec/names.js";
import type { Context } from "./context.js";
import type { EntryPoint, Inst } from "./model.js";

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

export const modelName = (model: ExecutionModel): string => enumName(OperandKind.ExecutionModel, model) ?? `${model}`;

/** "a", "a or b", "a, b or c". */
export const listed = (items: readonly string[], word = "or"): string =>
  items.length > 1 ? `${items.slice(0, -1).join(", ")} ${word} ${items[items.length - 1]}` : items.join("");

/** A check that only entry points of these models reach an instruction. Make it once, and call it from a rule. */
export function onlyInStages(
  models: readonly ExecutionModel[],
  vuid?: string,
): (inst: Inst, cx: Context, what?: string) => void {
  const isOther = (entry: EntryPoint): boolean => !models.includes(entry.model);
  return (inst, cx, what) => {
    const entry = cx.entryReaching(inst, isOther);
    if (!entry) return;
    const user = `the ${modelName(entry.model)} entry point ${cx.reporter.quote(entry.name)} reaches it`;
    cx.report(inst, `${what ?? opName(inst.op)} is only for ${listed(models.map(modelName))}, but ${user}`, { vuid });
  };
}
