// Generated from the Khronos SPIR-V grammar by `npm run generate`. Do not edit.
//
// Copyright: 2014-2024 The Khronos Group Inc.
// License: MIT
//
// MODIFICATIONS TO THIS FILE MAY MEAN IT NO LONGER ACCURATELY REFLECTS
// KHRONOS STANDARDS. THE UNMODIFIED, NORMATIVE VERSIONS OF KHRONOS
// SPECIFICATIONS AND HEADER INFORMATION ARE LOCATED AT
// https://www.khronos.org/registry/

import type * as enums from "../../spec/generated/enums.js";
import type { IrOp, Node } from "../nodes.js";
import { OperandReader } from "../operand-reader.js";

/** An operand of the kind `ImageOperands`: the parameters of each bit that is set, or whether it is. */
export interface ImageOperandsView {
  readonly mask: enums.ImageOperands;
  readonly bias: Node | undefined;
  readonly lod: Node | undefined;
  readonly grad: readonly [Node, Node] | undefined;
  readonly constOffset: Node | undefined;
  readonly offset: Node | undefined;
  readonly constOffsets: Node | undefined;
  readonly sample: Node | undefined;
  readonly minLod: Node | undefined;
  readonly makeTexelAvailable: Node | undefined;
  readonly makeTexelVisible: Node | undefined;
  readonly nonPrivateTexel: boolean;
  readonly volatileTexel: boolean;
  readonly signExtend: boolean;
  readonly zeroExtend: boolean;
  readonly nontemporal: boolean;
  readonly offsets: Node | undefined;
}

function readImageOperands(r: OperandReader): ImageOperandsView {
  const mask = r.literal();
  return { mask: mask, bias: mask & 1 ? r.id() : undefined, lod: mask & 2 ? r.id() : undefined, grad: mask & 4 ? [r.id(), r.id()] : undefined, constOffset: mask & 8 ? r.id() : undefined, offset: mask & 16 ? r.id() : undefined, constOffsets: mask & 32 ? r.id() : undefined, sample: mask & 64 ? r.id() : undefined, minLod: mask & 128 ? r.id() : undefined, makeTexelAvailable: mask & 256 ? r.id() : undefined, makeTexelVisible: mask & 512 ? r.id() : undefined, nonPrivateTexel: (mask & 1024) !== 0, volatileTexel: (mask & 2048) !== 0, signExtend: (mask & 4096) !== 0, zeroExtend: (mask & 8192) !== 0, nontemporal: (mask & 16384) !== 0, offsets: mask & 65536 ? r.id() : undefined };
}

/** An operand of the kind `MemoryAccess`: the parameters of each bit that is set, or whether it is. */
export interface MemoryAccessView {
  readonly mask: enums.MemoryAccess;
  readonly volatile: boolean;
  readonly aligned: number | undefined;
  readonly nontemporal: boolean;
  readonly makePointerAvailable: Node | undefined;
  readonly makePointerVisible: Node | undefined;
  readonly nonPrivatePointer: boolean;
  readonly aliasScopeINTELMask: Node | undefined;
  readonly noAliasINTELMask: Node | undefined;
}

function readMemoryAccess(r: OperandReader): MemoryAccessView {
  const mask = r.literal();
  return { mask: mask, volatile: (mask & 1) !== 0, aligned: mask & 2 ? r.literal() : undefined, nontemporal: (mask & 4) !== 0, makePointerAvailable: mask & 8 ? r.id() : undefined, makePointerVisible: mask & 16 ? r.id() : undefined, nonPrivatePointer: (mask & 32) !== 0, aliasScopeINTELMask: mask & 65536 ? r.id() : undefined, noAliasINTELMask: mask & 131072 ? r.id() : undefined };
}

/** An operand of the kind `TensorAddressingOperands`: the parameters of each bit that is set, or whether it is. */
export interface TensorAddressingOperandsView {
  readonly mask: enums.TensorAddressingOperands;
  readonly tensorView: Node | undefined;
  readonly decodeFunc: Node | undefined;
  readonly decodeVectorFunc: Node | undefined;
}

function readTensorAddressingOperands(r: OperandReader): TensorAddressingOperandsView {
  const mask = r.literal();
  return { mask: mask, tensorView: mask & 1 ? r.id() : undefined, decodeFunc: mask & 2 ? r.id() : undefined, decodeVectorFunc: mask & 4 ? r.id() : undefined };
}

/** An operand of the kind `TensorOperands`: the parameters of each bit that is set, or whether it is. */
export interface TensorOperandsView {
  readonly mask: enums.TensorOperands;
  readonly nontemporalARM: boolean;
  readonly outOfBoundsValueARM: Node | undefined;
  readonly makeElementAvailableARM: Node | undefined;
  readonly makeElementVisibleARM: Node | undefined;
  readonly nonPrivateElementARM: boolean;
}

function readTensorOperands(r: OperandReader): TensorOperandsView {
  const mask = r.literal();
  return { mask: mask, nontemporalARM: (mask & 1) !== 0, outOfBoundsValueARM: mask & 2 ? r.id() : undefined, makeElementAvailableARM: mask & 4 ? r.id() : undefined, makeElementVisibleARM: mask & 8 ? r.id() : undefined, nonPrivateElementARM: (mask & 16) !== 0 };
}

export interface NopOperands {
}

export function asNop(_node: Node): NopOperands {
  return {  };
}

export const asUndef = asNop;

export interface StringOperands {
  readonly string: string;
}

export function asString(node: Node): StringOperands {
  const r = new OperandReader(node);
  return { string: r.string() };
}

export interface LineOperands {
  readonly file: Node;
  readonly line: number;
  readonly column: number;
}

export function asLine(node: Node): LineOperands {
  const r = new OperandReader(node);
  return { file: r.id(), line: r.literal(), column: r.literal() };
}

export interface ExtInstImportOperands {
  readonly name: string;
}

export function asExtInstImport(node: Node): ExtInstImportOperands {
  const r = new OperandReader(node);
  return { name: r.string() };
}

export interface ExtInstOperands {
  readonly set: Node;
  readonly instruction: number;
  readonly operands: readonly Node[];
  readonly literals: readonly number[];
}

export function asExtInst(node: Node): ExtInstOperands {
  const r = new OperandReader(node);
  return { set: r.id(), instruction: r.literal(), operands: r.ids(), literals: r.literals() };
}

export const asTypeVoid = asNop;

export const asTypeBool = asNop;

export interface TypeIntOperands {
  readonly width: number;
  readonly signedness: number;
}

export function asTypeInt(node: Node): TypeIntOperands {
  const r = new OperandReader(node);
  return { width: r.literal(), signedness: r.literal() };
}

export interface TypeFloatOperands {
  readonly width: number;
  readonly floatingPointEncoding: enums.FPEncoding | undefined;
}

export function asTypeFloat(node: Node): TypeFloatOperands {
  const r = new OperandReader(node);
  return { width: r.literal(), floatingPointEncoding: r.hasLiteral ? r.literal() : undefined };
}

export interface TypeVectorOperands {
  readonly componentType: Node;
  readonly componentCount: number;
}

export function asTypeVector(node: Node): TypeVectorOperands {
  const r = new OperandReader(node);
  return { componentType: r.id(), componentCount: r.literal() };
}

export interface TypeMatrixOperands {
  readonly columnType: Node;
  readonly columnCount: number;
}

export function asTypeMatrix(node: Node): TypeMatrixOperands {
  const r = new OperandReader(node);
  return { columnType: r.id(), columnCount: r.literal() };
}

export interface TypeImageOperands {
  readonly sampledType: Node;
  readonly dim: enums.Dim;
  readonly depth: number;
  readonly arrayed: number;
  readonly ms: number;
  readonly sampled: number;
  readonly imageFormat: enums.ImageFormat;
  readonly accessQualifier: enums.AccessQualifier | undefined;
}

export function asTypeImage(node: Node): TypeImageOperands {
  const r = new OperandReader(node);
  return { sampledType: r.id(), dim: r.literal(), depth: r.literal(), arrayed: r.literal(), ms: r.literal(), sampled: r.literal(), imageFormat: r.literal(), accessQualifier: r.hasLiteral ? r.literal() : undefined };
}

export const asTypeSampler = asNop;

export interface TypeSampledImageOperands {
  readonly imageType: Node;
}

export function asTypeSampledImage(node: Node): TypeSampledImageOperands {
  const r = new OperandReader(node);
  return { imageType: r.id() };
}

export interface TypeArrayOperands {
  readonly elementType: Node;
  readonly length: Node;
}

export function asTypeArray(node: Node): TypeArrayOperands {
  const r = new OperandReader(node);
  return { elementType: r.id(), length: r.id() };
}

export interface TypeRuntimeArrayOperands {
  readonly elementType: Node;
}

export function asTypeRuntimeArray(node: Node): TypeRuntimeArrayOperands {
  const r = new OperandReader(node);
  return { elementType: r.id() };
}

export interface TypeStructOperands {
  readonly memberTypes: readonly Node[];
}

export function asTypeStruct(node: Node): TypeStructOperands {
  const r = new OperandReader(node);
  return { memberTypes: r.ids() };
}

export interface TypeOpaqueOperands {
  readonly theNameOfTheOpaqueType: string;
}

export function asTypeOpaque(node: Node): TypeOpaqueOperands {
  const r = new OperandReader(node);
  return { theNameOfTheOpaqueType: r.string() };
}

export interface TypePointerOperands {
  readonly storageClass: enums.StorageClass;
  readonly type: Node;
}

export function asTypePointer(node: Node): TypePointerOperands {
  const r = new OperandReader(node);
  return { storageClass: r.literal(), type: r.id() };
}

export interface TypeFunctionOperands {
  readonly returnType: Node;
  readonly parameterTypes: readonly Node[];
}

export function asTypeFunction(node: Node): TypeFunctionOperands {
  const r = new OperandReader(node);
  return { returnType: r.id(), parameterTypes: r.ids() };
}

export const asTypeEvent = asNop;

export const asTypeDeviceEvent = asNop;

export const asTypeReserveId = asNop;

export const asTypeQueue = asNop;

export interface TypePipeOperands {
  readonly qualifier: enums.AccessQualifier;
}

export function asTypePipe(node: Node): TypePipeOperands {
  const r = new OperandReader(node);
  return { qualifier: r.literal() };
}

export interface TypeForwardPointerOperands {
  readonly pointerType: Node;
  readonly storageClass: enums.StorageClass;
}

export function asTypeForwardPointer(node: Node): TypeForwardPointerOperands {
  const r = new OperandReader(node);
  return { pointerType: r.id(), storageClass: r.literal() };
}

export const asConstantTrue = asNop;

export const asConstantFalse = asNop;

export interface ConstantOperands {
  readonly value: readonly number[];
}

export function asConstant(node: Node): ConstantOperands {
  const r = new OperandReader(node);
  return { value: r.literals() };
}

export interface ConstantCompositeOperands {
  readonly constituents: readonly Node[];
}

export function asConstantComposite(node: Node): ConstantCompositeOperands {
  const r = new OperandReader(node);
  return { constituents: r.ids() };
}

export interface ConstantSamplerOperands {
  readonly samplerAddressingMode: enums.SamplerAddressingMode;
  readonly param: number;
  readonly samplerFilterMode: enums.SamplerFilterMode;
}

export function asConstantSampler(node: Node): ConstantSamplerOperands {
  const r = new OperandReader(node);
  return { samplerAddressingMode: r.literal(), param: r.literal(), samplerFilterMode: r.literal() };
}

export const asConstantNull = asNop;

export const asSpecConstantTrue = asNop;

export const asSpecConstantFalse = asNop;

export const asSpecConstant = asConstant;

export const asSpecConstantComposite = asConstantComposite;

export interface SpecConstantOpOperands {
  readonly opcode: number;
  readonly operands: readonly Node[];
  readonly literals: readonly number[];
}

export function asSpecConstantOp(node: Node): SpecConstantOpOperands {
  const r = new OperandReader(node);
  return { opcode: r.literal(), operands: r.ids(), literals: r.literals() };
}

export interface FunctionOperands {
  readonly functionControl: enums.FunctionControl;
  readonly functionType: Node;
}

export function asFunction(node: Node): FunctionOperands {
  const r = new OperandReader(node);
  return { functionControl: r.literal(), functionType: r.id() };
}

export const asFunctionParameter = asNop;

export interface FunctionCallOperands {
  readonly function: Node;
  readonly arguments: readonly Node[];
}

export function asFunctionCall(node: Node): FunctionCallOperands {
  const r = new OperandReader(node);
  return { function: r.id(), arguments: r.ids() };
}

export interface VariableOperands {
  readonly storageClass: enums.StorageClass;
  readonly initializer: Node | undefined;
}

export function asVariable(node: Node): VariableOperands {
  const r = new OperandReader(node);
  return { storageClass: r.literal(), initializer: r.hasId ? r.id() : undefined };
}

export interface ImageTexelPointerOperands {
  readonly image: Node;
  readonly coordinate: Node;
  readonly sample: Node;
}

export function asImageTexelPointer(node: Node): ImageTexelPointerOperands {
  const r = new OperandReader(node);
  return { image: r.id(), coordinate: r.id(), sample: r.id() };
}

export interface LoadOperands {
  readonly pointer: Node;
  readonly memoryAccess: MemoryAccessView | undefined;
}

export function asLoad(node: Node): LoadOperands {
  const r = new OperandReader(node);
  return { pointer: r.id(), memoryAccess: r.hasLiteral ? readMemoryAccess(r) : undefined };
}

export interface StoreOperands {
  readonly pointer: Node;
  readonly object: Node;
  readonly memoryAccess: MemoryAccessView | undefined;
}

export function asStore(node: Node): StoreOperands {
  const r = new OperandReader(node);
  return { pointer: r.id(), object: r.id(), memoryAccess: r.hasLiteral ? readMemoryAccess(r) : undefined };
}

export interface CopyMemoryOperands {
  readonly target: Node;
  readonly source: Node;
  readonly memoryAccess: MemoryAccessView | undefined;
  readonly memoryAccess1: MemoryAccessView | undefined;
}

export function asCopyMemory(node: Node): CopyMemoryOperands {
  const r = new OperandReader(node);
  return { target: r.id(), source: r.id(), memoryAccess: r.hasLiteral ? readMemoryAccess(r) : undefined, memoryAccess1: r.hasLiteral ? readMemoryAccess(r) : undefined };
}

export interface CopyMemorySizedOperands {
  readonly target: Node;
  readonly source: Node;
  readonly size: Node;
  readonly memoryAccess: MemoryAccessView | undefined;
  readonly memoryAccess1: MemoryAccessView | undefined;
}

export function asCopyMemorySized(node: Node): CopyMemorySizedOperands {
  const r = new OperandReader(node);
  return { target: r.id(), source: r.id(), size: r.id(), memoryAccess: r.hasLiteral ? readMemoryAccess(r) : undefined, memoryAccess1: r.hasLiteral ? readMemoryAccess(r) : undefined };
}

export interface AccessChainOperands {
  readonly base: Node;
  readonly indexes: readonly Node[];
}

export function asAccessChain(node: Node): AccessChainOperands {
  const r = new OperandReader(node);
  return { base: r.id(), indexes: r.ids() };
}

export const asInBoundsAccessChain = asAccessChain;

export interface PtrAccessChainOperands {
  readonly base: Node;
  readonly element: Node;
  readonly indexes: readonly Node[];
}

export function asPtrAccessChain(node: Node): PtrAccessChainOperands {
  const r = new OperandReader(node);
  return { base: r.id(), element: r.id(), indexes: r.ids() };
}

export interface ArrayLengthOperands {
  readonly structure: Node;
  readonly arrayMember: number;
}

export function asArrayLength(node: Node): ArrayLengthOperands {
  const r = new OperandReader(node);
  return { structure: r.id(), arrayMember: r.literal() };
}

export interface GenericPtrMemSemanticsOperands {
  readonly pointer: Node;
}

export function asGenericPtrMemSemantics(node: Node): GenericPtrMemSemanticsOperands {
  const r = new OperandReader(node);
  return { pointer: r.id() };
}

export const asInBoundsPtrAccessChain = asPtrAccessChain;

export interface VectorExtractDynamicOperands {
  readonly vector: Node;
  readonly index: Node;
}

export function asVectorExtractDynamic(node: Node): VectorExtractDynamicOperands {
  const r = new OperandReader(node);
  return { vector: r.id(), index: r.id() };
}

export interface VectorInsertDynamicOperands {
  readonly vector: Node;
  readonly component: Node;
  readonly index: Node;
}

export function asVectorInsertDynamic(node: Node): VectorInsertDynamicOperands {
  const r = new OperandReader(node);
  return { vector: r.id(), component: r.id(), index: r.id() };
}

export interface VectorShuffleOperands {
  readonly vector1: Node;
  readonly vector2: Node;
  readonly components: readonly number[];
}

export function asVectorShuffle(node: Node): VectorShuffleOperands {
  const r = new OperandReader(node);
  return { vector1: r.id(), vector2: r.id(), components: r.literals() };
}

export const asCompositeConstruct = asConstantComposite;

export interface CompositeExtractOperands {
  readonly composite: Node;
  readonly indexes: readonly number[];
}

export function asCompositeExtract(node: Node): CompositeExtractOperands {
  const r = new OperandReader(node);
  return { composite: r.id(), indexes: r.literals() };
}

export interface CompositeInsertOperands {
  readonly object: Node;
  readonly composite: Node;
  readonly indexes: readonly number[];
}

export function asCompositeInsert(node: Node): CompositeInsertOperands {
  const r = new OperandReader(node);
  return { object: r.id(), composite: r.id(), indexes: r.literals() };
}

export interface CopyObjectOperands {
  readonly operand: Node;
}

export function asCopyObject(node: Node): CopyObjectOperands {
  const r = new OperandReader(node);
  return { operand: r.id() };
}

export interface TransposeOperands {
  readonly matrix: Node;
}

export function asTranspose(node: Node): TransposeOperands {
  const r = new OperandReader(node);
  return { matrix: r.id() };
}

export interface SampledImageOperands {
  readonly image: Node;
  readonly sampler: Node;
}

export function asSampledImage(node: Node): SampledImageOperands {
  const r = new OperandReader(node);
  return { image: r.id(), sampler: r.id() };
}

export interface ImageSampleImplicitLodOperands {
  readonly sampledImage: Node;
  readonly coordinate: Node;
  readonly imageOperands: ImageOperandsView | undefined;
}

export function asImageSampleImplicitLod(node: Node): ImageSampleImplicitLodOperands {
  const r = new OperandReader(node);
  return { sampledImage: r.id(), coordinate: r.id(), imageOperands: r.hasLiteral ? readImageOperands(r) : undefined };
}

export interface ImageSampleExplicitLodOperands {
  readonly sampledImage: Node;
  readonly coordinate: Node;
  readonly imageOperands: ImageOperandsView;
}

export function asImageSampleExplicitLod(node: Node): ImageSampleExplicitLodOperands {
  const r = new OperandReader(node);
  return { sampledImage: r.id(), coordinate: r.id(), imageOperands: readImageOperands(r) };
}

export interface ImageSampleDrefImplicitLodOperands {
  readonly sampledImage: Node;
  readonly coordinate: Node;
  readonly dRef: Node;
  readonly imageOperands: ImageOperandsView | undefined;
}

export function asImageSampleDrefImplicitLod(node: Node): ImageSampleDrefImplicitLodOperands {
  const r = new OperandReader(node);
  return { sampledImage: r.id(), coordinate: r.id(), dRef: r.id(), imageOperands: r.hasLiteral ? readImageOperands(r) : undefined };
}

export interface ImageSampleDrefExplicitLodOperands {
  readonly sampledImage: Node;
  readonly coordinate: Node;
  readonly dRef: Node;
  readonly imageOperands: ImageOperandsView;
}

export function asImageSampleDrefExplicitLod(node: Node): ImageSampleDrefExplicitLodOperands {
  const r = new OperandReader(node);
  return { sampledImage: r.id(), coordinate: r.id(), dRef: r.id(), imageOperands: readImageOperands(r) };
}

export const asImageSampleProjImplicitLod = asImageSampleImplicitLod;

export const asImageSampleProjExplicitLod = asImageSampleExplicitLod;

export const asImageSampleProjDrefImplicitLod = asImageSampleDrefImplicitLod;

export const asImageSampleProjDrefExplicitLod = asImageSampleDrefExplicitLod;

export interface ImageFetchOperands {
  readonly image: Node;
  readonly coordinate: Node;
  readonly imageOperands: ImageOperandsView | undefined;
}

export function asImageFetch(node: Node): ImageFetchOperands {
  const r = new OperandReader(node);
  return { image: r.id(), coordinate: r.id(), imageOperands: r.hasLiteral ? readImageOperands(r) : undefined };
}

export interface ImageGatherOperands {
  readonly sampledImage: Node;
  readonly coordinate: Node;
  readonly component: Node;
  readonly imageOperands: ImageOperandsView | undefined;
}

export function asImageGather(node: Node): ImageGatherOperands {
  const r = new OperandReader(node);
  return { sampledImage: r.id(), coordinate: r.id(), component: r.id(), imageOperands: r.hasLiteral ? readImageOperands(r) : undefined };
}

export const asImageDrefGather = asImageSampleDrefImplicitLod;

export const asImageRead = asImageFetch;

export interface ImageWriteOperands {
  readonly image: Node;
  readonly coordinate: Node;
  readonly texel: Node;
  readonly imageOperands: ImageOperandsView | undefined;
}

export function asImageWrite(node: Node): ImageWriteOperands {
  const r = new OperandReader(node);
  return { image: r.id(), coordinate: r.id(), texel: r.id(), imageOperands: r.hasLiteral ? readImageOperands(r) : undefined };
}

export interface ImageOperands {
  readonly sampledImage: Node;
}

export function asImage(node: Node): ImageOperands {
  const r = new OperandReader(node);
  return { sampledImage: r.id() };
}

export interface ImageQueryFormatOperands {
  readonly image: Node;
}

export function asImageQueryFormat(node: Node): ImageQueryFormatOperands {
  const r = new OperandReader(node);
  return { image: r.id() };
}

export const asImageQueryOrder = asImageQueryFormat;

export interface ImageQuerySizeLodOperands {
  readonly image: Node;
  readonly levelOfDetail: Node;
}

export function asImageQuerySizeLod(node: Node): ImageQuerySizeLodOperands {
  const r = new OperandReader(node);
  return { image: r.id(), levelOfDetail: r.id() };
}

export const asImageQuerySize = asImageQueryFormat;

export interface ImageQueryLodOperands {
  readonly sampledImage: Node;
  readonly coordinate: Node;
}

export function asImageQueryLod(node: Node): ImageQueryLodOperands {
  const r = new OperandReader(node);
  return { sampledImage: r.id(), coordinate: r.id() };
}

export const asImageQueryLevels = asImageQueryFormat;

export const asImageQuerySamples = asImageQueryFormat;

export interface ConvertFToUOperands {
  readonly floatValue: Node;
}

export function asConvertFToU(node: Node): ConvertFToUOperands {
  const r = new OperandReader(node);
  return { floatValue: r.id() };
}

export const asConvertFToS = asConvertFToU;

export interface ConvertSToFOperands {
  readonly signedValue: Node;
}

export function asConvertSToF(node: Node): ConvertSToFOperands {
  const r = new OperandReader(node);
  return { signedValue: r.id() };
}

export interface ConvertUToFOperands {
  readonly unsignedValue: Node;
}

export function asConvertUToF(node: Node): ConvertUToFOperands {
  const r = new OperandReader(node);
  return { unsignedValue: r.id() };
}

export const asUConvert = asConvertUToF;

export const asSConvert = asConvertSToF;

export const asFConvert = asConvertFToU;

export interface QuantizeToF16Operands {
  readonly value: Node;
}

export function asQuantizeToF16(node: Node): QuantizeToF16Operands {
  const r = new OperandReader(node);
  return { value: r.id() };
}

export const asConvertPtrToU = asGenericPtrMemSemantics;

export const asSatConvertSToU = asConvertSToF;

export const asSatConvertUToS = asConvertUToF;

export interface ConvertUToPtrOperands {
  readonly integerValue: Node;
}

export function asConvertUToPtr(node: Node): ConvertUToPtrOperands {
  const r = new OperandReader(node);
  return { integerValue: r.id() };
}

export const asPtrCastToGeneric = asGenericPtrMemSemantics;

export const asGenericCastToPtr = asGenericPtrMemSemantics;

export interface GenericCastToPtrExplicitOperands {
  readonly pointer: Node;
  readonly storage: enums.StorageClass;
}

export function asGenericCastToPtrExplicit(node: Node): GenericCastToPtrExplicitOperands {
  const r = new OperandReader(node);
  return { pointer: r.id(), storage: r.literal() };
}

export const asBitcast = asCopyObject;

export const asSNegate = asCopyObject;

export const asFNegate = asCopyObject;

export interface IAddOperands {
  readonly operand1: Node;
  readonly operand2: Node;
}

export function asIAdd(node: Node): IAddOperands {
  const r = new OperandReader(node);
  return { operand1: r.id(), operand2: r.id() };
}

export const asFAdd = asIAdd;

export const asISub = asIAdd;

export const asFSub = asIAdd;

export const asIMul = asIAdd;

export const asFMul = asIAdd;

export const asUDiv = asIAdd;

export const asSDiv = asIAdd;

export const asFDiv = asIAdd;

export const asUMod = asIAdd;

export const asSRem = asIAdd;

export const asSMod = asIAdd;

export const asFRem = asIAdd;

export const asFMod = asIAdd;

export interface VectorTimesScalarOperands {
  readonly vector: Node;
  readonly scalar: Node;
}

export function asVectorTimesScalar(node: Node): VectorTimesScalarOperands {
  const r = new OperandReader(node);
  return { vector: r.id(), scalar: r.id() };
}

export interface MatrixTimesScalarOperands {
  readonly matrix: Node;
  readonly scalar: Node;
}

export function asMatrixTimesScalar(node: Node): MatrixTimesScalarOperands {
  const r = new OperandReader(node);
  return { matrix: r.id(), scalar: r.id() };
}

export interface VectorTimesMatrixOperands {
  readonly vector: Node;
  readonly matrix: Node;
}

export function asVectorTimesMatrix(node: Node): VectorTimesMatrixOperands {
  const r = new OperandReader(node);
  return { vector: r.id(), matrix: r.id() };
}

export interface MatrixTimesVectorOperands {
  readonly matrix: Node;
  readonly vector: Node;
}

export function asMatrixTimesVector(node: Node): MatrixTimesVectorOperands {
  const r = new OperandReader(node);
  return { matrix: r.id(), vector: r.id() };
}

export interface MatrixTimesMatrixOperands {
  readonly leftMatrix: Node;
  readonly rightMatrix: Node;
}

export function asMatrixTimesMatrix(node: Node): MatrixTimesMatrixOperands {
  const r = new OperandReader(node);
  return { leftMatrix: r.id(), rightMatrix: r.id() };
}

export interface OuterProductOperands {
  readonly vector1: Node;
  readonly vector2: Node;
}

export function asOuterProduct(node: Node): OuterProductOperands {
  const r = new OperandReader(node);
  return { vector1: r.id(), vector2: r.id() };
}

export const asDot = asOuterProduct;

export const asIAddCarry = asIAdd;

export const asISubBorrow = asIAdd;

export const asUMulExtended = asIAdd;

export const asSMulExtended = asIAdd;

export interface AnyOperands {
  readonly vector: Node;
}

export function asAny(node: Node): AnyOperands {
  const r = new OperandReader(node);
  return { vector: r.id() };
}

export const asAll = asAny;

export interface IsNanOperands {
  readonly x: Node;
}

export function asIsNan(node: Node): IsNanOperands {
  const r = new OperandReader(node);
  return { x: r.id() };
}

export const asIsInf = asIsNan;

export const asIsFinite = asIsNan;

export const asIsNormal = asIsNan;

export const asSignBitSet = asIsNan;

export interface LessOrGreaterOperands {
  readonly x: Node;
  readonly y: Node;
}

export function asLessOrGreater(node: Node): LessOrGreaterOperands {
  const r = new OperandReader(node);
  return { x: r.id(), y: r.id() };
}

export const asOrdered = asLessOrGreater;

export const asUnordered = asLessOrGreater;

export const asLogicalEqual = asIAdd;

export const asLogicalNotEqual = asIAdd;

export const asLogicalOr = asIAdd;

export const asLogicalAnd = asIAdd;

export const asLogicalNot = asCopyObject;

export interface SelectOperands {
  readonly condition: Node;
  readonly object1: Node;
  readonly object2: Node;
}

export function asSelect(node: Node): SelectOperands {
  const r = new OperandReader(node);
  return { condition: r.id(), object1: r.id(), object2: r.id() };
}

export const asIEqual = asIAdd;

export const asINotEqual = asIAdd;

export const asUGreaterThan = asIAdd;

export const asSGreaterThan = asIAdd;

export const asUGreaterThanEqual = asIAdd;

export const asSGreaterThanEqual = asIAdd;

export const asULessThan = asIAdd;

export const asSLessThan = asIAdd;

export const asULessThanEqual = asIAdd;

export const asSLessThanEqual = asIAdd;

export const asFOrdEqual = asIAdd;

export const asFUnordEqual = asIAdd;

export const asFOrdNotEqual = asIAdd;

export const asFUnordNotEqual = asIAdd;

export const asFOrdLessThan = asIAdd;

export const asFUnordLessThan = asIAdd;

export const asFOrdGreaterThan = asIAdd;

export const asFUnordGreaterThan = asIAdd;

export const asFOrdLessThanEqual = asIAdd;

export const asFUnordLessThanEqual = asIAdd;

export const asFOrdGreaterThanEqual = asIAdd;

export const asFUnordGreaterThanEqual = asIAdd;

export interface ShiftRightLogicalOperands {
  readonly base: Node;
  readonly shift: Node;
}

export function asShiftRightLogical(node: Node): ShiftRightLogicalOperands {
  const r = new OperandReader(node);
  return { base: r.id(), shift: r.id() };
}

export const asShiftRightArithmetic = asShiftRightLogical;

export const asShiftLeftLogical = asShiftRightLogical;

export const asBitwiseOr = asIAdd;

export const asBitwiseXor = asIAdd;

export const asBitwiseAnd = asIAdd;

export const asNot = asCopyObject;

export interface BitFieldInsertOperands {
  readonly base: Node;
  readonly insert: Node;
  readonly offset: Node;
  readonly count: Node;
}

export function asBitFieldInsert(node: Node): BitFieldInsertOperands {
  const r = new OperandReader(node);
  return { base: r.id(), insert: r.id(), offset: r.id(), count: r.id() };
}

export interface BitFieldSExtractOperands {
  readonly base: Node;
  readonly offset: Node;
  readonly count: Node;
}

export function asBitFieldSExtract(node: Node): BitFieldSExtractOperands {
  const r = new OperandReader(node);
  return { base: r.id(), offset: r.id(), count: r.id() };
}

export const asBitFieldUExtract = asBitFieldSExtract;

export interface BitReverseOperands {
  readonly base: Node;
}

export function asBitReverse(node: Node): BitReverseOperands {
  const r = new OperandReader(node);
  return { base: r.id() };
}

export const asBitCount = asBitReverse;

export interface DPdxOperands {
  readonly p: Node;
}

export function asDPdx(node: Node): DPdxOperands {
  const r = new OperandReader(node);
  return { p: r.id() };
}

export const asDPdy = asDPdx;

export const asFwidth = asDPdx;

export const asDPdxFine = asDPdx;

export const asDPdyFine = asDPdx;

export const asFwidthFine = asDPdx;

export const asDPdxCoarse = asDPdx;

export const asDPdyCoarse = asDPdx;

export const asFwidthCoarse = asDPdx;

export const asEmitVertex = asNop;

export const asEndPrimitive = asNop;

export interface EmitStreamVertexOperands {
  readonly stream: Node;
}

export function asEmitStreamVertex(node: Node): EmitStreamVertexOperands {
  const r = new OperandReader(node);
  return { stream: r.id() };
}

export const asEndStreamPrimitive = asEmitStreamVertex;

export interface ControlBarrierOperands {
  readonly execution: Node;
  readonly memory: Node;
  readonly semantics: Node;
}

export function asControlBarrier(node: Node): ControlBarrierOperands {
  const r = new OperandReader(node);
  return { execution: r.id(), memory: r.id(), semantics: r.id() };
}

export interface MemoryBarrierOperands {
  readonly memory: Node;
  readonly semantics: Node;
}

export function asMemoryBarrier(node: Node): MemoryBarrierOperands {
  const r = new OperandReader(node);
  return { memory: r.id(), semantics: r.id() };
}

export interface AtomicLoadOperands {
  readonly pointer: Node;
  readonly memory: Node;
  readonly semantics: Node;
}

export function asAtomicLoad(node: Node): AtomicLoadOperands {
  const r = new OperandReader(node);
  return { pointer: r.id(), memory: r.id(), semantics: r.id() };
}

export interface AtomicStoreOperands {
  readonly pointer: Node;
  readonly memory: Node;
  readonly semantics: Node;
  readonly value: Node;
}

export function asAtomicStore(node: Node): AtomicStoreOperands {
  const r = new OperandReader(node);
  return { pointer: r.id(), memory: r.id(), semantics: r.id(), value: r.id() };
}

export const asAtomicExchange = asAtomicStore;

export interface AtomicCompareExchangeOperands {
  readonly pointer: Node;
  readonly memory: Node;
  readonly equal: Node;
  readonly unequal: Node;
  readonly value: Node;
  readonly comparator: Node;
}

export function asAtomicCompareExchange(node: Node): AtomicCompareExchangeOperands {
  const r = new OperandReader(node);
  return { pointer: r.id(), memory: r.id(), equal: r.id(), unequal: r.id(), value: r.id(), comparator: r.id() };
}

export const asAtomicCompareExchangeWeak = asAtomicCompareExchange;

export const asAtomicIIncrement = asAtomicLoad;

export const asAtomicIDecrement = asAtomicLoad;

export const asAtomicIAdd = asAtomicStore;

export const asAtomicISub = asAtomicStore;

export const asAtomicSMin = asAtomicStore;

export const asAtomicUMin = asAtomicStore;

export const asAtomicSMax = asAtomicStore;

export const asAtomicUMax = asAtomicStore;

export const asAtomicAnd = asAtomicStore;

export const asAtomicOr = asAtomicStore;

export const asAtomicXor = asAtomicStore;

export const asKill = asNop;

export const asReturn = asNop;

export const asReturnValue = asQuantizeToF16;

export const asUnreachable = asNop;

export interface LifetimeStartOperands {
  readonly pointer: Node;
  readonly size: number;
}

export function asLifetimeStart(node: Node): LifetimeStartOperands {
  const r = new OperandReader(node);
  return { pointer: r.id(), size: r.literal() };
}

export const asLifetimeStop = asLifetimeStart;

export interface GroupAsyncCopyOperands {
  readonly execution: Node;
  readonly destination: Node;
  readonly source: Node;
  readonly numElements: Node;
  readonly stride: Node;
  readonly event: Node;
}

export function asGroupAsyncCopy(node: Node): GroupAsyncCopyOperands {
  const r = new OperandReader(node);
  return { execution: r.id(), destination: r.id(), source: r.id(), numElements: r.id(), stride: r.id(), event: r.id() };
}

export interface GroupWaitEventsOperands {
  readonly execution: Node;
  readonly numEvents: Node;
  readonly eventsList: Node;
}

export function asGroupWaitEvents(node: Node): GroupWaitEventsOperands {
  const r = new OperandReader(node);
  return { execution: r.id(), numEvents: r.id(), eventsList: r.id() };
}

export interface GroupAllOperands {
  readonly execution: Node;
  readonly predicate: Node;
}

export function asGroupAll(node: Node): GroupAllOperands {
  const r = new OperandReader(node);
  return { execution: r.id(), predicate: r.id() };
}

export const asGroupAny = asGroupAll;

export interface GroupBroadcastOperands {
  readonly execution: Node;
  readonly value: Node;
  readonly localId: Node;
}

export function asGroupBroadcast(node: Node): GroupBroadcastOperands {
  const r = new OperandReader(node);
  return { execution: r.id(), value: r.id(), localId: r.id() };
}

export interface GroupIAddOperands {
  readonly execution: Node;
  readonly operation: enums.GroupOperation;
  readonly x: Node;
}

export function asGroupIAdd(node: Node): GroupIAddOperands {
  const r = new OperandReader(node);
  return { execution: r.id(), operation: r.literal(), x: r.id() };
}

export const asGroupFAdd = asGroupIAdd;

export const asGroupFMin = asGroupIAdd;

export const asGroupUMin = asGroupIAdd;

export const asGroupSMin = asGroupIAdd;

export const asGroupFMax = asGroupIAdd;

export const asGroupUMax = asGroupIAdd;

export const asGroupSMax = asGroupIAdd;

export interface ReadPipeOperands {
  readonly pipe: Node;
  readonly pointer: Node;
  readonly packetSize: Node;
  readonly packetAlignment: Node;
}

export function asReadPipe(node: Node): ReadPipeOperands {
  const r = new OperandReader(node);
  return { pipe: r.id(), pointer: r.id(), packetSize: r.id(), packetAlignment: r.id() };
}

export const asWritePipe = asReadPipe;

export interface ReservedReadPipeOperands {
  readonly pipe: Node;
  readonly reserveId: Node;
  readonly index: Node;
  readonly pointer: Node;
  readonly packetSize: Node;
  readonly packetAlignment: Node;
}

export function asReservedReadPipe(node: Node): ReservedReadPipeOperands {
  const r = new OperandReader(node);
  return { pipe: r.id(), reserveId: r.id(), index: r.id(), pointer: r.id(), packetSize: r.id(), packetAlignment: r.id() };
}

export const asReservedWritePipe = asReservedReadPipe;

export interface ReserveReadPipePacketsOperands {
  readonly pipe: Node;
  readonly numPackets: Node;
  readonly packetSize: Node;
  readonly packetAlignment: Node;
}

export function asReserveReadPipePackets(node: Node): ReserveReadPipePacketsOperands {
  const r = new OperandReader(node);
  return { pipe: r.id(), numPackets: r.id(), packetSize: r.id(), packetAlignment: r.id() };
}

export const asReserveWritePipePackets = asReserveReadPipePackets;

export interface CommitReadPipeOperands {
  readonly pipe: Node;
  readonly reserveId: Node;
  readonly packetSize: Node;
  readonly packetAlignment: Node;
}

export function asCommitReadPipe(node: Node): CommitReadPipeOperands {
  const r = new OperandReader(node);
  return { pipe: r.id(), reserveId: r.id(), packetSize: r.id(), packetAlignment: r.id() };
}

export const asCommitWritePipe = asCommitReadPipe;

export interface IsValidReserveIdOperands {
  readonly reserveId: Node;
}

export function asIsValidReserveId(node: Node): IsValidReserveIdOperands {
  const r = new OperandReader(node);
  return { reserveId: r.id() };
}

export interface GetNumPipePacketsOperands {
  readonly pipe: Node;
  readonly packetSize: Node;
  readonly packetAlignment: Node;
}

export function asGetNumPipePackets(node: Node): GetNumPipePacketsOperands {
  const r = new OperandReader(node);
  return { pipe: r.id(), packetSize: r.id(), packetAlignment: r.id() };
}

export const asGetMaxPipePackets = asGetNumPipePackets;

export interface GroupReserveReadPipePacketsOperands {
  readonly execution: Node;
  readonly pipe: Node;
  readonly numPackets: Node;
  readonly packetSize: Node;
  readonly packetAlignment: Node;
}

export function asGroupReserveReadPipePackets(node: Node): GroupReserveReadPipePacketsOperands {
  const r = new OperandReader(node);
  return { execution: r.id(), pipe: r.id(), numPackets: r.id(), packetSize: r.id(), packetAlignment: r.id() };
}

export const asGroupReserveWritePipePackets = asGroupReserveReadPipePackets;

export interface GroupCommitReadPipeOperands {
  readonly execution: Node;
  readonly pipe: Node;
  readonly reserveId: Node;
  readonly packetSize: Node;
  readonly packetAlignment: Node;
}

export function asGroupCommitReadPipe(node: Node): GroupCommitReadPipeOperands {
  const r = new OperandReader(node);
  return { execution: r.id(), pipe: r.id(), reserveId: r.id(), packetSize: r.id(), packetAlignment: r.id() };
}

export const asGroupCommitWritePipe = asGroupCommitReadPipe;

export interface EnqueueMarkerOperands {
  readonly queue: Node;
  readonly numEvents: Node;
  readonly waitEvents: Node;
  readonly retEvent: Node;
}

export function asEnqueueMarker(node: Node): EnqueueMarkerOperands {
  const r = new OperandReader(node);
  return { queue: r.id(), numEvents: r.id(), waitEvents: r.id(), retEvent: r.id() };
}

export interface EnqueueKernelOperands {
  readonly queue: Node;
  readonly flags: Node;
  readonly ndRange: Node;
  readonly numEvents: Node;
  readonly waitEvents: Node;
  readonly retEvent: Node;
  readonly invoke: Node;
  readonly param: Node;
  readonly paramSize: Node;
  readonly paramAlign: Node;
  readonly localSize: readonly Node[];
}

export function asEnqueueKernel(node: Node): EnqueueKernelOperands {
  const r = new OperandReader(node);
  return { queue: r.id(), flags: r.id(), ndRange: r.id(), numEvents: r.id(), waitEvents: r.id(), retEvent: r.id(), invoke: r.id(), param: r.id(), paramSize: r.id(), paramAlign: r.id(), localSize: r.ids() };
}

export interface GetKernelNDrangeSubGroupCountOperands {
  readonly ndRange: Node;
  readonly invoke: Node;
  readonly param: Node;
  readonly paramSize: Node;
  readonly paramAlign: Node;
}

export function asGetKernelNDrangeSubGroupCount(node: Node): GetKernelNDrangeSubGroupCountOperands {
  const r = new OperandReader(node);
  return { ndRange: r.id(), invoke: r.id(), param: r.id(), paramSize: r.id(), paramAlign: r.id() };
}

export const asGetKernelNDrangeMaxSubGroupSize = asGetKernelNDrangeSubGroupCount;

export interface GetKernelWorkGroupSizeOperands {
  readonly invoke: Node;
  readonly param: Node;
  readonly paramSize: Node;
  readonly paramAlign: Node;
}

export function asGetKernelWorkGroupSize(node: Node): GetKernelWorkGroupSizeOperands {
  const r = new OperandReader(node);
  return { invoke: r.id(), param: r.id(), paramSize: r.id(), paramAlign: r.id() };
}

export const asGetKernelPreferredWorkGroupSizeMultiple = asGetKernelWorkGroupSize;

export interface RetainEventOperands {
  readonly event: Node;
}

export function asRetainEvent(node: Node): RetainEventOperands {
  const r = new OperandReader(node);
  return { event: r.id() };
}

export const asReleaseEvent = asRetainEvent;

export const asCreateUserEvent = asNop;

export const asIsValidEvent = asRetainEvent;

export interface SetUserEventStatusOperands {
  readonly event: Node;
  readonly status: Node;
}

export function asSetUserEventStatus(node: Node): SetUserEventStatusOperands {
  const r = new OperandReader(node);
  return { event: r.id(), status: r.id() };
}

export interface CaptureEventProfilingInfoOperands {
  readonly event: Node;
  readonly profilingInfo: Node;
  readonly value: Node;
}

export function asCaptureEventProfilingInfo(node: Node): CaptureEventProfilingInfoOperands {
  const r = new OperandReader(node);
  return { event: r.id(), profilingInfo: r.id(), value: r.id() };
}

export const asGetDefaultQueue = asNop;

export interface BuildNDRangeOperands {
  readonly globalWorkSize: Node;
  readonly localWorkSize: Node;
  readonly globalWorkOffset: Node;
}

export function asBuildNDRange(node: Node): BuildNDRangeOperands {
  const r = new OperandReader(node);
  return { globalWorkSize: r.id(), localWorkSize: r.id(), globalWorkOffset: r.id() };
}

export const asImageSparseSampleImplicitLod = asImageSampleImplicitLod;

export const asImageSparseSampleExplicitLod = asImageSampleExplicitLod;

export const asImageSparseSampleDrefImplicitLod = asImageSampleDrefImplicitLod;

export const asImageSparseSampleDrefExplicitLod = asImageSampleDrefExplicitLod;

export const asImageSparseSampleProjImplicitLod = asImageSampleImplicitLod;

export const asImageSparseSampleProjExplicitLod = asImageSampleExplicitLod;

export const asImageSparseSampleProjDrefImplicitLod = asImageSampleDrefImplicitLod;

export const asImageSparseSampleProjDrefExplicitLod = asImageSampleDrefExplicitLod;

export const asImageSparseFetch = asImageFetch;

export const asImageSparseGather = asImageGather;

export const asImageSparseDrefGather = asImageSampleDrefImplicitLod;

export interface ImageSparseTexelsResidentOperands {
  readonly residentCode: Node;
}

export function asImageSparseTexelsResident(node: Node): ImageSparseTexelsResidentOperands {
  const r = new OperandReader(node);
  return { residentCode: r.id() };
}

export const asNoLine = asNop;

export const asAtomicFlagTestAndSet = asAtomicLoad;

export const asAtomicFlagClear = asAtomicLoad;

export const asImageSparseRead = asImageFetch;

export const asSizeOf = asGenericPtrMemSemantics;

export const asTypePipeStorage = asNop;

export interface ConstantPipeStorageOperands {
  readonly packetSize: number;
  readonly packetAlignment: number;
  readonly capacity: number;
}

export function asConstantPipeStorage(node: Node): ConstantPipeStorageOperands {
  const r = new OperandReader(node);
  return { packetSize: r.literal(), packetAlignment: r.literal(), capacity: r.literal() };
}

export interface CreatePipeFromPipeStorageOperands {
  readonly pipeStorage: Node;
}

export function asCreatePipeFromPipeStorage(node: Node): CreatePipeFromPipeStorageOperands {
  const r = new OperandReader(node);
  return { pipeStorage: r.id() };
}

export interface GetKernelLocalSizeForSubgroupCountOperands {
  readonly subgroupCount: Node;
  readonly invoke: Node;
  readonly param: Node;
  readonly paramSize: Node;
  readonly paramAlign: Node;
}

export function asGetKernelLocalSizeForSubgroupCount(node: Node): GetKernelLocalSizeForSubgroupCountOperands {
  const r = new OperandReader(node);
  return { subgroupCount: r.id(), invoke: r.id(), param: r.id(), paramSize: r.id(), paramAlign: r.id() };
}

export const asGetKernelMaxNumSubgroups = asGetKernelWorkGroupSize;

export const asTypeNamedBarrier = asNop;

export interface NamedBarrierInitializeOperands {
  readonly subgroupCount: Node;
}

export function asNamedBarrierInitialize(node: Node): NamedBarrierInitializeOperands {
  const r = new OperandReader(node);
  return { subgroupCount: r.id() };
}

export interface MemoryNamedBarrierOperands {
  readonly namedBarrier: Node;
  readonly memory: Node;
  readonly semantics: Node;
}

export function asMemoryNamedBarrier(node: Node): MemoryNamedBarrierOperands {
  const r = new OperandReader(node);
  return { namedBarrier: r.id(), memory: r.id(), semantics: r.id() };
}

export interface GroupNonUniformElectOperands {
  readonly execution: Node;
}

export function asGroupNonUniformElect(node: Node): GroupNonUniformElectOperands {
  const r = new OperandReader(node);
  return { execution: r.id() };
}

export const asGroupNonUniformAll = asGroupAll;

export const asGroupNonUniformAny = asGroupAll;

export interface GroupNonUniformAllEqualOperands {
  readonly execution: Node;
  readonly value: Node;
}

export function asGroupNonUniformAllEqual(node: Node): GroupNonUniformAllEqualOperands {
  const r = new OperandReader(node);
  return { execution: r.id(), value: r.id() };
}

export interface GroupNonUniformBroadcastOperands {
  readonly execution: Node;
  readonly value: Node;
  readonly invocationId: Node;
}

export function asGroupNonUniformBroadcast(node: Node): GroupNonUniformBroadcastOperands {
  const r = new OperandReader(node);
  return { execution: r.id(), value: r.id(), invocationId: r.id() };
}

export const asGroupNonUniformBroadcastFirst = asGroupNonUniformAllEqual;

export const asGroupNonUniformBallot = asGroupAll;

export const asGroupNonUniformInverseBallot = asGroupNonUniformAllEqual;

export interface GroupNonUniformBallotBitExtractOperands {
  readonly execution: Node;
  readonly value: Node;
  readonly index: Node;
}

export function asGroupNonUniformBallotBitExtract(node: Node): GroupNonUniformBallotBitExtractOperands {
  const r = new OperandReader(node);
  return { execution: r.id(), value: r.id(), index: r.id() };
}

export interface GroupNonUniformBallotBitCountOperands {
  readonly execution: Node;
  readonly operation: enums.GroupOperation;
  readonly value: Node;
}

export function asGroupNonUniformBallotBitCount(node: Node): GroupNonUniformBallotBitCountOperands {
  const r = new OperandReader(node);
  return { execution: r.id(), operation: r.literal(), value: r.id() };
}

export const asGroupNonUniformBallotFindLSB = asGroupNonUniformAllEqual;

export const asGroupNonUniformBallotFindMSB = asGroupNonUniformAllEqual;

export const asGroupNonUniformShuffle = asGroupNonUniformBroadcast;

export interface GroupNonUniformShuffleXorOperands {
  readonly execution: Node;
  readonly value: Node;
  readonly mask: Node;
}

export function asGroupNonUniformShuffleXor(node: Node): GroupNonUniformShuffleXorOperands {
  const r = new OperandReader(node);
  return { execution: r.id(), value: r.id(), mask: r.id() };
}

export interface GroupNonUniformShuffleUpOperands {
  readonly execution: Node;
  readonly value: Node;
  readonly delta: Node;
}

export function asGroupNonUniformShuffleUp(node: Node): GroupNonUniformShuffleUpOperands {
  const r = new OperandReader(node);
  return { execution: r.id(), value: r.id(), delta: r.id() };
}

export const asGroupNonUniformShuffleDown = asGroupNonUniformShuffleUp;

export interface GroupNonUniformIAddOperands {
  readonly execution: Node;
  readonly operation: enums.GroupOperation;
  readonly value: Node;
  readonly clusterSize: Node | undefined;
}

export function asGroupNonUniformIAdd(node: Node): GroupNonUniformIAddOperands {
  const r = new OperandReader(node);
  return { execution: r.id(), operation: r.literal(), value: r.id(), clusterSize: r.hasId ? r.id() : undefined };
}

export const asGroupNonUniformFAdd = asGroupNonUniformIAdd;

export const asGroupNonUniformIMul = asGroupNonUniformIAdd;

export const asGroupNonUniformFMul = asGroupNonUniformIAdd;

export const asGroupNonUniformSMin = asGroupNonUniformIAdd;

export const asGroupNonUniformUMin = asGroupNonUniformIAdd;

export const asGroupNonUniformFMin = asGroupNonUniformIAdd;

export const asGroupNonUniformSMax = asGroupNonUniformIAdd;

export const asGroupNonUniformUMax = asGroupNonUniformIAdd;

export const asGroupNonUniformFMax = asGroupNonUniformIAdd;

export const asGroupNonUniformBitwiseAnd = asGroupNonUniformIAdd;

export const asGroupNonUniformBitwiseOr = asGroupNonUniformIAdd;

export const asGroupNonUniformBitwiseXor = asGroupNonUniformIAdd;

export const asGroupNonUniformLogicalAnd = asGroupNonUniformIAdd;

export const asGroupNonUniformLogicalOr = asGroupNonUniformIAdd;

export const asGroupNonUniformLogicalXor = asGroupNonUniformIAdd;

export const asGroupNonUniformQuadBroadcast = asGroupNonUniformBallotBitExtract;

export interface GroupNonUniformQuadSwapOperands {
  readonly execution: Node;
  readonly value: Node;
  readonly direction: Node;
}

export function asGroupNonUniformQuadSwap(node: Node): GroupNonUniformQuadSwapOperands {
  const r = new OperandReader(node);
  return { execution: r.id(), value: r.id(), direction: r.id() };
}

export const asCopyLogical = asCopyObject;

export const asPtrEqual = asIAdd;

export const asPtrNotEqual = asIAdd;

export const asPtrDiff = asIAdd;

export interface ColorAttachmentReadEXTOperands {
  readonly attachment: Node;
  readonly sample: Node | undefined;
}

export function asColorAttachmentReadEXT(node: Node): ColorAttachmentReadEXTOperands {
  const r = new OperandReader(node);
  return { attachment: r.id(), sample: r.hasId ? r.id() : undefined };
}

export interface DepthAttachmentReadEXTOperands {
  readonly sample: Node | undefined;
}

export function asDepthAttachmentReadEXT(node: Node): DepthAttachmentReadEXTOperands {
  const r = new OperandReader(node);
  return { sample: r.hasId ? r.id() : undefined };
}

export const asStencilAttachmentReadEXT = asDepthAttachmentReadEXT;

export interface TypeTensorARMOperands {
  readonly elementType: Node;
  readonly rank: Node | undefined;
  readonly shape: Node | undefined;
}

export function asTypeTensorARM(node: Node): TypeTensorARMOperands {
  const r = new OperandReader(node);
  return { elementType: r.id(), rank: r.hasId ? r.id() : undefined, shape: r.hasId ? r.id() : undefined };
}

export interface TensorReadARMOperands {
  readonly tensor: Node;
  readonly coordinates: Node;
  readonly tensorOperands: TensorOperandsView | undefined;
}

export function asTensorReadARM(node: Node): TensorReadARMOperands {
  const r = new OperandReader(node);
  return { tensor: r.id(), coordinates: r.id(), tensorOperands: r.hasLiteral ? readTensorOperands(r) : undefined };
}

export interface TensorWriteARMOperands {
  readonly tensor: Node;
  readonly coordinates: Node;
  readonly object: Node;
  readonly tensorOperands: TensorOperandsView | undefined;
}

export function asTensorWriteARM(node: Node): TensorWriteARMOperands {
  const r = new OperandReader(node);
  return { tensor: r.id(), coordinates: r.id(), object: r.id(), tensorOperands: r.hasLiteral ? readTensorOperands(r) : undefined };
}

export interface TensorQuerySizeARMOperands {
  readonly tensor: Node;
  readonly dimension: Node;
}

export function asTensorQuerySizeARM(node: Node): TensorQuerySizeARMOperands {
  const r = new OperandReader(node);
  return { tensor: r.id(), dimension: r.id() };
}

export interface GraphConstantARMOperands {
  readonly graphConstantID: number;
}

export function asGraphConstantARM(node: Node): GraphConstantARMOperands {
  const r = new OperandReader(node);
  return { graphConstantID: r.literal() };
}

export interface GraphEntryPointARMOperands {
  readonly graph: Node;
  readonly name: string;
  readonly interface: readonly Node[];
}

export function asGraphEntryPointARM(node: Node): GraphEntryPointARMOperands {
  const r = new OperandReader(node);
  return { graph: r.id(), name: r.string(), interface: r.ids() };
}

export const asGraphARM = asNop;

export interface GraphInputARMOperands {
  readonly inputIndex: Node;
  readonly elementIndex: readonly Node[];
}

export function asGraphInputARM(node: Node): GraphInputARMOperands {
  const r = new OperandReader(node);
  return { inputIndex: r.id(), elementIndex: r.ids() };
}

export interface GraphSetOutputARMOperands {
  readonly value: Node;
  readonly outputIndex: Node;
  readonly elementIndex: readonly Node[];
}

export function asGraphSetOutputARM(node: Node): GraphSetOutputARMOperands {
  const r = new OperandReader(node);
  return { value: r.id(), outputIndex: r.id(), elementIndex: r.ids() };
}

export const asGraphEndARM = asNop;

export interface TypeGraphARMOperands {
  readonly numInputs: number;
  readonly inOutTypes: readonly Node[];
}

export function asTypeGraphARM(node: Node): TypeGraphARMOperands {
  const r = new OperandReader(node);
  return { numInputs: r.literal(), inOutTypes: r.ids() };
}

export interface BitcastExtractEXTOperands {
  readonly base: Node;
  readonly offset: Node;
}

export function asBitcastExtractEXT(node: Node): BitcastExtractEXTOperands {
  const r = new OperandReader(node);
  return { base: r.id(), offset: r.id() };
}

export const asTerminateInvocation = asNop;

export interface TypeUntypedPointerKHROperands {
  readonly storageClass: enums.StorageClass;
}

export function asTypeUntypedPointerKHR(node: Node): TypeUntypedPointerKHROperands {
  const r = new OperandReader(node);
  return { storageClass: r.literal() };
}

export interface UntypedVariableKHROperands {
  readonly storageClass: enums.StorageClass;
  readonly dataType: Node | undefined;
  readonly initializer: Node | undefined;
}

export function asUntypedVariableKHR(node: Node): UntypedVariableKHROperands {
  const r = new OperandReader(node);
  return { storageClass: r.literal(), dataType: r.hasId ? r.id() : undefined, initializer: r.hasId ? r.id() : undefined };
}

export interface UntypedAccessChainKHROperands {
  readonly baseType: Node;
  readonly base: Node;
  readonly indexes: readonly Node[];
}

export function asUntypedAccessChainKHR(node: Node): UntypedAccessChainKHROperands {
  const r = new OperandReader(node);
  return { baseType: r.id(), base: r.id(), indexes: r.ids() };
}

export const asUntypedInBoundsAccessChainKHR = asUntypedAccessChainKHR;

export interface SubgroupBallotKHROperands {
  readonly predicate: Node;
}

export function asSubgroupBallotKHR(node: Node): SubgroupBallotKHROperands {
  const r = new OperandReader(node);
  return { predicate: r.id() };
}

export const asSubgroupFirstInvocationKHR = asQuantizeToF16;

export interface UntypedPtrAccessChainKHROperands {
  readonly baseType: Node;
  readonly base: Node;
  readonly element: Node;
  readonly indexes: readonly Node[];
}

export function asUntypedPtrAccessChainKHR(node: Node): UntypedPtrAccessChainKHROperands {
  const r = new OperandReader(node);
  return { baseType: r.id(), base: r.id(), element: r.id(), indexes: r.ids() };
}

export const asUntypedInBoundsPtrAccessChainKHR = asUntypedPtrAccessChainKHR;

export interface UntypedArrayLengthKHROperands {
  readonly structure: Node;
  readonly pointer: Node;
  readonly arrayMember: number;
}

export function asUntypedArrayLengthKHR(node: Node): UntypedArrayLengthKHROperands {
  const r = new OperandReader(node);
  return { structure: r.id(), pointer: r.id(), arrayMember: r.literal() };
}

export interface UntypedPrefetchKHROperands {
  readonly pointerType: Node;
  readonly numBytes: Node;
  readonly rw: Node | undefined;
  readonly locality: Node | undefined;
  readonly cacheType: Node | undefined;
}

export function asUntypedPrefetchKHR(node: Node): UntypedPrefetchKHROperands {
  const r = new OperandReader(node);
  return { pointerType: r.id(), numBytes: r.id(), rw: r.hasId ? r.id() : undefined, locality: r.hasId ? r.id() : undefined, cacheType: r.hasId ? r.id() : undefined };
}

export interface FmaKHROperands {
  readonly operand1: Node;
  readonly operand2: Node;
  readonly operand3: Node;
}

export function asFmaKHR(node: Node): FmaKHROperands {
  const r = new OperandReader(node);
  return { operand1: r.id(), operand2: r.id(), operand3: r.id() };
}

export const asSubgroupAllKHR = asSubgroupBallotKHR;

export const asSubgroupAnyKHR = asSubgroupBallotKHR;

export const asSubgroupAllEqualKHR = asSubgroupBallotKHR;

export interface GroupNonUniformRotateKHROperands {
  readonly execution: Node;
  readonly value: Node;
  readonly delta: Node;
  readonly clusterSize: Node | undefined;
}

export function asGroupNonUniformRotateKHR(node: Node): GroupNonUniformRotateKHROperands {
  const r = new OperandReader(node);
  return { execution: r.id(), value: r.id(), delta: r.id(), clusterSize: r.hasId ? r.id() : undefined };
}

export interface SubgroupReadInvocationKHROperands {
  readonly value: Node;
  readonly index: Node;
}

export function asSubgroupReadInvocationKHR(node: Node): SubgroupReadInvocationKHROperands {
  const r = new OperandReader(node);
  return { value: r.id(), index: r.id() };
}

export const asExtInstWithForwardRefsKHR = asExtInst;

export interface UntypedGroupAsyncCopyKHROperands {
  readonly execution: Node;
  readonly destination: Node;
  readonly source: Node;
  readonly elementNumBytes: Node;
  readonly numElements: Node;
  readonly stride: Node;
  readonly event: Node;
  readonly destinationMemoryOperands: MemoryAccessView | undefined;
  readonly sourceMemoryOperands: MemoryAccessView | undefined;
}

export function asUntypedGroupAsyncCopyKHR(node: Node): UntypedGroupAsyncCopyKHROperands {
  const r = new OperandReader(node);
  return { execution: r.id(), destination: r.id(), source: r.id(), elementNumBytes: r.id(), numElements: r.id(), stride: r.id(), event: r.id(), destinationMemoryOperands: r.hasLiteral ? readMemoryAccess(r) : undefined, sourceMemoryOperands: r.hasLiteral ? readMemoryAccess(r) : undefined };
}

export interface TraceRayKHROperands {
  readonly accel: Node;
  readonly rayFlags: Node;
  readonly cullMask: Node;
  readonly sbtOffset: Node;
  readonly sbtStride: Node;
  readonly missIndex: Node;
  readonly rayOrigin: Node;
  readonly rayTmin: Node;
  readonly rayDirection: Node;
  readonly rayTmax: Node;
  readonly payload: Node;
}

export function asTraceRayKHR(node: Node): TraceRayKHROperands {
  const r = new OperandReader(node);
  return { accel: r.id(), rayFlags: r.id(), cullMask: r.id(), sbtOffset: r.id(), sbtStride: r.id(), missIndex: r.id(), rayOrigin: r.id(), rayTmin: r.id(), rayDirection: r.id(), rayTmax: r.id(), payload: r.id() };
}

export interface ExecuteCallableKHROperands {
  readonly sbtIndex: Node;
  readonly callableData: Node;
}

export function asExecuteCallableKHR(node: Node): ExecuteCallableKHROperands {
  const r = new OperandReader(node);
  return { sbtIndex: r.id(), callableData: r.id() };
}

export interface ConvertUToAccelerationStructureKHROperands {
  readonly accel: Node;
}

export function asConvertUToAccelerationStructureKHR(node: Node): ConvertUToAccelerationStructureKHROperands {
  const r = new OperandReader(node);
  return { accel: r.id() };
}

export const asIgnoreIntersectionKHR = asNop;

export const asTerminateRayKHR = asNop;

export interface SDotOperands {
  readonly vector1: Node;
  readonly vector2: Node;
  readonly packedVectorFormat: enums.PackedVectorFormat | undefined;
}

export function asSDot(node: Node): SDotOperands {
  const r = new OperandReader(node);
  return { vector1: r.id(), vector2: r.id(), packedVectorFormat: r.hasLiteral ? r.literal() : undefined };
}

export const asUDot = asSDot;

export const asSUDot = asSDot;

export interface SDotAccSatOperands {
  readonly vector1: Node;
  readonly vector2: Node;
  readonly accumulator: Node;
  readonly packedVectorFormat: enums.PackedVectorFormat | undefined;
}

export function asSDotAccSat(node: Node): SDotAccSatOperands {
  const r = new OperandReader(node);
  return { vector1: r.id(), vector2: r.id(), accumulator: r.id(), packedVectorFormat: r.hasLiteral ? r.literal() : undefined };
}

export const asUDotAccSat = asSDotAccSat;

export const asSUDotAccSat = asSDotAccSat;

export interface TypeCooperativeMatrixKHROperands {
  readonly componentType: Node;
  readonly scope: Node;
  readonly rows: Node;
  readonly columns: Node;
  readonly use: Node;
}

export function asTypeCooperativeMatrixKHR(node: Node): TypeCooperativeMatrixKHROperands {
  const r = new OperandReader(node);
  return { componentType: r.id(), scope: r.id(), rows: r.id(), columns: r.id(), use: r.id() };
}

export interface CooperativeMatrixLoadKHROperands {
  readonly pointer: Node;
  readonly memoryLayout: Node;
  readonly stride: Node | undefined;
  readonly memoryOperand: MemoryAccessView | undefined;
}

export function asCooperativeMatrixLoadKHR(node: Node): CooperativeMatrixLoadKHROperands {
  const r = new OperandReader(node);
  return { pointer: r.id(), memoryLayout: r.id(), stride: r.hasId ? r.id() : undefined, memoryOperand: r.hasLiteral ? readMemoryAccess(r) : undefined };
}

export interface CooperativeMatrixStoreKHROperands {
  readonly pointer: Node;
  readonly object: Node;
  readonly memoryLayout: Node;
  readonly stride: Node | undefined;
  readonly memoryOperand: MemoryAccessView | undefined;
}

export function asCooperativeMatrixStoreKHR(node: Node): CooperativeMatrixStoreKHROperands {
  const r = new OperandReader(node);
  return { pointer: r.id(), object: r.id(), memoryLayout: r.id(), stride: r.hasId ? r.id() : undefined, memoryOperand: r.hasLiteral ? readMemoryAccess(r) : undefined };
}

export interface CooperativeMatrixMulAddKHROperands {
  readonly a: Node;
  readonly b: Node;
  readonly c: Node;
  readonly cooperativeMatrixOperands: enums.CooperativeMatrixOperands | undefined;
}

export function asCooperativeMatrixMulAddKHR(node: Node): CooperativeMatrixMulAddKHROperands {
  const r = new OperandReader(node);
  return { a: r.id(), b: r.id(), c: r.id(), cooperativeMatrixOperands: r.hasLiteral ? r.literal() : undefined };
}

export interface CooperativeMatrixLengthKHROperands {
  readonly type: Node;
}

export function asCooperativeMatrixLengthKHR(node: Node): CooperativeMatrixLengthKHROperands {
  const r = new OperandReader(node);
  return { type: r.id() };
}

export const asConstantCompositeReplicateEXT = asQuantizeToF16;

export const asSpecConstantCompositeReplicateEXT = asQuantizeToF16;

export const asCompositeConstructReplicateEXT = asQuantizeToF16;

export const asTypeRayQueryKHR = asNop;

export interface RayQueryInitializeKHROperands {
  readonly rayQuery: Node;
  readonly accel: Node;
  readonly rayFlags: Node;
  readonly cullMask: Node;
  readonly rayOrigin: Node;
  readonly rayTMin: Node;
  readonly rayDirection: Node;
  readonly rayTMax: Node;
}

export function asRayQueryInitializeKHR(node: Node): RayQueryInitializeKHROperands {
  const r = new OperandReader(node);
  return { rayQuery: r.id(), accel: r.id(), rayFlags: r.id(), cullMask: r.id(), rayOrigin: r.id(), rayTMin: r.id(), rayDirection: r.id(), rayTMax: r.id() };
}

export interface RayQueryTerminateKHROperands {
  readonly rayQuery: Node;
}

export function asRayQueryTerminateKHR(node: Node): RayQueryTerminateKHROperands {
  const r = new OperandReader(node);
  return { rayQuery: r.id() };
}

export interface RayQueryGenerateIntersectionKHROperands {
  readonly rayQuery: Node;
  readonly hitT: Node;
}

export function asRayQueryGenerateIntersectionKHR(node: Node): RayQueryGenerateIntersectionKHROperands {
  const r = new OperandReader(node);
  return { rayQuery: r.id(), hitT: r.id() };
}

export const asRayQueryConfirmIntersectionKHR = asRayQueryTerminateKHR;

export const asRayQueryProceedKHR = asRayQueryTerminateKHR;

export interface RayQueryGetIntersectionTypeKHROperands {
  readonly rayQuery: Node;
  readonly intersection: Node;
}

export function asRayQueryGetIntersectionTypeKHR(node: Node): RayQueryGetIntersectionTypeKHROperands {
  const r = new OperandReader(node);
  return { rayQuery: r.id(), intersection: r.id() };
}

export interface ImageSampleWeightedQCOMOperands {
  readonly texture: Node;
  readonly coordinates: Node;
  readonly weights: Node;
}

export function asImageSampleWeightedQCOM(node: Node): ImageSampleWeightedQCOMOperands {
  const r = new OperandReader(node);
  return { texture: r.id(), coordinates: r.id(), weights: r.id() };
}

export interface ImageBoxFilterQCOMOperands {
  readonly texture: Node;
  readonly coordinates: Node;
  readonly boxSize: Node;
}

export function asImageBoxFilterQCOM(node: Node): ImageBoxFilterQCOMOperands {
  const r = new OperandReader(node);
  return { texture: r.id(), coordinates: r.id(), boxSize: r.id() };
}

export interface ImageBlockMatchSSDQCOMOperands {
  readonly target: Node;
  readonly targetCoordinates: Node;
  readonly reference: Node;
  readonly referenceCoordinates: Node;
  readonly blockSize: Node;
}

export function asImageBlockMatchSSDQCOM(node: Node): ImageBlockMatchSSDQCOMOperands {
  const r = new OperandReader(node);
  return { target: r.id(), targetCoordinates: r.id(), reference: r.id(), referenceCoordinates: r.id(), blockSize: r.id() };
}

export const asImageBlockMatchSADQCOM = asImageBlockMatchSSDQCOM;

export interface BitCastArrayQCOMOperands {
  readonly sourceArray: Node;
}

export function asBitCastArrayQCOM(node: Node): BitCastArrayQCOMOperands {
  const r = new OperandReader(node);
  return { sourceArray: r.id() };
}

export interface ImageBlockMatchWindowSSDQCOMOperands {
  readonly targetSampledImage: Node;
  readonly targetCoordinates: Node;
  readonly referenceSampledImage: Node;
  readonly referenceCoordinates: Node;
  readonly blockSize: Node;
}

export function asImageBlockMatchWindowSSDQCOM(node: Node): ImageBlockMatchWindowSSDQCOMOperands {
  const r = new OperandReader(node);
  return { targetSampledImage: r.id(), targetCoordinates: r.id(), referenceSampledImage: r.id(), referenceCoordinates: r.id(), blockSize: r.id() };
}

export const asImageBlockMatchWindowSADQCOM = asImageBlockMatchWindowSSDQCOM;

export const asImageBlockMatchGatherSSDQCOM = asImageBlockMatchWindowSSDQCOM;

export const asImageBlockMatchGatherSADQCOM = asImageBlockMatchWindowSSDQCOM;

export const asCompositeConstructCoopMatQCOM = asBitCastArrayQCOM;

export interface CompositeExtractCoopMatQCOMOperands {
  readonly sourceCooperativeMatrix: Node;
}

export function asCompositeExtractCoopMatQCOM(node: Node): CompositeExtractCoopMatQCOMOperands {
  const r = new OperandReader(node);
  return { sourceCooperativeMatrix: r.id() };
}

export interface ExtractSubArrayQCOMOperands {
  readonly sourceArray: Node;
  readonly index: Node;
}

export function asExtractSubArrayQCOM(node: Node): ExtractSubArrayQCOMOperands {
  const r = new OperandReader(node);
  return { sourceArray: r.id(), index: r.id() };
}

export interface ImageGatherQCOMOperands {
  readonly sampledImage: Node;
  readonly coordinate: Node;
  readonly component: Node;
  readonly mode: Node;
  readonly imageOperands: ImageOperandsView | undefined;
}

export function asImageGatherQCOM(node: Node): ImageGatherQCOMOperands {
  const r = new OperandReader(node);
  return { sampledImage: r.id(), coordinate: r.id(), component: r.id(), mode: r.id(), imageOperands: r.hasLiteral ? readImageOperands(r) : undefined };
}

export const asGroupIAddNonUniformAMD = asGroupIAdd;

export const asGroupFAddNonUniformAMD = asGroupIAdd;

export const asGroupFMinNonUniformAMD = asGroupIAdd;

export const asGroupUMinNonUniformAMD = asGroupIAdd;

export const asGroupSMinNonUniformAMD = asGroupIAdd;

export const asGroupFMaxNonUniformAMD = asGroupIAdd;

export const asGroupUMaxNonUniformAMD = asGroupIAdd;

export const asGroupSMaxNonUniformAMD = asGroupIAdd;

export interface FragmentMaskFetchAMDOperands {
  readonly image: Node;
  readonly coordinate: Node;
}

export function asFragmentMaskFetchAMD(node: Node): FragmentMaskFetchAMDOperands {
  const r = new OperandReader(node);
  return { image: r.id(), coordinate: r.id() };
}

export interface FragmentFetchAMDOperands {
  readonly image: Node;
  readonly coordinate: Node;
  readonly fragmentIndex: Node;
}

export function asFragmentFetchAMD(node: Node): FragmentFetchAMDOperands {
  const r = new OperandReader(node);
  return { image: r.id(), coordinate: r.id(), fragmentIndex: r.id() };
}

export interface ReadClockKHROperands {
  readonly scope: Node;
}

export function asReadClockKHR(node: Node): ReadClockKHROperands {
  const r = new OperandReader(node);
  return { scope: r.id() };
}

export interface AllocateNodePayloadsAMDXOperands {
  readonly visibility: Node;
  readonly payloadCount: Node;
  readonly nodeIndex: Node;
}

export function asAllocateNodePayloadsAMDX(node: Node): AllocateNodePayloadsAMDXOperands {
  const r = new OperandReader(node);
  return { visibility: r.id(), payloadCount: r.id(), nodeIndex: r.id() };
}

export interface EnqueueNodePayloadsAMDXOperands {
  readonly payloadArray: Node;
}

export function asEnqueueNodePayloadsAMDX(node: Node): EnqueueNodePayloadsAMDXOperands {
  const r = new OperandReader(node);
  return { payloadArray: r.id() };
}

export interface TypeNodePayloadArrayAMDXOperands {
  readonly payloadType: Node;
}

export function asTypeNodePayloadArrayAMDX(node: Node): TypeNodePayloadArrayAMDXOperands {
  const r = new OperandReader(node);
  return { payloadType: r.id() };
}

export interface FinishWritingNodePayloadAMDXOperands {
  readonly payload: Node;
}

export function asFinishWritingNodePayloadAMDX(node: Node): FinishWritingNodePayloadAMDXOperands {
  const r = new OperandReader(node);
  return { payload: r.id() };
}

export const asNodePayloadArrayLengthAMDX = asEnqueueNodePayloadsAMDX;

export interface IsNodePayloadValidAMDXOperands {
  readonly payloadType: Node;
  readonly nodeIndex: Node;
}

export function asIsNodePayloadValidAMDX(node: Node): IsNodePayloadValidAMDXOperands {
  const r = new OperandReader(node);
  return { payloadType: r.id(), nodeIndex: r.id() };
}

export interface ConstantStringAMDXOperands {
  readonly literalString: string;
}

export function asConstantStringAMDX(node: Node): ConstantStringAMDXOperands {
  const r = new OperandReader(node);
  return { literalString: r.string() };
}

export const asSpecConstantStringAMDX = asConstantStringAMDX;

export const asGroupNonUniformQuadAllKHR = asSubgroupBallotKHR;

export const asGroupNonUniformQuadAnyKHR = asSubgroupBallotKHR;

export const asTypeBufferEXT = asTypeUntypedPointerKHR;

export interface BufferPointerEXTOperands {
  readonly buffer: Node;
}

export function asBufferPointerEXT(node: Node): BufferPointerEXTOperands {
  const r = new OperandReader(node);
  return { buffer: r.id() };
}

export interface AbortKHROperands {
  readonly messageType: Node;
  readonly message: Node;
}

export function asAbortKHR(node: Node): AbortKHROperands {
  const r = new OperandReader(node);
  return { messageType: r.id(), message: r.id() };
}

export interface UntypedImageTexelPointerEXTOperands {
  readonly imageType: Node;
  readonly image: Node;
  readonly coordinate: Node;
  readonly sample: Node;
}

export function asUntypedImageTexelPointerEXT(node: Node): UntypedImageTexelPointerEXTOperands {
  const r = new OperandReader(node);
  return { imageType: r.id(), image: r.id(), coordinate: r.id(), sample: r.id() };
}

export const asConstantSizeOfEXT = asCooperativeMatrixLengthKHR;

export interface ConstantDataKHROperands {
  readonly data: readonly number[];
}

export function asConstantDataKHR(node: Node): ConstantDataKHROperands {
  const r = new OperandReader(node);
  return { data: r.literals() };
}

export const asSpecConstantDataKHR = asConstantDataKHR;

export const asPoisonKHR = asNop;

export const asFreezeKHR = asQuantizeToF16;

export interface HitObjectRecordHitMotionNVOperands {
  readonly hitObject: Node;
  readonly accelerationStructure: Node;
  readonly instanceId: Node;
  readonly primitiveId: Node;
  readonly geometryIndex: Node;
  readonly hitKind: Node;
  readonly sbtRecordOffset: Node;
  readonly sbtRecordStride: Node;
  readonly origin: Node;
  readonly tMin: Node;
  readonly direction: Node;
  readonly tMax: Node;
  readonly currentTime: Node;
  readonly hitObjectAttributes: Node;
}

export function asHitObjectRecordHitMotionNV(node: Node): HitObjectRecordHitMotionNVOperands {
  const r = new OperandReader(node);
  return { hitObject: r.id(), accelerationStructure: r.id(), instanceId: r.id(), primitiveId: r.id(), geometryIndex: r.id(), hitKind: r.id(), sbtRecordOffset: r.id(), sbtRecordStride: r.id(), origin: r.id(), tMin: r.id(), direction: r.id(), tMax: r.id(), currentTime: r.id(), hitObjectAttributes: r.id() };
}

export interface HitObjectRecordHitWithIndexMotionNVOperands {
  readonly hitObject: Node;
  readonly accelerationStructure: Node;
  readonly instanceId: Node;
  readonly primitiveId: Node;
  readonly geometryIndex: Node;
  readonly hitKind: Node;
  readonly sbtRecordIndex: Node;
  readonly origin: Node;
  readonly tMin: Node;
  readonly direction: Node;
  readonly tMax: Node;
  readonly currentTime: Node;
  readonly hitObjectAttributes: Node;
}

export function asHitObjectRecordHitWithIndexMotionNV(node: Node): HitObjectRecordHitWithIndexMotionNVOperands {
  const r = new OperandReader(node);
  return { hitObject: r.id(), accelerationStructure: r.id(), instanceId: r.id(), primitiveId: r.id(), geometryIndex: r.id(), hitKind: r.id(), sbtRecordIndex: r.id(), origin: r.id(), tMin: r.id(), direction: r.id(), tMax: r.id(), currentTime: r.id(), hitObjectAttributes: r.id() };
}

export interface HitObjectRecordMissMotionNVOperands {
  readonly hitObject: Node;
  readonly sbtIndex: Node;
  readonly origin: Node;
  readonly tMin: Node;
  readonly direction: Node;
  readonly tMax: Node;
  readonly currentTime: Node;
}

export function asHitObjectRecordMissMotionNV(node: Node): HitObjectRecordMissMotionNVOperands {
  const r = new OperandReader(node);
  return { hitObject: r.id(), sbtIndex: r.id(), origin: r.id(), tMin: r.id(), direction: r.id(), tMax: r.id(), currentTime: r.id() };
}

export interface HitObjectGetWorldToObjectNVOperands {
  readonly hitObject: Node;
}

export function asHitObjectGetWorldToObjectNV(node: Node): HitObjectGetWorldToObjectNVOperands {
  const r = new OperandReader(node);
  return { hitObject: r.id() };
}

export const asHitObjectGetObjectToWorldNV = asHitObjectGetWorldToObjectNV;

export const asHitObjectGetObjectRayDirectionNV = asHitObjectGetWorldToObjectNV;

export const asHitObjectGetObjectRayOriginNV = asHitObjectGetWorldToObjectNV;

export interface HitObjectTraceRayMotionNVOperands {
  readonly hitObject: Node;
  readonly accelerationStructure: Node;
  readonly rayFlags: Node;
  readonly cullmask: Node;
  readonly sbtRecordOffset: Node;
  readonly sbtRecordStride: Node;
  readonly missIndex: Node;
  readonly origin: Node;
  readonly tMin: Node;
  readonly direction: Node;
  readonly tMax: Node;
  readonly time: Node;
  readonly payload: Node;
}

export function asHitObjectTraceRayMotionNV(node: Node): HitObjectTraceRayMotionNVOperands {
  const r = new OperandReader(node);
  return { hitObject: r.id(), accelerationStructure: r.id(), rayFlags: r.id(), cullmask: r.id(), sbtRecordOffset: r.id(), sbtRecordStride: r.id(), missIndex: r.id(), origin: r.id(), tMin: r.id(), direction: r.id(), tMax: r.id(), time: r.id(), payload: r.id() };
}

export const asHitObjectGetShaderRecordBufferHandleNV = asHitObjectGetWorldToObjectNV;

export const asHitObjectGetShaderBindingTableRecordIndexNV = asHitObjectGetWorldToObjectNV;

export const asHitObjectRecordEmptyNV = asHitObjectGetWorldToObjectNV;

export interface HitObjectTraceRayNVOperands {
  readonly hitObject: Node;
  readonly accelerationStructure: Node;
  readonly rayFlags: Node;
  readonly cullmask: Node;
  readonly sbtRecordOffset: Node;
  readonly sbtRecordStride: Node;
  readonly missIndex: Node;
  readonly origin: Node;
  readonly tMin: Node;
  readonly direction: Node;
  readonly tMax: Node;
  readonly payload: Node;
}

export function asHitObjectTraceRayNV(node: Node): HitObjectTraceRayNVOperands {
  const r = new OperandReader(node);
  return { hitObject: r.id(), accelerationStructure: r.id(), rayFlags: r.id(), cullmask: r.id(), sbtRecordOffset: r.id(), sbtRecordStride: r.id(), missIndex: r.id(), origin: r.id(), tMin: r.id(), direction: r.id(), tMax: r.id(), payload: r.id() };
}

export interface HitObjectRecordHitNVOperands {
  readonly hitObject: Node;
  readonly accelerationStructure: Node;
  readonly instanceId: Node;
  readonly primitiveId: Node;
  readonly geometryIndex: Node;
  readonly hitKind: Node;
  readonly sbtRecordOffset: Node;
  readonly sbtRecordStride: Node;
  readonly origin: Node;
  readonly tMin: Node;
  readonly direction: Node;
  readonly tMax: Node;
  readonly hitObjectAttributes: Node;
}

export function asHitObjectRecordHitNV(node: Node): HitObjectRecordHitNVOperands {
  const r = new OperandReader(node);
  return { hitObject: r.id(), accelerationStructure: r.id(), instanceId: r.id(), primitiveId: r.id(), geometryIndex: r.id(), hitKind: r.id(), sbtRecordOffset: r.id(), sbtRecordStride: r.id(), origin: r.id(), tMin: r.id(), direction: r.id(), tMax: r.id(), hitObjectAttributes: r.id() };
}

export interface HitObjectRecordHitWithIndexNVOperands {
  readonly hitObject: Node;
  readonly accelerationStructure: Node;
  readonly instanceId: Node;
  readonly primitiveId: Node;
  readonly geometryIndex: Node;
  readonly hitKind: Node;
  readonly sbtRecordIndex: Node;
  readonly origin: Node;
  readonly tMin: Node;
  readonly direction: Node;
  readonly tMax: Node;
  readonly hitObjectAttributes: Node;
}

export function asHitObjectRecordHitWithIndexNV(node: Node): HitObjectRecordHitWithIndexNVOperands {
  const r = new OperandReader(node);
  return { hitObject: r.id(), accelerationStructure: r.id(), instanceId: r.id(), primitiveId: r.id(), geometryIndex: r.id(), hitKind: r.id(), sbtRecordIndex: r.id(), origin: r.id(), tMin: r.id(), direction: r.id(), tMax: r.id(), hitObjectAttributes: r.id() };
}

export interface HitObjectRecordMissNVOperands {
  readonly hitObject: Node;
  readonly sbtIndex: Node;
  readonly origin: Node;
  readonly tMin: Node;
  readonly direction: Node;
  readonly tMax: Node;
}

export function asHitObjectRecordMissNV(node: Node): HitObjectRecordMissNVOperands {
  const r = new OperandReader(node);
  return { hitObject: r.id(), sbtIndex: r.id(), origin: r.id(), tMin: r.id(), direction: r.id(), tMax: r.id() };
}

export interface HitObjectExecuteShaderNVOperands {
  readonly hitObject: Node;
  readonly payload: Node;
}

export function asHitObjectExecuteShaderNV(node: Node): HitObjectExecuteShaderNVOperands {
  const r = new OperandReader(node);
  return { hitObject: r.id(), payload: r.id() };
}

export const asHitObjectGetCurrentTimeNV = asHitObjectGetWorldToObjectNV;

export interface HitObjectGetAttributesNVOperands {
  readonly hitObject: Node;
  readonly hitObjectAttribute: Node;
}

export function asHitObjectGetAttributesNV(node: Node): HitObjectGetAttributesNVOperands {
  const r = new OperandReader(node);
  return { hitObject: r.id(), hitObjectAttribute: r.id() };
}

export const asHitObjectGetHitKindNV = asHitObjectGetWorldToObjectNV;

export const asHitObjectGetPrimitiveIndexNV = asHitObjectGetWorldToObjectNV;

export const asHitObjectGetGeometryIndexNV = asHitObjectGetWorldToObjectNV;

export const asHitObjectGetInstanceIdNV = asHitObjectGetWorldToObjectNV;

export const asHitObjectGetInstanceCustomIndexNV = asHitObjectGetWorldToObjectNV;

export const asHitObjectGetWorldRayDirectionNV = asHitObjectGetWorldToObjectNV;

export const asHitObjectGetWorldRayOriginNV = asHitObjectGetWorldToObjectNV;

export const asHitObjectGetRayTMaxNV = asHitObjectGetWorldToObjectNV;

export const asHitObjectGetRayTMinNV = asHitObjectGetWorldToObjectNV;

export const asHitObjectIsEmptyNV = asHitObjectGetWorldToObjectNV;

export const asHitObjectIsHitNV = asHitObjectGetWorldToObjectNV;

export const asHitObjectIsMissNV = asHitObjectGetWorldToObjectNV;

export interface ReorderThreadWithHitObjectNVOperands {
  readonly hitObject: Node;
  readonly hint: Node | undefined;
  readonly bits: Node | undefined;
}

export function asReorderThreadWithHitObjectNV(node: Node): ReorderThreadWithHitObjectNVOperands {
  const r = new OperandReader(node);
  return { hitObject: r.id(), hint: r.hasId ? r.id() : undefined, bits: r.hasId ? r.id() : undefined };
}

export interface ReorderThreadWithHintNVOperands {
  readonly hint: Node;
  readonly bits: Node;
}

export function asReorderThreadWithHintNV(node: Node): ReorderThreadWithHintNVOperands {
  const r = new OperandReader(node);
  return { hint: r.id(), bits: r.id() };
}

export const asTypeHitObjectNV = asNop;

export interface ImageSampleFootprintNVOperands {
  readonly sampledImage: Node;
  readonly coordinate: Node;
  readonly granularity: Node;
  readonly coarse: Node;
  readonly imageOperands: ImageOperandsView | undefined;
}

export function asImageSampleFootprintNV(node: Node): ImageSampleFootprintNVOperands {
  const r = new OperandReader(node);
  return { sampledImage: r.id(), coordinate: r.id(), granularity: r.id(), coarse: r.id(), imageOperands: r.hasLiteral ? readImageOperands(r) : undefined };
}

export interface TypeVectorIdEXTOperands {
  readonly componentType: Node;
  readonly componentCount: Node;
}

export function asTypeVectorIdEXT(node: Node): TypeVectorIdEXTOperands {
  const r = new OperandReader(node);
  return { componentType: r.id(), componentCount: r.id() };
}

export interface CooperativeVectorMatrixMulNVOperands {
  readonly input: Node;
  readonly inputInterpretation: Node;
  readonly matrix: Node;
  readonly matrixOffset: Node;
  readonly matrixInterpretation: Node;
  readonly m: Node;
  readonly k: Node;
  readonly memoryLayout: Node;
  readonly transpose: Node;
  readonly matrixStride: Node | undefined;
  readonly cooperativeMatrixOperands: enums.CooperativeMatrixOperands | undefined;
}

export function asCooperativeVectorMatrixMulNV(node: Node): CooperativeVectorMatrixMulNVOperands {
  const r = new OperandReader(node);
  return { input: r.id(), inputInterpretation: r.id(), matrix: r.id(), matrixOffset: r.id(), matrixInterpretation: r.id(), m: r.id(), k: r.id(), memoryLayout: r.id(), transpose: r.id(), matrixStride: r.hasId ? r.id() : undefined, cooperativeMatrixOperands: r.hasLiteral ? r.literal() : undefined };
}

export interface CooperativeVectorOuterProductAccumulateNVOperands {
  readonly pointer: Node;
  readonly offset: Node;
  readonly a: Node;
  readonly b: Node;
  readonly memoryLayout: Node;
  readonly matrixInterpretation: Node;
  readonly matrixStride: Node | undefined;
}

export function asCooperativeVectorOuterProductAccumulateNV(node: Node): CooperativeVectorOuterProductAccumulateNVOperands {
  const r = new OperandReader(node);
  return { pointer: r.id(), offset: r.id(), a: r.id(), b: r.id(), memoryLayout: r.id(), matrixInterpretation: r.id(), matrixStride: r.hasId ? r.id() : undefined };
}

export interface CooperativeVectorReduceSumAccumulateNVOperands {
  readonly pointer: Node;
  readonly offset: Node;
  readonly v: Node;
}

export function asCooperativeVectorReduceSumAccumulateNV(node: Node): CooperativeVectorReduceSumAccumulateNVOperands {
  const r = new OperandReader(node);
  return { pointer: r.id(), offset: r.id(), v: r.id() };
}

export interface CooperativeVectorMatrixMulAddNVOperands {
  readonly input: Node;
  readonly inputInterpretation: Node;
  readonly matrix: Node;
  readonly matrixOffset: Node;
  readonly matrixInterpretation: Node;
  readonly bias: Node;
  readonly biasOffset: Node;
  readonly biasInterpretation: Node;
  readonly m: Node;
  readonly k: Node;
  readonly memoryLayout: Node;
  readonly transpose: Node;
  readonly matrixStride: Node | undefined;
  readonly cooperativeMatrixOperands: enums.CooperativeMatrixOperands | undefined;
}

export function asCooperativeVectorMatrixMulAddNV(node: Node): CooperativeVectorMatrixMulAddNVOperands {
  const r = new OperandReader(node);
  return { input: r.id(), inputInterpretation: r.id(), matrix: r.id(), matrixOffset: r.id(), matrixInterpretation: r.id(), bias: r.id(), biasOffset: r.id(), biasInterpretation: r.id(), m: r.id(), k: r.id(), memoryLayout: r.id(), transpose: r.id(), matrixStride: r.hasId ? r.id() : undefined, cooperativeMatrixOperands: r.hasLiteral ? r.literal() : undefined };
}

export const asCooperativeMatrixConvertUseEXT = asTranspose;

export interface EmitMeshTasksEXTOperands {
  readonly groupCountX: Node;
  readonly groupCountY: Node;
  readonly groupCountZ: Node;
  readonly payload: Node | undefined;
}

export function asEmitMeshTasksEXT(node: Node): EmitMeshTasksEXTOperands {
  const r = new OperandReader(node);
  return { groupCountX: r.id(), groupCountY: r.id(), groupCountZ: r.id(), payload: r.hasId ? r.id() : undefined };
}

export interface SetMeshOutputsEXTOperands {
  readonly vertexCount: Node;
  readonly primitiveCount: Node;
}

export function asSetMeshOutputsEXT(node: Node): SetMeshOutputsEXTOperands {
  const r = new OperandReader(node);
  return { vertexCount: r.id(), primitiveCount: r.id() };
}

export const asGroupNonUniformPartitionEXT = asQuantizeToF16;

export interface WritePackedPrimitiveIndices4x8NVOperands {
  readonly indexOffset: Node;
  readonly packedIndices: Node;
}

export function asWritePackedPrimitiveIndices4x8NV(node: Node): WritePackedPrimitiveIndices4x8NVOperands {
  const r = new OperandReader(node);
  return { indexOffset: r.id(), packedIndices: r.id() };
}

export interface FetchMicroTriangleVertexPositionNVOperands {
  readonly accel: Node;
  readonly instanceId: Node;
  readonly geometryIndex: Node;
  readonly primitiveIndex: Node;
  readonly barycentric: Node;
}

export function asFetchMicroTriangleVertexPositionNV(node: Node): FetchMicroTriangleVertexPositionNVOperands {
  const r = new OperandReader(node);
  return { accel: r.id(), instanceId: r.id(), geometryIndex: r.id(), primitiveIndex: r.id(), barycentric: r.id() };
}

export const asFetchMicroTriangleVertexBarycentricNV = asFetchMicroTriangleVertexPositionNV;

export interface CooperativeVectorLoadNVOperands {
  readonly pointer: Node;
  readonly offset: Node;
  readonly memoryAccess: MemoryAccessView | undefined;
}

export function asCooperativeVectorLoadNV(node: Node): CooperativeVectorLoadNVOperands {
  const r = new OperandReader(node);
  return { pointer: r.id(), offset: r.id(), memoryAccess: r.hasLiteral ? readMemoryAccess(r) : undefined };
}

export interface CooperativeVectorStoreNVOperands {
  readonly pointer: Node;
  readonly offset: Node;
  readonly object: Node;
  readonly memoryAccess: MemoryAccessView | undefined;
}

export function asCooperativeVectorStoreNV(node: Node): CooperativeVectorStoreNVOperands {
  const r = new OperandReader(node);
  return { pointer: r.id(), offset: r.id(), object: r.id(), memoryAccess: r.hasLiteral ? readMemoryAccess(r) : undefined };
}

export interface HitObjectRecordFromQueryEXTOperands {
  readonly hitObject: Node;
  readonly rayQuery: Node;
  readonly sbtRecordIndex: Node;
  readonly hitObjectAttributes: Node;
  readonly hitKind: Node | undefined;
}

export function asHitObjectRecordFromQueryEXT(node: Node): HitObjectRecordFromQueryEXTOperands {
  const r = new OperandReader(node);
  return { hitObject: r.id(), rayQuery: r.id(), sbtRecordIndex: r.id(), hitObjectAttributes: r.id(), hitKind: r.hasId ? r.id() : undefined };
}

export interface HitObjectRecordMissEXTOperands {
  readonly hitObject: Node;
  readonly rayFlags: Node;
  readonly missIndex: Node;
  readonly rayOrigin: Node;
  readonly rayTmin: Node;
  readonly rayDirection: Node;
  readonly rayTmax: Node;
}

export function asHitObjectRecordMissEXT(node: Node): HitObjectRecordMissEXTOperands {
  const r = new OperandReader(node);
  return { hitObject: r.id(), rayFlags: r.id(), missIndex: r.id(), rayOrigin: r.id(), rayTmin: r.id(), rayDirection: r.id(), rayTmax: r.id() };
}

export interface HitObjectRecordMissMotionEXTOperands {
  readonly hitObject: Node;
  readonly rayFlags: Node;
  readonly missIndex: Node;
  readonly rayOrigin: Node;
  readonly rayTmin: Node;
  readonly rayDirection: Node;
  readonly rayTmax: Node;
  readonly currentTime: Node;
}

export function asHitObjectRecordMissMotionEXT(node: Node): HitObjectRecordMissMotionEXTOperands {
  const r = new OperandReader(node);
  return { hitObject: r.id(), rayFlags: r.id(), missIndex: r.id(), rayOrigin: r.id(), rayTmin: r.id(), rayDirection: r.id(), rayTmax: r.id(), currentTime: r.id() };
}

export const asHitObjectGetIntersectionTriangleVertexPositionsEXT = asHitObjectGetWorldToObjectNV;

export const asHitObjectGetRayFlagsEXT = asHitObjectGetWorldToObjectNV;

export interface HitObjectSetShaderBindingTableRecordIndexEXTOperands {
  readonly hitObject: Node;
  readonly sbtRecordIndex: Node;
}

export function asHitObjectSetShaderBindingTableRecordIndexEXT(node: Node): HitObjectSetShaderBindingTableRecordIndexEXTOperands {
  const r = new OperandReader(node);
  return { hitObject: r.id(), sbtRecordIndex: r.id() };
}

export interface HitObjectReorderExecuteShaderEXTOperands {
  readonly hitObject: Node;
  readonly payload: Node;
  readonly hint: Node | undefined;
  readonly bits: Node | undefined;
}

export function asHitObjectReorderExecuteShaderEXT(node: Node): HitObjectReorderExecuteShaderEXTOperands {
  const r = new OperandReader(node);
  return { hitObject: r.id(), payload: r.id(), hint: r.hasId ? r.id() : undefined, bits: r.hasId ? r.id() : undefined };
}

export interface HitObjectTraceReorderExecuteEXTOperands {
  readonly hitObject: Node;
  readonly accelerationStructure: Node;
  readonly rayFlags: Node;
  readonly cullMask: Node;
  readonly sbtOffset: Node;
  readonly sbtStride: Node;
  readonly missIndex: Node;
  readonly rayOrigin: Node;
  readonly rayTmin: Node;
  readonly rayDirection: Node;
  readonly rayTmax: Node;
  readonly payload: Node;
  readonly hint: Node | undefined;
  readonly bits: Node | undefined;
}

export function asHitObjectTraceReorderExecuteEXT(node: Node): HitObjectTraceReorderExecuteEXTOperands {
  const r = new OperandReader(node);
  return { hitObject: r.id(), accelerationStructure: r.id(), rayFlags: r.id(), cullMask: r.id(), sbtOffset: r.id(), sbtStride: r.id(), missIndex: r.id(), rayOrigin: r.id(), rayTmin: r.id(), rayDirection: r.id(), rayTmax: r.id(), payload: r.id(), hint: r.hasId ? r.id() : undefined, bits: r.hasId ? r.id() : undefined };
}

export interface HitObjectTraceMotionReorderExecuteEXTOperands {
  readonly hitObject: Node;
  readonly accelerationStructure: Node;
  readonly rayFlags: Node;
  readonly cullMask: Node;
  readonly sbtOffset: Node;
  readonly sbtStride: Node;
  readonly missIndex: Node;
  readonly rayOrigin: Node;
  readonly rayTmin: Node;
  readonly rayDirection: Node;
  readonly rayTmax: Node;
  readonly currentTime: Node;
  readonly payload: Node;
  readonly hint: Node | undefined;
  readonly bits: Node | undefined;
}

export function asHitObjectTraceMotionReorderExecuteEXT(node: Node): HitObjectTraceMotionReorderExecuteEXTOperands {
  const r = new OperandReader(node);
  return { hitObject: r.id(), accelerationStructure: r.id(), rayFlags: r.id(), cullMask: r.id(), sbtOffset: r.id(), sbtStride: r.id(), missIndex: r.id(), rayOrigin: r.id(), rayTmin: r.id(), rayDirection: r.id(), rayTmax: r.id(), currentTime: r.id(), payload: r.id(), hint: r.hasId ? r.id() : undefined, bits: r.hasId ? r.id() : undefined };
}

export const asTypeHitObjectEXT = asNop;

export const asReorderThreadWithHintEXT = asReorderThreadWithHintNV;

export const asReorderThreadWithHitObjectEXT = asReorderThreadWithHitObjectNV;

export interface HitObjectTraceRayEXTOperands {
  readonly hitObject: Node;
  readonly accelerationStructure: Node;
  readonly rayFlags: Node;
  readonly cullMask: Node;
  readonly sbtOffset: Node;
  readonly sbtStride: Node;
  readonly missIndex: Node;
  readonly rayOrigin: Node;
  readonly rayTmin: Node;
  readonly rayDirection: Node;
  readonly rayTmax: Node;
  readonly payload: Node;
}

export function asHitObjectTraceRayEXT(node: Node): HitObjectTraceRayEXTOperands {
  const r = new OperandReader(node);
  return { hitObject: r.id(), accelerationStructure: r.id(), rayFlags: r.id(), cullMask: r.id(), sbtOffset: r.id(), sbtStride: r.id(), missIndex: r.id(), rayOrigin: r.id(), rayTmin: r.id(), rayDirection: r.id(), rayTmax: r.id(), payload: r.id() };
}

export interface HitObjectTraceRayMotionEXTOperands {
  readonly hitObject: Node;
  readonly accelerationStructure: Node;
  readonly rayFlags: Node;
  readonly cullMask: Node;
  readonly sbtOffset: Node;
  readonly sbtStride: Node;
  readonly missIndex: Node;
  readonly rayOrigin: Node;
  readonly rayTmin: Node;
  readonly rayDirection: Node;
  readonly rayTmax: Node;
  readonly currentTime: Node;
  readonly payload: Node;
}

export function asHitObjectTraceRayMotionEXT(node: Node): HitObjectTraceRayMotionEXTOperands {
  const r = new OperandReader(node);
  return { hitObject: r.id(), accelerationStructure: r.id(), rayFlags: r.id(), cullMask: r.id(), sbtOffset: r.id(), sbtStride: r.id(), missIndex: r.id(), rayOrigin: r.id(), rayTmin: r.id(), rayDirection: r.id(), rayTmax: r.id(), currentTime: r.id(), payload: r.id() };
}

export const asHitObjectRecordEmptyEXT = asHitObjectGetWorldToObjectNV;

export const asHitObjectExecuteShaderEXT = asHitObjectExecuteShaderNV;

export const asHitObjectGetCurrentTimeEXT = asHitObjectGetWorldToObjectNV;

export const asHitObjectGetAttributesEXT = asHitObjectGetAttributesNV;

export const asHitObjectGetHitKindEXT = asHitObjectGetWorldToObjectNV;

export const asHitObjectGetPrimitiveIndexEXT = asHitObjectGetWorldToObjectNV;

export const asHitObjectGetGeometryIndexEXT = asHitObjectGetWorldToObjectNV;

export const asHitObjectGetInstanceIdEXT = asHitObjectGetWorldToObjectNV;

export const asHitObjectGetInstanceCustomIndexEXT = asHitObjectGetWorldToObjectNV;

export const asHitObjectGetObjectRayOriginEXT = asHitObjectGetWorldToObjectNV;

export const asHitObjectGetObjectRayDirectionEXT = asHitObjectGetWorldToObjectNV;

export const asHitObjectGetWorldRayDirectionEXT = asHitObjectGetWorldToObjectNV;

export const asHitObjectGetWorldRayOriginEXT = asHitObjectGetWorldToObjectNV;

export const asHitObjectGetObjectToWorldEXT = asHitObjectGetWorldToObjectNV;

export const asHitObjectGetWorldToObjectEXT = asHitObjectGetWorldToObjectNV;

export const asHitObjectGetRayTMaxEXT = asHitObjectGetWorldToObjectNV;

export interface ReportIntersectionKHROperands {
  readonly hit: Node;
  readonly hitKind: Node;
}

export function asReportIntersectionKHR(node: Node): ReportIntersectionKHROperands {
  const r = new OperandReader(node);
  return { hit: r.id(), hitKind: r.id() };
}

export const asIgnoreIntersectionNV = asNop;

export const asTerminateRayNV = asNop;

export interface TraceNVOperands {
  readonly accel: Node;
  readonly rayFlags: Node;
  readonly cullMask: Node;
  readonly sbtOffset: Node;
  readonly sbtStride: Node;
  readonly missIndex: Node;
  readonly rayOrigin: Node;
  readonly rayTmin: Node;
  readonly rayDirection: Node;
  readonly rayTmax: Node;
  readonly payloadId: Node;
}

export function asTraceNV(node: Node): TraceNVOperands {
  const r = new OperandReader(node);
  return { accel: r.id(), rayFlags: r.id(), cullMask: r.id(), sbtOffset: r.id(), sbtStride: r.id(), missIndex: r.id(), rayOrigin: r.id(), rayTmin: r.id(), rayDirection: r.id(), rayTmax: r.id(), payloadId: r.id() };
}

export interface TraceMotionNVOperands {
  readonly accel: Node;
  readonly rayFlags: Node;
  readonly cullMask: Node;
  readonly sbtOffset: Node;
  readonly sbtStride: Node;
  readonly missIndex: Node;
  readonly rayOrigin: Node;
  readonly rayTmin: Node;
  readonly rayDirection: Node;
  readonly rayTmax: Node;
  readonly time: Node;
  readonly payloadId: Node;
}

export function asTraceMotionNV(node: Node): TraceMotionNVOperands {
  const r = new OperandReader(node);
  return { accel: r.id(), rayFlags: r.id(), cullMask: r.id(), sbtOffset: r.id(), sbtStride: r.id(), missIndex: r.id(), rayOrigin: r.id(), rayTmin: r.id(), rayDirection: r.id(), rayTmax: r.id(), time: r.id(), payloadId: r.id() };
}

export interface TraceRayMotionNVOperands {
  readonly accel: Node;
  readonly rayFlags: Node;
  readonly cullMask: Node;
  readonly sbtOffset: Node;
  readonly sbtStride: Node;
  readonly missIndex: Node;
  readonly rayOrigin: Node;
  readonly rayTmin: Node;
  readonly rayDirection: Node;
  readonly rayTmax: Node;
  readonly time: Node;
  readonly payload: Node;
}

export function asTraceRayMotionNV(node: Node): TraceRayMotionNVOperands {
  const r = new OperandReader(node);
  return { accel: r.id(), rayFlags: r.id(), cullMask: r.id(), sbtOffset: r.id(), sbtStride: r.id(), missIndex: r.id(), rayOrigin: r.id(), rayTmin: r.id(), rayDirection: r.id(), rayTmax: r.id(), time: r.id(), payload: r.id() };
}

export const asRayQueryGetIntersectionTriangleVertexPositionsKHR = asRayQueryGetIntersectionTypeKHR;

export const asTypeAccelerationStructureKHR = asNop;

export interface ExecuteCallableNVOperands {
  readonly sbtIndex: Node;
  readonly callableDataId: Node;
}

export function asExecuteCallableNV(node: Node): ExecuteCallableNVOperands {
  const r = new OperandReader(node);
  return { sbtIndex: r.id(), callableDataId: r.id() };
}

export const asRayQueryGetIntersectionClusterIdNV = asRayQueryGetIntersectionTypeKHR;

export const asHitObjectGetClusterIdNV = asHitObjectGetWorldToObjectNV;

export const asHitObjectGetRayTMinEXT = asHitObjectGetWorldToObjectNV;

export const asHitObjectGetShaderBindingTableRecordIndexEXT = asHitObjectGetWorldToObjectNV;

export const asHitObjectGetShaderRecordBufferHandleEXT = asHitObjectGetWorldToObjectNV;

export const asHitObjectIsEmptyEXT = asHitObjectGetWorldToObjectNV;

export const asHitObjectIsHitEXT = asHitObjectGetWorldToObjectNV;

export const asHitObjectIsMissEXT = asHitObjectGetWorldToObjectNV;

export interface TypeCooperativeMatrixNVOperands {
  readonly componentType: Node;
  readonly execution: Node;
  readonly rows: Node;
  readonly columns: Node;
}

export function asTypeCooperativeMatrixNV(node: Node): TypeCooperativeMatrixNVOperands {
  const r = new OperandReader(node);
  return { componentType: r.id(), execution: r.id(), rows: r.id(), columns: r.id() };
}

export interface CooperativeMatrixLoadNVOperands {
  readonly pointer: Node;
  readonly stride: Node;
  readonly columnMajor: Node;
  readonly memoryAccess: MemoryAccessView | undefined;
}

export function asCooperativeMatrixLoadNV(node: Node): CooperativeMatrixLoadNVOperands {
  const r = new OperandReader(node);
  return { pointer: r.id(), stride: r.id(), columnMajor: r.id(), memoryAccess: r.hasLiteral ? readMemoryAccess(r) : undefined };
}

export interface CooperativeMatrixStoreNVOperands {
  readonly pointer: Node;
  readonly object: Node;
  readonly stride: Node;
  readonly columnMajor: Node;
  readonly memoryAccess: MemoryAccessView | undefined;
}

export function asCooperativeMatrixStoreNV(node: Node): CooperativeMatrixStoreNVOperands {
  const r = new OperandReader(node);
  return { pointer: r.id(), object: r.id(), stride: r.id(), columnMajor: r.id(), memoryAccess: r.hasLiteral ? readMemoryAccess(r) : undefined };
}

export interface CooperativeMatrixMulAddNVOperands {
  readonly a: Node;
  readonly b: Node;
  readonly c: Node;
}

export function asCooperativeMatrixMulAddNV(node: Node): CooperativeMatrixMulAddNVOperands {
  const r = new OperandReader(node);
  return { a: r.id(), b: r.id(), c: r.id() };
}

export const asCooperativeMatrixLengthNV = asCooperativeMatrixLengthKHR;

export interface CooperativeMatrixGetCoordinateEXTOperands {
  readonly matrix: Node;
  readonly index: Node;
}

export function asCooperativeMatrixGetCoordinateEXT(node: Node): CooperativeMatrixGetCoordinateEXTOperands {
  const r = new OperandReader(node);
  return { matrix: r.id(), index: r.id() };
}

export const asBeginInvocationInterlockEXT = asNop;

export const asEndInvocationInterlockEXT = asNop;

export interface CooperativeMatrixReduceEXTOperands {
  readonly matrix: Node;
  readonly reduce: enums.CooperativeMatrixReduce;
  readonly combineFunc: Node;
}

export function asCooperativeMatrixReduceEXT(node: Node): CooperativeMatrixReduceEXTOperands {
  const r = new OperandReader(node);
  return { matrix: r.id(), reduce: r.literal(), combineFunc: r.id() };
}

export interface CooperativeMatrixLoadTensorNVOperands {
  readonly pointer: Node;
  readonly object: Node;
  readonly tensorLayout: Node;
  readonly memoryOperand: MemoryAccessView;
  readonly tensorAddressingOperands: TensorAddressingOperandsView;
}

export function asCooperativeMatrixLoadTensorNV(node: Node): CooperativeMatrixLoadTensorNVOperands {
  const r = new OperandReader(node);
  return { pointer: r.id(), object: r.id(), tensorLayout: r.id(), memoryOperand: readMemoryAccess(r), tensorAddressingOperands: readTensorAddressingOperands(r) };
}

export const asCooperativeMatrixStoreTensorNV = asCooperativeMatrixLoadTensorNV;

export interface CooperativeMatrixPerElementOpEXTOperands {
  readonly matrix: Node;
  readonly func: Node;
  readonly operands: readonly Node[];
}

export function asCooperativeMatrixPerElementOpEXT(node: Node): CooperativeMatrixPerElementOpEXTOperands {
  const r = new OperandReader(node);
  return { matrix: r.id(), func: r.id(), operands: r.ids() };
}

export interface TypeTensorLayoutNVOperands {
  readonly dim: Node;
  readonly clampMode: Node;
}

export function asTypeTensorLayoutNV(node: Node): TypeTensorLayoutNVOperands {
  const r = new OperandReader(node);
  return { dim: r.id(), clampMode: r.id() };
}

export interface TypeTensorViewNVOperands {
  readonly dim: Node;
  readonly hasDimensions: Node;
  readonly p: readonly Node[];
}

export function asTypeTensorViewNV(node: Node): TypeTensorViewNVOperands {
  const r = new OperandReader(node);
  return { dim: r.id(), hasDimensions: r.id(), p: r.ids() };
}

export const asCreateTensorLayoutNV = asNop;

export interface TensorLayoutSetDimensionNVOperands {
  readonly tensorLayout: Node;
  readonly dim: readonly Node[];
}

export function asTensorLayoutSetDimensionNV(node: Node): TensorLayoutSetDimensionNVOperands {
  const r = new OperandReader(node);
  return { tensorLayout: r.id(), dim: r.ids() };
}

export interface TensorLayoutSetStrideNVOperands {
  readonly tensorLayout: Node;
  readonly stride: readonly Node[];
}

export function asTensorLayoutSetStrideNV(node: Node): TensorLayoutSetStrideNVOperands {
  const r = new OperandReader(node);
  return { tensorLayout: r.id(), stride: r.ids() };
}

export interface TensorLayoutSliceNVOperands {
  readonly tensorLayout: Node;
  readonly operands: readonly Node[];
}

export function asTensorLayoutSliceNV(node: Node): TensorLayoutSliceNVOperands {
  const r = new OperandReader(node);
  return { tensorLayout: r.id(), operands: r.ids() };
}

export interface TensorLayoutSetClampValueNVOperands {
  readonly tensorLayout: Node;
  readonly value: Node;
}

export function asTensorLayoutSetClampValueNV(node: Node): TensorLayoutSetClampValueNVOperands {
  const r = new OperandReader(node);
  return { tensorLayout: r.id(), value: r.id() };
}

export const asCreateTensorViewNV = asNop;

export interface TensorViewSetDimensionNVOperands {
  readonly tensorView: Node;
  readonly dim: readonly Node[];
}

export function asTensorViewSetDimensionNV(node: Node): TensorViewSetDimensionNVOperands {
  const r = new OperandReader(node);
  return { tensorView: r.id(), dim: r.ids() };
}

export interface TensorViewSetStrideNVOperands {
  readonly tensorView: Node;
  readonly stride: readonly Node[];
}

export function asTensorViewSetStrideNV(node: Node): TensorViewSetStrideNVOperands {
  const r = new OperandReader(node);
  return { tensorView: r.id(), stride: r.ids() };
}

export const asDemoteToHelperInvocation = asNop;

export const asIsHelperInvocationEXT = asNop;

export interface TensorViewSetClipNVOperands {
  readonly tensorView: Node;
  readonly clipRowOffset: Node;
  readonly clipRowSpan: Node;
  readonly clipColOffset: Node;
  readonly clipColSpan: Node;
}

export function asTensorViewSetClipNV(node: Node): TensorViewSetClipNVOperands {
  const r = new OperandReader(node);
  return { tensorView: r.id(), clipRowOffset: r.id(), clipRowSpan: r.id(), clipColOffset: r.id(), clipColSpan: r.id() };
}

export interface TensorLayoutSetBlockSizeNVOperands {
  readonly tensorLayout: Node;
  readonly blockSize: readonly Node[];
}

export function asTensorLayoutSetBlockSizeNV(node: Node): TensorLayoutSetBlockSizeNVOperands {
  const r = new OperandReader(node);
  return { tensorLayout: r.id(), blockSize: r.ids() };
}

export const asCooperativeMatrixTransposeNV = asTranspose;

export const asConvertUToImageNV = asCopyObject;

export const asConvertUToSamplerNV = asCopyObject;

export const asConvertImageToUNV = asCopyObject;

export const asConvertSamplerToUNV = asCopyObject;

export const asConvertUToSampledImageNV = asCopyObject;

export const asConvertSampledImageToUNV = asCopyObject;

export interface SamplerImageAddressingModeNVOperands {
  readonly bitWidth: number;
}

export function asSamplerImageAddressingModeNV(node: Node): SamplerImageAddressingModeNVOperands {
  const r = new OperandReader(node);
  return { bitWidth: r.literal() };
}

export interface RawAccessChainNVOperands {
  readonly base: Node;
  readonly byteStride: Node;
  readonly elementIndex: Node;
  readonly byteOffset: Node;
  readonly rawAccessChainOperands: enums.RawAccessChainOperands | undefined;
}

export function asRawAccessChainNV(node: Node): RawAccessChainNVOperands {
  const r = new OperandReader(node);
  return { base: r.id(), byteStride: r.id(), elementIndex: r.id(), byteOffset: r.id(), rawAccessChainOperands: r.hasLiteral ? r.literal() : undefined };
}

export const asRayQueryGetIntersectionSpherePositionNV = asRayQueryGetIntersectionTypeKHR;

export const asRayQueryGetIntersectionSphereRadiusNV = asRayQueryGetIntersectionTypeKHR;

export const asRayQueryGetIntersectionLSSPositionsNV = asRayQueryGetIntersectionTypeKHR;

export const asRayQueryGetIntersectionLSSRadiiNV = asRayQueryGetIntersectionTypeKHR;

export const asRayQueryGetIntersectionLSSHitValueNV = asRayQueryGetIntersectionTypeKHR;

export const asHitObjectGetSpherePositionNV = asHitObjectGetWorldToObjectNV;

export const asHitObjectGetSphereRadiusNV = asHitObjectGetWorldToObjectNV;

export const asHitObjectGetLSSPositionsNV = asHitObjectGetWorldToObjectNV;

export const asHitObjectGetLSSRadiiNV = asHitObjectGetWorldToObjectNV;

export const asHitObjectIsSphereHitNV = asHitObjectGetWorldToObjectNV;

export const asHitObjectIsLSSHitNV = asHitObjectGetWorldToObjectNV;

export const asRayQueryIsSphereHitNV = asRayQueryGetIntersectionTypeKHR;

export const asRayQueryIsLSSHitNV = asRayQueryGetIntersectionTypeKHR;

export interface SubgroupShuffleINTELOperands {
  readonly data: Node;
  readonly invocationId: Node;
}

export function asSubgroupShuffleINTEL(node: Node): SubgroupShuffleINTELOperands {
  const r = new OperandReader(node);
  return { data: r.id(), invocationId: r.id() };
}

export interface SubgroupShuffleDownINTELOperands {
  readonly current: Node;
  readonly next: Node;
  readonly delta: Node;
}

export function asSubgroupShuffleDownINTEL(node: Node): SubgroupShuffleDownINTELOperands {
  const r = new OperandReader(node);
  return { current: r.id(), next: r.id(), delta: r.id() };
}

export interface SubgroupShuffleUpINTELOperands {
  readonly previous: Node;
  readonly current: Node;
  readonly delta: Node;
}

export function asSubgroupShuffleUpINTEL(node: Node): SubgroupShuffleUpINTELOperands {
  const r = new OperandReader(node);
  return { previous: r.id(), current: r.id(), delta: r.id() };
}

export interface SubgroupShuffleXorINTELOperands {
  readonly data: Node;
  readonly value: Node;
}

export function asSubgroupShuffleXorINTEL(node: Node): SubgroupShuffleXorINTELOperands {
  const r = new OperandReader(node);
  return { data: r.id(), value: r.id() };
}

export interface SubgroupBlockReadINTELOperands {
  readonly ptr: Node;
}

export function asSubgroupBlockReadINTEL(node: Node): SubgroupBlockReadINTELOperands {
  const r = new OperandReader(node);
  return { ptr: r.id() };
}

export interface SubgroupBlockWriteINTELOperands {
  readonly ptr: Node;
  readonly data: Node;
}

export function asSubgroupBlockWriteINTEL(node: Node): SubgroupBlockWriteINTELOperands {
  const r = new OperandReader(node);
  return { ptr: r.id(), data: r.id() };
}

export const asSubgroupImageBlockReadINTEL = asFragmentMaskFetchAMD;

export interface SubgroupImageBlockWriteINTELOperands {
  readonly image: Node;
  readonly coordinate: Node;
  readonly data: Node;
}

export function asSubgroupImageBlockWriteINTEL(node: Node): SubgroupImageBlockWriteINTELOperands {
  const r = new OperandReader(node);
  return { image: r.id(), coordinate: r.id(), data: r.id() };
}

export interface SubgroupImageMediaBlockReadINTELOperands {
  readonly image: Node;
  readonly coordinate: Node;
  readonly width: Node;
  readonly height: Node;
}

export function asSubgroupImageMediaBlockReadINTEL(node: Node): SubgroupImageMediaBlockReadINTELOperands {
  const r = new OperandReader(node);
  return { image: r.id(), coordinate: r.id(), width: r.id(), height: r.id() };
}

export interface SubgroupImageMediaBlockWriteINTELOperands {
  readonly image: Node;
  readonly coordinate: Node;
  readonly width: Node;
  readonly height: Node;
  readonly data: Node;
}

export function asSubgroupImageMediaBlockWriteINTEL(node: Node): SubgroupImageMediaBlockWriteINTELOperands {
  const r = new OperandReader(node);
  return { image: r.id(), coordinate: r.id(), width: r.id(), height: r.id(), data: r.id() };
}

export const asUCountLeadingZerosINTEL = asCopyObject;

export const asUCountTrailingZerosINTEL = asCopyObject;

export const asAbsISubINTEL = asIAdd;

export const asAbsUSubINTEL = asIAdd;

export const asIAddSatINTEL = asIAdd;

export const asUAddSatINTEL = asIAdd;

export const asIAverageINTEL = asIAdd;

export const asUAverageINTEL = asIAdd;

export const asIAverageRoundedINTEL = asIAdd;

export const asUAverageRoundedINTEL = asIAdd;

export const asISubSatINTEL = asIAdd;

export const asUSubSatINTEL = asIAdd;

export const asIMul32x16INTEL = asIAdd;

export const asUMul32x16INTEL = asIAdd;

export interface ConstantFunctionPointerINTELOperands {
  readonly function: Node;
}

export function asConstantFunctionPointerINTEL(node: Node): ConstantFunctionPointerINTELOperands {
  const r = new OperandReader(node);
  return { function: r.id() };
}

export interface FunctionPointerCallINTELOperands {
  readonly operand1: readonly Node[];
}

export function asFunctionPointerCallINTEL(node: Node): FunctionPointerCallINTELOperands {
  const r = new OperandReader(node);
  return { operand1: r.ids() };
}

export interface AsmTargetINTELOperands {
  readonly asmTarget: string;
}

export function asAsmTargetINTEL(node: Node): AsmTargetINTELOperands {
  const r = new OperandReader(node);
  return { asmTarget: r.string() };
}

export interface AsmINTELOperands {
  readonly asmType: Node;
  readonly target: Node;
  readonly asmInstructions: string;
  readonly constraints: string;
}

export function asAsmINTEL(node: Node): AsmINTELOperands {
  const r = new OperandReader(node);
  return { asmType: r.id(), target: r.id(), asmInstructions: r.string(), constraints: r.string() };
}

export interface AsmCallINTELOperands {
  readonly asm: Node;
  readonly argument: readonly Node[];
}

export function asAsmCallINTEL(node: Node): AsmCallINTELOperands {
  const r = new OperandReader(node);
  return { asm: r.id(), argument: r.ids() };
}

export const asAtomicFMinEXT = asAtomicStore;

export const asAtomicFMaxEXT = asAtomicStore;

export interface AssumeTrueKHROperands {
  readonly condition: Node;
}

export function asAssumeTrueKHR(node: Node): AssumeTrueKHROperands {
  const r = new OperandReader(node);
  return { condition: r.id() };
}

export interface ExpectKHROperands {
  readonly value: Node;
  readonly expectedValue: Node;
}

export function asExpectKHR(node: Node): ExpectKHROperands {
  const r = new OperandReader(node);
  return { value: r.id(), expectedValue: r.id() };
}

export interface VmeImageINTELOperands {
  readonly imageType: Node;
  readonly sampler: Node;
}

export function asVmeImageINTEL(node: Node): VmeImageINTELOperands {
  const r = new OperandReader(node);
  return { imageType: r.id(), sampler: r.id() };
}

export const asTypeVmeImageINTEL = asTypeSampledImage;

export const asTypeAvcImePayloadINTEL = asNop;

export const asTypeAvcRefPayloadINTEL = asNop;

export const asTypeAvcSicPayloadINTEL = asNop;

export const asTypeAvcMcePayloadINTEL = asNop;

export const asTypeAvcMceResultINTEL = asNop;

export const asTypeAvcImeResultINTEL = asNop;

export const asTypeAvcImeResultSingleReferenceStreamoutINTEL = asNop;

export const asTypeAvcImeResultDualReferenceStreamoutINTEL = asNop;

export const asTypeAvcImeSingleReferenceStreaminINTEL = asNop;

export const asTypeAvcImeDualReferenceStreaminINTEL = asNop;

export const asTypeAvcRefResultINTEL = asNop;

export const asTypeAvcSicResultINTEL = asNop;

export interface SubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTELOperands {
  readonly sliceType: Node;
  readonly qp: Node;
}

export function asSubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL(node: Node): SubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTELOperands {
  const r = new OperandReader(node);
  return { sliceType: r.id(), qp: r.id() };
}

export interface SubgroupAvcMceSetInterBaseMultiReferencePenaltyINTELOperands {
  readonly referenceBasePenalty: Node;
  readonly payload: Node;
}

export function asSubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL(node: Node): SubgroupAvcMceSetInterBaseMultiReferencePenaltyINTELOperands {
  const r = new OperandReader(node);
  return { referenceBasePenalty: r.id(), payload: r.id() };
}

export const asSubgroupAvcMceGetDefaultInterShapePenaltyINTEL = asSubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL;

export interface SubgroupAvcMceSetInterShapePenaltyINTELOperands {
  readonly packedShapePenalty: Node;
  readonly payload: Node;
}

export function asSubgroupAvcMceSetInterShapePenaltyINTEL(node: Node): SubgroupAvcMceSetInterShapePenaltyINTELOperands {
  const r = new OperandReader(node);
  return { packedShapePenalty: r.id(), payload: r.id() };
}

export const asSubgroupAvcMceGetDefaultInterDirectionPenaltyINTEL = asSubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL;

export interface SubgroupAvcMceSetInterDirectionPenaltyINTELOperands {
  readonly directionCost: Node;
  readonly payload: Node;
}

export function asSubgroupAvcMceSetInterDirectionPenaltyINTEL(node: Node): SubgroupAvcMceSetInterDirectionPenaltyINTELOperands {
  const r = new OperandReader(node);
  return { directionCost: r.id(), payload: r.id() };
}

export const asSubgroupAvcMceGetDefaultIntraLumaShapePenaltyINTEL = asSubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL;

export const asSubgroupAvcMceGetDefaultInterMotionVectorCostTableINTEL = asSubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL;

export const asSubgroupAvcMceGetDefaultHighPenaltyCostTableINTEL = asNop;

export const asSubgroupAvcMceGetDefaultMediumPenaltyCostTableINTEL = asNop;

export const asSubgroupAvcMceGetDefaultLowPenaltyCostTableINTEL = asNop;

export interface SubgroupAvcMceSetMotionVectorCostFunctionINTELOperands {
  readonly packedCostCenterDelta: Node;
  readonly packedCostTable: Node;
  readonly costPrecision: Node;
  readonly payload: Node;
}

export function asSubgroupAvcMceSetMotionVectorCostFunctionINTEL(node: Node): SubgroupAvcMceSetMotionVectorCostFunctionINTELOperands {
  const r = new OperandReader(node);
  return { packedCostCenterDelta: r.id(), packedCostTable: r.id(), costPrecision: r.id(), payload: r.id() };
}

export const asSubgroupAvcMceGetDefaultIntraLumaModePenaltyINTEL = asSubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL;

export const asSubgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTEL = asNop;

export const asSubgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTEL = asNop;

export const asSubgroupAvcMceSetAcOnlyHaarINTEL = asFinishWritingNodePayloadAMDX;

export interface SubgroupAvcMceSetSourceInterlacedFieldPolarityINTELOperands {
  readonly sourceFieldPolarity: Node;
  readonly payload: Node;
}

export function asSubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL(node: Node): SubgroupAvcMceSetSourceInterlacedFieldPolarityINTELOperands {
  const r = new OperandReader(node);
  return { sourceFieldPolarity: r.id(), payload: r.id() };
}

export interface SubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTELOperands {
  readonly referenceFieldPolarity: Node;
  readonly payload: Node;
}

export function asSubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL(node: Node): SubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTELOperands {
  const r = new OperandReader(node);
  return { referenceFieldPolarity: r.id(), payload: r.id() };
}

export interface SubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTELOperands {
  readonly forwardReferenceFieldPolarity: Node;
  readonly backwardReferenceFieldPolarity: Node;
  readonly payload: Node;
}

export function asSubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL(node: Node): SubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTELOperands {
  const r = new OperandReader(node);
  return { forwardReferenceFieldPolarity: r.id(), backwardReferenceFieldPolarity: r.id(), payload: r.id() };
}

export const asSubgroupAvcMceConvertToImePayloadINTEL = asFinishWritingNodePayloadAMDX;

export const asSubgroupAvcMceConvertToImeResultINTEL = asFinishWritingNodePayloadAMDX;

export const asSubgroupAvcMceConvertToRefPayloadINTEL = asFinishWritingNodePayloadAMDX;

export const asSubgroupAvcMceConvertToRefResultINTEL = asFinishWritingNodePayloadAMDX;

export const asSubgroupAvcMceConvertToSicPayloadINTEL = asFinishWritingNodePayloadAMDX;

export const asSubgroupAvcMceConvertToSicResultINTEL = asFinishWritingNodePayloadAMDX;

export const asSubgroupAvcMceGetMotionVectorsINTEL = asFinishWritingNodePayloadAMDX;

export const asSubgroupAvcMceGetInterDistortionsINTEL = asFinishWritingNodePayloadAMDX;

export const asSubgroupAvcMceGetBestInterDistortionsINTEL = asFinishWritingNodePayloadAMDX;

export const asSubgroupAvcMceGetInterMajorShapeINTEL = asFinishWritingNodePayloadAMDX;

export const asSubgroupAvcMceGetInterMinorShapeINTEL = asFinishWritingNodePayloadAMDX;

export const asSubgroupAvcMceGetInterDirectionsINTEL = asFinishWritingNodePayloadAMDX;

export const asSubgroupAvcMceGetInterMotionVectorCountINTEL = asFinishWritingNodePayloadAMDX;

export const asSubgroupAvcMceGetInterReferenceIdsINTEL = asFinishWritingNodePayloadAMDX;

export interface SubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTELOperands {
  readonly packedReferenceIds: Node;
  readonly packedReferenceParameterFieldPolarities: Node;
  readonly payload: Node;
}

export function asSubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL(node: Node): SubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTELOperands {
  const r = new OperandReader(node);
  return { packedReferenceIds: r.id(), packedReferenceParameterFieldPolarities: r.id(), payload: r.id() };
}

export interface SubgroupAvcImeInitializeINTELOperands {
  readonly srcCoord: Node;
  readonly partitionMask: Node;
  readonly sadAdjustment: Node;
}

export function asSubgroupAvcImeInitializeINTEL(node: Node): SubgroupAvcImeInitializeINTELOperands {
  const r = new OperandReader(node);
  return { srcCoord: r.id(), partitionMask: r.id(), sadAdjustment: r.id() };
}

export interface SubgroupAvcImeSetSingleReferenceINTELOperands {
  readonly refOffset: Node;
  readonly searchWindowConfig: Node;
  readonly payload: Node;
}

export function asSubgroupAvcImeSetSingleReferenceINTEL(node: Node): SubgroupAvcImeSetSingleReferenceINTELOperands {
  const r = new OperandReader(node);
  return { refOffset: r.id(), searchWindowConfig: r.id(), payload: r.id() };
}

export interface SubgroupAvcImeSetDualReferenceINTELOperands {
  readonly fwdRefOffset: Node;
  readonly bwdRefOffset: Node;
  readonly searchWindowConfig: Node;
  readonly payload: Node;
}

export function asSubgroupAvcImeSetDualReferenceINTEL(node: Node): SubgroupAvcImeSetDualReferenceINTELOperands {
  const r = new OperandReader(node);
  return { fwdRefOffset: r.id(), bwdRefOffset: r.id(), searchWindowConfig: r.id(), payload: r.id() };
}

export interface SubgroupAvcImeRefWindowSizeINTELOperands {
  readonly searchWindowConfig: Node;
  readonly dualRef: Node;
}

export function asSubgroupAvcImeRefWindowSizeINTEL(node: Node): SubgroupAvcImeRefWindowSizeINTELOperands {
  const r = new OperandReader(node);
  return { searchWindowConfig: r.id(), dualRef: r.id() };
}

export interface SubgroupAvcImeAdjustRefOffsetINTELOperands {
  readonly refOffset: Node;
  readonly srcCoord: Node;
  readonly refWindowSize: Node;
  readonly imageSize: Node;
}

export function asSubgroupAvcImeAdjustRefOffsetINTEL(node: Node): SubgroupAvcImeAdjustRefOffsetINTELOperands {
  const r = new OperandReader(node);
  return { refOffset: r.id(), srcCoord: r.id(), refWindowSize: r.id(), imageSize: r.id() };
}

export const asSubgroupAvcImeConvertToMcePayloadINTEL = asFinishWritingNodePayloadAMDX;

export interface SubgroupAvcImeSetMaxMotionVectorCountINTELOperands {
  readonly maxMotionVectorCount: Node;
  readonly payload: Node;
}

export function asSubgroupAvcImeSetMaxMotionVectorCountINTEL(node: Node): SubgroupAvcImeSetMaxMotionVectorCountINTELOperands {
  const r = new OperandReader(node);
  return { maxMotionVectorCount: r.id(), payload: r.id() };
}

export const asSubgroupAvcImeSetUnidirectionalMixDisableINTEL = asFinishWritingNodePayloadAMDX;

export interface SubgroupAvcImeSetEarlySearchTerminationThresholdINTELOperands {
  readonly threshold: Node;
  readonly payload: Node;
}

export function asSubgroupAvcImeSetEarlySearchTerminationThresholdINTEL(node: Node): SubgroupAvcImeSetEarlySearchTerminationThresholdINTELOperands {
  const r = new OperandReader(node);
  return { threshold: r.id(), payload: r.id() };
}

export interface SubgroupAvcImeSetWeightedSadINTELOperands {
  readonly packedSadWeights: Node;
  readonly payload: Node;
}

export function asSubgroupAvcImeSetWeightedSadINTEL(node: Node): SubgroupAvcImeSetWeightedSadINTELOperands {
  const r = new OperandReader(node);
  return { packedSadWeights: r.id(), payload: r.id() };
}

export interface SubgroupAvcImeEvaluateWithSingleReferenceINTELOperands {
  readonly srcImage: Node;
  readonly refImage: Node;
  readonly payload: Node;
}

export function asSubgroupAvcImeEvaluateWithSingleReferenceINTEL(node: Node): SubgroupAvcImeEvaluateWithSingleReferenceINTELOperands {
  const r = new OperandReader(node);
  return { srcImage: r.id(), refImage: r.id(), payload: r.id() };
}

export interface SubgroupAvcImeEvaluateWithDualReferenceINTELOperands {
  readonly srcImage: Node;
  readonly fwdRefImage: Node;
  readonly bwdRefImage: Node;
  readonly payload: Node;
}

export function asSubgroupAvcImeEvaluateWithDualReferenceINTEL(node: Node): SubgroupAvcImeEvaluateWithDualReferenceINTELOperands {
  const r = new OperandReader(node);
  return { srcImage: r.id(), fwdRefImage: r.id(), bwdRefImage: r.id(), payload: r.id() };
}

export interface SubgroupAvcImeEvaluateWithSingleReferenceStreaminINTELOperands {
  readonly srcImage: Node;
  readonly refImage: Node;
  readonly payload: Node;
  readonly streaminComponents: Node;
}

export function asSubgroupAvcImeEvaluateWithSingleReferenceStreaminINTEL(node: Node): SubgroupAvcImeEvaluateWithSingleReferenceStreaminINTELOperands {
  const r = new OperandReader(node);
  return { srcImage: r.id(), refImage: r.id(), payload: r.id(), streaminComponents: r.id() };
}

export interface SubgroupAvcImeEvaluateWithDualReferenceStreaminINTELOperands {
  readonly srcImage: Node;
  readonly fwdRefImage: Node;
  readonly bwdRefImage: Node;
  readonly payload: Node;
  readonly streaminComponents: Node;
}

export function asSubgroupAvcImeEvaluateWithDualReferenceStreaminINTEL(node: Node): SubgroupAvcImeEvaluateWithDualReferenceStreaminINTELOperands {
  const r = new OperandReader(node);
  return { srcImage: r.id(), fwdRefImage: r.id(), bwdRefImage: r.id(), payload: r.id(), streaminComponents: r.id() };
}

export const asSubgroupAvcImeEvaluateWithSingleReferenceStreamoutINTEL = asSubgroupAvcImeEvaluateWithSingleReferenceINTEL;

export const asSubgroupAvcImeEvaluateWithDualReferenceStreamoutINTEL = asSubgroupAvcImeEvaluateWithDualReferenceINTEL;

export const asSubgroupAvcImeEvaluateWithSingleReferenceStreaminoutINTEL = asSubgroupAvcImeEvaluateWithSingleReferenceStreaminINTEL;

export const asSubgroupAvcImeEvaluateWithDualReferenceStreaminoutINTEL = asSubgroupAvcImeEvaluateWithDualReferenceStreaminINTEL;

export const asSubgroupAvcImeConvertToMceResultINTEL = asFinishWritingNodePayloadAMDX;

export const asSubgroupAvcImeGetSingleReferenceStreaminINTEL = asFinishWritingNodePayloadAMDX;

export const asSubgroupAvcImeGetDualReferenceStreaminINTEL = asFinishWritingNodePayloadAMDX;

export const asSubgroupAvcImeStripSingleReferenceStreamoutINTEL = asFinishWritingNodePayloadAMDX;

export const asSubgroupAvcImeStripDualReferenceStreamoutINTEL = asFinishWritingNodePayloadAMDX;

export interface SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTELOperands {
  readonly payload: Node;
  readonly majorShape: Node;
}

export function asSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL(node: Node): SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTELOperands {
  const r = new OperandReader(node);
  return { payload: r.id(), majorShape: r.id() };
}

export const asSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTEL = asSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL;

export const asSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIdsINTEL = asSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL;

export interface SubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTELOperands {
  readonly payload: Node;
  readonly majorShape: Node;
  readonly direction: Node;
}

export function asSubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL(node: Node): SubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTELOperands {
  const r = new OperandReader(node);
  return { payload: r.id(), majorShape: r.id(), direction: r.id() };
}

export const asSubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTEL = asSubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL;

export const asSubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTEL = asSubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL;

export interface SubgroupAvcImeGetBorderReachedINTELOperands {
  readonly imageSelect: Node;
  readonly payload: Node;
}

export function asSubgroupAvcImeGetBorderReachedINTEL(node: Node): SubgroupAvcImeGetBorderReachedINTELOperands {
  const r = new OperandReader(node);
  return { imageSelect: r.id(), payload: r.id() };
}

export const asSubgroupAvcImeGetTruncatedSearchIndicationINTEL = asFinishWritingNodePayloadAMDX;

export const asSubgroupAvcImeGetUnidirectionalEarlySearchTerminationINTEL = asFinishWritingNodePayloadAMDX;

export const asSubgroupAvcImeGetWeightingPatternMinimumMotionVectorINTEL = asFinishWritingNodePayloadAMDX;

export const asSubgroupAvcImeGetWeightingPatternMinimumDistortionINTEL = asFinishWritingNodePayloadAMDX;

export interface SubgroupAvcFmeInitializeINTELOperands {
  readonly srcCoord: Node;
  readonly motionVectors: Node;
  readonly majorShapes: Node;
  readonly minorShapes: Node;
  readonly direction: Node;
  readonly pixelResolution: Node;
  readonly sadAdjustment: Node;
}

export function asSubgroupAvcFmeInitializeINTEL(node: Node): SubgroupAvcFmeInitializeINTELOperands {
  const r = new OperandReader(node);
  return { srcCoord: r.id(), motionVectors: r.id(), majorShapes: r.id(), minorShapes: r.id(), direction: r.id(), pixelResolution: r.id(), sadAdjustment: r.id() };
}

export interface SubgroupAvcBmeInitializeINTELOperands {
  readonly srcCoord: Node;
  readonly motionVectors: Node;
  readonly majorShapes: Node;
  readonly minorShapes: Node;
  readonly direction: Node;
  readonly pixelResolution: Node;
  readonly bidirectionalWeight: Node;
  readonly sadAdjustment: Node;
}

export function asSubgroupAvcBmeInitializeINTEL(node: Node): SubgroupAvcBmeInitializeINTELOperands {
  const r = new OperandReader(node);
  return { srcCoord: r.id(), motionVectors: r.id(), majorShapes: r.id(), minorShapes: r.id(), direction: r.id(), pixelResolution: r.id(), bidirectionalWeight: r.id(), sadAdjustment: r.id() };
}

export const asSubgroupAvcRefConvertToMcePayloadINTEL = asFinishWritingNodePayloadAMDX;

export const asSubgroupAvcRefSetBidirectionalMixDisableINTEL = asFinishWritingNodePayloadAMDX;

export const asSubgroupAvcRefSetBilinearFilterEnableINTEL = asFinishWritingNodePayloadAMDX;

export const asSubgroupAvcRefEvaluateWithSingleReferenceINTEL = asSubgroupAvcImeEvaluateWithSingleReferenceINTEL;

export const asSubgroupAvcRefEvaluateWithDualReferenceINTEL = asSubgroupAvcImeEvaluateWithDualReferenceINTEL;

export interface SubgroupAvcRefEvaluateWithMultiReferenceINTELOperands {
  readonly srcImage: Node;
  readonly packedReferenceIds: Node;
  readonly payload: Node;
}

export function asSubgroupAvcRefEvaluateWithMultiReferenceINTEL(node: Node): SubgroupAvcRefEvaluateWithMultiReferenceINTELOperands {
  const r = new OperandReader(node);
  return { srcImage: r.id(), packedReferenceIds: r.id(), payload: r.id() };
}

export interface SubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTELOperands {
  readonly srcImage: Node;
  readonly packedReferenceIds: Node;
  readonly packedReferenceFieldPolarities: Node;
  readonly payload: Node;
}

export function asSubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL(node: Node): SubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTELOperands {
  const r = new OperandReader(node);
  return { srcImage: r.id(), packedReferenceIds: r.id(), packedReferenceFieldPolarities: r.id(), payload: r.id() };
}

export const asSubgroupAvcRefConvertToMceResultINTEL = asFinishWritingNodePayloadAMDX;

export interface SubgroupAvcSicInitializeINTELOperands {
  readonly srcCoord: Node;
}

export function asSubgroupAvcSicInitializeINTEL(node: Node): SubgroupAvcSicInitializeINTELOperands {
  const r = new OperandReader(node);
  return { srcCoord: r.id() };
}

export interface SubgroupAvcSicConfigureSkcINTELOperands {
  readonly skipBlockPartitionType: Node;
  readonly skipMotionVectorMask: Node;
  readonly motionVectors: Node;
  readonly bidirectionalWeight: Node;
  readonly sadAdjustment: Node;
  readonly payload: Node;
}

export function asSubgroupAvcSicConfigureSkcINTEL(node: Node): SubgroupAvcSicConfigureSkcINTELOperands {
  const r = new OperandReader(node);
  return { skipBlockPartitionType: r.id(), skipMotionVectorMask: r.id(), motionVectors: r.id(), bidirectionalWeight: r.id(), sadAdjustment: r.id(), payload: r.id() };
}

export interface SubgroupAvcSicConfigureIpeLumaINTELOperands {
  readonly lumaIntraPartitionMask: Node;
  readonly intraNeighbourAvailabilty: Node;
  readonly leftEdgeLumaPixels: Node;
  readonly upperLeftCornerLumaPixel: Node;
  readonly upperEdgeLumaPixels: Node;
  readonly upperRightEdgeLumaPixels: Node;
  readonly sadAdjustment: Node;
  readonly payload: Node;
}

export function asSubgroupAvcSicConfigureIpeLumaINTEL(node: Node): SubgroupAvcSicConfigureIpeLumaINTELOperands {
  const r = new OperandReader(node);
  return { lumaIntraPartitionMask: r.id(), intraNeighbourAvailabilty: r.id(), leftEdgeLumaPixels: r.id(), upperLeftCornerLumaPixel: r.id(), upperEdgeLumaPixels: r.id(), upperRightEdgeLumaPixels: r.id(), sadAdjustment: r.id(), payload: r.id() };
}

export interface SubgroupAvcSicConfigureIpeLumaChromaINTELOperands {
  readonly lumaIntraPartitionMask: Node;
  readonly intraNeighbourAvailabilty: Node;
  readonly leftEdgeLumaPixels: Node;
  readonly upperLeftCornerLumaPixel: Node;
  readonly upperEdgeLumaPixels: Node;
  readonly upperRightEdgeLumaPixels: Node;
  readonly leftEdgeChromaPixels: Node;
  readonly upperLeftCornerChromaPixel: Node;
  readonly upperEdgeChromaPixels: Node;
  readonly sadAdjustment: Node;
  readonly payload: Node;
}

export function asSubgroupAvcSicConfigureIpeLumaChromaINTEL(node: Node): SubgroupAvcSicConfigureIpeLumaChromaINTELOperands {
  const r = new OperandReader(node);
  return { lumaIntraPartitionMask: r.id(), intraNeighbourAvailabilty: r.id(), leftEdgeLumaPixels: r.id(), upperLeftCornerLumaPixel: r.id(), upperEdgeLumaPixels: r.id(), upperRightEdgeLumaPixels: r.id(), leftEdgeChromaPixels: r.id(), upperLeftCornerChromaPixel: r.id(), upperEdgeChromaPixels: r.id(), sadAdjustment: r.id(), payload: r.id() };
}

export interface SubgroupAvcSicGetMotionVectorMaskINTELOperands {
  readonly skipBlockPartitionType: Node;
  readonly direction: Node;
}

export function asSubgroupAvcSicGetMotionVectorMaskINTEL(node: Node): SubgroupAvcSicGetMotionVectorMaskINTELOperands {
  const r = new OperandReader(node);
  return { skipBlockPartitionType: r.id(), direction: r.id() };
}

export const asSubgroupAvcSicConvertToMcePayloadINTEL = asFinishWritingNodePayloadAMDX;

export const asSubgroupAvcSicSetIntraLumaShapePenaltyINTEL = asSubgroupAvcMceSetInterShapePenaltyINTEL;

export interface SubgroupAvcSicSetIntraLumaModeCostFunctionINTELOperands {
  readonly lumaModePenalty: Node;
  readonly lumaPackedNeighborModes: Node;
  readonly lumaPackedNonDcPenalty: Node;
  readonly payload: Node;
}

export function asSubgroupAvcSicSetIntraLumaModeCostFunctionINTEL(node: Node): SubgroupAvcSicSetIntraLumaModeCostFunctionINTELOperands {
  const r = new OperandReader(node);
  return { lumaModePenalty: r.id(), lumaPackedNeighborModes: r.id(), lumaPackedNonDcPenalty: r.id(), payload: r.id() };
}

export interface SubgroupAvcSicSetIntraChromaModeCostFunctionINTELOperands {
  readonly chromaModeBasePenalty: Node;
  readonly payload: Node;
}

export function asSubgroupAvcSicSetIntraChromaModeCostFunctionINTEL(node: Node): SubgroupAvcSicSetIntraChromaModeCostFunctionINTELOperands {
  const r = new OperandReader(node);
  return { chromaModeBasePenalty: r.id(), payload: r.id() };
}

export const asSubgroupAvcSicSetBilinearFilterEnableINTEL = asFinishWritingNodePayloadAMDX;

export interface SubgroupAvcSicSetSkcForwardTransformEnableINTELOperands {
  readonly packedSadCoefficients: Node;
  readonly payload: Node;
}

export function asSubgroupAvcSicSetSkcForwardTransformEnableINTEL(node: Node): SubgroupAvcSicSetSkcForwardTransformEnableINTELOperands {
  const r = new OperandReader(node);
  return { packedSadCoefficients: r.id(), payload: r.id() };
}

export interface SubgroupAvcSicSetBlockBasedRawSkipSadINTELOperands {
  readonly blockBasedSkipType: Node;
  readonly payload: Node;
}

export function asSubgroupAvcSicSetBlockBasedRawSkipSadINTEL(node: Node): SubgroupAvcSicSetBlockBasedRawSkipSadINTELOperands {
  const r = new OperandReader(node);
  return { blockBasedSkipType: r.id(), payload: r.id() };
}

export interface SubgroupAvcSicEvaluateIpeINTELOperands {
  readonly srcImage: Node;
  readonly payload: Node;
}

export function asSubgroupAvcSicEvaluateIpeINTEL(node: Node): SubgroupAvcSicEvaluateIpeINTELOperands {
  const r = new OperandReader(node);
  return { srcImage: r.id(), payload: r.id() };
}

export const asSubgroupAvcSicEvaluateWithSingleReferenceINTEL = asSubgroupAvcImeEvaluateWithSingleReferenceINTEL;

export const asSubgroupAvcSicEvaluateWithDualReferenceINTEL = asSubgroupAvcImeEvaluateWithDualReferenceINTEL;

export const asSubgroupAvcSicEvaluateWithMultiReferenceINTEL = asSubgroupAvcRefEvaluateWithMultiReferenceINTEL;

export const asSubgroupAvcSicEvaluateWithMultiReferenceInterlacedINTEL = asSubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL;

export const asSubgroupAvcSicConvertToMceResultINTEL = asFinishWritingNodePayloadAMDX;

export const asSubgroupAvcSicGetIpeLumaShapeINTEL = asFinishWritingNodePayloadAMDX;

export const asSubgroupAvcSicGetBestIpeLumaDistortionINTEL = asFinishWritingNodePayloadAMDX;

export const asSubgroupAvcSicGetBestIpeChromaDistortionINTEL = asFinishWritingNodePayloadAMDX;

export const asSubgroupAvcSicGetPackedIpeLumaModesINTEL = asFinishWritingNodePayloadAMDX;

export const asSubgroupAvcSicGetIpeChromaModeINTEL = asFinishWritingNodePayloadAMDX;

export const asSubgroupAvcSicGetPackedSkcLumaCountThresholdINTEL = asFinishWritingNodePayloadAMDX;

export const asSubgroupAvcSicGetPackedSkcLumaSumThresholdINTEL = asFinishWritingNodePayloadAMDX;

export const asSubgroupAvcSicGetInterRawSadsINTEL = asFinishWritingNodePayloadAMDX;

export interface VariableLengthArrayINTELOperands {
  readonly length: Node;
}

export function asVariableLengthArrayINTEL(node: Node): VariableLengthArrayINTELOperands {
  const r = new OperandReader(node);
  return { length: r.id() };
}

export const asSaveMemoryINTEL = asNop;

export const asRestoreMemoryINTEL = asSubgroupBlockReadINTEL;

export interface ArbitraryFloatSinCosPiALTERAOperands {
  readonly a: Node;
  readonly ma: number;
  readonly mResult: number;
  readonly subnormal: number;
  readonly rounding: number;
  readonly roundingAccuracy: number;
}

export function asArbitraryFloatSinCosPiALTERA(node: Node): ArbitraryFloatSinCosPiALTERAOperands {
  const r = new OperandReader(node);
  return { a: r.id(), ma: r.literal(), mResult: r.literal(), subnormal: r.literal(), rounding: r.literal(), roundingAccuracy: r.literal() };
}

export interface ArbitraryFloatCastALTERAOperands {
  readonly a: Node;
  readonly ma: number;
  readonly mresult: number;
  readonly subnormal: number;
  readonly rounding: number;
  readonly accuracy: number;
}

export function asArbitraryFloatCastALTERA(node: Node): ArbitraryFloatCastALTERAOperands {
  const r = new OperandReader(node);
  return { a: r.id(), ma: r.literal(), mresult: r.literal(), subnormal: r.literal(), rounding: r.literal(), accuracy: r.literal() };
}

export interface ArbitraryFloatCastFromIntALTERAOperands {
  readonly a: Node;
  readonly mresult: number;
  readonly fromSign: number;
  readonly subnormal: number;
  readonly rounding: number;
  readonly accuracy: number;
}

export function asArbitraryFloatCastFromIntALTERA(node: Node): ArbitraryFloatCastFromIntALTERAOperands {
  const r = new OperandReader(node);
  return { a: r.id(), mresult: r.literal(), fromSign: r.literal(), subnormal: r.literal(), rounding: r.literal(), accuracy: r.literal() };
}

export interface ArbitraryFloatCastToIntALTERAOperands {
  readonly a: Node;
  readonly ma: number;
  readonly toSign: number;
  readonly subnormal: number;
  readonly rounding: number;
  readonly accuracy: number;
}

export function asArbitraryFloatCastToIntALTERA(node: Node): ArbitraryFloatCastToIntALTERAOperands {
  const r = new OperandReader(node);
  return { a: r.id(), ma: r.literal(), toSign: r.literal(), subnormal: r.literal(), rounding: r.literal(), accuracy: r.literal() };
}

export interface ArbitraryFloatAddALTERAOperands {
  readonly a: Node;
  readonly ma: number;
  readonly b: Node;
  readonly mb: number;
  readonly mResult: number;
  readonly subnormal: number;
  readonly rounding: number;
  readonly accuracy: number;
}

export function asArbitraryFloatAddALTERA(node: Node): ArbitraryFloatAddALTERAOperands {
  const r = new OperandReader(node);
  return { a: r.id(), ma: r.literal(), b: r.id(), mb: r.literal(), mResult: r.literal(), subnormal: r.literal(), rounding: r.literal(), accuracy: r.literal() };
}

export interface ArbitraryFloatSubALTERAOperands {
  readonly a: Node;
  readonly ma: number;
  readonly b: Node;
  readonly mb: number;
  readonly mresult: number;
  readonly subnormal: number;
  readonly rounding: number;
  readonly accuracy: number;
}

export function asArbitraryFloatSubALTERA(node: Node): ArbitraryFloatSubALTERAOperands {
  const r = new OperandReader(node);
  return { a: r.id(), ma: r.literal(), b: r.id(), mb: r.literal(), mresult: r.literal(), subnormal: r.literal(), rounding: r.literal(), accuracy: r.literal() };
}

export const asArbitraryFloatMulALTERA = asArbitraryFloatSubALTERA;

export const asArbitraryFloatDivALTERA = asArbitraryFloatSubALTERA;

export interface ArbitraryFloatGTALTERAOperands {
  readonly a: Node;
  readonly ma: number;
  readonly b: Node;
  readonly mb: number;
}

export function asArbitraryFloatGTALTERA(node: Node): ArbitraryFloatGTALTERAOperands {
  const r = new OperandReader(node);
  return { a: r.id(), ma: r.literal(), b: r.id(), mb: r.literal() };
}

export const asArbitraryFloatGEALTERA = asArbitraryFloatGTALTERA;

export const asArbitraryFloatLTALTERA = asArbitraryFloatGTALTERA;

export const asArbitraryFloatLEALTERA = asArbitraryFloatGTALTERA;

export const asArbitraryFloatEQALTERA = asArbitraryFloatGTALTERA;

export const asArbitraryFloatRecipALTERA = asArbitraryFloatCastALTERA;

export const asArbitraryFloatRSqrtALTERA = asArbitraryFloatCastALTERA;

export const asArbitraryFloatCbrtALTERA = asArbitraryFloatCastALTERA;

export const asArbitraryFloatHypotALTERA = asArbitraryFloatSubALTERA;

export const asArbitraryFloatSqrtALTERA = asArbitraryFloatCastALTERA;

export const asArbitraryFloatLogINTEL = asArbitraryFloatCastALTERA;

export const asArbitraryFloatLog2INTEL = asArbitraryFloatCastALTERA;

export const asArbitraryFloatLog10INTEL = asArbitraryFloatCastALTERA;

export const asArbitraryFloatLog1pINTEL = asArbitraryFloatCastALTERA;

export const asArbitraryFloatExpINTEL = asArbitraryFloatCastALTERA;

export const asArbitraryFloatExp2INTEL = asArbitraryFloatCastALTERA;

export const asArbitraryFloatExp10INTEL = asArbitraryFloatCastALTERA;

export const asArbitraryFloatExpm1INTEL = asArbitraryFloatCastALTERA;

export const asArbitraryFloatSinINTEL = asArbitraryFloatCastALTERA;

export const asArbitraryFloatCosINTEL = asArbitraryFloatCastALTERA;

export const asArbitraryFloatSinCosINTEL = asArbitraryFloatCastALTERA;

export const asArbitraryFloatSinPiINTEL = asArbitraryFloatCastALTERA;

export const asArbitraryFloatCosPiINTEL = asArbitraryFloatCastALTERA;

export const asArbitraryFloatASinINTEL = asArbitraryFloatCastALTERA;

export const asArbitraryFloatASinPiINTEL = asArbitraryFloatCastALTERA;

export interface ArbitraryFloatACosINTELOperands {
  readonly a: Node;
  readonly m1: number;
  readonly mout: number;
  readonly enableSubnormals: number;
  readonly roundingMode: number;
  readonly roundingAccuracy: number;
}

export function asArbitraryFloatACosINTEL(node: Node): ArbitraryFloatACosINTELOperands {
  const r = new OperandReader(node);
  return { a: r.id(), m1: r.literal(), mout: r.literal(), enableSubnormals: r.literal(), roundingMode: r.literal(), roundingAccuracy: r.literal() };
}

export const asArbitraryFloatACosPiINTEL = asArbitraryFloatCastALTERA;

export const asArbitraryFloatATanINTEL = asArbitraryFloatCastALTERA;

export const asArbitraryFloatATanPiINTEL = asArbitraryFloatCastALTERA;

export const asArbitraryFloatATan2INTEL = asArbitraryFloatSubALTERA;

export const asArbitraryFloatPowINTEL = asArbitraryFloatSubALTERA;

export const asArbitraryFloatPowRINTEL = asArbitraryFloatSubALTERA;

export interface ArbitraryFloatPowNINTELOperands {
  readonly a: Node;
  readonly ma: number;
  readonly b: Node;
  readonly signOfB: number;
  readonly mresult: number;
  readonly subnormal: number;
  readonly rounding: number;
  readonly accuracy: number;
}

export function asArbitraryFloatPowNINTEL(node: Node): ArbitraryFloatPowNINTELOperands {
  const r = new OperandReader(node);
  return { a: r.id(), ma: r.literal(), b: r.id(), signOfB: r.literal(), mresult: r.literal(), subnormal: r.literal(), rounding: r.literal(), accuracy: r.literal() };
}

export interface LoopControlINTELOperands {
  readonly loopControlParameters: readonly number[];
}

export function asLoopControlINTEL(node: Node): LoopControlINTELOperands {
  const r = new OperandReader(node);
  return { loopControlParameters: r.literals() };
}

export interface AliasDomainDeclINTELOperands {
  readonly name: Node | undefined;
}

export function asAliasDomainDeclINTEL(node: Node): AliasDomainDeclINTELOperands {
  const r = new OperandReader(node);
  return { name: r.hasId ? r.id() : undefined };
}

export interface AliasScopeDeclINTELOperands {
  readonly aliasDomain: Node;
  readonly name: Node | undefined;
}

export function asAliasScopeDeclINTEL(node: Node): AliasScopeDeclINTELOperands {
  const r = new OperandReader(node);
  return { aliasDomain: r.id(), name: r.hasId ? r.id() : undefined };
}

export interface AliasScopeListDeclINTELOperands {
  readonly aliasScopes: readonly Node[];
}

export function asAliasScopeListDeclINTEL(node: Node): AliasScopeListDeclINTELOperands {
  const r = new OperandReader(node);
  return { aliasScopes: r.ids() };
}

export interface FixedSqrtALTERAOperands {
  readonly input: Node;
  readonly s: number;
  readonly i: number;
  readonly rI: number;
  readonly q: number;
  readonly o: number;
}

export function asFixedSqrtALTERA(node: Node): FixedSqrtALTERAOperands {
  const r = new OperandReader(node);
  return { input: r.id(), s: r.literal(), i: r.literal(), rI: r.literal(), q: r.literal(), o: r.literal() };
}

export const asFixedRecipALTERA = asFixedSqrtALTERA;

export const asFixedRsqrtALTERA = asFixedSqrtALTERA;

export const asFixedSinALTERA = asFixedSqrtALTERA;

export const asFixedCosALTERA = asFixedSqrtALTERA;

export const asFixedSinCosALTERA = asFixedSqrtALTERA;

export const asFixedSinPiALTERA = asFixedSqrtALTERA;

export const asFixedCosPiALTERA = asFixedSqrtALTERA;

export const asFixedSinCosPiALTERA = asFixedSqrtALTERA;

export const asFixedLogALTERA = asFixedSqrtALTERA;

export const asFixedExpALTERA = asFixedSqrtALTERA;

export const asPtrCastToCrossWorkgroupALTERA = asGenericPtrMemSemantics;

export const asCrossWorkgroupCastToPtrALTERA = asGenericPtrMemSemantics;

export const asReadPipeBlockingALTERA = asReadPipe;

export const asWritePipeBlockingALTERA = asReadPipe;

export interface FPGARegALTERAOperands {
  readonly input: Node;
}

export function asFPGARegALTERA(node: Node): FPGARegALTERAOperands {
  const r = new OperandReader(node);
  return { input: r.id() };
}

export const asRayQueryGetRayTMinKHR = asRayQueryTerminateKHR;

export const asRayQueryGetRayFlagsKHR = asRayQueryTerminateKHR;

export const asRayQueryGetIntersectionTKHR = asRayQueryGetIntersectionTypeKHR;

export const asRayQueryGetIntersectionInstanceCustomIndexKHR = asRayQueryGetIntersectionTypeKHR;

export const asRayQueryGetIntersectionInstanceIdKHR = asRayQueryGetIntersectionTypeKHR;

export const asRayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR = asRayQueryGetIntersectionTypeKHR;

export const asRayQueryGetIntersectionGeometryIndexKHR = asRayQueryGetIntersectionTypeKHR;

export const asRayQueryGetIntersectionPrimitiveIndexKHR = asRayQueryGetIntersectionTypeKHR;

export const asRayQueryGetIntersectionBarycentricsKHR = asRayQueryGetIntersectionTypeKHR;

export const asRayQueryGetIntersectionFrontFaceKHR = asRayQueryGetIntersectionTypeKHR;

export const asRayQueryGetIntersectionCandidateAABBOpaqueKHR = asRayQueryTerminateKHR;

export const asRayQueryGetIntersectionObjectRayDirectionKHR = asRayQueryGetIntersectionTypeKHR;

export const asRayQueryGetIntersectionObjectRayOriginKHR = asRayQueryGetIntersectionTypeKHR;

export const asRayQueryGetWorldRayDirectionKHR = asRayQueryTerminateKHR;

export const asRayQueryGetWorldRayOriginKHR = asRayQueryTerminateKHR;

export const asRayQueryGetIntersectionObjectToWorldKHR = asRayQueryGetIntersectionTypeKHR;

export const asRayQueryGetIntersectionWorldToObjectKHR = asRayQueryGetIntersectionTypeKHR;

export const asAtomicFAddEXT = asAtomicStore;

export interface TypeBufferSurfaceINTELOperands {
  readonly accessQualifier: enums.AccessQualifier;
}

export function asTypeBufferSurfaceINTEL(node: Node): TypeBufferSurfaceINTELOperands {
  const r = new OperandReader(node);
  return { accessQualifier: r.literal() };
}

export const asTypeStructContinuedINTEL = asTypeStruct;

export const asConstantCompositeContinuedINTEL = asConstantComposite;

export const asSpecConstantCompositeContinuedINTEL = asConstantComposite;

export const asCompositeConstructContinuedINTEL = asConstantComposite;

export const asConvertFToBF16INTEL = asConvertFToU;

export interface ConvertBF16ToFINTELOperands {
  readonly bFloat16Value: Node;
}

export function asConvertBF16ToFINTEL(node: Node): ConvertBF16ToFINTELOperands {
  const r = new OperandReader(node);
  return { bFloat16Value: r.id() };
}

export const asControlBarrierArriveEXT = asControlBarrier;

export const asControlBarrierWaitEXT = asControlBarrier;

export interface ArithmeticFenceEXTOperands {
  readonly target: Node;
}

export function asArithmeticFenceEXT(node: Node): ArithmeticFenceEXTOperands {
  const r = new OperandReader(node);
  return { target: r.id() };
}

export interface TaskSequenceCreateALTERAOperands {
  readonly function: Node;
  readonly pipelined: number;
  readonly useStallEnableClusters: number;
  readonly getCapacity: number;
  readonly asyncCapacity: number;
}

export function asTaskSequenceCreateALTERA(node: Node): TaskSequenceCreateALTERAOperands {
  const r = new OperandReader(node);
  return { function: r.id(), pipelined: r.literal(), useStallEnableClusters: r.literal(), getCapacity: r.literal(), asyncCapacity: r.literal() };
}

export interface TaskSequenceAsyncALTERAOperands {
  readonly sequence: Node;
  readonly arguments: readonly Node[];
}

export function asTaskSequenceAsyncALTERA(node: Node): TaskSequenceAsyncALTERAOperands {
  const r = new OperandReader(node);
  return { sequence: r.id(), arguments: r.ids() };
}

export interface TaskSequenceGetALTERAOperands {
  readonly sequence: Node;
}

export function asTaskSequenceGetALTERA(node: Node): TaskSequenceGetALTERAOperands {
  const r = new OperandReader(node);
  return { sequence: r.id() };
}

export const asTaskSequenceReleaseALTERA = asTaskSequenceGetALTERA;

export const asTypeTaskSequenceALTERA = asNop;

export interface SubgroupBlockPrefetchINTELOperands {
  readonly ptr: Node;
  readonly numBytes: Node;
  readonly memoryAccess: MemoryAccessView | undefined;
}

export function asSubgroupBlockPrefetchINTEL(node: Node): SubgroupBlockPrefetchINTELOperands {
  const r = new OperandReader(node);
  return { ptr: r.id(), numBytes: r.id(), memoryAccess: r.hasLiteral ? readMemoryAccess(r) : undefined };
}

export interface Subgroup2DBlockLoadINTELOperands {
  readonly elementSize: Node;
  readonly blockWidth: Node;
  readonly blockHeight: Node;
  readonly blockCount: Node;
  readonly srcBasePointer: Node;
  readonly memoryWidth: Node;
  readonly memoryHeight: Node;
  readonly memoryPitch: Node;
  readonly coordinate: Node;
  readonly dstPointer: Node;
}

export function asSubgroup2DBlockLoadINTEL(node: Node): Subgroup2DBlockLoadINTELOperands {
  const r = new OperandReader(node);
  return { elementSize: r.id(), blockWidth: r.id(), blockHeight: r.id(), blockCount: r.id(), srcBasePointer: r.id(), memoryWidth: r.id(), memoryHeight: r.id(), memoryPitch: r.id(), coordinate: r.id(), dstPointer: r.id() };
}

export const asSubgroup2DBlockLoadTransformINTEL = asSubgroup2DBlockLoadINTEL;

export const asSubgroup2DBlockLoadTransposeINTEL = asSubgroup2DBlockLoadINTEL;

export interface Subgroup2DBlockPrefetchINTELOperands {
  readonly elementSize: Node;
  readonly blockWidth: Node;
  readonly blockHeight: Node;
  readonly blockCount: Node;
  readonly srcBasePointer: Node;
  readonly memoryWidth: Node;
  readonly memoryHeight: Node;
  readonly memoryPitch: Node;
  readonly coordinate: Node;
}

export function asSubgroup2DBlockPrefetchINTEL(node: Node): Subgroup2DBlockPrefetchINTELOperands {
  const r = new OperandReader(node);
  return { elementSize: r.id(), blockWidth: r.id(), blockHeight: r.id(), blockCount: r.id(), srcBasePointer: r.id(), memoryWidth: r.id(), memoryHeight: r.id(), memoryPitch: r.id(), coordinate: r.id() };
}

export interface Subgroup2DBlockStoreINTELOperands {
  readonly elementSize: Node;
  readonly blockWidth: Node;
  readonly blockHeight: Node;
  readonly blockCount: Node;
  readonly srcPointer: Node;
  readonly dstBasePointer: Node;
  readonly memoryWidth: Node;
  readonly memoryHeight: Node;
  readonly memoryPitch: Node;
  readonly coordinate: Node;
}

export function asSubgroup2DBlockStoreINTEL(node: Node): Subgroup2DBlockStoreINTELOperands {
  const r = new OperandReader(node);
  return { elementSize: r.id(), blockWidth: r.id(), blockHeight: r.id(), blockCount: r.id(), srcPointer: r.id(), dstBasePointer: r.id(), memoryWidth: r.id(), memoryHeight: r.id(), memoryPitch: r.id(), coordinate: r.id() };
}

export interface SubgroupMatrixMultiplyAccumulateINTELOperands {
  readonly kDim: Node;
  readonly matrixA: Node;
  readonly matrixB: Node;
  readonly matrixC: Node;
  readonly matrixMultiplyAccumulateOperands: enums.MatrixMultiplyAccumulateOperands | undefined;
}

export function asSubgroupMatrixMultiplyAccumulateINTEL(node: Node): SubgroupMatrixMultiplyAccumulateINTELOperands {
  const r = new OperandReader(node);
  return { kDim: r.id(), matrixA: r.id(), matrixB: r.id(), matrixC: r.id(), matrixMultiplyAccumulateOperands: r.hasLiteral ? r.literal() : undefined };
}

export interface BitwiseFunctionINTELOperands {
  readonly a: Node;
  readonly b: Node;
  readonly c: Node;
  readonly lutIndex: Node;
}

export function asBitwiseFunctionINTEL(node: Node): BitwiseFunctionINTELOperands {
  const r = new OperandReader(node);
  return { a: r.id(), b: r.id(), c: r.id(), lutIndex: r.id() };
}

export const asUntypedVariableLengthArrayINTEL = asTypeArray;

export interface ConditionalExtensionINTELOperands {
  readonly condition: Node;
  readonly name: string;
}

export function asConditionalExtensionINTEL(node: Node): ConditionalExtensionINTELOperands {
  const r = new OperandReader(node);
  return { condition: r.id(), name: r.string() };
}

export interface ConditionalCapabilityINTELOperands {
  readonly condition: Node;
  readonly capability: enums.Capability;
}

export function asConditionalCapabilityINTEL(node: Node): ConditionalCapabilityINTELOperands {
  const r = new OperandReader(node);
  return { condition: r.id(), capability: r.literal() };
}

export interface SpecConstantTargetINTELOperands {
  readonly target: number;
  readonly features: readonly number[];
}

export function asSpecConstantTargetINTEL(node: Node): SpecConstantTargetINTELOperands {
  const r = new OperandReader(node);
  return { target: r.literal(), features: r.literals() };
}

export interface SpecConstantArchitectureINTELOperands {
  readonly category: number;
  readonly family: number;
  readonly opcode: number;
  readonly architecture: number;
}

export function asSpecConstantArchitectureINTEL(node: Node): SpecConstantArchitectureINTELOperands {
  const r = new OperandReader(node);
  return { category: r.literal(), family: r.literal(), opcode: r.literal(), architecture: r.literal() };
}

export interface SpecConstantCapabilitiesINTELOperands {
  readonly capabilities: readonly number[];
}

export function asSpecConstantCapabilitiesINTEL(node: Node): SpecConstantCapabilitiesINTELOperands {
  const r = new OperandReader(node);
  return { capabilities: r.literals() };
}

export interface ConditionalCopyObjectINTELOperands {
  readonly conditions: readonly Node[];
}

export function asConditionalCopyObjectINTEL(node: Node): ConditionalCopyObjectINTELOperands {
  const r = new OperandReader(node);
  return { conditions: r.ids() };
}

export interface PredicatedLoadINTELOperands {
  readonly pointer: Node;
  readonly predicate: Node;
  readonly defaultValue: Node;
  readonly memoryAccess: MemoryAccessView | undefined;
}

export function asPredicatedLoadINTEL(node: Node): PredicatedLoadINTELOperands {
  const r = new OperandReader(node);
  return { pointer: r.id(), predicate: r.id(), defaultValue: r.id(), memoryAccess: r.hasLiteral ? readMemoryAccess(r) : undefined };
}

export interface PredicatedStoreINTELOperands {
  readonly pointer: Node;
  readonly object: Node;
  readonly predicate: Node;
  readonly memoryAccess: MemoryAccessView | undefined;
}

export function asPredicatedStoreINTEL(node: Node): PredicatedStoreINTELOperands {
  const r = new OperandReader(node);
  return { pointer: r.id(), object: r.id(), predicate: r.id(), memoryAccess: r.hasLiteral ? readMemoryAccess(r) : undefined };
}

export const asGroupIMulKHR = asGroupIAdd;

export const asGroupFMulKHR = asGroupIAdd;

export const asGroupBitwiseAndKHR = asGroupIAdd;

export const asGroupBitwiseOrKHR = asGroupIAdd;

export const asGroupBitwiseXorKHR = asGroupIAdd;

export const asGroupLogicalAndKHR = asGroupIAdd;

export const asGroupLogicalOrKHR = asGroupIAdd;

export const asGroupLogicalXorKHR = asGroupIAdd;

export const asRoundFToTF32INTEL = asConvertFToU;

export interface MaskedGatherINTELOperands {
  readonly ptrVector: Node;
  readonly alignment: number;
  readonly mask: Node;
  readonly fillEmpty: Node;
}

export function asMaskedGatherINTEL(node: Node): MaskedGatherINTELOperands {
  const r = new OperandReader(node);
  return { ptrVector: r.id(), alignment: r.literal(), mask: r.id(), fillEmpty: r.id() };
}

export interface MaskedScatterINTELOperands {
  readonly inputVector: Node;
  readonly ptrVector: Node;
  readonly alignment: number;
  readonly mask: Node;
}

export function asMaskedScatterINTEL(node: Node): MaskedScatterINTELOperands {
  const r = new OperandReader(node);
  return { inputVector: r.id(), ptrVector: r.id(), alignment: r.literal(), mask: r.id() };
}

export const asConvertHandleToImageINTEL = asCopyObject;

export const asConvertHandleToSamplerINTEL = asCopyObject;

export const asConvertHandleToSampledImageINTEL = asCopyObject;

export interface FDot2MixAcc32VALVEOperands {
  readonly vector1: Node;
  readonly vector2: Node;
  readonly accumulator: Node;
}

export function asFDot2MixAcc32VALVE(node: Node): FDot2MixAcc32VALVEOperands {
  const r = new OperandReader(node);
  return { vector1: r.id(), vector2: r.id(), accumulator: r.id() };
}

export const asFDot2MixAcc16VALVE = asFDot2MixAcc32VALVE;

export const asFDot4MixAcc32VALVE = asFDot2MixAcc32VALVE;

export function coreReader(value: number): ((node: Node) => object) | undefined {
  switch (value) {
    case 0: case 1: case 19: case 20: case 26: case 34: case 35: case 36: case 37: case 41: case 42: case 46: case 48: case 49: case 55: case 218: case 219: case 252: case 253: case 255: case 299: case 303: case 317: case 322: case 327: case 4183: case 4186: case 4416: case 4448: case 4449: case 4472: case 5158: case 5281: case 5313: case 5335: case 5336: case 5341: case 5364: case 5365: case 5372: case 5377: case 5380: case 5381: case 5701: case 5702: case 5703: case 5704: case 5705: case 5706: case 5707: case 5708: case 5709: case 5710: case 5711: case 5712: case 5721: case 5722: case 5723: case 5726: case 5727: case 5819: case 6199: return asNop;
    case 7: return asString;
    case 8: return asLine;
    case 11: return asExtInstImport;
    case 12: case 4433: return asExtInst;
    case 21: return asTypeInt;
    case 22: return asTypeFloat;
    case 23: return asTypeVector;
    case 24: return asTypeMatrix;
    case 25: return asTypeImage;
    case 27: case 5700: return asTypeSampledImage;
    case 28: case 6244: return asTypeArray;
    case 29: return asTypeRuntimeArray;
    case 30: case 6090: return asTypeStruct;
    case 31: return asTypeOpaque;
    case 32: return asTypePointer;
    case 33: return asTypeFunction;
    case 38: return asTypePipe;
    case 39: return asTypeForwardPointer;
    case 43: case 50: return asConstant;
    case 44: case 51: case 80: case 6091: case 6092: case 6096: return asConstantComposite;
    case 45: return asConstantSampler;
    case 52: return asSpecConstantOp;
    case 54: return asFunction;
    case 57: return asFunctionCall;
    case 59: return asVariable;
    case 60: return asImageTexelPointer;
    case 61: return asLoad;
    case 62: return asStore;
    case 63: return asCopyMemory;
    case 64: return asCopyMemorySized;
    case 65: case 66: return asAccessChain;
    case 67: case 70: return asPtrAccessChain;
    case 68: return asArrayLength;
    case 69: case 117: case 121: case 122: case 321: case 5934: case 5938: return asGenericPtrMemSemantics;
    case 77: return asVectorExtractDynamic;
    case 78: return asVectorInsertDynamic;
    case 79: return asVectorShuffle;
    case 81: return asCompositeExtract;
    case 82: return asCompositeInsert;
    case 83: case 124: case 126: case 127: case 168: case 200: case 400: case 5391: case 5392: case 5393: case 5394: case 5395: case 5396: case 5585: case 5586: case 6529: case 6530: case 6531: return asCopyObject;
    case 84: case 5293: case 5390: return asTranspose;
    case 86: return asSampledImage;
    case 87: case 91: case 305: case 309: return asImageSampleImplicitLod;
    case 88: case 92: case 306: case 310: return asImageSampleExplicitLod;
    case 89: case 93: case 97: case 307: case 311: case 315: return asImageSampleDrefImplicitLod;
    case 90: case 94: case 308: case 312: return asImageSampleDrefExplicitLod;
    case 95: case 98: case 313: case 320: return asImageFetch;
    case 96: case 314: return asImageGather;
    case 99: return asImageWrite;
    case 100: return asImage;
    case 101: case 102: case 104: case 106: case 107: return asImageQueryFormat;
    case 103: return asImageQuerySizeLod;
    case 105: return asImageQueryLod;
    case 109: case 110: case 115: case 6116: case 6426: return asConvertFToU;
    case 111: case 114: case 118: return asConvertSToF;
    case 112: case 113: case 119: return asConvertUToF;
    case 116: case 254: case 4422: case 4461: case 4462: case 4463: case 5159: case 5296: return asQuantizeToF16;
    case 120: return asConvertUToPtr;
    case 123: return asGenericCastToPtrExplicit;
    case 128: case 129: case 130: case 131: case 132: case 133: case 134: case 135: case 136: case 137: case 138: case 139: case 140: case 141: case 149: case 150: case 151: case 152: case 164: case 165: case 166: case 167: case 170: case 171: case 172: case 173: case 174: case 175: case 176: case 177: case 178: case 179: case 180: case 181: case 182: case 183: case 184: case 185: case 186: case 187: case 188: case 189: case 190: case 191: case 197: case 198: case 199: case 401: case 402: case 403: case 5587: case 5588: case 5589: case 5590: case 5591: case 5592: case 5593: case 5594: case 5595: case 5596: case 5597: case 5598: return asIAdd;
    case 142: return asVectorTimesScalar;
    case 143: return asMatrixTimesScalar;
    case 144: return asVectorTimesMatrix;
    case 145: return asMatrixTimesVector;
    case 146: return asMatrixTimesMatrix;
    case 147: case 148: return asOuterProduct;
    case 154: case 155: return asAny;
    case 156: case 157: case 158: case 159: case 160: return asIsNan;
    case 161: case 162: case 163: return asLessOrGreater;
    case 169: return asSelect;
    case 194: case 195: case 196: return asShiftRightLogical;
    case 201: return asBitFieldInsert;
    case 202: case 203: return asBitFieldSExtract;
    case 204: case 205: return asBitReverse;
    case 207: case 208: case 209: case 210: case 211: case 212: case 213: case 214: case 215: return asDPdx;
    case 220: case 221: return asEmitStreamVertex;
    case 224: case 6142: case 6143: return asControlBarrier;
    case 225: return asMemoryBarrier;
    case 227: case 232: case 233: case 318: case 319: return asAtomicLoad;
    case 228: case 229: case 234: case 235: case 236: case 237: case 238: case 239: case 240: case 241: case 242: case 5614: case 5615: case 6035: return asAtomicStore;
    case 230: case 231: return asAtomicCompareExchange;
    case 256: case 257: return asLifetimeStart;
    case 259: return asGroupAsyncCopy;
    case 260: return asGroupWaitEvents;
    case 261: case 262: case 334: case 335: case 339: return asGroupAll;
    case 263: return asGroupBroadcast;
    case 264: case 265: case 266: case 267: case 268: case 269: case 270: case 271: case 5000: case 5001: case 5002: case 5003: case 5004: case 5005: case 5006: case 5007: case 6401: case 6402: case 6403: case 6404: case 6405: case 6406: case 6407: case 6408: return asGroupIAdd;
    case 274: case 275: case 5946: case 5947: return asReadPipe;
    case 276: case 277: return asReservedReadPipe;
    case 278: case 279: return asReserveReadPipePackets;
    case 280: case 281: return asCommitReadPipe;
    case 282: return asIsValidReserveId;
    case 283: case 284: return asGetNumPipePackets;
    case 285: case 286: return asGroupReserveReadPipePackets;
    case 287: case 288: return asGroupCommitReadPipe;
    case 291: return asEnqueueMarker;
    case 292: return asEnqueueKernel;
    case 293: case 294: return asGetKernelNDrangeSubGroupCount;
    case 295: case 296: case 326: return asGetKernelWorkGroupSize;
    case 297: case 298: case 300: return asRetainEvent;
    case 301: return asSetUserEventStatus;
    case 302: return asCaptureEventProfilingInfo;
    case 304: return asBuildNDRange;
    case 316: return asImageSparseTexelsResident;
    case 323: return asConstantPipeStorage;
    case 324: return asCreatePipeFromPipeStorage;
    case 325: return asGetKernelLocalSizeForSubgroupCount;
    case 328: return asNamedBarrierInitialize;
    case 329: return asMemoryNamedBarrier;
    case 333: return asGroupNonUniformElect;
    case 336: case 338: case 340: case 343: case 344: return asGroupNonUniformAllEqual;
    case 337: case 345: return asGroupNonUniformBroadcast;
    case 341: case 365: return asGroupNonUniformBallotBitExtract;
    case 342: return asGroupNonUniformBallotBitCount;
    case 346: return asGroupNonUniformShuffleXor;
    case 347: case 348: return asGroupNonUniformShuffleUp;
    case 349: case 350: case 351: case 352: case 353: case 354: case 355: case 356: case 357: case 358: case 359: case 360: case 361: case 362: case 363: case 364: return asGroupNonUniformIAdd;
    case 366: return asGroupNonUniformQuadSwap;
    case 4160: return asColorAttachmentReadEXT;
    case 4161: case 4162: return asDepthAttachmentReadEXT;
    case 4163: return asTypeTensorARM;
    case 4164: return asTensorReadARM;
    case 4165: return asTensorWriteARM;
    case 4166: return asTensorQuerySizeARM;
    case 4181: return asGraphConstantARM;
    case 4182: return asGraphEntryPointARM;
    case 4184: return asGraphInputARM;
    case 4185: return asGraphSetOutputARM;
    case 4190: return asTypeGraphARM;
    case 4195: return asBitcastExtractEXT;
    case 4417: case 5115: return asTypeUntypedPointerKHR;
    case 4418: return asUntypedVariableKHR;
    case 4419: case 4420: return asUntypedAccessChainKHR;
    case 4421: case 4428: case 4429: case 4430: case 5110: case 5111: return asSubgroupBallotKHR;
    case 4423: case 4424: return asUntypedPtrAccessChainKHR;
    case 4425: return asUntypedArrayLengthKHR;
    case 4426: return asUntypedPrefetchKHR;
    case 4427: return asFmaKHR;
    case 4431: return asGroupNonUniformRotateKHR;
    case 4432: return asSubgroupReadInvocationKHR;
    case 4434: return asUntypedGroupAsyncCopyKHR;
    case 4445: return asTraceRayKHR;
    case 4446: return asExecuteCallableKHR;
    case 4447: return asConvertUToAccelerationStructureKHR;
    case 4450: case 4451: case 4452: return asSDot;
    case 4453: case 4454: case 4455: return asSDotAccSat;
    case 4456: return asTypeCooperativeMatrixKHR;
    case 4457: return asCooperativeMatrixLoadKHR;
    case 4458: return asCooperativeMatrixStoreKHR;
    case 4459: return asCooperativeMatrixMulAddKHR;
    case 4460: case 5129: case 5362: return asCooperativeMatrixLengthKHR;
    case 4473: return asRayQueryInitializeKHR;
    case 4474: case 4476: case 4477: case 6016: case 6017: case 6026: case 6029: case 6030: return asRayQueryTerminateKHR;
    case 4475: return asRayQueryGenerateIntersectionKHR;
    case 4479: case 5340: case 5345: case 5427: case 5428: case 5429: case 5430: case 5431: case 5438: case 5439: case 6018: case 6019: case 6020: case 6021: case 6022: case 6023: case 6024: case 6025: case 6027: case 6028: case 6031: case 6032: return asRayQueryGetIntersectionTypeKHR;
    case 4480: return asImageSampleWeightedQCOM;
    case 4481: return asImageBoxFilterQCOM;
    case 4482: case 4483: return asImageBlockMatchSSDQCOM;
    case 4497: case 4540: return asBitCastArrayQCOM;
    case 4500: case 4501: case 4502: case 4503: return asImageBlockMatchWindowSSDQCOM;
    case 4541: return asCompositeExtractCoopMatQCOM;
    case 4542: return asExtractSubArrayQCOM;
    case 4545: return asImageGatherQCOM;
    case 5011: case 5577: return asFragmentMaskFetchAMD;
    case 5012: return asFragmentFetchAMD;
    case 5056: return asReadClockKHR;
    case 5074: return asAllocateNodePayloadsAMDX;
    case 5075: case 5090: return asEnqueueNodePayloadsAMDX;
    case 5076: return asTypeNodePayloadArrayAMDX;
    case 5078: case 5728: case 5732: case 5733: case 5734: case 5735: case 5736: case 5737: case 5738: case 5739: case 5740: case 5741: case 5742: case 5743: case 5744: case 5745: case 5752: case 5754: case 5765: case 5766: case 5767: case 5768: case 5769: case 5777: case 5778: case 5779: case 5780: case 5783: case 5784: case 5785: case 5790: case 5796: case 5800: case 5808: case 5809: case 5810: case 5811: case 5812: case 5813: case 5814: case 5815: case 5816: return asFinishWritingNodePayloadAMDX;
    case 5101: return asIsNodePayloadValidAMDX;
    case 5103: case 5104: return asConstantStringAMDX;
    case 5119: return asBufferPointerEXT;
    case 5121: return asAbortKHR;
    case 5126: return asUntypedImageTexelPointerEXT;
    case 5147: case 5148: return asConstantDataKHR;
    case 5249: return asHitObjectRecordHitMotionNV;
    case 5250: return asHitObjectRecordHitWithIndexMotionNV;
    case 5251: return asHitObjectRecordMissMotionNV;
    case 5252: case 5253: case 5254: case 5255: case 5257: case 5258: case 5259: case 5265: case 5267: case 5268: case 5269: case 5270: case 5271: case 5272: case 5273: case 5274: case 5275: case 5276: case 5277: case 5278: case 5307: case 5308: case 5318: case 5320: case 5322: case 5323: case 5324: case 5325: case 5326: case 5327: case 5328: case 5329: case 5330: case 5331: case 5332: case 5333: case 5346: case 5347: case 5348: case 5349: case 5350: case 5351: case 5352: case 5432: case 5433: case 5434: case 5435: case 5436: case 5437: return asHitObjectGetWorldToObjectNV;
    case 5256: return asHitObjectTraceRayMotionNV;
    case 5260: return asHitObjectTraceRayNV;
    case 5261: return asHitObjectRecordHitNV;
    case 5262: return asHitObjectRecordHitWithIndexNV;
    case 5263: return asHitObjectRecordMissNV;
    case 5264: case 5319: return asHitObjectExecuteShaderNV;
    case 5266: case 5321: return asHitObjectGetAttributesNV;
    case 5279: case 5315: return asReorderThreadWithHitObjectNV;
    case 5280: case 5314: return asReorderThreadWithHintNV;
    case 5283: return asImageSampleFootprintNV;
    case 5288: return asTypeVectorIdEXT;
    case 5289: return asCooperativeVectorMatrixMulNV;
    case 5290: return asCooperativeVectorOuterProductAccumulateNV;
    case 5291: return asCooperativeVectorReduceSumAccumulateNV;
    case 5292: return asCooperativeVectorMatrixMulAddNV;
    case 5294: return asEmitMeshTasksEXT;
    case 5295: return asSetMeshOutputsEXT;
    case 5299: return asWritePackedPrimitiveIndices4x8NV;
    case 5300: case 5301: return asFetchMicroTriangleVertexPositionNV;
    case 5302: return asCooperativeVectorLoadNV;
    case 5303: return asCooperativeVectorStoreNV;
    case 5304: return asHitObjectRecordFromQueryEXT;
    case 5305: return asHitObjectRecordMissEXT;
    case 5306: return asHitObjectRecordMissMotionEXT;
    case 5309: return asHitObjectSetShaderBindingTableRecordIndexEXT;
    case 5310: return asHitObjectReorderExecuteShaderEXT;
    case 5311: return asHitObjectTraceReorderExecuteEXT;
    case 5312: return asHitObjectTraceMotionReorderExecuteEXT;
    case 5316: return asHitObjectTraceRayEXT;
    case 5317: return asHitObjectTraceRayMotionEXT;
    case 5334: return asReportIntersectionKHR;
    case 5337: return asTraceNV;
    case 5338: return asTraceMotionNV;
    case 5339: return asTraceRayMotionNV;
    case 5344: return asExecuteCallableNV;
    case 5358: return asTypeCooperativeMatrixNV;
    case 5359: return asCooperativeMatrixLoadNV;
    case 5360: return asCooperativeMatrixStoreNV;
    case 5361: return asCooperativeMatrixMulAddNV;
    case 5363: return asCooperativeMatrixGetCoordinateEXT;
    case 5366: return asCooperativeMatrixReduceEXT;
    case 5367: case 5368: return asCooperativeMatrixLoadTensorNV;
    case 5369: return asCooperativeMatrixPerElementOpEXT;
    case 5370: return asTypeTensorLayoutNV;
    case 5371: return asTypeTensorViewNV;
    case 5373: return asTensorLayoutSetDimensionNV;
    case 5374: return asTensorLayoutSetStrideNV;
    case 5375: return asTensorLayoutSliceNV;
    case 5376: return asTensorLayoutSetClampValueNV;
    case 5378: return asTensorViewSetDimensionNV;
    case 5379: return asTensorViewSetStrideNV;
    case 5382: return asTensorViewSetClipNV;
    case 5384: return asTensorLayoutSetBlockSizeNV;
    case 5397: return asSamplerImageAddressingModeNV;
    case 5398: return asRawAccessChainNV;
    case 5571: return asSubgroupShuffleINTEL;
    case 5572: return asSubgroupShuffleDownINTEL;
    case 5573: return asSubgroupShuffleUpINTEL;
    case 5574: return asSubgroupShuffleXorINTEL;
    case 5575: case 5820: return asSubgroupBlockReadINTEL;
    case 5576: return asSubgroupBlockWriteINTEL;
    case 5578: return asSubgroupImageBlockWriteINTEL;
    case 5580: return asSubgroupImageMediaBlockReadINTEL;
    case 5581: return asSubgroupImageMediaBlockWriteINTEL;
    case 5600: return asConstantFunctionPointerINTEL;
    case 5601: return asFunctionPointerCallINTEL;
    case 5609: return asAsmTargetINTEL;
    case 5610: return asAsmINTEL;
    case 5611: return asAsmCallINTEL;
    case 5630: return asAssumeTrueKHR;
    case 5631: return asExpectKHR;
    case 5699: return asVmeImageINTEL;
    case 5713: case 5715: case 5717: case 5719: case 5720: case 5725: return asSubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL;
    case 5714: return asSubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL;
    case 5716: case 5797: return asSubgroupAvcMceSetInterShapePenaltyINTEL;
    case 5718: return asSubgroupAvcMceSetInterDirectionPenaltyINTEL;
    case 5724: return asSubgroupAvcMceSetMotionVectorCostFunctionINTEL;
    case 5729: return asSubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL;
    case 5730: return asSubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL;
    case 5731: return asSubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL;
    case 5746: return asSubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL;
    case 5747: return asSubgroupAvcImeInitializeINTEL;
    case 5748: return asSubgroupAvcImeSetSingleReferenceINTEL;
    case 5749: return asSubgroupAvcImeSetDualReferenceINTEL;
    case 5750: return asSubgroupAvcImeRefWindowSizeINTEL;
    case 5751: return asSubgroupAvcImeAdjustRefOffsetINTEL;
    case 5753: return asSubgroupAvcImeSetMaxMotionVectorCountINTEL;
    case 5755: return asSubgroupAvcImeSetEarlySearchTerminationThresholdINTEL;
    case 5756: return asSubgroupAvcImeSetWeightedSadINTEL;
    case 5757: case 5761: case 5786: case 5804: return asSubgroupAvcImeEvaluateWithSingleReferenceINTEL;
    case 5758: case 5762: case 5787: case 5805: return asSubgroupAvcImeEvaluateWithDualReferenceINTEL;
    case 5759: case 5763: return asSubgroupAvcImeEvaluateWithSingleReferenceStreaminINTEL;
    case 5760: case 5764: return asSubgroupAvcImeEvaluateWithDualReferenceStreaminINTEL;
    case 5770: case 5771: case 5772: return asSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL;
    case 5773: case 5774: case 5775: return asSubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL;
    case 5776: return asSubgroupAvcImeGetBorderReachedINTEL;
    case 5781: return asSubgroupAvcFmeInitializeINTEL;
    case 5782: return asSubgroupAvcBmeInitializeINTEL;
    case 5788: case 5806: return asSubgroupAvcRefEvaluateWithMultiReferenceINTEL;
    case 5789: case 5807: return asSubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL;
    case 5791: return asSubgroupAvcSicInitializeINTEL;
    case 5792: return asSubgroupAvcSicConfigureSkcINTEL;
    case 5793: return asSubgroupAvcSicConfigureIpeLumaINTEL;
    case 5794: return asSubgroupAvcSicConfigureIpeLumaChromaINTEL;
    case 5795: return asSubgroupAvcSicGetMotionVectorMaskINTEL;
    case 5798: return asSubgroupAvcSicSetIntraLumaModeCostFunctionINTEL;
    case 5799: return asSubgroupAvcSicSetIntraChromaModeCostFunctionINTEL;
    case 5801: return asSubgroupAvcSicSetSkcForwardTransformEnableINTEL;
    case 5802: return asSubgroupAvcSicSetBlockBasedRawSkipSadINTEL;
    case 5803: return asSubgroupAvcSicEvaluateIpeINTEL;
    case 5818: return asVariableLengthArrayINTEL;
    case 5840: return asArbitraryFloatSinCosPiALTERA;
    case 5841: case 5855: case 5856: case 5857: case 5859: case 5860: case 5861: case 5862: case 5863: case 5864: case 5865: case 5866: case 5867: case 5868: case 5869: case 5870: case 5871: case 5872: case 5873: case 5874: case 5876: case 5877: case 5878: return asArbitraryFloatCastALTERA;
    case 5842: return asArbitraryFloatCastFromIntALTERA;
    case 5843: return asArbitraryFloatCastToIntALTERA;
    case 5846: return asArbitraryFloatAddALTERA;
    case 5847: case 5848: case 5849: case 5858: case 5879: case 5880: case 5881: return asArbitraryFloatSubALTERA;
    case 5850: case 5851: case 5852: case 5853: case 5854: return asArbitraryFloatGTALTERA;
    case 5875: return asArbitraryFloatACosINTEL;
    case 5882: return asArbitraryFloatPowNINTEL;
    case 5887: return asLoopControlINTEL;
    case 5911: return asAliasDomainDeclINTEL;
    case 5912: return asAliasScopeDeclINTEL;
    case 5913: return asAliasScopeListDeclINTEL;
    case 5923: case 5924: case 5925: case 5926: case 5927: case 5928: case 5929: case 5930: case 5931: case 5932: case 5933: return asFixedSqrtALTERA;
    case 5949: return asFPGARegALTERA;
    case 6086: return asTypeBufferSurfaceINTEL;
    case 6117: return asConvertBF16ToFINTEL;
    case 6145: return asArithmeticFenceEXT;
    case 6163: return asTaskSequenceCreateALTERA;
    case 6164: return asTaskSequenceAsyncALTERA;
    case 6165: case 6166: return asTaskSequenceGetALTERA;
    case 6221: return asSubgroupBlockPrefetchINTEL;
    case 6231: case 6232: case 6233: return asSubgroup2DBlockLoadINTEL;
    case 6234: return asSubgroup2DBlockPrefetchINTEL;
    case 6235: return asSubgroup2DBlockStoreINTEL;
    case 6237: return asSubgroupMatrixMultiplyAccumulateINTEL;
    case 6242: return asBitwiseFunctionINTEL;
    case 6248: return asConditionalExtensionINTEL;
    case 6250: return asConditionalCapabilityINTEL;
    case 6251: return asSpecConstantTargetINTEL;
    case 6252: return asSpecConstantArchitectureINTEL;
    case 6253: return asSpecConstantCapabilitiesINTEL;
    case 6254: return asConditionalCopyObjectINTEL;
    case 6258: return asPredicatedLoadINTEL;
    case 6259: return asPredicatedStoreINTEL;
    case 6428: return asMaskedGatherINTEL;
    case 6429: return asMaskedScatterINTEL;
    case 6916: case 6917: case 6918: return asFDot2MixAcc32VALVE;
    default: return undefined;
  }
}

export const asGlslRound = asIsNan;

export const asGlslRoundEven = asIsNan;

export const asGlslTrunc = asIsNan;

export const asGlslFAbs = asIsNan;

export const asGlslSAbs = asIsNan;

export const asGlslFSign = asIsNan;

export const asGlslSSign = asIsNan;

export const asGlslFloor = asIsNan;

export const asGlslCeil = asIsNan;

export const asGlslFract = asIsNan;

export interface GlslRadiansOperands {
  readonly degrees: Node;
}

export function asGlslRadians(node: Node): GlslRadiansOperands {
  const r = new OperandReader(node);
  return { degrees: r.id() };
}

export interface GlslDegreesOperands {
  readonly radians: Node;
}

export function asGlslDegrees(node: Node): GlslDegreesOperands {
  const r = new OperandReader(node);
  return { radians: r.id() };
}

export const asGlslSin = asIsNan;

export const asGlslCos = asIsNan;

export const asGlslTan = asIsNan;

export const asGlslAsin = asIsNan;

export const asGlslAcos = asIsNan;

export interface GlslAtanOperands {
  readonly yOverX: Node;
}

export function asGlslAtan(node: Node): GlslAtanOperands {
  const r = new OperandReader(node);
  return { yOverX: r.id() };
}

export const asGlslSinh = asIsNan;

export const asGlslCosh = asIsNan;

export const asGlslTanh = asIsNan;

export const asGlslAsinh = asIsNan;

export const asGlslAcosh = asIsNan;

export const asGlslAtanh = asIsNan;

export interface GlslAtan2Operands {
  readonly y: Node;
  readonly x: Node;
}

export function asGlslAtan2(node: Node): GlslAtan2Operands {
  const r = new OperandReader(node);
  return { y: r.id(), x: r.id() };
}

export const asGlslPow = asLessOrGreater;

export const asGlslExp = asIsNan;

export const asGlslLog = asIsNan;

export const asGlslExp2 = asIsNan;

export const asGlslLog2 = asIsNan;

export const asGlslSqrt = asIsNan;

export const asGlslInverseSqrt = asIsNan;

export const asGlslDeterminant = asIsNan;

export const asGlslMatrixInverse = asIsNan;

export interface GlslModfOperands {
  readonly x: Node;
  readonly i: Node;
}

export function asGlslModf(node: Node): GlslModfOperands {
  const r = new OperandReader(node);
  return { x: r.id(), i: r.id() };
}

export const asGlslModfStruct = asIsNan;

export const asGlslFMin = asLessOrGreater;

export const asGlslUMin = asLessOrGreater;

export const asGlslSMin = asLessOrGreater;

export const asGlslFMax = asLessOrGreater;

export const asGlslUMax = asLessOrGreater;

export const asGlslSMax = asLessOrGreater;

export interface GlslFClampOperands {
  readonly x: Node;
  readonly minVal: Node;
  readonly maxVal: Node;
}

export function asGlslFClamp(node: Node): GlslFClampOperands {
  const r = new OperandReader(node);
  return { x: r.id(), minVal: r.id(), maxVal: r.id() };
}

export const asGlslUClamp = asGlslFClamp;

export const asGlslSClamp = asGlslFClamp;

export interface GlslFMixOperands {
  readonly x: Node;
  readonly y: Node;
  readonly a: Node;
}

export function asGlslFMix(node: Node): GlslFMixOperands {
  const r = new OperandReader(node);
  return { x: r.id(), y: r.id(), a: r.id() };
}

export const asGlslIMix = asGlslFMix;

export interface GlslStepOperands {
  readonly edge: Node;
  readonly x: Node;
}

export function asGlslStep(node: Node): GlslStepOperands {
  const r = new OperandReader(node);
  return { edge: r.id(), x: r.id() };
}

export interface GlslSmoothStepOperands {
  readonly edge0: Node;
  readonly edge1: Node;
  readonly x: Node;
}

export function asGlslSmoothStep(node: Node): GlslSmoothStepOperands {
  const r = new OperandReader(node);
  return { edge0: r.id(), edge1: r.id(), x: r.id() };
}

export const asGlslFma = asCooperativeMatrixMulAddNV;

export interface GlslFrexpOperands {
  readonly x: Node;
  readonly exp: Node;
}

export function asGlslFrexp(node: Node): GlslFrexpOperands {
  const r = new OperandReader(node);
  return { x: r.id(), exp: r.id() };
}

export const asGlslFrexpStruct = asIsNan;

export const asGlslLdexp = asGlslFrexp;

export interface GlslPackSnorm4x8Operands {
  readonly v: Node;
}

export function asGlslPackSnorm4x8(node: Node): GlslPackSnorm4x8Operands {
  const r = new OperandReader(node);
  return { v: r.id() };
}

export const asGlslPackUnorm4x8 = asGlslPackSnorm4x8;

export const asGlslPackSnorm2x16 = asGlslPackSnorm4x8;

export const asGlslPackUnorm2x16 = asGlslPackSnorm4x8;

export const asGlslPackHalf2x16 = asGlslPackSnorm4x8;

export const asGlslPackDouble2x32 = asGlslPackSnorm4x8;

export const asGlslUnpackSnorm2x16 = asDPdx;

export const asGlslUnpackUnorm2x16 = asDPdx;

export const asGlslUnpackHalf2x16 = asGlslPackSnorm4x8;

export const asGlslUnpackSnorm4x8 = asDPdx;

export const asGlslUnpackUnorm4x8 = asDPdx;

export const asGlslUnpackDouble2x32 = asGlslPackSnorm4x8;

export const asGlslLength = asIsNan;

export interface GlslDistanceOperands {
  readonly p0: Node;
  readonly p1: Node;
}

export function asGlslDistance(node: Node): GlslDistanceOperands {
  const r = new OperandReader(node);
  return { p0: r.id(), p1: r.id() };
}

export const asGlslCross = asLessOrGreater;

export const asGlslNormalize = asIsNan;

export interface GlslFaceForwardOperands {
  readonly n: Node;
  readonly i: Node;
  readonly nref: Node;
}

export function asGlslFaceForward(node: Node): GlslFaceForwardOperands {
  const r = new OperandReader(node);
  return { n: r.id(), i: r.id(), nref: r.id() };
}

export interface GlslReflectOperands {
  readonly i: Node;
  readonly n: Node;
}

export function asGlslReflect(node: Node): GlslReflectOperands {
  const r = new OperandReader(node);
  return { i: r.id(), n: r.id() };
}

export interface GlslRefractOperands {
  readonly i: Node;
  readonly n: Node;
  readonly eta: Node;
}

export function asGlslRefract(node: Node): GlslRefractOperands {
  const r = new OperandReader(node);
  return { i: r.id(), n: r.id(), eta: r.id() };
}

export const asGlslFindILsb = asQuantizeToF16;

export const asGlslFindSMsb = asQuantizeToF16;

export const asGlslFindUMsb = asQuantizeToF16;

export interface GlslInterpolateAtCentroidOperands {
  readonly interpolant: Node;
}

export function asGlslInterpolateAtCentroid(node: Node): GlslInterpolateAtCentroidOperands {
  const r = new OperandReader(node);
  return { interpolant: r.id() };
}

export interface GlslInterpolateAtSampleOperands {
  readonly interpolant: Node;
  readonly sample: Node;
}

export function asGlslInterpolateAtSample(node: Node): GlslInterpolateAtSampleOperands {
  const r = new OperandReader(node);
  return { interpolant: r.id(), sample: r.id() };
}

export interface GlslInterpolateAtOffsetOperands {
  readonly interpolant: Node;
  readonly offset: Node;
}

export function asGlslInterpolateAtOffset(node: Node): GlslInterpolateAtOffsetOperands {
  const r = new OperandReader(node);
  return { interpolant: r.id(), offset: r.id() };
}

export const asGlslNMin = asLessOrGreater;

export const asGlslNMax = asLessOrGreater;

export const asGlslNClamp = asGlslFClamp;

export function glslReader(value: number): ((node: Node) => object) | undefined {
  switch (value) {
    case 1: case 2: case 3: case 4: case 5: case 6: case 7: case 8: case 9: case 10: case 13: case 14: case 15: case 16: case 17: case 19: case 20: case 21: case 22: case 23: case 24: case 27: case 28: case 29: case 30: case 31: case 32: case 33: case 34: case 36: case 52: case 66: case 69: return asIsNan;
    case 11: return asGlslRadians;
    case 12: return asGlslDegrees;
    case 18: return asGlslAtan;
    case 25: return asGlslAtan2;
    case 26: case 37: case 38: case 39: case 40: case 41: case 42: case 68: case 79: case 80: return asLessOrGreater;
    case 35: return asGlslModf;
    case 43: case 44: case 45: case 81: return asGlslFClamp;
    case 46: case 47: return asGlslFMix;
    case 48: return asGlslStep;
    case 49: return asGlslSmoothStep;
    case 50: return asCooperativeMatrixMulAddNV;
    case 51: case 53: return asGlslFrexp;
    case 54: case 55: case 56: case 57: case 58: case 59: case 62: case 65: return asGlslPackSnorm4x8;
    case 60: case 61: case 63: case 64: return asDPdx;
    case 67: return asGlslDistance;
    case 70: return asGlslFaceForward;
    case 71: return asGlslReflect;
    case 72: return asGlslRefract;
    case 73: case 74: case 75: return asQuantizeToF16;
    case 76: return asGlslInterpolateAtCentroid;
    case 77: return asGlslInterpolateAtSample;
    case 78: return asGlslInterpolateAtOffset;
    default: return undefined;
  }
}

export const asOpenCLacos = asIsNan;

export const asOpenCLacosh = asIsNan;

export const asOpenCLacospi = asIsNan;

export const asOpenCLasin = asIsNan;

export const asOpenCLasinh = asIsNan;

export const asOpenCLasinpi = asIsNan;

export const asOpenCLatan = asIsNan;

export const asOpenCLatan2 = asGlslAtan2;

export const asOpenCLatanh = asIsNan;

export const asOpenCLatanpi = asIsNan;

export const asOpenCLatan2pi = asGlslAtan2;

export const asOpenCLcbrt = asIsNan;

export const asOpenCLceil = asIsNan;

export const asOpenCLcopysign = asLessOrGreater;

export const asOpenCLcos = asIsNan;

export const asOpenCLcosh = asIsNan;

export const asOpenCLcospi = asIsNan;

export const asOpenCLerfc = asIsNan;

export const asOpenCLerf = asIsNan;

export const asOpenCLexp = asIsNan;

export const asOpenCLexp2 = asIsNan;

export const asOpenCLexp10 = asIsNan;

export const asOpenCLexpm1 = asIsNan;

export const asOpenCLfabs = asIsNan;

export const asOpenCLfdim = asLessOrGreater;

export const asOpenCLfloor = asIsNan;

export const asOpenCLfma = asCooperativeMatrixMulAddNV;

export const asOpenCLfmax = asLessOrGreater;

export const asOpenCLfmin = asLessOrGreater;

export const asOpenCLfmod = asLessOrGreater;

export interface OpenCLfractOperands {
  readonly x: Node;
  readonly ptr: Node;
}

export function asOpenCLfract(node: Node): OpenCLfractOperands {
  const r = new OperandReader(node);
  return { x: r.id(), ptr: r.id() };
}

export const asOpenCLfrexp = asGlslFrexp;

export const asOpenCLhypot = asLessOrGreater;

export const asOpenCLilogb = asIsNan;

export interface OpenCLldexpOperands {
  readonly x: Node;
  readonly k: Node;
}

export function asOpenCLldexp(node: Node): OpenCLldexpOperands {
  const r = new OperandReader(node);
  return { x: r.id(), k: r.id() };
}

export const asOpenCLlgamma = asIsNan;

export interface OpenCLlgamma_rOperands {
  readonly x: Node;
  readonly signp: Node;
}

export function asOpenCLlgamma_r(node: Node): OpenCLlgamma_rOperands {
  const r = new OperandReader(node);
  return { x: r.id(), signp: r.id() };
}

export const asOpenCLlog = asIsNan;

export const asOpenCLlog2 = asIsNan;

export const asOpenCLlog10 = asIsNan;

export const asOpenCLlog1p = asIsNan;

export const asOpenCLlogb = asIsNan;

export const asOpenCLmad = asCooperativeMatrixMulAddNV;

export const asOpenCLmaxmag = asLessOrGreater;

export const asOpenCLminmag = asLessOrGreater;

export interface OpenCLmodfOperands {
  readonly x: Node;
  readonly iptr: Node;
}

export function asOpenCLmodf(node: Node): OpenCLmodfOperands {
  const r = new OperandReader(node);
  return { x: r.id(), iptr: r.id() };
}

export interface OpenCLnanOperands {
  readonly nancode: Node;
}

export function asOpenCLnan(node: Node): OpenCLnanOperands {
  const r = new OperandReader(node);
  return { nancode: r.id() };
}

export const asOpenCLnextafter = asLessOrGreater;

export const asOpenCLpow = asLessOrGreater;

export const asOpenCLpown = asLessOrGreater;

export const asOpenCLpowr = asLessOrGreater;

export const asOpenCLremainder = asLessOrGreater;

export interface OpenCLremquoOperands {
  readonly x: Node;
  readonly y: Node;
  readonly quo: Node;
}

export function asOpenCLremquo(node: Node): OpenCLremquoOperands {
  const r = new OperandReader(node);
  return { x: r.id(), y: r.id(), quo: r.id() };
}

export const asOpenCLrint = asIsNan;

export const asOpenCLrootn = asLessOrGreater;

export const asOpenCLround = asIsNan;

export const asOpenCLrsqrt = asIsNan;

export const asOpenCLsin = asIsNan;

export interface OpenCLsincosOperands {
  readonly x: Node;
  readonly cosval: Node;
}

export function asOpenCLsincos(node: Node): OpenCLsincosOperands {
  const r = new OperandReader(node);
  return { x: r.id(), cosval: r.id() };
}

export const asOpenCLsinh = asIsNan;

export const asOpenCLsinpi = asIsNan;

export const asOpenCLsqrt = asIsNan;

export const asOpenCLtan = asIsNan;

export const asOpenCLtanh = asIsNan;

export const asOpenCLtanpi = asIsNan;

export const asOpenCLtgamma = asIsNan;

export const asOpenCLtrunc = asIsNan;

export const asOpenCLhalf_cos = asIsNan;

export const asOpenCLhalf_divide = asLessOrGreater;

export const asOpenCLhalf_exp = asIsNan;

export const asOpenCLhalf_exp2 = asIsNan;

export const asOpenCLhalf_exp10 = asIsNan;

export const asOpenCLhalf_log = asIsNan;

export const asOpenCLhalf_log2 = asIsNan;

export const asOpenCLhalf_log10 = asIsNan;

export const asOpenCLhalf_powr = asLessOrGreater;

export const asOpenCLhalf_recip = asIsNan;

export const asOpenCLhalf_rsqrt = asIsNan;

export const asOpenCLhalf_sin = asIsNan;

export const asOpenCLhalf_sqrt = asIsNan;

export const asOpenCLhalf_tan = asIsNan;

export const asOpenCLnative_cos = asIsNan;

export const asOpenCLnative_divide = asLessOrGreater;

export const asOpenCLnative_exp = asIsNan;

export const asOpenCLnative_exp2 = asIsNan;

export const asOpenCLnative_exp10 = asIsNan;

export const asOpenCLnative_log = asIsNan;

export const asOpenCLnative_log2 = asIsNan;

export const asOpenCLnative_log10 = asIsNan;

export const asOpenCLnative_powr = asLessOrGreater;

export const asOpenCLnative_recip = asIsNan;

export const asOpenCLnative_rsqrt = asIsNan;

export const asOpenCLnative_sin = asIsNan;

export const asOpenCLnative_sqrt = asIsNan;

export const asOpenCLnative_tan = asIsNan;

export interface OpenCLfclampOperands {
  readonly x: Node;
  readonly minval: Node;
  readonly maxval: Node;
}

export function asOpenCLfclamp(node: Node): OpenCLfclampOperands {
  const r = new OperandReader(node);
  return { x: r.id(), minval: r.id(), maxval: r.id() };
}

export const asOpenCLdegrees = asGlslDegrees;

export const asOpenCLfmax_common = asLessOrGreater;

export const asOpenCLfmin_common = asLessOrGreater;

export const asOpenCLmix = asGlslFMix;

export const asOpenCLradians = asGlslRadians;

export const asOpenCLstep = asGlslStep;

export const asOpenCLsmoothstep = asGlslSmoothStep;

export const asOpenCLsign = asIsNan;

export const asOpenCLcross = asGlslDistance;

export const asOpenCLdistance = asGlslDistance;

export const asOpenCLlength = asDPdx;

export const asOpenCLnormalize = asDPdx;

export const asOpenCLfast_distance = asGlslDistance;

export const asOpenCLfast_length = asDPdx;

export const asOpenCLfast_normalize = asDPdx;

export const asOpenCLs_abs = asIsNan;

export const asOpenCLs_abs_diff = asLessOrGreater;

export const asOpenCLs_add_sat = asLessOrGreater;

export const asOpenCLu_add_sat = asLessOrGreater;

export const asOpenCLs_hadd = asLessOrGreater;

export const asOpenCLu_hadd = asLessOrGreater;

export const asOpenCLs_rhadd = asLessOrGreater;

export const asOpenCLu_rhadd = asLessOrGreater;

export const asOpenCLs_clamp = asOpenCLfclamp;

export const asOpenCLu_clamp = asOpenCLfclamp;

export const asOpenCLclz = asIsNan;

export const asOpenCLctz = asIsNan;

export const asOpenCLs_mad_hi = asCooperativeMatrixMulAddNV;

export interface OpenCLu_mad_satOperands {
  readonly x: Node;
  readonly y: Node;
  readonly z: Node;
}

export function asOpenCLu_mad_sat(node: Node): OpenCLu_mad_satOperands {
  const r = new OperandReader(node);
  return { x: r.id(), y: r.id(), z: r.id() };
}

export const asOpenCLs_mad_sat = asOpenCLu_mad_sat;

export const asOpenCLs_max = asLessOrGreater;

export const asOpenCLu_max = asLessOrGreater;

export const asOpenCLs_min = asLessOrGreater;

export const asOpenCLu_min = asLessOrGreater;

export const asOpenCLs_mul_hi = asLessOrGreater;

export interface OpenCLrotateOperands {
  readonly v: Node;
  readonly i: Node;
}

export function asOpenCLrotate(node: Node): OpenCLrotateOperands {
  const r = new OperandReader(node);
  return { v: r.id(), i: r.id() };
}

export const asOpenCLs_sub_sat = asLessOrGreater;

export const asOpenCLu_sub_sat = asLessOrGreater;

export interface OpenCLu_upsampleOperands {
  readonly hi: Node;
  readonly lo: Node;
}

export function asOpenCLu_upsample(node: Node): OpenCLu_upsampleOperands {
  const r = new OperandReader(node);
  return { hi: r.id(), lo: r.id() };
}

export const asOpenCLs_upsample = asOpenCLu_upsample;

export const asOpenCLpopcount = asIsNan;

export const asOpenCLs_mad24 = asOpenCLu_mad_sat;

export const asOpenCLu_mad24 = asOpenCLu_mad_sat;

export const asOpenCLs_mul24 = asLessOrGreater;

export const asOpenCLu_mul24 = asLessOrGreater;

export interface OpenCLvloadnOperands {
  readonly offset: Node;
  readonly p: Node;
  readonly n: number;
}

export function asOpenCLvloadn(node: Node): OpenCLvloadnOperands {
  const r = new OperandReader(node);
  return { offset: r.id(), p: r.id(), n: r.literal() };
}

export interface OpenCLvstorenOperands {
  readonly data: Node;
  readonly offset: Node;
  readonly p: Node;
}

export function asOpenCLvstoren(node: Node): OpenCLvstorenOperands {
  const r = new OperandReader(node);
  return { data: r.id(), offset: r.id(), p: r.id() };
}

export interface OpenCLvload_halfOperands {
  readonly offset: Node;
  readonly p: Node;
}

export function asOpenCLvload_half(node: Node): OpenCLvload_halfOperands {
  const r = new OperandReader(node);
  return { offset: r.id(), p: r.id() };
}

export const asOpenCLvload_halfn = asOpenCLvloadn;

export const asOpenCLvstore_half = asOpenCLvstoren;

export interface OpenCLvstore_half_rOperands {
  readonly data: Node;
  readonly offset: Node;
  readonly p: Node;
  readonly mode: enums.FPRoundingMode;
}

export function asOpenCLvstore_half_r(node: Node): OpenCLvstore_half_rOperands {
  const r = new OperandReader(node);
  return { data: r.id(), offset: r.id(), p: r.id(), mode: r.literal() };
}

export const asOpenCLvstore_halfn = asOpenCLvstoren;

export const asOpenCLvstore_halfn_r = asOpenCLvstore_half_r;

export const asOpenCLvloada_halfn = asOpenCLvloadn;

export const asOpenCLvstorea_halfn = asOpenCLvstoren;

export const asOpenCLvstorea_halfn_r = asOpenCLvstore_half_r;

export interface OpenCLshuffleOperands {
  readonly x: Node;
  readonly shuffleMask: Node;
}

export function asOpenCLshuffle(node: Node): OpenCLshuffleOperands {
  const r = new OperandReader(node);
  return { x: r.id(), shuffleMask: r.id() };
}

export interface OpenCLshuffle2Operands {
  readonly x: Node;
  readonly y: Node;
  readonly shuffleMask: Node;
}

export function asOpenCLshuffle2(node: Node): OpenCLshuffle2Operands {
  const r = new OperandReader(node);
  return { x: r.id(), y: r.id(), shuffleMask: r.id() };
}

export interface OpenCLprintfOperands {
  readonly format: Node;
  readonly additionalArguments: readonly Node[];
}

export function asOpenCLprintf(node: Node): OpenCLprintfOperands {
  const r = new OperandReader(node);
  return { format: r.id(), additionalArguments: r.ids() };
}

export interface OpenCLprefetchOperands {
  readonly ptr: Node;
  readonly numElements: Node;
}

export function asOpenCLprefetch(node: Node): OpenCLprefetchOperands {
  const r = new OperandReader(node);
  return { ptr: r.id(), numElements: r.id() };
}

export const asOpenCLbitselect = asCooperativeMatrixMulAddNV;

export const asOpenCLselect = asCooperativeMatrixMulAddNV;

export const asOpenCLu_abs = asIsNan;

export const asOpenCLu_abs_diff = asLessOrGreater;

export const asOpenCLu_mul_hi = asLessOrGreater;

export const asOpenCLu_mad_hi = asCooperativeMatrixMulAddNV;

export function openClReader(value: number): ((node: Node) => object) | undefined {
  switch (value) {
    case 0: case 1: case 2: case 3: case 4: case 5: case 6: case 8: case 9: case 11: case 12: case 14: case 15: case 16: case 17: case 18: case 19: case 20: case 21: case 22: case 23: case 25: case 33: case 35: case 37: case 38: case 39: case 40: case 41: case 53: case 55: case 56: case 57: case 59: case 60: case 61: case 62: case 63: case 64: case 65: case 66: case 67: case 69: case 70: case 71: case 72: case 73: case 74: case 76: case 77: case 78: case 79: case 80: case 81: case 83: case 84: case 85: case 86: case 87: case 88: case 90: case 91: case 92: case 93: case 94: case 103: case 141: case 151: case 152: case 166: case 201: return asIsNan;
    case 7: case 10: return asGlslAtan2;
    case 13: case 24: case 27: case 28: case 29: case 32: case 43: case 44: case 47: case 48: case 49: case 50: case 51: case 54: case 68: case 75: case 82: case 89: case 97: case 98: case 142: case 143: case 144: case 145: case 146: case 147: case 148: case 156: case 157: case 158: case 159: case 160: case 162: case 163: case 169: case 170: case 202: case 203: return asLessOrGreater;
    case 26: case 42: case 153: case 186: case 187: case 204: return asCooperativeMatrixMulAddNV;
    case 30: return asOpenCLfract;
    case 31: return asGlslFrexp;
    case 34: return asOpenCLldexp;
    case 36: return asOpenCLlgamma_r;
    case 45: return asOpenCLmodf;
    case 46: return asOpenCLnan;
    case 52: return asOpenCLremquo;
    case 58: return asOpenCLsincos;
    case 95: case 149: case 150: return asOpenCLfclamp;
    case 96: return asGlslDegrees;
    case 99: return asGlslFMix;
    case 100: return asGlslRadians;
    case 101: return asGlslStep;
    case 102: return asGlslSmoothStep;
    case 104: case 105: case 108: return asGlslDistance;
    case 106: case 107: case 109: case 110: return asDPdx;
    case 154: case 155: case 167: case 168: return asOpenCLu_mad_sat;
    case 161: return asOpenCLrotate;
    case 164: case 165: return asOpenCLu_upsample;
    case 171: case 174: case 179: return asOpenCLvloadn;
    case 172: case 175: case 177: case 180: return asOpenCLvstoren;
    case 173: return asOpenCLvload_half;
    case 176: case 178: case 181: return asOpenCLvstore_half_r;
    case 182: return asOpenCLshuffle;
    case 183: return asOpenCLshuffle2;
    case 184: return asOpenCLprintf;
    case 185: return asOpenCLprefetch;
    default: return undefined;
  }
}

export const asDebugInfoNone = asNop;

export interface DebugCompilationUnitOperands {
  readonly version: Node;
  readonly dwarfVersion: Node;
  readonly source: Node;
  readonly language: Node;
}

export function asDebugCompilationUnit(node: Node): DebugCompilationUnitOperands {
  const r = new OperandReader(node, 1);
  return { version: r.id(), dwarfVersion: r.id(), source: r.id(), language: r.id() };
}

export interface DebugTypeBasicOperands {
  readonly name: Node;
  readonly size: Node;
  readonly encoding: Node;
  readonly flags: Node;
  readonly fpEncoding: Node | undefined;
}

export function asDebugTypeBasic(node: Node): DebugTypeBasicOperands {
  const r = new OperandReader(node, 1);
  return { name: r.id(), size: r.id(), encoding: r.id(), flags: r.id(), fpEncoding: r.hasId ? r.id() : undefined };
}

export interface DebugTypePointerOperands {
  readonly baseType: Node;
  readonly storageClass: Node;
  readonly flags: Node;
}

export function asDebugTypePointer(node: Node): DebugTypePointerOperands {
  const r = new OperandReader(node, 1);
  return { baseType: r.id(), storageClass: r.id(), flags: r.id() };
}

export interface DebugTypeQualifierOperands {
  readonly baseType: Node;
  readonly typeQualifier: Node;
}

export function asDebugTypeQualifier(node: Node): DebugTypeQualifierOperands {
  const r = new OperandReader(node, 1);
  return { baseType: r.id(), typeQualifier: r.id() };
}

export interface DebugTypeArrayOperands {
  readonly baseType: Node;
  readonly componentCounts: readonly Node[];
}

export function asDebugTypeArray(node: Node): DebugTypeArrayOperands {
  const r = new OperandReader(node, 1);
  return { baseType: r.id(), componentCounts: r.ids() };
}

export interface DebugTypeVectorOperands {
  readonly baseType: Node;
  readonly componentCount: Node;
}

export function asDebugTypeVector(node: Node): DebugTypeVectorOperands {
  const r = new OperandReader(node, 1);
  return { baseType: r.id(), componentCount: r.id() };
}

export interface DebugTypedefOperands {
  readonly name: Node;
  readonly baseType: Node;
  readonly source: Node;
  readonly line: Node;
  readonly column: Node;
  readonly parent: Node;
}

export function asDebugTypedef(node: Node): DebugTypedefOperands {
  const r = new OperandReader(node, 1);
  return { name: r.id(), baseType: r.id(), source: r.id(), line: r.id(), column: r.id(), parent: r.id() };
}

export interface DebugTypeFunctionOperands {
  readonly flags: Node;
  readonly returnType: Node;
  readonly parameterTypes: readonly Node[];
}

export function asDebugTypeFunction(node: Node): DebugTypeFunctionOperands {
  const r = new OperandReader(node, 1);
  return { flags: r.id(), returnType: r.id(), parameterTypes: r.ids() };
}

export interface DebugTypeEnumOperands {
  readonly name: Node;
  readonly underlyingType: Node;
  readonly source: Node;
  readonly line: Node;
  readonly column: Node;
  readonly parent: Node;
  readonly size: Node;
  readonly flags: Node;
  readonly values: readonly number[];
}

export function asDebugTypeEnum(node: Node): DebugTypeEnumOperands {
  const r = new OperandReader(node, 1);
  return { name: r.id(), underlyingType: r.id(), source: r.id(), line: r.id(), column: r.id(), parent: r.id(), size: r.id(), flags: r.id(), values: r.literals() };
}

export interface DebugTypeCompositeOperands {
  readonly name: Node;
  readonly tag: Node;
  readonly source: Node;
  readonly line: Node;
  readonly column: Node;
  readonly parent: Node;
  readonly linkageName: Node;
  readonly size: Node;
  readonly flags: Node;
  readonly members: readonly Node[];
}

export function asDebugTypeComposite(node: Node): DebugTypeCompositeOperands {
  const r = new OperandReader(node, 1);
  return { name: r.id(), tag: r.id(), source: r.id(), line: r.id(), column: r.id(), parent: r.id(), linkageName: r.id(), size: r.id(), flags: r.id(), members: r.ids() };
}

export interface DebugTypeMemberOperands {
  readonly name: Node;
  readonly type: Node;
  readonly source: Node;
  readonly line: Node;
  readonly column: Node;
  readonly offset: Node;
  readonly size: Node;
  readonly flags: Node;
  readonly value: Node | undefined;
}

export function asDebugTypeMember(node: Node): DebugTypeMemberOperands {
  const r = new OperandReader(node, 1);
  return { name: r.id(), type: r.id(), source: r.id(), line: r.id(), column: r.id(), offset: r.id(), size: r.id(), flags: r.id(), value: r.hasId ? r.id() : undefined };
}

export interface DebugTypeInheritanceOperands {
  readonly parent: Node;
  readonly offset: Node;
  readonly size: Node;
  readonly flags: Node;
}

export function asDebugTypeInheritance(node: Node): DebugTypeInheritanceOperands {
  const r = new OperandReader(node, 1);
  return { parent: r.id(), offset: r.id(), size: r.id(), flags: r.id() };
}

export interface DebugTypePtrToMemberOperands {
  readonly memberType: Node;
  readonly parent: Node;
}

export function asDebugTypePtrToMember(node: Node): DebugTypePtrToMemberOperands {
  const r = new OperandReader(node, 1);
  return { memberType: r.id(), parent: r.id() };
}

export interface DebugTypeTemplateOperands {
  readonly target: Node;
  readonly parameters: readonly Node[];
}

export function asDebugTypeTemplate(node: Node): DebugTypeTemplateOperands {
  const r = new OperandReader(node, 1);
  return { target: r.id(), parameters: r.ids() };
}

export interface DebugTypeTemplateParameterOperands {
  readonly name: Node;
  readonly actualType: Node;
  readonly value: Node;
  readonly source: Node;
  readonly line: Node;
  readonly column: Node;
}

export function asDebugTypeTemplateParameter(node: Node): DebugTypeTemplateParameterOperands {
  const r = new OperandReader(node, 1);
  return { name: r.id(), actualType: r.id(), value: r.id(), source: r.id(), line: r.id(), column: r.id() };
}

export interface DebugTypeTemplateTemplateParameterOperands {
  readonly name: Node;
  readonly templateName: Node;
  readonly source: Node;
  readonly line: Node;
  readonly column: Node;
}

export function asDebugTypeTemplateTemplateParameter(node: Node): DebugTypeTemplateTemplateParameterOperands {
  const r = new OperandReader(node, 1);
  return { name: r.id(), templateName: r.id(), source: r.id(), line: r.id(), column: r.id() };
}

export interface DebugTypeTemplateParameterPackOperands {
  readonly name: Node;
  readonly source: Node;
  readonly line: Node;
  readonly column: Node;
  readonly templateParameters: readonly Node[];
}

export function asDebugTypeTemplateParameterPack(node: Node): DebugTypeTemplateParameterPackOperands {
  const r = new OperandReader(node, 1);
  return { name: r.id(), source: r.id(), line: r.id(), column: r.id(), templateParameters: r.ids() };
}

export interface DebugGlobalVariableOperands {
  readonly name: Node;
  readonly type: Node;
  readonly source: Node;
  readonly line: Node;
  readonly column: Node;
  readonly parent: Node;
  readonly linkageName: Node;
  readonly variable: Node;
  readonly flags: Node;
  readonly staticMemberDeclaration: Node | undefined;
}

export function asDebugGlobalVariable(node: Node): DebugGlobalVariableOperands {
  const r = new OperandReader(node, 1);
  return { name: r.id(), type: r.id(), source: r.id(), line: r.id(), column: r.id(), parent: r.id(), linkageName: r.id(), variable: r.id(), flags: r.id(), staticMemberDeclaration: r.hasId ? r.id() : undefined };
}

export interface DebugFunctionDeclarationOperands {
  readonly name: Node;
  readonly type: Node;
  readonly source: Node;
  readonly line: Node;
  readonly column: Node;
  readonly parent: Node;
  readonly linkageName: Node;
  readonly flags: Node;
}

export function asDebugFunctionDeclaration(node: Node): DebugFunctionDeclarationOperands {
  const r = new OperandReader(node, 1);
  return { name: r.id(), type: r.id(), source: r.id(), line: r.id(), column: r.id(), parent: r.id(), linkageName: r.id(), flags: r.id() };
}

export interface DebugFunctionOperands {
  readonly name: Node;
  readonly type: Node;
  readonly source: Node;
  readonly line: Node;
  readonly column: Node;
  readonly parent: Node;
  readonly linkageName: Node;
  readonly flags: Node;
  readonly scopeLine: Node;
  readonly declaration: Node | undefined;
}

export function asDebugFunction(node: Node): DebugFunctionOperands {
  const r = new OperandReader(node, 1);
  return { name: r.id(), type: r.id(), source: r.id(), line: r.id(), column: r.id(), parent: r.id(), linkageName: r.id(), flags: r.id(), scopeLine: r.id(), declaration: r.hasId ? r.id() : undefined };
}

export interface DebugLexicalBlockOperands {
  readonly source: Node;
  readonly line: Node;
  readonly column: Node;
  readonly parent: Node;
  readonly name: Node | undefined;
}

export function asDebugLexicalBlock(node: Node): DebugLexicalBlockOperands {
  const r = new OperandReader(node, 1);
  return { source: r.id(), line: r.id(), column: r.id(), parent: r.id(), name: r.hasId ? r.id() : undefined };
}

export interface DebugLexicalBlockDiscriminatorOperands {
  readonly source: Node;
  readonly discriminator: Node;
  readonly parent: Node;
}

export function asDebugLexicalBlockDiscriminator(node: Node): DebugLexicalBlockDiscriminatorOperands {
  const r = new OperandReader(node, 1);
  return { source: r.id(), discriminator: r.id(), parent: r.id() };
}

export interface DebugScopeOperands {
  readonly scope: Node;
  readonly inlinedAt: Node | undefined;
}

export function asDebugScope(node: Node): DebugScopeOperands {
  const r = new OperandReader(node, 1);
  return { scope: r.id(), inlinedAt: r.hasId ? r.id() : undefined };
}

export const asDebugNoScope = asNop;

export interface DebugInlinedAtOperands {
  readonly line: Node;
  readonly scope: Node;
  readonly inlined: Node | undefined;
}

export function asDebugInlinedAt(node: Node): DebugInlinedAtOperands {
  const r = new OperandReader(node, 1);
  return { line: r.id(), scope: r.id(), inlined: r.hasId ? r.id() : undefined };
}

export interface DebugLocalVariableOperands {
  readonly name: Node;
  readonly type: Node;
  readonly source: Node;
  readonly line: Node;
  readonly column: Node;
  readonly parent: Node;
  readonly flags: Node;
  readonly argNumber: Node | undefined;
}

export function asDebugLocalVariable(node: Node): DebugLocalVariableOperands {
  const r = new OperandReader(node, 1);
  return { name: r.id(), type: r.id(), source: r.id(), line: r.id(), column: r.id(), parent: r.id(), flags: r.id(), argNumber: r.hasId ? r.id() : undefined };
}

export interface DebugInlinedVariableOperands {
  readonly variable: Node;
  readonly inlined: Node;
}

export function asDebugInlinedVariable(node: Node): DebugInlinedVariableOperands {
  const r = new OperandReader(node, 1);
  return { variable: r.id(), inlined: r.id() };
}

export interface DebugDeclareOperands {
  readonly localVariable: Node;
  readonly variable: Node;
  readonly expression: Node;
  readonly indexes: readonly Node[];
}

export function asDebugDeclare(node: Node): DebugDeclareOperands {
  const r = new OperandReader(node, 1);
  return { localVariable: r.id(), variable: r.id(), expression: r.id(), indexes: r.ids() };
}

export interface DebugValueOperands {
  readonly localVariable: Node;
  readonly value: Node;
  readonly expression: Node;
  readonly indexes: readonly Node[];
}

export function asDebugValue(node: Node): DebugValueOperands {
  const r = new OperandReader(node, 1);
  return { localVariable: r.id(), value: r.id(), expression: r.id(), indexes: r.ids() };
}

export interface DebugOperationOperands {
  readonly opCode: Node;
  readonly operands: readonly Node[];
}

export function asDebugOperation(node: Node): DebugOperationOperands {
  const r = new OperandReader(node, 1);
  return { opCode: r.id(), operands: r.ids() };
}

export interface DebugExpressionOperands {
  readonly operands: readonly Node[];
}

export function asDebugExpression(node: Node): DebugExpressionOperands {
  const r = new OperandReader(node, 1);
  return { operands: r.ids() };
}

export interface DebugMacroDefOperands {
  readonly source: Node;
  readonly line: Node;
  readonly name: Node;
  readonly value: Node | undefined;
}

export function asDebugMacroDef(node: Node): DebugMacroDefOperands {
  const r = new OperandReader(node, 1);
  return { source: r.id(), line: r.id(), name: r.id(), value: r.hasId ? r.id() : undefined };
}

export interface DebugMacroUndefOperands {
  readonly source: Node;
  readonly line: Node;
  readonly macro: Node;
}

export function asDebugMacroUndef(node: Node): DebugMacroUndefOperands {
  const r = new OperandReader(node, 1);
  return { source: r.id(), line: r.id(), macro: r.id() };
}

export interface DebugImportedEntityOperands {
  readonly name: Node;
  readonly tag: Node;
  readonly source: Node;
  readonly entity: Node;
  readonly line: Node;
  readonly column: Node;
  readonly parent: Node;
}

export function asDebugImportedEntity(node: Node): DebugImportedEntityOperands {
  const r = new OperandReader(node, 1);
  return { name: r.id(), tag: r.id(), source: r.id(), entity: r.id(), line: r.id(), column: r.id(), parent: r.id() };
}

export interface DebugSourceOperands {
  readonly file: Node;
  readonly text: Node | undefined;
}

export function asDebugSource(node: Node): DebugSourceOperands {
  const r = new OperandReader(node, 1);
  return { file: r.id(), text: r.hasId ? r.id() : undefined };
}

export interface DebugFunctionDefinitionOperands {
  readonly function: Node;
  readonly definition: Node;
}

export function asDebugFunctionDefinition(node: Node): DebugFunctionDefinitionOperands {
  const r = new OperandReader(node, 1);
  return { function: r.id(), definition: r.id() };
}

export interface DebugSourceContinuedOperands {
  readonly text: Node;
}

export function asDebugSourceContinued(node: Node): DebugSourceContinuedOperands {
  const r = new OperandReader(node, 1);
  return { text: r.id() };
}

export interface DebugLineOperands {
  readonly source: Node;
  readonly lineStart: Node;
  readonly lineEnd: Node;
  readonly columnStart: Node;
  readonly columnEnd: Node;
}

export function asDebugLine(node: Node): DebugLineOperands {
  const r = new OperandReader(node, 1);
  return { source: r.id(), lineStart: r.id(), lineEnd: r.id(), columnStart: r.id(), columnEnd: r.id() };
}

export const asDebugNoLine = asNop;

export interface DebugBuildIdentifierOperands {
  readonly identifier: Node;
  readonly flags: Node;
}

export function asDebugBuildIdentifier(node: Node): DebugBuildIdentifierOperands {
  const r = new OperandReader(node, 1);
  return { identifier: r.id(), flags: r.id() };
}

export interface DebugStoragePathOperands {
  readonly path: Node;
}

export function asDebugStoragePath(node: Node): DebugStoragePathOperands {
  const r = new OperandReader(node, 1);
  return { path: r.id() };
}

export interface DebugEntryPointOperands {
  readonly entryPoint: Node;
  readonly compilationUnit: Node;
  readonly compilerSignature: Node;
  readonly commandLineArguments: Node;
}

export function asDebugEntryPoint(node: Node): DebugEntryPointOperands {
  const r = new OperandReader(node, 1);
  return { entryPoint: r.id(), compilationUnit: r.id(), compilerSignature: r.id(), commandLineArguments: r.id() };
}

export interface DebugTypeMatrixOperands {
  readonly vectorType: Node;
  readonly vectorCount: Node;
  readonly columnMajor: Node;
}

export function asDebugTypeMatrix(node: Node): DebugTypeMatrixOperands {
  const r = new OperandReader(node, 1);
  return { vectorType: r.id(), vectorCount: r.id(), columnMajor: r.id() };
}

export interface DebugTypeVectorIdEXTOperands {
  readonly componentType: Node;
  readonly componentCount: Node;
}

export function asDebugTypeVectorIdEXT(node: Node): DebugTypeVectorIdEXTOperands {
  const r = new OperandReader(node, 1);
  return { componentType: r.id(), componentCount: r.id() };
}

export interface DebugTypeCooperativeMatrixKHROperands {
  readonly componentType: Node;
  readonly scope: Node;
  readonly rows: Node;
  readonly columns: Node;
  readonly use: Node;
}

export function asDebugTypeCooperativeMatrixKHR(node: Node): DebugTypeCooperativeMatrixKHROperands {
  const r = new OperandReader(node, 1);
  return { componentType: r.id(), scope: r.id(), rows: r.id(), columns: r.id(), use: r.id() };
}

export type InstructionOperands =
  | ({ readonly op: enums.Op.Nop | enums.Op.Undef | enums.Op.TypeVoid | enums.Op.TypeBool | enums.Op.TypeSampler | enums.Op.TypeEvent | enums.Op.TypeDeviceEvent | enums.Op.TypeReserveId | enums.Op.TypeQueue | enums.Op.ConstantTrue | enums.Op.ConstantFalse | enums.Op.ConstantNull | enums.Op.SpecConstantTrue | enums.Op.SpecConstantFalse | enums.Op.FunctionParameter | enums.Op.EmitVertex | enums.Op.EndPrimitive | enums.Op.Kill | enums.Op.Return | enums.Op.Unreachable | enums.Op.CreateUserEvent | enums.Op.GetDefaultQueue | enums.Op.NoLine | enums.Op.TypePipeStorage | enums.Op.TypeNamedBarrier | enums.Op.GraphARM | enums.Op.GraphEndARM | enums.Op.TerminateInvocation | enums.Op.IgnoreIntersectionKHR | enums.Op.TerminateRayKHR | enums.Op.TypeRayQueryKHR | enums.Op.PoisonKHR | enums.Op.TypeHitObjectNV | enums.Op.TypeHitObjectEXT | enums.Op.IgnoreIntersectionNV | enums.Op.TerminateRayNV | enums.Op.TypeAccelerationStructureKHR | enums.Op.BeginInvocationInterlockEXT | enums.Op.EndInvocationInterlockEXT | enums.Op.CreateTensorLayoutNV | enums.Op.CreateTensorViewNV | enums.Op.DemoteToHelperInvocation | enums.Op.IsHelperInvocationEXT | enums.Op.TypeAvcImePayloadINTEL | enums.Op.TypeAvcRefPayloadINTEL | enums.Op.TypeAvcSicPayloadINTEL | enums.Op.TypeAvcMcePayloadINTEL | enums.Op.TypeAvcMceResultINTEL | enums.Op.TypeAvcImeResultINTEL | enums.Op.TypeAvcImeResultSingleReferenceStreamoutINTEL | enums.Op.TypeAvcImeResultDualReferenceStreamoutINTEL | enums.Op.TypeAvcImeSingleReferenceStreaminINTEL | enums.Op.TypeAvcImeDualReferenceStreaminINTEL | enums.Op.TypeAvcRefResultINTEL | enums.Op.TypeAvcSicResultINTEL | enums.Op.SubgroupAvcMceGetDefaultHighPenaltyCostTableINTEL | enums.Op.SubgroupAvcMceGetDefaultMediumPenaltyCostTableINTEL | enums.Op.SubgroupAvcMceGetDefaultLowPenaltyCostTableINTEL | enums.Op.SubgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTEL | enums.Op.SubgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTEL | enums.Op.SaveMemoryINTEL | enums.Op.TypeTaskSequenceALTERA } & NopOperands)
  | ({ readonly op: enums.Op.String } & StringOperands)
  | ({ readonly op: enums.Op.Line } & LineOperands)
  | ({ readonly op: enums.Op.ExtInstImport } & ExtInstImportOperands)
  | ({ readonly op: enums.Op.ExtInst | enums.Op.ExtInstWithForwardRefsKHR } & ExtInstOperands)
  | ({ readonly op: enums.Op.TypeInt } & TypeIntOperands)
  | ({ readonly op: enums.Op.TypeFloat } & TypeFloatOperands)
  | ({ readonly op: enums.Op.TypeVector } & TypeVectorOperands)
  | ({ readonly op: enums.Op.TypeMatrix } & TypeMatrixOperands)
  | ({ readonly op: enums.Op.TypeImage } & TypeImageOperands)
  | ({ readonly op: enums.Op.TypeSampledImage | enums.Op.TypeVmeImageINTEL } & TypeSampledImageOperands)
  | ({ readonly op: enums.Op.TypeArray | enums.Op.UntypedVariableLengthArrayINTEL } & TypeArrayOperands)
  | ({ readonly op: enums.Op.TypeRuntimeArray } & TypeRuntimeArrayOperands)
  | ({ readonly op: enums.Op.TypeStruct | enums.Op.TypeStructContinuedINTEL } & TypeStructOperands)
  | ({ readonly op: enums.Op.TypeOpaque } & TypeOpaqueOperands)
  | ({ readonly op: enums.Op.TypePointer } & TypePointerOperands)
  | ({ readonly op: enums.Op.TypeFunction } & TypeFunctionOperands)
  | ({ readonly op: enums.Op.TypePipe } & TypePipeOperands)
  | ({ readonly op: enums.Op.TypeForwardPointer } & TypeForwardPointerOperands)
  | ({ readonly op: enums.Op.Constant | enums.Op.SpecConstant } & ConstantOperands)
  | ({ readonly op: enums.Op.ConstantComposite | enums.Op.SpecConstantComposite | enums.Op.CompositeConstruct | enums.Op.ConstantCompositeContinuedINTEL | enums.Op.SpecConstantCompositeContinuedINTEL | enums.Op.CompositeConstructContinuedINTEL } & ConstantCompositeOperands)
  | ({ readonly op: enums.Op.ConstantSampler } & ConstantSamplerOperands)
  | ({ readonly op: enums.Op.SpecConstantOp } & SpecConstantOpOperands)
  | ({ readonly op: enums.Op.Function } & FunctionOperands)
  | ({ readonly op: enums.Op.FunctionCall } & FunctionCallOperands)
  | ({ readonly op: enums.Op.Variable } & VariableOperands)
  | ({ readonly op: enums.Op.ImageTexelPointer } & ImageTexelPointerOperands)
  | ({ readonly op: enums.Op.Load } & LoadOperands)
  | ({ readonly op: enums.Op.Store } & StoreOperands)
  | ({ readonly op: enums.Op.CopyMemory } & CopyMemoryOperands)
  | ({ readonly op: enums.Op.CopyMemorySized } & CopyMemorySizedOperands)
  | ({ readonly op: enums.Op.AccessChain | enums.Op.InBoundsAccessChain } & AccessChainOperands)
  | ({ readonly op: enums.Op.PtrAccessChain | enums.Op.InBoundsPtrAccessChain } & PtrAccessChainOperands)
  | ({ readonly op: enums.Op.ArrayLength } & ArrayLengthOperands)
  | ({ readonly op: enums.Op.GenericPtrMemSemantics | enums.Op.ConvertPtrToU | enums.Op.PtrCastToGeneric | enums.Op.GenericCastToPtr | enums.Op.SizeOf | enums.Op.PtrCastToCrossWorkgroupALTERA | enums.Op.CrossWorkgroupCastToPtrALTERA } & GenericPtrMemSemanticsOperands)
  | ({ readonly op: enums.Op.VectorExtractDynamic } & VectorExtractDynamicOperands)
  | ({ readonly op: enums.Op.VectorInsertDynamic } & VectorInsertDynamicOperands)
  | ({ readonly op: enums.Op.VectorShuffle } & VectorShuffleOperands)
  | ({ readonly op: enums.Op.CompositeExtract } & CompositeExtractOperands)
  | ({ readonly op: enums.Op.CompositeInsert } & CompositeInsertOperands)
  | ({ readonly op: enums.Op.CopyObject | enums.Op.Bitcast | enums.Op.SNegate | enums.Op.FNegate | enums.Op.LogicalNot | enums.Op.Not | enums.Op.CopyLogical | enums.Op.ConvertUToImageNV | enums.Op.ConvertUToSamplerNV | enums.Op.ConvertImageToUNV | enums.Op.ConvertSamplerToUNV | enums.Op.ConvertUToSampledImageNV | enums.Op.ConvertSampledImageToUNV | enums.Op.UCountLeadingZerosINTEL | enums.Op.UCountTrailingZerosINTEL | enums.Op.ConvertHandleToImageINTEL | enums.Op.ConvertHandleToSamplerINTEL | enums.Op.ConvertHandleToSampledImageINTEL } & CopyObjectOperands)
  | ({ readonly op: enums.Op.Transpose | enums.Op.CooperativeMatrixConvertUseEXT | enums.Op.CooperativeMatrixTransposeNV } & TransposeOperands)
  | ({ readonly op: enums.Op.SampledImage } & SampledImageOperands)
  | ({ readonly op: enums.Op.ImageSampleImplicitLod | enums.Op.ImageSampleProjImplicitLod | enums.Op.ImageSparseSampleImplicitLod | enums.Op.ImageSparseSampleProjImplicitLod } & ImageSampleImplicitLodOperands)
  | ({ readonly op: enums.Op.ImageSampleExplicitLod | enums.Op.ImageSampleProjExplicitLod | enums.Op.ImageSparseSampleExplicitLod | enums.Op.ImageSparseSampleProjExplicitLod } & ImageSampleExplicitLodOperands)
  | ({ readonly op: enums.Op.ImageSampleDrefImplicitLod | enums.Op.ImageSampleProjDrefImplicitLod | enums.Op.ImageDrefGather | enums.Op.ImageSparseSampleDrefImplicitLod | enums.Op.ImageSparseSampleProjDrefImplicitLod | enums.Op.ImageSparseDrefGather } & ImageSampleDrefImplicitLodOperands)
  | ({ readonly op: enums.Op.ImageSampleDrefExplicitLod | enums.Op.ImageSampleProjDrefExplicitLod | enums.Op.ImageSparseSampleDrefExplicitLod | enums.Op.ImageSparseSampleProjDrefExplicitLod } & ImageSampleDrefExplicitLodOperands)
  | ({ readonly op: enums.Op.ImageFetch | enums.Op.ImageRead | enums.Op.ImageSparseFetch | enums.Op.ImageSparseRead } & ImageFetchOperands)
  | ({ readonly op: enums.Op.ImageGather | enums.Op.ImageSparseGather } & ImageGatherOperands)
  | ({ readonly op: enums.Op.ImageWrite } & ImageWriteOperands)
  | ({ readonly op: enums.Op.Image } & ImageOperands)
  | ({ readonly op: enums.Op.ImageQueryFormat | enums.Op.ImageQueryOrder | enums.Op.ImageQuerySize | enums.Op.ImageQueryLevels | enums.Op.ImageQuerySamples } & ImageQueryFormatOperands)
  | ({ readonly op: enums.Op.ImageQuerySizeLod } & ImageQuerySizeLodOperands)
  | ({ readonly op: enums.Op.ImageQueryLod } & ImageQueryLodOperands)
  | ({ readonly op: enums.Op.ConvertFToU | enums.Op.ConvertFToS | enums.Op.FConvert | enums.Op.ConvertFToBF16INTEL | enums.Op.RoundFToTF32INTEL } & ConvertFToUOperands)
  | ({ readonly op: enums.Op.ConvertSToF | enums.Op.SConvert | enums.Op.SatConvertSToU } & ConvertSToFOperands)
  | ({ readonly op: enums.Op.ConvertUToF | enums.Op.UConvert | enums.Op.SatConvertUToS } & ConvertUToFOperands)
  | ({ readonly op: enums.Op.QuantizeToF16 | enums.Op.ReturnValue | enums.Op.SubgroupFirstInvocationKHR | enums.Op.ConstantCompositeReplicateEXT | enums.Op.SpecConstantCompositeReplicateEXT | enums.Op.CompositeConstructReplicateEXT | enums.Op.FreezeKHR | enums.Op.GroupNonUniformPartitionEXT } & QuantizeToF16Operands)
  | ({ readonly op: enums.Op.ConvertUToPtr } & ConvertUToPtrOperands)
  | ({ readonly op: enums.Op.GenericCastToPtrExplicit } & GenericCastToPtrExplicitOperands)
  | ({ readonly op: enums.Op.IAdd | enums.Op.FAdd | enums.Op.ISub | enums.Op.FSub | enums.Op.IMul | enums.Op.FMul | enums.Op.UDiv | enums.Op.SDiv | enums.Op.FDiv | enums.Op.UMod | enums.Op.SRem | enums.Op.SMod | enums.Op.FRem | enums.Op.FMod | enums.Op.IAddCarry | enums.Op.ISubBorrow | enums.Op.UMulExtended | enums.Op.SMulExtended | enums.Op.LogicalEqual | enums.Op.LogicalNotEqual | enums.Op.LogicalOr | enums.Op.LogicalAnd | enums.Op.IEqual | enums.Op.INotEqual | enums.Op.UGreaterThan | enums.Op.SGreaterThan | enums.Op.UGreaterThanEqual | enums.Op.SGreaterThanEqual | enums.Op.ULessThan | enums.Op.SLessThan | enums.Op.ULessThanEqual | enums.Op.SLessThanEqual | enums.Op.FOrdEqual | enums.Op.FUnordEqual | enums.Op.FOrdNotEqual | enums.Op.FUnordNotEqual | enums.Op.FOrdLessThan | enums.Op.FUnordLessThan | enums.Op.FOrdGreaterThan | enums.Op.FUnordGreaterThan | enums.Op.FOrdLessThanEqual | enums.Op.FUnordLessThanEqual | enums.Op.FOrdGreaterThanEqual | enums.Op.FUnordGreaterThanEqual | enums.Op.BitwiseOr | enums.Op.BitwiseXor | enums.Op.BitwiseAnd | enums.Op.PtrEqual | enums.Op.PtrNotEqual | enums.Op.PtrDiff | enums.Op.AbsISubINTEL | enums.Op.AbsUSubINTEL | enums.Op.IAddSatINTEL | enums.Op.UAddSatINTEL | enums.Op.IAverageINTEL | enums.Op.UAverageINTEL | enums.Op.IAverageRoundedINTEL | enums.Op.UAverageRoundedINTEL | enums.Op.ISubSatINTEL | enums.Op.USubSatINTEL | enums.Op.IMul32x16INTEL | enums.Op.UMul32x16INTEL } & IAddOperands)
  | ({ readonly op: enums.Op.VectorTimesScalar } & VectorTimesScalarOperands)
  | ({ readonly op: enums.Op.MatrixTimesScalar } & MatrixTimesScalarOperands)
  | ({ readonly op: enums.Op.VectorTimesMatrix } & VectorTimesMatrixOperands)
  | ({ readonly op: enums.Op.MatrixTimesVector } & MatrixTimesVectorOperands)
  | ({ readonly op: enums.Op.MatrixTimesMatrix } & MatrixTimesMatrixOperands)
  | ({ readonly op: enums.Op.OuterProduct | enums.Op.Dot } & OuterProductOperands)
  | ({ readonly op: enums.Op.Any | enums.Op.All } & AnyOperands)
  | ({ readonly op: enums.Op.IsNan | enums.Op.IsInf | enums.Op.IsFinite | enums.Op.IsNormal | enums.Op.SignBitSet } & IsNanOperands)
  | ({ readonly op: enums.Op.LessOrGreater | enums.Op.Ordered | enums.Op.Unordered } & LessOrGreaterOperands)
  | ({ readonly op: enums.Op.Select } & SelectOperands)
  | ({ readonly op: enums.Op.ShiftRightLogical | enums.Op.ShiftRightArithmetic | enums.Op.ShiftLeftLogical } & ShiftRightLogicalOperands)
  | ({ readonly op: enums.Op.BitFieldInsert } & BitFieldInsertOperands)
  | ({ readonly op: enums.Op.BitFieldSExtract | enums.Op.BitFieldUExtract } & BitFieldSExtractOperands)
  | ({ readonly op: enums.Op.BitReverse | enums.Op.BitCount } & BitReverseOperands)
  | ({ readonly op: enums.Op.DPdx | enums.Op.DPdy | enums.Op.Fwidth | enums.Op.DPdxFine | enums.Op.DPdyFine | enums.Op.FwidthFine | enums.Op.DPdxCoarse | enums.Op.DPdyCoarse | enums.Op.FwidthCoarse } & DPdxOperands)
  | ({ readonly op: enums.Op.EmitStreamVertex | enums.Op.EndStreamPrimitive } & EmitStreamVertexOperands)
  | ({ readonly op: enums.Op.ControlBarrier | enums.Op.ControlBarrierArriveEXT | enums.Op.ControlBarrierWaitEXT } & ControlBarrierOperands)
  | ({ readonly op: enums.Op.MemoryBarrier } & MemoryBarrierOperands)
  | ({ readonly op: enums.Op.AtomicLoad | enums.Op.AtomicIIncrement | enums.Op.AtomicIDecrement | enums.Op.AtomicFlagTestAndSet | enums.Op.AtomicFlagClear } & AtomicLoadOperands)
  | ({ readonly op: enums.Op.AtomicStore | enums.Op.AtomicExchange | enums.Op.AtomicIAdd | enums.Op.AtomicISub | enums.Op.AtomicSMin | enums.Op.AtomicUMin | enums.Op.AtomicSMax | enums.Op.AtomicUMax | enums.Op.AtomicAnd | enums.Op.AtomicOr | enums.Op.AtomicXor | enums.Op.AtomicFMinEXT | enums.Op.AtomicFMaxEXT | enums.Op.AtomicFAddEXT } & AtomicStoreOperands)
  | ({ readonly op: enums.Op.AtomicCompareExchange | enums.Op.AtomicCompareExchangeWeak } & AtomicCompareExchangeOperands)
  | ({ readonly op: enums.Op.LifetimeStart | enums.Op.LifetimeStop } & LifetimeStartOperands)
  | ({ readonly op: enums.Op.GroupAsyncCopy } & GroupAsyncCopyOperands)
  | ({ readonly op: enums.Op.GroupWaitEvents } & GroupWaitEventsOperands)
  | ({ readonly op: enums.Op.GroupAll | enums.Op.GroupAny | enums.Op.GroupNonUniformAll | enums.Op.GroupNonUniformAny | enums.Op.GroupNonUniformBallot } & GroupAllOperands)
  | ({ readonly op: enums.Op.GroupBroadcast } & GroupBroadcastOperands)
  | ({ readonly op: enums.Op.GroupIAdd | enums.Op.GroupFAdd | enums.Op.GroupFMin | enums.Op.GroupUMin | enums.Op.GroupSMin | enums.Op.GroupFMax | enums.Op.GroupUMax | enums.Op.GroupSMax | enums.Op.GroupIAddNonUniformAMD | enums.Op.GroupFAddNonUniformAMD | enums.Op.GroupFMinNonUniformAMD | enums.Op.GroupUMinNonUniformAMD | enums.Op.GroupSMinNonUniformAMD | enums.Op.GroupFMaxNonUniformAMD | enums.Op.GroupUMaxNonUniformAMD | enums.Op.GroupSMaxNonUniformAMD | enums.Op.GroupIMulKHR | enums.Op.GroupFMulKHR | enums.Op.GroupBitwiseAndKHR | enums.Op.GroupBitwiseOrKHR | enums.Op.GroupBitwiseXorKHR | enums.Op.GroupLogicalAndKHR | enums.Op.GroupLogicalOrKHR | enums.Op.GroupLogicalXorKHR } & GroupIAddOperands)
  | ({ readonly op: enums.Op.ReadPipe | enums.Op.WritePipe | enums.Op.ReadPipeBlockingALTERA | enums.Op.WritePipeBlockingALTERA } & ReadPipeOperands)
  | ({ readonly op: enums.Op.ReservedReadPipe | enums.Op.ReservedWritePipe } & ReservedReadPipeOperands)
  | ({ readonly op: enums.Op.ReserveReadPipePackets | enums.Op.ReserveWritePipePackets } & ReserveReadPipePacketsOperands)
  | ({ readonly op: enums.Op.CommitReadPipe | enums.Op.CommitWritePipe } & CommitReadPipeOperands)
  | ({ readonly op: enums.Op.IsValidReserveId } & IsValidReserveIdOperands)
  | ({ readonly op: enums.Op.GetNumPipePackets | enums.Op.GetMaxPipePackets } & GetNumPipePacketsOperands)
  | ({ readonly op: enums.Op.GroupReserveReadPipePackets | enums.Op.GroupReserveWritePipePackets } & GroupReserveReadPipePacketsOperands)
  | ({ readonly op: enums.Op.GroupCommitReadPipe | enums.Op.GroupCommitWritePipe } & GroupCommitReadPipeOperands)
  | ({ readonly op: enums.Op.EnqueueMarker } & EnqueueMarkerOperands)
  | ({ readonly op: enums.Op.EnqueueKernel } & EnqueueKernelOperands)
  | ({ readonly op: enums.Op.GetKernelNDrangeSubGroupCount | enums.Op.GetKernelNDrangeMaxSubGroupSize } & GetKernelNDrangeSubGroupCountOperands)
  | ({ readonly op: enums.Op.GetKernelWorkGroupSize | enums.Op.GetKernelPreferredWorkGroupSizeMultiple | enums.Op.GetKernelMaxNumSubgroups } & GetKernelWorkGroupSizeOperands)
  | ({ readonly op: enums.Op.RetainEvent | enums.Op.ReleaseEvent | enums.Op.IsValidEvent } & RetainEventOperands)
  | ({ readonly op: enums.Op.SetUserEventStatus } & SetUserEventStatusOperands)
  | ({ readonly op: enums.Op.CaptureEventProfilingInfo } & CaptureEventProfilingInfoOperands)
  | ({ readonly op: enums.Op.BuildNDRange } & BuildNDRangeOperands)
  | ({ readonly op: enums.Op.ImageSparseTexelsResident } & ImageSparseTexelsResidentOperands)
  | ({ readonly op: enums.Op.ConstantPipeStorage } & ConstantPipeStorageOperands)
  | ({ readonly op: enums.Op.CreatePipeFromPipeStorage } & CreatePipeFromPipeStorageOperands)
  | ({ readonly op: enums.Op.GetKernelLocalSizeForSubgroupCount } & GetKernelLocalSizeForSubgroupCountOperands)
  | ({ readonly op: enums.Op.NamedBarrierInitialize } & NamedBarrierInitializeOperands)
  | ({ readonly op: enums.Op.MemoryNamedBarrier } & MemoryNamedBarrierOperands)
  | ({ readonly op: enums.Op.GroupNonUniformElect } & GroupNonUniformElectOperands)
  | ({ readonly op: enums.Op.GroupNonUniformAllEqual | enums.Op.GroupNonUniformBroadcastFirst | enums.Op.GroupNonUniformInverseBallot | enums.Op.GroupNonUniformBallotFindLSB | enums.Op.GroupNonUniformBallotFindMSB } & GroupNonUniformAllEqualOperands)
  | ({ readonly op: enums.Op.GroupNonUniformBroadcast | enums.Op.GroupNonUniformShuffle } & GroupNonUniformBroadcastOperands)
  | ({ readonly op: enums.Op.GroupNonUniformBallotBitExtract | enums.Op.GroupNonUniformQuadBroadcast } & GroupNonUniformBallotBitExtractOperands)
  | ({ readonly op: enums.Op.GroupNonUniformBallotBitCount } & GroupNonUniformBallotBitCountOperands)
  | ({ readonly op: enums.Op.GroupNonUniformShuffleXor } & GroupNonUniformShuffleXorOperands)
  | ({ readonly op: enums.Op.GroupNonUniformShuffleUp | enums.Op.GroupNonUniformShuffleDown } & GroupNonUniformShuffleUpOperands)
  | ({ readonly op: enums.Op.GroupNonUniformIAdd | enums.Op.GroupNonUniformFAdd | enums.Op.GroupNonUniformIMul | enums.Op.GroupNonUniformFMul | enums.Op.GroupNonUniformSMin | enums.Op.GroupNonUniformUMin | enums.Op.GroupNonUniformFMin | enums.Op.GroupNonUniformSMax | enums.Op.GroupNonUniformUMax | enums.Op.GroupNonUniformFMax | enums.Op.GroupNonUniformBitwiseAnd | enums.Op.GroupNonUniformBitwiseOr | enums.Op.GroupNonUniformBitwiseXor | enums.Op.GroupNonUniformLogicalAnd | enums.Op.GroupNonUniformLogicalOr | enums.Op.GroupNonUniformLogicalXor } & GroupNonUniformIAddOperands)
  | ({ readonly op: enums.Op.GroupNonUniformQuadSwap } & GroupNonUniformQuadSwapOperands)
  | ({ readonly op: enums.Op.ColorAttachmentReadEXT } & ColorAttachmentReadEXTOperands)
  | ({ readonly op: enums.Op.DepthAttachmentReadEXT | enums.Op.StencilAttachmentReadEXT } & DepthAttachmentReadEXTOperands)
  | ({ readonly op: enums.Op.TypeTensorARM } & TypeTensorARMOperands)
  | ({ readonly op: enums.Op.TensorReadARM } & TensorReadARMOperands)
  | ({ readonly op: enums.Op.TensorWriteARM } & TensorWriteARMOperands)
  | ({ readonly op: enums.Op.TensorQuerySizeARM } & TensorQuerySizeARMOperands)
  | ({ readonly op: enums.Op.GraphConstantARM } & GraphConstantARMOperands)
  | ({ readonly op: enums.Op.GraphEntryPointARM } & GraphEntryPointARMOperands)
  | ({ readonly op: enums.Op.GraphInputARM } & GraphInputARMOperands)
  | ({ readonly op: enums.Op.GraphSetOutputARM } & GraphSetOutputARMOperands)
  | ({ readonly op: enums.Op.TypeGraphARM } & TypeGraphARMOperands)
  | ({ readonly op: enums.Op.BitcastExtractEXT } & BitcastExtractEXTOperands)
  | ({ readonly op: enums.Op.TypeUntypedPointerKHR | enums.Op.TypeBufferEXT } & TypeUntypedPointerKHROperands)
  | ({ readonly op: enums.Op.UntypedVariableKHR } & UntypedVariableKHROperands)
  | ({ readonly op: enums.Op.UntypedAccessChainKHR | enums.Op.UntypedInBoundsAccessChainKHR } & UntypedAccessChainKHROperands)
  | ({ readonly op: enums.Op.SubgroupBallotKHR | enums.Op.SubgroupAllKHR | enums.Op.SubgroupAnyKHR | enums.Op.SubgroupAllEqualKHR | enums.Op.GroupNonUniformQuadAllKHR | enums.Op.GroupNonUniformQuadAnyKHR } & SubgroupBallotKHROperands)
  | ({ readonly op: enums.Op.UntypedPtrAccessChainKHR | enums.Op.UntypedInBoundsPtrAccessChainKHR } & UntypedPtrAccessChainKHROperands)
  | ({ readonly op: enums.Op.UntypedArrayLengthKHR } & UntypedArrayLengthKHROperands)
  | ({ readonly op: enums.Op.UntypedPrefetchKHR } & UntypedPrefetchKHROperands)
  | ({ readonly op: enums.Op.FmaKHR } & FmaKHROperands)
  | ({ readonly op: enums.Op.GroupNonUniformRotateKHR } & GroupNonUniformRotateKHROperands)
  | ({ readonly op: enums.Op.SubgroupReadInvocationKHR } & SubgroupReadInvocationKHROperands)
  | ({ readonly op: enums.Op.UntypedGroupAsyncCopyKHR } & UntypedGroupAsyncCopyKHROperands)
  | ({ readonly op: enums.Op.TraceRayKHR } & TraceRayKHROperands)
  | ({ readonly op: enums.Op.ExecuteCallableKHR } & ExecuteCallableKHROperands)
  | ({ readonly op: enums.Op.ConvertUToAccelerationStructureKHR } & ConvertUToAccelerationStructureKHROperands)
  | ({ readonly op: enums.Op.SDot | enums.Op.UDot | enums.Op.SUDot } & SDotOperands)
  | ({ readonly op: enums.Op.SDotAccSat | enums.Op.UDotAccSat | enums.Op.SUDotAccSat } & SDotAccSatOperands)
  | ({ readonly op: enums.Op.TypeCooperativeMatrixKHR } & TypeCooperativeMatrixKHROperands)
  | ({ readonly op: enums.Op.CooperativeMatrixLoadKHR } & CooperativeMatrixLoadKHROperands)
  | ({ readonly op: enums.Op.CooperativeMatrixStoreKHR } & CooperativeMatrixStoreKHROperands)
  | ({ readonly op: enums.Op.CooperativeMatrixMulAddKHR } & CooperativeMatrixMulAddKHROperands)
  | ({ readonly op: enums.Op.CooperativeMatrixLengthKHR | enums.Op.ConstantSizeOfEXT | enums.Op.CooperativeMatrixLengthNV } & CooperativeMatrixLengthKHROperands)
  | ({ readonly op: enums.Op.RayQueryInitializeKHR } & RayQueryInitializeKHROperands)
  | ({ readonly op: enums.Op.RayQueryTerminateKHR | enums.Op.RayQueryConfirmIntersectionKHR | enums.Op.RayQueryProceedKHR | enums.Op.RayQueryGetRayTMinKHR | enums.Op.RayQueryGetRayFlagsKHR | enums.Op.RayQueryGetIntersectionCandidateAABBOpaqueKHR | enums.Op.RayQueryGetWorldRayDirectionKHR | enums.Op.RayQueryGetWorldRayOriginKHR } & RayQueryTerminateKHROperands)
  | ({ readonly op: enums.Op.RayQueryGenerateIntersectionKHR } & RayQueryGenerateIntersectionKHROperands)
  | ({ readonly op: enums.Op.RayQueryGetIntersectionTypeKHR | enums.Op.RayQueryGetIntersectionTriangleVertexPositionsKHR | enums.Op.RayQueryGetIntersectionClusterIdNV | enums.Op.RayQueryGetIntersectionSpherePositionNV | enums.Op.RayQueryGetIntersectionSphereRadiusNV | enums.Op.RayQueryGetIntersectionLSSPositionsNV | enums.Op.RayQueryGetIntersectionLSSRadiiNV | enums.Op.RayQueryGetIntersectionLSSHitValueNV | enums.Op.RayQueryIsSphereHitNV | enums.Op.RayQueryIsLSSHitNV | enums.Op.RayQueryGetIntersectionTKHR | enums.Op.RayQueryGetIntersectionInstanceCustomIndexKHR | enums.Op.RayQueryGetIntersectionInstanceIdKHR | enums.Op.RayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR | enums.Op.RayQueryGetIntersectionGeometryIndexKHR | enums.Op.RayQueryGetIntersectionPrimitiveIndexKHR | enums.Op.RayQueryGetIntersectionBarycentricsKHR | enums.Op.RayQueryGetIntersectionFrontFaceKHR | enums.Op.RayQueryGetIntersectionObjectRayDirectionKHR | enums.Op.RayQueryGetIntersectionObjectRayOriginKHR | enums.Op.RayQueryGetIntersectionObjectToWorldKHR | enums.Op.RayQueryGetIntersectionWorldToObjectKHR } & RayQueryGetIntersectionTypeKHROperands)
  | ({ readonly op: enums.Op.ImageSampleWeightedQCOM } & ImageSampleWeightedQCOMOperands)
  | ({ readonly op: enums.Op.ImageBoxFilterQCOM } & ImageBoxFilterQCOMOperands)
  | ({ readonly op: enums.Op.ImageBlockMatchSSDQCOM | enums.Op.ImageBlockMatchSADQCOM } & ImageBlockMatchSSDQCOMOperands)
  | ({ readonly op: enums.Op.BitCastArrayQCOM | enums.Op.CompositeConstructCoopMatQCOM } & BitCastArrayQCOMOperands)
  | ({ readonly op: enums.Op.ImageBlockMatchWindowSSDQCOM | enums.Op.ImageBlockMatchWindowSADQCOM | enums.Op.ImageBlockMatchGatherSSDQCOM | enums.Op.ImageBlockMatchGatherSADQCOM } & ImageBlockMatchWindowSSDQCOMOperands)
  | ({ readonly op: enums.Op.CompositeExtractCoopMatQCOM } & CompositeExtractCoopMatQCOMOperands)
  | ({ readonly op: enums.Op.ExtractSubArrayQCOM } & ExtractSubArrayQCOMOperands)
  | ({ readonly op: enums.Op.ImageGatherQCOM } & ImageGatherQCOMOperands)
  | ({ readonly op: enums.Op.FragmentMaskFetchAMD | enums.Op.SubgroupImageBlockReadINTEL } & FragmentMaskFetchAMDOperands)
  | ({ readonly op: enums.Op.FragmentFetchAMD } & FragmentFetchAMDOperands)
  | ({ readonly op: enums.Op.ReadClockKHR } & ReadClockKHROperands)
  | ({ readonly op: enums.Op.AllocateNodePayloadsAMDX } & AllocateNodePayloadsAMDXOperands)
  | ({ readonly op: enums.Op.EnqueueNodePayloadsAMDX | enums.Op.NodePayloadArrayLengthAMDX } & EnqueueNodePayloadsAMDXOperands)
  | ({ readonly op: enums.Op.TypeNodePayloadArrayAMDX } & TypeNodePayloadArrayAMDXOperands)
  | ({ readonly op: enums.Op.FinishWritingNodePayloadAMDX | enums.Op.SubgroupAvcMceSetAcOnlyHaarINTEL | enums.Op.SubgroupAvcMceConvertToImePayloadINTEL | enums.Op.SubgroupAvcMceConvertToImeResultINTEL | enums.Op.SubgroupAvcMceConvertToRefPayloadINTEL | enums.Op.SubgroupAvcMceConvertToRefResultINTEL | enums.Op.SubgroupAvcMceConvertToSicPayloadINTEL | enums.Op.SubgroupAvcMceConvertToSicResultINTEL | enums.Op.SubgroupAvcMceGetMotionVectorsINTEL | enums.Op.SubgroupAvcMceGetInterDistortionsINTEL | enums.Op.SubgroupAvcMceGetBestInterDistortionsINTEL | enums.Op.SubgroupAvcMceGetInterMajorShapeINTEL | enums.Op.SubgroupAvcMceGetInterMinorShapeINTEL | enums.Op.SubgroupAvcMceGetInterDirectionsINTEL | enums.Op.SubgroupAvcMceGetInterMotionVectorCountINTEL | enums.Op.SubgroupAvcMceGetInterReferenceIdsINTEL | enums.Op.SubgroupAvcImeConvertToMcePayloadINTEL | enums.Op.SubgroupAvcImeSetUnidirectionalMixDisableINTEL | enums.Op.SubgroupAvcImeConvertToMceResultINTEL | enums.Op.SubgroupAvcImeGetSingleReferenceStreaminINTEL | enums.Op.SubgroupAvcImeGetDualReferenceStreaminINTEL | enums.Op.SubgroupAvcImeStripSingleReferenceStreamoutINTEL | enums.Op.SubgroupAvcImeStripDualReferenceStreamoutINTEL | enums.Op.SubgroupAvcImeGetTruncatedSearchIndicationINTEL | enums.Op.SubgroupAvcImeGetUnidirectionalEarlySearchTerminationINTEL | enums.Op.SubgroupAvcImeGetWeightingPatternMinimumMotionVectorINTEL | enums.Op.SubgroupAvcImeGetWeightingPatternMinimumDistortionINTEL | enums.Op.SubgroupAvcRefConvertToMcePayloadINTEL | enums.Op.SubgroupAvcRefSetBidirectionalMixDisableINTEL | enums.Op.SubgroupAvcRefSetBilinearFilterEnableINTEL | enums.Op.SubgroupAvcRefConvertToMceResultINTEL | enums.Op.SubgroupAvcSicConvertToMcePayloadINTEL | enums.Op.SubgroupAvcSicSetBilinearFilterEnableINTEL | enums.Op.SubgroupAvcSicConvertToMceResultINTEL | enums.Op.SubgroupAvcSicGetIpeLumaShapeINTEL | enums.Op.SubgroupAvcSicGetBestIpeLumaDistortionINTEL | enums.Op.SubgroupAvcSicGetBestIpeChromaDistortionINTEL | enums.Op.SubgroupAvcSicGetPackedIpeLumaModesINTEL | enums.Op.SubgroupAvcSicGetIpeChromaModeINTEL | enums.Op.SubgroupAvcSicGetPackedSkcLumaCountThresholdINTEL | enums.Op.SubgroupAvcSicGetPackedSkcLumaSumThresholdINTEL | enums.Op.SubgroupAvcSicGetInterRawSadsINTEL } & FinishWritingNodePayloadAMDXOperands)
  | ({ readonly op: enums.Op.IsNodePayloadValidAMDX } & IsNodePayloadValidAMDXOperands)
  | ({ readonly op: enums.Op.ConstantStringAMDX | enums.Op.SpecConstantStringAMDX } & ConstantStringAMDXOperands)
  | ({ readonly op: enums.Op.BufferPointerEXT } & BufferPointerEXTOperands)
  | ({ readonly op: enums.Op.AbortKHR } & AbortKHROperands)
  | ({ readonly op: enums.Op.UntypedImageTexelPointerEXT } & UntypedImageTexelPointerEXTOperands)
  | ({ readonly op: enums.Op.ConstantDataKHR | enums.Op.SpecConstantDataKHR } & ConstantDataKHROperands)
  | ({ readonly op: enums.Op.HitObjectRecordHitMotionNV } & HitObjectRecordHitMotionNVOperands)
  | ({ readonly op: enums.Op.HitObjectRecordHitWithIndexMotionNV } & HitObjectRecordHitWithIndexMotionNVOperands)
  | ({ readonly op: enums.Op.HitObjectRecordMissMotionNV } & HitObjectRecordMissMotionNVOperands)
  | ({ readonly op: enums.Op.HitObjectGetWorldToObjectNV | enums.Op.HitObjectGetObjectToWorldNV | enums.Op.HitObjectGetObjectRayDirectionNV | enums.Op.HitObjectGetObjectRayOriginNV | enums.Op.HitObjectGetShaderRecordBufferHandleNV | enums.Op.HitObjectGetShaderBindingTableRecordIndexNV | enums.Op.HitObjectRecordEmptyNV | enums.Op.HitObjectGetCurrentTimeNV | enums.Op.HitObjectGetHitKindNV | enums.Op.HitObjectGetPrimitiveIndexNV | enums.Op.HitObjectGetGeometryIndexNV | enums.Op.HitObjectGetInstanceIdNV | enums.Op.HitObjectGetInstanceCustomIndexNV | enums.Op.HitObjectGetWorldRayDirectionNV | enums.Op.HitObjectGetWorldRayOriginNV | enums.Op.HitObjectGetRayTMaxNV | enums.Op.HitObjectGetRayTMinNV | enums.Op.HitObjectIsEmptyNV | enums.Op.HitObjectIsHitNV | enums.Op.HitObjectIsMissNV | enums.Op.HitObjectGetIntersectionTriangleVertexPositionsEXT | enums.Op.HitObjectGetRayFlagsEXT | enums.Op.HitObjectRecordEmptyEXT | enums.Op.HitObjectGetCurrentTimeEXT | enums.Op.HitObjectGetHitKindEXT | enums.Op.HitObjectGetPrimitiveIndexEXT | enums.Op.HitObjectGetGeometryIndexEXT | enums.Op.HitObjectGetInstanceIdEXT | enums.Op.HitObjectGetInstanceCustomIndexEXT | enums.Op.HitObjectGetObjectRayOriginEXT | enums.Op.HitObjectGetObjectRayDirectionEXT | enums.Op.HitObjectGetWorldRayDirectionEXT | enums.Op.HitObjectGetWorldRayOriginEXT | enums.Op.HitObjectGetObjectToWorldEXT | enums.Op.HitObjectGetWorldToObjectEXT | enums.Op.HitObjectGetRayTMaxEXT | enums.Op.HitObjectGetClusterIdNV | enums.Op.HitObjectGetRayTMinEXT | enums.Op.HitObjectGetShaderBindingTableRecordIndexEXT | enums.Op.HitObjectGetShaderRecordBufferHandleEXT | enums.Op.HitObjectIsEmptyEXT | enums.Op.HitObjectIsHitEXT | enums.Op.HitObjectIsMissEXT | enums.Op.HitObjectGetSpherePositionNV | enums.Op.HitObjectGetSphereRadiusNV | enums.Op.HitObjectGetLSSPositionsNV | enums.Op.HitObjectGetLSSRadiiNV | enums.Op.HitObjectIsSphereHitNV | enums.Op.HitObjectIsLSSHitNV } & HitObjectGetWorldToObjectNVOperands)
  | ({ readonly op: enums.Op.HitObjectTraceRayMotionNV } & HitObjectTraceRayMotionNVOperands)
  | ({ readonly op: enums.Op.HitObjectTraceRayNV } & HitObjectTraceRayNVOperands)
  | ({ readonly op: enums.Op.HitObjectRecordHitNV } & HitObjectRecordHitNVOperands)
  | ({ readonly op: enums.Op.HitObjectRecordHitWithIndexNV } & HitObjectRecordHitWithIndexNVOperands)
  | ({ readonly op: enums.Op.HitObjectRecordMissNV } & HitObjectRecordMissNVOperands)
  | ({ readonly op: enums.Op.HitObjectExecuteShaderNV | enums.Op.HitObjectExecuteShaderEXT } & HitObjectExecuteShaderNVOperands)
  | ({ readonly op: enums.Op.HitObjectGetAttributesNV | enums.Op.HitObjectGetAttributesEXT } & HitObjectGetAttributesNVOperands)
  | ({ readonly op: enums.Op.ReorderThreadWithHitObjectNV | enums.Op.ReorderThreadWithHitObjectEXT } & ReorderThreadWithHitObjectNVOperands)
  | ({ readonly op: enums.Op.ReorderThreadWithHintNV | enums.Op.ReorderThreadWithHintEXT } & ReorderThreadWithHintNVOperands)
  | ({ readonly op: enums.Op.ImageSampleFootprintNV } & ImageSampleFootprintNVOperands)
  | ({ readonly op: enums.Op.TypeVectorIdEXT } & TypeVectorIdEXTOperands)
  | ({ readonly op: enums.Op.CooperativeVectorMatrixMulNV } & CooperativeVectorMatrixMulNVOperands)
  | ({ readonly op: enums.Op.CooperativeVectorOuterProductAccumulateNV } & CooperativeVectorOuterProductAccumulateNVOperands)
  | ({ readonly op: enums.Op.CooperativeVectorReduceSumAccumulateNV } & CooperativeVectorReduceSumAccumulateNVOperands)
  | ({ readonly op: enums.Op.CooperativeVectorMatrixMulAddNV } & CooperativeVectorMatrixMulAddNVOperands)
  | ({ readonly op: enums.Op.EmitMeshTasksEXT } & EmitMeshTasksEXTOperands)
  | ({ readonly op: enums.Op.SetMeshOutputsEXT } & SetMeshOutputsEXTOperands)
  | ({ readonly op: enums.Op.WritePackedPrimitiveIndices4x8NV } & WritePackedPrimitiveIndices4x8NVOperands)
  | ({ readonly op: enums.Op.FetchMicroTriangleVertexPositionNV | enums.Op.FetchMicroTriangleVertexBarycentricNV } & FetchMicroTriangleVertexPositionNVOperands)
  | ({ readonly op: enums.Op.CooperativeVectorLoadNV } & CooperativeVectorLoadNVOperands)
  | ({ readonly op: enums.Op.CooperativeVectorStoreNV } & CooperativeVectorStoreNVOperands)
  | ({ readonly op: enums.Op.HitObjectRecordFromQueryEXT } & HitObjectRecordFromQueryEXTOperands)
  | ({ readonly op: enums.Op.HitObjectRecordMissEXT } & HitObjectRecordMissEXTOperands)
  | ({ readonly op: enums.Op.HitObjectRecordMissMotionEXT } & HitObjectRecordMissMotionEXTOperands)
  | ({ readonly op: enums.Op.HitObjectSetShaderBindingTableRecordIndexEXT } & HitObjectSetShaderBindingTableRecordIndexEXTOperands)
  | ({ readonly op: enums.Op.HitObjectReorderExecuteShaderEXT } & HitObjectReorderExecuteShaderEXTOperands)
  | ({ readonly op: enums.Op.HitObjectTraceReorderExecuteEXT } & HitObjectTraceReorderExecuteEXTOperands)
  | ({ readonly op: enums.Op.HitObjectTraceMotionReorderExecuteEXT } & HitObjectTraceMotionReorderExecuteEXTOperands)
  | ({ readonly op: enums.Op.HitObjectTraceRayEXT } & HitObjectTraceRayEXTOperands)
  | ({ readonly op: enums.Op.HitObjectTraceRayMotionEXT } & HitObjectTraceRayMotionEXTOperands)
  | ({ readonly op: enums.Op.ReportIntersectionKHR } & ReportIntersectionKHROperands)
  | ({ readonly op: enums.Op.TraceNV } & TraceNVOperands)
  | ({ readonly op: enums.Op.TraceMotionNV } & TraceMotionNVOperands)
  | ({ readonly op: enums.Op.TraceRayMotionNV } & TraceRayMotionNVOperands)
  | ({ readonly op: enums.Op.ExecuteCallableNV } & ExecuteCallableNVOperands)
  | ({ readonly op: enums.Op.TypeCooperativeMatrixNV } & TypeCooperativeMatrixNVOperands)
  | ({ readonly op: enums.Op.CooperativeMatrixLoadNV } & CooperativeMatrixLoadNVOperands)
  | ({ readonly op: enums.Op.CooperativeMatrixStoreNV } & CooperativeMatrixStoreNVOperands)
  | ({ readonly op: enums.Op.CooperativeMatrixMulAddNV } & CooperativeMatrixMulAddNVOperands)
  | ({ readonly op: enums.Op.CooperativeMatrixGetCoordinateEXT } & CooperativeMatrixGetCoordinateEXTOperands)
  | ({ readonly op: enums.Op.CooperativeMatrixReduceEXT } & CooperativeMatrixReduceEXTOperands)
  | ({ readonly op: enums.Op.CooperativeMatrixLoadTensorNV | enums.Op.CooperativeMatrixStoreTensorNV } & CooperativeMatrixLoadTensorNVOperands)
  | ({ readonly op: enums.Op.CooperativeMatrixPerElementOpEXT } & CooperativeMatrixPerElementOpEXTOperands)
  | ({ readonly op: enums.Op.TypeTensorLayoutNV } & TypeTensorLayoutNVOperands)
  | ({ readonly op: enums.Op.TypeTensorViewNV } & TypeTensorViewNVOperands)
  | ({ readonly op: enums.Op.TensorLayoutSetDimensionNV } & TensorLayoutSetDimensionNVOperands)
  | ({ readonly op: enums.Op.TensorLayoutSetStrideNV } & TensorLayoutSetStrideNVOperands)
  | ({ readonly op: enums.Op.TensorLayoutSliceNV } & TensorLayoutSliceNVOperands)
  | ({ readonly op: enums.Op.TensorLayoutSetClampValueNV } & TensorLayoutSetClampValueNVOperands)
  | ({ readonly op: enums.Op.TensorViewSetDimensionNV } & TensorViewSetDimensionNVOperands)
  | ({ readonly op: enums.Op.TensorViewSetStrideNV } & TensorViewSetStrideNVOperands)
  | ({ readonly op: enums.Op.TensorViewSetClipNV } & TensorViewSetClipNVOperands)
  | ({ readonly op: enums.Op.TensorLayoutSetBlockSizeNV } & TensorLayoutSetBlockSizeNVOperands)
  | ({ readonly op: enums.Op.SamplerImageAddressingModeNV } & SamplerImageAddressingModeNVOperands)
  | ({ readonly op: enums.Op.RawAccessChainNV } & RawAccessChainNVOperands)
  | ({ readonly op: enums.Op.SubgroupShuffleINTEL } & SubgroupShuffleINTELOperands)
  | ({ readonly op: enums.Op.SubgroupShuffleDownINTEL } & SubgroupShuffleDownINTELOperands)
  | ({ readonly op: enums.Op.SubgroupShuffleUpINTEL } & SubgroupShuffleUpINTELOperands)
  | ({ readonly op: enums.Op.SubgroupShuffleXorINTEL } & SubgroupShuffleXorINTELOperands)
  | ({ readonly op: enums.Op.SubgroupBlockReadINTEL | enums.Op.RestoreMemoryINTEL } & SubgroupBlockReadINTELOperands)
  | ({ readonly op: enums.Op.SubgroupBlockWriteINTEL } & SubgroupBlockWriteINTELOperands)
  | ({ readonly op: enums.Op.SubgroupImageBlockWriteINTEL } & SubgroupImageBlockWriteINTELOperands)
  | ({ readonly op: enums.Op.SubgroupImageMediaBlockReadINTEL } & SubgroupImageMediaBlockReadINTELOperands)
  | ({ readonly op: enums.Op.SubgroupImageMediaBlockWriteINTEL } & SubgroupImageMediaBlockWriteINTELOperands)
  | ({ readonly op: enums.Op.ConstantFunctionPointerINTEL } & ConstantFunctionPointerINTELOperands)
  | ({ readonly op: enums.Op.FunctionPointerCallINTEL } & FunctionPointerCallINTELOperands)
  | ({ readonly op: enums.Op.AsmTargetINTEL } & AsmTargetINTELOperands)
  | ({ readonly op: enums.Op.AsmINTEL } & AsmINTELOperands)
  | ({ readonly op: enums.Op.AsmCallINTEL } & AsmCallINTELOperands)
  | ({ readonly op: enums.Op.AssumeTrueKHR } & AssumeTrueKHROperands)
  | ({ readonly op: enums.Op.ExpectKHR } & ExpectKHROperands)
  | ({ readonly op: enums.Op.VmeImageINTEL } & VmeImageINTELOperands)
  | ({ readonly op: enums.Op.SubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL | enums.Op.SubgroupAvcMceGetDefaultInterShapePenaltyINTEL | enums.Op.SubgroupAvcMceGetDefaultInterDirectionPenaltyINTEL | enums.Op.SubgroupAvcMceGetDefaultIntraLumaShapePenaltyINTEL | enums.Op.SubgroupAvcMceGetDefaultInterMotionVectorCostTableINTEL | enums.Op.SubgroupAvcMceGetDefaultIntraLumaModePenaltyINTEL } & SubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTELOperands)
  | ({ readonly op: enums.Op.SubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL } & SubgroupAvcMceSetInterBaseMultiReferencePenaltyINTELOperands)
  | ({ readonly op: enums.Op.SubgroupAvcMceSetInterShapePenaltyINTEL | enums.Op.SubgroupAvcSicSetIntraLumaShapePenaltyINTEL } & SubgroupAvcMceSetInterShapePenaltyINTELOperands)
  | ({ readonly op: enums.Op.SubgroupAvcMceSetInterDirectionPenaltyINTEL } & SubgroupAvcMceSetInterDirectionPenaltyINTELOperands)
  | ({ readonly op: enums.Op.SubgroupAvcMceSetMotionVectorCostFunctionINTEL } & SubgroupAvcMceSetMotionVectorCostFunctionINTELOperands)
  | ({ readonly op: enums.Op.SubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL } & SubgroupAvcMceSetSourceInterlacedFieldPolarityINTELOperands)
  | ({ readonly op: enums.Op.SubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL } & SubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTELOperands)
  | ({ readonly op: enums.Op.SubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL } & SubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTELOperands)
  | ({ readonly op: enums.Op.SubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL } & SubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTELOperands)
  | ({ readonly op: enums.Op.SubgroupAvcImeInitializeINTEL } & SubgroupAvcImeInitializeINTELOperands)
  | ({ readonly op: enums.Op.SubgroupAvcImeSetSingleReferenceINTEL } & SubgroupAvcImeSetSingleReferenceINTELOperands)
  | ({ readonly op: enums.Op.SubgroupAvcImeSetDualReferenceINTEL } & SubgroupAvcImeSetDualReferenceINTELOperands)
  | ({ readonly op: enums.Op.SubgroupAvcImeRefWindowSizeINTEL } & SubgroupAvcImeRefWindowSizeINTELOperands)
  | ({ readonly op: enums.Op.SubgroupAvcImeAdjustRefOffsetINTEL } & SubgroupAvcImeAdjustRefOffsetINTELOperands)
  | ({ readonly op: enums.Op.SubgroupAvcImeSetMaxMotionVectorCountINTEL } & SubgroupAvcImeSetMaxMotionVectorCountINTELOperands)
  | ({ readonly op: enums.Op.SubgroupAvcImeSetEarlySearchTerminationThresholdINTEL } & SubgroupAvcImeSetEarlySearchTerminationThresholdINTELOperands)
  | ({ readonly op: enums.Op.SubgroupAvcImeSetWeightedSadINTEL } & SubgroupAvcImeSetWeightedSadINTELOperands)
  | ({ readonly op: enums.Op.SubgroupAvcImeEvaluateWithSingleReferenceINTEL | enums.Op.SubgroupAvcImeEvaluateWithSingleReferenceStreamoutINTEL | enums.Op.SubgroupAvcRefEvaluateWithSingleReferenceINTEL | enums.Op.SubgroupAvcSicEvaluateWithSingleReferenceINTEL } & SubgroupAvcImeEvaluateWithSingleReferenceINTELOperands)
  | ({ readonly op: enums.Op.SubgroupAvcImeEvaluateWithDualReferenceINTEL | enums.Op.SubgroupAvcImeEvaluateWithDualReferenceStreamoutINTEL | enums.Op.SubgroupAvcRefEvaluateWithDualReferenceINTEL | enums.Op.SubgroupAvcSicEvaluateWithDualReferenceINTEL } & SubgroupAvcImeEvaluateWithDualReferenceINTELOperands)
  | ({ readonly op: enums.Op.SubgroupAvcImeEvaluateWithSingleReferenceStreaminINTEL | enums.Op.SubgroupAvcImeEvaluateWithSingleReferenceStreaminoutINTEL } & SubgroupAvcImeEvaluateWithSingleReferenceStreaminINTELOperands)
  | ({ readonly op: enums.Op.SubgroupAvcImeEvaluateWithDualReferenceStreaminINTEL | enums.Op.SubgroupAvcImeEvaluateWithDualReferenceStreaminoutINTEL } & SubgroupAvcImeEvaluateWithDualReferenceStreaminINTELOperands)
  | ({ readonly op: enums.Op.SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL | enums.Op.SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTEL | enums.Op.SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIdsINTEL } & SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTELOperands)
  | ({ readonly op: enums.Op.SubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL | enums.Op.SubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTEL | enums.Op.SubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTEL } & SubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTELOperands)
  | ({ readonly op: enums.Op.SubgroupAvcImeGetBorderReachedINTEL } & SubgroupAvcImeGetBorderReachedINTELOperands)
  | ({ readonly op: enums.Op.SubgroupAvcFmeInitializeINTEL } & SubgroupAvcFmeInitializeINTELOperands)
  | ({ readonly op: enums.Op.SubgroupAvcBmeInitializeINTEL } & SubgroupAvcBmeInitializeINTELOperands)
  | ({ readonly op: enums.Op.SubgroupAvcRefEvaluateWithMultiReferenceINTEL | enums.Op.SubgroupAvcSicEvaluateWithMultiReferenceINTEL } & SubgroupAvcRefEvaluateWithMultiReferenceINTELOperands)
  | ({ readonly op: enums.Op.SubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL | enums.Op.SubgroupAvcSicEvaluateWithMultiReferenceInterlacedINTEL } & SubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTELOperands)
  | ({ readonly op: enums.Op.SubgroupAvcSicInitializeINTEL } & SubgroupAvcSicInitializeINTELOperands)
  | ({ readonly op: enums.Op.SubgroupAvcSicConfigureSkcINTEL } & SubgroupAvcSicConfigureSkcINTELOperands)
  | ({ readonly op: enums.Op.SubgroupAvcSicConfigureIpeLumaINTEL } & SubgroupAvcSicConfigureIpeLumaINTELOperands)
  | ({ readonly op: enums.Op.SubgroupAvcSicConfigureIpeLumaChromaINTEL } & SubgroupAvcSicConfigureIpeLumaChromaINTELOperands)
  | ({ readonly op: enums.Op.SubgroupAvcSicGetMotionVectorMaskINTEL } & SubgroupAvcSicGetMotionVectorMaskINTELOperands)
  | ({ readonly op: enums.Op.SubgroupAvcSicSetIntraLumaModeCostFunctionINTEL } & SubgroupAvcSicSetIntraLumaModeCostFunctionINTELOperands)
  | ({ readonly op: enums.Op.SubgroupAvcSicSetIntraChromaModeCostFunctionINTEL } & SubgroupAvcSicSetIntraChromaModeCostFunctionINTELOperands)
  | ({ readonly op: enums.Op.SubgroupAvcSicSetSkcForwardTransformEnableINTEL } & SubgroupAvcSicSetSkcForwardTransformEnableINTELOperands)
  | ({ readonly op: enums.Op.SubgroupAvcSicSetBlockBasedRawSkipSadINTEL } & SubgroupAvcSicSetBlockBasedRawSkipSadINTELOperands)
  | ({ readonly op: enums.Op.SubgroupAvcSicEvaluateIpeINTEL } & SubgroupAvcSicEvaluateIpeINTELOperands)
  | ({ readonly op: enums.Op.VariableLengthArrayINTEL } & VariableLengthArrayINTELOperands)
  | ({ readonly op: enums.Op.ArbitraryFloatSinCosPiALTERA } & ArbitraryFloatSinCosPiALTERAOperands)
  | ({ readonly op: enums.Op.ArbitraryFloatCastALTERA | enums.Op.ArbitraryFloatRecipALTERA | enums.Op.ArbitraryFloatRSqrtALTERA | enums.Op.ArbitraryFloatCbrtALTERA | enums.Op.ArbitraryFloatSqrtALTERA | enums.Op.ArbitraryFloatLogINTEL | enums.Op.ArbitraryFloatLog2INTEL | enums.Op.ArbitraryFloatLog10INTEL | enums.Op.ArbitraryFloatLog1pINTEL | enums.Op.ArbitraryFloatExpINTEL | enums.Op.ArbitraryFloatExp2INTEL | enums.Op.ArbitraryFloatExp10INTEL | enums.Op.ArbitraryFloatExpm1INTEL | enums.Op.ArbitraryFloatSinINTEL | enums.Op.ArbitraryFloatCosINTEL | enums.Op.ArbitraryFloatSinCosINTEL | enums.Op.ArbitraryFloatSinPiINTEL | enums.Op.ArbitraryFloatCosPiINTEL | enums.Op.ArbitraryFloatASinINTEL | enums.Op.ArbitraryFloatASinPiINTEL | enums.Op.ArbitraryFloatACosPiINTEL | enums.Op.ArbitraryFloatATanINTEL | enums.Op.ArbitraryFloatATanPiINTEL } & ArbitraryFloatCastALTERAOperands)
  | ({ readonly op: enums.Op.ArbitraryFloatCastFromIntALTERA } & ArbitraryFloatCastFromIntALTERAOperands)
  | ({ readonly op: enums.Op.ArbitraryFloatCastToIntALTERA } & ArbitraryFloatCastToIntALTERAOperands)
  | ({ readonly op: enums.Op.ArbitraryFloatAddALTERA } & ArbitraryFloatAddALTERAOperands)
  | ({ readonly op: enums.Op.ArbitraryFloatSubALTERA | enums.Op.ArbitraryFloatMulALTERA | enums.Op.ArbitraryFloatDivALTERA | enums.Op.ArbitraryFloatHypotALTERA | enums.Op.ArbitraryFloatATan2INTEL | enums.Op.ArbitraryFloatPowINTEL | enums.Op.ArbitraryFloatPowRINTEL } & ArbitraryFloatSubALTERAOperands)
  | ({ readonly op: enums.Op.ArbitraryFloatGTALTERA | enums.Op.ArbitraryFloatGEALTERA | enums.Op.ArbitraryFloatLTALTERA | enums.Op.ArbitraryFloatLEALTERA | enums.Op.ArbitraryFloatEQALTERA } & ArbitraryFloatGTALTERAOperands)
  | ({ readonly op: enums.Op.ArbitraryFloatACosINTEL } & ArbitraryFloatACosINTELOperands)
  | ({ readonly op: enums.Op.ArbitraryFloatPowNINTEL } & ArbitraryFloatPowNINTELOperands)
  | ({ readonly op: enums.Op.LoopControlINTEL } & LoopControlINTELOperands)
  | ({ readonly op: enums.Op.AliasDomainDeclINTEL } & AliasDomainDeclINTELOperands)
  | ({ readonly op: enums.Op.AliasScopeDeclINTEL } & AliasScopeDeclINTELOperands)
  | ({ readonly op: enums.Op.AliasScopeListDeclINTEL } & AliasScopeListDeclINTELOperands)
  | ({ readonly op: enums.Op.FixedSqrtALTERA | enums.Op.FixedRecipALTERA | enums.Op.FixedRsqrtALTERA | enums.Op.FixedSinALTERA | enums.Op.FixedCosALTERA | enums.Op.FixedSinCosALTERA | enums.Op.FixedSinPiALTERA | enums.Op.FixedCosPiALTERA | enums.Op.FixedSinCosPiALTERA | enums.Op.FixedLogALTERA | enums.Op.FixedExpALTERA } & FixedSqrtALTERAOperands)
  | ({ readonly op: enums.Op.FPGARegALTERA } & FPGARegALTERAOperands)
  | ({ readonly op: enums.Op.TypeBufferSurfaceINTEL } & TypeBufferSurfaceINTELOperands)
  | ({ readonly op: enums.Op.ConvertBF16ToFINTEL } & ConvertBF16ToFINTELOperands)
  | ({ readonly op: enums.Op.ArithmeticFenceEXT } & ArithmeticFenceEXTOperands)
  | ({ readonly op: enums.Op.TaskSequenceCreateALTERA } & TaskSequenceCreateALTERAOperands)
  | ({ readonly op: enums.Op.TaskSequenceAsyncALTERA } & TaskSequenceAsyncALTERAOperands)
  | ({ readonly op: enums.Op.TaskSequenceGetALTERA | enums.Op.TaskSequenceReleaseALTERA } & TaskSequenceGetALTERAOperands)
  | ({ readonly op: enums.Op.SubgroupBlockPrefetchINTEL } & SubgroupBlockPrefetchINTELOperands)
  | ({ readonly op: enums.Op.Subgroup2DBlockLoadINTEL | enums.Op.Subgroup2DBlockLoadTransformINTEL | enums.Op.Subgroup2DBlockLoadTransposeINTEL } & Subgroup2DBlockLoadINTELOperands)
  | ({ readonly op: enums.Op.Subgroup2DBlockPrefetchINTEL } & Subgroup2DBlockPrefetchINTELOperands)
  | ({ readonly op: enums.Op.Subgroup2DBlockStoreINTEL } & Subgroup2DBlockStoreINTELOperands)
  | ({ readonly op: enums.Op.SubgroupMatrixMultiplyAccumulateINTEL } & SubgroupMatrixMultiplyAccumulateINTELOperands)
  | ({ readonly op: enums.Op.BitwiseFunctionINTEL } & BitwiseFunctionINTELOperands)
  | ({ readonly op: enums.Op.ConditionalExtensionINTEL } & ConditionalExtensionINTELOperands)
  | ({ readonly op: enums.Op.ConditionalCapabilityINTEL } & ConditionalCapabilityINTELOperands)
  | ({ readonly op: enums.Op.SpecConstantTargetINTEL } & SpecConstantTargetINTELOperands)
  | ({ readonly op: enums.Op.SpecConstantArchitectureINTEL } & SpecConstantArchitectureINTELOperands)
  | ({ readonly op: enums.Op.SpecConstantCapabilitiesINTEL } & SpecConstantCapabilitiesINTELOperands)
  | ({ readonly op: enums.Op.ConditionalCopyObjectINTEL } & ConditionalCopyObjectINTELOperands)
  | ({ readonly op: enums.Op.PredicatedLoadINTEL } & PredicatedLoadINTELOperands)
  | ({ readonly op: enums.Op.PredicatedStoreINTEL } & PredicatedStoreINTELOperands)
  | ({ readonly op: enums.Op.MaskedGatherINTEL } & MaskedGatherINTELOperands)
  | ({ readonly op: enums.Op.MaskedScatterINTEL } & MaskedScatterINTELOperands)
  | ({ readonly op: enums.Op.FDot2MixAcc32VALVE | enums.Op.FDot2MixAcc16VALVE | enums.Op.FDot4MixAcc32VALVE } & FDot2MixAcc32VALVEOperands)
  | ({ readonly op: IrOp.Glsl; readonly instruction: enums.GLSLstd450.Round | enums.GLSLstd450.RoundEven | enums.GLSLstd450.Trunc | enums.GLSLstd450.FAbs | enums.GLSLstd450.SAbs | enums.GLSLstd450.FSign | enums.GLSLstd450.SSign | enums.GLSLstd450.Floor | enums.GLSLstd450.Ceil | enums.GLSLstd450.Fract | enums.GLSLstd450.Sin | enums.GLSLstd450.Cos | enums.GLSLstd450.Tan | enums.GLSLstd450.Asin | enums.GLSLstd450.Acos | enums.GLSLstd450.Sinh | enums.GLSLstd450.Cosh | enums.GLSLstd450.Tanh | enums.GLSLstd450.Asinh | enums.GLSLstd450.Acosh | enums.GLSLstd450.Atanh | enums.GLSLstd450.Exp | enums.GLSLstd450.Log | enums.GLSLstd450.Exp2 | enums.GLSLstd450.Log2 | enums.GLSLstd450.Sqrt | enums.GLSLstd450.InverseSqrt | enums.GLSLstd450.Determinant | enums.GLSLstd450.MatrixInverse | enums.GLSLstd450.ModfStruct | enums.GLSLstd450.FrexpStruct | enums.GLSLstd450.Length | enums.GLSLstd450.Normalize } & IsNanOperands)
  | ({ readonly op: IrOp.Glsl; readonly instruction: enums.GLSLstd450.Radians } & GlslRadiansOperands)
  | ({ readonly op: IrOp.Glsl; readonly instruction: enums.GLSLstd450.Degrees } & GlslDegreesOperands)
  | ({ readonly op: IrOp.Glsl; readonly instruction: enums.GLSLstd450.Atan } & GlslAtanOperands)
  | ({ readonly op: IrOp.Glsl; readonly instruction: enums.GLSLstd450.Atan2 } & GlslAtan2Operands)
  | ({ readonly op: IrOp.Glsl; readonly instruction: enums.GLSLstd450.Pow | enums.GLSLstd450.FMin | enums.GLSLstd450.UMin | enums.GLSLstd450.SMin | enums.GLSLstd450.FMax | enums.GLSLstd450.UMax | enums.GLSLstd450.SMax | enums.GLSLstd450.Cross | enums.GLSLstd450.NMin | enums.GLSLstd450.NMax } & LessOrGreaterOperands)
  | ({ readonly op: IrOp.Glsl; readonly instruction: enums.GLSLstd450.Modf } & GlslModfOperands)
  | ({ readonly op: IrOp.Glsl; readonly instruction: enums.GLSLstd450.FClamp | enums.GLSLstd450.UClamp | enums.GLSLstd450.SClamp | enums.GLSLstd450.NClamp } & GlslFClampOperands)
  | ({ readonly op: IrOp.Glsl; readonly instruction: enums.GLSLstd450.FMix | enums.GLSLstd450.IMix } & GlslFMixOperands)
  | ({ readonly op: IrOp.Glsl; readonly instruction: enums.GLSLstd450.Step } & GlslStepOperands)
  | ({ readonly op: IrOp.Glsl; readonly instruction: enums.GLSLstd450.SmoothStep } & GlslSmoothStepOperands)
  | ({ readonly op: IrOp.Glsl; readonly instruction: enums.GLSLstd450.Fma } & CooperativeMatrixMulAddNVOperands)
  | ({ readonly op: IrOp.Glsl; readonly instruction: enums.GLSLstd450.Frexp | enums.GLSLstd450.Ldexp } & GlslFrexpOperands)
  | ({ readonly op: IrOp.Glsl; readonly instruction: enums.GLSLstd450.PackSnorm4x8 | enums.GLSLstd450.PackUnorm4x8 | enums.GLSLstd450.PackSnorm2x16 | enums.GLSLstd450.PackUnorm2x16 | enums.GLSLstd450.PackHalf2x16 | enums.GLSLstd450.PackDouble2x32 | enums.GLSLstd450.UnpackHalf2x16 | enums.GLSLstd450.UnpackDouble2x32 } & GlslPackSnorm4x8Operands)
  | ({ readonly op: IrOp.Glsl; readonly instruction: enums.GLSLstd450.UnpackSnorm2x16 | enums.GLSLstd450.UnpackUnorm2x16 | enums.GLSLstd450.UnpackSnorm4x8 | enums.GLSLstd450.UnpackUnorm4x8 } & DPdxOperands)
  | ({ readonly op: IrOp.Glsl; readonly instruction: enums.GLSLstd450.Distance } & GlslDistanceOperands)
  | ({ readonly op: IrOp.Glsl; readonly instruction: enums.GLSLstd450.FaceForward } & GlslFaceForwardOperands)
  | ({ readonly op: IrOp.Glsl; readonly instruction: enums.GLSLstd450.Reflect } & GlslReflectOperands)
  | ({ readonly op: IrOp.Glsl; readonly instruction: enums.GLSLstd450.Refract } & GlslRefractOperands)
  | ({ readonly op: IrOp.Glsl; readonly instruction: enums.GLSLstd450.FindILsb | enums.GLSLstd450.FindSMsb | enums.GLSLstd450.FindUMsb } & QuantizeToF16Operands)
  | ({ readonly op: IrOp.Glsl; readonly instruction: enums.GLSLstd450.InterpolateAtCentroid } & GlslInterpolateAtCentroidOperands)
  | ({ readonly op: IrOp.Glsl; readonly instruction: enums.GLSLstd450.InterpolateAtSample } & GlslInterpolateAtSampleOperands)
  | ({ readonly op: IrOp.Glsl; readonly instruction: enums.GLSLstd450.InterpolateAtOffset } & GlslInterpolateAtOffsetOperands)
  | ({ readonly op: IrOp.OpenCL; readonly instruction: enums.OpenCLstd.acos | enums.OpenCLstd.acosh | enums.OpenCLstd.acospi | enums.OpenCLstd.asin | enums.OpenCLstd.asinh | enums.OpenCLstd.asinpi | enums.OpenCLstd.atan | enums.OpenCLstd.atanh | enums.OpenCLstd.atanpi | enums.OpenCLstd.cbrt | enums.OpenCLstd.ceil | enums.OpenCLstd.cos | enums.OpenCLstd.cosh | enums.OpenCLstd.cospi | enums.OpenCLstd.erfc | enums.OpenCLstd.erf | enums.OpenCLstd.exp | enums.OpenCLstd.exp2 | enums.OpenCLstd.exp10 | enums.OpenCLstd.expm1 | enums.OpenCLstd.fabs | enums.OpenCLstd.floor | enums.OpenCLstd.ilogb | enums.OpenCLstd.lgamma | enums.OpenCLstd.log | enums.OpenCLstd.log2 | enums.OpenCLstd.log10 | enums.OpenCLstd.log1p | enums.OpenCLstd.logb | enums.OpenCLstd.rint | enums.OpenCLstd.round | enums.OpenCLstd.rsqrt | enums.OpenCLstd.sin | enums.OpenCLstd.sinh | enums.OpenCLstd.sinpi | enums.OpenCLstd.sqrt | enums.OpenCLstd.tan | enums.OpenCLstd.tanh | enums.OpenCLstd.tanpi | enums.OpenCLstd.tgamma | enums.OpenCLstd.trunc | enums.OpenCLstd.half_cos | enums.OpenCLstd.half_exp | enums.OpenCLstd.half_exp2 | enums.OpenCLstd.half_exp10 | enums.OpenCLstd.half_log | enums.OpenCLstd.half_log2 | enums.OpenCLstd.half_log10 | enums.OpenCLstd.half_recip | enums.OpenCLstd.half_rsqrt | enums.OpenCLstd.half_sin | enums.OpenCLstd.half_sqrt | enums.OpenCLstd.half_tan | enums.OpenCLstd.native_cos | enums.OpenCLstd.native_exp | enums.OpenCLstd.native_exp2 | enums.OpenCLstd.native_exp10 | enums.OpenCLstd.native_log | enums.OpenCLstd.native_log2 | enums.OpenCLstd.native_log10 | enums.OpenCLstd.native_recip | enums.OpenCLstd.native_rsqrt | enums.OpenCLstd.native_sin | enums.OpenCLstd.native_sqrt | enums.OpenCLstd.native_tan | enums.OpenCLstd.sign | enums.OpenCLstd.s_abs | enums.OpenCLstd.clz | enums.OpenCLstd.ctz | enums.OpenCLstd.popcount | enums.OpenCLstd.u_abs } & IsNanOperands)
  | ({ readonly op: IrOp.OpenCL; readonly instruction: enums.OpenCLstd.atan2 | enums.OpenCLstd.atan2pi } & GlslAtan2Operands)
  | ({ readonly op: IrOp.OpenCL; readonly instruction: enums.OpenCLstd.copysign | enums.OpenCLstd.fdim | enums.OpenCLstd.fmax | enums.OpenCLstd.fmin | enums.OpenCLstd.fmod | enums.OpenCLstd.hypot | enums.OpenCLstd.maxmag | enums.OpenCLstd.minmag | enums.OpenCLstd.nextafter | enums.OpenCLstd.pow | enums.OpenCLstd.pown | enums.OpenCLstd.powr | enums.OpenCLstd.remainder | enums.OpenCLstd.rootn | enums.OpenCLstd.half_divide | enums.OpenCLstd.half_powr | enums.OpenCLstd.native_divide | enums.OpenCLstd.native_powr | enums.OpenCLstd.fmax_common | enums.OpenCLstd.fmin_common | enums.OpenCLstd.s_abs_diff | enums.OpenCLstd.s_add_sat | enums.OpenCLstd.u_add_sat | enums.OpenCLstd.s_hadd | enums.OpenCLstd.u_hadd | enums.OpenCLstd.s_rhadd | enums.OpenCLstd.u_rhadd | enums.OpenCLstd.s_max | enums.OpenCLstd.u_max | enums.OpenCLstd.s_min | enums.OpenCLstd.u_min | enums.OpenCLstd.s_mul_hi | enums.OpenCLstd.s_sub_sat | enums.OpenCLstd.u_sub_sat | enums.OpenCLstd.s_mul24 | enums.OpenCLstd.u_mul24 | enums.OpenCLstd.u_abs_diff | enums.OpenCLstd.u_mul_hi } & LessOrGreaterOperands)
  | ({ readonly op: IrOp.OpenCL; readonly instruction: enums.OpenCLstd.fma | enums.OpenCLstd.mad | enums.OpenCLstd.s_mad_hi | enums.OpenCLstd.bitselect | enums.OpenCLstd.select | enums.OpenCLstd.u_mad_hi } & CooperativeMatrixMulAddNVOperands)
  | ({ readonly op: IrOp.OpenCL; readonly instruction: enums.OpenCLstd.fract } & OpenCLfractOperands)
  | ({ readonly op: IrOp.OpenCL; readonly instruction: enums.OpenCLstd.frexp } & GlslFrexpOperands)
  | ({ readonly op: IrOp.OpenCL; readonly instruction: enums.OpenCLstd.ldexp } & OpenCLldexpOperands)
  | ({ readonly op: IrOp.OpenCL; readonly instruction: enums.OpenCLstd.lgamma_r } & OpenCLlgamma_rOperands)
  | ({ readonly op: IrOp.OpenCL; readonly instruction: enums.OpenCLstd.modf } & OpenCLmodfOperands)
  | ({ readonly op: IrOp.OpenCL; readonly instruction: enums.OpenCLstd.nan } & OpenCLnanOperands)
  | ({ readonly op: IrOp.OpenCL; readonly instruction: enums.OpenCLstd.remquo } & OpenCLremquoOperands)
  | ({ readonly op: IrOp.OpenCL; readonly instruction: enums.OpenCLstd.sincos } & OpenCLsincosOperands)
  | ({ readonly op: IrOp.OpenCL; readonly instruction: enums.OpenCLstd.fclamp | enums.OpenCLstd.s_clamp | enums.OpenCLstd.u_clamp } & OpenCLfclampOperands)
  | ({ readonly op: IrOp.OpenCL; readonly instruction: enums.OpenCLstd.degrees } & GlslDegreesOperands)
  | ({ readonly op: IrOp.OpenCL; readonly instruction: enums.OpenCLstd.mix } & GlslFMixOperands)
  | ({ readonly op: IrOp.OpenCL; readonly instruction: enums.OpenCLstd.radians } & GlslRadiansOperands)
  | ({ readonly op: IrOp.OpenCL; readonly instruction: enums.OpenCLstd.step } & GlslStepOperands)
  | ({ readonly op: IrOp.OpenCL; readonly instruction: enums.OpenCLstd.smoothstep } & GlslSmoothStepOperands)
  | ({ readonly op: IrOp.OpenCL; readonly instruction: enums.OpenCLstd.cross | enums.OpenCLstd.distance | enums.OpenCLstd.fast_distance } & GlslDistanceOperands)
  | ({ readonly op: IrOp.OpenCL; readonly instruction: enums.OpenCLstd.length | enums.OpenCLstd.normalize | enums.OpenCLstd.fast_length | enums.OpenCLstd.fast_normalize } & DPdxOperands)
  | ({ readonly op: IrOp.OpenCL; readonly instruction: enums.OpenCLstd.u_mad_sat | enums.OpenCLstd.s_mad_sat | enums.OpenCLstd.s_mad24 | enums.OpenCLstd.u_mad24 } & OpenCLu_mad_satOperands)
  | ({ readonly op: IrOp.OpenCL; readonly instruction: enums.OpenCLstd.rotate } & OpenCLrotateOperands)
  | ({ readonly op: IrOp.OpenCL; readonly instruction: enums.OpenCLstd.u_upsample | enums.OpenCLstd.s_upsample } & OpenCLu_upsampleOperands)
  | ({ readonly op: IrOp.OpenCL; readonly instruction: enums.OpenCLstd.vloadn | enums.OpenCLstd.vload_halfn | enums.OpenCLstd.vloada_halfn } & OpenCLvloadnOperands)
  | ({ readonly op: IrOp.OpenCL; readonly instruction: enums.OpenCLstd.vstoren | enums.OpenCLstd.vstore_half | enums.OpenCLstd.vstore_halfn | enums.OpenCLstd.vstorea_halfn } & OpenCLvstorenOperands)
  | ({ readonly op: IrOp.OpenCL; readonly instruction: enums.OpenCLstd.vload_half } & OpenCLvload_halfOperands)
  | ({ readonly op: IrOp.OpenCL; readonly instruction: enums.OpenCLstd.vstore_half_r | enums.OpenCLstd.vstore_halfn_r | enums.OpenCLstd.vstorea_halfn_r } & OpenCLvstore_half_rOperands)
  | ({ readonly op: IrOp.OpenCL; readonly instruction: enums.OpenCLstd.shuffle } & OpenCLshuffleOperands)
  | ({ readonly op: IrOp.OpenCL; readonly instruction: enums.OpenCLstd.shuffle2 } & OpenCLshuffle2Operands)
  | ({ readonly op: IrOp.OpenCL; readonly instruction: enums.OpenCLstd.printf } & OpenCLprintfOperands)
  | ({ readonly op: IrOp.OpenCL; readonly instruction: enums.OpenCLstd.prefetch } & OpenCLprefetchOperands);
