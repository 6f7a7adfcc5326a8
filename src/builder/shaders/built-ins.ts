// The type and direction of each common built-in variable.
import { BuiltIn as B } from "../../spec/generated/enums.js";
import type { ArrayType, BoolType, FloatType, IntType, VectorType } from "../types.js";

type U32 = IntType<32, false>;
type F32 = FloatType<32>;

/** The types that built-ins have in a shader. In an OpenCL kernel `size` and `size3` are as wide as a pointer. */
export interface BuiltInForms {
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

export const BUILT_INS = {
  [B.Position]: "float4",
  [B.PointSize]: "float",
  [B.VertexIndex]: "uint",
  [B.InstanceIndex]: "uint",
  [B.BaseVertex]: "uint",
  [B.BaseInstance]: "uint",
  [B.DrawIndex]: "uint",
  [B.ViewIndex]: "uint",
  [B.DeviceIndex]: "uint",
  [B.PrimitiveId]: "uint",
  [B.InvocationId]: "uint",
  [B.PatchVertices]: "uint",
  [B.TessCoord]: "float3",
  [B.Layer]: "uint",
  [B.ViewportIndex]: "uint",
  [B.FragCoord]: "float4",
  [B.PointCoord]: "float2",
  [B.FrontFacing]: "bool",
  [B.HelperInvocation]: "bool",
  [B.SampleId]: "uint",
  [B.SamplePosition]: "float2",
  [B.SampleMask]: "mask",
  [B.FragDepth]: "float",
  [B.NumWorkgroups]: "size3",
  [B.WorkgroupId]: "size3",
  [B.LocalInvocationId]: "size3",
  [B.GlobalInvocationId]: "size3",
  [B.LocalInvocationIndex]: "size",
  [B.WorkgroupSize]: "size3",
  [B.WorkDim]: "uint",
  [B.GlobalSize]: "size3",
  [B.EnqueuedWorkgroupSize]: "size3",
  [B.GlobalOffset]: "size3",
  [B.GlobalLinearId]: "size",
  [B.SubgroupSize]: "uint",
  [B.SubgroupMaxSize]: "uint",
  [B.NumSubgroups]: "uint",
  [B.NumEnqueuedSubgroups]: "uint",
  [B.SubgroupId]: "uint",
  [B.SubgroupLocalInvocationId]: "uint",
  [B.SubgroupEqMask]: "uint4",
  [B.SubgroupGeMask]: "uint4",
  [B.SubgroupGtMask]: "uint4",
  [B.SubgroupLeMask]: "uint4",
  [B.SubgroupLtMask]: "uint4",
} as const satisfies Partial<Record<B, keyof BuiltInForms>>;

/** The built-ins whose type the builder knows, such as `BuiltIn.Position` and `BuiltIn.GlobalInvocationId`. */
export type KnownBuiltIn = keyof typeof BUILT_INS;

/** The type that the builder gives a known built-in. */
export type BuiltInType<K extends KnownBuiltIn> = BuiltInForms[(typeof BUILT_INS)[K]];

/** Whether a shader writes the built-in, unless it says otherwise. */
export function isOutput(builtIn: B, inFragmentShader: boolean): boolean {
  if (builtIn === B.Layer || builtIn === B.ViewportIndex || builtIn === B.ClipDistance || builtIn === B.CullDistance) {
    return !inFragmentShader;
  }
  return builtIn === B.Position || builtIn === B.PointSize || builtIn === B.FragDepth;
}
