// Types as they lie in memory: where each member, element, column and component is, in a form that is quick to search.
import { Layouts, type MatrixStorage, type Shape, type TypeLayout } from "../../analysis/layout.js";
import { partCount } from "../../ir/facts/composite-indices.js";
import { shapeOf } from "../../ir/facts/layout.js";
import { isBufferClass, storageClassOf } from "../../ir/facts/memory.js";
import { NodeMap } from "../../ir/node-map.js";
import { appended, EMPTY, resolve, type Node } from "../../ir/nodes.js";
import { componentOf, hasLanes, isArrayType, isBufferAddressType, pointeeOf, withoutArrays } from "../../ir/types.js";
import { typeOf } from "../../ir/values.js";
import { isScalarType } from "../../spec/classes.js";
import { Op, StorageClass } from "../../spec/generated/enums.js";
import { highestOf, lowestOf, valuesIn, type Offset } from "./byte-offsets.js";

/** A type with its layout. There is one for each, so they compare with `===`. All figures are in bytes. */
export interface MemoryType {
  readonly type: Node;
  /** How its matrices lie, as `packMatrices` gives it; 0 where that does not matter. */
  readonly matrices: number;
  /** What the layout engine says of it, from which the figures below are made. */
  readonly declared: TypeLayout;
  readonly size: number;
  /** Where its data ends, before any padding. Infinite if it ends in an array whose length is not fixed. */
  readonly extent: number;
  /** How many members or elements it has, which may be infinite too. */
  readonly count: number;
  /** What an index selects, and how far apart those lie. The columns of a row-major matrix lie one component apart. */
  readonly element: MemoryType | undefined;
  readonly stride: number;
  readonly members: readonly Part[];
  /** The members, sorted by offset. */
  readonly ordered: readonly Part[];
  /** For each of `ordered`, the furthest end of it and those before it. Members may overlap. */
  readonly reaches: readonly number[];
}

/** What a variable holds, and how many indices select a descriptor before that. */
export interface MemoryObject {
  readonly layout: MemoryType;
  readonly descriptorDepth: number;
}

/** A member or an element. */
export interface Part {
  readonly index: number;
  readonly offset: number;
  readonly layout: MemoryType;
}

/** The decorations `MatrixStride` and `RowMajor` in one word, since a literal of the IR must hold them. */
const packMatrices = ({ matrixStride = 0, rowMajor }: MatrixStorage): number => 2 * matrixStride + Number(rowMajor);

const unpackMatrices = (word: number): MatrixStorage => ({
  rowMajor: word % 2 === 1,
  matrixStride: word >>> 1 || undefined,
});

export const isRowMajorMatrix = ({ type, matrices }: MemoryType): boolean =>
  type.op === Op.TypeMatrix && unpackMatrices(matrices).rowMajor === true;

export const partOf = ({ element, stride, members }: MemoryType, index: number): Part | undefined =>
  element ? { index, offset: index * stride, layout: element } : members[index];

/** The members of a struct that an offset may lie in, by their own offsets. */
export function membersAt({ ordered, reaches }: MemoryType, offset: Offset): Part[] {
  const low = lowestOf(offset);
  const high = highestOf(offset);
  let from = 0;
  for (let to = ordered.length; from < to;) {
    const middle = (from + to) >>> 1;
    if (reaches[middle] > low) to = middle;
    else from = middle + 1;
  }
  let parts: Part[] = EMPTY.slice();
  for (let i = from; i < ordered.length && ordered[i].offset <= high; i++) {
    const part = ordered[i];
    if (valuesIn(offset, part.offset, part.offset + part.layout.extent)) parts = appended(parts, part);
  }
  return parts;
}

const MAX_DEPTH = 255;

/** The storage classes whose variables hold bytes, and not handles or the like. */
const LAID_OUT: readonly StorageClass[] = [
  StorageClass.Function,
  StorageClass.Private,
  StorageClass.Workgroup,
  StorageClass.StorageBuffer,
  StorageClass.Uniform,
  StorageClass.PushConstant,
  StorageClass.ShaderRecordBufferKHR,
  StorageClass.Input,
  StorageClass.Output,
];

/** Declared offsets and strides are kept. Where there are none, types are packed by the scalar rules, as in C. */
export class MemoryTypes {
  private readonly engine = new Layouts("scalar", shapeOf);
  /** Nearly all types are wanted with `matrices` of 0. The others are kept by both numbers. */
  private readonly plain = new NodeMap<MemoryType | null>();
  private readonly stored = new Map<number, MemoryType | null>();
  /** By the type of a variable. */
  private readonly objects = new NodeMap<MemoryObject | null>();

  /** Nothing for a type with no layout, such as a handle. */
  of(type: Node, matrices = 0, depth = 0): MemoryType | null {
    type = resolve(type);
    const key = matrices && type.index + matrices * 2 ** 30;
    let layout = key ? this.stored.get(key) : this.plain.get(type);
    if (layout !== undefined) return layout;
    layout = depth > MAX_DEPTH ? null : this.make(type, matrices, depth + 1);
    if (key) this.stored.set(key, layout);
    else this.plain.set(type, layout);
    return layout;
  }

  object(variable: Node): MemoryObject | null {
    const pointerType = typeOf(variable);
    const known = this.objects.get(pointerType);
    return known !== undefined ? known : this.objects.set(pointerType, this.findObject(variable));
  }

  private findObject(variable: Node): MemoryObject | null {
    const storageClass = storageClassOf(variable);
    let type = pointeeOf(typeOf(variable));
    if (!type || !LAID_OUT.includes(storageClass)) return null;
    let descriptorDepth = 0;
    if (isBufferClass(storageClass)) for (; isArrayType(type); descriptorDepth++) type = componentOf(type)!;
    const layout = this.of(type);
    return layout && { layout, descriptorDepth };
  }

  private make(type: Node, matrices: number, depth: number): MemoryType | null {
    const { op } = type;
    const storage = unpackMatrices(matrices);
    const hasElements = isArrayType(type) || hasLanes(type);
    const element = hasElements ? this.of(componentOf(type)!, matrices, depth) : undefined;
    if (element === null || element?.extent === Infinity) return null;
    // A column of a row-major matrix is spread out, so it differs from a vector elsewhere.
    const usesStorage = op === Op.TypeMatrix || (op === Op.TypeVector ? storage.rowMajor : element?.matrices);
    if (matrices !== 0 && !usesStorage) return this.of(type, 0, depth);
    if (
      !hasElements &&
      op !== Op.TypeStruct &&
      !isScalarType(op) &&
      !(op === Op.TypePointer && isBufferAddressType(type))
    )
      return null;

    const shape = shapeOf(type);
    if (shape.kind === "struct") return this.struct(type, shape, depth);
    const inner = shape.kind === "matrix" ? element!.element : element;
    const declared = this.engine.combine(shape, storage, inner ? [inner.declared] : EMPTY);
    let { stride, extent } = declared;
    const count = shape.kind === "array" ? shape.count || Infinity : partCount(type);
    if (storage.rowMajor && op === Op.TypeMatrix) stride = inner!.size;
    if (storage.rowMajor && op === Op.TypeVector)
      extent = (count - 1) * (stride = storage.matrixStride ?? 0) + element!.size;
    if (element && stride === 0) return null;
    if (count === Infinity) extent = Infinity;
    const { size } = declared;
    return {
      type,
      matrices,
      declared,
      size,
      extent,
      count,
      element,
      stride,
      members: EMPTY,
      ordered: EMPTY,
      reaches: EMPTY,
    };
  }

  private struct(type: Node, shape: Shape<Node> & { kind: "struct" }, depth: number): MemoryType | null {
    const count = shape.members.length;
    const parts: MemoryType[] = [];
    for (const member of shape.members) {
      // `RowMajor` may stand on a member with no matrix, where it means nothing.
      const hasMatrices = withoutArrays(member.type).op === Op.TypeMatrix;
      const part = this.of(member.type, hasMatrices ? packMatrices(member) : 0, depth);
      if (!part || part.extent === 0 || (part.extent === Infinity && parts.length < count - 1)) return null;
      parts.push(part);
    }
    const declared = this.engine.combine(
      shape,
      unpackMatrices(0),
      parts.map((it) => it.declared),
    );
    const { size } = declared;
    const extent = parts.at(-1)?.extent === Infinity ? Infinity : declared.extent;
    const members = parts.map((layout, index) => ({ index, offset: declared.members[index].offset, layout }));
    const isOrdered = members.every(({ offset }, i) => i === 0 || members[i - 1].offset <= offset);
    const ordered = isOrdered ? members : members.toSorted((a, b) => a.offset - b.offset);
    let reach = 0;
    const reaches = ordered.map(({ offset, layout }) => (reach = Math.max(reach, offset + layout.extent)));
    return {
      type,
      matrices: 0,
      declared,
      size,
      extent,
      count,
      element: undefined,
      stride: 0,
      members,
      ordered,
      reaches,
    };
  }
}
