// Generated from the Khronos SPIR-V grammar by `npm run generate`. Do not edit.
//
// Copyright: 2014-2024 The Khronos Group Inc.
// License: MIT
//
// MODIFICATIONS TO THIS FILE MAY MEAN IT NO LONGER ACCURATELY REFLECTS
// KHRONOS STANDARDS. THE UNMODIFIED, NORMATIVE VERSIONS OF KHRONOS
// SPECIFICATIONS AND HEADER INFORMATION ARE LOCATED AT
// https://www.khronos.org/registry/

import type * as enums from "./enums.js";

/** What an operand, or a word of an instruction, is. The numbers are spirts' own and change between releases. */
export enum OperandKind {
  /** The first word of an instruction, or a word of the header. */
  Opcode,
  IdResult,
  IdResultType,
  IdRef,
  IdScope,
  IdMemorySemantics,
  LiteralInteger,
  LiteralFloat,
  LiteralString,
  /** Only in layouts: words get one of the `Number` kinds, or `LiteralFloat`. */
  LiteralContextDependentNumber,
  LiteralExtInstInteger,
  LiteralSpecConstantOpInteger,
  PairLiteralIntegerIdRef,
  PairIdRefLiteralInteger,
  PairIdRefIdRef,
  /** A later word of a string or of a wide number. */
  Continued,
  /** A word whose meaning the grammar does not give. It may be an id. */
  Unknown,
  NumberUnsigned,
  NumberSigned,
  NumberFloat16,
  NumberFloat64,
  NumberBFloat16,
  NumberFloat8E4M3,
  NumberFloat8E5M2,
  NumberFloat6E2M3,
  NumberFloat6E3M2,
  NumberFloat4E2M1,
  NumberFloat8E8M0,
  NumberMXInt8,
  /** A float of a width or encoding that the grammar does not know. */
  NumberBits,
  SourceLanguage,
  ExecutionModel,
  AddressingModel,
  MemoryModel,
  ExecutionMode,
  StorageClass,
  Dim,
  SamplerAddressingMode,
  SamplerFilterMode,
  ImageFormat,
  ImageChannelOrder,
  ImageChannelDataType,
  FPRoundingMode,
  FPDenormMode,
  QuantizationModes,
  FPOperationMode,
  OverflowModes,
  LinkageType,
  AccessQualifier,
  HostAccessQualifier,
  FunctionParameterAttribute,
  Decoration,
  BuiltIn,
  Scope,
  GroupOperation,
  KernelEnqueueFlags,
  Capability,
  RayQueryIntersection,
  RayQueryCommittedIntersectionType,
  RayQueryCandidateIntersectionType,
  PackedVectorFormat,
  CooperativeMatrixLayout,
  CooperativeMatrixUse,
  TensorClampMode,
  InitializationModeQualifier,
  LoadCacheControl,
  StoreCacheControl,
  NamedMaximumNumberOfRegisters,
  FPEncoding,
  CooperativeVectorMatrixLayout,
  ComponentType,
  GatherModes,
  DebugBaseTypeAttributeEncoding,
  DebugCompositeType,
  DebugTypeQualifier,
  DebugOperation,
  OpenCLDebugBaseTypeAttributeEncoding,
  OpenCLDebugCompositeType,
  OpenCLDebugTypeQualifier,
  OpenCLDebugOperation,
  OpenCLDebugImportedEntity,
  ImageOperands,
  FPFastMathMode,
  SelectionControl,
  LoopControl,
  FunctionControl,
  MemorySemantics,
  MemoryAccess,
  KernelProfilingInfo,
  RayFlags,
  FragmentShadingRate,
  RawAccessChainOperands,
  CooperativeMatrixOperands,
  CooperativeMatrixReduce,
  TensorAddressingOperands,
  MatrixMultiplyAccumulateOperands,
  TensorOperands,
  DebugInfoFlags,
  OpenCLDebugInfoFlags,
}

/** Kinds from `FirstEnum` on are enums, and those from `FirstMask` on are bit masks. */
export enum KindRange {
  FirstEnum = 30,
  FirstMask = 81,
  End = 99,
}

/** The enum of each operand kind that has one. */
/** For the name of each operand kind that is an enum or a mask, its type. */
export interface EnumOfKind {
  SourceLanguage: enums.SourceLanguage;
  ExecutionModel: enums.ExecutionModel;
  AddressingModel: enums.AddressingModel;
  MemoryModel: enums.MemoryModel;
  ExecutionMode: enums.ExecutionMode;
  StorageClass: enums.StorageClass;
  Dim: enums.Dim;
  SamplerAddressingMode: enums.SamplerAddressingMode;
  SamplerFilterMode: enums.SamplerFilterMode;
  ImageFormat: enums.ImageFormat;
  ImageChannelOrder: enums.ImageChannelOrder;
  ImageChannelDataType: enums.ImageChannelDataType;
  FPRoundingMode: enums.FPRoundingMode;
  FPDenormMode: enums.FPDenormMode;
  QuantizationModes: enums.QuantizationModes;
  FPOperationMode: enums.FPOperationMode;
  OverflowModes: enums.OverflowModes;
  LinkageType: enums.LinkageType;
  AccessQualifier: enums.AccessQualifier;
  HostAccessQualifier: enums.HostAccessQualifier;
  FunctionParameterAttribute: enums.FunctionParameterAttribute;
  Decoration: enums.Decoration;
  BuiltIn: enums.BuiltIn;
  Scope: enums.Scope;
  GroupOperation: enums.GroupOperation;
  KernelEnqueueFlags: enums.KernelEnqueueFlags;
  Capability: enums.Capability;
  RayQueryIntersection: enums.RayQueryIntersection;
  RayQueryCommittedIntersectionType: enums.RayQueryCommittedIntersectionType;
  RayQueryCandidateIntersectionType: enums.RayQueryCandidateIntersectionType;
  PackedVectorFormat: enums.PackedVectorFormat;
  CooperativeMatrixLayout: enums.CooperativeMatrixLayout;
  CooperativeMatrixUse: enums.CooperativeMatrixUse;
  TensorClampMode: enums.TensorClampMode;
  InitializationModeQualifier: enums.InitializationModeQualifier;
  LoadCacheControl: enums.LoadCacheControl;
  StoreCacheControl: enums.StoreCacheControl;
  NamedMaximumNumberOfRegisters: enums.NamedMaximumNumberOfRegisters;
  FPEncoding: enums.FPEncoding;
  CooperativeVectorMatrixLayout: enums.CooperativeVectorMatrixLayout;
  ComponentType: enums.ComponentType;
  GatherModes: enums.GatherModes;
  DebugBaseTypeAttributeEncoding: enums.DebugBaseTypeAttributeEncoding;
  DebugCompositeType: enums.DebugCompositeType;
  DebugTypeQualifier: enums.DebugTypeQualifier;
  DebugOperation: enums.DebugOperation;
  OpenCLDebugBaseTypeAttributeEncoding: enums.OpenCLDebugBaseTypeAttributeEncoding;
  OpenCLDebugCompositeType: enums.OpenCLDebugCompositeType;
  OpenCLDebugTypeQualifier: enums.OpenCLDebugTypeQualifier;
  OpenCLDebugOperation: enums.OpenCLDebugOperation;
  OpenCLDebugImportedEntity: enums.OpenCLDebugImportedEntity;
  ImageOperands: enums.ImageOperands;
  FPFastMathMode: enums.FPFastMathMode;
  SelectionControl: enums.SelectionControl;
  LoopControl: enums.LoopControl;
  FunctionControl: enums.FunctionControl;
  MemorySemantics: enums.MemorySemantics;
  MemoryAccess: enums.MemoryAccess;
  KernelProfilingInfo: enums.KernelProfilingInfo;
  RayFlags: enums.RayFlags;
  FragmentShadingRate: enums.FragmentShadingRate;
  RawAccessChainOperands: enums.RawAccessChainOperands;
  CooperativeMatrixOperands: enums.CooperativeMatrixOperands;
  CooperativeMatrixReduce: enums.CooperativeMatrixReduce;
  TensorAddressingOperands: enums.TensorAddressingOperands;
  MatrixMultiplyAccumulateOperands: enums.MatrixMultiplyAccumulateOperands;
  TensorOperands: enums.TensorOperands;
  DebugInfoFlags: enums.DebugInfoFlags;
  OpenCLDebugInfoFlags: enums.OpenCLDebugInfoFlags;
}

export enum OpClass {
  Vendor,
  Miscellaneous,
  Debug,
  Annotation,
  Extension,
  ModeSetting,
  TypeDeclaration,
  ConstantCreation,
  Memory,
  Function,
  Image,
  Conversion,
  Composite,
  Arithmetic,
  Bit,
  RelationalAndLogical,
  Derivative,
  ControlFlow,
  Atomic,
  Primitive,
  Barrier,
  Group,
  DeviceSideEnqueue,
  Pipe,
  NonUniform,
  Tensor,
  Graph,
  Reserved,
}
