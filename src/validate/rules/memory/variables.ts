// Variables: which types, initializers, decorations and stages go with which storage class.
import { hasLocalSize, isConstant, isSpecConstant, isVariable } from "../../../spec/classes.js";
import { BuiltIn, Capability, Decoration, Dim, ExecutionModel, Op } from "../../../spec/generated/enums.js";
import { StorageClass } from "../../../spec/generated/enums.js";
import { OperandKind } from "../../../spec/generated/kinds.js";
import { opName } from "../../../spec/names.js";
import { smallStorageCapability } from "../../../spec/storage-only.js";
import { allowsVariablePointer, checksLogicalPointers, variablePointerHint } from "../../checks/logical-addressing.js";
import { arithmeticCapability, storageOnly, type Barred } from "../../checks/requirements.js";
import type { Context } from "../../model/context.js";
import type { Fn, Inst } from "../../model/instructions.js";
import { dataTypeOf, isBufferClass, isBuiltIn, isInOrOut, isLocal, RAY_CLASSES } from "../../model/memory.js";
import { unarrayed } from "../../model/memory.js";
import { deepHas, Has, perType, throughPointers, typeSearch, type Type } from "../../model/types.js";
import { usesOf } from "../../model/uses.js";
import { moduleRule, rule, type Topic } from "../../notation/rule.js";
import { addCapability, className, failAs } from "../../reporting/messages.js";
import { dimOf, Field } from "../images/image-properties.js";

/** A variable, where it lives, and what it holds. */
type VariableCheck = (inst: Inst, cx: Context, storageClass: StorageClass, data: Type) => boolean;
const NEVER_INITIALIZED = [
  StorageClass.Input,
  StorageClass.TaskPayloadWorkgroupEXT,
  StorageClass.HitObjectAttributeNV,
  StorageClass.HitObjectAttributeEXT,
];
const MAY_HOLD_BOOL = [
  StorageClass.Workgroup,
  StorageClass.CrossWorkgroup,
  StorageClass.UniformConstant,
  StorageClass.TaskPayloadWorkgroupEXT,
  StorageClass.NodePayloadAMDX,
];
const UNIFORM_CONSTANT_TYPES = [
  Op.TypeImage,
  Op.TypeSampler,
  Op.TypeSampledImage,
  Op.TypeTensorARM,
  Op.TypeAccelerationStructureKHR,
];

const holdsPlainBool = /* @__PURE__ */ perType((type, of) =>
  type.has & Has.Bool && !type.inst.isDecorated(Decoration.BuiltIn)
    ? +(type.op === Op.TypeBool || of(type.element) > 0 || type.members.some(of))
    : 0,
);
const holdsLongVector = /* @__PURE__ */ typeSearch((type) => type.isVector && type.count > 4, throughPointers);
const holdsSpecializedVector = /* @__PURE__ */ typeSearch(
  (type) => type.op === Op.TypeVectorIdEXT && isSpecConstant(type.inst.def(1).op),
  throughPointers,
);
/** The id of the first logical pointer type in a type. */
const firstPointer = /* @__PURE__ */ perType((type, of) =>
  (type.has & Has.LogicalPointer) === 0
    ? 0
    : type.isPointer
      ? type.inst.id
      : type.members.reduce((id, member) => id || of(member), of(type.element)),
);
const pointerChainEnd = /* @__PURE__ */ perType((type, of) =>
  type.op === Op.TypePointer ? of(type.element) || type.inst.id : 0,
);

const cannotHold = (inst: Inst, what: string): string =>
  `a variable in ${className(inst.word(0))} cannot hold ${what}, but ${inst} holds ${dataTypeOf(inst)}`;

const checkDeclaration: VariableCheck = (inst, cx, storageClass, data) => {
  const code = "variable/storage-class";
  const isTyped = inst.op === Op.Variable;
  if (inst.type.op !== (isTyped ? Op.TypePointer : Op.TypeUntypedPointerKHR)) {
    const expected = isTyped ? "a typed" : "an untyped";
    return failAs("variable/type", inst, `${opName(inst.op)} needs ${expected} pointer type, but it has ${inst.type}`);
  }
  if (storageClass !== inst.type.storageClass)
    return failAs(code, inst, `${inst} is declared in ${className(storageClass)}, but its type is ${inst.type}`);
  if (storageClass === StorageClass.Generic || storageClass === StorageClass.PhysicalStorageBuffer)
    return failAs(code, inst, `no variable can be declared in ${className(storageClass)}`);
  if (storageClass === StorageClass.Function) {
    if (inst.fn === null) return failAs(code, inst, "a variable in Function must be declared inside a function");
  } else if (inst.block !== 0) {
    return failAs(code, inst, `a variable in ${className(storageClass)} must be declared outside functions`);
  }
  if (isTyped || data.exists) return true;
  if (inst.count > 1) return failAs("variable/type", inst, `the data type must be a type, but ${inst.def(1)} is not`);
  const isHeap = isBuiltIn(inst, BuiltIn.SamplerHeapEXT) || isBuiltIn(inst, BuiltIn.ResourceHeapEXT);
  const isHandle = storageClass === StorageClass.UniformConstant;
  if (cx.isVulkan ? isHandle && isHeap : !isLocal(storageClass) && storageClass !== StorageClass.Workgroup) return true;
  const unless = isHandle ? ", unless it is a descriptor heap" : "";
  return failAs("variable/type", inst, `an untyped variable in ${className(storageClass)} needs a data type${unless}`, {
    vuid: isHandle ? "OpUntypedVariableKHR-11347" : "OpUntypedVariableKHR-11167",
  });
};

const checkInitializer: VariableCheck = (inst, cx, storageClass, data) => {
  const operand = inst.op === Op.Variable ? 1 : 2;
  if (inst.count <= operand) return true;
  const code = "variable/initializer";
  const value = inst.def(operand);
  const isGlobal = isVariable(value.op) && value.word(0) !== StorageClass.Function;
  const isFixed =
    isConstant(value.op) || value.op === Op.ConstantFunctionPointerINTEL || value.op === Op.ConstantSizeOfEXT;
  if (!isFixed && !isGlobal)
    return failAs(code, inst, `expected a constant or a global variable to start from, but found ${opName(value.op)}`);
  if (value.type !== data) return failAs(code, inst, `${inst} holds ${data}, but its initializer is ${value.type}`);
  if (isLocal(storageClass) || storageClass === StorageClass.Output) return true;
  if (cx.isVulkan && storageClass === StorageClass.Workgroup) {
    if (value.op === Op.ConstantNull) return true;
    const message = `a variable in Workgroup can only start as OpConstantNull, not ${opName(value.op)}`;
    return failAs(code, inst, message, { vuid: "OpVariable-04734" });
  }
  if (!cx.isVulkan && !NEVER_INITIALIZED.includes(storageClass)) return true;
  return failAs(code, inst, `a variable in ${className(storageClass)} takes no initializer`, {
    vuid: "OpVariable-04651",
  });
};

const checkHeldPointer: VariableCheck = (inst, cx, storageClass, data) => {
  if ((data.has & Has.LogicalPointer) === 0 || !checksLogicalPointers(cx)) return true;
  const code = "variable/pointer";
  const held = cx.type(firstPointer(data));
  if (!allowsVariablePointer(held))
    return failAs(code, inst, `with logical addressing, a variable cannot hold ${held}`, variablePointerHint(held));
  return isLocal(storageClass) || failAs(code, inst, cannotHold(inst, "a logical pointer"));
};

/** Checks for the types that `Function` and `Private` can always hold, but other storage classes may not. */
const checkContents: VariableCheck = (inst, cx, storageClass, data) => {
  const has = deepHas(data);
  if (data.has & Has.Bool && !MAY_HOLD_BOOL.includes(storageClass) && !RAY_CLASSES.includes(storageClass)) {
    if (!isInOrOut(storageClass)) return failAs("variable/bool", inst, cannotHold(inst, "a bool, which has no layout"));
    if (!inst.isDecorated(Decoration.BuiltIn) && holdsPlainBool(data))
      return failAs("variable/bool", inst, cannotHold(inst, "a bool that is no built-in"), { vuid: "Input-07290" });
  }
  const code = "variable/contents";
  if (has & Has.CooperativeMatrix) return failAs(code, inst, cannotHold(inst, "a cooperative matrix"));
  if (has & Has.SubByte) return failAs(code, inst, cannotHold(inst, "a float of 4 or 6 bits"));
  if (!cx.isVulkan) return true;
  if (!cx.has(Capability.LongVectorEXT))
    return (has & Has.CooperativeVector) === 0 || failAs(code, inst, cannotHold(inst, "a cooperative vector"));
  const isWorkgroup = storageClass === StorageClass.Workgroup;
  const isLaidOut =
    isBufferClass(storageClass) ||
    storageClass === StorageClass.ShaderRecordBufferKHR ||
    (isWorkgroup && data.inst.isDecorated(Decoration.Block));
  if (!isLaidOut && !isWorkgroup && holdsLongVector(data))
    return failAs(code, inst, cannotHold(inst, "a vector of more than 4 components"), { vuid: "Type-12297" });
  if (isLaidOut && holdsSpecializedVector(data))
    return failAs(code, inst, cannotHold(inst, "a vector whose size is specialized"), { vuid: "Function-12294" });
  return true;
};

const checkVulkanResource: VariableCheck = (inst, _, storageClass, data) => {
  const code = "variable/resource";
  switch (data.exists ? storageClass : undefined) {
    case StorageClass.PushConstant:
      if (data.op === Op.TypeStruct) return true;
      return failAs(code, inst, cannotHold(inst, "anything but a struct"), { vuid: "PushConstant-06808" });
    case StorageClass.UniformConstant:
      if (UNIFORM_CONSTANT_TYPES.includes(unarrayed(data).op)) return true;
      return failAs(code, inst, cannotHold(inst, "anything but images, samplers, tensors or acceleration structures"), {
        vuid: "UniformConstant-04655",
      });
    case StorageClass.Uniform:
    case StorageClass.StorageBuffer:
      if (unarrayed(data).op === Op.TypeStruct) return true;
      return failAs(code, inst, cannotHold(inst, "anything but a struct or an array of them"), {
        vuid: "Uniform-06807",
      });
    default:
      return true;
  }
};

const hasRuntimeArrayMember = /* @__PURE__ */ perType(
  (type) => +type.members.some((it) => it.op === Op.TypeRuntimeArray),
);

const checkVulkanRuntimeArray: VariableCheck = (inst, cx, storageClass, data) => {
  if ((data.has & Has.RuntimeArray) === 0) return true;
  const code = "variable/runtime-array";
  const vuid = "OpTypeRuntimeArray-04680";
  if (data.op === Op.TypeRuntimeArray) {
    if (!cx.has(Capability.RuntimeDescriptorArray))
      return failAs(
        code,
        inst,
        `${inst} is itself a runtime array`,
        addCapability(Capability.RuntimeDescriptorArray, vuid),
      );
    if (storageClass === StorageClass.StorageBuffer || storageClass === StorageClass.UniformConstant) return true;
  }
  if (storageClass === StorageClass.Uniform) return true;
  if (storageClass === StorageClass.StorageBuffer && data.inst.isDecorated(Decoration.Block)) return true;
  if (data.op !== Op.TypeRuntimeArray && !hasRuntimeArrayMember(data)) return true;
  const where = storageClass === StorageClass.StorageBuffer ? " outside a Block" : "";
  return failAs(code, inst, cannotHold(inst, `a runtime array${where}`), { vuid });
};

const checkVulkanInvariant: VariableCheck = (inst, _, storageClass, data) => {
  if (isInOrOut(storageClass)) return true;
  const hasInvariantMember = data.op === Op.TypeStruct && data.inst.isDecorated(Decoration.Invariant);
  if (!hasInvariantMember && !inst.isDecorated(Decoration.Invariant)) return true;
  const message = `Invariant is for Input and Output, but ${inst} is in ${className(storageClass)}`;
  return failAs("variable/invariant", inst, message, { vuid: "Invariant-04677" });
};

function checkSmallNumbers(inst: Inst, cx: Context, data: Type, width: 8 | 16): boolean {
  const holder = data.op === Op.TypePointer ? cx.type(pointerChainEnd(data)) : inst.type;
  const { storageClass } = holder;
  const isBuffer =
    storageClass === StorageClass.Uniform &&
    unarrayed(holder === inst.type ? data : holder.element).inst.isDecorated(Decoration.BufferBlock);
  const capability = smallStorageCapability(isBuffer ? StorageClass.StorageBuffer : storageClass, width);
  if (capability !== undefined && cx.has(capability)) return true;
  const arithmetic = arithmeticCapability(storageOnly(data, cx) & (width === 8 ? Has.Int8 : ~Has.Int8));
  const message = `no declared capability allows the ${width}-bit numbers of ${data} in ${className(storageClass)}`;
  return failAs("variable/small-type", inst, message, addCapability(capability ?? arithmetic));
}

const checkTileAttachment: VariableCheck = (inst, cx, _, data) => {
  const report = (message: string, vuid: string): false =>
    failAs("variable/tile", inst, `a tile attachment ${message}`, { vuid });
  if (!cx.has(Capability.TileShadingQCOM))
    return report("needs capability TileShadingQCOM", "TileAttachmentQCOM-10689");
  if (inst.op === Op.Variable && data.op === Op.TypeImage) {
    const sampled = data.inst.word(Field.Sampled);
    if (dimOf(data.inst) !== Dim.Dim2D) return report(`must be a 2D image, not ${data}`, "OpTypeImage-10693");
    if (sampled !== 1 && sampled !== 2) return report(`needs Sampled 1 or 2, not ${sampled}`, "OpTypeImage-10694");
    const isQuery = (op: Op): boolean => op >= Op.ImageQueryFormat && op <= Op.ImageQuerySamples;
    if (usesOf(inst).some((it) => it.inst.op === Op.Load && usesOf(it.inst).some((use) => isQuery(use.inst.op))))
      return report("cannot be queried", "TileAttachmentQCOM-10697");
  }
  if (!inst.isDecorated(Decoration.DescriptorSet) || !inst.isDecorated(Decoration.Binding))
    return report("needs both DescriptorSet and Binding", "TileAttachmentQCOM-10695");
  return !inst.isDecorated(Decoration.Component) || report("takes no Component", "TileAttachmentQCOM-10696");
};

function checkVariable(inst: Inst, cx: Context): void {
  const storageClass: StorageClass = inst.word(0);
  const data = dataTypeOf(inst);
  const isSound =
    checkDeclaration(inst, cx, storageClass, data) &&
    checkInitializer(inst, cx, storageClass, data) &&
    checkHeldPointer(inst, cx, storageClass, data) &&
    (isLocal(storageClass) || checkContents(inst, cx, storageClass, data)) &&
    (!cx.isVulkan ||
      (checkVulkanResource(inst, cx, storageClass, data) &&
        checkVulkanInvariant(inst, cx, storageClass, data) &&
        checkVulkanRuntimeArray(inst, cx, storageClass, data)));
  if (!isSound) return;
  const small = storageOnly(data, cx);
  if (small & (Has.Int16 | Has.Float16)) checkSmallNumbers(inst, cx, data, 16);
  if (small & Has.Int8) checkSmallNumbers(inst, cx, data, 8);
  if (storageClass === StorageClass.TileAttachmentQCOM) checkTileAttachment(inst, cx, storageClass, data);
  if (storageClass === StorageClass.TileImageEXT && inst.op === Op.Variable) {
    const { op, inst: image } = data.innermost;
    if (op !== Op.TypeImage || dimOf(image) !== Dim.TileImageDataEXT)
      failAs("variable/tile", inst, cannotHold(inst, "anything but images of dimension TileImageDataEXT"), {
        vuid: "None-08724",
      });
  }
}

export const variableRules: Topic = () => [rule("variable/type", [Op.Variable, Op.UntypedVariableKHR], checkVariable)];

// Which shader stages may use each storage class.

interface ClassSpec {
  readonly storageClass: StorageClass;
  readonly isBarred: Barred;
  readonly vuid: string | undefined;
}

function limits(): ClassSpec[] {
  const generation = ExecutionModel.RayGenerationKHR;
  const intersection = ExecutionModel.IntersectionKHR;
  const callable = ExecutionModel.CallableKHR;
  const hit = [ExecutionModel.AnyHitKHR, ExecutionModel.ClosestHitKHR];
  const tracing = [generation, ExecutionModel.ClosestHitKHR, ExecutionModel.MissKHR];
  const rays = [generation, intersection, ...hit, ExecutionModel.MissKHR, callable];
  const mesh = [ExecutionModel.TaskEXT, ExecutionModel.MeshEXT];

  const limit = (storageClass: StorageClass, isBarred: Barred, vuid?: string): ClassSpec => ({
    storageClass,
    isBarred,
    vuid,
  });
  const only = (storageClass: StorageClass, models: ExecutionModel[], vuid?: string): ClassSpec =>
    limit(storageClass, ({ model }) => !models.includes(model), vuid);
  return [
    limit(
      StorageClass.Output,
      ({ model }, cx) => cx.isVulkan && (model === ExecutionModel.GLCompute || rays.includes(model)),
      "None-04644",
    ),
    limit(StorageClass.Workgroup, ({ model }, cx) => cx.isVulkan && !hasLocalSize(model), "None-04645"),
    limit(StorageClass.TileImageEXT, ({ model }, cx) => cx.isVulkan && model !== ExecutionModel.Fragment, "None-08720"),
    only(StorageClass.CallableDataKHR, [...tracing, callable], "CallableDataKHR-04704"),
    only(StorageClass.IncomingCallableDataKHR, [callable], "IncomingCallableDataKHR-04705"),
    only(StorageClass.RayPayloadKHR, tracing, "RayPayloadKHR-04698"),
    only(StorageClass.IncomingRayPayloadKHR, [...hit, ExecutionModel.MissKHR], "IncomingRayPayloadKHR-04699"),
    only(StorageClass.HitAttributeKHR, [intersection, ...hit], "HitAttributeKHR-04701"),
    only(StorageClass.ShaderRecordBufferKHR, rays, "ShaderRecordBufferKHR-07119"),
    only(StorageClass.TaskPayloadWorkgroupEXT, mesh),
    only(StorageClass.HitObjectAttributeNV, tracing),
    only(StorageClass.HitObjectAttributeEXT, tracing),
  ];
}

/** Reports the first use of the class in each function that a barred stage reaches. */
function checkClassUses(cx: Context, { storageClass, isBarred, vuid }: ClassSpec): void {
  const { words, kinds } = cx;
  let reported: Fn | null = null;
  for (const inst of cx.insts()) {
    const entry = inst.fn !== reported && inst.op !== Op.Function && cx.entryReaching(inst, isBarred);
    if (!entry) continue;
    for (let w = inst.at + 1; w < inst.first + inst.count && inst.fn !== reported; w++) {
      if (kinds[w] !== OperandKind.IdRef && kinds[w] !== OperandKind.IdResultType) continue;
      const def = cx.def(words[w]);
      if ((def.op !== Op.TypePointer && def.op !== Op.Variable) || def.word(0) !== storageClass) continue;
      cx.report(inst, `${entry} reaches this use, but has no ${className(storageClass)} storage`, { vuid });
      reported = inst.fn;
    }
  }
}

export const storageStageRules: Topic = () => {
  const all = limits();
  const indexOf = new Map(all.map((it, index) => [it.storageClass, index]));
  return [
    moduleRule("memory/stage", (cx) => {
      const { types, entryPoints } = cx;
      let seen = 0;
      for (let t = 0; t < types.length; t++) {
        const index = types[t].op === Op.TypePointer ? indexOf.get(types[t].storageClass) : undefined;
        if (index === undefined || seen & (1 << index)) continue;
        seen |= 1 << index;
        if (entryPoints.some((entry) => all[index].isBarred(entry, cx))) checkClassUses(cx, all[index]);
      }
    }),
  ];
};
