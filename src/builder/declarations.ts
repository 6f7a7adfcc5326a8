// Types, constants and variables.
import { isNumericalType, isScalarType } from "../spec/classes.js";
import { Decoration, Op, StorageClass } from "../spec/generated/enums.js";
import { OperandKind } from "../spec/generated/kinds.js";
import { Section } from "../spec/sections.js";
import type { Builder } from "./builder.js";
import { fault, mismatch } from "./fault.js";
import { named, type Named } from "./ids-and-names.js";
import { instruction, internKey } from "./instructions/emit.js";
import { isPlain } from "./instructions/operands.js";
import type { State } from "./state.js";
import { Type, type ArrayType, type MatrixType, type Members, type StructType, type TypeOptions } from "./types.js";
import type { VectorType } from "./types.js";
import { Value, type In } from "./values.js";

/** What stands for a constant of type `T`: a number, a boolean, or a list or record of its parts. */
export type ConstantOf<T extends Type> =
  | In<T>
  | (T extends VectorType<infer E> | MatrixType<infer E> | ArrayType<infer E> ? readonly ConstantOf<E>[] : never)
  | (T extends StructType<infer M> ? { readonly [K in keyof M]: ConstantOf<Extract<M[K], Type>> } : never);

/** `key` tells the scalar types apart, which spares their frequent uses the work of interning. */
export function scalar(b: Builder, key: number, opcode: Op, width?: number, sign?: number): Type {
  let type = b.state.scalars.get(key);
  if (!type) b.state.scalars.set(key, (type = instruction(b, opcode, [width, sign]) as Type));
  return type;
}

export function int(b: Builder, width: number, signed: boolean): Type {
  if (![8, 16, 32, 64].includes(width)) throw mismatch("an integer's width", "8, 16, 32 or 64", width);
  const sign = signed && b.env.api !== "opencl" ? 1 : 0;
  return scalar(b, 4 * width + sign, Op.TypeInt, width, sign);
}

export function float(b: Builder, width: number): Type {
  if (![16, 32, 64].includes(width)) throw mismatch("a float's width", "16, 32 or 64", width);
  return scalar(b, 4 * width + 2, Op.TypeFloat, width);
}

export function vector(b: Builder, element: Type, count: number): Type {
  if (!isScalarType(b.state.ownType(element).opcode)) throw mismatch("a component", "a scalar type", element);
  if (![2, 3, 4, 8, 16].includes(count)) throw mismatch("a vector's length", "2, 3, 4, 8 or 16", count);
  return b.typeVector(element, count);
}

export function matrix(b: Builder, column: Type, count: number): Type {
  const { kind, element } = b.state.ownType(column);
  if (kind !== "vector" || element.kind !== "float") throw mismatch("a column", "a vector of floats", column);
  if (![2, 3, 4].includes(count)) throw mismatch("the number of columns", "2, 3 or 4", count);
  return b.typeMatrix(column, count);
}

export function array(b: Builder, element: Type, length: number | Value, tag?: string): Type {
  const count = typeof length === "number" ? b.constant(b.u32, length) : length;
  if (!(count instanceof Value) || count.type.kind !== "int" || (b.state.integers.get(count.id) ?? 1) < 1)
    throw mismatch("an array's length", "an integer from 1 on", length);
  return instruction(b, Op.TypeArray, [sized(b, element), count], { tag }) as Type;
}

export function struct(b: Builder, members: Members, { name, tag }: TypeOptions): Type {
  if (!((members as unknown) instanceof Object) || members instanceof Type)
    throw mismatch("a struct's members", "a record or list of types", members);
  const memberNames = Array.isArray(members) ? undefined : Object.keys(members);
  // JavaScript would list such keys first, which would change the layout unseen.
  const number = memberNames?.find((it) => /^\d+$/.test(it));
  if (number !== undefined) throw fault("member", `a member cannot be named ${number}; give a list to number them`);
  return namedStruct(b, Object.values(members), { name, tag, memberNames });
}

function namedStruct(b: Builder, members: readonly Type[], options: TypeOptions): Type {
  const { state } = b;
  const isOpen = (it: Type, i: number): boolean =>
    i === members.length - 1 && state.ownType(it).kind === "runtimeArray";
  members.forEach((it, i) => isOpen(it, i) || sized(b, it));
  const { bound } = state;
  const type = instruction(b, Op.TypeStruct, members, options) as Type;
  if (type.id < bound) return type;
  if (members.at(-1)?.kind === "runtimeArray") state.spareTypes.add(type);
  named(b, type, options);
  options.memberNames?.forEach((name, i) => b.memberName(type, i, name));
  return type;
}

/** A copy of an array or struct with other parts and another tag. */
export function retype(b: Builder, type: Type, parts: readonly Type[], tag?: string): Type {
  const { kind, name, memberNames, operands } = type;
  if (kind === "struct")
    return namedStruct(b, parts, { name, tag, memberNames: memberNames.length > 0 ? memberNames : undefined });
  const length = kind === "array" ? [new Value(operands[1], b.u32, b.state.everywhere)] : [];
  return instruction(b, type.opcode, [...parts, ...length], { tag }) as Type;
}

export function functionType(b: Builder, result: Type, parameters: readonly Type[]): Type {
  if (!Array.isArray(parameters)) throw mismatch("the parameters", "a list of types", parameters);
  return instruction(b, Op.TypeFunction, [
    b.state.ownType(result),
    ...parameters.map((it: Type) => sized(b, it)),
  ]) as Type;
}

/** Throws unless the type can be a part of another. */
export function sized(b: Builder, type: Type): Type {
  if (!/^(void|function|runtimeArray)$/.test(b.state.ownType(type).kind)) return type;
  throw mismatch("an element, member or parameter", "a type that has a size", type);
}

export function forwardPointer(state: State, storage: StorageClass): Type {
  state.requirements.opcode(Op.TypeForwardPointer);
  state.requirements.enumerant(OperandKind.StorageClass, storage);
  const type = openForwardType(state, state.bound++, storage);
  state.write(state.sections[Section.TypesGlobalValues], Op.TypeForwardPointer, 0, 0, [type.id, storage]);
  return type;
}

export function completePointer(state: State, pointer: Type, pointee: Type): Type {
  if (!state.pending.has(state.ownType(pointer).id)) throw mismatch("the pointer", "an open forward pointer", pointer);
  closeForwardType(state, pointer, state.ownType(pointee));
  state.write(state.sections[Section.TypesGlobalValues], Op.TypePointer, 0, pointer.id, pointer.operands);
  return pointer;
}

/** Until it is closed, the pointer type has itself for a pointee. */
export function openForwardType(state: State, id: number, storage: StorageClass): Type {
  const type = new Type(state, id, Op.TypePointer, [storage, id]);
  state.types.set(id, type);
  state.pending.add(id);
  return type;
}

export function closeForwardType(state: State, pointer: Type, element: Type): void {
  Object.assign(pointer, { element, operands: [pointer.storage, element.id] });
  state.pending.delete(pointer.id);
  state.requirements.type(pointer, true);
  state.spareTypes.keep(element);
  state.interned.set(internKey(Op.TypePointer, undefined, pointer.operands), pointer);
}

export function constant(b: Builder, type: Type, value: unknown): Value {
  if (isPlain(value)) return splat(b, type, value);
  if (value instanceof Value && b.state.own(value).type === type && !value.scope.fn) return value as Value;
  const isRecord = type.memberNames.length > 0 && value instanceof Object && !Array.isArray(value);
  const parts = isRecord ? type.memberNames.map((it) => (value as Record<string, unknown>)[it]) : value;
  const hasParts = type.element !== type || type.kind === "struct";
  if (!hasParts || value instanceof Value || !Array.isArray(parts) || parts.length !== type.count)
    throw mismatch("this", `a constant of type ${type.toString()}`, value);
  const values = parts.map((it, i) => constant(b, type.members.at(i) ?? type.element, it));
  const isSpecial = values.some((it) => b.state.specialized.has(it.id));
  return instruction(b, isSpecial ? Op.SpecConstantComposite : Op.ConstantComposite, [type, ...values]) as Value;
}

/** A plain number or boolean as a scalar or vector. */
export function splat(b: Builder, type: Type, value: number | bigint | boolean): Value {
  // A map cannot tell -0 from 0.
  const key = typeof value === "number" && !Object.is(value, -0) ? value : undefined;
  let made = key === undefined ? undefined : type.constants?.get(key);
  if (made) return made;
  if (type.kind === "vector") made = constant(b, type, new Array(type.count).fill(value));
  else if (type.kind === "bool" && typeof value === "boolean")
    made = value ? b.constantTrue(type) : b.constantFalse(type);
  else if (isNumericalType(type.opcode)) made = instruction(b, Op.Constant, [type, value]) as Value;
  else throw mismatch("this", `a value of type ${type.toString()}`, value);
  if (key !== undefined) (type.constants ??= new Map()).set(key, made);
  return made;
}

export function specConstant(b: Builder, type: Type, value: unknown, options: Named & { readonly id?: number }): Value {
  const { id } = options;
  if (id !== undefined && b.state.specIds.has(id))
    throw fault("spec-id", `two specialization constants have the id ${id}`);
  const isBool = b.state.ownType(type).kind === "bool";
  if (isBool && typeof value !== "boolean") throw fault("constant", `${String(value)} is not a boolean`);
  const opcode = !isBool ? Op.SpecConstant : value ? Op.SpecConstantTrue : Op.SpecConstantFalse;
  const made = instruction(b, opcode, isBool ? [type] : [type, value]) as Value;
  if (id !== undefined) {
    b.decorate(made, Decoration.SpecId, id);
    b.state.specIds.add(id);
  }
  return named(b, made, options);
}

export function variable(b: Builder, storage: StorageClass, pointee: Type, initial: unknown): Value {
  if (storage === StorageClass.Function) b.state.inFunction();
  const type = b.pointer(storage, pointee);
  const value = initial === undefined ? undefined : constant(b, pointee, initial);
  return instruction(b, Op.Variable, [type, storage, value]) as Value;
}
