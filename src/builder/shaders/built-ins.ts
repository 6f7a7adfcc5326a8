// The built-in variables: the type and direction of each common one, and what a stage needs to use them.
import { versionWord } from "../../spec/env.js";
import { BuiltIn, Capability, Decoration, ExecutionModel, StorageClass } from "../../spec/generated/enums.js";
import type { Builder } from "../builder.js";
import { fault } from "../fault.js";
import type { State } from "../state.js";
import type { ArrayType, BoolType, FloatType, IntType, Type, VectorType } from "../types.js";
import type { Value } from "../values.js";

type U32 = IntType<32, false>;
type F32 = FloatType<32>;

/** The types that built-ins have in a shader. In an OpenCL kernel `size` and `size3` are as wide as a pointer. */
interface BuiltInForms {
  bool: BoolType;
  uint: U32;
  size: U32;
  size3: VectorType<U32, 3>;
  uint4: VectorType<U32, 4>;
  mask: ArrayType<U32>;
  float: F32;
  float2: VectorType<F32, 2>;
  float3: VectorType<F32, 3>;
  float4: VectorType<F32, 4>;
}

const BUILT_INS = {
  [BuiltIn.Position]: "float4",
  [BuiltIn.PointSize]: "float",
  [BuiltIn.VertexIndex]: "uint",
  [BuiltIn.InstanceIndex]: "uint",
  [BuiltIn.BaseVertex]: "uint",
  [BuiltIn.BaseInstance]: "uint",
  [BuiltIn.DrawIndex]: "uint",
  [BuiltIn.ViewIndex]: "uint",
  [BuiltIn.DeviceIndex]: "uint",
  [BuiltIn.PrimitiveId]: "uint",
  [BuiltIn.InvocationId]: "uint",
  [BuiltIn.PatchVertices]: "uint",
  [BuiltIn.TessCoord]: "float3",
  [BuiltIn.Layer]: "uint",
  [BuiltIn.ViewportIndex]: "uint",
  [BuiltIn.FragCoord]: "float4",
  [BuiltIn.PointCoord]: "float2",
  [BuiltIn.FrontFacing]: "bool",
  [BuiltIn.HelperInvocation]: "bool",
  [BuiltIn.SampleId]: "uint",
  [BuiltIn.SamplePosition]: "float2",
  [BuiltIn.SampleMask]: "mask",
  [BuiltIn.FragDepth]: "float",
  [BuiltIn.NumWorkgroups]: "size3",
  [BuiltIn.WorkgroupId]: "size3",
  [BuiltIn.LocalInvocationId]: "size3",
  [BuiltIn.GlobalInvocationId]: "size3",
  [BuiltIn.LocalInvocationIndex]: "size",
  [BuiltIn.WorkgroupSize]: "size3",
  [BuiltIn.WorkDim]: "uint",
  [BuiltIn.GlobalSize]: "size3",
  [BuiltIn.EnqueuedWorkgroupSize]: "size3",
  [BuiltIn.GlobalOffset]: "size3",
  [BuiltIn.GlobalLinearId]: "size",
  [BuiltIn.SubgroupSize]: "uint",
  [BuiltIn.SubgroupMaxSize]: "uint",
  [BuiltIn.NumSubgroups]: "uint",
  [BuiltIn.NumEnqueuedSubgroups]: "uint",
  [BuiltIn.SubgroupId]: "uint",
  [BuiltIn.SubgroupLocalInvocationId]: "uint",
  [BuiltIn.SubgroupEqMask]: "uint4",
  [BuiltIn.SubgroupGeMask]: "uint4",
  [BuiltIn.SubgroupGtMask]: "uint4",
  [BuiltIn.SubgroupLeMask]: "uint4",
  [BuiltIn.SubgroupLtMask]: "uint4",
} as const satisfies Partial<Record<BuiltIn, keyof BuiltInForms>>;

/** The built-ins whose type the builder knows, such as `BuiltIn.Position` and `BuiltIn.GlobalInvocationId`. */
export type KnownBuiltIn = keyof typeof BUILT_INS;

/** The type that the builder gives a known built-in. */
export type BuiltInType<K extends KnownBuiltIn> = BuiltInForms[(typeof BUILT_INS)[K]];

export interface BuiltInOptions<T extends Type = Type> {
  readonly type?: T;
  /** For a built-in that can be either, such as `SampleMask`. */
  readonly storage?: StorageClass.Input | StorageClass.Output;
}

/** Every stage that has these writes them. */
const OUTPUTS = [BuiltIn.Position, BuiltIn.PointSize, BuiltIn.FragDepth];
/** A fragment shader reads these, and the stages before it write them. */
const RASTERIZED = [BuiltIn.Layer, BuiltIn.ViewportIndex, BuiltIn.ClipDistance, BuiltIn.CullDistance];

/** Whether it can change while a ray tracing shader runs, as its invocations are regrouped. */
const isRegrouped = (builtIn: BuiltIn): boolean =>
  (builtIn >= BuiltIn.SubgroupEqMask && builtIn <= BuiltIn.SubgroupLtMask) ||
  [BuiltIn.SubgroupSize, BuiltIn.SubgroupLocalInvocationId, BuiltIn.SMIDNV, BuiltIn.WarpIDNV].includes(builtIn);

const isRegrouping = (model: ExecutionModel): boolean =>
  model >= ExecutionModel.RayGenerationKHR && model <= ExecutionModel.CallableKHR && model !== ExecutionModel.AnyHitKHR;

export const builtInKey = (builtIn: BuiltIn, storage: StorageClass): number => builtIn * 4 + storage;

export function builtInVariable(b: Builder, builtIn: BuiltIn, options: BuiltInOptions): Value {
  const isFragment = b.state.stage === ExecutionModel.Fragment;
  const isOutput = OUTPUTS.includes(builtIn) || (!isFragment && RASTERIZED.includes(builtIn));
  const storage = options.storage ?? (isOutput ? StorageClass.Output : StorageClass.Input);
  // These are flat in a fragment shader, which a vertex shader's input must not be, so each stage has its own.
  const isApart =
    isFragment &&
    (builtIn === BuiltIn.ViewIndex || builtIn === BuiltIn.DeviceIndex || BuiltIn[builtIn]?.startsWith("Subgroup"));
  const key = builtInKey(builtIn, storage) + (isApart ? 0.5 : 0);
  let variable = b.state.builtIns.get(key);
  // An entry point may have only one variable for a built-in, and this may be going into one of the module's own.
  if (b.state.stage === undefined) variable ??= b.state.adopted?.builtIn(builtIn, storage);
  if (variable && options.type && variable.type.element !== options.type)
    throw fault("built-in", `${BuiltIn[builtIn]} already has the type ${variable.type.element.toString()}`);
  if (variable) return variable;
  needBuiltIn(b.state, builtIn, storage, b.state.stage);
  variable = b.variable(storage, options.type ?? builtInType(b, builtIn));
  b.decorate(variable, Decoration.BuiltIn, builtIn);
  b.state.builtIns.set(key, variable);
  b.state.builtInOf.set(variable, builtIn);
  return variable;
}

/** Adds what a built-in needs in a stage that uses it. It may have been declared outside any stage, or serve several. */
export function settleBuiltIn(b: Builder, variable: Value, model: ExecutionModel): void {
  const builtIn = b.state.builtInOf.get(variable);
  if (builtIn === undefined) return;
  const { requirements } = b.state;
  needBuiltIn(b.state, builtIn, variable.type.storage, model);
  const isDemoting = requirements.has(Capability.DemoteToHelperInvocation) && b.env.version >= versionWord(1, 6);
  const canChange =
    (isRegrouping(model) && isRegrouped(builtIn)) ||
    (model === ExecutionModel.IntersectionKHR && builtIn === BuiltIn.RayTmaxKHR) ||
    (isDemoting && builtIn === BuiltIn.HelperInvocation);
  if (canChange && !requirements.volatiles.has(variable.id)) b.decorate(variable, Decoration.Volatile);
}

/** The grammar offers a choice of capabilities for `Layer` and `ViewportIndex`, but the stage decides it. */
function needBuiltIn(state: State, builtIn: BuiltIn, storage?: StorageClass, stage?: ExecutionModel): void {
  const isLayered = builtIn === BuiltIn.Layer || builtIn === BuiltIn.ViewportIndex;
  const isEarly = stage === ExecutionModel.Vertex || stage === ExecutionModel.TessellationEvaluation;
  if (!isLayered || !isEarly || storage !== StorageClass.Output) return;
  const core = builtIn === BuiltIn.Layer ? Capability.ShaderLayer : Capability.ShaderViewportIndex;
  const isCore = state.env.version >= versionWord(1, 5);
  state.requirements.capability(isCore ? core : Capability.ShaderViewportIndexLayerEXT, `BuiltIn ${BuiltIn[builtIn]}`);
}

function builtInType(b: Builder, builtIn: BuiltIn): Type {
  const { isKernel, env } = b.state.requirements;
  const form = (BUILT_INS as Partial<Record<BuiltIn, keyof BuiltInForms>>)[builtIn];
  if (builtIn === BuiltIn.WorkgroupSize && !isKernel)
    throw fault("built-in", "WorkgroupSize is no variable in a shader; use the sizes that you gave to computeKernel");
  if (!form)
    throw fault("built-in", `give the type of the built-in ${BuiltIn[builtIn] ?? builtIn}, as in { type: b.u32 }`);
  if (form === "bool") return b.bool;
  if (form === "mask") return b.array(b.u32, 1);
  const isWide = form.startsWith("size") && isKernel && !env.name.endsWith("embedded");
  const scalar = form.startsWith("float") ? b.f32 : isWide ? b.u64 : b.u32;
  const count = Number(form.at(-1));
  return count ? b.vector(scalar, count) : scalar;
}
