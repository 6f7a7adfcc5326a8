// Loads, stores and copies, and their memory operands.
import { BuiltIn, Capability, Decoration, ExecutionModel, MemoryAccess, Op } from "../../../spec/generated/enums.js";
import { StorageClass } from "../../../spec/generated/enums.js";
import { OperandKind } from "../../../spec/generated/kinds.js";
import { enumName, opName } from "../../../spec/names.js";
import { smallStorageCapability } from "../../../spec/storage-only.js";
import { checkPointer, notPointer } from "../../checks/logical-addressing.js";
import { isMeshEXT, storageOnly } from "../../checks/requirements.js";
import { checkMemoryScope } from "../../checks/scopes.js";
import type { Context } from "../../model/context.js";
import type { EntryPoint, Inst } from "../../model/instructions.js";
import { chainBase, isBuiltIn, originFinder, unarrayed } from "../../model/memory.js";
import { deepHas, Has, perType, throughPointers, typeSearch, type Type } from "../../model/types.js";
import { Pattern, rule, signature, type Topic } from "../../notation/rule.js";
import { addCapability, className, classNames, failAs, modelName } from "../../reporting/messages.js";

const typedRoot = /* @__PURE__ */ originFinder(({ op }) => (op === Op.CopyObject || chainBase(op) === 0 ? 0 : -1));
const untypedRoot = /* @__PURE__ */ originFinder((def) => {
  if (chainBase(def.op) === 1) return 1;
  return (def.op === Op.Load || def.op === Op.AtomicLoad) && def.typeOf(0).op === Op.TypeUntypedPointerKHR ? 0 : -1;
});
const holdsAccelerationStructure = /* @__PURE__ */ typeSearch(
  ({ op }) => op === Op.TypeAccelerationStructureKHR,
  throughPointers,
);
const isHit = ({ model }: EntryPoint): boolean =>
  model === ExecutionModel.AnyHitKHR || model === ExecutionModel.ClosestHitKHR;
const isLoadedFromHeap = (op: Op): boolean =>
  op === Op.TypeImage || op === Op.TypeSampler || op === Op.TypeAccelerationStructureKHR;

function checkLoad(inst: Inst, cx: Context): boolean {
  if (!checkPointer(inst, cx, 0)) return false;
  const { type } = inst;
  const pointer = inst.typeOf(0);
  if (pointer.element !== type && pointer.op === Op.TypePointer)
    return failAs("memory/load-type", inst, `cannot load ${type} through a pointer to ${pointer.element}`);
  if (type.has & Has.RuntimeArray && !cx.options.beforeHlslLegalization)
    return failAs("memory/load-type", inst, `cannot load ${type}, whose size is only known at run time`);
  if (!checkMemoryOperands(inst, 1, pointer, MemoryAccess.MakePointerAvailable)) return false;
  const isPlain = type.op === Op.TypeVector || type.scalar === type || type.op === Op.TypeMatrix;
  if (!isPlain && type.op !== Op.TypePointer && storageOnly(type, cx))
    return failAs("memory/small-type", inst, `${type} has storage-only 8- or 16-bit parts, so load them one by one`);
  if (pointer.storageClass === StorageClass.Output && cx.has(Capability.MeshShadingEXT)) {
    if (cx.entryReaching(inst, isMeshEXT))
      return failAs("memory/write-only", inst, "a mesh shader cannot read its outputs", { vuid: "MeshEXT-07107" });
  }
  return !(isLoadedFromHeap(type.op) && cx.isVulkan && cx.has(Capability.DescriptorHeapEXT)) || checkHeapLoad(inst);
}

function checkPredicated(inst: Inst, cx: Context): boolean {
  if (!checkPointer(inst, cx, 0)) return false;
  const isLoad = inst.op === Op.PredicatedLoadINTEL;
  const pointer = inst.typeOf(0);
  const data = isLoad ? inst.type : inst.typeOf(1);
  if (pointer.op === Op.TypePointer && pointer.element !== data)
    return failAs(
      "memory/predicated",
      inst,
      `cannot ${isLoad ? "load" : "store"} ${data} through a pointer to ${pointer.element}`,
    );
  if (inst.word(3) & MemoryAccess.Volatile)
    return failAs("memory/operands", inst, "a predicated access cannot be Volatile");
  return checkMemoryOperands(
    inst,
    3,
    pointer,
    isLoad ? MemoryAccess.MakePointerAvailable : MemoryAccess.MakePointerVisible,
  );
}

function checkHeapLoad(inst: Inst): boolean {
  const root = untypedRoot(inst.def(0));
  const { op } = inst.type;
  const isSampler = op === Op.TypeSampler;
  if (isBuiltIn(root, isSampler ? BuiltIn.SamplerHeapEXT : BuiltIn.ResourceHeapEXT)) return true;
  if (root.isDecorated(Decoration.DescriptorSet) || root.isDecorated(Decoration.Binding)) return true;
  const isOtherHeap =
    root.op === Op.UntypedVariableKHR && isBuiltIn(root, isSampler ? BuiltIn.ResourceHeapEXT : BuiltIn.SamplerHeapEXT);
  if (!isOtherHeap && root.op !== Op.BufferPointerEXT) return true;
  const heap = isSampler ? "SamplerHeapEXT" : "ResourceHeapEXT";
  return failAs("memory/heap", inst, `${inst.type} must be loaded from the ${heap} built-in, not from ${root}`, {
    vuid: isSampler ? "Result-11336" : op === Op.TypeImage ? "Result-11337" : "Result-11339",
  });
}

function checkWritable(inst: Inst, cx: Context, storageClass: StorageClass): boolean {
  const code = "memory/read-only";
  switch (storageClass) {
    case StorageClass.UniformConstant:
    case StorageClass.Input:
    case StorageClass.PushConstant:
    case StorageClass.ShaderRecordBufferKHR:
      return failAs(code, inst, `cannot store through ${inst.def(0)}: ${className(storageClass)} can only be read`);
    case StorageClass.HitAttributeKHR: {
      const entry = cx.entryReaching(inst, isHit);
      if (!entry) return true;
      const message = `the ${modelName(entry.model)} stage can only read hit attributes`;
      return failAs(code, inst, message, { vuid: "HitAttributeKHR-04703" });
    }
    case StorageClass.Uniform: {
      const root = typedRoot(inst.def(0));
      if (!cx.isVulkan || root.op !== Op.Variable) return true;
      if (!unarrayed(root.type.element).inst.isDecorated(Decoration.Block)) return true;
      return failAs(code, inst, `${root} is a uniform buffer, which can only be read`, { vuid: "Uniform-06925" });
    }
    default:
      return true;
  }
}

const newMatchedPairs = (): Set<string> => new Set();

/** Whether two structs are laid out alike. As in spirv-val, the types of the last members may differ. */
function haveSameLayout(first: Type, second: Type, cx: Context): boolean {
  const matched = cx.memo(newMatchedPairs);
  const seen = new Set<string>();
  const pairs = [[first, second]];
  for (const [a, b] of pairs) {
    const key = `${a.inst.id} ${b.inst.id}`;
    if (a === b || matched.has(key) || seen.has(key)) continue;
    seen.add(key);
    if (a.op !== Op.TypeStruct || b.op !== Op.TypeStruct || a.members.length !== b.members.length) return false;
    const offsets = new Map<number, number>();
    for (const it of b.inst.decorations) if (it.kind === Decoration.Offset) offsets.set(it.member, it.value);
    for (const it of a.inst.decorations)
      if (it.kind === Decoration.Offset && (offsets.get(it.member) ?? it.value) !== it.value) return false;
    for (let i = 0; i < a.members.length - 1; i++) pairs.push([a.members[i], b.members[i]]);
  }
  for (const key of seen) matched.add(key);
  return true;
}

function checkStore(inst: Inst, cx: Context): boolean {
  if (!checkPointer(inst, cx, 0)) return false;
  const code = "memory/store-type";
  const pointer = inst.typeOf(0);
  const type = inst.typeOf(1);
  if (!checkWritable(inst, cx, pointer.storageClass)) return false;
  if (!type.exists || type.op === Op.TypeVoid) return failAs(code, inst, `${inst.def(1)} is no value to store`);
  if (pointer.element !== type && pointer.op === Op.TypePointer) {
    const isAlike = haveSameLayout(pointer.element, type, cx);
    const hint = isAlike ? "valid with --relax-struct-store" : undefined;
    if (!isAlike || !cx.options.relaxStructStore)
      return failAs(code, inst, `cannot store ${type} through a pointer to ${pointer.element}`, { hint });
  }
  if (!checkMemoryOperands(inst, 2, pointer, MemoryAccess.MakePointerVisible)) return false;
  const has = deepHas(type);
  if ((has & Has.Opaque) === 0 || !cx.isVulkan || cx.options.beforeHlslLegalization) return true;
  if ((has & Has.Texture) === 0 && !holdsAccelerationStructure(type)) return true;
  return failAs(code, inst, `cannot store ${type}: images, samplers and acceleration structures stay where they are`, {
    vuid: "OpTypeImage-06924",
  });
}

/** Whether a shader can copy in units of this many bits from or to a storage class. */
function copiesUnits(cx: Context, storageClass: StorageClass, width: 8 | 16): boolean {
  if (storageClass === StorageClass.PhysicalStorageBuffer) return false;
  const capability = smallStorageCapability(storageClass, width);
  if (capability !== undefined && cx.has(capability)) return true;
  return width === 16 && storageClass !== StorageClass.Workgroup && copiesUnits(cx, storageClass, 8);
}

const INTEGER = /* @__PURE__ */ new Pattern("int");

function checkCopySize(inst: Inst, cx: Context, target: StorageClass, source: StorageClass): boolean {
  if (!INTEGER.check(inst, 2)) return false;
  const code = "memory/copy-size";
  const size = inst.def(2).intValue;
  if (size === undefined) return true;
  if (size <= 0) return failAs(code, inst, `the size of a copy must be positive, but it is ${size}`);
  if (size % 4 === 0 || inst.typeOf(2).width !== 32 || !cx.has(Capability.Shader)) return true;
  const width = size % 2 === 0 ? 16 : 8;
  if (cx.has(Capability.Int8) || (width === 16 && cx.has(Capability.Int16))) return true;
  const fits = (unit: 8 | 16): boolean => copiesUnits(cx, source, unit) && copiesUnits(cx, target, unit);
  if (target !== StorageClass.Input && fits(16) && fits(width)) return true;
  const message = `copying ${size} bytes needs ${width}-bit access to ${className(source)} and ${className(target)}`;
  return failAs(
    code,
    inst,
    message,
    addCapability(width === 8 ? Capability.Int8 : Capability.Int16, "VUID-RuntimeSpirv-Size-11165"),
  );
}

function checkCopiedTypes(inst: Inst, target: Type, source: Type): boolean {
  const code = "memory/copy-type";
  const typed = [target, source].filter((it) => it.op === Op.TypePointer).map((it) => it.element);
  if (typed.length === 0) return failAs(code, inst, "a copy between two untyped pointers has no size");
  if (typed.some((it) => it.op === Op.TypeVoid)) return failAs(code, inst, "a copy through a void pointer has no size");
  return typed[0] === typed.at(-1) || failAs(code, inst, `cannot copy ${typed[1]} through a pointer to ${typed[0]}`);
}

function checkCopy(inst: Inst, cx: Context): boolean {
  const target = inst.typeOf(0);
  const source = inst.typeOf(1);
  if (!target.isPointer || !source.isPointer) return notPointer(inst, target.isPointer ? 1 : 0);
  const isSized = inst.op === Op.CopyMemorySized;
  if (
    isSized
      ? !checkCopySize(inst, cx, target.storageClass, source.storageClass)
      : !checkCopiedTypes(inst, target, source)
  )
    return false;
  const checkBoth = (operand: number, forbidden: MemoryAccess): boolean =>
    checkMemoryOperands(inst, operand, target, forbidden) && checkMemoryOperands(inst, operand, source, forbidden);
  const first = isSized ? 3 : 2;
  const second = afterMemoryOperands(inst, first);
  if (second >= inst.count) {
    if (!checkBoth(first, MemoryAccess.None)) return false;
  } else if (cx.minor < 4) {
    return failAs("memory/operands", inst, "a copy takes a second set of memory operands only from SPIR-V 1.4");
  } else if (
    !checkBoth(first, MemoryAccess.MakePointerVisible) ||
    !checkBoth(second, MemoryAccess.MakePointerAvailable)
  ) {
    return false;
  }
  const data = target.element;
  if (!storageOnly(data.isForward ? data.element : data, cx)) return true;
  return failAs("memory/small-type", inst, `cannot copy ${data}, which has storage-only 8- or 16-bit parts`);
}

export const memoryRules: Topic = () => [
  rule("memory/load", [Op.Load], checkLoad),
  rule("memory/store", [Op.Store], checkStore),
  signature("memory/predicated", [Op.PredicatedLoadINTEL], "num*", ["ptr", "bool", "R"], checkPredicated),
  signature("memory/predicated", [Op.PredicatedStoreINTEL], "_", ["ptr", "num*", "bool"], checkPredicated),
  rule("memory/copy", [Op.CopyMemory, Op.CopyMemorySized], checkCopy),
  signature("memory/heap", [Op.BufferPointerEXT], "ptr:Uniform/StorageBuffer", [], (inst, cx) => {
    const root = untypedRoot(inst.def(0));
    if (!isBuiltIn(root, BuiltIn.ResourceHeapEXT))
      cx.report(inst, `the buffer must be in the ResourceHeapEXT built-in, but it comes from ${root}`);
  }),
];

// The optional operands that end a load, a store or a copy.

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
