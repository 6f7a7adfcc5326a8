// Generated from the Khronos SPIR-V grammar by `npm run generate`. Do not edit.
//
// Copyright: 2014-2024 The Khronos Group Inc.
// License: MIT
//
// MODIFICATIONS TO THIS FILE MAY MEAN IT NO LONGER ACCURATELY REFLECTS
// KHRONOS STANDARDS. THE UNMODIFIED, NORMATIVE VERSIONS OF KHRONOS
// SPECIFICATIONS AND HEADER INFORMATION ARE LOCATED AT
// https://www.khronos.org/registry/

import { enumObject } from "../names.js";

export const Op = /* @__PURE__ */ enumObject(0);
export const ImageOperands = /* @__PURE__ */ enumObject(52);
export const FPFastMathMode = /* @__PURE__ */ enumObject(53);
export const SelectionControl = /* @__PURE__ */ enumObject(54);
export const LoopControl = /* @__PURE__ */ enumObject(55);
export const FunctionControl = /* @__PURE__ */ enumObject(56);
export const MemorySemantics = /* @__PURE__ */ enumObject(57);
export const MemoryAccess = /* @__PURE__ */ enumObject(58);
export const KernelProfilingInfo = /* @__PURE__ */ enumObject(59);
export const RayFlags = /* @__PURE__ */ enumObject(60);
export const FragmentShadingRate = /* @__PURE__ */ enumObject(61);
export const RawAccessChainOperands = /* @__PURE__ */ enumObject(62);
export const SourceLanguage = /* @__PURE__ */ enumObject(1);
export const ExecutionModel = /* @__PURE__ */ enumObject(2);
export const AddressingModel = /* @__PURE__ */ enumObject(3);
export const MemoryModel = /* @__PURE__ */ enumObject(4);
export const ExecutionMode = /* @__PURE__ */ enumObject(5);
export const StorageClass = /* @__PURE__ */ enumObject(6);
export { Dim } from "./enums.js";
export const SamplerAddressingMode = /* @__PURE__ */ enumObject(8);
export const SamplerFilterMode = /* @__PURE__ */ enumObject(9);
export const ImageFormat = /* @__PURE__ */ enumObject(10);
export const ImageChannelOrder = /* @__PURE__ */ enumObject(11);
export const ImageChannelDataType = /* @__PURE__ */ enumObject(12);
export const FPRoundingMode = /* @__PURE__ */ enumObject(13);
export const FPDenormMode = /* @__PURE__ */ enumObject(14);
export const QuantizationModes = /* @__PURE__ */ enumObject(15);
export const FPOperationMode = /* @__PURE__ */ enumObject(16);
export const OverflowModes = /* @__PURE__ */ enumObject(17);
export const LinkageType = /* @__PURE__ */ enumObject(18);
export const AccessQualifier = /* @__PURE__ */ enumObject(19);
export const HostAccessQualifier = /* @__PURE__ */ enumObject(20);
export const FunctionParameterAttribute = /* @__PURE__ */ enumObject(21);
export const Decoration = /* @__PURE__ */ enumObject(22);
export const BuiltIn = /* @__PURE__ */ enumObject(23);
export const Scope = /* @__PURE__ */ enumObject(24);
export const GroupOperation = /* @__PURE__ */ enumObject(25);
export const KernelEnqueueFlags = /* @__PURE__ */ enumObject(26);
export const Capability = /* @__PURE__ */ enumObject(27);
export const RayQueryIntersection = /* @__PURE__ */ enumObject(28);
export const RayQueryCommittedIntersectionType = /* @__PURE__ */ enumObject(29);
export const RayQueryCandidateIntersectionType = /* @__PURE__ */ enumObject(30);
export const PackedVectorFormat = /* @__PURE__ */ enumObject(31);
export const CooperativeMatrixOperands = /* @__PURE__ */ enumObject(63);
export const CooperativeMatrixLayout = /* @__PURE__ */ enumObject(32);
export const CooperativeMatrixUse = /* @__PURE__ */ enumObject(33);
export { CooperativeMatrixReduce } from "./enums.js";
export const TensorClampMode = /* @__PURE__ */ enumObject(34);
export const TensorAddressingOperands = /* @__PURE__ */ enumObject(65);
export const InitializationModeQualifier = /* @__PURE__ */ enumObject(35);
export const LoadCacheControl = /* @__PURE__ */ enumObject(36);
export const StoreCacheControl = /* @__PURE__ */ enumObject(37);
export const NamedMaximumNumberOfRegisters = /* @__PURE__ */ enumObject(38);
export const MatrixMultiplyAccumulateOperands = /* @__PURE__ */ enumObject(66);
export const FPEncoding = /* @__PURE__ */ enumObject(39);
export const CooperativeVectorMatrixLayout = /* @__PURE__ */ enumObject(40);
export const ComponentType = /* @__PURE__ */ enumObject(41);
export const GatherModes = /* @__PURE__ */ enumObject(42);
export const TensorOperands = /* @__PURE__ */ enumObject(67);
export const DebugInfoFlags = /* @__PURE__ */ enumObject(68);
export const DebugBaseTypeAttributeEncoding = /* @__PURE__ */ enumObject(43);
export const DebugCompositeType = /* @__PURE__ */ enumObject(44);
export const DebugTypeQualifier = /* @__PURE__ */ enumObject(45);
export const DebugOperation = /* @__PURE__ */ enumObject(46);
export const OpenCLDebugInfoFlags = /* @__PURE__ */ enumObject(69);
export const OpenCLDebugBaseTypeAttributeEncoding = /* @__PURE__ */ enumObject(47);
export const OpenCLDebugCompositeType = /* @__PURE__ */ enumObject(48);
export const OpenCLDebugTypeQualifier = /* @__PURE__ */ enumObject(49);
export const OpenCLDebugOperation = /* @__PURE__ */ enumObject(50);
export const OpenCLDebugImportedEntity = /* @__PURE__ */ enumObject(51);
export { ShaderDebugInfoFlags } from "./enums.js";
export { ShaderBuildIdentifierFlags } from "./enums.js";
export { ShaderDebugBaseTypeAttributeEncoding } from "./enums.js";
export { ShaderDebugCompositeType } from "./enums.js";
export { ShaderDebugTypeQualifier } from "./enums.js";
export { ShaderDebugOperation } from "./enums.js";
export { ShaderDebugImportedEntity } from "./enums.js";
export { ClspvKernelPropertyFlags } from "./enums.js";
export const GLSLstd450 = /* @__PURE__ */ enumObject(70);
export const OpenCLstd = /* @__PURE__ */ enumObject(71);
export const DebugInfo = /* @__PURE__ */ enumObject(72);
export const OpenCLDebugInfo = /* @__PURE__ */ enumObject(73);
export const ShaderDebugInfo = /* @__PURE__ */ enumObject(74);
export const DebugPrintf = /* @__PURE__ */ enumObject(75);
export const DebugBreak = /* @__PURE__ */ enumObject(76);
export const ClspvReflection = /* @__PURE__ */ enumObject(77);
export const VkspReflection = /* @__PURE__ */ enumObject(78);
export const AMDGcnShader = /* @__PURE__ */ enumObject(79);
export const AMDShaderBallot = /* @__PURE__ */ enumObject(80);
export const AMDShaderExplicitVertexParameter = /* @__PURE__ */ enumObject(81);
export const AMDShaderTrinaryMinmax = /* @__PURE__ */ enumObject(82);
export const TOSA = /* @__PURE__ */ enumObject(83);
export const ArmMotionEngine = /* @__PURE__ */ enumObject(84);
export const ArmExperimentalMLOperations = /* @__PURE__ */ enumObject(85);
export const GraphDebugInfo = /* @__PURE__ */ enumObject(86);
