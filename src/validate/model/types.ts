// Types, with what rules ask of them worked out once, from the declaration and the types before it.
import { getOrInsert } from "../../binary/get-or-insert.js";
import { Decoration, FPEncoding, Op, StorageClass } from "../../spec/generated/enums.js";
import { OperandKind } from "../../spec/generated/kinds.js";
import { enumName, opName } from "../../spec/names.js";
import { className } from "../reporting/messages.js";
import type { Context } from "./context.js";
import { NONE, type Inst } from "./instructions.js";

/** What a type is or holds at any depth. Pointers and function types are not looked through. */
export enum Has {
  Bool = 1,
  Int8 = 2,
  Int16 = 4,
  Int64 = 8,
  Float16 = 16,
  Float64 = 32,
  BFloat16 = 64,
  Float8 = 128,
  Pointer = 256,
  /** A pointer that is not to `PhysicalStorageBuffer`. */
  LogicalPointer = 512,
  RuntimeArray = 1024,
  Matrix = 2048,
  Struct = 4096,
  CooperativeMatrix = 8192,
  CooperativeVector = 16384,
  /** An image, a sampler or a sampled image. */
  Texture = 32768,
  /** Any other opaque type, such as an event, a ray query or an acceleration structure. */
  OtherOpaque = 65536,
  /** One of the five OCP microscaling formats. */
  Microscaling = 1 << 22,
  /** A microscaling float of 4 or 6 bits. */
  SubByte = 1 << 23,
  /** A struct decorated `Block` or `BufferBlock`. */
  Block = 1 << 24,
  Opaque = Texture | OtherOpaque,
  /** A float that is not in an IEEE 754 format. */
  Encoded = BFloat16 | Float8 | Microscaling,
}

export class Type {
  /** Its declaration. */
  readonly inst: Inst;
  readonly op: Op;
  /**
   * What it is made of or points at: a vector's component, a matrix's column, an array's element, a pointer's pointee, an
   * image's sampled type, a sampled image's image, a function's return type. Otherwise the null type.
   */
  element: Type;
  /** Itself for a bool, int or float; the scalar in a vector, matrix, or cooperative vector or matrix. Otherwise null. */
  scalar: Type;
  /** The bits of `scalar`; 0 for a bool. */
  width = 0;
  isSigned = false;
  /** 1 for a scalar, a vector's components, a matrix's columns, an array's length; 0 if there is none or it is not fixed. */
  count = 0;
  /** A struct's members, or a function type's parameters. */
  members: readonly Type[] = NONE;
  /** A pointer's storage class; otherwise -1. */
  storageClass = -1 as StorageClass;
  has = 0 as Has;
  /** Whether it is a struct decorated `Block` or `BufferBlock`. */
  isBlock = false;
  /** Whether an `OpTypeForwardPointer` declares it. */
  isForward = false;
  /** Whether its declaration, or that of a part, was reported. Instructions that have it are not checked further. */
  isBroken = false;

  constructor(inst: Inst, none?: Type) {
    this.inst = inst;
    this.op = inst.op;
    this.element = this.scalar = none ?? this;
    if (inst.op !== Op.TypePointer && inst.op !== Op.TypeUntypedPointerKHR) return;
    this.storageClass = inst.word(0);
    this.has =
      this.storageClass === StorageClass.PhysicalStorageBuffer ? Has.Pointer : Has.Pointer | Has.LogicalPointer;
  }

  /** False for the null type, which stands for an id that is no type, or a part that a type lacks. */
  get exists(): boolean {
    return this.inst.exists;
  }

  /** Whether it is a pointer, typed or untyped. */
  get isPointer(): boolean {
    return this.storageClass >= 0;
  }

  /** `OpTypeVector` or `OpTypeVectorIdEXT`. */
  get isVector(): boolean {
    return this.op === Op.TypeVector || this.op === Op.TypeVectorIdEXT;
  }

  /** Whether it is an array, with a length or a runtime one. */
  get isArray(): boolean {
    return this.op === Op.TypeArray || this.op === Op.TypeRuntimeArray;
  }

  /** An image, a sampler or a sampled image. */
  get isTexture(): boolean {
    return this.op === Op.TypeImage || this.op === Op.TypeSampler || this.op === Op.TypeSampledImage;
  }

  /** Whether its scalar is `Has.Encoded`. */
  get isEncoded(): boolean {
    return (this.scalar.has & Has.Encoded) !== 0;
  }

  get isUint32(): boolean {
    return this.op === Op.TypeInt && this.width === 32 && !this.isSigned;
  }

  /** A tensor whose type gives its shape. */
  get isShapedTensor(): boolean {
    return this.op === Op.TypeTensorARM && this.inst.count > 2;
  }

  get isCooperativeMatrix(): boolean {
    return this.op === Op.TypeCooperativeMatrixKHR || this.op === Op.TypeCooperativeMatrixNV;
  }

  /** The type without any arrays around it. */
  get innermost(): Type {
    let { element } = this;
    if (!this.isArray) return this;
    while (element.isArray) element = element.element;
    return element;
  }

  /**
   * Fills in the fields, once decorations are known. A part that is declared too late becomes the null type, unless it
   * is a forward-declared pointer, so only those can form a cycle.
   */
  complete(): void {
    const { inst, op } = this;
    switch (op) {
      case Op.TypeVoid:
      case Op.TypeUntypedPointerKHR:
        return;
      case Op.TypeBool:
      case Op.TypeInt:
      case Op.TypeFloat:
        this.scalar = this;
        this.count = 1;
        this.width = inst.word(0);
        this.isSigned = op === Op.TypeInt && inst.word(1) !== 0;
        this.has = scalarHas(inst);
        return;
      case Op.TypeVector:
      case Op.TypeMatrix:
        return this.ofScalars(this.partAt(0), inst.word(1), op === Op.TypeMatrix ? Has.Matrix : 0);
      case Op.TypeVectorIdEXT:
        return this.ofScalars(this.partAt(0), inst.def(1).intValue ?? 0, Has.CooperativeVector);
      case Op.TypeCooperativeMatrixKHR:
      case Op.TypeCooperativeMatrixNV:
        return this.ofScalars(this.partAt(0), 0, Has.CooperativeMatrix);
      case Op.TypeArray:
      case Op.TypeRuntimeArray:
      case Op.TypeNodePayloadArrayAMDX:
        this.element = this.partAt(0);
        this.count = op === Op.TypeArray ? (inst.def(1).intValue ?? 0) : 0;
        this.has = this.element.has | (op === Op.TypeRuntimeArray ? Has.RuntimeArray : 0);
        return;
      case Op.TypeStruct:
        this.members = this.partsFrom(0);
        this.has = this.members.reduce((has, member) => has | member.has, Has.Struct);
        this.isBlock = !!(inst.decoration(Decoration.Block) ?? inst.decoration(Decoration.BufferBlock));
        if (this.isBlock) this.has |= Has.Block;
        return;
      case Op.TypePointer:
        this.element = inst.typeAt(1).isForward ? inst.typeAt(1) : this.partAt(1);
        return;
      case Op.TypeFunction:
        this.element = this.partAt(0);
        this.members = this.partsFrom(1);
        return;
      case Op.TypeImage:
      case Op.TypeSampledImage:
      case Op.TypeSampler:
        if (op !== Op.TypeSampler) this.element = this.partAt(0);
        this.has = Has.Texture;
        return;
      default:
        if (op === Op.TypeTensorARM) this.element = this.partAt(0);
        this.has = Has.OtherOpaque;
    }
  }

  /** Spelled out for a message, such as `f32x4` or `ptr<Input, u32>`. */
  toString(depth = 0): string {
    const { inst, op, element, width, count } = this;
    const part = (): string => (depth < 4 ? element.toString(depth + 1) : "...");

    if (!inst.exists) return "no type";
    if (op === Op.TypeVoid || op === Op.TypeBool) return op === Op.TypeVoid ? "void" : "bool";
    if (op === Op.TypeInt) return `${this.isSigned ? "i" : "u"}${width}`;
    if (op === Op.TypeFloat)
      return inst.count > 1 ? (enumName(OperandKind.FPEncoding, inst.word(1)) ?? "float") : `f${width}`;
    if (this.isVector) return `${part()}x${count || "N"}`;
    if (op === Op.TypeMatrix) return `matrix<${part()}, ${count}>`;
    if (op === Op.TypeArray) return `array<${part()}, ${count || inst.def(1).toString()}>`;
    if (op === Op.TypeRuntimeArray) return `array<${part()}>`;
    if (op === Op.TypePointer) return `ptr<${className(this.storageClass)}, ${part()}>`;
    if (op === Op.TypeUntypedPointerKHR) return `ptr<${className(this.storageClass)}>`;
    if (op === Op.TypeImage) return `image<${enumName(OperandKind.Dim, inst.word(1)) ?? "?"}, ${part()}> ${inst}`;
    return `${op === Op.TypeStruct ? "struct" : opName(op).slice("OpType".length)} ${inst}`;
  }

  private partAt(i: number): Type {
    const { inst } = this;
    const part = inst.typeAt(i);
    return part.inst.at < inst.at || (part.isForward && !this.isPointer) ? part : inst.cx.noType;
  }

  private partsFrom(first: number): Type[] {
    const list = new Array<Type>(this.inst.count - first);
    for (let i = 0; i < list.length; i++) list[i] = this.partAt(first + i);
    return list;
  }

  private ofScalars(element: Type, count: number, has: number): void {
    this.element = element;
    this.scalar = element.scalar;
    this.width = element.width;
    this.isSigned = element.isSigned;
    this.count = count;
    this.has = element.has | has;
  }
}

function scalarHas(inst: Inst): number {
  const width = inst.word(0);
  if (inst.op === Op.TypeBool) return Has.Bool;
  if (inst.op === Op.TypeInt) return width === 8 ? Has.Int8 : width === 16 ? Has.Int16 : width === 64 ? Has.Int64 : 0;
  if (inst.count > 1 && inst.word(1) === FPEncoding.BFloat16KHR) return Has.BFloat16;
  if (inst.count > 1 && inst.word(1) >= FPEncoding.Float6E2M3EXT && inst.word(1) <= FPEncoding.MXInt8EXT)
    return Has.Microscaling | (width < 8 ? Has.SubByte : 0);
  return width === 8 ? Has.Float8 : width === 16 ? Has.Float16 : width === 64 ? Has.Float64 : 0;
}

// Searches within types, for the questions that `Type.has` does not answer. Types can nest deeply and share parts, so a
// search does not recurse: it answers for all types in one pass, in the order of their declarations.

/**
 * The `isEntered` of a search that follows pointers, except forward-declared ones, which may form a cycle. It skips
 * tensors.
 */
export const throughPointers = (type: Type): boolean => !type.isForward && type.op !== Op.TypeTensorARM;

/**
 * Makes a test of whether a type, or a part of it at any depth, passes `test`. Only types that pass `isEntered` are looked
 * into. Make it once: its first use on a module answers for all the types.
 */
export function typeSearch(
  test: (type: Type, cx: Context) => boolean,
  isEntered: (type: Type) => boolean,
): (type: Type) => boolean {
  const search = (cx: Context): Set<Type> => {
    const found = new Set<Type>();
    const isFound = (part: Type): boolean => found.has(part);
    // Pointers declared ahead are the only parts that can follow their users.
    for (const type of cx.types) if (type.isForward && test(type, cx)) found.add(type);
    for (const type of cx.types) {
      if (test(type, cx) || (isEntered(type) && (isFound(type.element) || type.members.some(isFound)))) found.add(type);
    }
    return found;
  };
  return (type) => type.inst.cx.memo(search).has(type);
}

/** Whether a descriptor heap can hold it. */
export const isDescriptor = ({ op }: Type): boolean =>
  op === Op.TypeBufferEXT ||
  op === Op.TypeImage ||
  op === Op.TypeTensorARM ||
  op === Op.TypeSampler ||
  op === Op.TypeAccelerationStructureKHR;

/**
 * Makes a function that computes a number for a type from the numbers of its parts. Its first use on a module answers
 * for all the types.
 */
export function perType(compute: (type: Type, of: (part: Type) => number) => number): (type: Type) => number {
  const computeAll = (cx: Context): Map<Type, number> => {
    const values = new Map<Type, number>();
    const of = (part: Type): number => values.get(part) ?? 0;
    for (const type of cx.types) values.set(type, compute(type, of));
    return values;
  };
  return (type) => type.inst.cx.memo(computeAll).get(type) ?? 0;
}

const gatheredHas = /* @__PURE__ */ perType((type, of) =>
  throughPointers(type) ? type.members.reduce((has, it) => has | of(it), type.has | of(type.element)) : type.has,
);

/** Like `type.has`, but also looks through pointers and into images. */
export function deepHas(type: Type): Has {
  if ((type.has & (Has.Pointer | Has.Texture)) === 0) return type.has;
  return type.isTexture ? type.has | type.element.has | type.element.element.has : gatheredHas(type);
}

/** For each array and struct, the first type that differs from it only in decorations, at any depth. */
export function logicalTypes(cx: Context): Map<Type, Type> {
  const firsts = new Map<string, Type>();
  const logical = new Map<Type, Type>();
  const keyOf = (part: Type): number => (logical.get(part) ?? part).inst.id;
  for (const type of cx.types) {
    if (type.op !== Op.TypeArray && type.op !== Op.TypeStruct) continue;
    const key =
      type.op === Op.TypeArray ? `${keyOf(type.element)}*${type.inst.word(1)}` : type.members.map(keyOf).join();
    const first = getOrInsert(firsts, key, () => type);
    logical.set(type, first);
  }
  return logical;
}
