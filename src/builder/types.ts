// Types as values. Each is made from the words that declare it, and belongs to one builder.
import { Dim, FPEncoding, Op, StorageClass } from "../spec/generated/enums.js";
import { opName } from "../spec/names.js";
import type { State } from "./state.js";
import type { Value } from "./values.js";

const KINDS = {
  [Op.TypeVoid]: "void",
  [Op.TypeBool]: "bool",
  [Op.TypeInt]: "int",
  [Op.TypeFloat]: "float",
  [Op.TypeVector]: "vector",
  [Op.TypeMatrix]: "matrix",
  [Op.TypeArray]: "array",
  [Op.TypeRuntimeArray]: "runtimeArray",
  [Op.TypeStruct]: "struct",
  [Op.TypePointer]: "pointer",
  [Op.TypeFunction]: "function",
  [Op.TypeImage]: "image",
  [Op.TypeSampler]: "sampler",
  [Op.TypeSampledImage]: "sampledImage",
} as const;

/** What a `Type` is; `"other"` for one that has no interface of its own. */
export type TypeKind = (typeof KINDS)[keyof typeof KINDS] | "other";

/** What tells a type from others of the same structure. */
export interface TypeOptions {
  /** Keeps the type apart from those with another tag, so that it can have decorations of its own. */
  readonly tag?: string;
  /** The debug name of a struct. */
  readonly name?: string;
  /** @internal */
  readonly memberNames?: readonly string[];
}

/**
 * A SPIR-V type. One builder gives the same object for the same type; `equals` also works across builders.
 * @example
 * const [a, b] = [new Builder(), new Builder()];
 * assert.equal(`${a.array(a.vector(a.f32, 4), 3)}`, "array<vec4<f32>, 3>");
 * assert.ok(a.vector(a.f32, 4).equals(b.vector(b.f32, 4)));
 */
export class Type {
  /** @internal */
  readonly owner: State;
  readonly id: number;
  readonly opcode: Op;
  readonly kind: TypeKind;
  /** The words of its declaration after the result id. */
  readonly operands: readonly number[];
  /** The bits of an integer or float. */
  readonly width: number;
  readonly signed: boolean;
  /** The component, column, element, pointee, return type, sampled type or image; otherwise the type itself. */
  readonly element: Type;
  /** Components, columns, elements or members; 1 for a scalar, and -1 where it is not fixed. */
  readonly count: number;
  /** A struct's members, or a function's parameters. */
  readonly members: readonly Type[];
  readonly memberNames: readonly string[];
  readonly name: string | undefined;
  readonly tag: string | undefined;
  /** A pointer's storage class. */
  readonly storage: StorageClass | undefined;
  /** @internal Its constants by the number that was given. */
  constants: Map<number, Value> | undefined = undefined;
  private memberIndices: Map<string, number> | undefined = undefined;

  /** @internal */
  constructor(owner: State, id: number, opcode: Op, operands: readonly number[], options: TypeOptions = {}) {
    const kind = (KINDS as Partial<Record<Op, TypeKind>>)[opcode] ?? "other";
    const isNumber = kind === "int" || kind === "float";
    const isPointer = kind === "pointer" || opcode === Op.TypeUntypedPointerKHR;
    const isPlain = isNumber || kind === "struct" || (kind === "other" && !isCooperative(opcode));
    const typeAt = (word: number): Type => owner.types.get(word) ?? this;
    this.owner = owner;
    this.id = id;
    this.opcode = opcode;
    this.kind = kind;
    this.operands = operands;
    this.width = isNumber ? operands[0] : 0;
    this.signed = kind === "int" && operands[1] !== 0;
    this.element = isPlain ? this : typeAt(operands[isPointer ? 1 : 0]);
    this.members = kind === "struct" ? operands.map(typeAt) : kind === "function" ? operands.slice(1).map(typeAt) : [];
    if (kind === "vector" || kind === "matrix") this.count = operands[1];
    else if (kind === "array") this.count = owner.integers.get(operands[1]) ?? -1;
    else this.count = kind === "struct" ? operands.length : isNumber || kind === "bool" ? 1 : -1;
    this.memberNames = options.memberNames ?? [];
    this.name = options.name;
    this.tag = options.tag;
    this.storage = isPointer ? operands[0] : undefined;
  }

  /** The component of a vector or matrix; otherwise the type itself. */
  get scalar(): Type {
    if (this.kind === "matrix") return this.element.element;
    return this.kind === "vector" || isCooperative(this.opcode) ? this.element : this;
  }

  /** @internal */
  get described(): string {
    return `the type ${this.toString()}`;
  }

  /** @internal The first member of that name, or -1. */
  indexOfMember(name: string): number {
    this.memberIndices ??= new Map(this.memberNames.map((it, i) => [it, i] as const).reverse());
    return this.memberIndices.get(name) ?? -1;
  }

  /** Whether both have the same structure, names and tags. */
  equals(other: Type): boolean {
    const seen = new Map<Type, Set<Type>>();
    for (const pairs: [Type, Type][] = [[this, other]]; pairs.length > 0;) {
      const [a, b] = pairs.pop() as [Type, Type];
      if (a === b || seen.get(a)?.has(b)) continue;
      if (!(b instanceof Type) || a.outline() !== b.outline()) return false;
      seen.set(a, (seen.get(a) ?? new Set<Type>()).add(b));
      pairs.push([a.element, b.element]);
      a.members.forEach((member, i) => pairs.push([member, b.members[i]]));
    }
    return true;
  }

  toString(): string {
    return this.print([]);
  }

  /** Everything about it but the types that it holds. */
  private outline(): string {
    const { kind, opcode, operands, count, storage, members, memberNames, name, tag } = this;
    const isLiteral = this.element === this && kind !== "struct";
    const rest = isLiteral ? operands : kind === "image" ? operands.slice(1) : [];
    const sizes = kind === "array" || isCooperative(opcode) ? operands.slice(1) : [];
    const fixed = sizes.map((id) => this.owner.integers.get(id) ?? `%${id}`);
    return JSON.stringify([opcode, rest, fixed, count, storage, members.length, memberNames, name, tag]);
  }

  private print(outer: readonly Type[]): string {
    if (outer.includes(this) || outer.length > 16) return this.name ?? "...";
    const part = (type: Type): string => type.print([...outer, this]);
    return this.spell(part) + (this.tag === undefined ? "" : ` @${this.tag}`);
  }

  private spell(part: (type: Type) => string): string {
    const { kind, width, element, count, operands, memberNames } = this;
    switch (kind) {
      case "int":
        return `${this.signed ? "i" : "u"}${width}`;
      case "float":
        return operands.length > 1 ? FPEncoding[operands[1]] : `f${width}`;
      case "vector":
        return `vec${count}<${part(element)}>`;
      case "matrix":
        return `mat${count}x${element.count}<${part(this.scalar)}>`;
      case "array":
        return `array<${part(element)}, ${count < 0 ? `%${operands[1]}` : count}>`;
      case "runtimeArray":
        return `array<${part(element)}>`;
      case "struct": {
        const members = this.members.map((it, i) => (memberNames[i] ? `${memberNames[i]}: ` : "") + part(it));
        return `${this.name ?? "struct"} { ${members.join(", ")} }`;
      }
      case "pointer":
        return `ptr<${StorageClass[operands[0]]}, ${part(element)}>`;
      case "function":
        return `(${this.members.map(part).join(", ")}) => ${part(element)}`;
      case "image":
        return `image<${part(element)}, ${Dim[operands[1]]}, ${operands.slice(2).join(", ")}>`;
      case "sampledImage":
        return `sampled<${part(element)}>`;
      case "other":
        return opName(this.opcode).slice("OpType".length);
      default:
        return kind;
    }
  }
}

export const isArray = (type: Type): boolean => type.kind === "array" || type.kind === "runtimeArray";

/** Types that arithmetic treats like vectors, though their size is an id. */
const isCooperative = (opcode: Op): boolean =>
  opcode === Op.TypeCooperativeMatrixKHR || opcode === Op.TypeCooperativeMatrixNV || opcode === Op.TypeVectorIdEXT;

/** `b.void`. */
export interface VoidType extends Type {
  readonly kind: "void";
}
/** `b.bool`. */
export interface BoolType extends Type {
  readonly kind: "bool";
}
/** An integer of `W` bits, signed if `S`. */
export interface IntType<W extends number = number, S extends boolean = boolean> extends Type {
  readonly kind: "int";
  readonly width: W;
  readonly signed: S;
}
/** A float of `W` bits. */
export interface FloatType<W extends number = number> extends Type {
  readonly kind: "float";
  readonly width: W;
}
/** A bool, an integer or a float. */
export type ScalarType = BoolType | IntType | FloatType;
/** `N` components of type `E`. */
export interface VectorType<E extends Type = Type, N extends number = number> extends Type {
  readonly kind: "vector";
  readonly element: E;
  readonly count: N;
}
/** `N` columns of type `C`. */
export interface MatrixType<C extends Type = VectorType<FloatType>, N extends number = number> extends Type {
  readonly kind: "matrix";
  readonly element: C;
  readonly count: N;
}
/** An array of `E` whose length is a constant. */
export interface ArrayType<E extends Type = Type> extends Type {
  readonly kind: "array";
  readonly element: E;
}
/** An array of `E` whose length is known only at run time. */
export interface RuntimeArrayType<E extends Type = Type> extends Type {
  readonly kind: "runtimeArray";
  readonly element: E;
}
/** The members of a struct, by name or by position. */
export type Members = Readonly<Record<string, Type>> | readonly Type[];
/** A struct with the members `M`. */
export interface StructType<M = Members> extends Type {
  readonly kind: "struct";
  /** Only for the type checker. */
  readonly shape?: M;
}
/** A pointer to a `T`. */
export interface PointerType<T extends Type = Type> extends Type {
  readonly kind: "pointer";
  readonly element: T;
  readonly storage: StorageClass;
}
/** A function from the parameters `P` to the result `R`. */
export interface FunctionType<R extends Type = Type, P extends readonly Type[] = readonly Type[]> extends Type {
  readonly kind: "function";
  readonly element: R;
  readonly members: P;
}
/** An image whose texels have components of type `S`. */
export interface ImageType<S extends Type = Type> extends Type {
  readonly kind: "image";
  readonly element: S;
}
/** A sampler. */
export interface SamplerType extends Type {
  readonly kind: "sampler";
}
/** An image of type `I` with its sampler. */
export interface SampledImageType<I extends Type = ImageType> extends Type {
  readonly kind: "sampledImage";
  readonly element: I;
}

/** An integer, or a vector of them. */
export type Ints = IntType | VectorType<IntType>;
/** A float, or a vector of them. */
export type Floats = FloatType | VectorType<FloatType>;
/** A bool, or a vector of them. */
export type Bools = BoolType | VectorType<BoolType>;
/** A type that only the run-time checks know. Its values go anywhere. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
export type Unchecked = any;
/** The component of a vector or matrix; otherwise `T` itself. */
export type ScalarOf<T> = T extends MatrixType<VectorType<infer E>> ? E : T extends VectorType<infer E> ? E : T;
/** `E`, or a vector of it as long as `T`. */
export type Lanes<T, E extends Type> = T extends VectorType<Type, infer N> ? VectorType<E, N> : E;
/** `T` with either signedness. */
export type AnySign<T> = ScalarOf<T> extends IntType<infer W> ? Lanes<T, IntType<W>> : never;
/** What `Value.at` can index. */
export type Indexable = VectorType | MatrixType<Type> | ArrayType | RuntimeArrayType;
/** The element, component or column of `T`. */
export type PartOf<T> = T extends Indexable ? T["element"] : Unchecked;
/** The component type of an image's texels. */
export type TexelOf<T> = T extends SampledImageType<ImageType<infer S>> | ImageType<infer S> ? S : Unchecked;
/** The members of the struct `T`. */
export type MembersOf<T> = T extends StructType<infer M> ? M : never;
