// Checks each decoration against the result that it ends up on, directly or through a group, and against the others
// there.
import { isAnnotation, isDebug, isExtInst, isType, isVariable } from "../../../spec/classes.js";
import { Capability, Decoration, FPRoundingMode, GLSLstd450, MemoryModel, Op } from "../../../spec/generated/enums.js";
import { OpenCLstd, StorageClass } from "../../../spec/generated/enums.js";
import { opName } from "../../../spec/names.js";
import { checkExecutionScope } from "../../checks/scopes.js";
import type { Context } from "../../model/context.js";
import type { Decor, Inst } from "../../model/instructions.js";
import { dataTypeOf, isBufferClass, isInOrOut, isLocal, unarrayed } from "../../model/memory.js";
import type { Type } from "../../model/types.js";
import { usesOf } from "../../model/uses.js";
import { isNonSemantic, moduleRule, type Topic } from "../../notation/rule.js";
import { decorationName, placeOf } from "../../reporting/messages.js";
import { Field } from "../images/image-properties.js";
import { misdecorated } from "./annotations.js";

function reportOn(target: Inst, decor: Decor, why: string, vuid?: string): void {
  const { cx } = target;
  if (cx.memo(misdecorated).has(target.row)) return;
  cx.report(decor.inst, `${decorationName(decor.kind)} on ${placeOf(target, decor.member)} ${why}`, { vuid });
}

const onlyFor = (target: Inst, decor: Decor, what: string): void =>
  reportOn(target, decor, `is only for ${what}, not an ${opName(target.op)}`);

function checkComponent(target: Inst, decor: Decor, cx: Context): void {
  let type = target.type.isPointer ? target.type.element : target.type;
  const { storageClass } = target.type;
  if (decor.member >= 0) type = cx.type(target.id).members[decor.member];
  else if (target.op !== Op.Variable && target.op !== Op.FunctionParameter)
    return onlyFor(target, decor, "a variable, a parameter or a member");
  else if (target.op === Op.Variable && !isInOrOut(storageClass))
    return reportOn(target, decor, `is only for Input and Output, not ${target.type}`);
  if (!cx.isVulkan) return;
  while (type.op === Op.TypeArray) type = type.element;
  const { width, count } = type;
  const { value } = decor;
  const end = value + (width === 64 ? 2 * count : count);
  if (width === 0 || (type.scalar !== type && !type.isVector))
    reportOn(target, decor, `needs a numeric scalar or vector, not ${type}`, "Component-10583");
  else if (value > 3) reportOn(target, decor, `must be at most 3, but it is ${value}`, "Component-04920");
  else if (width === 64 && count > 2)
    reportOn(target, decor, `cannot place ${type}, which is too wide`, "Component-07703");
  else if (width === 64 && value % 2 === 1) reportOn(target, decor, `must be even for ${type}`, "Component-04923");
  else if (end > 4 && width >= 16) {
    const vuid = width === 64 ? "Component-04922" : "Component-04921";
    reportOn(target, decor, `puts ${type} in components ${value} to ${end - 1}, but a location ends at 3`, vuid);
  }
}

function storesHalves({ element, storageClass }: Type): boolean {
  const isHalf = element.width === 16 && (element.isVector ? element.element : element).op === Op.TypeFloat;
  return isHalf && (isBufferClass(storageClass) || isInOrOut(storageClass));
}

function isDivisionOrRoot(inst: Inst): boolean {
  if (!isExtInst(inst.op)) return inst.op === Op.FDiv;
  const set = inst.cx.setOf(inst)?.alias;
  return set === "OpenCLstd"
    ? inst.word(1) === OpenCLstd.sqrt
    : set === "GLSLstd450" && inst.word(1) === GLSLstd450.Sqrt;
}

function checkRounding(target: Inst, decor: Decor, cx: Context): void {
  const { op } = target;
  if (cx.has(Capability.RoundedDivideSqrtINTEL) && isDivisionOrRoot(target)) return;
  if (cx.has(Capability.Kernel) && op !== Op.FConvert && (op < Op.ConvertFToU || op > Op.ConvertUToF))
    return onlyFor(target, decor, "a conversion to or from a float");
  if (!cx.has(Capability.Shader)) return;
  if (op !== Op.FConvert) return onlyFor(target, decor, "OpFConvert");
  if (cx.isVulkan && decor.value !== FPRoundingMode.RTE && decor.value !== FPRoundingMode.RTZ)
    return reportOn(target, decor, "must be RTE or RTZ in Vulkan", "FPRoundingMode-04675");
  for (const { inst, operand } of usesOf(target)) {
    if (inst.op === Op.FConvert || isDebug(inst.op) || isAnnotation(inst.op) || isNonSemantic(inst)) continue;
    if (inst.op !== Op.Store || operand !== 1)
      return reportOn(target, decor, `is for a value that is only stored, but ${opName(inst.op)} uses it`);
    if (inst.typeOf(0).op !== Op.TypeUntypedPointerKHR && !storesHalves(inst.typeOf(0)))
      return reportOn(target, decor, `is for 16-bit floats in buffers, inputs and outputs, not ${inst.typeOf(0)}`);
  }
}

function isBuffer(variable: Inst): boolean {
  const { storageClass } = variable.type;
  const buffer = unarrayed(dataTypeOf(variable));
  if (storageClass === StorageClass.Uniform) return buffer.isBlock;
  const isStorage = storageClass === StorageClass.StorageBuffer || storageClass === StorageClass.PhysicalStorageBuffer;
  return isStorage && buffer.inst.decoration(Decoration.Block) !== undefined;
}

const bufferPointers = (cx: Context): Set<Type> => new Set(cx.variables.filter(isBuffer).map((it) => it.type));

function checkAccess(target: Inst, decor: Decor, cx: Context): void {
  const { op, type } = target;
  const { storageClass } = type;
  const isReadOnly = decor.kind === Decoration.NonWritable;
  if (decor.member >= 0 || op === Op.RawAccessChainNV) return;
  if (op === Op.BufferPointerEXT) {
    if (isReadOnly && storageClass === StorageClass.Uniform)
      reportOn(target, decor, "is not for a Uniform buffer pointer");
    return;
  }
  if (isVariable(op)) {
    if ((isLocal(storageClass) && isReadOnly && cx.minor >= 4) || storageClass === StorageClass.TileAttachmentQCOM)
      return;
    if (isBuffer(target)) return;
  } else if (op !== Op.FunctionParameter) {
    return onlyFor(target, decor, "a variable or a parameter");
  }
  if (storageClass === StorageClass.UniformConstant) {
    const held = unarrayed(type.element);
    if (held.op === Op.TypeTensorARM || (held.op === Op.TypeImage && held.inst.word(Field.Sampled) === 2)) return;
  }
  if (cx.memo(bufferPointers).has(type)) return;
  const local = isReadOnly ? ", or from SPIR-V 1.4 a Private or Function variable" : "";
  reportOn(target, decor, `needs a buffer, a storage image or a tensor${local}, but it is ${type}`);
}

function canWrap(op: Op): boolean {
  return op === Op.IAdd || op === Op.ISub || op === Op.IMul || op === Op.ShiftLeftLogical || op === Op.SNegate;
}

function checkDecoration(target: Inst, decor: Decor, cx: Context): void {
  const { op } = target;
  switch (decor.kind) {
    case Decoration.Location:
      if (op !== Op.Variable && decor.member < 0) onlyFor(target, decor, "a variable or a member");
      return;
    case Decoration.Block:
    case Decoration.BufferBlock:
      if (op !== Op.TypeStruct) onlyFor(target, decor, "a struct type");
      return;
    case Decoration.RelaxedPrecision:
      if (decor.member < 0 && isType(op)) onlyFor(target, decor, "a value or a member");
      return;
    case Decoration.Component:
      return checkComponent(target, decor, cx);
    case Decoration.FPRoundingMode:
      return checkRounding(target, decor, cx);
    case Decoration.NonWritable:
    case Decoration.NonReadable:
      return checkAccess(target, decor, cx);
    case Decoration.NoSignedWrap:
    case Decoration.NoUnsignedWrap:
      if (!canWrap(op) && !isExtInst(op)) onlyFor(target, decor, "integer arithmetic that can overflow");
      return;
    case Decoration.Uniform:
    case Decoration.UniformId:
      if (!target.type.exists || target.type.op === Op.TypeVoid) reportOn(target, decor, "needs a value to be on");
      else if (decor.kind === Decoration.UniformId) checkExecutionScope(decor.inst, cx, decor.first, target);
      return;
    case Decoration.Coherent:
    case Decoration.Volatile:
      if (cx.memoryModel === MemoryModel.Vulkan)
        reportOn(target, decor, "is replaced by memory operands under the Vulkan memory model");
  }
}

/** Decorations that exclude each other share a slot, which one of them can fill, once. -1 if there is no such limit. */
function slotOf({ kind, member }: Decor): number {
  if (kind === Decoration.UserSemantic) return -1;
  if (member >= 0 && kind === Decoration.ColMajor) return Decoration.RowMajor;
  if (member >= 0) return kind === Decoration.OffsetIdEXT ? Decoration.Offset : kind;
  switch (kind) {
    case Decoration.FuncParamAttr:
      return -1;
    case Decoration.BufferBlock:
      return Decoration.Block;
    case Decoration.Aliased:
      return Decoration.Restrict;
    case Decoration.AliasedPointer:
      return Decoration.RestrictPointer;
    case Decoration.NoContraction:
      return Decoration.FPFastMathMode;
    default:
      return kind;
  }
}

/** False for a decoration on a member that does not exist, which was reported at its instruction. */
const isPlaced = (target: Inst, { member }: Decor): boolean =>
  member < 0 || (target.op === Op.TypeStruct && member < target.count);

function checkConflicts(cx: Context): void {
  // `last` and `previous` link the decorations of each member, so that each is compared only with those of its own
  // member.
  const last: number[] = [];
  const previous: number[] = [];
  for (const row of cx.decorated) {
    const decorations = cx.decorationsOf(row);
    if (decorations.length < 2) continue;
    const target = cx.inst(row);
    for (let i = 0, end = target.op === Op.TypeStruct ? target.count : 0; i <= end; i++) last[i] = -1;
    for (let i = 0; i < decorations.length; i++) {
      const decor = decorations[i];
      const { op } = decor.inst;
      const slot = slotOf(decor);
      previous[i] = -1;
      if (op !== Op.Decorate && op !== Op.MemberDecorate && op !== Op.MemberDecorateIdEXT) continue;
      if (slot < 0 || decor.inst.word(0) !== target.id || !isPlaced(target, decor)) continue;
      let other = last[decor.member + 1];
      while (other >= 0 && slotOf(decorations[other]) !== slot) other = previous[other];
      if (other < 0) {
        previous[i] = last[decor.member + 1];
        last[decor.member + 1] = i;
      } else {
        const { kind } = decorations[other];
        reportOn(target, decor, kind === decor.kind ? "is given twice" : `cannot go with ${decorationName(kind)}`);
      }
    }
  }
}

export const decorationRules: Topic = () => [
  moduleRule("decoration/conflict", checkConflicts),
  moduleRule("decoration/target", (cx) => {
    for (const row of cx.decorated) {
      const target = cx.inst(row);
      const { decorations } = target;
      if (target.op === Op.DecorationGroup || target.type.isBroken) continue;
      for (let i = 0; i < decorations.length; i++)
        if (isPlaced(target, decorations[i])) checkDecoration(target, decorations[i], cx);
    }
  }),
];
