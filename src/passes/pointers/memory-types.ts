// Types as they lie in memory: where each member, element, column and component is, in a form that is quick to search.
import { Layouts, type MatrixStorage } from "../../analysis/layout.js";
import { partCount } from "../../ir/facts/composite-indices.js";
import { lengthOf, matrixStorageOf, shapeOf } from "../../ir/facts/layout.js";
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

  /** What a variable holds, and how many indices select a descriptor before that. */
  object(variable: Node): { layout: MemoryType; descriptorDepth: number } | null {
    const storageClass = storageClassOf(variable);
    let type = pointeeOf(typeOf(variable));
    if (!type || !LAID_OUT.includes(storageClass)) return null;
    let descriptorDepth = 0;
    if (isBufferClass(storageClass)) for (; isArrayType(type); descriptorDepth++) type = componentOf(type)!;
    const layout = this.of(type);
    return layout && { layout, descriptorDepth };
  }

  private make(type: Node, matrices: number, depth: number): MemoryType | null {
    const { op, args } = type;
    const storage = unpackMatrices(matrices);
    const hasElements = isArrayType(type) || hasLanes(type);
    const element = hasElements ? this.of(componentOf(type)!, matrices, depth) : undefined;
    if (element === null || element?.extent === Infinity) return null;
    // A column of a row-major matrix is spread out, so it differs from a vector elsewhere.
    const usesStorage = op === Op.TypeMatrix || (op === Op.TypeVector ? storage.rowMajor : element?.matrices);
    if (matrices !== 0 && !usesStorage) return this.of(type, 0, depth);

    const isAddress = op === Op.TypePointer && isBufferAddressType(type);
    if (!hasElements && op !== Op.TypeStruct && !isScalarType(op) && !isAddress) return null;
    const parts = op === Op.TypeStruct ? args.map((_, i) => this.member(type, i, depth)) : [];
    if (parts.some((it, i) => !it || it.extent === 0 || (it.extent === Infinity && i < parts.length - 1))) return null;

    const declared = this.engine.of(type, storage);
    let { stride, extent } = declared;
    const count = isArrayType(type) ? lengthOf(type) || Infinity : partCount(type);
    if (storage.rowMajor && op === Op.TypeMatrix) stride = element!.element!.size;
    if (storage.rowMajor && op === Op.TypeVector)
      extent = (count - 1) * (stride = storage.matrixStride ?? 0) + element!.size;
    if (element && stride === 0) return null;
    if (count === Infinity || parts.at(-1)?.extent === Infinity) extent = Infinity;
    const members = parts.map((layout, index) => ({ index, offset: declared.members[index].offset, layout: layout! }));
    const ordered = members.length > 1 ? members.toSorted((a, b) => a.offset - b.offset) : members;
    let reach = 0;
    const reaches = ordered.map(({ offset, layout }) => (reach = Math.max(reach, offset + layout.extent)));
    return { type, matrices, size: declared.size, extent, count, element, stride, members, ordered, reaches };
  }

  /** `RowMajor` may stand on a member with no matrix, where it means nothing. */
  private member(struct: Node, index: number, depth: number): MemoryType | null {
    const type = componentOf(struct, index)!;
    const hasMatrices = withoutArrays(type).op === Op.TypeMatrix;
    return this.of(type, hasMatrices ? packMatrices(matrixStorageOf(struct, index)) : 0, depth);
  }
}
