// The room that a reflected type needs in a buffer.
import { Layouts, type Shape } from "../analysis/layout.js";
import { resolveType, type Reflection, type ResolvedType } from "./types.js";

function shapeOf(reflection: Reflection, type: ResolvedType): Shape<ResolvedType> {
  switch (type.kind) {
    case "vector":
      return type;
    case "matrix": {
      const { element, rows, columns, rowMajor, stride } = type;
      const [count, length] = rowMajor ? [rows, columns] : [columns, rows];
      const line = { kind: "vector", element, count: length, size: length * element.size } as const;
      return { kind: "array", element: line, count, stride };
    }
    case "array": {
      const { element, count, stride } = type;
      return {
        kind: "array",
        element: resolveType(reflection, element),
        count: count === "unbounded" ? 1 : count,
        stride,
      };
    }
    case "struct": {
      const members = type.members.map(({ offset, type }) => ({ offset, type: resolveType(reflection, type) }));
      return { kind: "struct", members };
    }
    default:
      return { kind: "opaque", size: type.size, alignment: Math.max(1, type.size) };
  }
}

/**
 * Gives the size that WebGPU asks of a binding: each struct is padded to its alignment, which is that of std430, and a
 * runtime array has one element.
 */
export function paddedSizes(reflection: Reflection): (type: ResolvedType) => number {
  const layouts = new Layouts<ResolvedType>("std430", (type) => shapeOf(reflection, type));
  return (type) => layouts.of(type).size;
}
