// Which memory must have an explicit layout under Vulkan, by which rules, and which must have none.
import type { LayoutRules } from "../../../analysis/layout.js";
import { Capability, Decoration, Op, StorageClass } from "../../../spec/generated/enums.js";
import type { Context } from "../../model/context.js";
import type { Decor, Inst } from "../../model/instructions.js";
import { chainBase, isLocal, strideOf } from "../../model/memory.js";
import { Uses } from "../../model/rows.js";
import type { Type } from "../../model/types.js";
import { moduleRule, rule, type Topic } from "../../notation/rule.js";
import type { ValidateOptions } from "../../options.js";
import { className, decorationName, failAs } from "../../reporting/messages.js";
import { OffsetChecker, type LayoutFault } from "./offsets-and-strides.js";

const VUID = "None-10684";

/** Memory that `inst` sees as `type`, and that must be laid out. */
interface View {
  readonly inst: Inst;
  readonly type: Type;
  readonly storageClass: StorageClass;
}

const isDecoratedBlock = ({ inst }: Type): boolean => inst.isDecorated(Decoration.Block);

const forbidsLayout = (storageClass: StorageClass, cx: Context): boolean =>
  storageClass === StorageClass.UniformConstant || (cx.minor > 4 && isLocal(storageClass));

function isLayoutDecoration({ kind }: Decor): boolean {
  // Block, BufferBlock, RowMajor, ColMajor, ArrayStride and MatrixStride are numbered in a row.
  if (kind >= Decoration.Block && kind <= Decoration.MatrixStride) return true;
  return kind === Decoration.Offset || kind === Decoration.OffsetIdEXT || kind === Decoration.ArrayStrideIdEXT;
}

/** The types that have a layout decoration at any depth, each with one such. */
function findLaidOut(cx: Context): Map<Type, Decor> {
  const found = new Map<Type, Decor>();
  for (const type of cx.types) {
    const isPointer = type.op === Op.TypePointer;
    if (isPointer && !forbidsLayout(type.storageClass, cx)) continue;
    let decor = type.inst.decorations.find(isLayoutDecoration);
    if (isPointer || type.isArray) decor ??= found.get(type.element);
    if (type.op === Op.TypeStruct) for (const member of type.members) decor ??= found.get(member);
    if (decor) found.set(type, decor);
  }
  return found;
}

/** An array of descriptors is not in memory, so it has no stride. */
function descriptorIn(array: Type, inst: Inst): Type {
  if (strideOf(array))
    failAs("block-layout/forbidden", inst, `${array} is an array of descriptors, so it cannot have an ArrayStride`, {
      vuid: VUID,
    });
  return array.element;
}

/** The untyped pointer that an instruction goes through, and the type as which it sees the memory. */
function untypedAccess(inst: Inst): [pointer: Type, data: Type] | undefined {
  switch (inst.op) {
    case Op.UntypedVariableKHR:
      return inst.count > 1 ? [inst.type, inst.typeAt(1)] : undefined;

    case Op.UntypedArrayLengthKHR:
      return [inst.typeOf(1), inst.typeAt(0)];
    case Op.Load:
    case Op.Store:
      if (inst.typeOf(0).op !== Op.TypeUntypedPointerKHR) return undefined;
      return [inst.typeOf(0), inst.op === Op.Load ? inst.type : inst.typeOf(1)];
    default:
      return chainBase(inst.op) === 1 ? [inst.type, inst.typeAt(0)] : undefined;
  }
}

function viewOf(inst: Inst, cx: Context, hasUntyped: boolean): View | undefined {
  const { storageClass, element: type } = inst.type;
  if (inst.op === Op.Variable) {
    const isBuffer = storageClass === StorageClass.Uniform || storageClass === StorageClass.StorageBuffer;
    if (isBuffer) return { inst, storageClass, type: type.isArray ? descriptorIn(type, inst) : type };
    const isLaidOut =
      storageClass === StorageClass.PushConstant || (storageClass === StorageClass.Workgroup && isDecoratedBlock(type));
    return isLaidOut ? { inst, storageClass, type } : undefined;
  }
  if (
    inst.type.op === Op.TypePointer &&
    (storageClass === StorageClass.PhysicalStorageBuffer || inst.op === Op.BufferPointerEXT)
  )
    return { inst, storageClass, type };
  const access = hasUntyped ? untypedAccess(inst) : undefined;
  if (!access) return undefined;
  const [pointer, data] = access;
  const seen = data.isArray && data.element.isBlock ? descriptorIn(data, inst) : data;
  if (inst.op !== Op.UntypedVariableKHR || storageClass !== StorageClass.Workgroup || isDecoratedBlock(seen))
    return { inst, storageClass: pointer.storageClass, type: seen };
  cx.report(inst, `an untyped Workgroup variable must hold a Block struct, but ${inst} holds ${seen}`, { vuid: VUID });
  return undefined;
}

function findViews(cx: Context): View[] {
  const hasUntyped = cx.has(Capability.UntypedPointersKHR);
  const hasPointers = cx.has(Capability.PhysicalStorageBufferAddresses) || cx.has(Capability.DescriptorHeapEXT);
  const views: View[] = [];
  const add = (inst: Inst): void => {
    const view = viewOf(inst, cx, hasUntyped);
    if (view) views.push(view);
  };
  if (hasUntyped) for (const inst of cx.insts()) add(inst);
  else if (hasPointers) cx.eachThatUses(Uses.PointerResult, add);
  else cx.variables.forEach(add);
  return views;
}

function rulesFor({ storageClass, type }: View, options: ValidateOptions): LayoutRules {
  switch (storageClass) {
    case StorageClass.Workgroup:
      return options.workgroupScalarBlockLayout ? "scalar" : "std430";
    case StorageClass.Uniform:
      if (options.scalarBlockLayout) return "scalar";
      return options.uniformBufferStandardLayout || type.inst.isDecorated(Decoration.BufferBlock) ? "std430" : "std140";
    case StorageClass.StorageBuffer:
    case StorageClass.PushConstant:
    case StorageClass.UniformConstant:
    case StorageClass.PhysicalStorageBuffer:
      return options.scalarBlockLayout ? "scalar" : "std430";
    default:
      return "std430";
  }
}

function findFaults(cx: Context, views: readonly View[], options: ValidateOptions): [View, LayoutFault][] {
  const relaxed = options.relaxBlockLayout === true || cx.env.apiVersion > 10;
  const checkers: Partial<Record<LayoutRules, OffsetChecker>> = {};
  const faults: [View, LayoutFault][] = [];
  for (const view of views) {
    const rules = rulesFor(view, options);
    for (const fault of (checkers[rules] ??= new OffsetChecker(cx, rules, relaxed)).check(view.type))
      faults.push([view, fault]);
  }
  return faults;
}

/** The mildest flags under which every layout in the module is valid. */
function hintFor(cx: Context, views: readonly View[]): string | undefined {
  const choices: (keyof ValidateOptions)[][] = [
    ["relaxBlockLayout"],
    ["uniformBufferStandardLayout"],
    ["relaxBlockLayout", "uniformBufferStandardLayout"],
    ["scalarBlockLayout"],
    ["workgroupScalarBlockLayout"],
    ["scalarBlockLayout", "workgroupScalarBlockLayout"],
  ];
  const flags = choices.find(
    (names) =>
      findFaults(cx, views, { ...cx.options, ...Object.fromEntries(names.map((it) => [it, true])) }).length === 0,
  );
  return flags && `valid with ${flags.map((it) => `--${it.replace(/[A-Z]/g, "-$&").toLowerCase()}`).join(" ")}`;
}

export const explicitLayoutRules: Topic = () => [
  rule("block-layout/forbidden", [Op.Variable], (inst, cx) => {
    const { storageClass, element } = inst.type;
    if (!cx.isVulkan || element.scalar.op === element.op || element.isVector) return;
    if (storageClass === StorageClass.Workgroup ? isDecoratedBlock(element) : !forbidsLayout(storageClass, cx)) return;
    const decor = cx.memo(findLaidOut).get(element);
    if (!decor) return;
    const found = `${inst} holds ${element}, which has ${decorationName(decor.kind)} on it or within it`;
    cx.report(inst, `${className(storageClass)} memory cannot have an explicit layout, but ${found}`, { vuid: VUID });
  }),
  moduleRule("block-layout/untyped", (cx) => {
    if (!cx.isVulkan) return;
    const views = findViews(cx);
    if (views.length === 0 || cx.options.skipBlockLayout) return;
    const faults = findFaults(cx, views, cx.options);
    const hint = faults.length > 0 ? hintFor(cx, views) : undefined;
    const reported = new Set<Type>();
    for (const [view, { code, type, message, vuid }] of faults) {
      if (reported.has(type)) continue;
      reported.add(type);
      const where = `in ${className(view.storageClass)} memory with the ${rulesFor(view, cx.options)} layout`;
      failAs(`block-layout/${code}`, type.inst, `${where}, ${message}`, { vuid, hint });
    }
  }),
];
