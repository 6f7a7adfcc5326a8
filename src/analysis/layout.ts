// Where the parts of a type lie in memory, for any representation of types.
import { SpirvError } from "../error.js";
import { SmallMap } from "./small-map.js";

/** Vulkan calls the alignments of the first three extended, base and scalar. */
export type LayoutRules = "std140" | "std430" | "scalar" | "opencl";

const RULES: readonly LayoutRules[] = ["std140", "std430", "scalar", "opencl"];

/** Checks the name of a set of rules that comes from a caller. */
export function checkRules(rules: LayoutRules, code = "option/layout"): LayoutRules {
  if (RULES.includes(rules)) return rules;
  throw new SpirvError(code, `${rules} is not a layout; use ${RULES.join(", ")}`);
}

/** How a member of a struct stores its matrices, through any depth of arrays. */
export interface MatrixStorage {
  readonly rowMajor?: boolean;
  readonly matrixStride?: number;
}

export interface MemberShape<T> extends MatrixStorage {
  readonly type: T;
  readonly offset?: number;
}

/** What layout needs to know of a type. An offset or a stride that is given is kept; a missing one is computed. */
export type Shape<T> =
  | { readonly kind: "scalar"; readonly width: number }
  | { readonly kind: "bool" | "pointer" }
  /** A type with a given size and alignment in bytes, such as a descriptor in a heap. */
  | { readonly kind: "opaque"; readonly size: number; readonly alignment: number }
  | { readonly kind: "vector"; readonly element: T; readonly count: number }
  /** `element` is the type of a component, not of a column. */
  | { readonly kind: "matrix"; readonly element: T; readonly columns: number; readonly rows: number }
  /** A runtime array has a `count` of 0. */
  | { readonly kind: "array"; readonly element: T; readonly count: number; readonly stride?: number }
  | { readonly kind: "struct"; readonly members: readonly MemberShape<T>[]; readonly packed?: boolean };

/** All in bytes. */
export interface TypeLayout {
  readonly alignment: number;
  /** The room that it takes, with the padding at its end. A runtime array takes none. */
  readonly size: number;
  /** The end of its last byte of data. */
  readonly extent: number;
  /** The step between components, elements, columns, or the rows of a row-major matrix; otherwise 0. */
  readonly stride: number;
  /** What `stride` steps over. */
  readonly element: TypeLayout | undefined;
  readonly members: readonly MemberLayout[];
}

/** A member of a struct, `offset` bytes from its start. */
export interface MemberLayout {
  readonly offset: number;
  readonly layout: TypeLayout;
}

export interface LayoutOptions {
  /** In bytes; 4 unless given, and 1 under OpenCL's rules. */
  readonly boolSize?: number;
  /** In bytes; 8 unless given. */
  readonly pointerSize?: number;
  /** A member that is a vector needs only the alignment of its components. Whether it `straddles` is not looked at. */
  readonly relaxed?: boolean;
  /** The extent of a column-major matrix takes in the padding after its last column. */
  readonly wholeColumns?: boolean;
}

export const alignUp = (offset: number, alignment: number): number => Math.ceil(offset / alignment) * alignment;

/** Whether a vector of `size` bytes crosses a 16-byte line in a way that relaxed block layout forbids. */
export const straddles = (offset: number, size: number): boolean => offset % 16 > Math.max(0, 16 - size);

const NONE: readonly never[] = [];

function leaf(size: number, alignment = size): TypeLayout {
  return { alignment, size, extent: size, stride: 0, element: undefined, members: NONE };
}

function repeated(element: TypeLayout, count: number, stride: number, alignment: number, size: number): TypeLayout {
  const extent = count === 0 ? 0 : (count - 1) * stride + element.extent;
  return { alignment, size, extent, stride, element, members: NONE };
}

const storageKey = ({ rowMajor, matrixStride = -1 }: MatrixStorage): number =>
  (matrixStride + 1) * 2 + (rowMajor ? 1 : 0);

const PLAIN: MatrixStorage = {};

/** A type is null while its parts are being laid out. */
type Memo<T> = SmallMap<T, TypeLayout | null | undefined>;

/** A type that waits for the layouts of its parts. */
class Frame<T> {
  readonly parts: TypeLayout[];
  done = 0;

  constructor(
    readonly type: T,
    readonly shape: Shape<T>,
    readonly storage: MatrixStorage,
    readonly memo: Memo<T>,
    readonly outer: Frame<T> | undefined,
    partCount: number,
  ) {
    this.parts = new Array<TypeLayout>(partCount);
  }
}

/** Lays types out under one set of rules, each once. `shapeOf` throws for a type that has no layout. */
export class Layouts<T> {
  private readonly plain: Memo<T> = new SmallMap();
  /** By `storageKey`. */
  private stored: SmallMap<number, Memo<T>> | undefined = undefined;

  constructor(
    readonly rules: LayoutRules,
    private readonly shapeOf: (type: T) => Shape<T>,
    private readonly options: LayoutOptions = {},
  ) {}

  of(type: T, storage = PLAIN): TypeLayout {
    let next = this.enter(type, storage, undefined);
    let frame: Frame<T> | undefined;
    try {
      for (;;) {
        if (next instanceof Frame) frame = next;
        else if (frame) frame.parts[frame.done++] = next;
        else return next;
        if (frame.done < frame.parts.length) {
          next = this.enterPart(frame);
        } else {
          frame.memo.set(frame.type, (next = this.combine(frame.shape, frame.storage, frame.parts)));
          frame = frame.outer;
        }
      }
    } finally {
      for (; frame; frame = frame.outer) frame.memo.set(frame.type, undefined);
    }
  }

  /** What the offset of a member of this type and layout must be a multiple of. */
  memberAlignment(type: T, layout: TypeLayout): number {
    const { element } = layout;
    return element && this.options.relaxed && this.shapeOf(type).kind === "vector"
      ? element.alignment
      : layout.alignment;
  }

  vector(component: TypeLayout, count: number): TypeLayout {
    const { size } = component;
    const slots = this.rules === "opencl" && count === 3 ? 4 : count;
    const aligned = this.rules === "scalar" ? 1 : this.rules === "opencl" ? slots : count > 2 ? 4 : count;
    return repeated(component, count, size, Math.max(1, aligned) * size, slots * size);
  }

  /** The layout, unless it has to wait for those of its parts. */
  private enter(type: T, storage: MatrixStorage, outer: Frame<T> | undefined): TypeLayout | Frame<T> {
    let memo = this.memo(storageKey(storage));
    let known = memo.get(type);
    if (known) return known;
    const shape = this.shapeOf(type);
    const { kind } = shape;
    // The members of a struct say for themselves how they store matrices.
    if (kind === "struct" && memo !== this.plain) known = (memo = this.plain).get(type);
    if (known) return known;
    if (known === null) throw new SpirvError("layout/recursive", "a type that contains itself has no size");
    const count =
      kind === "struct" ? shape.members.length : Number(kind === "vector" || kind === "matrix" || kind === "array");
    if (count === 0) return memo.add(type, this.combine(shape, storage, NONE));
    memo.set(type, null);
    return new Frame(type, shape, storage, memo, outer, count);
  }

  private enterPart(frame: Frame<T>): TypeLayout | Frame<T> {
    const { shape, done } = frame;
    const { kind } = shape;
    if (kind === "struct") return this.enter(shape.members[done].type, shape.members[done], frame);
    return this.enter((shape as { element: T }).element, kind === "array" ? frame.storage : PLAIN, frame);
  }

  private memo(key: number): Memo<T> {
    if (key === 0) return this.plain;
    return (this.stored ??= new SmallMap()).get(key) ?? this.stored.add(key, new SmallMap());
  }

  /** One step of `of`, for a caller that has the layouts of the parts. A matrix's only part is its component. */
  combine(shape: Shape<T>, storage: MatrixStorage, parts: readonly TypeLayout[]): TypeLayout {
    switch (shape.kind) {
      case "scalar":
        return leaf(Math.max(1, Math.ceil(shape.width / 8)));
      case "bool":
        return leaf(this.options.boolSize ?? (this.rules === "opencl" ? 1 : 4));
      case "pointer":
        return leaf(this.options.pointerSize ?? 8);
      case "opaque":
        return leaf(shape.size, shape.alignment);
      case "vector":
        return this.vector(parts[0], shape.count);
      case "matrix": {
        const [count, length] = storage.rowMajor ? [shape.rows, shape.columns] : [shape.columns, shape.rows];
        const layout = this.array(this.vector(parts[0], length), count, storage.matrixStride);
        return this.options.wholeColumns && !storage.rowMajor ? { ...layout, extent: layout.size } : layout;
      }
      case "array":
        return this.array(parts[0], shape.count, shape.stride);
      case "struct":
        return this.struct(shape.members, parts, shape.packed === true);
    }
  }

  private array(element: TypeLayout, count: number, declared: number | undefined): TypeLayout {
    const alignment = this.aggregateAlignment(element.alignment);
    const stride = declared ?? alignUp(element.size, alignment);
    return repeated(element, count, stride, alignment, count * stride);
  }

  private struct(shapes: readonly MemberShape<T>[], parts: readonly TypeLayout[], packed: boolean): TypeLayout {
    let alignment = this.aggregateAlignment(1);
    let end = 0;
    let extent = 0;
    const members = new Array<MemberLayout>(parts.length);
    for (let i = 0; i < parts.length; i++) {
      const layout = parts[i];
      const needed = packed ? 1 : this.memberAlignment(shapes[i].type, layout);
      const offset = shapes[i].offset ?? alignUp(end, needed);
      alignment = Math.max(alignment, needed);
      end = Math.max(end, offset + layout.size);
      extent = Math.max(extent, offset + layout.extent);
      members[i] = { offset, layout };
    }
    return { alignment, size: alignUp(end, alignment), extent, stride: 0, element: undefined, members };
  }

  private aggregateAlignment(ofParts: number): number {
    return this.rules === "std140" ? alignUp(ofParts, 16) : ofParts;
  }
}
