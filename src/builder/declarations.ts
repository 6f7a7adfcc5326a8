// Types, constants and variables.
import { Op, StorageClass } from "../spec/generated/enums.js";
import { OperandKind } from "../spec/generated/kinds.js";
import { Section } from "../spec/sections.js";
import { Emitter, internKey, type BuilderOptions } from "./instructions/emit.js";
import { fault, mismatch } from "./fault.js";
import type { GlslInstructions, Instructions, OpenClInstructions } from "./generated/instructions.js";
import { installOpcodes, methodsOfSet } from "./instructions/method.js";
import { Type, type ArrayType, type BoolType, type FloatType, type FunctionType, type IntType } from "./types.js";
import type { MatrixType, Members, PointerType, RuntimeArrayType, ScalarType, StructType } from "./types.js";
import type { TypeOptions, Unchecked, VectorType, VoidType } from "./types.js";
import { Value, type In, type Pointer } from "./values.js";

/** What stands for a constant of type `T`: a number, a boolean, or a list or record of its parts. */
export type ConstantOf<T extends Type> =
  | In<T>
  | (T extends VectorType<infer E> | MatrixType<infer E> | ArrayType<infer E> ? readonly ConstantOf<E>[] : never)
  | (T extends StructType<infer M> ? { readonly [K in keyof M]: ConstantOf<Extract<M[K], Type>> } : never);

let isInstalled = false;

/** Holds the generated methods, which are made when the first builder is. */
class Generated extends Emitter {
  constructor(options?: BuilderOptions) {
    if (!isInstalled) installOpcodes(Generated.prototype);
    isInstalled = true;
    super(options);
  }
}

const WithInstructions = Generated as new (options?: BuilderOptions) => Emitter & Instructions;

export class TypeBuilder extends WithInstructions {
  /** The scalar types, by width and a small number for the kind. */
  private readonly scalars = new Map<number, Type>();
  private glslMethods: GlslInstructions | undefined = undefined;
  private openclMethods: OpenClInstructions | undefined = undefined;

  /** The instructions of GLSL.std.450. */
  get glsl(): GlslInstructions {
    return (this.glslMethods ??= methodsOfSet(this, "GLSL.std.450") as GlslInstructions);
  }
  /** The instructions of OpenCL.std. */
  get opencl(): OpenClInstructions {
    return (this.openclMethods ??= methodsOfSet(this, "OpenCL.std") as OpenClInstructions);
  }

  get void(): VoidType {
    return this.scalar(0, Op.TypeVoid) as VoidType;
  }
  get bool(): BoolType {
    return this.scalar(1, Op.TypeBool) as BoolType;
  }
  get u8(): IntType<8, false> {
    return this.int(8, false);
  }
  get i8(): IntType<8, true> {
    return this.int(8, true);
  }
  get u16(): IntType<16, false> {
    return this.int(16, false);
  }
  get i16(): IntType<16, true> {
    return this.int(16, true);
  }
  get u32(): IntType<32, false> {
    return this.int(32, false);
  }
  get i32(): IntType<32, true> {
    return this.int(32, true);
  }
  get u64(): IntType<64, false> {
    return this.int(64, false);
  }
  get i64(): IntType<64, true> {
    return this.int(64, true);
  }
  get f16(): FloatType<16> {
    return this.float(16);
  }
  get f32(): FloatType<32> {
    return this.float(32);
  }
  get f64(): FloatType<64> {
    return this.float(64);
  }

  /** OpenCL's integers have no sign, so there a signed type is the unsigned one, and takes negative constants too. */
  int<W extends number, S extends boolean>(width: W, signed: S): IntType<W, S> {
    if (![8, 16, 32, 64].includes(width)) throw mismatch("an integer's width", "8, 16, 32 or 64", width);
    const sign = signed && this.env.api !== "opencl" ? 1 : 0;
    return this.scalar(4 * width + sign, Op.TypeInt, width, sign) as IntType<W, S>;
  }

  float<W extends number>(width: W): FloatType<W> {
    if (![16, 32, 64].includes(width)) throw mismatch("a float's width", "16, 32 or 64", width);
    return this.scalar(4 * width + 2, Op.TypeFloat, width) as FloatType<W>;
  }

  vector<E extends ScalarType, N extends number>(element: E, count: N): VectorType<E, N>;
  /** @internal */
  vector(element: Type, count: number): Type;
  vector(element: Type, count: number): Type {
    if (!/^(bool|int|float)$/.test(this.checked(element).kind)) throw mismatch("a component", "a scalar type", element);
    if (![2, 3, 4, 8, 16].includes(count)) throw mismatch("a vector's length", "2, 3, 4, 8 or 16", count);
    return this.instruction(Op.TypeVector, [element, count]) as Type;
  }

  matrix<C extends VectorType<FloatType>, N extends number>(column: C, count: N): MatrixType<C, N>;
  /** @internal */
  matrix(column: Type, count: number): Type;
  matrix(column: Type, count: number): Type {
    const { kind, element } = this.checked(column);
    if (kind !== "vector" || element.kind !== "float") throw mismatch("a column", "a vector of floats", column);
    if (![2, 3, 4].includes(count)) throw mismatch("the number of columns", "2, 3 or 4", count);
    return this.instruction(Op.TypeMatrix, [column, count]) as Type;
  }

  /** `length` is a number, or a constant or specialization constant. */
  array<E extends Type>(element: E, length: number | Value<IntType>, { tag }: TypeOptions = {}): ArrayType<E> {
    const count = typeof length === "number" ? this.constant(this.u32, length) : length;
    if (!(count instanceof Value) || (count.type as Type).kind !== "int" || (this.integers.get(count.id) ?? 1) < 1)
      throw mismatch("an array's length", "an integer from 1 on", length);
    return this.instruction(Op.TypeArray, [this.sized(element), count], { tag }) as ArrayType<E>;
  }

  runtimeArray<E extends Type>(element: E, { tag }: TypeOptions = {}): RuntimeArrayType<E> {
    return this.instruction(Op.TypeRuntimeArray, [this.sized(element)], { tag }) as RuntimeArrayType<E>;
  }

  /**
   * A struct of named or numbered members. The same members, name and tag give the same type.
   * One that ends in a runtime array is written only if something uses or decorates it.
   * @example
   * const b = new Builder();
   * assert.equal(`${b.struct({ mass: b.f32 }, { name: "Body" })}`, "Body { mass: f32 }");
   */
  struct<const M extends Members>(members: M, { name, tag }: TypeOptions = {}): StructType<M> {
    if (!((members as unknown) instanceof Object) || members instanceof Type)
      throw mismatch("a struct's members", "a record or list of types", members);
    const memberNames = Array.isArray(members) ? undefined : Object.keys(members);
    // JavaScript would list such keys first, which would change the layout unseen.
    const number = memberNames?.find((it) => /^\d+$/.test(it));
    if (number !== undefined) throw fault("member", `a member cannot be named ${number}; give a list to number them`);
    return this.namedStruct(Object.values(members), { name, tag, memberNames }) as StructType<M>;
  }

  pointer<T extends Type>(storage: StorageClass, pointee: T): PointerType<T> {
    return this.instruction(Op.TypePointer, [storage, this.checked(pointee)]) as PointerType<T>;
  }

  functionType<R extends Type, const P extends readonly Type[]>(result: R, parameters: P): FunctionType<R, P> {
    if (!Array.isArray(parameters)) throw mismatch("the parameters", "a list of types", parameters);
    const types = [this.checked(result), ...(parameters as P).map((it) => this.sized(it))];
    return this.instruction(Op.TypeFunction, types) as FunctionType<R, P>;
  }

  /** A pointer type for a struct that points to itself. `completePointer` says what it points to. */
  forwardPointer(storage: StorageClass): PointerType<Unchecked> {
    this.requirements.opcode(Op.TypeForwardPointer);
    this.requirements.enumerant(OperandKind.StorageClass, storage);
    const type = this.forwardType(this.bound++, storage);
    this.write(this.sections[Section.TypesGlobalValues], Op.TypeForwardPointer, 0, 0, [type.id, storage]);
    return type as PointerType;
  }

  completePointer<T extends Type>(pointer: PointerType, pointee: T): PointerType<T> {
    if (!this.pending.has(this.checked(pointer).id)) throw mismatch("the pointer", "an open forward pointer", pointer);
    this.closeForwardType(pointer, this.checked(pointee));
    this.write(this.sections[Section.TypesGlobalValues], Op.TypePointer, 0, pointer.id, pointer.operands);
    return pointer as PointerType<T>;
  }

  /** @internal */
  forwardType(id: number, storage: StorageClass): Type {
    const type = new Type(this, id, Op.TypePointer, [storage, id]);
    this.types.set(id, type);
    this.pending.add(id);
    return type;
  }

  /** @internal */
  closeForwardType(pointer: Type, element: Type): void {
    Object.assign(pointer, { element, operands: [pointer.storage, element.id] });
    this.pending.delete(pointer.id);
    this.requirements.type(pointer, true);
    this.spareTypes.keep(element);
    this.interned.set(internKey(Op.TypePointer, undefined, pointer.operands), pointer);
  }

  /** @internal A copy of an array or struct with other parts and another tag. */
  retype(type: Type, parts: readonly Type[], tag?: string): Type {
    const { kind, name, memberNames, operands } = type;
    if (kind === "struct")
      return this.namedStruct(parts, { name, tag, memberNames: memberNames.length > 0 ? memberNames : undefined });
    const length = kind === "array" ? [new Value(operands[1], this.u32, this.everywhere)] : [];
    return this.instruction(type.opcode, [parts[0], ...length], { tag }) as Type;
  }

  /**
   * The constant of this type and value. One number fills a whole vector.
   * A float is rounded to the nearest; a number outside the type's range is an error.
   * @example
   * const b = new Builder();
   * assert.equal(b.constant(b.u32, 7), b.constant(b.u32, 7n));
   * assert.throws(() => b.constant(b.u8, 256), /256 does not fit in u8/);
   */
  constant<T extends Type>(type: T, value: NoInfer<ConstantOf<T>>): Value<T> {
    return this.constantOf(this.checked(type), value) as Value<T>;
  }

  /** @internal A plain number or boolean as a scalar or vector. */
  splat(type: Type, value: number | bigint | boolean): Value {
    // A map cannot tell -0 from 0.
    const key = typeof value === "number" && !Object.is(value, -0) ? value : undefined;
    let constant = key === undefined ? undefined : type.constants?.get(key);
    if (constant) return constant;
    if (type.kind === "vector") constant = this.constantOf(type, new Array(type.count).fill(value));
    else if (type.kind === "bool" && typeof value === "boolean")
      constant = this.instruction(value ? Op.ConstantTrue : Op.ConstantFalse, [type]) as Value;
    else if (type.kind === "int" || type.kind === "float")
      constant = this.instruction(Op.Constant, [type, value]) as Value;
    else throw mismatch("this", `a value of type ${type.toString()}`, value);
    if (key !== undefined) (type.constants ??= new Map()).set(key, constant);
    return constant;
  }

  /** A variable of the current function if `storage` is `Function`, and otherwise of the module. */
  variable<T extends Type>(storage: StorageClass, pointee: T, initial?: NoInfer<ConstantOf<T>>): Pointer<T> {
    if (storage === StorageClass.Function) this.inFunction();
    const type = this.pointer(storage, pointee);
    const value = initial === undefined ? undefined : this.constantOf(pointee, initial);
    return this.instruction(Op.Variable, [type, storage, value]) as Pointer<T>;
  }

  /** @internal What `Value.member` and `Value.at` emit. */
  partOf(whole: Value, index: unknown): unknown {
    if (whole.type.kind === "pointer") return this.instruction(Op.AccessChain, [whole, index]);
    const fixed = index instanceof Value ? this.integers.get(this.own(index).id) : Number(index);
    if (fixed !== undefined) return this.instruction(Op.CompositeExtract, [whole, fixed]);
    if (whole.type.kind === "vector") return this.instruction(Op.VectorExtractDynamic, [whole, index]);
    throw fault("operand", `a computed index needs a pointer; store the ${whole.type.toString()} in a local first`);
  }

  private constantOf(type: Type, value: unknown): Value {
    if (typeof value === "number" || typeof value === "bigint" || typeof value === "boolean")
      return this.splat(type, value);
    if (value instanceof Value && this.own(value).type === type && !value.scope.fn) return value as Value;
    const isRecord = type.memberNames.length > 0 && value instanceof Object && !Array.isArray(value);
    const parts = isRecord ? type.memberNames.map((it) => (value as Record<string, unknown>)[it]) : value;
    if (
      !Array.isArray(parts) ||
      value instanceof Value ||
      parts.length !== type.count ||
      (type.element === type && type.kind !== "struct")
    )
      throw mismatch("this", `a constant of type ${type.toString()}`, value);
    const values = parts.map((it, i) => this.constantOf(type.members.at(i) ?? type.element, it));
    const isSpecial = values.some((it) => this.specialized.has(it.id));
    return this.instruction(isSpecial ? Op.SpecConstantComposite : Op.ConstantComposite, [type, ...values]) as Value;
  }

  private namedStruct(members: readonly Type[], options: TypeOptions): Type {
    members.forEach((it, i) =>
      i === members.length - 1 && this.checked(it).kind === "runtimeArray" ? it : this.sized(it),
    );
    const { bound } = this;
    const type = this.instruction(Op.TypeStruct, members, options) as Type;
    if (type.id < bound) return type;
    if (members.at(-1)?.kind === "runtimeArray") this.spareTypes.add(type);
    if (options.name !== undefined) {
      this.instruction(Op.Name, [type, options.name]);
      if (!this.named.has(options.name)) this.named.set(options.name, type);
    }
    options.memberNames?.forEach((name, i) => this.instruction(Op.MemberName, [type, i, name]));
    return type;
  }

  private scalar(key: number, opcode: Op, width?: number, sign?: number): Type {
    let type = this.scalars.get(key);
    if (!type) this.scalars.set(key, (type = this.instruction(opcode, [width, sign]) as Type));
    return type;
  }

  /** @internal */
  checked(type: Type): Type {
    if (type instanceof Type) return this.own(type);
    throw mismatch("this", "a type", type);
  }

  private sized(type: Type): Type {
    if (!/^(void|function|runtimeArray)$/.test(this.checked(type).kind)) return type;
    throw mismatch("an element, member or parameter", "a type that has a size", type);
  }
}
