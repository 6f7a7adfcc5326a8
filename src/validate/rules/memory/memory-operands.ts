// The optional operands that end a load, a store or a copy.
import { MemoryAccess, Op, StorageClass } from "../../../spec/generated/enums.js";
import { OperandKind } from "../../../spec/generated/kinds.js";
import { enumName, opName } from "../../../spec/names.js";
import { checkMemoryScope } from "../../checks/scopes.js";
import type { Inst } from "../../model/instructions.js";
import { perType } from "../../model/type-search.js";
import type { Type } from "../../model/types.js";
import { failAs } from "../../reporting/failed-checks.js";
import { classNames } from "../../reporting/wording.js";

const SHARED_CLASSES = [
  StorageClass.Uniform,
  StorageClass.Workgroup,
  StorageClass.CrossWorkgroup,
  StorageClass.Generic,
  StorageClass.Image,
  StorageClass.StorageBuffer,
  StorageClass.PhysicalStorageBuffer,
];

/** The size in bytes of the largest scalar or pointer in a type. */
const largestInComposite = /* @__PURE__ */ perType(({ op, isPointer, element, members, width }, of) => {
  if (isPointer) return 8;
  if (op === Op.TypeArray) return of(element);
  if (op !== Op.TypeRuntimeArray) return members.reduce((size, member) => Math.max(size, of(member)), width >> 3);
  return element.isPointer ? 8 : element.count === 1 ? element.width >> 3 : 0;
});

/** The operand after the memory operands that start at `operand`. */
export function afterMemoryOperands(inst: Inst, operand: number): number {
  const withParameter =
    MemoryAccess.Aligned |
    MemoryAccess.MakePointerAvailable |
    MemoryAccess.MakePointerVisible |
    MemoryAccess.AliasScopeINTELMask |
    MemoryAccess.NoAliasINTELMask;
  for (let bits = inst.word(operand) & withParameter; bits !== 0; bits &= bits - 1) operand++;
  return operand + 1;
}

/** Checks the memory operands that start at `operand`, given or not, for a read or a write through a `pointer`. */
export function checkMemoryOperands(inst: Inst, operand: number, pointer: Type, forbidden: MemoryAccess): boolean {
  const mask = inst.word(operand);
  if (mask === 0 && pointer.storageClass !== StorageClass.PhysicalStorageBuffer) return true;
  const { cx } = inst;
  const code = "memory/operands";
  if (mask & forbidden) {
    const name = enumName(OperandKind.MemoryAccess, forbidden);
    const access = forbidden === MemoryAccess.MakePointerVisible ? "write" : "read";
    return failAs(code, inst, `${name} has no meaning on the ${access} of ${opName(inst.op)}`);
  }
  const errors = cx.reporter.errorCount;
  let scope = operand + (mask & MemoryAccess.Aligned ? 2 : 1);
  if (mask & MemoryAccess.MakePointerAvailable) checkMemoryScope(inst, cx, scope++);
  if (mask & MemoryAccess.MakePointerVisible) checkMemoryScope(inst, cx, scope);
  if (cx.reporter.errorCount > errors) return false;
  if (mask & MemoryAccess.NonPrivatePointer) {
    if (!SHARED_CLASSES.includes(pointer.storageClass))
      return failAs(code, inst, `NonPrivatePointer needs a pointer into ${classNames(SHARED_CLASSES)}, not ${pointer}`);
  } else if (mask & (MemoryAccess.MakePointerAvailable | MemoryAccess.MakePointerVisible)) {
    return failAs(code, inst, "only a shared pointer can be made available or visible", {
      hint: "add the memory operand NonPrivatePointer",
    });
  }
  return checkAlignment(inst, operand, pointer);
}

function checkAlignment(inst: Inst, operand: number, pointer: Type): boolean {
  const code = "memory/alignment";
  const isPhysical = pointer.storageClass === StorageClass.PhysicalStorageBuffer;
  if ((inst.word(operand) & MemoryAccess.Aligned) === 0) {
    if (!isPhysical) return true;
    return failAs(code, inst, `an access through ${pointer} has to state its alignment`, {
      vuid: "PhysicalStorageBuffer64-04708",
      hint: "add the memory operand Aligned",
    });
  }
  const alignment = inst.word(operand + 1);
  if (alignment === 0 || alignment & (alignment - 1))
    return failAs(code, inst, `an alignment must be a power of two, but it is ${alignment}`);
  if (!isPhysical) return true;
  const data = pointer.op === Op.TypePointer ? pointer.element : inst.type;
  const least = data.width > 0 ? data.width >> 3 : largestInComposite(data);
  if (alignment >= least) return true;
  return failAs(code, inst, `${data} needs an alignment of at least ${least}, but it is ${alignment}`, {
    vuid: "PhysicalStorageBuffer64-06314",
  });
}
