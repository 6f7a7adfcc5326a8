// The types of the IR, as the layout engine sees them.
import { checkRules, Layouts, type LayoutOptions, type LayoutRules } from "../../analysis/layout.js";
import type { MatrixStorage, Shape, TypeLayout } from "../../analysis/layout.js";
import { isScalarType } from "../../spec/classes.js";
import { Decoration, Op } from "../../spec/generated/enums.js";
import { findDecoration } from "../attributes.js";
import { constantValue } from "../constants.js";
import { resolve, type Node } from "../nodes.js";
import { badArgument } from "../values.js";
import { findMemberDecoration } from "./decorations.js";

/** From twice the `MatrixStride`, plus 1 if row-major, as `storageOf` gives it. */
export const matrixStorage = (storage: number): MatrixStorage => ({
  rowMajor: storage % 2 === 1,
  matrixStride: storage >>> 1 || undefined,
});

export function storageOf(struct: Node, member: number): number {
  const stride = findMemberDecoration(struct, Decoration.MatrixStride, member)?.literals[0] ?? 0;
  return 2 * stride + (findMemberDecoration(struct, Decoration.RowMajor, member) ? 1 : 0);
}

export const lengthOf = ({ op, args }: Node): number => (op === Op.TypeArray ? Number(constantValue(args[1]) ?? 0) : 0);

export function shapeOf(type: Node): Shape<Node> {
  const { op, literals } = type;
  const args = type.args.map(resolve);
  if (op === Op.TypeVector) return { kind: "vector", element: args[0], count: literals[0] };
  if (op === Op.TypeMatrix)
    return { kind: "matrix", element: resolve(args[0].args[0]), columns: literals[0], rows: args[0].literals[0] };
  if (op === Op.TypeArray || op === Op.TypeRuntimeArray) {
    const stride = findDecoration(type, Decoration.ArrayStride)?.literals[0];
    return { kind: "array", element: args[0], count: lengthOf(type), stride };
  }
  if (op === Op.TypeStruct) {
    const members = args.map((member, i) => ({
      type: member,
      offset: findMemberDecoration(type, Decoration.Offset, i)?.literals[0],
      ...matrixStorage(storageOf(type, i)),
    }));
    return { kind: "struct", members };
  }
  if (op === Op.TypePointer || op === Op.TypeUntypedPointerKHR) return { kind: "pointer" };
  if (!isScalarType(op)) throw badArgument(type, "has no layout in memory");
  return op === Op.TypeBool ? { kind: "bool" } : { kind: "scalar", width: literals[0] };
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
