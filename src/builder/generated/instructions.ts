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
import type { AnySign, ArrayType, Bools, BoolType, Floats, FloatType, ImageType, Ints, IntType, Lanes, MatrixType, PartOf, PointerType, SampledImageType, SamplerType, ScalarOf, StructType, TexelOf, Type, Unchecked, VectorType, VoidType } from "../types.js";
import type * as image from "../instructions/image-operands.js";
import type { Advice, Block, Id, In, Literal, Ref, Value } from "../values.js";

/** A method for each opcode, such as `iAdd` for `OpIAdd`. It takes the operands in the specification's order. */
export interface Instructions {
  /** `OpNop` takes no operands. */
  nop(): void;
  /** `OpUndef` takes no operands. */
  undef<R extends Type>(resultType: R): Value<R>;
  /** `OpSourceContinued` takes Continued Source. */
  sourceContinued(continuedSource: string): void;
  /** `OpSource` takes Source Language, Version, File (optional), Source (optional). */
  source(sourceLanguage: enums.SourceLanguage, version: number, file?: Ref, source?: string): void;
  /** `OpSourceExtension` takes Extension. */
  sourceExtension(extension: string): void;
  /** `OpMemberName` takes Type, Member, Name. */
  memberName(type: Ref, member: number, name: string): void;
  /** `OpExtension` takes Name. */
  extension(name: string): void;
  /** `OpMemoryModel` takes Addressing Model, Memory Model. */
  memoryModel(addressingModel: enums.AddressingModel, memoryModel: enums.MemoryModel): void;
  /** `OpEntryPoint` takes Execution Model, Entry Point, Name, Interface (any number). */
  entryPoint(executionModel: enums.ExecutionModel, entryPoint: Ref, name: string, ...interface1: (Ref)[]): void;
  /** `OpExecutionMode` takes Entry Point, Mode. */
  executionMode(entryPoint: Ref, mode: enums.ExecutionMode, ...rest: (Ref | number | boolean)[]): void;
  /** `OpCapability` takes Capability. */
  capability(capability: enums.Capability): void;
  /** `OpTypeVoid` takes no operands. */
  typeVoid(): Type;
  /** `OpTypeBool` takes no operands. */
  typeBool(): Type;
  /** `OpTypeInt` takes Width, Signedness. */
  typeInt(width: number, signedness: number): Type;
  /** `OpTypeFloat` takes Width, Floating Point Encoding (optional). */
  typeFloat(width: number, floatingPointEncoding?: enums.FPEncoding): Type;
  /** `OpTypeVector` takes Component Type, Component Count. */
  typeVector(componentType: Ref, componentCount: number): Type;
  /** `OpTypeMatrix` takes Column Type, Column Count. Needs the capability Matrix. */
  typeMatrix(columnType: Ref, columnCount: number): Type;
  /** `OpTypeImage` takes Sampled Type, Dim, Depth, Arrayed, MS, Sampled, Image Format, Access Qualifier (optional). */
  typeImage(sampledType: Ref, dim: enums.Dim, depth: number, arrayed: number, ms: number, sampled: number, imageFormat: enums.ImageFormat, accessQualifier?: enums.AccessQualifier): ImageType<Unchecked>;
  /** `OpTypeSampler` takes no operands. */
  typeSampler(): SamplerType;
  /** `OpTypeSampledImage` takes Image Type. */
  typeSampledImage(imageType: Ref): SampledImageType<Unchecked>;
  /** `OpTypeArray` takes Element Type, Length. */
  typeArray(elementType: Ref, length: Ref): Type;
  /** `OpTypeRuntimeArray` takes Element Type. Needs the capability Shader. */
  typeRuntimeArray(elementType: Ref): Type;
  /** `OpTypeStruct` takes Member 0 type (any number). */
  typeStruct(...member0Type: (Ref)[]): Type;
  /** `OpTypeOpaque` takes The name of the opaque type.. Needs the capability Kernel. */
  typeOpaque(theNameOfTheOpaqueType: string): Type;
  /** `OpTypePointer` takes Storage Class, Type. */
  typePointer(storageClass: enums.StorageClass, type: Ref): Type;
  /** `OpTypeFunction` takes Return Type, Parameter 0 Type (any number). */
  typeFunction(returnType: Ref, ...parameter0Type: (Ref)[]): Type;
  /** `OpTypeEvent` takes no operands. Needs the capability Kernel. */
  typeEvent(): Type;
  /** `OpTypeDeviceEvent` takes no operands. Needs the capability DeviceEnqueue. */
  typeDeviceEvent(): Type;
  /** `OpTypeReserveId` takes no operands. Needs the capability Pipes. */
  typeReserveId(): Type;
  /** `OpTypeQueue` takes no operands. Needs the capability DeviceEnqueue. */
  typeQueue(): Type;
  /** `OpTypePipe` takes Qualifier. Needs the capability Pipes. */
  typePipe(qualifier: enums.AccessQualifier): Type;
  /** `OpConstantTrue` takes no operands. */
  constantTrue<R extends Type>(resultType: R): Value<R>;
  /** `OpConstantFalse` takes no operands. */
  constantFalse<R extends Type>(resultType: R): Value<R>;
  /** `OpConstantComposite` takes Constituents (any number). */
  constantComposite<R extends Type>(resultType: R, ...constituents: (Value | number | bigint | boolean)[]): Value<R>;
  /** `OpConstantSampler` takes Sampler Addressing Mode, Param, Sampler Filter Mode. Needs the capability LiteralSampler. */
  constantSampler<R extends Type>(resultType: R, samplerAddressingMode: enums.SamplerAddressingMode, param: number, samplerFilterMode: enums.SamplerFilterMode): Value<R>;
  /** `OpConstantNull` takes no operands. */
  constantNull<R extends Type>(resultType: R): Value<R>;
  /** `OpSpecConstantTrue` takes no operands. */
  specConstantTrue<R extends Type>(resultType: R): Value<R>;
  /** `OpSpecConstantFalse` takes no operands. */
  specConstantFalse<R extends Type>(resultType: R): Value<R>;
  /** `OpSpecConstantComposite` takes Constituents (any number). */
  specConstantComposite<R extends Type>(resultType: R, ...constituents: (Value | number | bigint | boolean)[]): Value<R>;
  /** `OpSpecConstantOp` takes Opcode. */
  specConstantOp<R extends Type>(resultType: R, opcode: number, ...rest: (Ref | number)[]): Value<R>;
  /** `OpImageTexelPointer` takes Image, Coordinate, Sample. */
  imageTexelPointer<R extends Type>(resultType: R, image: Ref, coordinate: Ref, sample: Ref): Value<R>;
  /** `OpLoad` takes Pointer, Memory Access (optional). */
  load<R extends Type, T extends PointerType>(resultType: R, pointer: Value<T>, memoryAccess?: enums.MemoryAccess, ...rest: (Ref | number)[]): Value<R>;
  /** `OpLoad` takes Pointer, Memory Access (optional). */
  load<T extends PointerType>(pointer: Value<T>, memoryAccess?: enums.MemoryAccess, ...rest: (Ref | number)[]): Value<T["element"]>;
  /** `OpStore` takes Pointer, Object, Memory Access (optional). */
  store<T extends PointerType>(pointer: Value<T>, object: NoInfer<In<T["element"]>>, memoryAccess?: enums.MemoryAccess, ...rest: (Ref | number)[]): void;
  /** `OpCopyMemory` takes Target, Source, Memory Access (optional), Memory Access (optional). */
  copyMemory(target: Ref, source: Ref, memoryAccess?: enums.MemoryAccess, ...rest: (Ref | number)[]): void;
  /** `OpCopyMemorySized` takes Target, Source, Size, Memory Access (optional), Memory Access (optional). Needs the capability Addresses or UntypedPointersKHR. */
  copyMemorySized(target: Ref, source: Ref, size: Ref, memoryAccess?: enums.MemoryAccess, ...rest: (Ref | number)[]): void;
  /** `OpAccessChain` takes Base, Indexes (any number). */
  accessChain<R extends Type, T extends PointerType>(resultType: R, base: Value<T>, ...indexes: (In<IntType>)[]): Value<R>;
  /** `OpAccessChain` takes Base, Indexes (any number). */
  accessChain<T extends PointerType>(base: Value<T>, ...indexes: (In<IntType>)[]): Value<PointerType<Unchecked>>;
  /** `OpInBoundsAccessChain` takes Base, Indexes (any number). */
  inBoundsAccessChain<R extends Type, T extends PointerType>(resultType: R, base: Value<T>, ...indexes: (In<IntType>)[]): Value<R>;
  /** `OpInBoundsAccessChain` takes Base, Indexes (any number). */
  inBoundsAccessChain<T extends PointerType>(base: Value<T>, ...indexes: (In<IntType>)[]): Value<PointerType<Unchecked>>;
  /** `OpPtrAccessChain` takes Base, Element, Indexes (any number). Needs the capability Addresses or VariablePointers or VariablePointersStorageBuffer or PhysicalStorageBufferAddresses. */
  ptrAccessChain<R extends Type, T extends PointerType>(resultType: R, base: Value<T>, element: In<IntType>, ...indexes: (In<IntType>)[]): Value<R>;
  /** `OpPtrAccessChain` takes Base, Element, Indexes (any number). Needs the capability Addresses or VariablePointers or VariablePointersStorageBuffer or PhysicalStorageBufferAddresses. */
  ptrAccessChain<T extends PointerType>(base: Value<T>, element: In<IntType>, ...indexes: (In<IntType>)[]): Value<PointerType<Unchecked>>;
  /** `OpArrayLength` takes Structure, Array member. Needs the capability Shader. */
  arrayLength<R extends Type, T extends PointerType>(resultType: R, structure: Value<T>, arrayMember: number): Value<R>;
  /** `OpArrayLength` takes Structure, Array member. Needs the capability Shader. */
  arrayLength<T extends PointerType>(structure: Value<T>, arrayMember: number): Value<IntType<32, false>>;
  /** `OpGenericPtrMemSemantics` takes Pointer. Needs the capability Kernel. */
  genericPtrMemSemantics<R extends Type>(resultType: R, pointer: Ref): Value<R>;
  /** `OpInBoundsPtrAccessChain` takes Base, Element, Indexes (any number). Needs the capability Addresses. */
  inBoundsPtrAccessChain<R extends Type, T extends PointerType>(resultType: R, base: Value<T>, element: In<IntType>, ...indexes: (In<IntType>)[]): Value<R>;
  /** `OpInBoundsPtrAccessChain` takes Base, Element, Indexes (any number). Needs the capability Addresses. */
  inBoundsPtrAccessChain<T extends PointerType>(base: Value<T>, element: In<IntType>, ...indexes: (In<IntType>)[]): Value<PointerType<Unchecked>>;
  /** `OpDecorate` takes Target, Decoration. */
  decorate(target: Ref, decoration: enums.Decoration, ...rest: (Ref | number | string)[]): void;
  /** `OpMemberDecorate` takes Structure Type, Member, Decoration. */
  memberDecorate(structureType: Ref, member: number, decoration: enums.Decoration, ...rest: (Ref | number | string)[]): void;
  /** `OpDecorationGroup` takes no operands. */
  decorationGroup(): Id;
  /** `OpGroupDecorate` takes Decoration Group, Targets (any number). */
  groupDecorate(decorationGroup: Ref, ...targets: (Ref)[]): void;
  /** `OpGroupMemberDecorate` takes Decoration Group, Targets (any number). */
  groupMemberDecorate(decorationGroup: Ref, ...targets: (Ref | number)[]): void;
  /** `OpVectorExtractDynamic` takes Vector, Index. */
  vectorExtractDynamic<R extends Type, T extends VectorType>(resultType: R, vector: Value<T>, index: In<IntType>): Value<R>;
  /** `OpVectorExtractDynamic` takes Vector, Index. */
  vectorExtractDynamic<T extends VectorType>(vector: Value<T>, index: In<IntType>): Value<Extract<ScalarOf<T>, Type>>;
  /** `OpVectorInsertDynamic` takes Vector, Component, Index. */
  vectorInsertDynamic<R extends Type, T extends VectorType>(resultType: R, vector: Value<T>, component: NoInfer<In<Extract<ScalarOf<T>, Type>>>, index: In<IntType>): Value<R>;
  /** `OpVectorInsertDynamic` takes Vector, Component, Index. */
  vectorInsertDynamic<T extends VectorType>(vector: Value<T>, component: NoInfer<In<Extract<ScalarOf<T>, Type>>>, index: In<IntType>): Value<T>;
  /** `OpVectorShuffle` takes Vector 1, Vector 2, Components (any number). */
  vectorShuffle<R extends Type, T extends VectorType>(resultType: R, vector1: Value<T>, vector2: Value<VectorType>, ...components: (number)[]): Value<R>;
  /** `OpVectorShuffle` takes Vector 1, Vector 2, Components (any number). */
  vectorShuffle<T extends VectorType>(vector1: Value<T>, vector2: Value<VectorType>, ...components: (number)[]): Value<VectorType<T["element"], Unchecked>>;
  /** `OpCompositeConstruct` takes Constituents (any number). */
  compositeConstruct<R extends Type>(resultType: R, ...constituents: (Value | number | bigint | boolean)[]): Value<R>;
  /** `OpCompositeExtract` takes Composite, Indexes (any number). */
  compositeExtract<R extends Type, T extends VectorType | MatrixType | ArrayType | StructType<unknown>>(resultType: R, composite: Value<T>, ...indexes: (number)[]): Value<R>;
  /** `OpCompositeExtract` takes Composite, Indexes (any number). */
  compositeExtract<T extends VectorType | MatrixType | ArrayType | StructType<unknown>>(composite: Value<T>, first: number, second: number, ...rest: number[]): Value<Unchecked>;
  /** `OpCompositeExtract` takes Composite, Indexes (any number). */
  compositeExtract<T extends VectorType | MatrixType | ArrayType | StructType<unknown>>(composite: Value<T>, index: number): Value<PartOf<T>>;
  /** `OpCompositeInsert` takes Object, Composite, Indexes (any number). */
  compositeInsert<R extends Type, T extends VectorType | MatrixType | ArrayType | StructType<unknown>>(resultType: R, object: Value<Type>, composite: Value<T>, ...indexes: (number)[]): Value<R>;
  /** `OpCompositeInsert` takes Object, Composite, Indexes (any number). */
  compositeInsert<T extends VectorType | MatrixType | ArrayType | StructType<unknown>>(object: Value<Type>, composite: Value<T>, ...indexes: (number)[]): Value<T>;
  /** `OpCopyObject` takes Operand. */
  copyObject<R extends Type, T extends Type>(resultType: R, operand: Value<T>): Value<R>;
  /** `OpCopyObject` takes Operand. */
  copyObject<T extends Type>(operand: Value<T>): Value<T>;
  /** `OpTranspose` takes Matrix. Needs the capability Matrix. */
  transpose<R extends Type, T extends MatrixType>(resultType: R, matrix: Value<T>): Value<R>;
  /** `OpTranspose` takes Matrix. Needs the capability Matrix. */
  transpose<T extends MatrixType>(matrix: Value<T>): Value<Unchecked>;
  /** `OpSampledImage` takes Image, Sampler. */
  sampledImage<R extends Type, T extends ImageType>(resultType: R, image: Value<T>, sampler: Value<SamplerType>): Value<R>;
  /** `OpSampledImage` takes Image, Sampler. */
  sampledImage<T extends ImageType>(image: Value<T>, sampler: Value<SamplerType>): Value<SampledImageType<T>>;
  /** `OpImageSampleImplicitLod` takes Sampled Image, Coordinate, Image Operands (optional). Needs the capability Shader. */
  imageSampleImplicitLod<R extends Type, T extends SampledImageType>(resultType: R, sampledImage: Value<T> | Advice<"a texture needs a sampler: use b.sampledImage(texture, sampler) or b.combinedTexture">, coordinate: Value<Ints | Floats>, imageOperands?: image.ImplicitLodOperands | enums.ImageOperands, ...rest: (Value | number | readonly number[] | readonly (readonly number[])[])[]): Value<R>;
  /** `OpImageSampleImplicitLod` takes Sampled Image, Coordinate, Image Operands (optional). Needs the capability Shader. */
  imageSampleImplicitLod<T extends SampledImageType>(sampledImage: Value<T> | Advice<"a texture needs a sampler: use b.sampledImage(texture, sampler) or b.combinedTexture">, coordinate: Value<Ints | Floats>, imageOperands?: image.ImplicitLodOperands | enums.ImageOperands, ...rest: (Value | number | readonly number[] | readonly (readonly number[])[])[]): Value<VectorType<TexelOf<T>, 4>>;
  /** `OpImageSampleExplicitLod` takes Sampled Image, Coordinate, Image Operands. */
  imageSampleExplicitLod<R extends Type, T extends SampledImageType>(resultType: R, sampledImage: Value<T> | Advice<"a texture needs a sampler: use b.sampledImage(texture, sampler) or b.combinedTexture">, coordinate: Value<Ints | Floats>, imageOperands: image.ExplicitLodOperands | enums.ImageOperands, ...rest: (Value | number | readonly number[] | readonly (readonly number[])[])[]): Value<R>;
  /** `OpImageSampleExplicitLod` takes Sampled Image, Coordinate, Image Operands. */
  imageSampleExplicitLod<T extends SampledImageType>(sampledImage: Value<T> | Advice<"a texture needs a sampler: use b.sampledImage(texture, sampler) or b.combinedTexture">, coordinate: Value<Ints | Floats>, imageOperands: image.ExplicitLodOperands | enums.ImageOperands, ...rest: (Value | number | readonly number[] | readonly (readonly number[])[])[]): Value<VectorType<TexelOf<T>, 4>>;
  /** `OpImageSampleDrefImplicitLod` takes Sampled Image, Coordinate, Dref, Image Operands (optional). Needs the capability Shader. */
  imageSampleDrefImplicitLod<R extends Type, T extends SampledImageType>(resultType: R, sampledImage: Value<T> | Advice<"a texture needs a sampler: use b.sampledImage(texture, sampler) or b.combinedTexture">, coordinate: Value<Ints | Floats>, dRef: In<FloatType>, imageOperands?: image.ImplicitLodOperands | enums.ImageOperands, ...rest: (Value | number | readonly number[] | readonly (readonly number[])[])[]): Value<R>;
  /** `OpImageSampleDrefImplicitLod` takes Sampled Image, Coordinate, Dref, Image Operands (optional). Needs the capability Shader. */
  imageSampleDrefImplicitLod<T extends SampledImageType>(sampledImage: Value<T> | Advice<"a texture needs a sampler: use b.sampledImage(texture, sampler) or b.combinedTexture">, coordinate: Value<Ints | Floats>, dRef: In<FloatType>, imageOperands?: image.ImplicitLodOperands | enums.ImageOperands, ...rest: (Value | number | readonly number[] | readonly (readonly number[])[])[]): Value<TexelOf<T>>;
  /** `OpImageSampleDrefExplicitLod` takes Sampled Image, Coordinate, Dref, Image Operands. Needs the capability Shader. */
  imageSampleDrefExplicitLod<R extends Type, T extends SampledImageType>(resultType: R, sampledImage: Value<T> | Advice<"a texture needs a sampler: use b.sampledImage(texture, sampler) or b.combinedTexture">, coordinate: Value<Ints | Floats>, dRef: In<FloatType>, imageOperands: image.ExplicitLodOperands | enums.ImageOperands, ...rest: (Value | number | readonly number[] | readonly (readonly number[])[])[]): Value<R>;
  /** `OpImageSampleDrefExplicitLod` takes Sampled Image, Coordinate, Dref, Image Operands. Needs the capability Shader. */
  imageSampleDrefExplicitLod<T extends SampledImageType>(sampledImage: Value<T> | Advice<"a texture needs a sampler: use b.sampledImage(texture, sampler) or b.combinedTexture">, coordinate: Value<Ints | Floats>, dRef: In<FloatType>, imageOperands: image.ExplicitLodOperands | enums.ImageOperands, ...rest: (Value | number | readonly number[] | readonly (readonly number[])[])[]): Value<TexelOf<T>>;
  /** `OpImageSampleProjImplicitLod` takes Sampled Image, Coordinate, Image Operands (optional). Needs the capability Shader. */
  imageSampleProjImplicitLod<R extends Type, T extends SampledImageType>(resultType: R, sampledImage: Value<T> | Advice<"a texture needs a sampler: use b.sampledImage(texture, sampler) or b.combinedTexture">, coordinate: Value<Ints | Floats>, imageOperands?: image.ImplicitLodOperands | enums.ImageOperands, ...rest: (Value | number | readonly number[] | readonly (readonly number[])[])[]): Value<R>;
  /** `OpImageSampleProjImplicitLod` takes Sampled Image, Coordinate, Image Operands (optional). Needs the capability Shader. */
  imageSampleProjImplicitLod<T extends SampledImageType>(sampledImage: Value<T> | Advice<"a texture needs a sampler: use b.sampledImage(texture, sampler) or b.combinedTexture">, coordinate: Value<Ints | Floats>, imageOperands?: image.ImplicitLodOperands | enums.ImageOperands, ...rest: (Value | number | readonly number[] | readonly (readonly number[])[])[]): Value<VectorType<TexelOf<T>, 4>>;
  /** `OpImageSampleProjExplicitLod` takes Sampled Image, Coordinate, Image Operands. Needs the capability Shader. */
  imageSampleProjExplicitLod<R extends Type, T extends SampledImageType>(resultType: R, sampledImage: Value<T> | Advice<"a texture needs a sampler: use b.sampledImage(texture, sampler) or b.combinedTexture">, coordinate: Value<Ints | Floats>, imageOperands: image.ExplicitLodOperands | enums.ImageOperands, ...rest: (Value | number | readonly number[] | readonly (readonly number[])[])[]): Value<R>;
  /** `OpImageSampleProjExplicitLod` takes Sampled Image, Coordinate, Image Operands. Needs the capability Shader. */
  imageSampleProjExplicitLod<T extends SampledImageType>(sampledImage: Value<T> | Advice<"a texture needs a sampler: use b.sampledImage(texture, sampler) or b.combinedTexture">, coordinate: Value<Ints | Floats>, imageOperands: image.ExplicitLodOperands | enums.ImageOperands, ...rest: (Value | number | readonly number[] | readonly (readonly number[])[])[]): Value<VectorType<TexelOf<T>, 4>>;
  /** `OpImageSampleProjDrefImplicitLod` takes Sampled Image, Coordinate, Dref, Image Operands (optional). Needs the capability Shader. */
  imageSampleProjDrefImplicitLod<R extends Type, T extends SampledImageType>(resultType: R, sampledImage: Value<T> | Advice<"a texture needs a sampler: use b.sampledImage(texture, sampler) or b.combinedTexture">, coordinate: Value<Ints | Floats>, dRef: In<FloatType>, imageOperands?: image.ImplicitLodOperands | enums.ImageOperands, ...rest: (Value | number | readonly number[] | readonly (readonly number[])[])[]): Value<R>;
  /** `OpImageSampleProjDrefImplicitLod` takes Sampled Image, Coordinate, Dref, Image Operands (optional). Needs the capability Shader. */
  imageSampleProjDrefImplicitLod<T extends SampledImageType>(sampledImage: Value<T> | Advice<"a texture needs a sampler: use b.sampledImage(texture, sampler) or b.combinedTexture">, coordinate: Value<Ints | Floats>, dRef: In<FloatType>, imageOperands?: image.ImplicitLodOperands | enums.ImageOperands, ...rest: (Value | number | readonly number[] | readonly (readonly number[])[])[]): Value<TexelOf<T>>;
  /** `OpImageSampleProjDrefExplicitLod` takes Sampled Image, Coordinate, Dref, Image Operands. Needs the capability Shader. */
  imageSampleProjDrefExplicitLod<R extends Type, T extends SampledImageType>(resultType: R, sampledImage: Value<T> | Advice<"a texture needs a sampler: use b.sampledImage(texture, sampler) or b.combinedTexture">, coordinate: Value<Ints | Floats>, dRef: In<FloatType>, imageOperands: image.ExplicitLodOperands | enums.ImageOperands, ...rest: (Value | number | readonly number[] | readonly (readonly number[])[])[]): Value<R>;
  /** `OpImageSampleProjDrefExplicitLod` takes Sampled Image, Coordinate, Dref, Image Operands. Needs the capability Shader. */
  imageSampleProjDrefExplicitLod<T extends SampledImageType>(sampledImage: Value<T> | Advice<"a texture needs a sampler: use b.sampledImage(texture, sampler) or b.combinedTexture">, coordinate: Value<Ints | Floats>, dRef: In<FloatType>, imageOperands: image.ExplicitLodOperands | enums.ImageOperands, ...rest: (Value | number | readonly number[] | readonly (readonly number[])[])[]): Value<TexelOf<T>>;
  /** `OpImageFetch` takes Image, Coordinate, Image Operands (optional). */
  imageFetch<R extends Type, T extends ImageType>(resultType: R, image: Value<T>, coordinate: Value<Ints | Floats>, imageOperands?: image.FetchOperands | enums.ImageOperands, ...rest: (Value | number | readonly number[] | readonly (readonly number[])[])[]): Value<R>;
  /** `OpImageFetch` takes Image, Coordinate, Image Operands (optional). */
  imageFetch<T extends ImageType>(image: Value<T>, coordinate: Value<Ints | Floats>, imageOperands?: image.FetchOperands | enums.ImageOperands, ...rest: (Value | number | readonly number[] | readonly (readonly number[])[])[]): Value<VectorType<TexelOf<T>, 4>>;
  /** `OpImageGather` takes Sampled Image, Coordinate, Component, Image Operands (optional). Needs the capability Shader. */
  imageGather<R extends Type, T extends SampledImageType>(resultType: R, sampledImage: Value<T> | Advice<"a texture needs a sampler: use b.sampledImage(texture, sampler) or b.combinedTexture">, coordinate: Value<Floats>, component: In<IntType>, imageOperands?: image.GatherOperands | enums.ImageOperands, ...rest: (Value | number | readonly number[] | readonly (readonly number[])[])[]): Value<R>;
  /** `OpImageGather` takes Sampled Image, Coordinate, Component, Image Operands (optional). Needs the capability Shader. */
  imageGather<T extends SampledImageType>(sampledImage: Value<T> | Advice<"a texture needs a sampler: use b.sampledImage(texture, sampler) or b.combinedTexture">, coordinate: Value<Floats>, component: In<IntType>, imageOperands?: image.GatherOperands | enums.ImageOperands, ...rest: (Value | number | readonly number[] | readonly (readonly number[])[])[]): Value<VectorType<TexelOf<T>, 4>>;
  /** `OpImageDrefGather` takes Sampled Image, Coordinate, Dref, Image Operands (optional). Needs the capability Shader. */
  imageDrefGather<R extends Type, T extends SampledImageType>(resultType: R, sampledImage: Value<T> | Advice<"a texture needs a sampler: use b.sampledImage(texture, sampler) or b.combinedTexture">, coordinate: Value<Floats>, dRef: In<FloatType>, imageOperands?: image.GatherOperands | enums.ImageOperands, ...rest: (Value | number | readonly number[] | readonly (readonly number[])[])[]): Value<R>;
  /** `OpImageDrefGather` takes Sampled Image, Coordinate, Dref, Image Operands (optional). Needs the capability Shader. */
  imageDrefGather<T extends SampledImageType>(sampledImage: Value<T> | Advice<"a texture needs a sampler: use b.sampledImage(texture, sampler) or b.combinedTexture">, coordinate: Value<Floats>, dRef: In<FloatType>, imageOperands?: image.GatherOperands | enums.ImageOperands, ...rest: (Value | number | readonly number[] | readonly (readonly number[])[])[]): Value<VectorType<TexelOf<T>, 4>>;
  /** `OpImageRead` takes Image, Coordinate, Image Operands (optional). */
  imageRead<R extends Type, T extends ImageType>(resultType: R, image: Value<T>, coordinate: Value<Ints | Floats>, imageOperands?: image.ReadOperands | enums.ImageOperands, ...rest: (Value | number | readonly number[] | readonly (readonly number[])[])[]): Value<R>;
  /** `OpImageRead` takes Image, Coordinate, Image Operands (optional). */
  imageRead<T extends ImageType>(image: Value<T>, coordinate: Value<Ints | Floats>, imageOperands?: image.ReadOperands | enums.ImageOperands, ...rest: (Value | number | readonly number[] | readonly (readonly number[])[])[]): Value<VectorType<TexelOf<T>, 4>>;
  /** `OpImageWrite` takes Image, Coordinate, Texel, Image Operands (optional). */
  imageWrite(image: Value<ImageType>, coordinate: Value<Ints | Floats>, texel: Value<Ints | Floats>, imageOperands?: image.WriteOperands | enums.ImageOperands, ...rest: (Value | number | readonly number[] | readonly (readonly number[])[])[]): void;
  /** `OpImage` takes Sampled Image. */
  image<R extends Type, T extends SampledImageType>(resultType: R, sampledImage: Value<T> | Advice<"a texture needs a sampler: use b.sampledImage(texture, sampler) or b.combinedTexture">): Value<R>;
  /** `OpImage` takes Sampled Image. */
  image<T extends SampledImageType>(sampledImage: Value<T> | Advice<"a texture needs a sampler: use b.sampledImage(texture, sampler) or b.combinedTexture">): Value<T["element"]>;
  /** `OpImageQueryFormat` takes Image. Needs the capability Kernel. */
  imageQueryFormat<R extends Type>(resultType: R, image: Value<ImageType>): Value<R>;
  /** `OpImageQueryFormat` takes Image. Needs the capability Kernel. */
  imageQueryFormat(image: Value<ImageType>): Value<IntType<32, false>>;
  /** `OpImageQueryOrder` takes Image. Needs the capability Kernel. */
  imageQueryOrder<R extends Type>(resultType: R, image: Value<ImageType>): Value<R>;
  /** `OpImageQueryOrder` takes Image. Needs the capability Kernel. */
  imageQueryOrder(image: Value<ImageType>): Value<IntType<32, false>>;
  /** `OpImageQuerySizeLod` takes Image, Level of Detail. Needs the capability Kernel or ImageQuery. */
  imageQuerySizeLod<R extends Type, T extends ImageType>(resultType: R, image: Value<T>, levelOfDetail: In<IntType>): Value<R>;
  /** `OpImageQuerySizeLod` takes Image, Level of Detail. Needs the capability Kernel or ImageQuery. */
  imageQuerySizeLod<T extends ImageType>(image: Value<T>, levelOfDetail: In<IntType>): Value<Unchecked>;
  /** `OpImageQuerySize` takes Image. Needs the capability Kernel or ImageQuery. */
  imageQuerySize<R extends Type, T extends ImageType>(resultType: R, image: Value<T>): Value<R>;
  /** `OpImageQuerySize` takes Image. Needs the capability Kernel or ImageQuery. */
  imageQuerySize<T extends ImageType>(image: Value<T>): Value<Unchecked>;
  /** `OpImageQueryLod` takes Sampled Image, Coordinate. Needs the capability ImageQuery. */
  imageQueryLod<R extends Type>(resultType: R, sampledImage: Value<SampledImageType> | Advice<"a texture needs a sampler: use b.sampledImage(texture, sampler) or b.combinedTexture">, coordinate: Value<Ints | Floats>): Value<R>;
  /** `OpImageQueryLod` takes Sampled Image, Coordinate. Needs the capability ImageQuery. */
  imageQueryLod(sampledImage: Value<SampledImageType> | Advice<"a texture needs a sampler: use b.sampledImage(texture, sampler) or b.combinedTexture">, coordinate: Value<Ints | Floats>): Value<VectorType<FloatType<32>, 2>>;
  /** `OpImageQueryLevels` takes Image. Needs the capability Kernel or ImageQuery. */
  imageQueryLevels<R extends Type>(resultType: R, image: Value<ImageType>): Value<R>;
  /** `OpImageQueryLevels` takes Image. Needs the capability Kernel or ImageQuery. */
  imageQueryLevels(image: Value<ImageType>): Value<IntType<32, false>>;
  /** `OpImageQuerySamples` takes Image. Needs the capability Kernel or ImageQuery. */
  imageQuerySamples<R extends Type>(resultType: R, image: Value<ImageType>): Value<R>;
  /** `OpImageQuerySamples` takes Image. Needs the capability Kernel or ImageQuery. */
  imageQuerySamples(image: Value<ImageType>): Value<IntType<32, false>>;
  /** `OpConvertFToU` takes Float Value. */
  convertFToU<R extends Ints, T extends Floats>(resultType: R, floatValue: Value<T>): Value<R>;
  /** `OpConvertFToS` takes Float Value. */
  convertFToS<R extends Ints, T extends Floats>(resultType: R, floatValue: Value<T>): Value<R>;
  /** `OpConvertSToF` takes Signed Value. */
  convertSToF<R extends Floats, T extends Ints>(resultType: R, signedValue: Value<T>): Value<R>;
  /** `OpConvertUToF` takes Unsigned Value. */
  convertUToF<R extends Floats, T extends Ints>(resultType: R, unsignedValue: Value<T>): Value<R>;
  /** `OpUConvert` takes Unsigned Value. */
  uConvert<R extends Ints | Floats, T extends Ints>(resultType: R, unsignedValue: Value<T>): Value<R>;
  /** `OpSConvert` takes Signed Value. */
  sConvert<R extends Ints | Floats, T extends Ints>(resultType: R, signedValue: Value<T>): Value<R>;
  /** `OpFConvert` takes Float Value. */
  fConvert<R extends Ints | Floats, T extends Floats>(resultType: R, floatValue: Value<T>): Value<R>;
  /** `OpQuantizeToF16` takes Value. Needs the capability Shader. */
  quantizeToF16<R extends Type, T extends Floats>(resultType: R, value: Value<T>): Value<R>;
  /** `OpQuantizeToF16` takes Value. Needs the capability Shader. */
  quantizeToF16<T extends Floats>(value: Value<T>): Value<T>;
  /** `OpConvertPtrToU` takes Pointer. Needs the capability Addresses or PhysicalStorageBufferAddresses. */
  convertPtrToU<R extends Type>(resultType: R, pointer: Ref): Value<R>;
  /** `OpSatConvertSToU` takes Signed Value. Needs the capability Kernel. */
  satConvertSToU<R extends Ints, T extends Ints>(resultType: R, signedValue: Value<T>): Value<R>;
  /** `OpSatConvertUToS` takes Unsigned Value. Needs the capability Kernel. */
  satConvertUToS<R extends Ints, T extends Ints>(resultType: R, unsignedValue: Value<T>): Value<R>;
  /** `OpConvertUToPtr` takes Integer Value. Needs the capability Addresses or PhysicalStorageBufferAddresses. */
  convertUToPtr<R extends Type>(resultType: R, integerValue: Ref): Value<R>;
  /** `OpPtrCastToGeneric` takes Pointer. Needs the capability Kernel. */
  ptrCastToGeneric<R extends Type>(resultType: R, pointer: Ref): Value<R>;
  /** `OpGenericCastToPtr` takes Pointer. Needs the capability Kernel. */
  genericCastToPtr<R extends Type>(resultType: R, pointer: Ref): Value<R>;
  /** `OpGenericCastToPtrExplicit` takes Pointer, Storage. Needs the capability Kernel. */
  genericCastToPtrExplicit<R extends Type>(resultType: R, pointer: Ref, storage: enums.StorageClass): Value<R>;
  /** `OpBitcast` takes Operand. */
  bitcast<R extends Ints | Floats | PointerType, T extends Type>(resultType: R, operand: Value<T>): Value<R>;
  /** `OpSNegate` takes Operand. */
  sNegate<R extends Type, T extends Ints>(resultType: R, operand: Value<T>): Value<R>;
  /** `OpSNegate` takes Operand. */
  sNegate<T extends Ints>(operand: Value<T>): Value<T>;
  /** `OpFNegate` takes Operand. */
  fNegate<R extends Type, T extends Floats>(resultType: R, operand: Value<T>): Value<R>;
  /** `OpFNegate` takes Operand. */
  fNegate<T extends Floats>(operand: Value<T>): Value<T>;
  /** `OpIAdd` takes Operand 1, Operand 2. */
  iAdd<R extends Type, T extends Ints>(resultType: R, operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Value<AnySign<T>>> | number | bigint): Value<R>;
  /** `OpIAdd` takes Operand 1, Operand 2. */
  iAdd<T extends Ints>(operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Value<AnySign<T>>> | number | bigint): Value<T>;
  /** `OpFAdd` takes Operand 1, Operand 2. */
  fAdd<R extends Type, T extends Floats>(resultType: R, operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `OpFAdd` takes Operand 1, Operand 2. */
  fAdd<T extends Floats>(operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `OpISub` takes Operand 1, Operand 2. */
  iSub<R extends Type, T extends Ints>(resultType: R, operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Value<AnySign<T>>> | number | bigint): Value<R>;
  /** `OpISub` takes Operand 1, Operand 2. */
  iSub<T extends Ints>(operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Value<AnySign<T>>> | number | bigint): Value<T>;
  /** `OpFSub` takes Operand 1, Operand 2. */
  fSub<R extends Type, T extends Floats>(resultType: R, operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `OpFSub` takes Operand 1, Operand 2. */
  fSub<T extends Floats>(operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `OpIMul` takes Operand 1, Operand 2. */
  iMul<R extends Type, T extends Ints>(resultType: R, operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Value<AnySign<T>>> | number | bigint): Value<R>;
  /** `OpIMul` takes Operand 1, Operand 2. */
  iMul<T extends Ints>(operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Value<AnySign<T>>> | number | bigint): Value<T>;
  /** `OpFMul` takes Operand 1, Operand 2. */
  fMul<R extends Type, T extends Floats>(resultType: R, operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `OpFMul` takes Operand 1, Operand 2. */
  fMul<T extends Floats>(operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `OpUDiv` takes Operand 1, Operand 2. */
  uDiv<R extends Type, T extends Ints>(resultType: R, operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `OpUDiv` takes Operand 1, Operand 2. */
  uDiv<T extends Ints>(operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `OpSDiv` takes Operand 1, Operand 2. */
  sDiv<R extends Type, T extends Ints>(resultType: R, operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Value<AnySign<T>>> | number | bigint): Value<R>;
  /** `OpSDiv` takes Operand 1, Operand 2. */
  sDiv<T extends Ints>(operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Value<AnySign<T>>> | number | bigint): Value<T>;
  /** `OpFDiv` takes Operand 1, Operand 2. */
  fDiv<R extends Type, T extends Floats>(resultType: R, operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `OpFDiv` takes Operand 1, Operand 2. */
  fDiv<T extends Floats>(operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `OpUMod` takes Operand 1, Operand 2. */
  uMod<R extends Type, T extends Ints>(resultType: R, operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `OpUMod` takes Operand 1, Operand 2. */
  uMod<T extends Ints>(operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `OpSRem` takes Operand 1, Operand 2. */
  sRem<R extends Type, T extends Ints>(resultType: R, operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Value<AnySign<T>>> | number | bigint): Value<R>;
  /** `OpSRem` takes Operand 1, Operand 2. */
  sRem<T extends Ints>(operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Value<AnySign<T>>> | number | bigint): Value<T>;
  /** `OpSMod` takes Operand 1, Operand 2. */
  sMod<R extends Type, T extends Ints>(resultType: R, operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Value<AnySign<T>>> | number | bigint): Value<R>;
  /** `OpSMod` takes Operand 1, Operand 2. */
  sMod<T extends Ints>(operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Value<AnySign<T>>> | number | bigint): Value<T>;
  /** `OpFRem` takes Operand 1, Operand 2. */
  fRem<R extends Type, T extends Floats>(resultType: R, operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `OpFRem` takes Operand 1, Operand 2. */
  fRem<T extends Floats>(operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `OpFMod` takes Operand 1, Operand 2. */
  fMod<R extends Type, T extends Floats>(resultType: R, operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `OpFMod` takes Operand 1, Operand 2. */
  fMod<T extends Floats>(operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `OpVectorTimesScalar` takes Vector, Scalar. */
  vectorTimesScalar<R extends Type, T extends VectorType<FloatType>>(resultType: R, vector: Value<T>, scalar: NoInfer<In<Extract<ScalarOf<T>, Type>>>): Value<R>;
  /** `OpVectorTimesScalar` takes Vector, Scalar. */
  vectorTimesScalar<T extends VectorType<FloatType>>(vector: Value<T>, scalar: NoInfer<In<Extract<ScalarOf<T>, Type>>>): Value<T>;
  /** `OpMatrixTimesScalar` takes Matrix, Scalar. Needs the capability Matrix. */
  matrixTimesScalar<R extends Type, T extends MatrixType>(resultType: R, matrix: Value<T>, scalar: NoInfer<In<Extract<ScalarOf<T>, Type>>>): Value<R>;
  /** `OpMatrixTimesScalar` takes Matrix, Scalar. Needs the capability Matrix. */
  matrixTimesScalar<T extends MatrixType>(matrix: Value<T>, scalar: NoInfer<In<Extract<ScalarOf<T>, Type>>>): Value<T>;
  /** `OpVectorTimesMatrix` takes Vector, Matrix. Needs the capability Matrix. */
  vectorTimesMatrix<R extends Type>(resultType: R, vector: Value<VectorType<FloatType>>, matrix: Value<MatrixType>): Value<R>;
  /** `OpVectorTimesMatrix` takes Vector, Matrix. Needs the capability Matrix. */
  vectorTimesMatrix(vector: Value<VectorType<FloatType>>, matrix: Value<MatrixType>): Value<Unchecked>;
  /** `OpMatrixTimesVector` takes Matrix, Vector. Needs the capability Matrix. */
  matrixTimesVector<R extends Type, T extends MatrixType>(resultType: R, matrix: Value<T>, vector: Value<VectorType<FloatType>>): Value<R>;
  /** `OpMatrixTimesVector` takes Matrix, Vector. Needs the capability Matrix. */
  matrixTimesVector<T extends MatrixType>(matrix: Value<T>, vector: Value<VectorType<FloatType>>): Value<T["element"]>;
  /** `OpMatrixTimesMatrix` takes LeftMatrix, RightMatrix. Needs the capability Matrix. */
  matrixTimesMatrix<R extends Type>(resultType: R, leftMatrix: Value<MatrixType>, rightMatrix: Value<MatrixType>): Value<R>;
  /** `OpMatrixTimesMatrix` takes LeftMatrix, RightMatrix. Needs the capability Matrix. */
  matrixTimesMatrix(leftMatrix: Value<MatrixType>, rightMatrix: Value<MatrixType>): Value<Unchecked>;
  /** `OpOuterProduct` takes Vector 1, Vector 2. Needs the capability Matrix. */
  outerProduct<R extends Type>(resultType: R, vector1: Value<VectorType<FloatType>>, vector2: Value<VectorType<FloatType>>): Value<R>;
  /** `OpOuterProduct` takes Vector 1, Vector 2. Needs the capability Matrix. */
  outerProduct(vector1: Value<VectorType<FloatType>>, vector2: Value<VectorType<FloatType>>): Value<Unchecked>;
  /** `OpDot` takes Vector 1, Vector 2. */
  dot<R extends Type, T extends VectorType<FloatType>>(resultType: R, vector1: Value<T>, vector2: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `OpDot` takes Vector 1, Vector 2. */
  dot<T extends VectorType<FloatType>>(vector1: Value<T>, vector2: Value<T> | NoInfer<Literal<T>>): Value<Extract<ScalarOf<T>, Type>>;
  /** `OpIAddCarry` takes Operand 1, Operand 2. */
  iAddCarry<R extends Type, T extends Ints>(resultType: R, operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `OpIAddCarry` takes Operand 1, Operand 2. */
  iAddCarry<T extends Ints>(operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Literal<T>>): Value<StructType<readonly [T, T]>>;
  /** `OpISubBorrow` takes Operand 1, Operand 2. */
  iSubBorrow<R extends Type, T extends Ints>(resultType: R, operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `OpISubBorrow` takes Operand 1, Operand 2. */
  iSubBorrow<T extends Ints>(operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Literal<T>>): Value<StructType<readonly [T, T]>>;
  /** `OpUMulExtended` takes Operand 1, Operand 2. */
  uMulExtended<R extends Type, T extends Ints>(resultType: R, operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `OpUMulExtended` takes Operand 1, Operand 2. */
  uMulExtended<T extends Ints>(operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Literal<T>>): Value<StructType<readonly [T, T]>>;
  /** `OpSMulExtended` takes Operand 1, Operand 2. */
  sMulExtended<R extends Type, T extends Ints>(resultType: R, operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `OpSMulExtended` takes Operand 1, Operand 2. */
  sMulExtended<T extends Ints>(operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Literal<T>>): Value<StructType<readonly [T, T]>>;
  /** `OpAny` takes Vector. */
  any<R extends Type>(resultType: R, vector: Value<VectorType<BoolType>>): Value<R>;
  /** `OpAny` takes Vector. */
  any(vector: Value<VectorType<BoolType>>): Value<BoolType>;
  /** `OpAll` takes Vector. */
  all<R extends Type>(resultType: R, vector: Value<VectorType<BoolType>>): Value<R>;
  /** `OpAll` takes Vector. */
  all(vector: Value<VectorType<BoolType>>): Value<BoolType>;
  /** `OpIsNan` takes x. */
  isNan<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `OpIsNan` takes x. */
  isNan<T extends Floats>(x: Value<T>): Value<Lanes<T, BoolType>>;
  /** `OpIsInf` takes x. */
  isInf<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `OpIsInf` takes x. */
  isInf<T extends Floats>(x: Value<T>): Value<Lanes<T, BoolType>>;
  /** `OpIsFinite` takes x. Needs the capability Kernel. */
  isFinite<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `OpIsFinite` takes x. Needs the capability Kernel. */
  isFinite<T extends Floats>(x: Value<T>): Value<Lanes<T, BoolType>>;
  /** `OpIsNormal` takes x. Needs the capability Kernel. */
  isNormal<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `OpIsNormal` takes x. Needs the capability Kernel. */
  isNormal<T extends Floats>(x: Value<T>): Value<Lanes<T, BoolType>>;
  /** `OpSignBitSet` takes x. Needs the capability Kernel. */
  signBitSet<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `OpSignBitSet` takes x. Needs the capability Kernel. */
  signBitSet<T extends Floats>(x: Value<T>): Value<Lanes<T, BoolType>>;
  /** `OpLessOrGreater` takes x, y. Needs the capability Kernel. */
  lessOrGreater<R extends Type, T extends Floats>(resultType: R, x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `OpLessOrGreater` takes x, y. Needs the capability Kernel. */
  lessOrGreater<T extends Floats>(x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<Lanes<T, BoolType>>;
  /** `OpOrdered` takes x, y. Needs the capability Kernel. */
  ordered<R extends Type, T extends Floats>(resultType: R, x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `OpOrdered` takes x, y. Needs the capability Kernel. */
  ordered<T extends Floats>(x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<Lanes<T, BoolType>>;
  /** `OpUnordered` takes x, y. Needs the capability Kernel. */
  unordered<R extends Type, T extends Floats>(resultType: R, x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `OpUnordered` takes x, y. Needs the capability Kernel. */
  unordered<T extends Floats>(x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<Lanes<T, BoolType>>;
  /** `OpLogicalEqual` takes Operand 1, Operand 2. */
  logicalEqual<R extends Type, T extends Bools>(resultType: R, operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `OpLogicalEqual` takes Operand 1, Operand 2. */
  logicalEqual<T extends Bools>(operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `OpLogicalNotEqual` takes Operand 1, Operand 2. */
  logicalNotEqual<R extends Type, T extends Bools>(resultType: R, operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `OpLogicalNotEqual` takes Operand 1, Operand 2. */
  logicalNotEqual<T extends Bools>(operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `OpLogicalOr` takes Operand 1, Operand 2. */
  logicalOr<R extends Type, T extends Bools>(resultType: R, operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `OpLogicalOr` takes Operand 1, Operand 2. */
  logicalOr<T extends Bools>(operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `OpLogicalAnd` takes Operand 1, Operand 2. */
  logicalAnd<R extends Type, T extends Bools>(resultType: R, operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `OpLogicalAnd` takes Operand 1, Operand 2. */
  logicalAnd<T extends Bools>(operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `OpLogicalNot` takes Operand. */
  logicalNot<R extends Type, T extends Bools>(resultType: R, operand: Value<T>): Value<R>;
  /** `OpLogicalNot` takes Operand. */
  logicalNot<T extends Bools>(operand: Value<T>): Value<T>;
  /** `OpSelect` takes Condition, Object 1, Object 2. */
  select<R extends Type, T extends Type>(resultType: R, condition: Value<Bools> | boolean, object1: Value<T> | NoInfer<Literal<T>>, object2: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `OpSelect` takes Condition, Object 1, Object 2. */
  select<T extends Type>(condition: Value<Bools> | boolean, object1: Value<T> | NoInfer<Literal<T>>, object2: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `OpIEqual` takes Operand 1, Operand 2. */
  iEqual<R extends Type, T extends Ints>(resultType: R, operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Value<AnySign<T>>> | number | bigint): Value<R>;
  /** `OpIEqual` takes Operand 1, Operand 2. */
  iEqual<T extends Ints>(operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Value<AnySign<T>>> | number | bigint): Value<Lanes<T, BoolType>>;
  /** `OpINotEqual` takes Operand 1, Operand 2. */
  iNotEqual<R extends Type, T extends Ints>(resultType: R, operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Value<AnySign<T>>> | number | bigint): Value<R>;
  /** `OpINotEqual` takes Operand 1, Operand 2. */
  iNotEqual<T extends Ints>(operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Value<AnySign<T>>> | number | bigint): Value<Lanes<T, BoolType>>;
  /** `OpUGreaterThan` takes Operand 1, Operand 2. */
  uGreaterThan<R extends Type, T extends Ints>(resultType: R, operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Value<AnySign<T>>> | number | bigint): Value<R>;
  /** `OpUGreaterThan` takes Operand 1, Operand 2. */
  uGreaterThan<T extends Ints>(operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Value<AnySign<T>>> | number | bigint): Value<Lanes<T, BoolType>>;
  /** `OpSGreaterThan` takes Operand 1, Operand 2. */
  sGreaterThan<R extends Type, T extends Ints>(resultType: R, operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Value<AnySign<T>>> | number | bigint): Value<R>;
  /** `OpSGreaterThan` takes Operand 1, Operand 2. */
  sGreaterThan<T extends Ints>(operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Value<AnySign<T>>> | number | bigint): Value<Lanes<T, BoolType>>;
  /** `OpUGreaterThanEqual` takes Operand 1, Operand 2. */
  uGreaterThanEqual<R extends Type, T extends Ints>(resultType: R, operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Value<AnySign<T>>> | number | bigint): Value<R>;
  /** `OpUGreaterThanEqual` takes Operand 1, Operand 2. */
  uGreaterThanEqual<T extends Ints>(operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Value<AnySign<T>>> | number | bigint): Value<Lanes<T, BoolType>>;
  /** `OpSGreaterThanEqual` takes Operand 1, Operand 2. */
  sGreaterThanEqual<R extends Type, T extends Ints>(resultType: R, operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Value<AnySign<T>>> | number | bigint): Value<R>;
  /** `OpSGreaterThanEqual` takes Operand 1, Operand 2. */
  sGreaterThanEqual<T extends Ints>(operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Value<AnySign<T>>> | number | bigint): Value<Lanes<T, BoolType>>;
  /** `OpULessThan` takes Operand 1, Operand 2. */
  uLessThan<R extends Type, T extends Ints>(resultType: R, operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Value<AnySign<T>>> | number | bigint): Value<R>;
  /** `OpULessThan` takes Operand 1, Operand 2. */
  uLessThan<T extends Ints>(operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Value<AnySign<T>>> | number | bigint): Value<Lanes<T, BoolType>>;
  /** `OpSLessThan` takes Operand 1, Operand 2. */
  sLessThan<R extends Type, T extends Ints>(resultType: R, operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Value<AnySign<T>>> | number | bigint): Value<R>;
  /** `OpSLessThan` takes Operand 1, Operand 2. */
  sLessThan<T extends Ints>(operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Value<AnySign<T>>> | number | bigint): Value<Lanes<T, BoolType>>;
  /** `OpULessThanEqual` takes Operand 1, Operand 2. */
  uLessThanEqual<R extends Type, T extends Ints>(resultType: R, operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Value<AnySign<T>>> | number | bigint): Value<R>;
  /** `OpULessThanEqual` takes Operand 1, Operand 2. */
  uLessThanEqual<T extends Ints>(operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Value<AnySign<T>>> | number | bigint): Value<Lanes<T, BoolType>>;
  /** `OpSLessThanEqual` takes Operand 1, Operand 2. */
  sLessThanEqual<R extends Type, T extends Ints>(resultType: R, operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Value<AnySign<T>>> | number | bigint): Value<R>;
  /** `OpSLessThanEqual` takes Operand 1, Operand 2. */
  sLessThanEqual<T extends Ints>(operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Value<AnySign<T>>> | number | bigint): Value<Lanes<T, BoolType>>;
  /** `OpFOrdEqual` takes Operand 1, Operand 2. */
  fOrdEqual<R extends Type, T extends Floats>(resultType: R, operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `OpFOrdEqual` takes Operand 1, Operand 2. */
  fOrdEqual<T extends Floats>(operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Literal<T>>): Value<Lanes<T, BoolType>>;
  /** `OpFUnordEqual` takes Operand 1, Operand 2. */
  fUnordEqual<R extends Type, T extends Floats>(resultType: R, operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `OpFUnordEqual` takes Operand 1, Operand 2. */
  fUnordEqual<T extends Floats>(operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Literal<T>>): Value<Lanes<T, BoolType>>;
  /** `OpFOrdNotEqual` takes Operand 1, Operand 2. */
  fOrdNotEqual<R extends Type, T extends Floats>(resultType: R, operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `OpFOrdNotEqual` takes Operand 1, Operand 2. */
  fOrdNotEqual<T extends Floats>(operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Literal<T>>): Value<Lanes<T, BoolType>>;
  /** `OpFUnordNotEqual` takes Operand 1, Operand 2. */
  fUnordNotEqual<R extends Type, T extends Floats>(resultType: R, operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `OpFUnordNotEqual` takes Operand 1, Operand 2. */
  fUnordNotEqual<T extends Floats>(operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Literal<T>>): Value<Lanes<T, BoolType>>;
  /** `OpFOrdLessThan` takes Operand 1, Operand 2. */
  fOrdLessThan<R extends Type, T extends Floats>(resultType: R, operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `OpFOrdLessThan` takes Operand 1, Operand 2. */
  fOrdLessThan<T extends Floats>(operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Literal<T>>): Value<Lanes<T, BoolType>>;
  /** `OpFUnordLessThan` takes Operand 1, Operand 2. */
  fUnordLessThan<R extends Type, T extends Floats>(resultType: R, operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `OpFUnordLessThan` takes Operand 1, Operand 2. */
  fUnordLessThan<T extends Floats>(operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Literal<T>>): Value<Lanes<T, BoolType>>;
  /** `OpFOrdGreaterThan` takes Operand 1, Operand 2. */
  fOrdGreaterThan<R extends Type, T extends Floats>(resultType: R, operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `OpFOrdGreaterThan` takes Operand 1, Operand 2. */
  fOrdGreaterThan<T extends Floats>(operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Literal<T>>): Value<Lanes<T, BoolType>>;
  /** `OpFUnordGreaterThan` takes Operand 1, Operand 2. */
  fUnordGreaterThan<R extends Type, T extends Floats>(resultType: R, operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `OpFUnordGreaterThan` takes Operand 1, Operand 2. */
  fUnordGreaterThan<T extends Floats>(operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Literal<T>>): Value<Lanes<T, BoolType>>;
  /** `OpFOrdLessThanEqual` takes Operand 1, Operand 2. */
  fOrdLessThanEqual<R extends Type, T extends Floats>(resultType: R, operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `OpFOrdLessThanEqual` takes Operand 1, Operand 2. */
  fOrdLessThanEqual<T extends Floats>(operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Literal<T>>): Value<Lanes<T, BoolType>>;
  /** `OpFUnordLessThanEqual` takes Operand 1, Operand 2. */
  fUnordLessThanEqual<R extends Type, T extends Floats>(resultType: R, operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `OpFUnordLessThanEqual` takes Operand 1, Operand 2. */
  fUnordLessThanEqual<T extends Floats>(operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Literal<T>>): Value<Lanes<T, BoolType>>;
  /** `OpFOrdGreaterThanEqual` takes Operand 1, Operand 2. */
  fOrdGreaterThanEqual<R extends Type, T extends Floats>(resultType: R, operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `OpFOrdGreaterThanEqual` takes Operand 1, Operand 2. */
  fOrdGreaterThanEqual<T extends Floats>(operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Literal<T>>): Value<Lanes<T, BoolType>>;
  /** `OpFUnordGreaterThanEqual` takes Operand 1, Operand 2. */
  fUnordGreaterThanEqual<R extends Type, T extends Floats>(resultType: R, operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `OpFUnordGreaterThanEqual` takes Operand 1, Operand 2. */
  fUnordGreaterThanEqual<T extends Floats>(operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Literal<T>>): Value<Lanes<T, BoolType>>;
  /** `OpShiftRightLogical` takes Base, Shift. */
  shiftRightLogical<R extends Type, T extends Ints>(resultType: R, base: Value<T>, shift: NoInfer<Value<Lanes<T, IntType>>> | number): Value<R>;
  /** `OpShiftRightLogical` takes Base, Shift. */
  shiftRightLogical<T extends Ints>(base: Value<T>, shift: NoInfer<Value<Lanes<T, IntType>>> | number): Value<T>;
  /** `OpShiftRightArithmetic` takes Base, Shift. */
  shiftRightArithmetic<R extends Type, T extends Ints>(resultType: R, base: Value<T>, shift: NoInfer<Value<Lanes<T, IntType>>> | number): Value<R>;
  /** `OpShiftRightArithmetic` takes Base, Shift. */
  shiftRightArithmetic<T extends Ints>(base: Value<T>, shift: NoInfer<Value<Lanes<T, IntType>>> | number): Value<T>;
  /** `OpShiftLeftLogical` takes Base, Shift. */
  shiftLeftLogical<R extends Type, T extends Ints>(resultType: R, base: Value<T>, shift: NoInfer<Value<Lanes<T, IntType>>> | number): Value<R>;
  /** `OpShiftLeftLogical` takes Base, Shift. */
  shiftLeftLogical<T extends Ints>(base: Value<T>, shift: NoInfer<Value<Lanes<T, IntType>>> | number): Value<T>;
  /** `OpBitwiseOr` takes Operand 1, Operand 2. */
  bitwiseOr<R extends Type, T extends Ints>(resultType: R, operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Value<AnySign<T>>> | number | bigint): Value<R>;
  /** `OpBitwiseOr` takes Operand 1, Operand 2. */
  bitwiseOr<T extends Ints>(operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Value<AnySign<T>>> | number | bigint): Value<T>;
  /** `OpBitwiseXor` takes Operand 1, Operand 2. */
  bitwiseXor<R extends Type, T extends Ints>(resultType: R, operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Value<AnySign<T>>> | number | bigint): Value<R>;
  /** `OpBitwiseXor` takes Operand 1, Operand 2. */
  bitwiseXor<T extends Ints>(operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Value<AnySign<T>>> | number | bigint): Value<T>;
  /** `OpBitwiseAnd` takes Operand 1, Operand 2. */
  bitwiseAnd<R extends Type, T extends Ints>(resultType: R, operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Value<AnySign<T>>> | number | bigint): Value<R>;
  /** `OpBitwiseAnd` takes Operand 1, Operand 2. */
  bitwiseAnd<T extends Ints>(operand1: Value<T> | NoInfer<Literal<T>>, operand2: Value<T> | NoInfer<Value<AnySign<T>>> | number | bigint): Value<T>;
  /** `OpNot` takes Operand. */
  not<R extends Type, T extends Ints>(resultType: R, operand: Value<T>): Value<R>;
  /** `OpNot` takes Operand. */
  not<T extends Ints>(operand: Value<T>): Value<T>;
  /** `OpBitFieldInsert` takes Base, Insert, Offset, Count. Needs the capability Shader or BitInstructions. */
  bitFieldInsert<R extends Type, T extends Ints>(resultType: R, base: Value<T> | NoInfer<Literal<T>>, insert: Value<T> | NoInfer<Literal<T>>, offset: In<IntType>, count: In<IntType>): Value<R>;
  /** `OpBitFieldInsert` takes Base, Insert, Offset, Count. Needs the capability Shader or BitInstructions. */
  bitFieldInsert<T extends Ints>(base: Value<T> | NoInfer<Literal<T>>, insert: Value<T> | NoInfer<Literal<T>>, offset: In<IntType>, count: In<IntType>): Value<T>;
  /** `OpBitFieldSExtract` takes Base, Offset, Count. Needs the capability Shader or BitInstructions. */
  bitFieldSExtract<R extends Type, T extends Ints>(resultType: R, base: Value<T>, offset: In<IntType>, count: In<IntType>): Value<R>;
  /** `OpBitFieldSExtract` takes Base, Offset, Count. Needs the capability Shader or BitInstructions. */
  bitFieldSExtract<T extends Ints>(base: Value<T>, offset: In<IntType>, count: In<IntType>): Value<T>;
  /** `OpBitFieldUExtract` takes Base, Offset, Count. Needs the capability Shader or BitInstructions. */
  bitFieldUExtract<R extends Type, T extends Ints>(resultType: R, base: Value<T>, offset: In<IntType>, count: In<IntType>): Value<R>;
  /** `OpBitFieldUExtract` takes Base, Offset, Count. Needs the capability Shader or BitInstructions. */
  bitFieldUExtract<T extends Ints>(base: Value<T>, offset: In<IntType>, count: In<IntType>): Value<T>;
  /** `OpBitReverse` takes Base. Needs the capability Shader or BitInstructions. */
  bitReverse<R extends Type, T extends Ints>(resultType: R, base: Value<T>): Value<R>;
  /** `OpBitReverse` takes Base. Needs the capability Shader or BitInstructions. */
  bitReverse<T extends Ints>(base: Value<T>): Value<T>;
  /** `OpBitCount` takes Base. */
  bitCount<R extends Type, T extends Ints>(resultType: R, base: Value<T>): Value<R>;
  /** `OpBitCount` takes Base. */
  bitCount<T extends Ints>(base: Value<T>): Value<T>;
  /** `OpDPdx` takes P. Needs the capability Shader. */
  dPdx<R extends Type, T extends Floats>(resultType: R, p: Value<T>): Value<R>;
  /** `OpDPdx` takes P. Needs the capability Shader. */
  dPdx<T extends Floats>(p: Value<T>): Value<T>;
  /** `OpDPdy` takes P. Needs the capability Shader. */
  dPdy<R extends Type, T extends Floats>(resultType: R, p: Value<T>): Value<R>;
  /** `OpDPdy` takes P. Needs the capability Shader. */
  dPdy<T extends Floats>(p: Value<T>): Value<T>;
  /** `OpFwidth` takes P. Needs the capability Shader. */
  fwidth<R extends Type, T extends Floats>(resultType: R, p: Value<T>): Value<R>;
  /** `OpFwidth` takes P. Needs the capability Shader. */
  fwidth<T extends Floats>(p: Value<T>): Value<T>;
  /** `OpDPdxFine` takes P. Needs the capability DerivativeControl. */
  dPdxFine<R extends Type, T extends Floats>(resultType: R, p: Value<T>): Value<R>;
  /** `OpDPdxFine` takes P. Needs the capability DerivativeControl. */
  dPdxFine<T extends Floats>(p: Value<T>): Value<T>;
  /** `OpDPdyFine` takes P. Needs the capability DerivativeControl. */
  dPdyFine<R extends Type, T extends Floats>(resultType: R, p: Value<T>): Value<R>;
  /** `OpDPdyFine` takes P. Needs the capability DerivativeControl. */
  dPdyFine<T extends Floats>(p: Value<T>): Value<T>;
  /** `OpFwidthFine` takes P. Needs the capability DerivativeControl. */
  fwidthFine<R extends Type, T extends Floats>(resultType: R, p: Value<T>): Value<R>;
  /** `OpFwidthFine` takes P. Needs the capability DerivativeControl. */
  fwidthFine<T extends Floats>(p: Value<T>): Value<T>;
  /** `OpDPdxCoarse` takes P. Needs the capability DerivativeControl. */
  dPdxCoarse<R extends Type, T extends Floats>(resultType: R, p: Value<T>): Value<R>;
  /** `OpDPdxCoarse` takes P. Needs the capability DerivativeControl. */
  dPdxCoarse<T extends Floats>(p: Value<T>): Value<T>;
  /** `OpDPdyCoarse` takes P. Needs the capability DerivativeControl. */
  dPdyCoarse<R extends Type, T extends Floats>(resultType: R, p: Value<T>): Value<R>;
  /** `OpDPdyCoarse` takes P. Needs the capability DerivativeControl. */
  dPdyCoarse<T extends Floats>(p: Value<T>): Value<T>;
  /** `OpFwidthCoarse` takes P. Needs the capability DerivativeControl. */
  fwidthCoarse<R extends Type, T extends Floats>(resultType: R, p: Value<T>): Value<R>;
  /** `OpFwidthCoarse` takes P. Needs the capability DerivativeControl. */
  fwidthCoarse<T extends Floats>(p: Value<T>): Value<T>;
  /** `OpEmitVertex` takes no operands. Needs the capability Geometry. */
  emitVertex(): void;
  /** `OpEndPrimitive` takes no operands. Needs the capability Geometry. */
  endPrimitive(): void;
  /** `OpEmitStreamVertex` takes Stream. Needs the capability GeometryStreams. */
  emitStreamVertex(stream: Ref): void;
  /** `OpEndStreamPrimitive` takes Stream. Needs the capability GeometryStreams. */
  endStreamPrimitive(stream: Ref): void;
  /** `OpControlBarrier` takes Execution, Memory, Semantics. */
  controlBarrier(execution: enums.Scope | Value<IntType>, memory: enums.Scope | Value<IntType>, semantics: enums.MemorySemantics | Value<IntType>): void;
  /** `OpMemoryBarrier` takes Memory, Semantics. */
  memoryBarrier(memory: enums.Scope | Value<IntType>, semantics: enums.MemorySemantics | Value<IntType>): void;
  /** `OpAtomicLoad` takes Pointer, Memory, Semantics. */
  atomicLoad<R extends Type, T extends PointerType>(resultType: R, pointer: Value<T>, memory: enums.Scope | Value<IntType>, semantics: enums.MemorySemantics | Value<IntType>): Value<R>;
  /** `OpAtomicLoad` takes Pointer, Memory, Semantics. */
  atomicLoad<T extends PointerType>(pointer: Value<T>, memory: enums.Scope | Value<IntType>, semantics: enums.MemorySemantics | Value<IntType>): Value<T["element"]>;
  /** `OpAtomicStore` takes Pointer, Memory, Semantics, Value. */
  atomicStore<T extends PointerType>(pointer: Value<T>, memory: enums.Scope | Value<IntType>, semantics: enums.MemorySemantics | Value<IntType>, value: NoInfer<In<T["element"]>>): void;
  /** `OpAtomicExchange` takes Pointer, Memory, Semantics, Value. */
  atomicExchange<R extends Type, T extends PointerType>(resultType: R, pointer: Value<T>, memory: enums.Scope | Value<IntType>, semantics: enums.MemorySemantics | Value<IntType>, value: NoInfer<In<T["element"]>>): Value<R>;
  /** `OpAtomicExchange` takes Pointer, Memory, Semantics, Value. */
  atomicExchange<T extends PointerType>(pointer: Value<T>, memory: enums.Scope | Value<IntType>, semantics: enums.MemorySemantics | Value<IntType>, value: NoInfer<In<T["element"]>>): Value<T["element"]>;
  /** `OpAtomicCompareExchange` takes Pointer, Memory, Equal, Unequal, Value, Comparator. */
  atomicCompareExchange<R extends Type, T extends PointerType>(resultType: R, pointer: Value<T>, memory: enums.Scope | Value<IntType>, equal: enums.MemorySemantics | Value<IntType>, unequal: enums.MemorySemantics | Value<IntType>, value: NoInfer<In<T["element"]>>, comparator: NoInfer<In<T["element"]>>): Value<R>;
  /** `OpAtomicCompareExchange` takes Pointer, Memory, Equal, Unequal, Value, Comparator. */
  atomicCompareExchange<T extends PointerType>(pointer: Value<T>, memory: enums.Scope | Value<IntType>, equal: enums.MemorySemantics | Value<IntType>, unequal: enums.MemorySemantics | Value<IntType>, value: NoInfer<In<T["element"]>>, comparator: NoInfer<In<T["element"]>>): Value<T["element"]>;
  /** `OpAtomicCompareExchangeWeak` takes Pointer, Memory, Equal, Unequal, Value, Comparator. Needs the capability Kernel. */
  atomicCompareExchangeWeak<R extends Type, T extends PointerType>(resultType: R, pointer: Value<T>, memory: enums.Scope | Value<IntType>, equal: enums.MemorySemantics | Value<IntType>, unequal: enums.MemorySemantics | Value<IntType>, value: NoInfer<In<T["element"]>>, comparator: NoInfer<In<T["element"]>>): Value<R>;
  /** `OpAtomicCompareExchangeWeak` takes Pointer, Memory, Equal, Unequal, Value, Comparator. Needs the capability Kernel. */
  atomicCompareExchangeWeak<T extends PointerType>(pointer: Value<T>, memory: enums.Scope | Value<IntType>, equal: enums.MemorySemantics | Value<IntType>, unequal: enums.MemorySemantics | Value<IntType>, value: NoInfer<In<T["element"]>>, comparator: NoInfer<In<T["element"]>>): Value<T["element"]>;
  /** `OpAtomicIIncrement` takes Pointer, Memory, Semantics. */
  atomicIIncrement<R extends Type, T extends PointerType>(resultType: R, pointer: Value<T>, memory: enums.Scope | Value<IntType>, semantics: enums.MemorySemantics | Value<IntType>): Value<R>;
  /** `OpAtomicIIncrement` takes Pointer, Memory, Semantics. */
  atomicIIncrement<T extends PointerType>(pointer: Value<T>, memory: enums.Scope | Value<IntType>, semantics: enums.MemorySemantics | Value<IntType>): Value<T["element"]>;
  /** `OpAtomicIDecrement` takes Pointer, Memory, Semantics. */
  atomicIDecrement<R extends Type, T extends PointerType>(resultType: R, pointer: Value<T>, memory: enums.Scope | Value<IntType>, semantics: enums.MemorySemantics | Value<IntType>): Value<R>;
  /** `OpAtomicIDecrement` takes Pointer, Memory, Semantics. */
  atomicIDecrement<T extends PointerType>(pointer: Value<T>, memory: enums.Scope | Value<IntType>, semantics: enums.MemorySemantics | Value<IntType>): Value<T["element"]>;
  /** `OpAtomicIAdd` takes Pointer, Memory, Semantics, Value. */
  atomicIAdd<R extends Type, T extends PointerType>(resultType: R, pointer: Value<T>, memory: enums.Scope | Value<IntType>, semantics: enums.MemorySemantics | Value<IntType>, value: NoInfer<In<T["element"]>>): Value<R>;
  /** `OpAtomicIAdd` takes Pointer, Memory, Semantics, Value. */
  atomicIAdd<T extends PointerType>(pointer: Value<T>, memory: enums.Scope | Value<IntType>, semantics: enums.MemorySemantics | Value<IntType>, value: NoInfer<In<T["element"]>>): Value<T["element"]>;
  /** `OpAtomicISub` takes Pointer, Memory, Semantics, Value. */
  atomicISub<R extends Type, T extends PointerType>(resultType: R, pointer: Value<T>, memory: enums.Scope | Value<IntType>, semantics: enums.MemorySemantics | Value<IntType>, value: NoInfer<In<T["element"]>>): Value<R>;
  /** `OpAtomicISub` takes Pointer, Memory, Semantics, Value. */
  atomicISub<T extends PointerType>(pointer: Value<T>, memory: enums.Scope | Value<IntType>, semantics: enums.MemorySemantics | Value<IntType>, value: NoInfer<In<T["element"]>>): Value<T["element"]>;
  /** `OpAtomicSMin` takes Pointer, Memory, Semantics, Value. */
  atomicSMin<R extends Type, T extends PointerType>(resultType: R, pointer: Value<T>, memory: enums.Scope | Value<IntType>, semantics: enums.MemorySemantics | Value<IntType>, value: NoInfer<In<T["element"]>>): Value<R>;
  /** `OpAtomicSMin` takes Pointer, Memory, Semantics, Value. */
  atomicSMin<T extends PointerType>(pointer: Value<T>, memory: enums.Scope | Value<IntType>, semantics: enums.MemorySemantics | Value<IntType>, value: NoInfer<In<T["element"]>>): Value<T["element"]>;
  /** `OpAtomicUMin` takes Pointer, Memory, Semantics, Value. */
  atomicUMin<R extends Type, T extends PointerType>(resultType: R, pointer: Value<T>, memory: enums.Scope | Value<IntType>, semantics: enums.MemorySemantics | Value<IntType>, value: NoInfer<In<T["element"]>>): Value<R>;
  /** `OpAtomicUMin` takes Pointer, Memory, Semantics, Value. */
  atomicUMin<T extends PointerType>(pointer: Value<T>, memory: enums.Scope | Value<IntType>, semantics: enums.MemorySemantics | Value<IntType>, value: NoInfer<In<T["element"]>>): Value<T["element"]>;
  /** `OpAtomicSMax` takes Pointer, Memory, Semantics, Value. */
  atomicSMax<R extends Type, T extends PointerType>(resultType: R, pointer: Value<T>, memory: enums.Scope | Value<IntType>, semantics: enums.MemorySemantics | Value<IntType>, value: NoInfer<In<T["element"]>>): Value<R>;
  /** `OpAtomicSMax` takes Pointer, Memory, Semantics, Value. */
  atomicSMax<T extends PointerType>(pointer: Value<T>, memory: enums.Scope | Value<IntType>, semantics: enums.MemorySemantics | Value<IntType>, value: NoInfer<In<T["element"]>>): Value<T["element"]>;
  /** `OpAtomicUMax` takes Pointer, Memory, Semantics, Value. */
  atomicUMax<R extends Type, T extends PointerType>(resultType: R, pointer: Value<T>, memory: enums.Scope | Value<IntType>, semantics: enums.MemorySemantics | Value<IntType>, value: NoInfer<In<T["element"]>>): Value<R>;
  /** `OpAtomicUMax` takes Pointer, Memory, Semantics, Value. */
  atomicUMax<T extends PointerType>(pointer: Value<T>, memory: enums.Scope | Value<IntType>, semantics: enums.MemorySemantics | Value<IntType>, value: NoInfer<In<T["element"]>>): Value<T["element"]>;
  /** `OpAtomicAnd` takes Pointer, Memory, Semantics, Value. */
  atomicAnd<R extends Type, T extends PointerType>(resultType: R, pointer: Value<T>, memory: enums.Scope | Value<IntType>, semantics: enums.MemorySemantics | Value<IntType>, value: NoInfer<In<T["element"]>>): Value<R>;
  /** `OpAtomicAnd` takes Pointer, Memory, Semantics, Value. */
  atomicAnd<T extends PointerType>(pointer: Value<T>, memory: enums.Scope | Value<IntType>, semantics: enums.MemorySemantics | Value<IntType>, value: NoInfer<In<T["element"]>>): Value<T["element"]>;
  /** `OpAtomicOr` takes Pointer, Memory, Semantics, Value. */
  atomicOr<R extends Type, T extends PointerType>(resultType: R, pointer: Value<T>, memory: enums.Scope | Value<IntType>, semantics: enums.MemorySemantics | Value<IntType>, value: NoInfer<In<T["element"]>>): Value<R>;
  /** `OpAtomicOr` takes Pointer, Memory, Semantics, Value. */
  atomicOr<T extends PointerType>(pointer: Value<T>, memory: enums.Scope | Value<IntType>, semantics: enums.MemorySemantics | Value<IntType>, value: NoInfer<In<T["element"]>>): Value<T["element"]>;
  /** `OpAtomicXor` takes Pointer, Memory, Semantics, Value. */
  atomicXor<R extends Type, T extends PointerType>(resultType: R, pointer: Value<T>, memory: enums.Scope | Value<IntType>, semantics: enums.MemorySemantics | Value<IntType>, value: NoInfer<In<T["element"]>>): Value<R>;
  /** `OpAtomicXor` takes Pointer, Memory, Semantics, Value. */
  atomicXor<T extends PointerType>(pointer: Value<T>, memory: enums.Scope | Value<IntType>, semantics: enums.MemorySemantics | Value<IntType>, value: NoInfer<In<T["element"]>>): Value<T["element"]>;
  /** `OpPhi` takes Variable (any number). */
  phi<R extends Type>(resultType: R, ...variable: (Value | number | bigint | boolean | Block)[]): Value<R>;
  /** `OpLoopMerge` takes Merge Block, Continue Target, Loop Control. */
  loopMerge(mergeBlock: Block, continueTarget: Block, loopControl?: enums.LoopControl, ...rest: (number)[]): void;
  /** `OpSelectionMerge` takes Merge Block, Selection Control. */
  selectionMerge(mergeBlock: Block, selectionControl?: enums.SelectionControl): void;
  /** `OpBranch` takes Target Label. */
  branch(targetLabel: Block): void;
  /** `OpBranchConditional` takes Condition, True Label, False Label, Branch weights (any number). */
  branchConditional(condition: In<BoolType>, trueLabel: Block, falseLabel: Block, ...branchWeights: (number)[]): void;
  /** `OpKill` takes no operands. Needs the capability Shader. */
  kill(): void;
  /** `OpReturnValue` takes Value. */
  returnValue(value: Value | number | bigint | boolean): void;
  /** `OpUnreachable` takes no operands. */
  unreachable(): void;
  /** `OpLifetimeStart` takes Pointer, Size. Needs the capability Kernel. */
  lifetimeStart(pointer: Ref, size: number): void;
  /** `OpLifetimeStop` takes Pointer, Size. Needs the capability Kernel. */
  lifetimeStop(pointer: Ref, size: number): void;
  /** `OpGroupAsyncCopy` takes Execution, Destination, Source, Num Elements, Stride, Event. Needs the capability Kernel. */
  groupAsyncCopy<R extends Type>(resultType: R, execution: enums.Scope | Value<IntType>, destination: Ref, source: Ref, numElements: Ref, stride: Ref, event: Ref): Value<R>;
  /** `OpGroupWaitEvents` takes Execution, Num Events, Events List. Needs the capability Kernel. */
  groupWaitEvents(execution: enums.Scope | Value<IntType>, numEvents: Ref, eventsList: Ref): void;
  /** `OpGroupAll` takes Execution, Predicate. Needs the capability Groups. */
  groupAll<R extends Type>(resultType: R, execution: enums.Scope | Value<IntType>, predicate: In<BoolType>): Value<R>;
  /** `OpGroupAll` takes Execution, Predicate. Needs the capability Groups. */
  groupAll(execution: enums.Scope | Value<IntType>, predicate: In<BoolType>): Value<BoolType>;
  /** `OpGroupAny` takes Execution, Predicate. Needs the capability Groups. */
  groupAny<R extends Type>(resultType: R, execution: enums.Scope | Value<IntType>, predicate: In<BoolType>): Value<R>;
  /** `OpGroupAny` takes Execution, Predicate. Needs the capability Groups. */
  groupAny(execution: enums.Scope | Value<IntType>, predicate: In<BoolType>): Value<BoolType>;
  /** `OpGroupBroadcast` takes Execution, Value, LocalId. Needs the capability Groups. */
  groupBroadcast<R extends Type>(resultType: R, execution: enums.Scope | Value<IntType>, value: Ref, localId: Ref): Value<R>;
  /** `OpGroupIAdd` takes Execution, Operation, X. Needs the capability Groups. */
  groupIAdd<R extends Type, T extends Ints>(resultType: R, execution: enums.Scope | Value<IntType>, operation: enums.GroupOperation, x: Value<T>): Value<R>;
  /** `OpGroupIAdd` takes Execution, Operation, X. Needs the capability Groups. */
  groupIAdd<T extends Ints>(execution: enums.Scope | Value<IntType>, operation: enums.GroupOperation, x: Value<T>): Value<T>;
  /** `OpGroupFAdd` takes Execution, Operation, X. Needs the capability Groups. */
  groupFAdd<R extends Type, T extends Floats>(resultType: R, execution: enums.Scope | Value<IntType>, operation: enums.GroupOperation, x: Value<T>): Value<R>;
  /** `OpGroupFAdd` takes Execution, Operation, X. Needs the capability Groups. */
  groupFAdd<T extends Floats>(execution: enums.Scope | Value<IntType>, operation: enums.GroupOperation, x: Value<T>): Value<T>;
  /** `OpGroupFMin` takes Execution, Operation, X. Needs the capability Groups. */
  groupFMin<R extends Type, T extends Floats>(resultType: R, execution: enums.Scope | Value<IntType>, operation: enums.GroupOperation, x: Value<T>): Value<R>;
  /** `OpGroupFMin` takes Execution, Operation, X. Needs the capability Groups. */
  groupFMin<T extends Floats>(execution: enums.Scope | Value<IntType>, operation: enums.GroupOperation, x: Value<T>): Value<T>;
  /** `OpGroupUMin` takes Execution, Operation, X. Needs the capability Groups. */
  groupUMin<R extends Type, T extends Ints>(resultType: R, execution: enums.Scope | Value<IntType>, operation: enums.GroupOperation, x: Value<T>): Value<R>;
  /** `OpGroupUMin` takes Execution, Operation, X. Needs the capability Groups. */
  groupUMin<T extends Ints>(execution: enums.Scope | Value<IntType>, operation: enums.GroupOperation, x: Value<T>): Value<T>;
  /** `OpGroupSMin` takes Execution, Operation, X. Needs the capability Groups. */
  groupSMin<R extends Type, T extends Ints>(resultType: R, execution: enums.Scope | Value<IntType>, operation: enums.GroupOperation, x: Value<T>): Value<R>;
  /** `OpGroupSMin` takes Execution, Operation, X. Needs the capability Groups. */
  groupSMin<T extends Ints>(execution: enums.Scope | Value<IntType>, operation: enums.GroupOperation, x: Value<T>): Value<T>;
  /** `OpGroupFMax` takes Execution, Operation, X. Needs the capability Groups. */
  groupFMax<R extends Type, T extends Floats>(resultType: R, execution: enums.Scope | Value<IntType>, operation: enums.GroupOperation, x: Value<T>): Value<R>;
  /** `OpGroupFMax` takes Execution, Operation, X. Needs the capability Groups. */
  groupFMax<T extends Floats>(execution: enums.Scope | Value<IntType>, operation: enums.GroupOperation, x: Value<T>): Value<T>;
  /** `OpGroupUMax` takes Execution, Operation, X. Needs the capability Groups. */
  groupUMax<R extends Type, T extends Ints>(resultType: R, execution: enums.Scope | Value<IntType>, operation: enums.GroupOperation, x: Value<T>): Value<R>;
  /** `OpGroupUMax` takes Execution, Operation, X. Needs the capability Groups. */
  groupUMax<T extends Ints>(execution: enums.Scope | Value<IntType>, operation: enums.GroupOperation, x: Value<T>): Value<T>;
  /** `OpGroupSMax` takes Execution, Operation, X. Needs the capability Groups. */
  groupSMax<R extends Type, T extends Ints>(resultType: R, execution: enums.Scope | Value<IntType>, operation: enums.GroupOperation, x: Value<T>): Value<R>;
  /** `OpGroupSMax` takes Execution, Operation, X. Needs the capability Groups. */
  groupSMax<T extends Ints>(execution: enums.Scope | Value<IntType>, operation: enums.GroupOperation, x: Value<T>): Value<T>;
  /** `OpReadPipe` takes Pipe, Pointer, Packet Size, Packet Alignment. Needs the capability Pipes. */
  readPipe<R extends Type>(resultType: R, pipe: Ref, pointer: Ref, packetSize: Ref, packetAlignment: Ref): Value<R>;
  /** `OpWritePipe` takes Pipe, Pointer, Packet Size, Packet Alignment. Needs the capability Pipes. */
  writePipe<R extends Type>(resultType: R, pipe: Ref, pointer: Ref, packetSize: Ref, packetAlignment: Ref): Value<R>;
  /** `OpReservedReadPipe` takes Pipe, Reserve Id, Index, Pointer, Packet Size, Packet Alignment. Needs the capability Pipes. */
  reservedReadPipe<R extends Type>(resultType: R, pipe: Ref, reserveId: Ref, index: Ref, pointer: Ref, packetSize: Ref, packetAlignment: Ref): Value<R>;
  /** `OpReservedWritePipe` takes Pipe, Reserve Id, Index, Pointer, Packet Size, Packet Alignment. Needs the capability Pipes. */
  reservedWritePipe<R extends Type>(resultType: R, pipe: Ref, reserveId: Ref, index: Ref, pointer: Ref, packetSize: Ref, packetAlignment: Ref): Value<R>;
  /** `OpReserveReadPipePackets` takes Pipe, Num Packets, Packet Size, Packet Alignment. Needs the capability Pipes. */
  reserveReadPipePackets<R extends Type>(resultType: R, pipe: Ref, numPackets: Ref, packetSize: Ref, packetAlignment: Ref): Value<R>;
  /** `OpReserveWritePipePackets` takes Pipe, Num Packets, Packet Size, Packet Alignment. Needs the capability Pipes. */
  reserveWritePipePackets<R extends Type>(resultType: R, pipe: Ref, numPackets: Ref, packetSize: Ref, packetAlignment: Ref): Value<R>;
  /** `OpCommitReadPipe` takes Pipe, Reserve Id, Packet Size, Packet Alignment. Needs the capability Pipes. */
  commitReadPipe(pipe: Ref, reserveId: Ref, packetSize: Ref, packetAlignment: Ref): void;
  /** `OpCommitWritePipe` takes Pipe, Reserve Id, Packet Size, Packet Alignment. Needs the capability Pipes. */
  commitWritePipe(pipe: Ref, reserveId: Ref, packetSize: Ref, packetAlignment: Ref): void;
  /** `OpIsValidReserveId` takes Reserve Id. Needs the capability Pipes. */
  isValidReserveId<R extends Type>(resultType: R, reserveId: Ref): Value<R>;
  /** `OpGetNumPipePackets` takes Pipe, Packet Size, Packet Alignment. Needs the capability Pipes. */
  getNumPipePackets<R extends Type>(resultType: R, pipe: Ref, packetSize: Ref, packetAlignment: Ref): Value<R>;
  /** `OpGetMaxPipePackets` takes Pipe, Packet Size, Packet Alignment. Needs the capability Pipes. */
  getMaxPipePackets<R extends Type>(resultType: R, pipe: Ref, packetSize: Ref, packetAlignment: Ref): Value<R>;
  /** `OpGroupReserveReadPipePackets` takes Execution, Pipe, Num Packets, Packet Size, Packet Alignment. Needs the capability Pipes. */
  groupReserveReadPipePackets<R extends Type>(resultType: R, execution: enums.Scope | Value<IntType>, pipe: Ref, numPackets: Ref, packetSize: Ref, packetAlignment: Ref): Value<R>;
  /** `OpGroupReserveWritePipePackets` takes Execution, Pipe, Num Packets, Packet Size, Packet Alignment. Needs the capability Pipes. */
  groupReserveWritePipePackets<R extends Type>(resultType: R, execution: enums.Scope | Value<IntType>, pipe: Ref, numPackets: Ref, packetSize: Ref, packetAlignment: Ref): Value<R>;
  /** `OpGroupCommitReadPipe` takes Execution, Pipe, Reserve Id, Packet Size, Packet Alignment. Needs the capability Pipes. */
  groupCommitReadPipe(execution: enums.Scope | Value<IntType>, pipe: Ref, reserveId: Ref, packetSize: Ref, packetAlignment: Ref): void;
  /** `OpGroupCommitWritePipe` takes Execution, Pipe, Reserve Id, Packet Size, Packet Alignment. Needs the capability Pipes. */
  groupCommitWritePipe(execution: enums.Scope | Value<IntType>, pipe: Ref, reserveId: Ref, packetSize: Ref, packetAlignment: Ref): void;
  /** `OpEnqueueMarker` takes Queue, Num Events, Wait Events, Ret Event. Needs the capability DeviceEnqueue. */
  enqueueMarker<R extends Type>(resultType: R, queue: Ref, numEvents: Ref, waitEvents: Ref, retEvent: Ref): Value<R>;
  /** `OpEnqueueKernel` takes Queue, Flags, ND Range, Num Events, Wait Events, Ret Event, Invoke, Param, Param Size, Param Align, Local Size (any number). Needs the capability DeviceEnqueue. */
  enqueueKernel<R extends Type>(resultType: R, queue: Ref, flags: Ref, ndRange: Ref, numEvents: Ref, waitEvents: Ref, retEvent: Ref, invoke: Ref, param: Ref, paramSize: Ref, paramAlign: Ref, ...localSize: (Ref)[]): Value<R>;
  /** `OpGetKernelNDrangeSubGroupCount` takes ND Range, Invoke, Param, Param Size, Param Align. Needs the capability DeviceEnqueue. */
  getKernelNDrangeSubGroupCount<R extends Type>(resultType: R, ndRange: Ref, invoke: Ref, param: Ref, paramSize: Ref, paramAlign: Ref): Value<R>;
  /** `OpGetKernelNDrangeMaxSubGroupSize` takes ND Range, Invoke, Param, Param Size, Param Align. Needs the capability DeviceEnqueue. */
  getKernelNDrangeMaxSubGroupSize<R extends Type>(resultType: R, ndRange: Ref, invoke: Ref, param: Ref, paramSize: Ref, paramAlign: Ref): Value<R>;
  /** `OpGetKernelWorkGroupSize` takes Invoke, Param, Param Size, Param Align. Needs the capability DeviceEnqueue. */
  getKernelWorkGroupSize<R extends Type>(resultType: R, invoke: Ref, param: Ref, paramSize: Ref, paramAlign: Ref): Value<R>;
  /** `OpGetKernelPreferredWorkGroupSizeMultiple` takes Invoke, Param, Param Size, Param Align. Needs the capability DeviceEnqueue. */
  getKernelPreferredWorkGroupSizeMultiple<R extends Type>(resultType: R, invoke: Ref, param: Ref, paramSize: Ref, paramAlign: Ref): Value<R>;
  /** `OpRetainEvent` takes Event. Needs the capability DeviceEnqueue. */
  retainEvent(event: Ref): void;
  /** `OpReleaseEvent` takes Event. Needs the capability DeviceEnqueue. */
  releaseEvent(event: Ref): void;
  /** `OpCreateUserEvent` takes no operands. Needs the capability DeviceEnqueue. */
  createUserEvent<R extends Type>(resultType: R): Value<R>;
  /** `OpIsValidEvent` takes Event. Needs the capability DeviceEnqueue. */
  isValidEvent<R extends Type>(resultType: R, event: Ref): Value<R>;
  /** `OpSetUserEventStatus` takes Event, Status. Needs the capability DeviceEnqueue. */
  setUserEventStatus(event: Ref, status: Ref): void;
  /** `OpCaptureEventProfilingInfo` takes Event, Profiling Info, Value. Needs the capability DeviceEnqueue. */
  captureEventProfilingInfo(event: Ref, profilingInfo: Ref, value: Ref): void;
  /** `OpGetDefaultQueue` takes no operands. Needs the capability DeviceEnqueue. */
  getDefaultQueue<R extends Type>(resultType: R): Value<R>;
  /** `OpBuildNDRange` takes GlobalWorkSize, LocalWorkSize, GlobalWorkOffset. Needs the capability DeviceEnqueue. */
  buildNDRange<R extends Type>(resultType: R, globalWorkSize: Ref, localWorkSize: Ref, globalWorkOffset: Ref): Value<R>;
  /** `OpImageSparseSampleImplicitLod` takes Sampled Image, Coordinate, Image Operands (optional). Needs the capability SparseResidency. */
  imageSparseSampleImplicitLod<R extends Type, T extends SampledImageType>(resultType: R, sampledImage: Value<T> | Advice<"a texture needs a sampler: use b.sampledImage(texture, sampler) or b.combinedTexture">, coordinate: Value<Ints | Floats>, imageOperands?: image.ImplicitLodOperands | enums.ImageOperands, ...rest: (Value | number | readonly number[] | readonly (readonly number[])[])[]): Value<R>;
  /** `OpImageSparseSampleExplicitLod` takes Sampled Image, Coordinate, Image Operands. Needs the capability SparseResidency. */
  imageSparseSampleExplicitLod<R extends Type, T extends SampledImageType>(resultType: R, sampledImage: Value<T> | Advice<"a texture needs a sampler: use b.sampledImage(texture, sampler) or b.combinedTexture">, coordinate: Value<Ints | Floats>, imageOperands: image.ExplicitLodOperands | enums.ImageOperands, ...rest: (Value | number | readonly number[] | readonly (readonly number[])[])[]): Value<R>;
  /** `OpImageSparseSampleDrefImplicitLod` takes Sampled Image, Coordinate, Dref, Image Operands (optional). Needs the capability SparseResidency. */
  imageSparseSampleDrefImplicitLod<R extends Type, T extends SampledImageType>(resultType: R, sampledImage: Value<T> | Advice<"a texture needs a sampler: use b.sampledImage(texture, sampler) or b.combinedTexture">, coordinate: Value<Ints | Floats>, dRef: In<FloatType>, imageOperands?: image.ImplicitLodOperands | enums.ImageOperands, ...rest: (Value | number | readonly number[] | readonly (readonly number[])[])[]): Value<R>;
  /** `OpImageSparseSampleDrefExplicitLod` takes Sampled Image, Coordinate, Dref, Image Operands. Needs the capability SparseResidency. */
  imageSparseSampleDrefExplicitLod<R extends Type, T extends SampledImageType>(resultType: R, sampledImage: Value<T> | Advice<"a texture needs a sampler: use b.sampledImage(texture, sampler) or b.combinedTexture">, coordinate: Value<Ints | Floats>, dRef: In<FloatType>, imageOperands: image.ExplicitLodOperands | enums.ImageOperands, ...rest: (Value | number | readonly number[] | readonly (readonly number[])[])[]): Value<R>;
  /** `OpImageSparseSampleProjImplicitLod` takes Sampled Image, Coordinate, Image Operands (optional). Needs the capability SparseResidency. */
  imageSparseSampleProjImplicitLod<R extends Type, T extends SampledImageType>(resultType: R, sampledImage: Value<T> | Advice<"a texture needs a sampler: use b.sampledImage(texture, sampler) or b.combinedTexture">, coordinate: Value<Ints | Floats>, imageOperands?: image.ImplicitLodOperands | enums.ImageOperands, ...rest: (Value | number | readonly number[] | readonly (readonly number[])[])[]): Value<R>;
  /** `OpImageSparseSampleProjExplicitLod` takes Sampled Image, Coordinate, Image Operands. Needs the capability SparseResidency. */
  imageSparseSampleProjExplicitLod<R extends Type, T extends SampledImageType>(resultType: R, sampledImage: Value<T> | Advice<"a texture needs a sampler: use b.sampledImage(texture, sampler) or b.combinedTexture">, coordinate: Value<Ints | Floats>, imageOperands: image.ExplicitLodOperands | enums.ImageOperands, ...rest: (Value | number | readonly number[] | readonly (readonly number[])[])[]): Value<R>;
  /** `OpImageSparseSampleProjDrefImplicitLod` takes Sampled Image, Coordinate, Dref, Image Operands (optional). Needs the capability SparseResidency. */
  imageSparseSampleProjDrefImplicitLod<R extends Type, T extends SampledImageType>(resultType: R, sampledImage: Value<T> | Advice<"a texture needs a sampler: use b.sampledImage(texture, sampler) or b.combinedTexture">, coordinate: Value<Ints | Floats>, dRef: In<FloatType>, imageOperands?: image.ImplicitLodOperands | enums.ImageOperands, ...rest: (Value | number | readonly number[] | readonly (readonly number[])[])[]): Value<R>;
  /** `OpImageSparseSampleProjDrefExplicitLod` takes Sampled Image, Coordinate, Dref, Image Operands. Needs the capability SparseResidency. */
  imageSparseSampleProjDrefExplicitLod<R extends Type, T extends SampledImageType>(resultType: R, sampledImage: Value<T> | Advice<"a texture needs a sampler: use b.sampledImage(texture, sampler) or b.combinedTexture">, coordinate: Value<Ints | Floats>, dRef: In<FloatType>, imageOperands: image.ExplicitLodOperands | enums.ImageOperands, ...rest: (Value | number | readonly number[] | readonly (readonly number[])[])[]): Value<R>;
  /** `OpImageSparseFetch` takes Image, Coordinate, Image Operands (optional). Needs the capability SparseResidency. */
  imageSparseFetch<R extends Type, T extends ImageType>(resultType: R, image: Value<T>, coordinate: Value<Ints | Floats>, imageOperands?: image.FetchOperands | enums.ImageOperands, ...rest: (Value | number | readonly number[] | readonly (readonly number[])[])[]): Value<R>;
  /** `OpImageSparseGather` takes Sampled Image, Coordinate, Component, Image Operands (optional). Needs the capability SparseResidency. */
  imageSparseGather<R extends Type, T extends SampledImageType>(resultType: R, sampledImage: Value<T> | Advice<"a texture needs a sampler: use b.sampledImage(texture, sampler) or b.combinedTexture">, coordinate: Value<Floats>, component: In<IntType>, imageOperands?: image.GatherOperands | enums.ImageOperands, ...rest: (Value | number | readonly number[] | readonly (readonly number[])[])[]): Value<R>;
  /** `OpImageSparseDrefGather` takes Sampled Image, Coordinate, Dref, Image Operands (optional). Needs the capability SparseResidency. */
  imageSparseDrefGather<R extends Type, T extends SampledImageType>(resultType: R, sampledImage: Value<T> | Advice<"a texture needs a sampler: use b.sampledImage(texture, sampler) or b.combinedTexture">, coordinate: Value<Ints | Floats>, dRef: In<FloatType>, imageOperands?: image.GatherOperands | enums.ImageOperands, ...rest: (Value | number | readonly number[] | readonly (readonly number[])[])[]): Value<R>;
  /** `OpImageSparseTexelsResident` takes Resident Code. Needs the capability SparseResidency. */
  imageSparseTexelsResident<R extends Type>(resultType: R, residentCode: Ref): Value<R>;
  /** `OpNoLine` takes no operands. */
  noLine(): void;
  /** `OpAtomicFlagTestAndSet` takes Pointer, Memory, Semantics. Needs the capability Kernel. */
  atomicFlagTestAndSet<R extends Type>(resultType: R, pointer: Ref, memory: enums.Scope | Value<IntType>, semantics: enums.MemorySemantics | Value<IntType>): Value<R>;
  /** `OpAtomicFlagClear` takes Pointer, Memory, Semantics. Needs the capability Kernel. */
  atomicFlagClear(pointer: Ref, memory: enums.Scope | Value<IntType>, semantics: enums.MemorySemantics | Value<IntType>): void;
  /** `OpImageSparseRead` takes Image, Coordinate, Image Operands (optional). Needs the capability SparseResidency. */
  imageSparseRead<R extends Type, T extends ImageType>(resultType: R, image: Value<T>, coordinate: Value<Ints | Floats>, imageOperands?: image.ReadOperands | enums.ImageOperands, ...rest: (Value | number | readonly number[] | readonly (readonly number[])[])[]): Value<R>;
  /** `OpSizeOf` takes Pointer. Needs the capability Addresses. */
  sizeOf<R extends Type>(resultType: R, pointer: Ref): Value<R>;
  /** `OpTypePipeStorage` takes no operands. Needs the capability PipeStorage. */
  typePipeStorage(): Type;
  /** `OpConstantPipeStorage` takes Packet Size, Packet Alignment, Capacity. Needs the capability PipeStorage. */
  constantPipeStorage<R extends Type>(resultType: R, packetSize: number, packetAlignment: number, capacity: number): Value<R>;
  /** `OpCreatePipeFromPipeStorage` takes Pipe Storage. Needs the capability PipeStorage. */
  createPipeFromPipeStorage<R extends Type>(resultType: R, pipeStorage: Ref): Value<R>;
  /** `OpGetKernelLocalSizeForSubgroupCount` takes Subgroup Count, Invoke, Param, Param Size, Param Align. Needs the capability SubgroupDispatch. */
  getKernelLocalSizeForSubgroupCount<R extends Type>(resultType: R, subgroupCount: Ref, invoke: Ref, param: Ref, paramSize: Ref, paramAlign: Ref): Value<R>;
  /** `OpGetKernelMaxNumSubgroups` takes Invoke, Param, Param Size, Param Align. Needs the capability SubgroupDispatch. */
  getKernelMaxNumSubgroups<R extends Type>(resultType: R, invoke: Ref, param: Ref, paramSize: Ref, paramAlign: Ref): Value<R>;
  /** `OpTypeNamedBarrier` takes no operands. Needs the capability NamedBarrier. */
  typeNamedBarrier(): Type;
  /** `OpNamedBarrierInitialize` takes Subgroup Count. Needs the capability NamedBarrier. */
  namedBarrierInitialize<R extends Type>(resultType: R, subgroupCount: Ref): Value<R>;
  /** `OpMemoryNamedBarrier` takes Named Barrier, Memory, Semantics. Needs the capability NamedBarrier. */
  memoryNamedBarrier(namedBarrier: Ref, memory: enums.Scope | Value<IntType>, semantics: enums.MemorySemantics | Value<IntType>): void;
  /** `OpModuleProcessed` takes Process. */
  moduleProcessed(process: string): void;
  /** `OpExecutionModeId` takes Entry Point, Mode. */
  executionModeId(entryPoint: Ref, mode: enums.ExecutionMode, ...rest: (Ref | number | boolean)[]): void;
  /** `OpDecorateId` takes Target, Decoration. */
  decorateId(target: Ref, decoration: enums.Decoration, ...rest: (Ref | number | string)[]): void;
  /** `OpGroupNonUniformElect` takes Execution. Needs the capability GroupNonUniform. */
  groupNonUniformElect<R extends Type>(resultType: R, execution: enums.Scope | Value<IntType>): Value<R>;
  /** `OpGroupNonUniformElect` takes Execution. Needs the capability GroupNonUniform. */
  groupNonUniformElect(execution: enums.Scope | Value<IntType>): Value<BoolType>;
  /** `OpGroupNonUniformAll` takes Execution, Predicate. Needs the capability GroupNonUniformVote. */
  groupNonUniformAll<R extends Type>(resultType: R, execution: enums.Scope | Value<IntType>, predicate: In<BoolType>): Value<R>;
  /** `OpGroupNonUniformAll` takes Execution, Predicate. Needs the capability GroupNonUniformVote. */
  groupNonUniformAll(execution: enums.Scope | Value<IntType>, predicate: In<BoolType>): Value<BoolType>;
  /** `OpGroupNonUniformAny` takes Execution, Predicate. Needs the capability GroupNonUniformVote. */
  groupNonUniformAny<R extends Type>(resultType: R, execution: enums.Scope | Value<IntType>, predicate: In<BoolType>): Value<R>;
  /** `OpGroupNonUniformAny` takes Execution, Predicate. Needs the capability GroupNonUniformVote. */
  groupNonUniformAny(execution: enums.Scope | Value<IntType>, predicate: In<BoolType>): Value<BoolType>;
  /** `OpGroupNonUniformAllEqual` takes Execution, Value. Needs the capability GroupNonUniformVote. */
  groupNonUniformAllEqual<R extends Type>(resultType: R, execution: enums.Scope | Value<IntType>, value: Value<Type>): Value<R>;
  /** `OpGroupNonUniformAllEqual` takes Execution, Value. Needs the capability GroupNonUniformVote. */
  groupNonUniformAllEqual(execution: enums.Scope | Value<IntType>, value: Value<Type>): Value<BoolType>;
  /** `OpGroupNonUniformBroadcast` takes Execution, Value, Invocation Id. Needs the capability GroupNonUniformBallot. */
  groupNonUniformBroadcast<R extends Type, T extends Type>(resultType: R, execution: enums.Scope | Value<IntType>, value: Value<T>, invocationId: In<IntType>): Value<R>;
  /** `OpGroupNonUniformBroadcast` takes Execution, Value, Invocation Id. Needs the capability GroupNonUniformBallot. */
  groupNonUniformBroadcast<T extends Type>(execution: enums.Scope | Value<IntType>, value: Value<T>, invocationId: In<IntType>): Value<T>;
  /** `OpGroupNonUniformBroadcastFirst` takes Execution, Value. Needs the capability GroupNonUniformBallot. */
  groupNonUniformBroadcastFirst<R extends Type, T extends Type>(resultType: R, execution: enums.Scope | Value<IntType>, value: Value<T>): Value<R>;
  /** `OpGroupNonUniformBroadcastFirst` takes Execution, Value. Needs the capability GroupNonUniformBallot. */
  groupNonUniformBroadcastFirst<T extends Type>(execution: enums.Scope | Value<IntType>, value: Value<T>): Value<T>;
  /** `OpGroupNonUniformBallot` takes Execution, Predicate. Needs the capability GroupNonUniformBallot. */
  groupNonUniformBallot<R extends Type>(resultType: R, execution: enums.Scope | Value<IntType>, predicate: In<BoolType>): Value<R>;
  /** `OpGroupNonUniformBallot` takes Execution, Predicate. Needs the capability GroupNonUniformBallot. */
  groupNonUniformBallot(execution: enums.Scope | Value<IntType>, predicate: In<BoolType>): Value<VectorType<IntType<32, false>, 4>>;
  /** `OpGroupNonUniformInverseBallot` takes Execution, Value. Needs the capability GroupNonUniformBallot. */
  groupNonUniformInverseBallot<R extends Type>(resultType: R, execution: enums.Scope | Value<IntType>, value: Value<VectorType<IntType>>): Value<R>;
  /** `OpGroupNonUniformInverseBallot` takes Execution, Value. Needs the capability GroupNonUniformBallot. */
  groupNonUniformInverseBallot(execution: enums.Scope | Value<IntType>, value: Value<VectorType<IntType>>): Value<BoolType>;
  /** `OpGroupNonUniformBallotBitExtract` takes Execution, Value, Index. Needs the capability GroupNonUniformBallot. */
  groupNonUniformBallotBitExtract<R extends Type>(resultType: R, execution: enums.Scope | Value<IntType>, value: Value<VectorType<IntType>>, index: In<IntType>): Value<R>;
  /** `OpGroupNonUniformBallotBitExtract` takes Execution, Value, Index. Needs the capability GroupNonUniformBallot. */
  groupNonUniformBallotBitExtract(execution: enums.Scope | Value<IntType>, value: Value<VectorType<IntType>>, index: In<IntType>): Value<BoolType>;
  /** `OpGroupNonUniformBallotBitCount` takes Execution, Operation, Value. Needs the capability GroupNonUniformBallot. */
  groupNonUniformBallotBitCount<R extends Type>(resultType: R, execution: enums.Scope | Value<IntType>, operation: enums.GroupOperation, value: Value<VectorType<IntType>>): Value<R>;
  /** `OpGroupNonUniformBallotBitCount` takes Execution, Operation, Value. Needs the capability GroupNonUniformBallot. */
  groupNonUniformBallotBitCount(execution: enums.Scope | Value<IntType>, operation: enums.GroupOperation, value: Value<VectorType<IntType>>): Value<IntType<32, false>>;
  /** `OpGroupNonUniformBallotFindLSB` takes Execution, Value. Needs the capability GroupNonUniformBallot. */
  groupNonUniformBallotFindLSB<R extends Type>(resultType: R, execution: enums.Scope | Value<IntType>, value: Value<VectorType<IntType>>): Value<R>;
  /** `OpGroupNonUniformBallotFindLSB` takes Execution, Value. Needs the capability GroupNonUniformBallot. */
  groupNonUniformBallotFindLSB(execution: enums.Scope | Value<IntType>, value: Value<VectorType<IntType>>): Value<IntType<32, false>>;
  /** `OpGroupNonUniformBallotFindMSB` takes Execution, Value. Needs the capability GroupNonUniformBallot. */
  groupNonUniformBallotFindMSB<R extends Type>(resultType: R, execution: enums.Scope | Value<IntType>, value: Value<VectorType<IntType>>): Value<R>;
  /** `OpGroupNonUniformBallotFindMSB` takes Execution, Value. Needs the capability GroupNonUniformBallot. */
  groupNonUniformBallotFindMSB(execution: enums.Scope | Value<IntType>, value: Value<VectorType<IntType>>): Value<IntType<32, false>>;
  /** `OpGroupNonUniformShuffle` takes Execution, Value, Invocation Id. Needs the capability GroupNonUniformShuffle. */
  groupNonUniformShuffle<R extends Type, T extends Type>(resultType: R, execution: enums.Scope | Value<IntType>, value: Value<T>, invocationId: In<IntType>): Value<R>;
  /** `OpGroupNonUniformShuffle` takes Execution, Value, Invocation Id. Needs the capability GroupNonUniformShuffle. */
  groupNonUniformShuffle<T extends Type>(execution: enums.Scope | Value<IntType>, value: Value<T>, invocationId: In<IntType>): Value<T>;
  /** `OpGroupNonUniformShuffleXor` takes Execution, Value, Mask. Needs the capability GroupNonUniformShuffle. */
  groupNonUniformShuffleXor<R extends Type, T extends Type>(resultType: R, execution: enums.Scope | Value<IntType>, value: Value<T>, mask: In<IntType>): Value<R>;
  /** `OpGroupNonUniformShuffleXor` takes Execution, Value, Mask. Needs the capability GroupNonUniformShuffle. */
  groupNonUniformShuffleXor<T extends Type>(execution: enums.Scope | Value<IntType>, value: Value<T>, mask: In<IntType>): Value<T>;
  /** `OpGroupNonUniformShuffleUp` takes Execution, Value, Delta. Needs the capability GroupNonUniformShuffleRelative. */
  groupNonUniformShuffleUp<R extends Type, T extends Type>(resultType: R, execution: enums.Scope | Value<IntType>, value: Value<T>, delta: In<IntType>): Value<R>;
  /** `OpGroupNonUniformShuffleUp` takes Execution, Value, Delta. Needs the capability GroupNonUniformShuffleRelative. */
  groupNonUniformShuffleUp<T extends Type>(execution: enums.Scope | Value<IntType>, value: Value<T>, delta: In<IntType>): Value<T>;
  /** `OpGroupNonUniformShuffleDown` takes Execution, Value, Delta. Needs the capability GroupNonUniformShuffleRelative. */
  groupNonUniformShuffleDown<R extends Type, T extends Type>(resultType: R, execution: enums.Scope | Value<IntType>, value: Value<T>, delta: In<IntType>): Value<R>;
  /** `OpGroupNonUniformShuffleDown` takes Execution, Value, Delta. Needs the capability GroupNonUniformShuffleRelative. */
  groupNonUniformShuffleDown<T extends Type>(execution: enums.Scope | Value<IntType>, value: Value<T>, delta: In<IntType>): Value<T>;
  /** `OpGroupNonUniformIAdd` takes Execution, Operation, Value, ClusterSize (optional). Needs the capability GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. */
  groupNonUniformIAdd<R extends Type, T extends Ints>(resultType: R, execution: enums.Scope | Value<IntType>, operation: enums.GroupOperation, value: Value<T>, clusterSize?: In<IntType>): Value<R>;
  /** `OpGroupNonUniformIAdd` takes Execution, Operation, Value, ClusterSize (optional). Needs the capability GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. */
  groupNonUniformIAdd<T extends Ints>(execution: enums.Scope | Value<IntType>, operation: enums.GroupOperation, value: Value<T>, clusterSize?: In<IntType>): Value<T>;
  /** `OpGroupNonUniformFAdd` takes Execution, Operation, Value, ClusterSize (optional). Needs the capability GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. */
  groupNonUniformFAdd<R extends Type, T extends Floats>(resultType: R, execution: enums.Scope | Value<IntType>, operation: enums.GroupOperation, value: Value<T>, clusterSize?: In<IntType>): Value<R>;
  /** `OpGroupNonUniformFAdd` takes Execution, Operation, Value, ClusterSize (optional). Needs the capability GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. */
  groupNonUniformFAdd<T extends Floats>(execution: enums.Scope | Value<IntType>, operation: enums.GroupOperation, value: Value<T>, clusterSize?: In<IntType>): Value<T>;
  /** `OpGroupNonUniformIMul` takes Execution, Operation, Value, ClusterSize (optional). Needs the capability GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. */
  groupNonUniformIMul<R extends Type, T extends Ints>(resultType: R, execution: enums.Scope | Value<IntType>, operation: enums.GroupOperation, value: Value<T>, clusterSize?: In<IntType>): Value<R>;
  /** `OpGroupNonUniformIMul` takes Execution, Operation, Value, ClusterSize (optional). Needs the capability GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. */
  groupNonUniformIMul<T extends Ints>(execution: enums.Scope | Value<IntType>, operation: enums.GroupOperation, value: Value<T>, clusterSize?: In<IntType>): Value<T>;
  /** `OpGroupNonUniformFMul` takes Execution, Operation, Value, ClusterSize (optional). Needs the capability GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. */
  groupNonUniformFMul<R extends Type, T extends Floats>(resultType: R, execution: enums.Scope | Value<IntType>, operation: enums.GroupOperation, value: Value<T>, clusterSize?: In<IntType>): Value<R>;
  /** `OpGroupNonUniformFMul` takes Execution, Operation, Value, ClusterSize (optional). Needs the capability GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. */
  groupNonUniformFMul<T extends Floats>(execution: enums.Scope | Value<IntType>, operation: enums.GroupOperation, value: Value<T>, clusterSize?: In<IntType>): Value<T>;
  /** `OpGroupNonUniformSMin` takes Execution, Operation, Value, ClusterSize (optional). Needs the capability GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. */
  groupNonUniformSMin<R extends Type, T extends Ints>(resultType: R, execution: enums.Scope | Value<IntType>, operation: enums.GroupOperation, value: Value<T>, clusterSize?: In<IntType>): Value<R>;
  /** `OpGroupNonUniformSMin` takes Execution, Operation, Value, ClusterSize (optional). Needs the capability GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. */
  groupNonUniformSMin<T extends Ints>(execution: enums.Scope | Value<IntType>, operation: enums.GroupOperation, value: Value<T>, clusterSize?: In<IntType>): Value<T>;
  /** `OpGroupNonUniformUMin` takes Execution, Operation, Value, ClusterSize (optional). Needs the capability GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. */
  groupNonUniformUMin<R extends Type, T extends Ints>(resultType: R, execution: enums.Scope | Value<IntType>, operation: enums.GroupOperation, value: Value<T>, clusterSize?: In<IntType>): Value<R>;
  /** `OpGroupNonUniformUMin` takes Execution, Operation, Value, ClusterSize (optional). Needs the capability GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. */
  groupNonUniformUMin<T extends Ints>(execution: enums.Scope | Value<IntType>, operation: enums.GroupOperation, value: Value<T>, clusterSize?: In<IntType>): Value<T>;
  /** `OpGroupNonUniformFMin` takes Execution, Operation, Value, ClusterSize (optional). Needs the capability GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. */
  groupNonUniformFMin<R extends Type, T extends Floats>(resultType: R, execution: enums.Scope | Value<IntType>, operation: enums.GroupOperation, value: Value<T>, clusterSize?: In<IntType>): Value<R>;
  /** `OpGroupNonUniformFMin` takes Execution, Operation, Value, ClusterSize (optional). Needs the capability GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. */
  groupNonUniformFMin<T extends Floats>(execution: enums.Scope | Value<IntType>, operation: enums.GroupOperation, value: Value<T>, clusterSize?: In<IntType>): Value<T>;
  /** `OpGroupNonUniformSMax` takes Execution, Operation, Value, ClusterSize (optional). Needs the capability GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. */
  groupNonUniformSMax<R extends Type, T extends Ints>(resultType: R, execution: enums.Scope | Value<IntType>, operation: enums.GroupOperation, value: Value<T>, clusterSize?: In<IntType>): Value<R>;
  /** `OpGroupNonUniformSMax` takes Execution, Operation, Value, ClusterSize (optional). Needs the capability GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. */
  groupNonUniformSMax<T extends Ints>(execution: enums.Scope | Value<IntType>, operation: enums.GroupOperation, value: Value<T>, clusterSize?: In<IntType>): Value<T>;
  /** `OpGroupNonUniformUMax` takes Execution, Operation, Value, ClusterSize (optional). Needs the capability GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. */
  groupNonUniformUMax<R extends Type, T extends Ints>(resultType: R, execution: enums.Scope | Value<IntType>, operation: enums.GroupOperation, value: Value<T>, clusterSize?: In<IntType>): Value<R>;
  /** `OpGroupNonUniformUMax` takes Execution, Operation, Value, ClusterSize (optional). Needs the capability GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. */
  groupNonUniformUMax<T extends Ints>(execution: enums.Scope | Value<IntType>, operation: enums.GroupOperation, value: Value<T>, clusterSize?: In<IntType>): Value<T>;
  /** `OpGroupNonUniformFMax` takes Execution, Operation, Value, ClusterSize (optional). Needs the capability GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. */
  groupNonUniformFMax<R extends Type, T extends Floats>(resultType: R, execution: enums.Scope | Value<IntType>, operation: enums.GroupOperation, value: Value<T>, clusterSize?: In<IntType>): Value<R>;
  /** `OpGroupNonUniformFMax` takes Execution, Operation, Value, ClusterSize (optional). Needs the capability GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. */
  groupNonUniformFMax<T extends Floats>(execution: enums.Scope | Value<IntType>, operation: enums.GroupOperation, value: Value<T>, clusterSize?: In<IntType>): Value<T>;
  /** `OpGroupNonUniformBitwiseAnd` takes Execution, Operation, Value, ClusterSize (optional). Needs the capability GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. */
  groupNonUniformBitwiseAnd<R extends Type, T extends Ints>(resultType: R, execution: enums.Scope | Value<IntType>, operation: enums.GroupOperation, value: Value<T>, clusterSize?: In<IntType>): Value<R>;
  /** `OpGroupNonUniformBitwiseAnd` takes Execution, Operation, Value, ClusterSize (optional). Needs the capability GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. */
  groupNonUniformBitwiseAnd<T extends Ints>(execution: enums.Scope | Value<IntType>, operation: enums.GroupOperation, value: Value<T>, clusterSize?: In<IntType>): Value<T>;
  /** `OpGroupNonUniformBitwiseOr` takes Execution, Operation, Value, ClusterSize (optional). Needs the capability GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. */
  groupNonUniformBitwiseOr<R extends Type, T extends Ints>(resultType: R, execution: enums.Scope | Value<IntType>, operation: enums.GroupOperation, value: Value<T>, clusterSize?: In<IntType>): Value<R>;
  /** `OpGroupNonUniformBitwiseOr` takes Execution, Operation, Value, ClusterSize (optional). Needs the capability GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. */
  groupNonUniformBitwiseOr<T extends Ints>(execution: enums.Scope | Value<IntType>, operation: enums.GroupOperation, value: Value<T>, clusterSize?: In<IntType>): Value<T>;
  /** `OpGroupNonUniformBitwiseXor` takes Execution, Operation, Value, ClusterSize (optional). Needs the capability GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. */
  groupNonUniformBitwiseXor<R extends Type, T extends Ints>(resultType: R, execution: enums.Scope | Value<IntType>, operation: enums.GroupOperation, value: Value<T>, clusterSize?: In<IntType>): Value<R>;
  /** `OpGroupNonUniformBitwiseXor` takes Execution, Operation, Value, ClusterSize (optional). Needs the capability GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. */
  groupNonUniformBitwiseXor<T extends Ints>(execution: enums.Scope | Value<IntType>, operation: enums.GroupOperation, value: Value<T>, clusterSize?: In<IntType>): Value<T>;
  /** `OpGroupNonUniformLogicalAnd` takes Execution, Operation, Value, ClusterSize (optional). Needs the capability GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. */
  groupNonUniformLogicalAnd<R extends Type, T extends Bools>(resultType: R, execution: enums.Scope | Value<IntType>, operation: enums.GroupOperation, value: Value<T>, clusterSize?: In<IntType>): Value<R>;
  /** `OpGroupNonUniformLogicalAnd` takes Execution, Operation, Value, ClusterSize (optional). Needs the capability GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. */
  groupNonUniformLogicalAnd<T extends Bools>(execution: enums.Scope | Value<IntType>, operation: enums.GroupOperation, value: Value<T>, clusterSize?: In<IntType>): Value<T>;
  /** `OpGroupNonUniformLogicalOr` takes Execution, Operation, Value, ClusterSize (optional). Needs the capability GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. */
  groupNonUniformLogicalOr<R extends Type, T extends Bools>(resultType: R, execution: enums.Scope | Value<IntType>, operation: enums.GroupOperation, value: Value<T>, clusterSize?: In<IntType>): Value<R>;
  /** `OpGroupNonUniformLogicalOr` takes Execution, Operation, Value, ClusterSize (optional). Needs the capability GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. */
  groupNonUniformLogicalOr<T extends Bools>(execution: enums.Scope | Value<IntType>, operation: enums.GroupOperation, value: Value<T>, clusterSize?: In<IntType>): Value<T>;
  /** `OpGroupNonUniformLogicalXor` takes Execution, Operation, Value, ClusterSize (optional). Needs the capability GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. */
  groupNonUniformLogicalXor<R extends Type, T extends Bools>(resultType: R, execution: enums.Scope | Value<IntType>, operation: enums.GroupOperation, value: Value<T>, clusterSize?: In<IntType>): Value<R>;
  /** `OpGroupNonUniformLogicalXor` takes Execution, Operation, Value, ClusterSize (optional). Needs the capability GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT. */
  groupNonUniformLogicalXor<T extends Bools>(execution: enums.Scope | Value<IntType>, operation: enums.GroupOperation, value: Value<T>, clusterSize?: In<IntType>): Value<T>;
  /** `OpGroupNonUniformQuadBroadcast` takes Execution, Value, Index. Needs the capability GroupNonUniformQuad. */
  groupNonUniformQuadBroadcast<R extends Type, T extends Type>(resultType: R, execution: enums.Scope | Value<IntType>, value: Value<T>, index: In<IntType>): Value<R>;
  /** `OpGroupNonUniformQuadBroadcast` takes Execution, Value, Index. Needs the capability GroupNonUniformQuad. */
  groupNonUniformQuadBroadcast<T extends Type>(execution: enums.Scope | Value<IntType>, value: Value<T>, index: In<IntType>): Value<T>;
  /** `OpGroupNonUniformQuadSwap` takes Execution, Value, Direction. Needs the capability GroupNonUniformQuad. */
  groupNonUniformQuadSwap<R extends Type, T extends Type>(resultType: R, execution: enums.Scope | Value<IntType>, value: Value<T>, direction: In<IntType>): Value<R>;
  /** `OpGroupNonUniformQuadSwap` takes Execution, Value, Direction. Needs the capability GroupNonUniformQuad. */
  groupNonUniformQuadSwap<T extends Type>(execution: enums.Scope | Value<IntType>, value: Value<T>, direction: In<IntType>): Value<T>;
  /** `OpCopyLogical` takes Operand. */
  copyLogical<R extends Type>(resultType: R, operand: Ref): Value<R>;
  /** `OpPtrEqual` takes Operand 1, Operand 2. */
  ptrEqual<R extends Type, T extends PointerType>(resultType: R, operand1: Value<T>, operand2: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `OpPtrEqual` takes Operand 1, Operand 2. */
  ptrEqual<T extends PointerType>(operand1: Value<T>, operand2: Value<T> | NoInfer<Literal<T>>): Value<BoolType>;
  /** `OpPtrNotEqual` takes Operand 1, Operand 2. */
  ptrNotEqual<R extends Type, T extends PointerType>(resultType: R, operand1: Value<T>, operand2: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `OpPtrNotEqual` takes Operand 1, Operand 2. */
  ptrNotEqual<T extends PointerType>(operand1: Value<T>, operand2: Value<T> | NoInfer<Literal<T>>): Value<BoolType>;
  /** `OpPtrDiff` takes Operand 1, Operand 2. Needs the capability Addresses or VariablePointers or VariablePointersStorageBuffer. */
  ptrDiff<R extends Type>(resultType: R, operand1: Ref, operand2: Ref): Value<R>;
  /** `OpColorAttachmentReadEXT` takes Attachment, Sample (optional). Needs the capability TileImageColorReadAccessEXT. */
  colorAttachmentReadEXT<R extends Type>(resultType: R, attachment: Ref, sample?: Ref): Value<R>;
  /** `OpDepthAttachmentReadEXT` takes Sample (optional). Needs the capability TileImageDepthReadAccessEXT. */
  depthAttachmentReadEXT<R extends Type>(resultType: R, sample?: Ref): Value<R>;
  /** `OpStencilAttachmentReadEXT` takes Sample (optional). Needs the capability TileImageStencilReadAccessEXT. */
  stencilAttachmentReadEXT<R extends Type>(resultType: R, sample?: Ref): Value<R>;
  /** `OpTypeTensorARM` takes Element Type, Rank (optional), Shape (optional). Needs the capability TensorsARM. */
  typeTensorARM(elementType: Ref, rank?: Ref, shape?: Ref): Type;
  /** `OpTensorReadARM` takes Tensor, Coordinates, Tensor Operands (optional). Needs the capability TensorsARM. */
  tensorReadARM<R extends Type>(resultType: R, tensor: Ref, coordinates: Ref, tensorOperands?: enums.TensorOperands, ...rest: (Ref | number | boolean)[]): Value<R>;
  /** `OpTensorWriteARM` takes Tensor, Coordinates, Object, Tensor Operands (optional). Needs the capability TensorsARM. */
  tensorWriteARM(tensor: Ref, coordinates: Ref, object: Ref, tensorOperands?: enums.TensorOperands, ...rest: (Ref | number | boolean)[]): void;
  /** `OpTensorQuerySizeARM` takes Tensor, Dimension. Needs the capability TensorsARM. */
  tensorQuerySizeARM<R extends Type>(resultType: R, tensor: Ref, dimension: Ref): Value<R>;
  /** `OpGraphConstantARM` takes GraphConstantID. Needs the capability GraphARM. */
  graphConstantARM<R extends Type>(resultType: R, graphConstantID: number): Value<R>;
  /** `OpGraphEntryPointARM` takes Graph, Name, Interface (any number). Needs the capability GraphARM. */
  graphEntryPointARM(graph: Ref, name: string, ...interface1: (Ref)[]): void;
  /** `OpGraphARM` takes no operands. Needs the capability GraphARM. */
  graphARM<R extends Type>(resultType: R): Value<R>;
  /** `OpGraphInputARM` takes InputIndex, ElementIndex (any number). Needs the capability GraphARM. */
  graphInputARM<R extends Type>(resultType: R, inputIndex: Ref, ...elementIndex: (Ref)[]): Value<R>;
  /** `OpGraphSetOutputARM` takes Value, OutputIndex, ElementIndex (any number). Needs the capability GraphARM. */
  graphSetOutputARM(value: Ref, outputIndex: Ref, ...elementIndex: (Ref)[]): void;
  /** `OpGraphEndARM` takes no operands. Needs the capability GraphARM. */
  graphEndARM(): void;
  /** `OpTypeGraphARM` takes NumInputs, InOutTypes (any number). Needs the capability GraphARM. */
  typeGraphARM(numInputs: number, ...inOutTypes: (Ref)[]): Type;
  /** `OpBitcastExtractEXT` takes Base, Offset. Needs the capability BitcastExtractEXT. */
  bitcastExtractEXT<R extends Type>(resultType: R, base: Ref, offset: Ref): Value<R>;
  /** `OpTerminateInvocation` takes no operands. Needs the capability Shader. */
  terminateInvocation(): void;
  /** `OpTypeUntypedPointerKHR` takes Storage Class. Needs the capability UntypedPointersKHR. */
  typeUntypedPointerKHR(storageClass: enums.StorageClass): Type;
  /** `OpUntypedVariableKHR` takes Storage Class, Data Type (optional), Initializer (optional). Needs the capability UntypedPointersKHR. */
  untypedVariableKHR<R extends Type>(resultType: R, storageClass: enums.StorageClass, dataType?: Ref, initializer?: Ref): Value<R>;
  /** `OpUntypedAccessChainKHR` takes Base Type, Base, Indexes (any number). Needs the capability UntypedPointersKHR. */
  untypedAccessChainKHR<R extends Type>(resultType: R, baseType: Ref, base: Ref, ...indexes: (Ref)[]): Value<R>;
  /** `OpUntypedInBoundsAccessChainKHR` takes Base Type, Base, Indexes (any number). Needs the capability UntypedPointersKHR. */
  untypedInBoundsAccessChainKHR<R extends Type>(resultType: R, baseType: Ref, base: Ref, ...indexes: (Ref)[]): Value<R>;
  /** `OpSubgroupBallotKHR` takes Predicate. Needs the capability SubgroupBallotKHR. */
  subgroupBallotKHR<R extends Type>(resultType: R, predicate: Ref): Value<R>;
  /** `OpSubgroupFirstInvocationKHR` takes Value. Needs the capability SubgroupBallotKHR. */
  subgroupFirstInvocationKHR<R extends Type>(resultType: R, value: Ref): Value<R>;
  /** `OpUntypedPtrAccessChainKHR` takes Base Type, Base, Element, Indexes (any number). Needs the capability UntypedPointersKHR. */
  untypedPtrAccessChainKHR<R extends Type>(resultType: R, baseType: Ref, base: Ref, element: Ref, ...indexes: (Ref)[]): Value<R>;
  /** `OpUntypedInBoundsPtrAccessChainKHR` takes Base Type, Base, Element, Indexes (any number). Needs the capability UntypedPointersKHR. */
  untypedInBoundsPtrAccessChainKHR<R extends Type>(resultType: R, baseType: Ref, base: Ref, element: Ref, ...indexes: (Ref)[]): Value<R>;
  /** `OpUntypedArrayLengthKHR` takes Structure, Pointer, Array member. Needs the capability UntypedPointersKHR. */
  untypedArrayLengthKHR<R extends Type>(resultType: R, structure: Ref, pointer: Ref, arrayMember: number): Value<R>;
  /** `OpUntypedPrefetchKHR` takes Pointer Type, Num Bytes, RW (optional), Locality (optional), Cache Type (optional). Needs the capability UntypedPointersKHR. */
  untypedPrefetchKHR(pointerType: Ref, numBytes: Ref, rw?: Ref, locality?: Ref, cacheType?: Ref): void;
  /** `OpFmaKHR` takes Operand 1, Operand 2, Operand 3. Needs the capability FMAKHR. */
  fmaKHR<R extends Type>(resultType: R, operand1: Ref, operand2: Ref, operand3: Ref): Value<R>;
  /** `OpSubgroupAllKHR` takes Predicate. Needs the capability SubgroupVoteKHR. */
  subgroupAllKHR<R extends Type>(resultType: R, predicate: Ref): Value<R>;
  /** `OpSubgroupAnyKHR` takes Predicate. Needs the capability SubgroupVoteKHR. */
  subgroupAnyKHR<R extends Type>(resultType: R, predicate: Ref): Value<R>;
  /** `OpSubgroupAllEqualKHR` takes Predicate. Needs the capability SubgroupVoteKHR. */
  subgroupAllEqualKHR<R extends Type>(resultType: R, predicate: Ref): Value<R>;
  /** `OpGroupNonUniformRotateKHR` takes Execution, Value, Delta, ClusterSize (optional). Needs the capability GroupNonUniformRotateKHR. */
  groupNonUniformRotateKHR<R extends Type, T extends Type>(resultType: R, execution: enums.Scope | Value<IntType>, value: Value<T>, delta: In<IntType>, clusterSize?: In<IntType>): Value<R>;
  /** `OpGroupNonUniformRotateKHR` takes Execution, Value, Delta, ClusterSize (optional). Needs the capability GroupNonUniformRotateKHR. */
  groupNonUniformRotateKHR<T extends Type>(execution: enums.Scope | Value<IntType>, value: Value<T>, delta: In<IntType>, clusterSize?: In<IntType>): Value<T>;
  /** `OpSubgroupReadInvocationKHR` takes Value, Index. Needs the capability SubgroupBallotKHR. */
  subgroupReadInvocationKHR<R extends Type>(resultType: R, value: Ref, index: Ref): Value<R>;
  /** `OpExtInstWithForwardRefsKHR` takes Set, Instruction, Operand 1 (any number). */
  extInstWithForwardRefsKHR<R extends Type>(resultType: R, set: Ref, instruction: number, ...operand1: (Ref)[]): Value<R>;
  /** `OpUntypedGroupAsyncCopyKHR` takes Execution, Destination, Source, Element Num Bytes, Num Elements, Stride, Event, Destination Memory Operands (optional), Source Memory Operands (optional). Needs the capability UntypedPointersKHR. */
  untypedGroupAsyncCopyKHR<R extends Type>(resultType: R, execution: Ref, destination: Ref, source: Ref, elementNumBytes: Ref, numElements: Ref, stride: Ref, event: Ref, destinationMemoryOperands?: enums.MemoryAccess, ...rest: (Ref | number)[]): Value<R>;
  /** `OpTraceRayKHR` takes Accel, Ray Flags, Cull Mask, SBT Offset, SBT Stride, Miss Index, Ray Origin, Ray Tmin, Ray Direction, Ray Tmax, Payload. Needs the capability RayTracingKHR. */
  traceRayKHR(accel: Ref, rayFlags: Ref, cullMask: Ref, sbtOffset: Ref, sbtStride: Ref, missIndex: Ref, rayOrigin: Ref, rayTmin: Ref, rayDirection: Ref, rayTmax: Ref, payload: Ref): void;
  /** `OpExecuteCallableKHR` takes SBT Index, Callable Data. Needs the capability RayTracingKHR. */
  executeCallableKHR(sbtIndex: Ref, callableData: Ref): void;
  /** `OpConvertUToAccelerationStructureKHR` takes Accel. Needs the capability RayTracingKHR or RayQueryKHR. */
  convertUToAccelerationStructureKHR<R extends Type>(resultType: R, accel: Ref): Value<R>;
  /** `OpIgnoreIntersectionKHR` takes no operands. Needs the capability RayTracingKHR. */
  ignoreIntersectionKHR(): void;
  /** `OpTerminateRayKHR` takes no operands. Needs the capability RayTracingKHR. */
  terminateRayKHR(): void;
  /** `OpSDot` takes Vector 1, Vector 2, Packed Vector Format (optional). Needs the capability DotProduct. */
  sDot<R extends Type>(resultType: R, vector1: Ref, vector2: Ref, packedVectorFormat?: enums.PackedVectorFormat): Value<R>;
  /** `OpSDotKHR` takes Vector 1, Vector 2, Packed Vector Format (optional). Needs the capability DotProduct. */
  sDotKHR<R extends Type>(resultType: R, vector1: Ref, vector2: Ref, packedVectorFormat?: enums.PackedVectorFormat): Value<R>;
  /** `OpUDot` takes Vector 1, Vector 2, Packed Vector Format (optional). Needs the capability DotProduct. */
  uDot<R extends Type>(resultType: R, vector1: Ref, vector2: Ref, packedVectorFormat?: enums.PackedVectorFormat): Value<R>;
  /** `OpUDotKHR` takes Vector 1, Vector 2, Packed Vector Format (optional). Needs the capability DotProduct. */
  uDotKHR<R extends Type>(resultType: R, vector1: Ref, vector2: Ref, packedVectorFormat?: enums.PackedVectorFormat): Value<R>;
  /** `OpSUDot` takes Vector 1, Vector 2, Packed Vector Format (optional). Needs the capability DotProduct. */
  sUDot<R extends Type>(resultType: R, vector1: Ref, vector2: Ref, packedVectorFormat?: enums.PackedVectorFormat): Value<R>;
  /** `OpSUDotKHR` takes Vector 1, Vector 2, Packed Vector Format (optional). Needs the capability DotProduct. */
  sUDotKHR<R extends Type>(resultType: R, vector1: Ref, vector2: Ref, packedVectorFormat?: enums.PackedVectorFormat): Value<R>;
  /** `OpSDotAccSat` takes Vector 1, Vector 2, Accumulator, Packed Vector Format (optional). Needs the capability DotProduct. */
  sDotAccSat<R extends Type>(resultType: R, vector1: Ref, vector2: Ref, accumulator: Ref, packedVectorFormat?: enums.PackedVectorFormat): Value<R>;
  /** `OpSDotAccSatKHR` takes Vector 1, Vector 2, Accumulator, Packed Vector Format (optional). Needs the capability DotProduct. */
  sDotAccSatKHR<R extends Type>(resultType: R, vector1: Ref, vector2: Ref, accumulator: Ref, packedVectorFormat?: enums.PackedVectorFormat): Value<R>;
  /** `OpUDotAccSat` takes Vector 1, Vector 2, Accumulator, Packed Vector Format (optional). Needs the capability DotProduct. */
  uDotAccSat<R extends Type>(resultType: R, vector1: Ref, vector2: Ref, accumulator: Ref, packedVectorFormat?: enums.PackedVectorFormat): Value<R>;
  /** `OpUDotAccSatKHR` takes Vector 1, Vector 2, Accumulator, Packed Vector Format (optional). Needs the capability DotProduct. */
  uDotAccSatKHR<R extends Type>(resultType: R, vector1: Ref, vector2: Ref, accumulator: Ref, packedVectorFormat?: enums.PackedVectorFormat): Value<R>;
  /** `OpSUDotAccSat` takes Vector 1, Vector 2, Accumulator, Packed Vector Format (optional). Needs the capability DotProduct. */
  sUDotAccSat<R extends Type>(resultType: R, vector1: Ref, vector2: Ref, accumulator: Ref, packedVectorFormat?: enums.PackedVectorFormat): Value<R>;
  /** `OpSUDotAccSatKHR` takes Vector 1, Vector 2, Accumulator, Packed Vector Format (optional). Needs the capability DotProduct. */
  sUDotAccSatKHR<R extends Type>(resultType: R, vector1: Ref, vector2: Ref, accumulator: Ref, packedVectorFormat?: enums.PackedVectorFormat): Value<R>;
  /** `OpTypeCooperativeMatrixKHR` takes Component Type, Scope, Rows, Columns, Use. Needs the capability CooperativeMatrixKHR. */
  typeCooperativeMatrixKHR(componentType: Ref, scope: enums.Scope | Value<IntType>, rows: Ref, columns: Ref, use: Ref): Type;
  /** `OpCooperativeMatrixLoadKHR` takes Pointer, MemoryLayout, Stride (optional), Memory Operand (optional). Needs the capability CooperativeMatrixKHR. */
  cooperativeMatrixLoadKHR<R extends Type>(resultType: R, pointer: Ref, memoryLayout: Ref, stride?: Ref, memoryOperand?: enums.MemoryAccess, ...rest: (Ref | number)[]): Value<R>;
  /** `OpCooperativeMatrixStoreKHR` takes Pointer, Object, MemoryLayout, Stride (optional), Memory Operand (optional). Needs the capability CooperativeMatrixKHR. */
  cooperativeMatrixStoreKHR(pointer: Ref, object: Ref, memoryLayout: Ref, stride?: Ref, memoryOperand?: enums.MemoryAccess, ...rest: (Ref | number)[]): void;
  /** `OpCooperativeMatrixMulAddKHR` takes A, B, C, Cooperative Matrix Operands (optional). Needs the capability CooperativeMatrixKHR. */
  cooperativeMatrixMulAddKHR<R extends Type>(resultType: R, a: Ref, b: Ref, c: Ref, cooperativeMatrixOperands?: enums.CooperativeMatrixOperands): Value<R>;
  /** `OpCooperativeMatrixLengthKHR` takes Type. Needs the capability CooperativeMatrixKHR. */
  cooperativeMatrixLengthKHR<R extends Type>(resultType: R, type: Ref): Value<R>;
  /** `OpConstantCompositeReplicateEXT` takes Value. Needs the capability ReplicatedCompositesEXT. */
  constantCompositeReplicateEXT<R extends Type>(resultType: R, value: Ref): Value<R>;
  /** `OpSpecConstantCompositeReplicateEXT` takes Value. Needs the capability ReplicatedCompositesEXT. */
  specConstantCompositeReplicateEXT<R extends Type>(resultType: R, value: Ref): Value<R>;
  /** `OpCompositeConstructReplicateEXT` takes Value. Needs the capability ReplicatedCompositesEXT. */
  compositeConstructReplicateEXT<R extends Type>(resultType: R, value: Ref): Value<R>;
  /** `OpTypeRayQueryKHR` takes no operands. Needs the capability RayQueryKHR. */
  typeRayQueryKHR(): Type;
  /** `OpRayQueryInitializeKHR` takes RayQuery, Accel, RayFlags, CullMask, RayOrigin, RayTMin, RayDirection, RayTMax. Needs the capability RayQueryKHR. */
  rayQueryInitializeKHR(rayQuery: Ref, accel: Ref, rayFlags: Ref, cullMask: Ref, rayOrigin: Ref, rayTMin: Ref, rayDirection: Ref, rayTMax: Ref): void;
  /** `OpRayQueryTerminateKHR` takes RayQuery. Needs the capability RayQueryKHR. */
  rayQueryTerminateKHR(rayQuery: Ref): void;
  /** `OpRayQueryGenerateIntersectionKHR` takes RayQuery, HitT. Needs the capability RayQueryKHR. */
  rayQueryGenerateIntersectionKHR(rayQuery: Ref, hitT: Ref): void;
  /** `OpRayQueryConfirmIntersectionKHR` takes RayQuery. Needs the capability RayQueryKHR. */
  rayQueryConfirmIntersectionKHR(rayQuery: Ref): void;
  /** `OpRayQueryProceedKHR` takes RayQuery. Needs the capability RayQueryKHR. */
  rayQueryProceedKHR<R extends Type>(resultType: R, rayQuery: Ref): Value<R>;
  /** `OpRayQueryGetIntersectionTypeKHR` takes RayQuery, Intersection. Needs the capability RayQueryKHR. */
  rayQueryGetIntersectionTypeKHR<R extends Type>(resultType: R, rayQuery: Ref, intersection: Ref): Value<R>;
  /** `OpImageSampleWeightedQCOM` takes Texture, Coordinates, Weights. Needs the capability TextureSampleWeightedQCOM. */
  imageSampleWeightedQCOM<R extends Type>(resultType: R, texture: Ref, coordinates: Ref, weights: Ref): Value<R>;
  /** `OpImageBoxFilterQCOM` takes Texture, Coordinates, Box Size. Needs the capability TextureBoxFilterQCOM. */
  imageBoxFilterQCOM<R extends Type>(resultType: R, texture: Ref, coordinates: Ref, boxSize: Ref): Value<R>;
  /** `OpImageBlockMatchSSDQCOM` takes Target, Target Coordinates, Reference, Reference Coordinates, Block Size. Needs the capability TextureBlockMatchQCOM. */
  imageBlockMatchSSDQCOM<R extends Type>(resultType: R, target: Ref, targetCoordinates: Ref, reference: Ref, referenceCoordinates: Ref, blockSize: Ref): Value<R>;
  /** `OpImageBlockMatchSADQCOM` takes Target, Target Coordinates, Reference, Reference Coordinates, Block Size. Needs the capability TextureBlockMatchQCOM. */
  imageBlockMatchSADQCOM<R extends Type>(resultType: R, target: Ref, targetCoordinates: Ref, reference: Ref, referenceCoordinates: Ref, blockSize: Ref): Value<R>;
  /** `OpBitCastArrayQCOM` takes Source Array. Needs the capability CooperativeMatrixConversionQCOM. */
  bitCastArrayQCOM<R extends Type>(resultType: R, sourceArray: Ref): Value<R>;
  /** `OpImageBlockMatchWindowSSDQCOM` takes Target Sampled Image, Target Coordinates, Reference Sampled Image, Reference Coordinates, Block Size. Needs the capability TextureBlockMatch2QCOM. */
  imageBlockMatchWindowSSDQCOM<R extends Type>(resultType: R, targetSampledImage: Ref, targetCoordinates: Ref, referenceSampledImage: Ref, referenceCoordinates: Ref, blockSize: Ref): Value<R>;
  /** `OpImageBlockMatchWindowSADQCOM` takes Target Sampled Image, Target Coordinates, Reference Sampled Image, Reference Coordinates, Block Size. Needs the capability TextureBlockMatch2QCOM. */
  imageBlockMatchWindowSADQCOM<R extends Type>(resultType: R, targetSampledImage: Ref, targetCoordinates: Ref, referenceSampledImage: Ref, referenceCoordinates: Ref, blockSize: Ref): Value<R>;
  /** `OpImageBlockMatchGatherSSDQCOM` takes Target Sampled Image, Target Coordinates, Reference Sampled Image, Reference Coordinates, Block Size. Needs the capability TextureBlockMatch2QCOM. */
  imageBlockMatchGatherSSDQCOM<R extends Type>(resultType: R, targetSampledImage: Ref, targetCoordinates: Ref, referenceSampledImage: Ref, referenceCoordinates: Ref, blockSize: Ref): Value<R>;
  /** `OpImageBlockMatchGatherSADQCOM` takes Target Sampled Image, Target Coordinates, Reference Sampled Image, Reference Coordinates, Block Size. Needs the capability TextureBlockMatch2QCOM. */
  imageBlockMatchGatherSADQCOM<R extends Type>(resultType: R, targetSampledImage: Ref, targetCoordinates: Ref, referenceSampledImage: Ref, referenceCoordinates: Ref, blockSize: Ref): Value<R>;
  /** `OpCompositeConstructCoopMatQCOM` takes Source Array. Needs the capability CooperativeMatrixConversionQCOM. */
  compositeConstructCoopMatQCOM<R extends Type>(resultType: R, sourceArray: Ref): Value<R>;
  /** `OpCompositeExtractCoopMatQCOM` takes Source Cooperative Matrix. Needs the capability CooperativeMatrixConversionQCOM. */
  compositeExtractCoopMatQCOM<R extends Type>(resultType: R, sourceCooperativeMatrix: Ref): Value<R>;
  /** `OpExtractSubArrayQCOM` takes Source Array, index. Needs the capability CooperativeMatrixConversionQCOM. */
  extractSubArrayQCOM<R extends Type>(resultType: R, sourceArray: Ref, index: Ref): Value<R>;
  /** `OpImageGatherQCOM` takes Sampled Image, Coordinate, Component, Mode, Image Operands (optional). Needs the capability ImageGatherLinearQCOM or ImageGatherExtendedModesQCOM. */
  imageGatherQCOM<R extends Type, T extends SampledImageType>(resultType: R, sampledImage: Value<T> | Advice<"a texture needs a sampler: use b.sampledImage(texture, sampler) or b.combinedTexture">, coordinate: Value<Floats>, component: In<IntType>, mode: In<IntType>, imageOperands?: image.GatherOperands | enums.ImageOperands, ...rest: (Value | number | readonly number[] | readonly (readonly number[])[])[]): Value<R>;
  /** `OpImageGatherQCOM` takes Sampled Image, Coordinate, Component, Mode, Image Operands (optional). Needs the capability ImageGatherLinearQCOM or ImageGatherExtendedModesQCOM. */
  imageGatherQCOM<T extends SampledImageType>(sampledImage: Value<T> | Advice<"a texture needs a sampler: use b.sampledImage(texture, sampler) or b.combinedTexture">, coordinate: Value<Floats>, component: In<IntType>, mode: In<IntType>, imageOperands?: image.GatherOperands | enums.ImageOperands, ...rest: (Value | number | readonly number[] | readonly (readonly number[])[])[]): Value<VectorType<TexelOf<T>, 4>>;
  /** `OpGroupIAddNonUniformAMD` takes Execution, Operation, X. Needs the capability Groups. */
  groupIAddNonUniformAMD<R extends Type>(resultType: R, execution: enums.Scope | Value<IntType>, operation: enums.GroupOperation, x: Ref): Value<R>;
  /** `OpGroupFAddNonUniformAMD` takes Execution, Operation, X. Needs the capability Groups. */
  groupFAddNonUniformAMD<R extends Type>(resultType: R, execution: enums.Scope | Value<IntType>, operation: enums.GroupOperation, x: Ref): Value<R>;
  /** `OpGroupFMinNonUniformAMD` takes Execution, Operation, X. Needs the capability Groups. */
  groupFMinNonUniformAMD<R extends Type>(resultType: R, execution: enums.Scope | Value<IntType>, operation: enums.GroupOperation, x: Ref): Value<R>;
  /** `OpGroupUMinNonUniformAMD` takes Execution, Operation, X. Needs the capability Groups. */
  groupUMinNonUniformAMD<R extends Type>(resultType: R, execution: enums.Scope | Value<IntType>, operation: enums.GroupOperation, x: Ref): Value<R>;
  /** `OpGroupSMinNonUniformAMD` takes Execution, Operation, X. Needs the capability Groups. */
  groupSMinNonUniformAMD<R extends Type>(resultType: R, execution: enums.Scope | Value<IntType>, operation: enums.GroupOperation, x: Ref): Value<R>;
  /** `OpGroupFMaxNonUniformAMD` takes Execution, Operation, X. Needs the capability Groups. */
  groupFMaxNonUniformAMD<R extends Type>(resultType: R, execution: enums.Scope | Value<IntType>, operation: enums.GroupOperation, x: Ref): Value<R>;
  /** `OpGroupUMaxNonUniformAMD` takes Execution, Operation, X. Needs the capability Groups. */
  groupUMaxNonUniformAMD<R extends Type>(resultType: R, execution: enums.Scope | Value<IntType>, operation: enums.GroupOperation, x: Ref): Value<R>;
  /** `OpGroupSMaxNonUniformAMD` takes Execution, Operation, X. Needs the capability Groups. */
  groupSMaxNonUniformAMD<R extends Type>(resultType: R, execution: enums.Scope | Value<IntType>, operation: enums.GroupOperation, x: Ref): Value<R>;
  /** `OpFragmentMaskFetchAMD` takes Image, Coordinate. Needs the capability FragmentMaskAMD. */
  fragmentMaskFetchAMD<R extends Type>(resultType: R, image: Ref, coordinate: Ref): Value<R>;
  /** `OpFragmentFetchAMD` takes Image, Coordinate, Fragment Index. Needs the capability FragmentMaskAMD. */
  fragmentFetchAMD<R extends Type>(resultType: R, image: Ref, coordinate: Ref, fragmentIndex: Ref): Value<R>;
  /** `OpReadClockKHR` takes Scope. Needs the capability ShaderClockKHR. */
  readClockKHR<R extends Type>(resultType: R, scope: enums.Scope | Value<IntType>): Value<R>;
  /** `OpAllocateNodePayloadsAMDX` takes Visibility, Payload Count, Node Index. Needs the capability ShaderEnqueueAMDX. */
  allocateNodePayloadsAMDX<R extends Type>(resultType: R, visibility: enums.Scope | Value<IntType>, payloadCount: Ref, nodeIndex: Ref): Value<R>;
  /** `OpEnqueueNodePayloadsAMDX` takes Payload Array. Needs the capability ShaderEnqueueAMDX. */
  enqueueNodePayloadsAMDX(payloadArray: Ref): void;
  /** `OpTypeNodePayloadArrayAMDX` takes Payload Type. Needs the capability ShaderEnqueueAMDX. */
  typeNodePayloadArrayAMDX(payloadType: Ref): Type;
  /** `OpFinishWritingNodePayloadAMDX` takes Payload. Needs the capability ShaderEnqueueAMDX. */
  finishWritingNodePayloadAMDX<R extends Type>(resultType: R, payload: Ref): Value<R>;
  /** `OpNodePayloadArrayLengthAMDX` takes Payload Array. Needs the capability ShaderEnqueueAMDX. */
  nodePayloadArrayLengthAMDX<R extends Type>(resultType: R, payloadArray: Ref): Value<R>;
  /** `OpIsNodePayloadValidAMDX` takes Payload Type, Node Index. Needs the capability ShaderEnqueueAMDX. */
  isNodePayloadValidAMDX<R extends Type>(resultType: R, payloadType: Ref, nodeIndex: Ref): Value<R>;
  /** `OpConstantStringAMDX` takes Literal String. Needs the capability ShaderEnqueueAMDX. */
  constantStringAMDX(literalString: string): Id;
  /** `OpSpecConstantStringAMDX` takes Literal String. Needs the capability ShaderEnqueueAMDX. */
  specConstantStringAMDX(literalString: string): Id;
  /** `OpGroupNonUniformQuadAllKHR` takes Predicate. Needs the capability QuadControlKHR. */
  groupNonUniformQuadAllKHR<R extends Type>(resultType: R, predicate: In<BoolType>): Value<R>;
  /** `OpGroupNonUniformQuadAllKHR` takes Predicate. Needs the capability QuadControlKHR. */
  groupNonUniformQuadAllKHR(predicate: In<BoolType>): Value<BoolType>;
  /** `OpGroupNonUniformQuadAnyKHR` takes Predicate. Needs the capability QuadControlKHR. */
  groupNonUniformQuadAnyKHR<R extends Type>(resultType: R, predicate: In<BoolType>): Value<R>;
  /** `OpGroupNonUniformQuadAnyKHR` takes Predicate. Needs the capability QuadControlKHR. */
  groupNonUniformQuadAnyKHR(predicate: In<BoolType>): Value<BoolType>;
  /** `OpTypeBufferEXT` takes Storage Class. Needs the capability DescriptorHeapEXT. */
  typeBufferEXT(storageClass: enums.StorageClass): Type;
  /** `OpBufferPointerEXT` takes Buffer. Needs the capability DescriptorHeapEXT. */
  bufferPointerEXT<R extends Type>(resultType: R, buffer: Ref): Value<R>;
  /** `OpAbortKHR` takes Message Type, Message. Needs the capability AbortKHR. */
  abortKHR(messageType: Ref, message: Ref): void;
  /** `OpUntypedImageTexelPointerEXT` takes ImageType, Image, Coordinate, Sample. Needs the capability DescriptorHeapEXT. */
  untypedImageTexelPointerEXT<R extends Type>(resultType: R, imageType: Ref, image: Ref, coordinate: Ref, sample: Ref): Value<R>;
  /** `OpMemberDecorateIdEXT` takes Structure Type, Member, Decoration. Needs the capability DescriptorHeapEXT. */
  memberDecorateIdEXT(structureType: Ref, member: number, decoration: enums.Decoration, ...rest: (Ref | number | string)[]): void;
  /** `OpConstantSizeOfEXT` takes Type. Needs the capability DescriptorHeapEXT. */
  constantSizeOfEXT<R extends Type>(resultType: R, type: Ref): Value<R>;
  /** `OpConstantDataKHR` takes Data (any number). Needs the capability ConstantDataKHR. */
  constantDataKHR<R extends Type>(resultType: R, ...data: (number)[]): Value<R>;
  /** `OpSpecConstantDataKHR` takes Data (any number). Needs the capability ConstantDataKHR. */
  specConstantDataKHR<R extends Type>(resultType: R, ...data: (number)[]): Value<R>;
  /** `OpPoisonKHR` takes no operands. Needs the capability PoisonFreezeKHR. */
  poisonKHR<R extends Type>(resultType: R): Value<R>;
  /** `OpFreezeKHR` takes Value. Needs the capability PoisonFreezeKHR. */
  freezeKHR<R extends Type>(resultType: R, value: Ref): Value<R>;
  /** `OpHitObjectRecordHitMotionNV` takes Hit Object, Acceleration Structure, InstanceId, PrimitiveId, GeometryIndex, Hit Kind, SBT Record Offset, SBT Record Stride, Origin, TMin, Direction, TMax, Current Time, HitObject Attributes. Needs the capability ShaderInvocationReorderNV or RayTracingMotionBlurNV. */
  hitObjectRecordHitMotionNV(hitObject: Ref, accelerationStructure: Ref, instanceId: Ref, primitiveId: Ref, geometryIndex: Ref, hitKind: Ref, sbtRecordOffset: Ref, sbtRecordStride: Ref, origin: Ref, tMin: Ref, direction: Ref, tMax: Ref, currentTime: Ref, hitObjectAttributes: Ref): void;
  /** `OpHitObjectRecordHitWithIndexMotionNV` takes Hit Object, Acceleration Structure, InstanceId, PrimitiveId, GeometryIndex, Hit Kind, SBT Record Index, Origin, TMin, Direction, TMax, Current Time, HitObject Attributes. Needs the capability ShaderInvocationReorderNV or RayTracingMotionBlurNV. */
  hitObjectRecordHitWithIndexMotionNV(hitObject: Ref, accelerationStructure: Ref, instanceId: Ref, primitiveId: Ref, geometryIndex: Ref, hitKind: Ref, sbtRecordIndex: Ref, origin: Ref, tMin: Ref, direction: Ref, tMax: Ref, currentTime: Ref, hitObjectAttributes: Ref): void;
  /** `OpHitObjectRecordMissMotionNV` takes Hit Object, SBT Index, Origin, TMin, Direction, TMax, Current Time. Needs the capability ShaderInvocationReorderNV or RayTracingMotionBlurNV. */
  hitObjectRecordMissMotionNV(hitObject: Ref, sbtIndex: Ref, origin: Ref, tMin: Ref, direction: Ref, tMax: Ref, currentTime: Ref): void;
  /** `OpHitObjectGetWorldToObjectNV` takes Hit Object. Needs the capability ShaderInvocationReorderNV. */
  hitObjectGetWorldToObjectNV<R extends Type>(resultType: R, hitObject: Ref): Value<R>;
  /** `OpHitObjectGetObjectToWorldNV` takes Hit Object. Needs the capability ShaderInvocationReorderNV. */
  hitObjectGetObjectToWorldNV<R extends Type>(resultType: R, hitObject: Ref): Value<R>;
  /** `OpHitObjectGetObjectRayDirectionNV` takes Hit Object. Needs the capability ShaderInvocationReorderNV. */
  hitObjectGetObjectRayDirectionNV<R extends Type>(resultType: R, hitObject: Ref): Value<R>;
  /** `OpHitObjectGetObjectRayOriginNV` takes Hit Object. Needs the capability ShaderInvocationReorderNV. */
  hitObjectGetObjectRayOriginNV<R extends Type>(resultType: R, hitObject: Ref): Value<R>;
  /** `OpHitObjectTraceRayMotionNV` takes Hit Object, Acceleration Structure, RayFlags, Cullmask, SBT Record Offset, SBT Record Stride, Miss Index, Origin, TMin, Direction, TMax, Time, Payload. Needs the capability ShaderInvocationReorderNV or RayTracingMotionBlurNV. */
  hitObjectTraceRayMotionNV(hitObject: Ref, accelerationStructure: Ref, rayFlags: Ref, cullmask: Ref, sbtRecordOffset: Ref, sbtRecordStride: Ref, missIndex: Ref, origin: Ref, tMin: Ref, direction: Ref, tMax: Ref, time: Ref, payload: Ref): void;
  /** `OpHitObjectGetShaderRecordBufferHandleNV` takes Hit Object. Needs the capability ShaderInvocationReorderNV. */
  hitObjectGetShaderRecordBufferHandleNV<R extends Type>(resultType: R, hitObject: Ref): Value<R>;
  /** `OpHitObjectGetShaderBindingTableRecordIndexNV` takes Hit Object. Needs the capability ShaderInvocationReorderNV. */
  hitObjectGetShaderBindingTableRecordIndexNV<R extends Type>(resultType: R, hitObject: Ref): Value<R>;
  /** `OpHitObjectRecordEmptyNV` takes Hit Object. Needs the capability ShaderInvocationReorderNV. */
  hitObjectRecordEmptyNV(hitObject: Ref): void;
  /** `OpHitObjectTraceRayNV` takes Hit Object, Acceleration Structure, RayFlags, Cullmask, SBT Record Offset, SBT Record Stride, Miss Index, Origin, TMin, Direction, TMax, Payload. Needs the capability ShaderInvocationReorderNV. */
  hitObjectTraceRayNV(hitObject: Ref, accelerationStructure: Ref, rayFlags: Ref, cullmask: Ref, sbtRecordOffset: Ref, sbtRecordStride: Ref, missIndex: Ref, origin: Ref, tMin: Ref, direction: Ref, tMax: Ref, payload: Ref): void;
  /** `OpHitObjectRecordHitNV` takes Hit Object, Acceleration Structure, InstanceId, PrimitiveId, GeometryIndex, Hit Kind, SBT Record Offset, SBT Record Stride, Origin, TMin, Direction, TMax, HitObject Attributes. Needs the capability ShaderInvocationReorderNV. */
  hitObjectRecordHitNV(hitObject: Ref, accelerationStructure: Ref, instanceId: Ref, primitiveId: Ref, geometryIndex: Ref, hitKind: Ref, sbtRecordOffset: Ref, sbtRecordStride: Ref, origin: Ref, tMin: Ref, direction: Ref, tMax: Ref, hitObjectAttributes: Ref): void;
  /** `OpHitObjectRecordHitWithIndexNV` takes Hit Object, Acceleration Structure, InstanceId, PrimitiveId, GeometryIndex, Hit Kind, SBT Record Index, Origin, TMin, Direction, TMax, HitObject Attributes. Needs the capability ShaderInvocationReorderNV. */
  hitObjectRecordHitWithIndexNV(hitObject: Ref, accelerationStructure: Ref, instanceId: Ref, primitiveId: Ref, geometryIndex: Ref, hitKind: Ref, sbtRecordIndex: Ref, origin: Ref, tMin: Ref, direction: Ref, tMax: Ref, hitObjectAttributes: Ref): void;
  /** `OpHitObjectRecordMissNV` takes Hit Object, SBT Index, Origin, TMin, Direction, TMax. Needs the capability ShaderInvocationReorderNV. */
  hitObjectRecordMissNV(hitObject: Ref, sbtIndex: Ref, origin: Ref, tMin: Ref, direction: Ref, tMax: Ref): void;
  /** `OpHitObjectExecuteShaderNV` takes Hit Object, Payload. Needs the capability ShaderInvocationReorderNV. */
  hitObjectExecuteShaderNV(hitObject: Ref, payload: Ref): void;
  /** `OpHitObjectGetCurrentTimeNV` takes Hit Object. Needs the capability ShaderInvocationReorderNV. */
  hitObjectGetCurrentTimeNV<R extends Type>(resultType: R, hitObject: Ref): Value<R>;
  /** `OpHitObjectGetAttributesNV` takes Hit Object, Hit Object Attribute. Needs the capability ShaderInvocationReorderNV. */
  hitObjectGetAttributesNV(hitObject: Ref, hitObjectAttribute: Ref): void;
  /** `OpHitObjectGetHitKindNV` takes Hit Object. Needs the capability ShaderInvocationReorderNV. */
  hitObjectGetHitKindNV<R extends Type>(resultType: R, hitObject: Ref): Value<R>;
  /** `OpHitObjectGetPrimitiveIndexNV` takes Hit Object. Needs the capability ShaderInvocationReorderNV. */
  hitObjectGetPrimitiveIndexNV<R extends Type>(resultType: R, hitObject: Ref): Value<R>;
  /** `OpHitObjectGetGeometryIndexNV` takes Hit Object. Needs the capability ShaderInvocationReorderNV. */
  hitObjectGetGeometryIndexNV<R extends Type>(resultType: R, hitObject: Ref): Value<R>;
  /** `OpHitObjectGetInstanceIdNV` takes Hit Object. Needs the capability ShaderInvocationReorderNV. */
  hitObjectGetInstanceIdNV<R extends Type>(resultType: R, hitObject: Ref): Value<R>;
  /** `OpHitObjectGetInstanceCustomIndexNV` takes Hit Object. Needs the capability ShaderInvocationReorderNV. */
  hitObjectGetInstanceCustomIndexNV<R extends Type>(resultType: R, hitObject: Ref): Value<R>;
  /** `OpHitObjectGetWorldRayDirectionNV` takes Hit Object. Needs the capability ShaderInvocationReorderNV. */
  hitObjectGetWorldRayDirectionNV<R extends Type>(resultType: R, hitObject: Ref): Value<R>;
  /** `OpHitObjectGetWorldRayOriginNV` takes Hit Object. Needs the capability ShaderInvocationReorderNV. */
  hitObjectGetWorldRayOriginNV<R extends Type>(resultType: R, hitObject: Ref): Value<R>;
  /** `OpHitObjectGetRayTMaxNV` takes Hit Object. Needs the capability ShaderInvocationReorderNV. */
  hitObjectGetRayTMaxNV<R extends Type>(resultType: R, hitObject: Ref): Value<R>;
  /** `OpHitObjectGetRayTMinNV` takes Hit Object. Needs the capability ShaderInvocationReorderNV. */
  hitObjectGetRayTMinNV<R extends Type>(resultType: R, hitObject: Ref): Value<R>;
  /** `OpHitObjectIsEmptyNV` takes Hit Object. Needs the capability ShaderInvocationReorderNV. */
  hitObjectIsEmptyNV<R extends Type>(resultType: R, hitObject: Ref): Value<R>;
  /** `OpHitObjectIsHitNV` takes Hit Object. Needs the capability ShaderInvocationReorderNV. */
  hitObjectIsHitNV<R extends Type>(resultType: R, hitObject: Ref): Value<R>;
  /** `OpHitObjectIsMissNV` takes Hit Object. Needs the capability ShaderInvocationReorderNV. */
  hitObjectIsMissNV<R extends Type>(resultType: R, hitObject: Ref): Value<R>;
  /** `OpReorderThreadWithHitObjectNV` takes Hit Object, Hint (optional), Bits (optional). Needs the capability ShaderInvocationReorderNV. */
  reorderThreadWithHitObjectNV(hitObject: Ref, hint?: Ref, bits?: Ref): void;
  /** `OpReorderThreadWithHintNV` takes Hint, Bits. Needs the capability ShaderInvocationReorderNV. */
  reorderThreadWithHintNV(hint: Ref, bits: Ref): void;
  /** `OpTypeHitObjectNV` takes no operands. Needs the capability ShaderInvocationReorderNV. */
  typeHitObjectNV(): Type;
  /** `OpImageSampleFootprintNV` takes Sampled Image, Coordinate, Granularity, Coarse, Image Operands (optional). Needs the capability ImageFootprintNV. */
  imageSampleFootprintNV<R extends Type, T extends SampledImageType>(resultType: R, sampledImage: Value<T> | Advice<"a texture needs a sampler: use b.sampledImage(texture, sampler) or b.combinedTexture">, coordinate: Value<Floats>, granularity: In<IntType>, coarse: In<BoolType>, imageOperands?: image.ImplicitLodOperands | image.ExplicitLodOperands | enums.ImageOperands, ...rest: (Value | number | readonly number[] | readonly (readonly number[])[])[]): Value<R>;
  /** `OpTypeVectorIdEXT` takes Component Type, Component Count. Needs the capability CooperativeVectorNV or LongVectorEXT. */
  typeVectorIdEXT(componentType: Ref, componentCount: Ref): Type;
  /** `OpTypeCooperativeVectorNV` takes Component Type, Component Count. Needs the capability CooperativeVectorNV or LongVectorEXT. */
  typeCooperativeVectorNV(componentType: Ref, componentCount: Ref): Type;
  /** `OpCooperativeVectorMatrixMulNV` takes Input, InputInterpretation, Matrix, MatrixOffset, MatrixInterpretation, M, K, MemoryLayout, Transpose, MatrixStride (optional), Cooperative Matrix Operands (optional). Needs the capability CooperativeVectorNV. */
  cooperativeVectorMatrixMulNV<R extends Type>(resultType: R, input: Ref, inputInterpretation: Ref, matrix: Ref, matrixOffset: Ref, matrixInterpretation: Ref, m: Ref, k: Ref, memoryLayout: Ref, transpose: Ref, matrixStride?: Ref, cooperativeMatrixOperands?: enums.CooperativeMatrixOperands): Value<R>;
  /** `OpCooperativeVectorOuterProductAccumulateNV` takes Pointer, Offset, A, B, MemoryLayout, MatrixInterpretation, MatrixStride (optional). Needs the capability CooperativeVectorTrainingNV. */
  cooperativeVectorOuterProductAccumulateNV(pointer: Ref, offset: Ref, a: Ref, b: Ref, memoryLayout: Ref, matrixInterpretation: Ref, matrixStride?: Ref): void;
  /** `OpCooperativeVectorReduceSumAccumulateNV` takes Pointer, Offset, V. Needs the capability CooperativeVectorTrainingNV. */
  cooperativeVectorReduceSumAccumulateNV(pointer: Ref, offset: Ref, v: Ref): void;
  /** `OpCooperativeVectorMatrixMulAddNV` takes Input, InputInterpretation, Matrix, MatrixOffset, MatrixInterpretation, Bias, BiasOffset, BiasInterpretation, M, K, MemoryLayout, Transpose, MatrixStride (optional), Cooperative Matrix Operands (optional). Needs the capability CooperativeVectorNV. */
  cooperativeVectorMatrixMulAddNV<R extends Type>(resultType: R, input: Ref, inputInterpretation: Ref, matrix: Ref, matrixOffset: Ref, matrixInterpretation: Ref, bias: Ref, biasOffset: Ref, biasInterpretation: Ref, m: Ref, k: Ref, memoryLayout: Ref, transpose: Ref, matrixStride?: Ref, cooperativeMatrixOperands?: enums.CooperativeMatrixOperands): Value<R>;
  /** `OpCooperativeMatrixConvertUseEXT` takes Matrix. Needs the capability CooperativeMatrixConversionsEXT or CooperativeMatrixConversionsNV. */
  cooperativeMatrixConvertUseEXT<R extends Type>(resultType: R, matrix: Ref): Value<R>;
  /** `OpCooperativeMatrixConvertNV` takes Matrix. Needs the capability CooperativeMatrixConversionsEXT or CooperativeMatrixConversionsNV. */
  cooperativeMatrixConvertNV<R extends Type>(resultType: R, matrix: Ref): Value<R>;
  /** `OpEmitMeshTasksEXT` takes Group Count X, Group Count Y, Group Count Z, Payload (optional). Needs the capability MeshShadingEXT. */
  emitMeshTasksEXT(groupCountX: Ref, groupCountY: Ref, groupCountZ: Ref, payload?: Ref): void;
  /** `OpSetMeshOutputsEXT` takes Vertex Count, Primitive Count. Needs the capability MeshShadingEXT. */
  setMeshOutputsEXT(vertexCount: Ref, primitiveCount: Ref): void;
  /** `OpGroupNonUniformPartitionEXT` takes Value. Needs the capability GroupNonUniformPartitionedEXT. */
  groupNonUniformPartitionEXT<R extends Type>(resultType: R, value: Ref): Value<R>;
  /** `OpGroupNonUniformPartitionNV` takes Value. Needs the capability GroupNonUniformPartitionedEXT. */
  groupNonUniformPartitionNV<R extends Type>(resultType: R, value: Ref): Value<R>;
  /** `OpWritePackedPrimitiveIndices4x8NV` takes Index Offset, Packed Indices. Needs the capability MeshShadingNV. */
  writePackedPrimitiveIndices4x8NV(indexOffset: Ref, packedIndices: Ref): void;
  /** `OpFetchMicroTriangleVertexPositionNV` takes Accel, Instance Id, Geometry Index, Primitive Index, Barycentric. Needs the capability DisplacementMicromapNV. */
  fetchMicroTriangleVertexPositionNV<R extends Type>(resultType: R, accel: Ref, instanceId: Ref, geometryIndex: Ref, primitiveIndex: Ref, barycentric: Ref): Value<R>;
  /** `OpFetchMicroTriangleVertexBarycentricNV` takes Accel, Instance Id, Geometry Index, Primitive Index, Barycentric. Needs the capability DisplacementMicromapNV. */
  fetchMicroTriangleVertexBarycentricNV<R extends Type>(resultType: R, accel: Ref, instanceId: Ref, geometryIndex: Ref, primitiveIndex: Ref, barycentric: Ref): Value<R>;
  /** `OpCooperativeVectorLoadNV` takes Pointer, Offset, Memory Access (optional). Needs the capability CooperativeVectorNV. */
  cooperativeVectorLoadNV<R extends Type>(resultType: R, pointer: Ref, offset: Ref, memoryAccess?: enums.MemoryAccess, ...rest: (Ref | number)[]): Value<R>;
  /** `OpCooperativeVectorStoreNV` takes Pointer, Offset, Object, Memory Access (optional). Needs the capability CooperativeVectorNV. */
  cooperativeVectorStoreNV(pointer: Ref, offset: Ref, object: Ref, memoryAccess?: enums.MemoryAccess, ...rest: (Ref | number)[]): void;
  /** `OpHitObjectRecordFromQueryEXT` takes Hit Object, Ray Query, SBT Record Index, Hit Object Attributes, Hit Kind (optional). Needs the capability ShaderInvocationReorderEXT. */
  hitObjectRecordFromQueryEXT(hitObject: Ref, rayQuery: Ref, sbtRecordIndex: Ref, hitObjectAttributes: Ref, hitKind?: Ref): void;
  /** `OpHitObjectRecordMissEXT` takes Hit Object, Ray Flags, Miss Index, Ray Origin, Ray Tmin, Ray Direction, Ray Tmax. Needs the capability ShaderInvocationReorderEXT. */
  hitObjectRecordMissEXT(hitObject: Ref, rayFlags: Ref, missIndex: Ref, rayOrigin: Ref, rayTmin: Ref, rayDirection: Ref, rayTmax: Ref): void;
  /** `OpHitObjectRecordMissMotionEXT` takes Hit Object, Ray Flags, Miss Index, Ray Origin, Ray Tmin, Ray Direction, Ray Tmax, Current Time. Needs the capability ShaderInvocationReorderEXT or RayTracingMotionBlurNV. */
  hitObjectRecordMissMotionEXT(hitObject: Ref, rayFlags: Ref, missIndex: Ref, rayOrigin: Ref, rayTmin: Ref, rayDirection: Ref, rayTmax: Ref, currentTime: Ref): void;
  /** `OpHitObjectGetIntersectionTriangleVertexPositionsEXT` takes Hit Object. Needs the capability ShaderInvocationReorderEXT. */
  hitObjectGetIntersectionTriangleVertexPositionsEXT<R extends Type>(resultType: R, hitObject: Ref): Value<R>;
  /** `OpHitObjectGetRayFlagsEXT` takes Hit Object. Needs the capability ShaderInvocationReorderEXT. */
  hitObjectGetRayFlagsEXT<R extends Type>(resultType: R, hitObject: Ref): Value<R>;
  /** `OpHitObjectSetShaderBindingTableRecordIndexEXT` takes Hit Object, SBT Record Index. Needs the capability ShaderInvocationReorderEXT. */
  hitObjectSetShaderBindingTableRecordIndexEXT(hitObject: Ref, sbtRecordIndex: Ref): void;
  /** `OpHitObjectReorderExecuteShaderEXT` takes Hit Object, Payload, Hint (optional), Bits (optional). Needs the capability ShaderInvocationReorderEXT. */
  hitObjectReorderExecuteShaderEXT(hitObject: Ref, payload: Ref, hint?: Ref, bits?: Ref): void;
  /** `OpHitObjectTraceReorderExecuteEXT` takes Hit Object, Acceleration Structure, Ray Flags, Cull Mask, SBT Offset, SBT Stride, Miss Index, Ray Origin, Ray Tmin, Ray Direction, Ray Tmax, Payload, Hint (optional), Bits (optional). Needs the capability ShaderInvocationReorderEXT. */
  hitObjectTraceReorderExecuteEXT(hitObject: Ref, accelerationStructure: Ref, rayFlags: Ref, cullMask: Ref, sbtOffset: Ref, sbtStride: Ref, missIndex: Ref, rayOrigin: Ref, rayTmin: Ref, rayDirection: Ref, rayTmax: Ref, payload: Ref, hint?: Ref, bits?: Ref): void;
  /** `OpHitObjectTraceMotionReorderExecuteEXT` takes Hit Object, Acceleration Structure, Ray Flags, Cull Mask, SBT Offset, SBT Stride, Miss Index, Ray Origin, Ray Tmin, Ray Direction, Ray Tmax, Current Time, Payload, Hint (optional), Bits (optional). Needs the capability ShaderInvocationReorderEXT or RayTracingMotionBlurNV. */
  hitObjectTraceMotionReorderExecuteEXT(hitObject: Ref, accelerationStructure: Ref, rayFlags: Ref, cullMask: Ref, sbtOffset: Ref, sbtStride: Ref, missIndex: Ref, rayOrigin: Ref, rayTmin: Ref, rayDirection: Ref, rayTmax: Ref, currentTime: Ref, payload: Ref, hint?: Ref, bits?: Ref): void;
  /** `OpTypeHitObjectEXT` takes no operands. Needs the capability ShaderInvocationReorderEXT. */
  typeHitObjectEXT(): Type;
  /** `OpReorderThreadWithHintEXT` takes Hint, Bits. Needs the capability ShaderInvocationReorderEXT. */
  reorderThreadWithHintEXT(hint: Ref, bits: Ref): void;
  /** `OpReorderThreadWithHitObjectEXT` takes Hit Object, Hint (optional), Bits (optional). Needs the capability ShaderInvocationReorderEXT. */
  reorderThreadWithHitObjectEXT(hitObject: Ref, hint?: Ref, bits?: Ref): void;
  /** `OpHitObjectTraceRayEXT` takes Hit Object, Acceleration Structure, Ray Flags, Cull Mask, SBT Offset, SBT Stride, Miss Index, Ray Origin, Ray Tmin, Ray Direction, Ray Tmax, Payload. Needs the capability ShaderInvocationReorderEXT. */
  hitObjectTraceRayEXT(hitObject: Ref, accelerationStructure: Ref, rayFlags: Ref, cullMask: Ref, sbtOffset: Ref, sbtStride: Ref, missIndex: Ref, rayOrigin: Ref, rayTmin: Ref, rayDirection: Ref, rayTmax: Ref, payload: Ref): void;
  /** `OpHitObjectTraceRayMotionEXT` takes Hit Object, Acceleration Structure, Ray Flags, Cull Mask, SBT Offset, SBT Stride, Miss Index, Ray Origin, Ray Tmin, Ray Direction, Ray Tmax, Current Time, Payload. Needs the capability ShaderInvocationReorderEXT or RayTracingMotionBlurNV. */
  hitObjectTraceRayMotionEXT(hitObject: Ref, accelerationStructure: Ref, rayFlags: Ref, cullMask: Ref, sbtOffset: Ref, sbtStride: Ref, missIndex: Ref, rayOrigin: Ref, rayTmin: Ref, rayDirection: Ref, rayTmax: Ref, currentTime: Ref, payload: Ref): void;
  /** `OpHitObjectRecordEmptyEXT` takes Hit Object. Needs the capability ShaderInvocationReorderEXT. */
  hitObjectRecordEmptyEXT(hitObject: Ref): void;
  /** `OpHitObjectExecuteShaderEXT` takes Hit Object, Payload. Needs the capability ShaderInvocationReorderEXT. */
  hitObjectExecuteShaderEXT(hitObject: Ref, payload: Ref): void;
  /** `OpHitObjectGetCurrentTimeEXT` takes Hit Object. Needs the capability ShaderInvocationReorderEXT or RayTracingMotionBlurNV. */
  hitObjectGetCurrentTimeEXT<R extends Type>(resultType: R, hitObject: Ref): Value<R>;
  /** `OpHitObjectGetAttributesEXT` takes Hit Object, Hit Object Attribute. Needs the capability ShaderInvocationReorderEXT. */
  hitObjectGetAttributesEXT(hitObject: Ref, hitObjectAttribute: Ref): void;
  /** `OpHitObjectGetHitKindEXT` takes Hit Object. Needs the capability ShaderInvocationReorderEXT. */
  hitObjectGetHitKindEXT<R extends Type>(resultType: R, hitObject: Ref): Value<R>;
  /** `OpHitObjectGetPrimitiveIndexEXT` takes Hit Object. Needs the capability ShaderInvocationReorderEXT. */
  hitObjectGetPrimitiveIndexEXT<R extends Type>(resultType: R, hitObject: Ref): Value<R>;
  /** `OpHitObjectGetGeometryIndexEXT` takes Hit Object. Needs the capability ShaderInvocationReorderEXT. */
  hitObjectGetGeometryIndexEXT<R extends Type>(resultType: R, hitObject: Ref): Value<R>;
  /** `OpHitObjectGetInstanceIdEXT` takes Hit Object. Needs the capability ShaderInvocationReorderEXT. */
  hitObjectGetInstanceIdEXT<R extends Type>(resultType: R, hitObject: Ref): Value<R>;
  /** `OpHitObjectGetInstanceCustomIndexEXT` takes Hit Object. Needs the capability ShaderInvocationReorderEXT. */
  hitObjectGetInstanceCustomIndexEXT<R extends Type>(resultType: R, hitObject: Ref): Value<R>;
  /** `OpHitObjectGetObjectRayOriginEXT` takes Hit Object. Needs the capability ShaderInvocationReorderEXT. */
  hitObjectGetObjectRayOriginEXT<R extends Type>(resultType: R, hitObject: Ref): Value<R>;
  /** `OpHitObjectGetObjectRayDirectionEXT` takes Hit Object. Needs the capability ShaderInvocationReorderEXT. */
  hitObjectGetObjectRayDirectionEXT<R extends Type>(resultType: R, hitObject: Ref): Value<R>;
  /** `OpHitObjectGetWorldRayDirectionEXT` takes Hit Object. Needs the capability ShaderInvocationReorderEXT. */
  hitObjectGetWorldRayDirectionEXT<R extends Type>(resultType: R, hitObject: Ref): Value<R>;
  /** `OpHitObjectGetWorldRayOriginEXT` takes Hit Object. Needs the capability ShaderInvocationReorderEXT. */
  hitObjectGetWorldRayOriginEXT<R extends Type>(resultType: R, hitObject: Ref): Value<R>;
  /** `OpHitObjectGetObjectToWorldEXT` takes Hit Object. Needs the capability ShaderInvocationReorderEXT. */
  hitObjectGetObjectToWorldEXT<R extends Type>(resultType: R, hitObject: Ref): Value<R>;
  /** `OpHitObjectGetWorldToObjectEXT` takes Hit Object. Needs the capability ShaderInvocationReorderEXT. */
  hitObjectGetWorldToObjectEXT<R extends Type>(resultType: R, hitObject: Ref): Value<R>;
  /** `OpHitObjectGetRayTMaxEXT` takes Hit Object. Needs the capability ShaderInvocationReorderEXT. */
  hitObjectGetRayTMaxEXT<R extends Type>(resultType: R, hitObject: Ref): Value<R>;
  /** `OpReportIntersectionKHR` takes Hit, HitKind. Needs the capability RayTracingNV or RayTracingKHR. */
  reportIntersectionKHR<R extends Type>(resultType: R, hit: Ref, hitKind: Ref): Value<R>;
  /** `OpReportIntersectionNV` takes Hit, HitKind. Needs the capability RayTracingNV or RayTracingKHR. */
  reportIntersectionNV<R extends Type>(resultType: R, hit: Ref, hitKind: Ref): Value<R>;
  /** `OpIgnoreIntersectionNV` takes no operands. Needs the capability RayTracingNV. */
  ignoreIntersectionNV(): void;
  /** `OpTerminateRayNV` takes no operands. Needs the capability RayTracingNV. */
  terminateRayNV(): void;
  /** `OpTraceNV` takes Accel, Ray Flags, Cull Mask, SBT Offset, SBT Stride, Miss Index, Ray Origin, Ray Tmin, Ray Direction, Ray Tmax, PayloadId. Needs the capability RayTracingNV. */
  traceNV(accel: Ref, rayFlags: Ref, cullMask: Ref, sbtOffset: Ref, sbtStride: Ref, missIndex: Ref, rayOrigin: Ref, rayTmin: Ref, rayDirection: Ref, rayTmax: Ref, payloadId: Ref): void;
  /** `OpTraceMotionNV` takes Accel, Ray Flags, Cull Mask, SBT Offset, SBT Stride, Miss Index, Ray Origin, Ray Tmin, Ray Direction, Ray Tmax, Time, PayloadId. Needs the capability RayTracingMotionBlurNV. */
  traceMotionNV(accel: Ref, rayFlags: Ref, cullMask: Ref, sbtOffset: Ref, sbtStride: Ref, missIndex: Ref, rayOrigin: Ref, rayTmin: Ref, rayDirection: Ref, rayTmax: Ref, time: Ref, payloadId: Ref): void;
  /** `OpTraceRayMotionNV` takes Accel, Ray Flags, Cull Mask, SBT Offset, SBT Stride, Miss Index, Ray Origin, Ray Tmin, Ray Direction, Ray Tmax, Time, Payload. Needs the capability RayTracingMotionBlurNV. */
  traceRayMotionNV(accel: Ref, rayFlags: Ref, cullMask: Ref, sbtOffset: Ref, sbtStride: Ref, missIndex: Ref, rayOrigin: Ref, rayTmin: Ref, rayDirection: Ref, rayTmax: Ref, time: Ref, payload: Ref): void;
  /** `OpRayQueryGetIntersectionTriangleVertexPositionsKHR` takes RayQuery, Intersection. Needs the capability RayQueryPositionFetchKHR. */
  rayQueryGetIntersectionTriangleVertexPositionsKHR<R extends Type>(resultType: R, rayQuery: Ref, intersection: Ref): Value<R>;
  /** `OpTypeAccelerationStructureKHR` takes no operands. Needs the capability RayTracingNV or RayTracingKHR or RayQueryKHR or DisplacementMicromapNV. */
  typeAccelerationStructureKHR(): Type;
  /** `OpTypeAccelerationStructureNV` takes no operands. Needs the capability RayTracingNV or RayTracingKHR or RayQueryKHR or DisplacementMicromapNV. */
  typeAccelerationStructureNV(): Type;
  /** `OpExecuteCallableNV` takes SBT Index, Callable DataId. Needs the capability RayTracingNV. */
  executeCallableNV(sbtIndex: Ref, callableDataId: Ref): void;
  /** `OpRayQueryGetIntersectionClusterIdNV` takes RayQuery, Intersection. Needs the capability RayTracingClusterAccelerationStructureNV. */
  rayQueryGetIntersectionClusterIdNV<R extends Type>(resultType: R, rayQuery: Ref, intersection: Ref): Value<R>;
  /** `OpRayQueryGetClusterIdNV` takes RayQuery, Intersection. Needs the capability RayTracingClusterAccelerationStructureNV. */
  rayQueryGetClusterIdNV<R extends Type>(resultType: R, rayQuery: Ref, intersection: Ref): Value<R>;
  /** `OpHitObjectGetClusterIdNV` takes Hit Object. Needs the capability RayTracingClusterAccelerationStructureNV. */
  hitObjectGetClusterIdNV<R extends Type>(resultType: R, hitObject: Ref): Value<R>;
  /** `OpHitObjectGetRayTMinEXT` takes Hit Object. Needs the capability ShaderInvocationReorderEXT. */
  hitObjectGetRayTMinEXT<R extends Type>(resultType: R, hitObject: Ref): Value<R>;
  /** `OpHitObjectGetShaderBindingTableRecordIndexEXT` takes Hit Object. Needs the capability ShaderInvocationReorderEXT. */
  hitObjectGetShaderBindingTableRecordIndexEXT<R extends Type>(resultType: R, hitObject: Ref): Value<R>;
  /** `OpHitObjectGetShaderRecordBufferHandleEXT` takes Hit Object. Needs the capability ShaderInvocationReorderEXT. */
  hitObjectGetShaderRecordBufferHandleEXT<R extends Type>(resultType: R, hitObject: Ref): Value<R>;
  /** `OpHitObjectIsEmptyEXT` takes Hit Object. Needs the capability ShaderInvocationReorderEXT. */
  hitObjectIsEmptyEXT<R extends Type>(resultType: R, hitObject: Ref): Value<R>;
  /** `OpHitObjectIsHitEXT` takes Hit Object. Needs the capability ShaderInvocationReorderEXT. */
  hitObjectIsHitEXT<R extends Type>(resultType: R, hitObject: Ref): Value<R>;
  /** `OpHitObjectIsMissEXT` takes Hit Object. Needs the capability ShaderInvocationReorderEXT. */
  hitObjectIsMissEXT<R extends Type>(resultType: R, hitObject: Ref): Value<R>;
  /** `OpTypeCooperativeMatrixNV` takes Component Type, Execution, Rows, Columns. Needs the capability CooperativeMatrixNV. */
  typeCooperativeMatrixNV(componentType: Ref, execution: enums.Scope | Value<IntType>, rows: Ref, columns: Ref): Type;
  /** `OpCooperativeMatrixLoadNV` takes Pointer, Stride, Column Major, Memory Access (optional). Needs the capability CooperativeMatrixNV. */
  cooperativeMatrixLoadNV<R extends Type>(resultType: R, pointer: Ref, stride: Ref, columnMajor: Ref, memoryAccess?: enums.MemoryAccess, ...rest: (Ref | number)[]): Value<R>;
  /** `OpCooperativeMatrixStoreNV` takes Pointer, Object, Stride, Column Major, Memory Access (optional). Needs the capability CooperativeMatrixNV. */
  cooperativeMatrixStoreNV(pointer: Ref, object: Ref, stride: Ref, columnMajor: Ref, memoryAccess?: enums.MemoryAccess, ...rest: (Ref | number)[]): void;
  /** `OpCooperativeMatrixMulAddNV` takes A, B, C. Needs the capability CooperativeMatrixNV. */
  cooperativeMatrixMulAddNV<R extends Type>(resultType: R, a: Ref, b: Ref, c: Ref): Value<R>;
  /** `OpCooperativeMatrixLengthNV` takes Type. Needs the capability CooperativeMatrixNV. */
  cooperativeMatrixLengthNV<R extends Type>(resultType: R, type: Ref): Value<R>;
  /** `OpCooperativeMatrixGetCoordinateEXT` takes Matrix, Index. Needs the capability CooperativeMatrixGetCoordinateEXT. */
  cooperativeMatrixGetCoordinateEXT<R extends Type>(resultType: R, matrix: Ref, index: Ref): Value<R>;
  /** `OpBeginInvocationInterlockEXT` takes no operands. Needs the capability FragmentShaderSampleInterlockEXT or FragmentShaderPixelInterlockEXT or FragmentShaderShadingRateInterlockEXT. */
  beginInvocationInterlockEXT(): void;
  /** `OpEndInvocationInterlockEXT` takes no operands. Needs the capability FragmentShaderSampleInterlockEXT or FragmentShaderPixelInterlockEXT or FragmentShaderShadingRateInterlockEXT. */
  endInvocationInterlockEXT(): void;
  /** `OpCooperativeMatrixReduceEXT` takes Matrix, Reduce, CombineFunc. Needs the capability CooperativeMatrixReductionsEXT. */
  cooperativeMatrixReduceEXT<R extends Type>(resultType: R, matrix: Ref, reduce: enums.CooperativeMatrixReduce, combineFunc: Ref): Value<R>;
  /** `OpCooperativeMatrixReduceNV` takes Matrix, Reduce, CombineFunc. Needs the capability CooperativeMatrixReductionsEXT. */
  cooperativeMatrixReduceNV<R extends Type>(resultType: R, matrix: Ref, reduce: enums.CooperativeMatrixReduce, combineFunc: Ref): Value<R>;
  /** `OpCooperativeMatrixLoadTensorNV` takes Pointer, Object, TensorLayout, Memory Operand, Tensor Addressing Operands. Needs the capability CooperativeMatrixTensorAddressingNV. */
  cooperativeMatrixLoadTensorNV<R extends Type>(resultType: R, pointer: Ref, object: Ref, tensorLayout: Ref, memoryOperand: enums.MemoryAccess, ...rest: (Ref | number)[]): Value<R>;
  /** `OpCooperativeMatrixStoreTensorNV` takes Pointer, Object, TensorLayout, Memory Operand, Tensor Addressing Operands. Needs the capability CooperativeMatrixTensorAddressingNV. */
  cooperativeMatrixStoreTensorNV(pointer: Ref, object: Ref, tensorLayout: Ref, memoryOperand: enums.MemoryAccess, ...rest: (Ref | number)[]): void;
  /** `OpCooperativeMatrixPerElementOpEXT` takes Matrix, Func, Operands (any number). Needs the capability CooperativeMatrixPerElementOperationsEXT. */
  cooperativeMatrixPerElementOpEXT<R extends Type>(resultType: R, matrix: Ref, func: Ref, ...operands: (Ref)[]): Value<R>;
  /** `OpCooperativeMatrixPerElementOpNV` takes Matrix, Func, Operands (any number). Needs the capability CooperativeMatrixPerElementOperationsEXT. */
  cooperativeMatrixPerElementOpNV<R extends Type>(resultType: R, matrix: Ref, func: Ref, ...operands: (Ref)[]): Value<R>;
  /** `OpTypeTensorLayoutNV` takes Dim, ClampMode. Needs the capability TensorAddressingNV. */
  typeTensorLayoutNV(dim: Ref, clampMode: Ref): Type;
  /** `OpTypeTensorViewNV` takes Dim, HasDimensions, p (any number). Needs the capability TensorAddressingNV. */
  typeTensorViewNV(dim: Ref, hasDimensions: Ref, ...p: (Ref)[]): Type;
  /** `OpCreateTensorLayoutNV` takes no operands. Needs the capability TensorAddressingNV. */
  createTensorLayoutNV<R extends Type>(resultType: R): Value<R>;
  /** `OpTensorLayoutSetDimensionNV` takes TensorLayout, Dim (any number). Needs the capability TensorAddressingNV. */
  tensorLayoutSetDimensionNV<R extends Type>(resultType: R, tensorLayout: Ref, ...dim: (Ref)[]): Value<R>;
  /** `OpTensorLayoutSetStrideNV` takes TensorLayout, Stride (any number). Needs the capability TensorAddressingNV. */
  tensorLayoutSetStrideNV<R extends Type>(resultType: R, tensorLayout: Ref, ...stride: (Ref)[]): Value<R>;
  /** `OpTensorLayoutSliceNV` takes TensorLayout, Operands (any number). Needs the capability TensorAddressingNV. */
  tensorLayoutSliceNV<R extends Type>(resultType: R, tensorLayout: Ref, ...operands: (Ref)[]): Value<R>;
  /** `OpTensorLayoutSetClampValueNV` takes TensorLayout, Value. Needs the capability TensorAddressingNV. */
  tensorLayoutSetClampValueNV<R extends Type>(resultType: R, tensorLayout: Ref, value: Ref): Value<R>;
  /** `OpCreateTensorViewNV` takes no operands. Needs the capability TensorAddressingNV. */
  createTensorViewNV<R extends Type>(resultType: R): Value<R>;
  /** `OpTensorViewSetDimensionNV` takes TensorView, Dim (any number). Needs the capability TensorAddressingNV. */
  tensorViewSetDimensionNV<R extends Type>(resultType: R, tensorView: Ref, ...dim: (Ref)[]): Value<R>;
  /** `OpTensorViewSetStrideNV` takes TensorView, Stride (any number). Needs the capability TensorAddressingNV. */
  tensorViewSetStrideNV<R extends Type>(resultType: R, tensorView: Ref, ...stride: (Ref)[]): Value<R>;
  /** `OpDemoteToHelperInvocation` takes no operands. Needs the capability DemoteToHelperInvocation. */
  demoteToHelperInvocation(): void;
  /** `OpDemoteToHelperInvocationEXT` takes no operands. Needs the capability DemoteToHelperInvocation. */
  demoteToHelperInvocationEXT(): void;
  /** `OpIsHelperInvocationEXT` takes no operands. Needs the capability DemoteToHelperInvocation. */
  isHelperInvocationEXT<R extends Type>(resultType: R): Value<R>;
  /** `OpTensorViewSetClipNV` takes TensorView, ClipRowOffset, ClipRowSpan, ClipColOffset, ClipColSpan. Needs the capability TensorAddressingNV. */
  tensorViewSetClipNV<R extends Type>(resultType: R, tensorView: Ref, clipRowOffset: Ref, clipRowSpan: Ref, clipColOffset: Ref, clipColSpan: Ref): Value<R>;
  /** `OpTensorLayoutSetBlockSizeNV` takes TensorLayout, BlockSize (any number). Needs the capability TensorAddressingNV. */
  tensorLayoutSetBlockSizeNV<R extends Type>(resultType: R, tensorLayout: Ref, ...blockSize: (Ref)[]): Value<R>;
  /** `OpCooperativeMatrixTransposeNV` takes Matrix. Needs the capability CooperativeMatrixConversionsNV. */
  cooperativeMatrixTransposeNV<R extends Type>(resultType: R, matrix: Ref): Value<R>;
  /** `OpConvertUToImageNV` takes Operand. Needs the capability BindlessTextureNV. */
  convertUToImageNV<R extends Type>(resultType: R, operand: Ref): Value<R>;
  /** `OpConvertUToSamplerNV` takes Operand. Needs the capability BindlessTextureNV. */
  convertUToSamplerNV<R extends Type>(resultType: R, operand: Ref): Value<R>;
  /** `OpConvertImageToUNV` takes Operand. Needs the capability BindlessTextureNV. */
  convertImageToUNV<R extends Type>(resultType: R, operand: Ref): Value<R>;
  /** `OpConvertSamplerToUNV` takes Operand. Needs the capability BindlessTextureNV. */
  convertSamplerToUNV<R extends Type>(resultType: R, operand: Ref): Value<R>;
  /** `OpConvertUToSampledImageNV` takes Operand. Needs the capability BindlessTextureNV. */
  convertUToSampledImageNV<R extends Type>(resultType: R, operand: Ref): Value<R>;
  /** `OpConvertSampledImageToUNV` takes Operand. Needs the capability BindlessTextureNV. */
  convertSampledImageToUNV<R extends Type>(resultType: R, operand: Ref): Value<R>;
  /** `OpSamplerImageAddressingModeNV` takes Bit Width. Needs the capability BindlessTextureNV. */
  samplerImageAddressingModeNV(bitWidth: number): void;
  /** `OpRawAccessChainNV` takes Base, Byte stride, Element index, Byte offset, Raw Access Chain Operands (optional). Needs the capability RawAccessChainsNV. */
  rawAccessChainNV<R extends Type>(resultType: R, base: Ref, byteStride: Ref, elementIndex: Ref, byteOffset: Ref, rawAccessChainOperands?: enums.RawAccessChainOperands): Value<R>;
  /** `OpRayQueryGetIntersectionSpherePositionNV` takes RayQuery, Intersection. Needs the capability RayTracingSpheresGeometryNV. */
  rayQueryGetIntersectionSpherePositionNV<R extends Type>(resultType: R, rayQuery: Ref, intersection: Ref): Value<R>;
  /** `OpRayQueryGetIntersectionSphereRadiusNV` takes RayQuery, Intersection. Needs the capability RayTracingSpheresGeometryNV. */
  rayQueryGetIntersectionSphereRadiusNV<R extends Type>(resultType: R, rayQuery: Ref, intersection: Ref): Value<R>;
  /** `OpRayQueryGetIntersectionLSSPositionsNV` takes RayQuery, Intersection. Needs the capability RayTracingLinearSweptSpheresGeometryNV. */
  rayQueryGetIntersectionLSSPositionsNV<R extends Type>(resultType: R, rayQuery: Ref, intersection: Ref): Value<R>;
  /** `OpRayQueryGetIntersectionLSSRadiiNV` takes RayQuery, Intersection. Needs the capability RayTracingLinearSweptSpheresGeometryNV. */
  rayQueryGetIntersectionLSSRadiiNV<R extends Type>(resultType: R, rayQuery: Ref, intersection: Ref): Value<R>;
  /** `OpRayQueryGetIntersectionLSSHitValueNV` takes RayQuery, Intersection. Needs the capability RayTracingLinearSweptSpheresGeometryNV. */
  rayQueryGetIntersectionLSSHitValueNV<R extends Type>(resultType: R, rayQuery: Ref, intersection: Ref): Value<R>;
  /** `OpHitObjectGetSpherePositionNV` takes Hit Object. Needs the capability RayTracingSpheresGeometryNV. */
  hitObjectGetSpherePositionNV<R extends Type>(resultType: R, hitObject: Ref): Value<R>;
  /** `OpHitObjectGetSphereRadiusNV` takes Hit Object. Needs the capability RayTracingSpheresGeometryNV. */
  hitObjectGetSphereRadiusNV<R extends Type>(resultType: R, hitObject: Ref): Value<R>;
  /** `OpHitObjectGetLSSPositionsNV` takes Hit Object. Needs the capability RayTracingLinearSweptSpheresGeometryNV. */
  hitObjectGetLSSPositionsNV<R extends Type>(resultType: R, hitObject: Ref): Value<R>;
  /** `OpHitObjectGetLSSRadiiNV` takes Hit Object. Needs the capability RayTracingLinearSweptSpheresGeometryNV. */
  hitObjectGetLSSRadiiNV<R extends Type>(resultType: R, hitObject: Ref): Value<R>;
  /** `OpHitObjectIsSphereHitNV` takes Hit Object. Needs the capability RayTracingSpheresGeometryNV. */
  hitObjectIsSphereHitNV<R extends Type>(resultType: R, hitObject: Ref): Value<R>;
  /** `OpHitObjectIsLSSHitNV` takes Hit Object. Needs the capability RayTracingLinearSweptSpheresGeometryNV. */
  hitObjectIsLSSHitNV<R extends Type>(resultType: R, hitObject: Ref): Value<R>;
  /** `OpRayQueryIsSphereHitNV` takes RayQuery, Intersection. Needs the capability RayTracingSpheresGeometryNV. */
  rayQueryIsSphereHitNV<R extends Type>(resultType: R, rayQuery: Ref, intersection: Ref): Value<R>;
  /** `OpRayQueryIsLSSHitNV` takes RayQuery, Intersection. Needs the capability RayTracingLinearSweptSpheresGeometryNV. */
  rayQueryIsLSSHitNV<R extends Type>(resultType: R, rayQuery: Ref, intersection: Ref): Value<R>;
  /** `OpSubgroupShuffleINTEL` takes Data, InvocationId. Needs the capability SubgroupShuffleINTEL. */
  subgroupShuffleINTEL<R extends Type>(resultType: R, data: Ref, invocationId: Ref): Value<R>;
  /** `OpSubgroupShuffleDownINTEL` takes Current, Next, Delta. Needs the capability SubgroupShuffleINTEL. */
  subgroupShuffleDownINTEL<R extends Type>(resultType: R, current: Ref, next: Ref, delta: Ref): Value<R>;
  /** `OpSubgroupShuffleUpINTEL` takes Previous, Current, Delta. Needs the capability SubgroupShuffleINTEL. */
  subgroupShuffleUpINTEL<R extends Type>(resultType: R, previous: Ref, current: Ref, delta: Ref): Value<R>;
  /** `OpSubgroupShuffleXorINTEL` takes Data, Value. Needs the capability SubgroupShuffleINTEL. */
  subgroupShuffleXorINTEL<R extends Type>(resultType: R, data: Ref, value: Ref): Value<R>;
  /** `OpSubgroupBlockReadINTEL` takes Ptr. Needs the capability SubgroupBufferBlockIOINTEL. */
  subgroupBlockReadINTEL<R extends Type>(resultType: R, ptr: Ref): Value<R>;
  /** `OpSubgroupBlockWriteINTEL` takes Ptr, Data. Needs the capability SubgroupBufferBlockIOINTEL. */
  subgroupBlockWriteINTEL(ptr: Ref, data: Ref): void;
  /** `OpSubgroupImageBlockReadINTEL` takes Image, Coordinate. Needs the capability SubgroupImageBlockIOINTEL. */
  subgroupImageBlockReadINTEL<R extends Type>(resultType: R, image: Ref, coordinate: Ref): Value<R>;
  /** `OpSubgroupImageBlockWriteINTEL` takes Image, Coordinate, Data. Needs the capability SubgroupImageBlockIOINTEL. */
  subgroupImageBlockWriteINTEL(image: Ref, coordinate: Ref, data: Ref): void;
  /** `OpSubgroupImageMediaBlockReadINTEL` takes Image, Coordinate, Width, Height. Needs the capability SubgroupImageMediaBlockIOINTEL. */
  subgroupImageMediaBlockReadINTEL<R extends Type>(resultType: R, image: Ref, coordinate: Ref, width: Ref, height: Ref): Value<R>;
  /** `OpSubgroupImageMediaBlockWriteINTEL` takes Image, Coordinate, Width, Height, Data. Needs the capability SubgroupImageMediaBlockIOINTEL. */
  subgroupImageMediaBlockWriteINTEL(image: Ref, coordinate: Ref, width: Ref, height: Ref, data: Ref): void;
  /** `OpUCountLeadingZerosINTEL` takes Operand. Needs the capability IntegerFunctions2INTEL. */
  uCountLeadingZerosINTEL<R extends Type>(resultType: R, operand: Ref): Value<R>;
  /** `OpUCountTrailingZerosINTEL` takes Operand. Needs the capability IntegerFunctions2INTEL. */
  uCountTrailingZerosINTEL<R extends Type>(resultType: R, operand: Ref): Value<R>;
  /** `OpAbsISubINTEL` takes Operand 1, Operand 2. Needs the capability IntegerFunctions2INTEL. */
  absISubINTEL<R extends Type>(resultType: R, operand1: Ref, operand2: Ref): Value<R>;
  /** `OpAbsUSubINTEL` takes Operand 1, Operand 2. Needs the capability IntegerFunctions2INTEL. */
  absUSubINTEL<R extends Type>(resultType: R, operand1: Ref, operand2: Ref): Value<R>;
  /** `OpIAddSatINTEL` takes Operand 1, Operand 2. Needs the capability IntegerFunctions2INTEL. */
  iAddSatINTEL<R extends Type>(resultType: R, operand1: Ref, operand2: Ref): Value<R>;
  /** `OpUAddSatINTEL` takes Operand 1, Operand 2. Needs the capability IntegerFunctions2INTEL. */
  uAddSatINTEL<R extends Type>(resultType: R, operand1: Ref, operand2: Ref): Value<R>;
  /** `OpIAverageINTEL` takes Operand 1, Operand 2. Needs the capability IntegerFunctions2INTEL. */
  iAverageINTEL<R extends Type>(resultType: R, operand1: Ref, operand2: Ref): Value<R>;
  /** `OpUAverageINTEL` takes Operand 1, Operand 2. Needs the capability IntegerFunctions2INTEL. */
  uAverageINTEL<R extends Type>(resultType: R, operand1: Ref, operand2: Ref): Value<R>;
  /** `OpIAverageRoundedINTEL` takes Operand 1, Operand 2. Needs the capability IntegerFunctions2INTEL. */
  iAverageRoundedINTEL<R extends Type>(resultType: R, operand1: Ref, operand2: Ref): Value<R>;
  /** `OpUAverageRoundedINTEL` takes Operand 1, Operand 2. Needs the capability IntegerFunctions2INTEL. */
  uAverageRoundedINTEL<R extends Type>(resultType: R, operand1: Ref, operand2: Ref): Value<R>;
  /** `OpISubSatINTEL` takes Operand 1, Operand 2. Needs the capability IntegerFunctions2INTEL. */
  iSubSatINTEL<R extends Type>(resultType: R, operand1: Ref, operand2: Ref): Value<R>;
  /** `OpUSubSatINTEL` takes Operand 1, Operand 2. Needs the capability IntegerFunctions2INTEL. */
  uSubSatINTEL<R extends Type>(resultType: R, operand1: Ref, operand2: Ref): Value<R>;
  /** `OpIMul32x16INTEL` takes Operand 1, Operand 2. Needs the capability IntegerFunctions2INTEL. */
  iMul32x16INTEL<R extends Type>(resultType: R, operand1: Ref, operand2: Ref): Value<R>;
  /** `OpUMul32x16INTEL` takes Operand 1, Operand 2. Needs the capability IntegerFunctions2INTEL. */
  uMul32x16INTEL<R extends Type>(resultType: R, operand1: Ref, operand2: Ref): Value<R>;
  /** `OpConstantFunctionPointerINTEL` takes Function. Needs the capability FunctionPointersINTEL. */
  constantFunctionPointerINTEL<R extends Type>(resultType: R, function1: Ref): Value<R>;
  /** `OpFunctionPointerCallINTEL` takes Operand 1 (any number). Needs the capability FunctionPointersINTEL. */
  functionPointerCallINTEL<R extends Type>(resultType: R, ...operand1: (Ref)[]): Value<R>;
  /** `OpAsmTargetINTEL` takes Asm target. Needs the capability AsmINTEL. */
  asmTargetINTEL(asmTarget: string): Id;
  /** `OpAsmINTEL` takes Asm type, Target, Asm instructions, Constraints. Needs the capability AsmINTEL. */
  asmINTEL<R extends Type>(resultType: R, asmType: Ref, target: Ref, asmInstructions: string, constraints: string): Value<R>;
  /** `OpAsmCallINTEL` takes Asm, Argument (any number). Needs the capability AsmINTEL. */
  asmCallINTEL<R extends Type>(resultType: R, asm: Ref, ...argument: (Ref)[]): Value<R>;
  /** `OpAtomicFMinEXT` takes Pointer, Memory, Semantics, Value. Needs the capability AtomicFloat16MinMaxEXT or AtomicFloat32MinMaxEXT or AtomicFloat64MinMaxEXT or AtomicFloat16VectorNV. */
  atomicFMinEXT<R extends Type, T extends PointerType>(resultType: R, pointer: Value<T>, memory: enums.Scope | Value<IntType>, semantics: enums.MemorySemantics | Value<IntType>, value: NoInfer<In<T["element"]>>): Value<R>;
  /** `OpAtomicFMinEXT` takes Pointer, Memory, Semantics, Value. Needs the capability AtomicFloat16MinMaxEXT or AtomicFloat32MinMaxEXT or AtomicFloat64MinMaxEXT or AtomicFloat16VectorNV. */
  atomicFMinEXT<T extends PointerType>(pointer: Value<T>, memory: enums.Scope | Value<IntType>, semantics: enums.MemorySemantics | Value<IntType>, value: NoInfer<In<T["element"]>>): Value<T["element"]>;
  /** `OpAtomicFMaxEXT` takes Pointer, Memory, Semantics, Value. Needs the capability AtomicFloat16MinMaxEXT or AtomicFloat32MinMaxEXT or AtomicFloat64MinMaxEXT or AtomicFloat16VectorNV. */
  atomicFMaxEXT<R extends Type, T extends PointerType>(resultType: R, pointer: Value<T>, memory: enums.Scope | Value<IntType>, semantics: enums.MemorySemantics | Value<IntType>, value: NoInfer<In<T["element"]>>): Value<R>;
  /** `OpAtomicFMaxEXT` takes Pointer, Memory, Semantics, Value. Needs the capability AtomicFloat16MinMaxEXT or AtomicFloat32MinMaxEXT or AtomicFloat64MinMaxEXT or AtomicFloat16VectorNV. */
  atomicFMaxEXT<T extends PointerType>(pointer: Value<T>, memory: enums.Scope | Value<IntType>, semantics: enums.MemorySemantics | Value<IntType>, value: NoInfer<In<T["element"]>>): Value<T["element"]>;
  /** `OpAssumeTrueKHR` takes Condition. Needs the capability ExpectAssumeKHR. */
  assumeTrueKHR(condition: Ref): void;
  /** `OpExpectKHR` takes Value, ExpectedValue. Needs the capability ExpectAssumeKHR. */
  expectKHR<R extends Type>(resultType: R, value: Ref, expectedValue: Ref): Value<R>;
  /** `OpDecorateString` takes Target, Decoration. */
  decorateString(target: Ref, decoration: enums.Decoration, ...rest: (Ref | number | string)[]): void;
  /** `OpDecorateStringGOOGLE` takes Target, Decoration. */
  decorateStringGOOGLE(target: Ref, decoration: enums.Decoration, ...rest: (Ref | number | string)[]): void;
  /** `OpMemberDecorateString` takes Struct Type, Member, Decoration. */
  memberDecorateString(structType: Ref, member: number, decoration: enums.Decoration, ...rest: (Ref | number | string)[]): void;
  /** `OpMemberDecorateStringGOOGLE` takes Struct Type, Member, Decoration. */
  memberDecorateStringGOOGLE(structType: Ref, member: number, decoration: enums.Decoration, ...rest: (Ref | number | string)[]): void;
  /** `OpVmeImageINTEL` takes Image Type, Sampler. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  vmeImageINTEL<R extends Type>(resultType: R, imageType: Ref, sampler: Ref): Value<R>;
  /** `OpTypeVmeImageINTEL` takes Image Type. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  typeVmeImageINTEL(imageType: Ref): Type;
  /** `OpTypeAvcImePayloadINTEL` takes no operands. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  typeAvcImePayloadINTEL(): Type;
  /** `OpTypeAvcRefPayloadINTEL` takes no operands. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  typeAvcRefPayloadINTEL(): Type;
  /** `OpTypeAvcSicPayloadINTEL` takes no operands. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  typeAvcSicPayloadINTEL(): Type;
  /** `OpTypeAvcMcePayloadINTEL` takes no operands. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  typeAvcMcePayloadINTEL(): Type;
  /** `OpTypeAvcMceResultINTEL` takes no operands. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  typeAvcMceResultINTEL(): Type;
  /** `OpTypeAvcImeResultINTEL` takes no operands. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  typeAvcImeResultINTEL(): Type;
  /** `OpTypeAvcImeResultSingleReferenceStreamoutINTEL` takes no operands. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  typeAvcImeResultSingleReferenceStreamoutINTEL(): Type;
  /** `OpTypeAvcImeResultDualReferenceStreamoutINTEL` takes no operands. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  typeAvcImeResultDualReferenceStreamoutINTEL(): Type;
  /** `OpTypeAvcImeSingleReferenceStreaminINTEL` takes no operands. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  typeAvcImeSingleReferenceStreaminINTEL(): Type;
  /** `OpTypeAvcImeDualReferenceStreaminINTEL` takes no operands. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  typeAvcImeDualReferenceStreaminINTEL(): Type;
  /** `OpTypeAvcRefResultINTEL` takes no operands. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  typeAvcRefResultINTEL(): Type;
  /** `OpTypeAvcSicResultINTEL` takes no operands. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  typeAvcSicResultINTEL(): Type;
  /** `OpSubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL` takes Slice Type, Qp. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL<R extends Type>(resultType: R, sliceType: Ref, qp: Ref): Value<R>;
  /** `OpSubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL` takes Reference Base Penalty, Payload. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL<R extends Type>(resultType: R, referenceBasePenalty: Ref, payload: Ref): Value<R>;
  /** `OpSubgroupAvcMceGetDefaultInterShapePenaltyINTEL` takes Slice Type, Qp. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcMceGetDefaultInterShapePenaltyINTEL<R extends Type>(resultType: R, sliceType: Ref, qp: Ref): Value<R>;
  /** `OpSubgroupAvcMceSetInterShapePenaltyINTEL` takes Packed Shape Penalty, Payload. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcMceSetInterShapePenaltyINTEL<R extends Type>(resultType: R, packedShapePenalty: Ref, payload: Ref): Value<R>;
  /** `OpSubgroupAvcMceGetDefaultInterDirectionPenaltyINTEL` takes Slice Type, Qp. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcMceGetDefaultInterDirectionPenaltyINTEL<R extends Type>(resultType: R, sliceType: Ref, qp: Ref): Value<R>;
  /** `OpSubgroupAvcMceSetInterDirectionPenaltyINTEL` takes Direction Cost, Payload. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcMceSetInterDirectionPenaltyINTEL<R extends Type>(resultType: R, directionCost: Ref, payload: Ref): Value<R>;
  /** `OpSubgroupAvcMceGetDefaultIntraLumaShapePenaltyINTEL` takes Slice Type, Qp. Needs the capability SubgroupAvcMotionEstimationINTEL or SubgroupAvcMotionEstimationIntraINTEL. */
  subgroupAvcMceGetDefaultIntraLumaShapePenaltyINTEL<R extends Type>(resultType: R, sliceType: Ref, qp: Ref): Value<R>;
  /** `OpSubgroupAvcMceGetDefaultInterMotionVectorCostTableINTEL` takes Slice Type, Qp. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcMceGetDefaultInterMotionVectorCostTableINTEL<R extends Type>(resultType: R, sliceType: Ref, qp: Ref): Value<R>;
  /** `OpSubgroupAvcMceGetDefaultHighPenaltyCostTableINTEL` takes no operands. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcMceGetDefaultHighPenaltyCostTableINTEL<R extends Type>(resultType: R): Value<R>;
  /** `OpSubgroupAvcMceGetDefaultMediumPenaltyCostTableINTEL` takes no operands. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcMceGetDefaultMediumPenaltyCostTableINTEL<R extends Type>(resultType: R): Value<R>;
  /** `OpSubgroupAvcMceGetDefaultLowPenaltyCostTableINTEL` takes no operands. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcMceGetDefaultLowPenaltyCostTableINTEL<R extends Type>(resultType: R): Value<R>;
  /** `OpSubgroupAvcMceSetMotionVectorCostFunctionINTEL` takes Packed Cost Center Delta, Packed Cost Table, Cost Precision, Payload. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcMceSetMotionVectorCostFunctionINTEL<R extends Type>(resultType: R, packedCostCenterDelta: Ref, packedCostTable: Ref, costPrecision: Ref, payload: Ref): Value<R>;
  /** `OpSubgroupAvcMceGetDefaultIntraLumaModePenaltyINTEL` takes Slice Type, Qp. Needs the capability SubgroupAvcMotionEstimationINTEL or SubgroupAvcMotionEstimationIntraINTEL. */
  subgroupAvcMceGetDefaultIntraLumaModePenaltyINTEL<R extends Type>(resultType: R, sliceType: Ref, qp: Ref): Value<R>;
  /** `OpSubgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTEL` takes no operands. Needs the capability SubgroupAvcMotionEstimationINTEL or SubgroupAvcMotionEstimationIntraINTEL. */
  subgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTEL<R extends Type>(resultType: R): Value<R>;
  /** `OpSubgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTEL` takes no operands. Needs the capability SubgroupAvcMotionEstimationINTEL or SubgroupAvcMotionEstimationChromaINTEL. */
  subgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTEL<R extends Type>(resultType: R): Value<R>;
  /** `OpSubgroupAvcMceSetAcOnlyHaarINTEL` takes Payload. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcMceSetAcOnlyHaarINTEL<R extends Type>(resultType: R, payload: Ref): Value<R>;
  /** `OpSubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL` takes Source Field Polarity, Payload. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcMceSetSourceInterlacedFieldPolarityINTEL<R extends Type>(resultType: R, sourceFieldPolarity: Ref, payload: Ref): Value<R>;
  /** `OpSubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL` takes Reference Field Polarity, Payload. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL<R extends Type>(resultType: R, referenceFieldPolarity: Ref, payload: Ref): Value<R>;
  /** `OpSubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL` takes Forward Reference Field Polarity, Backward Reference Field Polarity, Payload. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL<R extends Type>(resultType: R, forwardReferenceFieldPolarity: Ref, backwardReferenceFieldPolarity: Ref, payload: Ref): Value<R>;
  /** `OpSubgroupAvcMceConvertToImePayloadINTEL` takes Payload. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcMceConvertToImePayloadINTEL<R extends Type>(resultType: R, payload: Ref): Value<R>;
  /** `OpSubgroupAvcMceConvertToImeResultINTEL` takes Payload. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcMceConvertToImeResultINTEL<R extends Type>(resultType: R, payload: Ref): Value<R>;
  /** `OpSubgroupAvcMceConvertToRefPayloadINTEL` takes Payload. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcMceConvertToRefPayloadINTEL<R extends Type>(resultType: R, payload: Ref): Value<R>;
  /** `OpSubgroupAvcMceConvertToRefResultINTEL` takes Payload. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcMceConvertToRefResultINTEL<R extends Type>(resultType: R, payload: Ref): Value<R>;
  /** `OpSubgroupAvcMceConvertToSicPayloadINTEL` takes Payload. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcMceConvertToSicPayloadINTEL<R extends Type>(resultType: R, payload: Ref): Value<R>;
  /** `OpSubgroupAvcMceConvertToSicResultINTEL` takes Payload. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcMceConvertToSicResultINTEL<R extends Type>(resultType: R, payload: Ref): Value<R>;
  /** `OpSubgroupAvcMceGetMotionVectorsINTEL` takes Payload. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcMceGetMotionVectorsINTEL<R extends Type>(resultType: R, payload: Ref): Value<R>;
  /** `OpSubgroupAvcMceGetInterDistortionsINTEL` takes Payload. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcMceGetInterDistortionsINTEL<R extends Type>(resultType: R, payload: Ref): Value<R>;
  /** `OpSubgroupAvcMceGetBestInterDistortionsINTEL` takes Payload. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcMceGetBestInterDistortionsINTEL<R extends Type>(resultType: R, payload: Ref): Value<R>;
  /** `OpSubgroupAvcMceGetInterMajorShapeINTEL` takes Payload. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcMceGetInterMajorShapeINTEL<R extends Type>(resultType: R, payload: Ref): Value<R>;
  /** `OpSubgroupAvcMceGetInterMinorShapeINTEL` takes Payload. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcMceGetInterMinorShapeINTEL<R extends Type>(resultType: R, payload: Ref): Value<R>;
  /** `OpSubgroupAvcMceGetInterDirectionsINTEL` takes Payload. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcMceGetInterDirectionsINTEL<R extends Type>(resultType: R, payload: Ref): Value<R>;
  /** `OpSubgroupAvcMceGetInterMotionVectorCountINTEL` takes Payload. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcMceGetInterMotionVectorCountINTEL<R extends Type>(resultType: R, payload: Ref): Value<R>;
  /** `OpSubgroupAvcMceGetInterReferenceIdsINTEL` takes Payload. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcMceGetInterReferenceIdsINTEL<R extends Type>(resultType: R, payload: Ref): Value<R>;
  /** `OpSubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL` takes Packed Reference Ids, Packed Reference Parameter Field Polarities, Payload. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL<R extends Type>(resultType: R, packedReferenceIds: Ref, packedReferenceParameterFieldPolarities: Ref, payload: Ref): Value<R>;
  /** `OpSubgroupAvcImeInitializeINTEL` takes Src Coord, Partition Mask, SAD Adjustment. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcImeInitializeINTEL<R extends Type>(resultType: R, srcCoord: Ref, partitionMask: Ref, sadAdjustment: Ref): Value<R>;
  /** `OpSubgroupAvcImeSetSingleReferenceINTEL` takes Ref Offset, Search Window Config, Payload. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcImeSetSingleReferenceINTEL<R extends Type>(resultType: R, refOffset: Ref, searchWindowConfig: Ref, payload: Ref): Value<R>;
  /** `OpSubgroupAvcImeSetDualReferenceINTEL` takes Fwd Ref Offset, Bwd Ref Offset, Search Window Config, Payload. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcImeSetDualReferenceINTEL<R extends Type>(resultType: R, fwdRefOffset: Ref, bwdRefOffset: Ref, searchWindowConfig: Ref, payload: Ref): Value<R>;
  /** `OpSubgroupAvcImeRefWindowSizeINTEL` takes Search Window Config, Dual Ref. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcImeRefWindowSizeINTEL<R extends Type>(resultType: R, searchWindowConfig: Ref, dualRef: Ref): Value<R>;
  /** `OpSubgroupAvcImeAdjustRefOffsetINTEL` takes Ref Offset, Src Coord, Ref Window Size, Image Size. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcImeAdjustRefOffsetINTEL<R extends Type>(resultType: R, refOffset: Ref, srcCoord: Ref, refWindowSize: Ref, imageSize: Ref): Value<R>;
  /** `OpSubgroupAvcImeConvertToMcePayloadINTEL` takes Payload. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcImeConvertToMcePayloadINTEL<R extends Type>(resultType: R, payload: Ref): Value<R>;
  /** `OpSubgroupAvcImeSetMaxMotionVectorCountINTEL` takes Max Motion Vector Count, Payload. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcImeSetMaxMotionVectorCountINTEL<R extends Type>(resultType: R, maxMotionVectorCount: Ref, payload: Ref): Value<R>;
  /** `OpSubgroupAvcImeSetUnidirectionalMixDisableINTEL` takes Payload. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcImeSetUnidirectionalMixDisableINTEL<R extends Type>(resultType: R, payload: Ref): Value<R>;
  /** `OpSubgroupAvcImeSetEarlySearchTerminationThresholdINTEL` takes Threshold, Payload. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcImeSetEarlySearchTerminationThresholdINTEL<R extends Type>(resultType: R, threshold: Ref, payload: Ref): Value<R>;
  /** `OpSubgroupAvcImeSetWeightedSadINTEL` takes Packed Sad Weights, Payload. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcImeSetWeightedSadINTEL<R extends Type>(resultType: R, packedSadWeights: Ref, payload: Ref): Value<R>;
  /** `OpSubgroupAvcImeEvaluateWithSingleReferenceINTEL` takes Src Image, Ref Image, Payload. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcImeEvaluateWithSingleReferenceINTEL<R extends Type>(resultType: R, srcImage: Ref, refImage: Ref, payload: Ref): Value<R>;
  /** `OpSubgroupAvcImeEvaluateWithDualReferenceINTEL` takes Src Image, Fwd Ref Image, Bwd Ref Image, Payload. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcImeEvaluateWithDualReferenceINTEL<R extends Type>(resultType: R, srcImage: Ref, fwdRefImage: Ref, bwdRefImage: Ref, payload: Ref): Value<R>;
  /** `OpSubgroupAvcImeEvaluateWithSingleReferenceStreaminINTEL` takes Src Image, Ref Image, Payload, Streamin Components. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcImeEvaluateWithSingleReferenceStreaminINTEL<R extends Type>(resultType: R, srcImage: Ref, refImage: Ref, payload: Ref, streaminComponents: Ref): Value<R>;
  /** `OpSubgroupAvcImeEvaluateWithDualReferenceStreaminINTEL` takes Src Image, Fwd Ref Image, Bwd Ref Image, Payload, Streamin Components. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcImeEvaluateWithDualReferenceStreaminINTEL<R extends Type>(resultType: R, srcImage: Ref, fwdRefImage: Ref, bwdRefImage: Ref, payload: Ref, streaminComponents: Ref): Value<R>;
  /** `OpSubgroupAvcImeEvaluateWithSingleReferenceStreamoutINTEL` takes Src Image, Ref Image, Payload. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcImeEvaluateWithSingleReferenceStreamoutINTEL<R extends Type>(resultType: R, srcImage: Ref, refImage: Ref, payload: Ref): Value<R>;
  /** `OpSubgroupAvcImeEvaluateWithDualReferenceStreamoutINTEL` takes Src Image, Fwd Ref Image, Bwd Ref Image, Payload. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcImeEvaluateWithDualReferenceStreamoutINTEL<R extends Type>(resultType: R, srcImage: Ref, fwdRefImage: Ref, bwdRefImage: Ref, payload: Ref): Value<R>;
  /** `OpSubgroupAvcImeEvaluateWithSingleReferenceStreaminoutINTEL` takes Src Image, Ref Image, Payload, Streamin Components. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcImeEvaluateWithSingleReferenceStreaminoutINTEL<R extends Type>(resultType: R, srcImage: Ref, refImage: Ref, payload: Ref, streaminComponents: Ref): Value<R>;
  /** `OpSubgroupAvcImeEvaluateWithDualReferenceStreaminoutINTEL` takes Src Image, Fwd Ref Image, Bwd Ref Image, Payload, Streamin Components. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcImeEvaluateWithDualReferenceStreaminoutINTEL<R extends Type>(resultType: R, srcImage: Ref, fwdRefImage: Ref, bwdRefImage: Ref, payload: Ref, streaminComponents: Ref): Value<R>;
  /** `OpSubgroupAvcImeConvertToMceResultINTEL` takes Payload. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcImeConvertToMceResultINTEL<R extends Type>(resultType: R, payload: Ref): Value<R>;
  /** `OpSubgroupAvcImeGetSingleReferenceStreaminINTEL` takes Payload. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcImeGetSingleReferenceStreaminINTEL<R extends Type>(resultType: R, payload: Ref): Value<R>;
  /** `OpSubgroupAvcImeGetDualReferenceStreaminINTEL` takes Payload. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcImeGetDualReferenceStreaminINTEL<R extends Type>(resultType: R, payload: Ref): Value<R>;
  /** `OpSubgroupAvcImeStripSingleReferenceStreamoutINTEL` takes Payload. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcImeStripSingleReferenceStreamoutINTEL<R extends Type>(resultType: R, payload: Ref): Value<R>;
  /** `OpSubgroupAvcImeStripDualReferenceStreamoutINTEL` takes Payload. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcImeStripDualReferenceStreamoutINTEL<R extends Type>(resultType: R, payload: Ref): Value<R>;
  /** `OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL` takes Payload, Major Shape. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL<R extends Type>(resultType: R, payload: Ref, majorShape: Ref): Value<R>;
  /** `OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTEL` takes Payload, Major Shape. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTEL<R extends Type>(resultType: R, payload: Ref, majorShape: Ref): Value<R>;
  /** `OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIdsINTEL` takes Payload, Major Shape. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIdsINTEL<R extends Type>(resultType: R, payload: Ref, majorShape: Ref): Value<R>;
  /** `OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL` takes Payload, Major Shape, Direction. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL<R extends Type>(resultType: R, payload: Ref, majorShape: Ref, direction: Ref): Value<R>;
  /** `OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTEL` takes Payload, Major Shape, Direction. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTEL<R extends Type>(resultType: R, payload: Ref, majorShape: Ref, direction: Ref): Value<R>;
  /** `OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTEL` takes Payload, Major Shape, Direction. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTEL<R extends Type>(resultType: R, payload: Ref, majorShape: Ref, direction: Ref): Value<R>;
  /** `OpSubgroupAvcImeGetBorderReachedINTEL` takes Image Select, Payload. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcImeGetBorderReachedINTEL<R extends Type>(resultType: R, imageSelect: Ref, payload: Ref): Value<R>;
  /** `OpSubgroupAvcImeGetTruncatedSearchIndicationINTEL` takes Payload. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcImeGetTruncatedSearchIndicationINTEL<R extends Type>(resultType: R, payload: Ref): Value<R>;
  /** `OpSubgroupAvcImeGetUnidirectionalEarlySearchTerminationINTEL` takes Payload. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcImeGetUnidirectionalEarlySearchTerminationINTEL<R extends Type>(resultType: R, payload: Ref): Value<R>;
  /** `OpSubgroupAvcImeGetWeightingPatternMinimumMotionVectorINTEL` takes Payload. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcImeGetWeightingPatternMinimumMotionVectorINTEL<R extends Type>(resultType: R, payload: Ref): Value<R>;
  /** `OpSubgroupAvcImeGetWeightingPatternMinimumDistortionINTEL` takes Payload. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcImeGetWeightingPatternMinimumDistortionINTEL<R extends Type>(resultType: R, payload: Ref): Value<R>;
  /** `OpSubgroupAvcFmeInitializeINTEL` takes Src Coord, Motion Vectors, Major Shapes, Minor Shapes, Direction, Pixel Resolution, Sad Adjustment. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcFmeInitializeINTEL<R extends Type>(resultType: R, srcCoord: Ref, motionVectors: Ref, majorShapes: Ref, minorShapes: Ref, direction: Ref, pixelResolution: Ref, sadAdjustment: Ref): Value<R>;
  /** `OpSubgroupAvcBmeInitializeINTEL` takes Src Coord, Motion Vectors, Major Shapes, Minor Shapes, Direction, Pixel Resolution, Bidirectional Weight, Sad Adjustment. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcBmeInitializeINTEL<R extends Type>(resultType: R, srcCoord: Ref, motionVectors: Ref, majorShapes: Ref, minorShapes: Ref, direction: Ref, pixelResolution: Ref, bidirectionalWeight: Ref, sadAdjustment: Ref): Value<R>;
  /** `OpSubgroupAvcRefConvertToMcePayloadINTEL` takes Payload. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcRefConvertToMcePayloadINTEL<R extends Type>(resultType: R, payload: Ref): Value<R>;
  /** `OpSubgroupAvcRefSetBidirectionalMixDisableINTEL` takes Payload. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcRefSetBidirectionalMixDisableINTEL<R extends Type>(resultType: R, payload: Ref): Value<R>;
  /** `OpSubgroupAvcRefSetBilinearFilterEnableINTEL` takes Payload. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcRefSetBilinearFilterEnableINTEL<R extends Type>(resultType: R, payload: Ref): Value<R>;
  /** `OpSubgroupAvcRefEvaluateWithSingleReferenceINTEL` takes Src Image, Ref Image, Payload. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcRefEvaluateWithSingleReferenceINTEL<R extends Type>(resultType: R, srcImage: Ref, refImage: Ref, payload: Ref): Value<R>;
  /** `OpSubgroupAvcRefEvaluateWithDualReferenceINTEL` takes Src Image, Fwd Ref Image, Bwd Ref Image, Payload. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcRefEvaluateWithDualReferenceINTEL<R extends Type>(resultType: R, srcImage: Ref, fwdRefImage: Ref, bwdRefImage: Ref, payload: Ref): Value<R>;
  /** `OpSubgroupAvcRefEvaluateWithMultiReferenceINTEL` takes Src Image, Packed Reference Ids, Payload. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcRefEvaluateWithMultiReferenceINTEL<R extends Type>(resultType: R, srcImage: Ref, packedReferenceIds: Ref, payload: Ref): Value<R>;
  /** `OpSubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL` takes Src Image, Packed Reference Ids, Packed Reference Field Polarities, Payload. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL<R extends Type>(resultType: R, srcImage: Ref, packedReferenceIds: Ref, packedReferenceFieldPolarities: Ref, payload: Ref): Value<R>;
  /** `OpSubgroupAvcRefConvertToMceResultINTEL` takes Payload. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcRefConvertToMceResultINTEL<R extends Type>(resultType: R, payload: Ref): Value<R>;
  /** `OpSubgroupAvcSicInitializeINTEL` takes Src Coord. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcSicInitializeINTEL<R extends Type>(resultType: R, srcCoord: Ref): Value<R>;
  /** `OpSubgroupAvcSicConfigureSkcINTEL` takes Skip Block Partition Type, Skip Motion Vector Mask, Motion Vectors, Bidirectional Weight, Sad Adjustment, Payload. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcSicConfigureSkcINTEL<R extends Type>(resultType: R, skipBlockPartitionType: Ref, skipMotionVectorMask: Ref, motionVectors: Ref, bidirectionalWeight: Ref, sadAdjustment: Ref, payload: Ref): Value<R>;
  /** `OpSubgroupAvcSicConfigureIpeLumaINTEL` takes Luma Intra Partition Mask, Intra Neighbour Availabilty, Left Edge Luma Pixels, Upper Left Corner Luma Pixel, Upper Edge Luma Pixels, Upper Right Edge Luma Pixels, Sad Adjustment, Payload. Needs the capability SubgroupAvcMotionEstimationINTEL or SubgroupAvcMotionEstimationIntraINTEL. */
  subgroupAvcSicConfigureIpeLumaINTEL<R extends Type>(resultType: R, lumaIntraPartitionMask: Ref, intraNeighbourAvailabilty: Ref, leftEdgeLumaPixels: Ref, upperLeftCornerLumaPixel: Ref, upperEdgeLumaPixels: Ref, upperRightEdgeLumaPixels: Ref, sadAdjustment: Ref, payload: Ref): Value<R>;
  /** `OpSubgroupAvcSicConfigureIpeLumaChromaINTEL` takes Luma Intra Partition Mask, Intra Neighbour Availabilty, Left Edge Luma Pixels, Upper Left Corner Luma Pixel, Upper Edge Luma Pixels, Upper Right Edge Luma Pixels, Left Edge Chroma Pixels, Upper Left Corner Chroma Pixel, Upper Edge Chroma Pixels, Sad Adjustment, Payload. Needs the capability SubgroupAvcMotionEstimationINTEL or SubgroupAvcMotionEstimationChromaINTEL. */
  subgroupAvcSicConfigureIpeLumaChromaINTEL<R extends Type>(resultType: R, lumaIntraPartitionMask: Ref, intraNeighbourAvailabilty: Ref, leftEdgeLumaPixels: Ref, upperLeftCornerLumaPixel: Ref, upperEdgeLumaPixels: Ref, upperRightEdgeLumaPixels: Ref, leftEdgeChromaPixels: Ref, upperLeftCornerChromaPixel: Ref, upperEdgeChromaPixels: Ref, sadAdjustment: Ref, payload: Ref): Value<R>;
  /** `OpSubgroupAvcSicGetMotionVectorMaskINTEL` takes Skip Block Partition Type, Direction. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcSicGetMotionVectorMaskINTEL<R extends Type>(resultType: R, skipBlockPartitionType: Ref, direction: Ref): Value<R>;
  /** `OpSubgroupAvcSicConvertToMcePayloadINTEL` takes Payload. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcSicConvertToMcePayloadINTEL<R extends Type>(resultType: R, payload: Ref): Value<R>;
  /** `OpSubgroupAvcSicSetIntraLumaShapePenaltyINTEL` takes Packed Shape Penalty, Payload. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcSicSetIntraLumaShapePenaltyINTEL<R extends Type>(resultType: R, packedShapePenalty: Ref, payload: Ref): Value<R>;
  /** `OpSubgroupAvcSicSetIntraLumaModeCostFunctionINTEL` takes Luma Mode Penalty, Luma Packed Neighbor Modes, Luma Packed Non Dc Penalty, Payload. Needs the capability SubgroupAvcMotionEstimationINTEL or SubgroupAvcMotionEstimationIntraINTEL. */
  subgroupAvcSicSetIntraLumaModeCostFunctionINTEL<R extends Type>(resultType: R, lumaModePenalty: Ref, lumaPackedNeighborModes: Ref, lumaPackedNonDcPenalty: Ref, payload: Ref): Value<R>;
  /** `OpSubgroupAvcSicSetIntraChromaModeCostFunctionINTEL` takes Chroma Mode Base Penalty, Payload. Needs the capability SubgroupAvcMotionEstimationINTEL or SubgroupAvcMotionEstimationChromaINTEL. */
  subgroupAvcSicSetIntraChromaModeCostFunctionINTEL<R extends Type>(resultType: R, chromaModeBasePenalty: Ref, payload: Ref): Value<R>;
  /** `OpSubgroupAvcSicSetBilinearFilterEnableINTEL` takes Payload. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcSicSetBilinearFilterEnableINTEL<R extends Type>(resultType: R, payload: Ref): Value<R>;
  /** `OpSubgroupAvcSicSetSkcForwardTransformEnableINTEL` takes Packed Sad Coefficients, Payload. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcSicSetSkcForwardTransformEnableINTEL<R extends Type>(resultType: R, packedSadCoefficients: Ref, payload: Ref): Value<R>;
  /** `OpSubgroupAvcSicSetBlockBasedRawSkipSadINTEL` takes Block Based Skip Type, Payload. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcSicSetBlockBasedRawSkipSadINTEL<R extends Type>(resultType: R, blockBasedSkipType: Ref, payload: Ref): Value<R>;
  /** `OpSubgroupAvcSicEvaluateIpeINTEL` takes Src Image, Payload. Needs the capability SubgroupAvcMotionEstimationINTEL or SubgroupAvcMotionEstimationIntraINTEL. */
  subgroupAvcSicEvaluateIpeINTEL<R extends Type>(resultType: R, srcImage: Ref, payload: Ref): Value<R>;
  /** `OpSubgroupAvcSicEvaluateWithSingleReferenceINTEL` takes Src Image, Ref Image, Payload. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcSicEvaluateWithSingleReferenceINTEL<R extends Type>(resultType: R, srcImage: Ref, refImage: Ref, payload: Ref): Value<R>;
  /** `OpSubgroupAvcSicEvaluateWithDualReferenceINTEL` takes Src Image, Fwd Ref Image, Bwd Ref Image, Payload. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcSicEvaluateWithDualReferenceINTEL<R extends Type>(resultType: R, srcImage: Ref, fwdRefImage: Ref, bwdRefImage: Ref, payload: Ref): Value<R>;
  /** `OpSubgroupAvcSicEvaluateWithMultiReferenceINTEL` takes Src Image, Packed Reference Ids, Payload. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcSicEvaluateWithMultiReferenceINTEL<R extends Type>(resultType: R, srcImage: Ref, packedReferenceIds: Ref, payload: Ref): Value<R>;
  /** `OpSubgroupAvcSicEvaluateWithMultiReferenceInterlacedINTEL` takes Src Image, Packed Reference Ids, Packed Reference Field Polarities, Payload. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcSicEvaluateWithMultiReferenceInterlacedINTEL<R extends Type>(resultType: R, srcImage: Ref, packedReferenceIds: Ref, packedReferenceFieldPolarities: Ref, payload: Ref): Value<R>;
  /** `OpSubgroupAvcSicConvertToMceResultINTEL` takes Payload. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcSicConvertToMceResultINTEL<R extends Type>(resultType: R, payload: Ref): Value<R>;
  /** `OpSubgroupAvcSicGetIpeLumaShapeINTEL` takes Payload. Needs the capability SubgroupAvcMotionEstimationINTEL or SubgroupAvcMotionEstimationIntraINTEL. */
  subgroupAvcSicGetIpeLumaShapeINTEL<R extends Type>(resultType: R, payload: Ref): Value<R>;
  /** `OpSubgroupAvcSicGetBestIpeLumaDistortionINTEL` takes Payload. Needs the capability SubgroupAvcMotionEstimationINTEL or SubgroupAvcMotionEstimationIntraINTEL. */
  subgroupAvcSicGetBestIpeLumaDistortionINTEL<R extends Type>(resultType: R, payload: Ref): Value<R>;
  /** `OpSubgroupAvcSicGetBestIpeChromaDistortionINTEL` takes Payload. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcSicGetBestIpeChromaDistortionINTEL<R extends Type>(resultType: R, payload: Ref): Value<R>;
  /** `OpSubgroupAvcSicGetPackedIpeLumaModesINTEL` takes Payload. Needs the capability SubgroupAvcMotionEstimationINTEL or SubgroupAvcMotionEstimationIntraINTEL. */
  subgroupAvcSicGetPackedIpeLumaModesINTEL<R extends Type>(resultType: R, payload: Ref): Value<R>;
  /** `OpSubgroupAvcSicGetIpeChromaModeINTEL` takes Payload. Needs the capability SubgroupAvcMotionEstimationINTEL or SubgroupAvcMotionEstimationChromaINTEL. */
  subgroupAvcSicGetIpeChromaModeINTEL<R extends Type>(resultType: R, payload: Ref): Value<R>;
  /** `OpSubgroupAvcSicGetPackedSkcLumaCountThresholdINTEL` takes Payload. Needs the capability SubgroupAvcMotionEstimationINTEL or SubgroupAvcMotionEstimationIntraINTEL. */
  subgroupAvcSicGetPackedSkcLumaCountThresholdINTEL<R extends Type>(resultType: R, payload: Ref): Value<R>;
  /** `OpSubgroupAvcSicGetPackedSkcLumaSumThresholdINTEL` takes Payload. Needs the capability SubgroupAvcMotionEstimationINTEL or SubgroupAvcMotionEstimationIntraINTEL. */
  subgroupAvcSicGetPackedSkcLumaSumThresholdINTEL<R extends Type>(resultType: R, payload: Ref): Value<R>;
  /** `OpSubgroupAvcSicGetInterRawSadsINTEL` takes Payload. Needs the capability SubgroupAvcMotionEstimationINTEL. */
  subgroupAvcSicGetInterRawSadsINTEL<R extends Type>(resultType: R, payload: Ref): Value<R>;
  /** `OpVariableLengthArrayINTEL` takes Length. Needs the capability VariableLengthArrayINTEL. */
  variableLengthArrayINTEL<R extends Type>(resultType: R, length: Ref): Value<R>;
  /** `OpSaveMemoryINTEL` takes no operands. Needs the capability VariableLengthArrayINTEL. */
  saveMemoryINTEL<R extends Type>(resultType: R): Value<R>;
  /** `OpRestoreMemoryINTEL` takes Ptr. Needs the capability VariableLengthArrayINTEL. */
  restoreMemoryINTEL(ptr: Ref): void;
  /** `OpArbitraryFloatSinCosPiALTERA` takes A, Ma, MResult, Subnormal, Rounding, RoundingAccuracy. Needs the capability ArbitraryPrecisionFloatingPointALTERA. */
  arbitraryFloatSinCosPiALTERA<R extends Type>(resultType: R, a: Ref, ma: number, mResult: number, subnormal: number, rounding: number, roundingAccuracy: number): Value<R>;
  /** `OpArbitraryFloatSinCosPiINTEL` takes A, Ma, MResult, Subnormal, Rounding, RoundingAccuracy. Needs the capability ArbitraryPrecisionFloatingPointALTERA. */
  arbitraryFloatSinCosPiINTEL<R extends Type>(resultType: R, a: Ref, ma: number, mResult: number, subnormal: number, rounding: number, roundingAccuracy: number): Value<R>;
  /** `OpArbitraryFloatCastALTERA` takes A, Ma, Mresult, Subnormal, Rounding, Accuracy. Needs the capability ArbitraryPrecisionFloatingPointALTERA. */
  arbitraryFloatCastALTERA<R extends Type>(resultType: R, a: Ref, ma: number, mresult: number, subnormal: number, rounding: number, accuracy: number): Value<R>;
  /** `OpArbitraryFloatCastINTEL` takes A, Ma, Mresult, Subnormal, Rounding, Accuracy. Needs the capability ArbitraryPrecisionFloatingPointALTERA. */
  arbitraryFloatCastINTEL<R extends Type>(resultType: R, a: Ref, ma: number, mresult: number, subnormal: number, rounding: number, accuracy: number): Value<R>;
  /** `OpArbitraryFloatCastFromIntALTERA` takes A, Mresult, FromSign, Subnormal, Rounding, Accuracy. Needs the capability ArbitraryPrecisionFloatingPointALTERA. */
  arbitraryFloatCastFromIntALTERA<R extends Type>(resultType: R, a: Ref, mresult: number, fromSign: number, subnormal: number, rounding: number, accuracy: number): Value<R>;
  /** `OpArbitraryFloatCastFromIntINTEL` takes A, Mresult, FromSign, Subnormal, Rounding, Accuracy. Needs the capability ArbitraryPrecisionFloatingPointALTERA. */
  arbitraryFloatCastFromIntINTEL<R extends Type>(resultType: R, a: Ref, mresult: number, fromSign: number, subnormal: number, rounding: number, accuracy: number): Value<R>;
  /** `OpArbitraryFloatCastToIntALTERA` takes A, Ma, ToSign, Subnormal, Rounding, Accuracy. Needs the capability ArbitraryPrecisionFloatingPointALTERA. */
  arbitraryFloatCastToIntALTERA<R extends Type>(resultType: R, a: Ref, ma: number, toSign: number, subnormal: number, rounding: number, accuracy: number): Value<R>;
  /** `OpArbitraryFloatCastToIntINTEL` takes A, Ma, ToSign, Subnormal, Rounding, Accuracy. Needs the capability ArbitraryPrecisionFloatingPointALTERA. */
  arbitraryFloatCastToIntINTEL<R extends Type>(resultType: R, a: Ref, ma: number, toSign: number, subnormal: number, rounding: number, accuracy: number): Value<R>;
  /** `OpArbitraryFloatAddALTERA` takes A, Ma, B, Mb, MResult, Subnormal, Rounding, Accuracy. Needs the capability ArbitraryPrecisionFloatingPointALTERA. */
  arbitraryFloatAddALTERA<R extends Type>(resultType: R, a: Ref, ma: number, b: Ref, mb: number, mResult: number, subnormal: number, rounding: number, accuracy: number): Value<R>;
  /** `OpArbitraryFloatAddINTEL` takes A, Ma, B, Mb, MResult, Subnormal, Rounding, Accuracy. Needs the capability ArbitraryPrecisionFloatingPointALTERA. */
  arbitraryFloatAddINTEL<R extends Type>(resultType: R, a: Ref, ma: number, b: Ref, mb: number, mResult: number, subnormal: number, rounding: number, accuracy: number): Value<R>;
  /** `OpArbitraryFloatSubALTERA` takes A, Ma, B, Mb, Mresult, Subnormal, Rounding, Accuracy. Needs the capability ArbitraryPrecisionFloatingPointALTERA. */
  arbitraryFloatSubALTERA<R extends Type>(resultType: R, a: Ref, ma: number, b: Ref, mb: number, mresult: number, subnormal: number, rounding: number, accuracy: number): Value<R>;
  /** `OpArbitraryFloatSubINTEL` takes A, Ma, B, Mb, Mresult, Subnormal, Rounding, Accuracy. Needs the capability ArbitraryPrecisionFloatingPointALTERA. */
  arbitraryFloatSubINTEL<R extends Type>(resultType: R, a: Ref, ma: number, b: Ref, mb: number, mresult: number, subnormal: number, rounding: number, accuracy: number): Value<R>;
  /** `OpArbitraryFloatMulALTERA` takes A, Ma, B, Mb, Mresult, Subnormal, Rounding, Accuracy. Needs the capability ArbitraryPrecisionFloatingPointALTERA. */
  arbitraryFloatMulALTERA<R extends Type>(resultType: R, a: Ref, ma: number, b: Ref, mb: number, mresult: number, subnormal: number, rounding: number, accuracy: number): Value<R>;
  /** `OpArbitraryFloatMulINTEL` takes A, Ma, B, Mb, Mresult, Subnormal, Rounding, Accuracy. Needs the capability ArbitraryPrecisionFloatingPointALTERA. */
  arbitraryFloatMulINTEL<R extends Type>(resultType: R, a: Ref, ma: number, b: Ref, mb: number, mresult: number, subnormal: number, rounding: number, accuracy: number): Value<R>;
  /** `OpArbitraryFloatDivALTERA` takes A, Ma, B, Mb, Mresult, Subnormal, Rounding, Accuracy. Needs the capability ArbitraryPrecisionFloatingPointALTERA. */
  arbitraryFloatDivALTERA<R extends Type>(resultType: R, a: Ref, ma: number, b: Ref, mb: number, mresult: number, subnormal: number, rounding: number, accuracy: number): Value<R>;
  /** `OpArbitraryFloatDivINTEL` takes A, Ma, B, Mb, Mresult, Subnormal, Rounding, Accuracy. Needs the capability ArbitraryPrecisionFloatingPointALTERA. */
  arbitraryFloatDivINTEL<R extends Type>(resultType: R, a: Ref, ma: number, b: Ref, mb: number, mresult: number, subnormal: number, rounding: number, accuracy: number): Value<R>;
  /** `OpArbitraryFloatGTALTERA` takes A, Ma, B, Mb. Needs the capability ArbitraryPrecisionFloatingPointALTERA. */
  arbitraryFloatGTALTERA<R extends Type>(resultType: R, a: Ref, ma: number, b: Ref, mb: number): Value<R>;
  /** `OpArbitraryFloatGTINTEL` takes A, Ma, B, Mb. Needs the capability ArbitraryPrecisionFloatingPointALTERA. */
  arbitraryFloatGTINTEL<R extends Type>(resultType: R, a: Ref, ma: number, b: Ref, mb: number): Value<R>;
  /** `OpArbitraryFloatGEALTERA` takes A, Ma, B, Mb. Needs the capability ArbitraryPrecisionFloatingPointALTERA. */
  arbitraryFloatGEALTERA<R extends Type>(resultType: R, a: Ref, ma: number, b: Ref, mb: number): Value<R>;
  /** `OpArbitraryFloatGEINTEL` takes A, Ma, B, Mb. Needs the capability ArbitraryPrecisionFloatingPointALTERA. */
  arbitraryFloatGEINTEL<R extends Type>(resultType: R, a: Ref, ma: number, b: Ref, mb: number): Value<R>;
  /** `OpArbitraryFloatLTALTERA` takes A, Ma, B, Mb. Needs the capability ArbitraryPrecisionFloatingPointALTERA. */
  arbitraryFloatLTALTERA<R extends Type>(resultType: R, a: Ref, ma: number, b: Ref, mb: number): Value<R>;
  /** `OpArbitraryFloatLTINTEL` takes A, Ma, B, Mb. Needs the capability ArbitraryPrecisionFloatingPointALTERA. */
  arbitraryFloatLTINTEL<R extends Type>(resultType: R, a: Ref, ma: number, b: Ref, mb: number): Value<R>;
  /** `OpArbitraryFloatLEALTERA` takes A, Ma, B, Mb. Needs the capability ArbitraryPrecisionFloatingPointALTERA. */
  arbitraryFloatLEALTERA<R extends Type>(resultType: R, a: Ref, ma: number, b: Ref, mb: number): Value<R>;
  /** `OpArbitraryFloatLEINTEL` takes A, Ma, B, Mb. Needs the capability ArbitraryPrecisionFloatingPointALTERA. */
  arbitraryFloatLEINTEL<R extends Type>(resultType: R, a: Ref, ma: number, b: Ref, mb: number): Value<R>;
  /** `OpArbitraryFloatEQALTERA` takes A, Ma, B, Mb. Needs the capability ArbitraryPrecisionFloatingPointALTERA. */
  arbitraryFloatEQALTERA<R extends Type>(resultType: R, a: Ref, ma: number, b: Ref, mb: number): Value<R>;
  /** `OpArbitraryFloatEQINTEL` takes A, Ma, B, Mb. Needs the capability ArbitraryPrecisionFloatingPointALTERA. */
  arbitraryFloatEQINTEL<R extends Type>(resultType: R, a: Ref, ma: number, b: Ref, mb: number): Value<R>;
  /** `OpArbitraryFloatRecipALTERA` takes A, Ma, Mresult, Subnormal, Rounding, Accuracy. Needs the capability ArbitraryPrecisionFloatingPointALTERA. */
  arbitraryFloatRecipALTERA<R extends Type>(resultType: R, a: Ref, ma: number, mresult: number, subnormal: number, rounding: number, accuracy: number): Value<R>;
  /** `OpArbitraryFloatRecipINTEL` takes A, Ma, Mresult, Subnormal, Rounding, Accuracy. Needs the capability ArbitraryPrecisionFloatingPointALTERA. */
  arbitraryFloatRecipINTEL<R extends Type>(resultType: R, a: Ref, ma: number, mresult: number, subnormal: number, rounding: number, accuracy: number): Value<R>;
  /** `OpArbitraryFloatRSqrtALTERA` takes A, Ma, Mresult, Subnormal, Rounding, Accuracy. Needs the capability ArbitraryPrecisionFloatingPointALTERA. */
  arbitraryFloatRSqrtALTERA<R extends Type>(resultType: R, a: Ref, ma: number, mresult: number, subnormal: number, rounding: number, accuracy: number): Value<R>;
  /** `OpArbitraryFloatRSqrtINTEL` takes A, Ma, Mresult, Subnormal, Rounding, Accuracy. Needs the capability ArbitraryPrecisionFloatingPointALTERA. */
  arbitraryFloatRSqrtINTEL<R extends Type>(resultType: R, a: Ref, ma: number, mresult: number, subnormal: number, rounding: number, accuracy: number): Value<R>;
  /** `OpArbitraryFloatCbrtALTERA` takes A, Ma, Mresult, Subnormal, Rounding, Accuracy. Needs the capability ArbitraryPrecisionFloatingPointALTERA. */
  arbitraryFloatCbrtALTERA<R extends Type>(resultType: R, a: Ref, ma: number, mresult: number, subnormal: number, rounding: number, accuracy: number): Value<R>;
  /** `OpArbitraryFloatCbrtINTEL` takes A, Ma, Mresult, Subnormal, Rounding, Accuracy. Needs the capability ArbitraryPrecisionFloatingPointALTERA. */
  arbitraryFloatCbrtINTEL<R extends Type>(resultType: R, a: Ref, ma: number, mresult: number, subnormal: number, rounding: number, accuracy: number): Value<R>;
  /** `OpArbitraryFloatHypotALTERA` takes A, Ma, B, Mb, Mresult, Subnormal, Rounding, Accuracy. Needs the capability ArbitraryPrecisionFloatingPointALTERA. */
  arbitraryFloatHypotALTERA<R extends Type>(resultType: R, a: Ref, ma: number, b: Ref, mb: number, mresult: number, subnormal: number, rounding: number, accuracy: number): Value<R>;
  /** `OpArbitraryFloatHypotINTEL` takes A, Ma, B, Mb, Mresult, Subnormal, Rounding, Accuracy. Needs the capability ArbitraryPrecisionFloatingPointALTERA. */
  arbitraryFloatHypotINTEL<R extends Type>(resultType: R, a: Ref, ma: number, b: Ref, mb: number, mresult: number, subnormal: number, rounding: number, accuracy: number): Value<R>;
  /** `OpArbitraryFloatSqrtALTERA` takes A, Ma, Mresult, Subnormal, Rounding, Accuracy. Needs the capability ArbitraryPrecisionFloatingPointALTERA. */
  arbitraryFloatSqrtALTERA<R extends Type>(resultType: R, a: Ref, ma: number, mresult: number, subnormal: number, rounding: number, accuracy: number): Value<R>;
  /** `OpArbitraryFloatSqrtINTEL` takes A, Ma, Mresult, Subnormal, Rounding, Accuracy. Needs the capability ArbitraryPrecisionFloatingPointALTERA. */
  arbitraryFloatSqrtINTEL<R extends Type>(resultType: R, a: Ref, ma: number, mresult: number, subnormal: number, rounding: number, accuracy: number): Value<R>;
  /** `OpArbitraryFloatLogINTEL` takes A, Ma, Mresult, Subnormal, Rounding, Accuracy. Needs the capability ArbitraryPrecisionFloatingPointALTERA. */
  arbitraryFloatLogINTEL<R extends Type>(resultType: R, a: Ref, ma: number, mresult: number, subnormal: number, rounding: number, accuracy: number): Value<R>;
  /** `OpArbitraryFloatLog2INTEL` takes A, Ma, Mresult, Subnormal, Rounding, Accuracy. Needs the capability ArbitraryPrecisionFloatingPointALTERA. */
  arbitraryFloatLog2INTEL<R extends Type>(resultType: R, a: Ref, ma: number, mresult: number, subnormal: number, rounding: number, accuracy: number): Value<R>;
  /** `OpArbitraryFloatLog10INTEL` takes A, Ma, Mresult, Subnormal, Rounding, Accuracy. Needs the capability ArbitraryPrecisionFloatingPointALTERA. */
  arbitraryFloatLog10INTEL<R extends Type>(resultType: R, a: Ref, ma: number, mresult: number, subnormal: number, rounding: number, accuracy: number): Value<R>;
  /** `OpArbitraryFloatLog1pINTEL` takes A, Ma, Mresult, Subnormal, Rounding, Accuracy. Needs the capability ArbitraryPrecisionFloatingPointALTERA. */
  arbitraryFloatLog1pINTEL<R extends Type>(resultType: R, a: Ref, ma: number, mresult: number, subnormal: number, rounding: number, accuracy: number): Value<R>;
  /** `OpArbitraryFloatExpINTEL` takes A, Ma, Mresult, Subnormal, Rounding, Accuracy. Needs the capability ArbitraryPrecisionFloatingPointALTERA. */
  arbitraryFloatExpINTEL<R extends Type>(resultType: R, a: Ref, ma: number, mresult: number, subnormal: number, rounding: number, accuracy: number): Value<R>;
  /** `OpArbitraryFloatExp2INTEL` takes A, Ma, Mresult, Subnormal, Rounding, Accuracy. Needs the capability ArbitraryPrecisionFloatingPointALTERA. */
  arbitraryFloatExp2INTEL<R extends Type>(resultType: R, a: Ref, ma: number, mresult: number, subnormal: number, rounding: number, accuracy: number): Value<R>;
  /** `OpArbitraryFloatExp10INTEL` takes A, Ma, Mresult, Subnormal, Rounding, Accuracy. Needs the capability ArbitraryPrecisionFloatingPointALTERA. */
  arbitraryFloatExp10INTEL<R extends Type>(resultType: R, a: Ref, ma: number, mresult: number, subnormal: number, rounding: number, accuracy: number): Value<R>;
  /** `OpArbitraryFloatExpm1INTEL` takes A, Ma, Mresult, Subnormal, Rounding, Accuracy. Needs the capability ArbitraryPrecisionFloatingPointALTERA. */
  arbitraryFloatExpm1INTEL<R extends Type>(resultType: R, a: Ref, ma: number, mresult: number, subnormal: number, rounding: number, accuracy: number): Value<R>;
  /** `OpArbitraryFloatSinINTEL` takes A, Ma, Mresult, Subnormal, Rounding, Accuracy. Needs the capability ArbitraryPrecisionFloatingPointALTERA. */
  arbitraryFloatSinINTEL<R extends Type>(resultType: R, a: Ref, ma: number, mresult: number, subnormal: number, rounding: number, accuracy: number): Value<R>;
  /** `OpArbitraryFloatCosINTEL` takes A, Ma, Mresult, Subnormal, Rounding, Accuracy. Needs the capability ArbitraryPrecisionFloatingPointALTERA. */
  arbitraryFloatCosINTEL<R extends Type>(resultType: R, a: Ref, ma: number, mresult: number, subnormal: number, rounding: number, accuracy: number): Value<R>;
  /** `OpArbitraryFloatSinCosINTEL` takes A, Ma, Mresult, Subnormal, Rounding, Accuracy. Needs the capability ArbitraryPrecisionFloatingPointALTERA. */
  arbitraryFloatSinCosINTEL<R extends Type>(resultType: R, a: Ref, ma: number, mresult: number, subnormal: number, rounding: number, accuracy: number): Value<R>;
  /** `OpArbitraryFloatSinPiINTEL` takes A, Ma, Mresult, Subnormal, Rounding, Accuracy. Needs the capability ArbitraryPrecisionFloatingPointALTERA. */
  arbitraryFloatSinPiINTEL<R extends Type>(resultType: R, a: Ref, ma: number, mresult: number, subnormal: number, rounding: number, accuracy: number): Value<R>;
  /** `OpArbitraryFloatCosPiINTEL` takes A, Ma, Mresult, Subnormal, Rounding, Accuracy. Needs the capability ArbitraryPrecisionFloatingPointALTERA. */
  arbitraryFloatCosPiINTEL<R extends Type>(resultType: R, a: Ref, ma: number, mresult: number, subnormal: number, rounding: number, accuracy: number): Value<R>;
  /** `OpArbitraryFloatASinINTEL` takes A, Ma, Mresult, Subnormal, Rounding, Accuracy. Needs the capability ArbitraryPrecisionFloatingPointALTERA. */
  arbitraryFloatASinINTEL<R extends Type>(resultType: R, a: Ref, ma: number, mresult: number, subnormal: number, rounding: number, accuracy: number): Value<R>;
  /** `OpArbitraryFloatASinPiINTEL` takes A, Ma, Mresult, Subnormal, Rounding, Accuracy. Needs the capability ArbitraryPrecisionFloatingPointALTERA. */
  arbitraryFloatASinPiINTEL<R extends Type>(resultType: R, a: Ref, ma: number, mresult: number, subnormal: number, rounding: number, accuracy: number): Value<R>;
  /** `OpArbitraryFloatACosINTEL` takes A, M1, Mout, EnableSubnormals, RoundingMode, RoundingAccuracy. Needs the capability ArbitraryPrecisionFloatingPointALTERA. */
  arbitraryFloatACosINTEL<R extends Type>(resultType: R, a: Ref, m1: number, mout: number, enableSubnormals: number, roundingMode: number, roundingAccuracy: number): Value<R>;
  /** `OpArbitraryFloatACosPiINTEL` takes A, Ma, Mresult, Subnormal, Rounding, Accuracy. Needs the capability ArbitraryPrecisionFloatingPointALTERA. */
  arbitraryFloatACosPiINTEL<R extends Type>(resultType: R, a: Ref, ma: number, mresult: number, subnormal: number, rounding: number, accuracy: number): Value<R>;
  /** `OpArbitraryFloatATanINTEL` takes A, Ma, Mresult, Subnormal, Rounding, Accuracy. Needs the capability ArbitraryPrecisionFloatingPointALTERA. */
  arbitraryFloatATanINTEL<R extends Type>(resultType: R, a: Ref, ma: number, mresult: number, subnormal: number, rounding: number, accuracy: number): Value<R>;
  /** `OpArbitraryFloatATanPiINTEL` takes A, Ma, Mresult, Subnormal, Rounding, Accuracy. Needs the capability ArbitraryPrecisionFloatingPointALTERA. */
  arbitraryFloatATanPiINTEL<R extends Type>(resultType: R, a: Ref, ma: number, mresult: number, subnormal: number, rounding: number, accuracy: number): Value<R>;
  /** `OpArbitraryFloatATan2INTEL` takes A, Ma, B, Mb, Mresult, Subnormal, Rounding, Accuracy. Needs the capability ArbitraryPrecisionFloatingPointALTERA. */
  arbitraryFloatATan2INTEL<R extends Type>(resultType: R, a: Ref, ma: number, b: Ref, mb: number, mresult: number, subnormal: number, rounding: number, accuracy: number): Value<R>;
  /** `OpArbitraryFloatPowINTEL` takes A, Ma, B, Mb, Mresult, Subnormal, Rounding, Accuracy. Needs the capability ArbitraryPrecisionFloatingPointALTERA. */
  arbitraryFloatPowINTEL<R extends Type>(resultType: R, a: Ref, ma: number, b: Ref, mb: number, mresult: number, subnormal: number, rounding: number, accuracy: number): Value<R>;
  /** `OpArbitraryFloatPowRINTEL` takes A, Ma, B, Mb, Mresult, Subnormal, Rounding, Accuracy. Needs the capability ArbitraryPrecisionFloatingPointALTERA. */
  arbitraryFloatPowRINTEL<R extends Type>(resultType: R, a: Ref, ma: number, b: Ref, mb: number, mresult: number, subnormal: number, rounding: number, accuracy: number): Value<R>;
  /** `OpArbitraryFloatPowNINTEL` takes A, Ma, B, SignOfB, Mresult, Subnormal, Rounding, Accuracy. Needs the capability ArbitraryPrecisionFloatingPointALTERA. */
  arbitraryFloatPowNINTEL<R extends Type>(resultType: R, a: Ref, ma: number, b: Ref, signOfB: number, mresult: number, subnormal: number, rounding: number, accuracy: number): Value<R>;
  /** `OpLoopControlINTEL` takes Loop Control Parameters (any number). Needs the capability UnstructuredLoopControlsINTEL. */
  loopControlINTEL(...loopControlParameters: (number)[]): void;
  /** `OpAliasDomainDeclINTEL` takes Name (optional). Needs the capability MemoryAccessAliasingINTEL. */
  aliasDomainDeclINTEL(name?: Ref): Id;
  /** `OpAliasScopeDeclINTEL` takes Alias Domain, Name (optional). Needs the capability MemoryAccessAliasingINTEL. */
  aliasScopeDeclINTEL(aliasDomain: Ref, name?: Ref): Id;
  /** `OpAliasScopeListDeclINTEL` takes AliasScope 1 (any number). Needs the capability MemoryAccessAliasingINTEL. */
  aliasScopeListDeclINTEL(...aliasScope1: (Ref)[]): Id;
  /** `OpFixedSqrtALTERA` takes Input, S, I, rI, Q, O. Needs the capability ArbitraryPrecisionFixedPointALTERA. */
  fixedSqrtALTERA<R extends Type>(resultType: R, input: Ref, s: number, i: number, rI: number, q: number, o: number): Value<R>;
  /** `OpFixedSqrtINTEL` takes Input, S, I, rI, Q, O. Needs the capability ArbitraryPrecisionFixedPointALTERA. */
  fixedSqrtINTEL<R extends Type>(resultType: R, input: Ref, s: number, i: number, rI: number, q: number, o: number): Value<R>;
  /** `OpFixedRecipALTERA` takes Input, S, I, rI, Q, O. Needs the capability ArbitraryPrecisionFixedPointALTERA. */
  fixedRecipALTERA<R extends Type>(resultType: R, input: Ref, s: number, i: number, rI: number, q: number, o: number): Value<R>;
  /** `OpFixedRecipINTEL` takes Input, S, I, rI, Q, O. Needs the capability ArbitraryPrecisionFixedPointALTERA. */
  fixedRecipINTEL<R extends Type>(resultType: R, input: Ref, s: number, i: number, rI: number, q: number, o: number): Value<R>;
  /** `OpFixedRsqrtALTERA` takes Input, S, I, rI, Q, O. Needs the capability ArbitraryPrecisionFixedPointALTERA. */
  fixedRsqrtALTERA<R extends Type>(resultType: R, input: Ref, s: number, i: number, rI: number, q: number, o: number): Value<R>;
  /** `OpFixedRsqrtINTEL` takes Input, S, I, rI, Q, O. Needs the capability ArbitraryPrecisionFixedPointALTERA. */
  fixedRsqrtINTEL<R extends Type>(resultType: R, input: Ref, s: number, i: number, rI: number, q: number, o: number): Value<R>;
  /** `OpFixedSinALTERA` takes Input, S, I, rI, Q, O. Needs the capability ArbitraryPrecisionFixedPointALTERA. */
  fixedSinALTERA<R extends Type>(resultType: R, input: Ref, s: number, i: number, rI: number, q: number, o: number): Value<R>;
  /** `OpFixedSinINTEL` takes Input, S, I, rI, Q, O. Needs the capability ArbitraryPrecisionFixedPointALTERA. */
  fixedSinINTEL<R extends Type>(resultType: R, input: Ref, s: number, i: number, rI: number, q: number, o: number): Value<R>;
  /** `OpFixedCosALTERA` takes Input, S, I, rI, Q, O. Needs the capability ArbitraryPrecisionFixedPointALTERA. */
  fixedCosALTERA<R extends Type>(resultType: R, input: Ref, s: number, i: number, rI: number, q: number, o: number): Value<R>;
  /** `OpFixedCosINTEL` takes Input, S, I, rI, Q, O. Needs the capability ArbitraryPrecisionFixedPointALTERA. */
  fixedCosINTEL<R extends Type>(resultType: R, input: Ref, s: number, i: number, rI: number, q: number, o: number): Value<R>;
  /** `OpFixedSinCosALTERA` takes Input, S, I, rI, Q, O. Needs the capability ArbitraryPrecisionFixedPointALTERA. */
  fixedSinCosALTERA<R extends Type>(resultType: R, input: Ref, s: number, i: number, rI: number, q: number, o: number): Value<R>;
  /** `OpFixedSinCosINTEL` takes Input, S, I, rI, Q, O. Needs the capability ArbitraryPrecisionFixedPointALTERA. */
  fixedSinCosINTEL<R extends Type>(resultType: R, input: Ref, s: number, i: number, rI: number, q: number, o: number): Value<R>;
  /** `OpFixedSinPiALTERA` takes Input, S, I, rI, Q, O. Needs the capability ArbitraryPrecisionFixedPointALTERA. */
  fixedSinPiALTERA<R extends Type>(resultType: R, input: Ref, s: number, i: number, rI: number, q: number, o: number): Value<R>;
  /** `OpFixedSinPiINTEL` takes Input, S, I, rI, Q, O. Needs the capability ArbitraryPrecisionFixedPointALTERA. */
  fixedSinPiINTEL<R extends Type>(resultType: R, input: Ref, s: number, i: number, rI: number, q: number, o: number): Value<R>;
  /** `OpFixedCosPiALTERA` takes Input, S, I, rI, Q, O. Needs the capability ArbitraryPrecisionFixedPointALTERA. */
  fixedCosPiALTERA<R extends Type>(resultType: R, input: Ref, s: number, i: number, rI: number, q: number, o: number): Value<R>;
  /** `OpFixedCosPiINTEL` takes Input, S, I, rI, Q, O. Needs the capability ArbitraryPrecisionFixedPointALTERA. */
  fixedCosPiINTEL<R extends Type>(resultType: R, input: Ref, s: number, i: number, rI: number, q: number, o: number): Value<R>;
  /** `OpFixedSinCosPiALTERA` takes Input, S, I, rI, Q, O. Needs the capability ArbitraryPrecisionFixedPointALTERA. */
  fixedSinCosPiALTERA<R extends Type>(resultType: R, input: Ref, s: number, i: number, rI: number, q: number, o: number): Value<R>;
  /** `OpFixedSinCosPiINTEL` takes Input, S, I, rI, Q, O. Needs the capability ArbitraryPrecisionFixedPointALTERA. */
  fixedSinCosPiINTEL<R extends Type>(resultType: R, input: Ref, s: number, i: number, rI: number, q: number, o: number): Value<R>;
  /** `OpFixedLogALTERA` takes Input, S, I, rI, Q, O. Needs the capability ArbitraryPrecisionFixedPointALTERA. */
  fixedLogALTERA<R extends Type>(resultType: R, input: Ref, s: number, i: number, rI: number, q: number, o: number): Value<R>;
  /** `OpFixedLogINTEL` takes Input, S, I, rI, Q, O. Needs the capability ArbitraryPrecisionFixedPointALTERA. */
  fixedLogINTEL<R extends Type>(resultType: R, input: Ref, s: number, i: number, rI: number, q: number, o: number): Value<R>;
  /** `OpFixedExpALTERA` takes Input, S, I, rI, Q, O. Needs the capability ArbitraryPrecisionFixedPointALTERA. */
  fixedExpALTERA<R extends Type>(resultType: R, input: Ref, s: number, i: number, rI: number, q: number, o: number): Value<R>;
  /** `OpFixedExpINTEL` takes Input, S, I, rI, Q, O. Needs the capability ArbitraryPrecisionFixedPointALTERA. */
  fixedExpINTEL<R extends Type>(resultType: R, input: Ref, s: number, i: number, rI: number, q: number, o: number): Value<R>;
  /** `OpPtrCastToCrossWorkgroupALTERA` takes Pointer. Needs the capability USMStorageClassesALTERA. */
  ptrCastToCrossWorkgroupALTERA<R extends Type>(resultType: R, pointer: Ref): Value<R>;
  /** `OpPtrCastToCrossWorkgroupINTEL` takes Pointer. Needs the capability USMStorageClassesALTERA. */
  ptrCastToCrossWorkgroupINTEL<R extends Type>(resultType: R, pointer: Ref): Value<R>;
  /** `OpCrossWorkgroupCastToPtrALTERA` takes Pointer. Needs the capability USMStorageClassesALTERA. */
  crossWorkgroupCastToPtrALTERA<R extends Type>(resultType: R, pointer: Ref): Value<R>;
  /** `OpCrossWorkgroupCastToPtrINTEL` takes Pointer. Needs the capability USMStorageClassesALTERA. */
  crossWorkgroupCastToPtrINTEL<R extends Type>(resultType: R, pointer: Ref): Value<R>;
  /** `OpReadPipeBlockingALTERA` takes Pipe, Pointer, Packet Size, Packet Alignment. Needs the capability BlockingPipesALTERA. */
  readPipeBlockingALTERA(pipe: Ref, pointer: Ref, packetSize: Ref, packetAlignment: Ref): void;
  /** `OpReadPipeBlockingINTEL` takes Pipe, Pointer, Packet Size, Packet Alignment. Needs the capability BlockingPipesALTERA. */
  readPipeBlockingINTEL(pipe: Ref, pointer: Ref, packetSize: Ref, packetAlignment: Ref): void;
  /** `OpWritePipeBlockingALTERA` takes Pipe, Pointer, Packet Size, Packet Alignment. Needs the capability BlockingPipesALTERA. */
  writePipeBlockingALTERA(pipe: Ref, pointer: Ref, packetSize: Ref, packetAlignment: Ref): void;
  /** `OpWritePipeBlockingINTEL` takes Pipe, Pointer, Packet Size, Packet Alignment. Needs the capability BlockingPipesALTERA. */
  writePipeBlockingINTEL(pipe: Ref, pointer: Ref, packetSize: Ref, packetAlignment: Ref): void;
  /** `OpFPGARegALTERA` takes Input. Needs the capability FPGARegALTERA. */
  fPGARegALTERA<R extends Type>(resultType: R, input: Ref): Value<R>;
  /** `OpFPGARegINTEL` takes Input. Needs the capability FPGARegALTERA. */
  fPGARegINTEL<R extends Type>(resultType: R, input: Ref): Value<R>;
  /** `OpRayQueryGetRayTMinKHR` takes RayQuery. Needs the capability RayQueryKHR. */
  rayQueryGetRayTMinKHR<R extends Type>(resultType: R, rayQuery: Ref): Value<R>;
  /** `OpRayQueryGetRayFlagsKHR` takes RayQuery. Needs the capability RayQueryKHR. */
  rayQueryGetRayFlagsKHR<R extends Type>(resultType: R, rayQuery: Ref): Value<R>;
  /** `OpRayQueryGetIntersectionTKHR` takes RayQuery, Intersection. Needs the capability RayQueryKHR. */
  rayQueryGetIntersectionTKHR<R extends Type>(resultType: R, rayQuery: Ref, intersection: Ref): Value<R>;
  /** `OpRayQueryGetIntersectionInstanceCustomIndexKHR` takes RayQuery, Intersection. Needs the capability RayQueryKHR. */
  rayQueryGetIntersectionInstanceCustomIndexKHR<R extends Type>(resultType: R, rayQuery: Ref, intersection: Ref): Value<R>;
  /** `OpRayQueryGetIntersectionInstanceIdKHR` takes RayQuery, Intersection. Needs the capability RayQueryKHR. */
  rayQueryGetIntersectionInstanceIdKHR<R extends Type>(resultType: R, rayQuery: Ref, intersection: Ref): Value<R>;
  /** `OpRayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR` takes RayQuery, Intersection. Needs the capability RayQueryKHR. */
  rayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR<R extends Type>(resultType: R, rayQuery: Ref, intersection: Ref): Value<R>;
  /** `OpRayQueryGetIntersectionGeometryIndexKHR` takes RayQuery, Intersection. Needs the capability RayQueryKHR. */
  rayQueryGetIntersectionGeometryIndexKHR<R extends Type>(resultType: R, rayQuery: Ref, intersection: Ref): Value<R>;
  /** `OpRayQueryGetIntersectionPrimitiveIndexKHR` takes RayQuery, Intersection. Needs the capability RayQueryKHR. */
  rayQueryGetIntersectionPrimitiveIndexKHR<R extends Type>(resultType: R, rayQuery: Ref, intersection: Ref): Value<R>;
  /** `OpRayQueryGetIntersectionBarycentricsKHR` takes RayQuery, Intersection. Needs the capability RayQueryKHR. */
  rayQueryGetIntersectionBarycentricsKHR<R extends Type>(resultType: R, rayQuery: Ref, intersection: Ref): Value<R>;
  /** `OpRayQueryGetIntersectionFrontFaceKHR` takes RayQuery, Intersection. Needs the capability RayQueryKHR. */
  rayQueryGetIntersectionFrontFaceKHR<R extends Type>(resultType: R, rayQuery: Ref, intersection: Ref): Value<R>;
  /** `OpRayQueryGetIntersectionCandidateAABBOpaqueKHR` takes RayQuery. Needs the capability RayQueryKHR. */
  rayQueryGetIntersectionCandidateAABBOpaqueKHR<R extends Type>(resultType: R, rayQuery: Ref): Value<R>;
  /** `OpRayQueryGetIntersectionObjectRayDirectionKHR` takes RayQuery, Intersection. Needs the capability RayQueryKHR. */
  rayQueryGetIntersectionObjectRayDirectionKHR<R extends Type>(resultType: R, rayQuery: Ref, intersection: Ref): Value<R>;
  /** `OpRayQueryGetIntersectionObjectRayOriginKHR` takes RayQuery, Intersection. Needs the capability RayQueryKHR. */
  rayQueryGetIntersectionObjectRayOriginKHR<R extends Type>(resultType: R, rayQuery: Ref, intersection: Ref): Value<R>;
  /** `OpRayQueryGetWorldRayDirectionKHR` takes RayQuery. Needs the capability RayQueryKHR. */
  rayQueryGetWorldRayDirectionKHR<R extends Type>(resultType: R, rayQuery: Ref): Value<R>;
  /** `OpRayQueryGetWorldRayOriginKHR` takes RayQuery. Needs the capability RayQueryKHR. */
  rayQueryGetWorldRayOriginKHR<R extends Type>(resultType: R, rayQuery: Ref): Value<R>;
  /** `OpRayQueryGetIntersectionObjectToWorldKHR` takes RayQuery, Intersection. Needs the capability RayQueryKHR. */
  rayQueryGetIntersectionObjectToWorldKHR<R extends Type>(resultType: R, rayQuery: Ref, intersection: Ref): Value<R>;
  /** `OpRayQueryGetIntersectionWorldToObjectKHR` takes RayQuery, Intersection. Needs the capability RayQueryKHR. */
  rayQueryGetIntersectionWorldToObjectKHR<R extends Type>(resultType: R, rayQuery: Ref, intersection: Ref): Value<R>;
  /** `OpAtomicFAddEXT` takes Pointer, Memory, Semantics, Value. Needs the capability AtomicFloat16AddEXT or AtomicFloat32AddEXT or AtomicFloat64AddEXT or AtomicFloat16VectorNV. */
  atomicFAddEXT<R extends Type, T extends PointerType>(resultType: R, pointer: Value<T>, memory: enums.Scope | Value<IntType>, semantics: enums.MemorySemantics | Value<IntType>, value: NoInfer<In<T["element"]>>): Value<R>;
  /** `OpAtomicFAddEXT` takes Pointer, Memory, Semantics, Value. Needs the capability AtomicFloat16AddEXT or AtomicFloat32AddEXT or AtomicFloat64AddEXT or AtomicFloat16VectorNV. */
  atomicFAddEXT<T extends PointerType>(pointer: Value<T>, memory: enums.Scope | Value<IntType>, semantics: enums.MemorySemantics | Value<IntType>, value: NoInfer<In<T["element"]>>): Value<T["element"]>;
  /** `OpTypeBufferSurfaceINTEL` takes AccessQualifier. Needs the capability VectorComputeINTEL. */
  typeBufferSurfaceINTEL(accessQualifier: enums.AccessQualifier): Type;
  /** `OpTypeStructContinuedINTEL` takes Member 0 type (any number). Needs the capability LongCompositesINTEL. */
  typeStructContinuedINTEL(...member0Type: (Ref)[]): void;
  /** `OpConstantCompositeContinuedINTEL` takes Constituents (any number). Needs the capability LongCompositesINTEL. */
  constantCompositeContinuedINTEL(...constituents: (Ref)[]): void;
  /** `OpSpecConstantCompositeContinuedINTEL` takes Constituents (any number). Needs the capability LongCompositesINTEL. */
  specConstantCompositeContinuedINTEL(...constituents: (Ref)[]): void;
  /** `OpCompositeConstructContinuedINTEL` takes Constituents (any number). Needs the capability LongCompositesINTEL. */
  compositeConstructContinuedINTEL(...constituents: (Ref)[]): void;
  /** `OpConvertFToBF16INTEL` takes Float Value. Needs the capability BFloat16ConversionINTEL. */
  convertFToBF16INTEL<R extends Type>(resultType: R, floatValue: Ref): Value<R>;
  /** `OpConvertBF16ToFINTEL` takes BFloat16 Value. Needs the capability BFloat16ConversionINTEL. */
  convertBF16ToFINTEL<R extends Type>(resultType: R, bFloat16Value: Ref): Value<R>;
  /** `OpControlBarrierArriveEXT` takes Execution, Memory, Semantics. Needs the capability SplitBarrierEXT. */
  controlBarrierArriveEXT(execution: enums.Scope | Value<IntType>, memory: enums.Scope | Value<IntType>, semantics: enums.MemorySemantics | Value<IntType>): void;
  /** `OpControlBarrierArriveINTEL` takes Execution, Memory, Semantics. Needs the capability SplitBarrierEXT. */
  controlBarrierArriveINTEL(execution: enums.Scope | Value<IntType>, memory: enums.Scope | Value<IntType>, semantics: enums.MemorySemantics | Value<IntType>): void;
  /** `OpControlBarrierWaitEXT` takes Execution, Memory, Semantics. Needs the capability SplitBarrierEXT. */
  controlBarrierWaitEXT(execution: enums.Scope | Value<IntType>, memory: enums.Scope | Value<IntType>, semantics: enums.MemorySemantics | Value<IntType>): void;
  /** `OpControlBarrierWaitINTEL` takes Execution, Memory, Semantics. Needs the capability SplitBarrierEXT. */
  controlBarrierWaitINTEL(execution: enums.Scope | Value<IntType>, memory: enums.Scope | Value<IntType>, semantics: enums.MemorySemantics | Value<IntType>): void;
  /** `OpArithmeticFenceEXT` takes Target. Needs the capability ArithmeticFenceEXT. */
  arithmeticFenceEXT<R extends Type>(resultType: R, target: Ref): Value<R>;
  /** `OpTaskSequenceCreateALTERA` takes Function, Pipelined, UseStallEnableClusters, GetCapacity, AsyncCapacity. Needs the capability TaskSequenceALTERA. */
  taskSequenceCreateALTERA<R extends Type>(resultType: R, function1: Ref, pipelined: number, useStallEnableClusters: number, getCapacity: number, asyncCapacity: number): Value<R>;
  /** `OpTaskSequenceCreateINTEL` takes Function, Pipelined, UseStallEnableClusters, GetCapacity, AsyncCapacity. Needs the capability TaskSequenceALTERA. */
  taskSequenceCreateINTEL<R extends Type>(resultType: R, function1: Ref, pipelined: number, useStallEnableClusters: number, getCapacity: number, asyncCapacity: number): Value<R>;
  /** `OpTaskSequenceAsyncALTERA` takes Sequence, Arguments (any number). Needs the capability TaskSequenceALTERA. */
  taskSequenceAsyncALTERA(sequence: Ref, ...arguments1: (Ref)[]): void;
  /** `OpTaskSequenceAsyncINTEL` takes Sequence, Arguments (any number). Needs the capability TaskSequenceALTERA. */
  taskSequenceAsyncINTEL(sequence: Ref, ...arguments1: (Ref)[]): void;
  /** `OpTaskSequenceGetALTERA` takes Sequence. Needs the capability TaskSequenceALTERA. */
  taskSequenceGetALTERA<R extends Type>(resultType: R, sequence: Ref): Value<R>;
  /** `OpTaskSequenceGetINTEL` takes Sequence. Needs the capability TaskSequenceALTERA. */
  taskSequenceGetINTEL<R extends Type>(resultType: R, sequence: Ref): Value<R>;
  /** `OpTaskSequenceReleaseALTERA` takes Sequence. Needs the capability TaskSequenceALTERA. */
  taskSequenceReleaseALTERA(sequence: Ref): void;
  /** `OpTaskSequenceReleaseINTEL` takes Sequence. Needs the capability TaskSequenceALTERA. */
  taskSequenceReleaseINTEL(sequence: Ref): void;
  /** `OpTypeTaskSequenceALTERA` takes no operands. Needs the capability TaskSequenceALTERA. */
  typeTaskSequenceALTERA(): Type;
  /** `OpTypeTaskSequenceINTEL` takes no operands. Needs the capability TaskSequenceALTERA. */
  typeTaskSequenceINTEL(): Type;
  /** `OpSubgroupBlockPrefetchINTEL` takes Ptr, NumBytes, Memory Access (optional). Needs the capability SubgroupBufferPrefetchINTEL. */
  subgroupBlockPrefetchINTEL(ptr: Ref, numBytes: Ref, memoryAccess?: enums.MemoryAccess, ...rest: (Ref | number)[]): void;
  /** `OpSubgroup2DBlockLoadINTEL` takes Element Size, Block Width, Block Height, Block Count, Src Base Pointer, Memory Width, Memory Height, Memory Pitch, Coordinate, Dst Pointer. Needs the capability Subgroup2DBlockIOINTEL. */
  subgroup2DBlockLoadINTEL(elementSize: Ref, blockWidth: Ref, blockHeight: Ref, blockCount: Ref, srcBasePointer: Ref, memoryWidth: Ref, memoryHeight: Ref, memoryPitch: Ref, coordinate: Ref, dstPointer: Ref): void;
  /** `OpSubgroup2DBlockLoadTransformINTEL` takes Element Size, Block Width, Block Height, Block Count, Src Base Pointer, Memory Width, Memory Height, Memory Pitch, Coordinate, Dst Pointer. Needs the capability Subgroup2DBlockTransformINTEL. */
  subgroup2DBlockLoadTransformINTEL(elementSize: Ref, blockWidth: Ref, blockHeight: Ref, blockCount: Ref, srcBasePointer: Ref, memoryWidth: Ref, memoryHeight: Ref, memoryPitch: Ref, coordinate: Ref, dstPointer: Ref): void;
  /** `OpSubgroup2DBlockLoadTransposeINTEL` takes Element Size, Block Width, Block Height, Block Count, Src Base Pointer, Memory Width, Memory Height, Memory Pitch, Coordinate, Dst Pointer. Needs the capability Subgroup2DBlockTransposeINTEL. */
  subgroup2DBlockLoadTransposeINTEL(elementSize: Ref, blockWidth: Ref, blockHeight: Ref, blockCount: Ref, srcBasePointer: Ref, memoryWidth: Ref, memoryHeight: Ref, memoryPitch: Ref, coordinate: Ref, dstPointer: Ref): void;
  /** `OpSubgroup2DBlockPrefetchINTEL` takes Element Size, Block Width, Block Height, Block Count, Src Base Pointer, Memory Width, Memory Height, Memory Pitch, Coordinate. Needs the capability Subgroup2DBlockIOINTEL. */
  subgroup2DBlockPrefetchINTEL(elementSize: Ref, blockWidth: Ref, blockHeight: Ref, blockCount: Ref, srcBasePointer: Ref, memoryWidth: Ref, memoryHeight: Ref, memoryPitch: Ref, coordinate: Ref): void;
  /** `OpSubgroup2DBlockStoreINTEL` takes Element Size, Block Width, Block Height, Block Count, Src Pointer, Dst Base Pointer, Memory Width, Memory Height, Memory Pitch, Coordinate. Needs the capability Subgroup2DBlockIOINTEL. */
  subgroup2DBlockStoreINTEL(elementSize: Ref, blockWidth: Ref, blockHeight: Ref, blockCount: Ref, srcPointer: Ref, dstBasePointer: Ref, memoryWidth: Ref, memoryHeight: Ref, memoryPitch: Ref, coordinate: Ref): void;
  /** `OpSubgroupMatrixMultiplyAccumulateINTEL` takes K Dim, Matrix A, Matrix B, Matrix C, Matrix Multiply Accumulate Operands (optional). Needs the capability SubgroupMatrixMultiplyAccumulateINTEL. */
  subgroupMatrixMultiplyAccumulateINTEL<R extends Type>(resultType: R, kDim: Ref, matrixA: Ref, matrixB: Ref, matrixC: Ref, matrixMultiplyAccumulateOperands?: enums.MatrixMultiplyAccumulateOperands): Value<R>;
  /** `OpBitwiseFunctionINTEL` takes A, B, C, LUTIndex. Needs the capability TernaryBitwiseFunctionINTEL. */
  bitwiseFunctionINTEL<R extends Type>(resultType: R, a: Ref, b: Ref, c: Ref, lutIndex: Ref): Value<R>;
  /** `OpUntypedVariableLengthArrayINTEL` takes Element Type, Length. Needs the capability UntypedVariableLengthArrayINTEL. */
  untypedVariableLengthArrayINTEL<R extends Type>(resultType: R, elementType: Ref, length: Ref): Value<R>;
  /** `OpConditionalExtensionINTEL` takes Condition, Name. Needs the capability SpecConditionalINTEL. */
  conditionalExtensionINTEL(condition: Ref, name: string): void;
  /** `OpConditionalEntryPointINTEL` takes Condition, Execution Model, Entry Point, Name, Interface (any number). Needs the capability SpecConditionalINTEL. */
  conditionalEntryPointINTEL(condition: Ref, executionModel: enums.ExecutionModel, entryPoint: Ref, name: string, ...interface1: (Ref)[]): void;
  /** `OpConditionalCapabilityINTEL` takes Condition, Capability. Needs the capability SpecConditionalINTEL. */
  conditionalCapabilityINTEL(condition: Ref, capability: enums.Capability): void;
  /** `OpSpecConstantTargetINTEL` takes Target, Features (any number). Needs the capability FunctionVariantsINTEL. */
  specConstantTargetINTEL<R extends Type>(resultType: R, target: number, ...features: (number)[]): Value<R>;
  /** `OpSpecConstantArchitectureINTEL` takes Category, Family, Opcode, Architecture. Needs the capability FunctionVariantsINTEL. */
  specConstantArchitectureINTEL<R extends Type>(resultType: R, category: number, family: number, opcode: number, architecture: number): Value<R>;
  /** `OpSpecConstantCapabilitiesINTEL` takes Capabilities (any number). Needs the capability FunctionVariantsINTEL. */
  specConstantCapabilitiesINTEL<R extends Type>(resultType: R, ...capabilities: (enums.Capability)[]): Value<R>;
  /** `OpConditionalCopyObjectINTEL` takes Condition 0 (any number). Needs the capability SpecConditionalINTEL. */
  conditionalCopyObjectINTEL<R extends Type>(resultType: R, ...condition0: (Ref)[]): Value<R>;
  /** `OpPredicatedLoadINTEL` takes Pointer, Predicate, Default Value, Memory Access (optional). Needs the capability PredicatedIOINTEL. */
  predicatedLoadINTEL<R extends Type>(resultType: R, pointer: Ref, predicate: Ref, defaultValue: Ref, memoryAccess?: enums.MemoryAccess, ...rest: (Ref | number)[]): Value<R>;
  /** `OpPredicatedStoreINTEL` takes Pointer, Object, Predicate, Memory Access (optional). Needs the capability PredicatedIOINTEL. */
  predicatedStoreINTEL(pointer: Ref, object: Ref, predicate: Ref, memoryAccess?: enums.MemoryAccess, ...rest: (Ref | number)[]): void;
  /** `OpGroupIMulKHR` takes Execution, Operation, X. Needs the capability GroupUniformArithmeticKHR. */
  groupIMulKHR<R extends Type>(resultType: R, execution: enums.Scope | Value<IntType>, operation: enums.GroupOperation, x: Ref): Value<R>;
  /** `OpGroupFMulKHR` takes Execution, Operation, X. Needs the capability GroupUniformArithmeticKHR. */
  groupFMulKHR<R extends Type>(resultType: R, execution: enums.Scope | Value<IntType>, operation: enums.GroupOperation, x: Ref): Value<R>;
  /** `OpGroupBitwiseAndKHR` takes Execution, Operation, X. Needs the capability GroupUniformArithmeticKHR. */
  groupBitwiseAndKHR<R extends Type>(resultType: R, execution: enums.Scope | Value<IntType>, operation: enums.GroupOperation, x: Ref): Value<R>;
  /** `OpGroupBitwiseOrKHR` takes Execution, Operation, X. Needs the capability GroupUniformArithmeticKHR. */
  groupBitwiseOrKHR<R extends Type>(resultType: R, execution: enums.Scope | Value<IntType>, operation: enums.GroupOperation, x: Ref): Value<R>;
  /** `OpGroupBitwiseXorKHR` takes Execution, Operation, X. Needs the capability GroupUniformArithmeticKHR. */
  groupBitwiseXorKHR<R extends Type>(resultType: R, execution: enums.Scope | Value<IntType>, operation: enums.GroupOperation, x: Ref): Value<R>;
  /** `OpGroupLogicalAndKHR` takes Execution, Operation, X. Needs the capability GroupUniformArithmeticKHR. */
  groupLogicalAndKHR<R extends Type>(resultType: R, execution: enums.Scope | Value<IntType>, operation: enums.GroupOperation, x: Ref): Value<R>;
  /** `OpGroupLogicalOrKHR` takes Execution, Operation, X. Needs the capability GroupUniformArithmeticKHR. */
  groupLogicalOrKHR<R extends Type>(resultType: R, execution: enums.Scope | Value<IntType>, operation: enums.GroupOperation, x: Ref): Value<R>;
  /** `OpGroupLogicalXorKHR` takes Execution, Operation, X. Needs the capability GroupUniformArithmeticKHR. */
  groupLogicalXorKHR<R extends Type>(resultType: R, execution: enums.Scope | Value<IntType>, operation: enums.GroupOperation, x: Ref): Value<R>;
  /** `OpRoundFToTF32INTEL` takes Float Value. Needs the capability TensorFloat32RoundingINTEL. */
  roundFToTF32INTEL<R extends Type>(resultType: R, floatValue: Ref): Value<R>;
  /** `OpMaskedGatherINTEL` takes PtrVector, Alignment, Mask, FillEmpty. Needs the capability MaskedGatherScatterINTEL. */
  maskedGatherINTEL<R extends Type>(resultType: R, ptrVector: Ref, alignment: number, mask: Ref, fillEmpty: Ref): Value<R>;
  /** `OpMaskedScatterINTEL` takes InputVector, PtrVector, Alignment, Mask. Needs the capability MaskedGatherScatterINTEL. */
  maskedScatterINTEL(inputVector: Ref, ptrVector: Ref, alignment: number, mask: Ref): void;
  /** `OpConvertHandleToImageINTEL` takes Operand. Needs the capability BindlessImagesINTEL. */
  convertHandleToImageINTEL<R extends Type>(resultType: R, operand: Ref): Value<R>;
  /** `OpConvertHandleToSamplerINTEL` takes Operand. Needs the capability BindlessImagesINTEL. */
  convertHandleToSamplerINTEL<R extends Type>(resultType: R, operand: Ref): Value<R>;
  /** `OpConvertHandleToSampledImageINTEL` takes Operand. Needs the capability BindlessImagesINTEL. */
  convertHandleToSampledImageINTEL<R extends Type>(resultType: R, operand: Ref): Value<R>;
  /** `OpFDot2MixAcc32VALVE` takes Vector 1, Vector 2, Accumulator. Needs the capability DotProductFloat16AccFloat32VALVE or DotProductBFloat16AccVALVE. */
  fDot2MixAcc32VALVE<R extends Type>(resultType: R, vector1: Ref, vector2: Ref, accumulator: Ref): Value<R>;
  /** `OpFDot2MixAcc16VALVE` takes Vector 1, Vector 2, Accumulator. Needs the capability DotProductFloat16AccFloat16VALVE or DotProductBFloat16AccVALVE. */
  fDot2MixAcc16VALVE<R extends Type>(resultType: R, vector1: Ref, vector2: Ref, accumulator: Ref): Value<R>;
  /** `OpFDot4MixAcc32VALVE` takes Vector 1, Vector 2, Accumulator. Needs the capability DotProductFloat8AccFloat32VALVE. */
  fDot4MixAcc32VALVE<R extends Type>(resultType: R, vector1: Ref, vector2: Ref, accumulator: Ref): Value<R>;
}

/** A method for each instruction of GLSL.std.450, such as `roundEven` for `RoundEven`. */
export interface GlslInstructions {
  /** `Round` of GLSL.std.450 takes x. */
  round<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `Round` of GLSL.std.450 takes x. */
  round<T extends Floats>(x: Value<T>): Value<T>;
  /** `RoundEven` of GLSL.std.450 takes x. */
  roundEven<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `RoundEven` of GLSL.std.450 takes x. */
  roundEven<T extends Floats>(x: Value<T>): Value<T>;
  /** `Trunc` of GLSL.std.450 takes x. */
  trunc<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `Trunc` of GLSL.std.450 takes x. */
  trunc<T extends Floats>(x: Value<T>): Value<T>;
  /** `FAbs` of GLSL.std.450 takes x. */
  fAbs<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `FAbs` of GLSL.std.450 takes x. */
  fAbs<T extends Floats>(x: Value<T>): Value<T>;
  /** `SAbs` of GLSL.std.450 takes x. */
  sAbs<R extends Type, T extends Ints>(resultType: R, x: Value<T>): Value<R>;
  /** `SAbs` of GLSL.std.450 takes x. */
  sAbs<T extends Ints>(x: Value<T>): Value<T>;
  /** `FSign` of GLSL.std.450 takes x. */
  fSign<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `FSign` of GLSL.std.450 takes x. */
  fSign<T extends Floats>(x: Value<T>): Value<T>;
  /** `SSign` of GLSL.std.450 takes x. */
  sSign<R extends Type, T extends Ints>(resultType: R, x: Value<T>): Value<R>;
  /** `SSign` of GLSL.std.450 takes x. */
  sSign<T extends Ints>(x: Value<T>): Value<T>;
  /** `Floor` of GLSL.std.450 takes x. */
  floor<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `Floor` of GLSL.std.450 takes x. */
  floor<T extends Floats>(x: Value<T>): Value<T>;
  /** `Ceil` of GLSL.std.450 takes x. */
  ceil<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `Ceil` of GLSL.std.450 takes x. */
  ceil<T extends Floats>(x: Value<T>): Value<T>;
  /** `Fract` of GLSL.std.450 takes x. */
  fract<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `Fract` of GLSL.std.450 takes x. */
  fract<T extends Floats>(x: Value<T>): Value<T>;
  /** `Radians` of GLSL.std.450 takes degrees. */
  radians<R extends Type, T extends Floats>(resultType: R, degrees: Value<T>): Value<R>;
  /** `Radians` of GLSL.std.450 takes degrees. */
  radians<T extends Floats>(degrees: Value<T>): Value<T>;
  /** `Degrees` of GLSL.std.450 takes radians. */
  degrees<R extends Type, T extends Floats>(resultType: R, radians: Value<T>): Value<R>;
  /** `Degrees` of GLSL.std.450 takes radians. */
  degrees<T extends Floats>(radians: Value<T>): Value<T>;
  /** `Sin` of GLSL.std.450 takes x. */
  sin<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `Sin` of GLSL.std.450 takes x. */
  sin<T extends Floats>(x: Value<T>): Value<T>;
  /** `Cos` of GLSL.std.450 takes x. */
  cos<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `Cos` of GLSL.std.450 takes x. */
  cos<T extends Floats>(x: Value<T>): Value<T>;
  /** `Tan` of GLSL.std.450 takes x. */
  tan<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `Tan` of GLSL.std.450 takes x. */
  tan<T extends Floats>(x: Value<T>): Value<T>;
  /** `Asin` of GLSL.std.450 takes x. */
  asin<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `Asin` of GLSL.std.450 takes x. */
  asin<T extends Floats>(x: Value<T>): Value<T>;
  /** `Acos` of GLSL.std.450 takes x. */
  acos<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `Acos` of GLSL.std.450 takes x. */
  acos<T extends Floats>(x: Value<T>): Value<T>;
  /** `Atan` of GLSL.std.450 takes y_over_x. */
  atan<R extends Type, T extends Floats>(resultType: R, yOverX: Value<T>): Value<R>;
  /** `Atan` of GLSL.std.450 takes y_over_x. */
  atan<T extends Floats>(yOverX: Value<T>): Value<T>;
  /** `Sinh` of GLSL.std.450 takes x. */
  sinh<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `Sinh` of GLSL.std.450 takes x. */
  sinh<T extends Floats>(x: Value<T>): Value<T>;
  /** `Cosh` of GLSL.std.450 takes x. */
  cosh<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `Cosh` of GLSL.std.450 takes x. */
  cosh<T extends Floats>(x: Value<T>): Value<T>;
  /** `Tanh` of GLSL.std.450 takes x. */
  tanh<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `Tanh` of GLSL.std.450 takes x. */
  tanh<T extends Floats>(x: Value<T>): Value<T>;
  /** `Asinh` of GLSL.std.450 takes x. */
  asinh<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `Asinh` of GLSL.std.450 takes x. */
  asinh<T extends Floats>(x: Value<T>): Value<T>;
  /** `Acosh` of GLSL.std.450 takes x. */
  acosh<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `Acosh` of GLSL.std.450 takes x. */
  acosh<T extends Floats>(x: Value<T>): Value<T>;
  /** `Atanh` of GLSL.std.450 takes x. */
  atanh<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `Atanh` of GLSL.std.450 takes x. */
  atanh<T extends Floats>(x: Value<T>): Value<T>;
  /** `Atan2` of GLSL.std.450 takes y, x. */
  atan2<R extends Type, T extends Floats>(resultType: R, y: Value<T> | NoInfer<Literal<T>>, x: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `Atan2` of GLSL.std.450 takes y, x. */
  atan2<T extends Floats>(y: Value<T> | NoInfer<Literal<T>>, x: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `Pow` of GLSL.std.450 takes x, y. */
  pow<R extends Type, T extends Floats>(resultType: R, x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `Pow` of GLSL.std.450 takes x, y. */
  pow<T extends Floats>(x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `Exp` of GLSL.std.450 takes x. */
  exp<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `Exp` of GLSL.std.450 takes x. */
  exp<T extends Floats>(x: Value<T>): Value<T>;
  /** `Log` of GLSL.std.450 takes x. */
  log<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `Log` of GLSL.std.450 takes x. */
  log<T extends Floats>(x: Value<T>): Value<T>;
  /** `Exp2` of GLSL.std.450 takes x. */
  exp2<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `Exp2` of GLSL.std.450 takes x. */
  exp2<T extends Floats>(x: Value<T>): Value<T>;
  /** `Log2` of GLSL.std.450 takes x. */
  log2<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `Log2` of GLSL.std.450 takes x. */
  log2<T extends Floats>(x: Value<T>): Value<T>;
  /** `Sqrt` of GLSL.std.450 takes x. */
  sqrt<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `Sqrt` of GLSL.std.450 takes x. */
  sqrt<T extends Floats>(x: Value<T>): Value<T>;
  /** `InverseSqrt` of GLSL.std.450 takes x. */
  inverseSqrt<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `InverseSqrt` of GLSL.std.450 takes x. */
  inverseSqrt<T extends Floats>(x: Value<T>): Value<T>;
  /** `Determinant` of GLSL.std.450 takes x. */
  determinant<R extends Type, T extends MatrixType>(resultType: R, x: Value<T>): Value<R>;
  /** `Determinant` of GLSL.std.450 takes x. */
  determinant<T extends MatrixType>(x: Value<T>): Value<Extract<ScalarOf<T>, Type>>;
  /** `MatrixInverse` of GLSL.std.450 takes x. */
  matrixInverse<R extends Type, T extends MatrixType>(resultType: R, x: Value<T>): Value<R>;
  /** `MatrixInverse` of GLSL.std.450 takes x. */
  matrixInverse<T extends MatrixType>(x: Value<T>): Value<T>;
  /** `Modf` of GLSL.std.450 takes x, i. */
  modf<R extends Type, T extends Floats>(resultType: R, x: Value<T>, i: Value<PointerType>): Value<R>;
  /** `Modf` of GLSL.std.450 takes x, i. */
  modf<T extends Floats>(x: Value<T>, i: Value<PointerType>): Value<T>;
  /** `ModfStruct` of GLSL.std.450 takes x. */
  modfStruct<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `ModfStruct` of GLSL.std.450 takes x. */
  modfStruct<T extends Floats>(x: Value<T>): Value<StructType<readonly [T, T]>>;
  /** `FMin` of GLSL.std.450 takes x, y. */
  fMin<R extends Type, T extends Floats>(resultType: R, x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `FMin` of GLSL.std.450 takes x, y. */
  fMin<T extends Floats>(x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `UMin` of GLSL.std.450 takes x, y. */
  uMin<R extends Type, T extends Ints>(resultType: R, x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Value<AnySign<T>>> | number | bigint): Value<R>;
  /** `UMin` of GLSL.std.450 takes x, y. */
  uMin<T extends Ints>(x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Value<AnySign<T>>> | number | bigint): Value<T>;
  /** `SMin` of GLSL.std.450 takes x, y. */
  sMin<R extends Type, T extends Ints>(resultType: R, x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Value<AnySign<T>>> | number | bigint): Value<R>;
  /** `SMin` of GLSL.std.450 takes x, y. */
  sMin<T extends Ints>(x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Value<AnySign<T>>> | number | bigint): Value<T>;
  /** `FMax` of GLSL.std.450 takes x, y. */
  fMax<R extends Type, T extends Floats>(resultType: R, x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `FMax` of GLSL.std.450 takes x, y. */
  fMax<T extends Floats>(x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `UMax` of GLSL.std.450 takes x, y. */
  uMax<R extends Type, T extends Ints>(resultType: R, x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Value<AnySign<T>>> | number | bigint): Value<R>;
  /** `UMax` of GLSL.std.450 takes x, y. */
  uMax<T extends Ints>(x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Value<AnySign<T>>> | number | bigint): Value<T>;
  /** `SMax` of GLSL.std.450 takes x, y. */
  sMax<R extends Type, T extends Ints>(resultType: R, x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Value<AnySign<T>>> | number | bigint): Value<R>;
  /** `SMax` of GLSL.std.450 takes x, y. */
  sMax<T extends Ints>(x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Value<AnySign<T>>> | number | bigint): Value<T>;
  /** `FClamp` of GLSL.std.450 takes x, minVal, maxVal. */
  fClamp<R extends Type, T extends Floats>(resultType: R, x: Value<T> | NoInfer<Literal<T>>, minVal: Value<T> | NoInfer<Literal<T>>, maxVal: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `FClamp` of GLSL.std.450 takes x, minVal, maxVal. */
  fClamp<T extends Floats>(x: Value<T> | NoInfer<Literal<T>>, minVal: Value<T> | NoInfer<Literal<T>>, maxVal: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `UClamp` of GLSL.std.450 takes x, minVal, maxVal. */
  uClamp<R extends Type, T extends Ints>(resultType: R, x: Value<T> | NoInfer<Literal<T>>, minVal: Value<T> | NoInfer<Value<AnySign<T>>> | number | bigint, maxVal: Value<T> | NoInfer<Value<AnySign<T>>> | number | bigint): Value<R>;
  /** `UClamp` of GLSL.std.450 takes x, minVal, maxVal. */
  uClamp<T extends Ints>(x: Value<T> | NoInfer<Literal<T>>, minVal: Value<T> | NoInfer<Value<AnySign<T>>> | number | bigint, maxVal: Value<T> | NoInfer<Value<AnySign<T>>> | number | bigint): Value<T>;
  /** `SClamp` of GLSL.std.450 takes x, minVal, maxVal. */
  sClamp<R extends Type, T extends Ints>(resultType: R, x: Value<T> | NoInfer<Literal<T>>, minVal: Value<T> | NoInfer<Value<AnySign<T>>> | number | bigint, maxVal: Value<T> | NoInfer<Value<AnySign<T>>> | number | bigint): Value<R>;
  /** `SClamp` of GLSL.std.450 takes x, minVal, maxVal. */
  sClamp<T extends Ints>(x: Value<T> | NoInfer<Literal<T>>, minVal: Value<T> | NoInfer<Value<AnySign<T>>> | number | bigint, maxVal: Value<T> | NoInfer<Value<AnySign<T>>> | number | bigint): Value<T>;
  /** `FMix` of GLSL.std.450 takes x, y, a. */
  fMix<R extends Type, T extends Floats>(resultType: R, x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>, a: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `FMix` of GLSL.std.450 takes x, y, a. */
  fMix<T extends Floats>(x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>, a: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `IMix` of GLSL.std.450 takes x, y, a. */
  iMix<R extends Type>(resultType: R, x: Value<Type>, y: Value<Type>, a: Value<Type>): Value<R>;
  /** `Step` of GLSL.std.450 takes edge, x. */
  step<R extends Type, T extends Floats>(resultType: R, edge: Value<T> | NoInfer<Literal<T>>, x: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `Step` of GLSL.std.450 takes edge, x. */
  step<T extends Floats>(edge: Value<T> | NoInfer<Literal<T>>, x: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `SmoothStep` of GLSL.std.450 takes edge0, edge1, x. */
  smoothStep<R extends Type, T extends Floats>(resultType: R, edge0: Value<T> | NoInfer<Literal<T>>, edge1: Value<T> | NoInfer<Literal<T>>, x: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `SmoothStep` of GLSL.std.450 takes edge0, edge1, x. */
  smoothStep<T extends Floats>(edge0: Value<T> | NoInfer<Literal<T>>, edge1: Value<T> | NoInfer<Literal<T>>, x: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `Fma` of GLSL.std.450 takes a, b, c. */
  fma<R extends Type, T extends Floats>(resultType: R, a: Value<T> | NoInfer<Literal<T>>, b: Value<T> | NoInfer<Literal<T>>, c: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `Fma` of GLSL.std.450 takes a, b, c. */
  fma<T extends Floats>(a: Value<T> | NoInfer<Literal<T>>, b: Value<T> | NoInfer<Literal<T>>, c: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `Frexp` of GLSL.std.450 takes x, exp. */
  frexp<R extends Type, T extends Floats>(resultType: R, x: Value<T>, exp: Value<PointerType>): Value<R>;
  /** `Frexp` of GLSL.std.450 takes x, exp. */
  frexp<T extends Floats>(x: Value<T>, exp: Value<PointerType>): Value<T>;
  /** `FrexpStruct` of GLSL.std.450 takes x. */
  frexpStruct<R extends Type>(resultType: R, x: Value<Type>): Value<R>;
  /** `Ldexp` of GLSL.std.450 takes x, exp. */
  ldexp<R extends Type, T extends Floats>(resultType: R, x: Value<T>, exp: NoInfer<Value<Lanes<T, IntType>>> | number): Value<R>;
  /** `Ldexp` of GLSL.std.450 takes x, exp. */
  ldexp<T extends Floats>(x: Value<T>, exp: NoInfer<Value<Lanes<T, IntType>>> | number): Value<T>;
  /** `PackSnorm4x8` of GLSL.std.450 takes v. */
  packSnorm4x8<R extends Type>(resultType: R, v: Value<VectorType<FloatType>>): Value<R>;
  /** `PackSnorm4x8` of GLSL.std.450 takes v. */
  packSnorm4x8(v: Value<VectorType<FloatType>>): Value<IntType<32, false>>;
  /** `PackUnorm4x8` of GLSL.std.450 takes v. */
  packUnorm4x8<R extends Type>(resultType: R, v: Value<VectorType<FloatType>>): Value<R>;
  /** `PackUnorm4x8` of GLSL.std.450 takes v. */
  packUnorm4x8(v: Value<VectorType<FloatType>>): Value<IntType<32, false>>;
  /** `PackSnorm2x16` of GLSL.std.450 takes v. */
  packSnorm2x16<R extends Type>(resultType: R, v: Value<VectorType<FloatType>>): Value<R>;
  /** `PackSnorm2x16` of GLSL.std.450 takes v. */
  packSnorm2x16(v: Value<VectorType<FloatType>>): Value<IntType<32, false>>;
  /** `PackUnorm2x16` of GLSL.std.450 takes v. */
  packUnorm2x16<R extends Type>(resultType: R, v: Value<VectorType<FloatType>>): Value<R>;
  /** `PackUnorm2x16` of GLSL.std.450 takes v. */
  packUnorm2x16(v: Value<VectorType<FloatType>>): Value<IntType<32, false>>;
  /** `PackHalf2x16` of GLSL.std.450 takes v. */
  packHalf2x16<R extends Type>(resultType: R, v: Value<VectorType<FloatType>>): Value<R>;
  /** `PackHalf2x16` of GLSL.std.450 takes v. */
  packHalf2x16(v: Value<VectorType<FloatType>>): Value<IntType<32, false>>;
  /** `PackDouble2x32` of GLSL.std.450 takes v. Needs the capability Float64. */
  packDouble2x32<R extends Type>(resultType: R, v: Value<VectorType<IntType>>): Value<R>;
  /** `PackDouble2x32` of GLSL.std.450 takes v. Needs the capability Float64. */
  packDouble2x32(v: Value<VectorType<IntType>>): Value<FloatType<64>>;
  /** `UnpackSnorm2x16` of GLSL.std.450 takes p. */
  unpackSnorm2x16<R extends Type>(resultType: R, p: In<IntType>): Value<R>;
  /** `UnpackSnorm2x16` of GLSL.std.450 takes p. */
  unpackSnorm2x16(p: In<IntType>): Value<VectorType<FloatType<32>, 2>>;
  /** `UnpackUnorm2x16` of GLSL.std.450 takes p. */
  unpackUnorm2x16<R extends Type>(resultType: R, p: In<IntType>): Value<R>;
  /** `UnpackUnorm2x16` of GLSL.std.450 takes p. */
  unpackUnorm2x16(p: In<IntType>): Value<VectorType<FloatType<32>, 2>>;
  /** `UnpackHalf2x16` of GLSL.std.450 takes v. */
  unpackHalf2x16<R extends Type>(resultType: R, v: In<IntType>): Value<R>;
  /** `UnpackHalf2x16` of GLSL.std.450 takes v. */
  unpackHalf2x16(v: In<IntType>): Value<VectorType<FloatType<32>, 2>>;
  /** `UnpackSnorm4x8` of GLSL.std.450 takes p. */
  unpackSnorm4x8<R extends Type>(resultType: R, p: In<IntType>): Value<R>;
  /** `UnpackSnorm4x8` of GLSL.std.450 takes p. */
  unpackSnorm4x8(p: In<IntType>): Value<VectorType<FloatType<32>, 4>>;
  /** `UnpackUnorm4x8` of GLSL.std.450 takes p. */
  unpackUnorm4x8<R extends Type>(resultType: R, p: In<IntType>): Value<R>;
  /** `UnpackUnorm4x8` of GLSL.std.450 takes p. */
  unpackUnorm4x8(p: In<IntType>): Value<VectorType<FloatType<32>, 4>>;
  /** `UnpackDouble2x32` of GLSL.std.450 takes v. Needs the capability Float64. */
  unpackDouble2x32<R extends Type>(resultType: R, v: In<FloatType>): Value<R>;
  /** `UnpackDouble2x32` of GLSL.std.450 takes v. Needs the capability Float64. */
  unpackDouble2x32(v: In<FloatType>): Value<VectorType<IntType<32, false>, 2>>;
  /** `Length` of GLSL.std.450 takes x. */
  length<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `Length` of GLSL.std.450 takes x. */
  length<T extends Floats>(x: Value<T>): Value<Extract<ScalarOf<T>, Type>>;
  /** `Distance` of GLSL.std.450 takes p0, p1. */
  distance<R extends Type, T extends Floats>(resultType: R, p0: Value<T> | NoInfer<Literal<T>>, p1: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `Distance` of GLSL.std.450 takes p0, p1. */
  distance<T extends Floats>(p0: Value<T> | NoInfer<Literal<T>>, p1: Value<T> | NoInfer<Literal<T>>): Value<Extract<ScalarOf<T>, Type>>;
  /** `Cross` of GLSL.std.450 takes x, y. */
  cross<R extends Type, T extends VectorType<FloatType>>(resultType: R, x: Value<T>, y: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `Cross` of GLSL.std.450 takes x, y. */
  cross<T extends VectorType<FloatType>>(x: Value<T>, y: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `Normalize` of GLSL.std.450 takes x. */
  normalize<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `Normalize` of GLSL.std.450 takes x. */
  normalize<T extends Floats>(x: Value<T>): Value<T>;
  /** `FaceForward` of GLSL.std.450 takes N, I, Nref. */
  faceForward<R extends Type, T extends Floats>(resultType: R, n: Value<T> | NoInfer<Literal<T>>, i: Value<T> | NoInfer<Literal<T>>, nref: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `FaceForward` of GLSL.std.450 takes N, I, Nref. */
  faceForward<T extends Floats>(n: Value<T> | NoInfer<Literal<T>>, i: Value<T> | NoInfer<Literal<T>>, nref: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `Reflect` of GLSL.std.450 takes I, N. */
  reflect<R extends Type, T extends Floats>(resultType: R, i: Value<T> | NoInfer<Literal<T>>, n: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `Reflect` of GLSL.std.450 takes I, N. */
  reflect<T extends Floats>(i: Value<T> | NoInfer<Literal<T>>, n: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `Refract` of GLSL.std.450 takes I, N, eta. */
  refract<R extends Type, T extends Floats>(resultType: R, i: Value<T> | NoInfer<Literal<T>>, n: Value<T> | NoInfer<Literal<T>>, eta: NoInfer<In<Extract<ScalarOf<T>, Type>>>): Value<R>;
  /** `Refract` of GLSL.std.450 takes I, N, eta. */
  refract<T extends Floats>(i: Value<T> | NoInfer<Literal<T>>, n: Value<T> | NoInfer<Literal<T>>, eta: NoInfer<In<Extract<ScalarOf<T>, Type>>>): Value<T>;
  /** `FindILsb` of GLSL.std.450 takes Value. */
  findILsb<R extends Type, T extends Ints>(resultType: R, value: Value<T>): Value<R>;
  /** `FindILsb` of GLSL.std.450 takes Value. */
  findILsb<T extends Ints>(value: Value<T>): Value<T>;
  /** `FindSMsb` of GLSL.std.450 takes Value. */
  findSMsb<R extends Type, T extends Ints>(resultType: R, value: Value<T>): Value<R>;
  /** `FindSMsb` of GLSL.std.450 takes Value. */
  findSMsb<T extends Ints>(value: Value<T>): Value<T>;
  /** `FindUMsb` of GLSL.std.450 takes Value. */
  findUMsb<R extends Type, T extends Ints>(resultType: R, value: Value<T>): Value<R>;
  /** `FindUMsb` of GLSL.std.450 takes Value. */
  findUMsb<T extends Ints>(value: Value<T>): Value<T>;
  /** `InterpolateAtCentroid` of GLSL.std.450 takes interpolant. Needs the capability InterpolationFunction. */
  interpolateAtCentroid<R extends Type, T extends PointerType>(resultType: R, interpolant: Value<T>): Value<R>;
  /** `InterpolateAtCentroid` of GLSL.std.450 takes interpolant. Needs the capability InterpolationFunction. */
  interpolateAtCentroid<T extends PointerType>(interpolant: Value<T>): Value<T["element"]>;
  /** `InterpolateAtSample` of GLSL.std.450 takes interpolant, sample. Needs the capability InterpolationFunction. */
  interpolateAtSample<R extends Type, T extends PointerType>(resultType: R, interpolant: Value<T>, sample: Value<Type>): Value<R>;
  /** `InterpolateAtSample` of GLSL.std.450 takes interpolant, sample. Needs the capability InterpolationFunction. */
  interpolateAtSample<T extends PointerType>(interpolant: Value<T>, sample: Value<Type>): Value<T["element"]>;
  /** `InterpolateAtOffset` of GLSL.std.450 takes interpolant, offset. Needs the capability InterpolationFunction. */
  interpolateAtOffset<R extends Type, T extends PointerType>(resultType: R, interpolant: Value<T>, offset: Value<Type>): Value<R>;
  /** `InterpolateAtOffset` of GLSL.std.450 takes interpolant, offset. Needs the capability InterpolationFunction. */
  interpolateAtOffset<T extends PointerType>(interpolant: Value<T>, offset: Value<Type>): Value<T["element"]>;
  /** `NMin` of GLSL.std.450 takes x, y. */
  nMin<R extends Type, T extends Floats>(resultType: R, x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `NMin` of GLSL.std.450 takes x, y. */
  nMin<T extends Floats>(x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `NMax` of GLSL.std.450 takes x, y. */
  nMax<R extends Type, T extends Floats>(resultType: R, x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `NMax` of GLSL.std.450 takes x, y. */
  nMax<T extends Floats>(x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `NClamp` of GLSL.std.450 takes x, minVal, maxVal. */
  nClamp<R extends Type, T extends Floats>(resultType: R, x: Value<T> | NoInfer<Literal<T>>, minVal: Value<T> | NoInfer<Literal<T>>, maxVal: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `NClamp` of GLSL.std.450 takes x, minVal, maxVal. */
  nClamp<T extends Floats>(x: Value<T> | NoInfer<Literal<T>>, minVal: Value<T> | NoInfer<Literal<T>>, maxVal: Value<T> | NoInfer<Literal<T>>): Value<T>;
}

/** A method for each instruction of OpenCL.std, such as `nativeCos` for `native_cos`. */
export interface OpenClInstructions {
  /** `acos` of OpenCL.std takes x. */
  acos<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `acos` of OpenCL.std takes x. */
  acos<T extends Floats>(x: Value<T>): Value<T>;
  /** `acosh` of OpenCL.std takes x. */
  acosh<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `acosh` of OpenCL.std takes x. */
  acosh<T extends Floats>(x: Value<T>): Value<T>;
  /** `acospi` of OpenCL.std takes x. */
  acospi<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `acospi` of OpenCL.std takes x. */
  acospi<T extends Floats>(x: Value<T>): Value<T>;
  /** `asin` of OpenCL.std takes x. */
  asin<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `asin` of OpenCL.std takes x. */
  asin<T extends Floats>(x: Value<T>): Value<T>;
  /** `asinh` of OpenCL.std takes x. */
  asinh<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `asinh` of OpenCL.std takes x. */
  asinh<T extends Floats>(x: Value<T>): Value<T>;
  /** `asinpi` of OpenCL.std takes x. */
  asinpi<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `asinpi` of OpenCL.std takes x. */
  asinpi<T extends Floats>(x: Value<T>): Value<T>;
  /** `atan` of OpenCL.std takes x. */
  atan<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `atan` of OpenCL.std takes x. */
  atan<T extends Floats>(x: Value<T>): Value<T>;
  /** `atan2` of OpenCL.std takes y, x. */
  atan2<R extends Type, T extends Floats>(resultType: R, y: Value<T> | NoInfer<Literal<T>>, x: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `atan2` of OpenCL.std takes y, x. */
  atan2<T extends Floats>(y: Value<T> | NoInfer<Literal<T>>, x: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `atanh` of OpenCL.std takes x. */
  atanh<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `atanh` of OpenCL.std takes x. */
  atanh<T extends Floats>(x: Value<T>): Value<T>;
  /** `atanpi` of OpenCL.std takes x. */
  atanpi<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `atanpi` of OpenCL.std takes x. */
  atanpi<T extends Floats>(x: Value<T>): Value<T>;
  /** `atan2pi` of OpenCL.std takes y, x. */
  atan2pi<R extends Type, T extends Floats>(resultType: R, y: Value<T> | NoInfer<Literal<T>>, x: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `atan2pi` of OpenCL.std takes y, x. */
  atan2pi<T extends Floats>(y: Value<T> | NoInfer<Literal<T>>, x: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `cbrt` of OpenCL.std takes x. */
  cbrt<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `cbrt` of OpenCL.std takes x. */
  cbrt<T extends Floats>(x: Value<T>): Value<T>;
  /** `ceil` of OpenCL.std takes x. */
  ceil<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `ceil` of OpenCL.std takes x. */
  ceil<T extends Floats>(x: Value<T>): Value<T>;
  /** `copysign` of OpenCL.std takes x, y. */
  copysign<R extends Type, T extends Floats>(resultType: R, x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `copysign` of OpenCL.std takes x, y. */
  copysign<T extends Floats>(x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `cos` of OpenCL.std takes x. */
  cos<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `cos` of OpenCL.std takes x. */
  cos<T extends Floats>(x: Value<T>): Value<T>;
  /** `cosh` of OpenCL.std takes x. */
  cosh<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `cosh` of OpenCL.std takes x. */
  cosh<T extends Floats>(x: Value<T>): Value<T>;
  /** `cospi` of OpenCL.std takes x. */
  cospi<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `cospi` of OpenCL.std takes x. */
  cospi<T extends Floats>(x: Value<T>): Value<T>;
  /** `erfc` of OpenCL.std takes x. */
  erfc<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `erfc` of OpenCL.std takes x. */
  erfc<T extends Floats>(x: Value<T>): Value<T>;
  /** `erf` of OpenCL.std takes x. */
  erf<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `erf` of OpenCL.std takes x. */
  erf<T extends Floats>(x: Value<T>): Value<T>;
  /** `exp` of OpenCL.std takes x. */
  exp<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `exp` of OpenCL.std takes x. */
  exp<T extends Floats>(x: Value<T>): Value<T>;
  /** `exp2` of OpenCL.std takes x. */
  exp2<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `exp2` of OpenCL.std takes x. */
  exp2<T extends Floats>(x: Value<T>): Value<T>;
  /** `exp10` of OpenCL.std takes x. */
  exp10<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `exp10` of OpenCL.std takes x. */
  exp10<T extends Floats>(x: Value<T>): Value<T>;
  /** `expm1` of OpenCL.std takes x. */
  expm1<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `expm1` of OpenCL.std takes x. */
  expm1<T extends Floats>(x: Value<T>): Value<T>;
  /** `fabs` of OpenCL.std takes x. */
  fabs<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `fabs` of OpenCL.std takes x. */
  fabs<T extends Floats>(x: Value<T>): Value<T>;
  /** `fdim` of OpenCL.std takes x, y. */
  fdim<R extends Type, T extends Floats>(resultType: R, x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `fdim` of OpenCL.std takes x, y. */
  fdim<T extends Floats>(x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `floor` of OpenCL.std takes x. */
  floor<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `floor` of OpenCL.std takes x. */
  floor<T extends Floats>(x: Value<T>): Value<T>;
  /** `fma` of OpenCL.std takes a, b, c. */
  fma<R extends Type, T extends Floats>(resultType: R, a: Value<T> | NoInfer<Literal<T>>, b: Value<T> | NoInfer<Literal<T>>, c: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `fma` of OpenCL.std takes a, b, c. */
  fma<T extends Floats>(a: Value<T> | NoInfer<Literal<T>>, b: Value<T> | NoInfer<Literal<T>>, c: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `fmax` of OpenCL.std takes x, y. */
  fmax<R extends Type, T extends Floats>(resultType: R, x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `fmax` of OpenCL.std takes x, y. */
  fmax<T extends Floats>(x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `fmin` of OpenCL.std takes x, y. */
  fmin<R extends Type, T extends Floats>(resultType: R, x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `fmin` of OpenCL.std takes x, y. */
  fmin<T extends Floats>(x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `fmod` of OpenCL.std takes x, y. */
  fmod<R extends Type, T extends Floats>(resultType: R, x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `fmod` of OpenCL.std takes x, y. */
  fmod<T extends Floats>(x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `fract` of OpenCL.std takes x, ptr. */
  fract<R extends Type, T extends Floats>(resultType: R, x: Value<T>, ptr: Value<PointerType>): Value<R>;
  /** `fract` of OpenCL.std takes x, ptr. */
  fract<T extends Floats>(x: Value<T>, ptr: Value<PointerType>): Value<T>;
  /** `frexp` of OpenCL.std takes x, exp. */
  frexp<R extends Type, T extends Floats>(resultType: R, x: Value<T>, exp: Value<PointerType>): Value<R>;
  /** `frexp` of OpenCL.std takes x, exp. */
  frexp<T extends Floats>(x: Value<T>, exp: Value<PointerType>): Value<T>;
  /** `hypot` of OpenCL.std takes x, y. */
  hypot<R extends Type, T extends Floats>(resultType: R, x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `hypot` of OpenCL.std takes x, y. */
  hypot<T extends Floats>(x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `ilogb` of OpenCL.std takes x. */
  ilogb<R extends Type>(resultType: R, x: Value<Type>): Value<R>;
  /** `ldexp` of OpenCL.std takes x, k. */
  ldexp<R extends Type, T extends Floats>(resultType: R, x: Value<T>, k: NoInfer<Value<Lanes<T, IntType>>> | number): Value<R>;
  /** `ldexp` of OpenCL.std takes x, k. */
  ldexp<T extends Floats>(x: Value<T>, k: NoInfer<Value<Lanes<T, IntType>>> | number): Value<T>;
  /** `lgamma` of OpenCL.std takes x. */
  lgamma<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `lgamma` of OpenCL.std takes x. */
  lgamma<T extends Floats>(x: Value<T>): Value<T>;
  /** `lgamma_r` of OpenCL.std takes x, signp. */
  lgammaR<R extends Type, T extends Floats>(resultType: R, x: Value<T>, signp: Value<PointerType>): Value<R>;
  /** `lgamma_r` of OpenCL.std takes x, signp. */
  lgammaR<T extends Floats>(x: Value<T>, signp: Value<PointerType>): Value<T>;
  /** `log` of OpenCL.std takes x. */
  log<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `log` of OpenCL.std takes x. */
  log<T extends Floats>(x: Value<T>): Value<T>;
  /** `log2` of OpenCL.std takes x. */
  log2<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `log2` of OpenCL.std takes x. */
  log2<T extends Floats>(x: Value<T>): Value<T>;
  /** `log10` of OpenCL.std takes x. */
  log10<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `log10` of OpenCL.std takes x. */
  log10<T extends Floats>(x: Value<T>): Value<T>;
  /** `log1p` of OpenCL.std takes x. */
  log1p<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `log1p` of OpenCL.std takes x. */
  log1p<T extends Floats>(x: Value<T>): Value<T>;
  /** `logb` of OpenCL.std takes x. */
  logb<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `logb` of OpenCL.std takes x. */
  logb<T extends Floats>(x: Value<T>): Value<T>;
  /** `mad` of OpenCL.std takes a, b, c. */
  mad<R extends Type, T extends Floats>(resultType: R, a: Value<T> | NoInfer<Literal<T>>, b: Value<T> | NoInfer<Literal<T>>, c: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `mad` of OpenCL.std takes a, b, c. */
  mad<T extends Floats>(a: Value<T> | NoInfer<Literal<T>>, b: Value<T> | NoInfer<Literal<T>>, c: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `maxmag` of OpenCL.std takes x, y. */
  maxmag<R extends Type, T extends Floats>(resultType: R, x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `maxmag` of OpenCL.std takes x, y. */
  maxmag<T extends Floats>(x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `minmag` of OpenCL.std takes x, y. */
  minmag<R extends Type, T extends Floats>(resultType: R, x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `minmag` of OpenCL.std takes x, y. */
  minmag<T extends Floats>(x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `modf` of OpenCL.std takes x, iptr. */
  modf<R extends Type, T extends Floats>(resultType: R, x: Value<T>, iptr: Value<PointerType>): Value<R>;
  /** `modf` of OpenCL.std takes x, iptr. */
  modf<T extends Floats>(x: Value<T>, iptr: Value<PointerType>): Value<T>;
  /** `nan` of OpenCL.std takes nancode. */
  nan<R extends Type>(resultType: R, nancode: Value<Type>): Value<R>;
  /** `nextafter` of OpenCL.std takes x, y. */
  nextafter<R extends Type, T extends Floats>(resultType: R, x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `nextafter` of OpenCL.std takes x, y. */
  nextafter<T extends Floats>(x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `pow` of OpenCL.std takes x, y. */
  pow<R extends Type, T extends Floats>(resultType: R, x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `pow` of OpenCL.std takes x, y. */
  pow<T extends Floats>(x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `pown` of OpenCL.std takes x, y. */
  pown<R extends Type, T extends Floats>(resultType: R, x: Value<T>, y: NoInfer<Value<Lanes<T, IntType>>> | number): Value<R>;
  /** `pown` of OpenCL.std takes x, y. */
  pown<T extends Floats>(x: Value<T>, y: NoInfer<Value<Lanes<T, IntType>>> | number): Value<T>;
  /** `powr` of OpenCL.std takes x, y. */
  powr<R extends Type, T extends Floats>(resultType: R, x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `powr` of OpenCL.std takes x, y. */
  powr<T extends Floats>(x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `remainder` of OpenCL.std takes x, y. */
  remainder<R extends Type, T extends Floats>(resultType: R, x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `remainder` of OpenCL.std takes x, y. */
  remainder<T extends Floats>(x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `remquo` of OpenCL.std takes x, y, quo. */
  remquo<R extends Type, T extends Floats>(resultType: R, x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>, quo: Value<PointerType>): Value<R>;
  /** `remquo` of OpenCL.std takes x, y, quo. */
  remquo<T extends Floats>(x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>, quo: Value<PointerType>): Value<T>;
  /** `rint` of OpenCL.std takes x. */
  rint<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `rint` of OpenCL.std takes x. */
  rint<T extends Floats>(x: Value<T>): Value<T>;
  /** `rootn` of OpenCL.std takes x, y. */
  rootn<R extends Type, T extends Floats>(resultType: R, x: Value<T>, y: NoInfer<Value<Lanes<T, IntType>>> | number): Value<R>;
  /** `rootn` of OpenCL.std takes x, y. */
  rootn<T extends Floats>(x: Value<T>, y: NoInfer<Value<Lanes<T, IntType>>> | number): Value<T>;
  /** `round` of OpenCL.std takes x. */
  round<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `round` of OpenCL.std takes x. */
  round<T extends Floats>(x: Value<T>): Value<T>;
  /** `rsqrt` of OpenCL.std takes x. */
  rsqrt<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `rsqrt` of OpenCL.std takes x. */
  rsqrt<T extends Floats>(x: Value<T>): Value<T>;
  /** `sin` of OpenCL.std takes x. */
  sin<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `sin` of OpenCL.std takes x. */
  sin<T extends Floats>(x: Value<T>): Value<T>;
  /** `sincos` of OpenCL.std takes x, cosval. */
  sincos<R extends Type, T extends Floats>(resultType: R, x: Value<T>, cosval: Value<PointerType>): Value<R>;
  /** `sincos` of OpenCL.std takes x, cosval. */
  sincos<T extends Floats>(x: Value<T>, cosval: Value<PointerType>): Value<T>;
  /** `sinh` of OpenCL.std takes x. */
  sinh<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `sinh` of OpenCL.std takes x. */
  sinh<T extends Floats>(x: Value<T>): Value<T>;
  /** `sinpi` of OpenCL.std takes x. */
  sinpi<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `sinpi` of OpenCL.std takes x. */
  sinpi<T extends Floats>(x: Value<T>): Value<T>;
  /** `sqrt` of OpenCL.std takes x. */
  sqrt<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `sqrt` of OpenCL.std takes x. */
  sqrt<T extends Floats>(x: Value<T>): Value<T>;
  /** `tan` of OpenCL.std takes x. */
  tan<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `tan` of OpenCL.std takes x. */
  tan<T extends Floats>(x: Value<T>): Value<T>;
  /** `tanh` of OpenCL.std takes x. */
  tanh<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `tanh` of OpenCL.std takes x. */
  tanh<T extends Floats>(x: Value<T>): Value<T>;
  /** `tanpi` of OpenCL.std takes x. */
  tanpi<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `tanpi` of OpenCL.std takes x. */
  tanpi<T extends Floats>(x: Value<T>): Value<T>;
  /** `tgamma` of OpenCL.std takes x. */
  tgamma<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `tgamma` of OpenCL.std takes x. */
  tgamma<T extends Floats>(x: Value<T>): Value<T>;
  /** `trunc` of OpenCL.std takes x. */
  trunc<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `trunc` of OpenCL.std takes x. */
  trunc<T extends Floats>(x: Value<T>): Value<T>;
  /** `half_cos` of OpenCL.std takes x. */
  halfCos<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `half_cos` of OpenCL.std takes x. */
  halfCos<T extends Floats>(x: Value<T>): Value<T>;
  /** `half_divide` of OpenCL.std takes x, y. */
  halfDivide<R extends Type, T extends Floats>(resultType: R, x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `half_divide` of OpenCL.std takes x, y. */
  halfDivide<T extends Floats>(x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `half_exp` of OpenCL.std takes x. */
  halfExp<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `half_exp` of OpenCL.std takes x. */
  halfExp<T extends Floats>(x: Value<T>): Value<T>;
  /** `half_exp2` of OpenCL.std takes x. */
  halfExp2<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `half_exp2` of OpenCL.std takes x. */
  halfExp2<T extends Floats>(x: Value<T>): Value<T>;
  /** `half_exp10` of OpenCL.std takes x. */
  halfExp10<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `half_exp10` of OpenCL.std takes x. */
  halfExp10<T extends Floats>(x: Value<T>): Value<T>;
  /** `half_log` of OpenCL.std takes x. */
  halfLog<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `half_log` of OpenCL.std takes x. */
  halfLog<T extends Floats>(x: Value<T>): Value<T>;
  /** `half_log2` of OpenCL.std takes x. */
  halfLog2<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `half_log2` of OpenCL.std takes x. */
  halfLog2<T extends Floats>(x: Value<T>): Value<T>;
  /** `half_log10` of OpenCL.std takes x. */
  halfLog10<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `half_log10` of OpenCL.std takes x. */
  halfLog10<T extends Floats>(x: Value<T>): Value<T>;
  /** `half_powr` of OpenCL.std takes x, y. */
  halfPowr<R extends Type, T extends Floats>(resultType: R, x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `half_powr` of OpenCL.std takes x, y. */
  halfPowr<T extends Floats>(x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `half_recip` of OpenCL.std takes x. */
  halfRecip<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `half_recip` of OpenCL.std takes x. */
  halfRecip<T extends Floats>(x: Value<T>): Value<T>;
  /** `half_rsqrt` of OpenCL.std takes x. */
  halfRsqrt<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `half_rsqrt` of OpenCL.std takes x. */
  halfRsqrt<T extends Floats>(x: Value<T>): Value<T>;
  /** `half_sin` of OpenCL.std takes x. */
  halfSin<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `half_sin` of OpenCL.std takes x. */
  halfSin<T extends Floats>(x: Value<T>): Value<T>;
  /** `half_sqrt` of OpenCL.std takes x. */
  halfSqrt<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `half_sqrt` of OpenCL.std takes x. */
  halfSqrt<T extends Floats>(x: Value<T>): Value<T>;
  /** `half_tan` of OpenCL.std takes x. */
  halfTan<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `half_tan` of OpenCL.std takes x. */
  halfTan<T extends Floats>(x: Value<T>): Value<T>;
  /** `native_cos` of OpenCL.std takes x. */
  nativeCos<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `native_cos` of OpenCL.std takes x. */
  nativeCos<T extends Floats>(x: Value<T>): Value<T>;
  /** `native_divide` of OpenCL.std takes x, y. */
  nativeDivide<R extends Type, T extends Floats>(resultType: R, x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `native_divide` of OpenCL.std takes x, y. */
  nativeDivide<T extends Floats>(x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `native_exp` of OpenCL.std takes x. */
  nativeExp<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `native_exp` of OpenCL.std takes x. */
  nativeExp<T extends Floats>(x: Value<T>): Value<T>;
  /** `native_exp2` of OpenCL.std takes x. */
  nativeExp2<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `native_exp2` of OpenCL.std takes x. */
  nativeExp2<T extends Floats>(x: Value<T>): Value<T>;
  /** `native_exp10` of OpenCL.std takes x. */
  nativeExp10<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `native_exp10` of OpenCL.std takes x. */
  nativeExp10<T extends Floats>(x: Value<T>): Value<T>;
  /** `native_log` of OpenCL.std takes x. */
  nativeLog<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `native_log` of OpenCL.std takes x. */
  nativeLog<T extends Floats>(x: Value<T>): Value<T>;
  /** `native_log2` of OpenCL.std takes x. */
  nativeLog2<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `native_log2` of OpenCL.std takes x. */
  nativeLog2<T extends Floats>(x: Value<T>): Value<T>;
  /** `native_log10` of OpenCL.std takes x. */
  nativeLog10<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `native_log10` of OpenCL.std takes x. */
  nativeLog10<T extends Floats>(x: Value<T>): Value<T>;
  /** `native_powr` of OpenCL.std takes x, y. */
  nativePowr<R extends Type, T extends Floats>(resultType: R, x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `native_powr` of OpenCL.std takes x, y. */
  nativePowr<T extends Floats>(x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `native_recip` of OpenCL.std takes x. */
  nativeRecip<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `native_recip` of OpenCL.std takes x. */
  nativeRecip<T extends Floats>(x: Value<T>): Value<T>;
  /** `native_rsqrt` of OpenCL.std takes x. */
  nativeRsqrt<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `native_rsqrt` of OpenCL.std takes x. */
  nativeRsqrt<T extends Floats>(x: Value<T>): Value<T>;
  /** `native_sin` of OpenCL.std takes x. */
  nativeSin<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `native_sin` of OpenCL.std takes x. */
  nativeSin<T extends Floats>(x: Value<T>): Value<T>;
  /** `native_sqrt` of OpenCL.std takes x. */
  nativeSqrt<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `native_sqrt` of OpenCL.std takes x. */
  nativeSqrt<T extends Floats>(x: Value<T>): Value<T>;
  /** `native_tan` of OpenCL.std takes x. */
  nativeTan<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `native_tan` of OpenCL.std takes x. */
  nativeTan<T extends Floats>(x: Value<T>): Value<T>;
  /** `fclamp` of OpenCL.std takes x, minval, maxval. */
  fclamp<R extends Type, T extends Floats>(resultType: R, x: Value<T> | NoInfer<Literal<T>>, minval: Value<T> | NoInfer<Literal<T>>, maxval: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `fclamp` of OpenCL.std takes x, minval, maxval. */
  fclamp<T extends Floats>(x: Value<T> | NoInfer<Literal<T>>, minval: Value<T> | NoInfer<Literal<T>>, maxval: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `degrees` of OpenCL.std takes radians. */
  degrees<R extends Type, T extends Floats>(resultType: R, radians: Value<T>): Value<R>;
  /** `degrees` of OpenCL.std takes radians. */
  degrees<T extends Floats>(radians: Value<T>): Value<T>;
  /** `fmax_common` of OpenCL.std takes x, y. */
  fmaxCommon<R extends Type, T extends Floats>(resultType: R, x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `fmax_common` of OpenCL.std takes x, y. */
  fmaxCommon<T extends Floats>(x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `fmin_common` of OpenCL.std takes x, y. */
  fminCommon<R extends Type, T extends Floats>(resultType: R, x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `fmin_common` of OpenCL.std takes x, y. */
  fminCommon<T extends Floats>(x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `mix` of OpenCL.std takes x, y, a. */
  mix<R extends Type, T extends Floats>(resultType: R, x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>, a: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `mix` of OpenCL.std takes x, y, a. */
  mix<T extends Floats>(x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>, a: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `radians` of OpenCL.std takes degrees. */
  radians<R extends Type, T extends Floats>(resultType: R, degrees: Value<T>): Value<R>;
  /** `radians` of OpenCL.std takes degrees. */
  radians<T extends Floats>(degrees: Value<T>): Value<T>;
  /** `step` of OpenCL.std takes edge, x. */
  step<R extends Type, T extends Floats>(resultType: R, edge: Value<T> | NoInfer<Literal<T>>, x: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `step` of OpenCL.std takes edge, x. */
  step<T extends Floats>(edge: Value<T> | NoInfer<Literal<T>>, x: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `smoothstep` of OpenCL.std takes edge0, edge1, x. */
  smoothstep<R extends Type, T extends Floats>(resultType: R, edge0: Value<T> | NoInfer<Literal<T>>, edge1: Value<T> | NoInfer<Literal<T>>, x: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `smoothstep` of OpenCL.std takes edge0, edge1, x. */
  smoothstep<T extends Floats>(edge0: Value<T> | NoInfer<Literal<T>>, edge1: Value<T> | NoInfer<Literal<T>>, x: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `sign` of OpenCL.std takes x. */
  sign<R extends Type, T extends Floats>(resultType: R, x: Value<T>): Value<R>;
  /** `sign` of OpenCL.std takes x. */
  sign<T extends Floats>(x: Value<T>): Value<T>;
  /** `cross` of OpenCL.std takes p0, p1. */
  cross<R extends Type, T extends Floats>(resultType: R, p0: Value<T> | NoInfer<Literal<T>>, p1: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `cross` of OpenCL.std takes p0, p1. */
  cross<T extends Floats>(p0: Value<T> | NoInfer<Literal<T>>, p1: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `distance` of OpenCL.std takes p0, p1. */
  distance<R extends Type, T extends Floats>(resultType: R, p0: Value<T> | NoInfer<Literal<T>>, p1: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `distance` of OpenCL.std takes p0, p1. */
  distance<T extends Floats>(p0: Value<T> | NoInfer<Literal<T>>, p1: Value<T> | NoInfer<Literal<T>>): Value<Extract<ScalarOf<T>, Type>>;
  /** `length` of OpenCL.std takes p. */
  length<R extends Type, T extends Floats>(resultType: R, p: Value<T>): Value<R>;
  /** `length` of OpenCL.std takes p. */
  length<T extends Floats>(p: Value<T>): Value<Extract<ScalarOf<T>, Type>>;
  /** `normalize` of OpenCL.std takes p. */
  normalize<R extends Type, T extends Floats>(resultType: R, p: Value<T>): Value<R>;
  /** `normalize` of OpenCL.std takes p. */
  normalize<T extends Floats>(p: Value<T>): Value<T>;
  /** `fast_distance` of OpenCL.std takes p0, p1. */
  fastDistance<R extends Type, T extends Floats>(resultType: R, p0: Value<T> | NoInfer<Literal<T>>, p1: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `fast_distance` of OpenCL.std takes p0, p1. */
  fastDistance<T extends Floats>(p0: Value<T> | NoInfer<Literal<T>>, p1: Value<T> | NoInfer<Literal<T>>): Value<Extract<ScalarOf<T>, Type>>;
  /** `fast_length` of OpenCL.std takes p. */
  fastLength<R extends Type, T extends Floats>(resultType: R, p: Value<T>): Value<R>;
  /** `fast_length` of OpenCL.std takes p. */
  fastLength<T extends Floats>(p: Value<T>): Value<Extract<ScalarOf<T>, Type>>;
  /** `fast_normalize` of OpenCL.std takes p. */
  fastNormalize<R extends Type, T extends Floats>(resultType: R, p: Value<T>): Value<R>;
  /** `fast_normalize` of OpenCL.std takes p. */
  fastNormalize<T extends Floats>(p: Value<T>): Value<T>;
  /** `s_abs` of OpenCL.std takes x. */
  sAbs<R extends Type, T extends Ints>(resultType: R, x: Value<T>): Value<R>;
  /** `s_abs` of OpenCL.std takes x. */
  sAbs<T extends Ints>(x: Value<T>): Value<T>;
  /** `s_abs_diff` of OpenCL.std takes x, y. */
  sAbsDiff<R extends Type, T extends Ints>(resultType: R, x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `s_abs_diff` of OpenCL.std takes x, y. */
  sAbsDiff<T extends Ints>(x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `s_add_sat` of OpenCL.std takes x, y. */
  sAddSat<R extends Type, T extends Ints>(resultType: R, x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `s_add_sat` of OpenCL.std takes x, y. */
  sAddSat<T extends Ints>(x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `u_add_sat` of OpenCL.std takes x, y. */
  uAddSat<R extends Type, T extends Ints>(resultType: R, x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `u_add_sat` of OpenCL.std takes x, y. */
  uAddSat<T extends Ints>(x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `s_hadd` of OpenCL.std takes x, y. */
  sHadd<R extends Type, T extends Ints>(resultType: R, x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `s_hadd` of OpenCL.std takes x, y. */
  sHadd<T extends Ints>(x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `u_hadd` of OpenCL.std takes x, y. */
  uHadd<R extends Type, T extends Ints>(resultType: R, x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `u_hadd` of OpenCL.std takes x, y. */
  uHadd<T extends Ints>(x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `s_rhadd` of OpenCL.std takes x, y. */
  sRhadd<R extends Type, T extends Ints>(resultType: R, x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `s_rhadd` of OpenCL.std takes x, y. */
  sRhadd<T extends Ints>(x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `u_rhadd` of OpenCL.std takes x, y. */
  uRhadd<R extends Type, T extends Ints>(resultType: R, x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `u_rhadd` of OpenCL.std takes x, y. */
  uRhadd<T extends Ints>(x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `s_clamp` of OpenCL.std takes x, minval, maxval. */
  sClamp<R extends Type, T extends Ints>(resultType: R, x: Value<T> | NoInfer<Literal<T>>, minval: Value<T> | NoInfer<Literal<T>>, maxval: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `s_clamp` of OpenCL.std takes x, minval, maxval. */
  sClamp<T extends Ints>(x: Value<T> | NoInfer<Literal<T>>, minval: Value<T> | NoInfer<Literal<T>>, maxval: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `u_clamp` of OpenCL.std takes x, minval, maxval. */
  uClamp<R extends Type, T extends Ints>(resultType: R, x: Value<T> | NoInfer<Literal<T>>, minval: Value<T> | NoInfer<Literal<T>>, maxval: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `u_clamp` of OpenCL.std takes x, minval, maxval. */
  uClamp<T extends Ints>(x: Value<T> | NoInfer<Literal<T>>, minval: Value<T> | NoInfer<Literal<T>>, maxval: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `clz` of OpenCL.std takes x. */
  clz<R extends Type, T extends Ints>(resultType: R, x: Value<T>): Value<R>;
  /** `clz` of OpenCL.std takes x. */
  clz<T extends Ints>(x: Value<T>): Value<T>;
  /** `ctz` of OpenCL.std takes x. */
  ctz<R extends Type, T extends Ints>(resultType: R, x: Value<T>): Value<R>;
  /** `ctz` of OpenCL.std takes x. */
  ctz<T extends Ints>(x: Value<T>): Value<T>;
  /** `s_mad_hi` of OpenCL.std takes a, b, c. */
  sMadHi<R extends Type, T extends Ints>(resultType: R, a: Value<T> | NoInfer<Literal<T>>, b: Value<T> | NoInfer<Literal<T>>, c: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `s_mad_hi` of OpenCL.std takes a, b, c. */
  sMadHi<T extends Ints>(a: Value<T> | NoInfer<Literal<T>>, b: Value<T> | NoInfer<Literal<T>>, c: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `u_mad_sat` of OpenCL.std takes x, y, z. */
  uMadSat<R extends Type, T extends Ints>(resultType: R, x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>, z: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `u_mad_sat` of OpenCL.std takes x, y, z. */
  uMadSat<T extends Ints>(x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>, z: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `s_mad_sat` of OpenCL.std takes x, y, z. */
  sMadSat<R extends Type, T extends Ints>(resultType: R, x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>, z: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `s_mad_sat` of OpenCL.std takes x, y, z. */
  sMadSat<T extends Ints>(x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>, z: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `s_max` of OpenCL.std takes x, y. */
  sMax<R extends Type, T extends Ints>(resultType: R, x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `s_max` of OpenCL.std takes x, y. */
  sMax<T extends Ints>(x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `u_max` of OpenCL.std takes x, y. */
  uMax<R extends Type, T extends Ints>(resultType: R, x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `u_max` of OpenCL.std takes x, y. */
  uMax<T extends Ints>(x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `s_min` of OpenCL.std takes x, y. */
  sMin<R extends Type, T extends Ints>(resultType: R, x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `s_min` of OpenCL.std takes x, y. */
  sMin<T extends Ints>(x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `u_min` of OpenCL.std takes x, y. */
  uMin<R extends Type, T extends Ints>(resultType: R, x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `u_min` of OpenCL.std takes x, y. */
  uMin<T extends Ints>(x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `s_mul_hi` of OpenCL.std takes x, y. */
  sMulHi<R extends Type, T extends Ints>(resultType: R, x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `s_mul_hi` of OpenCL.std takes x, y. */
  sMulHi<T extends Ints>(x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `rotate` of OpenCL.std takes v, i. */
  rotate<R extends Type, T extends Ints>(resultType: R, v: Value<T> | NoInfer<Literal<T>>, i: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `rotate` of OpenCL.std takes v, i. */
  rotate<T extends Ints>(v: Value<T> | NoInfer<Literal<T>>, i: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `s_sub_sat` of OpenCL.std takes x, y. */
  sSubSat<R extends Type, T extends Ints>(resultType: R, x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `s_sub_sat` of OpenCL.std takes x, y. */
  sSubSat<T extends Ints>(x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `u_sub_sat` of OpenCL.std takes x, y. */
  uSubSat<R extends Type, T extends Ints>(resultType: R, x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `u_sub_sat` of OpenCL.std takes x, y. */
  uSubSat<T extends Ints>(x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `u_upsample` of OpenCL.std takes hi, lo. */
  uUpsample<R extends Type>(resultType: R, hi: Value<Type>, lo: Value<Type>): Value<R>;
  /** `s_upsample` of OpenCL.std takes hi, lo. */
  sUpsample<R extends Type>(resultType: R, hi: Value<Type>, lo: Value<Type>): Value<R>;
  /** `popcount` of OpenCL.std takes x. */
  popcount<R extends Type, T extends Ints>(resultType: R, x: Value<T>): Value<R>;
  /** `popcount` of OpenCL.std takes x. */
  popcount<T extends Ints>(x: Value<T>): Value<T>;
  /** `s_mad24` of OpenCL.std takes x, y, z. */
  sMad24<R extends Type, T extends Ints>(resultType: R, x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>, z: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `s_mad24` of OpenCL.std takes x, y, z. */
  sMad24<T extends Ints>(x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>, z: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `u_mad24` of OpenCL.std takes x, y, z. */
  uMad24<R extends Type, T extends Ints>(resultType: R, x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>, z: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `u_mad24` of OpenCL.std takes x, y, z. */
  uMad24<T extends Ints>(x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>, z: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `s_mul24` of OpenCL.std takes x, y. */
  sMul24<R extends Type, T extends Ints>(resultType: R, x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `s_mul24` of OpenCL.std takes x, y. */
  sMul24<T extends Ints>(x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `u_mul24` of OpenCL.std takes x, y. */
  uMul24<R extends Type, T extends Ints>(resultType: R, x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `u_mul24` of OpenCL.std takes x, y. */
  uMul24<T extends Ints>(x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `vloadn` of OpenCL.std takes offset, p, n. */
  vloadn<R extends Type>(resultType: R, offset: Value<Type>, p: Value<Type>, n: number): Value<R>;
  /** `vstoren` of OpenCL.std takes data, offset, p. */
  vstoren<R extends Type>(resultType: R, data: Value<Type>, offset: Value<Type>, p: Value<Type>): Value<R>;
  /** `vstoren` of OpenCL.std takes data, offset, p. */
  vstoren(data: Value<Type>, offset: Value<Type>, p: Value<Type>): Value<VoidType>;
  /** `vload_half` of OpenCL.std takes offset, p. */
  vloadHalf<R extends Type>(resultType: R, offset: Value<Type>, p: Value<Type>): Value<R>;
  /** `vload_halfn` of OpenCL.std takes offset, p, n. */
  vloadHalfn<R extends Type>(resultType: R, offset: Value<Type>, p: Value<Type>, n: number): Value<R>;
  /** `vstore_half` of OpenCL.std takes data, offset, p. */
  vstoreHalf<R extends Type>(resultType: R, data: Value<Type>, offset: Value<Type>, p: Value<Type>): Value<R>;
  /** `vstore_half` of OpenCL.std takes data, offset, p. */
  vstoreHalf(data: Value<Type>, offset: Value<Type>, p: Value<Type>): Value<VoidType>;
  /** `vstore_half_r` of OpenCL.std takes data, offset, p, mode. */
  vstoreHalfR<R extends Type>(resultType: R, data: Value<Type>, offset: Value<Type>, p: Value<Type>, mode: enums.FPRoundingMode): Value<R>;
  /** `vstore_half_r` of OpenCL.std takes data, offset, p, mode. */
  vstoreHalfR(data: Value<Type>, offset: Value<Type>, p: Value<Type>, mode: enums.FPRoundingMode): Value<VoidType>;
  /** `vstore_halfn` of OpenCL.std takes data, offset, p. */
  vstoreHalfn<R extends Type>(resultType: R, data: Value<Type>, offset: Value<Type>, p: Value<Type>): Value<R>;
  /** `vstore_halfn` of OpenCL.std takes data, offset, p. */
  vstoreHalfn(data: Value<Type>, offset: Value<Type>, p: Value<Type>): Value<VoidType>;
  /** `vstore_halfn_r` of OpenCL.std takes data, offset, p, mode. */
  vstoreHalfnR<R extends Type>(resultType: R, data: Value<Type>, offset: Value<Type>, p: Value<Type>, mode: enums.FPRoundingMode): Value<R>;
  /** `vstore_halfn_r` of OpenCL.std takes data, offset, p, mode. */
  vstoreHalfnR(data: Value<Type>, offset: Value<Type>, p: Value<Type>, mode: enums.FPRoundingMode): Value<VoidType>;
  /** `vloada_halfn` of OpenCL.std takes offset, p, n. */
  vloadaHalfn<R extends Type>(resultType: R, offset: Value<Type>, p: Value<Type>, n: number): Value<R>;
  /** `vstorea_halfn` of OpenCL.std takes data, offset, p. */
  vstoreaHalfn<R extends Type>(resultType: R, data: Value<Type>, offset: Value<Type>, p: Value<Type>): Value<R>;
  /** `vstorea_halfn` of OpenCL.std takes data, offset, p. */
  vstoreaHalfn(data: Value<Type>, offset: Value<Type>, p: Value<Type>): Value<VoidType>;
  /** `vstorea_halfn_r` of OpenCL.std takes data, offset, p, mode. */
  vstoreaHalfnR<R extends Type>(resultType: R, data: Value<Type>, offset: Value<Type>, p: Value<Type>, mode: enums.FPRoundingMode): Value<R>;
  /** `vstorea_halfn_r` of OpenCL.std takes data, offset, p, mode. */
  vstoreaHalfnR(data: Value<Type>, offset: Value<Type>, p: Value<Type>, mode: enums.FPRoundingMode): Value<VoidType>;
  /** `shuffle` of OpenCL.std takes x, shuffle mask. */
  shuffle<R extends Type>(resultType: R, x: Value<Type>, shuffleMask: Value<Type>): Value<R>;
  /** `shuffle2` of OpenCL.std takes x, y, shuffle mask. */
  shuffle2<R extends Type>(resultType: R, x: Value<Type>, y: Value<Type>, shuffleMask: Value<Type>): Value<R>;
  /** `printf` of OpenCL.std takes format, additional arguments (any number). */
  printf<R extends Type>(resultType: R, format: Value<Type>, ...additionalArguments: (Value<Type>)[]): Value<R>;
  /** `prefetch` of OpenCL.std takes ptr, num elements. */
  prefetch<R extends Type>(resultType: R, ptr: Value<Type>, numElements: Value<Type>): Value<R>;
  /** `prefetch` of OpenCL.std takes ptr, num elements. */
  prefetch(ptr: Value<Type>, numElements: Value<Type>): Value<VoidType>;
  /** `bitselect` of OpenCL.std takes a, b, c. */
  bitselect<R extends Type, T extends Ints | Floats>(resultType: R, a: Value<T> | NoInfer<Literal<T>>, b: Value<T> | NoInfer<Literal<T>>, c: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `bitselect` of OpenCL.std takes a, b, c. */
  bitselect<T extends Ints | Floats>(a: Value<T> | NoInfer<Literal<T>>, b: Value<T> | NoInfer<Literal<T>>, c: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `select` of OpenCL.std takes a, b, c. */
  select<R extends Type, T extends Ints | Floats>(resultType: R, a: Value<T> | NoInfer<Literal<T>>, b: Value<T> | NoInfer<Literal<T>>, c: NoInfer<Value<Lanes<T, IntType>>> | number): Value<R>;
  /** `select` of OpenCL.std takes a, b, c. */
  select<T extends Ints | Floats>(a: Value<T> | NoInfer<Literal<T>>, b: Value<T> | NoInfer<Literal<T>>, c: NoInfer<Value<Lanes<T, IntType>>> | number): Value<T>;
  /** `u_abs` of OpenCL.std takes x. */
  uAbs<R extends Type, T extends Ints>(resultType: R, x: Value<T>): Value<R>;
  /** `u_abs` of OpenCL.std takes x. */
  uAbs<T extends Ints>(x: Value<T>): Value<T>;
  /** `u_abs_diff` of OpenCL.std takes x, y. */
  uAbsDiff<R extends Type, T extends Ints>(resultType: R, x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `u_abs_diff` of OpenCL.std takes x, y. */
  uAbsDiff<T extends Ints>(x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `u_mul_hi` of OpenCL.std takes x, y. */
  uMulHi<R extends Type, T extends Ints>(resultType: R, x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `u_mul_hi` of OpenCL.std takes x, y. */
  uMulHi<T extends Ints>(x: Value<T> | NoInfer<Literal<T>>, y: Value<T> | NoInfer<Literal<T>>): Value<T>;
  /** `u_mad_hi` of OpenCL.std takes a, b, c. */
  uMadHi<R extends Type, T extends Ints>(resultType: R, a: Value<T> | NoInfer<Literal<T>>, b: Value<T> | NoInfer<Literal<T>>, c: Value<T> | NoInfer<Literal<T>>): Value<R>;
  /** `u_mad_hi` of OpenCL.std takes a, b, c. */
  uMadHi<T extends Ints>(a: Value<T> | NoInfer<Literal<T>>, b: Value<T> | NoInfer<Literal<T>>, c: Value<T> | NoInfer<Literal<T>>): Value<T>;
}
