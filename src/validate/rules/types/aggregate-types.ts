// Declarations of arrays, structs, pointers and function types, and that no other type is declared twice.
import { isAggregateType, isType } from "../../../spec/classes.js";
import { BuiltIn, Capability, Decoration, Op, StorageClass } from "../../../spec/generated/enums.js";
import { opName } from "../../../spec/names.js";
import { opcodeTable } from "../../../spec/table.js";
import { checkCapability } from "../../checks/requirements.js";
import type { Context } from "../../model/context.js";
import type { Decor, Inst } from "../../model/instructions.js";
import { isBufferClass, RAY_CLASSES, strideOf } from "../../model/memory.js";
import { Uses } from "../../model/rows.js";
import { Has, isDescriptor, throughPointers, typeSearch, type Type } from "../../model/types.js";
import { isNonSemantic, moduleRule, Pattern, rule, type Topic } from "../../notation/rule.js";
import { className } from "../../reporting/messages.js";

const RUNTIME_ARRAY = "OpTypeRuntimeArray-04680";

/** Says whether `part`, which operand `i` gives, can be the type of a value. */
function checkDataPart(inst: Inst, i: number, part: Type, role: string): boolean {
  if (!part.exists) inst.cx.report(inst, `${role} must be a type declared earlier, but ${inst.def(i)} is not`);
  else if (part.op === Op.TypeVoid || part.op === Op.TypeFunction) inst.cx.report(inst, `${role} cannot be ${part}`);
  else return true;
  return false;
}

const newDeclarationTable = (cx: Context): (Inst | undefined)[] =>
  new Array<undefined>(2 << (32 - Math.clz32(cx.types.length)));

function isSameDeclaration(a: Inst, b: Inst): boolean {
  if (a.op !== b.op || a.count !== b.count) return false;
  for (let i = 0; i < a.count; i++) if (a.word(i) !== b.word(i)) return false;
  return true;
}

/**
 * Finds a repeated declaration in an open-addressed hash table. It cannot fill, as each type takes one slot: for its
 * declaration or for its forward pointer.
 */
function checkUnique(inst: Inst, cx: Context): void {
  const type = inst.op === Op.TypeForwardPointer ? inst.typeAt(0) : cx.type(inst.id);
  if (inst.op === Op.TypeForwardPointer ? !type.isPointer || type.storageClass !== inst.word(1) : type.inst !== inst)
    return;
  const table = cx.memo(newDeclarationTable);
  let hash: number = inst.op;
  for (let i = 0; i < inst.count; i++) hash = Math.imul(hash ^ (hash >>> 15) ^ inst.word(i), 0x9e3779b1);
  const mask = table.length - 1;
  let slot = (hash ^ (hash >>> 16)) & mask;
  while (table[slot] !== undefined && !isSameDeclaration(table[slot]!, inst)) slot = (slot + 1) & mask;
  const first = table[slot];
  if (first === undefined) table[slot] = inst;
  else if (!cx.extensions.has("SPV_VALIDATOR_ignore_type_decl_unique"))
    cx.report(inst, `${type} is already declared, by ${first}; only aggregates and pointers may repeat`);
}

function isBannedInStruct(type: Type, cx: Context): boolean {
  switch (type.op) {
    case Op.TypeImage:
    case Op.TypeSampler:
    case Op.TypeSampledImage:
      return !cx.has(Capability.BindlessTextureNV) && !(isDescriptor(type) && cx.has(Capability.DescriptorHeapEXT));
    case Op.TypePipeStorage:
    case Op.TypeNamedBarrier:
    case Op.TypeOpaque:
      return true;
    default:
      return type.op >= Op.TypeEvent && type.op <= Op.TypePipe;
  }
}

const isBuiltInMember = (it: Decor): boolean =>
  it.kind === Decoration.BuiltIn &&
  it.member >= 0 &&
  it.value !== BuiltIn.ResourceHeapEXT &&
  it.value !== BuiltIn.SamplerHeapEXT;

const hasBuiltInMembers = /* @__PURE__ */ typeSearch(
  (type) => type.inst.decorations.some(isBuiltInMember),
  () => false,
);
const holdsBannedOpaque = /* @__PURE__ */ typeSearch(isBannedInStruct, throughPointers);

function checkStruct(inst: Inst, cx: Context): void {
  const { members, isBlock, has } = cx.type(inst.id);
  for (let i = 0; i < members.length; i++) {
    const member = members[i];
    if (!checkDataPart(inst, i, member, "a struct's member")) return;
    if (isBlock && member.has & Has.Block)
      return cx.report(inst, `member ${i}, ${member}, puts a Block or BufferBlock inside another`);
    if (member.op === Op.TypeStruct && hasBuiltInMembers(member))
      return cx.report(inst, `member ${i} is ${member}, but a struct of built-ins cannot be inside another`);
    if (member.op === Op.TypeRuntimeArray && cx.isVulkan && (!isBlock || i < members.length - 1)) {
      const message = `member ${i} is a runtime array, which Vulkan allows only at the end of a Block or BufferBlock`;
      return cx.report(inst, message, { vuid: RUNTIME_ARRAY });
    }
  }
  if (inst.decorations.some(isBuiltInMember)) {
    const { size } = new Set(inst.decorations.filter(isBuiltInMember).map((it) => it.member));
    if (size !== members.length)
      cx.report(inst, `either all members are built-ins or none, but ${size} of ${members.length} are`);
  }
  if (!(has & (Has.Opaque | Has.Pointer)) || !cx.isVulkan || cx.options.beforeHlslLegalization) return;
  if (holdsBannedOpaque(cx.type(inst.id))) {
    cx.report(inst, "in Vulkan a struct cannot hold an opaque type, such as an image or a sampler", {
      vuid: cx.has(Capability.DescriptorHeapEXT) ? "DescriptorHeapEXT-11482" : "None-04667",
      hint: "valid with --before-hlsl-legalization",
    });
  }
}

function checkUntypedPointer(inst: Inst, cx: Context): void {
  const storageClass: StorageClass = inst.word(0);

  if (!cx.isVulkan || isBufferClass(storageClass)) return;
  if (storageClass === StorageClass.Workgroup)
    checkCapability(inst, Capability.WorkgroupMemoryExplicitLayoutKHR, "Workgroup memory in Vulkan");
  else if (storageClass === StorageClass.UniformConstant || storageClass === StorageClass.Image)
    checkCapability(inst, Capability.DescriptorHeapEXT, `${className(storageClass)} memory in Vulkan`);
  else
    cx.report(inst, `in Vulkan an untyped pointer needs an explicit layout, which ${className(storageClass)} lacks`, {
      vuid: "OpTypeUntypedPointerKHR-11417",
    });
}

function checkForwardPointer(inst: Inst, cx: Context): void {
  const pointer = inst.typeAt(0);
  if (pointer.op !== Op.TypePointer || pointer.inst.typeAt(1).op !== Op.TypeStruct)
    cx.report(inst, `only a pointer to a struct can be declared ahead, but ${inst.def(0)} is ${pointer}`);
  else if (pointer.storageClass !== inst.word(1))
    cx.report(inst, `${pointer} is declared ahead as a pointer into ${className(inst.word(1))}`);
  else if (cx.isVulkan && pointer.storageClass !== StorageClass.PhysicalStorageBuffer)
    cx.report(inst, `in Vulkan only a PhysicalStorageBuffer pointer can be declared ahead, not ${pointer}`, {
      vuid: "OpTypeForwardPointer-04711",
    });
}

function checkFunctionTyped(inst: Inst, cx: Context): void {
  const { type, op } = inst;
  if (type.op === Op.TypeFunction && op !== Op.Function && op !== Op.AsmINTEL && !isNonSemantic(inst))
    cx.report(inst, `the result of ${opName(op)} cannot have a function type`);
}

export const aggregateTypeRules: Topic = () => {
  const length = new Pattern("int const");
  const mayRepeat = [Op.TypePointer, Op.TypeUntypedPointerKHR, Op.TypeNodePayloadArrayAMDX];
  const unique = [...opcodeTable().values].filter(
    (op) => isType(op) && !isAggregateType(op) && !mayRepeat.includes(op),
  );
  const vulkanClasses = [
    StorageClass.Function,
    StorageClass.Input,
    StorageClass.Output,
    StorageClass.Uniform,
    StorageClass.UniformConstant,
    StorageClass.StorageBuffer,
    StorageClass.Image,
    StorageClass.Workgroup,
    StorageClass.Private,
    StorageClass.PushConstant,
    StorageClass.PhysicalStorageBuffer,
    ...RAY_CLASSES,
    StorageClass.ShaderRecordBufferKHR,
    StorageClass.TaskPayloadWorkgroupEXT,
    StorageClass.TileImageEXT,
    StorageClass.NodePayloadAMDX,
    StorageClass.TileAttachmentQCOM,
  ];

  return [
    rule("type/duplicate", unique, checkUnique),
    rule("type/array", [Op.TypeArray, Op.TypeRuntimeArray], (inst, cx) => {
      const { element } = cx.type(inst.id);
      if (!checkDataPart(inst, 0, element, "an array's element")) return;
      if (element.op === Op.TypeRuntimeArray && cx.isVulkan)
        cx.report(inst, "in Vulkan an array's element cannot be a runtime array", { vuid: RUNTIME_ARRAY });
      if (element.isBlock && strideOf(cx.type(inst.id)) && cx.has(Capability.Shader))
        cx.report(inst, `an array of blocks has no stride, but this array of ${element} is given one`);
      if (inst.op === Op.TypeArray && length.check(inst, 1) && (inst.def(1).intValue ?? 1) < 1)
        cx.report(inst, `an array's length must be at least 1, but it is ${inst.def(1).intValue}`);
    }),
    rule("type/struct", [Op.TypeStruct], checkStruct),
    rule("type/pointer", [Op.TypePointer], (inst, cx) => {
      const pointee = inst.typeAt(1);
      if (!pointee.exists || (pointee.inst === inst && !pointee.isForward))
        cx.report(inst, `a pointee must be a type declared earlier, but ${inst.def(1)} is not`);
      else if (pointee.op === Op.TypeFunction)
        checkCapability(inst, Capability.FunctionPointersINTEL, "a pointer to a function");
      if (cx.isVulkan && !vulkanClasses.includes(inst.word(0)))
        cx.report(inst, `Vulkan has no storage class ${className(inst.word(0))}`, { vuid: "None-04643" });
    }),
    rule("type/untyped-pointer", [Op.TypeUntypedPointerKHR], checkUntypedPointer),
    rule("type/forward-pointer", [Op.TypeForwardPointer], checkForwardPointer),
    rule("type/buffer", [Op.TypeBufferEXT], (inst, cx) => {
      if (inst.word(0) !== StorageClass.Uniform && inst.word(0) !== StorageClass.StorageBuffer)
        cx.report(inst, `a buffer is in Uniform or StorageBuffer, not ${className(inst.word(0))}`);
    }),
    rule("type/function", [Op.TypeFunction], (inst, cx) => {
      const { element, members } = cx.type(inst.id);
      const limit = cx.limit("maxFunctionArgs");
      if (element.op !== Op.TypeVoid) checkDataPart(inst, 0, element, "a return type");
      for (let i = 0; i < members.length; i++) if (!checkDataPart(inst, i + 1, members[i], "a parameter")) return;
      if (members.length > limit)
        cx.report(inst, `a function takes at most ${limit} parameters, but this takes ${members.length}`, {
          hint: "raise the limit with --max-function-args",
        });
    }),
    moduleRule("type/function-use", (cx) => cx.eachThatUses(Uses.FunctionType, checkFunctionTyped)),
  ];
};
