// What a type node says, by name. Questions about the shape of a type are answered here, each in one way.
import type { Dialect } from "../module/dialect.js";
import { isAggregateType, isCompositeType, isNumericalType } from "../spec/classes.js";
import { AddressingModel, Capability, Decoration, Op, StorageClass, type FPEncoding } from "../spec/generated/enums.js";
import { findDecoration } from "./attributes.js";
import { asTypeFunction, asTypeImage, type TypeImageOperands } from "./generated/operands.js";
import { resolve, type Node } from "./nodes.js";
import type { Program } from "./program.js";
import { badArgument } from "./values.js";

/** A type as a union that `kind` narrows. Its parts are nodes again, after replacements. */
export type TypeView =
  | { readonly kind: "void" | "bool" | "sampler" | "accelerationStructure" }
  | { readonly kind: "int"; readonly width: number; readonly isSigned: boolean }
  /** `encoding` is set for a format other than IEEE 754's, such as bfloat16. */
  | { readonly kind: "float"; readonly width: number; readonly encoding: FPEncoding | undefined }
  | { readonly kind: "vector"; readonly scalar: Node; readonly count: number }
  | {
      readonly kind: "matrix";
      readonly column: Node;
      readonly scalar: Node;
      readonly columns: number;
      readonly rows: number;
    }
  /** `length` is a constant, perhaps one that can be specialized. A runtime array has none. */
  | { readonly kind: "array"; readonly element: Node; readonly length: Node | undefined }
  | { readonly kind: "struct"; readonly members: readonly Node[] }
  /** An untyped pointer has no `pointee`. */
  | { readonly kind: "pointer"; readonly storageClass: StorageClass; readonly pointee: Node | undefined }
  | { readonly kind: "function"; readonly returnType: Node; readonly parameterTypes: readonly Node[] }
  | ({ readonly kind: "image" } & TypeImageOperands)
  | { readonly kind: "sampledImage"; readonly image: Node }
  /** The types of kernels and vendors, such as events and cooperative matrices. `operandsOf` reads them. */
  | { readonly kind: "other" };

/**
 * Reads a type for a `switch` on its kind.
 * @example
 * const program = new Program();
 * const type = viewOf(program.global(Op.TypeMatrix, null, [program.vectorType(program.floatType(), 3)], [4]));
 * assert.deepEqual(type.kind === "matrix" && [type.columns, type.rows], [4, 3]);
 */
export function viewOf(type: Node): TypeView {
  type = resolve(type);
  const { op, literals } = type;
  switch (op) {
    case Op.TypeVoid:
      return { kind: "void" };
    case Op.TypeBool:
      return { kind: "bool" };
    case Op.TypeInt:
      return { kind: "int", width: literals[0], isSigned: literals[1] !== 0 };
    case Op.TypeFloat:
      return { kind: "float", width: literals[0], encoding: literals.at(1) };
    case Op.TypeVector:
      return { kind: "vector", scalar: innerOf(type), count: literals[0] };
    case Op.TypeMatrix: {
      const column = innerOf(type);
      return { kind: "matrix", column, scalar: scalarTypeOf(column), columns: literals[0], rows: laneCount(column) };
    }
    case Op.TypeArray:
    case Op.TypeRuntimeArray:
      return { kind: "array", element: innerOf(type), length: op === Op.TypeArray ? resolve(type.arg(1)) : undefined };
    case Op.TypeStruct:
      return { kind: "struct", members: type.args.map(resolve) };
    case Op.TypePointer:
    case Op.TypeUntypedPointerKHR:
      return { kind: "pointer", storageClass: literals[0], pointee: pointeeOf(type) };
    case Op.TypeFunction:
      return { kind: "function", ...asTypeFunction(type) };
    case Op.TypeImage:
      return { kind: "image", ...asTypeImage(type) };
    case Op.TypeSampler:
      return { kind: "sampler" };
    case Op.TypeSampledImage:
      return { kind: "sampledImage", image: innerOf(type) };
    case Op.TypeAccelerationStructureKHR:
      return { kind: "accelerationStructure" };
    default:
      return { kind: "other" };
  }
}

/** `viewOf` for a type whose kind is known. Another kind is a `SpirvError`. */
export function viewAs<Kind extends TypeView["kind"]>(type: Node, kind: Kind): TypeView & { readonly kind: Kind } {
  const view = viewOf(type);
  if (view.kind !== kind) throw badArgument(type, `is no ${kind} type`);
  return view as TypeView & { readonly kind: Kind };
}

/** The type that a vector, matrix, array, pointer or sampled image is made from. */
const innerOf = (type: Node): Node => resolve(type.arg(0));

/** Whether it is a vector or a matrix. */
export const hasLanes = ({ op }: Node): boolean => op === Op.TypeVector || op === Op.TypeMatrix;

/** How many scalars a vector or a matrix has; 1 for any other type. */
export const laneCount = (type: Node): number =>
  hasLanes(type) ? (type.literals[0] || 1) * laneCount(innerOf(type)) : 1;

/** The scalar of a vector or a matrix; any other type itself. */
export function scalarTypeOf(type: Node): Node {
  while (hasLanes(type)) type = innerOf(type);
  return type;
}

/** The bits of each number in a scalar, vector or matrix type; 0 for any other type. */
export function widthOf(type: Node): number {
  const { op, literals } = scalarTypeOf(type);
  return isNumericalType(op) ? literals[0] : 0;
}

export const isArrayType = ({ op }: Node): boolean => op === Op.TypeArray || op === Op.TypeRuntimeArray;

/** The element of an array of any depth, as of an array of descriptors; any other type itself. */
export function withoutArrays(type: Node): Node {
  while (isArrayType(type)) type = innerOf(type);
  return type;
}

export const isPointerType = ({ op }: Node): boolean => op === Op.TypePointer || op === Op.TypeUntypedPointerKHR;

/** Whether it is a pointer that is no address: it has no bits, so it cannot be stored, cast or chosen freely. */
export const isLogicalPointerType = (type: Node, { addressingModel }: Dialect): boolean =>
  isPointerType(type) &&
  addressingModel !== AddressingModel.Physical32 &&
  addressingModel !== AddressingModel.Physical64 &&
  !isBufferAddressType(type);

/** Whether it is a pointer into `PhysicalStorageBuffer`, the one kind of address that a shader can have. */
export const isBufferAddressType = (type: Node): boolean =>
  isPointerType(type) && type.literals[0] === StorageClass.PhysicalStorageBuffer;

/** `Block` or `BufferBlock`, whichever a struct has. */
export const blockDecorationOf = (type: Node): Decoration | undefined =>
  (findDecoration(type, Decoration.Block) ?? findDecoration(type, Decoration.BufferBlock))?.kind;

/** Whether it is the outermost struct of a buffer, of push constants or of an interface block. */
export const isBlock = (type: Node): boolean => blockDecorationOf(type) !== undefined;

/** Whether a value of this type stands for a descriptor: an image, a sampler, both, or an acceleration structure. */
export const isHandleType = ({ op }: Node): boolean =>
  (op >= Op.TypeImage && op <= Op.TypeSampledImage) || op === Op.TypeAccelerationStructureKHR;

/** What a pointer type points to; nothing for an untyped pointer or any other type. */
export const pointeeOf = (type: Node): Node | undefined => (type.op === Op.TypePointer ? innerOf(type) : undefined);

/** The type of a struct's member `index`, or of any element, column or component; nothing if there is no such part. */
export function componentOf(type: Node, index = 0): Node | undefined {
  const part: Node | undefined = isCompositeType(type.op)
    ? type.args[type.op === Op.TypeStruct ? index : 0]
    : undefined;
  return part && resolve(part);
}

/**
 * Whether a type is made of 8- or 16-bit numbers that a shader may only load, convert and store, for lack of the
 * capability to compute with them. Such a value has no constant, no undef, no select and no phi.
 */
export function isStorageOnly(type: Node, { capabilities }: Dialect): boolean {
  const width = widthOf(type);
  if (width === 0 || width > 16 || capabilities.has(Capability.Kernel)) return false;
  const scalar = viewOf(scalarTypeOf(type));
  if (scalar.kind === "int") return !capabilities.has(width === 8 ? Capability.Int8 : Capability.Int16);
  return scalar.kind === "float" && scalar.encoding === undefined && !capabilities.has(Capability.Float16);
}

/** Whether a type is made of bools and numbers that have an undef in any module. Narrow ones may be for storage only. */
export const canBeUndefined = (type: Node): boolean => scalarTypeOf(type).op === Op.TypeBool || widthOf(type) >= 32;

/** Whether different values of a type may meet in a phi, from the freest answer to the strictest. */
export enum PhiSupport {
  Full,
  /** Only for some values: with variable pointers, it depends on what they point into. */
  Partial,
  /** Devices need not take such a phi, so none is made. One that a module came with is kept. */
  Tolerated,
  /** The IR has no such phi: see invariant 4 in `nodes.ts`. */
  None,
}

/** It does not look inside structs and arrays, as `OpaqueTypes` does. */
export function phiSupportOf(type: Node, dialect: Dialect): PhiSupport {
  const { capabilities } = dialect;
  if (isLogicalPointerType(type, dialect)) {
    const canVary =
      capabilities.has(Capability.VariablePointers) || capabilities.has(Capability.VariablePointersStorageBuffer);
    return canVary ? PhiSupport.Partial : PhiSupport.None;
  }
  if (type.op === Op.TypeAccelerationStructureKHR || isStorageOnly(type, dialect)) return PhiSupport.Tolerated;
  if (!isHandleType(type) || capabilities.has(Capability.BindlessTextureNV)) return PhiSupport.Full;
  return type.op !== Op.TypeSampledImage && capabilities.has(Capability.Kernel) ? PhiSupport.Full : PhiSupport.None;
}

/** Whether a param of this type may have only one distinct incoming value. */
export const forbidsPhi = (type: Node, dialect: Dialect): boolean => phiSupportOf(type, dialect) === PhiSupport.None;

// The types for which a pass must make no phi: handles, logical pointers and storage-only numbers, and the structs and
// arrays that hold one.

/** A set of types that is worked out as it is asked. Make one per pass. */
export class OpaqueTypes {
  private readonly dialect: Dialect;
  private readonly aggregates = new Map<Node, boolean>();

  constructor(program: Program) {
    this.dialect = program.dialect;
  }

  has(type: Node): boolean {
    if (!isAggregateType(type.op)) return phiSupportOf(type, this.dialect) !== PhiSupport.Full;
    return this.aggregates.get(type) ?? this.search(type);
  }

  /** Answers for the inner aggregates first. It keeps a stack, since types can nest too deeply to recurse. */
  private search(type: Node): boolean {
    const { aggregates } = this;
    for (const stack = [type]; stack.length > 0;) {
      const top = stack[stack.length - 1];
      const parts = top.op === Op.TypeStruct ? viewAs(top, "struct").members : [viewAs(top, "array").element];
      const { length } = stack;
      for (const part of parts) if (isAggregateType(part.op) && !aggregates.has(part)) stack.push(part);
      if (stack.length > length) continue;
      const isOpaque = parts.some((part) => this.has(part));
      aggregates.set(stack.pop()!, isOpaque);
    }
    return aggregates.get(type)!;
  }
}
