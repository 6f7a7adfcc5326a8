// Which capabilities each target environment allows.
import type { TargetEnv } from "./env.js";
import { Capability as C } from "./generated/enums.js";
import { OperandKind } from "./generated/kinds.js";
import { enumTable, needsOf } from "./table.js";

/** Capabilities by the first version of the API, times ten, that has them without an extension. */
type Core = readonly (readonly [apiVersion: number, capabilities: readonly C[]])[];

// prettier-ignore
const VULKAN: Core = [
  [10, [
    C.Shader, C.Matrix, C.Geometry, C.Tessellation, C.GeometryPointSize, C.TessellationPointSize, C.GeometryStreams,
    C.TransformFeedback, C.MultiViewport, C.ClipDistance, C.CullDistance, C.SampleRateShading, C.DerivativeControl,
    C.InterpolationFunction, C.Int8, C.Int16, C.Int64, C.Int64Atomics, C.Float16, C.Float64,
    C.InputAttachment, C.Sampled1D, C.Image1D, C.SampledBuffer, C.ImageBuffer, C.SampledCubeArray, C.ImageCubeArray,
    C.ImageMSArray, C.ImageQuery, C.ImageGatherExtended, C.SparseResidency, C.MinLod, C.StorageImageMultisample,
    C.StorageImageExtendedFormats, C.StorageImageReadWithoutFormat, C.StorageImageWriteWithoutFormat,
    C.UniformBufferArrayDynamicIndexing, C.StorageBufferArrayDynamicIndexing, C.SampledImageArrayDynamicIndexing,
    C.StorageImageArrayDynamicIndexing,
  ]],
  [11, [
    C.DeviceGroup, C.MultiView, C.DrawParameters, C.VariablePointers, C.VariablePointersStorageBuffer,
    C.StorageBuffer16BitAccess, C.UniformAndStorageBuffer16BitAccess, C.StoragePushConstant16, C.StorageInputOutput16,
    C.GroupNonUniform, C.GroupNonUniformVote, C.GroupNonUniformArithmetic, C.GroupNonUniformBallot,
    C.GroupNonUniformShuffle, C.GroupNonUniformShuffleRelative, C.GroupNonUniformClustered, C.GroupNonUniformQuad,
  ]],
  [12, [
    C.DenormPreserve, C.DenormFlushToZero, C.SignedZeroInfNanPreserve, C.RoundingModeRTE, C.RoundingModeRTZ,
    C.VulkanMemoryModel, C.VulkanMemoryModelDeviceScope, C.PhysicalStorageBufferAddresses, C.ShaderLayer,
    C.ShaderViewportIndex, C.StorageBuffer8BitAccess, C.UniformAndStorageBuffer8BitAccess, C.StoragePushConstant8,
    C.ShaderNonUniform, C.RuntimeDescriptorArray, C.InputAttachmentArrayDynamicIndexing,
    C.UniformTexelBufferArrayDynamicIndexing, C.StorageTexelBufferArrayDynamicIndexing,
    C.UniformBufferArrayNonUniformIndexing, C.StorageBufferArrayNonUniformIndexing,
    C.SampledImageArrayNonUniformIndexing, C.StorageImageArrayNonUniformIndexing,
    C.InputAttachmentArrayNonUniformIndexing, C.UniformTexelBufferArrayNonUniformIndexing,
    C.StorageTexelBufferArrayNonUniformIndexing,
  ]],
  [13, [
    C.DemoteToHelperInvocation, C.DotProduct, C.DotProductInputAll, C.DotProductInput4x8Bit,
    C.DotProductInput4x8BitPacked,
  ]],
  [14, [C.FloatControls2]],
];

// prettier-ignore
const OPENCL: Core = [
  [12, [
    C.Kernel, C.Addresses, C.Linkage, C.Vector16, C.Int8, C.Int16, C.Int64, C.Float16Buffer, C.Float16, C.Float64,
    C.ImageBasic, C.LiteralSampler, C.Sampled1D, C.Image1D, C.SampledBuffer, C.ImageBuffer,
  ]],
  [20, [C.DeviceEnqueue, C.GenericPointer, C.Groups, C.Pipes, C.ImageReadWrite]],
  [22, [C.SubgroupDispatch, C.PipeStorage]],
];

const OPENCL_IMAGES: readonly C[] = [
  C.Sampled1D,
  C.Image1D,
  C.SampledBuffer,
  C.ImageBuffer,
  C.LiteralSampler,
  C.ImageReadWrite,
];

/** Whether `env` has the capability without any extension. A device may still lack it. */
export function isCoreCapability(env: TargetEnv, capability: C): boolean {
  if (env.api !== "vulkan" && env.api !== "opencl") return true;
  if (capability === C.Int64 && env.name.endsWith("embedded")) return false;
  const core = env.api === "vulkan" ? VULKAN : OPENCL;
  return core.some(([since, capabilities]) => since <= env.apiVersion && capabilities.includes(capability));
}

/** The extensions, any one of which brings the capability to an environment that lacks it. */
export function extensionsFor(capability: C): readonly string[] {
  const table = enumTable(OperandKind.Capability);
  return needsOf(table)[table.indexOf(capability)]?.extensions ?? [];
}

/** A capability that `env` wants declared beside this one. */
export function companionOf(env: TargetEnv, capability: C): C | undefined {
  return env.api === "opencl" && OPENCL_IMAGES.includes(capability) ? C.ImageBasic : undefined;
}
