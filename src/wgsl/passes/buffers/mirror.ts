// Finds a WGSL type that has the bytes of a buffer's type where that has them, and as much of its shape as can be.
//
//   float a[4], with a stride of 16      a: array<Padded, 4>, with struct Padded { @size(16) value: f32 }
//   float a[2], where no array may be    a_0: f32, a_1: f32
//   vec3 v, at offset 4                  v: array<f32, 3>, or in a uniform buffer v_x, v_y and v_z
//   row_major mat2x3 m                   m: mat3x2f
//
// The types of the module stay as they are, since values and other variables may have them too.
import { alignUp, type MatrixStorage } from "../../../analysis/layout.js";
import { partCount } from "../../../ir/facts/composite-indices.js";
import { findMemberDecoration } from "../../../ir/facts/decorations.js";
import { arrayStrideOf, matrixStorageOf } from "../../../ir/facts/layout.js";
import type { Node } from "../../../ir/nodes.js";
import { componentOf, hasLanes, isArrayType, viewAs, widthOf } from "../../../ir/types.js";
import { MAX_WGSL_ADDED_INSTRUCTIONS, WGSL_LIMITS } from "../../../limits.js";
import { gcd } from "../../../passes/pointers/byte-offsets.js";
import { Decoration, Op } from "../../../spec/generated/enums.js";
import type { Translation } from "../../translation.js";
import { atomicSubstitute, type AtomicParts } from "./atomic-parts.js";
import { arrayFootprint, footprint, PLAIN_MATRICES, ROW, Space, strideOf } from "./natural-layout.js";
import type { NaturalLayouts } from "./natural-layout.js";
import { PLAIN, transposedType, type Stored } from "./stored.js";
import { StructDraft, type Piece } from "./struct-draft.js";

/** A type, with what the place where it stands says about it. */
interface Source {
  readonly type: Node;
  readonly matrices: MatrixStorage;
  readonly atomics: AtomicParts | undefined;
  /** The most that its address is known to be aligned to. */
  readonly alignment: number;
}

/** Where a value goes in a struct, and how many bytes it may take there. */
interface Slot {
  readonly draft: StructDraft;
  readonly offset: number;
  readonly room: number;
  readonly name: string | undefined;
}

/** The substitutes for one address space. Each method gives `null` if there is none. */
export class Mirror {
  private readonly pieces = new Map<string, Piece | null>();
  private steps = 0;

  constructor(
    private readonly translation: Translation,
    private readonly natural: NaturalLayouts,
    private readonly space: Space,
  ) {}

  of(type: Node, atomics?: AtomicParts): Piece | null {
    const source = { type, matrices: PLAIN_MATRICES, atomics, alignment: ROW };
    if (type.op === Op.TypeStruct) return this.piece(source);
    // `OpArrayLength` takes a struct.
    const needsStruct = type.op === Op.TypeRuntimeArray && this.translation.survey.has(Op.ArrayLength);
    return (needsStruct ? null : this.piece(source)) ?? this.wrapped(source, 0, "Words", "words");
  }

  /** One WGSL type for a source. A struct grows to `stride`. */
  private piece(source: Source, stride = 0): Piece | null {
    const { type, matrices, atomics, alignment } = source;
    if (++this.steps > MAX_WGSL_ADDED_INSTRUCTIONS) return null;
    const natural = atomics ? null : this.natural.of(type, matrices, stride);
    if (natural && natural.alignment <= alignment && natural.spaces & this.space)
      return { type, stored: PLAIN, footprint: natural };
    if (type.op === Op.TypeMatrix && matrices.rowMajor) {
      const rows = this.transposed(source);
      const piece = this.piece(rows);
      return piece && { ...piece, stored: { kind: "transposed", type: rows.type, inner: piece.stored } };
    }
    if (type.op !== Op.TypeStruct && !isArrayType(type) && !hasLanes(type)) {
      if (!atomics || widthOf(type) !== 32 || alignment < 4) return null;
      return { ...atomicSubstitute(this.translation, type, atomics), footprint: footprint(4, 4) };
    }
    const key = `${type.index} ${matrices.rowMajor} ${matrices.matrixStride} ${atomics?.id} ${alignment} ${stride}`;
    let piece = this.pieces.get(key);
    if (piece === undefined) {
      piece = type.op === Op.TypeStruct ? this.struct(source, stride) : this.array(source);
      this.pieces.set(key, piece);
    }
    return piece;
  }

  private struct(source: Source, stride: number): Piece | null {
    const draft = new StructDraft(this.translation);
    const stored = this.members(source, { draft, offset: 0, room: stride || Infinity, name: undefined });
    return stored && draft.finish(stored, source.type.name, stride);
  }

  private array(source: Source): Piece | null {
    const { element, stride } = elementOf(source);
    const count = partCount(source.type);
    const isAllowed = this.space === Space.Uniform ? count > 0 && stride % ROW === 0 : this.space === Space.Storage;
    if (!isAllowed || stride === 0) return null;
    const fits = (piece: Piece | null): piece is Piece =>
      piece !== null && !piece.footprint.isUnsized && strideOf(piece.footprint) === stride;
    let piece = this.piece(element, stride);
    if (!fits(piece)) piece = this.wrapped(element, stride, `Padded${element.type.name ?? ""}`, "value");
    if (!fits(piece)) return null;
    return {
      type: this.translation.program.arrayType(piece.type, count || undefined),
      stored: { kind: "elements", element: piece.stored },
      footprint: arrayFootprint(piece.footprint, count),
    };
  }

  /** A struct that holds only `source`. */
  private wrapped(source: Source, stride: number, name: string, member: string): Piece | null {
    const draft = new StructDraft(this.translation);
    const stored = this.place(source, { draft, offset: 0, room: stride || Infinity, name: member });
    return stored && draft.finish(stored, name, stride);
  }

  /** Adds a source to a struct: as one member if that fits, and otherwise as its parts. */
  private place(source: Source, slot: Slot): Stored | null {
    const { type, matrices } = source;
    const { draft, offset, room, name } = slot;
    const piece = this.piece(source);
    if (this.steps > MAX_WGSL_ADDED_INSTRUCTIONS) return null;
    if (draft.length >= WGSL_LIMITS.structMembers) return null;
    if (piece && this.fitsIn(piece, source.alignment, room)) return draft.add(piece, offset, name);
    if (type.op === Op.TypeStruct) return this.members(source, slot);
    if (type.op === Op.TypeMatrix && matrices.rowMajor) {
      const rows = this.transposed(source);
      const inner = this.place(rows, slot);
      return inner && { kind: "transposed", type: rows.type, inner };
    }
    // An index can choose among members only by reading them all, so this is for memory that is not written.
    const count = partCount(type);
    if (this.space === Space.Storage || count === 0 || count > MAX_SPREAD) return null;
    const { element, stride } = elementOf(source);
    const parts: Stored[] = [];
    for (let i = 0; i < count; i++) {
      const part = this.place(
        { ...element, alignment: gcd(source.alignment, i * stride) },
        {
          draft,
          offset: offset + i * stride,
          room: Math.min(i < count - 1 ? stride : Infinity, room - i * stride),
          name: name && `${name}_${type.op === Op.TypeVector ? "xyzw"[i] : i}`,
        },
      );
      if (part === null) return null;
      parts.push(part);
    }
    return { kind: "parts", parts };
  }

  private fitsIn({ type, footprint: { size, isUnsized } }: Piece, alignment: number, room: number): boolean {
    if (isUnsized) return room === Infinity && type.op !== Op.TypeStruct;
    if (this.space !== Space.Uniform || (type.op !== Op.TypeStruct && type.op !== Op.TypeArray)) return size <= room;
    return alignment === ROW && alignUp(size, ROW) <= room;
  }

  private members({ type, atomics, alignment }: Source, { draft, offset, room, name }: Slot): Stored | null {
    const { members } = viewAs(type, "struct");
    const offsets = members.map((_, i) => findMemberDecoration(type, Decoration.Offset, i)?.literals[0] ?? NaN);
    if (offsets.includes(NaN)) return null;
    const order = members.map((_, i) => i).sort((a, b) => offsets[a] - offsets[b]);
    const parts = new Array<Stored>(members.length);
    for (const [rank, i] of order.entries()) {
      const end = Math.min(room, offsets[order[rank + 1]] ?? Infinity);
      const own = type.memberNames.at(i);
      const part = this.place(
        {
          type: members[i],
          matrices: matrixStorageOf(type, i),
          atomics: atomics?.parts.get(i),
          alignment: gcd(alignment, offsets[i]),
        },
        { draft, offset: offset + offsets[i], room: end - offsets[i], name: name && own ? `${name}_${own}` : own },
      );
      if (part === null) return null;
      parts[i] = part;
    }
    return { kind: "parts", parts };
  }

  private transposed(source: Source): Source {
    const type = transposedType(this.translation.program, source.type);
    return { ...source, type, matrices: { rowMajor: false, matrixStride: source.matrices.matrixStride } };
  }
}

/** The most elements that become members. It is as many halves as 256 bytes of push constants hold. */
const MAX_SPREAD = 128;

/** The elements, columns or components of a source. A stride that is not declared is 0. */
function elementOf({ type, matrices, atomics, alignment }: Source): { element: Source; stride: number } {
  const declared = type.op === Op.TypeMatrix ? matrices.matrixStride : arrayStrideOf(type);
  const stride = type.op === Op.TypeVector ? widthOf(type) / 8 : (declared ?? 0);
  const element = {
    type: componentOf(type)!,
    matrices,
    atomics: atomics?.parts.get(0),
    alignment: gcd(alignment, stride),
  };
  return { element, stride };
}
