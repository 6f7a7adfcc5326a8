// Describes types as plain data, each once for each way that its matrices are stored.
import { Layouts, type MemberShape, type Shape, type TypeLayout } from "../analysis/layout.js";
import { SmallMap } from "../analysis/small-map.js";
import { IdTable } from "../binary/id-table.js";
import { HeaderWord } from "../binary/input.js";
import type { Scratch } from "../binary/scratch.js";
import { SpirvError } from "../error.js";
import { MAX_REFLECTED_MEMBERS } from "../limits.js";
import { isSpecConstant } from "../spec/classes.js";
import { AddressingModel, Decoration, MemoryModel, Op } from "../spec/generated/enums.js";
import { OperandKind } from "../spec/generated/kinds.js";
import { opName } from "../spec/names.js";
import type { Constants } from "./constants.js";
import { named } from "./descriptors.js";
import { filterBit, spell, type Scan } from "./scan.js";
import type { ArrayType, ImageType, InterfaceSlot, PointerType, ReflectedType, ResolvedType } from "./types.js";
import type { ScalarType, StructMember, StructType } from "./types.js";

/** A nested type of more parts than this is referred to. That bounds both its JSON and the depth of recursion here. */
const MAX_INLINE_PARTS = 256;

const FLAGS = [
  ["flat", Decoration.Flat],
  ["noPerspective", Decoration.NoPerspective],
  ["centroid", Decoration.Centroid],
  ["sample", Decoration.Sample],
  ["patch", Decoration.Patch],
  ["perPrimitive", Decoration.PerPrimitiveEXT],
  ["perVertex", Decoration.PerVertexKHR],
] as const;

const ANY_FLAG = /* @__PURE__ */ FLAGS.reduce((filter, [, kind]) => filter | filterBit(kind), 0);

export function fillSlot(scan: Scan, notes: number, slot: InterfaceSlot): void {
  const location = scan.value(notes, Decoration.Location);
  const component = scan.value(notes, Decoration.Component);
  const builtIn = scan.value(notes, Decoration.BuiltIn);
  if (location !== undefined) slot.location = location;
  if (component !== undefined) slot.component = component;
  if (builtIn !== undefined) slot.builtIn = spell(OperandKind.BuiltIn, builtIn);
  if (!scan.mayHave(notes, ANY_FLAG)) return;
  for (let i = 0; i < FLAGS.length; i++) if (scan.has(notes, FLAGS[i][1])) slot[FLAGS[i][0]] = true;
}

/** How many parts a type has when written out, up to just past the limit. One declared out of order counts as large. */
const partsOf = (partCounts: IdTable, id: number): number => partCounts.get(id) || MAX_INLINE_PARTS + 1;

function countParts(scan: Scan, scratch: Scratch): IdTable {
  const { words } = scan;
  const partCounts = scratch.object(IdTable).reset(words[HeaderWord.Bound], words.length);
  let members = 0;
  for (let i = 0; i < scan.types.length; i++) {
    const at = scan.types.words[i];
    const op = scan.opAt(at);
    if (op === Op.TypeStruct && (members += scan.endOf(at) - at - 2) > MAX_REFLECTED_MEMBERS) {
      const message = `the structs have more than ${MAX_REFLECTED_MEMBERS} members, the limit for reflection`;
      throw new SpirvError("binary/too-large", message, { wordOffset: at });
    }
    const end = op === Op.TypeStruct ? scan.endOf(at) : op === Op.TypeArray || op === Op.TypeRuntimeArray ? at + 3 : 0;
    let parts = 1;
    for (let w = at + 2; w < end; w++) parts += partsOf(partCounts, words[w]);
    partCounts.set(words[at + 1], parts > MAX_INLINE_PARTS ? 0 : parts);
  }
  return partCounts;
}

/** A struct, and the offset of its last member. */
interface Enclosing {
  readonly layout: TypeLayout;
  readonly offset: number;
  readonly outer: Enclosing | undefined;
}

export class Types {
  private readonly layouts: Layouts<number>;
  private readonly partCounts: IdTable;
  private readonly described = new SmallMap<TypeLayout, ResolvedType>();
  private readonly structSizes = new SmallMap<TypeLayout, number>();
  private readonly indices = new SmallMap<TypeLayout, number>();
  private readonly listed: [id: number, layout: TypeLayout, rowMajor: boolean][] = [];

  constructor(
    private readonly scan: Scan,
    private readonly constants: Constants,
    scratch: Scratch,
  ) {
    const { words, memoryModel } = scan;
    const rules = words[memoryModel + 2] === MemoryModel.OpenCL ? "opencl" : "std430";
    const pointerSize = words[memoryModel + 1] === AddressingModel.Physical32 ? 4 : 8;
    this.layouts = new Layouts(rules, (id) => this.shapeOf(id), { pointerSize });
    this.partCounts = countParts(scan, scratch);
  }

  of(id: number): ResolvedType {
    return this.simple(id) ?? this.describe(id, this.layouts.of(id), false);
  }

  alignmentOf(id: number): number {
    return this.layouts.of(id).alignment;
  }

  /** The targets of the pointers and references so far, and of theirs. */
  table(): ResolvedType[] {
    // Describing one may list more, which an iterator reaches and `map` would not.
    return Array.from(this.listed, (entry) => this.describe(...entry));
  }

  private shapeOf(id: number): Shape<number> {
    const { scan } = this;
    const { words } = scan;
    const at = scan.find(id);
    const op = scan.opOf(id);
    switch (op) {
      case Op.TypeBool:
        return { kind: "bool" };
      case Op.TypeInt:
      case Op.TypeFloat:
        return { kind: "scalar", width: words[at + 2] };
      case Op.TypeVector:
      case Op.TypeVectorIdEXT:
        return { kind: "vector", element: words[at + 2], count: this.vectorLength(at) };
      case Op.TypeMatrix: {
        const column = scan.find(words[at + 2]);
        return { kind: "matrix", element: words[column + 2], columns: words[at + 3], rows: words[column + 3] ?? 0 };
      }
      case Op.TypeArray:
      case Op.TypeRuntimeArray: {
        const count = op === Op.TypeArray ? this.constants.count(words[at + 3], "an array's length") : 0;
        return {
          kind: "array",
          element: words[at + 2],
          count,
          stride: scan.value(scan.notesOf(id), Decoration.ArrayStride),
        };
      }
      case Op.TypeStruct: {
        const members = new Array<MemberShape<number>>(scan.endOf(at) - at - 2);
        for (let w = at + 2; w < scan.endOf(at); w++) {
          const notes = scan.notesOfMember(w);
          members[w - at - 2] = {
            type: words[w],
            offset: scan.value(notes, Decoration.Offset),
            rowMajor: scan.has(notes, Decoration.RowMajor),
            matrixStride: scan.value(notes, Decoration.MatrixStride),
          };
        }
        return { kind: "struct", members, packed: scan.has(scan.notesOf(id), Decoration.CPacked) };
      }
      case Op.TypePointer:
      case Op.TypeUntypedPointerKHR:
        return { kind: "pointer" };
      default:
        return { kind: "opaque", size: 0, alignment: 1 };
    }
  }

  private vectorLength(at: number): number {
    const length = this.scan.words[at + 3];
    return this.scan.opAt(at) === Op.TypeVector ? length : this.constants.count(length, "a vector's length");
  }

  /** A struct ends where its last member does, and that may be a struct, to any depth. */
  private sizeOf(id: number, layout: TypeLayout): number {
    const { scan, structSizes } = this;
    let outer: Enclosing | undefined;
    let size: number | undefined;
    while (layout.members.length > 0 && (size = structSizes.get(layout)) === undefined) {
      const { members } = layout;
      let last = 0;
      for (let i = 1; i < members.length; i++) if (members[i].offset >= members[last].offset) last = i;
      outer = { layout, offset: members[last].offset, outer };
      id = scan.words[scan.find(id) + 2 + last];
      layout = members[last].layout;
    }
    size ??= layout.size;
    for (; outer; outer = outer.outer) structSizes.add(outer.layout, (size += outer.offset));
    return size;
  }

  private indexOf(id: number, layout: TypeLayout, rowMajor: boolean): number {
    return this.indices.get(layout) ?? this.indices.add(layout, this.listed.push([id, layout, rowMajor]) - 1);
  }

  private nested(id: number, layout: TypeLayout, rowMajor: boolean): ReflectedType {
    if (partsOf(this.partCounts, id) <= MAX_INLINE_PARTS) return this.describe(id, layout, rowMajor);
    return { kind: "reference", size: this.sizeOf(id, layout), index: this.indexOf(id, layout, rowMajor) };
  }

  private describe(id: number, layout: TypeLayout, rowMajor: boolean): ResolvedType {
    return this.described.get(layout) ?? this.described.add(layout, this.create(id, layout, rowMajor));
  }

  private create(id: number, layout: TypeLayout, rowMajor: boolean): ResolvedType {
    const { scan } = this;
    const { words } = scan;
    const { size, stride } = layout;
    const at = scan.find(id);
    const op = scan.opOf(id);
    if (op === Op.TypeStruct) return this.struct(id, layout);
    const simple = this.simple(id);
    if (simple) return simple;
    const shape = this.shapeOf(id);
    if (shape.kind === "array" && layout.element) {
      const element = this.nested(shape.element, layout.element, rowMajor);
      const type: ArrayType = {
        kind: "array",
        size,
        element,
        count: op === Op.TypeArray ? shape.count : "unbounded",
        stride,
      };
      const specId = op === Op.TypeArray ? this.constants.specId(words[at + 3]) : undefined;
      if (specId !== undefined) type.countSpecId = specId;
      if (op === Op.TypeArray && isSpecConstant(scan.opOf(words[at + 3]))) type.specializable = true;
      return type;
    }
    if (shape.kind === "pointer") {
      const type: PointerType = { kind: "pointer", size, storageClass: spell(OperandKind.StorageClass, words[at + 2]) };
      if (op === Op.TypePointer) type.pointee = this.indexOf(words[at + 3], this.layouts.of(words[at + 3]), false);
      const step = scan.value(scan.notesOf(id), Decoration.ArrayStride);
      if (step !== undefined) type.stride = step;
      return type;
    }
    const element = shape.kind === "matrix" && this.scalar(shape.element);
    if (!element) return { kind: "opaque", size: 0, name: at === 0 ? "OpUnknown" : opName(op) };
    return { kind: "matrix", size, element, columns: shape.columns, rows: shape.rows, stride, rowMajor };
  }

  /** Nothing unless it is a scalar type. */
  scalar(id: number): ScalarType | undefined {
    const { scan } = this;
    const { words } = scan;
    const at = scan.find(id);
    const op = scan.opOf(id);
    if (op !== Op.TypeBool && op !== Op.TypeInt && op !== Op.TypeFloat) return undefined;
    const width = op === Op.TypeBool ? 8 * this.layouts.of(id).size : words[at + 2];
    const kind = op === Op.TypeBool ? "bool" : op === Op.TypeFloat ? "float" : words[at + 3] ? "int" : "uint";
    const type: ScalarType = { kind, size: Math.ceil(width / 8), width };
    if (kind === "float" && scan.endOf(at) > at + 3) type.encoding = spell(OperandKind.FPEncoding, words[at + 3]);
    return type;
  }

  /** Scalars, vectors and images cost less to describe again than to look up. Nothing for another type. */
  private simple(id: number): ResolvedType | undefined {
    const { scan, layouts } = this;
    const op = scan.opOf(id);
    if (op !== Op.TypeVector && op !== Op.TypeVectorIdEXT) return this.scalar(id) ?? this.image(id);
    const at = scan.find(id);
    const element = this.scalar(scan.words[at + 2]);
    if (!element) return undefined;
    const count = this.vectorLength(at);
    return { kind: "vector", size: layouts.vector(layouts.of(scan.words[at + 2]), count).size, element, count };
  }

  private struct(id: number, layout: TypeLayout): StructType {
    const { scan } = this;
    const first = scan.find(id) + 2;
    const members = new Array<StructMember>(layout.members.length);
    for (let index = 0; index < layout.members.length; index++) {
      const { offset, layout: inner } = layout.members[index];
      const notes = scan.notesOfMember(first + index);
      const type = this.nested(scan.words[first + index], inner, scan.has(notes, Decoration.RowMajor));
      const name = scan.name(notes);
      const { size } = type;
      const member: StructMember = name === undefined ? { offset, size, type } : { offset, size, type, name };
      fillSlot(scan, notes, member);
      members[index] = member;
    }
    return named<StructType>(
      { kind: "struct", size: this.sizeOf(id, layout), id, members },
      scan.name(scan.notesOf(id)),
    );
  }

  /** Nothing unless it is an image type, with or without a sampler. */
  private image(id: number): ImageType | undefined {
    const { scan } = this;
    const { words } = scan;
    const combined = scan.opOf(id) === Op.TypeSampledImage;
    const image = combined ? words[scan.find(id) + 2] : id;
    if (scan.opOf(image) !== Op.TypeImage) return undefined;
    const at = scan.find(image);
    const dim = spell(OperandKind.Dim, words[at + 3]);
    const type: ImageType = {
      kind: "image",
      size: 0,
      dim,
      depth: words[at + 4] === 1,
      arrayed: words[at + 5] === 1,
      multisampled: words[at + 6] === 1,
      storage: words[at + 7] === 2,
      combined,
      format: spell(OperandKind.ImageFormat, words[at + 8]),
    };
    const sampledType = this.scalar(words[at + 2]);
    if (sampledType) type.sampledType = sampledType;
    return type;
  }
}
