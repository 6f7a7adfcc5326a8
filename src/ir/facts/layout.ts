// Sizes, offsets and strides of the IR's types. This file describes them to the layout engine in `analysis/layout.ts`.
import { checkRules, Layouts, type LayoutOptions, type LayoutRules } from "../../analysis/layout.js";
import type { MatrixStorage, MemberShape, Shape, TypeLayout } from "../../analysis/layout.js";
import { Decoration, Op } from "../../spec/generated/enums.js";
import { findDecoration, type Attribute } from "../attributes.js";
import { constantValue } from "../constants.js";
import { resolve, type Node } from "../nodes.js";
import { viewAs, viewOf } from "../types.js";
import { badArgument } from "../values.js";
import { findMemberDecoration } from "./decorations.js";

/** How the matrices in a member of a struct lie, by that member's decorations. */
export const matrixStorageOf = (struct: Node, member: number): MatrixStorage => ({
  rowMajor: findMemberDecoration(struct, Decoration.RowMajor, member) !== undefined,
  matrixStride: numberIn(findMemberDecoration(struct, Decoration.MatrixStride, member)) || undefined,
});

/** The `ArrayStride` of an array or a pointer type. */
export const arrayStrideOf = (type: Node): number | undefined => numberIn(findDecoration(type, Decoration.ArrayStride));

const numberIn = (decoration: Attribute | undefined): number | undefined => decoration?.literals.at(0);

/** How many elements an array has; 0 for a runtime array, and for one whose length is not yet specialized. */
export function lengthOf(array: Node): number {
  const { length } = viewAs(array, "array");
  return Number((length && constantValue(length)) ?? 0);
}

export function shapeOf(type: Node): Shape<Node> {
  const view = viewOf(type);
  switch (view.kind) {
    case "bool":
    case "pointer":
      return { kind: view.kind };
    case "int":
    case "float":
      return { kind: "scalar", width: view.width };
    case "vector":
      return { kind: "vector", element: view.scalar, count: view.count };
    case "matrix":
      return { kind: "matrix", element: view.scalar, columns: view.columns, rows: view.rows };
    case "array":
      return { kind: "array", element: view.element, count: lengthOf(type), stride: arrayStrideOf(type) };
    case "struct":
      return { kind: "struct", members: memberShapes(type, view.members) };
    default:
      throw badArgument(type, "has no layout in memory");
  }
}

/** Reads the decorations once for all members. It goes backwards, since the first of a kind counts. */
function memberShapes({ decorations }: Node, types: readonly Node[]): MemberShape<Node>[] {
  type Draft = { -readonly [Key in keyof MemberShape<Node>]: MemberShape<Node>[Key] };
  const shapes = types.map((type): Draft => ({ type, offset: undefined, rowMajor: false, matrixStride: undefined }));
  for (let i = decorations.length - 1; i >= 0; i--) {
    const { kind, member, literals } = decorations[i];
    if (member < 0 || member >= shapes.length) continue;
    if (kind === Decoration.Offset) shapes[member].offset = literals[0];
    else if (kind === Decoration.RowMajor) shapes[member].rowMajor = true;
    else if (kind === Decoration.MatrixStride) shapes[member].matrixStride = literals[0] || undefined;
  }
  return shapes;
}

export interface TypeLayoutOptions extends Pick<LayoutOptions, "boolSize" | "pointerSize" | "relaxed"> {
  /** `"std430"` unless given. */
  readonly layout?: LayoutRules;
}

/**
 * The size, alignment, strides and offsets of a type. Those that it declares are kept, and the rest follow the rules.
 * A handle has no layout, and nor has an array whose length is not yet specialized.
 * @example
 * const program = new Program();
 * const light = program.global(Op.TypeStruct, null, [program.boolType(), program.vectorType(program.floatType(), 3)]);
 * assert.equal(layoutOf(light).members[1].offset, 16);
 * assert.equal(layoutOf(light, { layout: "scalar", boolSize: 1 }).size, 16);
 */
export function layoutOf(type: Node, { layout = "std430", ...options }: TypeLayoutOptions = {}): TypeLayout {
  const sizedShapeOf = (part: Node): Shape<Node> => {
    if (part.op === Op.TypeArray && lengthOf(part) === 0) throw badArgument(part, "has no fixed length");
    return shapeOf(part);
  };
  return new Layouts(checkRules(layout), sizedShapeOf, options).of(resolve(type));
}
