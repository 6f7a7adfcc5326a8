// Where the parts of a type lie in memory, for any representation of types.
import { SpirvError } from "../error.js";

/** Vulkan calls the alignments of the first three extended, base and scalar. */
export type LayoutRules = "std140" | "std430" | "scalar" | "opencl";

const RULES: readonly LayoutRules[] = ["std140", "std430", "scalar", "opencl"];

/** For rules that a caller names. */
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
  /** Such as a descriptor in a heap, in bytes. */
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

function leaf(size: number): TypeLayout {
  return { alignment: size, size, extent: size, stride: 0, element: undefined, members: NONE };
}

function repeated(element: TypeLayout, count: number, stride: number, alignment: number, size: number): TypeLayout {
  const extent = count === 0 ? 0 : (count - 1) * stride + element.extent;
  return { alignment, size, extent, stride, element, members: NONE };
}

const storageKey = ({ rowMajor, matrixStride = -1 }: MatrixStorage): number =>
  (matrixStride + 1) * 2 + (rowMajor ? 1 : 0);

/** A type that waits for the layouts of its parts. */
interface Frame<T> {
  readonly type: T;
  readonly shape: Shape<T>;
  readonly storage: MatrixStorage;
  readonly memo: Map<T, TypeLayout | null>;
  readonly parts: TypeLayout[];
}

/** Lays types out under one set of rules, each once. `shapeOf` throws for a type that has no layout. */
export class Layouts<T> {
  /** By `storageKey`. A type is null while its parts are being laid out. */
  private readonly memos = new Map<number, Map<T, TypeLayout | null>>();

  constructor(
    readonly rules: LayoutRules,
    private readonly shapeOf: (type: T) => Shape<T>,
    private readonly options: LayoutOptions = {},
  ) {}

  of(type: T, storage: MatrixStorage = {}): TypeLayout {
    const known = this.memo(storageKey(storage)).get(type);
    if (known) return known;
    const stack: Frame<T>[] = [];
    try {
      let done = this.enter(type, storage, stack);
      for (;;) {
        if (done && stack.length === 0) return done;
        const frame = stack[stack.length - 1];
        const { shape, parts } = frame;
        if (done) parts.push(done);
        if (shape.kind === "struct" && parts.length < shape.members.length) {
          done = this.enter(shape.members[parts.length].type, shape.members[parts.length], stack);
        } else if ("element" in shape && parts.length === 0) {
          done = this.enter(shape.element, frame.storage, stack);
        } else {
          done = this.combine(frame);
          frame.memo.set(frame.type, done);
          stack.pop();
        }
      }
    } finally {
      for (const unfinished of stack) unfinished.memo.delete(unfinished.type);
    }
  }

  /** What the offset of a member of this type and layout must be a multiple of. */
  memberAlignment(type: T, layout: TypeLayout): number {
    const { element } = layout;
    return element && this.options.relaxed && this.shapeOf(type).kind === "vector"
      ? element.alignment
      : layout.alignment;
  }

  /** The layout if it is known; otherwise the type goes on the stack. */
  private enter(type: T, storage: MatrixStorage, stack: Frame<T>[]): TypeLayout | undefined {
    let memo = this.memo(storageKey(storage));
    let known = memo.get(type);
    if (known) return known;
    const shape = this.shapeOf(type);
    // The members of a struct say for themselves how they store matrices.
    if (shape.kind === "struct") known = (memo = this.memo(0)).get(type);
    if (known === null) throw new SpirvError("layout/recursive", "a type that contains itself has no size");
    if (!known) stack.push({ type, shape, storage, memo: memo.set(type, null), parts: [] });
    return known;
  }

  private memo(key: number): Map<T, TypeLayout | null> {
    let memo = this.memos.get(key);
    if (!memo) this.memos.set(key, (memo = new Map<T, TypeLayout | null>()));
    return memo;
  }

  private combine({ shape, storage, parts }: Frame<T>): TypeLayout {
    switch (shape.kind) {
      case "scalar":
        return leaf(Math.max(1, Math.ceil(shape.width / 8)));
      case "bool":
        return leaf(this.options.boolSize ?? (this.rules === "opencl" ? 1 : 4));
      case "pointer":
        return leaf(this.options.pointerSize ?? 8);
      case "opaque":
        return { ...leaf(shape.size), alignment: shape.alignment };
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

  private vector(component: TypeLayout, count: number): TypeLayout {
    const { size } = component;
    const slots = this.rules === "opencl" && count === 3 ? 4 : count;
    const aligned = this.rules === "scalar" ? 1 : this.rules === "opencl" ? slots : count > 2 ? 4 : count;
    return repeated(component, count, size, Math.max(1, aligned) * size, slots * size);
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
    const members = parts.map((layout, i) => {
      const needed = packed ? 1 : this.memberAlignment(shapes[i].type, layout);
      const offset = shapes[i].offset ?? alignUp(end, needed);
      alignment = Math.max(alignment, needed);
      end = Math.max(end, offset + layout.size);
      extent = Math.max(extent, offset + layout.extent);
      return { offset, layout };
    });
    return { alignment, size: alignUp(end, alignment), extent, stride: 0, element: undefined, members };
  }

  private aggregateAlignment(ofParts: number): number {
    return this.rules === "std140" ? alignUp(ofParts, 16) : ofParts;
  }
}
