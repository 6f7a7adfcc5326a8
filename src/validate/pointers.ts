// What the rules about memory share: questions about pointers and what they point at, and memory operands.
import {
  AddressingModel,
  Capability,
  Decoration,
  MemoryAccess,
  Op,
  StorageClass,
  type BuiltIn,
} from "../spec/generated/enums.js";
import { OperandKind } from "../spec/generated/kinds.js";
import { enumName, opName } from "../spec/names.js";
import type { Context } from "./context.js";
import type { Details } from "./diagnostic.js";
import { ANYWHERE, type Inst } from "./model.js";
import { listed } from "./rule.js";
import { checkMemoryScope } from "./scopes.js";
import { operandName } from "./signature.js";
import { throughPointers } from "./type-search.js";
import { Has, type Type } from "./types.js";

/** Reports under a code of its own, for a check that says whether all was well. */
export function fail(code: string, inst: Inst, message: string, details?: Details): false {
  inst.cx.reporter.add(code, inst, message, details);
  return false;
}

export const className = (value: StorageClass): string => enumName(OperandKind.StorageClass, value) ?? `${value}`;

export const classNames = (values: readonly StorageClass[]): string => listed(values.map(className));

/** Details that name the capability that would help, if one would. */
export const needs = (capability: Capability | undefined, vuid?: string): Details => ({
  vuid,
  hint: capability === undefined ? undefined : `add capability ${enumName(OperandKind.Capability, capability)}`,
});

export const hasVariablePointers = (cx: Context): boolean => cx.has(Capability.VariablePointersStorageBuffer);

/** Whether all pointers but those into `PhysicalStorageBuffer` are abstract. */
export const hasLogicalPointers = (cx: Context): boolean =>
  cx.addressingModel === AddressingModel.Logical || cx.addressingModel === AddressingModel.PhysicalStorageBuffer64;

export const checksLogicalPointers = (cx: Context): boolean =>
  hasLogicalPointers(cx) && !cx.options.relaxLogicalPointer;

/** The capability that lets a pointer into this class be chosen at run time, if any does. */
export const variablePointerCapability = (storageClass: StorageClass): Capability | undefined =>
  storageClass === StorageClass.StorageBuffer
    ? Capability.VariablePointersStorageBuffer
    : storageClass === StorageClass.Workgroup
      ? Capability.VariablePointers
      : undefined;

/** On itself or on a member. */
export const isDecorated = (inst: Inst, kind: Decoration): boolean => inst.decoration(kind, ANYWHERE) !== undefined;

export const isBuiltIn = (def: Inst, builtIn: BuiltIn): boolean =>
  def.decorations.some((it) => it.kind === Decoration.BuiltIn && it.value === builtIn);

export const isBlock = ({ op, inst }: Type): boolean =>
  op === Op.TypeStruct && (isDecorated(inst, Decoration.Block) || isDecorated(inst, Decoration.BufferBlock));

export const unarrayed = (type: Type): Type => (type.isArray ? type.element : type);

/** The type of what a variable holds; the null type for an untyped one that does not say. */
export const dataTypeOf = (variable: Inst): Type =>
  variable.op === Op.Variable ? variable.type.element : variable.typeAt(1);

/** A number for each type, from those of its parts. The first question works it out for all the types of a module. */
export function perType(compute: (type: Type, of: (part: Type) => number) => number): (type: Type) => number {
  const computeAll = (cx: Context): Map<Type, number> => {
    const values = new Map<Type, number>();
    const of = (part: Type): number => values.get(part) ?? 0;
    for (const type of cx.types) values.set(type, compute(type, of));
    return values;
  };
  return (type) => type.inst.cx.memo(computeAll).get(type) ?? 0;
}

const gatheredHas = /* @__PURE__ */ perType((type, of) =>
  throughPointers(type) ? type.members.reduce((has, it) => has | of(it), type.has | of(type.element)) : type.has,
);

/** `has`, with what is behind pointers and in images. */
export function deepHas(type: Type): Has {
  if ((type.has & (Has.Pointer | Has.Texture)) === 0) return type.has;
  const isTexture = type.op === Op.TypeImage || type.op === Op.TypeSampledImage || type.op === Op.TypeSampler;
  return isTexture ? type.has | type.element.has | type.element.element.has : gatheredHas(type);
}

/** Those of a type's small numbers that a shader may keep in memory, but not compute with. */
export function storageOnly(type: Type, cx: Context): Has {
  const has = deepHas(type) & (Has.Int8 | Has.Int16 | Has.Float16);
  if (has === 0 || !cx.has(Capability.Shader)) return 0 as Has;
  const usable =
    (cx.has(Capability.Int8) ? Has.Int8 : 0) |
    (cx.has(Capability.Int16) ? Has.Int16 : 0) |
    (cx.has(Capability.Float16) ? Has.Float16 : 0);
  return has & ~usable;
}

/** The capability that puts numbers of this width into a storage class. */
export function smallStorageCapability(storageClass: StorageClass, width: 8 | 16): Capability | undefined {
  const is8 = width === 8;
  switch (storageClass) {
    case StorageClass.StorageBuffer:
    case StorageClass.PhysicalStorageBuffer:
      return is8 ? Capability.StorageBuffer8BitAccess : Capability.StorageBuffer16BitAccess;
    case StorageClass.Uniform:
      return is8 ? Capability.UniformAndStorageBuffer8BitAccess : Capability.UniformAndStorageBuffer16BitAccess;
    case StorageClass.PushConstant:
      return is8 ? Capability.StoragePushConstant8 : Capability.StoragePushConstant16;
    case StorageClass.Workgroup:
      return is8
        ? Capability.WorkgroupMemoryExplicitLayout8BitAccessKHR
        : Capability.WorkgroupMemoryExplicitLayout16BitAccessKHR;
    case StorageClass.Input:
    case StorageClass.Output:
      return is8 ? undefined : Capability.StorageInputOutput16;
    default:
      return undefined;
  }
}

/** Follows operand `step(def)` back until that is -1. Long trails are remembered, so that none is walked twice. */
export function tracer(step: (def: Inst) => number): (def: Inst) => Inst {
  const newRoots = (): Map<Inst, Inst> => new Map();
  const before = (def: Inst): Inst => {
    const operand = step(def);
    return operand >= 0 && def.def(operand).at < def.at ? def.def(operand) : def;
  };
  return (def) => {
    for (let i = 0; i < 8; i++) if (def === (def = before(def))) return def;
    const roots = def.cx.memo(newRoots);
    const trail: Inst[] = [];
    for (; !roots.has(def) && before(def) !== def; def = before(def)) trail.push(def);
    const root = roots.get(def) ?? def;
    for (const it of trail) roots.set(it, root);
    return root;
  };
}

/** The operand of an access chain that is its base; -1 for any other instruction. */
export function chainBase(op: Op): number {
  switch (op) {
    case Op.AccessChain:
    case Op.InBoundsAccessChain:
    case Op.PtrAccessChain:
    case Op.InBoundsPtrAccessChain:
      return 0;
    case Op.UntypedAccessChainKHR:
    case Op.UntypedInBoundsAccessChainKHR:
    case Op.UntypedPtrAccessChainKHR:
    case Op.UntypedInBoundsPtrAccessChainKHR:
      return 1;
    default:
      return -1;
  }
}

/** The operand of an access chain that is its first index, after any Element. */
export const chainIndexes = (op: Op): number =>
  op === Op.PtrAccessChain || op === Op.InBoundsPtrAccessChain
    ? 2
    : op === Op.UntypedPtrAccessChainKHR || op === Op.UntypedInBoundsPtrAccessChainKHR
      ? 3
      : chainBase(op) + 1;

/** The type that an access chain indexes into. */
export const chainStart = (chain: Inst): Type =>
  chainBase(chain.op) === 0 ? chain.typeOf(0).element : chain.typeAt(0);

/** Whether it makes a pointer whose target is fixed by its operands. */
export function makesFixedPointer(op: Op): boolean {
  switch (op) {
    case Op.Variable:
    case Op.AccessChain:
    case Op.FunctionParameter:
    case Op.InBoundsAccessChain:
    case Op.CopyObject:
    case Op.ImageTexelPointer:
    case Op.UntypedVariableKHR:
    case Op.UntypedAccessChainKHR:
    case Op.UntypedInBoundsAccessChainKHR:
    case Op.UntypedImageTexelPointerEXT:
    case Op.BufferPointerEXT:
    case Op.RawAccessChainNV:
    case Op.AllocateNodePayloadsAMDX:
      return true;
    default:
      return false;
  }
}

export const makesVariablePointer = (op: Op): boolean =>
  op === Op.Load ||
  op === Op.Select ||
  op === Op.Phi ||
  op === Op.FunctionCall ||
  op === Op.ConstantNull ||
  op === Op.PtrAccessChain ||
  op === Op.UntypedPtrAccessChainKHR;

export const notPointer = (inst: Inst, operand: number): false =>
  fail(
    "memory/pointer",
    inst,
    `${operandName(inst, operand)} must be a pointer, but ${inst.def(operand)} has ${inst.typeOf(operand)}`,
  );

/** Checks that an operand is a pointer through which memory can be reached. */
export function checkPointer(inst: Inst, cx: Context, operand: number): boolean {
  const pointer = inst.def(operand);
  if (!pointer.type.isPointer) return notPointer(inst, operand);
  if (makesFixedPointer(pointer.op) || cx.addressingModel !== AddressingModel.Logical) return true;
  const isVariable = makesVariablePointer(pointer.op);
  if (isVariable && hasVariablePointers(cx)) return true;
  const message = `with logical addressing, ${opName(inst.op)} cannot use a pointer from ${opName(pointer.op)}`;
  return fail("memory/logical-pointer", inst, message, isVariable ? needs(Capability.VariablePointers) : undefined);
}

const SHARED_CLASSES = [
  StorageClass.Uniform,
  StorageClass.Workgroup,
  StorageClass.CrossWorkgroup,
  StorageClass.Generic,
  StorageClass.Image,
  StorageClass.StorageBuffer,
  StorageClass.PhysicalStorageBuffer,
];

const largestInComposite = /* @__PURE__ */ perType((type, of) =>
  type.isPointer
    ? 8
    : type.op === Op.TypeArray
      ? of(type.element)
      : type.op === Op.TypeRuntimeArray
        ? type.element.isPointer
          ? 8
          : type.element.count === 1
            ? type.element.width >> 3
            : 0
        : type.members.reduce((size, member) => Math.max(size, of(member)), type.width >> 3),
);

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
    return fail(code, inst, `${name} has no meaning on the ${access} of ${opName(inst.op)}`);
  }
  const errors = cx.reporter.errorCount;
  let scope = operand + (mask & MemoryAccess.Aligned ? 2 : 1);
  if (mask & MemoryAccess.MakePointerAvailable) checkMemoryScope(inst, cx, scope++);
  if (mask & MemoryAccess.MakePointerVisible) checkMemoryScope(inst, cx, scope);
  if (cx.reporter.errorCount > errors) return false;
  if (mask & MemoryAccess.NonPrivatePointer) {
    if (!SHARED_CLASSES.includes(pointer.storageClass))
      return fail(code, inst, `NonPrivatePointer needs a pointer into ${classNames(SHARED_CLASSES)}, not ${pointer}`);
  } else if (mask & (MemoryAccess.MakePointerAvailable | MemoryAccess.MakePointerVisible)) {
    return fail(code, inst, "only a shared pointer can be made available or visible", {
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
    return fail(code, inst, `an access through ${pointer} has to state its alignment`, {
      vuid: "PhysicalStorageBuffer64-04708",
      hint: "add the memory operand Aligned",
    });
  }
  const alignment = inst.word(operand + 1);
  if (alignment === 0 || alignment & (alignment - 1))
    return fail(code, inst, `an alignment must be a power of two, but it is ${alignment}`);
  if (!isPhysical) return true;
  const data = pointer.op === Op.TypePointer ? pointer.element : inst.type;
  const least = data.width > 0 ? data.width >> 3 : largestInComposite(data);
  if (alignment >= least) return true;
  return fail(code, inst, `${data} needs an alignment of at least ${least}, but it is ${alignment}`, {
    vuid: "PhysicalStorageBuffer64-06314",
  });
}
