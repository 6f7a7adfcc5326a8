// How messages speak of things.
import type { BuiltIn, Capability, Decoration, ExecutionMode, ExecutionModel } from "../../spec/generated/enums.js";
import type { StorageClass } from "../../spec/generated/enums.js";
import { OperandKind } from "../../spec/generated/kinds.js";
import { enumName } from "../../spec/names.js";
import type { Inst } from "../model/instructions.js";

/** "a", "a or b", "a, b or c". */
export const listed = (items: readonly string[], word = "or"): string =>
  items.length > 1 ? `${items.slice(0, -1).join(", ")} ${word} ${items[items.length - 1]}` : items.join("");

const spelled = (kind: OperandKind, value: number): string => enumName(kind, value) ?? `${value}`;

export const builtInName = (it: BuiltIn): string => spelled(OperandKind.BuiltIn, it);
export const capabilityName = (it: Capability): string => spelled(OperandKind.Capability, it);
export const className = (it: StorageClass): string => spelled(OperandKind.StorageClass, it);
export const decorationName = (it: Decoration): string => spelled(OperandKind.Decoration, it);
export const modeName = (it: ExecutionMode): string => spelled(OperandKind.ExecutionMode, it);
export const modelName = (it: ExecutionModel): string => spelled(OperandKind.ExecutionModel, it);

export const classNames = (classes: readonly StorageClass[]): string => listed(classes.map(className));

/** What a decoration is on; `member` is -1 for the result itself. */
export const placeOf = (target: Inst, member: number): string =>
  member < 0 ? `${target}` : `member ${member} of ${target}`;
