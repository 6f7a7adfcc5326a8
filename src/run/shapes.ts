// Every type as a list of scalars: which they are, and where each lies in memory.
import { Layouts, type Shape, type TypeLayout } from "../analysis/layout.js";
import { getOrInsert } from "../binary/get-or-insert.js";
import { partCount } from "../ir/facts/composite-indices.js";
import { matrixStorageOf, shapeOf } from "../ir/facts/layout.js";
import type { Node } from "../ir/nodes.js";
import { componentOf, isArrayType, isBufferAddressType, isHandleType, isPointerType } from "../ir/types.js";
import { isCompositeType } from "../spec/classes.js";
import { Op } from "../spec/generated/enums.js";
import { Kind, scalarKindOf, sizeOf } from "./kinds.js";

/** A type as it lies somewhere in a variable. */
export interface Part {
  readonly type: Node;
  readonly layout: TypeLayout;
  /** Of the matrices in it. */
  readonly isRowMajor: boolean;
  /** In bytes, from the start of the variable. */
  readonly offset: number;
}

export interface Leaf {
  readonly kind: Kind;
  readonly offset: number;
}

/** A value with more scalars is kept in memory, and copied by loops. */
export const MAX_SCALARS = 32;

/** The scalars of a type that has no parts. A logical pointer is its memory and its offset there. */
function atomsOf(type: Node): Kind[] {
  if (isPointerType(type)) return isBufferAddressType(type) ? [Kind.I64] : [Kind.Ref, Kind.I32];
  if (isHandleType(type)) return type.op === Op.TypeSampledImage ? [Kind.Ref, Kind.Ref] : [Kind.Ref];
  return type.op === Op.TypeVoid ? [] : [scalarKindOf(type)!];
}

const opaque = (type: Node): Shape<Node> => {
  const [first, ...rest] = atomsOf(type).map(sizeOf);
  return { kind: "opaque", size: first * (1 + rest.length), alignment: first };
};

/** How far apart the elements, columns or components of a composite lie. */
export const stepOf = ({ type, layout, isRowMajor }: Part): number =>
  type.op === Op.TypeMatrix && isRowMajor ? layout.element!.stride : layout.stride;

export function partAt(whole: Part, index: number): Part {
  const { type, layout, isRowMajor, offset } = whole;
  const inner = componentOf(type, index)!;
  if (type.op === Op.TypeStruct) {
    const member = layout.members[index];
    return {
      type: inner,
      layout: member.layout,
      isRowMajor: matrixStorageOf(type, index).rowMajor!,
      offset: offset + member.offset,
    };
  }
  // The components of such a column lie a row apart.
  const element =
    type.op === Op.TypeMatrix && isRowMajor ? { ...layout, element: layout.element!.element } : layout.element!;
  return { type: inner, layout: element, isRowMajor, offset: offset + index * stepOf(whole) };
}

/** In the order of the value's scalars. */
export function leavesOf(part: Part, leaves: Leaf[] = []): Leaf[] {
  if (isCompositeType(part.type.op)) for (let i = 0; i < partCount(part.type); i++) leavesOf(partAt(part, i), leaves);
  else atomsOf(part.type).forEach((kind, i) => leaves.push({ kind, offset: part.offset + i * sizeOf(kind) }));
  return leaves;
}

/** What follows a variable's name to reach the part at an offset: the first of `type`, or else a scalar. */
export function pathTo(whole: Part, offset: number, type?: Node): string {
  let path = "";
  for (let part = whole; isCompositeType(part.type.op) && part.type !== type;) {
    let index = Math.floor((offset - part.offset) / stepOf(part));
    if (part.type.op === Op.TypeStruct) {
      const starts = part.layout.members.map((it) => part.offset + it.offset);
      index = starts.indexOf(starts.reduce((last, start) => (start <= offset && start > last ? start : last), -1));
      if (index < 0) break;
      path += `.${part.type.memberNames[index] || index}`;
    } else {
      if (part.type.op === Op.TypeMatrix && part.isRowMajor) index %= part.layout.stride / stepOf(part);
      path +=
        part.type.op === Op.TypeVector && partCount(part.type) <= 4 && index < 4 ? `.${"xyzw"[index]}` : `[${index}]`;
    }
    part = partAt(part, index);
  }
  return path;
}

export class Shapes {
  /** What a module does not lay out itself is packed. */
  private readonly layouts = new Layouts<Node>("scalar", (type) =>
    isCompositeType(type.op) ? shapeOf(type) : opaque(type),
  );
  /** In an array of buffers, each block is a `Ref` to its memory. */
  private readonly tables = new Layouts<Node>("scalar", (type) =>
    isArrayType(type) ? shapeOf(type) : { kind: "opaque", size: sizeOf(Kind.Ref), alignment: 1 },
  );
  private readonly counts = new Map<Node, number>();
  private readonly kinds = new Map<Node, readonly Kind[]>();
  private readonly grains = new Map<Node, number>();

  whole(type: Node): Part {
    return { type, layout: this.layouts.of(type), isRowMajor: false, offset: 0 };
  }

  table(type: Node): Part {
    return { type, layout: this.tables.of(type), isRowMajor: false, offset: 0 };
  }

  /** How many scalars it has; infinity with a runtime array. */
  countOf(type: Node): number {
    return getOrInsert(this.counts, type, () => {
      if (type.op === Op.TypeStruct) return type.args.reduce((sum, member) => sum + this.countOf(member), 0);
      if (type.op === Op.TypeRuntimeArray) return Infinity;
      return isCompositeType(type.op) ? partCount(type) * this.countOf(componentOf(type)!) : atomsOf(type).length;
    });
  }

  isLarge(type: Node): boolean {
    return this.countOf(type) > MAX_SCALARS;
  }

  /** For a type that is not large. */
  kindsOf(type: Node): readonly Kind[] {
    return getOrInsert(this.kinds, type, () =>
      type.op === Op.TypeVoid ? [] : leavesOf(this.whole(type)).map(({ kind }) => kind),
    );
  }

  /** Where a part starts among the scalars of a composite. */
  startOf(type: Node, index: number): number {
    if (type.op !== Op.TypeStruct) return index * this.countOf(componentOf(type)!);
    return type.args.slice(0, index).reduce((sum, member) => sum + this.countOf(member), 0);
  }

  /** The bytes of its smallest scalar, up to 4. */
  grainOf(type: Node): number {
    return getOrInsert(this.grains, type, () => {
      const parts = type.op === Op.TypeStruct ? type.args : isCompositeType(type.op) ? [componentOf(type)!] : undefined;
      return (parts?.map((it) => this.grainOf(it)) ?? atomsOf(type).map(sizeOf)).reduce((a, b) => Math.min(a, b), 4);
    });
  }
}
