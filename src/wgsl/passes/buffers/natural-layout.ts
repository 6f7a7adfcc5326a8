// Whether a type of a buffer can stay as it is: WGSL puts every byte where SPIR-V did, given `@size` on some members.
// Nearly every buffer needs no more than this file, so it reads types and decorations directly.
import { alignUp, type MatrixStorage } from "../../../analysis/layout.js";
import { partCount } from "../../../ir/facts/composite-indices.js";
import { arrayStrideOf } from "../../../ir/facts/layout.js";
import { resolve, type Node } from "../../../ir/nodes.js";
import { Decoration, Op } from "../../../spec/generated/enums.js";
import type { Translation } from "../../translation.js";

/** The address spaces, as far as their layouts differ. They are bits, so that a mask can hold several. */
export enum Space {
  Storage = 1,
  Uniform = 2,
  Immediate = 4,
  Any = 7,
}

/** The layout of a type in WGSL. */
export interface Footprint {
  /** With one element in a runtime array. */
  readonly size: number;
  readonly alignment: number;
  /** The `Space`s that can hold it. */
  readonly spaces: number;
  /** Whether it is a runtime array, or ends in one. */
  readonly isUnsized: boolean;
}

export const footprint = (size: number, alignment: number, spaces = Space.Any, isUnsized = false): Footprint => ({
  size,
  alignment,
  spaces,
  isUnsized,
});

/** What uniform buffers round the offsets and strides of arrays and structs up to. No type is aligned to more. */
export const ROW = 16;

export const PLAIN_MATRICES: MatrixStorage = { rowMajor: false, matrixStride: undefined };

/** The `@size` that makes a member at `offset` reach to `end`, where something of this `alignment` follows. */
export const sizeAttribute = (offset: number, size: number, end: number, alignment: number): string | undefined =>
  alignUp(offset + size, alignment) === end ? undefined : `@size(${end - offset})`;

export const strideOf = ({ size, alignment }: Footprint): number => alignUp(size, alignment);

/** An array of `count` elements, or with 0, a runtime array. */
export function arrayFootprint(element: Footprint, count: number): Footprint {
  const stride = strideOf(element);
  const spaces = count > 0 && stride % ROW === 0 ? Space.Storage | Space.Uniform : Space.Storage;
  return footprint(stride * Math.max(count, 1), element.alignment, element.spaces & spaces, count === 0);
}

export class NaturalLayouts {
  /** A struct has one set of attributes, so its first use settles how much padding it ends with. */
  private readonly structs = new Map<Node, Footprint | null>();

  constructor(private readonly translation: Translation) {}

  /** `null` if the type cannot stay. `stride` is that of the array that it is an element of, which a struct can grow to. */
  of(type: Node, matrices = PLAIN_MATRICES, stride = 0): Footprint | null {
    const { op, literals } = type;
    if (op === Op.TypeFloat) return footprint(literals[0] / 8, literals[0] / 8);
    if (op === Op.TypeInt) return literals[0] === 32 ? footprint(4, 4) : null;
    if (op === Op.TypeStruct) {
      let known = this.structs.get(type);
      if (known === undefined) this.structs.set(type, (known = this.struct(type, stride)));
      return known;
    }
    const isArray = op === Op.TypeArray || op === Op.TypeRuntimeArray;
    if (!isArray && op !== Op.TypeVector && op !== Op.TypeMatrix) return null;
    const declared = isArray ? arrayStrideOf(type) : matrices.matrixStride;
    const part = this.of(resolve(type.arg(0)), matrices, declared);
    if (part === null || part.isUnsized) return null;
    if (op === Op.TypeVector) return footprint(part.size * literals[0], part.size * (literals[0] > 2 ? 4 : 2));
    if (declared !== undefined && declared !== strideOf(part)) return null;
    if (isArray) return arrayFootprint(part, partCount(type));
    return matrices.rowMajor ? null : footprint(strideOf(part) * literals[0], part.alignment);
  }

  private struct(type: Node, stride: number): Footprint | null {
    const { argCount, decorations } = type;
    if (argCount === 0) return null;
    const offsets = new Array<number | undefined>(argCount);
    let matrices: (MatrixStorage | undefined)[] | undefined;
    for (let i = 0; i < decorations.length; i++) {
      const { kind, member, literals } = decorations[i];
      if (kind === Decoration.Offset) offsets[member] = literals[0];
      else if (kind === Decoration.RowMajor) return null;
      else if (kind === Decoration.MatrixStride)
        (matrices ??= new Array<undefined>(argCount))[member] = { rowMajor: false, matrixStride: literals[0] };
    }
    let attributes: (string | undefined)[] | undefined;
    let last = footprint(0, 1);
    let lastOffset = 0;
    let alignment = 1;
    let spaces: number = Space.Any;
    let uniformEnd = 0;
    for (let i = 0; i < argCount; i++) {
      const member = resolve(type.arg(i));
      const { op } = member;
      const part = this.of(member, matrices?.[i]);
      if (part === null || last.isUnsized || (part.isUnsized && op === Op.TypeStruct)) return null;
      const offset = offsets[i] ?? alignUp(lastOffset + last.size, part.alignment);
      if (offset % part.alignment !== 0 || (i === 0 ? offset !== 0 : offset < lastOffset + last.size)) return null;
      const attribute = sizeAttribute(lastOffset, last.size, offset, part.alignment);
      if (attribute !== undefined) (attributes ??= new Array<undefined>(argCount))[i - 1] = attribute;
      const isAggregate = op === Op.TypeStruct || op === Op.TypeArray;
      if (offset < uniformEnd || (isAggregate && offset % ROW !== 0)) spaces &= ~Space.Uniform;
      if (isAggregate) uniformEnd = offset + alignUp(part.size, ROW);
      spaces &= part.spaces;
      alignment = Math.max(alignment, part.alignment);
      last = part;
      lastOffset = offset;
    }
    let size = alignUp(lastOffset + last.size, alignment);
    if (stride > size && stride % alignment === 0 && !last.isUnsized) {
      (attributes ??= new Array<undefined>(argCount))[argCount - 1] = `@size(${stride - lastOffset})`;
      size = stride;
    }
    if (attributes !== undefined) this.translation.memberAttributes.set(type, attributes);
    return footprint(size, alignment, spaces, last.isUnsized);
  }
}
