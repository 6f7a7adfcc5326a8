// Instructions that make pointers from pointers, measure what they point at, or compare them.
import { firstIndexOf, isVariable } from "../../../spec/classes.js";
import { AddressingModel, Capability, Decoration, Op, RawAccessChainOperands } from "../../../spec/generated/enums.js";
import { StorageClass } from "../../../spec/generated/enums.js";
import { opName } from "../../../spec/names.js";
import { allowsVariablePointer, checksLogicalPointers, hasLogicalPointers } from "../../checks/logical-addressing.js";
import { hasVariablePointers, variablePointerHint } from "../../checks/logical-addressing.js";
import type { Context } from "../../model/context.js";
import type { Inst } from "../../model/instructions.js";
import { chainBase, chainStart, dataTypeOf, isBufferClass, originFinder, strideOf } from "../../model/memory.js";
import { typeSearch, type Type } from "../../model/types.js";
import { rule, signature, type Topic } from "../../notation/rule.js";
import { className, failAs } from "../../reporting/messages.js";

const original = /* @__PURE__ */ originFinder(({ op }) => (op === Op.CopyObject ? 0 : -1));
const holdsBlock = /* @__PURE__ */ typeSearch(
  (type) => type.isBlock,
  (type) => !type.isPointer,
);
const isArrayWithBlocks = (type: Type): boolean => type.op === Op.TypeArray && holdsBlock(type);

const isIndexable = (type: Type): boolean =>
  type.isVector ||
  type.isArray ||
  type.op === Op.TypeMatrix ||
  type.isCooperativeMatrix ||
  type.op === Op.TypeNodePayloadArrayAMDX;

function checkBaseType(inst: Inst): boolean {
  const code = "access-chain/base";
  const type = inst.typeAt(0);
  if (!type.exists || type.isPointer)
    return failAs(code, inst, `the base type must be a type other than a pointer, but it is ${inst.def(0)}`);
  const base = original(inst.def(1));
  if (!isVariable(base.op)) return true;
  const data = dataTypeOf(base);
  if (data === type || !data.exists || !(isArrayWithBlocks(data) || isArrayWithBlocks(type))) return true;
  return failAs(code, inst, `an array of blocks cannot be reinterpreted, but ${base} holds ${data}, not ${type}`);
}

function checkChain(inst: Inst, cx: Context): boolean {
  const { op, type } = inst;
  const baseAt = chainBase(op);
  const isTyped = baseAt === 0;
  if (type.op !== (isTyped ? Op.TypePointer : Op.TypeUntypedPointerKHR))
    return failAs(
      "access-chain/type",
      inst,
      `${opName(op)} gives ${isTyped ? "a " : "an un"}typed pointer, not ${type}`,
    );
  if (!isTyped && !checkBaseType(inst)) return false;
  const base = inst.typeOf(baseAt);
  if (isTyped ? base.op !== Op.TypePointer : !base.isPointer) {
    const expected = isTyped ? "a typed pointer" : "a pointer";
    return failAs("access-chain/base", inst, `the base must be ${expected}, but ${inst.def(baseAt)} has ${base}`);
  }
  if (base.storageClass !== type.storageClass)
    return failAs(
      "access-chain/type",
      inst,
      `the result must stay in ${className(base.storageClass)}, but it is ${type}`,
    );

  const first = firstIndexOf(op);
  const limit = cx.limit("maxAccessChainIndexes");
  if (inst.count - first > limit) {
    const message = `${inst.count - first} indexes are more than the limit of ${limit}`;
    return failAs("limit/access-chain-indexes", inst, message, { hint: "raise --max-access-chain-indexes" });
  }
  const code = "access-chain/index";
  let part = isTyped ? base.element : inst.typeAt(0);
  for (let i = first; i < inst.count; i++) {
    const index = inst.def(i);
    if (index.type.op !== Op.TypeInt)
      return failAs(code, inst, `an index is an integer, but ${index} has ${index.type}`);
    const value = index.intValue;
    if (part.op === Op.TypeStruct) {
      if (value === undefined)
        return failAs(code, inst, `only OpConstant can pick a member of ${part}, but ${index} is ${opName(index.op)}`);
      if (value < 0 || value >= part.members.length)
        return failAs(code, inst, `${part} has ${part.members.length} members, so there is none at index ${value}`);
      part = part.members[value];
    } else if (!isIndexable(part)) {
      return failAs(code, inst, `index ${i - first + 1} of ${inst.count - first} is into ${part}, which has no parts`);
    } else {
      const isNegative = value !== undefined && value < 0;
      if (isNegative && checksLogicalPointers(cx) && type.storageClass !== StorageClass.PhysicalStorageBuffer)
        return failAs(code, inst, `a logical pointer takes no negative index, but ${index} is ${value}`);
      part = part.element;
    }
  }
  if (!isTyped || part === type.element) return true;
  return failAs("access-chain/type", inst, `the indexes lead to ${part}, but the result points at ${type.element}`);
}

function hasExplicitLayout(storageClass: StorageClass, cx: Context): boolean {
  return storageClass === StorageClass.Workgroup
    ? cx.has(Capability.WorkgroupMemoryExplicitLayoutKHR)
    : isBufferClass(storageClass);
}

function checkElement(inst: Inst, cx: Context): boolean {
  const code = "access-chain/element";
  const baseAt = chainBase(inst.op);
  const base = inst.typeOf(baseAt);
  const { storageClass } = base;
  const element = inst.def(baseAt + 1);
  if (element.type.op !== Op.TypeInt)
    return failAs(code, inst, `the element is an integer, but ${element} has ${element.type}`);
  if (element.intValue && chainStart(inst).isBlock)
    return failAs(code, inst, `${chainStart(inst)} is a block, so the element must be 0, not ${element.intValue}`);

  if (!strideOf(base) && cx.has(Capability.Shader) && hasExplicitLayout(storageClass, cx))
    return failAs(code, inst, `${base} has no stride to step by`, { hint: `decorate ${base.inst} with ArrayStride` });
  if (!cx.isVulkan || storageClass === StorageClass.PhysicalStorageBuffer) return true;
  if (baseAt === 1 && cx.has(Capability.UntypedPointersKHR)) return true;
  if (allowsVariablePointer(base)) return true;
  const vuid =
    storageClass === StorageClass.Workgroup
      ? "Base-07651"
      : storageClass === StorageClass.StorageBuffer
        ? "Base-07652"
        : "Base-07650";
  return failAs(
    code,
    inst,
    `${opName(inst.op)} cannot step a pointer into ${className(storageClass)}`,
    variablePointerHint(base, vuid),
  );
}

function checkRawChain(inst: Inst, cx: Context): void {
  const { op, element, storageClass } = inst.type;
  const stride = inst.def(1);
  const perElement = inst.word(4) & RawAccessChainOperands.RobustnessPerElementNV;
  const perComponent = inst.word(4) & RawAccessChainOperands.RobustnessPerComponentNV;
  if (
    op !== Op.TypePointer ||
    element.op === Op.TypeArray ||
    element.op === Op.TypeMatrix ||
    element.op === Op.TypeStruct
  )
    cx.report(inst, `expected a typed pointer to no array, matrix or struct, but found ${inst.type}`);
  else if (stride.op !== Op.Constant) cx.report(inst, `the stride must be OpConstant, not ${opName(stride.op)}`);
  else if (perElement && perComponent) cx.report(inst, "robustness is per element or per component, but not both");
  else if (perElement && stride.intValue === 0) cx.report(inst, "robustness per element needs a stride other than 0");
  else if ((perElement || perComponent) && storageClass === StorageClass.PhysicalStorageBuffer)
    cx.report(inst, "a pointer into PhysicalStorageBuffer has no bounds to be robust against");
}

function checkArrayLength(inst: Inst, cx: Context): void {
  const pointerAt = inst.op === Op.ArrayLength ? 0 : 1;
  const pointer = inst.typeOf(pointerAt);
  const struct = pointerAt === 0 ? pointer.element : inst.typeAt(0);
  const last = struct.members.length - 1;
  const member = inst.word(pointerAt + 1);
  if (struct.op !== Op.TypeStruct || struct.members[last]?.op !== Op.TypeRuntimeArray)
    cx.report(inst, `expected a struct that ends in a runtime array, but found ${struct}`);
  else if (member !== last) cx.report(inst, `the runtime array of ${struct} is member ${last}, not ${member}`);
  else if (cx.isVulkan && pointer.storageClass === StorageClass.Uniform && struct.inst.isDecorated(Decoration.Block))
    cx.report(inst, "an array in a uniform buffer has no length to ask for", { vuid: "OpArrayLength-11805" });
}

function checkComparison(inst: Inst, cx: Context): void {
  const left = inst.typeOf(0);
  const right = inst.typeOf(1);
  const { storageClass } = left;
  const isLoose = inst.op !== Op.PtrDiff && (left.op !== Op.TypePointer || right.op !== Op.TypePointer);

  const isAllowed =
    cx.addressingModel === AddressingModel.Logical
      ? allowsVariablePointer(left)
      : storageClass !== StorageClass.PhysicalStorageBuffer && (!hasLogicalPointers(cx) || hasVariablePointers(cx));
  if (isLoose ? storageClass !== right.storageClass : left !== right)
    cx.report(inst, `cannot compare ${left} with ${right}`);
  else if (!isAllowed)
    cx.report(inst, `cannot compare pointers into ${className(storageClass)}`, variablePointerHint(left));
}

export const accessChainRules: Topic = () => [
  rule("access-chain/type", [Op.AccessChain, Op.InBoundsAccessChain, Op.InBoundsPtrAccessChain], checkChain),
  rule("access-chain/type", [Op.UntypedAccessChainKHR, Op.UntypedInBoundsAccessChainKHR], checkChain),
  rule(
    "access-chain/type",
    [Op.PtrAccessChain, Op.UntypedPtrAccessChainKHR, Op.UntypedInBoundsPtrAccessChainKHR],
    (inst, cx) => checkChain(inst, cx) && checkElement(inst, cx),
  ),
  signature(
    "access-chain/raw",
    [Op.RawAccessChainNV],
    "ptr:StorageBuffer/PhysicalStorageBuffer/Uniform",
    ["_", "int", "int32", "int32"],
    checkRawChain,
  ),
  signature("memory/array-length", [Op.ArrayLength], "uint32/64", ["TypePointer"], checkArrayLength),
  signature(
    "memory/array-length",
    [Op.UntypedArrayLengthKHR],
    "uint32/64",
    ["_", "TypeUntypedPointerKHR"],
    checkArrayLength,
  ),
  signature("memory/comparison", [Op.PtrEqual, Op.PtrNotEqual], "bool", ["ptr", "ptr"], checkComparison),
  signature("memory/comparison", [Op.PtrDiff], "int", ["ptr", "ptr"], checkComparison),
];
