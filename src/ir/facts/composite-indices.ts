// How many parts a composite type has, and which of them the indices of an access chain select.
import { Op } from "../../spec/generated/enums.js";
import { asConstant, asTypeArray } from "../generated/operands.js";
import { resolve, type Node } from "../nodes.js";
import { componentOf, hasLanes } from "../types.js";

/** The value of an integer constant, read as unsigned; `Infinity` for any other node. */
export function unsignedValue(node: Node): number {
  if (node.op !== Op.Constant) return node.op === Op.ConstantNull ? 0 : Infinity;
  const [low, high = 0] = asConstant(node).value;
  return high === 0 ? low : Infinity;
}

/** How many members, elements, columns or components a type has; 0 if none, or if that is not known yet. */
export function partCount(type: Node): number {
  // The folder asks this of most nodes, and a view of a struct would copy its members each time.
  if (type.op === Op.TypeStruct) return type.argCount;
  if (hasLanes(type)) return type.literals[0];
  const length = type.op === Op.TypeArray ? unsignedValue(asTypeArray(type).length) : 0;
  return length === Infinity ? 0 : length;
}

/** The part of `type` that an index selects, or -1 unless it is a constant in range. */
export function partIndex(type: Node, index: Node): number {
  const value = unsignedValue(resolve(index));
  return value < partCount(type) ? value : -1;
}

/** The indices as the literals of an `OpCompositeExtract` from `type`, if they can be. */
export function literalPath(type: Node, indices: readonly Node[]): number[] | null {
  const path: number[] = [];
  for (let i = 0; i < indices.length; i++) {
    const part = partIndex(type, indices[i]);
    if (part < 0) return null;
    path.push(part);
    type = componentOf(type, part)!;
  }
  return path;
}

/** The type of the part of `type` that an index selects. Only a struct's members differ, and those need a constant. */
export const indexedType = (type: Node, index: Node): Node => componentOf(type, Math.max(partIndex(type, index), 0))!;

/** The type at the end of a path of literal indices. */
export const typeAtPath = (type: Node, path: readonly number[]): Node =>
  path.reduce((outer, index) => componentOf(outer, index)!, type);

/** Whether, on the way from `type`, an element of an array is chosen by anything but a constant. */
export function indexesArray(type: Node, indices: readonly Node[]): boolean {
  for (const index of indices) {
    if (type.op === Op.TypeArray && partIndex(type, index) < 0) return true;
    type = indexedType(type, index);
  }
  return false;
}
