// Between the scalars of generated code and the values that a caller gives and gets.
import { SpirvError } from "../../error.js";
import { partCount } from "../../ir/facts/composite-indices.js";
import type { Node } from "../../ir/nodes.js";
import { componentOf, hasLanes, isPointerType, laneCount, scalarTypeOf, viewOf } from "../../ir/types.js";
import { isCompositeType } from "../../spec/classes.js";
import { Op } from "../../spec/generated/enums.js";
import { float16Bits, float16Value } from "../../text/float-formats.js";
import { printable } from "../../text/printable.js";
import { Kind, sizeOf } from "../kinds.js";
import type { Value } from "../options.js";
import { VIEWS, type Memory } from "./memory.js";

export type HostScalar = number | bigint | boolean;

export const memberName = (struct: Node, index: number): string => struct.memberNames[index] || `member${index}`;

/** An int as its type reads it. */
export function asDeclared(type: Node, value: HostScalar): HostScalar {
  const view = viewOf(type);
  if (!isPointerType(type) && (view.kind !== "int" || view.isSigned)) return value;
  const spare = 32 - type.literals[0];
  return typeof value === "bigint" ? BigInt.asUintN(64, value) : ((value as number) << spare) >>> spare;
}

export function hostValue(whole: Node, scalars: readonly HostScalar[]): Value {
  let next = 0;
  function take(type: Node): Value {
    if (!isCompositeType(type.op)) return asDeclared(type, scalars[next++]);
    if (hasLanes(type)) return Array.from({ length: laneCount(type) }, () => take(scalarTypeOf(type)));
    const parts = Array.from({ length: partCount(type) }, (_, i) => take(componentOf(type, i)!));
    return type.op === Op.TypeStruct ? Object.fromEntries(parts.map((it, i) => [memberName(type, i), it])) : parts;
  }
  return take(whole);
}

const wrong = (name: string, wanted: string): SpirvError =>
  new SpirvError("run/input", printable(`the input ${name} must be ${wanted}`));

/** The reverse. `name` is for the error if the value has another shape. */
export function scalarsOf(type: Node, value: unknown, name: string, scalars: HostScalar[] = []): HostScalar[] {
  if (!isCompositeType(type.op)) {
    if (typeof value !== "number" && typeof value !== "bigint" && typeof value !== "boolean")
      throw wrong(name, "a number");
    if (type.op === Op.TypeInt && typeof value === "number" && !Number.isInteger(value))
      throw wrong(name, "a whole number");
    scalars.push(value);
  } else if (type.op === Op.TypeStruct) {
    if (typeof value !== "object" || value === null) throw wrong(name, "an object");
    for (let i = 0; i < type.argCount; i++) {
      const member = memberName(type, i);
      scalarsOf(type.arg(i), (value as Record<string, unknown>)[member], `${name}.${member}`, scalars);
    }
  } else {
    const count = hasLanes(type) ? laneCount(type) : partCount(type);
    const part = hasLanes(type) ? scalarTypeOf(type) : componentOf(type)!;
    const list = value as ArrayLike<unknown> | undefined;
    if (list?.length !== count) throw wrong(name, `a list of ${count}`);
    for (let i = 0; i < count; i++) scalarsOf(part, list[i], name, scalars);
  }
  return scalars;
}

/** One of the `VIEWS` of a memory. */
export type View = Record<number, unknown>;

export function readSlot(view: View, kind: Kind, index: number): HostScalar {
  const value = view[index] as number;
  return kind === Kind.Bool ? value !== 0 : kind === Kind.F16 ? float16Value(value) : value;
}

export function writeSlot(view: View, kind: Kind, index: number, value: HostScalar): void {
  view[index] = kind === Kind.I64 ? BigInt(value) : kind === Kind.F16 ? float16Bits(Number(value)) : Number(value);
}

export const readScalar = (memory: Memory, kind: Kind, at: number): HostScalar =>
  readSlot(memory[VIEWS[kind]], kind, at / sizeOf(kind));

export const writeScalar = (memory: Memory, kind: Kind, at: number, value: HostScalar): void =>
  writeSlot(memory[VIEWS[kind]], kind, at / sizeOf(kind), value);
