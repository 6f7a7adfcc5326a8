// What logical addressing allows a pointer to be.
import { makesFixedPointer } from "../../spec/classes.js";
import { AddressingModel, Capability, Op, StorageClass } from "../../spec/generated/enums.js";
import { opName } from "../../spec/names.js";
import type { Details } from "../diagnostic.js";
import type { Context } from "../model/context.js";
import type { Inst } from "../model/instructions.js";
import type { Type } from "../model/types.js";
import { addCapability, failAs, operandName } from "../reporting/messages.js";

export const hasVariablePointers = (cx: Context): boolean => cx.has(Capability.VariablePointersStorageBuffer);

/** Whether the addressing model is logical, apart from any pointers into `PhysicalStorageBuffer`. */
export const hasLogicalPointers = (cx: Context): boolean =>
  cx.addressingModel === AddressingModel.Logical || cx.addressingModel === AddressingModel.PhysicalStorageBuffer64;

export const checksLogicalPointers = (cx: Context): boolean =>
  hasLogicalPointers(cx) && !cx.options.relaxLogicalPointer;

/** The capability that lets a pointer into this class be chosen at run time, if any does. */
export function variablePointerCapability(storageClass: StorageClass): Capability | undefined {
  if (storageClass === StorageClass.StorageBuffer) return Capability.VariablePointersStorageBuffer;
  return storageClass === StorageClass.Workgroup ? Capability.VariablePointers : undefined;
}

export const isLogical = ({ storageClass }: Type): boolean =>
  storageClass >= 0 && storageClass !== StorageClass.PhysicalStorageBuffer;

/** Whether the module may choose such a pointer at run time. */
export function allowsVariablePointer({ storageClass, inst }: Type): boolean {
  const capability = variablePointerCapability(storageClass);
  return capability !== undefined && inst.cx.has(capability);
}

/** A hint that names the capability for choosing such a pointer at run time. */
export const variablePointerHint = ({ storageClass }: Type, vuid?: string): Details =>
  addCapability(variablePointerCapability(storageClass), vuid);

/** Whether the addressing model keeps every pointer from being chosen at run time. */
export const hasOnlyFixedPointers = (cx: Context): boolean =>
  cx.addressingModel === AddressingModel.Logical && !hasVariablePointers(cx);

export const makesVariablePointer = (op: Op): boolean =>
  op === Op.Load ||
  op === Op.Select ||
  op === Op.Phi ||
  op === Op.FunctionCall ||
  op === Op.ConstantNull ||
  op === Op.PtrAccessChain ||
  op === Op.UntypedPtrAccessChainKHR;

export const notPointer = (inst: Inst, operand: number): false =>
  failAs(
    "memory/pointer",
    inst,
    `${operandName(inst, operand)} must be a pointer, but ${inst.def(operand)} has ${inst.typeOf(operand)}`,
  );

/** Checks that an operand is a pointer through which memory can be reached. */
export function checkPointer(inst: Inst, cx: Context, operand: number): boolean {
  if (!inst.typeOf(operand).isPointer) return notPointer(inst, operand);
  const op = inst.opOf(operand);
  if (makesFixedPointer(op) || cx.addressingModel !== AddressingModel.Logical) return true;
  const isVariable = makesVariablePointer(op);
  if (isVariable && hasVariablePointers(cx)) return true;
  const message = `with logical addressing, ${opName(inst.op)} cannot use a pointer from ${opName(op)}`;
  return failAs(
    "memory/logical-pointer",
    inst,
    message,
    isVariable ? addCapability(Capability.VariablePointers) : undefined,
  );
}
