// Pointers: following access chains, and turning places into scalars and back.
import { partCount, partIndex } from "../../ir/facts/composite-indices.js";
import { arrayStrideOf } from "../../ir/facts/layout.js";
import { isBufferClass } from "../../ir/facts/memory.js";
import type { Node } from "../../ir/nodes.js";
import { isArrayType, isBufferAddressType, pointeeOf, viewAs } from "../../ir/types.js";
import { typeOf } from "../../ir/values.js";
import { Op } from "../../spec/generated/enums.js";
import { Kind } from "../kinds.js";
import { isDescriptorTable } from "../runtime/memories.js";
import { partAt, stepOf, type Part } from "../shapes.js";
import type { Generator } from "./generator.js";
import { CLEAN, either, literal, literalValue, scalar, type Scalar } from "./scalars.js";
import type { Index, Place } from "./values.js";

export const moved = (place: Place, part: Part, index?: Index): Place => ({
  ...place,
  ...part,
  indices: index ? [...place.indices, index] : place.indices,
});

export const partOfPlace = (place: Place, index: number): Place => moved(place, partAt(place, index));

/** Any element of an array, column of a matrix or component of a vector. */
export function elementOf(place: Place, value: Scalar, isChecked = true): Place {
  const length = isChecked && place.type.op !== Op.TypeRuntimeArray ? partCount(place.type) : Infinity;
  return moved(place, partAt(place, 0), { value, stride: stepOf(place), length });
}

/** An index of any width as an `int32`. One that does not fit stays out of every range. */
export function asIndex(g: Generator, index: Scalar): Scalar {
  if (index.kind !== Kind.I64) return { ...index, kind: Kind.I32 };
  return g.compute(Kind.I32, `Math.max(-0x80000000,Math.min(Number(${index.code}),0x7fffffff))|0`, [index]);
}

/** A field of the memory of a place, such as a view. */
export const fieldOf = ({ memory }: Place, field: string): string =>
  `${memory}${memory[0] === "k" ? "_" : "."}${field}`;

/** Where it starts in its memory, as an `int32`, in units of `unit` bytes. */
export function offsetOf({ offset, indices, frame }: Place, unit = 1, withFrame = true): string {
  const terms = indices.map(({ value, stride }) => [value.code, stride] as const);
  if (frame > 0 && withFrame) terms.push(["l", frame]);
  const isEven = offset % unit === 0 && terms.every(([, stride]) => stride % unit === 0);
  const scale = isEven ? unit : 1;
  const parts = terms.map(([code, stride]) => (stride === scale ? code : `Math.imul(${code},${stride / scale})`));
  if (offset !== 0 || parts.length === 0) parts.push(literal(offset / scale));
  if (isEven && parts.length === 1) return parts[0];
  return `(${parts.join("+")}${isEven ? "|0" : `>>${31 - Math.clz32(unit)}`})`;
}

/** The same in bytes, as a number that does not wrap. */
const exactOffsetOf = ({ offset, indices }: Place): string =>
  [offset, ...indices.map(({ value, stride }) => `${value.code}*${stride}`)].join("+");

/** Reports a poisoned address, and an index outside an array of fixed length. */
function checkIndices(g: Generator, place: Place): void {
  const { code } = g;
  const { variable, indices } = place;
  g.requireDefined(either(code, [place.poison, ...indices.map(({ value }) => value.poison)]), "an address");
  for (const { value, length } of indices) {
    if (length === Infinity) continue;
    code.effect(
      `if(${value.code}>>>0>=${length})${g.rt}.strayIndex(${g.site({ variable })},l,${value.code},${length})`,
    );
  }
}

/** Reports whatever keeps an access from reaching `size` bytes at a place, where its widest scalar has `unit` bytes. */
export function checkBounds(g: Generator, place: Place, size: number, unit = 1): void {
  // A descriptor that is not there has no harmless value to stand for it.
  if (!g.check && !place.isTable) return;
  checkIndices(g, place);
  const { variable, indices, type } = place;
  // The caller's buffer has been found long enough for all but a runtime array.
  const open = indices.filter(({ length }) => length === Infinity);
  if (place.cells || (variable && open.length === 0)) return;
  const at = g.code.define(Kind.F64, exactOffsetOf(place));
  const alignment = variable ? 1 : unit;
  const faults = [
    `${at}+${size}>${fieldOf(place, "size")}`,
    // The steps of a pointer may be negative, and the index of a runtime array may not.
    ...(variable && open.length === 1 ? [`${open[0].value.code}<0`] : [`${at}<0`]),
    ...(alignment > 1 ? [`${at}%${alignment}!==0`] : []),
  ];
  g.code.effect(
    `if(${faults.join("||")})${g.rt}.strayAccess(${g.site({ variable, type })},l,${place.memory},${at},${size})`,
  );
}

/** From a block in an array of buffers to the buffer itself. */
function enterBuffer(g: Generator, entry: Place): Place {
  checkBounds(g, entry, 4);
  const memory = g.code.define(Kind.Ref, `${fieldOf(entry, "refs")}[${offsetOf(entry, 4)}]`);
  return { ...entry, ...g.shapes.whole(entry.type), memory, indices: [], poison: CLEAN, isTable: false };
}

export function follow(g: Generator, start: Place, indices: readonly Node[]): Place {
  let place = start;
  for (const index of indices) {
    const known = partIndex(place.type, index);
    place = known >= 0 ? partOfPlace(place, known) : elementOf(place, asIndex(g, g.scalar(index)));
    if (place.isTable && place.type.op === Op.TypeStruct) place = enterBuffer(g, place);
  }
  return place;
}

/** The place so many elements on from where a pointer leads. */
export function stepped(g: Generator, pointer: Node, element: Node): Place {
  const value = asIndex(g, g.scalar(element));
  const place = g.place(pointer);
  if (literalValue(value) === 0) return place;
  // From here on the variable's type says nothing of what lies at an offset.
  return {
    ...moved(place, place, { value, stride: strideOfPointer(pointer, place), length: Infinity }),
    variable: undefined,
  };
}

export const strideOfPointer = (pointer: Node, { layout }: Place): number =>
  arrayStrideOf(typeOf(pointer)) ?? layout.size;

/** A pointer as a value that can be stored, chosen or passed. */
export function pointerScalars(g: Generator, place: Place): Scalar[] {
  const { code } = g;
  if (place.base !== undefined) {
    const address = `BigInt.asIntN(64,${place.base}+BigInt(${exactOffsetOf(place)}))`;
    const poisons = [place.poison, ...place.indices.map(({ value }) => value.poison)];
    return [scalar(Kind.I64, code.define(Kind.I64, address), either(code, poisons))];
  }
  // Nothing will know the arrays that it lies in.
  if (g.check) checkIndices(g, place);
  g.machine.memories.noteAccess(place, true);
  return [scalar(Kind.Ref, place.memory), scalar(Kind.I32, code.define(Kind.I32, offsetOf(place)))];
}

/** The reverse, for a pointer of this type. */
export function placeFromScalars(g: Generator, type: Node, [first, second]: readonly Scalar[]): Place {
  const { code, shapes } = g;
  const pointee = pointeeOf(type)!;
  const common = { storage: viewAs(type, "pointer").storageClass, variable: undefined, frame: 0, poison: first.poison };
  const at = (value: Scalar): Index[] => [{ value, stride: 1, length: Infinity }];
  if (!isBufferAddressType(type)) {
    const isTable = isDescriptorTable(common.storage, pointee);
    const part =
      isTable && isArrayType(pointee) && isBufferClass(common.storage) ? shapes.table(pointee) : shapes.whole(pointee);
    const memory = code.define(Kind.Ref, `${first.code}??${code.ref(g.machine.memories.nowhere)}`);
    return { ...common, ...part, memory, indices: at(second), isTable };
  }
  return {
    ...common,
    ...shapes.whole(pointee),
    memory: code.define(Kind.Ref, `${g.rt}.memoryAt(${first.code})`),
    base: code.define(Kind.I64, `${first.code}-BigInt.asIntN(32,${first.code})`),
    indices: at(scalar(Kind.I32, code.define(Kind.I32, `Number(BigInt.asIntN(32,${first.code}))|0`))),
  };
}
