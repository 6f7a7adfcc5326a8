// The parts of composite types, as constant indices select them.
import { Op } from "../../spec/generated/enums.js";
import { resolve, type Node } from "../nodes.js";
import { componentOf } from "../types.js";

/** The value of an integer constant, read as unsigned; `Infinity` for any other node. */
export function unsignedValue({ op, literals }: Node): number {
  if (op === Op.ConstantNull) return 0;
  return op === Op.Constant && (literals.length === 1 || literals[1] === 0) ? literals[0] : Infinity;
}

/** How many members, elements, columns or components a type has; 0 if none, or if that is not known yet. */
export function partCount({ op, args, literals }: Node): number {
  if (op === Op.TypeStruct) return args.length;
  if (op === Op.TypeVector || op === Op.TypeMatrix) return literals[0];
  const length = op === Op.TypeArray ? unsignedValue(resolve(args[1])) : 0;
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

/** Whether, on the way from `type`, an element of an array is chosen by anything but a constant. */
export function indexesArray(type: Node, indices: readonly Node[]): boolean {
  for (const index of indices) {
    const part = partIndex(type, index);
    if (part < 0 && type.op === Op.TypeArray) return true;
    type = componentOf(type, Math.max(part, 0))!;
  }
  return false;
}
