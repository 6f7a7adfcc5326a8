// The instructions that decorate: which of them gives which decoration, and to what.
import { isAnnotation, isConstant, isVariable } from "../../../spec/classes.js";
import { BuiltIn, Capability, Decoration, FPFastMathMode, Op, StorageClass } from "../../../spec/generated/enums.js";
import { opName } from "../../../spec/names.js";
import type { Context } from "../../model/context.js";
import type { Inst } from "../../model/instructions.js";
import { RAY_CLASSES } from "../../model/memory.js";
import { isDescriptor, throughPointers, typeSearch } from "../../model/types.js";
import { usesOf } from "../../model/uses.js";
import { opRole, role, type Role } from "../../notation/operand-definitions.js";
import { isNonSemantic, Pattern, rule, type Topic } from "../../notation/rule.js";
import { classNames, decorationName } from "../../reporting/messages.js";

/** The rows that were reported for a decoration which does not belong on them. */
export const misdecorated = (): Set<number> => new Set();

/** Where a decoration may stand. */
class DecorationSpec {
  takesIds = false;
  isMemberOnly = false;
  isNeverOnMember = false;
  target: Role | null = null;
  /** The storage classes that Vulkan allows it in. */
  classes: readonly StorageClass[] | null = null;
  vuid: string | undefined = undefined;
}

const isMemoryObject = ({ op, type }: Inst): boolean =>
  type.isPointer &&
  (isVariable(op) || op === Op.FunctionParameter || op === Op.RawAccessChainNV || op === Op.BufferPointerEXT);

function isByteArray({ cx, id }: Inst): boolean {
  const { isArray, element } = cx.type(id);
  return isArray && element.op === Op.TypeInt && element.width === 8;
}

const convertsMatrix = (def: Inst): boolean =>
  ((def.op >= Op.ConvertFToU && def.op <= Op.FConvert) || def.op === Op.CooperativeMatrixConvertUseEXT) &&
  def.type.op === Op.TypeCooperativeMatrixKHR &&
  def.typeOf(0).op === Op.TypeCooperativeMatrixKHR;

function decorationTable(): Map<Decoration, DecorationSpec> {
  const table = new Map<Decoration, DecorationSpec>();
  const set = (facts: Partial<DecorationSpec>, ...groups: Decoration[][]): void => {
    for (const kind of groups.flat()) table.set(kind, Object.assign(table.get(kind) ?? new DecorationSpec(), facts));
  };
  const blocks = [Decoration.Block, Decoration.BufferBlock, Decoration.GLSLShared, Decoration.GLSLPacked];
  const descriptors = [Decoration.Binding, Decoration.DescriptorSet];
  const interpolation = [Decoration.Flat, Decoration.NoPerspective, Decoration.Centroid, Decoration.Sample];
  const aliasing = [Decoration.Aliased, Decoration.RestrictPointer, Decoration.AliasedPointer];
  const withIds = [Decoration.UniformId, Decoration.AlignmentId, Decoration.MaxByteOffsetId, Decoration.CounterBuffer];
  const ofVariables = [...descriptors, Decoration.Constant, Decoration.Index, Decoration.InputAttachmentIndex];
  const inOut = [StorageClass.Input, StorageClass.Output];
  const scalarSpecs = [Op.SpecConstant, Op.SpecConstantTrue, Op.SpecConstantFalse, Op.SpecConstantDataKHR];
  const strided = [Op.TypeArray, Op.TypeRuntimeArray, Op.TypePointer, Op.TypeUntypedPointerKHR];

  set(
    { takesIds: true },
    withIds,
    [Decoration.ArrayStrideIdEXT, Decoration.OffsetIdEXT, Decoration.AliasScopeINTEL, Decoration.NoAliasINTEL],
    [Decoration.NodeMaxPayloadsAMDX, Decoration.NodeSharesPayloadLimitsWithAMDX, Decoration.PayloadNodeNameAMDX],
    [Decoration.PayloadNodeArraySizeAMDX, Decoration.PayloadNodeBaseIndexAMDX],
  );
  set(
    { isMemberOnly: true },
    [Decoration.RowMajor, Decoration.ColMajor],
    [Decoration.MatrixStride, Decoration.OffsetIdEXT],
  );
  set(
    { isNeverOnMember: true },
    [...blocks, ...aliasing, ...withIds, ...ofVariables],
    [Decoration.SpecId, Decoration.ArrayStride, Decoration.ArrayStrideIdEXT, Decoration.CPacked, Decoration.Uniform],
    [Decoration.SaturatedConversion, Decoration.FuncParamAttr, Decoration.FPRoundingMode, Decoration.FPFastMathMode],
    [Decoration.LinkageAttributes, Decoration.NoContraction, Decoration.Alignment, Decoration.MaxByteOffset],
    [Decoration.NoSignedWrap, Decoration.NoUnsignedWrap, Decoration.NonUniform],
  );

  set({ target: opRole("a scalar specialization constant", ...scalarSpecs) }, [Decoration.SpecId]);
  set({ target: opRole("a struct type", Op.TypeStruct) }, blocks, [Decoration.CPacked]);
  set({ target: opRole("an array or pointer type", ...strided) }, [Decoration.ArrayStride]);
  set({ target: role("an array type of 8-bit integers", isByteArray) }, [Decoration.UTFEncodedKHR]);
  set({ target: role("a conversion of a cooperative matrix", convertsMatrix), isNeverOnMember: true }, [
    Decoration.CooperativeMatrixTransposeEXT,
  ]);
  set({ target: role("a variable", (def) => isVariable(def.op)) }, ofVariables, [
    Decoration.Invariant,
    Decoration.Location,
    Decoration.BuiltIn,
  ]);
  set(
    { target: role("a variable or a pointer parameter", isMemoryObject) },
    [...interpolation, ...aliasing, Decoration.Patch, Decoration.Restrict, Decoration.Volatile, Decoration.Coherent],
    [Decoration.NonWritable, Decoration.NonReadable, Decoration.XfbBuffer, Decoration.XfbStride, Decoration.Component],
    [Decoration.Stream, Decoration.PerPrimitiveEXT],
  );

  const located = [...inOut, ...RAY_CLASSES, StorageClass.ShaderRecordBufferKHR, StorageClass.TileImageEXT];
  const bound = [StorageClass.Uniform, StorageClass.UniformConstant, StorageClass.StorageBuffer];
  set({ classes: located, vuid: "Location-06672" }, [Decoration.Location, Decoration.Component]);
  set({ classes: [StorageClass.Output] }, [Decoration.Index]);
  set({ classes: [...bound, StorageClass.TileAttachmentQCOM], vuid: "DescriptorSet-06491" }, descriptors);
  set({ classes: [StorageClass.UniformConstant], vuid: "InputAttachmentIndex-06678" }, [
    Decoration.InputAttachmentIndex,
  ]);
  set({ classes: inOut, vuid: "Flat-04670" }, interpolation);
  set({ classes: [StorageClass.Input], vuid: "PerVertexKHR-06777" }, [Decoration.PerVertexKHR]);
  return table;
}

function misplaced(inst: Inst, what: string, vuid?: string, found = `an ${opName(inst.def(0).op)}`): void {
  const { cx } = inst;
  cx.memo(misdecorated).add(inst.rowOf(0));
  cx.report(inst, `${decorationName(inst.word(1))} belongs on ${what}, but ${inst.def(0)} is ${found}`, { vuid });
}

function checkTarget(inst: Inst, cx: Context, { target, classes, vuid, isMemberOnly }: DecorationSpec): void {
  const def = inst.def(0);
  if (isMemberOnly) return misplaced(inst, "a struct's member");
  if (inst.word(1) === Decoration.BuiltIn && inst.word(2) === BuiltIn.WorkgroupSize && cx.has(Capability.Shader)) {
    if (!isConstant(def.op)) misplaced(inst, "a constant when it is WorkgroupSize");
    return;
  }
  if (target !== null && !target.test(def, inst)) return misplaced(inst, target.what);
  if (classes === null || !cx.isVulkan) return;
  // An untyped variable is taken for a buffer.
  if (classes.includes(def.type.op === Op.TypePointer ? def.type.storageClass : StorageClass.Uniform)) return;

  misplaced(inst, `a variable in ${classNames(classes)}`, vuid, `${def.type}`);
}

function checkFastMath(inst: Inst, cx: Context): void {
  const implied = FPFastMathMode.AllowContract | FPFastMathMode.AllowReassoc;
  if (inst.word(2) & FPFastMathMode.AllowTransform && (inst.word(2) & implied) !== implied)
    cx.report(inst, "AllowTransform needs AllowContract and AllowReassoc with it");
}

/** Says whether operand `i` names a struct, and the next one of its members. */
function checkMemberAt(inst: Inst, i: number): boolean {
  const struct = inst.def(i);
  if (struct.op !== Op.TypeStruct) inst.cx.report(inst, `${struct} is an ${opName(struct.op)}, so it has no members`);
  else if (inst.word(i + 1) >= struct.count)
    inst.cx.report(inst, `${struct} has ${struct.count} members, so it has no member ${inst.word(i + 1)}`);
  else return true;
  return false;
}

function checkParametersPrecede(inst: Inst, cx: Context, first: number): void {
  for (let i = first; i < inst.count; i++) {
    if (inst.def(i).at >= inst.def(0).at)
      return cx.report(inst, `the parameter ${inst.def(i)} must be defined before the target ${inst.def(0)}`);
  }
}

function checkGroupTargets(inst: Inst, cx: Context): void {
  if (inst.def(0).op !== Op.DecorationGroup)
    return cx.report(inst, `${inst.def(0)} must be a decoration group, but it is an ${opName(inst.def(0).op)}`);
  if (inst.op === Op.GroupMemberDecorate) {
    for (let i = 1; i + 1 < inst.count; i += 2) if (!checkMemberAt(inst, i)) return;
    return;
  }
  const seen = new Set<number>();
  for (let i = 1; i < inst.count; i++) {
    const target = inst.def(i);
    if (target.op === Op.DecorationGroup) return cx.report(inst, `a group cannot be applied to the group ${target}`);
    if (seen.has(target.row)) return cx.report(inst, `${target} is listed twice`);
    seen.add(target.row);
  }
}

export const annotationRules: Topic = () => {
  const table = decorationTable();
  const anywhere = new DecorationSpec();
  const int32 = new Pattern("int32");
  const holdsDescriptor = typeSearch(isDescriptor, throughPointers);
  const checkHeapLayout = (inst: Inst, cx: Context, parameter: number): void => {
    const name = decorationName(inst.word(parameter - 1));
    if (!int32.check(inst, parameter, undefined, `the parameter of ${name}`)) return;
    if (!holdsDescriptor(inst.typeAt(0)))
      cx.report(inst, `${name} is for types that hold descriptors, but ${inst.typeAt(0)} holds none`);
  };

  return [
    rule("annotation/target", [Op.Decorate], (inst, cx) => {
      const kind: Decoration = inst.word(1);
      const spec = table.get(kind) ?? anywhere;
      if (spec.takesIds) return cx.report(inst, `${decorationName(kind)} takes ids, so it needs OpDecorateId`);
      if ((kind === Decoration.GLSLShared || kind === Decoration.GLSLPacked) && cx.isVulkan)
        return cx.report(inst, `Vulkan has no ${decorationName(kind)} layout`, { vuid: "GLSLShared-04669" });
      if (kind === Decoration.FPFastMathMode) checkFastMath(inst, cx);
      if (inst.def(0).op !== Op.DecorationGroup) checkTarget(inst, cx, spec);
    }),
    rule("annotation/id", [Op.DecorateId], (inst, cx) => {
      const kind: Decoration = inst.word(1);
      const { takesIds, isMemberOnly } = table.get(kind) ?? anywhere;
      if (!takesIds) return cx.report(inst, `${decorationName(kind)} takes no ids, so it needs OpDecorate`);
      if (inst.def(0).op === Op.DecorationGroup) return cx.report(inst, "OpDecorateId cannot decorate a group");
      if (isMemberOnly) return misplaced(inst, "a struct's member");
      if (kind === Decoration.ArrayStrideIdEXT) {
        if (!inst.typeAt(0).isArray) return misplaced(inst, "an array type");
        if (inst.def(2).intValue === 0) return cx.report(inst, "an array's stride cannot be 0");
        checkHeapLayout(inst, cx, 2);
      }
      checkParametersPrecede(inst, cx, 2);
    }),
    rule("annotation/member", [Op.MemberDecorate, Op.MemberDecorateIdEXT], (inst, cx) => {
      const kind: Decoration = inst.word(2);
      if (!checkMemberAt(inst, 0)) return;
      if (table.get(kind)?.isNeverOnMember) return cx.report(inst, `${decorationName(kind)} cannot be on a member`);
      if (inst.op === Op.MemberDecorate) return;
      if (kind !== Decoration.OffsetIdEXT)
        return cx.report(inst, `OpMemberDecorateIdEXT gives only OffsetIdEXT, not ${decorationName(kind)}`);
      checkHeapLayout(inst, cx, 3);
      checkParametersPrecede(inst, cx, 3);
    }),
    rule("annotation/group", [Op.GroupDecorate, Op.GroupMemberDecorate], checkGroupTargets),
    rule("annotation/group", [Op.DecorationGroup], (group, cx) => {
      for (const { inst } of usesOf(group)) {
        const { op } = inst;
        if (op === Op.Decorate || op === Op.GroupDecorate || op === Op.GroupMemberDecorate || op === Op.Name) continue;
        // The other annotations that can name a group report it themselves.
        if (isAnnotation(op) ? op === Op.DecorateString || op === Op.MemberDecorateString : !isNonSemantic(inst))
          cx.report(inst, `${opName(op)} cannot use the decoration group ${group}`);
      }
    }),
  ];
};
