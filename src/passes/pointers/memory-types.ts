// Types as they lie in memory.
import { Layouts } from "../../analysis/layout.js";
import { lengthOf, matrixStorage, shapeOf, storageOf } from "../../ir/facts/layout.js";
import { NodeMap } from "../../ir/node-map.js";
import { appended, EMPTY, resolve, type Node } from "../../ir/nodes.js";
import { pointeeOf } from "../../ir/types.js";
import { typeOf } from "../../ir/values.js";
import { isScalarType } from "../../spec/classes.js";
import { Op, StorageClass } from "../../spec/generated/enums.js";
import { highestOf, lowestOf, valuesIn, type Offset } from "./byte-offsets.js";

/** A type with its layout. There is one for each, so they compare with `===`. All figures are in bytes. */
export interface View {
  readonly type: Node;
  /** Twice the `MatrixStride`, plus 1 if row-major; 0 where neither matters. */
  readonly storage: number;
  readonly size: number;
  /** The end of its data, and how many elements it has. Both are infinite where the length is not fixed. */
  readonly extent: number;
  readonly count: number;
  /** What an index selects, and the step that it takes. In a row-major matrix that is the size of a component. */
  readonly element: View | undefined;
  readonly stride: number;
  readonly members: readonly Part[];
  /** The members by offset, and for each how far it and those before it reach. */
  readonly ordered: readonly Part[];
  readonly reaches: readonly number[];
}

export interface Part {
  readonly index: number;
  readonly offset: number;
  readonly view: View;
}

export const isArray = ({ op }: Node): boolean => op === Op.TypeArray || op === Op.TypeRuntimeArray;

export const isRowMajorMatrix = ({ type, storage }: View): boolean => type.op === Op.TypeMatrix && storage % 2 === 1;

export const partOf = ({ element, stride, members }: View, index: number): Part | undefined =>
  element ? { index, offset: index * stride, view: element } : members[index];

/** The members of a struct that an offset may lie in, by their own offsets. */
export function membersAt({ ordered, reaches }: View, offset: Offset): Part[] {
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
    if (valuesIn(offset, part.offset, part.offset + part.view.extent)) parts = appended(parts, part);
  }
  return parts;
}

const MAX_DEPTH = 255;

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
export class Views {
  private readonly layouts = new Layouts("scalar", shapeOf);
  /** Those whose storage is 0, as nearly all are, and the others. */
  private readonly plain = new NodeMap<View | null>();
  private readonly stored = new Map<number, View | null>();

  /** Nothing for a type with no layout, such as a handle. */
  of(type: Node, storage = 0, depth = 0): View | null {
    type = resolve(type);
    const key = storage && type.index + storage * 2 ** 30;
    let view = key ? this.stored.get(key) : this.plain.get(type);
    if (view !== undefined) return view;
    view = depth > MAX_DEPTH ? null : this.make(type, storage, depth + 1);
    if (key) this.stored.set(key, view);
    else this.plain.set(type, view);
    return view;
  }

  /** What a variable holds, and how many indices select a descriptor before that. */
  object(variable: Node): { view: View; handles: number } | null {
    const storageClass: StorageClass = variable.literals[0];
    let type = pointeeOf(typeOf(variable));
    if (!type || !LAID_OUT.includes(storageClass)) return null;
    let handles = 0;
    if (storageClass === StorageClass.StorageBuffer || storageClass === StorageClass.Uniform)
      for (; isArray(type); handles++) type = resolve(type.args[0]);
    const view = this.of(type);
    return view && { view, handles };
  }

  private make(type: Node, storage: number, depth: number): View | null {
    const { op, args, literals } = type;
    const isRowMajor = storage % 2 === 1;
    const hasElements = isArray(type) || op === Op.TypeMatrix || op === Op.TypeVector;
    const element = hasElements ? this.of(args[0], storage, depth) : undefined;
    if (element === null || element?.extent === Infinity) return null;
    const usesStorage = op === Op.TypeMatrix || (op === Op.TypeVector ? isRowMajor : element?.storage);
    if (storage !== 0 && !usesStorage) return this.of(type, 0, depth);

    const isAddress = op === Op.TypePointer && literals[0] === StorageClass.PhysicalStorageBuffer;
    if (!hasElements && op !== Op.TypeStruct && !isScalarType(op) && !isAddress) return null;
    const parts = op === Op.TypeStruct ? args.map((_, i) => this.member(type, i, depth)) : [];
    if (parts.some((it, i) => !it || it.extent === 0 || (it.extent === Infinity && i < parts.length - 1))) return null;

    const layout = this.layouts.of(type, matrixStorage(storage));
    let { stride, extent } = layout;
    const count = isArray(type) ? lengthOf(type) || Infinity : element ? literals[0] : parts.length;
    if (isRowMajor && op === Op.TypeMatrix) stride = element!.element!.size;
    if (isRowMajor && op === Op.TypeVector) extent = (count - 1) * (stride = storage >>> 1) + element!.size;
    if (element && stride === 0) return null;
    if (count === Infinity || parts.at(-1)?.extent === Infinity) extent = Infinity;
    const members = parts.map((view, index) => ({ index, offset: layout.members[index].offset, view: view! }));
    const ordered = members.length > 1 ? members.toSorted((a, b) => a.offset - b.offset) : members;
    let reach = 0;
    const reaches = ordered.map(({ offset, view }) => (reach = Math.max(reach, offset + view.extent)));
    return { type, storage, size: layout.size, extent, count, element, stride, members, ordered, reaches };
  }

  /** `RowMajor` may stand on a member with no matrix, where it means nothing. */
  private member(struct: Node, index: number, depth: number): View | null {
    const type = struct.arg(index);
    let inner = resolve(type);
    while (isArray(inner)) inner = resolve(inner.args[0]);
    return this.of(type, inner.op === Op.TypeMatrix ? storageOf(struct, index) : 0, depth);
  }
}
