// Types as the module states them. `reflect` fills in a missing offset or stride; here a missing one is undefined.
import { getOrInsert } from "../../src/binary/get-or-insert.js";
import type { Scratch } from "../../src/binary/scratch.js";
import { clipped, visible } from "../../src/ir/print/doc.js";
import { Constants } from "../../src/reflect/constants.js";
import { Types } from "../../src/reflect/describe.js";
import type { Scan } from "../../src/reflect/scan.js";
import type { ResolvedType, ScalarType } from "../../src/reflect/types.js";
import { isSpecConstant } from "../../src/spec/classes.js";
import { Decoration, Op, StorageClass } from "../../src/spec/generated/enums.js";

const MAX_NAME = 1000;
const MAX_NAME_DEPTH = 8;
/** Past either of these a type is folded, which bounds recursion and keeps the numbers of rows exact. */
const MAX_HEIGHT = 16;
const MAX_ROWS = 1e6;

/** A name in full, unless it is absurdly long. */
export const shown = (name: string | undefined, otherwise: string): string =>
  name ? visible(name.length > MAX_NAME ? clipped(name) : name) : otherwise;

export const scalarName = ({ encoding, kind, width }: ScalarType): string =>
  kind === "bool" ? kind : (encoding ?? kind[0] + width);

/** A type in its place. `notes` are those of the member that it is or is in, which say how matrices lie. */
export interface Part {
  readonly id: number;
  readonly notes: number;
}

export interface Member extends Part {
  readonly name: string;
  readonly offset: number | undefined;
}

/** An array's elements, or a matrix's columns or rows. */
export interface Steps {
  readonly unit: "element" | "column" | "row" | undefined;
  readonly count: number | "unbounded";
  readonly stride: number | undefined;
  /** Of one of them. */
  readonly size: number | undefined;
}

/** What holds of a type with all that is in it. */
interface Facts {
  /** How many rows its members take in a table, where an array shows those of one element. */
  rows: number;
  height: number;
  /** Whether the place of every byte is given, apart from a matrix that `isMatrices` leaves to a member. */
  isPlaced: boolean;
  /** A matrix, or arrays of them. */
  isMatrices: boolean;
  isUnbounded: boolean;
  isSpecializable: boolean;
}

const SIZELESS: Facts = {
  rows: 0,
  height: 0,
  isPlaced: false,
  isMatrices: false,
  isUnbounded: false,
  isSpecializable: false,
};

export class StatedTypes {
  /** The types that PhysicalStorageBuffer pointers point to, by the id of the pointer type. */
  readonly pointees = new Map<number, number>();
  private readonly types: Types;
  private readonly facts = new Map<number, Facts>();
  private readonly members = new Map<number, Member[]>();

  constructor(
    readonly scan: Scan,
    scratch: Scratch,
  ) {
    const { words } = scan;
    this.types = new Types(scan, new Constants(scan, undefined), scratch);
    for (const at of scan.types.words.subarray(0, scan.types.length)) {
      this.facts.set(words[at + 1], this.gather(at));
      const storage: StorageClass = words[at + 2];
      if (scan.opAt(at) === Op.TypePointer && storage === StorageClass.PhysicalStorageBuffer)
        this.pointees.set(words[at + 1], words[at + 3]);
    }
  }

  of(id: number): ResolvedType {
    return this.types.of(id);
  }

  factsOf(id: number): Readonly<Facts> {
    return this.facts.get(id) ?? SIZELESS;
  }

  /** A folded type takes one row, and has a layout of its own. */
  isFolded(id: number): boolean {
    const { rows, height } = this.factsOf(id);
    return rows > MAX_ROWS || height > MAX_HEIGHT;
  }

  /** How many rows stand under that of a member of this type. */
  rowsUnder(id: number): number {
    return this.isFolded(id) ? 0 : this.factsOf(id).rows;
  }

  isPlaced({ id, notes }: Part): boolean {
    const { isPlaced, isMatrices } = this.factsOf(id);
    return isPlaced && (!isMatrices || (!!this.majorOf(notes) && this.scan.has(notes, Decoration.MatrixStride)));
  }

  /** By offset, if all have one. Anything but a struct is its own only member. */
  membersOf(id: number): Member[] {
    return getOrInsert(this.members, id, () => {
      const { scan } = this;
      if (scan.opOf(id) !== Op.TypeStruct) return [{ id, notes: 0, name: "(value)", offset: 0 }];
      const at = scan.find(id);
      const members = Array.from(scan.words.subarray(at + 2, scan.endOf(at)), (type, i) => {
        const notes = scan.notesOfMember(at + 2 + i);
        const offset = scan.value(notes, Decoration.Offset);
        return { id: type, notes, name: shown(scan.name(notes), `_${i}`), offset };
      });
      const isOrdered = members.every(({ offset }) => offset !== undefined);
      return isOrdered ? members.sort((a, b) => a.offset! - b.offset!) : members;
    });
  }

  /** Nothing unless it is an array. */
  elementOf({ id, notes }: Part): Part | undefined {
    const op = this.scan.opOf(id);
    const isArray = op === Op.TypeArray || op === Op.TypeRuntimeArray;
    return isArray ? { id: this.scan.words[this.scan.find(id) + 2], notes } : undefined;
  }

  /** Nothing unless it is an array or a matrix. */
  stepsOf(part: Part): Steps | undefined {
    const type = this.of(part.id);
    if (type.kind === "array") {
      const size = this.sizeOf(this.elementOf(part)!);
      return { unit: "element", count: type.count, stride: this.arrayStride(part.id), size };
    }
    if (type.kind !== "matrix") return undefined;
    const unit = this.majorOf(part.notes);
    const [count, length] = unit === "row" ? [type.rows, type.columns] : [type.columns, type.rows];
    const stride = this.scan.value(part.notes, Decoration.MatrixStride);
    return { unit, count, stride, size: unit && length * type.element.size };
  }

  /** An unbounded array counts as empty. */
  sizeOf(part: Part): number | undefined {
    const type = this.of(part.id);
    if (type.kind === "array") return this.arrayStride(part.id) === undefined ? undefined : type.size;
    if (!this.isPlaced(part)) return undefined;
    if (type.kind !== "matrix") return type.size;
    const { count, stride } = this.stepsOf(part)!;
    return Number(count) * stride!;
  }

  nameOf(id: number, depth = 0): string {
    if (depth > MAX_NAME_DEPTH) return "…";
    const type = this.of(id);
    const inner = (operand: number): string => this.nameOf(this.scan.words[this.scan.find(id) + operand], depth + 1);
    switch (type.kind) {
      case "vector":
        return `${scalarName(type.element)}x${type.count}`;
      case "matrix":
        return `mat${type.columns}x${type.rows}<${scalarName(type.element)}>`;
      case "array":
        if (type.count === "unbounded") return `array<${inner(2)}>`;
        return `array<${inner(2)}, ${type.count}${type.specializable ? " by default" : ""}>`;
      case "struct":
        return shown(type.name, `struct %${type.id}`);
      case "pointer":
        return type.pointee === undefined ? "ptr" : `ptr<${inner(3)}>`;
      case "image": {
        const traits = [type.arrayed && "arrayed", type.multisampled && "multisampled", type.depth && "depth"];
        const texel = type.format === "Unknown" ? type.sampledType && scalarName(type.sampledType) : type.format;
        return [`image ${type.dim}`, texel, ...traits].filter(Boolean).join(" ");
      }
      case "opaque":
        return type.name.replace(/^OpType/, "");
      default:
        return scalarName(type);
    }
  }

  private arrayStride(id: number): number | undefined {
    return this.scan.value(this.scan.notesOf(id), Decoration.ArrayStride);
  }

  private majorOf(notes: number): "row" | "column" | undefined {
    if (this.scan.has(notes, Decoration.RowMajor)) return "row";
    return this.scan.has(notes, Decoration.ColMajor) ? "column" : undefined;
  }

  private heightOver(id: number): number {
    return this.isFolded(id) ? 1 : this.factsOf(id).height + 1;
  }

  /** A type's parts are declared before it, so their facts are known. */
  private gather(at: number): Facts {
    const { scan } = this;
    const [id, element, length] = scan.words.subarray(at + 1, at + 4);
    const op = scan.opAt(at);
    switch (op) {
      case Op.TypeInt:
      case Op.TypeFloat:
      case Op.TypePointer:
      case Op.TypeForwardPointer:
      case Op.TypeUntypedPointerKHR:
        return { ...SIZELESS, isPlaced: true };
      case Op.TypeVector:
      case Op.TypeVectorIdEXT:
      case Op.TypeMatrix:
        return { ...SIZELESS, isPlaced: this.factsOf(element).isPlaced, isMatrices: op === Op.TypeMatrix };
      case Op.TypeArray:
      case Op.TypeRuntimeArray: {
        const inner = this.factsOf(element);
        return {
          rows: this.rowsUnder(element),
          height: this.heightOver(element),
          isPlaced: inner.isPlaced && this.arrayStride(id) !== undefined,
          isMatrices: inner.isMatrices,
          isUnbounded: inner.isUnbounded || op === Op.TypeRuntimeArray,
          isSpecializable: inner.isSpecializable || (op === Op.TypeArray && isSpecConstant(scan.opOf(length))),
        };
      }
      case Op.TypeStruct: {
        const facts = { ...SIZELESS, isPlaced: true };
        for (const member of this.membersOf(id)) {
          facts.rows += 1 + this.rowsUnder(member.id);
          facts.height = Math.max(facts.height, this.heightOver(member.id));
          facts.isPlaced &&= member.offset !== undefined && this.isPlaced(member);
          facts.isUnbounded ||= this.factsOf(member.id).isUnbounded;
          facts.isSpecializable ||= this.factsOf(member.id).isSpecializable;
        }
        return facts;
      }
      default:
        return SIZELESS;
    }
  }
}
