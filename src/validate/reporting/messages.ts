// How a check reports, and the names by which its message refers to enumerants, instructions and operands.
import { isExtInst } from "../../spec/classes.js";
import type { BuiltIn, Capability, Decoration, ExecutionMode, ExecutionModel } from "../../spec/generated/enums.js";
import type { StorageClass } from "../../spec/generated/enums.js";
import { OperandKind } from "../../spec/generated/kinds.js";
import { operandNamesOf } from "../../spec/grammar.js";
import { enumName, nameOf, opName } from "../../spec/names.js";
import { opcodeTable } from "../../spec/table.js";
import { printable } from "../../text/printable.js";
import type { Details } from "../diagnostic.js";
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

export const clipped = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, length)}...` : text;

/** Quotes a name from the module, shortened and with control characters escaped. */
export const quote = (text: string): string => printable(JSON.stringify(clipped(text, 80)));

/** `OpLoad`, or for an extended instruction its own name. */
export function instructionName(inst: Inst): string {
  const table = inst.cx.setOf(inst)?.table;
  return (table && nameOf(table, inst.word(1))) ?? opName(inst.op);
}

/** Such as `the Pointer of OpLoad`. `index` counts words as `Inst` does, and is -1 for the result type. */
export function operandName(inst: Inst, index: number): string {
  const own = inst.cx.setOf(inst)?.table;
  const table = own ?? opcodeTable();
  const names = operandNamesOf(table)[table.indexOf(own ? inst.word(1) : inst.op)] ?? [];
  const name = index < 0 ? "result type" : names[own ? index - 2 : index + Math.min(inst.first - inst.at - 1, 2)];
  return `${name ? `the ${name}` : `operand ${index + (isExtInst(inst.op) ? -1 : 1)}`} of ${instructionName(inst)}`;
}

// How a check reports. It returns whether it passed, so these return false, and checks chain with `&&`.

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
